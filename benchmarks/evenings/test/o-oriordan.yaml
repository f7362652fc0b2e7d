# Cork, St Stephen's night, with the old box from the attic: Noreen, her grown children Ciara, Donal and Aoife,
# and Ciara's husband Tom. Quick and all talking at once. Noreen's husband Mossie watches from the couch.
edition: classic
players: ["Ciara=scarlet", "Donal=mustard", "Noreen=white", "Tom=green", "Aoife=plum"]
first: Ciara
envelope: [green, candlestick, study]
face_up: []
held:
  Ciara: [mustard, rope, kitchen, library]
  Donal: [peacock, knife, hall, conservatory]
  Noreen: [scarlet, pipe, lounge, billiard-room]
  Tom: [white, revolver, ballroom]
  Aoife: [plum, wrench, dining-room]
lines:
  - {by: Aoife, say: "The revolver's gone missing, so the Rolo is the revolver. Nobody eat it.", gap: 3, does: []}
  - {by: Donal, say: "I'm promising nothing.", gap: 2, does: []}
  - {by: Ciara, say: "I'm red, I'm first. Seven, and into the lounge with me.", gap: 4, does: [{turn: Ciara}, {move: true}, {enter: lounge}]}
  - {by: Ciara, say: "I accuse Mrs White.", gap: 1, does: [{part: true}]}
  - {by: Noreen, say: "After the dinner I gave you.", gap: 1, does: []}
  - {by: Tom, say: "Is that an accusation accusation?", gap: 1, does: []}
  - {by: Ciara, say: "No, pet, only asking. With the dagger.", gap: 3, does: [{suggest: [white, knife, lounge]}]}
  - {by: Donal, say: "Go on, so. Feast your eyes.", gap: 6, does: [{show: Donal}]}
  - {by: Donal, say: "Nine. Dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Donal, say: "I'd say it was Plum, with the rope, the dirty article.", gap: 4, does: [{suggest: [plum, rope, dining-room]}]}
  - {by: Noreen, say: "Is it me you're asking?", gap: 1, does: []}
  - {by: Donal, say: "It is, Mam.", gap: 4, does: [{ask: Noreen}]}
  - {by: Noreen, say: "I haven't, so.", gap: 1.5, does: [{pass: Noreen}]}
  - {by: Tom, say: "Sorry, no.", gap: 2, does: [{pass: Tom}]}
  - {by: Aoife, say: "Under the table. Take it, take it.", gap: 7, does: [{show: Aoife}]}
  - {by: Noreen, say: "What's that, a four? Sure that's no use to anyone. Away you go, Tom.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Tom}]}
  - {by: Tom, say: "Six, seven, eight. I'm in the ballroom.", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Tom, say: "Could I try Colonel Mustard and the lead pipe, please?", gap: 1.5, does: [{suggest: [mustard, pipe, ballroom]}]}
  - {by: Aoife, say: "Please, he says. Not a thing, boy.", gap: 9, does: [{pass: Aoife}]}
  - {by: Mossie, say: "Is there any of that plum pudding left?", gap: 1.5, does: []}
  - {by: Noreen, say: "There is, in the kitchen, under the tea towel.", gap: 3, does: []}
  - {by: Donal, say: "Where are we? Did anyone show him?", gap: 1, does: []}
  - {by: Ciara, say: "I did, ages ago. It's Aoife's go.", gap: 4, does: [{show: Ciara}, {turn: Aoife}]}
  - {by: Aoife, say: "Well, I was hauled into the dining room, but I'm not staying. Ten. Kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Aoife, say: "Peacock with the Rolo.", gap: 3, does: [{suggest: [peacock, revolver, kitchen]}]}
  - {by: Ciara, say: "I have one for you.", gap: 0.5, does: [{show: Ciara}]}
  - {by: Donal, say: "And I was just going to, ah, never mind.", gap: 1, does: []}
  - {by: Aoife, say: "Thanks for that, Donal, I'm writing that down.", gap: 6, does: []}
  - {by: Ciara, say: "Secret passage. Conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Ciara, say: "I accuse my own husband, with the spanner.", gap: 2, does: [{suggest: [green, wrench, conservatory]}]}
  - {by: Mossie, say: "That fella never held a spanner in his life.", gap: 2, does: []}
  - {by: Tom, say: "I put up your shelf, Mossie.", gap: 2, does: []}
  - {by: Donal, say: "Here. Me again.", gap: 6, does: [{show: Donal}]}
  - {by: Donal, say: "Eight, out of the ballroom and into the billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Donal, say: "The priest, with the candlestick.", gap: 3, does: [{suggest: [green, candlestick, billiard-room]}]}
  - {by: Noreen, say: "He's not a priest, he's a reverend. Wait now. I have.", gap: 7, does: [{show: Noreen}]}
  - {by: Aoife, say: "Now, Mam, you're up.", gap: 5, does: [{turn: Noreen}]}
  - {by: Noreen, say: "Eleven! I'll go into the library for a bit of peace.", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Noreen, say: "Mrs Peacock. She has a look of Breda Lucey.", gap: 1, does: [{part: true}]}
  - {by: Ciara, say: "Oh God, she has, it's the hat.", gap: 2, does: []}
  - {by: Noreen, say: "With the rope. Or, no.", gap: 2, does: [{part: true}]}
  - {by: Noreen, say: "The candlestick. Breda would use a candlestick.", gap: 3, does: [{suggest: [peacock, candlestick, library]}]}
  - {by: Tom, say: "Nothing here, Noreen.", gap: 1, does: [{pass: Tom}]}
  - {by: Aoife, say: "Nor here.", gap: 8, does: [{pass: Aoife}]}
  - {by: Noreen, say: "Good girl, Ciara.", gap: 23, does: [{show: Ciara}]}
  - {by: Aoife, say: "Is that you finished, Tom?", gap: 1, does: []}
  - {by: Tom, say: "Yes, I got three. I'm just standing about.", gap: 4, does: [{end_turn: true}]}
  - {by: Aoife, say: "Grand. Down the hatch to the study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Aoife, say: "Scarlett, candlestick.", gap: 2, does: [{suggest: [scarlet, candlestick, study]}]}
  - {by: Ciara, say: "No.", gap: 1, does: [{pass: Ciara}]}
  - {by: Donal, say: "Divil a bit.", gap: 3, does: [{pass: Donal}]}
  - {by: Aoife, say: "Mam. Mam. Scarlett, candlestick, study.", gap: 2, does: [{ask: Noreen}, {repeat: true}]}
  - {by: Noreen, say: "Mossie, did you put out the bin?", gap: 1.5, does: []}
  - {by: Mossie, say: "I did not.", gap: 3, does: []}
  - {by: Noreen, say: "There you are, love.", gap: 6, does: [{show: Noreen}]}
  - {by: Ciara, say: "Five. I'll nip across to the hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Ciara, say: "I accuse the Reverend again, with the candlestick this time.", gap: 10, does: [{suggest: [green, candlestick, hall]}]}
  - {by: Ciara, say: "Ah, feck it, anyway.", gap: 4, does: []}
  - {by: Donal, say: "Right, lads, I've enough heard. I'm going for it. The real thing, all or nothing.", gap: 1.5, does: [{will_accuse: true}]}
  - {by: Aoife, say: "You've had two goes!", gap: 1, does: []}
  - {by: Donal, say: "Two is plenty. Reverend Green, with the candlestick, in the ballroom.", gap: 2, does: [{accuse: [green, candlestick, ballroom]}]}
  - {by: Donal, say: "Stand back till I open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Donal, say: "Ah, here. Who goes into a room they have themselves?", gap: 1.5, does: []}
  - {by: Tom, say: "It was the nearest one.", gap: 1, does: []}
  - {by: Ciara, say: "You're out, and shut up, and you still have to show. Mam, go on.", gap: 6, does: [{turn: Noreen}]}
  - {by: Noreen, say: "Six. Back into the billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Noreen, say: "I'll say myself, with the gun.", gap: 3, does: [{suggest: [white, revolver, billiard-room]}]}
  - {by: Tom, say: "I can help with that.", gap: 3, does: [{show: Tom}]}
  - {by: Aoife, say: "Where is the gun?", gap: 2, does: []}
  - {by: Donal, say: "I was upset.", gap: 5, does: []}
  - {by: Tom, say: "My turn, is it? I've been put in the hall, so I'll stay.", gap: 4, does: [{turn: Tom}, {enter: hall}]}
  - {by: Tom, say: "Professor Plum with the spanner.", gap: 3, does: [{suggest: [plum, wrench, hall]}]}
  - {by: Aoife, say: "Yeah, yeah. There.", gap: 6, does: [{show: Aoife}]}
  - {by: Aoife, say: "And now I've to walk all the way back. Seven. Study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Aoife, say: "Green, and, what'll I say, the spanner.", gap: 2, does: [{suggest: [green, wrench, study]}]}
  - {by: Ciara, say: "I don't.", gap: 1.5, does: [{pass: Ciara}]}
  - {by: Donal, say: "The dead man has nothing.", gap: 2, does: [{pass: Donal}]}
  - {by: Ciara, say: "Mam has none either, I can see them in the mirror.", gap: 1, does: [{pass: Noreen}]}
  - {by: Noreen, say: "You cannot!", gap: 1, does: []}
  - {by: Aoife, say: "Tom?", gap: 2, does: [{ask: Tom}]}
  - {by: Tom, say: "Afraid not.", gap: 1.5, does: [{pass: Tom}]}
  - {by: Noreen, say: "So there's none of us has any.", gap: 3, does: [{nobody: true}]}
  - {by: Aoife, say: "I'll leave it at that for now. I want to be sure.", gap: 3, does: [{end_turn: true}]}
  - {by: Ciara, say: "More fool you. This one's for keeps, Tom, this is the accusation accusation.", gap: 2, does: [{will_accuse: true}]}
  - {by: Ciara, say: "Reverend Green. In the study.", gap: 0.5, does: [{part: true}]}
  - {by: Aoife, say: "Say spanner, say spanner.", gap: 1, does: []}
  - {by: Ciara, say: "With the candlestick.", gap: 2, does: [{accuse: [green, candlestick, study]}]}
  - {by: Ciara, say: "Give it here, I'll open the envelope myself.", gap: 6, does: [{open: true}]}
  - {by: Ciara, say: "Yes! Up the Rebels!", gap: 1, does: []}
  - {by: Aoife, say: "She was looking in that mirror the whole night.", gap: 2, does: []}
  - {by: Mossie, say: "Who was it died, anyway?", gap: 3, does: []}
