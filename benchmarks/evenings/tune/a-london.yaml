# Five fifteen- and sixteen-year-olds in Lewisham, at Tia's, with the wifi down. Fast, overlapping, cards often by colour.
edition: cluedo
players: ["Tia=scarlet", "Kofi=green", "Zara=orchid", "Josh=mustard", "Malik=plum"]
first: Tia
envelope: [peacock, pipe, study]
face_up: [green, candlestick, ballroom]
held:
  Tia: [plum, rope, hall]
  Kofi: [knife, kitchen, library]
  Zara: [mustard, wrench, lounge]
  Josh: [scarlet, conservatory, dining-room]
  Malik: [orchid, revolver, billiard-room]
lines:
  - {by: Josh, say: "why are those three just out", gap: 2, does: []}
  - {by: Tia, say: "they're spares so it's not green not the candlestick not the ballroom", gap: 3, does: []}
  - {by: Malik, say: "nine rooms and no toilet", gap: 2, does: []}
  - {by: Tia, say: "my house so i'm first", gap: 5, does: [{turn: Tia}]}
  - {by: Tia, say: "seven okay lounge so now i go like i'm saying mustard with the dagger and kofi has to show me if he's got one", gap: 5, does: [{move: true}, {enter: lounge}, {suggest: [mustard, knife, lounge]}]}
  - {by: Kofi, say: "what if i just lie", gap: 1, does: []}
  - {by: Tia, say: "then you can go home", gap: 3, does: []}
  - {by: Kofi, say: "fine look", gap: 7, does: [{show: Kofi}]}
  - {by: Kofi, say: "ten light work i'm in the conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Kofi, say: "it's the purple guy", gap: 1, does: [{part: true}]}
  - {by: Malik, say: "that's professor to you", gap: 1, does: []}
  - {by: Kofi, say: "with the gun", gap: 3, does: [{suggest: [plum, revolver, conservatory]}]}
  - {by: Zara, say: "nah", gap: 3, does: [{pass: Zara}]}
  - {by: Josh, say: "does the room count", gap: 1, does: []}
  - {by: Zara, say: "oh my days", gap: 0.5, does: []}
  - {by: Tia, say: "yes josh the room counts", gap: 3, does: []}
  - {by: Josh, say: "then yeah i got one", gap: 7, does: [{show: Josh}]}
  - {by: Zara, say: "three that's actually embarrassing someone else go", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Josh, say: "i'm already in the lounge innit she moved me so i'll stay", gap: 3, does: [{enter: lounge}]}
  - {by: Josh, say: "orchid with the rope", gap: 9, does: [{suggest: [orchid, rope, lounge]}]}
  - {by: Josh, say: "safe malik", gap: 4, does: [{show: Malik}]}
  - {by: Tia, say: "malik go", gap: 6, does: [{turn: Malik}]}
  - {by: Malik, say: "five six seven library time to revise", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Malik, say: "i'm accusing tia", gap: 1, does: [{part: true}]}
  - {by: Tia, say: "like accusing accusing", gap: 1, does: []}
  - {by: Malik, say: "nah the normal one scarlett with the spanner", gap: 3, does: [{suggest: [scarlet, wrench, library]}]}
  - {by: Tia, say: "i ain't got none", gap: 2, does: [{pass: Tia}]}
  - {by: Zara, say: "has anyone got a charger", gap: 1.5, does: []}
  - {by: Josh, say: "yeah i've got one", gap: 2, does: []}
  - {by: Malik, say: "kofi bro cards", gap: 3, does: [{ask: Kofi}]}
  - {by: Kofi, say: "i'm literally holding it in your face", gap: 8, does: [{show: Kofi}]}
  - {by: Tia, say: "six into the pool room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Tia, say: "peacock lead pipe", gap: 2, does: [{suggest: [peacock, pipe, billiard-room]}]}
  - {by: Kofi, say: "nope", gap: 0.5, does: [{pass: Kofi}]}
  - {by: Zara, say: "nope", gap: 1, does: [{pass: Zara}]}
  - {by: Josh, say: "same", gap: 2, does: [{pass: Josh}]}
  - {by: Kofi, say: "no way she's got it already", gap: 2, does: []}
  - {by: Malik, say: "relax relax i got you", gap: 7, does: [{show: Malik}]}
  - {by: Kofi, say: "can i use this tunnel thing say less i'm in the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Kofi, say: "yellow man with the pipe", gap: 1, does: [{part: true}]}
  - {by: Kofi, say: "wait wait scrap that blue lady with the pipe", gap: 2, does: [{suggest: [peacock, pipe, lounge]}]}
  - {by: Tia, say: "you're just copying me", gap: 8, does: []}
  - {by: Josh, say: "is it on me", gap: 1, does: []}
  - {by: Kofi, say: "nah zara showed me already", gap: 5, does: [{show: Zara}]}
  - {by: Zara, say: "okay my go please please nine thank you kitchen", gap: 4, does: [{turn: Zara}, {move: true}, {enter: kitchen}]}
  - {by: Malik, say: "get me a drink while you're there", gap: 2, does: []}
  - {by: Zara, say: "for that it's plum in the kitchen with the knife", gap: 5, does: [{suggest: [plum, knife, kitchen]}]}
  - {by: Zara, say: "josh is that a no use your words", gap: 2, does: [{ask: Josh}]}
  - {by: Josh, say: "that's a no", gap: 1.5, does: [{pass: Josh}]}
  - {by: Malik, say: "got nothing for you", gap: 2, does: [{pass: Malik}]}
  - {by: Tia, say: "come here", gap: 24, does: [{show: Tia}]}
  - {by: Josh, say: "two bruv these dice are rigged i'm done", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Malik, say: "kitchen's got a passage yeah boom study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Malik, say: "colonel mustard", gap: 0.5, does: [{part: true}]}
  - {by: Kofi, say: "did you just say co lo nel", gap: 1, does: []}
  - {by: Malik, say: "that's how it's spelt", gap: 0.5, does: []}
  - {by: Zara, say: "i'm crying", gap: 3, does: []}
  - {by: Malik, say: "with the lead pipe man just answer", gap: 3, does: [{suggest: [mustard, pipe, study]}, {ask: anyone}]}
  - {by: Tia, say: "no from me and kofi's shaking his head", gap: 3, does: [{pass: Tia}, {pass: Kofi}]}
  - {by: Zara, say: "here you go co lo nel", gap: 25, does: [{show: Zara}]}
  - {by: Tia, say: "corridor long kofi it's you", gap: 6, does: [{end_turn: true}, {turn: Kofi}]}
  - {by: Kofi, say: "five hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Kofi, say: "lowkey i know it's peacock so peacock with the rope", gap: 3, does: [{suggest: [peacock, rope, hall]}]}
  - {by: Zara, say: "sorry say again i was texting my mum", gap: 2, does: []}
  - {by: Josh, say: "peacock rope hall", gap: 2, does: [{repeat: true}]}
  - {by: Zara, say: "oh no", gap: 1, does: [{pass: Zara}]}
  - {by: Josh, say: "me neither", gap: 13, does: [{pass: Josh}]}
  - {by: Kofi, say: "tia's moving sneaky sliding it under the pringles okay seen", gap: 7, does: [{show: Tia}]}
  - {by: Zara, say: "eight dining room and i'm saying me with the gun", gap: 3, does: [{move: true}, {enter: dining-room}, {suggest: [orchid, revolver, dining-room]}]}
  - {by: Malik, say: "she's snitching on herself", gap: 2, does: []}
  - {by: Josh, say: "yeah i can do that", gap: 7, does: [{show: Josh}]}
  - {by: Josh, say: "do i stay in the study yeah i'm staying in the study", gap: 3, does: [{enter: study}]}
  - {by: Josh, say: "scarlett with the pipe", gap: 3, does: [{suggest: [scarlet, pipe, study]}]}
  - {by: Malik, say: "nah", gap: 1.5, does: [{pass: Malik}]}
  - {by: Tia, say: "no", gap: 1.5, does: [{pass: Tia}]}
  - {by: Kofi, say: "i don't", gap: 2, does: [{pass: Kofi}]}
  - {by: Zara, say: "wait nor do i", gap: 1, does: [{pass: Zara}]}
  - {by: Malik, say: "no one's got it josh you won by accident", gap: 2, does: [{nobody: true}]}
  - {by: Josh, say: "how i've got the red one right here", gap: 1, does: []}
  - {by: Tia, say: "josh why would you say that", gap: 5, does: []}
  - {by: Malik, say: "nobody move it's my turn four ah that's peak i can't get there", gap: 5, does: [{turn: Malik}, {move: true}, {end_turn: true}]}
  - {by: Tia, say: "seven that's the middle okay actual accusation now i'm locking it in", gap: 2, does: [{move: true}, {will_accuse: true}]}
  - {by: Kofi, say: "count that again", gap: 2, does: []}
  - {by: Tia, say: "mrs peacock", gap: 1.5, does: [{part: true}]}
  - {by: Tia, say: "lead pipe", gap: 0.5, does: [{part: true}]}
  - {by: Zara, say: "wait let me film it", gap: 3, does: []}
  - {by: Tia, say: "in the study", gap: 2, does: [{accuse: [peacock, pipe, study]}]}
  - {by: Tia, say: "are you filming okay i'm gonna open the envelope", gap: 6, does: [{open: true}]}
  - {by: Tia, say: "too easy", gap: 1, does: []}
  - {by: Kofi, say: "i said peacock time ago", gap: 2, does: []}
  - {by: Zara, say: "wifi's back", gap: 3, does: []}
