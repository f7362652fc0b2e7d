# Near Barnsley, half term: Nana (Brenda) and Grandad (Ken, a bit deaf) with Evie, 11, and Alfie, 7.
# They "reckon" things, and Nana helps Alfie with his cards.
edition: cluedo
players: ["Evie=scarlet", "Brenda=peacock", "Alfie=green", "Ken=mustard"]
first: Evie
envelope: [orchid, wrench, library]
face_up: [hall, rope]
held:
  Evie: [mustard, pipe, dining-room, billiard-room]
  Brenda: [plum, knife, kitchen, study]
  Alfie: [scarlet, revolver, ballroom, lounge]
  Ken: [green, peacock, candlestick, conservatory]
lines:
  - {by: Brenda, say: "them two left over are the hall and the rope so everybody cross them off", gap: 6, does: []}
  - {by: Ken, say: "where's mrs white gone", gap: 2, does: []}
  - {by: Evie, say: "they got rid of her grandad it's doctor orchid now we told you at easter", gap: 3, does: []}
  - {by: Ken, say: "sixty year in service and that's the thanks", gap: 3, does: []}
  - {by: Brenda, say: "set us off then evie love", gap: 5, does: [{turn: Evie}]}
  - {by: Evie, say: "five and a four that's me in the lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Evie, say: "i reckon it was reverend green in here with the dagger", gap: 4, does: [{suggest: [green, knife, lounge]}]}
  - {by: Brenda, say: "i can help you there flower lean over", gap: 8, does: [{show: Brenda}]}
  - {by: Brenda, say: "now then a one and a two well that's neither use nor ornament i'm stopping there", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Alfie, say: "me now", gap: 4, does: [{turn: Alfie}]}
  - {by: Alfie, say: "one two three four five six seven i'm in the conserve the conservatry", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Brenda, say: "so pick a person", gap: 4, does: []}
  - {by: Alfie, say: "professor plum", gap: 2, does: [{part: true}]}
  - {by: Brenda, say: "and what did he do it with", gap: 4, does: []}
  - {by: Alfie, say: "this one the little spanner", gap: 3, does: [{suggest: [plum, wrench, conservatory]}]}
  - {by: Ken, say: "you what", gap: 1.5, does: []}
  - {by: Evie, say: "plum spanner conservatory grandad it's you to answer", gap: 5, does: [{repeat: true}, {ask: Ken}]}
  - {by: Ken, say: "oh aye cop a look at that then and keep it under thi hat", gap: 9, does: [{show: Ken}]}
  - {by: Ken, say: "eight that'll do for me dining room", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Ken, say: "i'm blaming yon scarlet lass and she's clouted him wi t candlestick", gap: 10, does: [{suggest: [scarlet, candlestick, dining-room]}]}
  - {by: Ken, say: "ta very much evie", gap: 5, does: [{show: Evie}]}
  - {by: Evie, say: "well you've fetched me into the dining room so i might as well stop here", gap: 4, does: [{enter: dining-room}]}
  - {by: Evie, say: "mrs peacock with the revolver", gap: 3, does: [{suggest: [peacock, revolver, dining-room]}]}
  - {by: Brenda, say: "i've nowt", gap: 3, does: [{pass: Brenda}]}
  - {by: Alfie, say: "nana is a revolver a gun", gap: 1.5, does: []}
  - {by: Brenda, say: "yes pet", gap: 3, does: []}
  - {by: Alfie, say: "then i've got summat", gap: 3, does: [{show: Alfie}]}
  - {by: Ken, say: "never play poker lad", gap: 7, does: []}
  - {by: Brenda, say: "i've been dragged in here an all so dining room it is", gap: 3, does: [{enter: dining-room}]}
  - {by: Brenda, say: "i reckon colonel mustard with the lead piping", gap: 1, does: [{part: true}]}
  - {by: Brenda, say: "no i tell a lie with the spanner", gap: 5, does: [{suggest: [mustard, wrench, dining-room]}]}
  - {by: Brenda, say: "he's shaking his head so that's a no from alfie have you owt ken", gap: 3, does: [{pass: Alfie}, {ask: Ken}]}
  - {by: Ken, say: "is there any of that parkin left", gap: 2, does: []}
  - {by: Brenda, say: "no there isn't you had it look at your cards", gap: 4, does: [{ask: Ken}]}
  - {by: Ken, say: "not a sausage", gap: 2, does: [{pass: Ken}]}
  - {by: Evie, say: "here you are nana", gap: 8, does: [{show: Evie}]}
  - {by: Alfie, say: "i want to go down the tunnel", gap: 3, does: [{move: true}]}
  - {by: Brenda, say: "that brings you out in the lounge look whisper it me if you like", gap: 9, does: []}
  - {by: Brenda, say: "alfie says the pink lady that's doctor orchid with the lead piping in the lounge", gap: 5, does: [{suggest: [orchid, pipe, lounge], for: Alfie}]}
  - {by: Ken, say: "can't do owt for thi", gap: 7, does: [{pass: Ken}]}
  - {by: Evie, say: "don't read it out just look at it", gap: 6, does: [{show: Evie}]}
  - {by: Alfie, say: "grandad it's your go", gap: 22, does: [{turn: Ken}]}
  - {by: Ken, say: "i've walked further than this for a bus carry on", gap: 5, does: [{end_turn: true}]}
  - {by: Evie, say: "double five yes all the way to the library", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Brenda, say: "that reminds me them books want taking back to the library by friday", gap: 3, does: []}
  - {by: Evie, say: "i reckon professor plum", gap: 0.5, does: [{part: true}]}
  - {by: Ken, say: "they don't fine you now", gap: 1, does: []}
  - {by: Evie, say: "can you both shush with the candlestick", gap: 11, does: [{suggest: [plum, candlestick, library]}]}
  - {by: Evie, say: "thanks nana", gap: 25, does: [{show: Brenda}]}
  - {by: Brenda, say: "and six into the kitchen where i spend my life", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Brenda, say: "i'm going to have the vicar in and i'll give him the revolver", gap: 4, does: [{suggest: [green, revolver, kitchen]}]}
  - {by: Ken, say: "aye i've one", gap: 1, does: []}
  - {by: Evie, say: "it's not you yet it's alfie first", gap: 4, does: [{ask: Alfie}]}
  - {by: Brenda, say: "other way round sweetheart that's the back of it lovely thank you", gap: 7, does: [{show: Alfie}]}
  - {by: Alfie, say: "i'm staying in the kitchen cos that's where the biscuits are", gap: 3, does: [{enter: kitchen}]}
  - {by: Alfie, say: "i reckon it was nana with the dagger", gap: 2, does: [{suggest: [peacock, knife, kitchen]}]}
  - {by: Brenda, say: "after i did you dippy eggs", gap: 3, does: []}
  - {by: Ken, say: "i've had me suspicions since nineteen seventy four here have a gander", gap: 10, does: [{show: Ken}]}
  - {by: Ken, say: "four five six and i'm in t snooker room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Ken, say: "her that's took mrs white's job", gap: 2, does: [{part: true}]}
  - {by: Evie, say: "orchid", gap: 1.5, does: [{repeat: true}]}
  - {by: Ken, say: "her aye wi t dagger", gap: 14, does: [{suggest: [orchid, knife, billiard-room]}]}
  - {by: Alfie, say: "why is it called lead piping if it's plastic", gap: 3, does: []}
  - {by: Ken, say: "it were real lead in our day we used to chew it", gap: 6, does: []}
  - {by: Evie, say: "is it me i'm not moving i'm stopping in the library", gap: 3, does: [{turn: Evie}, {enter: library}]}
  - {by: Brenda, say: "i don't think you can but go on", gap: 3, does: []}
  - {by: Evie, say: "miss scarlett with the spanner in the library", gap: 3, does: [{suggest: [scarlet, wrench, library]}]}
  - {by: Brenda, say: "no love", gap: 3, does: [{pass: Brenda}]}
  - {by: Brenda, say: "alfie have you got the red lady or the spanner or the library", gap: 6, does: [{ask: Alfie}, {repeat: true}]}
  - {by: Brenda, say: "he has he's showing you under the table", gap: 26, does: [{show: Alfie}]}
  - {by: Brenda, say: "well i'm in the passage so that's me your turn trouble", gap: 6, does: [{end_turn: true}, {turn: Alfie}]}
  - {by: Alfie, say: "it went on the floor does it count it's a three", gap: 3, does: [{move: true}]}
  - {by: Ken, say: "it counts", gap: 4, does: []}
  - {by: Alfie, say: "then i'm not anywhere", gap: 8, does: [{end_turn: true}]}
  - {by: Ken, say: "next door for me library", gap: 4, does: [{enter: library}]}
  - {by: Ken, say: "i shall accuse meself colonel mustard wi t spanner", gap: 2, does: [{suggest: [mustard, wrench, library]}]}
  - {by: Alfie, say: "is that his big guess", gap: 1.5, does: []}
  - {by: Evie, say: "no you have to be in the middle for that there grandad", gap: 9, does: [{show: Evie}]}
  - {by: Evie, say: "still in the library", gap: 3, does: [{enter: library}]}
  - {by: Evie, say: "i reckon doctor orchid and the spanner", gap: 4, does: [{suggest: [orchid, wrench, library]}]}
  - {by: Brenda, say: "ooh no i haven't", gap: 3, does: [{pass: Brenda}]}
  - {by: Alfie, say: "i've nowt", gap: 2, does: [{pass: Alfie}]}
  - {by: Brenda, say: "it's nothing alfie your mother'll play pop with me", gap: 3, does: []}
  - {by: Evie, say: "grandad and put your glasses on", gap: 7, does: [{ask: Ken}]}
  - {by: Ken, say: "nay i'm stumped", gap: 2, does: [{pass: Ken}]}
  - {by: Brenda, say: "so none of us has owt well i never", gap: 6, does: [{nobody: true}]}
  - {by: Brenda, say: "i'd best get a shift on seven ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Brenda, say: "same as evie said orchid and the spanner only in here", gap: 9, does: [{suggest: [orchid, wrench, ballroom]}]}
  - {by: Brenda, say: "oh you little monkey you've had that all along", gap: 24, does: [{show: Alfie}]}
  - {by: Alfie, say: "i only got four again you go grandad", gap: 21, does: [{move: true}, {end_turn: true}, {turn: Ken}]}
  - {by: Ken, say: "one short of t middle would you credit it", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Evie, say: "four five six i'm in the middle and this is my proper accusation", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Brenda, say: "think on you only get the one", gap: 3, does: []}
  - {by: Evie, say: "doctor orchid with the spanner in the library", gap: 3, does: [{accuse: [orchid, wrench, library]}]}
  - {by: Evie, say: "alfie get off i'm the one who gets to open the envelope", gap: 7, does: [{open: true}]}
  - {by: Evie, say: "all three", gap: 2, does: []}
  - {by: Ken, say: "mrs white would never have done it", gap: 2, does: []}
  - {by: Brenda, say: "clever lass now pyjamas the pair of you", gap: 3, does: []}
