# Peebles, a Tuesday afternoon: Moira and Hugh Dalgleish, both near eighty, and their widowed neighbour Isobel.
# Slow, courteous and tidy. They put things as questions.
edition: classic
players: ["Isobel=scarlet", "Hugh=mustard", "Moira=peacock"]
first: Isobel
envelope: [white, pipe, billiard-room]
face_up: []
held:
  Isobel: [mustard, plum, rope, kitchen, hall, conservatory]
  Hugh: [scarlet, candlestick, revolver, lounge, library, ballroom]
  Moira: [green, peacock, knife, wrench, dining-room, study]
lines:
  - {by: Moira, say: "Are you warm enough there, Isobel? Hugh can put the other bar on.", gap: 3, does: []}
  - {by: Isobel, say: "I'm fine. I'm just getting these into some kind of order.", gap: 14, does: []}
  - {by: Hugh, say: "Whenever you're ready, then. It's yourself to start.", gap: 7, does: [{turn: Isobel}]}
  - {by: Isobel, say: "A four. Well, that's as far as I go.", gap: 9, does: [{move: true}, {end_turn: true}]}
  - {by: Hugh, say: "Eight. That takes me to the dining room.", gap: 8, does: [{move: true}, {enter: dining-room}]}
  - {by: Hugh, say: "Might it have been Professor Plum, in the dining room, with the dagger?", gap: 7, does: [{suggest: [plum, knife, dining-room]}]}
  - {by: Moira, say: "It might not. Look.", gap: 12, does: [{show: Moira}]}
  - {by: Moira, say: "Five, six, seven. The conservatory.", gap: 6, does: [{move: true}, {enter: conservatory}]}
  - {by: Moira, say: "Was it Miss Scarlett, with the rope?", gap: 8, does: [{suggest: [scarlet, rope, conservatory]}]}
  - {by: Isobel, say: "Now, if I've more than the one, do I show them both?", gap: 2, does: []}
  - {by: Hugh, say: "Just the one. And it's usual not to mention it.", gap: 4, does: []}
  - {by: Isobel, say: "There you are, then, Moira.", gap: 12, does: [{show: Isobel}]}
  - {by: Isobel, say: "Six, and I'm in the lounge.", gap: 9, does: [{move: true}, {enter: lounge}]}
  - {by: Isobel, say: "I wonder about the minister.", gap: 6, does: [{part: true}]}
  - {by: Moira, say: "We all wonder about the minister.", gap: 3, does: []}
  - {by: Isobel, say: "With the revolver.", gap: 13, does: [{suggest: [green, revolver, lounge]}]}
  - {by: Isobel, say: "Thank you, Hugh. That's very clear.", gap: 11, does: [{show: Hugh}]}
  - {by: Hugh, say: "Three. I remain in the passage.", gap: 8, does: [{move: true}, {end_turn: true}]}
  - {by: Moira, say: "Nine. I'll go along to the ballroom.", gap: 7, does: [{move: true}, {enter: ballroom}]}
  - {by: Moira, say: "Was it Mrs White, with the candlestick?", gap: 7, does: [{suggest: [white, candlestick, ballroom]}]}
  - {by: Isobel, say: "I can't help you, I'm afraid.", gap: 4, does: [{pass: Isobel}]}
  - {by: Moira, say: "Hugh?", gap: 3, does: [{ask: Hugh}]}
  - {by: Hugh, say: "Is that the coal lorry?", gap: 3, does: []}
  - {by: Moira, say: "No, it's the library van. Mrs White, candlestick, ballroom.", gap: 5, does: [{repeat: true}]}
  - {by: Hugh, say: "I beg your pardon. Yes, I have.", gap: 12, does: [{show: Hugh}]}
  - {by: Isobel, say: "May I use this wee staircase in the corner?", gap: 2, does: []}
  - {by: Hugh, say: "You may.", gap: 4, does: []}
  - {by: Isobel, say: "Then I come out in the conservatory.", gap: 7, does: [{move: true}, {enter: conservatory}]}
  - {by: Isobel, say: "Could it be Mrs Peacock with the spanner? Nothing personal, dear.", gap: 6, does: [{suggest: [peacock, wrench, conservatory]}]}
  - {by: Hugh, say: "I have none of those.", gap: 16, does: [{pass: Hugh}]}
  - {by: Isobel, say: "Will you take a bit of shortbread, Hugh? It's only shop.", gap: 3, does: []}
  - {by: Hugh, say: "I will, thank you. Did my wife show you something?", gap: 2, does: []}
  - {by: Isobel, say: "Oh, she did, yes.", gap: 4, does: [{show: Moira}]}
  - {by: Hugh, say: "Then it's my throw. Seven. The kitchen.", gap: 8, does: [{turn: Hugh}, {move: true}, {enter: kitchen}]}
  - {by: Hugh, say: "Might it have been Mrs White, in the kitchen, with the lead piping?", gap: 6, does: [{suggest: [white, pipe, kitchen]}]}
  - {by: Moira, say: "No, not I.", gap: 6, does: [{pass: Moira}]}
  - {by: Isobel, say: "I believe I can do something there.", gap: 5, does: [{show: Isobel}]}
  - {by: Hugh, say: "Aye. I feared as much.", gap: 28, does: []}
  - {by: Moira, say: "That's me been, Isobel. It was only a three.", gap: 8, does: [{end_turn: true}]}
  - {by: Isobel, say: "Oh, is it me? I was away in a dream. Ten.", gap: 9, does: [{turn: Isobel}, {move: true}]}
  - {by: Isobel, say: "Eight, nine, and into the library.", gap: 7, does: [{move: true}, {enter: library}]}
  - {by: Isobel, say: "Mrs White, perhaps, with the rope.", gap: 3, does: [{part: true}]}
  - {by: Isobel, say: "No, that's silly of me. May I change? With the dagger.", gap: 5, does: [{suggest: [white, knife, library]}]}
  - {by: Hugh, say: "It makes no difference to me. There.", gap: 4, does: [{show: Hugh}]}
  - {by: Moira, say: "Now who's mentioning things?", gap: 9, does: []}
  - {by: Hugh, say: "I shall take the passage to the study.", gap: 6, does: [{move: true}, {enter: study}]}
  - {by: Hugh, say: "Might it have been the Reverend Green, in the study, with the lead piping?", gap: 14, does: [{suggest: [green, pipe, study]}]}
  - {by: Hugh, say: "Obliged to you, Moira.", gap: 6, does: [{show: Moira}]}
  - {by: Isobel, say: "Sandy had a pipe, you know. I found it in his good jacket on Sunday.", gap: 4, does: []}
  - {by: Moira, say: "Did you keep it?", gap: 2, does: []}
  - {by: Isobel, say: "I did. It's on the hall table.", gap: 10, does: []}
  - {by: Hugh, say: "Your turn, my dear.", gap: 6, does: [{turn: Moira}]}
  - {by: Moira, say: "Six. Billiard room.", gap: 7, does: [{move: true}, {enter: billiard-room}]}
  - {by: Moira, say: "Was it Colonel Mustard, with the lead piping?", gap: 6, does: [{suggest: [mustard, pipe, billiard-room]}]}
  - {by: Isobel, say: "The Colonel, and the lead piping, and where are you?", gap: 2, does: [{repeat: true}]}
  - {by: Moira, say: "The billiard room.", gap: 6, does: [{repeat: true}]}
  - {by: Isobel, say: "Then yes.", gap: 12, does: [{show: Isobel}]}
  - {by: Isobel, say: "Two. Well, I've got out of the door, at least. On you go.", gap: 7, does: [{move: true}, {end_turn: true}]}
  - {by: Hugh, say: "As I've been sent for to the billiard room, I'll stay where I am.", gap: 6, does: [{enter: billiard-room}]}
  - {by: Hugh, say: "Might it have been Mrs White, with the spanner?", gap: 6, does: [{suggest: [white, wrench, billiard-room]}]}
  - {by: Moira, say: "I'm sorry to disappoint you.", gap: 10, does: [{show: Moira}]}
  - {by: Moira, say: "Now, it's not the rope, and it's not the dagger. I've the revolver still to find.", gap: 3, does: []}
  - {by: Hugh, say: "You're thinking out loud again.", gap: 5, does: []}
  - {by: Moira, say: "Eleven. All the way down to the hall.", gap: 8, does: [{move: true}, {enter: hall}]}
  - {by: Moira, say: "Was it Mrs White, with the revolver?", gap: 15, does: [{suggest: [white, revolver, hall]}]}
  - {by: Moira, say: "Och. Well, that's something. Thank you, Isobel.", gap: 9, does: [{show: Isobel}]}
  - {by: Isobel, say: "Five. Does that get me in beside Hugh?", gap: 3, does: [{move: true}]}
  - {by: Hugh, say: "With one to spare.", gap: 4, does: []}
  - {by: Isobel, say: "The billiard room, then. Mrs White.", gap: 8, does: [{enter: billiard-room}, {part: true}]}
  - {by: Moira, say: "That poor woman's been in every room in the house.", gap: 4, does: []}
  - {by: Isobel, say: "And the rope.", gap: 6, does: [{suggest: [white, rope, billiard-room]}]}
  - {by: Hugh, say: "I cannot.", gap: 5, does: [{pass: Hugh}]}
  - {by: Moira, say: "No more can I.", gap: 3, does: [{pass: Moira}]}
  - {by: Isobel, say: "Neither of you. Fancy that.", gap: 4, does: [{nobody: true}]}
  - {by: Hugh, say: "Do you wish to take it any further?", gap: 5, does: []}
  - {by: Isobel, say: "No, no. I've not the least idea about the weapon. I've finished.", gap: 4, does: [{end_turn: true}]}
  - {by: Moira, say: "But you've just said the rope.", gap: 2, does: []}
  - {by: Isobel, say: "So I did.", gap: 18, does: []}
  - {by: Moira, say: "Hugh, it's you. Have you dropped off?", gap: 3, does: [{turn: Hugh}]}
  - {by: Hugh, say: "I am considering.", gap: 15, does: []}
  - {by: Hugh, say: "I'll not throw. I am going to make a formal accusation, and stand or fall by it.", gap: 4, does: [{will_accuse: true}]}
  - {by: Isobel, say: "Oh, my. Wait till I put my cup down.", gap: 5, does: []}
  - {by: Hugh, say: "It was Mrs White.", gap: 3, does: [{part: true}]}
  - {by: Hugh, say: "It was in the billiard room.", gap: 3, does: [{part: true}]}
  - {by: Moira, say: "He was just the same at the bank.", gap: 2, does: []}
  - {by: Hugh, say: "And she used the lead piping.", gap: 4, does: [{accuse: [white, pipe, billiard-room]}]}
  - {by: Hugh, say: "With your permission, ladies, I'll open the envelope.", gap: 12, does: [{open: true}]}
  - {by: Hugh, say: "All present and correct.", gap: 3, does: []}
  - {by: Isobel, say: "Well done, Hugh. Is that three weeks running?", gap: 2, does: []}
  - {by: Moira, say: "Four. He writes it on the calendar.", gap: 4, does: []}
  - {by: Hugh, say: "I'll see to the kettle.", gap: 3, does: []}
