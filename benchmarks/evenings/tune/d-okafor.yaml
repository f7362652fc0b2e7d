# Three children alone in a bedroom in Leeds on a wet half-term day: Ada (11), her brother Tobi (7) and their friend Finn (9).
# Ada is in charge, or says so. They say "i reckon" and "i pick".
edition: cluedo
players: ["Ada=scarlet", "Finn=green", "Tobi=plum"]
first: Ada
envelope: [orchid, wrench, library]
face_up: []
held:
  Ada: [mustard, peacock, rope, kitchen, hall, conservatory]
  Finn: [scarlet, knife, candlestick, ballroom, study, dining-room]
  Tobi: [green, plum, pipe, revolver, lounge, billiard-room]
lines:
  - {by: Ada, say: "tobi put the gun back it has to be on the board", gap: 2, does: []}
  - {by: Tobi, say: "pew pew finn you're dead", gap: 1, does: []}
  - {by: Finn, say: "no because i've got the dagger and i blocked it", gap: 2, does: []}
  - {by: Ada, say: "i'm going first because i set it up", gap: 3, does: [{turn: Ada}]}
  - {by: Ada, say: "five six seven eight lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Ada, say: "i reckon it was reverend green with the candlestick", gap: 3, does: [{suggest: [green, candlestick, lounge]}]}
  - {by: Tobi, say: "i've got two of them", gap: 1, does: []}
  - {by: Ada, say: "it's not you yet and don't say that finn's first", gap: 2, does: [{ask: Finn}]}
  - {by: Finn, say: "shut your eyes tobi okay this one", gap: 5, does: [{show: Finn}]}
  - {by: Tobi, say: "can i open them", gap: 1, does: []}
  - {by: Ada, say: "yes", gap: 3, does: []}
  - {by: Finn, say: "double six get in", gap: 5, does: [{move: true}]}
  - {by: Finn, say: "i'm in the snooker room and i pick colonel mustard", gap: 1, does: [{enter: billiard-room}, {part: true}]}
  - {by: Tobi, say: "colonel custard", gap: 1, does: []}
  - {by: Finn, say: "colonel custard with the rope", gap: 4, does: [{suggest: [mustard, rope, billiard-room]}]}
  - {by: Tobi, say: "how do you spell snooker", gap: 2, does: []}
  - {by: Ada, say: "it says billiard it starts with b i l", gap: 4, does: []}
  - {by: Tobi, say: "oh then yes come under the duvet and i'll show you", gap: 9, does: [{show: Tobi}]}
  - {by: Tobi, say: "my go one two three four", gap: 2, does: [{turn: Tobi}, {move: true}]}
  - {by: Ada, say: "you can't go through the wall", gap: 2, does: []}
  - {by: Tobi, say: "then i'm not even anywhere that's my whole go", gap: 4, does: [{end_turn: true}]}
  - {by: Ada, say: "secret passage to the conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Ada, say: "professor plum lead piping", gap: 2, does: [{suggest: [plum, pipe, conservatory]}]}
  - {by: Finn, say: "haven't got any", gap: 1, does: [{pass: Finn}]}
  - {by: Tobi, say: "get off my man", gap: 1, does: []}
  - {by: Ada, say: "he has to come it's the rules now have you got one", gap: 6, does: [{ask: Tobi}]}
  - {by: Ada, say: "not all of them just one okay i saw", gap: 5, does: [{show: Tobi}]}
  - {by: Finn, say: "it's gone under the bed it's a six though", gap: 1, does: [{move: true}]}
  - {by: Ada, say: "floor doesn't count", gap: 4, does: []}
  - {by: Finn, say: "seven that's even better ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Finn, say: "i pick mrs peacock with the gun", gap: 1, does: [{part: true}]}
  - {by: Finn, say: "no no no wait not the gun the spanner", gap: 3, does: [{suggest: [peacock, wrench, ballroom]}]}
  - {by: Tobi, say: "go fish", gap: 1, does: [{pass: Tobi}]}
  - {by: Ada, say: "that's a different game here finn", gap: 4, does: [{show: Ada}]}
  - {by: Tobi, say: "a peacock chased me at the farm", gap: 2, does: []}
  - {by: Ada, say: "it was a chicken it's your go you can just stay there because i moved you", gap: 3, does: [{turn: Tobi}]}
  - {by: Tobi, say: "okay i'm staying in the plant room", gap: 2, does: [{enter: conservatory}]}
  - {by: Tobi, say: "i reckon it was ada", gap: 1, does: [{part: true}]}
  - {by: Finn, say: "what with", gap: 1, does: []}
  - {by: Tobi, say: "her breath", gap: 2, does: []}
  - {by: Ada, say: "do it properly or i'm packing it away", gap: 2, does: []}
  - {by: Tobi, say: "miss scarlett with the stabby one", gap: 7, does: [{suggest: [scarlet, knife, conservatory]}]}
  - {by: Finn, say: "do i do mine", gap: 1, does: []}
  - {by: Ada, say: "no i already showed him tick it tobi no the one underneath", gap: 22, does: [{show: Ada}]}
  - {by: Ada, say: "rubbish i'm one away go on finn", gap: 4, does: [{end_turn: true}, {turn: Finn}]}
  - {by: Finn, say: "six seven eight kitchen", gap: 2, does: [{move: true}, {enter: kitchen}]}
  - {by: Finn, say: "doctor orchard with the spanner", gap: 1, does: [{suggest: [orchid, wrench, kitchen]}]}
  - {by: Ada, say: "orchid", gap: 1, does: [{repeat: true}]}
  - {by: Finn, say: "that's what i said", gap: 2, does: []}
  - {by: Ada, say: "tobi do you need a wee", gap: 1, does: []}
  - {by: Tobi, say: "no", gap: 1, does: []}
  - {by: Ada, say: "then stop jiggling have you got orchid or spanner or kitchen", gap: 5, does: [{ask: Tobi}, {repeat: true}]}
  - {by: Tobi, say: "no and no and no", gap: 2, does: [{pass: Tobi}]}
  - {by: Ada, say: "i have", gap: 6, does: [{show: Ada}]}
  - {by: Tobi, say: "i'm doing the tunnel wheee i'm in the lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Tobi, say: "the pink lady did it with the gun", gap: 2, does: [{suggest: [orchid, revolver, lounge]}]}
  - {by: Ada, say: "no", gap: 2, does: [{pass: Ada}]}
  - {by: Finn, say: "i haven't either", gap: 1, does: [{pass: Finn}]}
  - {by: Tobi, say: "nobody's got it i win i win", gap: 1, does: [{nobody: true}]}
  - {by: Ada, say: "you don't you have to go to the middle on another go and anyway look at your own cards", gap: 4, does: []}
  - {by: Tobi, say: "oh", gap: 4, does: []}
  - {by: Ada, say: "four library i reckon miss scarlett with the spanner", gap: 3, does: [{move: true}, {enter: library}, {suggest: [scarlet, wrench, library]}]}
  - {by: Finn, say: "you can't murder in a library you'd get shushed there you go", gap: 5, does: [{show: Finn}]}
  - {by: Finn, say: "nine i'm going for the middle", gap: 3, does: [{move: true}]}
  - {by: Ada, say: "you can't know already", gap: 1, does: []}
  - {by: Finn, say: "i nearly know i'm not there yet anyway so i've finished", gap: 4, does: [{end_turn: true}]}
  - {by: Tobi, say: "ten dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Tobi, say: "i'm going to whisper mine", gap: 5, does: []}
  - {by: Ada, say: "that's pointless he says orchid with the candlestick in the dining room", gap: 2, does: [{suggest: [orchid, candlestick, dining-room], for: Tobi}]}
  - {by: Ada, say: "and i've not got any", gap: 4, does: [{pass: Ada}]}
  - {by: Tobi, say: "ooh thank you finn", gap: 3, does: [{show: Finn}]}
  - {by: Finn, say: "is that your mum on the stairs", gap: 1, does: []}
  - {by: Ada, say: "no it's the cat but hide the wrappers", gap: 7, does: []}
  - {by: Ada, say: "seven i'm going in the hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Ada, say: "orchid in here with the spanner", gap: 3, does: [{suggest: [orchid, wrench, hall]}]}
  - {by: Finn, say: "nope", gap: 0.5, does: [{pass: Finn}]}
  - {by: Tobi, say: "nopey nope", gap: 2, does: [{pass: Tobi}]}
  - {by: Ada, say: "swear on your life", gap: 1, does: []}
  - {by: Tobi, say: "i swear on finn's life", gap: 3, does: []}
  - {by: Finn, say: "my go five i'm in the middle and i'm doing the actual real guess", gap: 2, does: [{turn: Finn}, {move: true}, {will_accuse: true}]}
  - {by: Ada, say: "no take backs", gap: 1, does: []}
  - {by: Finn, say: "doctor orchid with the spanner", gap: 2, does: [{part: true}]}
  - {by: Finn, say: "in the hall", gap: 1, does: [{accuse: [orchid, wrench, hall]}]}
  - {by: Finn, say: "bagsy i open the envelope", gap: 6, does: [{open: true}]}
  - {by: Finn, say: "what but you just said hall and no one had it", gap: 1, does: []}
  - {by: Ada, say: "it's called bluffing put them back you still have to show us cards", gap: 4, does: []}
  - {by: Tobi, say: "is it me three that's not enough for anything you go ada", gap: 4, does: [{turn: Tobi}, {move: true}, {end_turn: true}, {turn: Ada}]}
  - {by: Ada, say: "eight back in the library", gap: 2, does: [{move: true}, {enter: library}]}
  - {by: Ada, say: "mustard and the rope", gap: 3, does: [{suggest: [mustard, rope, library]}]}
  - {by: Finn, say: "i'm not playing", gap: 1, does: []}
  - {by: Ada, say: "finn you have to", gap: 2, does: [{ask: Finn}]}
  - {by: Finn, say: "fine no", gap: 4, does: [{pass: Finn}]}
  - {by: Ada, say: "tobi's shaking his head so no one's got it ha", gap: 5, does: [{pass: Tobi}, {nobody: true}]}
  - {by: Tobi, say: "six kitchen and i pick the green man and the rope", gap: 3, does: [{move: true}, {enter: kitchen}, {suggest: [green, rope, kitchen]}]}
  - {by: Ada, say: "yes yes here hurry up", gap: 4, does: [{show: Ada}]}
  - {by: Ada, say: "come on come on nine middle", gap: 2, does: [{move: true}]}
  - {by: Ada, say: "this is my proper final accusation it was doctor orchid in the library with the spanner", gap: 2, does: [{accuse: [orchid, wrench, library]}]}
  - {by: Tobi, say: "can i do it", gap: 1, does: []}
  - {by: Ada, say: "no i get to open the envelope", gap: 4, does: [{open: true}]}
  - {by: Ada, say: "i am the champion losers tidy up", gap: 2, does: []}
  - {by: Finn, say: "i got two so i came second", gap: 2, does: []}
