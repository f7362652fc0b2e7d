# Durban, South Africa, by lamplight in a power cut: Vasie (58), Dev (61), their children Kesh (29) and Priya (26), Priya's fiance Ruan (28), and Kiara (11).
# Loud and chaotic. They say "I choose" and name a card at a time.
edition: classic
players: ["Priya=scarlet", "Dev=mustard", "Vasie=white", "Ruan=green", "Kiara=peacock", "Kesh=plum"]
first: Priya
envelope: [white, revolver, hall]
held:
  Priya: [green, wrench, library]
  Dev: [plum, lounge, kitchen]
  Vasie: [candlestick, rope, study]
  Ruan: [scarlet, dining-room, conservatory]
  Kiara: [mustard, pipe, ballroom]
  Kesh: [peacock, knife, billiard-room]
lines:
  - {by: Dev, say: "what time they said it's coming back on", gap: 1.5, does: []}
  - {by: Kesh, say: "ten o'clock pa so midnight", gap: 2, does: []}
  - {by: Vasie, say: "bring the other candle from the dining room i can't see my paper", gap: 6, does: []}
  - {by: Priya, say: "okay red starts that's me eight and i'm in the lounge", gap: 3, does: [{turn: Priya}, {move: true}, {enter: lounge}]}
  - {by: Priya, say: "i choose my darling brother professor plum", gap: 1, does: [{part: true}]}
  - {by: Kesh, say: "first move of the game hey", gap: 1, does: []}
  - {by: Priya, say: "and i choose the rope", gap: 4, does: [{suggest: [plum, rope, lounge]}]}
  - {by: Dev, say: "ja i got come see", gap: 7, does: [{show: Dev}]}
  - {by: Dev, say: "four eish i'm parked in the passage", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Kiara, say: "your turn aunty vasie", gap: 5, does: [{turn: Vasie}]}
  - {by: Vasie, say: "what's that nine count for me my child ballroom okay i'm in the ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Vasie, say: "i choose the green fellow", gap: 1, does: [{part: true}]}
  - {by: Ruan, say: "ag no aunty what did i do", gap: 1, does: []}
  - {by: Dev, say: "he put tomato sauce on the breyani", gap: 2, does: []}
  - {by: Vasie, say: "with the knife", gap: 3, does: [{suggest: [green, knife, ballroom]}]}
  - {by: Ruan, say: "niks sorry", gap: 1, does: [{pass: Ruan}]}
  - {by: Kesh, say: "i've got ma", gap: 0.5, does: []}
  - {by: Kiara, say: "wait your turn i'm first and i have one", gap: 7, does: [{show: Kiara}]}
  - {by: Ruan, say: "so i can sommer stay here in the ballroom né", gap: 2, does: [{enter: ballroom}]}
  - {by: Ruan, say: "then i suspect", gap: 0.5, does: []}
  - {by: Priya, say: "we say choose in this house", gap: 1.5, does: []}
  - {by: Ruan, say: "i choose missus peacock with the spanner", gap: 3, does: [{suggest: [peacock, wrench, ballroom]}]}
  - {by: Kiara, say: "me again yoh", gap: 6, does: [{show: Kiara}]}
  - {by: Kiara, say: "i don't want to be in here six one two three four five six conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Kiara, say: "i choose missus white", gap: 2, does: [{part: true}]}
  - {by: Kiara, say: "i choose the candlestick", gap: 1, does: [{part: true}]}
  - {by: Dev, say: "that's the only useful one tonight", gap: 1.5, does: []}
  - {by: Kiara, say: "no no the gun i'm changing to the gun", gap: 3, does: [{suggest: [white, revolver, conservatory]}]}
  - {by: Kesh, say: "aikona", gap: 1, does: [{pass: Kesh}]}
  - {by: Priya, say: "nothing", gap: 3, does: [{pass: Priya}]}
  - {by: Priya, say: "pa", gap: 1.5, does: [{ask: Dev}]}
  - {by: Dev, say: "is the gate locked", gap: 1, does: []}
  - {by: Kesh, say: "ja i locked it", gap: 1.5, does: []}
  - {by: Dev, say: "okay no i don't have and your mother also don't have", gap: 1, does: [{pass: Dev}, {pass: Vasie}]}
  - {by: Vasie, say: "why you looking in my cards", gap: 4, does: []}
  - {by: Kiara, say: "thank you ruan", gap: 6, does: [{show: Ruan}]}
  - {by: Kesh, say: "ten lekker dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Kesh, say: "i choose scarlet revenge is sweet", gap: 2, does: [{part: true}]}
  - {by: Kesh, say: "lead pipe", gap: 14, does: [{suggest: [scarlet, pipe, dining-room]}]}
  - {by: Vasie, say: "everybody's just shaking their heads in the dark what's happening", gap: 2, does: []}
  - {by: Kesh, say: "priya no pa no you no and ruan showed me", gap: 4, does: [{pass: Priya}, {pass: Dev}, {pass: Vasie}, {show: Ruan}]}
  - {by: Priya, say: "three ugh useless go pa", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Dev}]}
  - {by: Dev, say: "seven now i'm inside the hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Dev, say: "i choose my wife", gap: 1, does: [{part: true}]}
  - {by: Priya, say: "aw shame man thirty five years and he still chooses her", gap: 2, does: []}
  - {by: Dev, say: "with the knife i seen her with a chicken", gap: 3, does: [{suggest: [white, knife, hall]}]}
  - {by: Vasie, say: "i got nothing for you", gap: 2, does: [{pass: Vasie}]}
  - {by: Ruan, say: "no uncle", gap: 1, does: [{pass: Ruan}]}
  - {by: Kiara, say: "uh uh", gap: 2, does: [{pass: Kiara}]}
  - {by: Kesh, say: "check here pa by the light", gap: 8, does: [{show: Kesh}]}
  - {by: Vasie, say: "i'll stay in the hall only", gap: 2, does: [{enter: hall}]}
  - {by: Vasie, say: "i choose mustard", gap: 1.5, does: [{part: true}]}
  - {by: Ruan, say: "is that what's in this pickle aunty", gap: 1.5, does: []}
  - {by: Vasie, say: "mustard seed and green mango take more", gap: 2, does: []}
  - {by: Priya, say: "weapon ma", gap: 1.5, does: []}
  - {by: Vasie, say: "oh the revolver", gap: 4, does: [{suggest: [mustard, revolver, hall]}]}
  - {by: Priya, say: "he can't talk his mouth's on fire he's saying no", gap: 3, does: [{pass: Ruan}]}
  - {by: Kiara, say: "here aunty", gap: 27, does: [{show: Kiara}]}
  - {by: Kesh, say: "did ruan go okay he went kiara it's you", gap: 4, does: [{turn: Kiara}]}
  - {by: Kiara, say: "secret passage to the lounge i choose white again and the gun again", gap: 3, does: [{move: true}, {enter: lounge}, {suggest: [white, revolver, lounge]}]}
  - {by: Kesh, say: "still no", gap: 1, does: [{pass: Kesh}]}
  - {by: Priya, say: "same", gap: 3, does: [{pass: Priya}]}
  - {by: Dev, say: "come this side", gap: 7, does: [{show: Dev}]}
  - {by: Kesh, say: "okay my go and you know what i'm ending this proper accusation", gap: 1.5, does: [{turn: Kesh}, {will_accuse: true}]}
  - {by: Priya, say: "you do this every time and every time you're wrong", gap: 1.5, does: []}
  - {by: Kesh, say: "missus white with the revolver", gap: 3, does: [{part: true}]}
  - {by: Kesh, say: "in the study", gap: 1, does: [{accuse: [white, revolver, study]}]}
  - {by: Vasie, say: "aiyo", gap: 1, does: []}
  - {by: Kesh, say: "shine the torch here i'm gonna open the envelope", gap: 7, does: [{open: true}]}
  - {by: Kesh, say: "ah no man", gap: 1.5, does: []}
  - {by: Dev, say: "four years university", gap: 4, does: []}
  - {by: Priya, say: "nine seven eight nine kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Priya, say: "i choose white", gap: 2, does: [{part: true}]}
  - {by: Priya, say: "and um candlestick", gap: 11, does: [{suggest: [white, candlestick, kitchen]}]}
  - {by: Priya, say: "ja seen pa you can put it down now", gap: 5, does: [{show: Dev}]}
  - {by: Dev, say: "six library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Dev, say: "i choose the peacock lady with the rope", gap: 2, does: [{suggest: [peacock, rope, library]}]}
  - {by: Vasie, say: "who and what", gap: 1, does: []}
  - {by: Kiara, say: "peacock rope library", gap: 3, does: [{repeat: true}]}
  - {by: Vasie, say: "that i have", gap: 7, does: [{show: Vasie}]}
  - {by: Vasie, say: "two only leave me there next person", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Ruan, say: "five gets me into the snooker room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Ruan, say: "i choose plum with the revolver", gap: 3, does: [{suggest: [plum, revolver, billiard-room]}]}
  - {by: Kiara, say: "don't have", gap: 2, does: [{pass: Kiara}]}
  - {by: Priya, say: "kesh you still have to answer even if you're dead", gap: 3, does: [{ask: Kesh}]}
  - {by: Kesh, say: "ja ja there bru", gap: 6, does: [{show: Kesh}]}
  - {by: Kiara, say: "eight please be enough yes hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Kiara, say: "i choose white", gap: 0.5, does: [{part: true}]}
  - {by: Dev, say: "let me guess", gap: 0.5, does: []}
  - {by: Kiara, say: "and the gun", gap: 3, does: [{suggest: [white, revolver, hall]}]}
  - {by: Kesh, say: "no", gap: 1, does: [{pass: Kesh}]}
  - {by: Priya, say: "oh no i don't", gap: 2, does: [{pass: Priya}]}
  - {by: Kiara, say: "anybody", gap: 4, does: [{ask: anyone}]}
  - {by: Ruan, say: "nobody's got it looks like", gap: 2, does: [{nobody: true}]}
  - {by: Kiara, say: "then i'm doing the big one the one where you win", gap: 2, does: [{will_accuse: true}]}
  - {by: Kiara, say: "missus white in the hall with the revolver", gap: 2, does: [{accuse: [white, revolver, hall]}]}
  - {by: Kiara, say: "give give i want to open the envelope", gap: 6, does: [{open: true}]}
  - {by: Kiara, say: "i won i beat all the grown ups", gap: 1.5, does: []}
  - {by: Dev, say: "and look the lights came", gap: 3, does: []}
