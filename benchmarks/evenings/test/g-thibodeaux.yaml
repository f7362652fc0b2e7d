# Breaux Bridge, Louisiana, after Sunday dinner: two sisters in their seventies, Verna's husband, and a grandson of 19.
# Old bourre players who "call" a suspect in. Darlene, Remy's mother, is in and out with the dishes.
edition: classic
players: ["Verna=scarlet", "Odile=white", "Clovis=green", "Remy=plum"]
first: Verna
envelope: [mustard, wrench, library]
held:
  Verna: [green, peacock, rope, kitchen, hall]
  Odile: [plum, knife, candlestick, lounge, ballroom]
  Clovis: [scarlet, pipe, study, dining-room]
  Remy: [white, revolver, conservatory, billiard-room]
lines:
  - {by: Odile, say: "who made this print so little i can't tell the rope from the pipe", gap: 3, does: []}
  - {by: Remy, say: "your glasses are on your head nanny", gap: 3, does: []}
  - {by: Clovis, say: "what's trumps", gap: 2, does: []}
  - {by: Verna, say: "every time he makes that joke fifty one years hush now i'm starting", gap: 5, does: [{turn: Verna}]}
  - {by: Verna, say: "five and three that carries me right to the lounge", gap: 6, does: [{move: true}, {enter: lounge}]}
  - {by: Verna, say: "and i'm calling miss white in here", gap: 2, does: [{part: true}]}
  - {by: Odile, say: "i ain't even sat down good", gap: 2, does: []}
  - {by: Verna, say: "and tell her bring the knife", gap: 5, does: [{suggest: [white, knife, lounge]}]}
  - {by: Odile, say: "come see", gap: 6, does: [{show: Odile}]}
  - {by: Verna, say: "mm hm that's what i figured", gap: 5, does: []}
  - {by: Odile, say: "well since you drug me over here i'm gonna stay in the lounge", gap: 4, does: [{enter: lounge}]}
  - {by: Odile, say: "i call the colonel with the pistol", gap: 5, does: [{suggest: [mustard, revolver, lounge]}]}
  - {by: Clovis, say: "can't do nothing for you", gap: 3, does: [{pass: Clovis}]}
  - {by: Remy, say: "yes ma'am i got you", gap: 7, does: [{show: Remy}]}
  - {by: Verna, say: "clovis it's to you", gap: 6, does: [{turn: Clovis}]}
  - {by: Clovis, say: "un deux trois and there i sit on the side the road", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Darlene, say: "mama you want me to save this rice dressing", gap: 2, does: []}
  - {by: Verna, say: "put it in the green bowl the one with the lid", gap: 9, does: []}
  - {by: Remy, say: "nine i'm in the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Remy, say: "i'll call miss scarlet with the wrench", gap: 4, does: [{suggest: [scarlet, wrench, study]}]}
  - {by: Verna, say: "not me baby", gap: 3, does: [{pass: Verna}]}
  - {by: Odile, say: "with the what", gap: 1.5, does: []}
  - {by: Remy, say: "wrench scarlet wrench study", gap: 4, does: [{repeat: true}]}
  - {by: Odile, say: "oh mais no", gap: 8, does: [{pass: Odile}]}
  - {by: Remy, say: "thanks pawpaw", gap: 8, does: [{show: Clovis}]}
  - {by: Verna, say: "i'm gonna cut through the back way to the conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Verna, say: "mister green with the candlestick", gap: 1.5, does: [{part: true}]}
  - {by: Verna, say: "no i don't want that give me the pipe", gap: 3, does: [{suggest: [green, pipe, conservatory]}]}
  - {by: Odile, say: "so no candlestick", gap: 1.5, does: []}
  - {by: Verna, say: "the pipe odile", gap: 3, does: [{repeat: true}]}
  - {by: Odile, say: "then i pass", gap: 3, does: [{pass: Odile}]}
  - {by: Darlene, say: "daddy did you take your pressure pill", gap: 2, does: []}
  - {by: Clovis, say: "no", gap: 1.5, does: []}
  - {by: Darlene, say: "well i'm putting it by your cup", gap: 4, does: []}
  - {by: Clovis, say: "here old lady feast your eyes", gap: 24, does: [{show: Clovis}]}
  - {by: Clovis, say: "odile you done that's all you got", gap: 2, does: []}
  - {by: Odile, say: "i threw a four where you want me to go play", gap: 4, does: [{end_turn: true}, {turn: Clovis}]}
  - {by: Clovis, say: "somebody put me in the hothouse so i'll work from here", gap: 4, does: [{enter: conservatory}]}
  - {by: Clovis, say: "send for the widow peacock", gap: 2, does: [{part: true}]}
  - {by: Odile, say: "who said she's a widow", gap: 1, does: []}
  - {by: Remy, say: "she is now", gap: 3, does: []}
  - {by: Clovis, say: "with the rope", gap: 11, does: [{suggest: [peacock, rope, conservatory]}]}
  - {by: Verna, say: "he showed you", gap: 1.5, does: []}
  - {by: Clovis, say: "the boy showed me yeah keep your cards to yourself", gap: 6, does: [{show: Remy}]}
  - {by: Remy, say: "okay tunnel down to the kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Darlene, say: "only way he'll ever set foot in one", gap: 3, does: []}
  - {by: Remy, say: "love you too mom um plum with the wrench", gap: 4, does: [{suggest: [plum, wrench, kitchen]}]}
  - {by: Verna, say: "lean over here cher", gap: 3, does: [{show: Verna}]}
  - {by: Odile, say: "that's twice he asks for that wrench", gap: 2, does: []}
  - {by: Clovis, say: "never seen him pick one up", gap: 8, does: []}
  - {by: Verna, say: "four five six seven pool room", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Verna, say: "i'm calling colonel mustard and he had the rope", gap: 5, does: [{suggest: [mustard, rope, billiard-room]}]}
  - {by: Clovis, say: "i don't have it", gap: 1, does: [{pass: Clovis}]}
  - {by: Odile, say: "it's me before you", gap: 2, does: []}
  - {by: Clovis, say: "well do you", gap: 3, does: [{ask: Odile}]}
  - {by: Odile, say: "no but i like to be asked", gap: 3, does: [{pass: Odile}]}
  - {by: Remy, say: "right here mawmaw", gap: 9, does: [{show: Remy}]}
  - {by: Odile, say: "now it's me come on seven", gap: 4, does: [{turn: Odile}, {move: true}]}
  - {by: Odile, say: "look at that the dining room", gap: 3, does: [{enter: dining-room}]}
  - {by: Odile, say: "y'all heard theresa guidry sold her dining room set the one from her mama", gap: 2, does: []}
  - {by: Verna, say: "no", gap: 1, does: []}
  - {by: Odile, say: "two hundred dollars to a man from houston", gap: 3, does: []}
  - {by: Remy, say: "nanny who you calling", gap: 3, does: []}
  - {by: Odile, say: "oh peacock peacock with the candlestick", gap: 5, does: [{suggest: [peacock, candlestick, dining-room]}]}
  - {by: Clovis, say: "i can accommodate you", gap: 26, does: [{show: Clovis}]}
  - {by: Clovis, say: "one short of the door doggone it take the dice t boy", gap: 7, does: [{move: true}, {end_turn: true}, {turn: Remy}]}
  - {by: Remy, say: "eight ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Remy, say: "let me get mustard in here with the gun", gap: 7, does: [{suggest: [mustard, revolver, ballroom]}]}
  - {by: Remy, say: "mawmaw's shaking her head so nanny", gap: 4, does: [{pass: Verna}, {ask: Odile}]}
  - {by: Odile, say: "mustard gun ballroom wait wait they stuck together", gap: 4, does: [{repeat: true}]}
  - {by: Odile, say: "there", gap: 5, does: [{show: Odile}]}
  - {by: Darlene, say: "who wants coffee", gap: 1, does: []}
  - {by: Clovis, say: "i'll take one", gap: 0.5, does: []}
  - {by: Odile, say: "none for me i'll be up all night", gap: 9, does: []}
  - {by: Verna, say: "six and i'm going next door in the library", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Verna, say: "let me see i got that one i saw that one", gap: 5, does: []}
  - {by: Verna, say: "bring me the professor", gap: 3, does: [{part: true}]}
  - {by: Remy, say: "i just got to the ballroom", gap: 2, does: []}
  - {by: Verna, say: "with the monkey wrench", gap: 12, does: [{suggest: [plum, wrench, library]}]}
  - {by: Verna, say: "merci sister", gap: 22, does: [{show: Odile}]}
  - {by: Odile, say: "i'm just walking don't wait on me", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Clovis, say: "any number gets me in now there billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Clovis, say: "i accuse myself with the knife", gap: 2, does: [{suggest: [green, knife, billiard-room]}]}
  - {by: Remy, say: "like for real or you just asking", gap: 1.5, does: []}
  - {by: Clovis, say: "i'm just asking", gap: 2, does: []}
  - {by: Remy, say: "okay then look", gap: 3, does: [{show: Remy}]}
  - {by: Verna, say: "he never sharpened a knife in his life he couldn't kill nobody", gap: 7, does: []}
  - {by: Remy, say: "mawmaw put me in the library so i'm not gonna roll i'm staying", gap: 4, does: [{enter: library}]}
  - {by: Remy, say: "colonel mustard", gap: 3, does: [{part: true}]}
  - {by: Odile, say: "watch he's gonna say wrench", gap: 2, does: []}
  - {by: Remy, say: "with the revolver", gap: 4, does: [{suggest: [mustard, revolver, library]}]}
  - {by: Verna, say: "can't help you", gap: 3, does: [{pass: Verna}]}
  - {by: Odile, say: "me either", gap: 4, does: [{pass: Odile}]}
  - {by: Verna, say: "clovis wake up you have something for him", gap: 4, does: [{ask: Clovis}]}
  - {by: Clovis, say: "i'm dry", gap: 2, does: [{pass: Clovis}]}
  - {by: Odile, say: "keeyaw it went all the way around", gap: 5, does: [{nobody: true}]}
  - {by: Remy, say: "man i'm still between two things i'm gonna hold off", gap: 4, does: [{end_turn: true}]}
  - {by: Verna, say: "you should've went baby because it's my turn", gap: 4, does: [{turn: Verna}]}
  - {by: Verna, say: "put down that cup clovis i'm making my accusation the one that counts", gap: 3, does: [{will_accuse: true}]}
  - {by: Odile, say: "her own grandchild", gap: 2, does: []}
  - {by: Verna, say: "it was that colonel in the library", gap: 3, does: [{part: true}]}
  - {by: Verna, say: "and he didn't shoot nobody he used the wrench", gap: 3, does: [{accuse: [mustard, wrench, library]}]}
  - {by: Remy, say: "aw come on", gap: 2, does: []}
  - {by: Verna, say: "reach me that so i can open the envelope", gap: 8, does: [{open: true}]}
  - {by: Verna, say: "one two three read em and weep", gap: 3, does: []}
  - {by: Clovis, say: "and she'll go to communion just like that", gap: 3, does: []}
