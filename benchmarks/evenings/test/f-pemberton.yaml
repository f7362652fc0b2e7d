# Three bridge players in their late seventies in Ludlow, a fourth having cried off: Audrey and Lionel Pemberton and
# their neighbour Winifred. A box from the 1970s. Slow, courteous, mostly tidy; Lionel is a little deaf.
edition: classic
players: ["Audrey=peacock", "Lionel=mustard", "Winifred=white"]
first: Audrey
envelope: [green, candlestick, billiard-room]
face_up: []
held:
  Audrey: [scarlet, plum, rope, kitchen, hall, conservatory]
  Lionel: [white, knife, pipe, ballroom, library, lounge]
  Winifred: [mustard, peacock, revolver, wrench, dining-room, study]
lines:
  - {by: Lionel, say: "Six apiece. It feels indecent, not having thirteen.", gap: 5, does: []}
  - {by: Winifred, say: "Somebody has filled in my sheet already. In green crayon.", gap: 4, does: []}
  - {by: Audrey, say: "That'll be Jonathan, in about 1978. Use the back. I threw highest, so I lead.", gap: 9, does: [{turn: Audrey}]}
  - {by: Audrey, say: "Seven. Five, six, seven, and I am in the conservatory.", gap: 9, does: [{move: true}, {enter: conservatory}]}
  - {by: Audrey, say: "I wonder whether it mightn't have been Mrs White, with the revolver.", gap: 8, does: [{suggest: [white, revolver, conservatory]}]}
  - {by: Lionel, say: "Mrs Who?", gap: 2, does: []}
  - {by: Audrey, say: "White, dear. Revolver. Conservatory.", gap: 8, does: [{repeat: true}]}
  - {by: Lionel, say: "Ah. Then I can oblige.", gap: 12, does: [{show: Lionel}]}
  - {by: Lionel, say: "Eight, which takes the Colonel to the dining room, where he belongs.", gap: 8, does: [{move: true}, {enter: dining-room}]}
  - {by: Lionel, say: "I put it to you that it was Miss Scarlett.", gap: 4, does: [{part: true}]}
  - {by: Audrey, say: "You always pick on her.", gap: 3, does: []}
  - {by: Lionel, say: "In this very room, with the rope.", gap: 9, does: [{suggest: [scarlet, rope, dining-room]}]}
  - {by: Winifred, say: "I'll slide it under the mat, shall I? There.", gap: 7, does: [{show: Winifred}]}
  - {by: Lionel, say: "Much obliged.", gap: 32, does: []}
  - {by: Winifred, say: "Well, I've got as far as I can, and it isn't anywhere.", gap: 6, does: [{end_turn: true}]}
  - {by: Audrey, say: "I shall take the secret passage to the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Winifred, say: "Mother would never have had a lounge. She said they were for airports.", gap: 6, does: []}
  - {by: Audrey, say: "Colonel Mustard, I think, and the spanner.", gap: 9, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Winifred, say: "Is that your telephone?", gap: 2, does: []}
  - {by: Lionel, say: "No.", gap: 2, does: []}
  - {by: Audrey, say: "It's his hearing aid. Lionel, have you a card for me or haven't you?", gap: 4, does: [{ask: Lionel}]}
  - {by: Lionel, say: "I have, I have. I was getting it the right way up.", gap: 14, does: [{show: Lionel}]}
  - {by: Lionel, say: "And since you've sent for me, I'll stop in the lounge.", gap: 6, does: [{enter: lounge}]}
  - {by: Lionel, say: "Professor Plum. Candlestick.", gap: 8, does: [{suggest: [plum, candlestick, lounge]}]}
  - {by: Winifred, say: "No bid.", gap: 10, does: [{pass: Winifred}]}
  - {by: Lionel, say: "Thank you, my dear. Yes, I rather thought you had.", gap: 8, does: [{show: Audrey}]}
  - {by: Audrey, say: "Winifred, it's you.", gap: 8, does: [{turn: Winifred}]}
  - {by: Winifred, say: "Oh, is it? Five. One, two, three, four, ballroom.", gap: 10, does: [{move: true}, {enter: ballroom}]}
  - {by: Winifred, say: "Might I try the vicar, with the dagger?", gap: 3, does: [{part: true}]}
  - {by: Winifred, say: "No, that's too messy for a clergyman. With the lead piping.", gap: 7, does: [{suggest: [green, pipe, ballroom]}]}
  - {by: Audrey, say: "Off the church roof, I suppose. I can't help you.", gap: 6, does: [{pass: Audrey}]}
  - {by: Lionel, say: "Does one show both, if one has two?", gap: 2, does: []}
  - {by: Audrey, say: "One doesn't, and one doesn't announce it.", gap: 6, does: []}
  - {by: Lionel, say: "Purely hypothetical. Here you are, Winifred.", gap: 15, does: [{show: Lionel}]}
  - {by: Audrey, say: "Three. How feeble. I'm in the passage, and that's all from me.", gap: 30, does: [{move: true}, {end_turn: true}]}
  - {by: Winifred, say: "Did you hear they've sold the old library? It's to be flats.", gap: 4, does: []}
  - {by: Audrey, say: "And the hall will be next, and then where do we have the flower show?", gap: 6, does: []}
  - {by: Lionel, say: "I have been, by the way. Nobody noticed.", gap: 5, does: [{end_turn: true}]}
  - {by: Winifred, say: "Then it's me. Nine, and I'll pop into the kitchen.", gap: 9, does: [{turn: Winifred}, {move: true}, {enter: kitchen}]}
  - {by: Winifred, say: "I'm going to accuse myself, as I'm the cook and I'm here anyway.", gap: 5, does: [{part: true}]}
  - {by: Lionel, say: "With what?", gap: 4, does: []}
  - {by: Winifred, say: "Oh, the candlestick. I'd have been polishing it.", gap: 16, does: [{suggest: [white, candlestick, kitchen]}]}
  - {by: Lionel, say: "Are we waiting for me?", gap: 2, does: []}
  - {by: Winifred, say: "No, no, Audrey's shown me. I'm only finding the place.", gap: 13, does: [{show: Audrey}]}
  - {by: Audrey, say: "Ten. That's more like it. The study.", gap: 8, does: [{move: true}, {enter: study}]}
  - {by: Audrey, say: "I wonder about Mr Green in the study with the candlestick.", gap: 9, does: [{suggest: [green, candlestick, study]}]}
  - {by: Lionel, say: "Green, study, candlestick.", gap: 5, does: [{repeat: true}]}
  - {by: Lionel, say: "Void in all three suits.", gap: 4, does: [{pass: Lionel}]}
  - {by: Winifred, say: "Just a small one.", gap: 9, does: [{show: Winifred}]}
  - {by: Audrey, say: "Bother. I thought I'd been clever.", gap: 7, does: []}
  - {by: Lionel, say: "Four, and into the hall.", gap: 7, does: [{move: true}, {enter: hall}]}
  - {by: Lionel, say: "I put it to you, Mrs Peacock, that you shot him.", gap: 3, does: [{suggest: [peacock, revolver, hall]}]}
  - {by: Audrey, say: "After fifty-three years it would hardly be him I shot.", gap: 5, does: []}
  - {by: Winifred, say: "That's the revolver, is it? And the hall?", gap: 2, does: [{repeat: true}]}
  - {by: Lionel, say: "It is.", gap: 7, does: []}
  - {by: Winifred, say: "Then you may see this.", gap: 10, does: [{show: Winifred}]}
  - {by: Audrey, say: "Sherry, anyone? There's the dry, or the one we won.", gap: 3, does: []}
  - {by: Winifred, say: "Yes, please, just a drop.", gap: 2, does: []}
  - {by: Lionel, say: "Not for me.", gap: 45, does: []}
  - {by: Audrey, say: "Now, where had we got to? Your throw, Winifred.", gap: 6, does: [{turn: Winifred}]}
  - {by: Winifred, say: "I shan't throw, I'll go underground to the study.", gap: 8, does: [{move: true}, {enter: study}]}
  - {by: Winifred, say: "Miss Scarlett and the dagger, please.", gap: 18, does: [{suggest: [scarlet, knife, study]}]}
  - {by: Audrey, say: "Me again, is it? Six. Four, five, six, the library.", gap: 9, does: [{turn: Audrey}, {move: true}, {enter: library}]}
  - {by: Audrey, say: "Mrs Peacock, in here, with the rope.", gap: 6, does: [{suggest: [peacock, rope, library]}]}
  - {by: Winifred, say: "Oh, I've got...", gap: 0.5, does: []}
  - {by: Audrey, say: "Lionel first, dear.", gap: 6, does: [{ask: Lionel}]}
  - {by: Lionel, say: "Out of turn, Winifred. They'd have the director over at the club. Yes, here's one.", gap: 12, does: [{show: Lionel}]}
  - {by: Lionel, say: "Now, if it isn't Plum, and it isn't the other woman, then one's left with, hm.", gap: 7, does: []}
  - {by: Audrey, say: "You're doing it aloud.", gap: 8, does: []}
  - {by: Lionel, say: "Five. Neither here nor there. Carry on, Winifred.", gap: 34, does: [{move: true}, {end_turn: true}, {turn: Winifred}]}
  - {by: Audrey, say: "Have you finished, dear?", gap: 2, does: []}
  - {by: Winifred, say: "Yes, sorry. I'm loitering in the corridor.", gap: 8, does: [{end_turn: true}]}
  - {by: Audrey, say: "Four will just do it. Next door, to the billiard room.", gap: 9, does: [{move: true}, {enter: billiard-room}]}
  - {by: Audrey, say: "Let's have the Reverend back.", gap: 4, does: [{part: true}]}
  - {by: Lionel, say: "Poor man, he's hardly sat down.", gap: 4, does: []}
  - {by: Audrey, say: "And I'll keep the rope.", gap: 9, does: [{suggest: [green, rope, billiard-room]}]}
  - {by: Lionel, say: "Pass.", gap: 7, does: [{pass: Lionel}]}
  - {by: Audrey, say: "Winifred? Anything?", gap: 6, does: [{ask: Winifred}]}
  - {by: Winifred, say: "Do you know, I don't believe I have.", gap: 4, does: [{pass: Winifred}]}
  - {by: Lionel, say: "Passed out. Neither of us can show. Well, aren't you going to pounce?", gap: 4, does: [{nobody: true}]}
  - {by: Audrey, say: "Not just yet, thank you. You may go.", gap: 5, does: [{end_turn: true}, {turn: Lionel}]}
  - {by: Lionel, say: "Then she's sitting on the rope. She did this with the queen of clubs at Droitwich.", gap: 8, does: []}
  - {by: Lionel, say: "Eleven. I'm following you into the billiard room.", gap: 8, does: [{move: true}, {enter: billiard-room}]}
  - {by: Lionel, say: "The padre, with the spanner.", gap: 8, does: [{suggest: [green, wrench, billiard-room]}]}
  - {by: Winifred, say: "I'm so sorry, Lionel. I have.", gap: 6, does: [{show: Winifred}]}
  - {by: Lionel, say: "Blast.", gap: 9, does: []}
  - {by: Winifred, say: "Two and one. I get to the library after all.", gap: 9, does: [{move: true}, {enter: library}]}
  - {by: Winifred, say: "Might it be Mr Green with the candlestick?", gap: 7, does: [{suggest: [green, candlestick, library]}]}
  - {by: Audrey, say: "Nothing here.", gap: 12, does: [{pass: Audrey}]}
  - {by: Winifred, say: "Oh, you had that, did you, Lionel? Thank you.", gap: 14, does: [{show: Lionel}]}
  - {by: Audrey, say: "And I know what he had, because he showed it to me. I don't want the dice. I am making my formal accusation.", gap: 4, does: [{will_accuse: true}]}
  - {by: Winifred, say: "Oh, how thrilling. The real one?", gap: 3, does: []}
  - {by: Audrey, say: "The real one. The Reverend Green, in the billiard room.", gap: 4, does: [{part: true}]}
  - {by: Lionel, say: "We all know that much.", gap: 3, does: []}
  - {by: Audrey, say: "With the candlestick.", gap: 5, does: [{accuse: [green, candlestick, billiard-room]}]}
  - {by: Audrey, say: "Move your glass, Winifred, and I'll open the envelope.", gap: 12, does: [{open: true}]}
  - {by: Audrey, say: "There. All three.", gap: 4, does: []}
  - {by: Lionel, say: "I should have had it next time round. I think I will have that sherry.", gap: 4, does: []}
