# Launceston, Tasmania: Fiona and her twins Angus and Isla (14, fiercely competitive), with Isla's friend Mei, who has never played.
# The twins are sticklers and say "I propose"; Mei asks a lot of questions.
edition: classic
players: ["Isla=scarlet", "Mei=white", "Angus=plum", "Fiona=peacock"]
first: Isla
envelope: [mustard, candlestick, kitchen]
held:
  Isla: [plum, revolver, wrench, ballroom, library]
  Mei: [green, peacock, rope, lounge, study]
  Angus: [scarlet, pipe, conservatory, dining-room]
  Fiona: [white, knife, hall, billiard-room]
lines:
  - {by: Mei, say: "So what if I'm the murderer? Do I know?", gap: 2, does: []}
  - {by: Angus, say: "No. It makes no sense, don't think about it.", gap: 3, does: []}
  - {by: Isla, say: "You go in a room and say, like, Plum with the rope, and people prove you wrong. Just watch, I'm first.", gap: 5, does: [{turn: Isla}]}
  - {by: Isla, say: "Eight. Lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Isla, say: "I propose Mr Green, with the dagger, in the lounge.", gap: 2, does: [{suggest: [green, knife, lounge]}]}
  - {by: Isla, say: "Now, have you got any of those three?", gap: 4, does: [{ask: Mei}]}
  - {by: Mei, say: "I've got two.", gap: 1, does: []}
  - {by: Angus, say: "Excellent. Thank you, Mei.", gap: 1.5, does: []}
  - {by: Isla, say: "Don't tell him! Just pick one. Okay, good, seen it.", gap: 5, does: [{show: Mei}]}
  - {by: Fiona, say: "Your go now, Mei. Both dice.", gap: 6, does: [{turn: Mei}]}
  - {by: Mei, say: "Five. Can I go diagonally? No. Okay, I'm just here, then.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Angus, say: "Nine, study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Angus, say: "I propose Mrs White with the revolver.", gap: 3, does: [{suggest: [white, revolver, study]}]}
  - {by: Fiona, say: "Yes, hang on, where are my glasses? There.", gap: 8, does: [{show: Fiona}]}
  - {by: Fiona, say: "Seven, and I'm in the conservatory with a nice gin.", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Fiona, say: "Let's have Miss Scarlet with the rope.", gap: 3, does: [{suggest: [scarlet, rope, conservatory]}]}
  - {by: Isla, say: "Unable.", gap: 4, does: [{pass: Isla}]}
  - {by: Mei, say: "Me again? Is this right?", gap: 2, does: []}
  - {by: Fiona, say: "That's perfect, darling, you can put it away now.", gap: 6, does: [{show: Mei}]}
  - {by: Isla, say: "Mum, you've wrecked my whole route. Six. Billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Isla, say: "I propose Colonel Mustard with the lead pipe.", gap: 4, does: [{suggest: [mustard, pipe, billiard-room]}]}
  - {by: Mei, say: "Um, none.", gap: 8, does: [{pass: Mei}]}
  - {by: Isla, say: "Angus, your thumb's over it. Thank you.", gap: 6, does: [{show: Angus}]}
  - {by: Mei, say: "I'm in the study because of him, so can I just stay?", gap: 2, does: [{enter: study}]}
  - {by: Angus, say: "Yes, because you were moved.", gap: 3, does: []}
  - {by: Mei, say: "Okay, I accuse the purple guy.", gap: 1, does: [{part: true}]}
  - {by: Isla, say: "Propose. If you accuse you can die.", gap: 2, does: []}
  - {by: Mei, say: "Propose, sorry! With the spanner.", gap: 3, does: [{suggest: [plum, wrench, study]}]}
  - {by: Angus, say: "Unable.", gap: 2, does: [{pass: Angus}]}
  - {by: Fiona, say: "Mei, do you eat mushrooms?", gap: 1.5, does: []}
  - {by: Mei, say: "No, sorry.", gap: 2, does: []}
  - {by: Angus, say: "Mum. Cards.", gap: 3, does: [{ask: Fiona}]}
  - {by: Fiona, say: "Oh, no, I've nothing.", gap: 2, does: [{pass: Fiona}]}
  - {by: Isla, say: "I have. Tick this one off.", gap: 8, does: [{show: Isla}]}
  - {by: Angus, say: "Secret passage to the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Angus, say: "I propose Mrs Peacock with the candlestick.", gap: 4, does: [{suggest: [peacock, candlestick, kitchen]}]}
  - {by: Fiona, say: "No.", gap: 1.5, does: [{pass: Fiona}]}
  - {by: Isla, say: "Unable.", gap: 10, does: [{pass: Isla}]}
  - {by: Angus, say: "Right. That's what I thought it'd be.", gap: 6, does: [{show: Mei}]}
  - {by: Fiona, say: "Three. I'll just loiter. Isla.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Isla}]}
  - {by: Isla, say: "Ten. Dining room.", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Isla, say: "I propose Mustard with the dagger.", gap: 1, does: [{part: true}]}
  - {by: Isla, say: "No, candlestick.", gap: 0.5, does: [{suggest: [mustard, candlestick, dining-room]}]}
  - {by: Angus, say: "You can't change it once you've said it.", gap: 1, does: []}
  - {by: Isla, say: "Nobody had answered! Mum!", gap: 2, does: []}
  - {by: Fiona, say: "She can change it.", gap: 3, does: []}
  - {by: Mei, say: "So it's Mustard, candlestick, dining room?", gap: 3, does: [{repeat: true}]}
  - {by: Mei, say: "Unable!", gap: 2, does: [{pass: Mei}]}
  - {by: Angus, say: "Showing under protest.", gap: 7, does: [{show: Angus}]}
  - {by: Mei, say: "Four, five, six, seven. Library!", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Mei, say: "The red lady, with the little candle thing.", gap: 11, does: [{suggest: [scarlet, candlestick, library]}]}
  - {by: Mei, say: "Ooh.", gap: 24, does: []}
  - {by: Isla, say: "Ha. He got a two.", gap: 2, does: []}
  - {by: Angus, say: "It's a tactical two. Go, Mum.", gap: 6, does: [{end_turn: true}, {turn: Fiona}]}
  - {by: Fiona, say: "Eight takes me to the ballroom.", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Fiona, say: "Let's have the Colonel,", gap: 2, does: [{part: true}]}
  - {by: Angus, say: "The cat's on the bench.", gap: 1.5, does: []}
  - {by: Fiona, say: "Biscuit, get down! With the gun.", gap: 4, does: [{suggest: [mustard, revolver, ballroom]}]}
  - {by: Isla, say: "Here.", gap: 7, does: [{show: Isla}]}
  - {by: Isla, say: "Eleven. I'm in the hall.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Isla, say: "Mustard, candlestick.", gap: 7, does: [{suggest: [mustard, candlestick, hall]}]}
  - {by: Isla, say: "Mei's a no. Angus is a no.", gap: 3, does: [{pass: Mei}, {pass: Angus}]}
  - {by: Fiona, say: "And I'm a yes, I'm afraid.", gap: 6, does: [{show: Fiona}]}
  - {by: Angus, say: "She's going to guess anyway. Look at her.", gap: 3, does: []}
  - {by: Isla, say: "I'm thinking. It's conservatory or kitchen. Or study.", gap: 4, does: []}
  - {by: Angus, say: "Go on, be brave. Accuse.", gap: 3, does: []}
  - {by: Mei, say: "Is that the dying thing?", gap: 2, does: []}
  - {by: Fiona, say: "That's the dying thing.", gap: 5, does: []}
  - {by: Isla, say: "No. You want it too much. I'm ending my turn.", gap: 2, does: [{end_turn: true}]}
  - {by: Angus, say: "Coward.", gap: 2, does: []}
  - {by: Fiona, say: "That'll do. On you go, Mei.", gap: 6, does: [{turn: Mei}]}
  - {by: Mei, say: "Twelve! Is twelve enough for the kitchen? I'm in the kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Angus, say: "You don't want to go in there, it's boring in there.", gap: 3, does: []}
  - {by: Mei, say: "I propose the yellow man and the candlestick.", gap: 5, does: [{suggest: [mustard, candlestick, kitchen]}]}
  - {by: Fiona, say: "Angus?", gap: 3, does: [{ask: Angus}]}
  - {by: Angus, say: "Unable.", gap: 2, does: [{pass: Angus}]}
  - {by: Fiona, say: "Nor can I.", gap: 2, does: [{pass: Fiona}]}
  - {by: Isla, say: "Ugh. Unable.", gap: 3, does: [{pass: Isla}]}
  - {by: Mei, say: "No one had one. Did I do it wrong?", gap: 2, does: [{nobody: true}]}
  - {by: Angus, say: "Yes. Now you pass me the dice.", gap: 1, does: []}
  - {by: Fiona, say: "Angus. Have you got any of them yourself, love?", gap: 4, does: []}
  - {by: Mei, say: "No. Oh. Oh! I want to do the real accuse, the one where you can die.", gap: 3, does: [{will_accuse: true}]}
  - {by: Mei, say: "Colonel Mustard, in the kitchen, with the candlestick.", gap: 3, does: [{accuse: [mustard, candlestick, kitchen]}]}
  - {by: Mei, say: "And now I open the envelope?", gap: 7, does: [{open: true}]}
  - {by: Mei, say: "They're the same! They're the same ones!", gap: 2, does: []}
  - {by: Isla, say: "As long as it wasn't him, I'm happy.", gap: 2, does: []}
  - {by: Angus, say: "I've known for ten minutes. I want that recorded.", gap: 3, does: []}
  - {by: Fiona, say: "Recorded. Clear the table, please, the pasta's nearly done.", gap: 3, does: []}
  - {by: Mei, say: "This game's really easy.", gap: 2, does: []}
  - {by: Angus, say: "When's she going home?", gap: 3, does: []}
