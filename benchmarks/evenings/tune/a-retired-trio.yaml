# Margaret, her husband Geoffrey and their neighbour Audrey, in Ludlow, on a Tuesday, with a 1960s set.
# Unhurried and polite; a good deal is done in silence.
edition: classic
players: ["Audrey=scarlet", "Geoffrey=mustard", "Margaret=peacock"]
first: Audrey
envelope: [white, knife, hall]
face_up: []
held:
  Audrey: [mustard, plum, rope, kitchen, library, conservatory]
  Geoffrey: [scarlet, candlestick, wrench, ballroom, lounge, study]
  Margaret: [green, peacock, pipe, revolver, dining-room, billiard-room]
lines:
  - {by: Margaret, say: "Are you warm enough there, Audrey?", gap: 2, does: []}
  - {by: Audrey, say: "Perfectly, thank you.", gap: 9, does: []}
  - {by: Geoffrey, say: "Six apiece. Miss Scarlett to open.", gap: 8, does: [{turn: Audrey}]}
  - {by: Audrey, say: "Seven. That just takes me into the lounge.", gap: 9, does: [{move: true}, {enter: lounge}]}
  - {by: Audrey, say: "I wonder whether it mightn't have been the Reverend Green, with the candlestick.", gap: 12, does: [{suggest: [green, candlestick, lounge]}]}
  - {by: Audrey, say: "Thank you, Geoffrey.", gap: 24, does: [{show: Geoffrey}]}
  - {by: Geoffrey, say: "Dining room.", gap: 7, does: [{enter: dining-room}]}
  - {by: Geoffrey, say: "Plum. Revolver.", gap: 6, does: [{suggest: [plum, revolver, dining-room]}]}
  - {by: Margaret, say: "Yes, I can oblige.", gap: 26, does: [{show: Margaret}]}
  - {by: Margaret, say: "Four, five. No, not quite. You, Audrey.", gap: 8, does: [{move: true}, {end_turn: true}, {turn: Audrey}]}
  - {by: Audrey, say: "I shall slip through the passage to the conservatory.", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Margaret, say: "How is your orchid, by the way?", gap: 3, does: []}
  - {by: Audrey, say: "Sulking. Mrs Peacock, I think.", gap: 6, does: [{part: true}]}
  - {by: Audrey, say: "And the lead piping.", gap: 6, does: [{suggest: [peacock, pipe, conservatory]}]}
  - {by: Geoffrey, say: "Afraid not.", gap: 5, does: [{pass: Geoffrey}]}
  - {by: Margaret, say: "Now, which shall I let you see? That one.", gap: 31, does: [{show: Margaret}]}
  - {by: Geoffrey, say: "Kitchen. Mrs White, with the rope.", gap: 6, does: [{enter: kitchen}, {suggest: [white, rope, kitchen]}]}
  - {by: Margaret, say: "No, dear.", gap: 14, does: [{pass: Margaret}]}
  - {by: Geoffrey, say: "Ah. Much obliged.", gap: 10, does: [{show: Audrey}]}
  - {by: Margaret, say: "I seem to have been brought to the conservatory, so I'll stay where I am.", gap: 7, does: [{enter: conservatory}]}
  - {by: Margaret, say: "Let us try Colonel Mustard, with the spanner.", gap: 4, does: [{suggest: [mustard, wrench, conservatory]}]}
  - {by: Geoffrey, say: "Is that a nuthatch?", gap: 4, does: []}
  - {by: Margaret, say: "No, I don't think so.", gap: 5, does: []}
  - {by: Audrey, say: "I'm so sorry, I was looking too. The Colonel and what?", gap: 3, does: [{repeat: true}]}
  - {by: Margaret, say: "The spanner. In the conservatory.", gap: 6, does: [{repeat: true}]}
  - {by: Audrey, say: "Oh, then yes. There.", gap: 35, does: [{show: Audrey}]}
  - {by: Geoffrey, say: "Have you been, Audrey?", gap: 2, does: []}
  - {by: Audrey, say: "I have. It was only a three.", gap: 12, does: [{end_turn: true}]}
  - {by: Geoffrey, say: "Six. Billiard room.", gap: 8, does: [{move: true}, {enter: billiard-room}]}
  - {by: Geoffrey, say: "The padre. Dagger.", gap: 28, does: [{suggest: [green, knife, billiard-room]}]}
  - {by: Margaret, say: "Is it my turn? Nine. I'll go along to the library.", gap: 5, does: [{turn: Margaret}, {move: true}, {enter: library}]}
  - {by: Audrey, say: "They're shutting it on Wednesdays now, you know.", gap: 3, does: []}
  - {by: Margaret, say: "So I heard. Miss Scarlett, with the rope.", gap: 4, does: [{part: true}]}
  - {by: Margaret, say: "No, we've had the rope, haven't we? I beg your pardon. With the dagger.", gap: 11, does: [{suggest: [scarlet, knife, library]}]}
  - {by: Margaret, say: "Yes, I rather thought you had.", gap: 13, does: [{show: Audrey}]}
  - {by: Audrey, say: "Five, six, seven, and into the study.", gap: 8, does: [{move: true}, {enter: study}]}
  - {by: Audrey, say: "Might it have been poor Mrs White, in here, with the revolver?", gap: 9, does: [{suggest: [white, revolver, study]}]}
  - {by: Margaret, say: "Geoffrey. Audrey's asking you.", gap: 3, does: [{ask: Geoffrey}]}
  - {by: Geoffrey, say: "I know she is. I'm considering. Here.", gap: 29, does: [{show: Geoffrey}]}
  - {by: Geoffrey, say: "Two. Marooned.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Margaret, say: "There's plum cake, if anyone would like some.", gap: 3, does: []}
  - {by: Audrey, say: "I won't, thank you.", gap: 2, does: []}
  - {by: Geoffrey, say: "I will.", gap: 25, does: []}
  - {by: Margaret, say: "Use the knife, Geoffrey, not your fingers. Now. Eight, the ballroom.", gap: 8, does: [{move: true}, {enter: ballroom}]}
  - {by: Margaret, say: "I'll put myself under suspicion. Mrs Peacock, with the dagger.", gap: 7, does: [{suggest: [peacock, knife, ballroom]}]}
  - {by: Audrey, say: "I can't help you at all.", gap: 12, does: [{pass: Audrey}]}
  - {by: Margaret, say: "You've got butter on it. But thank you.", gap: 15, does: [{show: Geoffrey}]}
  - {by: Audrey, say: "Four. The hall.", gap: 7, does: [{move: true}, {enter: hall}]}
  - {by: Audrey, say: "I wonder about Miss Scarlett.", gap: 3, does: [{part: true}]}
  - {by: Geoffrey, say: "One always did.", gap: 3, does: []}
  - {by: Audrey, say: "With the dagger.", gap: 22, does: [{suggest: [scarlet, knife, hall]}]}
  - {by: Margaret, say: "Am I wanted?", gap: 2, does: []}
  - {by: Audrey, say: "No, Geoffrey's shown me something.", gap: 6, does: [{show: Geoffrey}]}
  - {by: Margaret, say: "Then it's your throw, dear.", gap: 11, does: [{turn: Geoffrey}]}
  - {by: Geoffrey, say: "Ten. Library. White, lead piping.", gap: 7, does: [{move: true}, {enter: library}, {suggest: [white, pipe, library]}]}
  - {by: Margaret, say: "I have, yes.", gap: 33, does: [{show: Margaret}]}
  - {by: Margaret, say: "That leaves me in the passage.", gap: 7, does: [{end_turn: true}]}
  - {by: Audrey, say: "Are we allowing one to stay put?", gap: 2, does: []}
  - {by: Geoffrey, say: "Since your hip.", gap: 3, does: []}
  - {by: Audrey, say: "Then I'll remain in the hall. Professor Plum, with the spanner.", gap: 13, does: [{enter: hall}, {suggest: [plum, wrench, hall]}]}
  - {by: Audrey, say: "Oh, bother. You do have such a lot of things, Geoffrey.", gap: 20, does: [{show: Geoffrey}]}
  - {by: Geoffrey, say: "Lounge.", gap: 9, does: [{enter: lounge}]}
  - {by: Geoffrey, say: "White again. Dagger.", gap: 7, does: [{suggest: [white, knife, lounge]}]}
  - {by: Margaret, say: "None of those.", gap: 4, does: [{pass: Margaret}]}
  - {by: Geoffrey, say: "Audrey?", gap: 4, does: [{ask: Audrey}]}
  - {by: Audrey, say: "Nor I.", gap: 5, does: [{pass: Audrey}]}
  - {by: Margaret, say: "Neither of us. Well, well.", gap: 4, does: [{nobody: true}]}
  - {by: Audrey, say: "He'll have the lounge himself. He did that in February.", gap: 4, does: []}
  - {by: Geoffrey, say: "No comment. I've finished.", gap: 12, does: [{end_turn: true}]}
  - {by: Margaret, say: "Five. The kitchen, then.", gap: 7, does: [{move: true}, {enter: kitchen}]}
  - {by: Margaret, say: "Mrs White, with the dagger, since that's where a cook would keep it.", gap: 6, does: [{suggest: [white, knife, kitchen]}]}
  - {by: Audrey, say: "I'm sorry to disappoint you.", gap: 3, does: []}
  - {by: Margaret, say: "Oh, you have got one. Never mind.", gap: 16, does: [{show: Audrey}]}
  - {by: Geoffrey, say: "That's nine striking.", gap: 3, does: []}
  - {by: Margaret, say: "It's four minutes fast. Your go, Audrey.", gap: 18, does: [{turn: Audrey}]}
  - {by: Audrey, say: "Just a moment. If it isn't the ballroom, and Margaret showed him the dining room...", gap: 14, does: []}
  - {by: Audrey, say: "Do you know, I believe I'm ready to make my accusation. The real one.", gap: 4, does: [{will_accuse: true}]}
  - {by: Geoffrey, say: "Good Lord.", gap: 3, does: []}
  - {by: Audrey, say: "It was Mrs White, in the hall,", gap: 3, does: [{part: true}]}
  - {by: Audrey, say: "and she used the dagger.", gap: 4, does: [{accuse: [white, knife, hall]}]}
  - {by: Margaret, say: "I do hope so, after all that.", gap: 3, does: []}
  - {by: Audrey, say: "May I open the envelope?", gap: 3, does: [{open: true}]}
  - {by: Geoffrey, say: "Gently. It's mostly Sellotape.", gap: 10, does: []}
  - {by: Audrey, say: "Yes. There she is.", gap: 3, does: []}
  - {by: Margaret, say: "Oh, well done.", gap: 4, does: []}
  - {by: Geoffrey, say: "I was on my way to the hall.", gap: 3, does: []}
  - {by: Margaret, say: "Of course you were.", gap: 6, does: []}
  - {by: Audrey, say: "That's eleven to me, I think, and nine each to you two.", gap: 5, does: []}
  - {by: Margaret, say: "Geoffrey will see you across with the torch.", gap: 3, does: []}
  - {by: Audrey, say: "Perhaps just a sliver of that cake, after all.", gap: 3, does: []}
