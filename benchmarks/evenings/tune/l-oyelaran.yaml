# Two brothers and four friends streaming from an Atlanta apartment with an overhead camera. They say "I'm gonna guess".
edition: clue
players: ["Tobi=scarlet", "Kayla=mustard", "Dev=white", "Femi=green", "Morgan=peacock", "Chris=plum"]
first: Tobi
envelope: [white, revolver, hall]
face_up: []
held:
  Tobi: [green, rope, library]
  Kayla: [plum, lounge, kitchen]
  Dev: [knife, ballroom, study]
  Femi: [scarlet, wrench, dining-room]
  Morgan: [mustard, candlestick, billiard-room]
  Chris: [peacock, pipe, conservatory]
lines:
  - {by: Tobi, say: "Okay, we should be, are we back? Chat, is the audio, um.", gap: 4, does: []}
  - {by: Kayla, say: "They're saying it's fine. Little quiet.", gap: 2, does: []}
  - {by: Femi, say: "Is mine, check, check. Is mine on?", gap: 1, does: []}
  - {by: Dev, say: "You have to, like, talk into the side of it.", gap: 2, does: []}
  - {by: Chris, say: "I only have three cards, is that", gap: 0.5, does: []}
  - {by: Morgan, say: "Everybody has three.", gap: 3, does: []}
  - {by: Tobi, say: "Cool. Don't put your cards under the top cam.", gap: 5, does: []}
  - {by: Tobi, say: "So, me first. That's a seven, lounge.", gap: 5, does: [{turn: Tobi}, {move: true}, {enter: lounge}]}
  - {by: Tobi, say: "I'm gonna guess, uh, Plum, with the wrench, in the lounge.", gap: 3, does: [{suggest: [plum, wrench, lounge]}]}
  - {by: Kayla, say: "Yeah, I got you.", gap: 8, does: [{show: Kayla}]}
  - {by: Kayla, say: "Eight. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Kayla, say: "Um, I'm gonna guess Peacock and, like, the rope.", gap: 3, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Dev, say: "Pass.", gap: 3, does: [{pass: Dev}]}
  - {by: Femi, say: "Does the room count?", gap: 1, does: []}
  - {by: Morgan, say: "Yes.", gap: 2, does: []}
  - {by: Femi, say: "Okay, then, yeah. Sliding it.", gap: 8, does: [{show: Femi}]}
  - {by: Dev, say: "Four. Nope, nothing, I'm done.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Femi, say: "Nine, so, ballroom. I'm gonna guess Mustard, ballroom, dagger.", gap: 5, does: [{move: true}, {enter: ballroom}, {suggest: [mustard, knife, ballroom]}]}
  - {by: Tobi, say: "Oh, thank you for the sub, uh, lemonbar. Four months. Appreciate it.", gap: 3, does: []}
  - {by: Femi, say: "Morgan showed me, by the way.", gap: 4, does: [{show: Morgan}]}
  - {by: Morgan, say: "Six, seven. Conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Morgan, say: "I'm gonna guess Chef White,", gap: 2, does: [{part: true}]}
  - {by: Dev, say: "Can you move me? I can't, the mic arm.", gap: 3, does: []}
  - {by: Morgan, say: "with the lead pipe.", gap: 11, does: [{suggest: [white, pipe, conservatory]}]}
  - {by: Morgan, say: "'Kay. Thanks, Chris.", gap: 22, does: [{show: Chris}]}
  - {by: Tobi, say: "Did you go?", gap: 1, does: []}
  - {by: Chris, say: "Yeah, I got a three, I'm in the hallway. It's you.", gap: 5, does: [{end_turn: true}, {turn: Tobi}]}
  - {by: Tobi, say: "Uh, six. Hall. Like the actual hall.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Tobi, say: "I'm gonna guess Green with the candlestick.", gap: 3, does: [{suggest: [green, candlestick, hall]}]}
  - {by: Kayla, say: "No.", gap: 1, does: [{pass: Kayla}]}
  - {by: Dev, say: "Pass.", gap: 1, does: [{pass: Dev}]}
  - {by: Femi, say: "Uh-uh.", gap: 2, does: [{pass: Femi}]}
  - {by: Morgan, say: "I have, yeah. One sec.", gap: 8, does: [{show: Morgan}]}
  - {by: Kayla, say: "Somebody in chat said it's Scarlett in the kitchen.", gap: 1, does: []}
  - {by: Tobi, say: "They can't see anything. Don't read those.", gap: 4, does: []}
  - {by: Kayla, say: "Okay, um, I got moved, so I'm staying in the ballroom.", gap: 4, does: [{enter: ballroom}]}
  - {by: Kayla, say: "I'm gonna guess Scarlett, revolver.", gap: 4, does: [{suggest: [scarlet, revolver, ballroom]}]}
  - {by: Dev, say: "Here.", gap: 7, does: [{show: Dev}]}
  - {by: Dev, say: "And I'll use the passage, so, lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Dev, say: "I'm gonna guess myself with the rope.", gap: 1, does: [{part: true}]}
  - {by: Dev, say: "Actually, no, scratch that, with the revolver.", gap: 3, does: [{suggest: [white, revolver, lounge]}]}
  - {by: Femi, say: "White, revolver, lounge. Don't have it.", gap: 2, does: [{repeat: true}, {pass: Femi}]}
  - {by: Chris, say: "Me neither.", gap: 0.5, does: [{pass: Chris}]}
  - {by: Morgan, say: "You skipped me, but no.", gap: 3, does: [{pass: Morgan}]}
  - {by: Dev, say: "Tobi. Tobi.", gap: 2, does: [{ask: Tobi}]}
  - {by: Tobi, say: "Sorry, we're dropping frames. Uh, no.", gap: 3, does: [{pass: Tobi}]}
  - {by: Kayla, say: "I do.", gap: 9, does: [{show: Kayla}]}
  - {by: Femi, say: "Five, six, seven, eight. Study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Femi, say: "I guess I'm gonna guess, um, Professor Plum, lead pipe, in here.", gap: 3, does: [{suggest: [plum, pipe, study]}]}
  - {by: Chris, say: "Is that the food?", gap: 1, does: []}
  - {by: Kayla, say: "No, it's next door.", gap: 3, does: []}
  - {by: Morgan, say: "I've got nothing.", gap: 2, does: [{pass: Morgan}]}
  - {by: Chris, say: "Oh, yep. That.", gap: 7, does: [{show: Chris}]}
  - {by: Morgan, say: "Ten, library.", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Morgan, say: "Gonna guess Mayor Green in the library with the revolver.", gap: 4, does: [{suggest: [green, revolver, library]}]}
  - {by: Chris, say: "Nah.", gap: 13, does: [{pass: Chris}]}
  - {by: Morgan, say: "All right. Chris, go.", gap: 4, does: [{end_turn: true}, {turn: Chris}]}
  - {by: Chris, say: "Wait, I'm in the study now? Okay, I'll stay in the study.", gap: 5, does: [{enter: study}]}
  - {by: Chris, say: "I'm gonna guess, uh.", gap: 4, does: []}
  - {by: Chris, say: "White. And the wrench.", gap: 4, does: [{suggest: [white, wrench, study]}]}
  - {by: Tobi, say: "No from me, Kayla's a no.", gap: 3, does: [{pass: Tobi}, {pass: Kayla}]}
  - {by: Dev, say: "Yeah, lean over.", gap: 9, does: [{show: Dev}]}
  - {by: Tobi, say: "For people just getting here, this is game one, we're, um, we're like twenty minutes in.", gap: 4, does: []}
  - {by: Tobi, say: "Two. Okay. That's my turn.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Kayla, say: "Seven, kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Kayla, say: "I'm gonna guess Peacock, in the kitchen, with the revolver.", gap: 3, does: [{suggest: [peacock, revolver, kitchen]}]}
  - {by: Dev, say: "Pass.", gap: 2, does: [{pass: Dev}]}
  - {by: Femi, say: "No.", gap: 2, does: [{pass: Femi}]}
  - {by: Morgan, say: "Also no.", gap: 3, does: [{pass: Morgan}]}
  - {by: Chris, say: "I got one.", gap: 8, does: [{show: Chris}]}
  - {by: Dev, say: "Okay, I need a four. Five. That works, hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Dev, say: "I'm gonna guess Chef White, revolver, hall.", gap: 1, does: [{suggest: [white, revolver, hall]}]}
  - {by: Morgan, say: "Is that an accusation or", gap: 0.5, does: []}
  - {by: Dev, say: "Regular guess. Anybody?", gap: 2, does: [{ask: anyone}]}
  - {by: Femi, say: "I don't.", gap: 1, does: [{pass: Femi}]}
  - {by: Morgan, say: "No.", gap: 1, does: [{pass: Morgan}]}
  - {by: Chris, say: "Nope.", gap: 2, does: [{pass: Chris}]}
  - {by: Tobi, say: "Mm, no.", gap: 3, does: [{pass: Tobi}]}
  - {by: Kayla, say: "Yeah, no, I don't have any.", gap: 2, does: [{pass: Kayla}]}
  - {by: Tobi, say: "So that went all the way around, chat. Nobody had it.", gap: 5, does: [{nobody: true}]}
  - {by: Dev, say: "Yeah, okay, I'm locking it in. Official accusation.", gap: 2, does: [{will_accuse: true}]}
  - {by: Tobi, say: "Hold on, let me switch to the, okay, go.", gap: 2, does: []}
  - {by: Dev, say: "Chef White, in the hall,", gap: 2, does: [{part: true}]}
  - {by: Dev, say: "with the revolver.", gap: 2, does: [{accuse: [white, revolver, hall]}]}
  - {by: Femi, say: "I didn't even have the weapon.", gap: 2, does: []}
  - {by: Dev, say: "All right, I'm gonna open the envelope.", gap: 7, does: [{open: true}]}
  - {by: Dev, say: "Yep. Yep, and yep.", gap: 2, does: []}
  - {by: Kayla, say: "Put them under the, there's glare. Tilt it.", gap: 4, does: []}
  - {by: Morgan, say: "I was between hall and kitchen.", gap: 2, does: []}
  - {by: Chris, say: "Okay, that one's the food.", gap: 2, does: []}
  - {by: Tobi, say: "GG. Um, five minutes, chat, we'll reset.", gap: 2, does: []}
