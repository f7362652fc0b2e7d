# Nora and Eli in their Crown Heights walk-up with their friend Desmond, a cat, and Thai food on the way.
# They pitch their suggestions as little stories, and the couple often show each other cards without a word.
edition: clue
players: ["Nora=scarlet", "Desmond=plum", "Eli=green"]
first: Nora
envelope: [mustard, pipe, hall]
face_up: []
held:
  Nora: [white, plum, rope, kitchen, library, ballroom]
  Desmond: [scarlet, candlestick, revolver, lounge, billiard-room, study]
  Eli: [green, peacock, knife, wrench, conservatory, dining-room]
lines:
  - {by: Desmond, say: "A library and a study. And a conservatory. What do we think this place goes for?", gap: 2, does: []}
  - {by: Eli, say: "There's no bathroom and a man just died in it, so, forty-two hundred.", gap: 4, does: []}
  - {by: Nora, say: "Okay, I'm rolling before the cat gets back. Nine.", gap: 5, does: [{turn: Nora}, {move: true}]}
  - {by: Nora, say: "So I sweep into the lounge.", gap: 2, does: [{enter: lounge}]}
  - {by: Nora, say: "And I'm thinking it's the mayor, because it's always the mayor, and he's got the revolver.", gap: 5, does: [{suggest: [green, revolver, lounge]}]}
  - {by: Desmond, say: "I'm afraid I have some information for you.", gap: 4, does: [{show: Desmond}]}
  - {by: Nora, say: "Huh. Okay.", gap: 6, does: []}
  - {by: Desmond, say: "Eight. I retire to the study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Desmond, say: "Picture it. Mrs. Peacock.", gap: 1, does: [{part: true}]}
  - {by: Eli, say: "Solicitor. She went back to school.", gap: 2, does: []}
  - {by: Desmond, say: "Good for her. She's drowning in loans, she reaches for the rope.", gap: 5, does: [{suggest: [peacock, rope, study]}]}
  - {by: Eli, say: "Sadly, no, she didn't. Look.", gap: 7, does: [{show: Eli}]}
  - {by: Eli, say: "I'm in the lounge against my will, so I'll use it.", gap: 3, does: [{enter: lounge}]}
  - {by: Eli, say: "Chef White, candlestick.", gap: 15, does: [{suggest: [white, candlestick, lounge]}]}
  - {by: Desmond, say: "Was that it? Do you two not speak anymore?", gap: 2, does: []}
  - {by: Eli, say: "She showed me a card. It's been six years, we're efficient.", gap: 6, does: [{show: Nora}]}
  - {by: Nora, say: "I'm taking the passage. Conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Nora, say: "What if it's Colonel Mustard, among the ferns, with the dagger?", gap: 2, does: [{suggest: [mustard, knife, conservatory]}]}
  - {by: Eli, say: "Des, do you want more wine?", gap: 1, does: []}
  - {by: Desmond, say: "Yes, absolutely.", gap: 4, does: []}
  - {by: Nora, say: "And the cards?", gap: 2, does: [{ask: Desmond}]}
  - {by: Desmond, say: "Oh, no. Barren.", gap: 3, does: [{pass: Desmond}]}
  - {by: Eli, say: "Hold the bottle. This one.", gap: 9, does: [{show: Eli}]}
  - {by: Desmond, say: "Is this the orange one from the place on Franklin?", gap: 2, does: []}
  - {by: Nora, say: "It's technically a white. It's you, by the way.", gap: 4, does: [{turn: Desmond}]}
  - {by: Desmond, say: "I slip behind the bookcase and emerge in the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Desmond, say: "J'accuse, in the casual sense, myself. Professor Plum, with the wrench.", gap: 4, does: [{suggest: [plum, wrench, kitchen]}]}
  - {by: Eli, say: "You've never held a wrench in your life. Yeah, I've got one.", gap: 8, does: [{show: Eli}]}
  - {by: Eli, say: "Three. Signal problems. I'm being held between stations, go ahead.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Nora, say: "Five, six, seven, billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Nora, say: "Miss Scarlett with the, God, what is that banging?", gap: 2, does: [{part: true}]}
  - {by: Eli, say: "It's the pipe in the bedroom. The heat's coming on.", gap: 3, does: []}
  - {by: Nora, say: "Fine, it's a sign. With the pipe.", gap: 7, does: [{suggest: [scarlet, pipe, billiard-room]}]}
  - {by: Nora, say: "Thank you, Desmond. Useless, but thank you.", gap: 25, does: [{show: Desmond}]}
  - {by: Eli, say: "Are you in, or?", gap: 1.5, does: []}
  - {by: Desmond, say: "One short. I'm loitering. That's my whole turn.", gap: 6, does: [{end_turn: true}]}
  - {by: Eli, say: "Ten, thank you. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Eli, say: "I'm going to float Plum with the lead pipe.", gap: 1, does: [{part: true}]}
  - {by: Eli, say: "Actually, can I change the guy? Mustard. Everything else the same.", gap: 4, does: [{suggest: [mustard, pipe, dining-room]}]}
  - {by: Nora, say: "Mustard, pipe, dining room. I do not.", gap: 3, does: [{repeat: true}, {pass: Nora}]}
  - {by: Desmond, say: "Nor I.", gap: 2, does: [{pass: Desmond}]}
  - {by: Nora, say: "So no one has anything. Eli.", gap: 2, does: [{nobody: true}]}
  - {by: Eli, say: "What? I'm just a guy in a room. I'm finished, it's your turn.", gap: 2, does: [{end_turn: true}, {turn: Nora}]}
  - {by: Nora, say: "He's doing the ear thing. He's sitting on at least one of those.", gap: 6, does: []}
  - {by: Nora, say: "Six gets me to the library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Nora, say: "The Colonel, in here, candlestick.", gap: 1, does: [{suggest: [mustard, candlestick, library]}]}
  - {by: Eli, say: "Was that our buzzer?", gap: 1, does: []}
  - {by: Desmond, say: "No, I don't think so.", gap: 3, does: []}
  - {by: Eli, say: "It was, I'm going down. I'm taking my cards with me.", gap: 4, does: []}
  - {by: Desmond, say: "You don't need him anyway. Here, have a peek.", gap: 75, does: [{show: Desmond}]}
  - {by: Eli, say: "Okay, who had the green curry?", gap: 1, does: []}
  - {by: Nora, say: "I have that. Did they give us the plum sauce?", gap: 2, does: []}
  - {by: Eli, say: "They gave us eleven forks. Where are we?", gap: 3, does: []}
  - {by: Desmond, say: "It's my go. Four, and I enter the ballroom, to gasps.", gap: 4, does: [{turn: Desmond}, {move: true}, {enter: ballroom}]}
  - {by: Desmond, say: "The chef.", gap: 2, does: [{part: true}]}
  - {by: Nora, say: "Pickles, off the table. Off.", gap: 3, does: []}
  - {by: Desmond, say: "The chef, overworked, no health insurance.", gap: 2, does: [{part: true}]}
  - {by: Desmond, say: "Lead pipe.", gap: 4, does: [{suggest: [white, pipe, ballroom]}]}
  - {by: Eli, say: "Sorry, mouth's full. Pass.", gap: 3, does: [{pass: Eli}]}
  - {by: Nora, say: "I can ruin that for you.", gap: 9, does: [{show: Nora}]}
  - {by: Eli, say: "Seven. Five, six, seven. Kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Eli, say: "Mustard with the pipe.", gap: 2, does: [{suggest: [mustard, pipe, kitchen]}]}
  - {by: Desmond, say: "Oh, he's just shopping for real estate now.", gap: 18, does: []}
  - {by: Nora, say: "Okay, me. Four. That's nothing, I'm in a hallway.", gap: 6, does: [{turn: Nora}, {move: true}, {end_turn: true}]}
  - {by: Desmond, say: "Six. Conservatory, and I'm stealing his homework.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Desmond, say: "Colonel Mustard, lead pipe.", gap: 4, does: [{suggest: [mustard, pipe, conservatory]}]}
  - {by: Desmond, say: "Eli? Put down the spring roll.", gap: 3, does: [{ask: Eli}]}
  - {by: Eli, say: "Yep. Sorry, there's sauce on it.", gap: 7, does: [{show: Eli}]}
  - {by: Eli, say: "And I'll take the shortcut to the study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Eli, say: "Same two again.", gap: 2, does: [{suggest: [mustard, pipe, study]}]}
  - {by: Nora, say: "You have to say it.", gap: 1.5, does: []}
  - {by: Eli, say: "Mustard, pipe, study.", gap: 2, does: [{repeat: true}]}
  - {by: Nora, say: "No.", gap: 3, does: [{pass: Nora}]}
  - {by: Desmond, say: "It gives me great pleasure.", gap: 3, does: [{show: Desmond}]}
  - {by: Eli, say: "Oh, come on.", gap: 4, does: []}
  - {by: Nora, say: "Wait, so Des has the study. And you had the conservatory, and the dining room was a bluff.", gap: 3, does: []}
  - {by: Desmond, say: "You're saying all this out loud.", gap: 4, does: []}
  - {by: Nora, say: "I know, I don't care. Five. I'm in the hall.", gap: 2, does: [{move: true}, {enter: hall}]}
  - {by: Eli, say: "The hall hall?", gap: 1.5, does: []}
  - {by: Nora, say: "The one with a name. And let's have the Colonel and his pipe.", gap: 4, does: [{suggest: [mustard, pipe, hall]}]}
  - {by: Desmond, say: "I've got nothing. Spiritually as well.", gap: 6, does: [{pass: Desmond}]}
  - {by: Nora, say: "Babe?", gap: 4, does: [{ask: Eli}]}
  - {by: Eli, say: "I did all the work on this.", gap: 1.5, does: []}
  - {by: Nora, say: "Is that a no?", gap: 1.5, does: [{ask: Eli}]}
  - {by: Eli, say: "It's a no.", gap: 3, does: [{pass: Eli}]}
  - {by: Nora, say: "Then I would like to go on the record. This is my official accusation.", gap: 2, does: [{will_accuse: true}]}
  - {by: Desmond, say: "Should I stand?", gap: 1.5, does: []}
  - {by: Nora, say: "Colonel Mustard, in the hall, with the lead pipe.", gap: 3, does: [{accuse: [mustard, pipe, hall]}]}
  - {by: Nora, say: "Can someone lift the cat so I can open the envelope?", gap: 8, does: [{open: true}]}
  - {by: Nora, say: "Mustard. Pipe. Hall. Thank you, Brooklyn.", gap: 3, does: []}
  - {by: Eli, say: "This is the sourdough starter all over again.", gap: 2, does: []}
  - {by: Desmond, say: "And that's my cue to check on the train.", gap: 3, does: []}
