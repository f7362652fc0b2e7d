# Four students in a cold Dunedin flat, putting off exam revision with an op-shop set. Offhand and rapid.
# A fifth flatmate, Bex, wanders through.
edition: classic
players: ["Georgia=scarlet", "Finn=mustard", "Sione=green", "Mei=plum"]
first: Georgia
envelope: [peacock, wrench, lounge]
face_up: []
held:
  Georgia: [white, rope, knife, ballroom, study]
  Finn: [green, candlestick, kitchen, library, hall]
  Sione: [scarlet, plum, revolver, conservatory]
  Mei: [mustard, pipe, dining-room, billiard-room]
lines:
  - {by: Mei, say: "one game and then i'm actually going to the library", gap: 1.5, does: []}
  - {by: Finn, say: "sure you are", gap: 2, does: []}
  - {by: Sione, say: "someone's kid has already filled in my sheet", gap: 1.5, does: []}
  - {by: Georgia, say: "it was four bucks use the back okay i'm starting", gap: 4, does: [{turn: Georgia}]}
  - {by: Georgia, say: "nine hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Georgia, say: "give me plum and the candlestick", gap: 3, does: [{suggest: [plum, candlestick, hall]}]}
  - {by: Finn, say: "boom", gap: 5, does: [{show: Finn}]}
  - {by: Finn, say: "eight into the dining room imagine having a dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Finn, say: "mrs white with the gun for sure", gap: 3, does: [{suggest: [white, revolver, dining-room]}]}
  - {by: Sione, say: "yeah got you", gap: 6, does: [{show: Sione}]}
  - {by: Sione, say: "three mean love that for me", gap: 4, does: [{move: true}]}
  - {by: Mei, say: "ten okay i'm in the library", gap: 1, does: [{move: true}, {enter: library}]}
  - {by: Finn, say: "there you go you made it", gap: 2, does: []}
  - {by: Mei, say: "green with the rope", gap: 7, does: [{suggest: [green, rope, library]}]}
  - {by: Mei, say: "cheers george", gap: 5, does: [{show: Georgia}]}
  - {by: Georgia, say: "four that's the study just", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Georgia, say: "give me mustard and um", gap: 1, does: [{part: true}]}
  - {by: Bex, say: "has anyone got a charger", gap: 1, does: []}
  - {by: Sione, say: "yeah i've got one it's in the lounge", gap: 2, does: []}
  - {by: Georgia, say: "and the spanner", gap: 2, does: [{suggest: [mustard, wrench, study]}]}
  - {by: Finn, say: "nah", gap: 1, does: [{pass: Finn}]}
  - {by: Sione, say: "nah", gap: 2, does: [{pass: Sione}]}
  - {by: Mei, say: "sliding it over", gap: 6, does: [{show: Mei}]}
  - {by: Finn, say: "eleven ballroom scarlett dagger let's go", gap: 3, does: [{move: true}, {enter: ballroom}, {suggest: [scarlet, knife, ballroom]}]}
  - {by: Sione, say: "why is it always me here", gap: 5, does: [{show: Sione}]}
  - {by: Mei, say: "because you're on his left that's how it works you're up by the way", gap: 3, does: [{turn: Sione}]}
  - {by: Sione, say: "oh true and you pulled me into the library so i'll just kick it here", gap: 3, does: [{enter: library}]}
  - {by: Sione, say: "i'm gonna blame the peacock lady with the lead pipe", gap: 10, does: [{suggest: [peacock, pipe, library]}]}
  - {by: Georgia, say: "hang on what happened i was texting", gap: 1, does: []}
  - {by: Sione, say: "peacock pipe library and mei had one", gap: 4, does: [{repeat: true}, {show: Mei}]}
  - {by: Mei, say: "two i'm literally in the doorway go", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Georgia, say: "seven from the ballroom gets me the conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Georgia, say: "give me peacock and the gun", gap: 2, does: [{suggest: [peacock, revolver, conservatory]}]}
  - {by: Bex, say: "is the heat pump on", gap: 0.5, does: []}
  - {by: Finn, say: "no", gap: 1, does: []}
  - {by: Georgia, say: "was that for me", gap: 1, does: [{ask: Finn}]}
  - {by: Finn, say: "that was for bex but also no", gap: 3, does: [{pass: Finn}]}
  - {by: Sione, say: "take your pick actually no i pick", gap: 6, does: [{show: Sione}]}
  - {by: Finn, say: "six billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Finn, say: "peacock with the rope", gap: 1, does: [{part: true}]}
  - {by: Finn, say: "wait scrap that spanner peacock spanner", gap: 3, does: [{suggest: [peacock, wrench, billiard-room]}]}
  - {by: Sione, say: "finally a day off nothing", gap: 2, does: [{pass: Sione}]}
  - {by: Mei, say: "yep", gap: 22, does: [{show: Mei}]}
  - {by: Georgia, say: "did you go", gap: 1, does: []}
  - {by: Sione, say: "yeah i'm in no man's land it's mei", gap: 4, does: [{end_turn: true}, {turn: Mei}]}
  - {by: Mei, say: "five study", gap: 2, does: [{move: true}, {enter: study}]}
  - {by: Finn, say: "she's finally in the study everyone", gap: 1.5, does: []}
  - {by: Mei, say: "you've done that joke white with the spanner", gap: 3, does: [{suggest: [white, wrench, study]}]}
  - {by: Georgia, say: "mm hm there", gap: 6, does: [{show: Georgia}]}
  - {by: Georgia, say: "passage to the lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Georgia, say: "give me green and the spanner", gap: 8, does: [{suggest: [green, wrench, lounge]}]}
  - {by: Georgia, say: "oh you suck", gap: 3, does: []}
  - {by: Finn, say: "okay i'm solving it like properly for the win", gap: 1, does: [{will_accuse: true}]}
  - {by: Mei, say: "based on what", gap: 1, does: []}
  - {by: Finn, say: "vibes loser does the dishes mrs peacock spanner conservatory", gap: 2, does: [{accuse: [peacock, wrench, conservatory]}]}
  - {by: Sione, say: "oh bro", gap: 1, does: []}
  - {by: Finn, say: "too late gonna open the envelope", gap: 7, does: [{open: true}]}
  - {by: Finn, say: "so when i said dishes", gap: 1, does: []}
  - {by: Georgia, say: "gloves are under the sink leave your cards where you can reach them", gap: 5, does: []}
  - {by: Sione, say: "me eh twelve far out kitchen", gap: 4, does: [{turn: Sione}, {move: true}, {enter: kitchen}]}
  - {by: Sione, say: "i blame peacock again", gap: 2, does: [{part: true}]}
  - {by: Bex, say: "whose mustard is this can i use it", gap: 1, does: []}
  - {by: Mei, say: "mine yeah go for it", gap: 1.5, does: []}
  - {by: Sione, say: "with the candlestick", gap: 2, does: [{suggest: [peacock, candlestick, kitchen]}]}
  - {by: Georgia, say: "i don't", gap: 0.5, does: [{pass: Georgia}]}
  - {by: Mei, say: "it's me first but i don't either", gap: 2, does: [{pass: Mei}]}
  - {by: Sione, say: "oi dish boy", gap: 3, does: [{ask: Finn}]}
  - {by: Finn, say: "my hands are wet it's the one on the end just look at that one", gap: 8, does: [{show: Finn}]}
  - {by: Mei, say: "four hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Mei, say: "peacock dagger", gap: 9, does: [{suggest: [peacock, knife, hall]}]}
  - {by: Mei, say: "okay so it's not the rope and it's not that so it's either yeah okay", gap: 4, does: []}
  - {by: Georgia, say: "i have to leave and come back that's so dumb three i'm done", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Sione, say: "five nowhere again", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Mei, say: "eight lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Mei, say: "just asking this time peacock with the spanner", gap: 3, does: [{suggest: [peacock, wrench, lounge]}]}
  - {by: Georgia, say: "ugh no", gap: 2, does: [{pass: Georgia}]}
  - {by: Finn, say: "what was it", gap: 1, does: []}
  - {by: Georgia, say: "peacock spanner lounge", gap: 2, does: [{repeat: true}]}
  - {by: Finn, say: "no comment i mean no", gap: 1.5, does: [{pass: Finn}]}
  - {by: Sione, say: "nah that's a clean sweep", gap: 3, does: [{pass: Sione}, {nobody: true}]}
  - {by: Mei, say: "cool then i'm making it official final accusation", gap: 1.5, does: [{will_accuse: true}]}
  - {by: Georgia, say: "can she do that straight away", gap: 1, does: []}
  - {by: Sione, say: "lid says yes", gap: 1.5, does: []}
  - {by: Mei, say: "mrs peacock in the lounge with the spanner", gap: 2, does: [{accuse: [peacock, wrench, lounge]}]}
  - {by: Mei, say: "ew it's wet finn how am i meant to open the envelope", gap: 6, does: [{open: true}]}
  - {by: Mei, say: "yep yep and yep", gap: 1.5, does: []}
  - {by: Georgia, say: "i was standing right outside", gap: 2, does: []}
  - {by: Sione, say: "library then", gap: 2, does: []}
  - {by: Mei, say: "it's kind of dark now", gap: 1.5, does: []}
  - {by: Finn, say: "deal me in i'm leaving the pot to soak", gap: 3, does: []}
