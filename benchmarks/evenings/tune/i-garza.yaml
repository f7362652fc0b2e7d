# The Garzas, San Antonio, waiting on a pizza: two parents, Bella (11) and Nico (9).
edition: clue
players: ["Nico=mustard", "Lisa=white", "Bella=peacock", "Danny=plum"]
first: Nico
envelope: [scarlet, rope, billiard-room]
held:
  Nico: [green, wrench, revolver, lounge, library]
  Lisa: [mustard, plum, pipe, conservatory, hall]
  Bella: [white, knife, dining-room, study]
  Danny: [peacock, candlestick, kitchen, ballroom]
lines:
  - {by: Danny, say: "it says forty minutes so we have time for one game", gap: 3, does: []}
  - {by: Lisa, say: "nico had the highest roll so he starts", gap: 4, does: [{turn: Nico}]}
  - {by: Nico, say: "i rolled a nine", gap: 7, does: [{move: true}]}
  - {by: Nico, say: "i say chef white in the dining room with the dagger", gap: 4, does: [{suggest: [white, knife, dining-room]}]}
  - {by: Lisa, say: "i don't have those", gap: 2, does: [{pass: Lisa}]}
  - {by: Bella, say: "i do", gap: 7, does: [{show: Bella}]}
  - {by: Lisa, say: "five", gap: 4, does: [{move: true}]}
  - {by: Lisa, say: "i'm just out here bella your turn", gap: 4, does: [{end_turn: true}, {turn: Bella}]}
  - {by: Bella, say: "eight i'm in the conservatory", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Bella, say: "i say mayor green with the wrench in here", gap: 4, does: [{suggest: [green, wrench, conservatory]}]}
  - {by: Danny, say: "no", gap: 3, does: [{pass: Danny}]}
  - {by: Nico, say: "yeah hold on", gap: 4, does: [{show: Nico}]}
  - {by: Lisa, say: "slide it face down", gap: 7, does: []}
  - {by: Danny, say: "all right ten", gap: 6, does: [{move: true}]}
  - {by: Danny, say: "let's go with colonel mustard in the library with the revolver", gap: 4, does: [{suggest: [mustard, revolver, library]}]}
  - {by: Nico, say: "me again", gap: 1, does: []}
  - {by: Danny, say: "you're next to me buddy do you have one", gap: 3, does: [{ask: Nico}]}
  - {by: Nico, say: "yes", gap: 7, does: [{show: Nico}]}
  - {by: Nico, say: "i got a seven i'm going to the study", gap: 6, does: [{move: true}, {enter: study}]}
  - {by: Nico, say: "i say professor plum in the study with the rope", gap: 4, does: [{suggest: [plum, rope, study]}]}
  - {by: Lisa, say: "here mijo", gap: 6, does: [{show: Lisa}]}
  - {by: Lisa, say: "six and i'm in the kitchen", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Lisa, say: "miss scarlett with the candlestick", gap: 4, does: [{suggest: [scarlet, candlestick, kitchen]}]}
  - {by: Bella, say: "nope", gap: 2, does: [{pass: Bella}]}
  - {by: Danny, say: "got one", gap: 6, does: [{show: Danny}]}
  - {by: Bella, say: "secret passage to the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Bella, say: "peacock with the lead pipe in the lounge", gap: 3, does: [{suggest: [peacock, pipe, lounge]}]}
  - {by: Nico, say: "that's you you're peacock", gap: 2, does: []}
  - {by: Bella, say: "i know you're allowed to", gap: 6, does: []}
  - {by: Bella, say: "okay thanks dad", gap: 5, does: [{show: Danny}]}
  - {by: Danny, say: "three that's nothing", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Lisa, say: "did you put the tip on the card", gap: 2, does: []}
  - {by: Danny, say: "yeah i did", gap: 2, does: []}
  - {by: Bella, say: "did you get one without green peppers", gap: 2, does: []}
  - {by: Danny, say: "one's just cheese go nico", gap: 4, does: [{turn: Nico}]}
  - {by: Nico, say: "four one two three four the hall", gap: 6, does: [{move: true}, {enter: hall}]}
  - {by: Nico, say: "i say miss scarlett in the hall with the candlestick", gap: 2, does: [{part: true}]}
  - {by: Nico, say: "no the lead pipe i mean", gap: 3, does: [{suggest: [scarlet, pipe, hall]}]}
  - {by: Lisa, say: "scarlett hall lead pipe", gap: 3, does: [{repeat: true}]}
  - {by: Lisa, say: "yes i have one", gap: 7, does: [{show: Lisa}]}
  - {by: Lisa, say: "i got eight", gap: 6, does: [{move: true}]}
  - {by: Lisa, say: "mayor green in the ballroom with the rope", gap: 4, does: [{suggest: [green, rope, ballroom]}]}
  - {by: Bella, say: "don't have any", gap: 2, does: [{pass: Bella}]}
  - {by: Danny, say: "yep", gap: 6, does: [{show: Danny}]}
  - {by: Bella, say: "i got three", gap: 22, does: [{move: true}]}
  - {by: Danny, say: "are you done", gap: 1, does: []}
  - {by: Bella, say: "yeah i'm done", gap: 4, does: [{end_turn: true}]}
  - {by: Danny, say: "seven i'm going in the lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Danny, say: "let's go with chef white and the rope", gap: 4, does: [{suggest: [white, rope, lounge]}]}
  - {by: Nico, say: "here", gap: 5, does: [{show: Nico}]}
  - {by: Nico, say: "how come everybody keeps asking me", gap: 2, does: []}
  - {by: Lisa, say: "it just goes in a circle", gap: 5, does: []}
  - {by: Nico, say: "i got a five i can't go anywhere", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Lisa, say: "dad put me in the lounge so i'll stay", gap: 4, does: [{enter: lounge}]}
  - {by: Lisa, say: "miss scarlett in the lounge with the dagger", gap: 4, does: [{suggest: [scarlet, knife, lounge]}]}
  - {by: Bella, say: "i have one", gap: 7, does: [{show: Bella}]}
  - {by: Bella, say: "five dining room", gap: 5, does: [{move: true}, {enter: dining-room}]}
  - {by: Bella, say: "i say miss scarlett with the rope in the dining room", gap: 4, does: [{suggest: [scarlet, rope, dining-room]}]}
  - {by: Danny, say: "i don't", gap: 2, does: [{pass: Danny}]}
  - {by: Nico, say: "no", gap: 2, does: [{pass: Nico}]}
  - {by: Lisa, say: "me neither", gap: 3, does: [{pass: Lisa}]}
  - {by: Danny, say: "nobody has one huh", gap: 3, does: [{nobody: true}]}
  - {by: Lisa, say: "do you want to accuse", gap: 2, does: []}
  - {by: Bella, say: "not yet you can go dad", gap: 3, does: [{end_turn: true}, {turn: Danny}]}
  - {by: Danny, say: "so she's got at least one of those", gap: 5, does: []}
  - {by: Danny, say: "six", gap: 5, does: [{move: true}]}
  - {by: Danny, say: "miss scarlett in the conservatory wait i can't reach that", gap: 3, does: [{part: true}]}
  - {by: Danny, say: "miss scarlett in the dining room with the wrench", gap: 4, does: [{suggest: [scarlet, wrench, dining-room]}]}
  - {by: Nico, say: "yep", gap: 5, does: [{show: Nico}]}
  - {by: Nico, say: "is that the pizza", gap: 2, does: []}
  - {by: Lisa, say: "no that's next door roll the dice", gap: 4, does: [{turn: Nico}]}
  - {by: Nico, say: "twelve", gap: 9, does: [{move: true}]}
  - {by: Nico, say: "i say peacock in the ballroom with the rope", gap: 4, does: [{suggest: [peacock, rope, ballroom]}]}
  - {by: Lisa, say: "no", gap: 2, does: [{pass: Lisa}]}
  - {by: Bella, say: "no", gap: 2, does: [{pass: Bella}]}
  - {by: Danny, say: "i got one bud", gap: 7, does: [{show: Danny}]}
  - {by: Lisa, say: "four and i'm stuck in the hallway", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Bella, say: "six i'm going to the billiard room", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Bella, say: "miss scarlett with the rope in here", gap: 4, does: [{suggest: [scarlet, rope, billiard-room]}]}
  - {by: Danny, say: "still no", gap: 4, does: [{pass: Danny}]}
  - {by: Bella, say: "nico", gap: 2, does: [{ask: Nico}]}
  - {by: Nico, say: "what room", gap: 1, does: []}
  - {by: Bella, say: "the billiard room", gap: 3, does: [{repeat: true}]}
  - {by: Nico, say: "no", gap: 2, does: [{pass: Nico}]}
  - {by: Lisa, say: "i don't have it either", gap: 4, does: [{pass: Lisa}]}
  - {by: Bella, say: "okay now i'm doing my final guess", gap: 2, does: [{will_accuse: true}]}
  - {by: Bella, say: "it's miss scarlett", gap: 2, does: [{part: true}]}
  - {by: Danny, say: "okay", gap: 1, does: []}
  - {by: Bella, say: "with the rope in the billiard room", gap: 3, does: [{accuse: [scarlet, rope, billiard-room]}]}
  - {by: Bella, say: "i get to open the envelope right", gap: 6, does: [{open: true}]}
  - {by: Bella, say: "yes i was right", gap: 2, does: []}
  - {by: Lisa, say: "good job bella", gap: 2, does: []}
  - {by: Danny, say: "somebody go get the paper plates", gap: 3, does: []}
