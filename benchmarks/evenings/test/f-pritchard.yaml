# A wet afternoon in a caravan at New Quay: Gareth from the Rhondda, his daughter Cerys (10) and his mother Olwen
# (Nan). Rhian, his wife, is reading on the bunk. Middling pace; they say "I reckon" and often put the room first.
edition: cluedo
players: ["Cerys=orchid", "Olwen=peacock", "Gareth=green"]
first: Cerys
envelope: [scarlet, pipe, kitchen]
face_up: []
held:
  Cerys: [mustard, green, revolver, ballroom, hall, library]
  Olwen: [plum, candlestick, rope, lounge, billiard-room, study]
  Gareth: [orchid, peacock, knife, wrench, conservatory, dining-room]
lines:
  - {by: Gareth, say: "It's brightening up over there, look.", gap: 2, does: []}
  - {by: Rhian, say: "That's the shower block light, Gar.", gap: 3, does: []}
  - {by: Cerys, say: "The rope's lost so it's my bobble, okay? And youngest starts, so me.", gap: 6, does: [{turn: Cerys}]}
  - {by: Cerys, say: "Un, dau, tri, pedwar, pump, chwech, saith. Ballroom!", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Cerys, say: "I reckon it was Nan, with the candlestick.", gap: 2, does: [{suggest: [peacock, candlestick, ballroom]}]}
  - {by: Olwen, say: "There's nice. Who am I again?", gap: 2, does: []}
  - {by: Gareth, say: "Mrs Peacock, Mam. Peacock, candlestick, ballroom. Got any?", gap: 6, does: [{repeat: true}, {ask: Olwen}]}
  - {by: Olwen, say: "I have, as it happens. Look out the window, Gareth.", gap: 10, does: [{show: Olwen}]}
  - {by: Olwen, say: "Six, is that? I'll go in by here, the conservatory.", gap: 6, does: [{move: true}, {enter: conservatory}]}
  - {by: Olwen, say: "That Colonel. I don't like his moustache.", gap: 3, does: [{part: true}]}
  - {by: Cerys, say: "And what with?", gap: 3, does: []}
  - {by: Olwen, say: "The little gun.", gap: 5, does: [{suggest: [mustard, revolver, conservatory]}]}
  - {by: Gareth, say: "There you go, Mam.", gap: 8, does: [{show: Gareth}]}
  - {by: Gareth, say: "Four. Tidy. Nowhere at all.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Cerys, say: "Five, and I'm in the billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Cerys, say: "Reverend Green with the spanner.", gap: 12, does: [{suggest: [green, wrench, billiard-room]}]}
  - {by: Gareth, say: "Do you need me?", gap: 1.5, does: []}
  - {by: Cerys, say: "No, Nan had one.", gap: 6, does: [{show: Olwen}]}
  - {by: Olwen, say: "Can I go down that hole in the corner? Right, I'm in the lounge, then.", gap: 6, does: [{move: true}, {enter: lounge}]}
  - {by: Olwen, say: "In the lounge, Miss Scarlett, with the bobble.", gap: 2, does: [{suggest: [scarlet, rope, lounge]}]}
  - {by: Cerys, say: "The rope, Nan.", gap: 4, does: [{repeat: true}]}
  - {by: Gareth, say: "Not a sausage.", gap: 3, does: [{pass: Gareth}]}
  - {by: Cerys, say: "I haven't either! Nan, nobody's got them!", gap: 2, does: [{pass: Cerys}, {nobody: true}]}
  - {by: Olwen, say: "Well, no, they wouldn't have, some of them.", gap: 2, does: []}
  - {by: Gareth, say: "Mam, you're not meant to tell us that.", gap: 3, does: []}
  - {by: Olwen, say: "I've told you nothing. I'm finished, go on.", gap: 4, does: [{end_turn: true}]}
  - {by: Gareth, say: "Well, madam's fetched me to the billiard room, so I'll have a frame while I'm here.", gap: 4, does: [{enter: billiard-room}]}
  - {by: Gareth, say: "I reckon Professor Plum, with the revolver.", gap: 2, does: [{suggest: [plum, revolver, billiard-room]}]}
  - {by: Rhian, say: "Cerys, did you bring your wetsuit in off the line?", gap: 1.5, does: []}
  - {by: Cerys, say: "No.", gap: 2, does: []}
  - {by: Gareth, say: "Right, Mam, you then.", gap: 0.5, does: [{ask: Olwen}]}
  - {by: Cerys, say: "No, that was to Mammy! I have got one. Here.", gap: 4, does: [{show: Cerys}]}
  - {by: Gareth, say: "It's a wetsuit, Rhi, it'll cope.", gap: 26, does: []}
  - {by: Cerys, say: "I can't reach anything. Nan's go.", gap: 7, does: [{end_turn: true}, {turn: Olwen}]}
  - {by: Olwen, say: "Eight. Six, seven, eight. Hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Olwen, say: "Dr Orchid with the dagger, now.", gap: 2, does: [{part: true}]}
  - {by: Olwen, say: "No, I tell a lie, not her. The Reverend. Same dagger.", gap: 3, does: [{suggest: [green, knife, hall]}]}
  - {by: Gareth, say: "Fifty years of chapel and you turn on the minister.", gap: 8, does: []}
  - {by: Olwen, say: "Ta, love. Oh, that one, is it.", gap: 7, does: [{show: Gareth}]}
  - {by: Gareth, say: "I'm up and down like a yo-yo. Five, into the study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Gareth, say: "In the study, with the lead piping...", gap: 3, does: [{part: true}]}
  - {by: Cerys, say: "Daddy, you're looking at my sheet.", gap: 1.5, does: []}
  - {by: Gareth, say: "The table's two foot wide, where am I meant to look? Miss Scarlett.", gap: 4, does: [{suggest: [scarlet, pipe, study]}]}
  - {by: Cerys, say: "Dim byd.", gap: 2, does: [{pass: Cerys}]}
  - {by: Olwen, say: "I'll be with you now in a minute. They're stuck together.", gap: 7, does: []}
  - {by: Olwen, say: "There. That one.", gap: 8, does: [{show: Olwen}]}
  - {by: Cerys, say: "Nine! Dining room.", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Cerys, say: "I reckon it's me. With the lead pipe.", gap: 5, does: [{suggest: [orchid, pipe, dining-room]}]}
  - {by: Olwen, say: "Orchid, was it, and the pipe? No, bach.", gap: 3, does: [{repeat: true}, {pass: Olwen}]}
  - {by: Gareth, say: "Ooh, which shall I give you? Have that.", gap: 2, does: [{show: Gareth}]}
  - {by: Cerys, say: "So you've got two.", gap: 2, does: []}
  - {by: Gareth, say: "I might be bluffing.", gap: 1.5, does: []}
  - {by: Rhian, say: "He's not.", gap: 5, does: []}
  - {by: Olwen, say: "Who wants a Welsh cake? And there's ham, but I've come without mustard.", gap: 2, does: []}
  - {by: Gareth, say: "I'll have one. Pass us the knife, I'll put butter on it.", gap: 2, does: []}
  - {by: Olwen, say: "You will not, you heathen.", gap: 25, does: []}
  - {by: Cerys, say: "Nan, you haven't rolled yet.", gap: 6, does: [{turn: Olwen}]}
  - {by: Olwen, say: "Seven, and I'll take my books back to the library.", gap: 6, does: [{move: true}, {enter: library}]}
  - {by: Olwen, say: "Her in the red again, with the spanner.", gap: 15, does: [{suggest: [scarlet, wrench, library]}]}
  - {by: Gareth, say: "My go, is it? Secret passage, kitchen.", gap: 4, does: [{turn: Gareth}, {move: true}, {enter: kitchen}]}
  - {by: Gareth, say: "Colonel Mustard, in here, with the candlestick.", gap: 4, does: [{suggest: [mustard, candlestick, kitchen]}]}
  - {by: Cerys, say: "Yep. Quick, my arm's aching.", gap: 6, does: [{show: Cerys}]}
  - {by: Gareth, say: "So it's not him, and it's not, hang on. I've been ticking the wrong column.", gap: 7, does: []}
  - {by: Cerys, say: "Three. That's not fair, I'm right by the door.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Olwen, say: "I'm only going a little way, I got two.", gap: 24, does: [{move: true}, {end_turn: true}]}
  - {by: Gareth, say: "Listen to that on the roof. Eight hundred pound, this week was. That's me done, Cer.", gap: 5, does: [{end_turn: true}, {turn: Cerys}]}
  - {by: Cerys, say: "Four. Kitchen, at last.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Cerys, say: "Miss Scarlett, in the kitchen, with the dagger.", gap: 7, does: [{suggest: [scarlet, knife, kitchen]}]}
  - {by: Cerys, say: "Nan says no with her mouth full. Daddy?", gap: 4, does: [{pass: Olwen}, {ask: Gareth}]}
  - {by: Gareth, say: "Sorry to spoil it, beaut. Have a look.", gap: 9, does: [{show: Gareth}]}
  - {by: Olwen, say: "Ten. Back to the ballroom, I used to love a dance.", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Olwen, say: "Scarlett, and the bit of piping.", gap: 4, does: [{suggest: [scarlet, pipe, ballroom]}]}
  - {by: Gareth, say: "Can't help you.", gap: 2, does: [{pass: Gareth}]}
  - {by: Cerys, say: "I can! Phew.", gap: 6, does: [{show: Cerys}]}
  - {by: Rhian, say: "It's the Scarlett woman, I can tell from here.", gap: 1, does: []}
  - {by: Cerys, say: "Mammy! You're not playing!", gap: 6, does: []}
  - {by: Gareth, say: "Six, lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Gareth, say: "Going on nothing my wife said, Miss Scarlett with the rope.", gap: 2, does: [{suggest: [scarlet, rope, lounge]}]}
  - {by: Cerys, say: "That's the exact same as Nan did. Still no.", gap: 4, does: [{pass: Cerys}]}
  - {by: Olwen, say: "I did try and tell you, Gareth. Here.", gap: 9, does: [{show: Olwen}]}
  - {by: Cerys, say: "Five. I'm just going this way for no reason. Done.", gap: 2, does: [{move: true}, {end_turn: true}]}
  - {by: Gareth, say: "She's making for the middle, Mam.", gap: 6, does: []}
  - {by: Olwen, say: "Let her. Seven, and I'm in the kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Olwen, say: "Professor Plum with the lead piping, just to be sure.", gap: 4, does: [{suggest: [plum, pipe, kitchen]}]}
  - {by: Cerys, say: "None. Oh, sorry, it's Daddy first.", gap: 2, does: [{pass: Cerys}]}
  - {by: Gareth, say: "Makes no odds, I've got none. Neither of us, Mam.", gap: 3, does: [{pass: Gareth}, {nobody: true}]}
  - {by: Olwen, say: "No, I didn't think so.", gap: 7, does: []}
  - {by: Gareth, say: "Three. I give up. Go on, then, trouble.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Cerys}]}
  - {by: Cerys, say: "Six! Four, five, six, I'm in the middle! I'm doing the big one, the actual accusation.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Gareth, say: "No tears if it's wrong, mind.", gap: 3, does: []}
  - {by: Cerys, say: "Miss Scarlett, with the lead piping, in the lounge, no, kitchen! Kitchen, I meant kitchen.", gap: 2, does: [{accuse: [scarlet, pipe, kitchen]}]}
  - {by: Olwen, say: "We'll allow that.", gap: 2, does: []}
  - {by: Cerys, say: "Can I open the envelope? I'm opening it.", gap: 7, does: [{open: true}]}
  - {by: Cerys, say: "I won! Mammy, I won!", gap: 2, does: []}
  - {by: Olwen, say: "Da iawn, cariad. I was one go behind you.", gap: 3, does: []}
  - {by: Gareth, say: "Right, coats on. That's only drizzle now.", gap: 3, does: []}
