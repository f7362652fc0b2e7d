# A Midlands family in a static caravan near Skegness, third day of rain, with the old set from the cupboard.
# Mum (Kerry), Dad (Steve), Megan, 13, and Harry, 9. The rope is a bit of wool and the rain drowns things out.
edition: classic
players: ["Megan=scarlet", "Steve=mustard", "Harry=green", "Kerry=white"]
first: Megan
envelope: [scarlet, revolver, billiard-room]
face_up: []
held:
  Megan: [white, candlestick, pipe, kitchen, study]
  Steve: [green, plum, rope, ballroom, hall]
  Harry: [mustard, knife, library, lounge]
  Kerry: [peacock, wrench, conservatory, dining-room]
lines:
  - {by: Steve, say: "I think it's brightening up over there.", gap: 2, does: []}
  - {by: Kerry, say: "That's the toilet block light, Steve.", gap: 3, does: []}
  - {by: Megan, say: "So the wool's the rope and the Monopoly dog is Professor Plum. Can I go now? I'm going.", gap: 6, does: [{turn: Megan}]}
  - {by: Megan, say: "Five, six, seven. Lounge.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Megan, say: "I pick Mrs Peacock, and I pick the dagger.", gap: 3, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Steve, say: "Can't go, duck.", gap: 3, does: [{pass: Steve}]}
  - {by: Harry, say: "I can. Everyone shut your eyes.", gap: 9, does: [{show: Harry}]}
  - {by: Steve, say: "Eight. Dining room. Which also folds down into a double bed.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Steve, say: "Mrs White, with the spanner.", gap: 2, does: [{suggest: [white, wrench, dining-room]}]}
  - {by: Harry, say: "What? I can't hear, it's too loud on the roof.", gap: 2, does: []}
  - {by: Steve, say: "White! Spanner! Dining room!", gap: 4, does: [{repeat: true}]}
  - {by: Harry, say: "No!", gap: 8, does: [{pass: Harry}]}
  - {by: Steve, say: "Cheers, Kez.", gap: 5, does: [{show: Kerry}]}
  - {by: Harry, say: "Four. One, two, three, four. Can I just be in the ballroom?", gap: 2, does: [{move: true}]}
  - {by: Megan, say: "No.", gap: 2, does: []}
  - {by: Harry, say: "Fine. Mum's go.", gap: 5, does: [{end_turn: true}, {turn: Kerry}]}
  - {by: Kerry, say: "Six, and I'm in the kitchen. Look at the size of it. You could open the oven and the fridge.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Kerry, say: "I'll have the dog, with the bit of wool.", gap: 2, does: [{suggest: [plum, rope, kitchen]}]}
  - {by: Harry, say: "Plum with the rope.", gap: 7, does: [{repeat: true}]}
  - {by: Megan, say: "There. Don't hold it up to the window, it reflects.", gap: 7, does: [{show: Megan}]}
  - {by: Megan, say: "Secret passage. Conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Megan, say: "I pick Reverend Green,", gap: 0.5, does: [{part: true}]}
  - {by: Harry, say: "Mum, it's dripping on my leg.", gap: 1.5, does: []}
  - {by: Kerry, say: "Put the pan under it and shuffle up.", gap: 5, does: []}
  - {by: Megan, say: "with the revolver.", gap: 4, does: [{suggest: [green, revolver, conservatory]}]}
  - {by: Steve, say: "Got one for you.", gap: 25, does: [{show: Steve}]}
  - {by: Steve, say: "Three. Out in the corridor, out in the cold. Harry boy, you're up.", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Harry}]}
  - {by: Harry, say: "Megan moved me, so I'm in the greenhouse one.", gap: 3, does: [{enter: conservatory}]}
  - {by: Harry, say: "I accuse Megan with the lead pipe!", gap: 2, does: [{suggest: [scarlet, pipe, conservatory]}]}
  - {by: Kerry, say: "Guess, not accuse, sweetheart. Here, have a peep.", gap: 8, does: [{show: Kerry}]}
  - {by: Kerry, say: "Under the floor to the study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Kerry, say: "Colonel Mustard, who said we didn't need to go to Spain, with the candlestick.", gap: 4, does: [{suggest: [mustard, candlestick, study]}]}
  - {by: Kerry, say: "Did anybody bring the towels in?", gap: 2, does: []}
  - {by: Steve, say: "No.", gap: 1, does: []}
  - {by: Harry, say: "Not me.", gap: 3, does: []}
  - {by: Kerry, say: "Marvellous. Megan, have you got one?", gap: 3, does: [{ask: Megan}]}
  - {by: Megan, say: "Yeah, same one as before. No, it's not. Here.", gap: 8, does: [{show: Megan}]}
  - {by: Megan, say: "Seven. Billiard room. I pick Mustard and the spanner.", gap: 4, does: [{move: true}, {enter: billiard-room}, {suggest: [mustard, wrench, billiard-room]}]}
  - {by: Steve, say: "I'm being passed round this house like a parcel. Nothing.", gap: 14, does: [{pass: Steve}]}
  - {by: Steve, say: "Are we done? Is it me? Well, I'm stopping in the billiard room.", gap: 4, does: [{turn: Steve}, {enter: billiard-room}]}
  - {by: Steve, say: "Miss Scarlett, with the candlestick. Actually, make that the dagger.", gap: 5, does: [{suggest: [scarlet, knife, billiard-room]}]}
  - {by: Kerry, say: "Harry's got one, he's gone all wriggly.", gap: 5, does: [{show: Harry}]}
  - {by: Harry, say: "Don't tell them! There, Dad.", gap: 7, does: []}
  - {by: Harry, say: "Five! Ballroom, finally.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Harry, say: "Megan again.", gap: 2, does: [{part: true}]}
  - {by: Megan, say: "You have to say a weapon, stupid.", gap: 1, does: []}
  - {by: Kerry, say: "Oi.", gap: 2, does: []}
  - {by: Harry, say: "Gun.", gap: 3, does: [{suggest: [scarlet, revolver, ballroom]}]}
  - {by: Kerry, say: "I haven't, bab.", gap: 2, does: [{pass: Kerry}]}
  - {by: Megan, say: "Nope.", gap: 4, does: [{pass: Megan}]}
  - {by: Steve, say: "Sorry, mate. Have a look at that.", gap: 23, does: [{show: Steve}]}
  - {by: Kerry, say: "The dice is in the pan. It's a four, I'm having it. Hall.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Kerry, say: "Reverend Green in here with the lead piping.", gap: 16, does: [{suggest: [green, pipe, hall]}]}
  - {by: Steve, say: "Do I need to look?", gap: 1.5, does: []}
  - {by: Kerry, say: "No, Meg had one.", gap: 24, does: [{show: Megan}]}
  - {by: Megan, say: "Rubbish. Didn't get anywhere. Dad.", gap: 5, does: [{end_turn: true}, {turn: Steve}]}
  - {by: Steve, say: "Five, library. Scarlett, revolver.", gap: 5, does: [{move: true}, {enter: library}, {suggest: [scarlet, revolver, library]}]}
  - {by: Harry, say: "Why is it always me? Here.", gap: 7, does: [{show: Harry}]}
  - {by: Steve, say: "Right. The chippy shuts at eight, so I'm going all in. Official accusation.", gap: 3, does: [{will_accuse: true}]}
  - {by: Kerry, say: "You only want to get out of the game.", gap: 2, does: []}
  - {by: Steve, say: "Miss Scarlett, with the revolver, in the study.", gap: 2, does: [{accuse: [scarlet, revolver, study]}]}
  - {by: Megan, say: "Ha!", gap: 2, does: []}
  - {by: Steve, say: "Never mind ha. I shall now open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Steve, say: "Ah. Where's my cagoule?", gap: 2, does: []}
  - {by: Kerry, say: "Sit down, you've still got cards. Go on, Harry.", gap: 7, does: [{turn: Harry}]}
  - {by: Harry, say: "Six. I'm in the lounge. Mrs Peacock with the candlestick.", gap: 11, does: [{move: true}, {enter: lounge}, {suggest: [peacock, candlestick, lounge]}]}
  - {by: Harry, say: "Thank you, Mummy. How do you spell it? Oh, it's on the sheet.", gap: 7, does: [{show: Kerry}]}
  - {by: Kerry, say: "Nine. Seven, eight, library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Kerry, say: "Me, Mrs White, with the gun.", gap: 3, does: [{suggest: [white, revolver, library]}]}
  - {by: Harry, say: "Was that thunder?", gap: 1.5, does: []}
  - {by: Steve, say: "Yeah, miles off.", gap: 4, does: []}
  - {by: Megan, say: "Mum. Mum. I'm showing you.", gap: 8, does: [{show: Megan}]}
  - {by: Megan, say: "Four, that's exactly enough, back in the billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Megan, say: "I pick myself, and the revolver.", gap: 4, does: [{suggest: [scarlet, revolver, billiard-room]}]}
  - {by: Steve, say: "Nothing, and I can't say any more than that.", gap: 2, does: [{pass: Steve}]}
  - {by: Kerry, say: "I've got none either.", gap: 2, does: [{pass: Kerry}]}
  - {by: Megan, say: "Harry? Check properly. Scarlett, revolver, billiard room.", gap: 7, does: [{ask: Harry}, {repeat: true}]}
  - {by: Harry, say: "I haven't got them.", gap: 2, does: [{pass: Harry}]}
  - {by: Megan, say: "No one? Okay, then I'm accusing. Properly, for the win.", gap: 3, does: [{nobody: true}, {will_accuse: true}]}
  - {by: Megan, say: "Miss Scarlett, in the billiard room,", gap: 0.5, does: [{part: true}]}
  - {by: Harry, say: "I said it was you! I said it twice!", gap: 1.5, does: []}
  - {by: Megan, say: "with the revolver.", gap: 2, does: [{accuse: [scarlet, revolver, billiard-room]}]}
  - {by: Megan, say: "Move your elbow, Dad, I need to open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Megan, say: "Yes! I did it and I won.", gap: 2, does: []}
  - {by: Kerry, say: "Listen. Has it stopped?", gap: 4, does: []}
  - {by: Harry, say: "No.", gap: 2, does: []}
  - {by: Steve, say: "Three cod and a battered sausage, then.", gap: 2, does: []}
  - {by: Kerry, say: "And get the towels on your way back.", gap: 2, does: []}
  - {by: Harry, say: "Can we play again and I be the dog?", gap: 2, does: []}
  - {by: Megan, say: "Not if you're going to drip on the board.", gap: 3, does: []}
