# A farming family in Mayo on St Stephen's night: mammy, daddy, a son home from college, a girl of 14.
# Nana is by the range and not playing. Loose and noisy; they say "I'll chance".
edition: cluedo
players: ["Bernie=scarlet", "Cathal=mustard", "Aoife=orchid", "Packie=green"]
first: Bernie
envelope: [plum, wrench, library]
face_up: [candlestick, hall]
held:
  Bernie: [scarlet, rope, kitchen, lounge]
  Cathal: [green, knife, ballroom, study]
  Aoife: [peacock, orchid, pipe, conservatory]
  Packie: [mustard, revolver, dining-room, billiard-room]
lines:
  - {by: Aoife, say: "so the candlestick and the hall are the two left over everyone cross them off", gap: 4, does: []}
  - {by: Packie, say: "whose are they", gap: 1.5, does: []}
  - {by: Aoife, say: "they're nobody's daddy that's the whole point", gap: 3, does: []}
  - {by: Bernie, say: "will i start so i'll start", gap: 5, does: [{turn: Bernie}]}
  - {by: Bernie, say: "a five and a four and that's me into the dining room", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Bernie, say: "i'll chance the reverend green", gap: 2, does: [{part: true}]}
  - {by: Nana, say: "is there a priest in it", gap: 1.5, does: []}
  - {by: Cathal, say: "he's a protestant nana you're grand", gap: 3, does: []}
  - {by: Bernie, say: "with the revolver", gap: 4, does: [{suggest: [green, revolver, dining-room]}]}
  - {by: Cathal, say: "i can help you there mam", gap: 6, does: [{show: Cathal}]}
  - {by: Bernie, say: "hold it back a bit i haven't my glasses right grand", gap: 7, does: []}
  - {by: Cathal, say: "seven five six seven lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Cathal, say: "mustard in the lounge with the rope", gap: 4, does: [{suggest: [mustard, rope, lounge]}]}
  - {by: Aoife, say: "haven't a thing", gap: 3, does: [{pass: Aoife}]}
  - {by: Bernie, say: "packie he's asking you", gap: 2, does: [{ask: Packie}]}
  - {by: Packie, say: "asking me what", gap: 1.5, does: []}
  - {by: Cathal, say: "mustard rope lounge", gap: 5, does: [{repeat: true}]}
  - {by: Packie, say: "i have faith do i call it out", gap: 0.5, does: [{show: Packie}]}
  - {by: Aoife, say: "no no no just let him see it", gap: 24, does: []}
  - {by: Aoife, say: "four sure that's useless go on daddy", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Packie}]}
  - {by: Packie, say: "ten now we're sucking diesel", gap: 7, does: [{move: true}]}
  - {by: Packie, say: "i'm going in here to the glasshouse", gap: 2, does: [{enter: conservatory}]}
  - {by: Packie, say: "and i accuse your one in the red with the dagger", gap: 2, does: [{suggest: [scarlet, knife, conservatory]}]}
  - {by: Aoife, say: "you're not accusing you're only asking", gap: 1.5, does: []}
  - {by: Packie, say: "well i'm asking her very strongly", gap: 7, does: []}
  - {by: Bernie, say: "there now and don't be leaving it down on the table", gap: 8, does: [{show: Bernie}]}
  - {by: Bernie, say: "you've me hauled over to the conservatory so i'll go down the tunnel to the lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Bernie, say: "doctor orchid with the spanner in here", gap: 2, does: [{suggest: [orchid, wrench, lounge]}]}
  - {by: Nana, say: "did anyone put the ham back in the fridge", gap: 1.5, does: []}
  - {by: Packie, say: "i did yeah", gap: 2, does: []}
  - {by: Cathal, say: "none of them mam", gap: 5, does: [{pass: Cathal}]}
  - {by: Bernie, say: "good girl aoife thanks i see it", gap: 22, does: [{show: Aoife}]}
  - {by: Cathal, say: "i'm stuck outside the door that's me", gap: 6, does: [{end_turn: true}]}
  - {by: Aoife, say: "well since i was dragged to the lounge i'm staying in it", gap: 3, does: [{enter: lounge}]}
  - {by: Aoife, say: "professor plum with the lead pipe", gap: 1, does: [{part: true}]}
  - {by: Aoife, say: "no wait sorry not the pipe the dagger", gap: 4, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Packie, say: "plum and the dagger", gap: 4, does: [{repeat: true}]}
  - {by: Packie, say: "divil a one", gap: 3, does: [{pass: Packie}]}
  - {by: Bernie, say: "come here to me pet i have something for you", gap: 7, does: [{show: Bernie}]}
  - {by: Nana, say: "there's plum pudding there yet if anyone will eat it", gap: 2, does: []}
  - {by: Cathal, say: "it'll be there at easter nana", gap: 4, does: []}
  - {by: Packie, say: "is it me it is", gap: 5, does: [{turn: Packie}]}
  - {by: Packie, say: "six and into the ballroom of romance", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Packie, say: "i'll chance missus peacock", gap: 1, does: [{part: true}]}
  - {by: Bernie, say: "it's a long time since you were in a ballroom", gap: 2, does: []}
  - {by: Packie, say: "and she had the spanner in her handbag", gap: 4, does: [{suggest: [peacock, wrench, ballroom]}]}
  - {by: Bernie, say: "i haven't no cathal have you", gap: 9, does: [{pass: Bernie}, {ask: Cathal}]}
  - {by: Packie, say: "ah sure i half knew that one", gap: 7, does: [{show: Cathal}]}
  - {by: Bernie, say: "three one two three and i'm left standing in the cold", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Cathal, say: "dining room finally", gap: 3, does: [{enter: dining-room}]}
  - {by: Cathal, say: "give me plum and the lead piping", gap: 11, does: [{suggest: [plum, pipe, dining-room]}]}
  - {by: Packie, say: "do you want one off me as well", gap: 1.5, does: []}
  - {by: Cathal, say: "no aoife's after showing me one it stops there", gap: 6, does: [{show: Aoife}]}
  - {by: Aoife, say: "eleven nine ten eleven billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Aoife, say: "i accuse myself with the spanner", gap: 2, does: [{suggest: [orchid, wrench, billiard-room]}]}
  - {by: Nana, say: "ah you wouldn't do the like of that", gap: 3, does: []}
  - {by: Packie, say: "is the billiard room the one with the snooker table on it", gap: 1.5, does: []}
  - {by: Cathal, say: "ah daddy for god's sake", gap: 2, does: []}
  - {by: Packie, say: "i'm only asking here look at that", gap: 8, does: [{show: Packie}]}
  - {by: Packie, say: "eight will that get me to the library it will", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Packie, say: "the colonel with the spanner", gap: 3, does: [{suggest: [mustard, wrench, library]}]}
  - {by: Bernie, say: "no", gap: 1.5, does: [{pass: Bernie}]}
  - {by: Cathal, say: "nor me", gap: 3, does: [{pass: Cathal}]}
  - {by: Bernie, say: "aoife", gap: 2, does: [{ask: Aoife}]}
  - {by: Aoife, say: "i'm looking i'm looking no", gap: 2, does: [{pass: Aoife}]}
  - {by: Packie, say: "not one of ye has a card well well well", gap: 3, does: [{nobody: true}]}
  - {by: Cathal, say: "he has no notion what that means", gap: 5, does: []}
  - {by: Aoife, say: "mammy it's your go", gap: 6, does: [{turn: Bernie}]}
  - {by: Bernie, say: "twelve look at that and where am i going only the kitchen as usual", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Bernie, say: "missus peacock in the kitchen with the", gap: 0.5, does: [{part: true}]}
  - {by: Nana, say: "that's the dog at the door", gap: 0.5, does: []}
  - {by: Packie, say: "leave him he's filthy", gap: 2, does: []}
  - {by: Bernie, say: "with the rope i said", gap: 8, does: [{suggest: [peacock, rope, kitchen]}]}
  - {by: Bernie, say: "you're shaking your head cathal right aoife", gap: 4, does: [{pass: Cathal}, {ask: Aoife}]}
  - {by: Aoife, say: "yeah one sec", gap: 9, does: [{show: Aoife}]}
  - {by: Cathal, say: "i'm in the library thanks to himself so i'll stay where i am", gap: 3, does: [{enter: library}]}
  - {by: Cathal, say: "scarlet with the gun", gap: 2, does: [{suggest: [scarlet, revolver, library]}]}
  - {by: Bernie, say: "oh i have", gap: 0.5, does: []}
  - {by: Aoife, say: "mammy wait it's me first and i don't", gap: 3, does: [{pass: Aoife}]}
  - {by: Packie, say: "and i do so put it away bernie", gap: 26, does: [{show: Packie}]}
  - {by: Aoife, say: "five i'll just go as far as here that's me finished", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Packie, say: "nine and i'm going into the middle lads i have it solved this is the real one", gap: 2, does: [{move: true}, {will_accuse: true}]}
  - {by: Bernie, say: "you'll be put out if you're wrong", gap: 1.5, does: []}
  - {by: Packie, say: "i've a cow to look at either way", gap: 3, does: []}
  - {by: Packie, say: "it was missus peacock", gap: 2, does: [{part: true}]}
  - {by: Packie, say: "above in the library with the spanner", gap: 3, does: [{accuse: [peacock, wrench, library]}]}
  - {by: Packie, say: "give it over here till i open the envelope", gap: 10, does: [{open: true}]}
  - {by: Packie, say: "ah feck it anyway", gap: 2, does: []}
  - {by: Aoife, say: "don't say what's in it and you can't leave you still have to show your cards", gap: 5, does: []}
  - {by: Cathal, say: "away you go mam", gap: 5, does: [{turn: Bernie}]}
  - {by: Bernie, say: "i'll take the passage across to the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Bernie, say: "and i'll chance the professor and the spanner", gap: 4, does: [{suggest: [plum, wrench, study]}]}
  - {by: Cathal, say: "afraid so there you are", gap: 4, does: [{show: Cathal}]}
  - {by: Bernie, say: "hm so if it's not there then where was i", gap: 23, does: []}
  - {by: Cathal, say: "two ones unbelievable aoife go", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Aoife}]}
  - {by: Aoife, say: "six library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Aoife, say: "plum spanner library", gap: 3, does: [{suggest: [plum, wrench, library]}]}
  - {by: Bernie, say: "packie take off the wellingtons and answer the child", gap: 4, does: [{ask: Packie}]}
  - {by: Packie, say: "i have not", gap: 2, does: [{pass: Packie}]}
  - {by: Bernie, say: "no nor i haven't", gap: 3, does: [{pass: Bernie}]}
  - {by: Cathal, say: "ah no nothing", gap: 2, does: [{pass: Cathal}]}
  - {by: Aoife, say: "can i say it now", gap: 1, does: []}
  - {by: Cathal, say: "you cannot you've to get to the middle same as everyone run mam run", gap: 6, does: [{turn: Bernie}]}
  - {by: Bernie, say: "four i'm nowhere near it", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Cathal, say: "come on come on three ah you're joking one short", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Aoife, say: "eight and i'm in and this is my final accusation", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Aoife, say: "professor plum with the spanner in the library", gap: 2, does: [{accuse: [plum, wrench, library]}]}
  - {by: Nana, say: "i never liked him", gap: 2, does: []}
  - {by: Aoife, say: "i'm going to open the envelope", gap: 6, does: [{open: true}]}
  - {by: Aoife, say: "yes read them and weep", gap: 2, does: []}
  - {by: Packie, say: "two out of three would get you honours in the leaving", gap: 3, does: []}
