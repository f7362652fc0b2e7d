# Derry: six old school friends in their fifties, on a weekend in a rented house in Donegal, with wine and
# the set from the cupboard. Chaotic; Bernie tries to keep order and Philomena is always a step behind.
edition: classic
players: ["Bernie=scarlet", "Siobhan=mustard", "Philomena=white", "Trish=green", "Majella=peacock", "Anne=plum"]
first: Bernie
envelope: [scarlet, candlestick, conservatory]
face_up: []
held:
  Bernie: [green, rope, library]
  Siobhan: [white, lounge, kitchen]
  Philomena: [plum, revolver, hall]
  Trish: [mustard, knife, ballroom]
  Majella: [pipe, study, dining-room]
  Anne: [peacock, wrench, billiard-room]
lines:
  - {by: Siobhan, say: "who's red and who's white", gap: 1, does: []}
  - {by: Philomena, say: "i'm mrs white", gap: 1, does: []}
  - {by: Siobhan, say: "the wine philomena", gap: 2, does: []}
  - {by: Bernie, say: "right girls glasses off the board i'm away first", gap: 4, does: [{turn: Bernie}]}
  - {by: Bernie, say: "seven and that's me in the lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Bernie, say: "i'm saying professor plum with the dagger", gap: 3, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Siobhan, say: "aye hold on till i put this bottle down there", gap: 6, does: [{show: Siobhan}]}
  - {by: Philomena, say: "do i not show her mine", gap: 1, does: []}
  - {by: Bernie, say: "naw it stops at the first one and now we all know you have one", gap: 4, does: []}
  - {by: Siobhan, say: "eight dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Siobhan, say: "it was thon peacock one", gap: 1, does: [{part: true}]}
  - {by: Majella, say: "i was at mass", gap: 0.5, does: []}
  - {by: Trish, say: "you were not at mass since your wedding", gap: 1.5, does: []}
  - {by: Siobhan, say: "with the rope", gap: 4, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Philomena, say: "i have no glasses on me is that a rope", gap: 2, does: []}
  - {by: Trish, say: "naw she has none and neither have i", gap: 2, does: [{pass: Philomena}, {pass: Trish}]}
  - {by: Majella, say: "c'mere you", gap: 7, does: [{show: Majella}]}
  - {by: Bernie, say: "philomena throw the dice", gap: 7, does: [{turn: Philomena}]}
  - {by: Philomena, say: "five is that good", gap: 1.5, does: [{move: true}]}
  - {by: Bernie, say: "it's useless trish you're next", gap: 4, does: [{turn: Trish}]}
  - {by: Trish, say: "nine i'm for the ballroom", gap: 2, does: [{move: true}, {enter: ballroom}]}
  - {by: Anne, say: "mind the night in the embassy you lost your shoe", gap: 1.5, does: []}
  - {by: Trish, say: "i lost more than that mrs white with the spanner", gap: 3, does: [{suggest: [white, wrench, ballroom]}]}
  - {by: Majella, say: "not a haet", gap: 9, does: [{pass: Majella}]}
  - {by: Trish, say: "you're a star anne", gap: 5, does: [{show: Anne}]}
  - {by: Majella, say: "six that'll take me through to the kitchen", gap: 2, does: [{move: true}, {enter: kitchen}]}
  - {by: Siobhan, say: "bring the crisps back with you", gap: 2, does: []}
  - {by: Majella, say: "the colonel in here with the gun", gap: 2, does: [{suggest: [mustard, revolver, kitchen]}]}
  - {by: Anne, say: "no", gap: 1, does: [{pass: Anne}]}
  - {by: Bernie, say: "no siobhan", gap: 2, does: [{pass: Bernie}, {ask: Siobhan}]}
  - {by: Siobhan, say: "is your damien still in perth", gap: 1, does: []}
  - {by: Anne, say: "he is aye", gap: 0.5, does: []}
  - {by: Bernie, say: "siobhan mustard gun kitchen", gap: 2, does: [{ask: Siobhan}, {repeat: true}]}
  - {by: Siobhan, say: "i have i have keep your hair on", gap: 7, does: [{show: Siobhan}]}
  - {by: Anne, say: "i'm in the lounge am i sure i'll take the wee passage so conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Anne, say: "reverend green candlestick", gap: 8, does: [{suggest: [green, candlestick, conservatory]}]}
  - {by: Bernie, say: "that's her seen mine now me four and i'm stuck go on", gap: 5, does: [{show: Bernie}, {turn: Bernie}, {move: true}, {end_turn: true}]}
  - {by: Siobhan, say: "i'm cutting across to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Siobhan, say: "miss scarlett with the lead piping", gap: 1, does: [{part: true}]}
  - {by: Siobhan, say: "naw naw the dagger she'd have it in her handbag", gap: 3, does: [{suggest: [scarlet, knife, study]}]}
  - {by: Philomena, say: "i've found them they were on my head no i haven't any", gap: 2, does: [{pass: Philomena}]}
  - {by: Trish, say: "there you go pet", gap: 7, does: [{show: Trish}]}
  - {by: Philomena, say: "is it me again how did i get in the ballroom", gap: 1.5, does: [{turn: Philomena}]}
  - {by: Bernie, say: "trish brought you you can ask from there", gap: 3, does: []}
  - {by: Philomena, say: "i'll stay so i accuse bernie", gap: 1, does: [{enter: ballroom}, {part: true}]}
  - {by: Bernie, say: "you're only asking you're not accusing what with", gap: 4, does: []}
  - {by: Philomena, say: "what's this wee yoke", gap: 1.5, does: []}
  - {by: Anne, say: "that's a peanut", gap: 5, does: []}
  - {by: Philomena, say: "the candlestick then", gap: 4, does: [{suggest: [scarlet, candlestick, ballroom]}]}
  - {by: Trish, say: "look at that and say nothing", gap: 3, does: [{show: Trish}]}
  - {by: Philomena, say: "ach isn't that lovely", gap: 25, does: []}
  - {by: Majella, say: "is that you done trish", gap: 1, does: []}
  - {by: Trish, say: "aye i got a three", gap: 4, does: [{end_turn: true}]}
  - {by: Majella, say: "twelve would you look at that the whole way to the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Majella, say: "scarlett and the rope", gap: 2, does: [{suggest: [scarlet, rope, hall]}]}
  - {by: Philomena, say: "oh i've a", gap: 0.5, does: []}
  - {by: Bernie, say: "wheesht it's anne first", gap: 1.5, does: [{ask: Anne}]}
  - {by: Anne, say: "nothing", gap: 1.5, does: [{pass: Anne}]}
  - {by: Bernie, say: "and i have one so you're not needed", gap: 6, does: [{show: Bernie}]}
  - {by: Anne, say: "seven billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Anne, say: "miss scarlett candlestick", gap: 2, does: [{suggest: [scarlet, candlestick, billiard-room]}]}
  - {by: Bernie, say: "no", gap: 1, does: [{pass: Bernie}]}
  - {by: Siobhan, say: "naw", gap: 3, does: [{pass: Siobhan}]}
  - {by: Philomena, say: "not this time", gap: 1, does: [{pass: Philomena}]}
  - {by: Majella, say: "me and trish are both no", gap: 2, does: [{pass: Trish}, {pass: Majella}]}
  - {by: Siobhan, say: "not a sinner has one she's got it", gap: 1.5, does: [{nobody: true}]}
  - {by: Anne, say: "maybe i have and maybe i haven't that's me finished", gap: 2, does: [{end_turn: true}]}
  - {by: Trish, say: "she was always sleekit she has the room herself", gap: 4, does: []}
  - {by: Bernie, say: "six into the library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Bernie, say: "i'm saying myself with the lead piping", gap: 3, does: [{suggest: [scarlet, pipe, library]}]}
  - {by: Siobhan, say: "naw", gap: 5, does: [{pass: Siobhan}]}
  - {by: Bernie, say: "philomena no trish no majella", gap: 3, does: [{pass: Philomena}, {pass: Trish}, {ask: Majella}]}
  - {by: Majella, say: "aye unfortunately", gap: 6, does: [{show: Majella}]}
  - {by: Siobhan, say: "skip me i'm opening the other bottle", gap: 5, does: [{end_turn: true}]}
  - {by: Philomena, say: "two one two there now", gap: 4, does: [{move: true}]}
  - {by: Trish, say: "five back into the conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Trish, say: "scarlett with the gun", gap: 2, does: [{suggest: [scarlet, revolver, conservatory]}]}
  - {by: Majella, say: "no", gap: 1, does: [{pass: Majella}]}
  - {by: Anne, say: "no", gap: 1, does: [{pass: Anne}]}
  - {by: Bernie, say: "no", gap: 2, does: [{pass: Bernie}]}
  - {by: Siobhan, say: "what is it conservatory naw", gap: 3, does: [{repeat: true}, {pass: Siobhan}]}
  - {by: Philomena, say: "i have the gun will i show it", gap: 0.5, does: [{show: Philomena}]}
  - {by: Bernie, say: "jesus mary and joseph", gap: 2, does: []}
  - {by: Trish, say: "there's hardly any call to now", gap: 4, does: []}
  - {by: Majella, say: "well if that's the gun away i'm not even throwing i'm going for the whole thing", gap: 1.5, does: [{will_accuse: true}]}
  - {by: Anne, say: "ah majella i was next", gap: 1, does: []}
  - {by: Bernie, say: "is this your proper accusation", gap: 1, does: []}
  - {by: Majella, say: "it is do or die miss scarlett with the candlestick", gap: 1, does: [{will_accuse: true}, {part: true}]}
  - {by: Philomena, say: "that's what i said", gap: 1, does: []}
  - {by: Majella, say: "in the conservatory", gap: 2, does: [{accuse: [scarlet, candlestick, conservatory]}]}
  - {by: Majella, say: "lend us them glasses till i open the envelope", gap: 8, does: [{open: true}]}
  - {by: Majella, say: "yeo it was you bernie", gap: 1, does: []}
  - {by: Siobhan, say: "and her a vice principal", gap: 2, does: []}
  - {by: Philomena, say: "is it over i was just getting the hang of it", gap: 3, does: []}
