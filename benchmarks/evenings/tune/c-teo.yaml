# A flat in Tampines, Singapore, on a Sunday night: Alvin (44), Serene (42), Jayden (12), Chloe (7) and Alvin's sister Mabel (36); Ahma (73) is watching television.
# Quick and clipped. They say "I choose", a card at a time, and answer "have" or "don't have".
edition: clue
players: ["Jayden=green", "Mabel=scarlet", "Alvin=mustard", "Chloe=peacock", "Serene=white"]
first: Jayden
envelope: [plum, rope, dining-room]
held:
  Jayden: [scarlet, pipe, hall, study]
  Mabel: [white, candlestick, ballroom, library]
  Alvin: [green, knife, wrench, lounge]
  Chloe: [mustard, kitchen, conservatory]
  Serene: [peacock, revolver, billiard-room]
lines:
  - {by: Serene, say: "one game only ah tomorrow got school", gap: 2, does: []}
  - {by: Chloe, say: "why kor kor got four cards i only got three", gap: 2, does: []}
  - {by: Alvin, say: "mummy also three what jayden faster start", gap: 4, does: [{turn: Jayden}]}
  - {by: Jayden, say: "eight i go ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Jayden, say: "i choose colonel mustard", gap: 1.5, does: [{part: true}]}
  - {by: Alvin, say: "wah own father also can", gap: 1.5, does: []}
  - {by: Jayden, say: "then weapon i choose candlestick", gap: 3, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Mabel, say: "have nah see properly", gap: 6, does: [{show: Mabel}]}
  - {by: Mabel, say: "seven just nice lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Mabel, say: "i choose the mayor", gap: 2, does: [{part: true}]}
  - {by: Mabel, say: "use the gun", gap: 8, does: [{suggest: [green, revolver, lounge]}]}
  - {by: Mabel, say: "orh okay thanks kor", gap: 4, does: [{show: Alvin}]}
  - {by: Alvin, say: "i already inside ballroom so i stay", gap: 2, does: [{enter: ballroom}]}
  - {by: Alvin, say: "i choose peacock", gap: 1, does: [{part: true}]}
  - {by: Ahma, say: "who want green bean soup", gap: 1, does: []}
  - {by: Serene, say: "later ma", gap: 1, does: []}
  - {by: Alvin, say: "with the pipe", gap: 3, does: [{suggest: [peacock, pipe, ballroom]}]}
  - {by: Serene, say: "mei mei let mummy see she don't have", gap: 2, does: [{pass: Chloe}]}
  - {by: Serene, say: "i have", gap: 6, does: [{show: Serene}]}
  - {by: Chloe, say: "my turn one two three four", gap: 3, does: [{turn: Chloe}, {move: true}]}
  - {by: Chloe, say: "cannot reach", gap: 4, does: [{end_turn: true}]}
  - {by: Serene, say: "nine kitchen wah this kitchen bigger than our whole flat", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Serene, say: "i choose professor plum", gap: 1.5, does: [{part: true}]}
  - {by: Jayden, say: "confirm is him see his face", gap: 1.5, does: []}
  - {by: Serene, say: "and dagger eh no wait rope rope", gap: 3, does: [{suggest: [plum, rope, kitchen]}]}
  - {by: Jayden, say: "don't have", gap: 1, does: [{pass: Jayden}]}
  - {by: Mabel, say: "also don't have", gap: 2, does: [{pass: Mabel}]}
  - {by: Alvin, say: "dagger i have leh", gap: 1, does: []}
  - {by: Serene, say: "i change already plum rope kitchen", gap: 2, does: [{repeat: true}]}
  - {by: Alvin, say: "alamak then no", gap: 1.5, does: [{pass: Alvin}]}
  - {by: Mabel, say: "thank you for the free information", gap: 3, does: []}
  - {by: Chloe, say: "mummy this one is it", gap: 2, does: [{show: Chloe}]}
  - {by: Serene, say: "yes clever girl", gap: 5, does: []}
  - {by: Jayden, say: "i take secret passage go conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Jayden, say: "i choose chef white and wrench", gap: 2, does: [{suggest: [white, wrench, conservatory]}]}
  - {by: Serene, say: "your spelling learn finish already or not", gap: 1.5, does: []}
  - {by: Jayden, say: "yes lah gu gu have or not", gap: 2, does: [{ask: Mabel}]}
  - {by: Mabel, say: "aiyah always me", gap: 26, does: [{show: Mabel}]}
  - {by: Mabel, say: "don't look at me i moved already kor your turn", gap: 4, does: [{end_turn: true}, {turn: Alvin}]}
  - {by: Alvin, say: "huat ah eleven library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Alvin, say: "i choose miss scarlett", gap: 1, does: [{part: true}]}
  - {by: Mabel, say: "eh i walk so far you pull me back", gap: 2, does: []}
  - {by: Alvin, say: "in the library", gap: 1.5, does: [{part: true}]}
  - {by: Alvin, say: "rope", gap: 5, does: [{suggest: [scarlet, rope, library]}]}
  - {by: Serene, say: "two of us nothing", gap: 2, does: [{pass: Chloe}, {pass: Serene}]}
  - {by: Jayden, say: "papa come i show you under the table", gap: 8, does: [{show: Jayden}]}
  - {by: Chloe, say: "six i can go in the pool table room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Chloe, say: "i choose purple", gap: 2, does: [{part: true}]}
  - {by: Serene, say: "and which toy", gap: 3, does: []}
  - {by: Chloe, say: "this one", gap: 1.5, does: []}
  - {by: Serene, say: "okay she choose plum with the wrench in the billiard room", gap: 2, does: [{suggest: [plum, wrench, billiard-room], for: Chloe}]}
  - {by: Serene, say: "and i'm the one who have see ah don't read out", gap: 7, does: [{show: Serene}]}
  - {by: Ahma, say: "the hall aircon who never off", gap: 1.5, does: []}
  - {by: Jayden, say: "not me", gap: 4, does: []}
  - {by: Serene, say: "i also secret passage to lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Serene, say: "same thing i choose plum i choose rope", gap: 2, does: [{suggest: [plum, rope, lounge]}]}
  - {by: Jayden, say: "no", gap: 0.5, does: [{pass: Jayden}]}
  - {by: Mabel, say: "no", gap: 2, does: [{pass: Mabel}]}
  - {by: Alvin, say: "this time really have", gap: 6, does: [{show: Alvin}]}
  - {by: Jayden, say: "three sian", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Mabel, say: "me right six i go study", gap: 3, does: [{turn: Mabel}, {move: true}, {enter: study}]}
  - {by: Serene, say: "jayden you hear that gu gu also know how to go study", gap: 2, does: []}
  - {by: Mabel, say: "i choose plum", gap: 2, does: [{part: true}]}
  - {by: Mabel, say: "with the rope since everybody like so much", gap: 12, does: [{suggest: [plum, rope, study]}]}
  - {by: Mabel, say: "kor shake head mei mei shake head serene you leh", gap: 2, does: [{pass: Alvin}, {pass: Chloe}, {ask: Serene}]}
  - {by: Serene, say: "don't have", gap: 2, does: [{pass: Serene}]}
  - {by: Jayden, say: "heng i got", gap: 6, does: [{show: Jayden}]}
  - {by: Alvin, say: "okay no need to roll i know already i do the final one", gap: 1.5, does: [{will_accuse: true}]}
  - {by: Serene, say: "you sure or not wrong means out you know", gap: 1.5, does: []}
  - {by: Alvin, say: "confirm plus chop professor plum rope", gap: 3, does: [{part: true}]}
  - {by: Alvin, say: "conservatory", gap: 1, does: [{accuse: [plum, rope, conservatory]}]}
  - {by: Chloe, say: "hee hee", gap: 1, does: []}
  - {by: Alvin, say: "laugh what i open the envelope then you know", gap: 7, does: [{open: true}]}
  - {by: Alvin, say: "wah lau", gap: 1.5, does: []}
  - {by: Mabel, say: "so kan cheong for what go and scoop the soup lah", gap: 4, does: []}
  - {by: Serene, say: "mei mei you go", gap: 5, does: [{turn: Chloe}]}
  - {by: Chloe, say: "five again not enough", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Serene, say: "seven hall", gap: 2, does: [{move: true}, {enter: hall}]}
  - {by: Serene, say: "i choose myself with rope", gap: 9, does: [{suggest: [white, rope, hall]}]}
  - {by: Mabel, say: "he got show you ah", gap: 1, does: []}
  - {by: Serene, say: "show already", gap: 4, does: [{show: Jayden}]}
  - {by: Jayden, say: "twelve shiok ten eleven twelve dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Jayden, say: "i choose plum", gap: 1, does: [{part: true}]}
  - {by: Mabel, say: "die lah", gap: 1, does: []}
  - {by: Jayden, say: "i choose rope", gap: 2, does: [{suggest: [plum, rope, dining-room]}]}
  - {by: Mabel, say: "don't have", gap: 2, does: [{pass: Mabel}]}
  - {by: Jayden, say: "papa dining room have or not", gap: 3, does: [{ask: Alvin}, {repeat: true}]}
  - {by: Alvin, say: "where got", gap: 3, does: [{pass: Alvin}]}
  - {by: Serene, say: "mei mei no me also no whole table don't have", gap: 2, does: [{pass: Chloe}, {pass: Serene}, {nobody: true}]}
  - {by: Jayden, say: "okay now real accuse not choose", gap: 2, does: [{will_accuse: true}]}
  - {by: Jayden, say: "professor plum in the dining room with the rope", gap: 2, does: [{accuse: [plum, rope, dining-room]}]}
  - {by: Jayden, say: "i open the envelope ah", gap: 5, does: [{open: true}]}
  - {by: Jayden, say: "correct all correct", gap: 1.5, does: []}
  - {by: Serene, say: "exam also like that i very happy okay keep keep go brush teeth", gap: 3, does: []}
