# Western Michigan: two grandparents, one without his hearing aids, and Josie (9) on a sleepover.
# Uncle Kurt is fixing the faucet and has opinions. A pass that is taken back carries no fact.
edition: classic
players: ["Josie=scarlet", "Harv=mustard", "Lois=peacock"]
first: Josie
envelope: [green, pipe, study]
face_up: []
held:
  Josie: [white, plum, rope, kitchen, library, hall]
  Harv: [scarlet, knife, wrench, ballroom, lounge, billiard-room]
  Lois: [mustard, peacock, candlestick, revolver, conservatory, dining-room]
lines:
  - {by: Lois, say: "Harv, have you got your ears in?", gap: 2, does: []}
  - {by: Harv, say: "They're charging. I hear fine.", gap: 3, does: []}
  - {by: Josie, say: "I can't hold six. I'm putting some under my leg.", gap: 3, does: []}
  - {by: Lois, say: "You go first, sweetheart.", gap: 4, does: [{turn: Josie}]}
  - {by: Josie, say: "Six! One, two, three, four, five, six. Almost. Okay, Grandpa.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Harv}]}
  - {by: Harv, say: "Eight. That puts me in the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Harv, say: "I accuse Mrs. White, with the wrench. Or, no, the rope. The rope.", gap: 3, does: [{suggest: [white, rope, dining-room]}]}
  - {by: Kurt, say: "Good, because I've got the wrench under the sink.", gap: 3, does: []}
  - {by: Lois, say: "I can prove you wrong, dear. There.", gap: 6, does: [{show: Lois}]}
  - {by: Lois, say: "Seven for me, and here's the conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Lois, say: "Let's try Professor Plum with the candlestick.", gap: 3, does: [{suggest: [plum, candlestick, conservatory]}]}
  - {by: Josie, say: "I don't have any.", gap: 2, does: []}
  - {by: Harv, say: "Peacock with the candlestick?", gap: 1, does: [{repeat: true}]}
  - {by: Lois, say: "Plum, Harv. Plum.", gap: 2, does: [{repeat: true}]}
  - {by: Josie, say: "Oh! I forgot my leg ones. I do have one, Grandma.", gap: 5, does: [{show: Josie}]}
  - {by: Lois, say: "It's nice and warm, too.", gap: 5, does: []}
  - {by: Josie, say: "Four, and I only need one. I'm in the lounge.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Josie, say: "Colonel Mustard did it with the knife.", gap: 2, does: [{part: true}]}
  - {by: Harv, say: "Now, what did I ever do to you?", gap: 2, does: []}
  - {by: Josie, say: "Okay, not you. Mr. Green did it.", gap: 3, does: [{suggest: [green, knife, lounge]}]}
  - {by: Harv, say: "Just for that I'll give you a good one.", gap: 6, does: [{show: Harv}]}
  - {by: Kurt, say: "It's Scarlet in the library with the revolver. It was every time when we were kids.", gap: 2, does: []}
  - {by: Harv, say: "I don't have to answer him, do I?", gap: 2, does: []}
  - {by: Lois, say: "No, he isn't playing. It's your turn.", gap: 5, does: [{turn: Harv}]}
  - {by: Harv, say: "Eleven. Nine, ten, kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Harv, say: "I accuse Mr. Green, in the kitchen, with the lead pipe.", gap: 3, does: [{suggest: [green, pipe, kitchen]}]}
  - {by: Lois, say: "Not a one.", gap: 2, does: [{pass: Lois}]}
  - {by: Lois, say: "Josie? Leg too.", gap: 5, does: [{ask: Josie}]}
  - {by: Josie, say: "Yep. Close your eyes, Grandma.", gap: 6, does: [{show: Josie}]}
  - {by: Josie, say: "Now I want to guess Peacock with the gun in the lounge!", gap: 1, does: []}
  - {by: Lois, say: "Hold your horses, you skipped me. It's my turn.", gap: 2, does: [{turn: Lois}]}
  - {by: Josie, say: "Oops. Pretend you didn't hear.", gap: 4, does: []}
  - {by: Lois, say: "I'll take the passage to the lounge.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Lois, say: "Miss Scarlet with the revolver.", gap: 2, does: [{part: true}]}
  - {by: Lois, say: "Oh, what am I doing? Kurt put that in my head. With the wrench.", gap: 4, does: [{suggest: [scarlet, wrench, lounge]}]}
  - {by: Josie, say: "No, and no under my leg.", gap: 2, does: [{pass: Josie}]}
  - {by: Harv, say: "Take your pick. Well, no, I pick. Here.", gap: 6, does: [{show: Harv}]}
  - {by: Josie, say: "Now me? Secret passage! Conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Josie, say: "Peacock with the gun, like I said before.", gap: 3, does: [{suggest: [peacock, revolver, conservatory]}]}
  - {by: Harv, say: "Peacock, gun, lounge. Sure, I've got...", gap: 0.5, does: [{repeat: true}]}
  - {by: Josie, say: "No, conservatory! I moved!", gap: 3, does: [{repeat: true}]}
  - {by: Harv, say: "Oh. Then I haven't.", gap: 2, does: [{pass: Harv}]}
  - {by: Lois, say: "Well, I have. Scoot over here.", gap: 7, does: [{show: Lois}]}
  - {by: Kurt, say: "Ma, is there a bucket in the hall closet?", gap: 2, does: []}
  - {by: Lois, say: "Yes, behind the vacuum.", gap: 6, does: []}
  - {by: Harv, say: "Five. Out of the kitchen and into nothing. Go ahead, Mother.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Lois}]}
  - {by: Lois, say: "Somebody pulled me back among the plants. Nine. Billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Lois, say: "Mrs. White, I mean Mr. Green, with the lead pipe.", gap: 3, does: [{suggest: [green, pipe, billiard-room]}]}
  - {by: Josie, say: "Nope.", gap: 8, does: [{pass: Josie}]}
  - {by: Lois, say: "Thank you, dear.", gap: 4, does: [{show: Harv}]}
  - {by: Kurt, say: "Five bucks on Green, pipe, ballroom. Nobody's been near that ballroom.", gap: 2, does: []}
  - {by: Lois, say: "We don't gamble in this house.", gap: 5, does: []}
  - {by: Josie, say: "Seven. I'm going in the ballroom to check for Uncle Kurt.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Josie, say: "Mr. Green with the candlestick.", gap: 3, does: [{suggest: [green, candlestick, ballroom]}]}
  - {by: Harv, say: "Have a peek.", gap: 4, does: [{show: Harv}]}
  - {by: Josie, say: "You should keep your five bucks, Uncle Kurt.", gap: 5, does: []}
  - {by: Harv, say: "Twelve! Clear across to the library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Harv, say: "I accuse Mr. Green with the knife.", gap: 2, does: [{part: true}]}
  - {by: Lois, say: "Green, knife, library.", gap: 2, does: [{repeat: true}]}
  - {by: Harv, say: "Did I say knife? Pipe. I'm holding the darn pipe in my hand, the little piece.", gap: 3, does: [{suggest: [green, pipe, library]}]}
  - {by: Lois, say: "Nothing either way.", gap: 2, does: [{pass: Lois}]}
  - {by: Josie, say: "Me neith... oh, wait, yes. Here it is.", gap: 7, does: [{show: Josie}]}
  - {by: Harv, say: "That'll do me. This is the real one now, I'm going for the win.", gap: 2, does: [{will_accuse: true}]}
  - {by: Lois, say: "Harvey, you do this every time.", gap: 2, does: []}
  - {by: Harv, say: "Mr. Green, with the lead pipe, in the hall.", gap: 3, does: [{accuse: [green, pipe, hall]}]}
  - {by: Harv, say: "Stand back while I open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Harv, say: "Well, for crying out loud. No.", gap: 2, does: []}
  - {by: Josie, say: "You still have to show us cards, Grandpa.", gap: 5, does: []}
  - {by: Lois, say: "Three. I'm just standing in the corridor. You go, Josie.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Josie}]}
  - {by: Josie, say: "Eight. Kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Josie, say: "Colonel Mustard with the wrench. No! With the pipe.", gap: 3, does: [{suggest: [mustard, pipe, kitchen]}]}
  - {by: Harv, say: "Nothing from the loser.", gap: 2, does: [{pass: Harv}]}
  - {by: Lois, say: "Here you are.", gap: 6, does: [{show: Lois}]}
  - {by: Lois, say: "Six, and that gets me into the library.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Lois, say: "Mr. Green and the lead pipe, right here.", gap: 3, does: [{suggest: [green, pipe, library]}]}
  - {by: Josie, say: "No.", gap: 2, does: []}
  - {by: Harv, say: "Young lady, I happen to know better.", gap: 3, does: []}
  - {by: Josie, say: "Oh, it fell on the floor! Sorry. This one, Grandma.", gap: 5, does: [{show: Josie}]}
  - {by: Kurt, say: "Then I'm switching to Green with the pipe in the dining room.", gap: 2, does: []}
  - {by: Harv, say: "Switch the water back on, why don't you.", gap: 5, does: []}
  - {by: Josie, say: "I'm doing the tunnel to the study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Josie, say: "Mr. Green.", gap: 3, does: [{part: true}]}
  - {by: Josie, say: "And the pipe.", gap: 3, does: [{suggest: [green, pipe, study]}]}
  - {by: Harv, say: "Green, knife, study?", gap: 1, does: [{repeat: true}]}
  - {by: Lois, say: "Pipe! Oh, go get your ears.", gap: 2, does: [{repeat: true}]}
  - {by: Harv, say: "No, I don't have those.", gap: 2, does: [{pass: Harv}]}
  - {by: Lois, say: "And neither do I.", gap: 4, does: [{pass: Lois}]}
  - {by: Josie, say: "Nobody does! And I don't either, I looked on the floor!", gap: 3, does: [{nobody: true}]}
  - {by: Josie, say: "I want to do my final answer.", gap: 2, does: [{will_accuse: true}]}
  - {by: Josie, say: "Mr. Green in the study with the lead pipe.", gap: 2, does: [{accuse: [green, pipe, study]}]}
  - {by: Josie, say: "Can I open the envelope?", gap: 6, does: [{open: true}]}
  - {by: Josie, say: "I won! I beat both of you!", gap: 2, does: []}
  - {by: Harv, say: "I softened it up for her.", gap: 3, does: []}
