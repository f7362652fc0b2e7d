# The modern house. It has the rules of clue; cluedo+modern gives it those of cluedo.
extends: clue
rooms: [bathroom, bedroom, courtyard, dining room, game room, garage, kitchen, living room, office]
passages: [[garage, kitchen], [bedroom, living room]]
