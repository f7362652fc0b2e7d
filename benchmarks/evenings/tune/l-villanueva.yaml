# A family channel in Stockton, uncut: parents, an aunt, a teenager and a seven-year-old. They say "I choose".
edition: clue
players: ["Marisol=scarlet", "Jun=mustard", "Tess=white", "Paolo=green", "Bea=peacock"]
first: Marisol
envelope: [mustard, candlestick, kitchen]
face_up: []
held:
  Marisol: [plum, rope, hall, billiard-room]
  Jun: [white, knife, lounge, library]
  Tess: [scarlet, wrench, ballroom, study]
  Paolo: [peacock, pipe, dining-room]
  Bea: [green, revolver, conservatory]
lines:
  - {by: Marisol, say: "hi guys so we're um we already passed out the cards and bea's gonna play by herself this time", gap: 2, does: []}
  - {by: Jun, say: "you're cutting off my head", gap: 2, does: []}
  - {by: Marisol, say: "it's fine it's for the board", gap: 5, does: []}
  - {by: Marisol, say: "okay so i got eight i'm going to the lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Marisol, say: "and i choose um chef white with the dagger", gap: 4, does: [{suggest: [white, knife, lounge]}]}
  - {by: Jun, say: "just one right even if", gap: 1, does: []}
  - {by: Paolo, say: "just one", gap: 4, does: []}
  - {by: Marisol, say: "okay got it thank you", gap: 6, does: [{show: Jun}]}
  - {by: Jun, say: "nine dining room", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Jun, say: "i choose the professor", gap: 3, does: [{part: true}]}
  - {by: Jun, say: "and i choose the uh candlestick", gap: 4, does: [{suggest: [plum, candlestick, dining-room]}]}
  - {by: Tess, say: "wala no i don't have", gap: 2, does: [{pass: Tess}]}
  - {by: Paolo, say: "i got you", gap: 7, does: [{show: Paolo}]}
  - {by: Tess, say: "is it me ay three only", gap: 4, does: [{move: true}]}
  - {by: Tess, say: "okay next", gap: 6, does: [{end_turn: true}]}
  - {by: Paolo, say: "seven ballroom i choose scarlett rope ballroom", gap: 3, does: [{move: true}, {enter: ballroom}, {suggest: [scarlet, rope, ballroom]}]}
  - {by: Marisol, say: "slower for your sister bea look at yours", gap: 2, does: [{ask: Bea}]}
  - {by: Paolo, say: "scarlett the rope the ballroom", gap: 5, does: [{repeat: true}]}
  - {by: Jun, say: "she's saying no", gap: 2, does: [{pass: Bea}]}
  - {by: Marisol, say: "okay i have um here don't let the camera", gap: 7, does: [{show: Marisol}]}
  - {by: Jun, say: "bea's turn", gap: 4, does: [{turn: Bea}]}
  - {by: Bea, say: "one two three four five six seven", gap: 3, does: [{move: true}]}
  - {by: Bea, say: "i'm in the pool table room", gap: 4, does: [{enter: billiard-room}]}
  - {by: Bea, say: "i choose um um the yellow guy", gap: 2, does: [{part: true}]}
  - {by: Marisol, say: "and what did he use", gap: 5, does: []}
  - {by: Bea, say: "this", gap: 1, does: []}
  - {by: Marisol, say: "so she chooses colonel mustard with the wrench in the billiard room", gap: 3, does: [{suggest: [mustard, wrench, billiard-room], for: Bea}]}
  - {by: Marisol, say: "and mommy has one so you cross that out no the lower yeah", gap: 24, does: [{show: Marisol}]}
  - {by: Marisol, say: "i didn't make it anywhere go hon", gap: 5, does: [{end_turn: true}, {turn: Jun}]}
  - {by: Jun, say: "ten i'll go in the kitchen", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Tess, say: "oh the rice did somebody press it", gap: 1, does: []}
  - {by: Paolo, say: "yeah i did", gap: 3, does: []}
  - {by: Jun, say: "i choose mayor green with the lead pipe in the kitchen", gap: 5, does: [{suggest: [green, pipe, kitchen]}]}
  - {by: Tess, say: "none", gap: 10, does: [{pass: Tess}]}
  - {by: Jun, say: "mm okay ate it's you", gap: 5, does: [{turn: Tess}]}
  - {by: Tess, say: "six so now i can go inside the ballroom", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Tess, say: "i choose the peacock what is she now solicitor", gap: 3, does: [{part: true}]}
  - {by: Tess, say: "with the gun", gap: 3, does: [{suggest: [peacock, revolver, ballroom]}]}
  - {by: Bea, say: "i have", gap: 0.5, does: []}
  - {by: Paolo, say: "bea shh it's me first here tita", gap: 8, does: [{show: Paolo}]}
  - {by: Paolo, say: "um i got pulled in the kitchen so i'm staying", gap: 4, does: [{enter: kitchen}]}
  - {by: Paolo, say: "i choose mustard with the dagger", gap: 6, does: [{suggest: [mustard, knife, kitchen]}]}
  - {by: Bea, say: "is dagger the knife", gap: 1, does: []}
  - {by: Jun, say: "yes", gap: 3, does: []}
  - {by: Bea, say: "then no", gap: 2, does: [{pass: Bea}]}
  - {by: Marisol, say: "no for me", gap: 3, does: [{pass: Marisol}]}
  - {by: Jun, say: "yeah uh there", gap: 8, does: [{show: Jun}]}
  - {by: Bea, say: "i got two ones", gap: 2, does: [{move: true}]}
  - {by: Marisol, say: "that's okay baby next time so mommy's turn", gap: 6, does: [{turn: Marisol}]}
  - {by: Marisol, say: "five and that's the hall", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Marisol, say: "i choose green with the", gap: 2, does: [{part: true}]}
  - {by: Marisol, say: "with the candlestick in the hall", gap: 4, does: [{suggest: [green, candlestick, hall]}]}
  - {by: Jun, say: "nothing", gap: 1, does: [{pass: Jun}]}
  - {by: Tess, say: "same", gap: 1, does: [{pass: Tess}]}
  - {by: Paolo, say: "nope", gap: 2, does: [{pass: Paolo}]}
  - {by: Bea, say: "me me i have it", gap: 2, does: [{show: Bea}]}
  - {by: Marisol, say: "only to me only to okay", gap: 8, does: []}
  - {by: Jun, say: "secret passage study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Jun, say: "i choose myself with the candlestick", gap: 5, does: [{suggest: [mustard, candlestick, study]}]}
  - {by: Tess, say: "ah this time i have", gap: 21, does: [{show: Tess}]}
  - {by: Tess, say: "four i'm just in the hallway i'm finished", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Paolo, say: "okay i'm gonna solve it like the actual accusation", gap: 1, does: [{will_accuse: true}]}
  - {by: Marisol, say: "already paolo", gap: 2, does: []}
  - {by: Paolo, say: "it's like fifty fifty colonel mustard candlestick", gap: 4, does: [{part: true}]}
  - {by: Paolo, say: "in the library", gap: 2, does: [{accuse: [mustard, candlestick, library]}]}
  - {by: Paolo, say: "i'm gonna open the envelope nobody look", gap: 9, does: [{open: true}]}
  - {by: Paolo, say: "oh no okay never mind", gap: 2, does: []}
  - {by: Bea, say: "did he win", gap: 1, does: []}
  - {by: Jun, say: "no he's out it's your turn", gap: 6, does: [{turn: Bea}]}
  - {by: Bea, say: "five six i'm in the library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Bea, say: "i choose miss scarlett and the rope", gap: 1, does: [{part: true}]}
  - {by: Bea, say: "no i choose the pipe", gap: 4, does: [{suggest: [scarlet, pipe, library]}]}
  - {by: Marisol, say: "good job um i don't have any ask daddy", gap: 3, does: [{pass: Marisol}, {ask: Jun}]}
  - {by: Jun, say: "come around here i'll show you", gap: 12, does: [{show: Jun}]}
  - {by: Marisol, say: "the battery's blinking um okay eleven dining room", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Marisol, say: "i choose mustard and the wrench", gap: 5, does: [{suggest: [mustard, wrench, dining-room]}]}
  - {by: Marisol, say: "no from him and tess has one okay", gap: 8, does: [{pass: Jun}, {show: Tess}]}
  - {by: Jun, say: "where'd you put me okay seven back to the kitchen", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Jun, say: "i choose mustard i choose candlestick and kitchen", gap: 4, does: [{suggest: [mustard, candlestick, kitchen]}]}
  - {by: Tess, say: "no", gap: 3, does: [{pass: Tess}]}
  - {by: Marisol, say: "paolo you still answer", gap: 2, does: [{ask: Paolo}]}
  - {by: Paolo, say: "i know i don't have it", gap: 3, does: [{pass: Paolo}]}
  - {by: Bea, say: "i don't have it", gap: 2, does: [{pass: Bea}]}
  - {by: Marisol, say: "and i don't so that's nobody", gap: 4, does: [{pass: Marisol}, {nobody: true}]}
  - {by: Jun, say: "okay then final answer for the win colonel mustard in the kitchen with the candlestick", gap: 3, does: [{accuse: [mustard, candlestick, kitchen]}]}
  - {by: Jun, say: "bea help me open the envelope", gap: 8, does: [{open: true}]}
  - {by: Bea, say: "it's right daddy it's right", gap: 2, does: []}
  - {by: Paolo, say: "i was literally standing in there", gap: 2, does: []}
  - {by: Marisol, say: "hold them up for the they're upside down", gap: 3, does: []}
  - {by: Marisol, say: "okay so that's it guys um we're gonna eat", gap: 2, does: []}
