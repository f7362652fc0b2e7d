# Three retired neighbours in Steinbach, Manitoba, on their Tuesday afternoon, with a 1970s box. Slow and orderly;
# Walter's hearing aid is playing up.
edition: classic
players: ["Lorna=peacock", "Walter=mustard", "Edith=white"]
first: Lorna
envelope: [green, pipe, dining-room]
face_up: []
held:
  Lorna: [scarlet, plum, rope, kitchen, library, hall]
  Walter: [white, candlestick, wrench, ballroom, lounge, billiard-room]
  Edith: [mustard, peacock, knife, revolver, conservatory, study]
lines:
  - {by: Edith, say: "Six apiece. Walter, you've got yours fanned out toward the window.", gap: 4, does: []}
  - {by: Walter, say: "There's nobody out there but the grader.", gap: 7, does: []}
  - {by: Lorna, say: "I lost last week, so I begin.", gap: 7, does: [{turn: Lorna}]}
  - {by: Lorna, say: "Six. One, two, three, four, five, six. One short, wouldn't you know. That's all for me.", gap: 32, does: [{move: true}, {end_turn: true}]}
  - {by: Edith, say: "Have you gone, Walter?", gap: 2, does: []}
  - {by: Walter, say: "I've been and gone.", gap: 8, does: [{end_turn: true}]}
  - {by: Edith, say: "Five for me, and I'm in the hallway with the rest of you.", gap: 9, does: [{move: true}, {end_turn: true}]}
  - {by: Lorna, say: "Two will do it. I am entering the conservatory.", gap: 8, does: [{move: true}, {enter: conservatory}]}
  - {by: Lorna, say: "I wonder if it mightn't be Colonel Mustard, with the revolver.", gap: 5, does: [{suggest: [mustard, revolver, conservatory]}]}
  - {by: Walter, say: "With the what?", gap: 2, does: []}
  - {by: Lorna, say: "The revolver, Walter.", gap: 9, does: [{repeat: true}]}
  - {by: Walter, say: "No, I can't oblige.", gap: 4, does: [{pass: Walter}]}
  - {by: Edith, say: "Well, I certainly can. Let me think which. There.", gap: 14, does: [{show: Edith}]}
  - {by: Walter, say: "Five. That puts me in the lounge.", gap: 9, does: [{move: true}, {enter: lounge}]}
  - {by: Walter, say: "I'll have Miss Scarlet brought in.", gap: 4, does: [{part: true}]}
  - {by: Edith, say: "You always do.", gap: 4, does: []}
  - {by: Walter, say: "And the rope.", gap: 7, does: [{suggest: [scarlet, rope, lounge]}]}
  - {by: Edith, say: "None of those, I'm sorry.", gap: 10, does: [{pass: Edith}]}
  - {by: Walter, say: "Bring it closer, Lorna. Ah. Much obliged.", gap: 12, does: [{show: Lorna}]}
  - {by: Lorna, say: "There's plum platz under that tea towel, if anyone wants.", gap: 3, does: []}
  - {by: Edith, say: "In a minute. Four, and I've reached the ballroom.", gap: 8, does: [{move: true}, {enter: ballroom}]}
  - {by: Edith, say: "You've put him in my head now. Professor Plum, in the ballroom, with the wrench.", gap: 6, does: [{suggest: [plum, wrench, ballroom]}]}
  - {by: Lorna, say: "I have one for you.", gap: 13, does: [{show: Lorna}]}
  - {by: Lorna, say: "I'll use the secret passage, it saves the walking. Lounge.", gap: 7, does: [{move: true}, {enter: lounge}]}
  - {by: Lorna, say: "I wonder about Mrs. White, with the knife.", gap: 6, does: [{suggest: [white, knife, lounge]}]}
  - {by: Edith, say: "Is that you whistling, Walter?", gap: 3, does: []}
  - {by: Walter, say: "No.", gap: 2, does: []}
  - {by: Edith, say: "It's your ear. Did you change the battery?", gap: 3, does: []}
  - {by: Walter, say: "Yes. Sunday.", gap: 5, does: []}
  - {by: Lorna, say: "I'm still waiting on you, dear. White, knife, lounge.", gap: 8, does: [{ask: Walter}, {repeat: true}]}
  - {by: Walter, say: "Oh. Then you'd better see this.", gap: 12, does: [{show: Walter}]}
  - {by: Walter, say: "I'll go down the same passage the other way. I'm in the greenhouse.", gap: 8, does: [{move: true}, {enter: conservatory}]}
  - {by: Walter, say: "Mr. Green, it stands to reason, with the candlestick.", gap: 13, does: [{suggest: [green, candlestick, conservatory]}]}
  - {by: Walter, say: "Hm. So much for reason.", gap: 9, does: []}
  - {by: Lorna, say: "Edith, it's you.", gap: 5, does: [{turn: Edith}]}
  - {by: Edith, say: "Well, you called me to the lounge, so I'll remain.", gap: 6, does: [{enter: lounge}]}
  - {by: Edith, say: "Mrs. Peacock, in the lounge, with the lead pipe.", gap: 6, does: [{suggest: [peacock, pipe, lounge]}]}
  - {by: Lorna, say: "Not I.", gap: 6, does: [{pass: Lorna}]}
  - {by: Walter, say: "Coming across.", gap: 9, does: [{show: Walter}]}
  - {by: Walter, say: "They had a pipe go at the Legion hall, you know. Water right up the baseboards.", gap: 4, does: []}
  - {by: Lorna, say: "Is the supper still on?", gap: 3, does: []}
  - {by: Walter, say: "They've moved it to the curling club.", gap: 8, does: []}
  - {by: Lorna, say: "Four. Two, three, four, and into the dining room.", gap: 9, does: [{move: true}, {enter: dining-room}]}
  - {by: Lorna, say: "I wonder if it was Mr. Green with the wrench.", gap: 3, does: [{part: true}]}
  - {by: Lorna, say: "No, I beg your pardon, I was on the wrong line. With the candlestick.", gap: 8, does: [{suggest: [green, candlestick, dining-room]}]}
  - {by: Walter, say: "Either way I'd have had something. Here.", gap: 3, does: [{show: Walter}]}
  - {by: Edith, say: "You oughtn't to tell her that.", gap: 30, does: []}
  - {by: Walter, say: "A one. I've stepped out for some air. Go ahead, Edith.", gap: 8, does: [{move: true}, {end_turn: true}, {turn: Edith}]}
  - {by: Edith, say: "Six. I can just make the hall.", gap: 7, does: [{move: true}, {enter: hall}]}
  - {by: Edith, say: "Mr. Green, in the hall, with the rope.", gap: 12, does: [{suggest: [green, rope, hall]}]}
  - {by: Walter, say: "Is it up to me?", gap: 2, does: []}
  - {by: Edith, say: "No, Lorna's shown me one already.", gap: 9, does: [{show: Lorna}]}
  - {by: Lorna, say: "I'll just top up the coffee. Don't either of you look.", gap: 45, does: []}
  - {by: Lorna, say: "Now. Edith left me in the lounge, I walked to the dining room, and now I roll. Three. Nowhere at all.", gap: 9, does: [{move: true}, {end_turn: true}]}
  - {by: Walter, say: "Six, that's more like it. Billiard room.", gap: 8, does: [{move: true}, {enter: billiard-room}]}
  - {by: Walter, say: "Bring me Mrs. Peacock.", gap: 4, does: [{part: true}]}
  - {by: Lorna, say: "I'd only just got going!", gap: 4, does: []}
  - {by: Walter, say: "And I'll say she had the knife.", gap: 6, does: [{suggest: [peacock, knife, billiard-room]}]}
  - {by: Edith, say: "Yes, I can disprove that.", gap: 14, does: [{show: Edith}]}
  - {by: Edith, say: "My turn. Four, across to the study.", gap: 7, does: [{turn: Edith}, {move: true}, {enter: study}]}
  - {by: Edith, say: "Mr. Green, in the study, with the lead pipe.", gap: 7, does: [{suggest: [green, pipe, study]}]}
  - {by: Lorna, say: "No. No, I haven't.", gap: 4, does: [{pass: Lorna}]}
  - {by: Edith, say: "Walter?", gap: 3, does: [{ask: Walter}]}
  - {by: Walter, say: "Give me the three again.", gap: 3, does: []}
  - {by: Lorna, say: "Green. Study. Lead pipe.", gap: 10, does: [{repeat: true}]}
  - {by: Walter, say: "The cupboard is bare.", gap: 4, does: [{pass: Walter}]}
  - {by: Lorna, say: "Neither of us. Oh dear.", gap: 5, does: [{nobody: true}]}
  - {by: Walter, say: "Are you going to accuse, then?", gap: 4, does: []}
  - {by: Edith, say: "Not today, thank you. I've finished.", gap: 8, does: [{end_turn: true}]}
  - {by: Lorna, say: "Then she's holding the study herself, the fox. Or else the pipe.", gap: 10, does: []}
  - {by: Lorna, say: "I'll stay in the billiard room, since I was sent for.", gap: 7, does: [{enter: billiard-room}]}
  - {by: Lorna, say: "I wonder about Professor Plum with the lead pipe.", gap: 9, does: [{suggest: [plum, pipe, billiard-room]}]}
  - {by: Walter, say: "Have you had this one off me before?", gap: 3, does: [{show: Walter}]}
  - {by: Lorna, say: "No, that's new, thank you.", gap: 12, does: []}
  - {by: Walter, say: "Five. Library.", gap: 7, does: [{move: true}, {enter: library}]}
  - {by: Edith, say: "That reminds me, my Louise Penny is overdue.", gap: 5, does: []}
  - {by: Walter, say: "Green, with the gun.", gap: 6, does: [{suggest: [green, revolver, library]}]}
  - {by: Edith, say: "There you are, Walter.", gap: 13, does: [{show: Edith}]}
  - {by: Edith, say: "Through the passage to the kitchen, please.", gap: 6, does: [{move: true}, {enter: kitchen}]}
  - {by: Edith, say: "The same gentleman, Mr. Green, and the lead pipe again.", gap: 6, does: [{suggest: [green, pipe, kitchen]}]}
  - {by: Lorna, say: "I hate to, but I have to.", gap: 4, does: [{show: Lorna}]}
  - {by: Walter, say: "Well, even I can tell what that was.", gap: 11, does: []}
  - {by: Lorna, say: "Six, oh, lovely. Four, five, six. Back in the dining room.", gap: 8, does: [{move: true}, {enter: dining-room}]}
  - {by: Lorna, say: "I wonder, Mr. Green and the lead pipe.", gap: 9, does: [{suggest: [green, pipe, dining-room]}]}
  - {by: Walter, say: "Nothing.", gap: 7, does: [{pass: Walter}]}
  - {by: Lorna, say: "Edith? You've gone very quiet.", gap: 4, does: [{ask: Edith}]}
  - {by: Edith, say: "I was headed there next. No, I have none.", gap: 9, does: [{pass: Edith}]}
  - {by: Lorna, say: "Then I'm through wondering. I would like to make my formal accusation.", gap: 4, does: [{will_accuse: true}]}
  - {by: Walter, say: "Her what?", gap: 2, does: []}
  - {by: Edith, say: "She's going for it, Walter.", gap: 4, does: []}
  - {by: Lorna, say: "It was Mr. Green, in the dining room, with the lead pipe.", gap: 5, does: [{accuse: [green, pipe, dining-room]}]}
  - {by: Lorna, say: "I'll open the envelope gently, the tape's about gone.", gap: 12, does: [{open: true}]}
  - {by: Lorna, say: "And there they all are.", gap: 4, does: []}
  - {by: Walter, say: "That's a loonie from each of us. Now where's this platz?", gap: 4, does: []}
