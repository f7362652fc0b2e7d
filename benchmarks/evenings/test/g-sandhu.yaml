# Surrey, BC, in the winter break: parents, a daughter home from university, a cocky son of 16, and a cousin of 7
# who gets help from the grandmother (Bibi, not playing). The new box; quick, and a lot of cross-talk.
edition: clue
players: ["Simran=scarlet", "Harjit=mustard", "Avi=green", "Manpreet=peacock", "Jovan=plum"]
first: Simran
envelope: [white, candlestick, billiard-room]
held:
  Simran: [mustard, rope, kitchen, study]
  Harjit: [peacock, knife, ballroom, library]
  Avi: [scarlet, wrench, lounge, conservatory]
  Manpreet: [plum, revolver, hall]
  Jovan: [green, pipe, dining-room]
lines:
  - {by: Harjit, say: "Since when is Green a mayor? Who voted for him?", gap: 2, does: []}
  - {by: Simran, say: "They all got careers, Dad. White's a chef, Peacock's a solicitor. Okay, I'm up first.", gap: 5, does: [{turn: Simran}]}
  - {by: Simran, say: "Ten. Lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Simran, say: "My guess is Solicitor Peacock, in here, with the rope.", gap: 4, does: [{suggest: [peacock, rope, lounge]}]}
  - {by: Harjit, say: "Yes, I have Pea-", gap: 0.5, does: [{show: Harjit}]}
  - {by: Jovan, say: "Dad!", gap: 0.5, does: []}
  - {by: Simran, say: "Don't say it, just slide it over!", gap: 4, does: []}
  - {by: Harjit, say: "Nobody heard anything.", gap: 7, does: []}
  - {by: Harjit, say: "Six, seven, eight, and I have reached the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Harjit, say: "I am blaming the mayor.", gap: 2, does: [{part: true}]}
  - {by: Manpreet, say: "Like with the property tax.", gap: 2, does: []}
  - {by: Harjit, say: "With the revolver.", gap: 5, does: [{suggest: [green, revolver, dining-room]}]}
  - {by: Simran, say: "Avi, that's you. Green guy, gun, dining room. Got any?", gap: 6, does: [{ask: Avi}, {repeat: true}]}
  - {by: Bibi, say: "He doesn't have.", gap: 2, does: [{pass: Avi}]}
  - {by: Avi, say: "I was gonna say it!", gap: 6, does: []}
  - {by: Harjit, say: "Thank you, madam.", gap: 4, does: [{show: Manpreet}]}
  - {by: Manpreet, say: "Now Avi goes. On the table, putt, not on the floor.", gap: 5, does: [{turn: Avi}]}
  - {by: Avi, say: "Five. Can I go in that one?", gap: 2, does: [{move: true}]}
  - {by: Jovan, say: "You're already in one, Dad pulled you in. You could've just stayed.", gap: 3, does: []}
  - {by: Avi, say: "I don't want to. I'm stopping here on the square.", gap: 7, does: [{end_turn: true}]}
  - {by: Manpreet, say: "I'll take this shortcut. Conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Manpreet, say: "The chef, with the dagger. A chef would have one.", gap: 3, does: [{suggest: [white, knife, conservatory]}]}
  - {by: Jovan, say: "Nah.", gap: 1, does: [{pass: Jovan}]}
  - {by: Simran, say: "Nothing here.", gap: 3, does: [{pass: Simran}]}
  - {by: Harjit, say: "See, I'm showing, and I'm not saying a word.", gap: 6, does: [{show: Harjit}]}
  - {by: Jovan, say: "Boom, eleven. Library. Watch and learn.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Jovan, say: "Mustard, lead pipe.", gap: 9, does: [{suggest: [mustard, pipe, library]}]}
  - {by: Jovan, say: "Yeah, I knew you had that.", gap: 2, does: [{show: Simran}]}
  - {by: Simran, say: "You did not.", gap: 23, does: []}
  - {by: Simran, say: "That's it, I'm just in the hallway. Dad.", gap: 5, does: [{end_turn: true}, {turn: Harjit}]}
  - {by: Harjit, say: "Who has moved me to the library? Fine, I'll remain.", gap: 4, does: [{enter: library}]}
  - {by: Harjit, say: "I am blaming Miss Scarlett, with the wrench.", gap: 6, does: [{suggest: [scarlet, wrench, library]}]}
  - {by: Avi, say: "What if I have two?", gap: 1, does: []}
  - {by: Jovan, say: "Bro.", gap: 1, does: []}
  - {by: Manpreet, say: "Pick just one, and only Mamaji sees.", gap: 5, does: []}
  - {by: Avi, say: "This one.", gap: 5, does: [{show: Avi}]}
  - {by: Avi, say: "Is it me now? One, two, three, four, five, six, seven, eight, nine. Kitchen!", gap: 7, does: [{turn: Avi}, {move: true}, {enter: kitchen}]}
  - {by: Simran, say: "Who do you think did it? You can whisper it to me.", gap: 7, does: []}
  - {by: Simran, say: "Okay, Avi's guess is Professor Plum with the candlestick in the kitchen.", gap: 3, does: [{suggest: [plum, candlestick, kitchen], for: Avi}]}
  - {by: Bibi, say: "Manpreet, is the stove still on?", gap: 1.5, does: []}
  - {by: Manpreet, say: "No, no.", gap: 3, does: []}
  - {by: Manpreet, say: "Come, Avi, I have one for you. Now cross it off.", gap: 25, does: [{show: Manpreet}]}
  - {by: Manpreet, say: "Three. Useless. Go, Jovan.", gap: 3, does: [{move: true}, {end_turn: true}, {turn: Jovan}]}
  - {by: Jovan, say: "Passage to the study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Jovan, say: "White, wrench. No, wait. White, candlestick.", gap: 4, does: [{suggest: [white, candlestick, study]}]}
  - {by: Simran, say: "Ugh, why is it always me? There.", gap: 3, does: [{show: Simran}]}
  - {by: Harjit, say: "It's the colonel, I'm telling you. Look at his face.", gap: 2, does: []}
  - {by: Manpreet, say: "You're the colonel.", gap: 7, does: []}
  - {by: Simran, say: "So I got dragged to the library, but I'm rolling. Five. Billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Simran, say: "Let's try Chef White...", gap: 1, does: [{part: true}]}
  - {by: Avi, say: "What's a billiard?", gap: 1, does: []}
  - {by: Jovan, say: "Pool. Not the swimming kind.", gap: 2, does: []}
  - {by: Simran, say: "...and the lead pipe.", gap: 3, does: [{suggest: [white, pipe, billiard-room]}]}
  - {by: Harjit, say: "Sorry, beta, nothing.", gap: 5, does: [{pass: Harjit}]}
  - {by: Manpreet, say: "He has none, and I also have none.", gap: 3, does: [{pass: Avi}, {pass: Manpreet}]}
  - {by: Simran, say: "Mom, you can't look at his cards! Jovan?", gap: 3, does: [{ask: Jovan}]}
  - {by: Jovan, say: "Relax, it's coming. Here.", gap: 24, does: [{show: Jovan}]}
  - {by: Harjit, say: "I'm in traffic. Like the Alex Fraser. Avi, you go.", gap: 8, does: [{end_turn: true}, {turn: Avi}]}
  - {by: Avi, say: "Seven! I'm in the ballroom, and I wanna say it myself.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Avi, say: "The red lady.", gap: 3, does: [{part: true}]}
  - {by: Bibi, say: "And with what?", gap: 3, does: []}
  - {by: Avi, say: "The rope.", gap: 3, does: [{suggest: [scarlet, rope, ballroom]}]}
  - {by: Jovan, say: "Don't have it.", gap: 0.5, does: [{pass: Jovan}]}
  - {by: Manpreet, say: "Wait your turn. No, me neither.", gap: 8, does: [{pass: Manpreet}]}
  - {by: Avi, say: "Didi showed me one! How do you spell-", gap: 0.5, does: [{show: Simran}]}
  - {by: Simran, say: "Shh! Just do an X.", gap: 9, does: []}
  - {by: Manpreet, say: "Finally, eight. I'm also coming in the ballroom. Mayor Green, with the candlestick.", gap: 14, does: [{move: true}, {enter: ballroom}, {suggest: [green, candlestick, ballroom]}]}
  - {by: Jovan, say: "Okay, my go. Four, and I'm in the hall.", gap: 3, does: [{turn: Jovan}, {move: true}, {enter: hall}]}
  - {by: Jovan, say: "White with the wrench.", gap: 2, does: [{suggest: [white, wrench, hall]}]}
  - {by: Simran, say: "Pass.", gap: 2, does: [{pass: Simran}]}
  - {by: Harjit, say: "Repeat, please?", gap: 1.5, does: []}
  - {by: Jovan, say: "White. Wrench. Hall.", gap: 3, does: [{repeat: true}]}
  - {by: Harjit, say: "Negative.", gap: 7, does: [{pass: Harjit}]}
  - {by: Jovan, say: "Thanks, little man.", gap: 5, does: [{show: Avi}]}
  - {by: Jovan, say: "You know what? I'm ending this. Actual accusation, locking it in.", gap: 2, does: [{will_accuse: true}]}
  - {by: Manpreet, say: "This is how you write your exams also.", gap: 2, does: []}
  - {by: Jovan, say: "Chef White, with the candlestick, in the hall.", gap: 2, does: [{accuse: [white, candlestick, hall]}]}
  - {by: Jovan, say: "Everybody get ready to clap while I open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Jovan, say: "Okay, so somebody lied.", gap: 1.5, does: []}
  - {by: Simran, say: "It never got to Mom, genius. You're out, but you still have to show.", gap: 6, does: []}
  - {by: Simran, say: "Me. Six. Ugh, I can't get anywhere I need. Done.", gap: 6, does: [{turn: Simran}, {move: true}, {end_turn: true}]}
  - {by: Harjit, say: "Nine. Billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Harjit, say: "This time I am blaming my daughter, with the candlestick.", gap: 2, does: [{part: true}]}
  - {by: Harjit, say: "No, no, her I've done already. Myself. Colonel Mustard.", gap: 5, does: [{suggest: [mustard, candlestick, billiard-room]}]}
  - {by: Avi, say: "I don't got any.", gap: 2, does: [{pass: Avi}]}
  - {by: Manpreet, say: "No.", gap: 2, does: [{pass: Manpreet}]}
  - {by: Harjit, say: "And the great detective?", gap: 2, does: [{ask: Jovan}]}
  - {by: Jovan, say: "The great detective has nothing. Is there any pizza left?", gap: 1.5, does: [{pass: Jovan}]}
  - {by: Manpreet, say: "Yes, one, in the kitchen.", gap: 3, does: []}
  - {by: Simran, say: "You're innocent-ish, Dad. Look.", gap: 22, does: [{show: Simran}]}
  - {by: Bibi, say: "Avi got two, he's finished. Manpreet, your turn.", gap: 6, does: [{turn: Manpreet}]}
  - {by: Manpreet, say: "Four, five, six. Into the billiard room with your father.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Manpreet, say: "The chef again, and the candlestick.", gap: 3, does: [{suggest: [white, candlestick, billiard-room]}]}
  - {by: Jovan, say: "Nope.", gap: 1.5, does: [{pass: Jovan}]}
  - {by: Simran, say: "Oh no. No. That was my whole plan.", gap: 3, does: [{pass: Simran}]}
  - {by: Manpreet, say: "Anyone?", gap: 4, does: [{ask: anyone}]}
  - {by: Bibi, say: "These two are both shaking their heads.", gap: 2, does: [{pass: Harjit}, {pass: Avi}]}
  - {by: Simran, say: "So that's no one.", gap: 3, does: [{nobody: true}]}
  - {by: Manpreet, say: "Then this is my final answer, the proper one.", gap: 2, does: [{will_accuse: true}]}
  - {by: Manpreet, say: "Chef White. Candlestick.", gap: 1.5, does: [{part: true}]}
  - {by: Manpreet, say: "Billiard room.", gap: 2, does: [{accuse: [white, candlestick, billiard-room]}]}
  - {by: Manpreet, say: "Avi, come, you can help me open the envelope.", gap: 7, does: [{open: true}]}
  - {by: Avi, say: "We won!", gap: 2, does: []}
  - {by: Jovan, say: "I had two out of three. That's a pass in most classes.", gap: 3, does: []}
