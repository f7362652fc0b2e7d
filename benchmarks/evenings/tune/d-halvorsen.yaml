# A retired Minnesota couple and her brother, snowed in at the lake with a new box and the leaflet.
# None has played before. Very slow, with long silences and much reading aloud.
edition: clue
players: ["Marlys=scarlet", "Gordon=green", "Duane=plum"]
first: Marlys
envelope: [mustard, candlestick, billiard-room]
face_up: []
held:
  Marlys: [white, plum, rope, kitchen, library, hall]
  Gordon: [scarlet, knife, wrench, lounge, ballroom, study]
  Duane: [green, peacock, pipe, revolver, conservatory, dining-room]
lines:
  - {by: Marlys, say: "It says here, on your turn, roll the dice and try to enter a room. Then you ask a question.", gap: 9, does: []}
  - {by: Duane, say: "Any question?", gap: 6, does: []}
  - {by: Marlys, say: "No. For example, was it Professor Plum with the wrench in the study? That's just their example, don't write it down.", gap: 12, does: []}
  - {by: Gordon, say: "I already wrote it down.", gap: 22, does: []}
  - {by: Marlys, say: "Well, erase it. I'll go first so you can see how it's done.", gap: 11, does: [{turn: Marlys}]}
  - {by: Marlys, say: "A five and a four. One, two, three, four, five, six... is this a door?", gap: 8, does: [{move: true}]}
  - {by: Gordon, say: "Looks like a door.", gap: 7, does: []}
  - {by: Marlys, say: "Then I have entered the lounge.", gap: 16, does: [{enter: lounge}]}
  - {by: Marlys, say: "Now. Was it Mayor Green...", gap: 9, does: [{part: true}]}
  - {by: Gordon, say: "I thought I was Mayor Green. Wouldn't I know?", gap: 6, does: []}
  - {by: Marlys, say: "Apparently not. With the dagger.", gap: 14, does: [{suggest: [green, knife, lounge]}]}
  - {by: Duane, say: "Now what happens?", gap: 10, does: []}
  - {by: Marlys, say: "Player on my left. Gordon, if you have one of those, you let me see it.", gap: 13, does: [{ask: Gordon}]}
  - {by: Gordon, say: "What if a fella had two?", gap: 5, does: []}
  - {by: Marlys, say: "Just one, and don't announce it.", gap: 12, does: []}
  - {by: Gordon, say: "Well, here's this one, then.", gap: 25, does: [{show: Gordon}]}
  - {by: Gordon, say: "So is it my turn now? All right. Eight.", gap: 19, does: [{turn: Gordon}, {move: true}]}
  - {by: Gordon, say: "You put me in the lounge, so I guess I'll walk over to the dining room.", gap: 15, does: [{enter: dining-room}]}
  - {by: Gordon, say: "Was it Chef White, with the rope, in the library?", gap: 5, does: [{part: true}]}
  - {by: Marlys, say: "It has to be the room you're standing in, dear.", gap: 8, does: []}
  - {by: Gordon, say: "Oh, for Pete's sake. In the dining room, then.", gap: 17, does: [{suggest: [white, rope, dining-room]}]}
  - {by: Duane, say: "Chef White. Rope. Dining room. Let me get my other glasses.", gap: 24, does: [{repeat: true}]}
  - {by: Duane, say: "Yes, I believe I can help you there. Do I get it back?", gap: 5, does: [{show: Duane}]}
  - {by: Marlys, say: "You get it back.", gap: 28, does: []}
  - {by: Duane, say: "Three. Can I go kitty-corner?", gap: 9, does: [{move: true}]}
  - {by: Marlys, say: "No diagonals.", gap: 8, does: []}
  - {by: Duane, say: "Then I'm just standing out here in the hall, I guess. That's all I can do.", gap: 21, does: [{end_turn: true}]}
  - {by: Marlys, say: "Now there's a secret passage in this corner, and I'm going to try it. It comes out in the conservatory.", gap: 8, does: [{move: true}, {enter: conservatory}]}
  - {by: Duane, say: "Is that for music?", gap: 4, does: []}
  - {by: Gordon, say: "Plants.", gap: 13, does: []}
  - {by: Marlys, say: "Was it Solicitor Peacock, in here, with the candlestick?", gap: 18, does: [{suggest: [peacock, candlestick, conservatory]}]}
  - {by: Gordon, say: "I don't have any of them. Do I lose a point?", gap: 5, does: [{pass: Gordon}]}
  - {by: Marlys, say: "There aren't points. Now it goes on to Duane.", gap: 20, does: [{ask: Duane}]}
  - {by: Marlys, say: "Tip it this way a little. Okay, thank you.", gap: 31, does: [{show: Duane}]}
  - {by: Gordon, say: "Eleven. Nine, ten, eleven, and that's the kitchen.", gap: 18, does: [{move: true}, {enter: kitchen}]}
  - {by: Gordon, say: "I'd like to ask about Professor Plum.", gap: 14, does: [{part: true}]}
  - {by: Marlys, say: "And a weapon.", gap: 10, does: []}
  - {by: Gordon, say: "I'm getting to it. What's this little bent one?", gap: 6, does: []}
  - {by: Duane, say: "That's your lead pipe.", gap: 7, does: []}
  - {by: Gordon, say: "No, I don't care for that. The candlestick.", gap: 12, does: [{suggest: [plum, candlestick, kitchen]}]}
  - {by: Marlys, say: "Duane, did you plug your truck in?", gap: 3, does: []}
  - {by: Duane, say: "Yes, I did.", gap: 15, does: []}
  - {by: Gordon, say: "And how about the cards?", gap: 8, does: [{ask: Duane}]}
  - {by: Duane, say: "Oh, are you waiting on me? No. None of those.", gap: 9, does: [{pass: Duane}]}
  - {by: Marlys, say: "Then I show you. Look out the window, Duane.", gap: 26, does: [{show: Marlys}]}
  - {by: Duane, say: "Still coming down out there.", gap: 7, does: []}
  - {by: Marlys, say: "You can turn around now, it's your turn.", gap: 12, does: [{turn: Duane}]}
  - {by: Duane, say: "Somebody's put me in the kitchen. Well, I'll stay where it's warm.", gap: 14, does: [{enter: kitchen}]}
  - {by: Duane, say: "I accuse Miss Scarlett.", gap: 3, does: [{part: true}]}
  - {by: Marlys, say: "Oh, don't say accuse, that's a different thing, that's on the back. You only get one of those.", gap: 7, does: []}
  - {by: Duane, say: "Well, I'm only wondering about her. Her and the wrench.", gap: 16, does: [{suggest: [scarlet, wrench, kitchen]}]}
  - {by: Gordon, say: "I've got something for that.", gap: 4, does: []}
  - {by: Marlys, say: "Put it down, I come before you, and I've got one. Here, Duane.", gap: 13, does: [{show: Marlys}]}
  - {by: Duane, say: "So I cross it off because it is, or because it isn't?", gap: 5, does: []}
  - {by: Marlys, say: "Because it isn't.", gap: 45, does: []}
  - {by: Gordon, say: "Did you go?", gap: 4, does: []}
  - {by: Marlys, say: "I went. I only had a four and I didn't get anyplace. Go ahead, Gordon.", gap: 17, does: [{end_turn: true}, {turn: Gordon}]}
  - {by: Gordon, say: "I'm going to use that trap door too. Study.", gap: 15, does: [{move: true}, {enter: study}]}
  - {by: Gordon, say: "Am I allowed to ask about one I've got myself? Not that I have.", gap: 22, does: []}
  - {by: Marlys, say: "It doesn't say you can't.", gap: 11, does: []}
  - {by: Gordon, say: "Was it Colonel Mustard in the study with the revolver?", gap: 14, does: [{suggest: [mustard, revolver, study]}]}
  - {by: Duane, say: "No.", gap: 7, does: []}
  - {by: Duane, say: "Now hold on, I had two stuck together. I take that back, I do have one.", gap: 27, does: [{show: Duane}]}
  - {by: Duane, say: "Seven. Five, six, seven. I'm in the ballroom, and me in my long johns.", gap: 18, does: [{move: true}, {enter: ballroom}]}
  - {by: Duane, say: "The Colonel, was it? With the candlestick?", gap: 15, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Marlys, say: "I haven't a one.", gap: 29, does: [{pass: Marlys}]}
  - {by: Marlys, say: "Did he show you something? I wasn't watching.", gap: 4, does: []}
  - {by: Duane, say: "He did, yes.", gap: 20, does: [{show: Gordon}]}
  - {by: Marlys, say: "Six for me. That takes me into the library.", gap: 21, does: [{move: true}, {enter: library}]}
  - {by: Marlys, say: "Let's see. I've seen the dagger, and I've... no, I shouldn't say that.", gap: 16, does: []}
  - {by: Marlys, say: "Was it Colonel Mustard with the candlestick in the library?", gap: 13, does: [{suggest: [mustard, candlestick, library]}]}
  - {by: Gordon, say: "Can't help you.", gap: 12, does: [{pass: Gordon}]}
  - {by: Duane, say: "Nor me, and I checked for stuck ones.", gap: 8, does: [{pass: Duane}]}
  - {by: Gordon, say: "So nobody has any. Did we lose some cards?", gap: 7, does: [{nobody: true}]}
  - {by: Marlys, say: "No, I think that's supposed to happen. I'm going to sit tight. I'm done.", gap: 34, does: [{end_turn: true}]}
  - {by: Gordon, say: "Two ones. There's a little magnifying glass on this one.", gap: 9, does: [{move: true}]}
  - {by: Marlys, say: "That's for the extra cards. We're not doing those till we know what we're doing.", gap: 7, does: []}
  - {by: Gordon, say: "Then I'm through, I guess.", gap: 23, does: [{end_turn: true}]}
  - {by: Duane, say: "Nine. I'll go see the pool table.", gap: 17, does: [{move: true}, {enter: billiard-room}]}
  - {by: Duane, say: "Was it the chef, with the dagger... or, no. Did I do the dagger?", gap: 11, does: [{part: true}]}
  - {by: Gordon, say: "We can't tell you that, Duane.", gap: 9, does: []}
  - {by: Duane, say: "Make it Miss Scarlett again, and the dagger, in the billiard room.", gap: 15, does: [{suggest: [scarlet, knife, billiard-room]}]}
  - {by: Gordon, say: "Marlys is shaking her head, so that's me. There you go.", gap: 33, does: [{pass: Marlys}, {show: Gordon}]}
  - {by: Marlys, say: "Five, and I'm coming in there with you, Duane. Billiard room.", gap: 14, does: [{move: true}, {enter: billiard-room}]}
  - {by: Marlys, say: "Same man and the same candlestick I asked about before. Colonel Mustard.", gap: 12, does: [{suggest: [mustard, candlestick, billiard-room]}]}
  - {by: Gordon, say: "In which room?", gap: 4, does: []}
  - {by: Marlys, say: "The billiard room.", gap: 13, does: [{repeat: true}]}
  - {by: Gordon, say: "No, ma'am.", gap: 16, does: [{pass: Gordon}]}
  - {by: Duane, say: "I'm afraid I don't either.", gap: 26, does: [{pass: Duane}]}
  - {by: Marlys, say: "Hand me that leaflet. When you think you have solved the mystery... you may do so only once...", gap: 18, does: []}
  - {by: Marlys, say: "All right. This is the real one, now. I am making my accusation.", gap: 7, does: [{will_accuse: true}]}
  - {by: Gordon, say: "Do we get our cards out?", gap: 4, does: []}
  - {by: Marlys, say: "No, you just sit. I accuse Colonel Mustard, with the candlestick,", gap: 6, does: [{part: true}]}
  - {by: Marlys, say: "in the billiard room.", gap: 9, does: [{accuse: [mustard, candlestick, billiard-room]}]}
  - {by: Marlys, say: "And then it says I open the envelope.", gap: 17, does: [{open: true}]}
  - {by: Marlys, say: "Well, would you look at that. All three.", gap: 6, does: []}
  - {by: Duane, say: "Does it say why he did it?", gap: 5, does: []}
