# Christmas night in Carmarthenshire: Mam (Delyth), Dad (Huw), grown-up Rhys and Cerys, Uncle Dai and Mamgu (Nesta).
# Auntie Bethan is not playing but will not keep out of it. Loud, with scraps of Welsh.
edition: cluedo
players: ["Cerys=scarlet", "Huw=mustard", "Nesta=peacock", "Rhys=plum", "Delyth=orchid", "Dai=green"]
first: Cerys
envelope: [plum, rope, dining-room]
face_up: []
held:
  Cerys: [mustard, knife, library]
  Huw: [orchid, kitchen, hall]
  Nesta: [candlestick, wrench, lounge]
  Rhys: [green, ballroom, study]
  Delyth: [scarlet, revolver, conservatory]
  Dai: [peacock, pipe, billiard-room]
lines:
  - {by: Delyth, say: "move that candlestick huw before mamgu's hat goes up", gap: 4, does: []}
  - {by: Dai, say: "three cards is that all we get", gap: 2, does: []}
  - {by: Cerys, say: "there's six of us mun right i'm starting", gap: 5, does: [{turn: Cerys}]}
  - {by: Cerys, say: "six seven eight lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Cerys, say: "i'll go for the reverend with the spanner", gap: 3, does: [{suggest: [green, wrench, lounge]}]}
  - {by: Nesta, say: "church he is see you'd never get that with chapel", gap: 2, does: []}
  - {by: Huw, say: "nothing by here", gap: 3, does: [{pass: Huw}]}
  - {by: Nesta, say: "i've got two of them do i show the two", gap: 1, does: []}
  - {by: Rhys, say: "no mamgu just the one and don't tell us", gap: 6, does: []}
  - {by: Cerys, say: "diolch mamgu", gap: 6, does: [{show: Nesta}]}
  - {by: Huw, say: "seven and i'm in the dining room again like i never left", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Huw, say: "miss scarlett it was", gap: 0.5, does: [{part: true}]}
  - {by: Bethan, say: "who's for christmas pudding there's half a one here", gap: 1, does: []}
  - {by: Dai, say: "go on then a small one", gap: 1.5, does: []}
  - {by: Huw, say: "with the lead piping if anybody's listening", gap: 4, does: [{suggest: [scarlet, pipe, dining-room]}]}
  - {by: Nesta, say: "dim byd", gap: 2, does: [{pass: Nesta}]}
  - {by: Rhys, say: "no sorry dad", gap: 2, does: [{pass: Rhys}]}
  - {by: Delyth, say: "there you are cariad", gap: 6, does: [{show: Delyth}]}
  - {by: Cerys, say: "you now mamgu shall i throw for you", gap: 7, does: [{turn: Nesta}]}
  - {by: Cerys, say: "she's got nine so she's in the conservatory who do you want", gap: 8, does: []}
  - {by: Cerys, say: "mamgu wants colonel mustard with the gun in the conservatory", gap: 4, does: [{suggest: [mustard, revolver, conservatory], for: Nesta}]}
  - {by: Rhys, say: "pass", gap: 7, does: [{pass: Rhys}]}
  - {by: Nesta, say: "hold it further back delyth there we are i've seen it", gap: 22, does: [{show: Delyth}]}
  - {by: Rhys, say: "four shocking that is go on mam", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Delyth}]}
  - {by: Delyth, say: "ten well i've been in the kitchen since six this morning so why stop now in i go", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Delyth, say: "professor plum with the carving knife", gap: 2, does: [{suggest: [plum, knife, kitchen]}]}
  - {by: Rhys, say: "dagger mam", gap: 2, does: [{repeat: true}]}
  - {by: Huw, say: "i can do that one", gap: 1, does: []}
  - {by: Delyth, say: "wait your turn it goes this way dai first", gap: 3, does: [{ask: Dai}]}
  - {by: Dai, say: "not me love", gap: 2, does: [{pass: Dai}]}
  - {by: Cerys, say: "i have so put yours away dad", gap: 8, does: [{show: Cerys}]}
  - {by: Dai, say: "here we go boys five six ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Dai, say: "i'm pointing the finger at doctor orchid with the rope", gap: 4, does: [{suggest: [orchid, rope, ballroom]}]}
  - {by: Bethan, say: "is there any mustard for this ham", gap: 1.5, does: []}
  - {by: Delyth, say: "yes in the door of the fridge", gap: 3, does: []}
  - {by: Cerys, say: "haven't got any uncle dai", gap: 9, does: [{pass: Cerys}]}
  - {by: Dai, say: "tidy cheers huw", gap: 6, does: [{show: Huw}]}
  - {by: Cerys, say: "dad pulled me into the dining room so i'm staying", gap: 3, does: [{enter: dining-room}]}
  - {by: Cerys, say: "mrs peacock with the candlestick no the rope the rope", gap: 4, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Huw, say: "no", gap: 3, does: [{pass: Huw}]}
  - {by: Nesta, say: "candlestick did she say", gap: 1.5, does: []}
  - {by: Cerys, say: "i changed it peacock rope dining room", gap: 4, does: [{repeat: true}]}
  - {by: Rhys, say: "she hasn't got none and nor have i", gap: 2, does: [{pass: Nesta}, {pass: Rhys}]}
  - {by: Delyth, say: "nor me", gap: 2, does: [{pass: Delyth}]}
  - {by: Dai, say: "all the way round to muggins have a look then", gap: 26, does: [{show: Dai}]}
  - {by: Huw, say: "stuck on the landing i am your go mam", gap: 9, does: [{end_turn: true}, {turn: Nesta}]}
  - {by: Nesta, say: "i'll do it myself this time un dau tri pedwar pump billiard room", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Nesta, say: "that professor", gap: 3, does: [{part: true}]}
  - {by: Delyth, say: "with what now", gap: 3, does: []}
  - {by: Nesta, say: "oh the piping", gap: 5, does: [{suggest: [plum, pipe, billiard-room]}]}
  - {by: Cerys, say: "rhys no mam no uncle dai", gap: 3, does: [{pass: Rhys}, {pass: Delyth}, {ask: Dai}]}
  - {by: Dai, say: "coming over now in a minute nesta there", gap: 8, does: [{show: Dai}]}
  - {by: Rhys, say: "finally eight library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Rhys, say: "i accuse my own mother in the library with the revolver", gap: 2, does: [{suggest: [orchid, revolver, library]}]}
  - {by: Delyth, say: "nineteen hours in labour i was look at that and be ashamed", gap: 24, does: [{show: Delyth}]}
  - {by: Delyth, say: "no i can't reach anything from there", gap: 4, does: [{end_turn: true}]}
  - {by: Dai, say: "nine straight down the middle and i'm going for the win boys proper accusation", gap: 2, does: [{move: true}, {will_accuse: true}]}
  - {by: Huw, say: "that's the penderyn talking", gap: 2, does: []}
  - {by: Dai, say: "professor plum with the rope in the ballroom", gap: 2, does: [{accuse: [plum, rope, ballroom]}]}
  - {by: Rhys, say: "oh dai", gap: 1, does: []}
  - {by: Dai, say: "give it here let me open the envelope", gap: 8, does: [{open: true}]}
  - {by: Dai, say: "well duw duw i'll have that pudding now beth", gap: 4, does: []}
  - {by: Delyth, say: "he's out keep hold of your cards mind cerys it's you", gap: 5, does: [{turn: Cerys}]}
  - {by: Cerys, say: "seven into the hall plum with the spanner", gap: 12, does: [{move: true}, {enter: hall}, {suggest: [plum, wrench, hall]}]}
  - {by: Bethan, say: "what time is gavin and stacey on", gap: 2, does: []}
  - {by: Huw, say: "half eight and i've shown her one before anybody asks", gap: 6, does: [{show: Huw}]}
  - {by: Huw, say: "three four five study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Huw, say: "reverend green with the rope", gap: 6, does: [{suggest: [green, rope, study]}]}
  - {by: Delyth, say: "has she gone to sleep", gap: 2, does: []}
  - {by: Nesta, say: "no i have not", gap: 2, does: []}
  - {by: Huw, say: "green rope study mam got any", gap: 4, does: [{repeat: true}, {ask: Nesta}]}
  - {by: Nesta, say: "nac oes", gap: 2, does: [{pass: Nesta}]}
  - {by: Rhys, say: "yeah go on", gap: 27, does: [{show: Rhys}]}
  - {by: Cerys, say: "mamgu's only got a three so it's you rhys", gap: 4, does: [{turn: Rhys}]}
  - {by: Rhys, say: "i'm in the hall already thanks to you so here", gap: 3, does: [{enter: hall}]}
  - {by: Rhys, say: "mustard candlestick", gap: 3, does: [{suggest: [mustard, candlestick, hall]}]}
  - {by: Delyth, say: "no bach", gap: 2, does: [{pass: Delyth}]}
  - {by: Dai, say: "mm mm", gap: 1.5, does: [{pass: Dai}]}
  - {by: Huw, say: "that's a no with his mouth full", gap: 14, does: []}
  - {by: Delyth, say: "have you two finished right me eleven dining room", gap: 4, does: [{turn: Delyth}, {move: true}, {enter: dining-room}]}
  - {by: Delyth, say: "now i think dai was nearly there so professor plum", gap: 1, does: [{part: true}]}
  - {by: Dai, say: "i'm saying nothing", gap: 1, does: []}
  - {by: Delyth, say: "and the rope in by here", gap: 3, does: [{suggest: [plum, rope, dining-room]}]}
  - {by: Dai, say: "no", gap: 1.5, does: [{pass: Dai}]}
  - {by: Cerys, say: "oh mam i was going to ask that no", gap: 2, does: [{pass: Cerys}]}
  - {by: Huw, say: "not a thing", gap: 3, does: [{pass: Huw}]}
  - {by: Rhys, say: "me neither", gap: 2, does: [{pass: Rhys}]}
  - {by: Nesta, say: "you've missed me out but i haven't", gap: 2, does: [{pass: Nesta}]}
  - {by: Bethan, say: "nobody's got one what happens now", gap: 2, does: [{nobody: true}]}
  - {by: Cerys, say: "what happens is she's got to wait and it's my go", gap: 5, does: [{turn: Cerys}]}
  - {by: Cerys, say: "six i'm on the stairs i'm doing it for real this is my final one", gap: 2, does: [{move: true}, {will_accuse: true}]}
  - {by: Delyth, say: "on christmas day to your own mother", gap: 2, does: []}
  - {by: Cerys, say: "professor plum in the dining room", gap: 1, does: [{part: true}]}
  - {by: Huw, say: "ruthless she is", gap: 1, does: []}
  - {by: Cerys, say: "with the rope", gap: 2, does: [{accuse: [plum, rope, dining-room]}]}
  - {by: Cerys, say: "drum roll please open the envelope", gap: 6, does: [{open: true}]}
  - {by: Cerys, say: "nadolig llawen losers", gap: 2, does: []}
  - {by: Nesta, say: "i said that professor didn't i", gap: 3, does: []}
