# Gareth and Sian in Bridgend with their son Rhys (13), on a wet afternoon. Tidy players who mostly say all three cards.
edition: cluedo
players: ["Sian=scarlet", "Rhys=green", "Gareth=plum"]
first: Sian
envelope: [orchid, pipe, dining-room]
face_up: []
held:
  Sian: [mustard, plum, candlestick, ballroom, library, hall]
  Rhys: [scarlet, rope, revolver, kitchen, lounge, billiard-room]
  Gareth: [green, peacock, knife, wrench, conservatory, study]
lines:
  - {by: Gareth, say: "It's not stopping, is it? We'll go to the tip tomorrow.", gap: 3, does: []}
  - {by: Sian, say: "Mark your own off first, Rhys.", gap: 2, does: []}
  - {by: Rhys, say: "I have.", gap: 5, does: []}
  - {by: Gareth, say: "No spare ones this time?", gap: 2, does: []}
  - {by: Sian, say: "No, it goes even with three.", gap: 5, does: []}
  - {by: Sian, say: "I had the highest, so I'll go. Seven.", gap: 6, does: [{turn: Sian}, {move: true}]}
  - {by: Sian, say: "I reckon Reverend Green, in the lounge, with the rope.", gap: 4, does: [{suggest: [green, rope, lounge]}]}
  - {by: Rhys, say: "Yeah. Dad, look away.", gap: 7, does: [{show: Rhys}]}
  - {by: Rhys, say: "I'll use the passage, then. Conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Rhys, say: "Colonel Mustard, conservatory, spanner.", gap: 4, does: [{suggest: [mustard, wrench, conservatory]}]}
  - {by: Gareth, say: "I can do one of those.", gap: 8, does: [{show: Gareth}]}
  - {by: Gareth, say: "Six. One, two, three, four, five. Oh, one out.", gap: 3, does: [{move: true}]}
  - {by: Gareth, say: "Over to you, love.", gap: 5, does: [{end_turn: true}, {turn: Sian}]}
  - {by: Sian, say: "Eight. I'm in the hall.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Sian, say: "Mrs Peacock, in the hall, with the dagger.", gap: 4, does: [{suggest: [peacock, knife, hall]}]}
  - {by: Rhys, say: "Can't help.", gap: 3, does: [{pass: Rhys}]}
  - {by: Gareth, say: "There we are.", gap: 7, does: [{show: Gareth}]}
  - {by: Rhys, say: "Five. Ballroom.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Rhys, say: "Dr Orchid in the ballroom with the candlestick.", gap: 3, does: [{suggest: [orchid, candlestick, ballroom]}]}
  - {by: Sian, say: "Did you ring your mother back?", gap: 2, does: []}
  - {by: Gareth, say: "No, not yet.", gap: 2, does: []}
  - {by: Rhys, say: "Is that no to me?", gap: 2, does: [{ask: Gareth}]}
  - {by: Gareth, say: "That was to Mam. But no to you as well.", gap: 3, does: [{pass: Gareth}]}
  - {by: Sian, say: "I've got one by here.", gap: 8, does: [{show: Sian}]}
  - {by: Gareth, say: "Four, and I'm in the library at last.", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Gareth, say: "Let's have Miss Scarlett.", gap: 4, does: [{part: true}]}
  - {by: Gareth, say: "And the lead piping.", gap: 7, does: [{suggest: [scarlet, pipe, library]}]}
  - {by: Gareth, say: "Lovely, thank you.", gap: 6, does: [{show: Sian}]}
  - {by: Sian, say: "You've dragged me right over there now. Six. Study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Sian, say: "I reckon Dr Orchid, in the study, with the revolver.", gap: 5, does: [{suggest: [orchid, revolver, study]}]}
  - {by: Rhys, say: "Got one.", gap: 27, does: [{show: Rhys}]}
  - {by: Gareth, say: "Have you been?", gap: 1.5, does: []}
  - {by: Rhys, say: "Yeah, I'm not in a room. It's your go.", gap: 5, does: [{end_turn: true}, {turn: Gareth}]}
  - {by: Gareth, say: "Nine. Billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Gareth, say: "Mustard with the rope. No, hang on, not Mustard.", gap: 3, does: [{part: true}]}
  - {by: Gareth, say: "Orchid with the rope.", gap: 4, does: [{suggest: [orchid, rope, billiard-room]}]}
  - {by: Sian, say: "In the billiard room?", gap: 1.5, does: [{repeat: true}]}
  - {by: Gareth, say: "Aye.", gap: 2, does: []}
  - {by: Sian, say: "No, nothing.", gap: 3, does: [{pass: Sian}]}
  - {by: Rhys, say: "Here.", gap: 7, does: [{show: Rhys}]}
  - {by: Sian, say: "I'll cut through to the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Sian, say: "Miss Scarlett, in the kitchen, with the spanner.", gap: 14, does: [{suggest: [scarlet, wrench, kitchen]}]}
  - {by: Rhys, say: "Ten. Eight, nine, dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Rhys, say: "Professor Plum, dining room, lead pipe.", gap: 4, does: [{suggest: [plum, pipe, dining-room]}]}
  - {by: Gareth, say: "None of them, butt.", gap: 4, does: [{pass: Gareth}]}
  - {by: Rhys, say: "Mam?", gap: 2, does: [{ask: Sian}]}
  - {by: Sian, say: "Yes, all right, I'm getting it out.", gap: 7, does: [{show: Sian}]}
  - {by: Gareth, say: "Is there any of that ham left?", gap: 2, does: []}
  - {by: Sian, say: "There's two slices. We're out of mustard, mind.", gap: 5, does: []}
  - {by: Gareth, say: "I'll have it after. I'm stopping in the dining room.", gap: 4, does: [{enter: dining-room}]}
  - {by: Gareth, say: "Let's have Colonel Mustard and the revolver.", gap: 4, does: [{suggest: [mustard, revolver, dining-room]}]}
  - {by: Sian, say: "That one.", gap: 8, does: [{show: Sian}]}
  - {by: Sian, say: "Three. Well, that's useless. Rhys.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Rhys}]}
  - {by: Rhys, say: "Six. Lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Rhys, say: "Dr Orchid, lounge, lead pipe.", gap: 4, does: [{suggest: [orchid, pipe, lounge]}]}
  - {by: Gareth, say: "No.", gap: 3, does: [{pass: Gareth}]}
  - {by: Sian, say: "No, I haven't.", gap: 2, does: [{pass: Sian}]}
  - {by: Gareth, say: "Nobody?", gap: 2, does: [{nobody: true}]}
  - {by: Sian, say: "He's got the lounge, he showed me at the start.", gap: 2, does: []}
  - {by: Rhys, say: "Mam, you can't say that.", gap: 2, does: []}
  - {by: Sian, say: "Oh, sorry. Forget I said it.", gap: 3, does: []}
  - {by: Rhys, say: "I'm done, anyway.", gap: 5, does: [{end_turn: true}]}
  - {by: Gareth, say: "Eleven. I'll have a look in the kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Gareth, say: "Orchid and the lead piping.", gap: 4, does: [{suggest: [orchid, pipe, kitchen]}]}
  - {by: Sian, say: "Not me.", gap: 6, does: [{pass: Sian}]}
  - {by: Gareth, say: "Oh, you've got it. Right.", gap: 6, does: [{show: Rhys}]}
  - {by: Sian, say: "Eight. That'll do for the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Sian, say: "I reckon Dr Orchid, with the lead piping, in here.", gap: 4, does: [{suggest: [orchid, pipe, conservatory]}]}
  - {by: Rhys, say: "Nope.", gap: 3, does: [{pass: Rhys}]}
  - {by: Gareth, say: "Sorry, love. There it is.", gap: 5, does: [{show: Gareth}]}
  - {by: Sian, say: "So it's the study or the dining room. Or did I see the study?", gap: 5, does: []}
  - {by: Rhys, say: "Seven. Back in the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Rhys, say: "Miss Scarlett with the rope.", gap: 4, does: [{suggest: [scarlet, rope, dining-room]}]}
  - {by: Gareth, say: "I've shown you those, haven't I?", gap: 2, does: []}
  - {by: Rhys, say: "Just say if you've got them.", gap: 3, does: [{ask: Gareth}]}
  - {by: Gareth, say: "Oh. No, I haven't.", gap: 3, does: [{pass: Gareth}]}
  - {by: Sian, say: "Nor me.", gap: 6, does: [{pass: Sian}]}
  - {by: Gareth, say: "My turn, is it? Four. That's no good to anyone.", gap: 24, does: [{turn: Gareth}, {move: true}, {end_turn: true}]}
  - {by: Sian, say: "I'm not in either. Go on, then, Rhys.", gap: 5, does: [{end_turn: true}, {turn: Rhys}]}
  - {by: Rhys, say: "Eight. Three, four, five, middle.", gap: 3, does: [{move: true}]}
  - {by: Rhys, say: "I want to solve it now.", gap: 2, does: [{will_accuse: true}]}
  - {by: Gareth, say: "You only get the one try, mind.", gap: 2, does: []}
  - {by: Rhys, say: "I know. The murderer is Dr Orchid.", gap: 2, does: [{part: true}]}
  - {by: Rhys, say: "She did it with the lead pipe.", gap: 2, does: [{part: true}]}
  - {by: Sian, say: "Where?", gap: 1.5, does: []}
  - {by: Rhys, say: "Dining room.", gap: 2, does: [{accuse: [orchid, pipe, dining-room]}]}
  - {by: Rhys, say: "Can I open the envelope?", gap: 1.5, does: [{open: true}]}
  - {by: Sian, say: "Go on.", gap: 6, does: []}
  - {by: Rhys, say: "Yes. Got it.", gap: 2, does: []}
  - {by: Gareth, say: "Well done. I was one go off.", gap: 3, does: []}
  - {by: Sian, say: "Go and ring your mother now, Gareth.", gap: 3, does: []}
