# Four from a payroll office in Derby, with forty minutes for lunch. Brisk and orderly; they play most Wednesdays.
edition: cluedo
players: ["Gail=scarlet", "Imran=mustard", "Colin=green", "Bex=peacock"]
first: Gail
envelope: [orchid, wrench, library]
face_up: [candlestick, hall]
held:
  Gail: [mustard, knife, kitchen, study]
  Imran: [scarlet, plum, rope, ballroom]
  Colin: [green, revolver, lounge, conservatory]
  Bex: [peacock, pipe, dining-room, billiard-room]
lines:
  - {by: Colin, say: "Four each. The spares are the candlestick and the hall, so cross those off.", gap: 7, does: []}
  - {by: Bex, say: "I've got a call at half past, just so you know.", gap: 2, does: []}
  - {by: Gail, say: "Then we won't hang about. Me to start.", gap: 4, does: [{turn: Gail}]}
  - {by: Gail, say: "Nine. That's the lounge.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Gail, say: "Could I have Plum and the revolver, please?", gap: 3, does: [{suggest: [plum, revolver, lounge]}]}
  - {by: Imran, say: "You could have one of them.", gap: 4, does: [{show: Imran}]}
  - {by: Gail, say: "Ta. All yours.", gap: 4, does: [{end_turn: true}, {turn: Imran}]}
  - {by: Imran, say: "Eight, dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Imran, say: "Mrs Peacock, in here, with the dagger.", gap: 3, does: [{suggest: [peacock, knife, dining-room]}]}
  - {by: Colin, say: "Can't help.", gap: 2, does: [{pass: Colin}]}
  - {by: Bex, say: "I can.", gap: 7, does: [{show: Bex}]}
  - {by: Colin, say: "Two and a one. Well, that's me finished.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Bex, say: "I've been fetched in here, so I'll stop in the dining room.", gap: 3, does: [{enter: dining-room}]}
  - {by: Bex, say: "The Reverend, with the spanner.", gap: 3, does: [{suggest: [green, wrench, dining-room]}]}
  - {by: Gail, say: "None of those.", gap: 2, does: [{pass: Gail}]}
  - {by: Imran, say: "Nor me.", gap: 6, does: [{pass: Imran}]}
  - {by: Bex, say: "Cheers, Colin.", gap: 4, does: [{show: Colin}]}
  - {by: Gail, say: "Down the passage to the conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Gail, say: "Could I have Dr Orchid and the rope?", gap: 3, does: [{suggest: [orchid, rope, conservatory]}]}
  - {by: Imran, say: "Me again. There.", gap: 24, does: [{show: Imran}]}
  - {by: Imran, say: "Nowhere. Colin.", gap: 3, does: [{end_turn: true}, {turn: Colin}]}
  - {by: Colin, say: "Ten. Out of there and round into the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Colin, say: "I'll put Miss Scarlett in the frame.", gap: 2, does: [{part: true}]}
  - {by: Gail, say: "Charming. What with?", gap: 2, does: []}
  - {by: Colin, say: "Lead piping.", gap: 3, does: [{suggest: [scarlet, pipe, kitchen]}]}
  - {by: Bex, say: "Yep. Mind my soup.", gap: 6, does: [{show: Bex}]}
  - {by: Bex, say: "My go. Six, and I'm in the lounge.", gap: 3, does: [{turn: Bex}, {move: true}, {enter: lounge}]}
  - {by: Bex, say: "Mustard with the rope.", gap: 1, does: [{part: true}]}
  - {by: Bex, say: "Sorry, no, keep the spanner. Mustard with the spanner.", gap: 3, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Gail, say: "Here you are.", gap: 6, does: [{show: Gail}]}
  - {by: Imran, say: "Is that pen going spare? Mine's died.", gap: 2, does: []}
  - {by: Colin, say: "Yes, but I want it back.", gap: 4, does: []}
  - {by: Gail, say: "Seven. Five, six, seven, ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Gail, say: "Orchid and the spanner, please.", gap: 3, does: [{suggest: [orchid, wrench, ballroom]}]}
  - {by: Imran, say: "Three out of three. Have a look.", gap: 3, does: [{show: Imran}]}
  - {by: Gail, say: "I might as well be playing on my own with you.", gap: 5, does: []}
  - {by: Imran, say: "I'm going to use the passage. Conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Imran, say: "Professor Plum, in here, with the lead piping.", gap: 3, does: [{suggest: [plum, pipe, conservatory]}]}
  - {by: Colin, say: "Sorry, mouth full. Who was it?", gap: 2, does: []}
  - {by: Imran, say: "Plum, piping, conservatory.", gap: 3, does: [{repeat: true}]}
  - {by: Colin, say: "Then yes.", gap: 6, does: [{show: Colin}]}
  - {by: Gail, say: "And it's your go, Colin.", gap: 3, does: [{turn: Colin}]}
  - {by: Colin, say: "Corner to corner. Study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Colin, say: "Dr Orchid in the frame this time, with the revolver.", gap: 3, does: [{suggest: [orchid, revolver, study]}]}
  - {by: Bex, say: "No.", gap: 10, does: [{pass: Bex}]}
  - {by: Bex, say: "Did you get one?", gap: 2, does: []}
  - {by: Colin, say: "Yes, Gail's shown me. Carry on.", gap: 3, does: [{show: Gail}, {end_turn: true}]}
  - {by: Bex, say: "Five. One, two, three, four, five, and stuck.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Gail, say: "Eight gets me the billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Gail, say: "Same pair. Orchid, spanner.", gap: 3, does: [{suggest: [orchid, wrench, billiard-room]}]}
  - {by: Imran, say: "For once, no.", gap: 3, does: [{pass: Imran}]}
  - {by: Gail, say: "Colin?", gap: 2, does: [{ask: Colin}]}
  - {by: Colin, say: "Can't help.", gap: 2, does: [{pass: Colin}]}
  - {by: Bex, say: "Sliding it over.", gap: 5, does: [{show: Bex}]}
  - {by: Colin, say: "Quarter past, everybody.", gap: 4, does: []}
  - {by: Imran, say: "Double six. Library, with change.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Imran, say: "Colonel Mustard, which is me, with the spanner.", gap: 3, does: [{suggest: [mustard, wrench, library]}]}
  - {by: Bex, say: "Nothing here.", gap: 0.5, does: [{pass: Bex}]}
  - {by: Colin, say: "I'm before you. But nothing here either.", gap: 3, does: [{pass: Colin}]}
  - {by: Gail, say: "This one.", gap: 26, does: [{show: Gail}]}
  - {by: Colin, say: "One short of the door. Go on, Bex.", gap: 3, does: [{end_turn: true}, {turn: Bex}]}
  - {by: Bex, say: "Nine, into the ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Bex, say: "Orchid with the dagger.", gap: 8, does: [{suggest: [orchid, knife, ballroom]}]}
  - {by: Bex, say: "Thanks, Gail. That's me.", gap: 4, does: [{show: Gail}, {end_turn: true}]}
  - {by: Gail, say: "Four is all I want. Five. Library.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Gail, say: "Could I have Dr Orchid,", gap: 0.5, does: [{part: true}]}
  - {by: Imran, say: "Here it comes.", gap: 1, does: []}
  - {by: Gail, say: "and the spanner.", gap: 3, does: [{suggest: [orchid, wrench, library]}]}
  - {by: Imran, say: "No.", gap: 2, does: [{pass: Imran}]}
  - {by: Colin, say: "Orchid, spanner, library. No.", gap: 3, does: [{repeat: true}, {pass: Colin}]}
  - {by: Gail, say: "Bex is shaking her head.", gap: 2, does: [{pass: Bex}]}
  - {by: Colin, say: "So that's been all the way round and no one's got anything.", gap: 2, does: [{nobody: true}]}
  - {by: Bex, say: "She still has to get to the middle.", gap: 2, does: []}
  - {by: Gail, say: "I'm aware. I'm done, Imran, you go.", gap: 4, does: [{end_turn: true}, {turn: Imran}]}
  - {by: Imran, say: "Three. Oh, come on. That's no use to anyone.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Colin, say: "Four, and in I go. Billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Colin, say: "Miss Scarlett with the rope, purely to move her.", gap: 2, does: [{suggest: [scarlet, rope, billiard-room]}]}
  - {by: Gail, say: "I do your expenses, Colin.", gap: 2, does: []}
  - {by: Bex, say: "Got one, for what it's worth.", gap: 6, does: [{show: Bex}]}
  - {by: Bex, say: "Right, me. Heading for the middle on a five.", gap: 3, does: [{turn: Bex}, {move: true}]}
  - {by: Bex, say: "And not getting there. Done.", gap: 3, does: [{end_turn: true}]}
  - {by: Imran, say: "What do you need from there?", gap: 2, does: []}
  - {by: Gail, say: "Eight, I think.", gap: 4, does: []}
  - {by: Gail, say: "Eleven. And into the centre.", gap: 3, does: [{move: true}]}
  - {by: Gail, say: "This is my actual accusation now.", gap: 2, does: [{will_accuse: true}]}
  - {by: Gail, say: "Dr Orchid did it with the spanner in the library.", gap: 3, does: [{accuse: [orchid, wrench, library]}]}
  - {by: Colin, say: "It's under Imran's crisps.", gap: 2, does: []}
  - {by: Gail, say: "Shift those and I'll open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Gail, say: "One, two, three. Thank you very much.", gap: 2, does: []}
  - {by: Imran, say: "I was one decent roll off that.", gap: 2, does: []}
  - {by: Bex, say: "Twenty-six past. Who's putting it away?", gap: 2, does: []}
  - {by: Colin, say: "Winner does. Pen, Imran.", gap: 2, does: []}
