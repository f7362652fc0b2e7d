# A garage-sale Master Detective in Fresno: Yoli, her brother Beto, her husband Ray, Nina (16) and Mateo (8).
# Too many cards for anyone to keep straight. A pass that is taken back carries no fact.
edition: master-detective
players: ["Yoli=rose", "Beto=gray", "Mateo=green", "Nina=peach", "Ray=mustard"]
first: Yoli
envelope: [brunette, poison, gazebo]
face_up: []
held:
  Yoli: [scarlet, gray, rope, kitchen, fountain, studio]
  Beto: [mustard, peach, knife, horseshoe, library, courtyard]
  Mateo: [green, rose, revolver, trophy-room, conservatory]
  Nina: [white, candlestick, wrench, drawing-room, billiard-room]
  Ray: [peacock, plum, pipe, carriage-house, dining-room]
lines:
  - {by: Nina, say: "remember in this one everybody who has a card shows it not just the first person", gap: 3, does: []}
  - {by: Beto, say: "a dozen tamales says it's madame rose with the horseshoe at the fountain look at her", gap: 2, does: []}
  - {by: Yoli, say: "they're my tamales you can't bet them okay i'm starting", gap: 4, does: [{turn: Yoli}]}
  - {by: Yoli, say: "seven i'm in the courtyard", gap: 3, does: [{move: true}, {enter: courtyard}]}
  - {by: Yoli, say: "i'm guessing miss peach with the wrench no no the pipe", gap: 3, does: [{suggest: [peach, pipe, courtyard]}]}
  - {by: Beto, say: "got one for you", gap: 4, does: [{show: Beto}]}
  - {by: Mateo, say: "i don't", gap: 2, does: [{pass: Mateo}]}
  - {by: Nina, say: "peach wrench courtyard yeah hang on", gap: 1, does: [{repeat: true}]}
  - {by: Yoli, say: "pipe mija i took back the wrench", gap: 2, does: [{repeat: true}]}
  - {by: Nina, say: "oh great then no and forget i said that", gap: 2, does: [{pass: Nina}]}
  - {by: Ray, say: "here's mine", gap: 6, does: [{show: Ray}]}
  - {by: Beto, say: "nine takes me to the fountain", gap: 3, does: [{move: true}, {enter: fountain}]}
  - {by: Beto, say: "madame rose with the horseshoe and this time it's my guess", gap: 3, does: [{suggest: [rose, horseshoe, fountain]}]}
  - {by: Mateo, say: "no", gap: 2, does: []}
  - {by: Nina, say: "no", gap: 1, does: [{pass: Nina}]}
  - {by: Ray, say: "nothing", gap: 2, does: [{pass: Ray}]}
  - {by: Yoli, say: "i do look", gap: 4, does: [{show: Yoli}]}
  - {by: Mateo, say: "tio wait i had two behind each other i have one too", gap: 4, does: [{show: Mateo}]}
  - {by: Beto, say: "there go the tamales", gap: 5, does: []}
  - {by: Mateo, say: "six four five six kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Mateo, say: "sergeant gray with the gun", gap: 2, does: [{part: true}]}
  - {by: Ray, say: "there's poison in this one you know", gap: 2, does: []}
  - {by: Mateo, say: "there is i want poison not the gun", gap: 3, does: [{suggest: [gray, poison, kitchen]}]}
  - {by: Nina, say: "nope", gap: 2, does: [{pass: Nina}]}
  - {by: Ray, say: "nope", gap: 2, does: [{pass: Ray}]}
  - {by: Yoli, say: "come here papi", gap: 4, does: [{show: Yoli}]}
  - {by: Beto, say: "and none from me", gap: 4, does: [{pass: Beto}]}
  - {by: Ray, say: "all right scarlet in the studio with the rope who's got it", gap: 1, does: []}
  - {by: Nina, say: "dad i haven't gone it's my turn", gap: 2, does: [{turn: Nina}]}
  - {by: Ray, say: "my bad nobody answer that", gap: 4, does: []}
  - {by: Nina, say: "eight library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Nina, say: "mister brunette with the knife", gap: 3, does: [{suggest: [brunette, knife, library]}]}
  - {by: Ray, say: "no", gap: 2, does: [{pass: Ray}]}
  - {by: Yoli, say: "no", gap: 6, does: [{pass: Yoli}]}
  - {by: Nina, say: "thanks tio mateo anything", gap: 3, does: [{show: Beto}, {ask: Mateo}]}
  - {by: Mateo, say: "no i spread them all out", gap: 4, does: [{pass: Mateo}]}
  - {by: Ray, say: "now me and a ten studio", gap: 3, does: [{turn: Ray}, {move: true}, {enter: studio}]}
  - {by: Ray, say: "scarlet with the rope", gap: 2, does: [{part: true}]}
  - {by: Beto, say: "we heard this one already", gap: 2, does: []}
  - {by: Ray, say: "fine then not scarlet missus white", gap: 3, does: [{suggest: [white, rope, studio]}]}
  - {by: Yoli, say: "white with the rope in the study", gap: 1, does: [{repeat: true}]}
  - {by: Nina, say: "studio mom there's no study in this one", gap: 2, does: [{repeat: true}]}
  - {by: Yoli, say: "whatever it is here", gap: 4, does: [{show: Yoli}]}
  - {by: Beto, say: "me and the little man have nothing", gap: 2, does: [{pass: Beto}, {pass: Mateo}]}
  - {by: Nina, say: "i have one", gap: 6, does: [{show: Nina}]}
  - {by: Yoli, say: "three i don't reach anything go beto", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Beto}]}
  - {by: Beto, say: "eight trophy room", gap: 3, does: [{move: true}, {enter: trophy-room}]}
  - {by: Beto, say: "the french guy brunette with the candlestick i mean the poison", gap: 3, does: [{suggest: [brunette, poison, trophy-room]}]}
  - {by: Mateo, say: "i don't have it", gap: 2, does: []}
  - {by: Yoli, say: "did you check the room too", gap: 3, does: [{ask: Mateo}]}
  - {by: Mateo, say: "oh the room yeah i do", gap: 4, does: [{show: Mateo}]}
  - {by: Nina, say: "wow okay none for me", gap: 2, does: [{pass: Nina}]}
  - {by: Ray, say: "none", gap: 1, does: [{pass: Ray}]}
  - {by: Yoli, say: "none", gap: 3, does: [{pass: Yoli}]}
  - {by: Ray, say: "so my money's on brunette with the poison in the drawing room just saying", gap: 2, does: []}
  - {by: Nina, say: "your money can stay there", gap: 4, does: []}
  - {by: Mateo, say: "four i'm stuck on the path", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Nina, say: "eleven carriage house", gap: 3, does: [{move: true}, {enter: carriage-house}]}
  - {by: Nina, say: "brunette poison carriage house", gap: 3, does: [{suggest: [brunette, poison, carriage-house]}]}
  - {by: Yoli, say: "is the stove off", gap: 2, does: []}
  - {by: Ray, say: "yes it's off and yes i have a card", gap: 4, does: [{show: Ray}]}
  - {by: Nina, say: "anybody else", gap: 3, does: [{ask: anyone}]}
  - {by: Beto, say: "no that's three heads shaking", gap: 5, does: [{pass: Yoli}, {pass: Beto}, {pass: Mateo}]}
  - {by: Ray, say: "i'm not even rolling i'm making my accusation the real deal", gap: 2, does: [{will_accuse: true}]}
  - {by: Yoli, say: "ray there's twelve rooms", gap: 2, does: []}
  - {by: Ray, say: "brunette with the poison in the conservatory final", gap: 3, does: [{accuse: [brunette, poison, conservatory]}]}
  - {by: Ray, say: "let me open the envelope", gap: 7, does: [{open: true}]}
  - {by: Ray, say: "huh okay carry on without me", gap: 2, does: []}
  - {by: Mateo, say: "i could have told you dad", gap: 4, does: []}
  - {by: Yoli, say: "six drawing room", gap: 3, does: [{move: true}, {enter: drawing-room}]}
  - {by: Yoli, say: "professor plum with the poison", gap: 2, does: [{part: true}]}
  - {by: Beto, say: "plum poison drawing room let's see", gap: 1, does: [{repeat: true}]}
  - {by: Yoli, say: "ay no i read the wrong line brunette put brunette", gap: 3, does: [{suggest: [brunette, poison, drawing-room]}]}
  - {by: Beto, say: "nada", gap: 2, does: [{pass: Beto}]}
  - {by: Mateo, say: "no and i checked the room", gap: 2, does: [{pass: Mateo}]}
  - {by: Nina, say: "here mom", gap: 4, does: [{show: Nina}]}
  - {by: Ray, say: "the ghost has nothing", gap: 5, does: [{pass: Ray}]}
  - {by: Beto, say: "five ugh one short that's my turn gone", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Mateo, say: "nine i'm going in the dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Mateo, say: "peacock with the horseshoe", gap: 3, does: [{suggest: [peacock, horseshoe, dining-room]}]}
  - {by: Nina, say: "peach with the horseshoe", gap: 1, does: [{repeat: true}]}
  - {by: Mateo, say: "peacock like the bird", gap: 2, does: [{repeat: true}]}
  - {by: Nina, say: "no", gap: 2, does: [{pass: Nina}]}
  - {by: Ray, say: "here buddy", gap: 4, does: [{show: Ray}]}
  - {by: Yoli, say: "not me", gap: 2, does: [{pass: Yoli}]}
  - {by: Beto, say: "and one from your favorite uncle", gap: 6, does: [{show: Beto}]}
  - {by: Nina, say: "seven gazebo", gap: 3, does: [{move: true}, {enter: gazebo}]}
  - {by: Nina, say: "brunette and the poison again", gap: 3, does: [{suggest: [brunette, poison, gazebo]}]}
  - {by: Ray, say: "no", gap: 1, does: [{pass: Ray}]}
  - {by: Yoli, say: "no", gap: 1, does: [{pass: Yoli}]}
  - {by: Beto, say: "no", gap: 3, does: [{pass: Beto}]}
  - {by: Mateo, say: "what's a gazebo never mind i don't have it", gap: 3, does: [{pass: Mateo}]}
  - {by: Nina, say: "nobody okay then i'm accusing for the win", gap: 2, does: [{nobody: true}, {will_accuse: true}]}
  - {by: Nina, say: "monsieur brunette in the gazebo with the poison", gap: 3, does: [{accuse: [brunette, poison, gazebo]}]}
  - {by: Nina, say: "dad quit making that face and let me open the envelope", gap: 6, does: [{open: true}]}
  - {by: Nina, say: "yes", gap: 2, does: []}
  - {by: Beto, say: "so are we eating those tamales or what", gap: 3, does: []}
