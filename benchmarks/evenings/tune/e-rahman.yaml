# A wet half-term in a caravan in Northumberland: a dad from Leeds, his children of thirteen and ten, and their English gran.
# Fairly tidy. They say "I reckon", and "knock" when they have no card.
edition: cluedo
players: ["Samira=orchid", "Tariq=mustard", "Idris=green", "Maureen=peacock"]
first: Samira
envelope: [scarlet, knife, ballroom]
face_up: [rope, lounge]
held:
  Samira: [mustard, wrench, library, conservatory]
  Tariq: [orchid, candlestick, kitchen, hall]
  Idris: [peacock, plum, revolver, study]
  Maureen: [green, pipe, dining-room, billiard-room]
lines:
  - {by: Tariq, say: "right four each and the two spares go face up so it's not the rope and it's not the lounge", gap: 5, does: []}
  - {by: Maureen, say: "you'll have to speak up with that rain on the roof", gap: 3, does: []}
  - {by: Idris, say: "nana if you haven't got one you say knock like in dominoes", gap: 3, does: []}
  - {by: Samira, say: "i threw highest so i'm first", gap: 5, does: [{turn: Samira}]}
  - {by: Samira, say: "eight that's me in the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Samira, say: "i reckon reverend green with the candlestick", gap: 4, does: [{suggest: [green, candlestick, study]}]}
  - {by: Tariq, say: "i can help you there", gap: 7, does: [{show: Tariq}]}
  - {by: Tariq, say: "five and a four dining room which is also my bed", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Tariq, say: "professor plum in here with the spanner", gap: 5, does: [{suggest: [plum, wrench, dining-room]}]}
  - {by: Idris, say: "sami shut your eyes", gap: 2, does: []}
  - {by: Samira, say: "they're shut", gap: 3, does: []}
  - {by: Tariq, say: "cheers pal", gap: 5, does: [{show: Idris}]}
  - {by: Idris, say: "can i stay in the study cos she put me there", gap: 2, does: [{enter: study}]}
  - {by: Tariq, say: "you can", gap: 3, does: []}
  - {by: Idris, say: "i reckon it was dr orchid", gap: 2, does: [{part: true}]}
  - {by: Samira, say: "i've literally got a phd", gap: 2, does: []}
  - {by: Idris, say: "and she bonked him with the lead piping", gap: 4, does: [{suggest: [orchid, pipe, study]}]}
  - {by: Maureen, say: "i've one of them love lean over", gap: 6, does: [{show: Maureen}]}
  - {by: Samira, say: "your go nana", gap: 6, does: [{turn: Maureen}]}
  - {by: Maureen, say: "three well that's neither use nor ornament i'll stop there", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Samira, say: "secret passage to the kitchen mrs peacock with the dagger", gap: 4, does: [{move: true}, {enter: kitchen}, {suggest: [peacock, knife, kitchen]}]}
  - {by: Maureen, say: "tariq did you bring them towels in", gap: 2, does: []}
  - {by: Tariq, say: "no i didn't", gap: 2, does: []}
  - {by: Idris, say: "so is it me to show", gap: 1, does: []}
  - {by: Tariq, say: "no that was towels i've got a card here you are", gap: 4, does: [{show: Tariq}]}
  - {by: Maureen, say: "well they're getting another rinse", gap: 23, does: []}
  - {by: Tariq, say: "didn't make it go on idris", gap: 6, does: [{end_turn: true}, {turn: Idris}]}
  - {by: Idris, say: "seven one two three four five six seven library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Idris, say: "miss scarlett with the rope", gap: 1.5, does: [{part: true}]}
  - {by: Samira, say: "the rope's there it's face up you donut", gap: 2, does: []}
  - {by: Idris, say: "oh yeah with the dagger then", gap: 4, does: [{suggest: [scarlet, knife, library]}]}
  - {by: Maureen, say: "what is it i say knock", gap: 2, does: [{pass: Maureen}]}
  - {by: Samira, say: "under the table quick", gap: 7, does: [{show: Samira}]}
  - {by: Maureen, say: "now i've been carted off to the kitchen so i may as well stop in it", gap: 4, does: [{enter: kitchen}]}
  - {by: Maureen, say: "colonel mustard with the revolver it's always the army ones", gap: 9, does: [{suggest: [mustard, revolver, kitchen]}]}
  - {by: Maureen, say: "ta pet", gap: 4, does: [{show: Samira}]}
  - {by: Idris, say: "is there any mustard for the hot dogs", gap: 2, does: []}
  - {by: Tariq, say: "there's ketchup and there's your dadi's green chutney", gap: 6, does: []}
  - {by: Samira, say: "six ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Samira, say: "i reckon scarlett with the gun", gap: 3, does: [{suggest: [scarlet, revolver, ballroom]}]}
  - {by: Tariq, say: "knock", gap: 4, does: [{pass: Tariq}]}
  - {by: Samira, say: "idris stop drawing on the window have you got any", gap: 2, does: [{ask: Idris}]}
  - {by: Idris, say: "any what", gap: 1.5, does: []}
  - {by: Tariq, say: "miss scarlett revolver ballroom", gap: 4, does: [{repeat: true}]}
  - {by: Idris, say: "yeah", gap: 8, does: [{show: Idris}]}
  - {by: Tariq, say: "me again is it ten i'll have the snooker room", gap: 4, does: [{turn: Tariq}, {move: true}, {enter: billiard-room}]}
  - {by: Tariq, say: "the vicar with the dagger", gap: 3, does: [{suggest: [green, knife, billiard-room]}]}
  - {by: Idris, say: "knock knock", gap: 1, does: [{pass: Idris}]}
  - {by: Maureen, say: "who's there", gap: 1.5, does: []}
  - {by: Idris, say: "no nana it's you now you have to look", gap: 4, does: [{ask: Maureen}]}
  - {by: Maureen, say: "oh i'm spoilt for choice have that one", gap: 2, does: [{show: Maureen}]}
  - {by: Samira, say: "thanks nana i'm writing that down", gap: 7, does: []}
  - {by: Idris, say: "six conservatory i reckon scarlett and the spanner", gap: 6, does: [{move: true}, {enter: conservatory}, {suggest: [scarlet, wrench, conservatory]}]}
  - {by: Idris, say: "nana's knocking on the actual table", gap: 3, does: [{pass: Maureen}]}
  - {by: Samira, say: "that one", gap: 7, does: [{show: Samira}]}
  - {by: Maureen, say: "seven ooh the ballroom i met your grandad in a ballroom", gap: 2, does: [{move: true}, {enter: ballroom}]}
  - {by: Samira, say: "mum said it was a chip shop", gap: 2, does: []}
  - {by: Maureen, say: "it was on the way now then the pink one orchid", gap: 4, does: [{part: true}]}
  - {by: Maureen, say: "with the dagger", gap: 3, does: [{suggest: [orchid, knife, ballroom]}]}
  - {by: Samira, say: "knock", gap: 2, does: [{pass: Samira}]}
  - {by: Tariq, say: "there you go maureen", gap: 6, does: [{show: Tariq}]}
  - {by: Tariq, say: "i bet it's scarlett you know nobody's ever got her", gap: 2, does: []}
  - {by: Samira, say: "dad don't commentate i'm stopping in the ballroom", gap: 4, does: [{enter: ballroom}]}
  - {by: Samira, say: "scarlett spanner", gap: 3, does: [{suggest: [scarlet, wrench, ballroom]}]}
  - {by: Tariq, say: "knocking", gap: 2, does: [{pass: Tariq}]}
  - {by: Idris, say: "same", gap: 4, does: [{pass: Idris}]}
  - {by: Maureen, say: "no nor me so none of us has", gap: 2, does: [{pass: Maureen}, {nobody: true}]}
  - {by: Idris, say: "she's won she's won hasn't she", gap: 2, does: []}
  - {by: Tariq, say: "she's got to get to the middle first and she might be having us on", gap: 2, does: []}
  - {by: Samira, say: "no comment end of go", gap: 6, does: [{end_turn: true}]}
  - {by: Tariq, say: "nine into the hall and i'll try miss scarlett with the spanner as well", gap: 5, does: [{move: true}, {enter: hall}, {suggest: [scarlet, wrench, hall]}]}
  - {by: Tariq, say: "no from him no from nana come on madam", gap: 4, does: [{pass: Idris}, {pass: Maureen}, {ask: Samira}]}
  - {by: Samira, say: "oh for god's sake fine", gap: 3, does: [{show: Samira}]}
  - {by: Tariq, say: "thought so", gap: 6, does: []}
  - {by: Idris, say: "four that's rubbish i'm in the corridor", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Maureen, say: "is that a bit of blue sky", gap: 2, does: []}
  - {by: Tariq, say: "that's next door's awning it's your turn", gap: 7, does: [{turn: Maureen}]}
  - {by: Maureen, say: "eight dining room the professor with the dagger", gap: 4, does: [{move: true}, {enter: dining-room}, {suggest: [plum, knife, dining-room]}]}
  - {by: Tariq, say: "knock", gap: 0.5, does: [{pass: Tariq}]}
  - {by: Samira, say: "i'm first knock", gap: 3, does: [{pass: Samira}]}
  - {by: Idris, say: "i've got one it's the same one i showed dad", gap: 2, does: [{show: Idris}]}
  - {by: Tariq, say: "we don't need the extra information mate", gap: 5, does: []}
  - {by: Samira, say: "please be six please be six seven yes i'm in the middle", gap: 3, does: [{move: true}]}
  - {by: Samira, say: "this is my proper accusation the envelope one", gap: 2, does: [{will_accuse: true}]}
  - {by: Tariq, say: "you only get the one remember", gap: 2, does: []}
  - {by: Samira, say: "miss scarlett in the ballroom", gap: 2, does: [{part: true}]}
  - {by: Idris, say: "with the spanner", gap: 1, does: []}
  - {by: Samira, say: "with the dagger", gap: 3, does: [{accuse: [scarlet, knife, ballroom]}]}
  - {by: Samira, say: "right i'm going to open the envelope", gap: 6, does: [{open: true}]}
  - {by: Samira, say: "get in", gap: 2, does: []}
  - {by: Tariq, say: "i was two squares off", gap: 2, does: []}
  - {by: Maureen, say: "well done pet now who's going out for them towels", gap: 3, does: []}
