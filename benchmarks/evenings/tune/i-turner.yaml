# The Turners, near Phoenix, on a Friday: a father, his sister Beth, and his children Hailey (13) and Mason (10).
edition: clue
players: ["Hailey=scarlet", "Kevin=mustard", "Mason=green", "Beth=peacock"]
first: Hailey
envelope: [plum, wrench, conservatory]
held:
  Hailey: [green, knife, pipe, dining-room, hall]
  Kevin: [white, peacock, rope, ballroom, study]
  Mason: [scarlet, candlestick, kitchen, library]
  Beth: [mustard, revolver, lounge, billiard-room]
lines:
  - {by: Beth, say: "These people look different than when we had it.", gap: 2, does: []}
  - {by: Kevin, say: "It's the same game. Go ahead, Hailey.", gap: 4, does: [{turn: Hailey}]}
  - {by: Hailey, say: "I rolled a nine.", gap: 6, does: [{move: true}]}
  - {by: Hailey, say: "I think Chef White did it with the rope in the lounge.", gap: 4, does: [{suggest: [white, rope, lounge]}]}
  - {by: Kevin, say: "I got one.", gap: 7, does: [{show: Kevin}]}
  - {by: Kevin, say: "Eight. Dining room.", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Kevin, say: "I'll go with Green, with the revolver, in the dining room.", gap: 4, does: [{suggest: [green, revolver, dining-room]}]}
  - {by: Mason, say: "I got nothing.", gap: 2, does: [{pass: Mason}]}
  - {by: Beth, say: "I have one.", gap: 7, does: [{show: Beth}]}
  - {by: Mason, say: "Eleven. I'm going to the kitchen.", gap: 7, does: [{move: true}, {enter: kitchen}]}
  - {by: Mason, say: "I accuse Colonel Mustard with the dagger.", gap: 2, does: [{suggest: [mustard, knife, kitchen]}]}
  - {by: Kevin, say: "You mean a regular guess, right?", gap: 1, does: []}
  - {by: Mason, say: "Yeah, just regular.", gap: 3, does: []}
  - {by: Beth, say: "Here you go, bud.", gap: 7, does: [{show: Beth}]}
  - {by: Beth, say: "Four. I don't get anywhere.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Hailey, say: "Seven. I'm in the hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Hailey, say: "Professor Plum with the candlestick in the hall.", gap: 4, does: [{suggest: [plum, candlestick, hall]}]}
  - {by: Kevin, say: "Nope.", gap: 3, does: [{pass: Kevin}]}
  - {by: Hailey, say: "Mason.", gap: 2, does: [{ask: Mason}]}
  - {by: Mason, say: "I'm looking.", gap: 3, does: []}
  - {by: Mason, say: "Yeah.", gap: 6, does: [{show: Mason}]}
  - {by: Kevin, say: "Six.", gap: 5, does: [{move: true}]}
  - {by: Kevin, say: "Scarlett, with the lead pipe, in the ballroom.", gap: 4, does: [{suggest: [scarlet, pipe, ballroom]}]}
  - {by: Mason, say: "Got one.", gap: 5, does: [{show: Mason}]}
  - {by: Beth, say: "What time's his game tomorrow?", gap: 2, does: []}
  - {by: Kevin, say: "Nine. At the field behind the library.", gap: 4, does: []}
  - {by: Mason, say: "My turn. I'm taking the shortcut to the study.", gap: 5, does: [{turn: Mason}, {move: true}, {enter: study}]}
  - {by: Mason, say: "Peacock with the wrench in the study.", gap: 4, does: [{suggest: [peacock, wrench, study]}]}
  - {by: Beth, say: "I don't have any.", gap: 2, does: [{pass: Beth}]}
  - {by: Hailey, say: "Same.", gap: 2, does: [{pass: Hailey}]}
  - {by: Kevin, say: "Right here.", gap: 7, does: [{show: Kevin}]}
  - {by: Beth, say: "I got a seven. I'll do the library.", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Beth, say: "Mrs. White with the knife in the library.", gap: 2, does: [{suggest: [white, knife, library]}]}
  - {by: Mason, say: "It's Chef White.", gap: 2, does: [{repeat: true}]}
  - {by: Beth, say: "Okay, well, her.", gap: 2, does: []}
  - {by: Hailey, say: "I have one.", gap: 7, does: [{show: Hailey}]}
  - {by: Hailey, say: "Three. Never mind. Go, Dad.", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Kevin}]}
  - {by: Kevin, say: "Nine. Billiard room.", gap: 6, does: [{move: true}, {enter: billiard-room}]}
  - {by: Kevin, say: "I'll go with Plum and the wrench.", gap: 4, does: [{suggest: [plum, wrench, billiard-room]}]}
  - {by: Mason, say: "No.", gap: 7, does: [{pass: Mason}]}
  - {by: Kevin, say: "Thanks, Beth.", gap: 5, does: [{show: Beth}]}
  - {by: Mason, say: "I got five. Hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Mason, say: "Professor Plum with the candlestick in the hall.", gap: 4, does: [{suggest: [plum, candlestick, hall]}]}
  - {by: Beth, say: "No.", gap: 2, does: [{pass: Beth}]}
  - {by: Hailey, say: "That's what I said. Here.", gap: 7, does: [{show: Hailey}]}
  - {by: Beth, say: "Twelve. Okay, I can get to the conservatory.", gap: 8, does: [{move: true}, {enter: conservatory}]}
  - {by: Beth, say: "Professor Plum with the revolver in the conservatory.", gap: 4, does: [{suggest: [plum, revolver, conservatory]}]}
  - {by: Hailey, say: "No.", gap: 2, does: [{pass: Hailey}]}
  - {by: Kevin, say: "I don't.", gap: 2, does: [{pass: Kevin}]}
  - {by: Mason, say: "Me either.", gap: 3, does: [{pass: Mason}]}
  - {by: Hailey, say: "No one has any?", gap: 4, does: [{nobody: true}]}
  - {by: Beth, say: "All right, I'm going to try it. I'm making an actual accusation.", gap: 3, does: [{will_accuse: true}]}
  - {by: Beth, say: "Professor Plum, in the conservatory, with the rope.", gap: 3, does: [{accuse: [plum, rope, conservatory]}]}
  - {by: Beth, say: "Do I just open the envelope?", gap: 2, does: [{open: true}]}
  - {by: Kevin, say: "Yeah, by yourself.", gap: 6, does: []}
  - {by: Beth, say: "Oh, shoot. No.", gap: 2, does: []}
  - {by: Mason, say: "Aunt Beth's out.", gap: 2, does: []}
  - {by: Kevin, say: "Hang on to your cards. Hailey's turn.", gap: 5, does: [{turn: Hailey}]}
  - {by: Hailey, say: "Eight. Library.", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Hailey, say: "Professor Plum with the wrench in the library.", gap: 4, does: [{suggest: [plum, wrench, library]}]}
  - {by: Kevin, say: "Nope.", gap: 2, does: [{pass: Kevin}]}
  - {by: Mason, say: "Yep.", gap: 6, does: [{show: Mason}]}
  - {by: Kevin, say: "Four. One short. That's me.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Mason, say: "Eight. One, two, three, four, five, six, seven, eight.", gap: 4, does: [{move: true}]}
  - {by: Mason, say: "Plum with the gun in the lounge.", gap: 4, does: [{suggest: [plum, revolver, lounge]}]}
  - {by: Beth, say: "Kev, do you have any more ice?", gap: 2, does: []}
  - {by: Kevin, say: "Yeah, in the garage freezer.", gap: 2, does: []}
  - {by: Mason, say: "Aunt Beth, it's to you.", gap: 3, does: [{ask: Beth}]}
  - {by: Beth, say: "Oh, sorry. Yes, I have one.", gap: 8, does: [{show: Beth}]}
  - {by: Kevin, say: "We skip Beth, so it's Hailey.", gap: 4, does: [{turn: Hailey}]}
  - {by: Hailey, say: "Ten.", gap: 7, does: [{move: true}]}
  - {by: Hailey, say: "Professor Plum with the wrench in the ballroom.", gap: 3, does: [{suggest: [plum, wrench, ballroom]}]}
  - {by: Kevin, say: "Here.", gap: 6, does: [{show: Kevin}]}
  - {by: Kevin, say: "Two. Come on. Still in the hallway.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Mason, say: "Shortcut. I'm in the conservatory.", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Mason, say: "Plum with the wrench in the conservatory.", gap: 4, does: [{suggest: [plum, wrench, conservatory]}]}
  - {by: Beth, say: "No.", gap: 2, does: [{pass: Beth}]}
  - {by: Hailey, say: "Ugh. No.", gap: 2, does: [{pass: Hailey}]}
  - {by: Kevin, say: "I don't have them.", gap: 5, does: [{pass: Kevin}]}
  - {by: Mason, say: "I don't either.", gap: 2, does: []}
  - {by: Kevin, say: "So what does that tell you?", gap: 4, does: []}
  - {by: Mason, say: "Okay, this one's for real. My final guess.", gap: 3, does: [{will_accuse: true}]}
  - {by: Mason, say: "Professor Plum with the wrench in the conservatory.", gap: 3, does: [{accuse: [plum, wrench, conservatory]}]}
  - {by: Mason, say: "I want to open the envelope.", gap: 2, does: [{open: true}]}
  - {by: Kevin, say: "Go for it.", gap: 6, does: []}
  - {by: Mason, say: "Yes! I got it!", gap: 2, does: []}
  - {by: Hailey, say: "He just copied me.", gap: 2, does: []}
  - {by: Kevin, say: "That's allowed.", gap: 2, does: []}
  - {by: Beth, say: "Who had the rope?", gap: 2, does: []}
  - {by: Kevin, say: "I did.", gap: 3, does: []}
  - {by: Beth, say: "I should've waited.", gap: 3, does: []}
  - {by: Kevin, say: "Okay, showers. Mason, you first.", gap: 3, does: []}
