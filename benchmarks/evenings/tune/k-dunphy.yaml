# A wet Sunday in Waterford: a mother who can't settle on a weapon, a father who bets on everything,
# Aoife (13) and Cillian (7), whose cards stick together. A pass that is taken back carries no fact.
edition: cluedo
players: ["Maura=scarlet", "Declan=mustard", "Aoife=peacock", "Cillian=green"]
first: Maura
envelope: [orchid, wrench, library]
face_up: [hall, pipe]
held:
  Maura: [mustard, rope, kitchen, study]
  Declan: [scarlet, knife, ballroom, lounge]
  Aoife: [plum, candlestick, conservatory, dining-room]
  Cillian: [green, peacock, revolver, billiard-room]
lines:
  - {by: Aoife, say: "the hall and the lead piping are the spares so cross them off", gap: 4, does: []}
  - {by: Declan, say: "i'll save us all the hour two euro says it's plum in the kitchen with the rope", gap: 2, does: []}
  - {by: Maura, say: "you haven't even picked up your cards", gap: 3, does: []}
  - {by: Maura, say: "i'll start so eight six seven eight and into the lounge", gap: 4, does: [{turn: Maura}, {move: true}, {enter: lounge}]}
  - {by: Maura, say: "i'll say reverend green with the dagger no the candlestick", gap: 3, does: [{suggest: [green, candlestick, lounge]}]}
  - {by: Declan, say: "green dagger lounge", gap: 1, does: [{repeat: true}]}
  - {by: Maura, say: "candlestick i changed it", gap: 3, does: [{repeat: true}]}
  - {by: Declan, say: "makes no odds have a look at that", gap: 6, does: [{show: Declan}]}
  - {by: Declan, say: "now a four that's no use to man nor beast go on aoife", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Aoife}]}
  - {by: Aoife, say: "nine ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Aoife, say: "mustard with the revolver in the ballroom", gap: 3, does: [{suggest: [mustard, revolver, ballroom]}]}
  - {by: Cillian, say: "i've none", gap: 2, does: []}
  - {by: Maura, say: "so it's over to me let me see now", gap: 1, does: []}
  - {by: Cillian, say: "no wait wait i do it was stuck to the other one", gap: 4, does: [{show: Cillian}]}
  - {by: Aoife, say: "why is there jam on it", gap: 3, does: []}
  - {by: Maura, say: "go and wipe your hands on the tea towel", gap: 16, does: []}
  - {by: Cillian, say: "i got seven five six seven i'm in the conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Cillian, say: "i pick miss scarlett", gap: 3, does: [{part: true}]}
  - {by: Declan, say: "with what", gap: 2, does: []}
  - {by: Cillian, say: "the rope", gap: 2, does: [{part: true}]}
  - {by: Cillian, say: "no i want the spanner", gap: 3, does: [{suggest: [scarlet, wrench, conservatory]}]}
  - {by: Maura, say: "ah i'd have had something for you a second ago nothing now pet", gap: 2, does: [{pass: Maura}]}
  - {by: Aoife, say: "mam you can't tell him that", gap: 2, does: []}
  - {by: Declan, say: "come round here to me and i'll show you one", gap: 8, does: [{show: Declan}]}
  - {by: Declan, say: "right i'm going to say peacock in the dining room with the", gap: 0.5, does: []}
  - {by: Aoife, say: "it's mam's go", gap: 2, does: [{turn: Maura}]}
  - {by: Declan, say: "is it i beg your pardon", gap: 3, does: []}
  - {by: Maura, say: "well i've been dragged to the conservatory so i'll stay in it", gap: 3, does: [{enter: conservatory}]}
  - {by: Maura, say: "professor plum with the revolver", gap: 2, does: [{part: true}]}
  - {by: Cillian, say: "can i have a biscuit", gap: 2, does: []}
  - {by: Maura, say: "no you can't and sorry not plum i meant doctor orchid", gap: 3, does: [{suggest: [orchid, revolver, conservatory]}]}
  - {by: Declan, say: "not a sausage", gap: 2, does: [{pass: Declan}]}
  - {by: Aoife, say: "there", gap: 6, does: [{show: Aoife}]}
  - {by: Declan, say: "am i allowed now", gap: 2, does: []}
  - {by: Maura, say: "you are it's your turn", gap: 3, does: [{turn: Declan}]}
  - {by: Declan, say: "sure i was hauled into the ballroom i never noticed ten takes me round to the dining room", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Declan, say: "as i was saying missus peacock in the dining room with the rope", gap: 3, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Cillian, say: "i have her i have her", gap: 1, does: []}
  - {by: Aoife, say: "it's me first you eejit here dad", gap: 5, does: [{show: Aoife}]}
  - {by: Declan, say: "two for the price of one", gap: 4, does: []}
  - {by: Aoife, say: "three ugh i'm in the corridor that's me", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Cillian, say: "i bet it's daddy in the study with the dagger because he's always in there", gap: 2, does: []}
  - {by: Maura, say: "is that your go or are you only talking", gap: 2, does: []}
  - {by: Cillian, say: "only talking i didn't roll yet", gap: 5, does: []}
  - {by: Cillian, say: "two sixes i'm going in the library", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Cillian, say: "colonel mustard with the dagger in the library", gap: 3, does: [{suggest: [mustard, knife, library]}]}
  - {by: Maura, say: "mustard in the study was it", gap: 1, does: [{repeat: true}]}
  - {by: Cillian, say: "the library mammy", gap: 3, does: [{repeat: true}]}
  - {by: Maura, say: "grand here you are and don't read it out", gap: 7, does: [{show: Maura}]}
  - {by: Maura, say: "five and i'm nowhere", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Declan, say: "i'll stop in the library since the young lad brought me", gap: 3, does: [{enter: library}]}
  - {by: Declan, say: "plum with the spanner", gap: 3, does: [{suggest: [plum, wrench, library]}]}
  - {by: Aoife, say: "yeah and there goes your two euro", gap: 4, does: [{show: Aoife}]}
  - {by: Declan, say: "new bet so green in the billiard room with the candlestick double or quits", gap: 2, does: []}
  - {by: Maura, say: "nobody took the first one declan", gap: 5, does: []}
  - {by: Aoife, say: "eight kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Aoife, say: "orchid with the spanner in the study i mean the kitchen i'm in the kitchen", gap: 3, does: [{suggest: [orchid, wrench, kitchen]}]}
  - {by: Maura, say: "cillian have you any look at all four now", gap: 5, does: [{ask: Cillian}]}
  - {by: Cillian, say: "no really no this time", gap: 2, does: [{pass: Cillian}]}
  - {by: Maura, say: "i have", gap: 6, does: [{show: Maura}]}
  - {by: Declan, say: "is that the rain in on the washing", gap: 2, does: []}
  - {by: Maura, say: "no i took it in", gap: 22, does: []}
  - {by: Cillian, say: "i only got three that's not fair your go mammy", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Maura}]}
  - {by: Maura, say: "six billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Maura, say: "doctor orchid in here with the dagger", gap: 2, does: [{part: true}]}
  - {by: Aoife, say: "are you sure now", gap: 2, does: []}
  - {by: Maura, say: "no give me the spanner instead", gap: 3, does: [{suggest: [orchid, wrench, billiard-room]}]}
  - {by: Declan, say: "i can't help you", gap: 2, does: [{pass: Declan}]}
  - {by: Aoife, say: "nor me", gap: 2, does: [{pass: Aoife}]}
  - {by: Cillian, say: "nope", gap: 2, does: []}
  - {by: Declan, say: "oh ho", gap: 2, does: []}
  - {by: Cillian, say: "which one is billiard", gap: 2, does: []}
  - {by: Aoife, say: "the one with the snooker table", gap: 2, does: []}
  - {by: Cillian, say: "oh then i do have one sorry mammy", gap: 4, does: [{show: Cillian}]}
  - {by: Maura, say: "i'd a big ring drawn round that and it's in biro", gap: 6, does: []}
  - {by: Declan, say: "seven and into the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Declan, say: "the reverend with the candlestick ah no hold on the doctor with the revolver", gap: 3, does: [{suggest: [orchid, revolver, study]}]}
  - {by: Aoife, say: "so green with the revolver", gap: 1, does: [{repeat: true}]}
  - {by: Declan, say: "orchid orchid revolver study", gap: 2, does: [{repeat: true}]}
  - {by: Aoife, say: "no", gap: 7, does: [{pass: Aoife}]}
  - {by: Declan, say: "good man cillian first time and all", gap: 5, does: [{show: Cillian}]}
  - {by: Aoife, say: "twelve finally ten eleven twelve library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Aoife, say: "doctor orchid spanner library", gap: 4, does: [{suggest: [orchid, wrench, library]}]}
  - {by: Cillian, say: "i don't and i checked twice", gap: 2, does: [{pass: Cillian}]}
  - {by: Maura, say: "nothing here", gap: 2, does: [{pass: Maura}]}
  - {by: Declan, say: "nor here", gap: 2, does: [{pass: Declan}]}
  - {by: Maura, say: "nobody has a thing", gap: 2, does: [{nobody: true}]}
  - {by: Declan, say: "she's bluffing she has the room herself it'll be orchid with the spanner in the conservatory wait and see", gap: 4, does: []}
  - {by: Cillian, say: "my go four i'm not in anywhere", gap: 6, does: [{turn: Cillian}, {move: true}, {end_turn: true}]}
  - {by: Maura, say: "a one and a two would you credit it go on declan", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Declan}]}
  - {by: Declan, say: "five i'll not make it in time", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Aoife, say: "nine and i'm in the middle and this is my real accusation", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Aoife, say: "doctor orchid with the spanner in the library", gap: 3, does: [{accuse: [orchid, wrench, library]}]}
  - {by: Aoife, say: "give it here till i open the envelope", gap: 6, does: [{open: true}]}
  - {by: Aoife, say: "all three thank you", gap: 2, does: []}
  - {by: Maura, say: "that's four euro you owe the house declan", gap: 3, does: []}
