# Five on a back deck in Adelaide with an old set: Shaz and Dave, Dave's mate Macca, who gives odds on everything,
# Indi (11) and Archie (6). A pass that is taken back carries no fact, nor does one made void by it.
edition: classic
players: ["Indi=scarlet", "Macca=mustard", "Archie=green", "Shaz=white", "Dave=plum"]
first: Indi
envelope: [scarlet, wrench, hall]
face_up: []
held:
  Indi: [green, rope, ballroom, study]
  Macca: [white, candlestick, kitchen, library]
  Archie: [plum, revolver, lounge, billiard-room]
  Shaz: [mustard, pipe, conservatory]
  Dave: [peacock, knife, dining-room]
lines:
  - {by: Macca, say: "Book's open. Peacock in the ballroom with the rope, three to one.", gap: 2, does: []}
  - {by: Dave, say: "Put me down for a beer on Mustard, lead pipe, study.", gap: 2, does: []}
  - {by: Shaz, say: "Not in front of the kids. Off you go, Indi.", gap: 4, does: [{turn: Indi}]}
  - {by: Indi, say: "Nine. I'm in the lounge.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Indi, say: "I choose Mrs Peacock, with the knife. Wait, no, the spanner.", gap: 3, does: [{suggest: [peacock, wrench, lounge]}]}
  - {by: Macca, say: "Got nothing, mate.", gap: 2, does: [{pass: Macca}]}
  - {by: Archie, say: "Got nothing, mate.", gap: 2, does: []}
  - {by: Shaz, say: "Don't just copy him, Arch, have a look. The one with the couch on it.", gap: 4, does: [{ask: Archie}]}
  - {by: Archie, say: "Oh. Got something, mate.", gap: 6, does: [{show: Archie}]}
  - {by: Macca, say: "Eight, and he's into the dining room by a nose.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Macca, say: "Reverend Green with the lead pipe.", gap: 2, does: [{part: true}]}
  - {by: Archie, say: "That's me! I don't want to go there!", gap: 2, does: []}
  - {by: Macca, say: "Righto, late scratching. Miss Scarlet instead.", gap: 3, does: [{suggest: [scarlet, pipe, dining-room]}]}
  - {by: Shaz, say: "Archie's got none, I can see them from here. I've got one.", gap: 6, does: [{pass: Archie}, {show: Shaz}]}
  - {by: Archie, say: "One, two, three, four, five, six, seven. The plant room!", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Archie, say: "I choose Mum. With the candle.", gap: 3, does: [{suggest: [white, candlestick, conservatory]}]}
  - {by: Dave, say: "So Peacock, candlestick, conservatory.", gap: 1, does: [{repeat: true}]}
  - {by: Shaz, say: "I'm Mrs White, Dave. Have been since we sat down.", gap: 3, does: [{repeat: true}]}
  - {by: Shaz, say: "Here, bub. Just with your eyes.", gap: 6, does: [{show: Shaz}]}
  - {by: Dave, say: "Okay, Mustard in the study with the lead pipe, let's win that beer.", gap: 1, does: []}
  - {by: Indi, say: "Dad, it's Mum's go, and you're not even in the study.", gap: 2, does: [{turn: Shaz}]}
  - {by: Dave, say: "Withdrawn.", gap: 4, does: []}
  - {by: Archie, say: "I had none of those, Dad.", gap: 2, does: []}
  - {by: Indi, say: "Don't answer it, Archie, it wasn't a real go!", gap: 3, does: []}
  - {by: Shaz, say: "Six, out of the ferns and into the ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Shaz, say: "Professor Plum with the rope.", gap: 3, does: [{suggest: [plum, rope, ballroom]}]}
  - {by: Dave, say: "Nup.", gap: 7, does: [{pass: Dave}]}
  - {by: Shaz, say: "Thanks, Inds.", gap: 4, does: [{show: Indi}]}
  - {by: Dave, say: "Well, now I'm stuck in the ballroom. Seven. Kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Dave, say: "Colonel Mustard with the pipe, sorry, the revolver.", gap: 3, does: [{suggest: [mustard, revolver, kitchen]}]}
  - {by: Indi, say: "No.", gap: 2, does: [{pass: Indi}]}
  - {by: Macca, say: "Any snags left?", gap: 2, does: []}
  - {by: Shaz, say: "Yep, two, but we're out of mustard.", gap: 3, does: []}
  - {by: Macca, say: "Beauty. Oh, and have a squiz at this, Dave.", gap: 6, does: [{show: Macca}]}
  - {by: Indi, say: "Four. I can't get anywhere. Macca's turn.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Macca}]}
  - {by: Macca, say: "Through the trapdoor to the study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Macca, say: "Plum with the knife.", gap: 3, does: [{suggest: [plum, knife, study]}]}
  - {by: Archie, say: "Nope.", gap: 2, does: []}
  - {by: Shaz, say: "No from me.", gap: 2, does: []}
  - {by: Dave, say: "Right, so I'll just...", gap: 0.5, does: []}
  - {by: Archie, say: "I found one! It was upside down!", gap: 4, does: [{show: Archie}]}
  - {by: Macca, say: "Stewards' inquiry. Put yours away, Dave.", gap: 5, does: []}
  - {by: Archie, say: "I got five. Pool table room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Archie, say: "The blue lady with the gun.", gap: 2, does: [{part: true}]}
  - {by: Indi, say: "Peacock, revolver, billiard room.", gap: 2, does: [{repeat: true}]}
  - {by: Archie, say: "No, I changed my mind. The rope.", gap: 3, does: [{suggest: [peacock, rope, billiard-room]}]}
  - {by: Shaz, say: "Haven't got any, darl.", gap: 2, does: [{pass: Shaz}]}
  - {by: Dave, say: "Over here, champ.", gap: 6, does: [{show: Dave}]}
  - {by: Macca, say: "The favourite's drifting. Smart money's now Scarlet with the spanner in the ballroom.", gap: 4, does: []}
  - {by: Shaz, say: "Three. Hopeless. Your go, Dave, your actual go.", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Dave}]}
  - {by: Dave, say: "Seven from the study. Library.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Dave, say: "Scarlet, spanner.", gap: 3, does: [{suggest: [scarlet, wrench, library]}]}
  - {by: Indi, say: "Scarlet, spanner, ballroom?", gap: 1, does: [{repeat: true}]}
  - {by: Dave, say: "Library. That was Macca's rubbish.", gap: 2, does: [{repeat: true}]}
  - {by: Indi, say: "Oh. Then no.", gap: 2, does: [{pass: Indi}]}
  - {by: Macca, say: "Read that and call it rubbish.", gap: 6, does: [{show: Macca}]}
  - {by: Indi, say: "I'm staying in the library, since Dad moved me.", gap: 3, does: [{enter: library}]}
  - {by: Indi, say: "I choose me, with the candlestick. I mean the knife. No, candlestick.", gap: 3, does: [{suggest: [scarlet, candlestick, library]}]}
  - {by: Macca, say: "Lock it in? There you go.", gap: 6, does: [{show: Macca}]}
  - {by: Macca, say: "Ladies and gents, no more bets. I'm making the real accusation.", gap: 3, does: [{will_accuse: true}]}
  - {by: Macca, say: "Miss Scarlet, with the spanner...", gap: 2, does: [{part: true}]}
  - {by: Shaz, say: "You've had two turns, Macca.", gap: 2, does: []}
  - {by: Macca, say: "In the ballroom.", gap: 3, does: [{accuse: [scarlet, wrench, ballroom]}]}
  - {by: Macca, say: "Drum roll while I open the envelope.", gap: 7, does: [{open: true}]}
  - {by: Macca, say: "Ah. Fell at the last. I'm out.", gap: 2, does: []}
  - {by: Indi, say: "You could have just asked me about that room.", gap: 5, does: []}
  - {by: Archie, say: "Two. That's a baby number. Your turn, Mum.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Shaz}]}
  - {by: Shaz, say: "Eight. Dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Shaz, say: "Green with the spanner.", gap: 2, does: [{part: true}]}
  - {by: Archie, say: "Mum!", gap: 1, does: []}
  - {by: Shaz, say: "Oh, all right, Scarlet. Scarlet with the spanner.", gap: 3, does: [{suggest: [scarlet, wrench, dining-room]}]}
  - {by: Dave, say: "Afraid so.", gap: 6, does: [{show: Dave}]}
  - {by: Dave, say: "Five. One short of the door. That's me.", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Dave, say: "It's got to be Scarlet, spanner, study, though. I'd bet the ute.", gap: 2, does: []}
  - {by: Shaz, say: "Nobody wants the ute.", gap: 4, does: []}
  - {by: Archie, say: "I want the ute. I bet it was the dog, in the kitchen, with the rope.", gap: 2, does: []}
  - {by: Macca, say: "Hundred to one, little man.", gap: 4, does: []}
  - {by: Indi, say: "Ten! Eight, nine, ten. Hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Indi, say: "Miss Scarlet with the spanner in the hall.", gap: 3, does: [{suggest: [scarlet, wrench, hall]}]}
  - {by: Macca, say: "No comment. I mean, no cards.", gap: 2, does: [{pass: Macca}]}
  - {by: Archie, say: "Red lady, hammer, hall.", gap: 1, does: [{repeat: true}]}
  - {by: Indi, say: "Spanner. And turn them all the right way up.", gap: 5, does: [{repeat: true}, {ask: Archie}]}
  - {by: Archie, say: "I haven't got any, for true.", gap: 2, does: [{pass: Archie}]}
  - {by: Shaz, say: "Me neither.", gap: 2, does: [{pass: Shaz}]}
  - {by: Dave, say: "Oh, no. Nothing.", gap: 2, does: [{pass: Dave}]}
  - {by: Shaz, say: "That's no one, Inds.", gap: 3, does: [{nobody: true}]}
  - {by: Indi, say: "Then I'm accusing, properly, for the win.", gap: 2, does: [{will_accuse: true}]}
  - {by: Indi, say: "It was me, Miss Scarlet, in the hall, with the spanner.", gap: 3, does: [{accuse: [scarlet, wrench, hall]}]}
  - {by: Indi, say: "I get to open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Indi, say: "Yes! I'm the murderer!", gap: 2, does: []}
  - {by: Macca, say: "Correct weight. Keys to the ute, thanks, Dave.", gap: 2, does: []}
  - {by: Shaz, say: "Inside, everyone, the mozzies are out.", gap: 3, does: []}
