# Two couples in Moncton with an old Master Detective set and a camcorder. "I accuse" suggests, in pieces; all who can, show.
edition: master-detective
players: ["Lise=peach", "Marc=gray", "Joanne=rose", "Gord=mustard"]
first: Lise
envelope: [brunette, poison, gazebo]
face_up: []
held:
  Lise: [scarlet, gray, knife, horseshoe, kitchen, fountain, studio]
  Marc: [mustard, rose, rope, library, courtyard, trophy-room, wrench]
  Joanne: [white, plum, peach, candlestick, conservatory, drawing-room, billiard-room]
  Gord: [green, peacock, pipe, revolver, carriage-house, dining-room]
lines:
  - {by: Gord, say: "So this one, it's everybody shows. Not just the first, uh.", gap: 1, does: []}
  - {by: Lise, say: "Everybody that has one, yeah.", gap: 3, does: []}
  - {by: Joanne, say: "These sheets are all written on.", gap: 2, does: []}
  - {by: Marc, say: "Use the last column.", gap: 7, does: []}
  - {by: Lise, say: "Okay, I'll start. Six, and, uh, courtyard.", gap: 5, does: [{turn: Lise}, {move: true}, {enter: courtyard}]}
  - {by: Lise, say: "I accuse Madame Rose.", gap: 2, does: [{part: true}]}
  - {by: Joanne, say: "That's, am I Rose? I am.", gap: 1, does: []}
  - {by: Lise, say: "In the courtyard.", gap: 3, does: [{part: true}]}
  - {by: Lise, say: "With, um, the lead pipe.", gap: 4, does: [{suggest: [rose, pipe, courtyard]}]}
  - {by: Marc, say: "Yep.", gap: 4, does: [{show: Marc}]}
  - {by: Joanne, say: "Not me.", gap: 2, does: [{pass: Joanne}]}
  - {by: Gord, say: "And one from me.", gap: 9, does: [{show: Gord}]}
  - {by: Marc, say: "Eight. Seven, eight. I'm at the fountain.", gap: 5, does: [{move: true}, {enter: fountain}]}
  - {by: Marc, say: "I accuse, uh, Miss Peach,", gap: 3, does: [{part: true}]}
  - {by: Marc, say: "with the poison,", gap: 1, does: [{part: true}]}
  - {by: Gord, say: "We lost the poison. It's the thimble.", gap: 2, does: []}
  - {by: Marc, say: "at the fountain.", gap: 4, does: [{suggest: [peach, poison, fountain]}]}
  - {by: Joanne, say: "Oh, I've got, here.", gap: 4, does: [{show: Joanne}]}
  - {by: Gord, say: "Nothing.", gap: 6, does: [{pass: Gord}]}
  - {by: Marc, say: "Merci, Lise.", gap: 6, does: [{show: Lise}]}
  - {by: Joanne, say: "Well, she put me in the courtyard, so I'll stay there.", gap: 5, does: [{enter: courtyard}]}
  - {by: Joanne, say: "I accuse Sergeant Gray,", gap: 2, does: [{part: true}]}
  - {by: Lise, say: "Is that your phone?", gap: 1, does: []}
  - {by: Gord, say: "Nope.", gap: 1, does: []}
  - {by: Joanne, say: "in the courtyard, with the, with,", gap: 4, does: [{part: true}]}
  - {by: Joanne, say: "oh, the horseshoe.", gap: 4, does: [{suggest: [gray, horseshoe, courtyard]}]}
  - {by: Gord, say: "Can't help you.", gap: 2, does: [{pass: Gord}]}
  - {by: Lise, say: "I can.", gap: 2, does: [{show: Lise}]}
  - {by: Marc, say: "Me too, when you're, yeah.", gap: 23, does: [{show: Marc}]}
  - {by: Gord, say: "Well, that's a three. That's it for me.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Lise, say: "Ten, um. Gazebo.", gap: 4, does: [{move: true}, {enter: gazebo}]}
  - {by: Lise, say: "I accuse Mr. Green,", gap: 2, does: [{part: true}]}
  - {by: Lise, say: "in the gazebo,", gap: 1, does: [{part: true}]}
  - {by: Joanne, say: "Did you ever get the roof back on yours?", gap: 1, does: []}
  - {by: Marc, say: "No, not yet.", gap: 1, does: []}
  - {by: Lise, say: "with the candlestick.", gap: 4, does: [{suggest: [green, candlestick, gazebo]}]}
  - {by: Marc, say: "Uh, no.", gap: 7, does: [{pass: Marc}]}
  - {by: Lise, say: "Okay, one from Joanne, one from Gord. Hold on, I'm writing.", gap: 10, does: [{show: Joanne}, {show: Gord}]}
  - {by: Marc, say: "My turn? Seven. Studio.", gap: 5, does: [{turn: Marc}, {move: true}, {enter: studio}]}
  - {by: Marc, say: "I accuse Monsieur Brunette in the studio with the rope.", gap: 3, does: [{suggest: [brunette, rope, studio]}]}
  - {by: Gord, say: "I don't.", gap: 1, does: [{pass: Gord}]}
  - {by: Joanne, say: "Sorry, who?", gap: 1, does: []}
  - {by: Marc, say: "Brunette. Studio, rope.", gap: 4, does: [{repeat: true}]}
  - {by: Joanne, say: "No.", gap: 13, does: [{pass: Joanne}]}
  - {by: Lise, say: "Go ahead, Jo.", gap: 5, does: [{turn: Joanne}]}
  - {by: Joanne, say: "Nine. Is this a door? Then the trophy room.", gap: 5, does: [{move: true}, {enter: trophy-room}]}
  - {by: Joanne, say: "I accuse Mrs. Peacock,", gap: 3, does: [{part: true}]}
  - {by: Joanne, say: "in here, with the knife.", gap: 2, does: [{part: true}]}
  - {by: Joanne, say: "Or, no. Make it the poison.", gap: 4, does: [{suggest: [peacock, poison, trophy-room]}]}
  - {by: Gord, say: "There.", gap: 4, does: [{show: Gord}]}
  - {by: Lise, say: "I have none of those.", gap: 2, does: [{pass: Lise}]}
  - {by: Marc, say: "Pass that down to her, face down.", gap: 9, does: [{show: Marc}]}
  - {by: Gord, say: "Okay, eleven. Carriage house.", gap: 4, does: [{move: true}, {enter: carriage-house}]}
  - {by: Gord, say: "I accuse, uh, the French fella. Brunette.", gap: 2, does: [{part: true}]}
  - {by: Marc, say: "He's over by me.", gap: 2, does: []}
  - {by: Gord, say: "In the carriage house.", gap: 2, does: [{part: true}]}
  - {by: Gord, say: "With the poison.", gap: 4, does: [{suggest: [brunette, poison, carriage-house]}]}
  - {by: Lise, say: "No.", gap: 1, does: [{pass: Lise}]}
  - {by: Marc, say: "No.", gap: 3, does: [{pass: Marc}]}
  - {by: Joanne, say: "I don't either. So nobody?", gap: 3, does: [{pass: Joanne}, {nobody: true}]}
  - {by: Gord, say: "Hm. Okay. I'm done.", gap: 6, does: [{end_turn: true}]}
  - {by: Lise, say: "He could have the room, though. He could, um.", gap: 5, does: []}
  - {by: Lise, say: "Five. I'm nowhere. Marc.", gap: 7, does: [{move: true}, {end_turn: true}, {turn: Marc}]}
  - {by: Marc, say: "I'm not gonna roll. I'm making the real accusation, the one that counts.", gap: 3, does: [{will_accuse: true}]}
  - {by: Marc, say: "I accuse Brunette,", gap: 1, does: [{part: true}]}
  - {by: Lise, say: "Marc, wait a turn.", gap: 1, does: []}
  - {by: Marc, say: "with the poison, in the carriage house.", gap: 3, does: [{accuse: [brunette, poison, carriage-house]}]}
  - {by: Marc, say: "Give it here, I'll open the envelope.", gap: 10, does: [{open: true}]}
  - {by: Marc, say: "Ah. No. No, I'm out.", gap: 3, does: []}
  - {by: Gord, say: "Hang on to your cards, though.", gap: 8, does: []}
  - {by: Joanne, say: "So, me. Four, five, six, kitchen.", gap: 5, does: [{turn: Joanne}, {move: true}, {enter: kitchen}]}
  - {by: Joanne, say: "I accuse Miss Scarlet in the kitchen,", gap: 4, does: [{part: true}]}
  - {by: Joanne, say: "with the wrench.", gap: 5, does: [{suggest: [scarlet, wrench, kitchen]}]}
  - {by: Joanne, say: "Gord's a no. Lise?", gap: 3, does: [{pass: Gord}, {ask: Lise}]}
  - {by: Lise, say: "Yeah, um, this one.", gap: 4, does: [{show: Lise}]}
  - {by: Marc, say: "And that.", gap: 26, does: [{show: Marc}]}
  - {by: Gord, say: "Didn't make it. You're up, Lise.", gap: 5, does: [{end_turn: true}, {turn: Lise}]}
  - {by: Lise, say: "Eight. I'm going back in the gazebo.", gap: 4, does: [{move: true}, {enter: gazebo}]}
  - {by: Lise, say: "I accuse Monsieur Brunette,", gap: 2, does: [{part: true}]}
  - {by: Joanne, say: "Is this the real one?", gap: 1, does: []}
  - {by: Lise, say: "No, no, just asking. In the gazebo,", gap: 2, does: [{part: true}]}
  - {by: Lise, say: "with the poison.", gap: 3, does: [{suggest: [brunette, poison, gazebo]}]}
  - {by: Marc, say: "I've got nothing.", gap: 2, does: [{pass: Marc}]}
  - {by: Joanne, say: "Mm, no.", gap: 2, does: [{pass: Joanne}]}
  - {by: Gord, say: "Nope.", gap: 5, does: [{pass: Gord}]}
  - {by: Lise, say: "Okay, now it's the real one. Final.", gap: 2, does: [{will_accuse: true}]}
  - {by: Lise, say: "Brunette, poison, gazebo.", gap: 2, does: [{accuse: [brunette, poison, gazebo]}]}
  - {by: Lise, say: "Can I open the envelope?", gap: 7, does: [{open: true}]}
  - {by: Lise, say: "Yes. There, look.", gap: 2, does: []}
  - {by: Gord, say: "That's where I was headed.", gap: 3, does: []}
  - {by: Joanne, say: "Has that been taping the whole time?", gap: 2, does: []}
