# A caravan at New Quay, in the rain: Gareth from Pontypridd with his daughters Cerys (11) and Mali (7).
# Mali takes her time and changes her mind; Cerys knows the rules.
edition: cluedo
players: ["Mali=orchid", "Cerys=peacock", "Gareth=mustard"]
first: Mali
envelope: [plum, knife, hall]
face_up: []
held:
  Mali: [scarlet, green, rope, ballroom, library, kitchen]
  Cerys: [orchid, candlestick, wrench, lounge, study, billiard-room]
  Gareth: [mustard, peacock, pipe, revolver, conservatory, dining-room]
lines:
  - {by: Gareth, say: "It's brightening up over there, look.", gap: 2, does: []}
  - {by: Cerys, say: "It's not, Dad.", gap: 2, does: []}
  - {by: Mali, say: "I can't hold six. They keep falling out.", gap: 2, does: []}
  - {by: Gareth, say: "Put them behind the Coco Pops, bach. Right, youngest first, so that's you.", gap: 6, does: [{turn: Mali}]}
  - {by: Mali, say: "One, two, three, four, five, six, seven, eight. I'm in the dancing room.", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Mali, say: "I pick the yellow man.", gap: 3, does: [{part: true}]}
  - {by: Cerys, say: "He's called Colonel Mustard. And a weapon.", gap: 6, does: [{repeat: true}]}
  - {by: Mali, say: "The little gold candle.", gap: 3, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Cerys, say: "I've got one. Dad, shut your eyes.", gap: 8, does: [{show: Cerys}]}
  - {by: Gareth, say: "Can I open them yet?", gap: 2, does: []}
  - {by: Cerys, say: "Yes. My go. Seven, conservatory.", gap: 4, does: [{turn: Cerys}, {move: true}, {enter: conservatory}]}
  - {by: Cerys, say: "I suspect Reverend Green, with the rope, in the conservatory.", gap: 4, does: [{suggest: [green, rope, conservatory]}]}
  - {by: Gareth, say: "Have a squint at that, Poirot.", gap: 7, does: [{show: Gareth}]}
  - {by: Gareth, say: "Five. Tidy. That's got me halfway to nothing. Mals.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Mali}]}
  - {by: Mali, say: "Can I stay in here?", gap: 1.5, does: []}
  - {by: Cerys, say: "No, you have to go out. It's the rules.", gap: 7, does: []}
  - {by: Mali, say: "Nine. Kitchen, then.", gap: 6, does: [{move: true}, {enter: kitchen}]}
  - {by: Mali, say: "I pick Cerys with the gun.", gap: 1.5, does: [{suggest: [peacock, revolver, kitchen]}]}
  - {by: Cerys, say: "You only said that because I said about the rules. I haven't got any.", gap: 3, does: [{pass: Cerys}]}
  - {by: Gareth, say: "I have. Come by here a minute.", gap: 8, does: [{show: Gareth}]}
  - {by: Mali, say: "How do you spell it?", gap: 1.5, does: []}
  - {by: Gareth, say: "You don't, you just tick it.", gap: 6, does: []}
  - {by: Cerys, say: "I've been moved to the kitchen, so I'm going through the secret passage to the study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Cerys, say: "I suspect Miss Scarlett, with the dagger.", gap: 3, does: [{suggest: [scarlet, knife, study]}]}
  - {by: Gareth, say: "Dim byd. Nothing.", gap: 3, does: [{pass: Gareth}]}
  - {by: Cerys, say: "Mali?", gap: 2, does: [{ask: Mali}]}
  - {by: Mali, say: "Are we having chips tonight?", gap: 1.5, does: []}
  - {by: Gareth, say: "Yes, if you look at your cards. Red lady, dagger, study.", gap: 6, does: [{ask: Mali}, {repeat: true}]}
  - {by: Mali, say: "Oh. This one.", gap: 7, does: [{show: Mali}]}
  - {by: Gareth, say: "Here we go, then. Eight, and I'm in the billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Gareth, say: "My money's on Plum the Books, with the spanner.", gap: 6, does: [{suggest: [plum, wrench, billiard-room]}]}
  - {by: Gareth, say: "Is that a no, with the head? That's a no from Mali.", gap: 8, does: [{pass: Mali}]}
  - {by: Gareth, say: "Diolch, Cer.", gap: 6, does: [{show: Cerys}]}
  - {by: Mali, say: "It went on the floor. Does it count? It's a six.", gap: 1.5, does: [{move: true}]}
  - {by: Cerys, say: "Floor doesn't count.", gap: 6, does: []}
  - {by: Mali, say: "Now it's only three. I can't get anywhere.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Cerys, say: "Seven. Library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Cerys, say: "I suspect Professor Plum, with the lead piping, in the library.", gap: 12, does: [{suggest: [plum, pipe, library]}]}
  - {by: Mali, say: "Why didn't I get asked?", gap: 1.5, does: []}
  - {by: Cerys, say: "Because Dad showed me one, so it stops.", gap: 5, does: [{show: Gareth}]}
  - {by: Gareth, say: "Is that dripping? That's dripping, that is. Pass us the saucepan.", gap: 18, does: []}
  - {by: Cerys, say: "Dad, it's your turn.", gap: 4, does: [{turn: Gareth}]}
  - {by: Gareth, say: "I'll be there now in a minute. Ten. Dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Gareth, say: "Dr Orchid, with the rope.", gap: 2, does: [{suggest: [orchid, rope, dining-room]}]}
  - {by: Mali, say: "I didn't do it!", gap: 1.5, does: []}
  - {by: Gareth, say: "That's what they all say. Got any?", gap: 5, does: [{ask: Mali}]}
  - {by: Mali, say: "Yes. It's the one like Mam's washing line.", gap: 1, does: [{show: Mali}]}
  - {by: Cerys, say: "Thank you, Mali.", gap: 6, does: []}
  - {by: Mali, say: "I got a six again and it was on the table. Lounge.", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Mali, say: "I pick the green man, with the knife.", gap: 2, does: [{part: true}]}
  - {by: Mali, say: "No, not green. Purple.", gap: 2, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Cerys, say: "Are you sure this time? Plum, dagger, lounge?", gap: 2, does: [{repeat: true}]}
  - {by: Mali, say: "Yes.", gap: 3, does: []}
  - {by: Cerys, say: "There, then.", gap: 24, does: [{show: Cerys}]}
  - {by: Gareth, say: "You've gone quiet.", gap: 1.5, does: []}
  - {by: Cerys, say: "I got two ones. I don't want to talk about it. Just go.", gap: 5, does: [{end_turn: true}]}
  - {by: Gareth, say: "Nine for me. Into the hall, wipe my feet.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Gareth, say: "Miss Scarlett, I reckon, and the candlestick.", gap: 11, does: [{suggest: [scarlet, candlestick, hall]}]}
  - {by: Gareth, say: "Other way round, love, that's the back. There we are.", gap: 7, does: [{show: Mali}]}
  - {by: Mali, say: "I'm doing the tunnel. I'm in the plant room.", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Mali, say: "I pick purple again with the bendy pipe.", gap: 3, does: [{suggest: [plum, pipe, conservatory]}]}
  - {by: Cerys, say: "No.", gap: 3, does: [{pass: Cerys}]}
  - {by: Gareth, say: "Yep. Don't tell your sister.", gap: 7, does: [{show: Gareth}]}
  - {by: Cerys, say: "Eight. Finally. Hall.", gap: 5, does: [{move: true}, {enter: hall}]}
  - {by: Cerys, say: "I suspect Professor Plum.", gap: 1, does: [{part: true}]}
  - {by: Mali, say: "There's a seagull on our car.", gap: 1, does: []}
  - {by: Cerys, say: "With the dagger, in the hall.", gap: 4, does: [{suggest: [plum, knife, hall]}]}
  - {by: Gareth, say: "Ooh. No, I haven't, as it goes.", gap: 3, does: [{pass: Gareth}]}
  - {by: Mali, say: "I haven't.", gap: 1.5, does: [{pass: Mali}]}
  - {by: Cerys, say: "Check properly. Check under the box.", gap: 5, does: [{ask: Mali}]}
  - {by: Mali, say: "I did check!", gap: 2, does: []}
  - {by: Gareth, say: "So that's nobody. Well, well.", gap: 3, does: [{nobody: true}]}
  - {by: Cerys, say: "It doesn't mean anything. I might have them all. Your go.", gap: 5, does: [{end_turn: true}, {turn: Gareth}]}
  - {by: Gareth, say: "Six. Now, I could go to the middle, but I fancy a look at the study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Gareth, say: "The Reverend, with the dagger.", gap: 5, does: [{suggest: [green, knife, study]}]}
  - {by: Mali, say: "I've got him.", gap: 2, does: [{show: Mali}]}
  - {by: Gareth, say: "Poker face on this one.", gap: 6, does: []}
  - {by: Mali, say: "Four. I'm going to wait by here. Finished.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Cerys, say: "Please be five, please be five. Seven! I'm in the middle.", gap: 3, does: [{move: true}]}
  - {by: Cerys, say: "This isn't a suspect one, this is my actual accusation.", gap: 2, does: [{will_accuse: true}]}
  - {by: Gareth, say: "Drum roll, Mals.", gap: 4, does: []}
  - {by: Cerys, say: "Professor Plum, in the hall, with the dagger.", gap: 2, does: [{accuse: [plum, knife, hall]}]}
  - {by: Mali, say: "Can I do it? Can I look?", gap: 1, does: []}
  - {by: Cerys, say: "No, I have to open the envelope, it says.", gap: 7, does: [{open: true}]}
  - {by: Cerys, say: "Plum, dagger, hall. I won!", gap: 2, does: []}
  - {by: Mali, say: "I said purple. I said purple twice.", gap: 2, does: []}
  - {by: Gareth, say: "You did. Joint effort.", gap: 1, does: []}
  - {by: Cerys, say: "It was not a joint effort.", gap: 2, does: []}
  - {by: Gareth, say: "Coats on. Who wants curry sauce?", gap: 2, does: []}
  - {by: Mali, say: "Me!", gap: 3, does: []}
