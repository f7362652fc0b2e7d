# Six of a family in Falkirk between Christmas and New Year: Gran (Jean), Fiona and Alan, Alan's brother Craig,
# Kirsty (14) and Lewis (7), who gets help from his mum.
edition: classic
players: ["Kirsty=scarlet", "Alan=mustard", "Jean=white", "Craig=green", "Fiona=peacock", "Lewis=plum"]
first: Kirsty
envelope: [green, revolver, kitchen]
held:
  Kirsty: [white, rope, library]
  Alan: [plum, lounge, conservatory]
  Jean: [scarlet, candlestick, study]
  Craig: [knife, pipe, hall]
  Fiona: [mustard, ballroom, billiard-room]
  Lewis: [peacock, wrench, dining-room]
lines:
  - {by: Fiona, say: "Has everybody got a wee sheet? Jean, have you got one?", gap: 2, does: []}
  - {by: Jean, say: "Aye, it's under my cup.", gap: 3, does: []}
  - {by: Alan, say: "Red starts. That's you, Kirsty.", gap: 5, does: [{turn: Kirsty}]}
  - {by: Kirsty, say: "Eight. I'm in the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Kirsty, say: "Was it Mrs Peacock with the dagger?", gap: 4, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Alan, say: "I've one here for you.", gap: 8, does: [{show: Alan}]}
  - {by: Alan, say: "Five. Nowhere near. On you go, Mum.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Jean}]}
  - {by: Jean, say: "What's that, a four and a five? Move me, somebody, I can't reach.", gap: 5, does: [{move: true}]}
  - {by: Craig, say: "Ballroom do you?", gap: 2, does: []}
  - {by: Jean, say: "The ballroom's fine.", gap: 4, does: [{enter: ballroom}]}
  - {by: Jean, say: "I'll say the Colonel, with the rope.", gap: 4, does: [{suggest: [mustard, rope, ballroom]}]}
  - {by: Craig, say: "Not got them.", gap: 3, does: [{pass: Craig}]}
  - {by: Fiona, say: "I'll pass it over. Don't let Craig see.", gap: 10, does: [{show: Fiona}]}
  - {by: Craig, say: "Ten. Conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Craig, say: "Plum, spanner.", gap: 3, does: [{suggest: [plum, wrench, conservatory]}]}
  - {by: Fiona, say: "No. Lewis, let me see yours.", gap: 5, does: [{pass: Fiona}, {ask: Lewis}]}
  - {by: Fiona, say: "He's got one. Show your uncle Craig that one.", gap: 8, does: [{show: Lewis}]}
  - {by: Fiona, say: "Right, I'll just stay in the lounge, where I've been put.", gap: 3, does: [{enter: lounge}]}
  - {by: Fiona, say: "Was it Miss Scarlett, with the lead piping?", gap: 4, does: [{suggest: [scarlet, pipe, lounge]}]}
  - {by: Lewis, say: "I don't have them.", gap: 2, does: [{pass: Lewis}]}
  - {by: Kirsty, say: "Neither do I.", gap: 6, does: [{pass: Kirsty}]}
  - {by: Fiona, say: "Thanks, Alan.", gap: 4, does: [{show: Alan}]}
  - {by: Lewis, say: "It's my shot. Seven.", gap: 7, does: [{turn: Lewis}, {move: true}]}
  - {by: Lewis, say: "I'm in the snooker one.", gap: 4, does: [{enter: billiard-room}]}
  - {by: Fiona, say: "Pick a person and a weapon, then. Whisper it if you want.", gap: 7, does: []}
  - {by: Fiona, say: "He's saying Mrs White with the gun, in the billiard room.", gap: 4, does: [{suggest: [white, revolver, billiard-room], for: Lewis}]}
  - {by: Kirsty, say: "Here. Tick it off.", gap: 8, does: [{show: Kirsty}]}
  - {by: Jean, say: "Is anybody wanting that last bit of shortbread?", gap: 2, does: []}
  - {by: Alan, say: "No, you take it.", gap: 5, does: []}
  - {by: Kirsty, say: "Six. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Kirsty, say: "Was it Reverend Green with the candlestick?", gap: 4, does: [{suggest: [green, candlestick, dining-room]}]}
  - {by: Alan, say: "No.", gap: 4, does: [{pass: Alan}]}
  - {by: Kirsty, say: "Gran?", gap: 2, does: [{ask: Jean}]}
  - {by: Jean, say: "Say it again, hen.", gap: 2, does: []}
  - {by: Kirsty, say: "Green, candlestick, dining room.", gap: 5, does: [{repeat: true}]}
  - {by: Jean, say: "Oh, I do, aye.", gap: 9, does: [{show: Jean}]}
  - {by: Alan, say: "Seven. That's me through to the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Alan, say: "I'll go for Green.", gap: 2, does: [{part: true}]}
  - {by: Lewis, say: "Can I put the weapon in?", gap: 2, does: []}
  - {by: Alan, say: "Aye. The dagger.", gap: 6, does: [{suggest: [green, knife, kitchen]}]}
  - {by: Jean, say: "Nothing, son.", gap: 3, does: [{pass: Jean}]}
  - {by: Craig, say: "There you go.", gap: 8, does: [{show: Craig}]}
  - {by: Jean, say: "Is it me already? Six. Put me in the library.", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Jean, say: "Professor Plum, and the revolver.", gap: 4, does: [{suggest: [plum, revolver, library]}]}
  - {by: Craig, say: "Nope.", gap: 2, does: [{pass: Craig}]}
  - {by: Fiona, say: "Not me, and not Lewis.", gap: 3, does: [{pass: Fiona}, {pass: Lewis}]}
  - {by: Kirsty, say: "I've got one, Gran.", gap: 10, does: [{show: Kirsty}]}
  - {by: Craig, say: "Secret passage. Study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Craig, say: "Myself, with the revolver.", gap: 4, does: [{suggest: [green, revolver, study]}]}
  - {by: Fiona, say: "We've both got nothing.", gap: 2, does: [{pass: Fiona}, {pass: Lewis}]}
  - {by: Kirsty, say: "No.", gap: 1.5, does: [{pass: Kirsty}]}
  - {by: Lewis, say: "Dad, can I get juice?", gap: 1.5, does: []}
  - {by: Alan, say: "No, you've had two.", gap: 2, does: []}
  - {by: Craig, say: "Alan, anything?", gap: 2, does: [{ask: Alan}]}
  - {by: Alan, say: "No, sorry.", gap: 7, does: [{pass: Alan}]}
  - {by: Craig, say: "Right. Thanks, Mum.", gap: 25, does: [{show: Jean}]}
  - {by: Fiona, say: "I'm stuck outside the door. Your shot, Lewis.", gap: 6, does: [{end_turn: true}, {turn: Lewis}]}
  - {by: Lewis, say: "One, two, three, four.", gap: 3, does: [{move: true}]}
  - {by: Fiona, say: "Never mind, pal. Kirsty's turn.", gap: 5, does: [{turn: Kirsty}]}
  - {by: Kirsty, say: "Nine, hall. Was it Colonel Mustard with the revolver?", gap: 5, does: [{move: true}, {enter: hall}, {suggest: [mustard, revolver, hall]}]}
  - {by: Alan, say: "Not me.", gap: 3, does: [{pass: Alan}]}
  - {by: Jean, say: "Nor me.", gap: 16, does: [{pass: Jean}]}
  - {by: Alan, say: "Four. I'm still out in the lobby.", gap: 22, does: [{move: true}, {end_turn: true}]}
  - {by: Jean, say: "That's me had mine.", gap: 4, does: [{end_turn: true}]}
  - {by: Craig, say: "I've the car to move at eight, so I'll just go for the envelope. Final guess.", gap: 3, does: [{will_accuse: true}]}
  - {by: Alan, say: "Do you know it?", gap: 1.5, does: []}
  - {by: Craig, say: "Most of it. The minister, the revolver, and I'm going to say the ballroom.", gap: 3, does: [{accuse: [green, revolver, ballroom]}]}
  - {by: Craig, say: "Give us it over till I open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Craig, say: "No. That's me out.", gap: 2, does: []}
  - {by: Lewis, say: "What was it?", gap: 1.5, does: []}
  - {by: Fiona, say: "He's not allowed to tell you.", gap: 6, does: []}
  - {by: Fiona, say: "Five, and into the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Fiona, say: "Was it Reverend Green with the revolver?", gap: 5, does: [{suggest: [green, revolver, dining-room]}]}
  - {by: Lewis, say: "I've got that one. Look, Mum.", gap: 8, does: [{show: Lewis}]}
  - {by: Lewis, say: "Eight. I'm going in the library.", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Lewis, say: "Uncle Craig with the rope.", gap: 2, does: [{suggest: [green, rope, library]}]}
  - {by: Alan, say: "So Green, with the rope.", gap: 3, does: [{repeat: true}]}
  - {by: Kirsty, say: "It's me again. Here.", gap: 8, does: [{show: Kirsty}]}
  - {by: Kirsty, say: "Three. I can't get anywhere.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Alan, say: "Twelve. Ten, eleven, twelve, kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Alan, say: "Green again, in here, with the revolver this time.", gap: 5, does: [{suggest: [green, revolver, kitchen]}]}
  - {by: Jean, say: "I've not got any.", gap: 2, does: [{pass: Jean}]}
  - {by: Craig, say: "Do I still answer? No, anyway.", gap: 3, does: [{pass: Craig}]}
  - {by: Fiona, say: "No. And he's a no.", gap: 2, does: [{pass: Fiona}, {pass: Lewis}]}
  - {by: Kirsty, say: "No.", gap: 2, does: [{pass: Kirsty}]}
  - {by: Jean, say: "Nobody's got it, then.", gap: 4, does: [{nobody: true}]}
  - {by: Alan, say: "Right, I'm accusing, for keeps. Reverend Green.", gap: 2, does: [{will_accuse: true}, {part: true}]}
  - {by: Kirsty, say: "I knew it was the kitchen.", gap: 1, does: []}
  - {by: Alan, say: "The weapon's the revolver and the room's the kitchen.", gap: 3, does: [{accuse: [green, revolver, kitchen]}]}
  - {by: Alan, say: "Lewis, come and help me open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Lewis, say: "He's right. Dad won.", gap: 3, does: []}
  - {by: Jean, say: "Is that it finished?", gap: 2, does: []}
  - {by: Fiona, say: "That's it. Put the wee bits back in the bag.", gap: 3, does: []}
