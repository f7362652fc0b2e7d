# The Dawsons, outside Boise: two parents, Emma (14), Luke (11) and Sophie (7), who gets help from her mother.
edition: classic
players: ["Emma=scarlet", "Brian=mustard", "Luke=green", "Heather=peacock", "Sophie=plum"]
first: Emma
envelope: [mustard, pipe, study]
held:
  Emma: [white, rope, kitchen, library]
  Brian: [peacock, knife, hall, ballroom]
  Luke: [scarlet, wrench, lounge, billiard-room]
  Heather: [plum, candlestick, dining-room]
  Sophie: [green, revolver, conservatory]
lines:
  - {by: Sophie, say: "I want to be purple.", gap: 2, does: []}
  - {by: Heather, say: "You are purple. Sit by me and keep your cards down.", gap: 5, does: []}
  - {by: Brian, say: "Emma, you're first.", gap: 4, does: [{turn: Emma}]}
  - {by: Emma, say: "Seven. I'm in the lounge.", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Emma, say: "I guess Mrs. Peacock with the wrench in the lounge.", gap: 4, does: [{suggest: [peacock, wrench, lounge]}]}
  - {by: Brian, say: "I've got one.", gap: 7, does: [{show: Brian}]}
  - {by: Brian, say: "Ten for me.", gap: 6, does: [{move: true}]}
  - {by: Brian, say: "I'm going to guess Mr. Green in the dining room with the rope.", gap: 4, does: [{suggest: [green, rope, dining-room]}]}
  - {by: Luke, say: "Nope.", gap: 2, does: [{pass: Luke}]}
  - {by: Heather, say: "Yes. Hang on.", gap: 7, does: [{show: Heather}]}
  - {by: Luke, say: "I got four.", gap: 3, does: [{move: true}]}
  - {by: Luke, say: "I can't do anything. Mom, go.", gap: 4, does: [{end_turn: true}, {turn: Heather}]}
  - {by: Heather, say: "Eight. That gets me in the conservatory.", gap: 6, does: [{move: true}, {enter: conservatory}]}
  - {by: Heather, say: "How about Miss Scarlet with the knife?", gap: 4, does: [{suggest: [scarlet, knife, conservatory]}]}
  - {by: Heather, say: "Soph, do you have Scarlet, the knife, or the conservatory?", gap: 4, does: [{ask: Sophie}, {repeat: true}]}
  - {by: Sophie, say: "Is this one of them?", gap: 2, does: []}
  - {by: Heather, say: "Yes, that's one. Thank you.", gap: 6, does: [{show: Sophie}]}
  - {by: Sophie, say: "I got nine. One, two, three, four, five, six, seven, eight, nine.", gap: 4, does: [{move: true}]}
  - {by: Heather, say: "Now pick a person and a weapon.", gap: 4, does: []}
  - {by: Sophie, say: "Mrs. White.", gap: 3, does: [{part: true}]}
  - {by: Brian, say: "With what?", gap: 3, does: []}
  - {by: Sophie, say: "The candlestick. In the library.", gap: 4, does: [{suggest: [white, candlestick, library]}]}
  - {by: Emma, say: "Come here, I'll show you.", gap: 9, does: [{show: Emma}]}
  - {by: Emma, say: "Five. I'm going to the dining room.", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Emma, say: "Professor Plum with the revolver in the dining room.", gap: 4, does: [{suggest: [plum, revolver, dining-room]}]}
  - {by: Brian, say: "I don't.", gap: 2, does: [{pass: Brian}]}
  - {by: Luke, say: "No.", gap: 2, does: [{pass: Luke}]}
  - {by: Heather, say: "I do.", gap: 6, does: [{show: Heather}]}
  - {by: Brian, say: "Eleven. Kitchen.", gap: 6, does: [{move: true}, {enter: kitchen}]}
  - {by: Brian, say: "Colonel Mustard in the kitchen with the lead pipe.", gap: 4, does: [{suggest: [mustard, pipe, kitchen]}]}
  - {by: Luke, say: "Don't have any.", gap: 2, does: [{pass: Luke}]}
  - {by: Heather, say: "Not me.", gap: 5, does: [{pass: Heather}]}
  - {by: Heather, say: "Sophie's shaking her head. She doesn't either.", gap: 2, does: [{pass: Sophie}]}
  - {by: Emma, say: "Here, Dad.", gap: 7, does: [{show: Emma}]}
  - {by: Luke, say: "Six. Ballroom.", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Luke, say: "I guess Mrs. White with the gun.", gap: 3, does: [{suggest: [white, revolver, ballroom]}]}
  - {by: Sophie, say: "I have one!", gap: 0.5, does: [{show: Sophie}]}
  - {by: Heather, say: "Wait, I'm before you. I don't have any. Okay, now.", gap: 8, does: [{pass: Heather}]}
  - {by: Heather, say: "Three. Well, that's my turn.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Sophie, say: "I got six.", gap: 7, does: [{move: true}]}
  - {by: Sophie, say: "I'm one away. I can't get in.", gap: 3, does: [{end_turn: true}]}
  - {by: Brian, say: "Is that the dryer?", gap: 2, does: []}
  - {by: Heather, say: "Yeah, it's just towels. Leave it.", gap: 5, does: []}
  - {by: Emma, say: "Nine.", gap: 6, does: [{move: true}]}
  - {by: Emma, say: "Colonel Mustard with the lead pipe in the hall.", gap: 4, does: [{suggest: [mustard, pipe, hall]}]}
  - {by: Brian, say: "Yep.", gap: 6, does: [{show: Brian}]}
  - {by: Brian, say: "I rolled a seven.", gap: 6, does: [{move: true}]}
  - {by: Brian, say: "Miss Scarlet in the lounge with the lead pipe.", gap: 3, does: [{suggest: [scarlet, pipe, lounge]}]}
  - {by: Luke, say: "I have one.", gap: 6, does: [{show: Luke}]}
  - {by: Luke, say: "Eight. I'm in the billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Luke, say: "Mustard with the rope.", gap: 4, does: [{suggest: [mustard, rope, billiard-room]}]}
  - {by: Heather, say: "No.", gap: 3, does: [{pass: Heather}]}
  - {by: Brian, say: "Sophie, do you need to go to the bathroom?", gap: 2, does: []}
  - {by: Sophie, say: "No.", gap: 2, does: []}
  - {by: Luke, say: "Do you have any of them, though?", gap: 4, does: [{ask: Sophie}]}
  - {by: Sophie, say: "No, I don't.", gap: 2, does: [{pass: Sophie}]}
  - {by: Emma, say: "I do.", gap: 7, does: [{show: Emma}]}
  - {by: Heather, say: "Ten. Okay, library.", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Heather, say: "How about Mr. Green with the wrench in the library?", gap: 8, does: [{suggest: [green, wrench, library]}]}
  - {by: Heather, say: "Okay, she showed me one. Your turn, Soph.", gap: 5, does: [{show: Sophie}, {turn: Sophie}]}
  - {by: Sophie, say: "Five. I'm in the lounge.", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Sophie, say: "Mrs. Peacock with the knife.", gap: 4, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Emma, say: "No.", gap: 2, does: [{pass: Emma}]}
  - {by: Brian, say: "I have one, sweetie.", gap: 8, does: [{show: Brian}]}
  - {by: Emma, say: "Two. Great. I'm done.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Brian, say: "I'll take the passage to the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Brian, say: "Colonel Mustard with the lead pipe again.", gap: 3, does: [{suggest: [mustard, pipe, conservatory]}]}
  - {by: Luke, say: "No.", gap: 2, does: [{pass: Luke}]}
  - {by: Heather, say: "No.", gap: 4, does: [{pass: Heather}]}
  - {by: Sophie, say: "Here, Daddy.", gap: 6, does: [{show: Sophie}]}
  - {by: Luke, say: "Okay, I'm not rolling. I'm going to accuse for real.", gap: 2, does: [{will_accuse: true}]}
  - {by: Heather, say: "Luke, you've hardly had any turns.", gap: 2, does: []}
  - {by: Luke, say: "Dad's going to get it. Colonel Mustard with the lead pipe in the ballroom.", gap: 3, does: [{accuse: [mustard, pipe, ballroom]}]}
  - {by: Luke, say: "Let me open the envelope.", gap: 2, does: [{open: true}]}
  - {by: Brian, say: "Don't let us see.", gap: 6, does: []}
  - {by: Luke, say: "Aw, man. It's wrong.", gap: 3, does: []}
  - {by: Heather, say: "Put them back in. You still have to show cards.", gap: 7, does: []}
  - {by: Heather, say: "I got a seven.", gap: 6, does: [{move: true}]}
  - {by: Heather, say: "Miss Scarlet with the lead pipe in the study.", gap: 5, does: [{suggest: [scarlet, pipe, study]}]}
  - {by: Sophie, say: "No.", gap: 2, does: [{pass: Sophie}]}
  - {by: Emma, say: "Nope.", gap: 2, does: [{pass: Emma}]}
  - {by: Brian, say: "Nothing here.", gap: 3, does: [{pass: Brian}]}
  - {by: Heather, say: "Luke?", gap: 2, does: [{ask: Luke}]}
  - {by: Luke, say: "Yeah.", gap: 6, does: [{show: Luke}]}
  - {by: Sophie, say: "Three. One, two, three.", gap: 4, does: [{move: true}]}
  - {by: Heather, say: "Okay, Emma's turn.", gap: 3, does: [{turn: Emma}]}
  - {by: Emma, say: "Mom moved me, so I'm staying in the study.", gap: 3, does: [{enter: study}]}
  - {by: Emma, say: "Colonel Mustard with the lead pipe in the study.", gap: 3, does: [{suggest: [mustard, pipe, study]}]}
  - {by: Brian, say: "No.", gap: 1, does: [{pass: Brian}]}
  - {by: Luke, say: "No.", gap: 2, does: [{pass: Luke}]}
  - {by: Heather, say: "I don't. Sophie? No, she doesn't.", gap: 3, does: [{pass: Heather}, {ask: Sophie}, {pass: Sophie}]}
  - {by: Emma, say: "Then that's my accusation. I accuse Colonel Mustard with the lead pipe in the study.", gap: 3, does: [{accuse: [mustard, pipe, study]}]}
  - {by: Emma, say: "I'll open the envelope.", gap: 5, does: [{open: true}]}
  - {by: Emma, say: "Yep. All three.", gap: 2, does: []}
  - {by: Luke, say: "I only had the room wrong.", gap: 2, does: []}
  - {by: Brian, say: "Good game. Everybody help pick up.", gap: 3, does: []}
