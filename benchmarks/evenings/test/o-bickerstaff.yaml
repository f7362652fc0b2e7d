# Chorley, a wet half-term teatime: Nana Jean, Grandad Keith, their daughter Steph and her Alfie, nine.
# Unhurried. Jean "has" her suspects, and Keith says he can't oblige.
edition: cluedo
players: ["Jean=peacock", "Keith=mustard", "Steph=scarlet", "Alfie=green"]
first: Jean
envelope: [orchid, wrench, library]
face_up: [hall, candlestick]
held:
  Jean: [scarlet, rope, kitchen, study]
  Keith: [plum, knife, ballroom, lounge]
  Steph: [mustard, green, pipe, conservatory]
  Alfie: [peacock, revolver, dining-room, billiard-room]
lines:
  - {by: Steph, say: "them two are spare so everybody cross off the hall and the candlestick", gap: 5, does: []}
  - {by: Keith, say: "where's mrs white gone", gap: 2, does: []}
  - {by: Steph, say: "they got rid of her dad it's a doctor now", gap: 2, does: []}
  - {by: Keith, say: "all them years of service", gap: 3, does: []}
  - {by: Alfie, say: "nana you got highest so you start", gap: 5, does: [{turn: Jean}]}
  - {by: Jean, say: "five and a three that'll just do me for the conservatory", gap: 6, does: [{move: true}, {enter: conservatory}]}
  - {by: Jean, say: "now then i'll have the professor", gap: 4, does: [{part: true}]}
  - {by: Alfie, say: "you have to do a weapon as well", gap: 1.5, does: []}
  - {by: Jean, say: "i'm coming to it give us a chance with the lead piping", gap: 5, does: [{suggest: [plum, pipe, conservatory]}]}
  - {by: Keith, say: "i can oblige you there", gap: 8, does: [{show: Keith}]}
  - {by: Keith, say: "three well that were hardly worth lifting me arm for", gap: 6, does: [{move: true}]}
  - {by: Steph, say: "six seven eight nine lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Steph, say: "mrs peacock in here with the rope", gap: 4, does: [{suggest: [peacock, rope, lounge]}]}
  - {by: Alfie, say: "do i just show it you", gap: 1.5, does: [{show: Alfie}]}
  - {by: Steph, say: "only me put your hand round it", gap: 7, does: []}
  - {by: Alfie, say: "double five i'm going ballroom", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Alfie, say: "i think it's grandad with the dagger", gap: 2, does: [{suggest: [mustard, knife, ballroom]}]}
  - {by: Keith, say: "i've never been in a ballroom in my life", gap: 1.5, does: []}
  - {by: Jean, say: "you have you were sick in the one at blackpool", gap: 3, does: []}
  - {by: Alfie, say: "nana have you got any", gap: 3, does: [{ask: Jean}]}
  - {by: Jean, say: "no cock i haven't", gap: 9, does: [{pass: Jean}]}
  - {by: Alfie, say: "ta grandad", gap: 6, does: [{show: Keith}]}
  - {by: Jean, say: "well seeing as i've been dragged to the lounge i'll stop there", gap: 4, does: [{enter: lounge}]}
  - {by: Jean, say: "i'll have the vicar with the gun", gap: 4, does: [{suggest: [green, revolver, lounge]}]}
  - {by: Steph, say: "is that the oven beeping", gap: 1.5, does: []}
  - {by: Jean, say: "no it's the washer leave it", gap: 3, does: []}
  - {by: Keith, say: "have a look at that one", gap: 7, does: [{show: Keith}]}
  - {by: Keith, say: "right me seven and through to the kitchen", gap: 4, does: [{turn: Keith}, {move: true}, {enter: kitchen}]}
  - {by: Jean, say: "first time this year", gap: 2, does: []}
  - {by: Keith, say: "this new doctor woman with the rope", gap: 3, does: [{suggest: [orchid, rope, kitchen]}]}
  - {by: Steph, say: "orchid no nothing", gap: 2, does: [{repeat: true}, {pass: Steph}]}
  - {by: Alfie, say: "i haven't", gap: 3, does: [{pass: Alfie}]}
  - {by: Jean, say: "put your glasses on i'm not holding it up all night", gap: 24, does: [{show: Jean}]}
  - {by: Alfie, say: "mum have you been", gap: 1.5, does: []}
  - {by: Steph, say: "yeah i only got four i'm on the landing it's you", gap: 5, does: [{end_turn: true}, {turn: Alfie}]}
  - {by: Alfie, say: "one two three four five six conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Alfie, say: "miss scarlett with the revolver", gap: 1, does: [{part: true}]}
  - {by: Alfie, say: "no not that the spanner i meant the spanner", gap: 4, does: [{suggest: [scarlet, wrench, conservatory]}]}
  - {by: Jean, say: "come round here and i'll show you", gap: 8, does: [{show: Jean}]}
  - {by: Steph, say: "and don't look at grandad's on the way back", gap: 6, does: []}
  - {by: Jean, say: "two ones well that's me finished before i've started", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Keith, say: "i'm off down the tunnel to the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Keith, say: "the doctor again and let's say spanner", gap: 3, does: [{suggest: [orchid, wrench, study]}]}
  - {by: Steph, say: "nope", gap: 3, does: [{pass: Steph}]}
  - {by: Steph, say: "alfie's shaking his head so it's down to you mum", gap: 3, does: [{pass: Alfie}, {ask: Jean}]}
  - {by: Jean, say: "what did he say", gap: 1.5, does: []}
  - {by: Keith, say: "doctor spanner study", gap: 4, does: [{repeat: true}]}
  - {by: Jean, say: "oh go on then there", gap: 3, does: [{show: Jean}]}
  - {by: Keith, say: "i thought i'd cracked it then", gap: 6, does: []}
  - {by: Steph, say: "hang on he moved me to the conservatory didn't he well i don't want that", gap: 5, does: []}
  - {by: Steph, say: "eight billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Steph, say: "professor plum spanner", gap: 10, does: [{suggest: [plum, wrench, billiard-room]}]}
  - {by: Jean, say: "do you want mustard on your ham or not keith", gap: 2, does: []}
  - {by: Keith, say: "aye a bit", gap: 2, does: []}
  - {by: Alfie, say: "what's a billiard", gap: 2, does: []}
  - {by: Steph, say: "it's like snooker and you've just told everybody what you showed me", gap: 4, does: [{show: Alfie}]}
  - {by: Alfie, say: "i didn't i was only asking", gap: 5, does: []}
  - {by: Alfie, say: "five oh i'm one off", gap: 4, does: [{move: true}]}
  - {by: Keith, say: "hard lines your go jean", gap: 6, does: [{turn: Jean}]}
  - {by: Jean, say: "nine dining room lovely", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Jean, say: "i'll have doctor orchard", gap: 1, does: [{part: true}]}
  - {by: Alfie, say: "orchid nana", gap: 1.5, does: [{repeat: true}]}
  - {by: Jean, say: "her with the spanner", gap: 3, does: [{suggest: [orchid, wrench, dining-room]}]}
  - {by: Alfie, say: "i've got one i've got one", gap: 0.5, does: [{show: Alfie}]}
  - {by: Steph, say: "wait till it gets to you dad have you", gap: 2, does: [{ask: Keith}]}
  - {by: Keith, say: "can't oblige", gap: 1.5, does: [{pass: Keith}]}
  - {by: Steph, say: "and i can't so now you can", gap: 9, does: [{pass: Steph}]}
  - {by: Keith, say: "four i'm just having a stroll carry on", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Steph, say: "six gets me next door into the library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Steph, say: "doctor orchid with the lead piping", gap: 4, does: [{suggest: [orchid, pipe, library]}]}
  - {by: Alfie, say: "no", gap: 2, does: [{pass: Alfie}]}
  - {by: Jean, say: "not me love", gap: 3, does: [{pass: Jean}]}
  - {by: Keith, say: "can't oblige", gap: 2, does: [{pass: Keith}]}
  - {by: Alfie, say: "nobody's got any", gap: 2, does: [{nobody: true}]}
  - {by: Jean, say: "well it's not the piping or is it i've put a squiggle and i don't know what it means", gap: 6, does: []}
  - {by: Alfie, say: "seven i'm coming in the library as well", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Alfie, say: "doctor orchid lead piping", gap: 2, does: [{suggest: [orchid, pipe, library]}]}
  - {by: Keith, say: "we've just had that and i've still none", gap: 2, does: [{pass: Keith}]}
  - {by: Jean, say: "nor me", gap: 3, does: [{pass: Jean}]}
  - {by: Steph, say: "you little monkey here", gap: 2, does: [{show: Steph}]}
  - {by: Alfie, say: "you had it all the time that's lying", gap: 2, does: []}
  - {by: Steph, say: "it's called tactics", gap: 22, does: []}
  - {by: Jean, say: "that's me been i'm nowhere", gap: 5, does: [{end_turn: true}]}
  - {by: Keith, say: "ten and i'm making for the middle", gap: 3, does: [{move: true}]}
  - {by: Steph, say: "oh you're joking i was going there next", gap: 2, does: []}
  - {by: Keith, say: "this is me proper accusation now so get your pencils down", gap: 3, does: [{will_accuse: true}]}
  - {by: Keith, say: "it were doctor orchid in the library", gap: 2, does: [{part: true}]}
  - {by: Alfie, say: "what with", gap: 1.5, does: []}
  - {by: Keith, say: "with a spanner", gap: 3, does: [{accuse: [orchid, wrench, library]}]}
  - {by: Keith, say: "shift that teapot and i'll open the envelope", gap: 8, does: [{open: true}]}
  - {by: Keith, say: "one two three thank you very much", gap: 2, does: []}
  - {by: Jean, say: "he never even went in the library", gap: 2, does: []}
  - {by: Keith, say: "mrs white would never have done it", gap: 3, does: []}
