# Three generations in Milwaukee after Sunday dinner: Irene (Busia), her son Greg, his wife Patty, Nate (19) and Josie (9).
# Grandpa Stan watches from his chair. Every answer waits on somebody's story.
edition: classic
players: ["Patty=scarlet", "Irene=white", "Greg=green", "Josie=peacock", "Nate=plum"]
first: Patty
envelope: [mustard, candlestick, study]
face_up: []
held:
  Patty: [green, rope, hall, ballroom]
  Irene: [plum, knife, kitchen, library]
  Greg: [scarlet, wrench, lounge, billiard-room]
  Josie: [white, revolver, conservatory]
  Nate: [peacock, pipe, dining-room]
lines:
  - {by: Irene, say: "stan are you sure you don't want to play there's a yellow one left", gap: 2, does: []}
  - {by: Stan, say: "i'm fine where i am", gap: 4, does: []}
  - {by: Patty, say: "okay i'm red so here goes seven and that puts me in the lounge", gap: 4, does: [{turn: Patty}, {move: true}, {enter: lounge}]}
  - {by: Patty, say: "how about missus peacock with the knife", gap: 3, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Irene, say: "patty before i forget did you bring back my big roaster", gap: 2, does: []}
  - {by: Patty, say: "no i don't have it i thought carol had it", gap: 2, does: []}
  - {by: Irene, say: "carol says she gave it to you at easter", gap: 3, does: []}
  - {by: Greg, say: "is it blue with the speckles", gap: 1, does: []}
  - {by: Irene, say: "yes", gap: 2, does: []}
  - {by: Greg, say: "yeah i've got that it's in the garage i've been keeping bolts in it", gap: 3, does: []}
  - {by: Irene, say: "that was my mother's gregory", gap: 2, does: []}
  - {by: Nate, say: "busia you have to look at your cards", gap: 4, does: [{ask: Irene}]}
  - {by: Irene, say: "i looked already here patty this one's for you", gap: 7, does: [{show: Irene}]}
  - {by: Irene, say: "now i go one two three four and that's as far as i get", gap: 5, does: [{turn: Irene}, {move: true}, {end_turn: true}]}
  - {by: Greg, say: "nine ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Greg, say: "i'm blaming the professor", gap: 1, does: [{part: true}]}
  - {by: Nate, say: "i haven't even moved yet", gap: 2, does: []}
  - {by: Greg, say: "and he used the rope", gap: 4, does: [{suggest: [plum, rope, ballroom]}]}
  - {by: Josie, say: "i don't got any", gap: 1, does: [{pass: Josie}]}
  - {by: Patty, say: "don't have any", gap: 1, does: []}
  - {by: Josie, say: "that's what i said", gap: 2, does: []}
  - {by: Nate, say: "same", gap: 3, does: [{pass: Nate}]}
  - {by: Patty, say: "well i do lean over", gap: 6, does: [{show: Patty}]}
  - {by: Nate, say: "you're up jo", gap: 4, does: [{turn: Josie}]}
  - {by: Josie, say: "eight five six seven eight i'm in the plant room", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Josie, say: "i pick miss scarlet and the wrench", gap: 3, does: [{suggest: [scarlet, wrench, conservatory]}]}
  - {by: Stan, say: "nathan is that car still making the noise", gap: 2, does: []}
  - {by: Nate, say: "yeah but only when i turn left", gap: 2, does: []}
  - {by: Stan, say: "did you have anybody look at it", gap: 2, does: []}
  - {by: Nate, say: "no not yet", gap: 2, does: []}
  - {by: Stan, say: "that's your wheel bearing you bring it by saturday i got a wrench that fits it", gap: 3, does: []}
  - {by: Patty, say: "you drove your sister here in that", gap: 2, does: []}
  - {by: Nate, say: "it was mostly rights", gap: 2, does: []}
  - {by: Josie, say: "hello i asked a question", gap: 3, does: [{ask: anyone}]}
  - {by: Nate, say: "sorry scarlet wrench no i've got none of that", gap: 2, does: [{repeat: true}, {pass: Nate}]}
  - {by: Patty, say: "not me sweetie and busia's shaking her head", gap: 3, does: [{pass: Patty}, {pass: Irene}]}
  - {by: Greg, say: "step into my office young lady have a peek", gap: 7, does: [{show: Greg}]}
  - {by: Nate, say: "since dad hauled me in here i'm staying in the ballroom", gap: 3, does: [{enter: ballroom}]}
  - {by: Nate, say: "mustard with the revolver", gap: 9, does: [{suggest: [mustard, revolver, ballroom]}]}
  - {by: Nate, say: "thanks mom", gap: 25, does: [{show: Patty}]}
  - {by: Patty, say: "well that was a waste your turn ma", gap: 5, does: [{end_turn: true}, {turn: Irene}]}
  - {by: Irene, say: "ten and look where i end up the kitchen same as always", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Irene, say: "i accuse mister green with the lead pipe", gap: 2, does: [{suggest: [green, pipe, kitchen]}]}
  - {by: Nate, say: "like for real or just asking", gap: 2, does: []}
  - {by: Irene, say: "just asking what do i know yet", gap: 2, does: []}
  - {by: Greg, say: "i can't do a thing for you ma", gap: 3, does: [{pass: Greg}]}
  - {by: Irene, say: "you know who had a pipe go was the nowaks the whole basement", gap: 2, does: []}
  - {by: Patty, say: "oh no not the new carpet", gap: 2, does: []}
  - {by: Irene, say: "the carpet the christmas things all of it and they were in arizona", gap: 3, does: []}
  - {by: Greg, say: "did they have insurance", gap: 2, does: []}
  - {by: Stan, say: "nope", gap: 2, does: []}
  - {by: Irene, say: "they did too they just didn't have the right kind", gap: 4, does: []}
  - {by: Greg, say: "where were we josie doesn't have any i can see her whole hand", gap: 3, does: [{pass: Josie}]}
  - {by: Nate, say: "i've been holding this up the entire time busia", gap: 3, does: [{show: Nate}]}
  - {by: Irene, say: "bring it closer oh that's nice", gap: 6, does: []}
  - {by: Greg, say: "all right i'll take the tunnel to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Greg, say: "i'm blaming missus white with the candlestick", gap: 4, does: [{suggest: [white, candlestick, study]}]}
  - {by: Josie, say: "ooh i have one nate close your eyes", gap: 7, does: [{show: Josie}]}
  - {by: Josie, say: "i want a tunnel too i'm going to the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Josie, say: "i pick the professor and the gun", gap: 2, does: [{part: true}]}
  - {by: Josie, say: "wait no not the gun the candle thing", gap: 3, does: [{suggest: [plum, candlestick, lounge]}]}
  - {by: Nate, say: "nope", gap: 2, does: [{pass: Nate}]}
  - {by: Patty, say: "nothing", gap: 3, does: [{pass: Patty}]}
  - {by: Irene, say: "who wants coffee cake i've got a plum one and a cheese one", gap: 2, does: []}
  - {by: Greg, say: "yes please", gap: 0.5, does: []}
  - {by: Patty, say: "none for me", gap: 2, does: []}
  - {by: Irene, say: "a sliver", gap: 1, does: []}
  - {by: Patty, say: "okay a sliver", gap: 2, does: []}
  - {by: Irene, say: "stan get the knife it's in the kitchen by the bread", gap: 6, does: []}
  - {by: Josie, say: "busia do you have any of mine or not", gap: 4, does: [{ask: Irene}]}
  - {by: Irene, say: "i sure do dolly come around here", gap: 9, does: [{show: Irene}]}
  - {by: Nate, say: "six that gets me to the hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Nate, say: "mustard candlestick", gap: 3, does: [{suggest: [mustard, candlestick, hall]}]}
  - {by: Patty, say: "it's always me isn't it there", gap: 6, does: [{show: Patty}]}
  - {by: Patty, say: "eleven finally dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Patty, say: "how about the colonel with the rope", gap: 3, does: [{suggest: [mustard, rope, dining-room]}]}
  - {by: Irene, say: "no dear", gap: 2, does: [{pass: Irene}]}
  - {by: Greg, say: "uh uh", gap: 2, does: [{pass: Greg}]}
  - {by: Stan, say: "i don't see any knife", gap: 2, does: []}
  - {by: Irene, say: "by the bread stan", gap: 4, does: []}
  - {by: Stan, say: "got it", gap: 2, does: []}
  - {by: Josie, say: "none again", gap: 24, does: [{pass: Josie}]}
  - {by: Greg, say: "is it me ma did you go", gap: 2, does: []}
  - {by: Irene, say: "i went i got a three go ahead", gap: 3, does: [{end_turn: true}, {turn: Greg}]}
  - {by: Greg, say: "okay folks i'm ending this final accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Patty, say: "you've had two turns", gap: 2, does: []}
  - {by: Greg, say: "i read faces it's peacock in the study with the candlestick", gap: 3, does: [{accuse: [peacock, candlestick, study]}]}
  - {by: Greg, say: "stand back while i open the envelope", gap: 7, does: [{open: true}]}
  - {by: Greg, say: "huh well i'll be eating my cake then", gap: 2, does: []}
  - {by: Nate, say: "you're out but you still have to show cards", gap: 24, does: []}
  - {by: Josie, say: "i'm just in the hallway part nate's turn", gap: 4, does: [{end_turn: true}, {turn: Nate}]}
  - {by: Nate, say: "four is exactly the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Nate, say: "mustard and the candlestick one more time", gap: 3, does: [{suggest: [mustard, candlestick, study]}]}
  - {by: Patty, say: "not this time", gap: 2, does: [{pass: Patty}]}
  - {by: Irene, say: "are you still seeing that girl from the library", gap: 2, does: []}
  - {by: Nate, say: "no busia", gap: 2, does: []}
  - {by: Josie, say: "yes he is", gap: 2, does: []}
  - {by: Irene, say: "well bring her sometime does she eat meat", gap: 2, does: []}
  - {by: Nate, say: "can you please just check mustard candlestick study", gap: 4, does: [{ask: Irene}, {repeat: true}]}
  - {by: Irene, say: "i haven't got them he's all red look at him", gap: 2, does: [{pass: Irene}]}
  - {by: Greg, say: "nothing from the losers' bench", gap: 2, does: [{pass: Greg}]}
  - {by: Josie, say: "me neither", gap: 2, does: [{pass: Josie}]}
  - {by: Patty, say: "uh oh that's nobody", gap: 3, does: [{nobody: true}]}
  - {by: Nate, say: "then for real for the win colonel mustard with the candlestick in the study", gap: 3, does: [{accuse: [mustard, candlestick, study]}]}
  - {by: Nate, say: "jo hand it here so i can open the envelope", gap: 6, does: [{open: true}]}
  - {by: Nate, say: "all three", gap: 2, does: []}
  - {by: Stan, say: "so it was the yellow one good thing i didn't play", gap: 3, does: []}
