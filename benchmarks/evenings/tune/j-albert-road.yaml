# Five housemates in their twenties in Portsmouth, on a week night, waiting for a takeaway.
edition: cluedo
players: ["Becky=scarlet", "Dan=mustard", "Priya=orchid", "Callum=green", "Jess=peacock"]
first: Becky
envelope: [mustard, rope, ballroom]
face_up: [plum, revolver, study]
held:
  Becky: [green, knife, kitchen]
  Dan: [orchid, lounge, library]
  Priya: [scarlet, pipe, hall]
  Callum: [candlestick, conservatory, dining-room]
  Jess: [peacock, wrench, billiard-room]
lines:
  - {by: Dan, say: "it says forty minutes on the app", gap: 3, does: []}
  - {by: Becky, say: "ok so three each and plum the revolver and the study are face up", gap: 5, does: []}
  - {by: Callum, say: "so it's not them", gap: 1.5, does: []}
  - {by: Becky, say: "no", gap: 7, does: []}
  - {by: Becky, say: "i've got a nine so lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Becky, say: "can i have orchid and the rope", gap: 4, does: [{suggest: [orchid, rope, lounge]}]}
  - {by: Dan, say: "yeah one sec", gap: 8, does: [{show: Dan}]}
  - {by: Dan, say: "eight dining room", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Dan, say: "i'll go peacock with the candlestick", gap: 3, does: [{suggest: [peacock, candlestick, dining-room]}]}
  - {by: Priya, say: "nothing", gap: 2, does: [{pass: Priya}]}
  - {by: Callum, say: "do i say which one", gap: 1.5, does: []}
  - {by: Jess, say: "no just show him", gap: 4, does: []}
  - {by: Dan, say: "cheers", gap: 6, does: [{show: Callum}]}
  - {by: Priya, say: "i got pulled in the lounge so i'll just stay here", gap: 3, does: [{enter: lounge}]}
  - {by: Priya, say: "green with the spanner", gap: 4, does: [{suggest: [green, wrench, lounge]}]}
  - {by: Callum, say: "no", gap: 2, does: [{pass: Callum}]}
  - {by: Jess, say: "i've got something", gap: 7, does: [{show: Jess}]}
  - {by: Becky, say: "callum it's you", gap: 4, does: [{turn: Callum}]}
  - {by: Callum, say: "three is that it", gap: 4, does: [{move: true}]}
  - {by: Callum, say: "ok well that's my go", gap: 5, does: [{end_turn: true}]}
  - {by: Jess, say: "eleven i'm going kitchen", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Jess, say: "scarlett in the kitchen", gap: 1, does: [{part: true}]}
  - {by: Priya, say: "whose pan is that in the kitchen by the way", gap: 2, does: []}
  - {by: Dan, say: "mine it's soaking", gap: 1.5, does: []}
  - {by: Jess, say: "with the lead pipe", gap: 5, does: [{suggest: [scarlet, pipe, kitchen]}]}
  - {by: Becky, say: "there", gap: 9, does: [{show: Becky}]}
  - {by: Becky, say: "me now seven into the ballroom", gap: 4, does: [{turn: Becky}, {move: true}, {enter: ballroom}]}
  - {by: Becky, say: "can i have mustard and the candlestick", gap: 3, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Dan, say: "nah", gap: 1, does: [{pass: Dan}]}
  - {by: Priya, say: "same", gap: 3, does: [{pass: Priya}]}
  - {by: Callum, say: "yeah i do", gap: 8, does: [{show: Callum}]}
  - {by: Dan, say: "right i'm in the ballroom now anyway", gap: 3, does: [{enter: ballroom}]}
  - {by: Dan, say: "scarlett dagger", gap: 1.5, does: [{part: true}]}
  - {by: Dan, say: "actually no scarlett rope", gap: 8, does: [{suggest: [scarlet, rope, ballroom]}]}
  - {by: Jess, say: "has she shown you", gap: 1.5, does: []}
  - {by: Dan, say: "yeah she has", gap: 24, does: [{show: Priya}]}
  - {by: Priya, say: "i'm just in the corridor callum go", gap: 5, does: [{end_turn: true}, {turn: Callum}]}
  - {by: Callum, say: "six that's the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Callum, say: "is it colonel mustard with the dagger", gap: 3, does: [{suggest: [mustard, knife, hall]}]}
  - {by: Becky, say: "did you get the rice", gap: 1.5, does: []}
  - {by: Dan, say: "yeah two", gap: 2, does: []}
  - {by: Jess, say: "i don't have any of those", gap: 2, does: [{pass: Jess}]}
  - {by: Callum, say: "becky", gap: 2, does: [{ask: Becky}]}
  - {by: Becky, say: "sorry what was it", gap: 2, does: []}
  - {by: Jess, say: "mustard dagger hall", gap: 3, does: [{repeat: true}]}
  - {by: Becky, say: "oh yep here", gap: 8, does: [{show: Becky}]}
  - {by: Jess, say: "ten seven eight nine ten library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Jess, say: "i'll do mustard with the rope", gap: 5, does: [{suggest: [mustard, rope, library]}]}
  - {by: Becky, say: "no sorry", gap: 3, does: [{pass: Becky}]}
  - {by: Dan, say: "lean over", gap: 6, does: [{show: Dan}]}
  - {by: Priya, say: "no one's ever got the rope have they", gap: 6, does: []}
  - {by: Becky, say: "five billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Becky, say: "peacock and the lead pipe please", gap: 6, does: [{suggest: [peacock, pipe, billiard-room]}]}
  - {by: Becky, say: "dan's shaking his head priya", gap: 3, does: [{pass: Dan}, {ask: Priya}]}
  - {by: Priya, say: "mm hm that one", gap: 23, does: [{show: Priya}]}
  - {by: Dan, say: "didn't make it you're up priya", gap: 5, does: [{end_turn: true}, {turn: Priya}]}
  - {by: Priya, say: "eight i'm in the dining room", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Priya, say: "mustard and the rope again", gap: 4, does: [{suggest: [mustard, rope, dining-room]}]}
  - {by: Callum, say: "got one", gap: 10, does: [{show: Callum}]}
  - {by: Callum, say: "seven can i get to the middle with that yeah i can", gap: 4, does: [{move: true}]}
  - {by: Callum, say: "i'm just going to guess it for real before the food comes", gap: 2, does: [{will_accuse: true}]}
  - {by: Jess, say: "you're out if it's wrong", gap: 2, does: []}
  - {by: Callum, say: "i know kitchen rope colonel mustard", gap: 3, does: [{accuse: [mustard, rope, kitchen]}]}
  - {by: Callum, say: "do i just open the envelope myself", gap: 2, does: [{open: true}]}
  - {by: Becky, say: "yeah don't let us see", gap: 7, does: []}
  - {by: Callum, say: "no that's wrong", gap: 2, does: []}
  - {by: Becky, say: "keep hold of your cards we still need them", gap: 6, does: []}
  - {by: Jess, say: "so me then nine conservatory", gap: 4, does: [{turn: Jess}, {move: true}, {enter: conservatory}]}
  - {by: Jess, say: "orchid with the rope", gap: 3, does: [{suggest: [orchid, rope, conservatory]}]}
  - {by: Becky, say: "not me", gap: 5, does: [{pass: Becky}]}
  - {by: Jess, say: "ok thanks dan", gap: 7, does: [{show: Dan}]}
  - {by: Becky, say: "six back to the ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Becky, say: "can i have mustard and the rope", gap: 3, does: [{suggest: [mustard, rope, ballroom]}]}
  - {by: Dan, say: "no", gap: 1, does: [{pass: Dan}]}
  - {by: Jess, say: "i haven't", gap: 1, does: [{pass: Jess}]}
  - {by: Priya, say: "me neither", gap: 3, does: [{pass: Priya}]}
  - {by: Becky, say: "callum put your phone down have you got any", gap: 4, does: [{ask: Callum}]}
  - {by: Callum, say: "no", gap: 2, does: [{pass: Callum}]}
  - {by: Priya, say: "so that's no one", gap: 2, does: [{nobody: true}]}
  - {by: Becky, say: "can i go to the middle now", gap: 2, does: []}
  - {by: Jess, say: "not till next time", gap: 2, does: []}
  - {by: Becky, say: "fine dan then", gap: 5, does: [{end_turn: true}, {turn: Dan}]}
  - {by: Dan, say: "ten and you moved me right next to it", gap: 5, does: [{move: true}]}
  - {by: Dan, say: "sorry becky i'm making the actual accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Becky, say: "oh come on", gap: 1.5, does: []}
  - {by: Dan, say: "it was me colonel mustard", gap: 2, does: [{part: true}]}
  - {by: Priya, say: "is that the door", gap: 1, does: []}
  - {by: Dan, say: "in the ballroom with the rope", gap: 2, does: [{accuse: [mustard, rope, ballroom]}]}
  - {by: Dan, say: "hang on i want to open the envelope first", gap: 6, does: [{open: true}]}
  - {by: Dan, say: "yep that's it", gap: 2, does: []}
  - {by: Becky, say: "i did all the work on that", gap: 2, does: []}
  - {by: Callum, say: "i'll get it someone get plates", gap: 3, does: []}
