# Three generations in Winnipeg: Cora (Lola), a retired school principal who keeps the game moving, her son Jojo,
# and his children Bea (16) and Migs (11). Orderly, with next to no chat.
edition: clue
players: ["Bea=scarlet", "Cora=white", "Migs=green", "Jojo=plum"]
first: Bea
envelope: [plum, wrench, dining-room]
face_up: []
held:
  Bea: [mustard, rope, revolver, library, kitchen]
  Cora: [green, peacock, knife, hall, billiard-room]
  Migs: [scarlet, pipe, lounge, study]
  Jojo: [white, candlestick, ballroom, conservatory]
lines:
  - {by: Cora, say: "mark your own cards first and we answer in order one at a time", gap: 9, does: []}
  - {by: Migs, say: "ready lola", gap: 2, does: []}
  - {by: Cora, say: "beatriz begin", gap: 4, does: [{turn: Bea}]}
  - {by: Bea, say: "nine i'm going in the lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Bea, say: "my guess is peacock with the lead pipe", gap: 3, does: [{suggest: [peacock, pipe, lounge]}]}
  - {by: Cora, say: "i have something for you", gap: 6, does: [{show: Cora}]}
  - {by: Cora, say: "my turn eight the ballroom", gap: 3, does: [{turn: Cora}, {move: true}, {enter: ballroom}]}
  - {by: Cora, say: "i am asking for the colonel and the candlestick", gap: 2, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Cora, say: "miguel", gap: 3, does: [{ask: Migs}]}
  - {by: Migs, say: "no lola", gap: 2, does: [{pass: Migs}]}
  - {by: Jojo, say: "i got it ma here", gap: 5, does: [{show: Jojo}]}
  - {by: Cora, say: "thank you next", gap: 4, does: [{end_turn: true}]}
  - {by: Migs, say: "five three four five i'm one away", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Jojo, say: "ten study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Jojo, say: "let's see miss scarlett in the study with the dagger", gap: 3, does: [{suggest: [scarlet, knife, study]}]}
  - {by: Bea, say: "i don't", gap: 7, does: [{pass: Bea}]}
  - {by: Jojo, say: "thanks ma", gap: 4, does: [{show: Cora}]}
  - {by: Bea, say: "dad moved me so i'll just stay in the study", gap: 3, does: [{enter: study}]}
  - {by: Bea, say: "my guess is the chef with the wrench", gap: 3, does: [{suggest: [white, wrench, study]}]}
  - {by: Cora, say: "none", gap: 2, does: [{pass: Cora}]}
  - {by: Migs, say: "i have one", gap: 2, does: [{show: Migs}]}
  - {by: Cora, say: "face down on the table miguel not in the air", gap: 6, does: []}
  - {by: Cora, say: "seven i enter the kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Cora, say: "i am asking for the professor", gap: 3, does: [{part: true}]}
  - {by: Cora, say: "and the rope", gap: 3, does: [{suggest: [plum, rope, kitchen]}]}
  - {by: Migs, say: "no", gap: 2, does: [{pass: Migs}]}
  - {by: Jojo, say: "nothing", gap: 2, does: [{pass: Jojo}]}
  - {by: Bea, say: "here lola", gap: 5, does: [{show: Bea}]}
  - {by: Jojo, say: "go migs", gap: 3, does: [{turn: Migs}]}
  - {by: Migs, say: "six conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Migs, say: "mayor green with the revolver", gap: 1, does: [{part: true}]}
  - {by: Migs, say: "can i change it", gap: 1, does: []}
  - {by: Cora, say: "once", gap: 2, does: []}
  - {by: Migs, say: "colonel mustard with the revolver", gap: 3, does: [{suggest: [mustard, revolver, conservatory]}]}
  - {by: Jojo, say: "yep take a look", gap: 6, does: [{show: Jojo}]}
  - {by: Jojo, say: "i'll stay in the kitchen where ma put me", gap: 3, does: [{enter: kitchen}]}
  - {by: Jojo, say: "let's see peacock with the wrench", gap: 12, does: [{suggest: [peacock, wrench, kitchen]}]}
  - {by: Cora, say: "did she show you", gap: 1, does: []}
  - {by: Jojo, say: "she did", gap: 3, does: [{show: Bea}]}
  - {by: Bea, say: "four that's the hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Bea, say: "my guess is plum with the rope", gap: 3, does: [{suggest: [plum, rope, hall]}]}
  - {by: Cora, say: "yes here", gap: 24, does: [{show: Cora}]}
  - {by: Cora, say: "i am between rooms miguel your turn", gap: 4, does: [{end_turn: true}, {turn: Migs}]}
  - {by: Migs, say: "secret passage to the lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Migs, say: "professor plum with the dagger", gap: 2, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Bea, say: "no", gap: 1, does: [{pass: Bea}]}
  - {by: Cora, say: "your father is first", gap: 2, does: [{ask: Jojo}]}
  - {by: Jojo, say: "also no", gap: 2, does: [{pass: Jojo}]}
  - {by: Cora, say: "and i do", gap: 5, does: [{show: Cora}]}
  - {by: Lorna, say: "did somebody turn on the rice", gap: 2, does: []}
  - {by: Bea, say: "yes mom i did", gap: 4, does: []}
  - {by: Jojo, say: "three no good that's it for me", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Bea, say: "seven library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Bea, say: "my guess is plum with the candlestick", gap: 3, does: [{suggest: [plum, candlestick, library]}]}
  - {by: Cora, say: "none", gap: 2, does: [{pass: Cora}]}
  - {by: Migs, say: "say it again", gap: 2, does: []}
  - {by: Bea, say: "plum candlestick library", gap: 3, does: [{repeat: true}]}
  - {by: Migs, say: "no", gap: 2, does: [{pass: Migs}]}
  - {by: Jojo, say: "one for you anak", gap: 6, does: [{show: Jojo}]}
  - {by: Cora, say: "nine i enter the dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Cora, say: "i am asking for the professor and the lead pipe", gap: 3, does: [{suggest: [plum, pipe, dining-room]}]}
  - {by: Migs, say: "yes lola face down", gap: 5, does: [{show: Migs}]}
  - {by: Cora, say: "very good i am finished", gap: 4, does: [{end_turn: true}]}
  - {by: Migs, say: "snake eyes i'm stuck dad's turn", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Jojo}]}
  - {by: Jojo, say: "i keep getting dragged around okay staying in the dining room", gap: 3, does: [{enter: dining-room}]}
  - {by: Jojo, say: "let's see mayor green with the wrench", gap: 3, does: [{suggest: [green, wrench, dining-room]}]}
  - {by: Bea, say: "i don't have any", gap: 2, does: [{pass: Bea}]}
  - {by: Cora, say: "here", gap: 6, does: [{show: Cora}]}
  - {by: Bea, say: "five billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Bea, say: "my guess is plum with the wrench", gap: 6, does: [{suggest: [plum, wrench, billiard-room]}]}
  - {by: Bea, say: "aw okay thanks lola", gap: 4, does: [{show: Cora}]}
  - {by: Cora, say: "i will take six steps and stop", gap: 22, does: [{move: true}, {end_turn: true}]}
  - {by: Migs, say: "still nowhere", gap: 3, does: [{end_turn: true}]}
  - {by: Jojo, say: "four me too go bea", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Bea}]}
  - {by: Bea, say: "eight ugh i needed way more than that done", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Cora, say: "seven and i return to the dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Cora, say: "i am asking for the professor and the wrench", gap: 3, does: [{suggest: [plum, wrench, dining-room]}]}
  - {by: Migs, say: "no lola", gap: 2, does: [{pass: Migs}]}
  - {by: Jojo, say: "no ma", gap: 3, does: [{pass: Jojo}]}
  - {by: Cora, say: "beatriz use your words", gap: 2, does: [{ask: Bea}]}
  - {by: Bea, say: "no i don't and i was going there", gap: 2, does: [{pass: Bea}]}
  - {by: Migs, say: "nobody has it", gap: 3, does: [{nobody: true}]}
  - {by: Cora, say: "then i will make my formal accusation", gap: 3, does: [{will_accuse: true}]}
  - {by: Cora, say: "the person is professor plum", gap: 2, does: [{part: true}]}
  - {by: Cora, say: "the weapon is the wrench", gap: 2, does: [{part: true}]}
  - {by: Cora, say: "and the place is the dining room", gap: 3, does: [{accuse: [plum, wrench, dining-room]}]}
  - {by: Cora, say: "now i will open the envelope", gap: 6, does: [{open: true}]}
  - {by: Cora, say: "as i thought", gap: 2, does: []}
  - {by: Jojo, say: "turned in by my own mother", gap: 2, does: []}
  - {by: Bea, say: "that's four in a row", gap: 2, does: []}
  - {by: Cora, say: "five now wash your hands we are eating", gap: 3, does: []}
