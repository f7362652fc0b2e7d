# A power cut in Quezon City, played by candlelight in English: Lola Cora, her son Jun, Bea (14) and Migo (7).
# Nobody can see their cards properly. A pass that is taken back carries no fact, nor does one made void by it.
edition: clue
players: ["Bea=scarlet", "Jun=mustard", "Migo=green", "Cora=peacock"]
first: Bea
envelope: [plum, rope, billiard-room]
face_up: []
held:
  Bea: [mustard, white, knife, kitchen, hall]
  Jun: [green, candlestick, pipe, library, conservatory]
  Migo: [peacock, revolver, lounge, ballroom]
  Cora: [scarlet, wrench, study, dining-room]
lines:
  - {by: Cora, say: "move the candle closer i cannot see anything", gap: 3, does: []}
  - {by: Jun, say: "brownout and a murder it's obviously lola in the dining room with the candlestick", gap: 2, does: []}
  - {by: Cora, say: "twenty pesos you're wrong", gap: 3, does: []}
  - {by: Bea, say: "okay i'm first eight going to the lounge", gap: 4, does: [{turn: Bea}, {move: true}, {enter: lounge}]}
  - {by: Bea, say: "my guess is mayor green with the wrench ay no chef white with the wrench", gap: 3, does: [{suggest: [white, wrench, lounge]}]}
  - {by: Jun, say: "green wrench lounge yes i", gap: 0.5, does: [{repeat: true}]}
  - {by: Bea, say: "white papa i changed it", gap: 2, does: [{repeat: true}]}
  - {by: Jun, say: "ah then none", gap: 2, does: [{pass: Jun}]}
  - {by: Migo, say: "me i have", gap: 6, does: [{show: Migo}]}
  - {by: Jun, say: "seven dining room let's settle this", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Jun, say: "solicitor peacock with the candlestick", gap: 3, does: [{suggest: [peacock, candlestick, dining-room]}]}
  - {by: Migo, say: "none", gap: 2, does: []}
  - {by: Cora, say: "so it's me wait where are my glasses", gap: 3, does: []}
  - {by: Migo, say: "wait wait it's blue i thought it was black it's so dark i have one papa", gap: 4, does: [{show: Migo}]}
  - {by: Cora, say: "twenty pesos", gap: 4, does: []}
  - {by: Migo, say: "one two three four five only that's all", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Cora, say: "he brought me to the dining room so i will stay", gap: 3, does: [{enter: dining-room}]}
  - {by: Cora, say: "the colonel", gap: 3, does: [{part: true}]}
  - {by: Cora, say: "with the gun", gap: 2, does: [{part: true}]}
  - {by: Bea, say: "okay so mustard revolver", gap: 1, does: [{repeat: true}]}
  - {by: Cora, say: "no no too noisy the neighbors will hear the lead pipe", gap: 3, does: [{suggest: [mustard, pipe, dining-room]}]}
  - {by: Bea, say: "here lola i'll put the flashlight on it", gap: 7, does: [{show: Bea}]}
  - {by: Migo, say: "my guess is scarlett with the dagger in the ballroom", gap: 1, does: []}
  - {by: Jun, say: "not yet anak it's your ate's turn", gap: 2, does: [{turn: Bea}]}
  - {by: Migo, say: "it takes so long", gap: 3, does: []}
  - {by: Cora, say: "fan your lola while you are waiting", gap: 2, does: []}
  - {by: Migo, say: "with my cards", gap: 1, does: []}
  - {by: Bea, say: "no not with your cards we can all see them", gap: 4, does: []}
  - {by: Bea, say: "secret passage conservatory", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Bea, say: "professor plum with the rope", gap: 3, does: [{suggest: [plum, rope, conservatory]}]}
  - {by: Cora, say: "is the whole street dark", gap: 2, does: []}
  - {by: Jun, say: "yes ma up to the bakery", gap: 5, does: []}
  - {by: Bea, say: "papa do you have", gap: 2, does: [{ask: Jun}]}
  - {by: Jun, say: "oh sorry yes this one", gap: 6, does: [{show: Jun}]}
  - {by: Jun, say: "four i'm in the hallway go migo now it's you", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Migo}]}
  - {by: Migo, say: "six ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Migo, say: "scarlett with the dagger", gap: 3, does: [{suggest: [scarlet, knife, ballroom]}]}
  - {by: Cora, say: "scarlett with the dagger in the bathroom", gap: 1, does: [{repeat: true}]}
  - {by: Migo, say: "ballroom lola there's no bathroom", gap: 2, does: [{repeat: true}]}
  - {by: Cora, say: "such a big house and no bathroom come i will show you", gap: 7, does: [{show: Cora}]}
  - {by: Cora, say: "eleven nine ten eleven kitchen", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Cora, say: "the mayor with the what's this the wrench no the rope", gap: 3, does: [{suggest: [green, rope, kitchen]}]}
  - {by: Bea, say: "i have again", gap: 5, does: [{show: Bea}]}
  - {by: Cora, say: "it's still the mayor in the library with the gun i'm telling you it's always the mayor", gap: 2, does: []}
  - {by: Jun, say: "double or nothing ma", gap: 4, does: []}
  - {by: Bea, say: "i'm in the ballroom because of migo so three that's nowhere go papa", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Jun}]}
  - {by: Jun, say: "nine hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Jun, say: "plum in the hall with the dagger", gap: 2, does: [{part: true}]}
  - {by: Migo, say: "something bit me", gap: 2, does: []}
  - {by: Jun, say: "don't scratch and make that the revolver instead", gap: 3, does: [{suggest: [plum, revolver, hall]}]}
  - {by: Migo, say: "i don't have", gap: 2, does: []}
  - {by: Cora, say: "none also", gap: 2, does: []}
  - {by: Bea, say: "migo revolver means gun", gap: 2, does: []}
  - {by: Migo, say: "why didn't you say gun then here papa", gap: 6, does: [{show: Migo}]}
  - {by: Migo, say: "i'm in the kitchen now so tunnel to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Migo, say: "papa with the rope no the purple one with the rope", gap: 3, does: [{suggest: [plum, rope, study]}]}
  - {by: Cora, say: "this one apo", gap: 6, does: [{show: Cora}]}
  - {by: Cora, say: "five only i'm finished", gap: 3, does: [{move: true}, {end_turn: true}]}
  - {by: Jun, say: "okay so plum with the wrench in the", gap: 0.5, does: []}
  - {by: Bea, say: "papa you're worse than migo it's my turn", gap: 4, does: [{turn: Bea}]}
  - {by: Bea, say: "ten library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Bea, say: "plum rope library", gap: 3, does: [{suggest: [plum, rope, library]}]}
  - {by: Jun, say: "plum wrench library", gap: 1, does: [{repeat: true}]}
  - {by: Bea, say: "rope the wrench was yours", gap: 6, does: [{repeat: true}]}
  - {by: Bea, say: "thank you", gap: 4, does: [{show: Jun}]}
  - {by: Jun, say: "now me eight and i'm also in the library", gap: 3, does: [{turn: Jun}, {move: true}, {enter: library}]}
  - {by: Jun, say: "plum with the wrench", gap: 3, does: [{suggest: [plum, wrench, library]}]}
  - {by: Migo, say: "is wrench another word for something", gap: 2, does: []}
  - {by: Bea, say: "no it's just the tool", gap: 2, does: []}
  - {by: Migo, say: "then none", gap: 2, does: [{pass: Migo}]}
  - {by: Cora, say: "here jun", gap: 6, does: [{show: Cora}]}
  - {by: Jun, say: "hmm if it's not that then plum rope kitchen or plum rope lounge one of those", gap: 4, does: []}
  - {by: Migo, say: "i got three i'm just outside lola's turn", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Cora}]}
  - {by: Cora, say: "four ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Cora, say: "the mayor with the rope", gap: 3, does: [{suggest: [green, rope, ballroom]}]}
  - {by: Bea, say: "none po", gap: 2, does: [{pass: Bea}]}
  - {by: Jun, say: "i've been waiting all night to show you this", gap: 4, does: [{show: Jun}]}
  - {by: Cora, say: "he paid somebody", gap: 4, does: []}
  - {by: Migo, say: "i bet my chocolate it's the chef in the kitchen with the dagger because chefs have knives", gap: 2, does: []}
  - {by: Jun, say: "your chocolate melted an hour ago", gap: 4, does: []}
  - {by: Bea, say: "five billiard room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Bea, say: "plum with the rope in the library sorry billiard room i'm so used to it", gap: 3, does: [{suggest: [plum, rope, billiard-room]}]}
  - {by: Jun, say: "nothing", gap: 2, does: [{pass: Jun}]}
  - {by: Migo, say: "nothing", gap: 2, does: [{pass: Migo}]}
  - {by: Bea, say: "use the flashlight are you sure", gap: 4, does: [{ask: Migo}]}
  - {by: Migo, say: "i'm sure", gap: 2, does: []}
  - {by: Cora, say: "i have nothing also", gap: 3, does: [{pass: Cora}]}
  - {by: Bea, say: "okay final answer this is the accusation no more changing", gap: 3, does: [{will_accuse: true}]}
  - {by: Bea, say: "professor plum with the rope in the billiard room", gap: 3, does: [{accuse: [plum, rope, billiard-room]}]}
  - {by: Bea, say: "hold the light i'll open the envelope", gap: 6, does: [{open: true}]}
  - {by: Bea, say: "correct correct correct", gap: 2, does: []}
  - {by: Migo, say: "the fan's moving the power's back", gap: 2, does: []}
  - {by: Cora, say: "good now we are even jun", gap: 3, does: []}
