# Four of a family in Newport, south Wales, on a Saturday evening. Grandad Glyn isn't playing: he is in the armchair
# with a quiz and then a detective repeat on, and talks to both the set (Telly) and the table.
edition: cluedo
players: ["Bethan=scarlet", "Huw=mustard", "Carys=orchid", "Dylan=green"]
first: Bethan
envelope: [plum, rope, dining-room]
face_up: [candlestick, hall]
held:
  Bethan: [green, knife, library, ballroom]
  Huw: [orchid, peacock, pipe, kitchen]
  Carys: [scarlet, wrench, lounge, billiard-room]
  Dylan: [mustard, revolver, conservatory, study]
lines:
  - {by: Bethan, say: "Sure you won't play, Dad?", gap: 2, does: []}
  - {by: Glyn, say: "No, no. You won't know I'm here.", gap: 3, does: []}
  - {by: Huw, say: "Two spare, face up. Candlestick and the hall, everyone cross them off.", gap: 4, does: []}
  - {by: Telly, say: "For two thousand pounds, which Scarlett is the heroine of Gone with the Wind?", gap: 1, does: []}
  - {by: Glyn, say: "O'Hara. Easy.", gap: 3, does: []}
  - {by: Bethan, say: "Me to start, then. Eight, and I'm in the lounge.", gap: 4, does: [{turn: Bethan}, {move: true}, {enter: lounge}]}
  - {by: Bethan, say: "I'll go for Colonel Mustard with the spanner.", gap: 3, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Huw, say: "Not me, love.", gap: 2, does: [{pass: Huw}]}
  - {by: Carys, say: "I can do you one.", gap: 7, does: [{show: Carys}]}
  - {by: Huw, say: "Five. That's me on the landing, then. Carys.", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Carys}]}
  - {by: Carys, say: "Six, seven, ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Glyn, say: "Ballroom's not on till half seven.", gap: 2, does: []}
  - {by: Carys, say: "In the game, Bampi. Mrs Peacock, with...", gap: 1, does: [{part: true}]}
  - {by: Telly, say: "Is that your final answer?", gap: 1, does: []}
  - {by: Carys, say: "Give me a chance! With the dagger.", gap: 3, does: [{suggest: [peacock, knife, ballroom]}]}
  - {by: Dylan, say: "Nah.", gap: 5, does: [{pass: Dylan}]}
  - {by: Carys, say: "Cheers, Mam.", gap: 6, does: [{show: Bethan}]}
  - {by: Dylan, say: "Nine. Conservatory. Orchid with the rope.", gap: 1, does: [{move: true}, {enter: conservatory}, {suggest: [orchid, rope, conservatory]}]}
  - {by: Telly, say: "A damson is a variety of which fruit?", gap: 1, does: []}
  - {by: Glyn, say: "Plum. It's plum. It's plum, you daft woman!", gap: 2, does: []}
  - {by: Bethan, say: "Who did you say, Dyl? Plum?", gap: 1, does: []}
  - {by: Dylan, say: "Orchid. Orchid, rope, conservatory.", gap: 3, does: [{repeat: true}]}
  - {by: Bethan, say: "Oh. No, then.", gap: 2, does: [{pass: Bethan}]}
  - {by: Huw, say: "Have a look at that, son.", gap: 7, does: [{show: Huw}]}
  - {by: Bethan, say: "I'm going down the secret passage, so I'm in the conservatory as well.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Bethan, say: "I'll go for Professor Plum, since Dad's so sure, and the lead piping.", gap: 3, does: [{suggest: [plum, pipe, conservatory]}]}
  - {by: Glyn, say: "Huw, have you got the remote?", gap: 1, does: []}
  - {by: Huw, say: "No, I haven't. You're sitting on it.", gap: 3, does: []}
  - {by: Bethan, say: "So it goes to Carys.", gap: 1, does: [{ask: Carys}]}
  - {by: Huw, say: "No, that was for your father. I've got one for you. Here.", gap: 8, does: [{show: Huw}]}
  - {by: Huw, say: "Six will do. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Huw, say: "Miss Scarlett, in here, with the revolver.", gap: 6, does: [{suggest: [scarlet, revolver, dining-room]}]}
  - {by: Telly, say: "Fitted kitchens, half price, must end Monday.", gap: 3, does: []}
  - {by: Dylan, say: "Did she show you?", gap: 1, does: []}
  - {by: Huw, say: "She did, aye. Keep up.", gap: 5, does: [{show: Carys}]}
  - {by: Carys, say: "I'm not rolling, Dylan pulled me in the conservatory so I'll stop here.", gap: 3, does: [{enter: conservatory}]}
  - {by: Carys, say: "Reverend Green with the candlestick.", gap: 1, does: [{part: true}]}
  - {by: Bethan, say: "That's on the table, lovely, you're wasting it.", gap: 2, does: []}
  - {by: Carys, say: "Oh, yeah. Rope, then.", gap: 3, does: [{suggest: [green, rope, conservatory]}]}
  - {by: Huw, say: "Dylan. Eyes this way.", gap: 3, does: [{ask: Dylan}]}
  - {by: Dylan, say: "Sorry, she's phoning a friend. Yeah, got one.", gap: 26, does: [{show: Dylan}]}
  - {by: Glyn, say: "Gone home with nothing. Serves her right.", gap: 3, does: []}
  - {by: Dylan, say: "I've been, by the way. I only got three. It's you, Mam.", gap: 5, does: [{end_turn: true}, {turn: Bethan}]}
  - {by: Bethan, say: "Seven. Billiard room. Plum again, with the revolver.", gap: 4, does: [{move: true}, {enter: billiard-room}, {suggest: [plum, revolver, billiard-room]}]}
  - {by: Huw, say: "Nothing doing.", gap: 2, does: [{pass: Huw}]}
  - {by: Glyn, say: "Carys has got one, I can see it from by here.", gap: 1, does: [{show: Carys}]}
  - {by: Carys, say: "Bampi! I was getting it out!", gap: 2, does: []}
  - {by: Bethan, say: "Watch your programme, Dad.", gap: 9, does: []}
  - {by: Telly, say: "The housekeeper found him in the library, sir. Single stab wound. No sign of the knife.", gap: 2, does: []}
  - {by: Glyn, say: "I've seen this one. It's the vicar, with a paper knife.", gap: 2, does: []}
  - {by: Huw, say: "Well, that's saved us two hours. Eleven, and into the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Huw, say: "Go on, I'll try it. The vicar with the dagger.", gap: 3, does: [{suggest: [green, knife, kitchen]}]}
  - {by: Carys, say: "No.", gap: 1, does: [{pass: Carys}]}
  - {by: Dylan, say: "No.", gap: 2, does: [{pass: Dylan}]}
  - {by: Bethan, say: "Sorry to let you down.", gap: 2, does: [{show: Bethan}]}
  - {by: Glyn, say: "If you're in the kitchen, Huw, I'll have a tea.", gap: 6, does: []}
  - {by: Carys, say: "Ten. Eight, nine, library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Carys, say: "Plum with the rope.", gap: 2, does: [{suggest: [plum, rope, library]}]}
  - {by: Telly, say: "No. No, I've nothing to show you, Inspector. Not without a warrant.", gap: 2, does: []}
  - {by: Dylan, say: "What she said.", gap: 3, does: [{pass: Dylan}]}
  - {by: Bethan, say: "I have, though. There.", gap: 6, does: [{show: Bethan}]}
  - {by: Dylan, say: "I'm in the kitchen now, am I? Passage to the study, then.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Dylan, say: "Peacock, spanner.", gap: 2, does: [{suggest: [peacock, wrench, study]}]}
  - {by: Bethan, say: "Can we have it down a bit? I can't hear myself think.", gap: 3, does: []}
  - {by: Glyn, say: "It's only on thirty.", gap: 2, does: []}
  - {by: Bethan, say: "Peacock, spanner, study. No, none of them.", gap: 12, does: [{repeat: true}, {pass: Bethan}]}
  - {by: Bethan, say: "Are you two finished? Right. Four. Oh, I'm nowhere. Your go, Huw.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Huw}]}
  - {by: Huw, say: "Twelve, and back to the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Huw, say: "Me, Colonel Mustard, with the rope.", gap: 4, does: [{suggest: [mustard, rope, dining-room]}]}
  - {by: Carys, say: "Haven't.", gap: 2, does: [{pass: Carys}]}
  - {by: Dylan, say: "You're in the clear, Dad, look.", gap: 1, does: [{show: Dylan}]}
  - {by: Huw, say: "Tell the whole street, why don't you.", gap: 4, does: []}
  - {by: Glyn, say: "Is he dead now, that actor?", gap: 2, does: []}
  - {by: Bethan, say: "Yes, I think so. Carys, you.", gap: 4, does: [{turn: Carys}]}
  - {by: Carys, say: "Double six and one to spare. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Carys, say: "Professor Plum and the rope again.", gap: 3, does: [{suggest: [plum, rope, dining-room]}]}
  - {by: Dylan, say: "Still no.", gap: 2, does: [{pass: Dylan}]}
  - {by: Bethan, say: "Not this time.", gap: 3, does: [{pass: Bethan}]}
  - {by: Carys, say: "Dad?", gap: 3, does: [{ask: Huw}]}
  - {by: Huw, say: "I wish I did.", gap: 2, does: [{pass: Huw}]}
  - {by: Glyn, say: "What's gone on? You've all gone quiet.", gap: 2, does: []}
  - {by: Bethan, say: "None of us could show her anything. She's got to get to the middle now.", gap: 5, does: [{nobody: true}]}
  - {by: Dylan, say: "Race you. Four. Oh, come on. That's me done.", gap: 22, does: [{move: true}, {end_turn: true}]}
  - {by: Telly, say: "You killed him, Reverend, and I can prove it.", gap: 1, does: []}
  - {by: Glyn, say: "There you are. What did I say?", gap: 4, does: []}
  - {by: Huw, say: "Your mother's short, and I've got a two, so I'm short. Go on, Carys, put us out of our misery.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Carys}]}
  - {by: Carys, say: "Seven! I'm in the middle. Mute it, Bampi, I'm accusing for real.", gap: 4, does: [{move: true}, {will_accuse: true}]}
  - {by: Carys, say: "Professor Plum, with the rope, in the dining room. Final answer.", gap: 2, does: [{accuse: [plum, rope, dining-room]}]}
  - {by: Dylan, say: "We'll find out after the break.", gap: 1, does: []}
  - {by: Carys, say: "Shut up and let me open the envelope.", gap: 5, does: [{open: true}]}
  - {by: Carys, say: "Yes! Plum, rope, dining room.", gap: 2, does: []}
  - {by: Glyn, say: "I said plum an hour ago. Did that tea ever happen?", gap: 3, does: []}
