# A Sunday on the gallery in Chaguanas, Trinidad, with a new box sent down by a cousin: Indra, her husband Vishnu,
# their daughter Kavi (16), and Indra's aunt Dolly (78), who has never played. Easy pace.
edition: clue
players: ["Kavi=scarlet", "Dolly=white", "Vishnu=green", "Indra=peacock"]
first: Kavi
envelope: [scarlet, revolver, hall]
face_up: []
held:
  Kavi: [mustard, pipe, wrench, conservatory, study]
  Dolly: [green, peacock, rope, kitchen, billiard-room]
  Vishnu: [white, knife, lounge, library]
  Indra: [plum, candlestick, ballroom, dining-room]
lines:
  - {by: Kavi, say: "tanty you is the chef daddy is the mayor and mummy is the lawyer lady", gap: 3, does: []}
  - {by: Dolly, say: "even in a game they have me cooking", gap: 3, does: []}
  - {by: Indra, say: "and if somebody call a card you holding you show them alone eh not everybody", gap: 5, does: []}
  - {by: Kavi, say: "watch me first i roll seven and i walk in the lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Kavi, say: "and i say i feel is mayor green with the dagger in the lounge", gap: 4, does: [{suggest: [green, knife, lounge]}]}
  - {by: Indra, say: "you have any of that tanty", gap: 5, does: [{ask: Dolly}]}
  - {by: Dolly, say: "look him here", gap: 1, does: [{show: Dolly}]}
  - {by: Vishnu, say: "oh gosh don't say him", gap: 5, does: []}
  - {by: Kavi, say: "now is your turn throw the two dice", gap: 7, does: [{turn: Dolly}]}
  - {by: Dolly, say: "five and four nine push me in the ballroom child", gap: 7, does: [{move: true}, {enter: ballroom}]}
  - {by: Dolly, say: "the one in the purple he have a thiefing face", gap: 3, does: [{part: true}]}
  - {by: Kavi, say: "and a weapon", gap: 3, does: []}
  - {by: Dolly, say: "it have no cutlass", gap: 2, does: []}
  - {by: Kavi, say: "no tanty", gap: 3, does: []}
  - {by: Dolly, say: "well the rope then", gap: 4, does: [{suggest: [plum, rope, ballroom]}]}
  - {by: Vishnu, say: "i ent have nothing", gap: 3, does: [{pass: Vishnu}]}
  - {by: Indra, say: "i have look good and don't call it out", gap: 9, does: [{show: Indra}]}
  - {by: Vishnu, say: "well the child done carry me in the lounge so i liming right here", gap: 4, does: [{enter: lounge}]}
  - {by: Vishnu, say: "colonel mustard with the wrench", gap: 3, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Indra, say: "not me", gap: 7, does: [{pass: Indra}]}
  - {by: Vishnu, say: "right thanks kavi", gap: 6, does: [{show: Kavi}]}
  - {by: Indra, say: "three steups i can't reach nowhere with that", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Dolly, say: "that mango tree need to trim it leaning on the wire", gap: 3, does: []}
  - {by: Vishnu, say: "next weekend", gap: 1, does: []}
  - {by: Indra, say: "since divali is next weekend", gap: 5, does: []}
  - {by: Kavi, say: "eight dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Kavi, say: "i feel is chef white with the candlestick", gap: 3, does: [{suggest: [white, candlestick, dining-room]}]}
  - {by: Dolly, say: "me i was right here whole time", gap: 2, does: []}
  - {by: Kavi, say: "the cards tanty chef candlestick dining room", gap: 7, does: [{repeat: true}]}
  - {by: Dolly, say: "no beti", gap: 3, does: [{pass: Dolly}]}
  - {by: Vishnu, say: "hold this", gap: 7, does: [{show: Vishnu}]}
  - {by: Indra, say: "tanty is you again", gap: 6, does: [{turn: Dolly}]}
  - {by: Dolly, say: "eleven i going in my kitchen", gap: 8, does: [{move: true}, {enter: kitchen}]}
  - {by: Dolly, say: "the solicitor and the thing what is this thing", gap: 3, does: [{part: true}]}
  - {by: Kavi, say: "she pointing at the pipe so tanty saying solicitor peacock lead pipe kitchen", gap: 4, does: [{suggest: [peacock, pipe, kitchen], for: Dolly}]}
  - {by: Vishnu, say: "nah", gap: 1, does: [{pass: Vishnu}]}
  - {by: Indra, say: "nothing here either", gap: 3, does: [{pass: Indra}]}
  - {by: Kavi, say: "i have one for you", gap: 9, does: [{show: Kavi}]}
  - {by: Vishnu, say: "i taking the back track to the conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Vishnu, say: "miss scarlett with the candlestick", gap: 3, does: [{suggest: [scarlet, candlestick, conservatory]}]}
  - {by: Kavi, say: "mummy it have more sorrel", gap: 2, does: []}
  - {by: Indra, say: "no your father finish it", gap: 3, does: []}
  - {by: Vishnu, say: "never mind that answer the question", gap: 3, does: [{ask: Indra}]}
  - {by: Indra, say: "look take it", gap: 7, does: [{show: Indra}]}
  - {by: Indra, say: "so i in the kitchen thanks to tanty let me go through the passage to the study", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Indra, say: "the mayor with the gun", gap: 2, does: [{part: true}]}
  - {by: Indra, say: "wait wait not the mayor we done know about he the colonel with the gun", gap: 9, does: [{suggest: [mustard, revolver, study]}]}
  - {by: Dolly, say: "what they passing there", gap: 2, does: []}
  - {by: Vishnu, say: "kavi show she mother a card that's all", gap: 5, does: [{show: Kavi}]}
  - {by: Kavi, say: "six four five six billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Kavi, say: "professor plum revolver", gap: 8, does: [{suggest: [plum, revolver, billiard-room]}]}
  - {by: Dolly, say: "i have one with a green table", gap: 1, does: [{show: Dolly}]}
  - {by: Kavi, say: "tanty", gap: 1, does: []}
  - {by: Vishnu, say: "i ent hear nothing i just writing", gap: 28, does: []}
  - {by: Dolly, say: "that is all i get four and i out in the road", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Vishnu, say: "nine library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Vishnu, say: "i staying with scarlett", gap: 2, does: [{part: true}]}
  - {by: Indra, say: "oh you staying with scarlett", gap: 2, does: [{repeat: true}]}
  - {by: Vishnu, say: "for the investigation with the rope", gap: 4, does: [{suggest: [scarlet, rope, library]}]}
  - {by: Indra, say: "no", gap: 2, does: [{pass: Indra}]}
  - {by: Kavi, say: "no", gap: 4, does: [{pass: Kavi}]}
  - {by: Dolly, say: "no", gap: 2, does: []}
  - {by: Kavi, say: "you sure check the one behind they sticking together", gap: 6, does: [{ask: Dolly}]}
  - {by: Dolly, say: "eh eh yes look it come vishnu", gap: 8, does: [{show: Dolly}]}
  - {by: Indra, say: "my go five into the hall", gap: 4, does: [{turn: Indra}, {move: true}, {enter: hall}]}
  - {by: Indra, say: "i feel is scarlett in here with the dagger", gap: 3, does: [{suggest: [scarlet, knife, hall]}]}
  - {by: Kavi, say: "i don't have", gap: 6, does: [{pass: Kavi}]}
  - {by: Indra, say: "and tanty shaking she head so that's no", gap: 3, does: [{pass: Dolly}]}
  - {by: Vishnu, say: "sorry doux doux i have to spoil it", gap: 7, does: [{show: Vishnu}]}
  - {by: Kavi, say: "everybody dragging me all over the house fine i staying in the hall", gap: 4, does: [{enter: hall}]}
  - {by: Kavi, say: "peacock with the revolver", gap: 10, does: [{suggest: [peacock, revolver, hall]}]}
  - {by: Kavi, say: "good tanty you ent say a word that time that's how to show it", gap: 3, does: [{show: Dolly}]}
  - {by: Dolly, say: "i teach standard five thirty years i could learn", gap: 8, does: []}
  - {by: Dolly, say: "ten carry me by the dining table", gap: 7, does: [{move: true}, {enter: dining-room}]}
  - {by: Dolly, say: "the red girl with the pistol", gap: 4, does: [{suggest: [scarlet, revolver, dining-room]}]}
  - {by: Vishnu, say: "pass", gap: 2, does: [{pass: Vishnu}]}
  - {by: Indra, say: "just this", gap: 5, does: [{show: Indra}]}
  - {by: Kavi, say: "rain coming the car glass up", gap: 2, does: []}
  - {by: Vishnu, say: "yes", gap: 2, does: []}
  - {by: Vishnu, say: "no", gap: 50, does: []}
  - {by: Indra, say: "dry your hand before you touch the board is your play", gap: 6, does: [{turn: Vishnu}]}
  - {by: Vishnu, say: "double one all that for a double one i done", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Indra, say: "seven five six seven lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Indra, say: "scarlett and the wrench", gap: 3, does: [{suggest: [scarlet, wrench, lounge]}]}
  - {by: Kavi, say: "yup", gap: 7, does: [{show: Kavi}]}
  - {by: Kavi, say: "six and i going straight back in the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Kavi, say: "i feel is me with the revolver", gap: 3, does: [{suggest: [scarlet, revolver, hall]}]}
  - {by: Dolly, say: "say it again", gap: 2, does: []}
  - {by: Indra, say: "the red girl the gun and the hall", gap: 8, does: [{repeat: true}]}
  - {by: Dolly, say: "none and i check behind", gap: 3, does: [{pass: Dolly}]}
  - {by: Vishnu, say: "i blank", gap: 2, does: [{pass: Vishnu}]}
  - {by: Indra, say: "me too lord nobody have it", gap: 4, does: [{pass: Indra}, {nobody: true}]}
  - {by: Kavi, say: "okay so this is the big one now my final accusation", gap: 3, does: [{will_accuse: true}]}
  - {by: Vishnu, say: "think carefully eh", gap: 2, does: []}
  - {by: Kavi, say: "miss scarlett in the hall with the revolver", gap: 3, does: [{accuse: [scarlet, revolver, hall]}]}
  - {by: Kavi, say: "move the pepper sauce let me open the envelope", gap: 8, does: [{open: true}]}
  - {by: Kavi, say: "is me i is the murderer i win", gap: 3, does: []}
  - {by: Dolly, say: "she kill the man and she win what kind of game is this", gap: 3, does: []}
  - {by: Dolly, say: "share them again", gap: 3, does: []}
