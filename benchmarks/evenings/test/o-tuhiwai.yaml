# Gisborne, cousins staying at Nan's in January: Nan, Uncle Hemi, Aunty Jo, Tama (16), Ria (12) and Niko (6),
# who is helped by Jo. Loud and fast.
edition: cluedo
players: ["Ria=scarlet", "Hemi=mustard", "Nan=peacock", "Tama=plum", "Jo=orchid", "Niko=green"]
first: Ria
envelope: [mustard, rope, ballroom]
face_up: []
held:
  Ria: [plum, candlestick, hall]
  Hemi: [scarlet, kitchen, library]
  Nan: [knife, lounge, billiard-room]
  Tama: [orchid, revolver, study]
  Jo: [green, pipe, conservatory]
  Niko: [peacock, wrench, dining-room]
lines:
  - {by: Jo, say: "three each and niko's with me but he's got his own cards", gap: 2, does: []}
  - {by: Niko, say: "i can read some of them", gap: 2, does: []}
  - {by: Hemi, say: "it was the colonel look at him look at that mo", gap: 1.5, does: []}
  - {by: Tama, say: "that's you uncle", gap: 2, does: []}
  - {by: Ria, say: "can everyone shush i'm going eight lounge", gap: 3, does: [{turn: Ria}, {move: true}, {enter: lounge}]}
  - {by: Ria, say: "i reckon doctor orchid with the dagger", gap: 3, does: [{suggest: [orchid, knife, lounge]}]}
  - {by: Hemi, say: "yeah nah", gap: 3, does: [{pass: Hemi}]}
  - {by: Nan, say: "haere mai bub come and look", gap: 8, does: [{show: Nan}]}
  - {by: Hemi, say: "big roll big roll ten straight to the dining room", gap: 2, does: [{move: true}, {enter: dining-room}]}
  - {by: Jo, say: "of course", gap: 1, does: []}
  - {by: Hemi, say: "the professor with the spanner", gap: 4, does: [{suggest: [plum, wrench, dining-room]}]}
  - {by: Nan, say: "kao", gap: 1.5, does: [{pass: Nan}]}
  - {by: Tama, say: "nah", gap: 1.5, does: [{pass: Tama}]}
  - {by: Jo, say: "none for me let's see yours niko oh he's got one take it to uncle", gap: 6, does: [{pass: Jo}, {show: Niko}]}
  - {by: Hemi, say: "chur my man", gap: 6, does: []}
  - {by: Nan, say: "tahi rua toru wha is that all", gap: 2, does: [{move: true}]}
  - {by: Ria, say: "that's all nan tama's turn", gap: 4, does: [{turn: Tama}]}
  - {by: Tama, say: "nine kitchen", gap: 2, does: [{move: true}, {enter: kitchen}]}
  - {by: Nan, say: "do the dishes while you're in there", gap: 2, does: []}
  - {by: Tama, say: "green rope", gap: 8, does: [{suggest: [green, rope, kitchen]}]}
  - {by: Tama, say: "sweet thanks aunty", gap: 5, does: [{show: Jo}]}
  - {by: Jo, say: "me now seven and i'm in the ballroom", gap: 3, does: [{turn: Jo}, {move: true}, {enter: ballroom}]}
  - {by: Jo, say: "i'm going to go miss scarlett", gap: 0.5, does: [{part: true}]}
  - {by: Niko, say: "mum can i have an ice block", gap: 1, does: []}
  - {by: Jo, say: "no with the candlestick", gap: 4, does: [{suggest: [scarlet, candlestick, ballroom]}]}
  - {by: Jo, say: "and you haven't got those so ria", gap: 2, does: [{pass: Niko}, {ask: Ria}]}
  - {by: Ria, say: "yup", gap: 6, does: [{show: Ria}]}
  - {by: Hemi, say: "your go niko give them a good shake", gap: 4, does: [{turn: Niko}]}
  - {by: Tama, say: "on the table bro on the table", gap: 7, does: []}
  - {by: Niko, say: "six i want the snooker one", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Jo, say: "who do you think whisper it", gap: 6, does: []}
  - {by: Jo, say: "he says nan did it with the gun in the billiard room", gap: 2, does: [{suggest: [peacock, revolver, billiard-room], for: Niko}]}
  - {by: Nan, say: "aue my own moko", gap: 2, does: []}
  - {by: Ria, say: "don't have any", gap: 1, does: [{pass: Ria}]}
  - {by: Hemi, say: "same", gap: 3, does: [{pass: Hemi}]}
  - {by: Nan, say: "there now you keep that a secret", gap: 7, does: [{show: Nan}]}
  - {by: Ria, say: "five conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Ria, say: "i reckon colonel mustard with the lead pipe", gap: 2, does: [{suggest: [mustard, pipe, conservatory]}]}
  - {by: Nan, say: "did anyone bring the towels in", gap: 1, does: []}
  - {by: Tama, say: "yeah i did", gap: 1.5, does: []}
  - {by: Ria, say: "yeah you've got one or yeah the towels", gap: 1, does: [{ask: Tama}]}
  - {by: Tama, say: "the towels i've got nothing", gap: 1.5, does: [{pass: Tama}]}
  - {by: Hemi, say: "me and nan have got nothing too if anyone cares", gap: 2, does: [{pass: Hemi}, {pass: Nan}]}
  - {by: Jo, say: "here you go darling", gap: 26, does: [{show: Jo}]}
  - {by: Hemi, say: "well that was stink go mum", gap: 4, does: [{end_turn: true}, {turn: Nan}]}
  - {by: Nan, say: "eight that's better i'll go to the library", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Nan, say: "the minister with the rope", gap: 2, does: [{part: true}]}
  - {by: Nan, say: "no i can't say that about a minister make it the red girl", gap: 3, does: [{suggest: [scarlet, rope, library]}]}
  - {by: Tama, say: "so scarlett rope library nah", gap: 2, does: [{repeat: true}, {pass: Tama}]}
  - {by: Jo, say: "no and no from the boy", gap: 1.5, does: [{pass: Jo}, {pass: Niko}]}
  - {by: Ria, say: "nope", gap: 2, does: [{pass: Ria}]}
  - {by: Hemi, say: "all the way round to your favourite child", gap: 6, does: [{show: Hemi}]}
  - {by: Tama, say: "i'm in the dining room eh oh no i moved okay passage to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Tama, say: "peacock rope", gap: 5, does: [{suggest: [peacock, rope, study]}]}
  - {by: Niko, say: "i've got the blue lady", gap: 0.5, does: [{show: Niko}]}
  - {by: Ria, say: "niko", gap: 0.5, does: []}
  - {by: Jo, say: "nobody heard that", gap: 1.5, does: []}
  - {by: Hemi, say: "look at them all writing", gap: 6, does: []}
  - {by: Jo, say: "three oh come on i'm stuck outside the door you go bub", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Niko}]}
  - {by: Niko, say: "one two three four five six seven eight nine ten eleven hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Niko, say: "i'll say it myself tama did it", gap: 2, does: [{part: true}]}
  - {by: Jo, say: "what with", gap: 3, does: []}
  - {by: Niko, say: "the string", gap: 9, does: [{suggest: [plum, rope, hall]}]}
  - {by: Jo, say: "okay ria's shown us we'll tick that one there", gap: 6, does: [{show: Ria}]}
  - {by: Ria, say: "seven library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Tama, say: "you were already in there nan moved you", gap: 1.5, does: []}
  - {by: Ria, say: "oh yeah well then i'm using my seven to go to the ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Ria, say: "mustard with the spanner", gap: 2, does: [{suggest: [mustard, wrench, ballroom]}]}
  - {by: Hemi, say: "always me no", gap: 2, does: [{pass: Hemi}]}
  - {by: Nan, say: "no dear", gap: 4, does: [{pass: Nan}]}
  - {by: Ria, say: "tama no aunty no", gap: 3, does: [{pass: Tama}, {pass: Jo}]}
  - {by: Jo, say: "show her niko with your mouth shut this time", gap: 7, does: [{show: Niko}]}
  - {by: Hemi, say: "well i'm here now so i'll have a boogie in the ballroom", gap: 3, does: [{enter: ballroom}]}
  - {by: Hemi, say: "i confess it was me with the rope", gap: 3, does: [{suggest: [mustard, rope, ballroom]}]}
  - {by: Ria, say: "has anyone got any", gap: 2, does: [{ask: anyone}]}
  - {by: Nan, say: "kao", gap: 1, does: [{pass: Nan}]}
  - {by: Tama, say: "nah", gap: 2, does: [{pass: Tama}]}
  - {by: Jo, say: "neither of us", gap: 2, does: [{pass: Jo}, {pass: Niko}]}
  - {by: Ria, say: "and i don't oh no", gap: 1, does: [{pass: Ria}]}
  - {by: Hemi, say: "not one of yous so do i win", gap: 1.5, does: [{nobody: true}]}
  - {by: Tama, say: "you have to get to the middle first next turn", gap: 1.5, does: []}
  - {by: Hemi, say: "who made that up", gap: 5, does: []}
  - {by: Nan, say: "five i'm only going for a little walk that's me", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Tama, say: "need a six need a six nine let's go", gap: 3, does: [{move: true}]}
  - {by: Hemi, say: "don't you dare boy", gap: 1, does: []}
  - {by: Tama, say: "i'm in the middle final answer lock it in", gap: 2, does: [{will_accuse: true}]}
  - {by: Tama, say: "colonel mustard rope ballroom", gap: 1, does: [{accuse: [mustard, rope, ballroom]}]}
  - {by: Hemi, say: "that's my one he's just said my one", gap: 1.5, does: []}
  - {by: Tama, say: "niko wanna help me open the envelope", gap: 7, does: [{open: true}]}
  - {by: Niko, say: "it's the yellow man", gap: 1, does: []}
  - {by: Tama, say: "too easy", gap: 1, does: []}
  - {by: Hemi, say: "i said it before we even started you're walking to the beach tomorrow", gap: 3, does: []}
