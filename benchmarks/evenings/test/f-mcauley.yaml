# Kirsty and Euan McAuley and four pals in their twenties, in a Glasgow tenement flat, waiting on a takeaway.
# Fast, rude and overlapping; the cards get nicknames and come in any order.
edition: cluedo
players: ["Kirsty=scarlet", "Fraser=mustard", "Zara=orchid", "Euan=green", "Mhairi=peacock", "Tam=plum"]
first: Kirsty
envelope: [mustard, knife, conservatory]
face_up: []
held:
  Kirsty: [plum, rope, hall]
  Fraser: [orchid, kitchen, study]
  Zara: [candlestick, revolver, lounge]
  Euan: [scarlet, ballroom, library]
  Mhairi: [green, pipe, dining-room]
  Tam: [peacock, wrench, billiard-room]
lines:
  - {by: Euan, say: "app says forty minutes so nae dithering", gap: 2, does: []}
  - {by: Tam, say: "three cards is that it", gap: 1, does: []}
  - {by: Kirsty, say: "that's your lot right i'm away", gap: 3, does: [{turn: Kirsty}]}
  - {by: Kirsty, say: "nine lounge", gap: 2, does: [{move: true}, {enter: lounge}]}
  - {by: Kirsty, say: "i'm saying the minister wi the candlestick", gap: 2, does: [{suggest: [green, candlestick, lounge]}]}
  - {by: Fraser, say: "naw", gap: 1, does: [{pass: Fraser}]}
  - {by: Zara, say: "aye here", gap: 5, does: [{show: Zara}]}
  - {by: Fraser, say: "seven dining room get in", gap: 2, does: [{move: true}, {enter: dining-room}]}
  - {by: Fraser, say: "rope", gap: 1, does: [{part: true}]}
  - {by: Mhairi, say: "just the rope did it itself", gap: 1, does: []}
  - {by: Fraser, say: "gie me a second rope and mrs peacock", gap: 2, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Zara, say: "nothing", gap: 0.5, does: [{pass: Zara}]}
  - {by: Euan, say: "hee haw", gap: 5, does: [{pass: Euan}]}
  - {by: Fraser, say: "cheers mhairi", gap: 20, does: [{show: Mhairi}]}
  - {by: Zara, say: "well that was thrilling euan", gap: 2, does: [{end_turn: true}, {turn: Euan}]}
  - {by: Euan, say: "i got dragged to the lounge so i'm staying put", gap: 2, does: [{enter: lounge}]}
  - {by: Euan, say: "plum spanner", gap: 2, does: [{suggest: [plum, wrench, lounge]}]}
  - {by: Tam, say: "what did you call me", gap: 1.5, does: []}
  - {by: Mhairi, say: "no got any", gap: 1, does: [{pass: Mhairi}]}
  - {by: Tam, say: "i've one but you're no getting it till you apologise och here", gap: 6, does: [{show: Tam}]}
  - {by: Mhairi, say: "ten eight nine ten kitchen", gap: 2, does: [{move: true}, {enter: kitchen}]}
  - {by: Mhairi, say: "in the kitchen wi the dagger it's miss scarlett", gap: 1, does: [{suggest: [scarlet, knife, kitchen]}]}
  - {by: Zara, say: "did anybody order the mushroom pakora", gap: 1, does: []}
  - {by: Kirsty, say: "aye", gap: 1, does: []}
  - {by: Mhairi, say: "aye you've a card", gap: 1, does: [{ask: Kirsty}]}
  - {by: Kirsty, say: "aye pakora naw card and it's tam first anyway", gap: 1, does: [{pass: Kirsty}, {ask: Tam}]}
  - {by: Tam, say: "nut", gap: 2, does: [{pass: Tam}]}
  - {by: Fraser, say: "feast your eyes", gap: 5, does: [{show: Fraser}]}
  - {by: Tam, say: "me right secret passage to the conservatory", gap: 2, does: [{turn: Tam}, {move: true}, {enter: conservatory}]}
  - {by: Tam, say: "i accuse that doctor orchid whoever she is", gap: 0.5, does: [{part: true}]}
  - {by: Euan, say: "they binned mrs white", gap: 0.5, does: []}
  - {by: Tam, say: "a working woman shocking with the gun", gap: 8, does: [{suggest: [orchid, revolver, conservatory]}]}
  - {by: Zara, say: "sorry what happened there", gap: 1, does: []}
  - {by: Tam, say: "kirsty had nothing fraser showed me one keep up", gap: 4, does: [{pass: Kirsty}, {show: Fraser}]}
  - {by: Kirsty, say: "tunnel to the study", gap: 2, does: [{move: true}, {enter: study}]}
  - {by: Kirsty, say: "colonel mustard lead piping", gap: 9, does: [{suggest: [mustard, pipe, study]}]}
  - {by: Fraser, say: "and since i'm here now i'll stay in the study", gap: 2, does: [{enter: study}]}
  - {by: Fraser, say: "the rev with the dagger", gap: 0.5, does: [{part: true}]}
  - {by: Zara, say: "the rev or the revolver", gap: 1, does: []}
  - {by: Fraser, say: "the reverend naw actually make it plum plum and the dagger", gap: 2, does: [{suggest: [plum, knife, study]}]}
  - {by: Zara, say: "no", gap: 0.5, does: [{pass: Zara}]}
  - {by: Euan, say: "no", gap: 0.5, does: [{pass: Euan}]}
  - {by: Mhairi, say: "nope", gap: 1, does: [{pass: Mhairi}]}
  - {by: Tam, say: "oh he's on to something no", gap: 2, does: [{pass: Tam}]}
  - {by: Kirsty, say: "calm yourselves i've got one", gap: 5, does: [{show: Kirsty}]}
  - {by: Euan, say: "your shot zara", gap: 3, does: [{turn: Zara}]}
  - {by: Zara, say: "six and i'm in the ballroom", gap: 2, does: [{move: true}, {enter: ballroom}]}
  - {by: Zara, say: "mustard wi the spanner up the dancing", gap: 3, does: [{suggest: [mustard, wrench, ballroom]}]}
  - {by: Euan, say: "yep lean in", gap: 6, does: [{show: Euan}]}
  - {by: Euan, say: "three i'm stood in the lobby like a tube next", gap: 22, does: [{move: true}, {end_turn: true}]}
  - {by: Kirsty, say: "whose bike is that in the hall by the way the neighbour's raging", gap: 1.5, does: []}
  - {by: Fraser, say: "no mine", gap: 1, does: []}
  - {by: Mhairi, say: "mine i'll shift it after i've been by the way on you go tam", gap: 4, does: [{end_turn: true}, {turn: Tam}]}
  - {by: Tam, say: "eight library shh", gap: 2, does: [{move: true}, {enter: library}]}
  - {by: Tam, say: "big mustard wi the chib", gap: 1, does: [{suggest: [mustard, knife, library]}]}
  - {by: Zara, say: "the what", gap: 1, does: []}
  - {by: Kirsty, say: "dagger mustard dagger library and i don't", gap: 1.5, does: [{repeat: true}, {pass: Kirsty}]}
  - {by: Fraser, say: "same", gap: 1, does: [{pass: Fraser}]}
  - {by: Zara, say: "oh right then no", gap: 3, does: [{pass: Zara}]}
  - {by: Mhairi, say: "euan stop watching the wee moped", gap: 2, does: [{ask: Euan}]}
  - {by: Euan, say: "he's went the wrong way down duke street aye i've got one", gap: 6, does: [{show: Euan}]}
  - {by: Kirsty, say: "five six seven hall", gap: 2, does: [{move: true}, {enter: hall}]}
  - {by: Kirsty, say: "i'm saying mustard and the dagger as well", gap: 2, does: [{suggest: [mustard, knife, hall]}]}
  - {by: Fraser, say: "still naw", gap: 0.5, does: [{pass: Fraser}]}
  - {by: Zara, say: "nope", gap: 3, does: [{pass: Zara}]}
  - {by: Kirsty, say: "euan's a no mhairi", gap: 1, does: [{pass: Euan}, {ask: Mhairi}]}
  - {by: Mhairi, say: "haven't", gap: 1, does: [{pass: Mhairi}]}
  - {by: Tam, say: "me neither", gap: 1, does: [{pass: Tam}]}
  - {by: Zara, say: "that's gone all the way round nobody's got one", gap: 1.5, does: [{nobody: true}]}
  - {by: Kirsty, say: "oh dear and i can't get to the middle this turn what a shame that's me", gap: 3, does: [{end_turn: true}]}
  - {by: Fraser, say: "gimme the dice six that's the middle ya dancer i'm going for it proper accusation", gap: 1, does: [{move: true}, {will_accuse: true}]}
  - {by: Euan, say: "fraser she's my sister i know that face", gap: 0.5, does: []}
  - {by: Fraser, say: "it was me colonel mustard in the hall with the dagger", gap: 2, does: [{accuse: [mustard, knife, hall]}]}
  - {by: Fraser, say: "watch and learn while i open the envelope", gap: 7, does: [{open: true}]}
  - {by: Fraser, say: "you absolute snake", gap: 1, does: []}
  - {by: Kirsty, say: "i never said a word", gap: 1, does: []}
  - {by: Tam, say: "you're on door duty now big man", gap: 4, does: []}
  - {by: Zara, say: "is it me seven snooker room", gap: 2, does: [{turn: Zara}, {move: true}, {enter: billiard-room}]}
  - {by: Zara, say: "i'll go peacock with the dagger", gap: 2, does: [{suggest: [peacock, knife, billiard-room]}]}
  - {by: Tam, say: "yous two got anything before i bother", gap: 1, does: [{ask: Euan}, {ask: Mhairi}]}
  - {by: Mhairi, say: "neither of us", gap: 2, does: [{pass: Euan}, {pass: Mhairi}]}
  - {by: Tam, say: "then have a swatch at that", gap: 6, does: [{show: Tam}]}
  - {by: Euan, say: "four dining room at last", gap: 2, does: [{move: true}, {enter: dining-room}]}
  - {by: Euan, say: "mustard dagger in here", gap: 3, does: [{suggest: [mustard, knife, dining-room]}]}
  - {by: Mhairi, say: "sorry pal", gap: 3, does: []}
  - {by: Euan, say: "sorry you have or sorry you oh you have right", gap: 5, does: [{show: Mhairi}]}
  - {by: Mhairi, say: "double six twelve all the way to the conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Mhairi, say: "the colonel", gap: 0.5, does: [{part: true}]}
  - {by: Fraser, say: "can yous leave my corpse alone", gap: 1, does: []}
  - {by: Mhairi, say: "with the lead pipe", gap: 2, does: [{suggest: [mustard, pipe, conservatory]}]}
  - {by: Tam, say: "naw", gap: 1, does: [{pass: Tam}]}
  - {by: Kirsty, say: "no fraser you still need to answer", gap: 2, does: [{pass: Kirsty}, {ask: Fraser}]}
  - {by: Fraser, say: "i'm no speaking to you but no", gap: 1, does: [{pass: Fraser}]}
  - {by: Zara, say: "none", gap: 1, does: [{pass: Zara}]}
  - {by: Euan, say: "none here either so that's naebody again", gap: 2, does: [{pass: Euan}, {nobody: true}]}
  - {by: Zara, say: "is she at it as well i don't trust anybody in this flat", gap: 5, does: []}
  - {by: Tam, say: "three that's murder so it is kirsty", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Kirsty}]}
  - {by: Kirsty, say: "need a four need a four two ach no", gap: 24, does: [{move: true}, {end_turn: true}]}
  - {by: Euan, say: "me and zara have both moved we're nowhere it's you mhairi", gap: 2, does: [{turn: Mhairi}]}
  - {by: Tam, say: "that's the buzzer", gap: 0.5, does: []}
  - {by: Mhairi, say: "nobody move eleven nine ten eleven centre this is for the win final answer", gap: 2, does: [{move: true}, {will_accuse: true}]}
  - {by: Mhairi, say: "conservatory colonel mustard", gap: 1, does: [{part: true}]}
  - {by: Zara, say: "lead pipe", gap: 0.5, does: []}
  - {by: Mhairi, say: "the dagger", gap: 2, does: [{accuse: [mustard, knife, conservatory]}]}
  - {by: Mhairi, say: "let me open the envelope before there's sauce on it", gap: 5, does: [{open: true}]}
  - {by: Mhairi, say: "yaaas", gap: 1, does: []}
  - {by: Kirsty, say: "two squares i was two squares off", gap: 1, does: []}
  - {by: Fraser, say: "good who's got change for the driver", gap: 3, does: []}
