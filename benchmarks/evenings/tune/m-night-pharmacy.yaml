# Three workmates from a hospital pharmacy in Phoenix, on their meal break. Quick, clipped and tidy, with the new box.
edition: clue
players: ["Renata=scarlet", "Curtis=green", "Mei=peacock"]
first: Renata
envelope: [white, rope, billiard-room]
face_up: []
held:
  Renata: [mustard, plum, knife, kitchen, hall, conservatory]
  Curtis: [scarlet, candlestick, wrench, lounge, library, ballroom]
  Mei: [green, peacock, pipe, revolver, study, dining-room]
lines:
  - {by: Mei, say: "timer's set twenty five minutes", gap: 3, does: []}
  - {by: Curtis, say: "six cards each renata leads off", gap: 4, does: [{turn: Renata}]}
  - {by: Renata, say: "seven lounge", gap: 2, does: [{move: true}, {enter: lounge}]}
  - {by: Renata, say: "give me mayor green with the wrench", gap: 3, does: [{suggest: [green, wrench, lounge]}]}
  - {by: Curtis, say: "showing", gap: 4, does: [{show: Curtis}]}
  - {by: Renata, say: "got it done", gap: 3, does: [{end_turn: true}]}
  - {by: Curtis, say: "you pulled me in so i'm staying in the lounge", gap: 2, does: [{enter: lounge}]}
  - {by: Curtis, say: "plum revolver", gap: 3, does: [{suggest: [plum, revolver, lounge]}]}
  - {by: Mei, say: "have one", gap: 5, does: [{show: Mei}]}
  - {by: Mei, say: "eight conservatory", gap: 2, does: [{move: true}, {enter: conservatory}]}
  - {by: Mei, say: "checking the chef and the dagger", gap: 3, does: [{suggest: [white, knife, conservatory]}]}
  - {by: Renata, say: "here", gap: 4, does: [{show: Renata}]}
  - {by: Mei, say: "okay you", gap: 3, does: [{end_turn: true}, {turn: Renata}]}
  - {by: Renata, say: "six dining room", gap: 2, does: [{move: true}, {enter: dining-room}]}
  - {by: Renata, say: "give me mustard with the rope", gap: 2, does: [{suggest: [mustard, rope, dining-room]}]}
  - {by: Curtis, say: "clear", gap: 2, does: [{pass: Curtis}]}
  - {by: Mei, say: "not clear", gap: 5, does: [{show: Mei}]}
  - {by: Curtis, say: "passage conservatory", gap: 2, does: [{move: true}, {enter: conservatory}]}
  - {by: Curtis, say: "chef white candlestick", gap: 2, does: [{suggest: [white, candlestick, conservatory]}]}
  - {by: Mei, say: "don't have any", gap: 5, does: [{pass: Mei}]}
  - {by: Curtis, say: "thank you renata", gap: 3, does: [{show: Renata}]}
  - {by: Mei, say: "three", gap: 3, does: [{move: true}]}
  - {by: Mei, say: "hallway i'm done", gap: 3, does: [{end_turn: true}]}
  - {by: Renata, say: "four not enough go curtis", gap: 3, does: [{move: true}, {end_turn: true}, {turn: Curtis}]}
  - {by: Curtis, say: "five ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Curtis, say: "the solicitor with", gap: 2, does: [{part: true}]}
  - {by: Renata, say: "that's peacock right", gap: 1, does: []}
  - {by: Curtis, say: "yeah with the rope", gap: 2, does: [{suggest: [peacock, rope, ballroom]}]}
  - {by: Mei, say: "yes", gap: 5, does: [{show: Mei}]}
  - {by: Mei, say: "i'll use the ballroom since i'm here now", gap: 2, does: [{enter: ballroom}]}
  - {by: Mei, say: "checking scarlett and the rope", gap: 2, does: [{suggest: [scarlet, rope, ballroom]}]}
  - {by: Renata, say: "none", gap: 2, does: [{pass: Renata}]}
  - {by: Dwight, say: "sorry anybody have the key to the fridge upstairs", gap: 2, does: []}
  - {by: Curtis, say: "i do here bring it back", gap: 3, does: []}
  - {by: Mei, say: "curtis", gap: 2, does: [{ask: Curtis}]}
  - {by: Curtis, say: "right showing", gap: 5, does: [{show: Curtis}]}
  - {by: Renata, say: "my turn seven kitchen", gap: 2, does: [{turn: Renata}, {move: true}, {enter: kitchen}]}
  - {by: Renata, say: "give me the chef with the pipe", gap: 2, does: [{suggest: [white, pipe, kitchen]}]}
  - {by: Curtis, say: "clear", gap: 22, does: [{pass: Curtis}]}
  - {by: Curtis, say: "no room for me mei's up", gap: 3, does: [{end_turn: true}, {turn: Mei}]}
  - {by: Mei, say: "eleven library", gap: 2, does: [{move: true}, {enter: library}]}
  - {by: Mei, say: "checking plum and the candlestick", gap: 1, does: [{part: true}]}
  - {by: Mei, say: "scratch that white and the candlestick", gap: 2, does: [{suggest: [white, candlestick, library]}]}
  - {by: Renata, say: "white not plum", gap: 1, does: [{repeat: true}]}
  - {by: Mei, say: "white", gap: 2, does: [{repeat: true}]}
  - {by: Renata, say: "then none", gap: 2, does: [{pass: Renata}]}
  - {by: Curtis, say: "showing", gap: 5, does: [{show: Curtis}]}
  - {by: Renata, say: "passage to the study", gap: 2, does: [{move: true}, {enter: study}]}
  - {by: Renata, say: "give me the chef with the rope", gap: 2, does: [{suggest: [white, rope, study]}]}
  - {by: Curtis, say: "clear", gap: 2, does: [{pass: Curtis}]}
  - {by: Mei, say: "one coming across", gap: 4, does: [{show: Mei}]}
  - {by: Renata, say: "how long have we got", gap: 2, does: []}
  - {by: Mei, say: "nine minutes", gap: 3, does: []}
  - {by: Curtis, say: "twelve hall", gap: 2, does: [{move: true}, {enter: hall}]}
  - {by: Curtis, say: "white rope", gap: 2, does: [{suggest: [white, rope, hall]}]}
  - {by: Mei, say: "no", gap: 2, does: [{pass: Mei}]}
  - {by: Renata, say: "here", gap: 5, does: [{show: Renata}]}
  - {by: Mei, say: "two ugh next", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Renata, say: "five and i'm short", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Curtis, say: "i'm not rolling i'm going for it real accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Mei, say: "you have the room", gap: 2, does: []}
  - {by: Curtis, say: "i have a feeling", gap: 2, does: []}
  - {by: Curtis, say: "chef white with the rope in the kitchen", gap: 2, does: [{accuse: [white, rope, kitchen]}]}
  - {by: Curtis, say: "i'll open the envelope under the table", gap: 6, does: [{open: true}]}
  - {by: Curtis, say: "nope i'm out", gap: 2, does: []}
  - {by: Renata, say: "and that's why we double check your work", gap: 2, does: []}
  - {by: Curtis, say: "keep playing mei it's you", gap: 3, does: [{turn: Mei}]}
  - {by: Mei, say: "nine back to the hall", gap: 2, does: [{move: true}, {enter: hall}]}
  - {by: Mei, say: "checking white and the wrench", gap: 6, does: [{suggest: [white, wrench, hall]}]}
  - {by: Mei, say: "okay renata had it go ahead", gap: 3, does: [{show: Renata}, {end_turn: true}, {turn: Renata}]}
  - {by: Renata, say: "four library", gap: 2, does: [{move: true}, {enter: library}]}
  - {by: Renata, say: "chef and the rope again", gap: 4, does: [{suggest: [white, rope, library]}]}
  - {by: Renata, say: "curtis you still answer", gap: 2, does: [{ask: Curtis}]}
  - {by: Curtis, say: "i know i'm chewing there", gap: 5, does: [{show: Curtis}]}
  - {by: Mei, say: "six", gap: 4, does: [{move: true}]}
  - {by: Mei, say: "can't reach anything your go", gap: 3, does: [{end_turn: true}, {turn: Renata}]}
  - {by: Renata, say: "eight", gap: 2, does: [{move: true}]}
  - {by: Renata, say: "pool room", gap: 2, does: [{enter: billiard-room}]}
  - {by: Renata, say: "give me the chef with the rope", gap: 2, does: [{suggest: [white, rope, billiard-room]}]}
  - {by: Curtis, say: "clear", gap: 3, does: [{pass: Curtis}]}
  - {by: Renata, say: "mei", gap: 2, does: [{ask: Mei}]}
  - {by: Mei, say: "nothing", gap: 2, does: [{pass: Mei}]}
  - {by: Curtis, say: "no cards anywhere", gap: 2, does: [{nobody: true}]}
  - {by: Renata, say: "then final answer", gap: 2, does: [{will_accuse: true}]}
  - {by: Renata, say: "i accuse chef white with the rope in the billiard room", gap: 2, does: [{accuse: [white, rope, billiard-room]}]}
  - {by: Mei, say: "go on", gap: 1, does: []}
  - {by: Renata, say: "let's open the envelope", gap: 5, does: [{open: true}]}
  - {by: Renata, say: "that's a match", gap: 2, does: []}
  - {by: Curtis, say: "two out of three for me", gap: 2, does: []}
  - {by: Mei, say: "that's the timer lids on", gap: 2, does: []}
  - {by: Curtis, say: "he never brought that key back", gap: 3, does: []}
