# Toledo grandparents, their daughter and her son, a phone propped on the counter. "I accuse", in one line, is how they suggest.
edition: classic
players: ["Barb=scarlet", "Stan=mustard", "Jess=white", "Cody=green"]
first: Barb
envelope: [plum, wrench, library]
face_up: []
held:
  Barb: [mustard, rope, kitchen, hall, ballroom]
  Stan: [scarlet, peacock, knife, lounge, conservatory]
  Jess: [green, candlestick, dining-room, study]
  Cody: [white, pipe, revolver, billiard-room]
lines:
  - {by: Jess, say: "is it is the red thing on okay it's going", gap: 3, does: []}
  - {by: Stan, say: "i can't hardly read these little", gap: 1, does: []}
  - {by: Barb, say: "they're on your head stan", gap: 5, does: []}
  - {by: Jess, say: "okay so mom you're red you start", gap: 4, does: [{turn: Barb}]}
  - {by: Barb, say: "um seven so that's five six seven and that's the lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Barb, say: "i accuse uh mister green in the lounge with the with the rope", gap: 4, does: [{suggest: [green, rope, lounge]}]}
  - {by: Stan, say: "now do i show everybody or", gap: 1, does: []}
  - {by: Jess, say: "just her", gap: 3, does: []}
  - {by: Stan, say: "well there that one", gap: 7, does: [{show: Stan}]}
  - {by: Stan, say: "four one two three four", gap: 2, does: [{move: true}]}
  - {by: Stan, say: "that's all i can do", gap: 6, does: [{end_turn: true}]}
  - {by: Jess, say: "nine um ballroom i guess", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Jess, say: "i accuse missus peacock with the candlestick in the ballroom", gap: 4, does: [{suggest: [peacock, candlestick, ballroom]}]}
  - {by: Cody, say: "mm mm", gap: 3, does: [{pass: Cody}]}
  - {by: Barb, say: "oh i can help you hang on they're stuck together", gap: 8, does: [{show: Barb}]}
  - {by: Jess, say: "kay", gap: 3, does: []}
  - {by: Cody, say: "me", gap: 1, does: []}
  - {by: Jess, say: "yeah your go on the board not on the floor", gap: 6, does: [{turn: Cody}]}
  - {by: Cody, say: "ten i'm going in the the plant one conservatory", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Cody, say: "i accuse colonel mustard in the conservatory with um the knife", gap: 3, does: [{suggest: [mustard, knife, conservatory]}]}
  - {by: Stan, say: "i got", gap: 0.5, does: []}
  - {by: Jess, say: "dad wait it's mom first", gap: 4, does: [{ask: Barb}]}
  - {by: Barb, say: "here honey can you see it", gap: 2, does: [{show: Barb}]}
  - {by: Cody, say: "yeah", gap: 22, does: []}
  - {by: Barb, say: "did that oven beep", gap: 2, does: []}
  - {by: Jess, say: "no that was the dryer", gap: 4, does: []}
  - {by: Barb, say: "well i'm done i only got the three", gap: 5, does: [{end_turn: true}]}
  - {by: Stan, say: "so i'm over here now he moved me so i can just stay in the conservatory", gap: 2, does: [{enter: conservatory}]}
  - {by: Jess, say: "uh huh", gap: 5, does: []}
  - {by: Stan, say: "all right i accuse the professor with the uh lead pipe in here", gap: 3, does: [{suggest: [plum, pipe, conservatory]}]}
  - {by: Jess, say: "i don't", gap: 9, does: [{pass: Jess}]}
  - {by: Stan, say: "closer okay thank you cody", gap: 7, does: [{show: Cody}]}
  - {by: Jess, say: "six four five six kitchen", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Jess, say: "i accuse myself in the kitchen with the wrench", gap: 3, does: [{suggest: [white, wrench, kitchen]}]}
  - {by: Cody, say: "which are you again", gap: 1, does: []}
  - {by: Jess, say: "white missus white wrench kitchen", gap: 4, does: [{repeat: true}]}
  - {by: Cody, say: "oh then yeah", gap: 8, does: [{show: Cody}]}
  - {by: Cody, say: "i'm doing the tunnel to the lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Cody, say: "i accuse miss scarlet in the lounge with the gun", gap: 1, does: [{part: true}]}
  - {by: Cody, say: "no wait not the gun the wrench", gap: 4, does: [{suggest: [scarlet, wrench, lounge]}]}
  - {by: Barb, say: "scarlet wrench no i don't have any of that", gap: 5, does: [{repeat: true}, {pass: Barb}]}
  - {by: Cody, say: "grandpa", gap: 12, does: [{ask: Stan}]}
  - {by: Barb, say: "now whose is it mine it's mine", gap: 5, does: [{turn: Barb}]}
  - {by: Barb, say: "eight and i'll go in the dining room", gap: 6, does: [{move: true}, {enter: dining-room}]}
  - {by: Barb, say: "and i accuse professor plum with the revolver", gap: 3, does: [{suggest: [plum, revolver, dining-room]}]}
  - {by: Jess, say: "dad did you take your pill", gap: 2, does: []}
  - {by: Stan, say: "yes", gap: 3, does: []}
  - {by: Barb, say: "and do you have any", gap: 2, does: [{ask: Stan}]}
  - {by: Stan, say: "oh no", gap: 2, does: [{pass: Stan}]}
  - {by: Jess, say: "i do", gap: 9, does: [{show: Jess}]}
  - {by: Stan, say: "seven puts me in the pool room there", gap: 6, does: [{move: true}, {enter: billiard-room}]}
  - {by: Stan, say: "i accuse plum again uh billiard room with the wrench", gap: 3, does: [{suggest: [plum, wrench, billiard-room]}]}
  - {by: Jess, say: "nope", gap: 3, does: [{pass: Jess}]}
  - {by: Cody, say: "i have one", gap: 6, does: [{show: Cody}]}
  - {by: Stan, say: "huh i marked that in the wrong is there an eraser", gap: 7, does: []}
  - {by: Jess, say: "passage so i'm in the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Jess, say: "um i accuse professor plum in the study with the knife", gap: 3, does: [{suggest: [plum, knife, study]}]}
  - {by: Cody, say: "no", gap: 1, does: [{pass: Cody}]}
  - {by: Barb, say: "me either", gap: 5, does: [{pass: Barb}]}
  - {by: Stan, say: "yep comin over", gap: 8, does: [{show: Stan}]}
  - {by: Cody, say: "three ugh", gap: 3, does: [{move: true}]}
  - {by: Cody, say: "go grandma", gap: 6, does: [{end_turn: true}, {turn: Barb}]}
  - {by: Barb, say: "nine ten eleven i'm in the hall", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Barb, say: "i accuse missus peacock in the hall with the uh what's this one the wrench", gap: 6, does: [{suggest: [peacock, wrench, hall]}]}
  - {by: Barb, say: "okay he showed me", gap: 7, does: [{show: Stan}]}
  - {by: Stan, say: "you know what i'm gonna go for the whole thing the final one", gap: 2, does: [{will_accuse: true}]}
  - {by: Jess, say: "like for real dad cause you're out if", gap: 0.5, does: []}
  - {by: Stan, say: "i know how it works", gap: 3, does: []}
  - {by: Stan, say: "professor plum with the wrench in the hall", gap: 3, does: [{accuse: [plum, wrench, hall]}]}
  - {by: Stan, say: "let me open the envelope here", gap: 10, does: [{open: true}]}
  - {by: Stan, say: "oh for no that's not it", gap: 2, does: []}
  - {by: Jess, say: "don't say which put them back you still have to show cards", gap: 8, does: []}
  - {by: Jess, say: "okay me seven library", gap: 5, does: [{turn: Jess}, {move: true}, {enter: library}]}
  - {by: Jess, say: "i accuse mister green in the library with the rope", gap: 4, does: [{suggest: [green, rope, library]}]}
  - {by: Jess, say: "cody's shaking his head mom", gap: 3, does: [{pass: Cody}, {ask: Barb}]}
  - {by: Barb, say: "mm hm there you go", gap: 24, does: [{show: Barb}]}
  - {by: Stan, say: "i'm gonna be in the kitchen a second anybody want a pop", gap: 2, does: []}
  - {by: Cody, say: "no thank you i'm stuck again i'm done", gap: 14, does: [{end_turn: true}]}
  - {by: Barb, say: "five six seven that's the library", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Barb, say: "i accuse professor plum in the library with the wrench", gap: 3, does: [{suggest: [plum, wrench, library]}]}
  - {by: Jess, say: "dad we need you to look", gap: 8, does: [{ask: Stan}]}
  - {by: Stan, say: "i've got nothing for that", gap: 2, does: [{pass: Stan}]}
  - {by: Jess, say: "no", gap: 2, does: [{pass: Jess}]}
  - {by: Cody, say: "i don't either", gap: 3, does: [{pass: Cody}]}
  - {by: Barb, say: "nobody well", gap: 6, does: [{nobody: true}]}
  - {by: Barb, say: "then that's my that's my real accusation can i do it right now", gap: 1, does: [{will_accuse: true}]}
  - {by: Jess, say: "yeah you have to say it", gap: 2, does: []}
  - {by: Barb, say: "plum in the library", gap: 2, does: [{part: true}]}
  - {by: Barb, say: "with the wrench", gap: 2, does: [{accuse: [plum, wrench, library]}]}
  - {by: Barb, say: "and i open the envelope", gap: 7, does: [{open: true}]}
  - {by: Barb, say: "yep there they are all three", gap: 2, does: []}
  - {by: Stan, say: "i was off by the room", gap: 3, does: []}
  - {by: Jess, say: "cody can you hit stop on that", gap: 2, does: []}
