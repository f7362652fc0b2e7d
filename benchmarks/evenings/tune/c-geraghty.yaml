# St Stephen's night in County Mayo, Ireland: Bridie (81), her brother Packie (77, going deaf) and her granddaughter Niamh (24).
# The old pair have always said "I accuse" for a suggestion, and nobody gets three cards out without an interruption.
edition: cluedo
players: ["Bridie=peacock", "Packie=green", "Niamh=scarlet"]
first: Bridie
envelope: [mustard, pipe, study]
face_up: []
held:
  Bridie: [scarlet, plum, rope, kitchen, hall, billiard-room]
  Packie: [orchid, knife, wrench, conservatory, lounge, library]
  Niamh: [green, peacock, candlestick, revolver, ballroom, dining-room]
lines:
  - {by: Niamh, say: "Six apiece. Packie, I can see yours in the window.", gap: 2, does: []}
  - {by: Packie, say: "Then don't be looking in the window.", gap: 3, does: []}
  - {by: Bridie, say: "I'll go first, I've the least time left.", gap: 6, does: [{turn: Bridie}]}
  - {by: Bridie, say: "A four and a three. I'm in the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Bridie, say: "I accuse the Reverend Green.", gap: 1.5, does: [{part: true}]}
  - {by: Packie, say: "A man of the cloth.", gap: 1, does: []}
  - {by: Bridie, say: "Not our cloth. With the dagger.", gap: 3, does: [{suggest: [green, knife, conservatory]}]}
  - {by: Niamh, say: "Have you any of them, Packie?", gap: 2, does: [{ask: Packie}]}
  - {by: Packie, say: "I have.", gap: 3, does: [{show: Packie}]}
  - {by: Bridie, say: "Well, would you let me see it, so?", gap: 8, does: []}
  - {by: Packie, say: "I was brought in here against my will, but I'll stop in the conservatory while I'm at it.", gap: 4, does: [{enter: conservatory}]}
  - {by: Packie, say: "I accuse herself there.", gap: 1.5, does: [{part: true}]}
  - {by: Niamh, say: "Which of us?", gap: 1.5, does: []}
  - {by: Packie, say: "Mrs Peacock.", gap: 2, does: [{part: true}]}
  - {by: Packie, say: "And she did it with the rope.", gap: 6, does: [{suggest: [peacock, rope, conservatory]}]}
  - {by: Packie, say: "Good girl. I'll mark that.", gap: 7, does: [{show: Niamh}]}
  - {by: Niamh, say: "Nine. Lounge. Plum with the spanner.", gap: 3, does: [{move: true}, {enter: lounge}, {suggest: [plum, wrench, lounge]}]}
  - {by: Bridie, say: "You're very quick. Who with the what?", gap: 1.5, does: []}
  - {by: Niamh, say: "Professor Plum, Nana. Spanner. In the lounge.", gap: 4, does: [{repeat: true}]}
  - {by: Bridie, say: "Here, so, and don't let that fella see.", gap: 7, does: [{show: Bridie}]}
  - {by: Bridie, say: "Did you hear who's dead?", gap: 1.5, does: []}
  - {by: Packie, say: "I didn't.", gap: 1, does: []}
  - {by: Bridie, say: "Mattie White, that had the key of the hall.", gap: 2, does: []}
  - {by: Packie, say: "Go 'way. And I only talking to him Tuesday.", gap: 3, does: []}
  - {by: Niamh, say: "It's you, Nana.", gap: 5, does: [{turn: Bridie}]}
  - {by: Bridie, say: "Six. Four, five, six, the ballroom of romance.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Bridie, say: "I accuse the Colonel.", gap: 2, does: [{part: true}]}
  - {by: Packie, say: "Is there a drop left in that pot?", gap: 1, does: []}
  - {by: Niamh, say: "There is, but it's stewed.", gap: 1.5, does: []}
  - {by: Bridie, say: "With the candlestick, if anyone's listening.", gap: 4, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Packie, say: "Divil a one.", gap: 2, does: [{pass: Packie}]}
  - {by: Niamh, say: "I do, yeah. Now.", gap: 8, does: [{show: Niamh}]}
  - {by: Packie, say: "Three. Sure that's no good to man nor beast. Away you go, Niamh.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Niamh}]}
  - {by: Niamh, say: "Five, six, seven, and I'm in the hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Niamh, say: "I accuse, God, you have me at it now, I accuse Dr Orchid.", gap: 2, does: [{part: true}]}
  - {by: Packie, say: "Is she the locum?", gap: 1.5, does: []}
  - {by: Niamh, say: "With the lead piping.", gap: 13, does: [{suggest: [orchid, pipe, hall]}]}
  - {by: Packie, say: "Are ye waiting on me?", gap: 1.5, does: []}
  - {by: Niamh, say: "No, you're grand, Nana showed me.", gap: 5, does: [{show: Bridie}]}
  - {by: Bridie, say: "Eight. The kitchen, where I belong.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Bridie, say: "I accuse Miss Scarlett.", gap: 2, does: [{part: true}]}
  - {by: Bridie, say: "No, I don't, I'll leave the child where she is. The Colonel.", gap: 2, does: [{part: true}]}
  - {by: Packie, say: "You've an awful set against that man.", gap: 1.5, does: []}
  - {by: Bridie, say: "With the revolver.", gap: 3, does: [{suggest: [mustard, revolver, kitchen]}]}
  - {by: Niamh, say: "Will you have a mince pie, Packie?", gap: 1.5, does: []}
  - {by: Packie, say: "Ah no, I won't.", gap: 1.5, does: []}
  - {by: Bridie, say: "And have you a card?", gap: 2, does: [{ask: Packie}]}
  - {by: Packie, say: "I haven't that either.", gap: 3, does: [{pass: Packie}]}
  - {by: Niamh, say: "Here you are, Nana.", gap: 7, does: [{show: Niamh}]}
  - {by: Packie, say: "Now we're suckin' diesel. Ten. The billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Packie, say: "I accuse myself.", gap: 1, does: [{part: true}]}
  - {by: Bridie, say: "It's forty years since you were at confession.", gap: 2, does: []}
  - {by: Packie, say: "In the billiard room.", gap: 2, does: [{part: true}]}
  - {by: Packie, say: "With, what's that yoke, the lead piping.", gap: 5, does: [{suggest: [green, pipe, billiard-room]}]}
  - {by: Bridie, say: "I have one for you.", gap: 0.5, does: []}
  - {by: Niamh, say: "Put it away, Nana, I'm before you and I have one. Look, Packie.", gap: 8, does: [{show: Niamh}]}
  - {by: Niamh, say: "Ah, two. I'm going nowhere.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Bridie, say: "I'll go down the secret stairs to the study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Bridie, say: "And I accuse the Colonel.", gap: 0.5, does: [{part: true}]}
  - {by: Packie, say: "Again!", gap: 1.5, does: []}
  - {by: Bridie, say: "With the spanner.", gap: 3, does: [{suggest: [mustard, wrench, study]}]}
  - {by: Packie, say: "The hammer?", gap: 1, does: []}
  - {by: Niamh, say: "The spanner! Mustard, spanner, study!", gap: 3, does: [{repeat: true}]}
  - {by: Packie, say: "There's no call to roar. There it is for you.", gap: 29, does: [{show: Packie}]}
  - {by: Niamh, say: "Is that as far as you got? Right, my go.", gap: 5, does: [{turn: Niamh}]}
  - {by: Niamh, say: "Seven, library. Mustard, with the rope.", gap: 4, does: [{move: true}, {enter: library}, {suggest: [mustard, rope, library]}]}
  - {by: Bridie, say: "I can oblige you.", gap: 6, does: [{show: Bridie}]}
  - {by: Packie, say: "I'd put the pension on it being that Plum.", gap: 2, does: []}
  - {by: Bridie, say: "Do, so. Four. I'm out the door and back in again to the study.", gap: 2, does: [{move: true}, {enter: study}]}
  - {by: Niamh, say: "I don't think that's allowed.", gap: 1, does: []}
  - {by: Bridie, say: "It is in this house. I accuse Professor Plum, to please Packie.", gap: 3, does: [{part: true}]}
  - {by: Bridie, say: "With the lead piping.", gap: 5, does: [{suggest: [plum, pipe, study]}]}
  - {by: Packie, say: "I have not.", gap: 2, does: [{pass: Packie}]}
  - {by: Niamh, say: "Nor me.", gap: 2, does: [{pass: Niamh}]}
  - {by: Packie, say: "Neither of us has a thing! Didn't I tell ye it was Plum?", gap: 3, does: [{nobody: true}]}
  - {by: Bridie, say: "You did. I'm finished now.", gap: 5, does: [{end_turn: true}]}
  - {by: Packie, say: "Nine. I'm in the dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Packie, say: "I accuse Plum, the blackguard.", gap: 2, does: [{part: true}]}
  - {by: Niamh, say: "With?", gap: 1.5, does: []}
  - {by: Packie, say: "The gun.", gap: 7, does: [{suggest: [plum, revolver, dining-room]}]}
  - {by: Packie, say: "Ah, you showed me that out of badness.", gap: 6, does: [{show: Niamh}]}
  - {by: Niamh, say: "Four. One away from the study, I could cry. Go on, Nana.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Bridie}]}
  - {by: Bridie, say: "Eleven. Push me into the middle there, pet, I can't reach.", gap: 4, does: [{move: true}]}
  - {by: Bridie, say: "Now. I'm in earnest this time, this is the last word on it.", gap: 2, does: [{will_accuse: true}]}
  - {by: Packie, say: "Plum.", gap: 1, does: []}
  - {by: Bridie, say: "I accuse Colonel Mustard.", gap: 1, does: [{part: true}]}
  - {by: Packie, say: "What?", gap: 1, does: []}
  - {by: Bridie, say: "In the study, with the lead piping.", gap: 3, does: [{accuse: [mustard, pipe, study]}]}
  - {by: Bridie, say: "Give me my glasses till I open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Bridie, say: "There he is. I had Plum in my fist the whole night.", gap: 2, does: []}
  - {by: Packie, say: "You were the same at six years of age.", gap: 2, does: []}
  - {by: Niamh, say: "I'll put on the kettle.", gap: 3, does: []}
