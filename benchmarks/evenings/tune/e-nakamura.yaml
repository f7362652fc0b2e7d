# Four friends in their late twenties at Jo Nakamura's apartment in Portland, waiting on a pizza.
# Wes takes it seriously, Marisol has not played since she was nine, and Deshawn narrates his own notes.
edition: clue
players: ["Jo=scarlet", "Wes=plum", "Marisol=peacock", "Deshawn=green"]
first: Jo
envelope: [peacock, rope, dining-room]
face_up: []
held:
  Jo: [mustard, pipe, ballroom, study, conservatory]
  Wes: [white, green, knife, lounge, library]
  Marisol: [plum, revolver, candlestick, hall]
  Deshawn: [scarlet, wrench, kitchen, billiard-room]
lines:
  - {by: Marisol, say: "Why is everybody in this version hot?", gap: 2, does: []}
  - {by: Wes, say: "It's the reboot. So you go in a room, you guess a person and a weapon, like Mustard with the rope, and we try to prove you wrong.", gap: 4, does: []}
  - {by: Deshawn, say: "He brought his own graph paper. I want that noted.", gap: 3, does: []}
  - {by: Jo, say: "Pizza's thirty minutes out. I'm up first.", gap: 5, does: [{turn: Jo}]}
  - {by: Jo, say: "Seven. Lounge. Let's go with Mayor Green and the wrench.", gap: 3, does: [{move: true}, {enter: lounge}, {suggest: [green, wrench, lounge]}]}
  - {by: Wes, say: "I can disprove that.", gap: 7, does: [{show: Wes}]}
  - {by: Wes, say: "Eight, which puts me in the study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Wes, say: "Was it Miss Scarlett, in the study, with the dagger?", gap: 3, does: [{suggest: [scarlet, knife, study]}]}
  - {by: Marisol, say: "How would I know?", gap: 2, does: []}
  - {by: Wes, say: "Do you have any of those cards?", gap: 3, does: [{ask: Marisol}]}
  - {by: Marisol, say: "Oh. No. Go fish.", gap: 2, does: [{pass: Marisol}]}
  - {by: Deshawn, say: "I gotcha.", gap: 6, does: [{show: Deshawn}]}
  - {by: Marisol, say: "Okay, me. Nine. Can I get to the greenhouse thing? Yes. I'm in.", gap: 4, does: [{turn: Marisol}, {move: true}, {enter: conservatory}]}
  - {by: Marisol, say: "I pick the chef, in the library, with the gun.", gap: 1, does: [{part: true}]}
  - {by: Wes, say: "It has to be the room you're in.", gap: 2, does: []}
  - {by: Marisol, say: "Fine, in the conservatory.", gap: 3, does: [{suggest: [white, revolver, conservatory]}]}
  - {by: Deshawn, say: "Negative.", gap: 6, does: [{pass: Deshawn}]}
  - {by: Marisol, say: "Ooh, thanks, Jo. Do I keep it?", gap: 1.5, does: [{show: Jo}]}
  - {by: Jo, say: "No, give it back.", gap: 6, does: []}
  - {by: Deshawn, say: "Three. I'm just a mayor in a hallway. Back to you, Jo.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Jo}]}
  - {by: Jo, say: "Wes yanked me into the study, so I'll take the shortcut to the kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Jo, say: "Plum.", gap: 1, does: [{part: true}]}
  - {by: Deshawn, say: "It's always the guy with tenure.", gap: 2, does: []}
  - {by: Jo, say: "With the rope.", gap: 3, does: [{suggest: [plum, rope, kitchen]}]}
  - {by: Wes, say: "Pass.", gap: 3, does: [{pass: Wes}]}
  - {by: Deshawn, say: "Mari, do you still have my Costco card?", gap: 2, does: []}
  - {by: Marisol, say: "Yeah, I have it, it's in my coat.", gap: 2, does: []}
  - {by: Jo, say: "And Plum, rope, kitchen?", gap: 4, does: [{repeat: true}, {ask: Marisol}]}
  - {by: Marisol, say: "Also yes. Look.", gap: 7, does: [{show: Marisol}]}
  - {by: Wes, say: "Six. Ballroom. Was it Solicitor Peacock with the lead pipe?", gap: 3, does: [{move: true}, {enter: ballroom}, {suggest: [peacock, pipe, ballroom]}]}
  - {by: Marisol, say: "Wait, solicitor like door to door? Anyway, go fish.", gap: 2, does: [{pass: Marisol}]}
  - {by: Deshawn, say: "Like lawyer. Nothing here.", gap: 14, does: [{pass: Deshawn}]}
  - {by: Deshawn, say: "Okay, so Jo showed him something, so that's Peacock or the pipe or the ballroom. Tiny question mark.", gap: 3, does: [{show: Jo}]}
  - {by: Jo, say: "Inside voice, babe.", gap: 5, does: []}
  - {by: Marisol, say: "I live in the ballroom now, so I'll stay. Colonel Mustard with the dagger.", gap: 3, does: [{enter: ballroom}, {suggest: [mustard, knife, ballroom]}]}
  - {by: Deshawn, say: "Nope.", gap: 2, does: [{pass: Deshawn}]}
  - {by: Jo, say: "Me again. Here.", gap: 7, does: [{show: Jo}]}
  - {by: Deshawn, say: "Finally, ten. Dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Deshawn, say: "I'm gonna accuse, lowercase accuse, Chef White. Candlestick.", gap: 4, does: [{suggest: [white, candlestick, dining-room]}]}
  - {by: Jo, say: "Don't have 'em.", gap: 2, does: [{pass: Jo}]}
  - {by: Wes, say: "Sliding one over.", gap: 5, does: [{show: Wes}]}
  - {by: Marisol, say: "Is that the door?", gap: 2, does: []}
  - {by: Jo, say: "No, that's the pipe in the bathroom, it does that.", gap: 26, does: []}
  - {by: Jo, say: "I didn't get anywhere. Wes, you're up.", gap: 6, does: [{end_turn: true}, {turn: Wes}]}
  - {by: Wes, say: "Seven. Billiard room. Peacock again, this time with the rope.", gap: 5, does: [{move: true}, {enter: billiard-room}, {suggest: [peacock, rope, billiard-room]}]}
  - {by: Marisol, say: "Stop moving me! No.", gap: 3, does: [{pass: Marisol}]}
  - {by: Deshawn, say: "Sadly for you, yes.", gap: 4, does: [{show: Deshawn}]}
  - {by: Wes, say: "That's actually extremely useful.", gap: 6, does: []}
  - {by: Jo, say: "He says that every time. He said it during Uno.", gap: 3, does: []}
  - {by: Deshawn, say: "See, he keeps saying Peacock, so either he has Peacock or it is Peacock.", gap: 2, does: []}
  - {by: Marisol, say: "Did you get the one with the green olives?", gap: 1.5, does: []}
  - {by: Jo, say: "I did, and a white pie. Roll, it is so your turn.", gap: 5, does: [{turn: Marisol}]}
  - {by: Marisol, say: "Five, six. Library. Um, Green? With the rope?", gap: 4, does: [{move: true}, {enter: library}, {suggest: [green, rope, library]}]}
  - {by: Jo, say: "He's shaking his head, and I'm a no too.", gap: 3, does: [{pass: Deshawn}, {pass: Jo}]}
  - {by: Wes, say: "Have I shown you anything yet? No. Okay, this.", gap: 7, does: [{show: Wes}]}
  - {by: Deshawn, say: "Eight, and I'm in the hall. The actual hall, the room.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Deshawn, say: "Peacock with the revolver. No, you know what, with the rope. I want in on the rope.", gap: 3, does: [{suggest: [peacock, rope, hall]}]}
  - {by: Jo, say: "No.", gap: 1.5, does: [{pass: Jo}]}
  - {by: Wes, say: "I cannot.", gap: 3, does: [{pass: Wes}]}
  - {by: Marisol, say: "Sorry, I was texting my mom. What are we doing?", gap: 2, does: []}
  - {by: Deshawn, say: "Peacock, rope, hall.", gap: 4, does: [{repeat: true}]}
  - {by: Marisol, say: "Oh, yep, one sec. Ta-da.", gap: 8, does: [{show: Marisol}]}
  - {by: Jo, say: "Four gets me back in the kitchen. Peacock, candlestick.", gap: 3, does: [{move: true}, {enter: kitchen}, {suggest: [peacock, candlestick, kitchen]}]}
  - {by: Wes, say: "Pass.", gap: 7, does: [{pass: Wes}]}
  - {by: Jo, say: "Got it, thank you, Mari.", gap: 9, does: [{show: Marisol}]}
  - {by: Deshawn, say: "Why is he flipping to a second page?", gap: 3, does: []}
  - {by: Wes, say: "Hang on. If she had the hall, then, no. Yes.", gap: 7, does: []}
  - {by: Marisol, say: "Is he okay?", gap: 4, does: []}
  - {by: Wes, say: "Okay. I have it down to two rooms and Deshawn's about to get there, so I'm making a formal accusation.", gap: 2, does: [{will_accuse: true}]}
  - {by: Deshawn, say: "Capital A?", gap: 1, does: []}
  - {by: Wes, say: "Capital A. Solicitor Peacock, with the rope, in the kitchen.", gap: 3, does: [{accuse: [peacock, rope, kitchen]}]}
  - {by: Wes, say: "I will now open the envelope.", gap: 9, does: [{open: true}]}
  - {by: Jo, say: "Oh no. Look at his ears.", gap: 2, does: []}
  - {by: Wes, say: "The process was sound. I'm out. Marisol, go.", gap: 6, does: [{end_turn: true}, {turn: Marisol}]}
  - {by: Marisol, say: "Eleven! Dining room, because I'm starving.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Marisol, say: "Can I say myself? I say me, with the candlestick.", gap: 3, does: [{suggest: [peacock, candlestick, dining-room]}]}
  - {by: Deshawn, say: "I do not have any of that.", gap: 2, does: [{pass: Deshawn}]}
  - {by: Jo, say: "Same. Wes, you still have to answer.", gap: 3, does: [{pass: Jo}, {ask: Wes}]}
  - {by: Wes, say: "I know. I don't.", gap: 2, does: [{pass: Wes}]}
  - {by: Marisol, say: "So nobody has anything? Is that good?", gap: 2, does: [{nobody: true}]}
  - {by: Wes, say: "I'm not legally able to advise you.", gap: 3, does: []}
  - {by: Marisol, say: "I don't know the weapon, though. Okay, I'm done.", gap: 5, does: [{end_turn: true}]}
  - {by: Deshawn, say: "My turn, and I don't need dice. This is the real one, for the win.", gap: 2, does: [{turn: Deshawn}, {will_accuse: true}]}
  - {by: Jo, say: "No! I was next!", gap: 1.5, does: []}
  - {by: Deshawn, say: "It was Peacock.", gap: 2, does: [{part: true}]}
  - {by: Deshawn, say: "In the dining room.", gap: 1, does: [{part: true}]}
  - {by: Jo, say: "Okay, that one actually is the door.", gap: 1.5, does: []}
  - {by: Deshawn, say: "He can wait. With the rope.", gap: 2, does: [{accuse: [peacock, rope, dining-room]}]}
  - {by: Deshawn, say: "Drumroll while I open the envelope, please.", gap: 6, does: [{open: true}]}
  - {by: Deshawn, say: "Yes! No graph paper!", gap: 2, does: []}
  - {by: Marisol, say: "Wait, I did it? Nobody told me.", gap: 2, does: []}
  - {by: Jo, say: "Murderer gets the tip. Somebody clear the table.", gap: 3, does: []}
