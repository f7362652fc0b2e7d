# Four who share a rented house in Dublin. Shane, the fifth, comes in from work and doesn't play.
edition: classic
players: ["Niamh=scarlet", "Conor=mustard", "Orla=white", "Darragh=plum"]
first: Niamh
envelope: [peacock, knife, billiard-room]
held:
  Niamh: [white, candlestick, wrench, conservatory, hall]
  Conor: [green, rope, kitchen, library, dining-room]
  Orla: [scarlet, plum, pipe, study]
  Darragh: [mustard, revolver, lounge, ballroom]
lines:
  - {by: Orla, say: "i've only four", gap: 2, does: []}
  - {by: Niamh, say: "that's right two of us have five", gap: 4, does: []}
  - {by: Conor, say: "is the heating on", gap: 2, does: []}
  - {by: Darragh, say: "till nine", gap: 5, does: []}
  - {by: Niamh, say: "ok ten i'll go in the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Niamh, say: "i'm going to say plum with the rope", gap: 4, does: [{suggest: [plum, rope, lounge]}]}
  - {by: Conor, say: "yeah i've one", gap: 8, does: [{show: Conor}]}
  - {by: Conor, say: "four that's nothing", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Orla, say: "eight ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Orla, say: "i pick mr green", gap: 3, does: [{part: true}]}
  - {by: Orla, say: "and what's that yoke", gap: 1.5, does: []}
  - {by: Niamh, say: "that's the candlestick", gap: 1.5, does: []}
  - {by: Orla, say: "and the candlestick", gap: 7, does: [{suggest: [green, candlestick, ballroom]}]}
  - {by: Orla, say: "ok sound", gap: 5, does: [{show: Darragh}]}
  - {by: Darragh, say: "i'm in the lounge already so i'll take the tunnel to the conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Darragh, say: "scarlett with the knife", gap: 4, does: [{suggest: [scarlet, knife, conservatory]}]}
  - {by: Niamh, say: "here you go", gap: 6, does: [{show: Niamh}]}
  - {by: Shane, say: "well whose bike is that in the hall", gap: 2, does: []}
  - {by: Conor, say: "mine i'll move it after", gap: 2, does: []}
  - {by: Niamh, say: "do you want to play", gap: 1.5, does: []}
  - {by: Shane, say: "no i'm wrecked", gap: 5, does: []}
  - {by: Niamh, say: "right my go seven the billiard room", gap: 4, does: [{turn: Niamh}, {move: true}, {enter: billiard-room}]}
  - {by: Niamh, say: "i'm going to say mustard with the gun", gap: 4, does: [{suggest: [mustard, revolver, billiard-room]}]}
  - {by: Conor, say: "no", gap: 1.5, does: [{pass: Conor}]}
  - {by: Orla, say: "don't have them", gap: 3, does: [{pass: Orla}]}
  - {by: Darragh, say: "i do", gap: 8, does: [{show: Darragh}]}
  - {by: Conor, say: "i'll stay in the billiard room so", gap: 3, does: [{enter: billiard-room}]}
  - {by: Conor, say: "mrs white with the lead pipe", gap: 2, does: [{suggest: [white, pipe, billiard-room]}]}
  - {by: Shane, say: "is this anyone's milk", gap: 1.5, does: []}
  - {by: Orla, say: "yeah mine but work away", gap: 3, does: []}
  - {by: Conor, say: "orla white lead pipe billiard room", gap: 3, does: [{ask: Orla}, {repeat: true}]}
  - {by: Orla, say: "oh sorry yeah that one", gap: 8, does: [{show: Orla}]}
  - {by: Orla, say: "six i'm going into the library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Orla, say: "i pick mrs peacock and the spanner", gap: 4, does: [{suggest: [peacock, wrench, library]}]}
  - {by: Darragh, say: "nothing for you", gap: 3, does: [{pass: Darragh}]}
  - {by: Niamh, say: "i'll slide it over", gap: 26, does: [{show: Niamh}]}
  - {by: Conor, say: "who are we waiting on", gap: 2, does: []}
  - {by: Darragh, say: "i went it's niamh", gap: 5, does: [{end_turn: true}, {turn: Niamh}]}
  - {by: Niamh, say: "eleven nine ten study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Niamh, say: "peacock with the lead pipe no sorry the knife peacock with the knife", gap: 4, does: [{suggest: [peacock, knife, study]}]}
  - {by: Conor, say: "haven't a thing", gap: 6, does: [{pass: Conor}]}
  - {by: Niamh, say: "thanks orla", gap: 6, does: [{show: Orla}]}
  - {by: Conor, say: "nine gets me to the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Conor, say: "peacock and the knife as well", gap: 3, does: [{suggest: [peacock, knife, hall]}]}
  - {by: Darragh, say: "no", gap: 1, does: [{pass: Darragh}]}
  - {by: Orla, say: "i'm before you but no", gap: 3, does: [{pass: Orla}]}
  - {by: Niamh, say: "yep", gap: 7, does: [{show: Niamh}]}
  - {by: Orla, say: "three ah stop", gap: 3, does: [{move: true}]}
  - {by: Orla, say: "go on darragh", gap: 5, does: [{end_turn: true}, {turn: Darragh}]}
  - {by: Darragh, say: "twelve all the way to the kitchen", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Darragh, say: "green with the knife", gap: 3, does: [{suggest: [green, knife, kitchen]}]}
  - {by: Niamh, say: "pass", gap: 3, does: [{pass: Niamh}]}
  - {by: Conor, say: "have a look at that", gap: 6, does: [{show: Conor}]}
  - {by: Shane, say: "it's always the professor", gap: 2, does: []}
  - {by: Orla, say: "don't be looking at my sheet", gap: 6, does: []}
  - {by: Niamh, say: "five library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Niamh, say: "i'm going to say scarlett and the knife", gap: 9, does: [{suggest: [scarlet, knife, library]}]}
  - {by: Orla, say: "do i go", gap: 1.5, does: []}
  - {by: Niamh, say: "no conor had one", gap: 7, does: [{show: Conor}]}
  - {by: Conor, say: "i won't bother rolling i'm going to call it this is the real thing now", gap: 3, does: [{will_accuse: true}]}
  - {by: Darragh, say: "are you serious", gap: 2, does: []}
  - {by: Conor, say: "i say it happened in the lounge and it was mrs peacock and she had the knife", gap: 3, does: [{accuse: [peacock, knife, lounge]}]}
  - {by: Conor, say: "right i'll open the envelope", gap: 7, does: [{open: true}]}
  - {by: Conor, say: "ah no", gap: 2, does: []}
  - {by: Niamh, say: "were you far off", gap: 2, does: []}
  - {by: Conor, say: "i can't tell you that", gap: 2, does: []}
  - {by: Darragh, say: "you can move the bike now", gap: 4, does: []}
  - {by: Orla, say: "so it's my turn nine dining room", gap: 5, does: [{turn: Orla}, {move: true}, {enter: dining-room}]}
  - {by: Orla, say: "i pick peacock and the knife", gap: 4, does: [{suggest: [peacock, knife, dining-room]}]}
  - {by: Darragh, say: "no", gap: 2, does: [{pass: Darragh}]}
  - {by: Niamh, say: "no", gap: 3, does: [{pass: Niamh}]}
  - {by: Orla, say: "conor you still have to answer", gap: 4, does: [{ask: Conor}]}
  - {by: Conor, say: "oh right there", gap: 8, does: [{show: Conor}]}
  - {by: Darragh, say: "back down the tunnel to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Darragh, say: "white with the rope", gap: 5, does: [{suggest: [white, rope, study]}]}
  - {by: Niamh, say: "that's me again", gap: 8, does: [{show: Niamh}]}
  - {by: Niamh, say: "six and i'm back in the billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Niamh, say: "peacock", gap: 1.5, does: [{part: true}]}
  - {by: Shane, say: "i'm going up night", gap: 1, does: []}
  - {by: Niamh, say: "night with the knife", gap: 4, does: [{suggest: [peacock, knife, billiard-room]}]}
  - {by: Conor, say: "no", gap: 2, does: [{pass: Conor}]}
  - {by: Orla, say: "i've none of them", gap: 2, does: [{pass: Orla}]}
  - {by: Darragh, say: "same here", gap: 2, does: [{pass: Darragh}]}
  - {by: Orla, say: "that went the whole way round", gap: 4, does: [{nobody: true}]}
  - {by: Niamh, say: "ok then i'm locking it in as my accusation peacock knife billiard room", gap: 3, does: [{accuse: [peacock, knife, billiard-room]}]}
  - {by: Darragh, say: "yeah that's it", gap: 1.5, does: []}
  - {by: Niamh, say: "mind the mug till i open the envelope", gap: 6, does: [{open: true}]}
  - {by: Niamh, say: "there we are", gap: 2, does: []}
  - {by: Conor, say: "i was in that room and all", gap: 3, does: []}
  - {by: Orla, say: "will we go again", gap: 2, does: []}
  - {by: Darragh, say: "no i'm up at seven", gap: 3, does: []}
