# A dad in Portland with six-year-old twins, Hazel and Finn, before bath time. They go by colours and pictures, and he
# does a good deal of the talking for them. Their mom, Carrie, passes through.
edition: clue
players: ["Hazel=scarlet", "Finn=green", "Josh=mustard"]
first: Hazel
envelope: [peacock, wrench, kitchen]
face_up: []
held:
  Hazel: [plum, white, rope, lounge, library, ballroom]
  Finn: [mustard, knife, revolver, conservatory, hall, billiard-room]
  Josh: [scarlet, green, candlestick, pipe, study, dining-room]
lines:
  - {by: Josh, say: "okay cards go behind your cereal box and what's the rule", gap: 2, does: []}
  - {by: Finn, say: "don't put the wrench in your nose", gap: 2, does: []}
  - {by: Josh, say: "that is also a rule yes hazel you're red you go first", gap: 6, does: [{turn: Hazel}]}
  - {by: Hazel, say: "five and three is eight one two three four five six seven eight", gap: 3, does: [{move: true}]}
  - {by: Hazel, say: "i'm in the couch room", gap: 2, does: [{enter: lounge}]}
  - {by: Josh, say: "the lounge good now pick a person", gap: 3, does: []}
  - {by: Hazel, say: "the yellow one", gap: 2, does: [{part: true}]}
  - {by: Josh, say: "and a thing", gap: 4, does: []}
  - {by: Hazel, say: "the candle", gap: 2, does: [{suggest: [mustard, candlestick, lounge]}]}
  - {by: Josh, say: "finn do you have colonel mustard or the candlestick or the lounge", gap: 4, does: [{ask: Finn}, {repeat: true}]}
  - {by: Finn, say: "i don't like mustard", gap: 2, does: []}
  - {by: Josh, say: "i know but do you have his picture", gap: 4, does: [{ask: Finn}]}
  - {by: Finn, say: "yes close your eyes daddy", gap: 8, does: [{show: Finn}]}
  - {by: Josh, say: "make an x hazel okay finn's turn", gap: 4, does: [{turn: Finn}]}
  - {by: Josh, say: "on the table buddy the dice stay on the table", gap: 9, does: []}
  - {by: Finn, say: "ten i'm going in the piano room", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Finn, say: "hazel did it with the sword", gap: 1, does: [{suggest: [scarlet, knife, ballroom]}]}
  - {by: Hazel, say: "no i didn't", gap: 2, does: []}
  - {by: Josh, say: "it's pretend so miss scarlett dagger ballroom and i have one come look", gap: 8, does: [{repeat: true}, {show: Josh}]}
  - {by: Josh, say: "my turn i'm already in the lounge thanks to hazel so i'll stay", gap: 3, does: [{turn: Josh}, {enter: lounge}]}
  - {by: Josh, say: "i wonder if it was professor plum with the rope", gap: 4, does: [{suggest: [plum, rope, lounge]}]}
  - {by: Hazel, say: "i have so many of those", gap: 2, does: [{show: Hazel}]}
  - {by: Josh, say: "just pick one and don't tell me that", gap: 8, does: []}
  - {by: Hazel, say: "i want to stay in the ballroom because i'm dancing", gap: 4, does: [{enter: ballroom}]}
  - {by: Hazel, say: "the green man with the rope no the gun no", gap: 3, does: [{part: true}]}
  - {by: Josh, say: "take your time", gap: 3, does: []}
  - {by: Hazel, say: "the bendy pipe", gap: 5, does: [{suggest: [green, pipe, ballroom]}]}
  - {by: Carrie, say: "did they have any vegetables", gap: 1, does: []}
  - {by: Finn, say: "no", gap: 0.5, does: []}
  - {by: Josh, say: "they were offered vegetables", gap: 3, does: []}
  - {by: Josh, say: "finn green pipe ballroom look at all six", gap: 7, does: [{repeat: true}, {ask: Finn}]}
  - {by: Finn, say: "go fish", gap: 2, does: [{pass: Finn}]}
  - {by: Josh, say: "close enough here hazelnut this is for your eyes only", gap: 9, does: [{show: Josh}]}
  - {by: Finn, say: "one two three that's not fair i'm not in anything", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Josh, say: "sometimes we're just in the hallway bud it happens to everybody", gap: 4, does: []}
  - {by: Josh, say: "watch this secret passage whoosh conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Finn, say: "does our house have one", gap: 1.5, does: []}
  - {by: Josh, say: "nope i'm guessing chef white with the wrench", gap: 5, does: [{suggest: [white, wrench, conservatory]}]}
  - {by: Hazel, say: "is the chef the one with the white coat", gap: 1.5, does: []}
  - {by: Josh, say: "yep", gap: 7, does: []}
  - {by: Josh, say: "thank you very much madam", gap: 5, does: [{show: Hazel}]}
  - {by: Finn, say: "i have to pee", gap: 2, does: []}
  - {by: Josh, say: "go go go we'll wait", gap: 70, does: []}
  - {by: Josh, say: "did you wash okay hazel's up", gap: 6, does: [{turn: Hazel}]}
  - {by: Hazel, say: "six four five six the ball table", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Hazel, say: "i'm gonna whisper it", gap: 6, does: []}
  - {by: Josh, say: "okay hazel's guess is the blue lady peacock with the revolver in the billiard room", gap: 4, does: [{suggest: [peacock, revolver, billiard-room], for: Hazel}]}
  - {by: Finn, say: "i got one i got one", gap: 2, does: [{show: Finn}]}
  - {by: Josh, say: "lower lower i can see it in the window", gap: 7, does: []}
  - {by: Finn, say: "me now nine", gap: 6, does: [{turn: Finn}, {move: true}]}
  - {by: Finn, say: "i'm in the eating room and i accuse daddy", gap: 2, does: [{enter: dining-room}, {part: true}]}
  - {by: Josh, say: "wow with what", gap: 2, does: []}
  - {by: Finn, say: "with a shark", gap: 2, does: []}
  - {by: Josh, say: "it has to be one of these", gap: 3, does: []}
  - {by: Finn, say: "jump rope", gap: 4, does: [{suggest: [mustard, rope, dining-room]}]}
  - {by: Josh, say: "i can prove i'm innocent look", gap: 9, does: [{show: Josh}]}
  - {by: Josh, say: "and since you brought me to the dining room i'll guess from here", gap: 3, does: [{enter: dining-room}]}
  - {by: Josh, say: "peacock and the dagger", gap: 6, does: [{suggest: [peacock, knife, dining-room]}]}
  - {by: Josh, say: "hazel's shaking her whole body so that's a no finn how about you", gap: 9, does: [{pass: Hazel}, {ask: Finn}]}
  - {by: Josh, say: "why is it wet okay thanks pal", gap: 24, does: [{show: Finn}]}
  - {by: Hazel, say: "i only got two so i'm having a nap in the hallway", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Carrie, say: "ten minutes till bath and the library books need to go in the backpacks", gap: 5, does: []}
  - {by: Finn, say: "seven eight i'm going to the books", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Finn, say: "purple guy with the fixer", gap: 2, does: [{suggest: [plum, wrench, library]}]}
  - {by: Josh, say: "plum with the wrench i don't have any of those", gap: 3, does: [{repeat: true}, {pass: Josh}]}
  - {by: Hazel, say: "say please", gap: 1.5, does: []}
  - {by: Finn, say: "daddy she won't show me", gap: 2, does: []}
  - {by: Josh, say: "hazel if you have one you have to", gap: 4, does: [{ask: Hazel}]}
  - {by: Hazel, say: "fine there", gap: 7, does: [{show: Hazel}]}
  - {by: Josh, say: "eleven for dad that gets me to the hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Josh, say: "peacock with the candlestick actually no let's do the wrench", gap: 4, does: [{suggest: [peacock, wrench, hall]}]}
  - {by: Hazel, say: "zero", gap: 3, does: [{pass: Hazel}]}
  - {by: Finn, say: "i don't have", gap: 1.5, does: []}
  - {by: Josh, say: "check the one you're sitting on", gap: 5, does: [{ask: Finn}]}
  - {by: Finn, say: "oh yeah this one", gap: 7, does: [{show: Finn}]}
  - {by: Hazel, say: "my turn twelve i got the most", gap: 8, does: [{turn: Hazel}, {move: true}]}
  - {by: Hazel, say: "kitchen", gap: 3, does: [{enter: kitchen}]}
  - {by: Hazel, say: "the blue lady", gap: 1, does: [{part: true}]}
  - {by: Finn, say: "can i have a cheese stick", gap: 1.5, does: []}
  - {by: Josh, say: "no keep going haze", gap: 2, does: []}
  - {by: Hazel, say: "with the wrench like you said", gap: 5, does: [{suggest: [peacock, wrench, kitchen]}]}
  - {by: Josh, say: "finn let me help you nope finn has nothing", gap: 3, does: [{pass: Finn}]}
  - {by: Josh, say: "and i have nothing hazel nobody has those cards", gap: 3, does: [{pass: Josh}, {nobody: true}]}
  - {by: Hazel, say: "i don't have them too", gap: 2, does: []}
  - {by: Josh, say: "so then where could they be", gap: 4, does: []}
  - {by: Hazel, say: "oh oh i want to do the big guess the for real life one", gap: 2, does: [{will_accuse: true}]}
  - {by: Josh, say: "okay say all three nice and loud", gap: 2, does: []}
  - {by: Hazel, say: "missus peacock in the kitchen", gap: 2, does: [{part: true}]}
  - {by: Hazel, say: "with the wrench", gap: 1, does: [{accuse: [peacock, wrench, kitchen]}]}
  - {by: Finn, say: "i want to do the envelope", gap: 0.5, does: []}
  - {by: Hazel, say: "no it's my guess i open the envelope", gap: 7, does: [{open: true}]}
  - {by: Hazel, say: "it's her it's her mommy i won", gap: 2, does: []}
  - {by: Finn, say: "we're twins so i half won", gap: 2, does: []}
  - {by: Josh, say: "sure bath time has anybody seen the little rope", gap: 3, does: []}
