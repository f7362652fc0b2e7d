# Boxing Day in Preston, filmed by an uncle who is not playing: mum, nana and two children. They say "I think".
edition: cluedo
players: ["Gemma=scarlet", "Alfie=plum", "Maureen=peacock", "Isla=orchid"]
first: Gemma
envelope: [green, pipe, study]
face_up: [candlestick, hall]
held:
  Gemma: [mustard, rope, kitchen, library]
  Alfie: [peacock, revolver, lounge, billiard-room]
  Maureen: [scarlet, orchid, wrench, conservatory]
  Isla: [plum, knife, ballroom, dining-room]
lines:
  - {by: Craig, say: "just carry on ignore me", gap: 3, does: []}
  - {by: Gemma, say: "right so them two are spare candlestick and hall so everyone cross them off", gap: 4, does: []}
  - {by: Maureen, say: "where's it say hall", gap: 1, does: []}
  - {by: Isla, say: "there nana at the bottom bit", gap: 6, does: []}
  - {by: Gemma, say: "erm nine seven eight nine lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Gemma, say: "i think it was mrs peacock in the lounge with the erm spanner", gap: 4, does: [{suggest: [peacock, wrench, lounge]}]}
  - {by: Alfie, say: "i've got two do i", gap: 1, does: [{show: Alfie}]}
  - {by: Gemma, say: "don't tell us that just pick one", gap: 9, does: []}
  - {by: Alfie, say: "my go eight", gap: 4, does: [{turn: Alfie}, {move: true}]}
  - {by: Alfie, say: "library i think it's colonel mustard with the gun", gap: 5, does: [{enter: library}, {suggest: [mustard, revolver, library]}]}
  - {by: Maureen, say: "no love", gap: 2, does: [{pass: Maureen}]}
  - {by: Isla, say: "no", gap: 8, does: [{pass: Isla}]}
  - {by: Alfie, say: "thanks mum", gap: 6, does: [{show: Gemma}]}
  - {by: Maureen, say: "is it both dice", gap: 1, does: []}
  - {by: Gemma, say: "both yeah", gap: 4, does: []}
  - {by: Maureen, say: "four well i'll just have to stop there then", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Isla, say: "ten i'm going kitchen", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Isla, say: "i think it was erm", gap: 4, does: []}
  - {by: Isla, say: "reverend green", gap: 2, does: [{part: true}]}
  - {by: Craig, say: "is there any of that ham left", gap: 1, does: []}
  - {by: Gemma, say: "yeah in the kitchen under the foil", gap: 2, does: []}
  - {by: Isla, say: "with the rope", gap: 4, does: [{suggest: [green, rope, kitchen]}]}
  - {by: Gemma, say: "sorry yeah me there you go", gap: 7, does: [{show: Gemma}]}
  - {by: Gemma, say: "i think i'll go down the passage so conservatory", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Gemma, say: "i think doctor orchid with the dagger in here", gap: 4, does: [{suggest: [orchid, knife, conservatory]}]}
  - {by: Alfie, say: "haven't got any", gap: 4, does: [{pass: Alfie}]}
  - {by: Gemma, say: "mum", gap: 2, does: [{ask: Maureen}]}
  - {by: Maureen, say: "what am i looking for", gap: 1, does: []}
  - {by: Isla, say: "orchid dagger conservatory", gap: 5, does: [{repeat: true}]}
  - {by: Maureen, say: "oh yes i have", gap: 23, does: [{show: Maureen}]}
  - {by: Alfie, say: "can't get in nana it's you", gap: 6, does: [{end_turn: true}, {turn: Maureen}]}
  - {by: Maureen, say: "seven and into the dining room", gap: 6, does: [{move: true}, {enter: dining-room}]}
  - {by: Maureen, say: "now i think it's that professor plum", gap: 2, does: [{part: true}]}
  - {by: Maureen, say: "with the candlestick", gap: 1, does: [{part: true}]}
  - {by: Alfie, say: "that's on the table nana", gap: 2, does: []}
  - {by: Maureen, say: "oh so it is the lead piping then", gap: 11, does: [{suggest: [plum, pipe, dining-room]}]}
  - {by: Gemma, say: "has she shown you", gap: 1, does: []}
  - {by: Maureen, say: "she has yes", gap: 6, does: [{show: Isla}]}
  - {by: Isla, say: "six billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Isla, say: "i think it was miss scarlett in the billiard room with the lead pipe", gap: 3, does: [{suggest: [scarlet, pipe, billiard-room]}]}
  - {by: Gemma, say: "not me", gap: 2, does: [{pass: Gemma}]}
  - {by: Alfie, say: "yeah under the table", gap: 7, does: [{show: Alfie}]}
  - {by: Craig, say: "who's winning", gap: 1, does: []}
  - {by: Alfie, say: "you can't tell yet i think it's green though", gap: 4, does: []}
  - {by: Gemma, say: "right i've been moved so i'll stop in the billiard room", gap: 5, does: [{enter: billiard-room}]}
  - {by: Gemma, say: "i think erm green and the revolver", gap: 12, does: [{suggest: [green, revolver, billiard-room]}]}
  - {by: Gemma, say: "mm right go on alf", gap: 5, does: [{end_turn: true}, {turn: Alfie}]}
  - {by: Alfie, say: "i'm in the dining room cause of nana i'm staying", gap: 3, does: [{enter: dining-room}]}
  - {by: Alfie, say: "i think it was reverend green with the spanner", gap: 6, does: [{suggest: [green, wrench, dining-room]}]}
  - {by: Maureen, say: "is that this one", gap: 1, does: [{show: Maureen}]}
  - {by: Alfie, say: "yeah keep it down though", gap: 7, does: []}
  - {by: Maureen, say: "i think it's gone cold this tea", gap: 5, does: []}
  - {by: Maureen, say: "eight five six seven eight ballroom", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Maureen, say: "i think the colonel in the ballroom with the rope", gap: 3, does: [{suggest: [mustard, rope, ballroom]}]}
  - {by: Isla, say: "got one", gap: 8, does: [{show: Isla}]}
  - {by: Isla, say: "eleven i can get to the study", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Isla, say: "i think it was me with the lead pipe in the study", gap: 3, does: [{suggest: [orchid, pipe, study]}]}
  - {by: Gemma, say: "no and he's shaking his head", gap: 4, does: [{pass: Gemma}, {pass: Alfie}]}
  - {by: Maureen, say: "you're the pink one aren't you yes come here then", gap: 8, does: [{show: Maureen}]}
  - {by: Gemma, say: "three oh come on", gap: 21, does: [{move: true}]}
  - {by: Alfie, say: "i've been i'm just on the squares", gap: 4, does: [{end_turn: true}]}
  - {by: Maureen, say: "five that's no good either your turn isla", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Isla}]}
  - {by: Isla, say: "can i go out and back in", gap: 1, does: []}
  - {by: Gemma, say: "no", gap: 3, does: []}
  - {by: Isla, say: "passage then kitchen", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Isla, say: "i think green again with the dagger", gap: 4, does: [{suggest: [green, knife, kitchen]}]}
  - {by: Gemma, say: "erm yeah have that", gap: 7, does: [{show: Gemma}]}
  - {by: Gemma, say: "nine that's me in the study", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Gemma, say: "i think it was reverend green in the study with the lead piping", gap: 3, does: [{suggest: [green, pipe, study]}]}
  - {by: Alfie, say: "no", gap: 4, does: [{pass: Alfie}]}
  - {by: Maureen, say: "no i've none of them", gap: 2, does: [{pass: Maureen}]}
  - {by: Isla, say: "nor me", gap: 2, does: [{pass: Isla}]}
  - {by: Craig, say: "what happens if nobody's got one", gap: 2, does: [{nobody: true}]}
  - {by: Gemma, say: "nothing you've to get to the middle that's my go over", gap: 5, does: [{end_turn: true}]}
  - {by: Alfie, say: "i need a seven i need a six no", gap: 22, does: [{move: true}]}
  - {by: Maureen, say: "i've had mine", gap: 4, does: [{end_turn: true}]}
  - {by: Isla, say: "four that's not fair", gap: 6, does: [{move: true}]}
  - {by: Gemma, say: "ten eight nine ten middle", gap: 3, does: [{move: true}]}
  - {by: Gemma, say: "right i'm making my final accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Craig, say: "hang on let me get round", gap: 4, does: []}
  - {by: Gemma, say: "i think it was reverend green", gap: 2, does: [{part: true}]}
  - {by: Gemma, say: "with the lead piping in the study", gap: 2, does: [{accuse: [green, pipe, study]}]}
  - {by: Gemma, say: "and now i open the envelope", gap: 7, does: [{open: true}]}
  - {by: Gemma, say: "green pipe and yeah study", gap: 2, does: []}
  - {by: Isla, say: "i knew it as well i just couldn't get there", gap: 2, does: []}
  - {by: Alfie, say: "who had the rope", gap: 1, does: []}
  - {by: Gemma, say: "me i had it all the", gap: 0.5, does: []}
  - {by: Alfie, say: "oh i had a question mark on it", gap: 2, does: []}
  - {by: Craig, say: "hold them up gem no this way", gap: 4, does: []}
  - {by: Maureen, say: "is that it finished", gap: 2, does: []}
  - {by: Gemma, say: "that's it mum pencils back in the box", gap: 2, does: []}
