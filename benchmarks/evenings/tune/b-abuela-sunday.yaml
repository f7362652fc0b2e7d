# Sunday after lunch in Fresno: Lupe, her brother Beto, her kids Sofia (16) and Mateo (10), and Abuela, who plays
# half in Spanish and has Sofia put her guesses into English.
edition: classic
players: ["Lupe=scarlet", "Beto=mustard", "Abuela=white", "Sofia=peacock", "Mateo=green"]
first: Lupe
envelope: [plum, knife, ballroom]
face_up: []
held:
  Lupe: [mustard, wrench, conservatory, hall]
  Beto: [white, rope, library, kitchen]
  Abuela: [green, revolver, lounge, study]
  Sofia: [scarlet, candlestick, billiard-room]
  Mateo: [peacock, pipe, dining-room]
lines:
  - {by: Lupe, say: "mateo wipe your hands before you touch the cards you have chile all over", gap: 3, does: []}
  - {by: Abuela, say: "y quién se murió", gap: 2, does: []}
  - {by: Sofia, say: "the owner of the house abuela same as last time", gap: 2, does: []}
  - {by: Abuela, say: "pobrecito", gap: 4, does: []}
  - {by: Lupe, say: "okay a ver siete five six seven i'm in the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Lupe, say: "i say it was mister green with the rope", gap: 4, does: [{suggest: [green, rope, lounge]}]}
  - {by: Beto, say: "simón i got one check it out", gap: 7, does: [{show: Beto}]}
  - {by: Beto, say: "ocho órale straight to the dining room like always", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Beto, say: "it was my sister", gap: 1.5, does: [{part: true}]}
  - {by: Mateo, say: "with the chancla", gap: 2, does: []}
  - {by: Beto, say: "miss scarlet with the wrench", gap: 3, does: [{suggest: [scarlet, wrench, dining-room]}]}
  - {by: Lupe, say: "amá tiene alguna la roja la llave o el comedor", gap: 6, does: [{ask: Abuela}, {repeat: true}]}
  - {by: Abuela, say: "no mija nada", gap: 2, does: [{pass: Abuela}]}
  - {by: Sofia, say: "i do tío", gap: 6, does: [{show: Sofia}]}
  - {by: Mateo, say: "abuela te toca", gap: 6, does: [{turn: Abuela}]}
  - {by: Abuela, say: "uno dos tres cuatro cinco seis siete ocho nueve aquí donde bailan", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Abuela, say: "la señora de azul", gap: 3, does: [{part: true}]}
  - {by: Lupe, say: "point to the weapon amá", gap: 4, does: []}
  - {by: Sofia, say: "okay she says missus peacock with the gun in the ballroom", gap: 2, does: [{suggest: [peacock, revolver, ballroom], for: Abuela}]}
  - {by: Sofia, say: "and i don't have any so mateo", gap: 3, does: [{pass: Sofia}, {ask: Mateo}]}
  - {by: Mateo, say: "mira abuela but don't say it", gap: 3, does: [{show: Mateo}]}
  - {by: Abuela, say: "ay qué fea", gap: 7, does: []}
  - {by: Sofia, say: "well she pulled me in the ballroom so i'll stay", gap: 3, does: [{enter: ballroom}]}
  - {by: Sofia, say: "mustard with the knife", gap: 3, does: [{suggest: [mustard, knife, ballroom]}]}
  - {by: Mateo, say: "nope", gap: 8, does: [{pass: Mateo}]}
  - {by: Sofia, say: "thanks mom", gap: 6, does: [{show: Lupe}]}
  - {by: Mateo, say: "i'm going through the secret tunnel now i'm in the plant room", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Mateo, say: "i accuse abuela", gap: 1, does: [{part: true}]}
  - {by: Abuela, say: "me after i feed you", gap: 2, does: []}
  - {by: Mateo, say: "with the candle thing", gap: 2, does: [{suggest: [white, candlestick, conservatory]}]}
  - {by: Beto, say: "she does have like forty candles", gap: 3, does: []}
  - {by: Lupe, say: "ven mijo i'll show you", gap: 24, does: [{show: Lupe}]}
  - {by: Lupe, say: "ay no i don't reach anything go beto", gap: 5, does: [{end_turn: true}, {turn: Beto}]}
  - {by: Beto, say: "nine seven eight nine kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Beto, say: "el profe with the pipe", gap: 2, does: [{suggest: [plum, pipe, kitchen]}]}
  - {by: Abuela, say: "beto you want another tamal", gap: 1, does: []}
  - {by: Beto, say: "no amá i'm good", gap: 1.5, does: []}
  - {by: Abuela, say: "there is green and there is red", gap: 2, does: []}
  - {by: Beto, say: "okay one green but look at your cards", gap: 6, does: [{ask: Abuela}]}
  - {by: Sofia, say: "she's saying no and i'm no too", gap: 3, does: [{pass: Abuela}, {pass: Sofia}]}
  - {by: Mateo, say: "me me i have it", gap: 35, does: [{show: Mateo}]}
  - {by: Lupe, say: "sit down amá he can get his own it's your turn", gap: 6, does: [{turn: Abuela}]}
  - {by: Abuela, say: "i go by the little stairs to the sala", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Abuela, say: "el profesor con el cuchillo", gap: 2, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Sofia, say: "plum knife lounge um no", gap: 2, does: [{repeat: true}, {pass: Sofia}]}
  - {by: Mateo, say: "no tengo", gap: 2, does: [{pass: Mateo}]}
  - {by: Lupe, say: "yo tampoco", gap: 2, does: [{pass: Lupe}]}
  - {by: Beto, say: "nel wait so nadie nobody has it", gap: 2, does: [{pass: Beto}, {nobody: true}]}
  - {by: Mateo, say: "abuela you won say the thing", gap: 2, does: []}
  - {by: Abuela, say: "no no con calma ya acabé", gap: 6, does: [{end_turn: true}]}
  - {by: Sofia, say: "suspicious okay six billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Sofia, say: "plum with the wrench or no wait with the rope", gap: 4, does: [{suggest: [plum, rope, billiard-room]}]}
  - {by: Beto, say: "i got that", gap: 1, does: [{show: Beto}]}
  - {by: Lupe, say: "wait for us menso mateo do you", gap: 2, does: [{ask: Mateo}]}
  - {by: Mateo, say: "no", gap: 1, does: [{pass: Mateo}]}
  - {by: Lupe, say: "me neither okay now you can", gap: 8, does: [{pass: Lupe}]}
  - {by: Mateo, say: "my turn and i'm doing the real one the one where you win", gap: 2, does: [{turn: Mateo}, {will_accuse: true}]}
  - {by: Lupe, say: "mijo if you miss you're out and i don't want crying", gap: 2, does: []}
  - {by: Mateo, say: "i know it's professor plum with the knife in the lounge", gap: 2, does: [{accuse: [plum, knife, lounge]}]}
  - {by: Mateo, say: "nobody look i get to open the envelope", gap: 8, does: [{open: true}]}
  - {by: Mateo, say: "what abuela you tricked me", gap: 2, does: []}
  - {by: Abuela, say: "yo no sé nada i am an old lady", gap: 3, does: []}
  - {by: Beto, say: "she did me like that in lotería for twenty years keep your cards little man", gap: 6, does: []}
  - {by: Lupe, say: "eight so i can get to the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Lupe, say: "professor plum and the pistola", gap: 3, does: [{suggest: [plum, revolver, hall]}]}
  - {by: Beto, say: "nada", gap: 10, does: [{pass: Beto}]}
  - {by: Lupe, say: "not all of them amá just one okay gracias", gap: 7, does: [{show: Abuela}]}
  - {by: Beto, say: "i'm tunneling over to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Beto, say: "green", gap: 1, does: [{part: true}]}
  - {by: Mateo, say: "i'm already dead leave me alone", gap: 2, does: []}
  - {by: Beto, say: "with the knife", gap: 6, does: [{suggest: [green, knife, study]}]}
  - {by: Abuela, say: "toma this one", gap: 22, does: [{show: Abuela}]}
  - {by: Abuela, say: "cinco no llego ándale sofía", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Sofia}]}
  - {by: Sofia, say: "five i'm going in the library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Sofia, say: "plum and the knife", gap: 4, does: [{suggest: [plum, knife, library]}]}
  - {by: Lupe, say: "mateo you still have to answer", gap: 3, does: [{ask: Mateo}]}
  - {by: Lupe, say: "let me see he doesn't have any and neither do i", gap: 3, does: [{pass: Mateo}, {pass: Lupe}]}
  - {by: Beto, say: "sorry mija", gap: 7, does: [{show: Beto}]}
  - {by: Lupe, say: "four ay these dice hate me i'm done", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Beto, say: "hold up is that my truck alarm", gap: 2, does: []}
  - {by: Sofia, say: "no it's the neighbor's just roll", gap: 21, does: [{turn: Beto}]}
  - {by: Abuela, say: "ya me toca once", gap: 8, does: [{turn: Abuela}, {move: true}]}
  - {by: Abuela, say: "otra vez al baile", gap: 3, does: [{enter: ballroom}]}
  - {by: Sofia, say: "the same ones okay abuela's asking plum with the knife in the ballroom", gap: 3, does: [{suggest: [plum, knife, ballroom], for: Abuela}]}
  - {by: Sofia, say: "i don't does anybody", gap: 3, does: [{pass: Sofia}, {ask: anyone}]}
  - {by: Beto, say: "not me", gap: 0.5, does: [{pass: Beto}]}
  - {by: Lupe, say: "no", gap: 2, does: [{pass: Lupe}]}
  - {by: Mateo, say: "no and i know why", gap: 3, does: [{pass: Mateo}]}
  - {by: Abuela, say: "bueno ahora sí now is for real my final one", gap: 2, does: [{will_accuse: true}]}
  - {by: Beto, say: "oh now she speaks english", gap: 2, does: []}
  - {by: Abuela, say: "the professor plum with the knife", gap: 2, does: [{part: true}]}
  - {by: Abuela, say: "in the ballroom", gap: 3, does: [{accuse: [plum, knife, ballroom]}]}
  - {by: Abuela, say: "dame acá i open the envelope", gap: 7, does: [{open: true}]}
  - {by: Abuela, say: "lotería", gap: 2, does: []}
  - {by: Sofia, say: "she didn't even write anything down", gap: 2, does: []}
  - {by: Lupe, say: "losers do the dishes", gap: 3, does: []}
