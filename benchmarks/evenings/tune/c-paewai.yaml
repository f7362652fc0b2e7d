# A wet day at a bach near Gisborne, New Zealand: Nan (74), her daughter Moana (45), Uncle Hemi (38), Tama (13) and Aroha (6).
# Nan keeps it orderly and calls the names round; Moana reads Aroha's cards for her; Hemi is overconfident.
edition: cluedo
players: ["Moana=scarlet", "Aroha=orchid", "Hemi=mustard", "Nan=peacock", "Tama=plum"]
first: Moana
envelope: [green, candlestick, billiard-room]
face_up: [scarlet, revolver, ballroom]
held:
  Moana: [plum, rope, hall]
  Aroha: [peacock, kitchen, library]
  Hemi: [knife, lounge, conservatory]
  Nan: [mustard, wrench, study]
  Tama: [orchid, pipe, dining-room]
lines:
  - {by: Nan, say: "Three each and three on the table. Scarlett, the revolver, the ballroom. Tick them off.", gap: 6, does: []}
  - {by: Hemi, say: "Three cards? Stink.", gap: 2, does: []}
  - {by: Nan, say: "You start, Moana.", gap: 5, does: [{turn: Moana}]}
  - {by: Moana, say: "Eight. Into the lounge, jandals off.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Moana, say: "I reckon Colonel Mustard, with the dagger.", gap: 3, does: [{suggest: [mustard, knife, lounge]}]}
  - {by: Moana, say: "Any of those pictures, bub? No, she hasn't.", gap: 2, does: [{ask: Aroha}, {pass: Aroha}]}
  - {by: Nan, say: "Hemi.", gap: 2, does: [{ask: Hemi}]}
  - {by: Hemi, say: "Yup. Feast your eyes.", gap: 6, does: [{show: Hemi}]}
  - {by: Aroha, say: "Is it me now? It's me!", gap: 5, does: [{turn: Aroha}]}
  - {by: Aroha, say: "Tahi, rua, toru, whā, rima, ono, whitu. I'm in the kitchen!", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Moana, say: "Ka pai. Now who did it? You can whisper.", gap: 6, does: []}
  - {by: Moana, say: "She says Professor Plum in the kitchen with the spanner.", gap: 3, does: [{suggest: [plum, wrench, kitchen], for: Aroha}]}
  - {by: Hemi, say: "Nah, sorry, bub.", gap: 2, does: [{pass: Hemi}]}
  - {by: Nan, say: "Come round here, moko, Nan's got one for you.", gap: 10, does: [{show: Nan}]}
  - {by: Hemi, say: "Ten, chur. Dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Hemi, say: "The vicar, with the rope. It's always the quiet ones.", gap: 3, does: [{suggest: [green, rope, dining-room]}]}
  - {by: Nan, say: "I have none of those. Tama?", gap: 7, does: [{pass: Nan}, {ask: Tama}]}
  - {by: Hemi, say: "Shot, neph.", gap: 6, does: [{show: Tama}]}
  - {by: Nan, say: "Five. One short of the door. That's my turn over.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Tama, say: "I'm already in the kitchen, thanks to Aroha, so I'll just stay.", gap: 3, does: [{enter: kitchen}]}
  - {by: Tama, say: "Mrs Peacock, candlestick.", gap: 3, does: [{suggest: [peacock, candlestick, kitchen]}]}
  - {by: Hemi, say: "Sis, are the togs still on the line?", gap: 1.5, does: []}
  - {by: Moana, say: "Yes. They're not getting any wetter.", gap: 2, does: []}
  - {by: Tama, say: "Mum. Cards.", gap: 2, does: [{ask: Moana}]}
  - {by: Moana, say: "Oh, no, none.", gap: 2, does: [{pass: Moana}]}
  - {by: Aroha, say: "I've got two!", gap: 1, does: [{show: Aroha}]}
  - {by: Moana, say: "Shh! Just show him one, and don't tell everybody.", gap: 8, does: []}
  - {by: Moana, say: "Passage for me, across to the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Moana, say: "Dr Orchid, with the lead pipe...", gap: 1.5, does: [{part: true}]}
  - {by: Moana, say: "Actually, make it the candlestick.", gap: 9, does: [{suggest: [orchid, candlestick, conservatory]}]}
  - {by: Nan, say: "Where are we up to?", gap: 1.5, does: []}
  - {by: Moana, say: "Bub had nothing and Hemi's shown me one.", gap: 4, does: [{pass: Aroha}, {show: Hemi}]}
  - {by: Aroha, say: "Why am I in the plant room?", gap: 2, does: []}
  - {by: Moana, say: "Because I called you in. You can stay there for your go.", gap: 3, does: [{turn: Aroha}]}
  - {by: Aroha, say: "No, I want to roll. Three.", gap: 7, does: [{move: true}]}
  - {by: Nan, say: "Never mind, darling. Your go, Hemi.", gap: 5, does: [{turn: Hemi}]}
  - {by: Hemi, say: "Eleven! Pool room. My natural habitat.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Hemi, say: "Same vicar, same rope.", gap: 3, does: [{suggest: [green, rope, billiard-room]}]}
  - {by: Nan, say: "Green, rope, billiard room. No.", gap: 2, does: [{repeat: true}, {pass: Nan}]}
  - {by: Tama, say: "Nah.", gap: 2, does: [{pass: Tama}]}
  - {by: Hemi, say: "Ooh, here we go.", gap: 1, does: []}
  - {by: Moana, say: "Settle down. There.", gap: 7, does: [{show: Moana}]}
  - {by: Nan, say: "Six, and I am in the library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Nan, say: "Was it Reverend Green, in the library, with the dagger?", gap: 5, does: [{suggest: [green, knife, library]}]}
  - {by: Nan, say: "Use your words, Tama, I can't hear a shrug.", gap: 2, does: [{ask: Tama}]}
  - {by: Tama, say: "No, Nan.", gap: 1.5, does: [{pass: Tama}]}
  - {by: Moana, say: "Same.", gap: 3, does: [{pass: Moana}]}
  - {by: Moana, say: "That one, bub. Take it round to Nan.", gap: 7, does: [{show: Aroha}]}
  - {by: Hemi, say: "Any of that plum jam left?", gap: 2, does: []}
  - {by: Nan, say: "In the kitchen, behind the Milo. And use a clean knife.", gap: 6, does: []}
  - {by: Tama, say: "Shortcut to the study. Mustard with the candlestick.", gap: 3, does: [{move: true}, {enter: study}, {suggest: [mustard, candlestick, study]}]}
  - {by: Moana, say: "Not me, and not her either.", gap: 3, does: [{pass: Moana}, {pass: Aroha}]}
  - {by: Hemi, say: "What was it? I was in the pantry.", gap: 1.5, does: []}
  - {by: Tama, say: "You, candlestick, study.", gap: 3, does: [{repeat: true}]}
  - {by: Hemi, say: "Got nothing.", gap: 2, does: [{pass: Hemi}]}
  - {by: Nan, say: "I can help with that.", gap: 28, does: [{show: Nan}]}
  - {by: Aroha, say: "Mum's had her go. I got a four and I'm still on the squares.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Hemi, say: "Nine. Straight to the middle. Pack it up, whānau, I'm going for the win.", gap: 2, does: [{move: true}, {will_accuse: true}]}
  - {by: Moana, say: "You've seen two cards.", gap: 1, does: []}
  - {by: Hemi, say: "It's called instinct. Reverend Green, in the pool room...", gap: 3, does: [{part: true}]}
  - {by: Hemi, say: "With the lead pipe.", gap: 1.5, does: [{accuse: [green, pipe, billiard-room]}]}
  - {by: Tama, say: "Ha!", gap: 1, does: []}
  - {by: Hemi, say: "Chuck it here, let me open the envelope.", gap: 7, does: [{open: true}]}
  - {by: Hemi, say: "Aw, what? Who shuffled these?", gap: 2, does: []}
  - {by: Nan, say: "Put them back. You're out, but you still show your cards. My turn.", gap: 6, does: [{turn: Nan}]}
  - {by: Nan, say: "Seven takes me to the hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Nan, say: "Was it Dr Orchid, in the hall, with the lead piping?", gap: 8, does: [{suggest: [orchid, pipe, hall]}]}
  - {by: Nan, say: "Thank you, Tama. I thought as much.", gap: 6, does: [{show: Tama}]}
  - {by: Tama, say: "Twelve! Nine, ten, eleven, billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Tama, say: "So if it's not the spanner, and Uncle was wrong about... hang on.", gap: 5, does: []}
  - {by: Tama, say: "Green. Candlestick. In here.", gap: 3, does: [{suggest: [green, candlestick, billiard-room]}]}
  - {by: Moana, say: "No from both of us.", gap: 2, does: [{pass: Moana}, {pass: Aroha}]}
  - {by: Nan, say: "Hemi, stop sulking.", gap: 2, does: [{ask: Hemi}]}
  - {by: Hemi, say: "No.", gap: 2, does: [{pass: Hemi}]}
  - {by: Nan, say: "Nor I. That's right round the table and not one card.", gap: 4, does: [{pass: Nan}, {nobody: true}]}
  - {by: Moana, say: "Quick, give me the dice. Ten, I can make the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Moana, say: "Mrs Peacock with the candlestick.", gap: 4, does: [{suggest: [peacock, candlestick, dining-room]}]}
  - {by: Aroha, say: "I've got the blue lady!", gap: 1, does: [{show: Aroha}]}
  - {by: Hemi, say: "Poker face, that one.", gap: 4, does: []}
  - {by: Aroha, say: "What's a poker face?", gap: 1.5, does: []}
  - {by: Tama, say: "Not that.", gap: 3, does: []}
  - {by: Aroha, say: "Look, it's stopped raining. Can we go to the beach?", gap: 2, does: []}
  - {by: Moana, say: "In a minute. Have your turn.", gap: 22, does: [{turn: Aroha}]}
  - {by: Nan, say: "Skip Hemi. Double one, for goodness' sake. Go on then, boy.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Tama}]}
  - {by: Tama, say: "Eight. Centre. This is my actual accusation.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Tama, say: "Reverend Green, in the billiard room, with the candlestick.", gap: 2, does: [{accuse: [green, candlestick, billiard-room]}]}
  - {by: Tama, say: "Can I open the envelope, Nan?", gap: 1.5, does: [{open: true}]}
  - {by: Nan, say: "You may.", gap: 5, does: []}
  - {by: Tama, say: "Yes! Too easy!", gap: 1.5, does: []}
  - {by: Hemi, say: "I did two thirds of that for you.", gap: 2, does: []}
  - {by: Nan, say: "And you can do all of the dishes.", gap: 3, does: []}
