# Three in a Bolton back room: Grandad Keith, his daughter Bev, and Alfie (8), with Nana Jean ironing and
# guessing from the side. They let one turn taken out of order stand. A pass that is taken back carries no fact.
edition: cluedo
players: ["Bev=scarlet", "Alfie=green", "Keith=plum"]
first: Bev
envelope: [peacock, knife, kitchen]
face_up: []
held:
  Bev: [mustard, orchid, rope, ballroom, library, hall]
  Alfie: [scarlet, candlestick, wrench, lounge, study, billiard-room]
  Keith: [green, plum, pipe, revolver, conservatory, dining-room]
lines:
  - {by: Bev, say: "Six each and none over. Are you sure you're not playing, Mum?", gap: 2, does: []}
  - {by: Jean, say: "I've shirts to do. Any road, it'll be the vicar in the library with the candlestick. It's always the quiet ones.", gap: 4, does: []}
  - {by: Bev, say: "Right, seven. Lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Bev, say: "I'll go for Professor Plum with the rope. Sorry, no, the revolver.", gap: 3, does: [{suggest: [plum, revolver, lounge]}]}
  - {by: Alfie, say: "Haven't got them.", gap: 2, does: []}
  - {by: Keith, say: "Well, as it happens...", gap: 0.5, does: []}
  - {by: Alfie, say: "Hang on, does it count where she's stood?", gap: 2, does: []}
  - {by: Bev, say: "Yes, love, the room and all.", gap: 2, does: []}
  - {by: Alfie, say: "Then I have. Here.", gap: 6, does: [{show: Alfie}]}
  - {by: Alfie, say: "Eight! Six, seven, eight, ballroom.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Alfie, say: "I think it's Colonel Custard.", gap: 2, does: [{part: true}]}
  - {by: Keith, say: "Mustard.", gap: 2, does: [{repeat: true}]}
  - {by: Alfie, say: "With the lead piping.", gap: 3, does: [{suggest: [mustard, pipe, ballroom]}]}
  - {by: Keith, say: "Cop a look at that, sunshine.", gap: 6, does: [{show: Keith}]}
  - {by: Keith, say: "I've been fetched to the lounge, so I'll nip down the passage. Conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Keith, say: "Miss Scarlett, with the spanner.", gap: 2, does: [{part: true}]}
  - {by: Jean, say: "She'd never lift a spanner, not with them nails.", gap: 2, does: []}
  - {by: Keith, say: "Go on then, the rope. Not the spanner.", gap: 3, does: [{suggest: [scarlet, rope, conservatory]}]}
  - {by: Bev, say: "You can't take advice off the audience. There.", gap: 6, does: [{show: Bev}]}
  - {by: Bev, say: "Four. That's me stood in the corridor like a lemon.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Alfie, say: "Six. I'm in the snooker room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Alfie, say: "Dr Orchid with the dagger.", gap: 3, does: [{suggest: [orchid, knife, billiard-room]}]}
  - {by: Keith, say: "Orchid, spanner, billiard room.", gap: 1, does: [{repeat: true}]}
  - {by: Alfie, say: "Dagger, Grandad!", gap: 2, does: [{repeat: true}]}
  - {by: Keith, say: "I've got spanners on the brain. Nowt.", gap: 7, does: [{pass: Keith}]}
  - {by: Alfie, say: "Ta, Mum.", gap: 4, does: [{show: Bev}]}
  - {by: Jean, say: "Who wants a brew?", gap: 2, does: []}
  - {by: Keith, say: "Aye, go on.", gap: 1, does: []}
  - {by: Alfie, say: "Can I have a Vimto?", gap: 1, does: []}
  - {by: Jean, say: "No, you had one with your dinner. Bev?", gap: 2, does: []}
  - {by: Bev, say: "Not for me.", gap: 24, does: []}
  - {by: Bev, say: "Where were we? Five, dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Bev, say: "Mrs Peacock with the candlestick.", gap: 3, does: [{suggest: [peacock, candlestick, dining-room]}]}
  - {by: Alfie, say: "Yep, that one.", gap: 4, does: [{show: Alfie}]}
  - {by: Keith, say: "Hold up, I've not been. You've jumped me.", gap: 2, does: []}
  - {by: Bev, say: "Oh, I have. Well, I've seen it now, Dad, I can't unsee it.", gap: 2, does: []}
  - {by: Keith, say: "I'll let it go, but it's been noted. Your go, Alfie.", gap: 5, does: [{turn: Alfie}]}
  - {by: Alfie, say: "Three. Rubbish. You now, Grandad.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Keith}]}
  - {by: Keith, say: "At long last. Ten, and into the library.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Keith, say: "Mrs Peacock, in the study, I mean the library, with the dagger.", gap: 3, does: [{suggest: [peacock, knife, library]}]}
  - {by: Bev, say: "Peace offering.", gap: 5, does: [{show: Bev}]}
  - {by: Jean, say: "I've gone off the vicar. Fifty pence on Mustard in the hall with the revolver.", gap: 2, does: []}
  - {by: Alfie, say: "I haven't got any of those, Nana.", gap: 2, does: []}
  - {by: Bev, say: "Don't answer her, she's not in it!", gap: 4, does: []}
  - {by: Bev, say: "Is it actually me this time? Nine. Hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Bev, say: "Reverend Green with the dagger.", gap: 2, does: [{part: true}]}
  - {by: Alfie, say: "Green, dagger, hall...", gap: 2, does: [{repeat: true}]}
  - {by: Bev, say: "Actually, no, I'll have the spanner. Green, spanner, hall.", gap: 3, does: [{suggest: [green, wrench, hall]}]}
  - {by: Alfie, say: "No.", gap: 3, does: []}
  - {by: Keith, say: "Is that a proper no, or one of yours?", gap: 3, does: [{ask: Alfie}]}
  - {by: Alfie, say: "Oh, I was still looking for the dagger. Yeah, I've got one.", gap: 6, does: [{show: Alfie}]}
  - {by: Alfie, say: "Mum's put me in the hall. Five, study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Alfie, say: "Grandad with the gun.", gap: 2, does: [{suggest: [plum, revolver, study]}]}
  - {by: Bev, say: "That's Peacock with the revolver in the study.", gap: 1, does: [{repeat: true}]}
  - {by: Keith, say: "I'm Plum, thank you very much.", gap: 3, does: [{repeat: true}]}
  - {by: Keith, say: "And here's my alibi.", gap: 6, does: [{show: Keith}]}
  - {by: Keith, say: "I'll stop in the study, seeing as I'm here.", gap: 3, does: [{enter: study}]}
  - {by: Keith, say: "Peacock and the dagger.", gap: 3, does: [{suggest: [peacock, knife, study]}]}
  - {by: Bev, say: "Can't help.", gap: 2, does: [{pass: Bev}]}
  - {by: Alfie, say: "I can! First go!", gap: 5, does: [{show: Alfie}]}
  - {by: Keith, say: "If I were a betting man, I'd say Peacock, dagger, ballroom.", gap: 2, does: []}
  - {by: Jean, say: "You are a betting man. That's why we've no conservatory.", gap: 5, does: []}
  - {by: Bev, say: "Double one. Honestly. Go on, Alfie.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Alfie}]}
  - {by: Alfie, say: "Secret passage. I'm in the kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Alfie, say: "Mrs Peacock with the rope.", gap: 2, does: [{part: true}]}
  - {by: Alfie, say: "Can I swap? Dagger.", gap: 2, does: [{suggest: [peacock, knife, kitchen]}]}
  - {by: Keith, say: "Everyone else has. No, I've nowt.", gap: 2, does: [{pass: Keith}]}
  - {by: Bev, say: "Was it the rope, in the end?", gap: 1, does: [{repeat: true}]}
  - {by: Alfie, say: "Peacock, dagger, kitchen.", gap: 3, does: [{repeat: true}]}
  - {by: Bev, say: "Then no.", gap: 2, does: [{pass: Bev}]}
  - {by: Alfie, say: "Nobody's got one! What do I do?", gap: 2, does: [{nobody: true}]}
  - {by: Bev, say: "Keep your face straight and head for the middle next time.", gap: 3, does: []}
  - {by: Keith, say: "He'll have it stuck to his sleeve, you watch. Twelve! Ballroom.", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Keith, say: "Mrs Peacock with the piping, no, what am I on about, the dagger.", gap: 3, does: [{suggest: [peacock, knife, ballroom]}]}
  - {by: Bev, say: "Good job you're not a betting man.", gap: 6, does: [{show: Bev}]}
  - {by: Bev, say: "Six, and that's the dining room again.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Bev, say: "Peacock with the dagger, in here.", gap: 3, does: [{suggest: [peacock, knife, dining-room]}]}
  - {by: Alfie, say: "No. Definitely, definitely no.", gap: 2, does: [{pass: Alfie}]}
  - {by: Keith, say: "I have, though.", gap: 6, does: [{show: Keith}]}
  - {by: Alfie, say: "Five. Is that the middle?", gap: 2, does: [{move: true}]}
  - {by: Bev, say: "Not quite. Grandad's go.", gap: 5, does: [{turn: Keith}]}
  - {by: Keith, say: "Three. Somebody's been at these dice. That's me.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Bev, say: "Four, and I'm short as well. It's all yours, kiddo.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Alfie}]}
  - {by: Alfie, say: "Nine! I'm in the middle! I'm doing the big one, the real accusing.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Alfie, say: "Mrs Peacock, in the kitchen...", gap: 2, does: [{part: true}]}
  - {by: Jean, say: "With the rope.", gap: 1, does: []}
  - {by: Alfie, say: "Nana, shush! With the dagger.", gap: 3, does: [{accuse: [peacock, knife, kitchen]}]}
  - {by: Alfie, say: "Now do I open the envelope?", gap: 6, does: [{open: true}]}
  - {by: Alfie, say: "It's them! It's all of them!", gap: 2, does: []}
  - {by: Keith, say: "I'd have had that if I'd not been done out of a turn.", gap: 2, does: []}
  - {by: Jean, say: "I said it'd be a quiet one.", gap: 3, does: []}
