# The Jenkinses, Maryland, on a snow day: two parents, Marcus (14), Kayla (11) and her friend Zoe from next door.
edition: clue
players: ["Kayla=scarlet", "Zoe=white", "Tom=green", "Marcus=peacock", "Renee=plum"]
first: Kayla
envelope: [peacock, revolver, hall]
held:
  Kayla: [plum, candlestick, ballroom, study]
  Zoe: [mustard, rope, kitchen, billiard-room]
  Tom: [scarlet, pipe, library, dining-room]
  Marcus: [green, knife, lounge]
  Renee: [white, wrench, conservatory]
lines:
  - {by: Renee, say: "Zoe, have you played this before?", gap: 2, does: []}
  - {by: Zoe, say: "Yeah, at my cousin's.", gap: 2, does: []}
  - {by: Tom, say: "Okay, good. Kayla, start us off.", gap: 4, does: [{turn: Kayla}]}
  - {by: Kayla, say: "I got a ten.", gap: 6, does: [{move: true}]}
  - {by: Kayla, say: "I think it was Colonel Mustard, in the lounge, with the wrench.", gap: 4, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Zoe, say: "I have one.", gap: 7, does: [{show: Zoe}]}
  - {by: Zoe, say: "Seven. Can I go in the ballroom?", gap: 2, does: [{move: true}]}
  - {by: Tom, say: "Yep, you've got enough.", gap: 5, does: []}
  - {by: Zoe, say: "Okay. Professor Plum, in the ballroom, with the dagger.", gap: 4, does: [{suggest: [plum, knife, ballroom]}]}
  - {by: Tom, say: "Pass.", gap: 2, does: [{pass: Tom}]}
  - {by: Marcus, say: "Here.", gap: 7, does: [{show: Marcus}]}
  - {by: Tom, say: "Five. I'm short.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Marcus, say: "Eight. Conservatory.", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Marcus, say: "Miss Scarlett with the rope.", gap: 4, does: [{suggest: [scarlet, rope, conservatory]}]}
  - {by: Renee, say: "I've got something.", gap: 6, does: [{show: Renee}]}
  - {by: Renee, say: "My turn. Six.", gap: 6, does: [{turn: Renee}, {move: true}]}
  - {by: Renee, say: "I suggest Mayor Green, in the billiard room, with the lead pipe.", gap: 4, does: [{suggest: [green, pipe, billiard-room]}]}
  - {by: Kayla, say: "Pass.", gap: 3, does: [{pass: Kayla}]}
  - {by: Zoe, say: "Um, yes.", gap: 4, does: [{show: Zoe}]}
  - {by: Renee, say: "Thanks, Zoe.", gap: 5, does: []}
  - {by: Kayla, say: "Four. I can't get to anything.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Zoe, say: "I got nine. I'm going in the kitchen.", gap: 6, does: [{move: true}, {enter: kitchen}]}
  - {by: Zoe, say: "Chef White, in the kitchen, with the candlestick.", gap: 4, does: [{suggest: [white, candlestick, kitchen]}]}
  - {by: Tom, say: "Pass.", gap: 2, does: [{pass: Tom}]}
  - {by: Marcus, say: "Pass.", gap: 1, does: [{pass: Marcus}]}
  - {by: Kayla, say: "I have...", gap: 0.5, does: []}
  - {by: Renee, say: "It's me first, Kay. Here, Zoe.", gap: 7, does: [{show: Renee}]}
  - {by: Tom, say: "Six. All right, I'm in the library.", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Tom, say: "Let's try Solicitor Peacock with the wrench.", gap: 3, does: [{suggest: [peacock, wrench, library]}]}
  - {by: Kayla, say: "What's a solicitor?", gap: 2, does: []}
  - {by: Tom, say: "A lawyer. Marcus, anything?", gap: 3, does: [{ask: Marcus}]}
  - {by: Marcus, say: "No.", gap: 2, does: [{pass: Marcus}]}
  - {by: Renee, say: "Yep.", gap: 7, does: [{show: Renee}]}
  - {by: Marcus, say: "Seven. Study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Marcus, say: "Peacock with the revolver.", gap: 4, does: [{suggest: [peacock, revolver, study]}]}
  - {by: Renee, say: "I don't have any.", gap: 8, does: [{pass: Renee}]}
  - {by: Tom, say: "Did she show you one?", gap: 1, does: []}
  - {by: Marcus, say: "Yeah, Kayla showed me.", gap: 4, does: [{show: Kayla}]}
  - {by: Renee, say: "There goes the plow.", gap: 2, does: []}
  - {by: Tom, say: "Now I've got to do the end of the driveway again.", gap: 5, does: []}
  - {by: Renee, say: "Eight. Dining room.", gap: 6, does: [{move: true}, {enter: dining-room}]}
  - {by: Renee, say: "I suggest Miss Scarlett, in the dining room, with the revolver.", gap: 4, does: [{suggest: [scarlet, revolver, dining-room]}]}
  - {by: Kayla, say: "No.", gap: 2, does: [{pass: Kayla}]}
  - {by: Zoe, say: "No.", gap: 2, does: [{pass: Zoe}]}
  - {by: Tom, say: "I do.", gap: 6, does: [{show: Tom}]}
  - {by: Kayla, say: "I'll just stay in the dining room.", gap: 4, does: [{enter: dining-room}]}
  - {by: Kayla, say: "I think it was Mayor Green with the rope.", gap: 4, does: [{suggest: [green, rope, dining-room]}]}
  - {by: Renee, say: "Zoe, does your mom know you're staying for lunch?", gap: 2, does: []}
  - {by: Zoe, say: "Yes.", gap: 2, does: []}
  - {by: Kayla, say: "Green, rope, dining room. Do you have any?", gap: 3, does: [{repeat: true}, {ask: Zoe}]}
  - {by: Zoe, say: "Oh. Yeah, here.", gap: 7, does: [{show: Zoe}]}
  - {by: Zoe, say: "Three. That's all, I guess.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Tom, say: "I rolled a seven.", gap: 6, does: [{move: true}]}
  - {by: Tom, say: "Let's try Peacock, in the lounge, with the revolver.", gap: 3, does: [{suggest: [peacock, revolver, lounge]}]}
  - {by: Marcus, say: "Yeah.", gap: 6, does: [{show: Marcus}]}
  - {by: Marcus, say: "Nine. Hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Marcus, say: "Mustard with the lead pipe. Actually, make it Plum.", gap: 4, does: [{suggest: [plum, pipe, hall]}]}
  - {by: Renee, say: "Pass.", gap: 2, does: [{pass: Renee}]}
  - {by: Kayla, say: "I have one.", gap: 6, does: [{show: Kayla}]}
  - {by: Tom, say: "You're up, hon.", gap: 3, does: [{turn: Renee}]}
  - {by: Renee, say: "Well, he brought me to the hall, so I'm staying.", gap: 4, does: [{enter: hall}]}
  - {by: Renee, say: "Colonel Mustard, in the hall, with the revolver.", gap: 4, does: [{suggest: [mustard, revolver, hall]}]}
  - {by: Kayla, say: "Pass.", gap: 2, does: [{pass: Kayla}]}
  - {by: Zoe, say: "I do.", gap: 7, does: [{show: Zoe}]}
  - {by: Kayla, say: "Eleven. Kitchen.", gap: 7, does: [{move: true}, {enter: kitchen}]}
  - {by: Kayla, say: "Chef White with the dagger.", gap: 4, does: [{suggest: [white, knife, kitchen]}]}
  - {by: Zoe, say: "Yep.", gap: 5, does: [{show: Zoe}]}
  - {by: Kayla, say: "You have everything.", gap: 3, does: []}
  - {by: Zoe, say: "I got two. Your turn, Mr. Jenkins.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Tom}]}
  - {by: Tom, say: "Eight gets me to the hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Tom, say: "Peacock, in the hall, with the revolver.", gap: 4, does: [{suggest: [peacock, revolver, hall]}]}
  - {by: Marcus, say: "Pass.", gap: 2, does: [{pass: Marcus}]}
  - {by: Renee, say: "No.", gap: 3, does: [{pass: Renee}]}
  - {by: Tom, say: "Girls?", gap: 2, does: [{ask: anyone}]}
  - {by: Kayla, say: "No.", gap: 1, does: [{pass: Kayla}]}
  - {by: Zoe, say: "I don't have any.", gap: 3, does: [{pass: Zoe}]}
  - {by: Marcus, say: "Nobody's got it.", gap: 4, does: [{nobody: true}]}
  - {by: Renee, say: "I just needed one more turn.", gap: 3, does: []}
  - {by: Tom, say: "Okay, I'm ready to solve it. This is the real one.", gap: 3, does: [{will_accuse: true}]}
  - {by: Tom, say: "I accuse Solicitor Peacock, in the hall...", gap: 1, does: [{part: true}]}
  - {by: Kayla, say: "Dad, no.", gap: 1, does: []}
  - {by: Tom, say: "With the revolver.", gap: 3, does: [{accuse: [peacock, revolver, hall]}]}
  - {by: Tom, say: "Let's open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Tom, say: "Peacock, revolver, hall. That's it.", gap: 3, does: []}
  - {by: Marcus, say: "I had two of them.", gap: 2, does: []}
  - {by: Zoe, say: "I didn't have any of it.", gap: 3, does: []}
  - {by: Kayla, say: "Can we go back outside?", gap: 2, does: []}
  - {by: Renee, say: "Are your gloves dry?", gap: 2, does: []}
  - {by: Kayla, say: "Kind of.", gap: 2, does: []}
  - {by: Renee, say: "Eat first, then you can go.", gap: 2, does: []}
  - {by: Tom, say: "Marcus, you're helping me shovel.", gap: 3, does: []}
