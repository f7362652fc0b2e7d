# Boise, Idaho, a Monday family night: Heather and Craig with Paige (16), Tanner (12) and Millie (6), and a toddler underfoot.
# Dad helps Millie read her cards. They call a suggestion "my guess" and the accusation "going to the police".
edition: clue
players: ["Paige=scarlet", "Tanner=mustard", "Heather=peacock", "Millie=white", "Craig=plum"]
first: Paige
envelope: [green, rope, dining-room]
held:
  Paige: [white, knife, study, ballroom]
  Tanner: [peacock, candlestick, lounge, conservatory]
  Heather: [plum, revolver, kitchen, hall]
  Millie: [scarlet, wrench, library]
  Craig: [mustard, pipe, billiard-room]
lines:
  - {by: Heather, say: "Does anyone have the candlestick? The actual piece. The baby was near it.", gap: 3, does: []}
  - {by: Tanner, say: "I have it, it was under the lid.", gap: 3, does: []}
  - {by: Craig, say: "Crisis over. Paige, take us away.", gap: 5, does: [{turn: Paige}]}
  - {by: Paige, say: "Seven. Hall.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Paige, say: "My guess is Colonel Mustard with the revolver.", gap: 3, does: [{suggest: [mustard, revolver, hall]}]}
  - {by: Tanner, say: "Negative.", gap: 2, does: [{pass: Tanner}]}
  - {by: Heather, say: "I've got one, sweetie.", gap: 7, does: [{show: Heather}]}
  - {by: Tanner, say: "Thanks for the free ride. I'm staying in the hall.", gap: 3, does: [{enter: hall}]}
  - {by: Tanner, say: "Scarlett, with the dagger, because she's evil.", gap: 2, does: [{suggest: [scarlet, knife, hall]}]}
  - {by: Heather, say: "We don't call our sister evil. Here.", gap: 7, does: [{show: Heather}]}
  - {by: Heather, say: "Okay, me. Eight, and I'm in the conservatory.", gap: 5, does: [{turn: Heather}, {move: true}, {enter: conservatory}]}
  - {by: Heather, say: "I'll guess the Mayor...", gap: 1, does: [{part: true}]}
  - {by: Heather, say: "Wyatt, no. Not in your mouth. Craig, can you?", gap: 7, does: []}
  - {by: Heather, say: "Where was I? With the wrench.", gap: 3, does: [{suggest: [green, wrench, conservatory]}]}
  - {by: Craig, say: "Mills, do you have the one that looks like Daddy's tool?", gap: 4, does: [{ask: Millie}]}
  - {by: Millie, say: "Yes! Mommy, look!", gap: 2, does: [{show: Millie}]}
  - {by: Paige, say: "Great, Dad. Very secret.", gap: 5, does: []}
  - {by: Millie, say: "I do it myself. One, two, three, four, five.", gap: 4, does: [{move: true}]}
  - {by: Millie, say: "I'm all done. I'm by the stairs.", gap: 6, does: [{end_turn: true}]}
  - {by: Craig, say: "Nine for the professor, who retires to his study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Craig, say: "My guess is the solicitor, with the rope.", gap: 10, does: [{suggest: [peacock, rope, study]}]}
  - {by: Craig, say: "Thank you, Paige. Such enthusiasm.", gap: 6, does: [{show: Paige}]}
  - {by: Paige, say: "Six. Lounge. Green, candlestick.", gap: 3, does: [{move: true}, {enter: lounge}, {suggest: [green, candlestick, lounge]}]}
  - {by: Tanner, say: "Affirmative. Eyes only.", gap: 6, does: [{show: Tanner}]}
  - {by: Tanner, say: "Ten! Eight, nine, billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Tanner, say: "Mayor Green with the rope.", gap: 3, does: [{suggest: [green, rope, billiard-room]}]}
  - {by: Heather, say: "I don't.", gap: 2, does: [{pass: Heather}]}
  - {by: Millie, say: "Are the brownies done?", gap: 1.5, does: []}
  - {by: Heather, say: "Not yet.", gap: 4, does: []}
  - {by: Craig, say: "Millie's got nothing, but I sure do.", gap: 8, does: [{pass: Millie}, {show: Craig}]}
  - {by: Heather, say: "I keep getting moved. Fine, I'll slide through to the kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Heather, say: "Chef White with the lead pipe.", gap: 3, does: [{suggest: [white, pipe, kitchen]}]}
  - {by: Paige, say: "I can...", gap: 0.5, does: []}
  - {by: Tanner, say: "It's not to you yet.", gap: 3, does: []}
  - {by: Millie, say: "I don't have a cook or a pipe.", gap: 3, does: [{pass: Millie}]}
  - {by: Craig, say: "It ends with me, dear.", gap: 6, does: [{show: Craig}]}
  - {by: Heather, say: "Millie's turn! You're already in the kitchen, you can just guess.", gap: 5, does: [{turn: Millie}]}
  - {by: Millie, say: "The purple one.", gap: 4, does: [{part: true}]}
  - {by: Craig, say: "Betrayed. And which toy?", gap: 5, does: []}
  - {by: Craig, say: "She's pointing at the dagger. Plum, dagger, kitchen.", gap: 3, does: [{suggest: [plum, knife, kitchen], for: Millie}]}
  - {by: Craig, say: "And I can't help her.", gap: 3, does: [{pass: Craig}]}
  - {by: Paige, say: "Come here, Mills. Put an X on that one.", gap: 27, does: [{show: Paige}]}
  - {by: Craig, say: "Well, that was a three, and I'm in no-man's-land.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Paige, say: "Eight. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Paige, say: "Peacock with the wrench. No, duh, not the wrench. The rope.", gap: 9, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Paige, say: "Okay.", gap: 4, does: []}
  - {by: Tanner, say: "My turn. What would happen if I went to the police right now?", gap: 2, does: [{turn: Tanner}]}
  - {by: Heather, say: "The same thing as last week, and then you were sad.", gap: 2, does: []}
  - {by: Tanner, say: "But I'm like sixty percent.", gap: 2, does: []}
  - {by: Paige, say: "Do it. Please do it.", gap: 4, does: []}
  - {by: Tanner, say: "Not if you want me to. Six. Ballroom.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Tanner, say: "Just a regular guess. Mayor Green with the rope.", gap: 4, does: [{suggest: [green, rope, ballroom]}]}
  - {by: Heather, say: "Not me.", gap: 4, does: [{pass: Heather}]}
  - {by: Craig, say: "Not Millie, and not me.", gap: 3, does: [{pass: Millie}, {pass: Craig}]}
  - {by: Paige, say: "So close to getting rid of you. Here.", gap: 6, does: [{show: Paige}]}
  - {by: Craig, say: "Saved by your mother. Hon, go ahead.", gap: 6, does: [{turn: Heather}]}
  - {by: Heather, say: "Oh, there's the timer. Four, I'm nowhere, keep going without me.", gap: 8, does: [{move: true}, {end_turn: true}]}
  - {by: Millie, say: "I got two sixes! I want the dancing room.", gap: 7, does: [{move: true}, {enter: ballroom}]}
  - {by: Millie, say: "Tanner did it with the candle.", gap: 3, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Tanner, say: "I was nowhere near there.", gap: 2, does: []}
  - {by: Craig, say: "I have one for you, Miss Millie.", gap: 9, does: [{show: Craig}]}
  - {by: Craig, say: "Eleven. To the library!", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Craig, say: "My guess is Green with the rope.", gap: 3, does: [{suggest: [green, rope, library]}]}
  - {by: Paige, say: "No.", gap: 2, does: [{pass: Paige}]}
  - {by: Tanner, say: "That's a negative.", gap: 2, does: [{pass: Tanner}]}
  - {by: Craig, say: "Heather? Green, rope, library?", gap: 4, does: [{ask: Heather}, {repeat: true}]}
  - {by: Heather, say: "None of them! Who wants an edge piece?", gap: 1.5, does: [{pass: Heather}]}
  - {by: Tanner, say: "I do.", gap: 3, does: []}
  - {by: Millie, say: "Daddy, I have the books. You know I have the books.", gap: 2, does: [{show: Millie}]}
  - {by: Craig, say: "I was trying very hard to forget.", gap: 5, does: []}
  - {by: Paige, say: "I'm not moving. Still in the dining room.", gap: 3, does: [{enter: dining-room}]}
  - {by: Paige, say: "Mayor Green with the dagger.", gap: 4, does: [{suggest: [green, knife, dining-room]}]}
  - {by: Tanner, say: "Nope.", gap: 3, does: [{pass: Tanner}]}
  - {by: Heather, say: "Careful, they're hot. And no.", gap: 5, does: [{pass: Heather}]}
  - {by: Craig, say: "That's a no from both of us on this side.", gap: 3, does: [{pass: Millie}, {pass: Craig}]}
  - {by: Heather, say: "Nobody? Ooh.", gap: 5, does: [{nobody: true}]}
  - {by: Paige, say: "Yeah, so I'm going to the police. Final.", gap: 3, does: [{will_accuse: true}]}
  - {by: Paige, say: "Green, in the dining room,", gap: 1, does: [{part: true}]}
  - {by: Craig, say: "With the dagger, sure.", gap: 1, does: []}
  - {by: Paige, say: "with the rope.", gap: 2, does: [{accuse: [green, rope, dining-room]}]}
  - {by: Craig, say: "Oh, she's good.", gap: 2, does: []}
  - {by: Paige, say: "Move your plate so I can open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Paige, say: "Yep. All three.", gap: 2, does: []}
  - {by: Tanner, say: "I was one room off. One.", gap: 3, does: []}
  - {by: Millie, say: "Did I come in second?", gap: 2, does: []}
  - {by: Heather, say: "You sure did.", gap: 3, does: []}
  - {by: Craig, say: "Can I go to the police about who got the biggest brownie?", gap: 3, does: []}
  - {by: Paige, say: "Can I have my phone back now?", gap: 2, does: []}
  - {by: Heather, say: "After you count the weapons. I want to see all six.", gap: 5, does: []}
  - {by: Paige, say: "There's five.", gap: 2, does: []}
  - {by: Craig, say: "Wyatt, open up, pal.", gap: 3, does: []}
  - {by: Millie, say: "It's in my sock. I was saving it.", gap: 3, does: []}
  - {by: Heather, say: "Pajamas, everybody.", gap: 3, does: []}
