# Sudbury, Ontario, a snow day: Renee, her husband Marc (half working from home) and Elodie, 10, who reads the new box's names properly.
edition: clue
players: ["Elodie=scarlet", "Marc=green", "Renee=peacock"]
first: Elodie
envelope: [white, candlestick, hall]
held:
  Elodie: [mustard, plum, rope, kitchen, library, conservatory]
  Marc: [scarlet, knife, wrench, lounge, ballroom, study]
  Renee: [green, peacock, pipe, revolver, dining-room, billiard-room]
lines:
  - {by: Marc, say: "If my laptop dings I have to go look at it, just so everyone knows.", gap: 3, does: []}
  - {by: Renee, say: "Since when is Mr. Green a mayor?", gap: 2, does: []}
  - {by: Elodie, say: "Since he got elected, Maman. I'm first.", gap: 5, does: [{turn: Elodie}]}
  - {by: Elodie, say: "Four and four. Five, six, seven, lounge.", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Elodie, say: "I suspect Solicitor Peacock, in the lounge, with the dagger.", gap: 4, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Marc, say: "Afraid I have to disappoint you, detective.", gap: 6, does: [{show: Marc}]}
  - {by: Elodie, say: "Don't watch where my pencil goes.", gap: 6, does: []}
  - {by: Marc, say: "Ten. Okay, I'll grab the kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Marc, say: "Kitchen, so obviously the chef. And, uh...", gap: 4, does: [{part: true}]}
  - {by: Renee, say: "Is that the plow?", gap: 2, does: []}
  - {by: Elodie, say: "No, it's Gary's snowblower.", gap: 2, does: []}
  - {by: Marc, say: "The rope.", gap: 4, does: [{suggest: [white, rope, kitchen]}]}
  - {by: Renee, say: "Can't help you.", gap: 2, does: [{pass: Renee}]}
  - {by: Elodie, say: "I can. Maman, look at the ceiling.", gap: 8, does: [{show: Elodie}]}
  - {by: Renee, say: "Three. Well, that was a nice little outing. Go, Lo.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Elodie}]}
  - {by: Elodie, say: "Secret passage! I'm in the conservatory.", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Elodie, say: "I suspect Mayor Green with the lead pipe.", gap: 3, does: [{suggest: [green, pipe, conservatory]}]}
  - {by: Marc, say: "This is a smear campaign. And no.", gap: 8, does: [{pass: Marc}]}
  - {by: Elodie, say: "Merci.", gap: 6, does: [{show: Renee}]}
  - {by: Marc, say: "Well, I'm here in the conservatory now, so I may as well use it.", gap: 4, does: [{enter: conservatory}]}
  - {by: Marc, say: "Plum, revolver.", gap: 3, does: [{suggest: [plum, revolver, conservatory]}]}
  - {by: Renee, say: "Did you take the pork out of the freezer?", gap: 2, does: []}
  - {by: Marc, say: "Yes. No. I thought about it.", gap: 3, does: []}
  - {by: Renee, say: "Look at this card and then go do it.", gap: 35, does: [{show: Renee}]}
  - {by: Renee, say: "I rolled a nine while you were gone, I'm in the library. She's my witness.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Renee, say: "I'm thinking Colonel Mustard with the wrench.", gap: 4, does: [{suggest: [mustard, wrench, library]}]}
  - {by: Elodie, say: "Hmm. Which one, which one. This one.", gap: 3, does: [{show: Elodie}]}
  - {by: Marc, say: "So she's got two. Noted.", gap: 2, does: []}
  - {by: Elodie, say: "Or I'm acting.", gap: 22, does: []}
  - {by: Elodie, say: "One short! That's so rude. Papa, you.", gap: 6, does: [{end_turn: true}, {turn: Marc}]}
  - {by: Marc, say: "Seven, billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Marc, say: "Miss Scarlett with the candlestick.", gap: 11, does: [{suggest: [scarlet, candlestick, billiard-room]}]}
  - {by: Elodie, say: "Did she show you? I wasn't looking.", gap: 2, does: []}
  - {by: Marc, say: "She did, yep.", gap: 6, does: [{show: Renee}]}
  - {by: Renee, say: "Five, six, seven, and into the study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Renee, say: "I'm thinking Plum with the dagger.", gap: 2, does: [{part: true}]}
  - {by: Renee, say: "Attends, no, not Plum. Scarlett. Same weapon.", gap: 4, does: [{suggest: [scarlet, knife, study]}]}
  - {by: Elodie, say: "Scarlett, dagger, study?", gap: 2, does: [{repeat: true}]}
  - {by: Renee, say: "Mm-hm.", gap: 2, does: []}
  - {by: Elodie, say: "I have none of those.", gap: 3, does: [{pass: Elodie}]}
  - {by: Renee, say: "Marc. Marc, it didn't even ding. Have you got one?", gap: 3, does: [{ask: Marc}]}
  - {by: Marc, say: "Sorry. Oh, boy, do I ever.", gap: 7, does: [{show: Marc}]}
  - {by: Elodie, say: "Everybody keeps moving me. Six. I'm going next door to the hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Elodie, say: "I suspect Chef White", gap: 1, does: [{part: true}]}
  - {by: Renee, say: "Speaking of the hall, whose wet snow pants are those?", gap: 3, does: []}
  - {by: Elodie, say: "I'm in the middle of talking! With the wrench.", gap: 4, does: [{suggest: [white, wrench, hall]}]}
  - {by: Marc, say: "Here you go, ma puce.", gap: 6, does: [{show: Marc}]}
  - {by: Marc, say: "And I get a two. Thrilling. I'm done.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Renee, say: "I'll cut through to the kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Renee, say: "White, with the candlestick, in here.", gap: 9, does: [{suggest: [white, candlestick, kitchen]}]}
  - {by: Renee, say: "Ah, zut. Okay, thank you.", gap: 4, does: [{show: Elodie}]}
  - {by: Marc, say: "Somebody thought she had it.", gap: 2, does: []}
  - {by: Renee, say: "It's not the gun, it's not the pipe, I'm just talking to myself, ignore me.", gap: 5, does: []}
  - {by: Elodie, say: "Me now. Eleven. I can get all the way to the dining room.", gap: 7, does: [{turn: Elodie}, {move: true}, {enter: dining-room}]}
  - {by: Elodie, say: "I suspect Professor Plum with the candlestick.", gap: 6, does: [{suggest: [plum, candlestick, dining-room]}]}
  - {by: Elodie, say: "Papa, you have to say it, you can't just make a face.", gap: 2, does: [{ask: Marc}]}
  - {by: Marc, say: "I regret that I have nothing.", gap: 3, does: [{pass: Marc}]}
  - {by: Renee, say: "I've got one for you.", gap: 8, does: [{show: Renee}]}
  - {by: Marc, say: "Twelve, look at that. Hall.", gap: 6, does: [{move: true}, {enter: hall}]}
  - {by: Marc, say: "The Colonel, with the candlestick.", gap: 3, does: [{suggest: [mustard, candlestick, hall]}]}
  - {by: Renee, say: "Nope.", gap: 2, does: [{pass: Renee}]}
  - {by: Elodie, say: "Can I have hot chocolate after?", gap: 1.5, does: []}
  - {by: Renee, say: "Yes.", gap: 2, does: []}
  - {by: Elodie, say: "Okay, then I'll show him.", gap: 26, does: [{show: Elodie}]}
  - {by: Renee, say: "Still walking. This house is enormous, imagine heating it.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Elodie, say: "Come on, come on. Eight! Back in the hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Elodie, say: "I suspect Chef White with the rope.", gap: 4, does: [{suggest: [white, rope, hall]}]}
  - {by: Marc, say: "Not me.", gap: 2, does: [{pass: Marc}]}
  - {by: Renee, say: "Not me either.", gap: 2, does: [{pass: Renee}]}
  - {by: Marc, say: "So nobody's got anything. Uh-oh.", gap: 4, does: [{nobody: true}]}
  - {by: Elodie, say: "But I never saw the revolver. Or the pipe. Ugh.", gap: 5, does: []}
  - {by: Renee, say: "Are you going for it or not?", gap: 3, does: []}
  - {by: Elodie, say: "No. I don't trust you, you might have been acting. I'm finished.", gap: 5, does: [{end_turn: true}]}
  - {by: Marc, say: "My turn, then, and I'm not going anywhere, I'm staying in the hall.", gap: 4, does: [{turn: Marc}, {enter: hall}]}
  - {by: Marc, say: "Chef, candlestick.", gap: 4, does: [{suggest: [white, candlestick, hall]}]}
  - {by: Renee, say: "No, darn it.", gap: 4, does: [{pass: Renee}]}
  - {by: Marc, say: "Elodie?", gap: 4, does: [{ask: Elodie}]}
  - {by: Elodie, say: "I don't want to say.", gap: 2, does: []}
  - {by: Renee, say: "She doesn't have any.", gap: 3, does: [{pass: Elodie}]}
  - {by: Marc, say: "Then, with a heavy heart, I'm making my official accusation.", gap: 2, does: [{will_accuse: true}]}
  - {by: Elodie, say: "You're stealing my work!", gap: 2, does: []}
  - {by: Marc, say: "Chef White did it, with the candlestick, in the hall.", gap: 3, does: [{accuse: [white, candlestick, hall]}]}
  - {by: Renee, say: "Beating a child on a snow day. Nice.", gap: 2, does: []}
  - {by: Marc, say: "Pass it here, I'm going to open the envelope.", gap: 7, does: [{open: true}]}
  - {by: Marc, say: "Chef. Hall. And there's the candlestick.", gap: 3, does: []}
  - {by: Elodie, say: "I was going to say that next.", gap: 3, does: []}
  - {by: Renee, say: "I know you were. The winner shovels.", gap: 2, does: []}
  - {by: Marc, say: "Oh, I think that was a ding.", gap: 2, does: []}
  - {by: Elodie, say: "It was not.", gap: 2, does: []}
  - {by: Renee, say: "Big marshmallows or little ones?", gap: 3, does: []}
