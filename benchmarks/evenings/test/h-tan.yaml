# Six friends in their twenties at the Tans' flat in Tampines, Singapore, waiting on a supper delivery. Very fast,
# much talking over each other. Jolene's mother passes through.
edition: classic
players: ["Jolene=scarlet", "Hafiz=mustard", "Priya=white", "Marcus=green", "Shuting=peacock", "Darren=plum"]
first: Jolene
envelope: [mustard, knife, library]
face_up: []
held:
  Jolene: [white, rope, ballroom]
  Hafiz: [plum, kitchen, study]
  Priya: [scarlet, wrench, hall]
  Marcus: [candlestick, lounge, billiard-room]
  Shuting: [green, revolver, dining-room]
  Darren: [peacock, pipe, conservatory]
lines:
  - {by: Marcus, say: "three cards only how to play", gap: 1, does: []}
  - {by: Jolene, say: "use brain lah we use two dice ah otherwise until tomorrow", gap: 3, does: []}
  - {by: Jolene, say: "i start eight lounge", gap: 2, does: [{turn: Jolene}, {move: true}, {enter: lounge}]}
  - {by: Jolene, say: "i call green with the spanner", gap: 2, does: [{suggest: [green, wrench, lounge]}]}
  - {by: Hafiz, say: "don't have", gap: 1, does: [{pass: Hafiz}]}
  - {by: Priya, say: "spanner is wrench right", gap: 1, does: []}
  - {by: Jolene, say: "ya", gap: 1, does: []}
  - {by: Priya, say: "then have", gap: 2, does: [{show: Priya}]}
  - {by: Darren, say: "wah thanks for telling the whole block", gap: 3, does: []}
  - {by: Hafiz, say: "nine seven eight nine dining room i call peacock candlestick", gap: 2, does: [{move: true}, {enter: dining-room}, {suggest: [peacock, candlestick, dining-room]}]}
  - {by: Priya, say: "no", gap: 0.5, does: [{pass: Priya}]}
  - {by: Darren, say: "i got i got", gap: 0.5, does: []}
  - {by: Marcus, say: "not your turn yet bro nah hafiz see", gap: 4, does: [{show: Marcus}]}
  - {by: Priya, say: "four sian cannot reach next", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Marcus, say: "ballroom can already", gap: 2, does: [{enter: ballroom}]}
  - {by: Marcus, say: "i call the professor", gap: 0.5, does: [{part: true}]}
  - {by: Shuting, say: "eh the rider is asking which block", gap: 1, does: []}
  - {by: Jolene, say: "four one seven the green one", gap: 2, does: []}
  - {by: Marcus, say: "hello professor with the rope", gap: 2, does: [{suggest: [plum, rope, ballroom]}]}
  - {by: Shuting, say: "don't have", gap: 0.5, does: [{pass: Shuting}]}
  - {by: Darren, say: "also don't have", gap: 4, does: [{pass: Darren}]}
  - {by: Marcus, say: "okay thank you jolene", gap: 2, does: [{show: Jolene}]}
  - {by: Hafiz, say: "shuting your turn put down the phone", gap: 4, does: [{turn: Shuting}]}
  - {by: Shuting, say: "hafiz pulled me into dining so i stay here lor", gap: 2, does: [{enter: dining-room}]}
  - {by: Shuting, say: "scarlet with the gun eh no no no scarlet with the knife", gap: 3, does: [{suggest: [scarlet, knife, dining-room]}]}
  - {by: Darren, say: "pass", gap: 1, does: [{pass: Darren}]}
  - {by: Jolene, say: "pass", gap: 1, does: [{pass: Jolene}]}
  - {by: Hafiz, say: "pass", gap: 1, does: [{pass: Hafiz}]}
  - {by: Priya, say: "why always me", gap: 5, does: [{show: Priya}]}
  - {by: Darren, say: "seven i go kitchen", gap: 2, does: [{move: true}, {enter: kitchen}]}
  - {by: Darren, say: "confirm is the maid mrs white with the knife in the kitchen", gap: 2, does: [{suggest: [white, knife, kitchen]}]}
  - {by: Priya, say: "you accusing or what", gap: 1, does: []}
  - {by: Darren, say: "no lah normal one", gap: 2, does: []}
  - {by: Jolene, say: "confirm your head see this", gap: 4, does: [{show: Jolene}]}
  - {by: Jolene, say: "shortcut to conservatory i call mustard and the pipe", gap: 4, does: [{move: true}, {enter: conservatory}, {suggest: [mustard, pipe, conservatory]}]}
  - {by: Auntie, say: "you all want aircon or not", gap: 1, does: []}
  - {by: Hafiz, say: "no need auntie thank you", gap: 0.5, does: []}
  - {by: Marcus, say: "yes please", gap: 2, does: []}
  - {by: Jolene, say: "ma later lah anybody got or not", gap: 2, does: [{ask: anyone}]}
  - {by: Hafiz, say: "what was it", gap: 1, does: []}
  - {by: Jolene, say: "mustard pipe conservatory", gap: 2, does: [{repeat: true}]}
  - {by: Hafiz, say: "me and priya both don't have", gap: 1, does: [{pass: Hafiz}, {pass: Priya}]}
  - {by: Priya, say: "how you know", gap: 1, does: []}
  - {by: Hafiz, say: "you shake head what", gap: 1, does: []}
  - {by: Marcus, say: "nothing", gap: 0.5, does: [{pass: Marcus}]}
  - {by: Shuting, say: "nope", gap: 1, does: [{pass: Shuting}]}
  - {by: Darren, say: "hero is here", gap: 21, does: [{show: Darren}]}
  - {by: Priya, say: "you done ah okay me", gap: 2, does: [{turn: Priya}]}
  - {by: Priya, say: "darren dragged me to kitchen so i take the passage to study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Priya, say: "i call mustard", gap: 1, does: [{part: true}]}
  - {by: Hafiz, say: "i just walked out leh", gap: 1, does: []}
  - {by: Priya, say: "with the revolver", gap: 2, does: [{suggest: [mustard, revolver, study]}]}
  - {by: Marcus, say: "no", gap: 6, does: [{pass: Marcus}]}
  - {by: Darren, say: "so is it me now", gap: 1, does: []}
  - {by: Priya, say: "no need shuting showed already", gap: 3, does: [{show: Shuting}]}
  - {by: Marcus, say: "six pool room", gap: 2, does: [{move: true}, {enter: billiard-room}]}
  - {by: Marcus, say: "peacock dagger", gap: 2, does: [{suggest: [peacock, knife, billiard-room]}]}
  - {by: Shuting, say: "don't have eh he's at the void deck", gap: 2, does: [{pass: Shuting}]}
  - {by: Darren, say: "have take faster i go down and collect", gap: 3, does: [{show: Darren}]}
  - {by: Jolene, say: "he will come up one sit down", gap: 4, does: []}
  - {by: Shuting, say: "five one two three four five library", gap: 2, does: [{move: true}, {enter: library}]}
  - {by: Shuting, say: "plum with the knife", gap: 2, does: [{suggest: [plum, knife, library]}]}
  - {by: Darren, say: "no", gap: 0.5, does: [{pass: Darren}]}
  - {by: Jolene, say: "no", gap: 2, does: [{pass: Jolene}]}
  - {by: Hafiz, say: "for you special price", gap: 4, does: [{show: Hafiz}]}
  - {by: Darren, say: "okay my turn and i'm going all in real accusation", gap: 1, does: [{turn: Darren}, {will_accuse: true}]}
  - {by: Marcus, say: "siao you asked one question only", gap: 1, does: []}
  - {by: Darren, say: "i'm hungry mustard with the knife", gap: 2, does: [{part: true}]}
  - {by: Priya, say: "where", gap: 2, does: []}
  - {by: Darren, say: "in the study final", gap: 1, does: [{accuse: [mustard, knife, study]}]}
  - {by: Hafiz, say: "oh bro", gap: 1, does: []}
  - {by: Darren, say: "don't oh bro me i open the envelope now", gap: 6, does: [{open: true}]}
  - {by: Darren, say: "walao", gap: 1, does: []}
  - {by: Jolene, say: "out go and get the door leave your cards face down", gap: 35, does: []}
  - {by: Darren, say: "who ordered the plum juice", gap: 1, does: []}
  - {by: Priya, say: "mine mine sour plum", gap: 3, does: []}
  - {by: Jolene, say: "okay focus three aiya stuck outside hafiz go", gap: 3, does: [{move: true}, {end_turn: true}, {turn: Hafiz}]}
  - {by: Hafiz, say: "four hall", gap: 2, does: [{move: true}, {enter: hall}]}
  - {by: Hafiz, say: "i call myself with the knife", gap: 5, does: [{suggest: [mustard, knife, hall]}]}
  - {by: Priya, say: "my hands are oily you flip yourself the left one", gap: 5, does: [{show: Priya}]}
  - {by: Priya, say: "then i roll eleven lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Priya, say: "mustard rope", gap: 2, does: [{suggest: [mustard, rope, lounge]}]}
  - {by: Shuting, say: "marcus you got take the chilli", gap: 1, does: []}
  - {by: Marcus, say: "don't have leh check the other bag", gap: 2, does: []}
  - {by: Priya, say: "okay so shuting", gap: 0.5, does: [{ask: Shuting}]}
  - {by: Marcus, say: "no no i meant the chilli card i have here", gap: 5, does: [{show: Marcus}]}
  - {by: Marcus, say: "two what is this dice", gap: 3, does: [{move: true}]}
  - {by: Marcus, say: "finish go", gap: 3, does: [{end_turn: true}]}
  - {by: Shuting, say: "library nobody showed knife nobody showed hmm", gap: 3, does: []}
  - {by: Shuting, say: "six back to the pool room i call mustard with the gun", gap: 3, does: [{move: true}, {enter: billiard-room}, {suggest: [mustard, revolver, billiard-room]}]}
  - {by: Jolene, say: "darren dead people also must answer", gap: 2, does: [{ask: Darren}]}
  - {by: Darren, say: "mm mm nothing", gap: 1, does: [{pass: Darren}]}
  - {by: Jolene, say: "same", gap: 0.5, does: [{pass: Jolene}]}
  - {by: Hafiz, say: "same", gap: 0.5, does: [{pass: Hafiz}]}
  - {by: Priya, say: "same", gap: 2, does: [{pass: Priya}]}
  - {by: Marcus, say: "aiyah okay lah", gap: 4, does: [{show: Marcus}]}
  - {by: Hafiz, say: "skip darren so jolene", gap: 3, does: [{turn: Jolene}]}
  - {by: Jolene, say: "ten eight nine ten library", gap: 2, does: [{move: true}, {enter: library}]}
  - {by: Jolene, say: "i call mustard with my favourite the rope", gap: 2, does: [{suggest: [mustard, rope, library]}]}
  - {by: Hafiz, say: "don't have", gap: 1, does: [{pass: Hafiz}]}
  - {by: Priya, say: "don't have", gap: 4, does: [{pass: Priya}]}
  - {by: Jolene, say: "marcus no shuting no darren no", gap: 1, does: [{pass: Marcus}, {pass: Shuting}, {pass: Darren}]}
  - {by: Priya, say: "whole table don't have die already", gap: 3, does: [{nobody: true}]}
  - {by: Jolene, say: "knife or gun knife or gun aiya i don't dare next round", gap: 4, does: [{end_turn: true}]}
  - {by: Hafiz, say: "no next round for you i'm accusing for real", gap: 2, does: [{will_accuse: true}]}
  - {by: Hafiz, say: "it was me colonel mustard", gap: 1, does: [{part: true}]}
  - {by: Shuting, say: "eh i was going to", gap: 0.5, does: []}
  - {by: Hafiz, say: "in the library with the knife", gap: 2, does: [{accuse: [mustard, knife, library]}]}
  - {by: Hafiz, say: "give me tissue first then i open the envelope", gap: 7, does: [{open: true}]}
  - {by: Hafiz, say: "correct steady lah", gap: 1, does: []}
  - {by: Darren, say: "two out of three is i give you one okay", gap: 2, does: []}
  - {by: Auntie, say: "softer people sleeping", gap: 2, does: []}
