# The modern house. It has the rules of clue; cluedo+modern gives it those of cluedo.
extends: clue
rooms: [bathroom, bedroom, courtyard, dining room, game room, garage, kitchen, living room, office]
passages: [[garage, kitchen], [bedroom, living room]]
distances: [[courtyard, garage, 8], [garage, game room, 8], [game room, bedroom, 8], [bedroom, bathroom, 6],
            [bathroom, office, 6], [office, kitchen, 8], [kitchen, dining room, 8], [dining room, living room, 6],
            [living room, courtyard, 8]]
