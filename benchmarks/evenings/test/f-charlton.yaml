# Gateshead, a Saturday night with the telly on mute: Denise and Keith Charlton, her sister Shaz, their lad Liam (17)
# and Granda Norman (84), with the old box out of the loft. Stop-start; they "blame" people and knock when they can't go.
edition: classic
players: ["Shaz=scarlet", "Keith=mustard", "Denise=white", "Liam=green", "Norman=plum"]
first: Shaz
envelope: [white, revolver, study]
face_up: []
held:
  Shaz: [mustard, rope, kitchen, library]
  Keith: [peacock, candlestick, ballroom, hall]
  Denise: [green, wrench, lounge, billiard-room]
  Liam: [plum, knife, conservatory]
  Norman: [scarlet, pipe, dining-room]
lines:
  - {by: Denise, say: "it smells of the loft this keith did you not wipe it", gap: 2, does: []}
  - {by: Keith, say: "that's atmosphere that howay shaz you're red you start", gap: 6, does: [{turn: Shaz}]}
  - {by: Shaz, say: "eee eight straight in the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Shaz, say: "i blame professor plum with the spanner", gap: 4, does: [{suggest: [plum, wrench, lounge]}]}
  - {by: Keith, say: "nowt", gap: 3, does: [{pass: Keith}]}
  - {by: Denise, say: "here pet behind the crisps", gap: 23, does: [{show: Denise}]}
  - {by: Keith, say: "well i'm going neewhere on a three", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Denise, say: "seven one two three four five six seven ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Denise, say: "i choose colonel mustard", gap: 1, does: [{part: true}]}
  - {by: Keith, say: "here we go", gap: 1.5, does: []}
  - {by: Denise, say: "in the ballroom", gap: 1, does: [{part: true}]}
  - {by: Shaz, say: "he wouldn't even dance at the wedding", gap: 2, does: []}
  - {by: Denise, say: "with the candlestick", gap: 3, does: [{suggest: [mustard, candlestick, ballroom]}]}
  - {by: Liam, say: "nah", gap: 4, does: [{pass: Liam}]}
  - {by: Norman, say: "i'm knocking", gap: 2, does: [{pass: Norman}]}
  - {by: Liam, say: "it's not dominoes granda", gap: 2, does: []}
  - {by: Shaz, say: "i've got one our denise", gap: 8, does: [{show: Shaz}]}
  - {by: Liam, say: "nine kitchen", gap: 2, does: [{move: true}, {enter: kitchen}]}
  - {by: Liam, say: "scarlet revolver", gap: 5, does: [{suggest: [scarlet, revolver, kitchen]}]}
  - {by: Denise, say: "dad it's you to answer", gap: 2, does: [{ask: Norman}]}
  - {by: Norman, say: "he mumbles that lad what's he want", gap: 2, does: []}
  - {by: Denise, say: "miss scarlet the revolver and the kitchen", gap: 7, does: [{repeat: true}]}
  - {by: Norman, say: "oh aye there you are bonny lad", gap: 7, does: [{show: Norman}]}
  - {by: Keith, say: "and it's your go now norman", gap: 5, does: [{turn: Norman}]}
  - {by: Norman, say: "i was fetched to the lounge and i'm not shifting", gap: 6, does: [{enter: lounge}]}
  - {by: Norman, say: "the parson done it with the rope", gap: 2, does: [{suggest: [green, rope, lounge]}]}
  - {by: Keith, say: "is there any more cans in that fridge", gap: 1, does: []}
  - {by: Shaz, say: "no you've had them", gap: 8, does: []}
  - {by: Norman, say: "thank you sharon i've seen it you can put it away", gap: 6, does: [{show: Shaz}]}
  - {by: Shaz, say: "now i'm in the kitchen thanks to him so i'll nip through to the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Shaz, say: "mrs peacock with the dagger", gap: 13, does: [{suggest: [peacock, knife, study]}]}
  - {by: Keith, say: "right me six billiard room now you're talking", gap: 4, does: [{turn: Keith}, {move: true}, {enter: billiard-room}]}
  - {by: Keith, say: "i blame wor lass with the lead piping", gap: 2, does: [{suggest: [white, pipe, billiard-room]}]}
  - {by: Liam, say: "mam's mrs white", gap: 2, does: [{repeat: true}]}
  - {by: Denise, say: "don't give us ideas there have that", gap: 7, does: [{show: Denise}]}
  - {by: Shaz, say: "are we still doing the kitchen denise or has that gone quiet", gap: 2, does: []}
  - {by: Denise, say: "he wants grey i want sage green so we're having nothing", gap: 4, does: []}
  - {by: Denise, say: "oh is it me five i can get in the library", gap: 5, does: [{turn: Denise}, {move: true}, {enter: library}]}
  - {by: Denise, say: "i choose mrs peacock with the rope", gap: 1, does: [{part: true}]}
  - {by: Denise, say: "no hang on a minute the gun i want the gun", gap: 3, does: [{suggest: [peacock, revolver, library]}]}
  - {by: Liam, say: "still nah", gap: 6, does: [{pass: Liam}]}
  - {by: Keith, say: "that's him knocking again so he hasn't", gap: 2, does: [{pass: Norman}]}
  - {by: Keith, say: "i have mind", gap: 0.5, does: []}
  - {by: Shaz, say: "well you can wait because i have and i'm before you", gap: 3, does: [{show: Shaz}]}
  - {by: Liam, say: "cheers for that dad", gap: 5, does: []}
  - {by: Liam, say: "passage study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Liam, say: "white with the candlestick", gap: 7, does: [{suggest: [white, candlestick, study]}]}
  - {by: Norman, say: "not a one", gap: 2, does: [{pass: Norman}]}
  - {by: Shaz, say: "nor me flower", gap: 3, does: [{pass: Shaz}]}
  - {by: Liam, say: "dad", gap: 2, does: [{ask: Keith}]}
  - {by: Keith, say: "hold on that's a penalty that is never mind aye here", gap: 32, does: [{show: Keith}]}
  - {by: Norman, say: "i've moved me four and i'm out in the passage", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Shaz, say: "four gets us in the hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Shaz, say: "i blame meself with the revolver", gap: 2, does: [{suggest: [scarlet, revolver, hall]}]}
  - {by: Denise, say: "first time for everything", gap: 6, does: []}
  - {by: Shaz, say: "ta keith eee i never had you down for that one", gap: 7, does: [{show: Keith}]}
  - {by: Keith, say: "seven and i'm in the conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Keith, say: "the professor in here with the dagger", gap: 4, does: [{suggest: [plum, knife, conservatory]}]}
  - {by: Denise, say: "no i've none of them", gap: 3, does: [{pass: Denise}]}
  - {by: Liam, say: "that's actually mad pick one", gap: 6, does: [{show: Liam}]}
  - {by: Keith, say: "i still bet it's plum it's always the clever ones", gap: 22, does: []}
  - {by: Denise, say: "that's me i got nowhere liam get your hood down it's you", gap: 6, does: [{end_turn: true}, {turn: Liam}]}
  - {by: Liam, say: "eleven dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Liam, say: "white spanner", gap: 3, does: [{suggest: [white, wrench, dining-room]}]}
  - {by: Shaz, say: "norman are you warm enough there", gap: 1.5, does: []}
  - {by: Norman, say: "i am aye", gap: 2, does: []}
  - {by: Liam, say: "granda mrs white spanner dining room", gap: 8, does: [{repeat: true}, {ask: Norman}]}
  - {by: Norman, say: "i heard you i'm getting it out", gap: 9, does: [{show: Norman}]}
  - {by: Norman, say: "and while i'm in this conservatory i'll stop in it", gap: 4, does: [{enter: conservatory}]}
  - {by: Norman, say: "the cook", gap: 2, does: [{part: true}]}
  - {by: Norman, say: "we had a cook on the ark royal went for a man with a ladle", gap: 3, does: []}
  - {by: Denise, say: "there's no ladle dad", gap: 3, does: []}
  - {by: Norman, say: "the revolver then", gap: 4, does: [{suggest: [white, revolver, conservatory]}]}
  - {by: Shaz, say: "no", gap: 1.5, does: [{pass: Shaz}]}
  - {by: Keith, say: "nowt again", gap: 1.5, does: [{pass: Keith}]}
  - {by: Denise, say: "eee no i haven't he's got it", gap: 1.5, does: [{pass: Denise}]}
  - {by: Liam, say: "he hasn't here granda", gap: 8, does: [{show: Liam}]}
  - {by: Shaz, say: "two i'm just having a little walk on you go keith", gap: 25, does: [{move: true}, {end_turn: true}, {turn: Keith}]}
  - {by: Keith, say: "corridor again i'm done", gap: 4, does: [{end_turn: true}]}
  - {by: Denise, say: "well me dad's got us in the conservatory so i'll take the short cut to the lounge", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Denise, say: "and i'm going to accuse myself with the revolver just a normal one not the proper one", gap: 3, does: [{suggest: [white, revolver, lounge]}]}
  - {by: Liam, say: "nah", gap: 5, does: [{pass: Liam}]}
  - {by: Denise, say: "knock from me dad shaz is shaking her head keith", gap: 3, does: [{pass: Norman}, {pass: Shaz}, {ask: Keith}]}
  - {by: Keith, say: "i've not got a thing", gap: 2, does: [{pass: Keith}]}
  - {by: Shaz, say: "so nobody's shown her one well go on then woman", gap: 2, does: [{nobody: true}]}
  - {by: Denise, say: "no i'm all right thanks i'll leave it there", gap: 3, does: [{end_turn: true}]}
  - {by: Shaz, say: "she's got the lounge she showed us it", gap: 0.5, does: []}
  - {by: Denise, say: "sharon", gap: 5, does: []}
  - {by: Liam, say: "twelve study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Liam, say: "mam in the study with the gun", gap: 6, does: [{suggest: [white, revolver, study]}]}
  - {by: Norman, say: "knocking", gap: 2, does: [{pass: Norman}]}
  - {by: Keith, say: "she hasn't and i haven't", gap: 3, does: [{pass: Shaz}, {pass: Keith}]}
  - {by: Liam, say: "mam", gap: 4, does: [{ask: Denise}]}
  - {by: Denise, say: "no and i was going there next", gap: 2, does: [{pass: Denise}]}
  - {by: Liam, say: "right that's me accusing then for real end of the game", gap: 1.5, does: [{will_accuse: true}]}
  - {by: Keith, say: "can he do that straight away", gap: 1.5, does: []}
  - {by: Shaz, say: "he can in this one it's on the lid", gap: 2, does: []}
  - {by: Liam, say: "mrs white revolver study", gap: 2, does: [{accuse: [white, revolver, study]}]}
  - {by: Denise, say: "nineteen hours i was in labour", gap: 2, does: []}
  - {by: Liam, say: "shift the crisps so i can open the envelope", gap: 7, does: [{open: true}]}
  - {by: Liam, say: "yep all three can i go to josh's now", gap: 3, does: []}
  - {by: Norman, say: "i said it was the cook", gap: 3, does: []}
