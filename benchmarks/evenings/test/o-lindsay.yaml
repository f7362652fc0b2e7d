# A Southland sheep farm during a power cut: Murray and Raewyn, their son Hamish (24), his girlfriend Tess from
# Auckland, and Murray's father Col (86). The men use few words, and many cards are shown without any.
edition: classic
players: ["Tess=scarlet", "Hamish=plum", "Col=mustard", "Raewyn=white", "Murray=green"]
first: Tess
envelope: [mustard, revolver, library]
face_up: []
held:
  Tess: [green, candlestick, ballroom, hall]
  Hamish: [white, rope, kitchen, study]
  Col: [scarlet, wrench, lounge, conservatory]
  Raewyn: [plum, knife, billiard-room]
  Murray: [peacock, pipe, dining-room]
lines:
  - {by: Raewyn, say: "Power company says ten o'clock. Murray, move that candlestick, the real one, it's dripping on the board.", gap: 5, does: []}
  - {by: Tess, say: "This is so cosy. Does it happen a lot?", gap: 3, does: []}
  - {by: Murray, say: "Yep.", gap: 4, does: []}
  - {by: Raewyn, say: "You lead off, Tess, you're the visitor.", gap: 5, does: [{turn: Tess}]}
  - {by: Tess, say: "Oh, okay! Five, six, seven, and I'm in the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Tess, say: "So I'm going to guess, sorry, Raewyn, Mrs White? With the dagger?", gap: 11, does: [{suggest: [white, knife, lounge]}]}
  - {by: Tess, say: "Can you hold it nearer the torch? Oh, got it. Thanks, babe.", gap: 8, does: [{show: Hamish}]}
  - {by: Hamish, say: "Eight. Study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Hamish, say: "Peacock. Spanner.", gap: 4, does: [{suggest: [peacock, wrench, study]}]}
  - {by: Col, say: "Eh?", gap: 1.5, does: []}
  - {by: Raewyn, say: "Mrs Peacock, Col, with the spanner, in the study. Have you got one?", gap: 7, does: [{repeat: true}, {ask: Col}]}
  - {by: Col, say: "I have. No need to shout.", gap: 30, does: [{show: Col}]}
  - {by: Col, say: "That'll do me.", gap: 5, does: [{end_turn: true}]}
  - {by: Raewyn, say: "Well, I've been put in the lounge, so I'll have a wee sit down there.", gap: 4, does: [{enter: lounge}]}
  - {by: Raewyn, say: "How about Reverend Green, with the rope?", gap: 5, does: [{suggest: [green, rope, lounge]}]}
  - {by: Murray, say: "Nope.", gap: 2, does: [{pass: Murray}]}
  - {by: Tess, say: "Ooh, me, I've got one!", gap: 8, does: [{show: Tess}]}
  - {by: Murray, say: "Six. Conservatory.", gap: 7, does: [{move: true}, {enter: conservatory}]}
  - {by: Murray, say: "Plum, with the three-oh-three.", gap: 2, does: [{part: true}]}
  - {by: Tess, say: "With the what?", gap: 2, does: []}
  - {by: Murray, say: "Revolver.", gap: 3, does: [{suggest: [plum, revolver, conservatory]}]}
  - {by: Tess, say: "Oh. No, none of those.", gap: 3, does: [{pass: Tess}]}
  - {by: Hamish, say: "Nah.", gap: 14, does: [{pass: Hamish}]}
  - {by: Raewyn, say: "Did your father show you?", gap: 2, does: []}
  - {by: Murray, say: "Yep.", gap: 5, does: [{show: Col}]}
  - {by: Tess, say: "Me again? Nine. I'll try the dining room.", gap: 4, does: [{turn: Tess}, {move: true}, {enter: dining-room}]}
  - {by: Tess, say: "I'm guessing Colonel Mustard.", gap: 2, does: [{part: true}]}
  - {by: Col, say: "I was only ever a corporal.", gap: 3, does: []}
  - {by: Tess, say: "With the lead pipe.", gap: 4, does: [{suggest: [mustard, pipe, dining-room]}]}
  - {by: Hamish, say: "Nah. Grandad's shaking his head.", gap: 3, does: [{pass: Hamish}, {pass: Col}]}
  - {by: Raewyn, say: "Not me, dear. Murray, are the dogs shut up?", gap: 2, does: [{pass: Raewyn}]}
  - {by: Murray, say: "Yep.", gap: 2, does: []}
  - {by: Tess, say: "And, um, the cards?", gap: 3, does: [{ask: Murray}]}
  - {by: Murray, say: "Yep.", gap: 9, does: [{show: Murray}]}
  - {by: Hamish, say: "Seven. Billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Hamish, say: "Scarlett. Candlestick.", gap: 16, does: [{suggest: [scarlet, candlestick, billiard-room]}]}
  - {by: Hamish, say: "Good as gold, Grandad. Your go.", gap: 6, does: [{show: Col}, {turn: Col}]}
  - {by: Col, say: "I can't see the spots. What's that?", gap: 2, does: [{move: true}]}
  - {by: Raewyn, say: "Six. That'd get you to the kitchen.", gap: 3, does: []}
  - {by: Col, say: "Kitchen, then. The cook did it.", gap: 5, does: [{enter: kitchen}, {part: true}]}
  - {by: Raewyn, say: "What with? He's pointing at the rope. Mrs White, rope, kitchen, he says.", gap: 3, does: [{suggest: [white, rope, kitchen], for: Col}]}
  - {by: Raewyn, say: "And I haven't.", gap: 3, does: [{pass: Raewyn}]}
  - {by: Murray, say: "Nope.", gap: 2, does: [{pass: Murray}]}
  - {by: Tess, say: "Sorry, Col, no.", gap: 4, does: [{pass: Tess}]}
  - {by: Hamish, say: "Could say that. Here.", gap: 10, does: [{show: Hamish}]}
  - {by: Raewyn, say: "Kitchen again, that's my life. No, I'm getting out. Eight, ballroom.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Raewyn, say: "How about Mrs Peacock with the candlestick?", gap: 1.5, does: [{part: true}]}
  - {by: Raewyn, say: "No, hang on, I'll have the revolver instead.", gap: 12, does: [{suggest: [peacock, revolver, ballroom]}]}
  - {by: Raewyn, say: "Thirty-one years, and he doesn't even say here you are.", gap: 26, does: [{show: Murray}]}
  - {by: Tess, say: "Is Murray finished?", gap: 2, does: []}
  - {by: Hamish, say: "He's put the dice down. You're up.", gap: 5, does: [{turn: Tess}]}
  - {by: Tess, say: "Only three. I'm just out in the corridor, then.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Hamish, say: "Five. Library.", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Hamish, say: "Mustard. Dagger.", gap: 6, does: [{suggest: [mustard, knife, library]}]}
  - {by: Col, say: "Nothing doing.", gap: 3, does: [{pass: Col}]}
  - {by: Raewyn, say: "I've a wee one for you.", gap: 5, does: [{show: Raewyn}]}
  - {by: Raewyn, say: "Who'd like a cheese roll? I can do them on top of the fire.", gap: 2, does: []}
  - {by: Tess, say: "Oh, yes, please.", gap: 1.5, does: []}
  - {by: Hamish, say: "Yeah, I'll have two.", gap: 8, does: []}
  - {by: Col, say: "Somebody's shifted me.", gap: 2, does: []}
  - {by: Hamish, say: "You're in the library. Your turn.", gap: 4, does: [{turn: Col}]}
  - {by: Col, say: "I'll stop there. The professor, with the gun.", gap: 4, does: [{enter: library}, {suggest: [plum, revolver, library]}]}
  - {by: Raewyn, say: "Hold on, I've got butter on me. There, Col. Can you see that?", gap: 4, does: [{show: Raewyn}]}
  - {by: Col, say: "Near enough.", gap: 7, does: []}
  - {by: Raewyn, say: "Somebody roll for me. Four? Oh, well, leave me in the passage.", gap: 8, does: [{move: true}, {end_turn: true}]}
  - {by: Murray, say: "Ten. Hall.", gap: 6, does: [{move: true}, {enter: hall}]}
  - {by: Murray, say: "Mustard, revolver.", gap: 3, does: [{suggest: [mustard, revolver, hall]}]}
  - {by: Tess, say: "I do have one, sorry. I feel bad.", gap: 4, does: [{show: Tess}]}
  - {by: Murray, say: "You're right.", gap: 6, does: []}
  - {by: Tess, say: "Okay, eleven! Library. Everybody keeps going there.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Tess, say: "I'll guess the Colonel, and, I've got so many question marks, the candlestick.", gap: 4, does: [{suggest: [mustard, candlestick, library]}]}
  - {by: Hamish, say: "Nah.", gap: 5, does: [{pass: Hamish}]}
  - {by: Col, say: "Colonel, candlestick. No.", gap: 3, does: [{repeat: true}, {pass: Col}]}
  - {by: Raewyn, say: "No from over here.", gap: 6, does: [{pass: Raewyn}]}
  - {by: Tess, say: "Murray? Is that eyebrow a no?", gap: 2, does: [{ask: Murray}]}
  - {by: Hamish, say: "That's a no.", gap: 2, does: [{pass: Murray}]}
  - {by: Tess, say: "Nobody! Oh my gosh. But I still don't know the weapon. No, I'll wait. I'm done.", gap: 7, does: [{nobody: true}, {end_turn: true}]}
  - {by: Hamish, say: "Two. Bugger.", gap: 24, does: [{move: true}]}
  - {by: Raewyn, say: "Col's nodded off, we'll go past him, and I'm busy. Murray, it's you.", gap: 7, does: [{end_turn: true}, {turn: Murray}]}
  - {by: Murray, say: "Righto. I'll call it.", gap: 2, does: [{will_accuse: true}]}
  - {by: Raewyn, say: "What, the real one?", gap: 2, does: []}
  - {by: Murray, say: "Yep. Final.", gap: 3, does: [{will_accuse: true}]}
  - {by: Tess, say: "He hasn't written anything down.", gap: 2, does: []}
  - {by: Hamish, say: "He doesn't.", gap: 3, does: []}
  - {by: Murray, say: "Mustard. Library. Revolver.", gap: 4, does: [{accuse: [mustard, revolver, library]}]}
  - {by: Murray, say: "Give us the torch and I'll open the envelope.", gap: 10, does: [{open: true}]}
  - {by: Raewyn, say: "Well?", gap: 3, does: []}
  - {by: Murray, say: "Yep.", gap: 2, does: []}
  - {by: Tess, say: "That's amazing! Oh, and the lights!", gap: 3, does: []}
  - {by: Col, say: "Who did it?", gap: 2, does: []}
  - {by: Hamish, say: "You did, Grandad.", gap: 3, does: []}
  - {by: Col, say: "Fair enough.", gap: 3, does: []}
