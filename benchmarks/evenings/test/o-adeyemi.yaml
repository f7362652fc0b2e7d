# Thamesmead, Sunday after church: Funmi and Dele, their children Tobi (17) and Kemi (14), and Kemi's friend Shan.
# The teenagers are very quick; Dele conducts a trial.
edition: cluedo
players: ["Kemi=scarlet", "Dele=plum", "Shan=orchid", "Tobi=green", "Funmi=peacock"]
first: Kemi
envelope: [scarlet, revolver, kitchen]
face_up: [green, rope, library]
held:
  Kemi: [mustard, candlestick, study]
  Dele: [orchid, hall, ballroom]
  Shan: [knife, lounge, conservatory]
  Tobi: [peacock, pipe, dining-room]
  Funmi: [plum, wrench, billiard-room]
lines:
  - {by: Tobi, say: "so green rope and library are face up it's none of them", gap: 2, does: []}
  - {by: Funmi, say: "good i didn't want it to be the pastor", gap: 2, does: []}
  - {by: Shan, say: "i've only ever played this on my phone", gap: 1.5, does: []}
  - {by: Kemi, say: "it's the same just slower watch me seven hall", gap: 2, does: [{move: true}, {enter: hall}]}
  - {by: Kemi, say: "i'm calling plum with the dagger", gap: 3, does: [{suggest: [plum, knife, hall]}]}
  - {by: Dele, say: "you are calling your father a murderer on a sunday come and see", gap: 7, does: [{show: Dele}]}
  - {by: Dele, say: "six i am entering the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Dele, say: "ladies and gentlemen i put it to you that colonel mustard", gap: 0.5, does: [{part: true}]}
  - {by: Tobi, say: "dad just say the three things", gap: 1, does: []}
  - {by: Dele, say: "in this very room", gap: 2, does: [{part: true}]}
  - {by: Dele, say: "did use a spanner", gap: 3, does: [{suggest: [mustard, wrench, study]}]}
  - {by: Shan, say: "is it me um no sorry uncle", gap: 1.5, does: [{pass: Shan}]}
  - {by: Tobi, say: "nah", gap: 3, does: [{pass: Tobi}]}
  - {by: Funmi, say: "oya take", gap: 7, does: [{show: Funmi}]}
  - {by: Shan, say: "i got eight so can i go in the ballroom", gap: 1, does: [{move: true}, {enter: ballroom}]}
  - {by: Kemi, say: "yeah now pick someone", gap: 3, does: []}
  - {by: Shan, say: "mrs peacock with like the candle thing", gap: 7, does: [{suggest: [peacock, candlestick, ballroom]}]}
  - {by: Shan, say: "oh okay thanks tobi", gap: 1, does: [{show: Tobi}]}
  - {by: Kemi, say: "why have you gone red", gap: 0.5, does: []}
  - {by: Shan, say: "i haven't shut up", gap: 3, does: []}
  - {by: Tobi, say: "nine conservatory orchid revolver", gap: 3, does: [{move: true}, {enter: conservatory}, {suggest: [orchid, revolver, conservatory]}]}
  - {by: Funmi, say: "slowly i am not a machine", gap: 1.5, does: []}
  - {by: Tobi, say: "doctor orchid the revolver the conservatory", gap: 4, does: [{repeat: true}]}
  - {by: Funmi, say: "i don't have", gap: 1, does: [{pass: Funmi}]}
  - {by: Kemi, say: "pass", gap: 2, does: [{pass: Kemi}]}
  - {by: Dele, say: "exhibit a", gap: 6, does: [{show: Dele}]}
  - {by: Kemi, say: "mummy it's you", gap: 5, does: [{turn: Funmi}]}
  - {by: Funmi, say: "four where can i go with four nowhere next person", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Kemi, say: "eight lounge", gap: 2, does: [{move: true}, {enter: lounge}]}
  - {by: Kemi, say: "calling myself with the lead pipe", gap: 4, does: [{suggest: [scarlet, pipe, lounge]}]}
  - {by: Dele, say: "no evidence", gap: 2, does: [{pass: Dele}]}
  - {by: Funmi, say: "shan have you eaten enough", gap: 1, does: []}
  - {by: Shan, say: "yes thank you aunty", gap: 1, does: []}
  - {by: Funmi, say: "there's more rice in the kitchen", gap: 1, does: []}
  - {by: Kemi, say: "mum she's meant to be answering shan", gap: 2, does: [{ask: Shan}]}
  - {by: Shan, say: "oh yeah i've got one", gap: 6, does: [{show: Shan}]}
  - {by: Dele, say: "i will use the underground route to the kitchen", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Dele, say: "i put it to you that it was mrs peacock with the revolver", gap: 2, does: [{suggest: [peacock, revolver, kitchen]}]}
  - {by: Funmi, say: "if i wanted to do it i would not need a revolver", gap: 2, does: []}
  - {by: Shan, say: "i don't", gap: 8, does: [{pass: Shan}]}
  - {by: Dele, say: "the court thanks the witness", gap: 21, does: [{show: Tobi}]}
  - {by: Shan, say: "i'm not near anything so that's it i think", gap: 3, does: [{end_turn: true}]}
  - {by: Tobi, say: "seven billiard room", gap: 2, does: [{move: true}, {enter: billiard-room}]}
  - {by: Tobi, say: "mustard dagger actually nah scarlett dagger", gap: 4, does: [{suggest: [scarlet, knife, billiard-room]}]}
  - {by: Funmi, say: "which one now", gap: 1, does: []}
  - {by: Kemi, say: "scarlett dagger billiard room", gap: 4, does: [{repeat: true}]}
  - {by: Funmi, say: "ehen this one", gap: 7, does: [{show: Funmi}]}
  - {by: Funmi, say: "your father has put me in the kitchen so let me stay there as usual", gap: 4, does: [{enter: kitchen}]}
  - {by: Funmi, say: "it's that small girl in red", gap: 3, does: [{part: true}]}
  - {by: Tobi, say: "with", gap: 2, does: []}
  - {by: Funmi, say: "with candlestick", gap: 2, does: [{suggest: [scarlet, candlestick, kitchen]}]}
  - {by: Kemi, say: "got one don't say it out loud", gap: 6, does: [{show: Kemi}]}
  - {by: Kemi, say: "two are you actually joking go dad", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Dele}]}
  - {by: Dele, say: "eleven and i proceed to the centre", gap: 3, does: [{move: true}]}
  - {by: Tobi, say: "you've asked two questions", gap: 1, does: []}
  - {by: Dele, say: "a wise man listens i am giving my final verdict", gap: 1.5, does: [{will_accuse: true}]}
  - {by: Kemi, say: "if it's wrong you're out you know like out out", gap: 2, does: []}
  - {by: Dele, say: "miss scarlett in the kitchen with the lead piping", gap: 3, does: [{accuse: [scarlet, pipe, kitchen]}]}
  - {by: Dele, say: "the judge will now open the envelope", gap: 9, does: [{open: true}]}
  - {by: Dele, say: "who packed this thing", gap: 1, does: []}
  - {by: Tobi, say: "he's wrong oh my days he's wrong", gap: 1, does: []}
  - {by: Funmi, say: "wise man put them back and sit quietly", gap: 4, does: []}
  - {by: Shan, say: "so is it my go six dining room", gap: 4, does: [{turn: Shan}, {move: true}, {enter: dining-room}]}
  - {by: Shan, say: "professor plum and the gun", gap: 2, does: [{suggest: [plum, revolver, dining-room]}]}
  - {by: Tobi, say: "yeah here", gap: 6, does: [{show: Tobi}]}
  - {by: Tobi, say: "five ballroom scarlett revolver", gap: 3, does: [{move: true}, {enter: ballroom}, {suggest: [scarlet, revolver, ballroom]}]}
  - {by: Funmi, say: "nothing", gap: 1, does: [{pass: Funmi}]}
  - {by: Kemi, say: "pass dad you still have to do it", gap: 2, does: [{pass: Kemi}, {ask: Dele}]}
  - {by: Dele, say: "i have retired", gap: 1, does: []}
  - {by: Funmi, say: "dele", gap: 3, does: [{ask: Dele}]}
  - {by: Dele, say: "take it", gap: 25, does: [{show: Dele}]}
  - {by: Kemi, say: "mum's just in the corridor so me yeah six kitchen", gap: 3, does: [{turn: Kemi}, {move: true}, {enter: kitchen}]}
  - {by: Kemi, say: "calling scarlett with the revolver in here", gap: 3, does: [{suggest: [scarlet, revolver, kitchen]}]}
  - {by: Dele, say: "hm no", gap: 1.5, does: [{pass: Dele}]}
  - {by: Shan, say: "no", gap: 1, does: [{pass: Shan}]}
  - {by: Tobi, say: "nah and nor has mum she just had basically the same one", gap: 2, does: [{pass: Tobi}, {pass: Funmi}]}
  - {by: Funmi, say: "let me answer for myself no", gap: 2, does: []}
  - {by: Kemi, say: "no one okay okay everyone be normal i'm done", gap: 4, does: [{nobody: true}, {end_turn: true}]}
  - {by: Shan, say: "three i'm in the corridor again", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Tobi, say: "i need eight for the middle seven no way", gap: 1.5, does: [{move: true}]}
  - {by: Kemi, say: "ha hold that", gap: 2, does: []}
  - {by: Tobi, say: "allow it go on mum", gap: 5, does: [{end_turn: true}, {turn: Funmi}]}
  - {by: Funmi, say: "six and four ten is this the middle", gap: 1.5, does: [{move: true}]}
  - {by: Kemi, say: "mummy no mummy please", gap: 1.5, does: []}
  - {by: Funmi, say: "i am accusing for real now the last one", gap: 2, does: [{will_accuse: true}]}
  - {by: Funmi, say: "miss scarlett with the gun", gap: 0.5, does: [{part: true}]}
  - {by: Kemi, say: "i did all the work", gap: 1, does: []}
  - {by: Funmi, say: "inside my kitchen", gap: 2, does: [{accuse: [scarlet, revolver, kitchen]}]}
  - {by: Funmi, say: "bring it let me open the envelope", gap: 7, does: [{open: true}]}
  - {by: Funmi, say: "thank you jesus all three", gap: 1.5, does: []}
  - {by: Dele, say: "i had two out of three which is a pass mark", gap: 1.5, does: []}
  - {by: Tobi, say: "that's not what you said about my mocks", gap: 3, does: []}
