# A snow day in Thunder Bay, Canada, with the new box: Joanne (52), Marc (54) and their son Theo (19, home from university).
# Brisk, polite and tidy; they rattle a suggestion off in one breath and apologise for everything.
edition: clue
players: ["Theo=plum", "Joanne=white", "Marc=green"]
first: Theo
envelope: [scarlet, knife, ballroom]
held:
  Theo: [mustard, white, rope, kitchen, library, lounge]
  Joanne: [green, candlestick, wrench, study, conservatory, hall]
  Marc: [peacock, plum, pipe, revolver, dining-room, billiard-room]
lines:
  - {by: Marc, say: "Since when is Green a mayor? Who voted for him?", gap: 2, does: []}
  - {by: Joanne, say: "They've all got jobs now. I'm a chef. Peacock's a solicitor.", gap: 3, does: []}
  - {by: Theo, say: "I rolled highest, so I'm up.", gap: 4, does: [{turn: Theo}]}
  - {by: Theo, say: "Eight. Study. Mayor Green, study, revolver.", gap: 4, does: [{move: true}, {enter: study}, {suggest: [green, revolver, study]}]}
  - {by: Joanne, say: "Sorry, hon, right off the bat.", gap: 7, does: [{show: Joanne}]}
  - {by: Joanne, say: "Seven, and I'll just scooch into the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Joanne, say: "How about Colonel Mustard, in here, with the dagger?", gap: 3, does: [{suggest: [mustard, knife, kitchen]}]}
  - {by: Marc, say: "Can't do it.", gap: 2, does: [{pass: Marc}]}
  - {by: Theo, say: "I can.", gap: 6, does: [{show: Theo}]}
  - {by: Marc, say: "Well, I got towed to the study, so I'll work from here.", gap: 3, does: [{enter: study}]}
  - {by: Marc, say: "Chef White with the wrench.", gap: 9, does: [{suggest: [white, wrench, study]}]}
  - {by: Marc, say: "Thanks, bud.", gap: 4, does: [{show: Theo}]}
  - {by: Joanne, say: "Was that the plow?", gap: 2, does: []}
  - {by: Marc, say: "No, that's Gord with the snowblower, showing off.", gap: 4, does: []}
  - {by: Theo, say: "Four. Brutal. I'm in the hallway, go ahead, Mom.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Joanne}]}
  - {by: Joanne, say: "Nine. Seven, eight, nine, library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Joanne, say: "Solicitor Peacock with the rope.", gap: 2, does: [{suggest: [peacock, rope, library]}]}
  - {by: Theo, say: "Dad, do we have any more ketchup chips?", gap: 1.5, does: []}
  - {by: Marc, say: "Nope, all gone.", gap: 2, does: []}
  - {by: Joanne, say: "Was that nope for me?", gap: 1.5, does: [{ask: Marc}]}
  - {by: Marc, say: "No, that was chips. For you I have this.", gap: 7, does: [{show: Marc}]}
  - {by: Marc, say: "Passage to the kitchen. Let's go Miss Scarlett, candlestick.", gap: 5, does: [{move: true}, {enter: kitchen}, {suggest: [scarlet, candlestick, kitchen]}]}
  - {by: Theo, say: "Yep.", gap: 6, does: [{show: Theo}]}
  - {by: Theo, say: "Six, billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Theo, say: "Scarlett with the lead pipe.", gap: 1, does: [{part: true}]}
  - {by: Theo, say: "Sorry, no, with the dagger. I read the wrong row.", gap: 3, does: [{suggest: [scarlet, knife, billiard-room]}]}
  - {by: Joanne, say: "Scarlett, dagger, billiards. I've got nothing.", gap: 3, does: [{repeat: true}, {pass: Joanne}]}
  - {by: Marc, say: "Here's a little something.", gap: 5, does: [{show: Marc}]}
  - {by: Joanne, say: "What are all those tiny numbers you're writing?", gap: 2, does: []}
  - {by: Theo, say: "It's a system.", gap: 1.5, does: []}
  - {by: Joanne, say: "It looks like a tax return.", gap: 2, does: []}
  - {by: Marc, say: "Nine grand a year, and he finally studies.", gap: 25, does: []}
  - {by: Marc, say: "You done, Jo? Okay, me.", gap: 4, does: [{turn: Marc}]}
  - {by: Marc, say: "Seven. Lace up, we're in the ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Marc, say: "I'm thinking the Colonel, with the rope.", gap: 10, does: [{suggest: [mustard, rope, ballroom]}]}
  - {by: Joanne, say: "Do you need me?", gap: 1, does: []}
  - {by: Marc, say: "No, he flashed me one already.", gap: 4, does: [{show: Theo}]}
  - {by: Theo, say: "Nine. Conservatory. Me, with the candlestick.", gap: 4, does: [{move: true}, {enter: conservatory}, {suggest: [plum, candlestick, conservatory]}]}
  - {by: Joanne, say: "Now, what did I show you last time?", gap: 1.5, does: []}
  - {by: Theo, say: "I'm not telling you that.", gap: 3, does: []}
  - {by: Joanne, say: "Fine. This one.", gap: 7, does: [{show: Joanne}]}
  - {by: Joanne, say: "Ten! That gets me to the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Joanne, say: "Let's try Professor Plum...", gap: 1, does: [{part: true}]}
  - {by: Theo, say: "Oh, come on, I had plans.", gap: 1.5, does: []}
  - {by: Joanne, say: "Sorry! With the revolver.", gap: 4, does: [{suggest: [plum, revolver, dining-room]}]}
  - {by: Marc, say: "An embarrassment of riches. Take that one.", gap: 6, does: [{show: Marc}]}
  - {by: Marc, say: "Three. Two minutes for loitering. That's it for me.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Joanne, say: "Whose toque is on the rad in the front hall? It's starting to smell.", gap: 2, does: []}
  - {by: Theo, say: "Not mine.", gap: 1, does: []}
  - {by: Marc, say: "Not mine either.", gap: 4, does: []}
  - {by: Joanne, say: "It's purple and it says Lakehead on it.", gap: 2, does: []}
  - {by: Theo, say: "Okay, it might be mine.", gap: 2, does: []}
  - {by: Joanne, say: "Move it after. Your roll.", gap: 4, does: [{turn: Theo}]}
  - {by: Theo, say: "Five, lounge. Scarlett and the dagger again.", gap: 3, does: [{move: true}, {enter: lounge}, {suggest: [scarlet, knife, lounge]}]}
  - {by: Joanne, say: "No, sorry.", gap: 3, does: [{pass: Joanne}]}
  - {by: Theo, say: "Dad?", gap: 2, does: [{ask: Marc}]}
  - {by: Marc, say: "Skunked.", gap: 2, does: [{pass: Marc}]}
  - {by: Joanne, say: "Nobody? Uh-oh.", gap: 2, does: [{nobody: true}]}
  - {by: Marc, say: "You gonna accuse?", gap: 2, does: []}
  - {by: Theo, say: "Not yet. I'm done.", gap: 3, does: [{end_turn: true}]}
  - {by: Marc, say: "He's sitting on the lounge. Or the dagger. Or he's just being a hoser.", gap: 4, does: []}
  - {by: Joanne, say: "Eight, and I'm in the hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Marc, say: "Watch out for the toque.", gap: 2, does: []}
  - {by: Joanne, say: "Miss Scarlett with the lead pipe.", gap: 12, does: [{suggest: [scarlet, pipe, hall]}]}
  - {by: Marc, say: "My turn. Six, conservatory.", gap: 3, does: [{turn: Marc}, {move: true}, {enter: conservatory}]}
  - {by: Marc, say: "His Worship the Mayor, with the dagger.", gap: 3, does: [{suggest: [green, knife, conservatory]}]}
  - {by: Theo, say: "Pass.", gap: 2, does: [{pass: Theo}]}
  - {by: Joanne, say: "There you go, dear.", gap: 6, does: [{show: Joanne}]}
  - {by: Theo, say: "Seven. Hall. Scarlett, dagger.", gap: 4, does: [{move: true}, {enter: hall}, {suggest: [scarlet, knife, hall]}]}
  - {by: Joanne, say: "Oh, shoot. Yes.", gap: 5, does: [{show: Joanne}]}
  - {by: Marc, say: "Well, we all know what that was.", gap: 3, does: []}
  - {by: Joanne, say: "I might put the soup on after this. Split pea okay?", gap: 1.5, does: []}
  - {by: Theo, say: "Yeah, for sure.", gap: 4, does: []}
  - {by: Joanne, say: "Five. Not quite. Over to you, Marc.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Marc}]}
  - {by: Marc, say: "Four. Two, three, four, back in the ballroom.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Marc, say: "I'm copying the kid's homework. Scarlett, dagger.", gap: 3, does: [{suggest: [scarlet, knife, ballroom]}]}
  - {by: Theo, say: "Oh, no.", gap: 1.5, does: []}
  - {by: Marc, say: "Is that an oh no, or a no?", gap: 1.5, does: [{ask: Theo}]}
  - {by: Theo, say: "It's both. I don't have any.", gap: 2, does: [{pass: Theo}]}
  - {by: Joanne, say: "Neither do I.", gap: 3, does: [{pass: Joanne}]}
  - {by: Marc, say: "Then I'm pulling the goalie. Official accusation, for all the marbles.", gap: 2, does: [{will_accuse: true}]}
  - {by: Theo, say: "I was one turn away.", gap: 1.5, does: []}
  - {by: Marc, say: "Miss Scarlett, with the dagger, in the ballroom.", gap: 2, does: [{accuse: [scarlet, knife, ballroom]}]}
  - {by: Joanne, say: "Drum roll.", gap: 2, does: []}
  - {by: Marc, say: "I will now open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Marc, say: "He shoots, he scores.", gap: 2, does: []}
  - {by: Theo, say: "You didn't even fill in your sheet!", gap: 2, does: []}
  - {by: Marc, say: "It's a system.", gap: 2, does: []}
  - {by: Joanne, say: "Loser shovels.", gap: 1.5, does: []}
  - {by: Theo, say: "You lost too.", gap: 1.5, does: []}
  - {by: Joanne, say: "I'm the chef. I'm making soup.", gap: 3, does: []}
