# San Antonio, six cousins and in-laws from 11 to 44, waiting for the tamales to steam. Loud and fast.
# They say "i accuse" for every ordinary guess and "for reals" for the final one. Welita only watches.
edition: clue
players: ["Yoli=scarlet", "Beto=mustard", "Nessa=white", "Chuy=green", "Araceli=peacock", "Mateo=plum"]
first: Yoli
envelope: [green, revolver, ballroom]
held:
  Yoli: [white, rope, library]
  Beto: [scarlet, kitchen, study]
  Nessa: [plum, wrench, hall]
  Chuy: [knife, lounge, conservatory]
  Araceli: [mustard, candlestick, billiard-room]
  Mateo: [peacock, pipe, dining-room]
lines:
  - {by: Beto, say: "three cards that's it what am i supposed to do with three cards", gap: 1, does: []}
  - {by: Nessa, say: "same thing you do with five tio lose", gap: 1, does: []}
  - {by: Yoli, say: "ya everybody shut up i'm rolling", gap: 4, does: [{turn: Yoli}, {move: true}]}
  - {by: Yoli, say: "nine i'm in the lounge and i accuse beto", gap: 0.5, does: [{move: true}, {enter: lounge}, {part: true}]}
  - {by: Beto, say: "of course you do", gap: 0.5, does: []}
  - {by: Araceli, say: "use the game names", gap: 1, does: []}
  - {by: Yoli, say: "colonel mustard with the dagger", gap: 2, does: [{suggest: [mustard, knife, lounge]}]}
  - {by: Beto, say: "nada", gap: 1, does: [{pass: Beto}]}
  - {by: Nessa, say: "nuh uh", gap: 1, does: [{pass: Nessa}]}
  - {by: Araceli, say: "ooh i have", gap: 0.5, does: []}
  - {by: Chuy, say: "it's me first babe and i got one so put that away", gap: 5, does: [{show: Chuy}]}
  - {by: Beto, say: "okay seven i'm going to the dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Beto, say: "i accuse the chef with the wrench", gap: 7, does: [{suggest: [white, wrench, dining-room]}]}
  - {by: Beto, say: "gracias mija", gap: 3, does: [{show: Nessa}]}
  - {by: Nessa, say: "i'm just gonna stay in the dining room since he brought me", gap: 2, does: [{enter: dining-room}]}
  - {by: Mateo, say: "you can do that", gap: 0.5, does: []}
  - {by: Nessa, say: "yes peacock with the rope", gap: 2, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Welita, say: "did somebody put more water in the pot", gap: 1, does: []}
  - {by: Chuy, say: "yes ma'am i did", gap: 1.5, does: []}
  - {by: Nessa, say: "chuy cards", gap: 1.5, does: [{ask: Chuy}]}
  - {by: Chuy, say: "oh no and she doesn't either", gap: 0.5, does: [{pass: Chuy}, {pass: Araceli}]}
  - {by: Araceli, say: "how do you know i mean i don't but how do you know", gap: 2, does: []}
  - {by: Mateo, say: "i do i do nobody look", gap: 6, does: [{show: Mateo}]}
  - {by: Chuy, say: "four man these dice are broke", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Yoli, say: "celi you're up", gap: 5, does: [{turn: Araceli}]}
  - {by: Araceli, say: "dos cuatro seis ocho diez eleven kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Araceli, say: "i accuse my husband", gap: 0.5, does: [{part: true}]}
  - {by: Beto, say: "chuy in a kitchen that's already wrong", gap: 0.5, does: []}
  - {by: Chuy, say: "i spread masa for three hours", gap: 1, does: []}
  - {by: Araceli, say: "mayor green with the lead pipe", gap: 8, does: [{suggest: [green, pipe, kitchen]}]}
  - {by: Yoli, say: "no wait is it on me", gap: 1, does: []}
  - {by: Araceli, say: "no mateo already showed me", gap: 3, does: [{show: Mateo}]}
  - {by: Mateo, say: "me me me eight study", gap: 3, does: [{turn: Mateo}, {move: true}, {enter: study}]}
  - {by: Mateo, say: "i accuse myself with the gun", gap: 1, does: [{part: true}]}
  - {by: Mateo, say: "no wait not me my mom miss scarlett with the gun", gap: 2, does: [{suggest: [scarlet, revolver, study]}]}
  - {by: Yoli, say: "nineteen hours of labor and no i don't have it", gap: 3, does: [{pass: Yoli}]}
  - {by: Beto, say: "check it out don't tell nobody", gap: 21, does: [{show: Beto}]}
  - {by: Yoli, say: "i didn't get anywhere go beto", gap: 4, does: [{end_turn: true}, {turn: Beto}]}
  - {by: Beto, say: "ten ballroom vamonos", gap: 2, does: [{move: true}, {enter: ballroom}]}
  - {by: Araceli, say: "oh nessa did your mom put the deposit on the ballroom for the quince", gap: 1, does: []}
  - {by: Nessa, say: "no we're doing the church hall", gap: 0.5, does: []}
  - {by: Beto, say: "hello i'm accusing here green with the candlestick", gap: 2, does: [{suggest: [green, candlestick, ballroom]}]}
  - {by: Araceli, say: "and the dresses are still that plum color", gap: 1, does: []}
  - {by: Nessa, say: "yeah sorry tio what", gap: 1, does: []}
  - {by: Beto, say: "green candlestick ballroom", gap: 2, does: [{repeat: true}]}
  - {by: Nessa, say: "no", gap: 1, does: [{pass: Nessa}]}
  - {by: Chuy, say: "zip", gap: 2, does: [{pass: Chuy}]}
  - {by: Araceli, say: "toma", gap: 22, does: [{show: Araceli}]}
  - {by: Chuy, say: "is that it nessa okay so me i'm gonna do the secret passage to the study", gap: 3, does: [{turn: Chuy}, {move: true}, {enter: study}]}
  - {by: Chuy, say: "professor plum", gap: 0.5, does: [{part: true}]}
  - {by: Mateo, say: "i'm already in there", gap: 1, does: []}
  - {by: Chuy, say: "with the revolver", gap: 2, does: [{suggest: [plum, revolver, study]}]}
  - {by: Araceli, say: "no", gap: 0.5, does: [{pass: Araceli}]}
  - {by: Yoli, say: "no", gap: 0.5, does: [{pass: Yoli}]}
  - {by: Mateo, say: "you skipped me but no", gap: 6, does: [{pass: Mateo}]}
  - {by: Chuy, say: "all right beto i see you", gap: 6, does: [{show: Beto}]}
  - {by: Araceli, say: "three i'm stuck", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Mateo, say: "five six seven library i accuse the chef with the gun", gap: 2, does: [{move: true}, {enter: library}, {suggest: [white, revolver, library]}]}
  - {by: Nessa, say: "why is it always the gun with you", gap: 2, does: []}
  - {by: Yoli, say: "come here nosy look", gap: 7, does: [{show: Yoli}]}
  - {by: Yoli, say: "okay six and i'm in the hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Yoli, say: "mayor green and um", gap: 1, does: [{part: true}]}
  - {by: Beto, say: "it's totally chuy look he's sweating", gap: 0.5, does: []}
  - {by: Chuy, say: "that's the salsa", gap: 1, does: []}
  - {by: Yoli, say: "and the revolver", gap: 5, does: [{suggest: [green, revolver, hall]}]}
  - {by: Yoli, say: "beto's a no nessa", gap: 3, does: [{pass: Beto}, {ask: Nessa}]}
  - {by: Nessa, say: "yep under the table", gap: 6, does: [{show: Nessa}]}
  - {by: Beto, say: "i don't even need to roll i got it this is for reals for the win", gap: 1, does: [{will_accuse: true}]}
  - {by: Yoli, say: "you've had like two turns", gap: 0.5, does: []}
  - {by: Beto, say: "mayor green in the ballroom", gap: 1, does: [{part: true}]}
  - {by: Mateo, say: "tio don't", gap: 1, does: []}
  - {by: Beto, say: "with the rope", gap: 1, does: [{accuse: [green, rope, ballroom]}]}
  - {by: Beto, say: "dame let me open the envelope", gap: 7, does: [{open: true}]}
  - {by: Beto, say: "i'm gonna go check on the tamales", gap: 1, does: []}
  - {by: Araceli, say: "sit down you still have to answer", gap: 1, does: []}
  - {by: Welita, say: "pobrecito", gap: 5, does: []}
  - {by: Nessa, say: "okay i'm in the library but i'm leaving four billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Nessa, say: "i accuse green with the dagger", gap: 12, does: [{suggest: [green, knife, billiard-room]}]}
  - {by: Nessa, say: "k chuy had one who's next", gap: 2, does: [{show: Chuy}]}
  - {by: Chuy, say: "me everybody keeps throwing me all over the house six ballroom", gap: 3, does: [{turn: Chuy}, {move: true}, {enter: ballroom}]}
  - {by: Chuy, say: "i accuse the lawyer lady with the revolver", gap: 1.5, does: [{suggest: [peacock, revolver, ballroom]}]}
  - {by: Araceli, say: "solicitor peacock and no", gap: 2, does: [{repeat: true}, {pass: Araceli}]}
  - {by: Welita, say: "mateo you want a big red", gap: 1, does: []}
  - {by: Mateo, say: "no thank you", gap: 2, does: []}
  - {by: Mateo, say: "oh and yes here", gap: 7, does: [{show: Mateo}]}
  - {by: Araceli, say: "five finally the ballroom move over", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Araceli, say: "green with the wrench", gap: 2, does: [{suggest: [green, wrench, ballroom]}]}
  - {by: Mateo, say: "nope", gap: 1, does: [{pass: Mateo}]}
  - {by: Yoli, say: "tampoco", gap: 2, does: [{pass: Yoli}]}
  - {by: Beto, say: "the dead man says no", gap: 4, does: [{pass: Beto}]}
  - {by: Nessa, say: "sorry tia i've got it", gap: 20, does: [{show: Nessa}]}
  - {by: Mateo, say: "two are you kidding me i was so close go mom", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Yoli}]}
  - {by: Yoli, say: "come on come on doce", gap: 5, does: [{move: true}]}
  - {by: Chuy, say: "that's not enough for the ballroom", gap: 1, does: []}
  - {by: Yoli, say: "don't need it i'm going for reals final accusation", gap: 1, does: [{will_accuse: true}]}
  - {by: Nessa, say: "no no no i was gonna", gap: 0.5, does: []}
  - {by: Yoli, say: "mayor green ballroom revolver", gap: 1.5, does: [{accuse: [green, revolver, ballroom]}]}
  - {by: Beto, say: "i can't say nothing", gap: 1, does: []}
  - {by: Yoli, say: "wipe your hands and pass it i get to open the envelope", gap: 6, does: [{open: true}]}
  - {by: Yoli, say: "toma that's right i had the rope the whole time beto", gap: 1, does: []}
  - {by: Mateo, say: "i said the gun like five times", gap: 1, does: []}
  - {by: Welita, say: "ya clear the table they're ready", gap: 3, does: []}
