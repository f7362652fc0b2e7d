# Leicester, two couples in their thirties after a takeaway: Priya and Nikhil at home, with Hannah and Rob.
# A baby is asleep upstairs. Middling pace, with house talk all through it.
edition: cluedo
players: ["Hannah=scarlet", "Nikhil=green", "Rob=mustard", "Priya=orchid"]
first: Hannah
envelope: [green, rope, dining-room]
face_up: [peacock, ballroom]
held:
  Hannah: [plum, pipe, kitchen, billiard-room]
  Nikhil: [scarlet, revolver, hall, conservatory]
  Rob: [orchid, candlestick, knife, library]
  Priya: [mustard, wrench, lounge, study]
lines:
  - {by: Priya, say: "Indoor voices, please. If she wakes up, whoever did it goes and settles her.", gap: 3, does: []}
  - {by: Nikhil, say: "Peacock and the ballroom are the leftovers, so they're innocent.", gap: 3, does: []}
  - {by: Rob, say: "Nine rooms and not one toilet.", gap: 2, does: []}
  - {by: Nikhil, say: "Han, you rolled highest. Off you go.", gap: 4, does: [{turn: Hannah}]}
  - {by: Hannah, say: "Eight. I'll pop into the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Hannah, say: "Let's go with Colonel Mustard and the rope.", gap: 3, does: [{suggest: [mustard, rope, lounge]}]}
  - {by: Nikhil, say: "Can't help.", gap: 1.5, does: [{pass: Nikhil}]}
  - {by: Rob, say: "Nor me.", gap: 3, does: [{pass: Rob}]}
  - {by: Priya, say: "I can. Sorry, there's raita on it.", gap: 7, does: [{show: Priya}]}
  - {by: Nikhil, say: "Seven, which is the conservatory.", gap: 2, does: [{move: true}, {enter: conservatory}]}
  - {by: Hannah, say: "Are you still getting yours done?", gap: 1.5, does: []}
  - {by: Priya, say: "No. Twenty-two grand, they wanted.", gap: 2, does: []}
  - {by: Nikhil, say: "So my theory is Professor Plum, with the candlestick.", gap: 8, does: [{suggest: [plum, candlestick, conservatory]}]}
  - {by: Nikhil, say: "Cheers, Rob. Noted.", gap: 5, does: [{show: Rob}]}
  - {by: Rob, say: "I've been summoned to the lounge, so I don't need to roll, do I? I'll stay.", gap: 4, does: [{enter: lounge}]}
  - {by: Rob, say: "J'accuse Miss Scarlett.", gap: 1, does: [{part: true}]}
  - {by: Hannah, say: "He did one term of French.", gap: 1.5, does: []}
  - {by: Rob, say: "With le spanner.", gap: 3, does: [{suggest: [scarlet, wrench, lounge]}]}
  - {by: Priya, say: "Oui. Here.", gap: 7, does: [{show: Priya}]}
  - {by: Priya, say: "Four. Not even close. That's me.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Hannah, say: "Nine, ten. Hall.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Hannah, say: "Dr Orchid, with the gun.", gap: 1, does: [{suggest: [orchid, revolver, hall]}]}
  - {by: Priya, say: "Shh. Was that her?", gap: 5, does: []}
  - {by: Nikhil, say: "No. Next door's cat. Sorry, say it again?", gap: 1.5, does: []}
  - {by: Hannah, say: "Orchid, gun, hall.", gap: 3, does: [{repeat: true}]}
  - {by: Nikhil, say: "Right, yes. That one.", gap: 7, does: [{show: Nikhil}]}
  - {by: Nikhil, say: "Six takes me to the billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Nikhil, say: "New theory. It was me, with the lead piping.", gap: 3, does: [{suggest: [green, pipe, billiard-room]}]}
  - {by: Rob, say: "Non.", gap: 2, does: [{pass: Rob}]}
  - {by: Priya, say: "No, and he wouldn't know where the pipes are.", gap: 3, does: [{pass: Priya}]}
  - {by: Hannah, say: "I've got something.", gap: 3, does: [{show: Hannah}]}
  - {by: Priya, say: "Why are you writing so much? It's one card.", gap: 1.5, does: []}
  - {by: Nikhil, say: "I've got a system.", gap: 23, does: []}
  - {by: Rob, say: "Yeah, that was my whole go. Priya.", gap: 4, does: [{end_turn: true}, {turn: Priya}]}
  - {by: Priya, say: "Seven. Library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Priya, say: "I'm thinking Plum, dagger.", gap: 1.5, does: [{part: true}]}
  - {by: Priya, say: "Actually, no, can I swap the dagger for the rope?", gap: 3, does: [{suggest: [plum, rope, library]}]}
  - {by: Hannah, say: "You can, you're getting this either way.", gap: 7, does: [{show: Hannah}]}
  - {by: Hannah, say: "Five, and I'm in the study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Hannah, say: "Let's go with the Reverend, and the dagger.", gap: 3, does: [{suggest: [green, knife, study]}]}
  - {by: Nikhil, say: "Nothing.", gap: 2, does: [{pass: Nikhil}]}
  - {by: Priya, say: "Does anyone want this last bit of naan?", gap: 1, does: []}
  - {by: Rob, say: "Yeah, go on.", gap: 2, does: []}
  - {by: Hannah, say: "Robert. Cards.", gap: 4, does: [{ask: Rob}]}
  - {by: Rob, say: "Mm. Hold that. There.", gap: 7, does: [{show: Rob}]}
  - {by: Nikhil, say: "You've moved me to the study, which is perfect, because, secret passage, kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Nikhil, say: "Green again, with the rope.", gap: 5, does: [{suggest: [green, rope, kitchen]}]}
  - {by: Nikhil, say: "That's two shakes of the head. Hannah?", gap: 4, does: [{pass: Rob}, {pass: Priya}, {ask: Hannah}]}
  - {by: Hannah, say: "Sorry, Nik.", gap: 2, does: [{show: Hannah}]}
  - {by: Nikhil, say: "No, that's fine. The system allows for that.", gap: 6, does: []}
  - {by: Rob, say: "Six. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Rob, say: "J'accuse myself, with the revolver.", gap: 10, does: [{suggest: [mustard, revolver, dining-room]}]}
  - {by: Hannah, say: "Is it me?", gap: 1, does: []}
  - {by: Priya, say: "No, I already showed him. It's my go.", gap: 5, does: [{show: Priya}, {turn: Priya}]}
  - {by: Priya, say: "Three. These dice hate me. I'm in the corridor.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Hannah, say: "Four. I'm joining you. Go on, Nik.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Nikhil}]}
  - {by: Nikhil, say: "Eleven. Straight to the centre.", gap: 2, does: [{move: true}]}
  - {by: Priya, say: "Oh, here we go.", gap: 1.5, does: []}
  - {by: Nikhil, say: "This is no longer a theory. This is the big one, I'm accusing.", gap: 3, does: [{will_accuse: true}]}
  - {by: Nikhil, say: "Reverend Green, with the rope, and it's a toss-up, but, in the library.", gap: 2, does: [{accuse: [green, rope, library]}]}
  - {by: Hannah, say: "The system has toss-ups?", gap: 1.5, does: []}
  - {by: Nikhil, say: "Just let me open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Nikhil, say: "Oh, you are kidding me!", gap: 1, does: []}
  - {by: Priya, say: "Nikhil!", gap: 4, does: []}
  - {by: Rob, say: "And there she goes.", gap: 2, does: []}
  - {by: Nikhil, say: "I'm going. I'm out anyway. Don't ask anything till I'm back.", gap: 95, does: []}
  - {by: Hannah, say: "We've done the hall in that sage green, did I show you?", gap: 2, does: []}
  - {by: Priya, say: "You did. I've been copying it for the study.", gap: 40, does: []}
  - {by: Nikhil, say: "Dummy fell out. Whose turn?", gap: 1.5, does: []}
  - {by: Rob, say: "Mine. Seven, kitchen.", gap: 4, does: [{turn: Rob}, {move: true}, {enter: kitchen}]}
  - {by: Rob, say: "J'accuse, very quietly, the Reverend with the lead piping.", gap: 3, does: [{suggest: [green, pipe, kitchen]}]}
  - {by: Priya, say: "No.", gap: 8, does: [{pass: Priya}]}
  - {by: Rob, say: "Merci, darling.", gap: 5, does: [{show: Hannah}]}
  - {by: Priya, say: "Ten! At last. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Priya, say: "I'm thinking Green, rope.", gap: 3, does: [{suggest: [green, rope, dining-room]}]}
  - {by: Hannah, say: "I haven't.", gap: 2, does: [{pass: Hannah}]}
  - {by: Rob, say: "Rien.", gap: 1, does: [{pass: Rob}]}
  - {by: Priya, say: "You skipped Nik. Nik?", gap: 2, does: [{ask: Nikhil}]}
  - {by: Nikhil, say: "You know I haven't.", gap: 2, does: [{pass: Nikhil}]}
  - {by: Hannah, say: "So no one's got them. Right. It's a race.", gap: 5, does: [{nobody: true}]}
  - {by: Hannah, say: "Three. Oh, for God's sake. I'm two short.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Rob, say: "Five. I'm miles off. All yours.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Priya, say: "Six, seven, eight, and I'm in the middle.", gap: 2, does: [{move: true}]}
  - {by: Priya, say: "Okay, real one, final answer. It was my husband.", gap: 1.5, does: [{will_accuse: true}, {part: true}]}
  - {by: Rob, say: "It's always the husband.", gap: 1.5, does: []}
  - {by: Priya, say: "Reverend Green, in the dining room, with the rope.", gap: 2, does: [{accuse: [green, rope, dining-room]}]}
  - {by: Priya, say: "I hardly need to open the envelope, look at his face. But I will.", gap: 6, does: [{open: true}]}
  - {by: Priya, say: "Yes. Silent cheering, everyone.", gap: 3, does: []}
  - {by: Nikhil, say: "It was fifty-fifty.", gap: 2, does: []}
  - {by: Hannah, say: "We should get that taxi, Rob.", gap: 3, does: []}
