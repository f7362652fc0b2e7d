# South Auckland after Sunday lunch: Mum (Sina), Uncle Tavita, two teenagers and Lupe (6), who can't read much yet.
# The loser does the dishes. A pass that is taken back carries no fact, nor does one made void by it.
edition: cluedo
players: ["Mele=scarlet", "Tavita=mustard", "Lupe=orchid", "Sina=peacock", "Josh=plum"]
first: Mele
envelope: [mustard, candlestick, ballroom]
face_up: [green, hall, revolver]
held:
  Mele: [plum, rope, study]
  Tavita: [orchid, kitchen, library]
  Lupe: [scarlet, knife, conservatory]
  Sina: [wrench, lounge, billiard-room]
  Josh: [peacock, pipe, dining-room]
lines:
  - {by: Josh, say: "green hall and the gun are face up so don't waste a go on those uncle", gap: 3, does: []}
  - {by: Tavita, say: "i don't need goes i can tell from her face it's your mum in the kitchen with the dagger", gap: 2, does: []}
  - {by: Sina, say: "it will be if you don't do those dishes", gap: 4, does: []}
  - {by: Mele, say: "me first eight lounge", gap: 4, does: [{turn: Mele}, {move: true}, {enter: lounge}]}
  - {by: Mele, say: "i reckon peacock with the spanner nah actually the dagger", gap: 3, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Tavita, say: "nah got nothing", gap: 2, does: [{pass: Tavita}]}
  - {by: Lupe, say: "i got nothing too", gap: 2, does: []}
  - {by: Sina, say: "look at the pictures bub dagger is a knife", gap: 3, does: [{ask: Lupe}]}
  - {by: Lupe, say: "oh i got that", gap: 4, does: [{show: Lupe}]}
  - {by: Josh, say: "chur thanks lupe everyone write that down", gap: 5, does: []}
  - {by: Tavita, say: "seven five six seven dining room my natural home", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Tavita, say: "reverend green with the rope", gap: 1, does: [{part: true}]}
  - {by: Josh, say: "uncle he's right there on the table i just said", gap: 2, does: []}
  - {by: Tavita, say: "testing you make it plum then", gap: 3, does: [{suggest: [plum, rope, dining-room]}]}
  - {by: Sina, say: "lupe hasn't got any and i haven't either", gap: 3, does: [{pass: Lupe}, {pass: Sina}]}
  - {by: Josh, say: "yup here", gap: 6, does: [{show: Josh}]}
  - {by: Lupe, say: "one two three four", gap: 3, does: [{move: true}]}
  - {by: Lupe, say: "i say the red lady with the rope in the ballroom", gap: 2, does: []}
  - {by: Mele, say: "you're not in a room yet bub you have to wait", gap: 2, does: []}
  - {by: Lupe, say: "aw okay mum's turn", gap: 5, does: [{end_turn: true}, {turn: Sina}]}
  - {by: Sina, say: "they've put me in the lounge so i'll go through the tunnel conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Sina, say: "doctor orchid with the lead pipe", gap: 3, does: [{suggest: [orchid, pipe, conservatory]}]}
  - {by: Josh, say: "orchid candlestick conservatory nah", gap: 1, does: [{repeat: true}]}
  - {by: Sina, say: "who said candlestick i said lead pipe", gap: 2, does: [{repeat: true}]}
  - {by: Josh, say: "oh true then yeah", gap: 6, does: [{show: Josh}]}
  - {by: Josh, say: "six and i'm in the kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Josh, say: "mustard with the spanner", gap: 3, does: [{suggest: [mustard, wrench, kitchen]}]}
  - {by: Mele, say: "nope", gap: 2, does: [{pass: Mele}]}
  - {by: Sina, say: "did someone put the chop suey in the fridge", gap: 2, does: []}
  - {by: Mele, say: "yeah i did", gap: 3, does: []}
  - {by: Tavita, say: "feast your eyes nephew", gap: 5, does: [{show: Tavita}]}
  - {by: Tavita, say: "and seeing i'm in the kitchen now scarlett with the candlestick", gap: 1, does: []}
  - {by: Mele, say: "oi it's my turn it goes this way", gap: 2, does: [{turn: Mele}]}
  - {by: Tavita, say: "sorry sorry cancel that", gap: 4, does: []}
  - {by: Mele, say: "five stink i'm just outside okay now you uncle", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Tavita}]}
  - {by: Tavita, say: "staying in the kitchen scarlett with the candlestick", gap: 3, does: [{enter: kitchen}, {suggest: [scarlet, candlestick, kitchen]}]}
  - {by: Lupe, say: "no", gap: 2, does: []}
  - {by: Sina, say: "none for me", gap: 2, does: []}
  - {by: Lupe, say: "is scarlett the red lady", gap: 1, does: []}
  - {by: Josh, say: "yes lupe", gap: 2, does: []}
  - {by: Lupe, say: "uncle come here i've got a secret card for you", gap: 5, does: [{show: Lupe}]}
  - {by: Mele, say: "wonder what it could be", gap: 4, does: []}
  - {by: Sina, say: "your go bub and you're in the conservatory now so you can ask", gap: 3, does: [{turn: Lupe}]}
  - {by: Lupe, say: "the purple man with the spanner", gap: 2, does: [{part: true}]}
  - {by: Lupe, say: "no the yellow man", gap: 3, does: [{suggest: [mustard, wrench, conservatory]}]}
  - {by: Josh, say: "so plum spanner conservatory", gap: 1, does: [{repeat: true}]}
  - {by: Mele, say: "mustard she swapped", gap: 2, does: [{repeat: true}]}
  - {by: Sina, say: "here look don't say it", gap: 7, does: [{show: Sina}]}
  - {by: Sina, say: "ten that's me in the library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Sina, say: "colonel mustard in the lounge sorry the library with the candlestick", gap: 3, does: [{suggest: [mustard, candlestick, library]}]}
  - {by: Josh, say: "nah", gap: 1, does: [{pass: Josh}]}
  - {by: Mele, say: "same", gap: 7, does: [{pass: Mele}]}
  - {by: Sina, say: "thank you brother", gap: 3, does: [{show: Tavita}]}
  - {by: Josh, say: "bet you the dishes it's orchid in the study with the rope", gap: 2, does: []}
  - {by: Mele, say: "oh you are so on", gap: 2, does: []}
  - {by: Josh, say: "why'd you say that so fast", gap: 4, does: []}
  - {by: Josh, say: "fine secret passage study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Josh, say: "orchid with the rope", gap: 3, does: [{suggest: [orchid, rope, study]}]}
  - {by: Mele, say: "read it and weep gloves are under the sink", gap: 6, does: [{show: Mele}]}
  - {by: Mele, say: "i got pulled to the kitchen so seven ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Mele, say: "mustard with the lead pipe", gap: 2, does: [{part: true}]}
  - {by: Tavita, say: "why is it always me", gap: 2, does: []}
  - {by: Mele, say: "hang on before anyone answers change the pipe to the candlestick", gap: 3, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Tavita, say: "mustard candlestick billiard room", gap: 1, does: [{repeat: true}]}
  - {by: Mele, say: "ballroom the dancing one", gap: 2, does: [{repeat: true}]}
  - {by: Tavita, say: "no to both", gap: 3, does: [{pass: Tavita}]}
  - {by: Sina, say: "show me yours bub no she really hasn't", gap: 2, does: [{pass: Lupe}]}
  - {by: Sina, say: "and not me", gap: 2, does: [{pass: Sina}]}
  - {by: Mele, say: "josh", gap: 2, does: [{ask: Josh}]}
  - {by: Josh, say: "nothing man", gap: 2, does: [{pass: Josh}]}
  - {by: Tavita, say: "all the way round and no one", gap: 3, does: [{nobody: true}]}
  - {by: Josh, say: "she always asks one of her own though so it could be mustard candlestick lounge", gap: 4, does: []}
  - {by: Tavita, say: "nine billiard room i'm checking anyway", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Tavita, say: "myself with the candlestick", gap: 3, does: [{suggest: [mustard, candlestick, billiard-room]}]}
  - {by: Lupe, say: "no and it's a real no", gap: 2, does: [{pass: Lupe}]}
  - {by: Sina, say: "i've got one", gap: 6, does: [{show: Sina}]}
  - {by: Lupe, say: "i got two ones", gap: 3, does: [{move: true}]}
  - {by: Lupe, say: "i'm finished can i have ice cream", gap: 2, does: [{end_turn: true}]}
  - {by: Sina, say: "after", gap: 21, does: []}
  - {by: Sina, say: "four not enough go josh", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Josh}]}
  - {by: Josh, say: "eleven lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Josh, say: "mustard with the dagger what am i saying the candlestick", gap: 3, does: [{suggest: [mustard, candlestick, lounge]}]}
  - {by: Mele, say: "no", gap: 2, does: [{pass: Mele}]}
  - {by: Tavita, say: "no and the little one's shaking her head", gap: 3, does: [{pass: Tavita}, {pass: Lupe}]}
  - {by: Sina, say: "sorry son", gap: 5, does: [{show: Sina}]}
  - {by: Mele, say: "come on come on eight i'm in the centre", gap: 3, does: [{move: true}]}
  - {by: Mele, say: "this is the proper one i'm accusing for real", gap: 2, does: [{will_accuse: true}]}
  - {by: Mele, say: "colonel mustard", gap: 2, does: [{part: true}]}
  - {by: Tavita, say: "i want a lawyer", gap: 2, does: []}
  - {by: Mele, say: "in the ballroom with the candlestick", gap: 3, does: [{accuse: [mustard, candlestick, ballroom]}]}
  - {by: Mele, say: "lupe help me open the envelope", gap: 6, does: [{open: true}]}
  - {by: Lupe, say: "it's the yellow man we won", gap: 2, does: []}
  - {by: Sina, say: "josh washes tavita dries", gap: 3, does: []}
