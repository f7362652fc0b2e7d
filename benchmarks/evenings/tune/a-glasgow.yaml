# Four flatmates in their late twenties, a tenement in Dennistoun, waiting on a takeaway. Quick and rude.
edition: cluedo
players: ["Eilidh=orchid", "Fraser=plum", "Shona=scarlet", "Callum=green"]
first: Eilidh
envelope: [mustard, candlestick, ballroom]
face_up: [plum, study]
held:
  Eilidh: [green, rope, kitchen, library]
  Fraser: [orchid, wrench, revolver, hall]
  Shona: [peacock, knife, lounge, billiard-room]
  Callum: [scarlet, pipe, conservatory, dining-room]
lines:
  - {by: Fraser, say: "Plum and the study face up. So I'm innocent, I'd like that minuted.", gap: 3, does: []}
  - {by: Shona, say: "How long did they say for the food?", gap: 2, does: []}
  - {by: Callum, say: "Forty minutes. Eilidh, you rolled highest, on ye go.", gap: 5, does: [{turn: Eilidh}]}
  - {by: Eilidh, say: "Nine. Kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Shona, say: "First time for everything.", gap: 2, does: []}
  - {by: Eilidh, say: "Shut it. I'm going Peacock, with the wee dagger.", gap: 4, does: [{suggest: [peacock, knife, kitchen]}]}
  - {by: Fraser, say: "Hee haw.", gap: 2, does: [{pass: Fraser}]}
  - {by: Shona, say: "Aye, here.", gap: 8, does: [{show: Shona}]}
  - {by: Fraser, say: "Six, seven, and intae the library.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Fraser, say: "I put it to you that the minister,", gap: 1, does: [{part: true}]}
  - {by: Callum, say: "He's a reverend.", gap: 1, does: []}
  - {by: Fraser, say: "that Reverend Green did wilfully batter the guy with the lead pipe.", gap: 4, does: [{suggest: [green, pipe, library]}]}
  - {by: Shona, say: "Naw.", gap: 8, does: [{pass: Shona}]}
  - {by: Fraser, say: "Obliged to you, Callum.", gap: 6, does: [{show: Callum}]}
  - {by: Shona, say: "Three. Brilliant. Stood in the lobby like a numpty. Next.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Callum, say: "Well, I've been lifted to the library, so I'll just stay put.", gap: 3, does: [{enter: library}]}
  - {by: Callum, say: "Orchid, rope.", gap: 3, does: [{suggest: [orchid, rope, library]}]}
  - {by: Shona, say: "Was that the buzzer?", gap: 1.5, does: []}
  - {by: Eilidh, say: "No, it's next door's.", gap: 2, does: []}
  - {by: Callum, say: "Eilidh. Anything?", gap: 3, does: [{ask: Eilidh}]}
  - {by: Eilidh, say: "Oh, sorry. Have a swatch at that.", gap: 8, does: [{show: Eilidh}]}
  - {by: Eilidh, say: "And it's me. Secret passage, study, even though we know it's not the study.", gap: 4, does: [{turn: Eilidh}, {move: true}, {enter: study}]}
  - {by: Eilidh, say: "Scarlett with the gun. Naw, hang on.", gap: 3, does: [{part: true}]}
  - {by: Eilidh, say: "Scarlett with the candlestick.", gap: 3, does: [{suggest: [scarlet, candlestick, study]}]}
  - {by: Fraser, say: "See if you'd stuck with the gun...", gap: 1, does: []}
  - {by: Shona, say: "Fraser, you absolute tube.", gap: 2, does: []}
  - {by: Fraser, say: "I'm saying nothing. I've no got any.", gap: 2, does: [{pass: Fraser}]}
  - {by: Shona, say: "Nor me.", gap: 2, does: [{pass: Shona}]}
  - {by: Callum, say: "I can do you one.", gap: 23, does: [{show: Callum}]}
  - {by: Fraser, say: "Billiard room. Rack them up.", gap: 3, does: [{enter: billiard-room}]}
  - {by: Fraser, say: "I put it to you it was the Colonel, wi' the rope.", gap: 16, does: [{suggest: [mustard, rope, billiard-room]}]}
  - {by: Callum, say: "Did she show you? I was looking at the app.", gap: 2, does: []}
  - {by: Fraser, say: "Aye, Shona showed me one. Keep up.", gap: 4, does: [{show: Shona}]}
  - {by: Shona, say: "Right, I'm sick of the study, geez the dice. Eight. Hall.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Eilidh, say: "Speaking of which, whose bike is that in the hall?", gap: 2, does: []}
  - {by: Shona, say: "I'm accusing you for that. Doctor Orchid.", gap: 2, does: [{part: true}]}
  - {by: Eilidh, say: "So it's your bike.", gap: 1.5, does: []}
  - {by: Shona, say: "With the spanner.", gap: 3, does: [{suggest: [orchid, wrench, hall]}]}
  - {by: Callum, say: "Cannae help you.", gap: 2, does: [{pass: Callum}]}
  - {by: Eilidh, say: "Nope.", gap: 3, does: [{pass: Eilidh}]}
  - {by: Fraser, say: "Ach, spoiled for choice. Take that one.", gap: 8, does: [{show: Fraser}]}
  - {by: Shona, say: "Callum, it's your shot.", gap: 22, does: [{turn: Callum}]}
  - {by: Callum, say: "One off the door. That's me.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Eilidh, say: "Five gets me from the hall to the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Eilidh, say: "Mustard in here with the spanner.", gap: 10, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Eilidh, say: "Cheers, big man.", gap: 6, does: [{show: Fraser}]}
  - {by: Fraser, say: "Double three. Conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Fraser, say: "Colonel Mustard again, and this time the candlestick.", gap: 4, does: [{suggest: [mustard, candlestick, conservatory]}]}
  - {by: Shona, say: "Mustard, candlestick, what?", gap: 1.5, does: [{repeat: true}]}
  - {by: Fraser, say: "Conservatory.", gap: 3, does: [{repeat: true}]}
  - {by: Shona, say: "Then naw.", gap: 6, does: [{pass: Shona}]}
  - {by: Callum, say: "There you go, pal.", gap: 7, does: [{show: Callum}]}
  - {by: Shona, say: "It's pure obviously Mustard, by the way. Look at the face on him.", gap: 5, does: []}
  - {by: Shona, say: "Ten. Dining room. Green with the revolver.", gap: 13, does: [{move: true}, {enter: dining-room}, {suggest: [green, revolver, dining-room]}]}
  - {by: Callum, say: "That's three times running I've had to show. I feel used.", gap: 5, does: [{show: Callum}]}
  - {by: Callum, say: "Leaving there, four, five, six, ballroom.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Callum, say: "I'll try Mrs Peacock, candlestick, at the dancing.", gap: 3, does: [{suggest: [peacock, candlestick, ballroom]}]}
  - {by: Eilidh, say: "Nothing.", gap: 0.5, does: [{pass: Eilidh}]}
  - {by: Fraser, say: "Same.", gap: 2, does: [{pass: Fraser}]}
  - {by: Callum, say: "Shona? Gonnae put the crisps down.", gap: 7, does: [{ask: Shona}]}
  - {by: Callum, say: "Aw, ya dancer. Thank you.", gap: 25, does: [{show: Shona}]}
  - {by: Eilidh, say: "Nowhere. You, Fraser.", gap: 6, does: [{end_turn: true}, {turn: Fraser}]}
  - {by: Fraser, say: "Eleven, and that's me in the middle. I'm going for it. The real thing, final answer.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Eilidh, say: "You've had three goes. You don't know anything.", gap: 2, does: []}
  - {by: Fraser, say: "It was Colonel Mustard. With the candlestick.", gap: 3, does: [{part: true}]}
  - {by: Shona, say: "He's guessing the room. Look at him.", gap: 3, does: []}
  - {by: Fraser, say: "In the kitchen.", gap: 2, does: [{accuse: [mustard, candlestick, kitchen]}]}
  - {by: Fraser, say: "Stand back while I open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Fraser, say: "Aw, come on tae...", gap: 2, does: []}
  - {by: Eilidh, say: "Oot. You still have to show cards, mind.", gap: 4, does: []}
  - {by: Shona, say: "Me, then. Seven, kitchen, let's see about this.", gap: 4, does: [{turn: Shona}, {move: true}, {enter: kitchen}]}
  - {by: Shona, say: "Mustard, and my dagger. A dagger. The dagger.", gap: 3, does: [{suggest: [mustard, knife, kitchen]}]}
  - {by: Callum, say: "Smooth. Not me.", gap: 3, does: [{pass: Callum}]}
  - {by: Eilidh, say: "Feast your eyes.", gap: 7, does: [{show: Eilidh}]}
  - {by: Callum, say: "I'm no budging, I'm staying in the ballroom.", gap: 3, does: [{enter: ballroom}]}
  - {by: Callum, say: "Mustard with the candlestick. Just asking, this isnae the big one.", gap: 4, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Eilidh, say: "No.", gap: 2, does: [{pass: Eilidh}]}
  - {by: Fraser, say: "Did anybody order the pakora?", gap: 1.5, does: []}
  - {by: Shona, say: "Aye, I did.", gap: 2, does: []}
  - {by: Callum, say: "Fraser, have you got one or no?", gap: 2, does: [{ask: Fraser}]}
  - {by: Fraser, say: "The deid man has nothing.", gap: 5, does: [{pass: Fraser}]}
  - {by: Callum, say: "And Shona's shaking her head. That's naebody.", gap: 5, does: [{pass: Shona}, {nobody: true}]}
  - {by: Eilidh, say: "Right, race. I need a five. Come on.", gap: 4, does: [{move: true}]}
  - {by: Eilidh, say: "Four! I hate this game. Go, Shona.", gap: 24, does: [{move: true}, {end_turn: true}, {turn: Shona}]}
  - {by: Shona, say: "Miles away. It's all yours.", gap: 5, does: [{end_turn: true}]}
  - {by: Callum, say: "Eight, centre of the board. Now this is the big one.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Callum, say: "I accuse Colonel Mustard, in the ballroom, with the candlestick.", gap: 2, does: [{accuse: [mustard, candlestick, ballroom]}]}
  - {by: Fraser, say: "Built on my research.", gap: 2, does: []}
  - {by: Callum, say: "Will I open the envelope? Aye, I will.", gap: 6, does: [{open: true}]}
  - {by: Callum, say: "Get it right up yous.", gap: 2, does: []}
  - {by: Shona, say: "That is the buzzer this time. Winner goes down the stairs.", gap: 3, does: []}
