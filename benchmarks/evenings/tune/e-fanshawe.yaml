# Five of a Shropshire amateur dramatic society at Hilary Fanshawe's, the night a rehearsal was cancelled.
# Everything is performed. Nisha, the stage manager, keeps them to the point.
edition: cluedo
players: ["Hilary=scarlet", "Giles=mustard", "Bunty=peacock", "Tobias=green", "Nisha=orchid"]
first: Hilary
envelope: [green, candlestick, billiard-room]
face_up: [orchid, pipe, hall]
held:
  Hilary: [mustard, rope, kitchen]
  Giles: [peacock, knife, library]
  Bunty: [scarlet, conservatory, study]
  Tobias: [revolver, ballroom, lounge]
  Nisha: [plum, wrench, dining-room]
lines:
  - {by: Giles, say: "A country house. Midnight. Rain lashes the conservatory, and somewhere a dog howls.", gap: 3, does: []}
  - {by: Nisha, say: "Lovely. The three left over are Dr Orchid, the lead piping and the hall, so cross those off.", gap: 5, does: []}
  - {by: Bunty, say: "What have they done with Mrs White? I've played her twice.", gap: 2, does: []}
  - {by: Nisha, say: "Written out. Beginners, please. Hilary, you open.", gap: 4, does: [{turn: Hilary}]}
  - {by: Hilary, say: "Nine! She descends the stairs, trailing fox fur, and sweeps into the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Hilary, say: "You may be wondering why I have gathered you all here. Professor Plum!", gap: 2, does: [{part: true}]}
  - {by: Tobias, say: "Gasp.", gap: 1, does: []}
  - {by: Giles, say: "One doesn't say it, Tobias, one does it.", gap: 2, does: []}
  - {by: Hilary, say: "I put it to you that on this very hearthrug you ran him through with the dagger.", gap: 4, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Giles, say: "Madam, it is a foul slander, and I have the papers to prove it. Behind the fruit bowl.", gap: 5, does: [{show: Giles}]}
  - {by: Hilary, say: "Then I have wronged an innocent man. Possibly.", gap: 6, does: []}
  - {by: Giles, say: "Eight. By the left, quick march, left, right, left, right, and halt in the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Giles, say: "J'accuse! Miss Scarlett, between the soup and the fish, with my own service revolver.", gap: 2, does: [{suggest: [scarlet, revolver, dining-room]}]}
  - {by: Bunty, say: "Is that a proper accusation? Already?", gap: 1.5, does: []}
  - {by: Giles, say: "No, no, the ordinary sort. It's just better in French.", gap: 3, does: []}
  - {by: Nisha, say: "That's your cue, Bunty.", gap: 4, does: [{ask: Bunty}]}
  - {by: Bunty, say: "Oh! Begging your pardon, sir, I found this when I was doing the grates.", gap: 8, does: [{show: Bunty}]}
  - {by: Bunty, say: "Three. Well, I shall stand in the passage and listen at keyholes. Carry on without me.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Tobias, say: "Ten. The vicar glides in among the ferns. Conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Tobias, say: "Dearly beloved, it grieves me to name Colonel Mustard, and the rope.", gap: 1.5, does: [{part: true}]}
  - {by: Giles, say: "With my shoulder?", gap: 1.5, does: []}
  - {by: Tobias, say: "True. Not the rope, then. The spanner.", gap: 3, does: [{suggest: [mustard, wrench, conservatory]}]}
  - {by: Nisha, say: "Yep. There.", gap: 2, does: [{show: Nisha}]}
  - {by: Hilary, say: "You might give it something, darling.", gap: 2, does: []}
  - {by: Nisha, say: "I'm crew. My go. Seven, study.", gap: 4, does: [{turn: Nisha}, {move: true}, {enter: study}]}
  - {by: Nisha, say: "Peacock, rope.", gap: 2, does: [{suggest: [peacock, rope, study]}]}
  - {by: Bunty, say: "Unhand me! I am a widow!", gap: 3, does: []}
  - {by: Hilary, say: "I swore I should carry this to my grave. Look, and then never speak of it.", gap: 7, does: [{show: Hilary}]}
  - {by: Hilary, say: "Now. I press a carved rosette, the panel swings, and I emerge, cobwebbed, in the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Hilary, say: "So, Reverend Green. We are alone. Is that a revolver in your cassock?", gap: 3, does: [{suggest: [green, revolver, conservatory]}]}
  - {by: Giles, say: "Alas, my cupboard is bare.", gap: 2, does: [{pass: Giles}]}
  - {by: Tobias, say: "Bunty, have you got the key to the church hall?", gap: 1.5, does: []}
  - {by: Bunty, say: "No, I haven't, Maureen has. Sorry, I've dried. Line?", gap: 2, does: []}
  - {by: Nisha, say: "Green, revolver, conservatory.", gap: 6, does: [{repeat: true}]}
  - {by: Hilary, say: "Bless you, Bunty. How very illuminating.", gap: 7, does: [{show: Bunty}]}
  - {by: Giles, say: "Double six! The Colonel goes below stairs, to the kitchen, where he has never been in his life.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Giles, say: "And whom does he find? The padre.", gap: 2, does: [{part: true}]}
  - {by: Tobias, say: "I was blessing the scones.", gap: 2, does: []}
  - {by: Giles, say: "With six feet of rope, sir?", gap: 3, does: [{suggest: [green, rope, kitchen]}]}
  - {by: Bunty, say: "I never saw nothing, sir, I'm a good girl.", gap: 2, does: [{pass: Bunty}]}
  - {by: Tobias, say: "Silver and gold have I none.", gap: 2, does: [{pass: Tobias}]}
  - {by: Nisha, say: "No.", gap: 9, does: [{pass: Nisha}]}
  - {by: Giles, say: "Hilary, you could drive a bus through that pause. Have you or haven't you?", gap: 3, does: [{ask: Hilary}]}
  - {by: Hilary, say: "I have.", gap: 5, does: [{show: Hilary}]}
  - {by: Giles, say: "Curses. The stage is yours, Bunty.", gap: 7, does: [{end_turn: true}, {turn: Bunty}]}
  - {by: Bunty, say: "Eleven. One two three, one two three, I'm waltzing, do you see, into the ballroom.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Bunty, say: "I think it was that nice Professor, with the, oh, Jack be nimble. Candlestick.", gap: 3, does: [{suggest: [plum, candlestick, ballroom]}]}
  - {by: Tobias, say: "Under the seal of the confessional, my child.", gap: 4, does: [{show: Tobias}]}
  - {by: Hilary, say: "Would anyone like some plum gin? It's last year's, it's practically a weapon.", gap: 2, does: []}
  - {by: Giles, say: "Yes, God, yes.", gap: 0.5, does: []}
  - {by: Nisha, say: "Not for me, I'm driving.", gap: 14, does: []}
  - {by: Tobias, say: "Two. Exit, pursued by nobody, into a corridor.", gap: 8, does: [{move: true}, {end_turn: true}]}
  - {by: Nisha, say: "Eight. Library. Scarlett with the candlestick.", gap: 3, does: [{move: true}, {enter: library}, {suggest: [scarlet, candlestick, library]}]}
  - {by: Hilary, say: "I have nothing to declare but my cheekbones.", gap: 3, does: [{pass: Hilary}]}
  - {by: Giles, say: "Is this a card which I see before me, the corner toward your hand?", gap: 4, does: [{show: Giles}]}
  - {by: Bunty, say: "Giles! That's the Scottish play! Go outside and turn round three times.", gap: 2, does: []}
  - {by: Giles, say: "It doesn't count in a bungalow.", gap: 7, does: []}
  - {by: Hilary, say: "Is it I? It is I. Six, and I drape myself across the table in the billiard room.", gap: 4, does: [{turn: Hilary}, {move: true}, {enter: billiard-room}]}
  - {by: Hilary, say: "I accuse the man I once loved. Colonel Mustard.", gap: 2, does: [{part: true}]}
  - {by: Giles, say: "We'll always have Llandudno.", gap: 2, does: []}
  - {by: Hilary, say: "One blow, from behind, with the candlestick. Deny it who can.", gap: 4, does: [{suggest: [mustard, candlestick, billiard-room]}, {ask: anyone}]}
  - {by: Giles, say: "I cannot.", gap: 2, does: [{pass: Giles}]}
  - {by: Tobias, say: "Nor I.", gap: 1, does: [{pass: Tobias}]}
  - {by: Bunty, say: "You've trodden on my line. Nor I.", gap: 4, does: [{pass: Bunty}]}
  - {by: Tobias, say: "Nisha's shaking her head. That's nobody! Dun dun dun!", gap: 6, does: [{pass: Nisha}, {nobody: true}]}
  - {by: Giles, say: "Give me those dice. Eleven, and I take the centre of the board. This is no rehearsal, I am making my final accusation.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Nisha, say: "You might want to think about that.", gap: 2, does: []}
  - {by: Giles, say: "I can bear the guilt no longer. It was I, Colonel Mustard!", gap: 3, does: [{part: true}]}
  - {by: Giles, say: "In the billiard room, with the candlestick, and I would do it again!", gap: 3, does: [{accuse: [mustard, candlestick, billiard-room]}]}
  - {by: Giles, say: "Avert your eyes while I open the envelope.", gap: 9, does: [{open: true}]}
  - {by: Giles, say: "Ah. It appears I have been miscast.", gap: 2, does: []}
  - {by: Nisha, say: "You're out, but you still show cards. Don't die on the floor, you can't get up again. Bunty, you're on.", gap: 9, does: [{turn: Bunty}]}
  - {by: Bunty, say: "Five, and I'll come into the billiard room too, as it's where the party is.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Bunty, say: "The vicar, with the spanner. They're forever mending the boiler.", gap: 3, does: [{suggest: [green, wrench, billiard-room]}]}
  - {by: Tobias, say: "I can offer only my prayers.", gap: 7, does: [{pass: Tobias}]}
  - {by: Bunty, say: "Oh, thank you, Nisha. That's spoilt it rather.", gap: 6, does: [{show: Nisha}]}
  - {by: Tobias, say: "Since I've been hauled in here, I shall remain, and denounce Mrs Peacock, with the candlestick.", gap: 3, does: [{enter: billiard-room}, {suggest: [peacock, candlestick, billiard-room]}]}
  - {by: Nisha, say: "Nothing.", gap: 2, does: [{pass: Nisha}]}
  - {by: Hilary, say: "Nothing will come of nothing. Same here.", gap: 3, does: [{pass: Hilary}]}
  - {by: Tobias, say: "Is there anybody there? Giles, knock once for yes.", gap: 3, does: [{ask: Giles}]}
  - {by: Giles, say: "Woooo. A spectral hand slides you this.", gap: 8, does: [{show: Giles}]}
  - {by: Nisha, say: "Four. That's me done.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Tobias, say: "Where's she off to? There's no room that way.", gap: 6, does: []}
  - {by: Hilary, say: "Three, out of one door and in at the other. The billiard room, act five.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Hilary, say: "Reverend, the game is up. You strangled him with the bell rope.", gap: 3, does: [{suggest: [green, rope, billiard-room]}]}
  - {by: Giles, say: "The dead have nothing to tell you.", gap: 3, does: [{pass: Giles}]}
  - {by: Bunty, say: "Not a sausage.", gap: 4, does: [{pass: Bunty}]}
  - {by: Hilary, say: "No from Tobias, no from Nisha. Not one of you! How too, too thrilling.", gap: 3, does: [{pass: Tobias}, {pass: Nisha}, {nobody: true}]}
  - {by: Hilary, say: "And I can't do a thing about it till next time. Curtain.", gap: 24, does: [{end_turn: true}]}
  - {by: Tobias, say: "Bunty's been, so it's me. Come on, a nine. Four. My God, why hast thou forsaken me. Go on, Nisha.", gap: 6, does: [{turn: Tobias}, {move: true}, {end_turn: true}, {turn: Nisha}]}
  - {by: Nisha, say: "Six. I'm in the middle. Real accusation, for the game.", gap: 2, does: [{move: true}, {will_accuse: true}]}
  - {by: Hilary, say: "Oh, you viper. At least stand up.", gap: 3, does: []}
  - {by: Nisha, say: "Reverend Green. Candlestick.", gap: 1, does: [{part: true}]}
  - {by: Giles, say: "To the back of the stalls, dear.", gap: 2, does: []}
  - {by: Nisha, say: "In the billiard room!", gap: 2, does: [{accuse: [green, candlestick, billiard-room]}]}
  - {by: Nisha, say: "Stand by, and open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Nisha, say: "All three. Blackout.", gap: 2, does: []}
  - {by: Tobias, say: "He wanted to bring in guitars at evensong. I had no choice.", gap: 2, does: []}
  - {by: Bunty, say: "Brava! Was it not the spanner, then?", gap: 3, does: []}
