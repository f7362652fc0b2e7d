extends: classic
kinds: [planet, room, vehicle]
planets: [Hoth, Endor, Naboo, Tatooine, Dagobah, Yavin]
vehicles: [X-wing, TIE Fighter, Millennium Falcon, escape pod, Imperial shuttle, speeder]
rooms: [Docking Bay, War Room, Throne Room, Detention Block, Trash Compactor, bridge]
pawns: [Luke Skywalker, Princess Leia, Han Solo, Chewbacca]
