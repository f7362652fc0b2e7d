# Four friends in their forties who swim together, rained into a rented cottage in Sligo with an old American box.
# Great talkers; one of them keeps trying to get on with it.
edition: classic
players: ["Orla=scarlet", "Declan=mustard", "Marta=white", "Fergal=plum"]
first: Orla
envelope: [green, knife, lounge]
face_up: []
held:
  Orla: [white, pipe, wrench, ballroom, study]
  Declan: [scarlet, peacock, rope, kitchen, library]
  Marta: [plum, candlestick, hall, conservatory]
  Fergal: [mustard, revolver, dining-room, billiard-room]
lines:
  - {by: Fergal, say: "There's somebody's old score sheets in here. Whoever Brenda was, she hadn't a notion.", gap: 3, does: []}
  - {by: Marta, say: "Can we begin? Orla, you are first.", gap: 4, does: [{turn: Orla}]}
  - {by: Orla, say: "Ten. I'll go into the hall, so.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Orla, say: "Would it be Mrs Peacock with the revolver?", gap: 3, does: [{suggest: [peacock, revolver, hall]}]}
  - {by: Declan, say: "It would not, and I'll show you why.", gap: 6, does: [{show: Declan}]}
  - {by: Declan, say: "Eight for me. Dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Declan, say: "I'm saying Mrs White, and I'm saying the wrench.", gap: 3, does: [{suggest: [white, wrench, dining-room]}]}
  - {by: Marta, say: "I have none.", gap: 2, does: [{pass: Marta}]}
  - {by: Fergal, say: "Come here, did I tell you who I met in the chemist?", gap: 2, does: []}
  - {by: Orla, say: "You didn't.", gap: 2, does: []}
  - {by: Fergal, say: "Donal Tighe. With a full head of hair.", gap: 2, does: []}
  - {by: Declan, say: "Go away. Turkey?", gap: 1, does: []}
  - {by: Fergal, say: "He says it's the sea swimming.", gap: 2, does: []}
  - {by: Orla, say: "Did you get a photo?", gap: 2, does: []}
  - {by: Fergal, say: "I did, I have one here, wait till you see.", gap: 6, does: []}
  - {by: Orla, say: "Oh, that's not right. It's a different colour.", gap: 3, does: []}
  - {by: Marta, say: "Fergal. White, wrench, dining room. Yes or no?", gap: 3, does: [{ask: Fergal}, {repeat: true}]}
  - {by: Fergal, say: "Yes, Marta. Sorry, Marta. There you are, Dec.", gap: 6, does: [{show: Fergal}]}
  - {by: Marta, say: "Now I go. Seven, kitchen.", gap: 3, does: [{turn: Marta}, {move: true}, {enter: kitchen}]}
  - {by: Marta, say: "Green, rope.", gap: 3, does: [{suggest: [green, rope, kitchen]}]}
  - {by: Fergal, say: "Not a sausage.", gap: 2, does: [{pass: Fergal}]}
  - {by: Orla, say: "I don't, no.", gap: 7, does: [{pass: Orla}]}
  - {by: Marta, say: "Thank you, Declan. You see how fast it can be?", gap: 4, does: [{show: Declan}]}
  - {by: Fergal, say: "Four. I'll stand here and admire the wallpaper. Away you go, Orla.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Orla}]}
  - {by: Orla, say: "Five brings me to the study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Orla, say: "Would it be the Professor,", gap: 1, does: [{part: true}]}
  - {by: Declan, say: "Is that a drip? Do you hear that?", gap: 2, does: []}
  - {by: Fergal, say: "It's the fridge.", gap: 2, does: []}
  - {by: Orla, say: "with the knife?", gap: 3, does: [{suggest: [plum, knife, study]}]}
  - {by: Declan, say: "That's no fridge. Did anyone close the window upstairs?", gap: 2, does: []}
  - {by: Marta, say: "No.", gap: 0.5, does: []}
  - {by: Fergal, say: "Not me.", gap: 2, does: []}
  - {by: Orla, say: "I did. I closed it when I was hanging up the towels.", gap: 2, does: []}
  - {by: Declan, say: "Then it's a pipe. There goes the deposit.", gap: 2, does: []}
  - {by: Marta, say: "It is your wetsuit. It's on the back of the door, dripping in the bin.", gap: 5, does: []}
  - {by: Declan, say: "So it is. And I've nothing for you, Orla.", gap: 2, does: [{pass: Declan}]}
  - {by: Marta, say: "I have. It has been ready for some time.", gap: 6, does: [{show: Marta}]}
  - {by: Declan, say: "Six, and into the lounge with me.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Declan, say: "I'm saying myself, with the candlestick.", gap: 9, does: [{suggest: [mustard, candlestick, lounge]}]}
  - {by: Fergal, say: "Is it me to answer?", gap: 2, does: []}
  - {by: Declan, say: "No, you're grand, Marta showed me one.", gap: 4, does: [{show: Marta}]}
  - {by: Marta, say: "Secret passage. Study.", gap: 2, does: [{move: true}, {enter: study}]}
  - {by: Marta, say: "Scarlet, knife.", gap: 3, does: [{suggest: [scarlet, knife, study]}]}
  - {by: Fergal, say: "No. Are we getting in tomorrow, by the way?", gap: 2, does: [{pass: Fergal}]}
  - {by: Orla, say: "High tide's at ten past eight.", gap: 2, does: []}
  - {by: Declan, say: "I'll pass.", gap: 2, does: []}
  - {by: Orla, say: "You came on a swimming weekend.", gap: 2, does: []}
  - {by: Declan, say: "I swam today. I saw my whole life. It was mostly meetings.", gap: 3, does: []}
  - {by: Fergal, say: "Has anyone a spare hat? Mine's halfway to Donegal.", gap: 2, does: []}
  - {by: Orla, say: "I've two. You can have the mustard one with the flowers.", gap: 3, does: []}
  - {by: Marta, say: "And for me, Orla, do you have something?", gap: 3, does: [{ask: Orla}]}
  - {by: Orla, say: "I do, pet. Here.", gap: 6, does: [{show: Orla}]}
  - {by: Fergal, say: "Nine! Out of the study, where I never asked to be, and into the library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Fergal, say: "I point the finger at Mr Green, with the lead pipe.", gap: 1, does: [{part: true}]}
  - {by: Fergal, say: "Ah no, that's only because Declan said pipe. The knife.", gap: 3, does: [{suggest: [green, knife, library]}]}
  - {by: Orla, say: "I'd have had you on the first one. No.", gap: 2, does: [{pass: Orla}]}
  - {by: Marta, say: "Orla!", gap: 2, does: []}
  - {by: Declan, say: "Cast your eye on that.", gap: 25, does: [{show: Declan}]}
  - {by: Orla, say: "I'm only in the corridor. Go on, Dec.", gap: 4, does: [{end_turn: true}, {turn: Declan}]}
  - {by: Declan, say: "Under the floor to the conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Declan, say: "I'm saying Green and the knife, since they're in fashion.", gap: 3, does: [{suggest: [green, knife, conservatory]}]}
  - {by: Marta, say: "Yes. Look.", gap: 6, does: [{show: Marta}]}
  - {by: Marta, say: "Three. Nothing. Fergal.", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Fergal}]}
  - {by: Fergal, say: "Do you know what, I'm going to solve it. The real thing, all or nothing.", gap: 2, does: [{will_accuse: true}]}
  - {by: Orla, say: "You've been in one room.", gap: 2, does: []}
  - {by: Fergal, say: "Mr Green. With the knife.", gap: 3, does: [{part: true}]}
  - {by: Declan, say: "He's looking at Brenda's sheet.", gap: 2, does: []}
  - {by: Fergal, say: "In the ballroom.", gap: 3, does: [{accuse: [green, knife, ballroom]}]}
  - {by: Fergal, say: "A bit of hush now while I open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Fergal, say: "Will I put the kettle on?", gap: 2, does: []}
  - {by: Marta, say: "You are out. Leave your cards where you can reach them.", gap: 5, does: []}
  - {by: Orla, say: "Six. The billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Orla, say: "Would it be Green with the knife in here?", gap: 3, does: [{suggest: [green, knife, billiard-room]}]}
  - {by: Declan, say: "Could be, for all I have.", gap: 2, does: [{pass: Declan}]}
  - {by: Marta, say: "No.", gap: 2, does: [{pass: Marta}]}
  - {by: Fergal, say: "Who's for tea? Marta?", gap: 2, does: []}
  - {by: Marta, say: "Yes, please. Is there any green?", gap: 3, does: []}
  - {by: Fergal, say: "There's not. There's ordinary, and something for sleep that went off in 2019.", gap: 3, does: []}
  - {by: Orla, say: "Fergal, come back, we need your cards.", gap: 7, does: [{ask: Fergal}]}
  - {by: Fergal, say: "Even in death I'm of use. That one.", gap: 23, does: [{show: Fergal}]}
  - {by: Declan, say: "A miserable three, that's me stranded.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Marta, say: "Eleven. Lounge.", gap: 2, does: [{move: true}, {enter: lounge}]}
  - {by: Marta, say: "Green, knife.", gap: 3, does: [{suggest: [green, knife, lounge]}]}
  - {by: Fergal, say: "I couldn't possibly comment, but no.", gap: 2, does: [{pass: Fergal}]}
  - {by: Orla, say: "No.", gap: 3, does: [{pass: Orla}]}
  - {by: Declan, say: "Green, knife, lounge. Ah, feck. No.", gap: 2, does: [{repeat: true}, {pass: Declan}]}
  - {by: Orla, say: "Not one of us has it.", gap: 2, does: [{nobody: true}]}
  - {by: Marta, say: "So now I accuse properly, to finish. Mr Green, with the knife, in the lounge.", gap: 3, does: [{accuse: [green, knife, lounge]}]}
  - {by: Marta, say: "I open the envelope.", gap: 5, does: [{open: true}]}
  - {by: Marta, say: "Correct. One hour and ten minutes. At home this takes twenty.", gap: 2, does: []}
  - {by: Declan, say: "Show us that photo again.", gap: 3, does: []}
