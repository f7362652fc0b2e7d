# A father and two children in Ballarat on a wet afternoon, the boy filming. Every suggestion is "I accuse", drawn out.
edition: classic
players: ["Shane=mustard", "Tilly=scarlet", "Hamish=plum"]
first: Tilly
envelope: [peacock, knife, dining-room]
face_up: []
held:
  Shane: [white, plum, rope, hall, conservatory, billiard-room]
  Tilly: [green, candlestick, wrench, kitchen, library, ballroom]
  Hamish: [scarlet, mustard, pipe, revolver, lounge, study]
lines:
  - {by: Hamish, say: "it's recording don't bump the", gap: 2, does: []}
  - {by: Tilly, say: "mine hasn't got a the end's broken", gap: 2, does: []}
  - {by: Shane, say: "use the biro then", gap: 4, does: []}
  - {by: Hamish, say: "and we didn't look when we put them in the", gap: 1, does: []}
  - {by: Shane, say: "no one looked", gap: 5, does: []}
  - {by: Shane, say: "righto have you ticked your own ones off til", gap: 2, does: []}
  - {by: Tilly, say: "yeah", gap: 2, does: []}
  - {by: Shane, say: "off you go then", gap: 4, does: [{turn: Tilly}]}
  - {by: Tilly, say: "five six seven lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Tilly, say: "i accuse um missus white", gap: 3, does: [{part: true}]}
  - {by: Tilly, say: "in the lounge", gap: 2, does: [{part: true}]}
  - {by: Shane, say: "with", gap: 3, does: []}
  - {by: Tilly, say: "with the rope", gap: 4, does: [{suggest: [white, rope, lounge]}]}
  - {by: Hamish, say: "dad shut your eyes there", gap: 7, does: [{show: Hamish}]}
  - {by: Hamish, say: "eight i'm in the library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Hamish, say: "i accuse reverend green", gap: 1, does: [{part: true}]}
  - {by: Tilly, say: "can i move him", gap: 1, does: []}
  - {by: Hamish, say: "yeah in the library", gap: 3, does: [{part: true}]}
  - {by: Hamish, say: "with the ah the dagger", gap: 4, does: [{suggest: [green, knife, library]}]}
  - {by: Shane, say: "nah nothing mate", gap: 5, does: [{pass: Shane}]}
  - {by: Tilly, say: "um you can have this one", gap: 8, does: [{show: Tilly}]}
  - {by: Shane, say: "three well that's me", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Tilly, say: "secret passage to the conserv conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Tilly, say: "i accuse dad", gap: 2, does: [{part: true}]}
  - {by: Shane, say: "use the name on the sheet", gap: 2, does: []}
  - {by: Tilly, say: "colonel mustard in the conservatory", gap: 4, does: [{part: true}]}
  - {by: Tilly, say: "with the gun", gap: 12, does: [{suggest: [mustard, revolver, conservatory]}]}
  - {by: Shane, say: "did he have one", gap: 1, does: []}
  - {by: Tilly, say: "yep", gap: 6, does: [{show: Hamish}]}
  - {by: Hamish, say: "six billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Hamish, say: "i accuse missus peacock", gap: 2, does: [{part: true}]}
  - {by: Shane, say: "geez that's coming down now", gap: 2, does: []}
  - {by: Hamish, say: "with the spanner", gap: 1, does: [{part: true}]}
  - {by: Shane, say: "is your window shut", gap: 1, does: []}
  - {by: Hamish, say: "yes in the billiard room", gap: 4, does: [{suggest: [peacock, wrench, billiard-room]}]}
  - {by: Shane, say: "ah yep have a look at that", gap: 8, does: [{show: Shane}]}
  - {by: Tilly, say: "the dog wants to come in", gap: 2, does: []}
  - {by: Shane, say: "he's soaked he can stay in the laundry", gap: 3, does: []}
  - {by: Hamish, say: "where's the other dice", gap: 2, does: []}
  - {by: Tilly, say: "um it went under the i've got it", gap: 6, does: []}
  - {by: Shane, say: "my go nine out of here and into the ballroom", gap: 5, does: [{turn: Shane}, {move: true}, {enter: ballroom}]}
  - {by: Shane, say: "i accuse ah miss scarlet", gap: 2, does: [{part: true}]}
  - {by: Tilly, say: "i was going to go somewhere", gap: 1, does: []}
  - {by: Shane, say: "i know love in the ballroom", gap: 3, does: [{part: true}]}
  - {by: Shane, say: "candlestick", gap: 5, does: [{suggest: [scarlet, candlestick, ballroom]}]}
  - {by: Hamish, say: "tilly you have to check", gap: 4, does: [{ask: Tilly}]}
  - {by: Shane, say: "ta", gap: 7, does: [{show: Tilly}]}
  - {by: Tilly, say: "one two three four five six seven kitchen", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Tilly, say: "i accuse professor plum", gap: 3, does: [{part: true}]}
  - {by: Tilly, say: "in the kitchen with the pipe", gap: 1, does: [{part: true}]}
  - {by: Tilly, say: "wait no the dagger i meant the dagger", gap: 3, does: [{suggest: [plum, knife, kitchen]}]}
  - {by: Hamish, say: "you can't keep fine no", gap: 3, does: [{pass: Hamish}]}
  - {by: Shane, say: "plum dagger kitchen yeah i've got one", gap: 24, does: [{repeat: true}, {show: Shane}]}
  - {by: Hamish, say: "i only got four dad go", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Shane}]}
  - {by: Shane, say: "ten that'll do dining room", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Shane, say: "i accuse myself", gap: 2, does: [{part: true}]}
  - {by: Shane, say: "in the dining room", gap: 1, does: [{part: true}]}
  - {by: Tilly, say: "can i have a milo", gap: 1, does: []}
  - {by: Shane, say: "after with the lead pipe", gap: 5, does: [{suggest: [mustard, pipe, dining-room]}]}
  - {by: Tilly, say: "don't have any", gap: 2, does: [{pass: Tilly}]}
  - {by: Hamish, say: "i do", gap: 8, does: [{show: Hamish}]}
  - {by: Tilly, say: "i'm going under to the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Tilly, say: "i accuse the blue lady", gap: 3, does: [{part: true}]}
  - {by: Tilly, say: "in the study with um", gap: 5, does: [{part: true}]}
  - {by: Tilly, say: "the candlestick", gap: 13, does: [{suggest: [peacock, candlestick, study]}]}
  - {by: Hamish, say: "kay my turn five dining room", gap: 4, does: [{turn: Hamish}, {move: true}, {enter: dining-room}]}
  - {by: Hamish, say: "i accuse missus white", gap: 2, does: [{part: true}]}
  - {by: Hamish, say: "in here", gap: 2, does: [{part: true}]}
  - {by: Hamish, say: "with the dagger", gap: 4, does: [{suggest: [white, knife, dining-room]}]}
  - {by: Shane, say: "there you go", gap: 6, does: [{show: Shane}]}
  - {by: Hamish, say: "oh so it's not so then it has to be hang on", gap: 7, does: []}
  - {by: Shane, say: "seven eight nine hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Shane, say: "i accuse missus peacock in the hall", gap: 4, does: [{part: true}]}
  - {by: Shane, say: "with the knife dagger whatever it is", gap: 4, does: [{suggest: [peacock, knife, hall]}]}
  - {by: Tilly, say: "no", gap: 2, does: [{pass: Tilly}]}
  - {by: Hamish, say: "nup", gap: 3, does: [{pass: Hamish}]}
  - {by: Shane, say: "neither of you", gap: 2, does: [{nobody: true}]}
  - {by: Tilly, say: "did you win", gap: 1, does: []}
  - {by: Shane, say: "no no i'll leave it there your go", gap: 6, does: [{end_turn: true}, {turn: Tilly}]}
  - {by: Tilly, say: "two", gap: 9, does: [{move: true}]}
  - {by: Hamish, say: "if he had the hall then um", gap: 5, does: []}
  - {by: Hamish, say: "okay i'm doing the real one the end one where you're out if it's wrong", gap: 2, does: [{will_accuse: true}]}
  - {by: Shane, say: "you sure", gap: 2, does: []}
  - {by: Hamish, say: "pretty i accuse missus peacock", gap: 2, does: [{part: true}]}
  - {by: Hamish, say: "with the dagger", gap: 1, does: [{part: true}]}
  - {by: Tilly, say: "that's what dad said", gap: 2, does: []}
  - {by: Hamish, say: "in the dining room", gap: 2, does: [{accuse: [peacock, knife, dining-room]}]}
  - {by: Hamish, say: "tilly let go i get to open the envelope", gap: 8, does: [{open: true}]}
  - {by: Hamish, say: "yes got it", gap: 2, does: []}
  - {by: Shane, say: "show us yeah good on you", gap: 3, does: []}
  - {by: Tilly, say: "can i have the milo now", gap: 2, does: []}
