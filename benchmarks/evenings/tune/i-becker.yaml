# The Beckers, Indiana, after supper on a school night: two parents, Tyler (12) and Katie (9).
edition: classic
players: ["Amy=scarlet", "Greg=mustard", "Tyler=green", "Katie=peacock"]
first: Amy
envelope: [white, wrench, library]
held:
  Amy: [plum, rope, knife, kitchen, hall]
  Greg: [scarlet, green, candlestick, lounge, study]
  Tyler: [mustard, revolver, ballroom, dining-room]
  Katie: [peacock, pipe, conservatory, billiard-room]
lines:
  - {by: Greg, say: "is the table dry", gap: 2, does: []}
  - {by: Amy, say: "i just wiped it mark off your own cards first you guys", gap: 14, does: []}
  - {by: Katie, say: "okay i did", gap: 3, does: []}
  - {by: Amy, say: "i'll start i got a nine", gap: 6, does: [{turn: Amy}, {move: true}]}
  - {by: Amy, say: "i think it was mister green in the lounge with the revolver", gap: 4, does: [{suggest: [green, revolver, lounge]}]}
  - {by: Greg, say: "i have one", gap: 7, does: [{show: Greg}]}
  - {by: Greg, say: "five", gap: 4, does: [{move: true}]}
  - {by: Greg, say: "can't get in", gap: 3, does: [{end_turn: true}]}
  - {by: Tyler, say: "ten i'm going in the ballroom", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Tyler, say: "plum with the knife in the ballroom", gap: 5, does: [{suggest: [plum, knife, ballroom]}]}
  - {by: Katie, say: "no", gap: 2, does: [{pass: Katie}]}
  - {by: Amy, say: "yep", gap: 5, does: [{show: Amy}]}
  - {by: Amy, say: "go ahead katie", gap: 4, does: [{turn: Katie}]}
  - {by: Katie, say: "four and three is seven", gap: 7, does: [{move: true}]}
  - {by: Katie, say: "i think it's miss scarlet in the conservatory with the rope", gap: 4, does: [{suggest: [scarlet, rope, conservatory]}]}
  - {by: Amy, say: "here you go", gap: 4, does: [{show: Amy}]}
  - {by: Katie, say: "does dad show me too", gap: 2, does: []}
  - {by: Greg, say: "no it stops after one person", gap: 6, does: []}
  - {by: Amy, say: "six one two three four five six dining room", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Amy, say: "missus peacock with the lead pipe", gap: 4, does: [{suggest: [peacock, pipe, dining-room]}]}
  - {by: Greg, say: "nope", gap: 3, does: [{pass: Greg}]}
  - {by: Amy, say: "tyler", gap: 6, does: [{ask: Tyler}]}
  - {by: Amy, say: "okay thanks", gap: 6, does: [{show: Tyler}]}
  - {by: Greg, say: "i got an eight", gap: 5, does: [{move: true}]}
  - {by: Greg, say: "i'll say colonel mustard in the dining room with the wrench", gap: 4, does: [{suggest: [mustard, wrench, dining-room]}]}
  - {by: Tyler, say: "yeah", gap: 5, does: [{show: Tyler}]}
  - {by: Amy, say: "tyler did you get your gym clothes out of your bag", gap: 2, does: []}
  - {by: Tyler, say: "no", gap: 2, does: []}
  - {by: Amy, say: "well i'm starting a load after this", gap: 5, does: []}
  - {by: Tyler, say: "okay seven kitchen", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Tyler, say: "white with the candlestick in the kitchen", gap: 4, does: [{suggest: [white, candlestick, kitchen]}]}
  - {by: Katie, say: "i don't have any", gap: 2, does: [{pass: Katie}]}
  - {by: Amy, say: "i do", gap: 7, does: [{show: Amy}]}
  - {by: Katie, say: "i got three", gap: 4, does: [{move: true}]}
  - {by: Katie, say: "i'm not anywhere", gap: 3, does: [{end_turn: true}]}
  - {by: Greg, say: "you'll get there next time", gap: 5, does: []}
  - {by: Amy, say: "eleven good", gap: 8, does: [{move: true}]}
  - {by: Amy, say: "missus white in the billiard room with the candlestick", gap: 4, does: [{suggest: [white, candlestick, billiard-room]}]}
  - {by: Greg, say: "sorry what was the weapon", gap: 2, does: []}
  - {by: Amy, say: "candlestick", gap: 3, does: [{repeat: true}]}
  - {by: Greg, say: "yeah i've got one", gap: 7, does: [{show: Greg}]}
  - {by: Greg, say: "nine i'll go in the hall", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Greg, say: "professor plum in the hall with the lead pipe", gap: 3, does: [{suggest: [plum, pipe, hall]}]}
  - {by: Tyler, say: "don't have it", gap: 3, does: [{pass: Tyler}]}
  - {by: Katie, say: "i have one close your eyes tyler", gap: 5, does: [{show: Katie}]}
  - {by: Tyler, say: "i'm not even looking", gap: 4, does: []}
  - {by: Tyler, say: "i'm taking the passage to the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Tyler, say: "white with the wrench in the study", gap: 4, does: [{suggest: [white, wrench, study]}]}
  - {by: Katie, say: "no", gap: 2, does: [{pass: Katie}]}
  - {by: Amy, say: "i don't", gap: 2, does: [{pass: Amy}]}
  - {by: Greg, say: "here", gap: 6, does: [{show: Greg}]}
  - {by: Katie, say: "is it my turn", gap: 1, does: []}
  - {by: Amy, say: "yes it's your turn", gap: 4, does: [{turn: Katie}]}
  - {by: Katie, say: "eight i can get to the library", gap: 7, does: [{move: true}, {enter: library}]}
  - {by: Katie, say: "mister green in the library with the knife no wait the gun", gap: 4, does: [{suggest: [green, revolver, library]}]}
  - {by: Amy, say: "no honey", gap: 2, does: [{pass: Amy}]}
  - {by: Greg, say: "i got one for you", gap: 5, does: [{show: Greg}]}
  - {by: Katie, say: "my pencil broke", gap: 2, does: []}
  - {by: Amy, say: "there's another one in the kitchen by the phone charger", gap: 22, does: []}
  - {by: Amy, say: "two well i'm not going anywhere", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Greg, say: "seven", gap: 6, does: [{move: true}]}
  - {by: Greg, say: "missus peacock in the library with the rope", gap: 4, does: [{suggest: [peacock, rope, library]}]}
  - {by: Tyler, say: "nope", gap: 4, does: [{pass: Tyler}]}
  - {by: Greg, say: "katie do you have any of those", gap: 4, does: [{ask: Katie}]}
  - {by: Katie, say: "oh yeah", gap: 7, does: [{show: Katie}]}
  - {by: Tyler, say: "four", gap: 3, does: [{move: true}]}
  - {by: Tyler, say: "hall green with the wrench", gap: 4, does: [{enter: hall}, {suggest: [green, wrench, hall]}]}
  - {by: Katie, say: "no", gap: 2, does: [{pass: Katie}]}
  - {by: Amy, say: "i have one", gap: 6, does: [{show: Amy}]}
  - {by: Katie, say: "i got five", gap: 5, does: [{move: true}]}
  - {by: Katie, say: "i think it's missus white in the billiard room with the knife", gap: 4, does: [{suggest: [white, knife, billiard-room]}]}
  - {by: Amy, say: "yep right here", gap: 5, does: [{show: Amy}]}
  - {by: Greg, say: "what time is the dentist tomorrow", gap: 2, does: []}
  - {by: Amy, say: "three thirty i'm getting them from school", gap: 4, does: []}
  - {by: Tyler, say: "mom it's you", gap: 4, does: [{turn: Amy}]}
  - {by: Amy, say: "six okay i'm in the library", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Amy, say: "colonel mustard with the wrench", gap: 3, does: [{suggest: [mustard, wrench, library]}]}
  - {by: Greg, say: "no", gap: 2, does: [{pass: Greg}]}
  - {by: Tyler, say: "yeah here", gap: 6, does: [{show: Tyler}]}
  - {by: Greg, say: "i rolled a three", gap: 4, does: [{move: true}]}
  - {by: Greg, say: "that's it for me go tyler", gap: 4, does: [{end_turn: true}, {turn: Tyler}]}
  - {by: Tyler, say: "nine library", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Tyler, say: "white with the wrench in the library", gap: 4, does: [{suggest: [white, wrench, library]}]}
  - {by: Katie, say: "i don't have any", gap: 2, does: [{pass: Katie}]}
  - {by: Amy, say: "no", gap: 2, does: [{pass: Amy}]}
  - {by: Greg, say: "me either", gap: 3, does: [{pass: Greg}]}
  - {by: Amy, say: "so nobody has anything", gap: 4, does: [{nobody: true}]}
  - {by: Tyler, say: "okay i want to make my accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Greg, say: "you only get one", gap: 2, does: []}
  - {by: Tyler, say: "i know it was missus white with the wrench in the library", gap: 3, does: [{accuse: [white, wrench, library]}]}
  - {by: Tyler, say: "i'm gonna open the envelope", gap: 6, does: [{open: true}]}
  - {by: Tyler, say: "yep i got it", gap: 2, does: []}
  - {by: Katie, say: "can we play again", gap: 2, does: []}
  - {by: Amy, say: "not tonight go get your pajamas on", gap: 3, does: []}
