# Oakleigh, Melbourne: three grown siblings, a partner and their mum Voula, with Yiayia feeding everyone from the side.
# Loud and quick. They "reckon" their suggestions, and Con says "I accuse" for every one of his.
edition: classic
players: ["Con=mustard", "Effie=scarlet", "Brad=green", "Voula=peacock", "Nick=plum"]
first: Con
envelope: [scarlet, pipe, billiard-room]
held:
  Con: [white, rope, hall, conservatory]
  Effie: [green, knife, lounge, library]
  Brad: [plum, candlestick, kitchen, study]
  Voula: [mustard, revolver, ballroom]
  Nick: [peacock, wrench, dining-room]
lines:
  - {by: Effie, say: "why's this one say clue where's the do", gap: 2, does: []}
  - {by: Nick, say: "theia sent it from chicago in like ninety four", gap: 2, does: []}
  - {by: Con, say: "oldest goes first shut up everyone", gap: 0.5, does: [{turn: Con}]}
  - {by: Effie, say: "mum's oldest you idiot", gap: 3, does: []}
  - {by: Con, say: "too late eight dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Con, say: "i accuse brad", gap: 1, does: [{part: true}]}
  - {by: Brad, say: "mate i've been here ten minutes", gap: 1.5, does: []}
  - {by: Con, say: "mr green with the spanner", gap: 2, does: [{suggest: [green, wrench, dining-room]}]}
  - {by: Nick, say: "is that a proper accuse or", gap: 0.5, does: []}
  - {by: Effie, say: "no he always says it like that here look quick", gap: 6, does: [{show: Effie}]}
  - {by: Effie, say: "me seven i'm in the lounge", gap: 3, does: [{turn: Effie}, {move: true}, {enter: lounge}]}
  - {by: Effie, say: "i reckon mrs white with the gun", gap: 3, does: [{suggest: [white, revolver, lounge]}]}
  - {by: Brad, say: "nah sorry", gap: 2, does: [{pass: Brad}]}
  - {by: Yiayia, say: "brad you want more potato", gap: 1.5, does: []}
  - {by: Brad, say: "no i'm right thanks", gap: 2, does: []}
  - {by: Effie, say: "mum white gun lounge", gap: 4, does: [{ask: Voula}, {repeat: true}]}
  - {by: Voula, say: "yes i have come close so your brother doesn't see", gap: 8, does: [{show: Voula}]}
  - {by: Brad, say: "four that's not getting me anywhere oh she's given me potato", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Nick, say: "your go ma", gap: 6, does: [{turn: Voula}]}
  - {by: Voula, say: "ena dio tria tessera pende exi efta the room with the plants", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Voula, say: "i say the professor with the knife", gap: 3, does: [{suggest: [plum, knife, conservatory]}]}
  - {by: Con, say: "yep got one", gap: 0.5, does: []}
  - {by: Nick, say: "oi i'm before you", gap: 1.5, does: []}
  - {by: Con, say: "well have you", gap: 1.5, does: [{ask: Nick}]}
  - {by: Nick, say: "no", gap: 1, does: [{pass: Nick}]}
  - {by: Con, say: "unbelievable there you go ma", gap: 7, does: [{show: Con}]}
  - {by: Nick, say: "right she's put me down here so i'll go the tunnel to the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Nick, say: "reckon it's scarlet with the candlestick", gap: 3, does: [{suggest: [scarlet, candlestick, lounge]}]}
  - {by: Con, say: "nup", gap: 7, does: [{pass: Con}]}
  - {by: Nick, say: "ta eff", gap: 5, does: [{show: Effie}]}
  - {by: Con, say: "nine kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Con, say: "i accuse my own mother mrs peacock with the lead pipe", gap: 2, does: [{suggest: [peacock, pipe, kitchen]}]}
  - {by: Voula, say: "nineteen hours i was in labour", gap: 2, does: []}
  - {by: Effie, say: "got nothing", gap: 2, does: [{pass: Effie}]}
  - {by: Brad, say: "yeah i can do that one", gap: 24, does: [{show: Brad}]}
  - {by: Effie, say: "babe i've been it's you", gap: 5, does: [{end_turn: true}, {turn: Brad}]}
  - {by: Brad, say: "oh right ten um ballroom", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Brad, say: "could i try colonel mustard with the rope", gap: 1, does: [{suggest: [mustard, rope, ballroom]}]}
  - {by: Nick, say: "could i try listen to him so polite", gap: 5, does: []}
  - {by: Voula, say: "for you darling of course here", gap: 7, does: [{show: Voula}]}
  - {by: Voula, say: "i'm staying in the kitchen", gap: 3, does: [{enter: kitchen}]}
  - {by: Voula, say: "the red girl with the rope", gap: 1, does: [{part: true}]}
  - {by: Yiayia, say: "who took my good knife", gap: 1.5, does: []}
  - {by: Effie, say: "it's in the sink yiayia", gap: 2, does: []}
  - {by: Voula, say: "no not the rope the candle", gap: 3, does: [{suggest: [scarlet, candlestick, kitchen]}]}
  - {by: Nick, say: "no", gap: 0.5, does: [{pass: Nick}]}
  - {by: Con, say: "no", gap: 0.5, does: [{pass: Con}]}
  - {by: Effie, say: "nuh", gap: 3, does: [{pass: Effie}]}
  - {by: Brad, say: "that'd be me again", gap: 7, does: [{show: Brad}]}
  - {by: Nick, say: "six into the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Nick, say: "myself with the pipe", gap: 10, does: [{suggest: [plum, pipe, hall]}]}
  - {by: Nick, say: "yeah thought so", gap: 6, does: []}
  - {by: Con, say: "eleven that's the library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Effie, say: "first time for everything", gap: 2, does: []}
  - {by: Con, say: "i accuse miss scarlet with the pipe", gap: 4, does: [{suggest: [scarlet, pipe, library]}]}
  - {by: Effie, say: "read it and weep", gap: 6, does: [{show: Effie}]}
  - {by: Effie, say: "and i'm popping out and into the study five does it", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Effie, say: "peacock pipe i reckon", gap: 9, does: [{suggest: [peacock, pipe, study]}]}
  - {by: Con, say: "he showed her did everyone see that he showed her", gap: 5, does: [{show: Brad}]}
  - {by: Brad, say: "three stuck again over to you voula", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Voula}]}
  - {by: Voula, say: "wait i'm putting the coffee nick roll for me", gap: 9, does: []}
  - {by: Nick, say: "you got eight you're in the dining room who do you want", gap: 8, does: []}
  - {by: Nick, say: "she's saying mrs white with the pipe in the dining room", gap: 4, does: [{suggest: [white, pipe, dining-room], for: Voula}]}
  - {by: Nick, say: "which i've got one of so hang on i'll take it in to her", gap: 18, does: [{show: Nick}]}
  - {by: Con, say: "don't look at her sheet on the way back", gap: 4, does: []}
  - {by: Nick, say: "don't need to my go and i'm going the whole hog final answer", gap: 2, does: [{turn: Nick}, {will_accuse: true}]}
  - {by: Effie, say: "there's no way", gap: 1.5, does: []}
  - {by: Nick, say: "scarlet lead pipe in the study", gap: 2, does: [{accuse: [scarlet, pipe, study]}]}
  - {by: Nick, say: "open the envelope and start crying", gap: 9, does: [{open: true}]}
  - {by: Nick, say: "oh you're kidding me", gap: 1, does: []}
  - {by: Con, say: "he's wrong ma he's wrong your genius is out", gap: 3, does: []}
  - {by: Effie, say: "put them back and you still have to show cards", gap: 6, does: []}
  - {by: Con, say: "okay double two useless", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Effie, say: "nine seven eight nine pool room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Effie, say: "i reckon me with the spanner", gap: 4, does: [{suggest: [scarlet, wrench, billiard-room]}]}
  - {by: Brad, say: "none of those", gap: 2, does: [{pass: Brad}]}
  - {by: Voula, say: "what did she say", gap: 1, does: []}
  - {by: Brad, say: "scarlet the wrench and the billiard room", gap: 3, does: [{repeat: true}]}
  - {by: Voula, say: "ohi nothing", gap: 2, does: [{pass: Voula}]}
  - {by: Effie, say: "come on sooky", gap: 4, does: [{ask: Nick}]}
  - {by: Nick, say: "there happy", gap: 7, does: [{show: Nick}]}
  - {by: Brad, say: "six and i'll join you in the billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Brad, say: "sorry eff you again with the lead pipe", gap: 4, does: [{suggest: [scarlet, pipe, billiard-room]}]}
  - {by: Voula, say: "no darling", gap: 2, does: [{pass: Voula}]}
  - {by: Nick, say: "no obviously", gap: 2, does: [{pass: Nick}]}
  - {by: Con, say: "nup", gap: 3, does: [{pass: Con}]}
  - {by: Effie, say: "if you do this you're getting the train home and no i don't", gap: 4, does: [{pass: Effie}]}
  - {by: Brad, say: "i think i have to so this is my actual accusation", gap: 3, does: [{will_accuse: true}]}
  - {by: Brad, say: "miss scarlet with the lead pipe in the billiard room", gap: 3, does: [{accuse: [scarlet, pipe, billiard-room]}]}
  - {by: Brad, say: "is it all right if i open the envelope", gap: 6, does: [{open: true}]}
  - {by: Con, say: "he's got it the skip's got it", gap: 2, does: []}
  - {by: Yiayia, say: "because he eats", gap: 3, does: []}
