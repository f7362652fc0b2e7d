# A wet afternoon in a caravan at Hervey Bay, with the park's old set: Kez, her dad Col (68, few words) and her son Lachie, 11.
# Slow, with long silences; many answers are just a nod or a card slid across.
edition: classic
players: ["Lachie=plum", "Col=mustard", "Kez=white"]
first: Lachie
envelope: [peacock, wrench, study]
held:
  Lachie: [scarlet, green, candlestick, lounge, kitchen, billiard-room]
  Col: [white, rope, revolver, library, ballroom, hall]
  Kez: [mustard, plum, knife, pipe, conservatory, dining-room]
lines:
  - {by: Kez, say: "there's no lead pipe so the bread tag's the lead pipe", gap: 5, does: []}
  - {by: Col, say: "set in for the day this has", gap: 6, does: []}
  - {by: Lachie, say: "bags first", gap: 6, does: [{turn: Lachie}]}
  - {by: Lachie, say: "five six seven eight library", gap: 7, does: [{move: true}, {enter: library}]}
  - {by: Lachie, say: "was it mrs white with the dagger", gap: 14, does: [{suggest: [white, knife, library]}]}
  - {by: Lachie, say: "thanks pop", gap: 30, does: [{show: Col}]}
  - {by: Kez, say: "that it dad", gap: 2, does: []}
  - {by: Col, say: "that's me", gap: 7, does: [{end_turn: true}]}
  - {by: Kez, say: "ten i'll go the ballroom", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Kez, say: "was it the green bloke with the rope", gap: 5, does: [{suggest: [green, rope, ballroom]}]}
  - {by: Lachie, say: "yeah hang on they're stuck together there", gap: 6, does: [{show: Lachie}]}
  - {by: Kez, say: "what is that vegemite", gap: 3, does: []}
  - {by: Lachie, say: "it was already on there", gap: 9, does: []}
  - {by: Lachie, say: "three i'm just outside the door pop's go", gap: 12, does: [{move: true}, {end_turn: true}, {turn: Col}]}
  - {by: Col, say: "lounge", gap: 9, does: [{enter: lounge}]}
  - {by: Col, say: "scarlet", gap: 8, does: [{part: true}]}
  - {by: Kez, say: "and a weapon dad", gap: 3, does: []}
  - {by: Col, say: "i'm getting to it", gap: 5, does: []}
  - {by: Col, say: "shifter", gap: 2, does: [{suggest: [scarlet, wrench, lounge]}]}
  - {by: Lachie, say: "what's a shifter", gap: 2, does: []}
  - {by: Kez, say: "he means the wrench and i haven't got any of them", gap: 11, does: [{repeat: true}, {pass: Kez}]}
  - {by: Col, say: "righto", gap: 10, does: []}
  - {by: Kez, say: "seven kitchen bigger than ours", gap: 6, does: [{move: true}, {enter: kitchen}]}
  - {by: Kez, say: "was it mrs peacock with the gun", gap: 4, does: [{suggest: [peacock, revolver, kitchen]}]}
  - {by: Col, say: "you bring the towels in", gap: 2, does: []}
  - {by: Kez, say: "no did you", gap: 2, does: []}
  - {by: Col, say: "nup", gap: 4, does: []}
  - {by: Kez, say: "well they're having another rinse lach got anything", gap: 4, does: [{ask: Lachie}]}
  - {by: Lachie, say: "i'm holding it up i've been holding it up for ages", gap: 9, does: [{show: Lachie}]}
  - {by: Lachie, say: "nine and i'm in the conserva conservatory", gap: 6, does: [{move: true}, {enter: conservatory}]}
  - {by: Lachie, say: "was it pop with the bread tag", gap: 7, does: [{suggest: [mustard, pipe, conservatory]}]}
  - {by: Kez, say: "pop's shaking his head so that's me here you go", gap: 10, does: [{pass: Col}, {show: Kez}]}
  - {by: Col, say: "i'll stop here", gap: 7, does: [{enter: conservatory}]}
  - {by: Col, say: "plum candlestick", gap: 16, does: [{suggest: [plum, candlestick, conservatory]}]}
  - {by: Lachie, say: "do i have to do anything", gap: 2, does: []}
  - {by: Kez, say: "no love i already showed him", gap: 7, does: [{show: Kez}]}
  - {by: Kez, say: "secret passage for me up to the study", gap: 6, does: [{move: true}, {enter: study}]}
  - {by: Kez, say: "was it me with the candlestick", gap: 2, does: [{part: true}]}
  - {by: Kez, say: "actually make that the spanner", gap: 5, does: [{suggest: [white, wrench, study]}]}
  - {by: Lachie, say: "white spanner study", gap: 3, does: [{repeat: true}]}
  - {by: Lachie, say: "nuh", gap: 10, does: [{pass: Lachie}]}
  - {by: Kez, say: "dad are you asleep", gap: 2, does: []}
  - {by: Col, say: "no", gap: 6, does: []}
  - {by: Col, say: "cop that", gap: 8, does: [{show: Col}]}
  - {by: Lachie, say: "there's a green frog on the fly screen", gap: 3, does: []}
  - {by: Kez, say: "leave him he's happy your go", gap: 8, does: [{turn: Lachie}]}
  - {by: Lachie, say: "six ballroom", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Lachie, say: "was it peacock with the rope", gap: 13, does: [{suggest: [peacock, rope, ballroom]}]}
  - {by: Lachie, say: "aw", gap: 26, does: []}
  - {by: Col, say: "billiards", gap: 7, does: [{enter: billiard-room}]}
  - {by: Col, say: "the old duck in the blue and the knife", gap: 5, does: [{suggest: [peacock, knife, billiard-room]}]}
  - {by: Kez, say: "she's about my age dad here", gap: 9, does: [{show: Kez}]}
  - {by: Kez, say: "two oh beautiful that's my turn gone", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Kez, say: "who wants a cuppa while i'm up", gap: 3, does: []}
  - {by: Col, say: "white with one", gap: 2, does: []}
  - {by: Lachie, say: "is that a guess", gap: 2, does: []}
  - {by: Kez, say: "that's his tea", gap: 45, does: []}
  - {by: Lachie, say: "i got eleven i'm in the dining room mum are you listening", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Kez, say: "i'm a metre away", gap: 3, does: []}
  - {by: Lachie, say: "peacock with the wrench", gap: 6, does: [{suggest: [peacock, wrench, dining-room]}]}
  - {by: Col, say: "no good to you", gap: 6, does: [{pass: Col}]}
  - {by: Kez, say: "yep one sec wet hands", gap: 13, does: [{show: Kez}]}
  - {by: Lachie, say: "so it's either the hall or the study or the", gap: 1, does: []}
  - {by: Kez, say: "in your head mate", gap: 24, does: []}
  - {by: Col, say: "four no joy", gap: 8, does: [{move: true}, {end_turn: true}]}
  - {by: Kez, say: "five into the hall", gap: 6, does: [{move: true}, {enter: hall}]}
  - {by: Kez, say: "was it mrs peacock", gap: 2, does: [{part: true}]}
  - {by: Lachie, say: "everyone's picking on her", gap: 2, does: []}
  - {by: Kez, say: "with the spanner", gap: 4, does: [{suggest: [peacock, wrench, hall]}]}
  - {by: Lachie, say: "i've got nothing", gap: 12, does: [{pass: Lachie}]}
  - {by: Kez, say: "oh you rotten old thing i thought i had it", gap: 27, does: [{show: Col}]}
  - {by: Lachie, say: "i can't reach anything this is rigged", gap: 7, does: [{end_turn: true}]}
  - {by: Kez, say: "you're up dad", gap: 9, does: [{turn: Col}]}
  - {by: Col, say: "twelve that'll do study", gap: 9, does: [{move: true}, {enter: study}]}
  - {by: Col, say: "peacock shifter", gap: 6, does: [{suggest: [peacock, wrench, study]}]}
  - {by: Kez, say: "no", gap: 4, does: [{pass: Kez}]}
  - {by: Lachie, say: "no", gap: 3, does: [{pass: Lachie}]}
  - {by: Lachie, say: "mum no one's got any", gap: 2, does: [{nobody: true}]}
  - {by: Kez, say: "i know love", gap: 9, does: []}
  - {by: Col, say: "well i'll have a crack then fair dinkum this time all or nothing", gap: 5, does: [{will_accuse: true}]}
  - {by: Col, say: "mrs peacock in the study with the wrench", gap: 4, does: [{accuse: [peacock, wrench, study]}]}
  - {by: Lachie, say: "he hasn't even written anything down", gap: 3, does: []}
  - {by: Col, say: "better open the envelope", gap: 10, does: [{open: true}]}
  - {by: Col, say: "there you go", gap: 3, does: []}
  - {by: Lachie, say: "how did you do that", gap: 3, does: []}
  - {by: Col, say: "you two talk a lot", gap: 5, does: []}
  - {by: Kez, say: "is it easing off or am i dreaming", gap: 4, does: []}
  - {by: Col, say: "tide's right at four get the rods", gap: 3, does: []}
  - {by: Lachie, say: "can we get chips on the way", gap: 3, does: []}
  - {by: Kez, say: "put the bread tag back on the bread first", gap: 3, does: []}
