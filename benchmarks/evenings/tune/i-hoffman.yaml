# The Hoffmans, Wisconsin, on a Sunday with Grandma Joyce over: two parents, Abby (15), Ben (12) and Eli (8).
edition: classic
players: ["Abby=scarlet", "Steve=mustard", "Joyce=white", "Eli=green", "Karen=peacock", "Ben=plum"]
first: Abby
envelope: [plum, knife, ballroom]
held:
  Abby: [mustard, wrench, conservatory]
  Steve: [white, rope, library]
  Joyce: [scarlet, kitchen, hall]
  Eli: [candlestick, revolver, lounge]
  Karen: [green, dining-room, study]
  Ben: [peacock, pipe, billiard-room]
lines:
  - {by: Joyce, say: "i only have three cards is that right", gap: 2, does: []}
  - {by: Karen, say: "that's right mom everybody has three", gap: 4, does: []}
  - {by: Abby, say: "okay i'm going eight", gap: 6, does: [{turn: Abby}, {move: true}]}
  - {by: Abby, say: "mister green in the lounge with the rope", gap: 4, does: [{suggest: [green, rope, lounge]}]}
  - {by: Steve, say: "yep", gap: 7, does: [{show: Steve}]}
  - {by: Steve, say: "nine puts me in the dining room", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Steve, say: "i'm thinking missus peacock with the candlestick", gap: 5, does: [{suggest: [peacock, candlestick, dining-room]}]}
  - {by: Joyce, say: "no i don't", gap: 3, does: [{pass: Joyce}]}
  - {by: Eli, say: "i got one", gap: 7, does: [{show: Eli}]}
  - {by: Karen, say: "grandma's turn", gap: 5, does: [{turn: Joyce}]}
  - {by: Joyce, say: "i have a four will somebody move me i can't reach", gap: 5, does: [{move: true}]}
  - {by: Joyce, say: "well that's all i can do", gap: 4, does: [{end_turn: true}]}
  - {by: Eli, say: "i'm staying in the lounge", gap: 4, does: [{enter: lounge}]}
  - {by: Eli, say: "i think colonel mustard did it in the lounge with the wrench", gap: 4, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Ben, say: "you didn't roll", gap: 2, does: []}
  - {by: Karen, say: "he doesn't have to abby moved him i don't have any", gap: 2, does: [{pass: Karen}]}
  - {by: Ben, say: "no", gap: 2, does: [{pass: Ben}]}
  - {by: Abby, say: "here", gap: 7, does: [{show: Abby}]}
  - {by: Karen, say: "seven i'll go to the ballroom", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Karen, say: "missus white in the ballroom with the revolver", gap: 4, does: [{suggest: [white, revolver, ballroom]}]}
  - {by: Ben, say: "nope", gap: 1, does: [{pass: Ben}]}
  - {by: Abby, say: "nope", gap: 2, does: [{pass: Abby}]}
  - {by: Steve, say: "i can help you", gap: 6, does: [{show: Steve}]}
  - {by: Ben, say: "ten study", gap: 6, does: [{move: true}, {enter: study}]}
  - {by: Ben, say: "scarlet with the knife", gap: 4, does: [{suggest: [scarlet, knife, study]}]}
  - {by: Abby, say: "no", gap: 2, does: [{pass: Abby}]}
  - {by: Steve, say: "no", gap: 3, does: [{pass: Steve}]}
  - {by: Joyce, say: "what did he say", gap: 2, does: []}
  - {by: Karen, say: "miss scarlet the knife and the study", gap: 4, does: [{repeat: true}]}
  - {by: Joyce, say: "oh yes i have one", gap: 8, does: [{show: Joyce}]}
  - {by: Abby, say: "five i'm in the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Abby, say: "professor plum in the hall with the lead pipe", gap: 4, does: [{suggest: [plum, pipe, hall]}]}
  - {by: Steve, say: "can't help you", gap: 3, does: [{pass: Steve}]}
  - {by: Abby, say: "grandma", gap: 7, does: [{ask: Joyce}]}
  - {by: Abby, say: "thank you", gap: 5, does: [{show: Joyce}]}
  - {by: Steve, say: "three no good", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Steve, say: "what's the score ben can you see it", gap: 2, does: []}
  - {by: Ben, say: "green bay's up by seven", gap: 5, does: []}
  - {by: Joyce, say: "is it me again i got eight", gap: 8, does: [{move: true}]}
  - {by: Joyce, say: "i'll say professor plum in the kitchen with the revolver", gap: 5, does: [{suggest: [plum, revolver, kitchen]}]}
  - {by: Eli, say: "is the revolver the gun", gap: 1, does: []}
  - {by: Karen, say: "yes", gap: 2, does: []}
  - {by: Eli, say: "then i have one", gap: 7, does: [{show: Eli}]}
  - {by: Eli, say: "i'm going through the tunnel to the conservatory", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Eli, say: "missus peacock with the rope", gap: 4, does: [{suggest: [peacock, rope, conservatory]}]}
  - {by: Karen, say: "no hon", gap: 2, does: [{pass: Karen}]}
  - {by: Ben, say: "yeah", gap: 6, does: [{show: Ben}]}
  - {by: Karen, say: "seven billiard room", gap: 6, does: [{move: true}, {enter: billiard-room}]}
  - {by: Karen, say: "professor plum in the billiard room with the knife", gap: 3, does: [{suggest: [plum, knife, billiard-room]}]}
  - {by: Ben, say: "got one", gap: 6, does: [{show: Ben}]}
  - {by: Ben, say: "four library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Ben, say: "plum with the knife", gap: 3, does: [{suggest: [plum, knife, library]}]}
  - {by: Abby, say: "no", gap: 2, does: [{pass: Abby}]}
  - {by: Steve, say: "here you go", gap: 5, does: [{show: Steve}]}
  - {by: Joyce, say: "does anybody want the rest of these bars", gap: 2, does: []}
  - {by: Eli, say: "i do", gap: 1, does: []}
  - {by: Karen, say: "half of one", gap: 6, does: []}
  - {by: Abby, say: "i got two go dad", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Steve}]}
  - {by: Steve, say: "nine kitchen", gap: 6, does: [{move: true}, {enter: kitchen}]}
  - {by: Steve, say: "professor plum with the knife in the kitchen", gap: 5, does: [{suggest: [plum, knife, kitchen]}]}
  - {by: Joyce, say: "yes", gap: 8, does: [{show: Joyce}]}
  - {by: Steve, say: "you know what i'm gonna go for it this is my accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Karen, say: "already", gap: 2, does: []}
  - {by: Steve, say: "professor plum with the knife in the study", gap: 3, does: [{accuse: [plum, knife, study]}]}
  - {by: Steve, say: "hand me that i'll open the envelope", gap: 7, does: [{open: true}]}
  - {by: Steve, say: "nope i'm out", gap: 2, does: []}
  - {by: Eli, say: "what was it", gap: 1, does: []}
  - {by: Steve, say: "i can't tell you keep playing", gap: 5, does: []}
  - {by: Joyce, say: "i got a five", gap: 6, does: [{move: true}]}
  - {by: Joyce, say: "i'm not in a room so go ahead eli", gap: 4, does: [{end_turn: true}, {turn: Eli}]}
  - {by: Eli, say: "seven one two three four five six seven", gap: 5, does: [{move: true}]}
  - {by: Eli, say: "i think mister green did it in the ballroom with the knife", gap: 4, does: [{suggest: [green, knife, ballroom]}]}
  - {by: Karen, say: "i have one for you", gap: 7, does: [{show: Karen}]}
  - {by: Karen, say: "six", gap: 5, does: [{move: true}]}
  - {by: Karen, say: "professor plum in the conservatory with the knife", gap: 3, does: [{suggest: [plum, knife, conservatory]}]}
  - {by: Ben, say: "no", gap: 2, does: [{pass: Ben}]}
  - {by: Abby, say: "i do", gap: 6, does: [{show: Abby}]}
  - {by: Ben, say: "five ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Ben, say: "plum with the knife", gap: 3, does: [{suggest: [plum, knife, ballroom]}]}
  - {by: Abby, say: "no", gap: 3, does: [{pass: Abby}]}
  - {by: Ben, say: "dad you still have to answer", gap: 2, does: [{ask: Steve}]}
  - {by: Steve, say: "oh no i don't have any", gap: 3, does: [{pass: Steve}]}
  - {by: Joyce, say: "not this time", gap: 2, does: [{pass: Joyce}]}
  - {by: Eli, say: "no", gap: 2, does: [{pass: Eli}]}
  - {by: Karen, say: "and i don't so nobody does", gap: 3, does: [{pass: Karen}, {nobody: true}]}
  - {by: Ben, say: "okay final accusation professor plum with the knife in the ballroom", gap: 3, does: [{accuse: [plum, knife, ballroom]}]}
  - {by: Ben, say: "i'm gonna open the envelope now", gap: 5, does: [{open: true}]}
  - {by: Ben, say: "that's it i win", gap: 2, does: []}
  - {by: Joyce, say: "well good for you ben", gap: 2, does: []}
  - {by: Karen, say: "i was down to two rooms", gap: 3, does: []}
  - {by: Steve, say: "all right i'm gonna go watch the fourth quarter", gap: 3, does: []}
