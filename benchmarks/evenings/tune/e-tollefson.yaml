# A retired couple and her brother in northern Minnesota, who have played every Sunday for thirty years.
# They hardly speak: most rolls, many passes and most cards shown go by in silence.
edition: classic
players: ["Ardis=white", "Vern=green", "Merle=plum"]
first: Ardis
envelope: [mustard, pipe, library]
face_up: []
held:
  Ardis: [scarlet, green, rope, ballroom, hall, dining-room]
  Vern: [peacock, knife, wrench, kitchen, lounge, billiard-room]
  Merle: [white, plum, candlestick, revolver, conservatory, study]
lines:
  - {by: Vern, say: "Six each.", gap: 16, does: []}
  - {by: Merle, say: "Pencil's dull.", gap: 5, does: []}
  - {by: Ardis, say: "Drawer.", gap: 27, does: []}
  - {by: Ardis, say: "I'll start, then.", gap: 34, does: [{turn: Ardis}]}
  - {by: Vern, say: "Ballroom.", gap: 9, does: [{enter: ballroom}]}
  - {by: Vern, say: "Scarlet. Candlestick.", gap: 12, does: [{suggest: [scarlet, candlestick, ballroom]}]}
  - {by: Vern, say: "Hm.", gap: 21, does: []}
  - {by: Merle, say: "Short.", gap: 18, does: [{end_turn: true}]}
  - {by: Ardis, say: "Peacock, kitchen, rope.", gap: 6, does: [{suggest: [peacock, rope, kitchen]}]}
  - {by: Vern, say: "Yep.", gap: 41, does: [{show: Vern}]}
  - {by: Ardis, say: "Merle.", gap: 3, does: [{turn: Merle}]}
  - {by: Merle, say: "He go?", gap: 2, does: []}
  - {by: Ardis, say: "Yes.", gap: 12, does: []}
  - {by: Merle, say: "Study.", gap: 7, does: [{enter: study}]}
  - {by: Merle, say: "Green, I suppose.", gap: 8, does: [{part: true}]}
  - {by: Merle, say: "Knife.", gap: 11, does: [{suggest: [green, knife, study]}]}
  - {by: Merle, say: "Obliged.", gap: 26, does: [{show: Ardis}]}
  - {by: Vern, say: "Snowing.", gap: 6, does: []}
  - {by: Merle, say: "Yep.", gap: 15, does: []}
  - {by: Ardis, say: "Passage.", gap: 6, does: [{move: true}]}
  - {by: Ardis, say: "Plum in the study. Lead pipe.", gap: 6, does: [{suggest: [plum, pipe, study]}]}
  - {by: Vern, say: "No.", gap: 29, does: [{pass: Vern}]}
  - {by: Vern, say: "Staying.", gap: 7, does: [{enter: study}]}
  - {by: Vern, say: "Mustard, wrench.", gap: 13, does: [{suggest: [mustard, wrench, study]}]}
  - {by: Ardis, say: "Merle?", gap: 4, does: [{ask: Merle}]}
  - {by: Merle, say: "Oh. There.", gap: 24, does: [{show: Merle}]}
  - {by: Merle, say: "Five, six. Hall.", gap: 8, does: [{move: true}, {enter: hall}]}
  - {by: Merle, say: "The Colonel and the gun.", gap: 3, does: [{suggest: [mustard, revolver, hall]}]}
  - {by: Vern, say: "Coffee left?", gap: 2, does: []}
  - {by: Ardis, say: "No.", gap: 5, does: []}
  - {by: Ardis, say: "Here, Merle.", gap: 9, does: [{show: Ardis}]}
  - {by: Vern, say: "Could make some.", gap: 4, does: []}
  - {by: Ardis, say: "You could.", gap: 32, does: []}
  - {by: Ardis, say: "Two. Well, that's that.", gap: 20, does: [{move: true}, {end_turn: true}]}
  - {by: Vern, say: "Kitchen. White, with the rope.", gap: 4, does: [{enter: kitchen}, {suggest: [white, rope, kitchen]}]}
  - {by: Merle, say: "Who?", gap: 2, does: []}
  - {by: Vern, say: "White.", gap: 7, does: [{repeat: true}]}
  - {by: Merle, say: "Mm-hm.", gap: 48, does: [{show: Merle}]}
  - {by: Merle, say: "Yours, Ardis.", gap: 14, does: [{end_turn: true}, {turn: Ardis}]}
  - {by: Ardis, say: "Dining room.", gap: 10, does: [{enter: dining-room}]}
  - {by: Ardis, say: "Mustard. Wrench.", gap: 2, does: [{part: true}]}
  - {by: Ardis, say: "No. Candlestick.", gap: 8, does: [{suggest: [mustard, candlestick, dining-room]}]}
  - {by: Ardis, say: "That a no?", gap: 2, does: [{ask: Vern}]}
  - {by: Vern, say: "That's a no.", gap: 9, does: [{pass: Vern}]}
  - {by: Ardis, say: "Thank you.", gap: 37, does: [{show: Merle}]}
  - {by: Merle, say: "Dog wants in.", gap: 5, does: []}
  - {by: Vern, say: "He's in.", gap: 6, does: []}
  - {by: Merle, say: "Huh.", gap: 17, does: []}
  - {by: Merle, say: "Lounge. Peacock, pipe.", gap: 14, does: [{enter: lounge}, {suggest: [peacock, pipe, lounge]}]}
  - {by: Vern, say: "This one.", gap: 23, does: [{show: Vern}]}
  - {by: Ardis, say: "Nine.", gap: 8, does: [{move: true}]}
  - {by: Ardis, say: "Mustard, pipe, billiard room.", gap: 31, does: [{suggest: [mustard, pipe, billiard-room]}]}
  - {by: Merle, say: "He show you?", gap: 2, does: []}
  - {by: Ardis, say: "He did.", gap: 19, does: [{show: Vern}]}
  - {by: Vern, say: "Ballroom again.", gap: 8, does: [{enter: ballroom}]}
  - {by: Vern, say: "Mustard, pipe.", gap: 5, does: [{suggest: [mustard, pipe, ballroom]}]}
  - {by: Merle, say: "Nope.", gap: 8, does: [{pass: Merle}]}
  - {by: Vern, say: "Figured.", gap: 22, does: []}
  - {by: Ardis, say: "There's plum bars.", gap: 5, does: []}
  - {by: Merle, say: "I'm all right.", gap: 13, does: []}
  - {by: Merle, say: "Through the tunnel. Conservatory.", gap: 9, does: [{move: true}, {enter: conservatory}]}
  - {by: Merle, say: "Mustard with the wrench.", gap: 4, does: [{suggest: [mustard, wrench, conservatory]}]}
  - {by: Ardis, say: "Can't.", gap: 12, does: [{pass: Ardis}]}
  - {by: Merle, say: "Uff da.", gap: 28, does: []}
  - {by: Ardis, say: "Three. One shy.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Ardis, say: "You, Vern.", gap: 15, does: [{turn: Vern}]}
  - {by: Vern, say: "Dining room. Mustard. Pipe.", gap: 10, does: [{enter: dining-room}, {suggest: [mustard, pipe, dining-room]}]}
  - {by: Ardis, say: "I have.", gap: 25, does: [{show: Ardis}]}
  - {by: Merle, say: "Maybe half of one.", gap: 3, does: []}
  - {by: Ardis, say: "Knife's in the pan.", gap: 44, does: []}
  - {by: Vern, say: "Your turn, Merle.", gap: 11, does: [{turn: Merle}]}
  - {by: Merle, say: "Four. Nothing doing.", gap: 19, does: [{move: true}, {end_turn: true}]}
  - {by: Ardis, say: "Library.", gap: 11, does: [{enter: library}]}
  - {by: Ardis, say: "Mustard.", gap: 6, does: [{part: true}]}
  - {by: Ardis, say: "And the rope.", gap: 6, does: [{suggest: [mustard, rope, library]}]}
  - {by: Vern, say: "Mm-mm.", gap: 7, does: [{pass: Vern}]}
  - {by: Merle, say: "Library?", gap: 5, does: [{repeat: true}]}
  - {by: Merle, say: "No.", gap: 8, does: [{pass: Merle}]}
  - {by: Vern, say: "Nobody, then.", gap: 20, does: [{nobody: true}]}
  - {by: Ardis, say: "Well.", gap: 9, does: []}
  - {by: Ardis, say: "I'll accuse. For keeps.", gap: 4, does: [{will_accuse: true}]}
  - {by: Merle, say: "Thought you might.", gap: 5, does: []}
  - {by: Ardis, say: "Colonel Mustard. Library.", gap: 5, does: [{part: true}]}
  - {by: Ardis, say: "Lead pipe.", gap: 6, does: [{accuse: [mustard, pipe, library]}]}
  - {by: Ardis, say: "I'll open the envelope.", gap: 13, does: [{open: true}]}
  - {by: Vern, say: "Well?", gap: 3, does: []}
  - {by: Ardis, say: "Yep.", gap: 10, does: []}
  - {by: Merle, say: "Good one.", gap: 12, does: []}
  - {by: Vern, say: "Got kind of wild there at the end.", gap: 9, does: []}
  - {by: Merle, say: "I'll go warm up the truck.", gap: 5, does: []}
