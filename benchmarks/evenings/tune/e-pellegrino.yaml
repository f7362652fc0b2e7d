# Three grown siblings and their mother in New Jersey, with the old set found in the basement. They squabble throughout.
# Pop is watching television in the next room.
edition: classic
players: ["Gina=scarlet", "Sal=mustard", "Connie=white", "Nicky=green"]
first: Gina
envelope: [plum, revolver, hall]
face_up: []
held:
  Gina: [white, rope, kitchen, library, billiard-room]
  Sal: [scarlet, peacock, pipe, ballroom, study]
  Connie: [green, knife, lounge, conservatory]
  Nicky: [mustard, candlestick, wrench, dining-room]
lines:
  - {by: Nicky, say: "why's he dealing he always deals and i always come up short", gap: 2, does: []}
  - {by: Sal, say: "you're forty one years old", gap: 1.5, does: []}
  - {by: Connie, say: "i'm not listening to this all night i'll put it right back downstairs", gap: 3, does: []}
  - {by: Gina, say: "red starts i'm red it's my turn everybody shut up", gap: 4, does: [{turn: Gina}]}
  - {by: Gina, say: "seven five six seven lounge", gap: 1, does: [{move: true}, {enter: lounge}]}
  - {by: Sal, say: "that was eight you went diagonal", gap: 0.5, does: []}
  - {by: Gina, say: "i did not go diagonal i say mustard with the wrench because look at him", gap: 4, does: [{suggest: [mustard, wrench, lounge]}]}
  - {by: Sal, say: "i got nothing for you and if i did i wouldn't want to", gap: 3, does: [{pass: Sal}]}
  - {by: Nicky, say: "ooh i can", gap: 0.5, does: []}
  - {by: Gina, say: "it's not up to you yet it goes to ma ma you got any", gap: 4, does: [{ask: Connie}]}
  - {by: Connie, say: "this one take it don't bend it", gap: 6, does: [{show: Connie}]}
  - {by: Sal, say: "nine dining room thank you for the ride", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Sal, say: "i accuse my sister miss scarlet", gap: 1, does: [{part: true}]}
  - {by: Gina, say: "here we go", gap: 0.5, does: []}
  - {by: Sal, say: "who still has my chafing dishes", gap: 0.5, does: []}
  - {by: Gina, say: "they're ma's chafing dishes", gap: 1.5, does: []}
  - {by: Sal, say: "with the candlestick", gap: 4, does: [{suggest: [scarlet, candlestick, dining-room]}]}
  - {by: Connie, say: "no and they're mine", gap: 3, does: [{pass: Connie}]}
  - {by: Nicky, say: "am i allowed now is that okay with everybody here", gap: 6, does: [{show: Nicky}]}
  - {by: Gina, say: "go ma", gap: 5, does: [{turn: Connie}]}
  - {by: Connie, say: "don't rush me four one two three four so i'm nowhere i'm finished", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Nicky, say: "ten ballroom peacock with the rope", gap: 1, does: [{move: true}, {enter: ballroom}, {part: true}]}
  - {by: Nicky, say: "no the knife make it the knife", gap: 1, does: [{suggest: [peacock, knife, ballroom]}]}
  - {by: Gina, say: "you can't change it you saw my hand move", gap: 1, does: []}
  - {by: Nicky, say: "i didn't see anything i'm saying knife", gap: 3, does: [{repeat: true}]}
  - {by: Gina, say: "then no cheater", gap: 5, does: [{pass: Gina}]}
  - {by: Nicky, say: "sal i can't see it your thumb's on the whole okay thank you was that so hard", gap: 7, does: [{show: Sal}]}
  - {by: Gina, say: "well since he dragged me in the dining room i'm staying", gap: 3, does: [{enter: dining-room}]}
  - {by: Gina, say: "green in here with the lead pipe", gap: 2, does: [{suggest: [green, pipe, dining-room]}]}
  - {by: Pop, say: "sal is that your truck blocking the driveway", gap: 2, does: []}
  - {by: Sal, say: "no", gap: 1.5, does: []}
  - {by: Gina, say: "no to him or no to me", gap: 1.5, does: []}
  - {by: Sal, say: "no to him you i got one for", gap: 5, does: [{show: Sal}]}
  - {by: Pop, say: "it's got your name on the side", gap: 4, does: []}
  - {by: Sal, say: "in a minute pop eleven i'm going to the kitchen", gap: 2, does: [{move: true}, {enter: kitchen}]}
  - {by: Connie, say: "bring the peppers if you're going", gap: 1, does: []}
  - {by: Sal, say: "in the game ma mrs white with the gun", gap: 3, does: [{suggest: [white, revolver, kitchen]}]}
  - {by: Connie, say: "his own mother no i don't have it", gap: 2, does: [{pass: Connie}]}
  - {by: Nicky, say: "nah", gap: 8, does: [{pass: Nicky}]}
  - {by: Sal, say: "you don't have to throw it", gap: 2, does: [{show: Gina}]}
  - {by: Gina, say: "i slid it", gap: 5, does: []}
  - {by: Connie, say: "so now i'm in the kitchen forty five years i'm in the kitchen fine i'll stay", gap: 4, does: [{enter: kitchen}]}
  - {by: Connie, say: "the purple one", gap: 1, does: [{part: true}]}
  - {by: Nicky, say: "plum", gap: 1, does: [{repeat: true}]}
  - {by: Connie, say: "i know his name with the wrench", gap: 3, does: [{suggest: [plum, wrench, kitchen]}]}
  - {by: Nicky, say: "here you go mommy", gap: 1, does: [{show: Nicky}]}
  - {by: Gina, say: "here you go mommy oh my god", gap: 2, does: []}
  - {by: Connie, say: "he's the only one who calls", gap: 1, does: []}
  - {by: Sal, say: "he calls from upstairs he lives here", gap: 5, does: []}
  - {by: Nicky, say: "it's temporary three and i'm stuck whatever go gina", gap: 7, does: [{move: true}, {end_turn: true}, {turn: Gina}]}
  - {by: Gina, say: "eight gets me in the hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Gina, say: "professor plum with the knife and quit looking at my paper", gap: 1, does: [{suggest: [plum, knife, hall]}]}
  - {by: Sal, say: "who could read it", gap: 2, does: []}
  - {by: Gina, say: "do you have one or not", gap: 2, does: [{ask: Sal}]}
  - {by: Sal, say: "not", gap: 3, does: [{pass: Sal}]}
  - {by: Connie, say: "what were they you're all yelling", gap: 2, does: []}
  - {by: Gina, say: "plum knife hall", gap: 0.5, does: [{repeat: true}]}
  - {by: Nicky, say: "the knife ma in the hall", gap: 4, does: [{repeat: true}]}
  - {by: Connie, say: "one at a time yes come here", gap: 7, does: [{show: Connie}]}
  - {by: Nicky, say: "okay me", gap: 0.5, does: []}
  - {by: Sal, say: "how is it you it's never you after her it's my turn gimme those", gap: 3, does: [{turn: Sal}]}
  - {by: Sal, say: "you know what i don't need them secret passage study plum with the revolver", gap: 4, does: [{move: true}, {enter: study}, {suggest: [plum, revolver, study]}]}
  - {by: Connie, say: "no", gap: 2, does: [{pass: Connie}]}
  - {by: Nicky, say: "i don't either", gap: 3, does: [{pass: Nicky}]}
  - {by: Sal, say: "gina", gap: 3, does: [{ask: Gina}]}
  - {by: Gina, say: "i'm looking no", gap: 2, does: [{pass: Gina}]}
  - {by: Sal, say: "nobody huh well how about that", gap: 2, does: [{nobody: true}]}
  - {by: Gina, say: "he did this at the shore in ninety six he had all three and he made me cry", gap: 2, does: []}
  - {by: Sal, say: "it's called strategy i'm done go ahead ma", gap: 6, does: [{end_turn: true}, {turn: Connie}]}
  - {by: Connie, say: "seven i'm going dancing ballroom scarlet with the rope", gap: 3, does: [{move: true}, {enter: ballroom}, {suggest: [scarlet, rope, ballroom]}]}
  - {by: Gina, say: "ma i was just where i wanted to be", gap: 4, does: []}
  - {by: Connie, say: "nicky says no so it's you miss mouth", gap: 3, does: [{pass: Nicky}, {ask: Gina}]}
  - {by: Gina, say: "there happy", gap: 5, does: [{show: Gina}]}
  - {by: Nicky, say: "i'm not even rolling i'm solving it this is my actual accusation", gap: 1.5, does: [{will_accuse: true}]}
  - {by: Gina, say: "don't be an idiot i just told you what he does", gap: 1, does: []}
  - {by: Nicky, say: "you just want it for yourself professor plum in the study with the revolver", gap: 2, does: [{accuse: [plum, revolver, study]}]}
  - {by: Nicky, say: "get your elbow off it so i can open the envelope", gap: 8, does: [{open: true}]}
  - {by: Nicky, say: "oh you're a garbage person sal", gap: 1, does: []}
  - {by: Connie, say: "don't call your brother garbage and sit down you still have to show", gap: 7, does: []}
  - {by: Gina, say: "six billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Gina, say: "so if it's not the study then it's either the hold on", gap: 4, does: []}
  - {by: Sal, say: "today", gap: 1, does: []}
  - {by: Gina, say: "plum with the candlestick", gap: 3, does: [{suggest: [plum, candlestick, billiard-room]}]}
  - {by: Sal, say: "can't help you", gap: 1.5, does: [{pass: Sal}]}
  - {by: Connie, say: "me neither", gap: 2, does: [{pass: Connie}]}
  - {by: Nicky, say: "i'm not playing anymore", gap: 1.5, does: []}
  - {by: Connie, say: "nicholas show your sister if you have it", gap: 6, does: [{ask: Nicky}]}
  - {by: Gina, say: "thank you you big baby", gap: 6, does: [{show: Nicky}]}
  - {by: Sal, say: "seven library same guy same gun", gap: 2, does: [{move: true}, {enter: library}, {part: true}]}
  - {by: Gina, say: "you have to say it", gap: 1, does: []}
  - {by: Sal, say: "professor plum with the revolver your honor", gap: 4, does: [{suggest: [plum, revolver, library]}]}
  - {by: Sal, say: "ma no nicky no", gap: 3, does: [{pass: Connie}, {pass: Nicky}]}
  - {by: Gina, say: "ha yes i do read it and weep", gap: 22, does: [{show: Gina}]}
  - {by: Connie, say: "i went already i got a two nobody noticed it's gina", gap: 5, does: [{end_turn: true}, {turn: Gina}]}
  - {by: Gina, say: "all right i'm going for it final answer before he gets another turn", gap: 1, does: [{will_accuse: true}]}
  - {by: Sal, say: "you're guessing you don't know the room", gap: 1, does: []}
  - {by: Gina, say: "it's plum it's the revolver", gap: 0.5, does: [{part: true}]}
  - {by: Sal, say: "which i found out i did all the work", gap: 0.5, does: []}
  - {by: Gina, say: "and it's the hall", gap: 2, does: [{accuse: [plum, revolver, hall]}]}
  - {by: Gina, say: "nicky give it let me open the envelope", gap: 6, does: [{open: true}]}
  - {by: Gina, say: "boom that's for the shore", gap: 1.5, does: []}
  - {by: Sal, say: "doesn't count she went diagonal", gap: 2, does: []}
  - {by: Connie, say: "go move your truck", gap: 3, does: []}
