# A family of five in San Antonio playing over burgers at the kitchen table: parents, two teenagers and a six-year-old
# whose mother helps with her cards. The mustard and the knife on the table are mostly the real ones.
edition: clue
players: ["Carla=scarlet", "Ruben=mustard", "Nico=green", "Elena=peacock", "Josie=plum"]
first: Carla
envelope: [white, revolver, hall]
face_up: []
held:
  Carla: [green, rope, ballroom, study]
  Ruben: [peacock, candlestick, lounge, library]
  Nico: [mustard, wrench, kitchen, conservatory]
  Elena: [scarlet, knife, billiard-room]
  Josie: [plum, pipe, dining-room]
lines:
  - {by: Carla, say: "plates on the outside board in the middle and wipe your hands before you touch a card", gap: 3, does: []}
  - {by: Nico, say: "who has the mustard", gap: 1, does: []}
  - {by: Elena, say: "i do", gap: 1, does: []}
  - {by: Ruben, say: "writing that down", gap: 1, does: []}
  - {by: Elena, say: "the bottle dad", gap: 4, does: []}
  - {by: Carla, say: "okay i'm starting while it's still too hot to eat seven lounge", gap: 4, does: [{turn: Carla}, {move: true}, {enter: lounge}]}
  - {by: Carla, say: "how about peacock with the wrench", gap: 4, does: [{suggest: [peacock, wrench, lounge]}]}
  - {by: Ruben, say: "mmf mm hm", gap: 1, does: [{show: Ruben}]}
  - {by: Carla, say: "chew first okay i see it", gap: 9, does: []}
  - {by: Ruben, say: "nine puts me in the dining room which we also own and never use", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Ruben, say: "i'm thinking mayor green", gap: 1, does: [{part: true}]}
  - {by: Josie, say: "i don't want the green ones", gap: 1, does: []}
  - {by: Carla, say: "three green beans and you're done", gap: 2, does: []}
  - {by: Ruben, say: "with the rope", gap: 3, does: [{suggest: [green, rope, dining-room]}]}
  - {by: Nico, say: "pass", gap: 1, does: [{pass: Nico}]}
  - {by: Elena, say: "nothing and can you pass the fries", gap: 4, does: [{pass: Elena}]}
  - {by: Carla, say: "let me see mija yes she's got one show daddy that one", gap: 8, does: [{show: Josie}]}
  - {by: Nico, say: "somebody roll for me i have sauce on both hands", gap: 4, does: []}
  - {by: Elena, say: "you got an eight", gap: 2, does: []}
  - {by: Nico, say: "put me in the kitchen scarlett with the candlestick", gap: 5, does: [{enter: kitchen}, {suggest: [scarlet, candlestick, kitchen]}]}
  - {by: Elena, say: "don't touch it just look", gap: 6, does: [{show: Elena}]}
  - {by: Carla, say: "ruben i need the knife for hers it's too big", gap: 2, does: []}
  - {by: Ruben, say: "i don't have it it's over by the stove with the onion", gap: 12, does: []}
  - {by: Elena, say: "four i'm not getting anywhere josie go", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Josie}]}
  - {by: Josie, say: "one two three four five six seven eight i'm in the one with the books", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Carla, say: "point to a person and now point to a thing", gap: 6, does: []}
  - {by: Carla, say: "okay she wants chef white with the dagger in the library and i don't have any", gap: 3, does: [{suggest: [white, knife, library], for: Josie}, {pass: Carla}]}
  - {by: Nico, say: "dad are you gonna eat that pickle", gap: 1, does: []}
  - {by: Ruben, say: "yes", gap: 2, does: []}
  - {by: Carla, say: "ruben she's waiting", gap: 2, does: [{ask: Ruben}]}
  - {by: Ruben, say: "oh for you princess i have this", gap: 11, does: [{show: Ruben}]}
  - {by: Carla, say: "nico put me in the kitchen story of my life fine i'm staying", gap: 3, does: [{enter: kitchen}]}
  - {by: Carla, say: "how about mustard", gap: 1, does: [{part: true}]}
  - {by: Nico, say: "here", gap: 1, does: []}
  - {by: Carla, say: "no the colonel put that down colonel mustard with the revolver", gap: 4, does: [{suggest: [mustard, revolver, kitchen]}]}
  - {by: Ruben, say: "uh uh", gap: 2, does: [{pass: Ruben}]}
  - {by: Nico, say: "okay well here again but a card", gap: 3, does: [{show: Nico}]}
  - {by: Carla, say: "there's a thumbprint on it now we're all going to know that one forever", gap: 8, does: []}
  - {by: Ruben, say: "shortcut under the house to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Ruben, say: "speaking of study nico isn't there a chemistry test", gap: 2, does: []}
  - {by: Nico, say: "no that's thursday", gap: 3, does: []}
  - {by: Ruben, say: "it's wednesday i'm thinking white with the revolver", gap: 6, does: [{suggest: [white, revolver, study]}]}
  - {by: Ruben, say: "that's a no from him and a no from her everybody's chewing", gap: 4, does: [{pass: Nico}, {pass: Elena}]}
  - {by: Carla, say: "josie doesn't but i do", gap: 6, does: [{pass: Josie}, {show: Carla}]}
  - {by: Josie, say: "uh oh", gap: 1, does: []}
  - {by: Elena, say: "milk milk lift the board it's going in the ballroom", gap: 2, does: []}
  - {by: Carla, say: "paper towels in the hall closet go", gap: 35, does: []}
  - {by: Ruben, say: "okay no harm done whose turn nico's", gap: 4, does: [{turn: Nico}]}
  - {by: Nico, say: "seven i'm going in the wet ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Nico, say: "plum with the pipe", gap: 1, does: [{part: true}]}
  - {by: Nico, say: "actually the gun plum with the gun", gap: 3, does: [{suggest: [plum, revolver, ballroom]}]}
  - {by: Elena, say: "don't have it", gap: 2, does: [{pass: Elena}]}
  - {by: Josie, say: "i can do it by myself it's the purple one", gap: 2, does: [{show: Josie}]}
  - {by: Nico, say: "thanks jo maybe quieter next time", gap: 7, does: []}
  - {by: Elena, say: "finally six billiard room chef white with the wrench", gap: 4, does: [{move: true}, {enter: billiard-room}, {suggest: [white, wrench, billiard-room]}]}
  - {by: Carla, say: "nothing for either of us does anybody want the last patty", gap: 1, does: [{pass: Josie}, {pass: Carla}]}
  - {by: Nico, say: "yeah me", gap: 1, does: []}
  - {by: Ruben, say: "split it with me what were they again", gap: 2, does: []}
  - {by: Elena, say: "white wrench billiard room", gap: 3, does: [{repeat: true}]}
  - {by: Ruben, say: "no ma'am", gap: 14, does: [{pass: Ruben}]}
  - {by: Josie, say: "i got a three", gap: 3, does: [{move: true}]}
  - {by: Carla, say: "same as the beans you still owe me okay my turn", gap: 24, does: [{turn: Carla}]}
  - {by: Carla, say: "i'm stuck in the hallway go ahead hon", gap: 5, does: [{end_turn: true}, {turn: Ruben}]}
  - {by: Ruben, say: "five into the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Ruben, say: "i'm thinking the chef in here with a steak knife", gap: 3, does: [{suggest: [white, knife, hall]}]}
  - {by: Nico, say: "nah", gap: 4, does: [{pass: Nico}]}
  - {by: Ruben, say: "gracias elena", gap: 3, does: [{show: Elena}]}
  - {by: Josie, say: "is there dessert", gap: 1, does: []}
  - {by: Carla, say: "there's a plum in the fridge", gap: 2, does: []}
  - {by: Josie, say: "that's not dessert", gap: 6, does: []}
  - {by: Nico, say: "four's enough conservatory peacock with the rope", gap: 5, does: [{move: true}, {enter: conservatory}, {suggest: [peacock, rope, conservatory]}]}
  - {by: Elena, say: "no", gap: 2, does: [{pass: Elena}]}
  - {by: Josie, say: "i don't have the blue lady or the string or the flowers", gap: 3, does: [{pass: Josie}]}
  - {by: Carla, say: "hold my fork there", gap: 7, does: [{show: Carla}]}
  - {by: Elena, say: "he dragged me so i can take the passage lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Elena, say: "white with the candlestick", gap: 6, does: [{suggest: [white, candlestick, lounge]}]}
  - {by: Ruben, say: "they're both saying no so it's me under the napkin", gap: 8, does: [{pass: Josie}, {pass: Carla}, {show: Ruben}]}
  - {by: Josie, say: "i don't want a turn i'm eating my beans", gap: 4, does: [{end_turn: true}]}
  - {by: Carla, say: "hallelujah ten i'm in the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Carla, say: "how about green with the revolver", gap: 3, does: [{suggest: [green, revolver, hall]}]}
  - {by: Ruben, say: "not me", gap: 1, does: [{pass: Ruben}]}
  - {by: Elena, say: "me neither", gap: 2, does: [{pass: Elena}]}
  - {by: Carla, say: "nico get out of the fridge do you have any", gap: 4, does: [{ask: Nico}]}
  - {by: Nico, say: "no and we're out of ketchup", gap: 3, does: [{pass: Nico}]}
  - {by: Carla, say: "and josie doesn't so that's no one huh", gap: 6, does: [{pass: Josie}, {nobody: true}]}
  - {by: Carla, say: "if i get this i'm not doing dishes agreed", gap: 2, does: []}
  - {by: Ruben, say: "and if you miss you do the grill too", gap: 2, does: []}
  - {by: Carla, say: "deal this is my official accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Carla, say: "chef white in the hall", gap: 1, does: [{part: true}]}
  - {by: Elena, say: "no i was so close", gap: 1, does: []}
  - {by: Carla, say: "with the revolver", gap: 2, does: [{accuse: [white, revolver, hall]}]}
  - {by: Carla, say: "move the buns so i can open the envelope", gap: 6, does: [{open: true}]}
  - {by: Carla, say: "and that's all three i'll be on the couch", gap: 2, does: []}
  - {by: Nico, say: "i can't do dishes i have a chemistry test", gap: 3, does: []}
