# A rained-in afternoon at a bach near Gisborne, New Zealand: Hine, her father (Koro), Tama (13) and Pippa (7).
# Uncle Wiremu is cooking and wanders through.
edition: cluedo
players: ["Hine=scarlet", "Tama=green", "Koro=mustard", "Pippa=orchid"]
first: Hine
envelope: [plum, wrench, billiard-room]
face_up: [candlestick, hall]
held:
  Hine: [green, rope, kitchen, study]
  Tama: [scarlet, revolver, library, ballroom]
  Koro: [peacock, mustard, pipe, lounge]
  Pippa: [orchid, knife, conservatory, dining-room]
lines:
  - {by: Hine, say: "these two spare ones are for everybody so cross off candlestick and hall", gap: 5, does: []}
  - {by: Koro, say: "who's got my glasses", gap: 2, does: []}
  - {by: Pippa, say: "they're on your hat", gap: 5, does: []}
  - {by: Hine, say: "right i'll kick off three and a five", gap: 5, does: [{turn: Hine}, {move: true}]}
  - {by: Hine, say: "straight into the lounge", gap: 4, does: [{enter: lounge}]}
  - {by: Hine, say: "i reckon mrs peacock in here with the dagger", gap: 4, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Tama, say: "nah", gap: 3, does: [{pass: Tama}]}
  - {by: Koro, say: "what if a man's got two of them", gap: 2, does: []}
  - {by: Hine, say: "then a man keeps quiet about it and picks one", gap: 5, does: []}
  - {by: Koro, say: "there you go then girl", gap: 7, does: [{show: Koro}]}
  - {by: Tama, say: "nine sweet as conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Tama, say: "reverend green with the", gap: 0.5, does: [{part: true}]}
  - {by: Wiremu, say: "anyone seen the big knife", gap: 2, does: []}
  - {by: Hine, say: "in the chilly bin", gap: 3, does: []}
  - {by: Tama, say: "with the rope", gap: 4, does: [{suggest: [green, rope, conservatory]}]}
  - {by: Koro, say: "kāo nothing here", gap: 3, does: [{pass: Koro}]}
  - {by: Pippa, say: "is conservatory the long word with the plants", gap: 2, does: []}
  - {by: Hine, say: "yep", gap: 6, does: []}
  - {by: Tama, say: "chur pip", gap: 5, does: [{show: Pippa}]}
  - {by: Hine, say: "you're up dad", gap: 6, does: [{turn: Koro}]}
  - {by: Koro, say: "tahi rua toru whā and that's as far as the old legs go", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Pippa, say: "double five that's ten i'm going in the dancing room", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Pippa, say: "i pick the red lady", gap: 3, does: [{part: true}]}
  - {by: Hine, say: "and what did she use bub", gap: 4, does: []}
  - {by: Pippa, say: "the little gun", gap: 2, does: [{suggest: [scarlet, revolver, ballroom]}]}
  - {by: Hine, say: "scarlett revolver ballroom none for me", gap: 3, does: [{repeat: true}, {pass: Hine}]}
  - {by: Tama, say: "far out okay look at this one and don't read it out loud", gap: 8, does: [{show: Tama}]}
  - {by: Pippa, say: "do i do a tick or a cross", gap: 2, does: []}
  - {by: Koro, say: "i'm doing little fish", gap: 6, does: []}
  - {by: Hine, say: "well seeing as i've been dumped in the ballroom i'll stop here", gap: 4, does: [{enter: ballroom}]}
  - {by: Hine, say: "doctor orchid and the lead piping", gap: 4, does: [{suggest: [orchid, pipe, ballroom]}]}
  - {by: Tama, say: "me again", gap: 6, does: [{show: Tama}]}
  - {by: Tama, say: "secret passage to the lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Tama, say: "i reckon it was mustard with the spanner", gap: 3, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Wiremu, say: "dad you want onions with yours", gap: 2, does: []}
  - {by: Koro, say: "no", gap: 2, does: []}
  - {by: Tama, say: "is that no to me or no to uncle", gap: 2, does: []}
  - {by: Koro, say: "no to the onions i've got a card for you boy", gap: 7, does: [{show: Koro}]}
  - {by: Koro, say: "now where was i going", gap: 8, does: []}
  - {by: Koro, say: "seven that'll get me in the dining room", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Koro, say: "i blame the professor never trusted a fulla in a bow tie", gap: 3, does: [{part: true}]}
  - {by: Koro, say: "with the rope", gap: 4, does: [{suggest: [plum, rope, dining-room]}]}
  - {by: Hine, say: "pippa koro's asking you", gap: 5, does: [{ask: Pippa}]}
  - {by: Pippa, say: "i'm sending it under the table", gap: 9, does: [{show: Pippa}]}
  - {by: Koro, say: "it's gone in my gumboot", gap: 10, does: []}
  - {by: Pippa, say: "me now", gap: 4, does: [{turn: Pippa}]}
  - {by: Pippa, say: "one two three aw stink i'm nowhere", gap: 24, does: [{move: true}, {end_turn: true}]}
  - {by: Tama, say: "you finished mum", gap: 1, does: []}
  - {by: Hine, say: "yeah didn't make the door", gap: 4, does: [{end_turn: true}]}
  - {by: Tama, say: "eight six seven eight study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Tama, say: "plum with the dagger", gap: 1, does: [{part: true}]}
  - {by: Tama, say: "nah hang on not the dagger plum with the revolver", gap: 5, does: [{suggest: [plum, revolver, study]}]}
  - {by: Koro, say: "not me", gap: 5, does: [{pass: Koro}]}
  - {by: Hine, say: "she's shaking her head so that's a no from pip", gap: 3, does: [{pass: Pippa}]}
  - {by: Hine, say: "but you can have this", gap: 6, does: [{show: Hine}]}
  - {by: Wiremu, say: "it's always the colonel eh i'm telling you now", gap: 2, does: []}
  - {by: Hine, say: "get back in the kitchen you", gap: 7, does: []}
  - {by: Koro, say: "six and into the kitchen i go too", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Koro, say: "the minister with the spanner", gap: 3, does: [{suggest: [green, wrench, kitchen]}]}
  - {by: Pippa, say: "who's the minister", gap: 2, does: []}
  - {by: Tama, say: "green he said green spanner kitchen", gap: 5, does: [{repeat: true}]}
  - {by: Pippa, say: "i've got none of them", gap: 7, does: [{pass: Pippa}]}
  - {by: Koro, say: "ah kia ora hine", gap: 6, does: [{show: Hine}]}
  - {by: Tama, say: "pippa stop making the rope into a ring it's your go", gap: 6, does: [{turn: Pippa}]}
  - {by: Pippa, say: "eleven i want the book room", gap: 8, does: [{move: true}, {enter: library}]}
  - {by: Pippa, say: "mum can i whisper it", gap: 6, does: []}
  - {by: Hine, say: "pippa says mrs peacock in the library with the lead piping", gap: 3, does: [{suggest: [peacock, pipe, library], for: Pippa}]}
  - {by: Koro, say: "ooh i can do that", gap: 0.5, does: []}
  - {by: Hine, say: "wait your turn dad it's me first and i haven't", gap: 2, does: [{pass: Hine}]}
  - {by: Tama, say: "and i have so put it away koro", gap: 7, does: [{show: Tama}]}
  - {by: Wiremu, say: "is that someone's washing still out", gap: 2, does: []}
  - {by: Hine, say: "oh well it's getting a rinse", gap: 6, does: []}
  - {by: Hine, say: "five billiard room finally", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Hine, say: "i reckon professor plum and let's say the rope", gap: 3, does: [{suggest: [plum, rope, billiard-room]}]}
  - {by: Tama, say: "yeah nah", gap: 3, does: [{pass: Tama}]}
  - {by: Koro, say: "what room was it", gap: 2, does: []}
  - {by: Hine, say: "billiard room", gap: 4, does: [{repeat: true}]}
  - {by: Koro, say: "no can't help you", gap: 4, does: [{pass: Koro}]}
  - {by: Pippa, say: "same", gap: 2, does: [{pass: Pippa}]}
  - {by: Tama, say: "what no one's got anything", gap: 2, does: [{nobody: true}]}
  - {by: Koro, say: "she'll be sitting on that rope she did the same thing when she was ten", gap: 4, does: []}
  - {by: Hine, say: "no comment go on tama", gap: 5, does: [{end_turn: true}, {turn: Tama}]}
  - {by: Tama, say: "koro dragged me to the kitchen so i'll just stay", gap: 4, does: [{enter: kitchen}]}
  - {by: Tama, say: "plum lead piping", gap: 9, does: [{suggest: [plum, pipe, kitchen]}]}
  - {by: Tama, say: "okay so that just leaves", gap: 3, does: []}
  - {by: Pippa, say: "leaves what", gap: 1, does: []}
  - {by: Tama, say: "never you mind", gap: 27, does: []}
  - {by: Pippa, say: "koro's moved so it's my turn and i'm staying with the books", gap: 5, does: [{turn: Pippa}, {enter: library}]}
  - {by: Pippa, say: "the yellow man with the spanner", gap: 4, does: [{suggest: [mustard, wrench, library]}]}
  - {by: Hine, say: "no darling", gap: 2, does: [{pass: Hine}]}
  - {by: Tama, say: "it's the same one i showed you last time look", gap: 4, does: [{show: Tama}]}
  - {by: Pippa, say: "well i forgot", gap: 6, does: []}
  - {by: Hine, say: "four ugh not enough for anything that's me", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Wiremu, say: "kai's in five minutes i need that table", gap: 4, does: []}
  - {by: Tama, say: "come on come on twelve yes all the way to the middle", gap: 6, does: [{move: true}]}
  - {by: Tama, say: "i'm doing my real one the proper accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Hine, say: "you little ratbag you've pinched that off my go", gap: 3, does: []}
  - {by: Tama, say: "professor plum in the billiard room", gap: 2, does: [{part: true}]}
  - {by: Koro, say: "told you bow tie", gap: 2, does: []}
  - {by: Tama, say: "with the spanner", gap: 2, does: [{accuse: [plum, wrench, billiard-room]}]}
  - {by: Pippa, say: "can i do it can i do it", gap: 2, does: []}
  - {by: Tama, say: "no i get to open the envelope", gap: 7, does: [{open: true}]}
  - {by: Tama, say: "all three too easy", gap: 3, does: []}
  - {by: Koro, say: "ka pai winner does the dishes", gap: 3, does: []}
