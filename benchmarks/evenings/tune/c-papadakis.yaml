# Melbourne, Australia, after a barbecue: Con and Trish (late forties), Zoe (16), Lachie (9); Yiayia (79) watches and feeds them.
# They say "I accuse" for every suggestion and dribble the cards out one at a time.
edition: cluedo
players: ["Zoe=scarlet", "Con=mustard", "Lachie=green", "Trish=peacock"]
first: Zoe
envelope: [orchid, wrench, library]
face_up: [pipe, hall]
held:
  Zoe: [mustard, rope, kitchen, study]
  Con: [peacock, knife, ballroom, lounge]
  Lachie: [scarlet, plum, revolver, conservatory]
  Trish: [green, candlestick, dining-room, billiard-room]
lines:
  - {by: Trish, say: "right the two spares are the lead piping and the hall so everyone cross those off", gap: 5, does: []}
  - {by: Con, say: "this texta's carked it", gap: 2, does: []}
  - {by: Trish, say: "use the green one then off you go zo", gap: 5, does: [{turn: Zoe}]}
  - {by: Zoe, say: "seven yep that's the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Zoe, say: "i accuse professor plum", gap: 1.5, does: [{part: true}]}
  - {by: Con, say: "never liked him", gap: 2, does: []}
  - {by: Zoe, say: "with the dagger", gap: 4, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Con, say: "have a squiz at that", gap: 7, does: [{show: Con}]}
  - {by: Con, say: "righto come on ah three you're kidding me", gap: 4, does: [{move: true}]}
  - {by: Con, say: "all yours mate", gap: 4, does: [{end_turn: true}, {turn: Lachie}]}
  - {by: Lachie, say: "six and four is ten two four six eight ten ballroom", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Lachie, say: "i accuse ummm", gap: 3, does: []}
  - {by: Zoe, say: "sometime this year", gap: 1, does: []}
  - {by: Lachie, say: "i accuse mum", gap: 1.5, does: [{part: true}]}
  - {by: Trish, say: "oh charming i gave birth to you", gap: 2, does: []}
  - {by: Lachie, say: "in the ballroom", gap: 2, does: [{part: true}]}
  - {by: Lachie, say: "with the rope", gap: 3, does: [{suggest: [peacock, rope, ballroom]}]}
  - {by: Trish, say: "can't help you darl", gap: 2, does: [{pass: Trish}]}
  - {by: Zoe, say: "lean over", gap: 7, does: [{show: Zoe}]}
  - {by: Trish, say: "well seeing as i've been hauled into the ballroom i'll stop here", gap: 3, does: [{enter: ballroom}]}
  - {by: Trish, say: "and i accuse the colonel", gap: 1, does: [{part: true}]}
  - {by: Yiayia, say: "who wants watermelon", gap: 0.5, does: []}
  - {by: Lachie, say: "me", gap: 1, does: []}
  - {by: Trish, say: "with the spanner", gap: 2, does: [{suggest: [mustard, wrench, ballroom]}]}
  - {by: Yiayia, say: "zoe you want some", gap: 1, does: []}
  - {by: Zoe, say: "no i'm right thanks", gap: 5, does: []}
  - {by: Trish, say: "ta love", gap: 6, does: [{show: Zoe}]}
  - {by: Zoe, say: "secret passage conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Zoe, say: "i accuse doctor orchid in here", gap: 2, does: [{part: true}]}
  - {by: Con, say: "what happened to missus white", gap: 1.5, does: []}
  - {by: Trish, say: "she got made redundant", gap: 2, does: []}
  - {by: Zoe, say: "with the candlestick", gap: 3, does: [{suggest: [orchid, candlestick, conservatory]}]}
  - {by: Con, say: "yeah nah", gap: 3, does: [{pass: Con}]}
  - {by: Zoe, say: "lachie", gap: 2, does: [{ask: Lachie}]}
  - {by: Lachie, say: "does the room count", gap: 1.5, does: []}
  - {by: Zoe, say: "yes the room counts it always counts", gap: 3, does: []}
  - {by: Lachie, say: "oh then yeah", gap: 7, does: [{show: Lachie}]}
  - {by: Con, say: "eight beauty into the dining room", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Con, say: "i accuse myself", gap: 1, does: [{part: true}]}
  - {by: Trish, say: "of burning the snags", gap: 1, does: []}
  - {by: Con, say: "they were caramelised with the gun", gap: 1.5, does: [{part: true}]}
  - {by: Con, say: "no hang on scrap that the spanner", gap: 4, does: [{suggest: [mustard, wrench, dining-room]}]}
  - {by: Lachie, say: "i had the first one", gap: 1, does: []}
  - {by: Zoe, say: "oh my god lachlan", gap: 2, does: []}
  - {by: Trish, say: "he's got none of the real ones con but i have there you go", gap: 8, does: [{pass: Lachie}, {show: Trish}]}
  - {by: Yiayia, say: "where is the big knife somebody moved it", gap: 2, does: []}
  - {by: Con, say: "out by the barbie ma next to the mustard", gap: 24, does: []}
  - {by: Trish, say: "is that you done lach my go then", gap: 5, does: [{turn: Trish}]}
  - {by: Trish, say: "nine seven eight nine kitchen story of my life", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Trish, say: "i accuse miss scarlett", gap: 2, does: [{part: true}]}
  - {by: Zoe, say: "mum i was nearly at the pool room", gap: 2, does: []}
  - {by: Trish, say: "tough with the revolver", gap: 11, does: [{suggest: [scarlet, revolver, kitchen]}]}
  - {by: Zoe, say: "fine i'm staying in the kitchen then and i accuse the reverend with the spanner", gap: 3, does: [{enter: kitchen}, {suggest: [green, wrench, kitchen]}]}
  - {by: Con, say: "reverend spanner kitchen", gap: 2, does: [{repeat: true}]}
  - {by: Con, say: "not a sausage", gap: 1.5, does: [{pass: Con}]}
  - {by: Trish, say: "i've got one", gap: 0.5, does: [{show: Trish}]}
  - {by: Zoe, say: "wait it's lachie before you", gap: 2, does: [{ask: Lachie}]}
  - {by: Lachie, say: "nup", gap: 4, does: [{pass: Lachie}]}
  - {by: Trish, say: "as i was saying", gap: 7, does: []}
  - {by: Con, say: "anyone know the cricket score", gap: 2, does: []}
  - {by: Zoe, say: "no and it's your go", gap: 4, does: [{turn: Con}]}
  - {by: Con, say: "double six library thank you very much", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Con, say: "i accuse the good doctor", gap: 2, does: [{part: true}]}
  - {by: Lachie, say: "is that plum", gap: 1, does: []}
  - {by: Trish, say: "no he's a professor it's the pink one", gap: 2, does: []}
  - {by: Con, say: "with the rope", gap: 6, does: [{suggest: [orchid, rope, library]}]}
  - {by: Con, say: "that's a no from lachie trish", gap: 2, does: [{pass: Lachie}, {ask: Trish}]}
  - {by: Trish, say: "nothing", gap: 2, does: [{pass: Trish}]}
  - {by: Zoe, say: "don't get excited dad here", gap: 2, does: [{show: Zoe}]}
  - {by: Con, say: "ah bugger", gap: 6, does: []}
  - {by: Lachie, say: "can i go down the tunnel i'm going down the tunnel to the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Lachie, say: "i accuse orchid", gap: 2, does: [{part: true}]}
  - {by: Lachie, say: "with the stabby one", gap: 3, does: [{suggest: [orchid, knife, study]}]}
  - {by: Con, say: "trish did you shut the flyscreen", gap: 1.5, does: []}
  - {by: Trish, say: "yes i did", gap: 2, does: []}
  - {by: Lachie, say: "mum have you got any", gap: 2, does: [{ask: Trish}]}
  - {by: Trish, say: "oh sorry no", gap: 6, does: [{pass: Trish}]}
  - {by: Lachie, say: "zoe showed me one", gap: 6, does: [{show: Zoe}]}
  - {by: Trish, say: "four well i'm just loitering in the passage that's me", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Con, say: "i reckon it's that orchid no one's ever got her", gap: 1.5, does: []}
  - {by: Trish, say: "keep it to yourself", gap: 4, does: []}
  - {by: Zoe, say: "eleven one two three four five six seven eight nine ten and in the library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Zoe, say: "i accuse orchid", gap: 1, does: [{part: true}]}
  - {by: Lachie, say: "is this the real one", gap: 1, does: []}
  - {by: Zoe, say: "no just a normal one with the spanner", gap: 3, does: [{suggest: [orchid, wrench, library]}]}
  - {by: Con, say: "nope", gap: 1.5, does: [{pass: Con}]}
  - {by: Lachie, say: "nup", gap: 2, does: [{pass: Lachie}]}
  - {by: Trish, say: "oh dear me neither", gap: 2, does: [{pass: Trish}]}
  - {by: Con, say: "so no one's got anything strewth", gap: 3, does: [{nobody: true}]}
  - {by: Yiayia, say: "she won", gap: 1, does: []}
  - {by: Trish, say: "not yet she's got to get to the middle first", gap: 5, does: []}
  - {by: Con, say: "five and i'm in the billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Con, say: "and purely out of spite i accuse miss scarlett", gap: 0.5, does: [{part: true}]}
  - {by: Zoe, say: "dad that is so dodgy", gap: 2, does: []}
  - {by: Con, say: "over you come with the candlestick", gap: 4, does: [{suggest: [scarlet, candlestick, billiard-room]}]}
  - {by: Lachie, say: "i've got one i've got one", gap: 2, does: [{show: Lachie}]}
  - {by: Con, say: "it's all sticky mate", gap: 6, does: []}
  - {by: Lachie, say: "i got two that's not even anywhere", gap: 26, does: [{move: true}, {end_turn: true}]}
  - {by: Zoe, say: "finished mum okay me", gap: 4, does: [{turn: Zoe}]}
  - {by: Zoe, say: "nine suck it dad i'm in the middle", gap: 2, does: [{move: true}]}
  - {by: Zoe, say: "this one's for real final answer", gap: 2, does: [{will_accuse: true}]}
  - {by: Zoe, say: "i accuse doctor orchid", gap: 1.5, does: [{part: true}]}
  - {by: Con, say: "i said that ages ago", gap: 1, does: []}
  - {by: Zoe, say: "in the library with the spanner", gap: 2, does: [{accuse: [orchid, wrench, library]}]}
  - {by: Zoe, say: "hands off lachie i get to open the envelope", gap: 6, does: [{open: true}]}
  - {by: Zoe, say: "all three read them and weep", gap: 2, does: []}
  - {by: Yiayia, say: "bravo koukla now eat something", gap: 3, does: []}
