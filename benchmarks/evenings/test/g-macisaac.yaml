# Inverness County, Cape Breton, in a power cut: a retired couple and the bachelor from up the road.
# Slow and dry, with long silences; a good many cards are shown without a word.
edition: classic
players: ["Sheila=peacock", "Angus=mustard", "Dougie=green"]
first: Sheila
envelope: [scarlet, pipe, kitchen]
held:
  Sheila: [mustard, plum, knife, library, hall, ballroom]
  Angus: [white, candlestick, rope, conservatory, study, dining-room]
  Dougie: [green, peacock, revolver, wrench, lounge, billiard-room]
lines:
  - {by: Angus, say: "they're saying eleven tomorrow morning before it's back on", gap: 5, does: []}
  - {by: Sheila, say: "shove that candlestick over this way the real one i can't see my paper", gap: 7, does: []}
  - {by: Dougie, say: "ladies first i suppose away you go sheila", gap: 8, does: [{turn: Sheila}]}
  - {by: Sheila, say: "seven", gap: 6, does: [{move: true}]}
  - {by: Sheila, say: "that's me in the conservatory", gap: 9, does: [{enter: conservatory}]}
  - {by: Sheila, say: "would it be mister green now", gap: 5, does: [{part: true}]}
  - {by: Dougie, say: "it would not i was home all evening", gap: 3, does: []}
  - {by: Sheila, say: "with the rope", gap: 14, does: [{suggest: [green, rope, conservatory]}]}
  - {by: Sheila, say: "tip it to the light dear yes all right", gap: 28, does: [{show: Angus}]}
  - {by: Angus, say: "well that was hardly worth the trip", gap: 7, does: [{end_turn: true}]}
  - {by: Dougie, say: "seeing as i was sent for i'll stop in the conservatory", gap: 7, does: [{enter: conservatory}]}
  - {by: Dougie, say: "how about the professor and the revolver", gap: 8, does: [{suggest: [plum, revolver, conservatory]}]}
  - {by: Sheila, say: "i can put your mind at rest there", gap: 12, does: [{show: Sheila}]}
  - {by: Angus, say: "listen to that wind", gap: 9, does: []}
  - {by: Sheila, say: "i'll go down through the cellar to the lounge", gap: 8, does: [{move: true}, {enter: lounge}]}
  - {by: Sheila, say: "would it be miss scarlet with the knife", gap: 7, does: [{suggest: [scarlet, knife, lounge]}]}
  - {by: Angus, say: "not a thing", gap: 19, does: [{pass: Angus}]}
  - {by: Sheila, say: "that's you angus", gap: 7, does: [{turn: Angus}]}
  - {by: Angus, say: "four five six and in for my supper dining room", gap: 8, does: [{move: true}, {enter: dining-room}]}
  - {by: Angus, say: "i'll try herself", gap: 2, does: [{part: true}]}
  - {by: Dougie, say: "who's that now", gap: 2, does: []}
  - {by: Angus, say: "missus peacock with the lead pipe", gap: 5, does: [{suggest: [peacock, pipe, dining-room]}]}
  - {by: Sheila, say: "did your pipes freeze last time dougie", gap: 3, does: []}
  - {by: Dougie, say: "no they never", gap: 5, does: []}
  - {by: Angus, say: "have you a card or haven't you", gap: 3, does: [{ask: Dougie}]}
  - {by: Dougie, say: "i have so", gap: 16, does: [{show: Dougie}]}
  - {by: Dougie, say: "nine that'll do the ballroom", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Dougie, say: "there was to be a dance at the hall saturday i guess that's off", gap: 4, does: []}
  - {by: Sheila, say: "they have a generator at the hall", gap: 6, does: []}
  - {by: Dougie, say: "so they do well missus white then and the knife", gap: 21, does: [{suggest: [white, knife, ballroom]}]}
  - {by: Angus, say: "am i to answer that", gap: 2, does: []}
  - {by: Dougie, say: "no no she showed me one while you were at the stove", gap: 10, does: [{show: Sheila}]}
  - {by: Sheila, say: "a one and a two isn't that pitiful i'm out in the porch", gap: 11, does: [{move: true}, {end_turn: true}]}
  - {by: Angus, say: "eight lounge", gap: 10, does: [{move: true}, {enter: lounge}]}
  - {by: Angus, say: "the colonel with the wrench", gap: 4, does: [{part: true}]}
  - {by: Angus, say: "hold on now i'm on the wrong line not the wrench the candlestick", gap: 5, does: [{suggest: [mustard, candlestick, lounge]}]}
  - {by: Dougie, say: "the colonel the candlestick and where are you the lounge", gap: 3, does: [{repeat: true}]}
  - {by: Angus, say: "yuh", gap: 6, does: []}
  - {by: Dougie, say: "have a look at that fella", gap: 31, does: [{show: Dougie}]}
  - {by: Sheila, say: "did you go dougie", gap: 2, does: []}
  - {by: Dougie, say: "i went i just didn't arrive", gap: 8, does: [{end_turn: true}]}
  - {by: Sheila, say: "ten there now the billiard room", gap: 9, does: [{move: true}, {enter: billiard-room}]}
  - {by: Sheila, say: "would it be missus white with the wrench", gap: 17, does: [{suggest: [white, wrench, billiard-room]}]}
  - {by: Sheila, say: "oh for heaven's sake i was sure of her", gap: 5, does: [{show: Angus}]}
  - {by: Dougie, say: "you're giving away the store sheila", gap: 6, does: []}
  - {by: Sheila, say: "will you have an oatcake", gap: 2, does: []}
  - {by: Dougie, say: "i have one here thanks", gap: 12, does: []}
  - {by: Angus, say: "six brings me into the hall", gap: 8, does: [{move: true}, {enter: hall}]}
  - {by: Angus, say: "young scarlet", gap: 6, does: [{part: true}]}
  - {by: Dougie, say: "and who's her father", gap: 3, does: []}
  - {by: Angus, say: "she's from away", gap: 4, does: []}
  - {by: Angus, say: "with the lead pipe", gap: 7, does: [{suggest: [scarlet, pipe, hall]}]}
  - {by: Dougie, say: "no b'y", gap: 5, does: [{pass: Dougie}]}
  - {by: Sheila, say: "here and mind your sleeve on the flame", gap: 14, does: [{show: Sheila}]}
  - {by: Dougie, say: "is it myself", gap: 1.5, does: []}
  - {by: Angus, say: "it's yourself", gap: 7, does: [{turn: Dougie}]}
  - {by: Dougie, say: "five and i'm in the kitchen where the heat is", gap: 8, does: [{move: true}, {enter: kitchen}]}
  - {by: Dougie, say: "how about missus white again and the rope", gap: 9, does: [{suggest: [white, rope, kitchen]}]}
  - {by: Dougie, say: "nothing from sheila", gap: 10, does: [{pass: Sheila}]}
  - {by: Dougie, say: "much obliged angus", gap: 13, does: [{show: Angus}]}
  - {by: Angus, say: "was that the plow", gap: 3, does: []}
  - {by: Sheila, say: "no that's the barn door", gap: 4, does: []}
  - {by: Angus, say: "i tied that with a rope", gap: 3, does: []}
  - {by: Sheila, say: "well it's loose now", gap: 26, does: []}
  - {by: Sheila, say: "i'm only partway go ahead dear", gap: 9, does: [{end_turn: true}, {turn: Angus}]}
  - {by: Angus, say: "four and into the study", gap: 9, does: [{move: true}, {enter: study}]}
  - {by: Angus, say: "same girl same pipe", gap: 4, does: [{suggest: [scarlet, pipe, study]}]}
  - {by: Sheila, say: "say it properly", gap: 2, does: []}
  - {by: Angus, say: "miss scarlet in the study with the lead pipe", gap: 6, does: [{repeat: true}]}
  - {by: Dougie, say: "i haven't", gap: 5, does: [{pass: Dougie}]}
  - {by: Sheila, say: "nor i", gap: 6, does: [{pass: Sheila}]}
  - {by: Dougie, say: "well well neither one of us", gap: 5, does: [{nobody: true}]}
  - {by: Sheila, say: "he's sitting on the study himself look at the puss on him", gap: 6, does: []}
  - {by: Angus, say: "i'll leave it at that", gap: 10, does: [{end_turn: true}]}
  - {by: Dougie, say: "seven dining room", gap: 7, does: [{move: true}, {enter: dining-room}]}
  - {by: Dougie, say: "now if it's not the knife and it's not the rope", gap: 8, does: []}
  - {by: Dougie, say: "how about the colonel with the lead pipe", gap: 22, does: [{suggest: [mustard, pipe, dining-room]}]}
  - {by: Sheila, say: "my go is it", gap: 5, does: [{turn: Sheila}]}
  - {by: Sheila, say: "eight nine ten eleven and i'm in the dining room too shove over", gap: 6, does: [{move: true}, {enter: dining-room}]}
  - {by: Sheila, say: "would it be scarlet and the pipe in here", gap: 7, does: [{suggest: [scarlet, pipe, dining-room]}]}
  - {by: Angus, say: "it would not and there's why", gap: 12, does: [{show: Angus}]}
  - {by: Angus, say: "i'll take the passage across to the kitchen", gap: 8, does: [{move: true}, {enter: kitchen}]}
  - {by: Angus, say: "miss scarlet with my own candlestick for a change", gap: 7, does: [{suggest: [scarlet, candlestick, kitchen]}]}
  - {by: Dougie, say: "divil a one", gap: 4, does: [{pass: Dougie}]}
  - {by: Angus, say: "sheila", gap: 6, does: [{ask: Sheila}]}
  - {by: Sheila, say: "no and i wish i had", gap: 11, does: [{pass: Sheila}]}
  - {by: Angus, say: "well i believe i'll lay the charge then this is for keeps now", gap: 4, does: [{will_accuse: true}]}
  - {by: Dougie, say: "call the mounties", gap: 4, does: []}
  - {by: Angus, say: "miss scarlet did it", gap: 4, does: [{part: true}]}
  - {by: Angus, say: "in the kitchen with the lead pipe", gap: 4, does: [{accuse: [scarlet, pipe, kitchen]}]}
  - {by: Angus, say: "hold the flashlight till i open the envelope", gap: 12, does: [{open: true}]}
  - {by: Dougie, say: "he has it b'y all three", gap: 4, does: []}
  - {by: Sheila, say: "good now you can go see to that door", gap: 4, does: []}
