# Philadelphia: three friends around thirty at Nkechi Okafor's flat, a nurse, a public defender and a line cook.
# Very quick and competitive; they order cards like takeout ("give me...") and knock on the table to pass.
edition: clue
players: ["Nkechi=peacock", "Josh=mustard", "Linh=scarlet"]
first: Nkechi
envelope: [plum, knife, hall]
held:
  Nkechi: [scarlet, green, wrench, kitchen, study, billiard-room]
  Josh: [white, rope, revolver, ballroom, lounge, library]
  Linh: [mustard, peacock, candlestick, pipe, conservatory, dining-room]
lines:
  - {by: Josh, say: "Food's twenty-five minutes out. Loser goes down for it.", gap: 2, does: []}
  - {by: Linh, say: "There are two losers.", gap: 1, does: []}
  - {by: Nkechi, say: "It's a lot of food. My house, I start.", gap: 3, does: [{turn: Nkechi}]}
  - {by: Nkechi, say: "Eight, conservatory. Give me White, wrench.", gap: 3, does: [{move: true}, {enter: conservatory}, {suggest: [white, wrench, conservatory]}]}
  - {by: Josh, say: "Exhibit A.", gap: 5, does: [{show: Josh}]}
  - {by: Josh, say: "Nine. Dining room.", gap: 2, does: [{move: true}, {enter: dining-room}]}
  - {by: Josh, say: "I put it to you that Mayor Green, an elected official,", gap: 0.5, does: [{part: true}]}
  - {by: Linh, say: "Oh, we're doing this.", gap: 0.5, does: []}
  - {by: Nkechi, say: "You're off the clock, Josh.", gap: 1, does: []}
  - {by: Josh, say: "did knowingly use the rope.", gap: 7, does: [{suggest: [green, rope, dining-room]}]}
  - {by: Josh, say: "The witness has produced a document. Thank you.", gap: 4, does: [{show: Linh}]}
  - {by: Linh, say: "Five. Garbage. Kech.", gap: 3, does: [{move: true}, {end_turn: true}, {turn: Nkechi}]}
  - {by: Nkechi, say: "Trapdoor to the lounge.", gap: 2, does: [{move: true}, {enter: lounge}]}
  - {by: Nkechi, say: "Can I get a Mustard and a dagger?", gap: 1, does: [{suggest: [mustard, knife, lounge]}]}
  - {by: Linh, say: "Wait, did you ask for the hot mustard?", gap: 1, does: []}
  - {by: Josh, say: "No. I forgot.", gap: 1.5, does: []}
  - {by: Linh, say: "Unbelievable.", gap: 1.5, does: []}
  - {by: Nkechi, say: "Was that no for me?", gap: 1, does: [{ask: Josh}]}
  - {by: Josh, say: "That was for her. For you I have this.", gap: 5, does: [{show: Josh}]}
  - {by: Josh, say: "And since I've been extradited to the lounge, I'll stay. Scarlett, candlestick.", gap: 3, does: [{enter: lounge}, {suggest: [scarlet, candlestick, lounge]}]}
  - {by: Linh, say: "Heard. Here.", gap: 5, does: [{show: Linh}]}
  - {by: Linh, say: "I'm not hanging out in there. Passage, conservatory.", gap: 2, does: [{move: true}, {enter: conservatory}]}
  - {by: Linh, say: "Plum, revolver.", gap: 3, does: [{suggest: [plum, revolver, conservatory]}]}
  - {by: Josh, say: "Is that a knock, or are you fidgeting?", gap: 1, does: [{ask: Nkechi}]}
  - {by: Nkechi, say: "That's a knock.", gap: 10, does: [{pass: Nkechi}]}
  - {by: Nkechi, say: "Did he show you?", gap: 1, does: []}
  - {by: Linh, say: "Yeah, he did. Go.", gap: 4, does: [{show: Josh}, {turn: Nkechi}]}
  - {by: Nkechi, say: "Seven, dining room. Give me Peacock with the pipe.", gap: 1, does: [{move: true}, {enter: dining-room}, {part: true}]}
  - {by: Nkechi, say: "Actually, scratch Peacock. Sub Plum.", gap: 2, does: [{suggest: [plum, pipe, dining-room]}]}
  - {by: Linh, say: "No substitutions.", gap: 1, does: []}
  - {by: Josh, say: "Plum, pipe, dining? Knock.", gap: 3, does: [{repeat: true}, {pass: Josh}]}
  - {by: Linh, say: "Order up.", gap: 21, does: [{show: Linh}]}
  - {by: Josh, say: "The defense rests. In a hallway.", gap: 4, does: [{end_turn: true}]}
  - {by: Linh, say: "Six. Ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Linh, say: "Give me the chef, because it's always the chef,", gap: 1, does: [{part: true}]}
  - {by: Nkechi, say: "How is Marco?", gap: 1, does: []}
  - {by: Linh, say: "He threw a knife roll at the walk-in on Tuesday, so, great.", gap: 2, does: []}
  - {by: Linh, say: "And the wrench.", gap: 3, does: [{suggest: [white, wrench, ballroom]}]}
  - {by: Nkechi, say: "Mm-hm. Little pinch.", gap: 5, does: [{show: Nkechi}]}
  - {by: Josh, say: "Is your cat allowed to have the rope?", gap: 1, does: []}
  - {by: Nkechi, say: "No! Gritty! Drop it!", gap: 14, does: []}
  - {by: Nkechi, say: "Okay. It's wet, but it's back. Whose go? Mine.", gap: 3, does: [{turn: Nkechi}]}
  - {by: Nkechi, say: "Four. Yeah, nothing.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Josh, say: "Ten, library.", gap: 2, does: [{move: true}, {enter: library}]}
  - {by: Josh, say: "I accuse myself, with the dagger.", gap: 1, does: [{suggest: [mustard, knife, library]}]}
  - {by: Nkechi, say: "Capital A accuse?", gap: 1, does: []}
  - {by: Josh, say: "Lowercase, lowercase. Regular guess.", gap: 12, does: []}
  - {by: Linh, say: "Me. Nine, kitchen, on my one night off.", gap: 3, does: [{turn: Linh}, {move: true}, {enter: kitchen}]}
  - {by: Linh, say: "Green, dagger.", gap: 6, does: [{suggest: [green, knife, kitchen]}]}
  - {by: Linh, say: "Thank you, nurse.", gap: 5, does: [{show: Nkechi}]}
  - {by: Nkechi, say: "Eight. Library.", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Nkechi, say: "So you knocked on Plum, and Linh asked for Plum, which means either she's bluffing, or...", gap: 2, does: []}
  - {by: Linh, say: "Inside voice. Like, inside your head.", gap: 2, does: []}
  - {by: Nkechi, say: "Give me Plum and the candlestick.", gap: 3, does: [{suggest: [plum, candlestick, library]}]}
  - {by: Josh, say: "Objection. Look.", gap: 6, does: [{show: Josh}]}
  - {by: Josh, say: "Three, four. Billiard room. Solicitor Peacock, my learned colleague.", gap: 2, does: [{move: true}, {enter: billiard-room}, {part: true}]}
  - {by: Linh, say: "With?", gap: 1, does: []}
  - {by: Josh, say: "Sorry, the driver's texting. Is it 3F or 3R?", gap: 1, does: []}
  - {by: Nkechi, say: "R.", gap: 4, does: []}
  - {by: Josh, say: "With the wrench.", gap: 1.5, does: [{suggest: [peacock, wrench, billiard-room]}]}
  - {by: Nkechi, say: "Oh, I can-", gap: 0.5, does: []}
  - {by: Linh, say: "Behind. It stops with me. There.", gap: 5, does: [{show: Linh}]}
  - {by: Linh, say: "Passage to the study. Scarlett, dagger.", gap: 9, does: [{move: true}, {enter: study}, {suggest: [scarlet, knife, study]}]}
  - {by: Linh, say: "Oh, come on. How many cards do you even have?", gap: 1, does: [{show: Nkechi}]}
  - {by: Nkechi, say: "Six, babe, same as you.", gap: 20, does: []}
  - {by: Nkechi, say: "One short of the hall. I hate this board. Josh.", gap: 4, does: [{end_turn: true}, {turn: Josh}]}
  - {by: Josh, say: "Five. Ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Josh, say: "Professor Plum, with the dagger, in this very room.", gap: 2, does: [{suggest: [plum, knife, ballroom]}]}
  - {by: Linh, say: "Knock.", gap: 1.5, does: [{pass: Linh}]}
  - {by: Nkechi, say: "Knock knock.", gap: 2, does: [{pass: Nkechi}]}
  - {by: Linh, say: "So neither of us. Cool. Cool, cool, cool.", gap: 2, does: [{nobody: true}]}
  - {by: Nkechi, say: "Are you going for it?", gap: 3, does: []}
  - {by: Josh, say: "No further questions at this time.", gap: 2, does: [{end_turn: true}]}
  - {by: Nkechi, say: "He's got the ballroom. He's so got the ballroom.", gap: 4, does: []}
  - {by: Linh, say: "Four. Exactly. Hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Linh, say: "Fire one Plum, one lead pipe.", gap: 3, does: [{suggest: [plum, pipe, hall]}]}
  - {by: Nkechi, say: "I have nothing, and I'm upset.", gap: 2, does: [{pass: Nkechi}]}
  - {by: Linh, say: "Counselor?", gap: 2, does: [{ask: Josh}]}
  - {by: Josh, say: "Could I have that read back?", gap: 1, does: []}
  - {by: Linh, say: "Plum, pipe, hall. You heard me.", gap: 3, does: [{repeat: true}]}
  - {by: Josh, say: "I don't recall having any of those.", gap: 3, does: [{pass: Josh}]}
  - {by: Linh, say: "Great. Capital A. I'm accusing, for the game.", gap: 1, does: [{will_accuse: true}]}
  - {by: Nkechi, say: "I was one square away!", gap: 1, does: []}
  - {by: Linh, say: "Professor Plum, in the hall,", gap: 1.5, does: [{part: true}]}
  - {by: Josh, say: "Say pipe. Please say pipe.", gap: 1, does: []}
  - {by: Linh, say: "with the dagger.", gap: 1.5, does: [{accuse: [plum, knife, hall]}]}
  - {by: Linh, say: "Move the cat, I'm gonna open the envelope.", gap: 5, does: [{open: true}]}
  - {by: Linh, say: "Plum, dagger, hall. Service.", gap: 2, does: []}
  - {by: Josh, say: "I intend to appeal.", gap: 2, does: []}
  - {by: Nkechi, say: "That's the buzzer. Get your shoes on.", gap: 3, does: []}
