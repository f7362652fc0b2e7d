# Milwaukee, after a Sunday ham: Barb and Stan (seventies, he is hard of hearing), their daughter Jodie and her son Tyler, 13.
# Barb says "I'm calling in" whoever she suspects. The football is on in the next room.
edition: classic
players: ["Barb=white", "Stan=mustard", "Jodie=scarlet", "Tyler=green"]
first: Barb
envelope: [green, wrench, library]
held:
  Barb: [scarlet, rope, knife, kitchen, lounge]
  Stan: [plum, white, pipe, hall, ballroom]
  Jodie: [mustard, candlestick, study, dining-room]
  Tyler: [peacock, revolver, conservatory, billiard-room]
lines:
  - {by: Barb, say: "somebody get that mustard off the table before it ends up on the board", gap: 4, does: []}
  - {by: Stan, say: "i'm not done with it", gap: 3, does: []}
  - {by: Jodie, say: "ma you had the high roll so you start", gap: 5, does: [{turn: Barb}]}
  - {by: Barb, say: "nine well that's a nice beginning that puts me in the ballroom", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Barb, say: "and i'm calling in mrs peacock", gap: 2, does: [{part: true}]}
  - {by: Tyler, say: "the blue one grandma no the other blue", gap: 4, does: []}
  - {by: Barb, say: "and she can bring the candlestick", gap: 4, does: [{suggest: [peacock, candlestick, ballroom]}]}
  - {by: Stan, say: "the what", gap: 1, does: []}
  - {by: Jodie, say: "peacock candlestick ballroom dad", gap: 6, does: [{repeat: true}]}
  - {by: Stan, say: "oh sure i can do something for you there", gap: 8, does: [{show: Stan}]}
  - {by: Stan, say: "five three four five and here i sit", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Jodie, say: "eight gets me the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Jodie, say: "how about the professor with the rope", gap: 4, does: [{suggest: [plum, rope, lounge]}]}
  - {by: Tyler, say: "don't got em", gap: 1.5, does: [{pass: Tyler}]}
  - {by: Barb, say: "don't have them", gap: 1, does: []}
  - {by: Tyler, say: "wait you don't either or are you fixing my grammar", gap: 2, does: []}
  - {by: Barb, say: "i'm fixing your grammar here jodie have a peek", gap: 24, does: [{show: Barb}]}
  - {by: Tyler, say: "okay that was pointless go grandma", gap: 6, does: [{end_turn: true}, {turn: Barb}]}
  - {by: Barb, say: "seven and over to the kitchen where i've been since six this morning", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Barb, say: "i'm calling in the colonel with the gun", gap: 3, does: [{suggest: [mustard, revolver, kitchen]}]}
  - {by: Stan, say: "did they score", gap: 2, does: []}
  - {by: Tyler, say: "no", gap: 2, does: []}
  - {by: Barb, say: "stanley do you have any of those", gap: 5, does: [{ask: Stan}]}
  - {by: Stan, say: "no ma'am", gap: 3, does: [{pass: Stan}]}
  - {by: Jodie, say: "i do put your readers on", gap: 8, does: [{show: Jodie}]}
  - {by: Stan, say: "well as long as you hauled me in the kitchen i'll stay", gap: 5, does: [{enter: kitchen}]}
  - {by: Stan, say: "miss scarlet with the knife", gap: 1.5, does: [{part: true}]}
  - {by: Stan, say: "or no gimme the monkey wrench instead", gap: 4, does: [{suggest: [scarlet, wrench, kitchen]}]}
  - {by: Jodie, say: "nothing here", gap: 1, does: [{pass: Jodie}]}
  - {by: Tyler, say: "same", gap: 9, does: [{pass: Tyler}]}
  - {by: Stan, say: "hold it still barb okay i see it", gap: 7, does: [{show: Barb}]}
  - {by: Jodie, say: "great now i'm way over here too fine i'll take the passage to the study", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Jodie, say: "mrs white lead pipe", gap: 14, does: [{suggest: [white, pipe, study]}]}
  - {by: Jodie, say: "that's a no from tyler and a no from ma", gap: 2, does: [{pass: Tyler}, {pass: Barb}]}
  - {by: Jodie, say: "dad it's to you", gap: 5, does: [{ask: Stan}]}
  - {by: Stan, say: "do i have to show both", gap: 2, does: []}
  - {by: Tyler, say: "grandpa oh my gosh", gap: 2, does: []}
  - {by: Jodie, say: "just one and don't announce it okay got it thanks", gap: 7, does: [{show: Stan}]}
  - {by: Tyler, say: "six finally conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Tyler, say: "i say it's me in here with the knife", gap: 3, does: [{suggest: [green, knife, conservatory]}]}
  - {by: Barb, say: "oh you would never come here sweetheart look", gap: 6, does: [{show: Barb}]}
  - {by: Barb, say: "who wants kringle there's pecan and there's cherry", gap: 3, does: []}
  - {by: Stan, say: "i'll have one of each", gap: 2, does: []}
  - {by: Jodie, say: "none for me", gap: 40, does: []}
  - {by: Barb, say: "now is it me again", gap: 1.5, does: [{turn: Barb}]}
  - {by: Tyler, say: "yep", gap: 5, does: []}
  - {by: Barb, say: "three oh for cripes sake well that's all i can do", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Stan, say: "eleven now we're cooking dining room", gap: 6, does: [{move: true}, {enter: dining-room}]}
  - {by: Stan, say: "that peacock woman", gap: 3, does: [{part: true}]}
  - {by: Barb, say: "she always reminded me of your sister", gap: 3, does: []}
  - {by: Stan, say: "with the rope", gap: 10, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Stan, say: "huh", gap: 7, does: []}
  - {by: Jodie, say: "my turn seven into the library", gap: 5, does: [{turn: Jodie}, {move: true}, {enter: library}]}
  - {by: Jodie, say: "let's try mr green with the revolver", gap: 3, does: [{suggest: [green, revolver, library]}]}
  - {by: Tyler, say: "yeah under the table", gap: 5, does: [{show: Tyler}]}
  - {by: Barb, say: "i still think it's the professor he's got shifty eyes", gap: 4, does: []}
  - {by: Tyler, say: "i'm not rolling i like it in the library", gap: 4, does: [{enter: library}]}
  - {by: Tyler, say: "colonel mustard with the wrench", gap: 4, does: [{suggest: [mustard, wrench, library]}]}
  - {by: Barb, say: "not me", gap: 3, does: [{pass: Barb}]}
  - {by: Stan, say: "was that rope or wrench", gap: 1.5, does: []}
  - {by: Tyler, say: "wrench", gap: 3, does: [{repeat: true}]}
  - {by: Stan, say: "well i don't have it either way", gap: 3, does: [{pass: Stan}]}
  - {by: Jodie, say: "lucky for you your mother does", gap: 22, does: [{show: Jodie}]}
  - {by: Barb, say: "i made it to the pool room", gap: 4, does: [{enter: billiard-room}]}
  - {by: Barb, say: "calling in professor plum and the wrench", gap: 5, does: [{suggest: [plum, wrench, billiard-room]}]}
  - {by: Tyler, say: "i have one", gap: 0.5, does: []}
  - {by: Jodie, say: "wait for grandpa he's ahead of you", gap: 5, does: [{ask: Stan}]}
  - {by: Stan, say: "there's your shifty eyes for you", gap: 3, does: [{show: Stan}]}
  - {by: Jodie, say: "well now we all know", gap: 7, does: []}
  - {by: Stan, say: "four and i'm nowhere somebody take these dice", gap: 25, does: [{move: true}, {end_turn: true}]}
  - {by: Stan, say: "what's all the hollering in there is that a flag", gap: 4, does: []}
  - {by: Jodie, say: "holding on us i went already tyler you're up", gap: 4, does: [{end_turn: true}, {turn: Tyler}]}
  - {by: Tyler, say: "staying here again", gap: 3, does: [{enter: library}]}
  - {by: Tyler, say: "green wrench library", gap: 4, does: [{suggest: [green, wrench, library]}]}
  - {by: Jodie, say: "you can't just camp there can he", gap: 2, does: []}
  - {by: Barb, say: "we've always let people stay and no i haven't got any", gap: 4, does: [{pass: Barb}]}
  - {by: Stan, say: "green wrench library green wrench library", gap: 3, does: [{repeat: true}]}
  - {by: Stan, say: "nope", gap: 3, does: [{pass: Stan}]}
  - {by: Jodie, say: "oh shoot i can't either", gap: 2, does: [{pass: Jodie}]}
  - {by: Barb, say: "not one of us had a thing", gap: 5, does: [{nobody: true}]}
  - {by: Tyler, say: "hang on let me make sure they're not mine", gap: 6, does: []}
  - {by: Tyler, say: "okay i'm doing the real one the final guess", gap: 3, does: [{will_accuse: true}]}
  - {by: Tyler, say: "mr green in the library", gap: 1, does: [{part: true}]}
  - {by: Barb, say: "oh i can't watch", gap: 1.5, does: []}
  - {by: Tyler, say: "with the wrench", gap: 3, does: [{accuse: [green, wrench, library]}]}
  - {by: Tyler, say: "do i get to open the envelope myself", gap: 7, does: [{open: true}]}
  - {by: Tyler, say: "all three i'm the murderer and i win", gap: 3, does: []}
  - {by: Stan, say: "i had it down as the ballroom", gap: 2, does: []}
  - {by: Barb, say: "you're holding the ballroom you showed it to me", gap: 3, does: []}
  - {by: Jodie, say: "all right who's taking ham home", gap: 3, does: []}
