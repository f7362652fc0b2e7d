# Two sisters and their father in Mullingar, a tablet left recording. They suggest with "I accuse", a card at a time.
edition: cluedo
players: ["Aoife=scarlet", "Declan=green", "Niamh=peacock"]
first: Aoife
envelope: [orchid, rope, billiard-room]
face_up: []
held:
  Aoife: [mustard, peacock, knife, kitchen, library, hall]
  Declan: [scarlet, wrench, candlestick, lounge, ballroom, study]
  Niamh: [green, plum, pipe, revolver, conservatory, dining-room]
lines:
  - {by: Niamh, say: "Is that six each? I've, yeah. Six.", gap: 4, does: []}
  - {by: Declan, say: "Move that cup, it'll only get, em.", gap: 5, does: []}
  - {by: Aoife, say: "Right, I'm first. Eight.", gap: 5, does: [{turn: Aoife}, {move: true}]}
  - {by: Aoife, say: "Into the lounge.", gap: 3, does: [{enter: lounge}]}
  - {by: Aoife, say: "So I accuse, em, Professor Plum,", gap: 2, does: [{part: true}]}
  - {by: Declan, say: "Which is he, the purple?", gap: 1, does: []}
  - {by: Aoife, say: "in the lounge,", gap: 3, does: [{part: true}]}
  - {by: Aoife, say: "with the dagger.", gap: 4, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Declan, say: "I have, yeah. Look away, you.", gap: 8, does: [{show: Declan}]}
  - {by: Declan, say: "Now. Five, six, seven. The ballroom.", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Declan, say: "I accuse Colonel Mustard.", gap: 2, does: [{part: true}]}
  - {by: Niamh, say: "I can't reach him.", gap: 2, does: []}
  - {by: Declan, say: "With the, eh, the rope.", gap: 2, does: [{part: true}]}
  - {by: Aoife, say: "Where, Dad?", gap: 1, does: []}
  - {by: Declan, say: "Sure where I am. In the ballroom.", gap: 4, does: [{suggest: [mustard, rope, ballroom]}]}
  - {by: Niamh, say: "I haven't.", gap: 8, does: [{pass: Niamh}]}
  - {by: Declan, say: "Good girl, Aoife. Thanks.", gap: 6, does: [{show: Aoife}]}
  - {by: Niamh, say: "Three. That's, no, I'm one short.", gap: 3, does: [{move: true}]}
  - {by: Niamh, say: "Go on, Aoife.", gap: 5, does: [{end_turn: true}, {turn: Aoife}]}
  - {by: Aoife, say: "I'll take the passage across to the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Aoife, say: "I accuse Doctor Orchid,", gap: 1, does: [{part: true}]}
  - {by: Niamh, say: "Is the heating on?", gap: 1, does: []}
  - {by: Aoife, say: "in the conservatory,", gap: 0.5, does: [{part: true}]}
  - {by: Declan, say: "It is.", gap: 2, does: []}
  - {by: Aoife, say: "with the lead piping.", gap: 5, does: [{suggest: [orchid, pipe, conservatory]}]}
  - {by: Declan, say: "Not a thing.", gap: 3, does: [{pass: Declan}]}
  - {by: Niamh, say: "Em. Hang on. That.", gap: 9, does: [{show: Niamh}]}
  - {by: Declan, say: "Nine. I'll go in the kitchen, so.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Declan, say: "And I accuse, I accuse myself.", gap: 2, does: [{part: true}]}
  - {by: Aoife, say: "Mm-hm.", gap: 1, does: []}
  - {by: Declan, say: "In the kitchen.", gap: 4, does: [{part: true}]}
  - {by: Declan, say: "With the gun.", gap: 3, does: [{suggest: [green, revolver, kitchen]}]}
  - {by: Niamh, say: "So Green, revolver.", gap: 3, does: [{repeat: true}]}
  - {by: Niamh, say: "Yeah, here.", gap: 8, does: [{show: Niamh}]}
  - {by: Niamh, say: "Finally. Library.", gap: 4, does: [{enter: library}]}
  - {by: Niamh, say: "I accuse Miss Scarlett, with the spanner,", gap: 2, does: [{part: true}]}
  - {by: Aoife, say: "Where's the spanner gone?", gap: 1, does: []}
  - {by: Declan, say: "Under your sleeve there.", gap: 2, does: []}
  - {by: Niamh, say: "in the library.", gap: 14, does: [{suggest: [scarlet, wrench, library]}]}
  - {by: Declan, say: "Am I to answer that?", gap: 1, does: []}
  - {by: Niamh, say: "No, she's after showing me.", gap: 6, does: [{show: Aoife}]}
  - {by: Aoife, say: "Well I'm in the library now anyway, I'll stay.", gap: 4, does: [{enter: library}]}
  - {by: Aoife, say: "I accuse Reverend Green,", gap: 3, does: [{part: true}]}
  - {by: Aoife, say: "in here, with the rope.", gap: 1, does: [{part: true}]}
  - {by: Aoife, say: "No, sorry, sorry. Candlestick.", gap: 4, does: [{suggest: [green, candlestick, library]}]}
  - {by: Declan, say: "Well, in that case I do.", gap: 25, does: [{show: Declan}]}
  - {by: Niamh, say: "Dad, it's you.", gap: 3, does: [{turn: Declan}]}
  - {by: Declan, say: "Oh. Two, three, four. And there I stop.", gap: 7, does: [{move: true}, {end_turn: true}]}
  - {by: Niamh, say: "Seven, em, study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Niamh, say: "I accuse Orchid,", gap: 2, does: [{part: true}]}
  - {by: Mam, say: "Did anyone bring in the washing?", gap: 1, does: []}
  - {by: Aoife, say: "No.", gap: 1, does: []}
  - {by: Niamh, say: "in the study,", gap: 1, does: [{part: true}]}
  - {by: Mam, say: "It's spitting.", gap: 2, does: []}
  - {by: Niamh, say: "with the rope.", gap: 3, does: [{suggest: [orchid, rope, study]}]}
  - {by: Aoife, say: "I'll get it in a sec. None of them, no.", gap: 4, does: [{pass: Aoife}]}
  - {by: Declan, say: "There you are now.", gap: 6, does: [{show: Declan}]}
  - {by: Niamh, say: "Huh. Okay, so that's, okay.", gap: 6, does: []}
  - {by: Aoife, say: "Six, into the billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Aoife, say: "I accuse Mrs Peacock, billiard room,", gap: 5, does: [{part: true}]}
  - {by: Aoife, say: "em, revolver.", gap: 3, does: [{suggest: [peacock, revolver, billiard-room]}]}
  - {by: Declan, say: "No.", gap: 2, does: [{pass: Declan}]}
  - {by: Aoife, say: "Niamh?", gap: 6, does: [{ask: Niamh}]}
  - {by: Aoife, say: "Ta.", gap: 7, does: [{show: Niamh}]}
  - {by: Declan, say: "Eight'll get me the dining room.", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Declan, say: "I accuse your one, the doctor.", gap: 1, does: [{part: true}]}
  - {by: Aoife, say: "It used to be a cook, didn't it?", gap: 2, does: []}
  - {by: Declan, say: "It did. In the dining room.", gap: 3, does: [{part: true}]}
  - {by: Declan, say: "With the spanner.", gap: 13, does: [{suggest: [orchid, wrench, dining-room]}]}
  - {by: Niamh, say: "My go. I was dragged in here so I'm staying in the billiard room.", gap: 4, does: [{turn: Niamh}, {enter: billiard-room}]}
  - {by: Niamh, say: "I accuse Doctor Orchid,", gap: 3, does: [{part: true}]}
  - {by: Niamh, say: "with the rope,", gap: 1, does: [{part: true}]}
  - {by: Declan, say: "Again?", gap: 1, does: []}
  - {by: Niamh, say: "in the billiard room.", gap: 5, does: [{suggest: [orchid, rope, billiard-room]}]}
  - {by: Aoife, say: "I don't. Dad?", gap: 5, does: [{pass: Aoife}, {ask: Declan}]}
  - {by: Declan, say: "Orchid, rope. I don't, no.", gap: 2, does: [{repeat: true}, {pass: Declan}]}
  - {by: Aoife, say: "So no one has it.", gap: 2, does: [{nobody: true}]}
  - {by: Niamh, say: "That's me finished.", gap: 5, does: [{end_turn: true}]}
  - {by: Aoife, say: "How far is the middle from, ah, four. Useless.", gap: 22, does: [{move: true}]}
  - {by: Declan, say: "I'm only out in the corridor. Away you go, Niamh.", gap: 5, does: [{end_turn: true}, {turn: Niamh}]}
  - {by: Niamh, say: "Ten. Eight, nine, and I'm in the centre.", gap: 3, does: [{move: true}]}
  - {by: Niamh, say: "So this is the proper one now, the final one.", gap: 3, does: [{will_accuse: true}]}
  - {by: Niamh, say: "I accuse Doctor Orchid,", gap: 1, does: [{part: true}]}
  - {by: Aoife, say: "I was two goes off.", gap: 1, does: []}
  - {by: Niamh, say: "in the billiard room,", gap: 2, does: [{part: true}]}
  - {by: Niamh, say: "with the rope.", gap: 2, does: [{accuse: [orchid, rope, billiard-room]}]}
  - {by: Niamh, say: "Will I open the envelope? I will.", gap: 7, does: [{open: true}]}
  - {by: Niamh, say: "Yeah. Yeah, that's them.", gap: 2, does: []}
  - {by: Declan, say: "Well done. Who had Mustard? Oh, you showed me that.", gap: 3, does: []}
  - {by: Mam, say: "Aoife. The washing.", gap: 2, does: []}
