# St Stephen's Day in County Roscommon, Ireland: Bernie and Mossie, their grown children Aoife and Cathal, and Aoife's
# boyfriend Tunde on his first visit. Quick and noisy. Nana is by the fire.
edition: cluedo
players: ["Aoife=scarlet", "Mossie=mustard", "Tunde=plum", "Bernie=peacock", "Cathal=green"]
first: Aoife
envelope: [orchid, candlestick, study]
face_up: [green, revolver, ballroom]
held:
  Aoife: [mustard, rope, library]
  Mossie: [plum, kitchen, hall]
  Tunde: [knife, lounge, conservatory]
  Bernie: [scarlet, wrench, dining-room]
  Cathal: [peacock, pipe, billiard-room]
lines:
  - {by: Cathal, say: "Three each, and the Reverend, the revolver and the ballroom are left out on the table.", gap: 3, does: []}
  - {by: Nana, say: "The clergy are always let off.", gap: 3, does: []}
  - {by: Bernie, say: "Tunde, will you have a sandwich? You will.", gap: 2, does: []}
  - {by: Tunde, say: "I'm fine, thanks, Bernie, honestly.", gap: 3, does: []}
  - {by: Aoife, say: "Leave him, Mam. Seven. Five, six, seven, and I'm in the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Aoife, say: "I'm accusing Mrs Peacock, with the dagger.", gap: 2, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Tunde, say: "Already? Like, properly?", gap: 1, does: []}
  - {by: Aoife, say: "No, no, that's only what we say. Daddy?", gap: 4, does: [{ask: Mossie}]}
  - {by: Mossie, say: "Divil a one.", gap: 2, does: [{pass: Mossie}]}
  - {by: Tunde, say: "Oh, right. I have, yeah.", gap: 7, does: [{show: Tunde}]}
  - {by: Mossie, say: "Eight. That's me into the dining room, and about time.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Mossie, say: "I accuse myself.", gap: 1, does: [{part: true}]}
  - {by: Bernie, say: "That'd be a first.", gap: 2, does: []}
  - {by: Mossie, say: "The Colonel, with the spanner.", gap: 4, does: [{suggest: [mustard, wrench, dining-room]}]}
  - {by: Tunde, say: "Sorry, no.", gap: 2, does: [{pass: Tunde}]}
  - {by: Bernie, say: "Lean over here to me. Cathal, look at the wall.", gap: 8, does: [{show: Bernie}]}
  - {by: Tunde, say: "Is it me? Three. Okay, I'll just stand out here, then.", gap: 5, does: [{turn: Tunde}, {move: true}, {end_turn: true}]}
  - {by: Bernie, say: "Now. A six and a two. The conservatory, since I'll never get a real one.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Mossie, say: "Here we go.", gap: 2, does: []}
  - {by: Bernie, say: "Professor Plum and the rope.", gap: 3, does: [{suggest: [plum, rope, conservatory]}]}
  - {by: Aoife, say: "I have one.", gap: 0.5, does: []}
  - {by: Cathal, say: "I'm before you, would you wait. I haven't.", gap: 2, does: [{pass: Cathal}]}
  - {by: Aoife, say: "Well, there it is so.", gap: 6, does: [{show: Aoife}]}
  - {by: Cathal, say: "Ten, kitchen. Orchid, lead piping, come on, lads.", gap: 2, does: [{move: true}, {enter: kitchen}, {suggest: [orchid, pipe, kitchen]}]}
  - {by: Aoife, say: "I don't.", gap: 3, does: [{pass: Aoife}]}
  - {by: Mossie, say: "Who in God's name is Orchid? Where's Mrs White?", gap: 2, does: []}
  - {by: Aoife, say: "They got rid of her.", gap: 2, does: []}
  - {by: Mossie, say: "After all her years of service.", gap: 2, does: []}
  - {by: Cathal, say: "Have you or haven't you?", gap: 6, does: [{ask: Mossie}]}
  - {by: Cathal, say: "Sound. That's all I wanted.", gap: 6, does: [{show: Mossie}]}
  - {by: Aoife, say: "Six, over to the hall. I accuse Miss Scarlett with the candlestick.", gap: 4, does: [{move: true}, {enter: hall}, {suggest: [scarlet, candlestick, hall]}]}
  - {by: Nana, say: "Is the immersion on?", gap: 1, does: []}
  - {by: Mossie, say: "It is not.", gap: 2, does: []}
  - {by: Nana, say: "Are you sure?", gap: 1, does: []}
  - {by: Mossie, say: "I am. Here, Aoife, have a look at that.", gap: 25, does: [{show: Mossie}]}
  - {by: Bernie, say: "Your father's out on the corridor sulking. Go on, Tunde, pet.", gap: 5, does: [{turn: Tunde}]}
  - {by: Tunde, say: "Nine, so that's the library. Could I try Mrs Peacock", gap: 1, does: [{move: true}, {enter: library}, {part: true}]}
  - {by: Bernie, say: "In my own house!", gap: 2, does: []}
  - {by: Tunde, say: "with the candlestick. Actually, sorry, could I make it Dr Orchid instead?", gap: 2, does: [{suggest: [orchid, candlestick, library]}]}
  - {by: Cathal, say: "He's terrified of her.", gap: 3, does: []}
  - {by: Bernie, say: "Orchid, candlestick, library. I've nothing for you, and I wish I had.", gap: 2, does: [{repeat: true}, {pass: Bernie}]}
  - {by: Cathal, say: "Nor me.", gap: 8, does: [{pass: Cathal}]}
  - {by: Tunde, say: "Thanks, love.", gap: 2, does: [{show: Aoife}]}
  - {by: Cathal, say: "Thanks, love.", gap: 1, does: []}
  - {by: Aoife, say: "Shut up, Cathal.", gap: 6, does: []}
  - {by: Bernie, say: "I'll take the short cut across to the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Bernie, say: "And I accuse Colonel Mustard with the, what do you call it, the bit of plumbing.", gap: 3, does: [{suggest: [mustard, pipe, lounge]}]}
  - {by: Cathal, say: "Yep. Got it? Right.", gap: 4, does: [{show: Cathal}]}
  - {by: Cathal, say: "Passage to the study. Orchid again, with the dagger.", gap: 3, does: [{move: true}, {enter: study}, {suggest: [orchid, knife, study]}]}
  - {by: Aoife, say: "No.", gap: 2, does: [{pass: Aoife}]}
  - {by: Mossie, say: "No more than herself.", gap: 2, does: [{pass: Mossie}]}
  - {by: Bernie, say: "Do you take mustard on the ham, Tunde?", gap: 2, does: []}
  - {by: Tunde, say: "No, no, thank you.", gap: 2, does: []}
  - {by: Cathal, say: "Mam! He's in the middle of answering. Tunde?", gap: 3, does: [{ask: Tunde}]}
  - {by: Tunde, say: "This one.", gap: 6, does: [{show: Tunde}]}
  - {by: Aoife, say: "Two. Ah, for feck's sake. Take them, Daddy.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Mossie}]}
  - {by: Mossie, say: "Herself hauled me into the lounge, so I'll stay where I'm put.", gap: 4, does: [{enter: lounge}]}
  - {by: Mossie, say: "The doctor one, and the rope.", gap: 10, does: [{suggest: [orchid, rope, lounge]}]}
  - {by: Bernie, say: "What did I miss? I was only wetting the tea.", gap: 2, does: []}
  - {by: Aoife, say: "Tunde showed him something.", gap: 6, does: [{show: Tunde}]}
  - {by: Tunde, say: "Five takes me next door to the billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Tunde, say: "I accuse, am I saying it right, I accuse Professor Plum with the candlestick.", gap: 3, does: [{suggest: [plum, candlestick, billiard-room]}]}
  - {by: Mossie, say: "He's one of our own now.", gap: 2, does: []}
  - {by: Cathal, say: "Mam's a no, and I'm a yes.", gap: 26, does: [{pass: Bernie}, {show: Cathal}]}
  - {by: Bernie, say: "That's as far as I get.", gap: 4, does: [{end_turn: true}]}
  - {by: Cathal, say: "Eleven. Into the centre with me. This is the real thing now, lads, final answer.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Aoife, say: "You couldn't possibly know.", gap: 2, does: []}
  - {by: Cathal, say: "I've been reading faces. Dr Orchid, in the study, with the rope.", gap: 3, does: [{accuse: [orchid, rope, study]}]}
  - {by: Cathal, say: "Stand back till I open the envelope.", gap: 9, does: [{open: true}]}
  - {by: Cathal, say: "Ah, no. Ah, lads.", gap: 2, does: []}
  - {by: Mossie, say: "Four years in Galway, and that's what we got for it.", gap: 3, does: []}
  - {by: Bernie, say: "You've still to show your cards, so don't go off to that phone.", gap: 5, does: []}
  - {by: Aoife, say: "My go. Four, and that's the study.", gap: 4, does: [{turn: Aoife}, {move: true}, {enter: study}]}
  - {by: Aoife, say: "Orchid, with the spanner.", gap: 5, does: [{suggest: [orchid, wrench, study]}]}
  - {by: Mossie, say: "Not a sausage.", gap: 2, does: [{pass: Mossie}]}
  - {by: Tunde, say: "Not a sausage either.", gap: 3, does: [{pass: Tunde}]}
  - {by: Bernie, say: "Was it the spanner you said?", gap: 1, does: [{repeat: true}]}
  - {by: Aoife, say: "It was.", gap: 2, does: []}
  - {by: Bernie, say: "I have a card for you so.", gap: 2, does: [{show: Bernie}]}
  - {by: Cathal, say: "Great poker player, Mam.", gap: 6, does: []}
  - {by: Mossie, say: "Through the tunnel to the conservatory. Miss Scarlett, with the candlestick.", gap: 3, does: [{move: true}, {enter: conservatory}, {suggest: [scarlet, candlestick, conservatory]}]}
  - {by: Tunde, say: "I'm afraid I do, Mossie.", gap: 4, does: [{show: Tunde}]}
  - {by: Mossie, say: "You're a great man for the rooms.", gap: 1, does: []}
  - {by: Aoife, say: "Daddy!", gap: 6, does: []}
  - {by: Tunde, say: "Twelve! Ten, eleven, twelve, study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Tunde, say: "Dr Orchid and the candlestick.", gap: 3, does: [{suggest: [orchid, candlestick, study]}]}
  - {by: Bernie, say: "I haven't, pet.", gap: 2, does: [{pass: Bernie}]}
  - {by: Cathal, say: "No, and I'm saying nothing.", gap: 2, does: [{pass: Cathal}]}
  - {by: Mossie, say: "No.", gap: 0.5, does: [{pass: Mossie}]}
  - {by: Aoife, say: "No.", gap: 3, does: [{pass: Aoife}]}
  - {by: Bernie, say: "That's the whole way round and not a card between us.", gap: 3, does: [{nobody: true}]}
  - {by: Tunde, say: "So can I just say it now?", gap: 1, does: []}
  - {by: Aoife, say: "You can't, you've to get to the middle on your next go.", gap: 2, does: []}
  - {by: Tunde, say: "Ah. Then I'm done.", gap: 5, does: [{end_turn: true}]}
  - {by: Bernie, say: "Three. Sure that's no use to anyone.", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Cathal, say: "I'm dead, so it's Aoife.", gap: 4, does: [{turn: Aoife}]}
  - {by: Bernie, say: "You'll let the visitor have it, Aoife.", gap: 3, does: []}
  - {by: Aoife, say: "I will, yeah. Ten! Eight, nine, ten, centre.", gap: 3, does: [{move: true}]}
  - {by: Aoife, say: "And this one's for keeps, this is my actual accusation. Dr Orchid.", gap: 1, does: [{will_accuse: true}, {part: true}]}
  - {by: Tunde, say: "I drove you here.", gap: 2, does: []}
  - {by: Aoife, say: "With the candlestick, in the study.", gap: 3, does: [{accuse: [orchid, candlestick, study]}]}
  - {by: Aoife, say: "Pass it over, Cathal, and I'll open the envelope.", gap: 7, does: [{open: true}]}
  - {by: Aoife, say: "Thank you and good night.", gap: 3, does: []}
  - {by: Nana, say: "Give that poor lad a sandwich.", gap: 3, does: []}
