# Four Toronto games-club regulars at Anil Raghavan's, on their third game of the night.
# Very fast and terse: bare card names, clipped forms, answers on top of one another.
edition: classic
players: ["Anil=scarlet", "Bex=mustard", "Conrad=green", "Jo=peacock"]
first: Anil
envelope: [white, pipe, study]
face_up: []
held:
  Anil: [scarlet, green, rope, kitchen, lounge]
  Bex: [plum, knife, wrench, ballroom, hall]
  Conrad: [mustard, candlestick, library, dining-room]
  Jo: [peacock, revolver, conservatory, billiard-room]
lines:
  - {by: Conrad, say: "five five four four", gap: 1, does: []}
  - {by: Jo, say: "short hand again", gap: 1, does: []}
  - {by: Bex, say: "last streetcar's in twenty minutes anil go", gap: 2, does: [{turn: Anil}]}
  - {by: Anil, say: "seven lounge mustard knife", gap: 1, does: [{move: true}, {enter: lounge}, {suggest: [mustard, knife, lounge]}]}
  - {by: Bex, say: "yep", gap: 3, does: [{show: Bex}]}
  - {by: Bex, say: "nine dining green gun", gap: 1, does: [{move: true}, {enter: dining-room}, {suggest: [green, revolver, dining-room]}]}
  - {by: Conrad, say: "showing", gap: 1, does: [{show: Conrad}]}
  - {by: Jo, say: "always with the gun", gap: 2, does: []}
  - {by: Conrad, say: "twelve", gap: 2, does: [{move: true}]}
  - {by: Conrad, say: "ballroom", gap: 1, does: [{enter: ballroom}]}
  - {by: Conrad, say: "plum rope", gap: 1, does: [{suggest: [plum, rope, ballroom]}]}
  - {by: Jo, say: "pass", gap: 0.5, does: [{pass: Jo}]}
  - {by: Anil, say: "stops here", gap: 3, does: [{show: Anil}]}
  - {by: Jo, say: "eight conserv", gap: 1, does: [{move: true}, {enter: conservatory}]}
  - {by: Jo, say: "scarlet stick", gap: 0.5, does: [{part: true}]}
  - {by: Jo, say: "no wrench scarlet wrench", gap: 1, does: [{suggest: [scarlet, wrench, conservatory]}]}
  - {by: Bex, say: "pick one", gap: 0.5, does: []}
  - {by: Jo, say: "wrench", gap: 2, does: [{repeat: true}]}
  - {by: Jo, say: "seen", gap: 2, does: [{show: Anil}]}
  - {by: Anil, say: "thanks for the lift staying", gap: 1, does: [{enter: conservatory}]}
  - {by: Anil, say: "peacock rope here", gap: 1, does: [{suggest: [peacock, rope, conservatory]}]}
  - {by: Bex, say: "no", gap: 0.5, does: [{pass: Bex}]}
  - {by: Conrad, say: "no", gap: 0.5, does: [{pass: Conrad}]}
  - {by: Jo, say: "card", gap: 3, does: [{show: Jo}]}
  - {by: Bex, say: "three dead go", gap: 2, does: [{move: true}, {end_turn: true}]}
  - {by: Conrad, say: "six billiards white stick", gap: 1, does: [{move: true}, {enter: billiard-room}, {suggest: [white, candlestick, billiard-room]}]}
  - {by: Anil, say: "not me", gap: 0.5, does: []}
  - {by: Conrad, say: "she's first jo", gap: 1, does: [{ask: Jo}]}
  - {by: Jo, say: "writing hang on yeah", gap: 1, does: [{show: Jo}]}
  - {by: Bex, say: "free information thank you anil", gap: 2, does: []}
  - {by: Jo, say: "tunnel lounge", gap: 1, does: [{move: true}, {enter: lounge}]}
  - {by: Jo, say: "green pipe", gap: 4, does: [{suggest: [green, pipe, lounge]}]}
  - {by: Conrad, say: "quit dragging me", gap: 2, does: []}
  - {by: Anil, say: "tunnel same room", gap: 1, does: [{move: true}, {enter: lounge}]}
  - {by: Anil, say: "white wrench", gap: 1, does: [{suggest: [white, wrench, lounge]}]}
  - {by: Conrad, say: "this my water", gap: 0.5, does: []}
  - {by: Jo, say: "no", gap: 0.5, does: []}
  - {by: Bex, say: "have", gap: 2, does: [{show: Bex}]}
  - {by: Conrad, say: "so that's the wrench", gap: 0.5, does: []}
  - {by: Bex, say: "no table talk", gap: 2, does: []}
  - {by: Bex, say: "ten kitchen", gap: 1, does: [{move: true}, {enter: kitchen}]}
  - {by: Bex, say: "red pipe", gap: 1, does: [{suggest: [scarlet, pipe, kitchen]}]}
  - {by: Bex, say: "no no anil", gap: 1, does: [{pass: Conrad}, {pass: Jo}, {ask: Anil}]}
  - {by: Anil, say: "mm hm", gap: 3, does: [{show: Anil}]}
  - {by: Jo, say: "conrad you're up", gap: 1, does: [{turn: Conrad}]}
  - {by: Conrad, say: "i know nine hall", gap: 1, does: [{move: true}, {enter: hall}]}
  - {by: Conrad, say: "white", gap: 1, does: [{part: true}]}
  - {by: Bex, say: "clock", gap: 0.5, does: []}
  - {by: Conrad, say: "gun", gap: 1, does: [{suggest: [white, revolver, hall]}]}
  - {by: Jo, say: "again", gap: 0.5, does: []}
  - {by: Anil, say: "white gun hall", gap: 2, does: [{repeat: true}]}
  - {by: Conrad, say: "got it thanks", gap: 2, does: [{show: Jo}]}
  - {by: Jo, say: "off the table reroll", gap: 2, does: [{move: true}]}
  - {by: Jo, say: "four one short done", gap: 2, does: [{move: true}, {end_turn: true}]}
  - {by: Anil, say: "got pulled so kitchen", gap: 1, does: [{enter: kitchen}]}
  - {by: Anil, say: "white rope", gap: 1, does: [{suggest: [white, rope, kitchen]}]}
  - {by: Bex, say: "clean", gap: 0.5, does: [{pass: Bex}]}
  - {by: Conrad, say: "same", gap: 0.5, does: [{pass: Conrad}]}
  - {by: Jo, say: "nothing", gap: 0.5, does: [{pass: Jo}]}
  - {by: Bex, say: "all the way round", gap: 1, does: [{nobody: true}]}
  - {by: Jo, say: "calling it", gap: 0.5, does: []}
  - {by: Anil, say: "nope done", gap: 1, does: [{end_turn: true}]}
  - {by: Conrad, say: "he's sitting on rope and kitchen", gap: 0.5, does: []}
  - {by: Anil, say: "or all three", gap: 1, does: []}
  - {by: Bex, say: "tunnel study white stick", gap: 1, does: [{move: true}, {enter: study}, {suggest: [white, candlestick, study]}]}
  - {by: Conrad, say: "there", gap: 1, does: [{show: Conrad}]}
  - {by: Jo, say: "who showed", gap: 0.5, does: []}
  - {by: Bex, say: "conrad", gap: 2, does: []}
  - {by: Conrad, say: "me five library", gap: 0.5, does: [{turn: Conrad}, {move: true}, {enter: library}]}
  - {by: Anil, say: "that's seven from there", gap: 1, does: []}
  - {by: Conrad, say: "fine study", gap: 1, does: [{enter: study}]}
  - {by: Conrad, say: "plum pipe", gap: 1, does: [{suggest: [plum, pipe, study]}]}
  - {by: Jo, say: "through", gap: 0.5, does: [{pass: Jo}]}
  - {by: Anil, say: "through", gap: 1, does: [{pass: Anil}]}
  - {by: Conrad, say: "please have nothing", gap: 0.5, does: []}
  - {by: Bex, say: "sorry bud", gap: 2, does: [{show: Bex}]}
  - {by: Conrad, say: "ugh", gap: 2, does: []}
  - {by: Jo, say: "anything gets me in hall", gap: 1, does: [{move: true}, {enter: hall}]}
  - {by: Jo, say: "peacock pipe", gap: 2, does: [{suggest: [peacock, pipe, hall]}]}
  - {by: Bex, say: "was that a no", gap: 0.5, does: [{ask: Anil}]}
  - {by: Anil, say: "yes", gap: 0.5, does: [{pass: Anil}]}
  - {by: Bex, say: "then me", gap: 2, does: [{show: Bex}]}
  - {by: Jo, say: "one turn i need one turn", gap: 1, does: []}
  - {by: Bex, say: "you're not getting it", gap: 1, does: []}
  - {by: Anil, say: "tunnel", gap: 1, does: [{move: true}]}
  - {by: Anil, say: "green pipe study", gap: 1, does: [{suggest: [green, pipe, study]}]}
  - {by: Bex, say: "no", gap: 0.5, does: [{pass: Bex}]}
  - {by: Jo, say: "no", gap: 0.5, does: [{pass: Jo}]}
  - {by: Anil, say: "conrad", gap: 1, does: [{ask: Conrad}]}
  - {by: Conrad, say: "you know i don't", gap: 1, does: [{pass: Conrad}]}
  - {by: Anil, say: "okay solving final answer", gap: 1, does: [{will_accuse: true}]}
  - {by: Jo, say: "of course you are", gap: 0.5, does: []}
  - {by: Anil, say: "white pipe study", gap: 1, does: [{accuse: [white, pipe, study]}]}
  - {by: Anil, say: "open the envelope", gap: 3, does: [{open: true}]}
  - {by: Bex, say: "white pipe study yeah had it too", gap: 1, does: []}
  - {by: Conrad, say: "two one zero zero shuffle", gap: 2, does: []}
