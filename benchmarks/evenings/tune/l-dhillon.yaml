# Five of a Wolverhampton family, recorded to send to cousins abroad. A quick one-line "I accuse" is their suggestion.
edition: cluedo
players: ["Simran=scarlet", "Harj=mustard", "Manjit=peacock", "Arjun=green", "Kiran=orchid"]
first: Simran
envelope: [scarlet, wrench, conservatory]
face_up: [plum, rope, ballroom]
held:
  Simran: [green, knife, study]
  Harj: [orchid, lounge, kitchen]
  Manjit: [candlestick, library, hall]
  Arjun: [mustard, revolver, dining-room]
  Kiran: [peacock, pipe, billiard-room]
lines:
  - {by: Kiran, say: "Mum, you're not in it. Come in a bit.", gap: 3, does: []}
  - {by: Arjun, say: "So these three are out, yeah? Plum, rope, ballroom.", gap: 2, does: []}
  - {by: Harj, say: "Why are they out?", gap: 1, does: []}
  - {by: Arjun, say: "They're just left over, Dad.", gap: 5, does: []}
  - {by: Manjit, say: "Which colour is mine?", gap: 1, does: []}
  - {by: Simran, say: "Blue, Mum. The, no, next to it.", gap: 3, does: []}
  - {by: Harj, say: "Put the big light on, somebody.", gap: 2, does: []}
  - {by: Kiran, say: "It goes all, it flickers on the video.", gap: 2, does: []}
  - {by: Harj, say: "Okay, leave it.", gap: 4, does: []}
  - {by: Simran, say: "Okay, going. Eight. Lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Simran, say: "I accuse Colonel Mustard, in the lounge, with the, erm, candlestick.", gap: 4, does: [{suggest: [mustard, candlestick, lounge]}]}
  - {by: Harj, say: "One minute. Haan, this one.", gap: 8, does: [{show: Harj}]}
  - {by: Harj, say: "So I am here already. I'll stay in the lounge.", gap: 5, does: [{enter: lounge}]}
  - {by: Harj, say: "I accuse Mr Green with the revolver.", gap: 5, does: [{suggest: [green, revolver, lounge]}]}
  - {by: Kiran, say: "Mum hasn't got any.", gap: 1, does: [{pass: Manjit}]}
  - {by: Manjit, say: "Don't look at mine.", gap: 2, does: []}
  - {by: Arjun, say: "I have. Dad. Dad, here.", gap: 7, does: [{show: Arjun}]}
  - {by: Manjit, say: "Two, three, four. Bas, that's all.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Arjun, say: "Er, passage, conservatory. I accuse Orchid, dagger, conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}, {suggest: [orchid, knife, conservatory]}]}
  - {by: Kiran, say: "No.", gap: 7, does: [{pass: Kiran}]}
  - {by: Arjun, say: "Cheers, Sim.", gap: 5, does: [{show: Simran}]}
  - {by: Kiran, say: "Seven. I'll do billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Kiran, say: "I accuse, erm, Miss Scarlett with the candlestick in the billiard room.", gap: 3, does: [{suggest: [scarlet, candlestick, billiard-room]}]}
  - {by: Simran, say: "Haven't got them.", gap: 2, does: [{pass: Simran}]}
  - {by: Manjit, say: "Is the gas off?", gap: 1, does: []}
  - {by: Harj, say: "Yes, yes.", gap: 2, does: []}
  - {by: Kiran, say: "Yes you've got one, or", gap: 0.5, does: [{ask: Harj}]}
  - {by: Harj, say: "No, the gas. I have nothing.", gap: 4, does: [{pass: Harj}]}
  - {by: Manjit, say: "Here, putt.", gap: 8, does: [{show: Manjit}]}
  - {by: Simran, say: "Five, six, library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Simran, say: "I accuse Mrs Peacock in the library with the spanner.", gap: 4, does: [{suggest: [peacock, wrench, library]}]}
  - {by: Harj, say: "No.", gap: 12, does: [{pass: Harj}]}
  - {by: Simran, say: "Okay. Dad, your go.", gap: 5, does: [{end_turn: true}, {turn: Harj}]}
  - {by: Harj, say: "Nine. Dining room.", gap: 6, does: [{move: true}, {enter: dining-room}]}
  - {by: Harj, say: "I accuse Professor Plum in the dining room with the lead pipe.", gap: 1, does: [{part: true}]}
  - {by: Arjun, say: "He's out, Dad, he's right there.", gap: 2, does: []}
  - {by: Harj, say: "Acha, then Scarlett instead.", gap: 5, does: [{suggest: [scarlet, pipe, dining-room]}]}
  - {by: Manjit, say: "I don't have.", gap: 2, does: [{pass: Manjit}]}
  - {by: Arjun, say: "Me again.", gap: 8, does: [{show: Arjun}]}
  - {by: Kiran, say: "Mum, it's you. You can just ask from there.", gap: 4, does: [{turn: Manjit}]}
  - {by: Manjit, say: "From the library? Okay, I accuse the pink one, Orchid, with the gun.", gap: 4, does: [{enter: library}, {suggest: [orchid, revolver, library]}]}
  - {by: Arjun, say: "Why's it always, yeah. There.", gap: 22, does: [{show: Arjun}]}
  - {by: Arjun, say: "Rubbish. Didn't get in. Kiran.", gap: 5, does: [{end_turn: true}, {turn: Kiran}]}
  - {by: Kiran, say: "Eight, erm, study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Kiran, say: "I accuse Reverend Green in the study with the spanner.", gap: 4, does: [{suggest: [green, wrench, study]}]}
  - {by: Simran, say: "Erm. Which did I, have that one.", gap: 8, does: [{show: Simran}]}
  - {by: Simran, say: "Six, and kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Simran, say: "I accuse myself in the kitchen with the spanner.", gap: 2, does: [{suggest: [scarlet, wrench, kitchen]}]}
  - {by: Harj, say: "Say again?", gap: 1, does: []}
  - {by: Simran, say: "Scarlett. Kitchen. Spanner.", gap: 5, does: [{repeat: true}]}
  - {by: Harj, say: "Yes, I have it.", gap: 9, does: [{show: Harj}]}
  - {by: Harj, say: "Only three. Go, Manjit.", gap: 7, does: [{move: true}, {end_turn: true}, {turn: Manjit}]}
  - {by: Manjit, say: "Seven. This is hall? I'm in the hall.", gap: 6, does: [{move: true}, {enter: hall}]}
  - {by: Manjit, say: "I accuse Miss Scarlett, here, with that, the spanner.", gap: 3, does: [{suggest: [scarlet, wrench, hall]}]}
  - {by: Arjun, say: "No.", gap: 1, does: [{pass: Arjun}]}
  - {by: Kiran, say: "Nope.", gap: 2, does: [{pass: Kiran}]}
  - {by: Simran, say: "I haven't. Dad?", gap: 4, does: [{pass: Simran}, {ask: Harj}]}
  - {by: Harj, say: "Nothing.", gap: 2, does: [{pass: Harj}]}
  - {by: Kiran, say: "Wait, no one?", gap: 3, does: [{nobody: true}]}
  - {by: Manjit, say: "Okay, I'm finished.", gap: 4, does: [{end_turn: true}]}
  - {by: Arjun, say: "Eleven. Nine, ten, that's the middle, that's the middle.", gap: 2, does: [{move: true}]}
  - {by: Arjun, say: "Right, this is my actual accusation, to win.", gap: 2, does: [{will_accuse: true}]}
  - {by: Arjun, say: "I accuse Miss Scarlett, in the hall, with the spanner.", gap: 2, does: [{accuse: [scarlet, wrench, hall]}]}
  - {by: Kiran, say: "You've just copied Mum.", gap: 1, does: []}
  - {by: Arjun, say: "Let me open the envelope.", gap: 9, does: [{open: true}]}
  - {by: Arjun, say: "What? No. Mum, did you have, oh my days.", gap: 2, does: []}
  - {by: Simran, say: "Don't say it. Put them back.", gap: 7, does: []}
  - {by: Kiran, say: "So it's me. Passage, kitchen.", gap: 4, does: [{turn: Kiran}, {move: true}, {enter: kitchen}]}
  - {by: Kiran, say: "I accuse Mustard in the kitchen with the dagger.", gap: 12, does: [{suggest: [mustard, knife, kitchen]}]}
  - {by: Kiran, say: "Yeah, she showed me.", gap: 5, does: [{show: Simran}]}
  - {by: Simran, say: "Twelve. Erm, ten, eleven, conservatory.", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Simran, say: "I accuse Scarlett, in the conservatory, with my, with the dagger.", gap: 4, does: [{suggest: [scarlet, knife, conservatory]}]}
  - {by: Harj, say: "No.", gap: 2, does: [{pass: Harj}]}
  - {by: Manjit, say: "No, putt.", gap: 3, does: [{pass: Manjit}]}
  - {by: Simran, say: "Arjun, get off your phone.", gap: 2, does: [{ask: Arjun}]}
  - {by: Arjun, say: "I've not got any.", gap: 2, does: [{pass: Arjun}]}
  - {by: Kiran, say: "Same.", gap: 3, does: [{pass: Kiran}]}
  - {by: Simran, say: "Okay. Okay, that's me done.", gap: 23, does: [{end_turn: true}]}
  - {by: Harj, say: "I am still in the passage. Corridor. Next.", gap: 8, does: [{end_turn: true}]}
  - {by: Manjit, say: "Four. Who wants tea after?", gap: 2, does: [{move: true}]}
  - {by: Arjun, say: "Yeah, me.", gap: 6, does: []}
  - {by: Kiran, say: "Five. One off. Go on then, Sim.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Simran}]}
  - {by: Simran, say: "Ten. And I'm in the centre.", gap: 3, does: [{move: true}]}
  - {by: Simran, say: "So, final accusation. It was me, Miss Scarlett,", gap: 2, does: [{will_accuse: true}, {part: true}]}
  - {by: Harj, say: "Speak up for the video.", gap: 1, does: []}
  - {by: Simran, say: "with the spanner, in the conservatory.", gap: 3, does: [{accuse: [scarlet, wrench, conservatory]}]}
  - {by: Simran, say: "Pass it, I'll open the envelope.", gap: 7, does: [{open: true}]}
  - {by: Simran, say: "Yes. All three.", gap: 2, does: []}
  - {by: Arjun, say: "Why would you ask for your own card, though?", gap: 2, does: []}
  - {by: Manjit, say: "That's where I landed.", gap: 3, does: []}
  - {by: Kiran, say: "It's too long to send now. I'll have to, erm.", gap: 2, does: []}
