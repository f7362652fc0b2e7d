# Six of a Louisiana family the day after Christmas, with the new box, like an unedited home video: fragments and false starts.
# Junie is six and her mother Tasha helps her. Renee holds the phone and does not play.
edition: clue
players: ["Tasha=scarlet", "Junie=peacock", "Dre=mustard", "Mawmaw=white", "Calvin=green", "Kiara=plum"]
first: Tasha
envelope: [white, wrench, study]
face_up: []
held:
  Tasha: [green, rope, library]
  Junie: [plum, candlestick, kitchen]
  Dre: [scarlet, lounge, billiard-room]
  Mawmaw: [knife, ballroom, hall]
  Calvin: [peacock, revolver, conservatory]
  Kiara: [mustard, pipe, dining-room]
lines:
  - {by: Renee, say: "is it is this on okay it's going everybody say", gap: 0.5, does: []}
  - {by: Calvin, say: "don't get me i'm eating", gap: 1, does: []}
  - {by: Mawmaw, say: "now who is this supposed to that's not mrs white she's a", gap: 0.5, does: []}
  - {by: Kiara, say: "she's a chef now mawmaw they changed the and he's the mayor", gap: 2, does: []}
  - {by: Tasha, say: "junie not in your keep them flat baby flat okay i'm gonna just i'm going", gap: 4, does: [{turn: Tasha}]}
  - {by: Tasha, say: "that's a what is that five and eight so two four six", gap: 3, does: [{move: true}]}
  - {by: Tasha, say: "lounge okay so i i choose um", gap: 1, does: [{enter: lounge}]}
  - {by: Dre, say: "whose cup is this", gap: 1, does: []}
  - {by: Tasha, say: "the colonel colonel mustard with the", gap: 0.5, does: [{part: true}]}
  - {by: Calvin, say: "that's mine no that's not mine", gap: 1, does: []}
  - {by: Tasha, say: "with the little the dagger", gap: 3, does: [{suggest: [mustard, knife, lounge]}]}
  - {by: Junie, say: "i have the", gap: 0.5, does: []}
  - {by: Tasha, say: "ah ah don't say let renee look", gap: 4, does: []}
  - {by: Renee, say: "no she doesn't she don't have any", gap: 2, does: [{pass: Junie}]}
  - {by: Dre, say: "so do i just do i hand it or okay here", gap: 5, does: [{show: Dre}]}
  - {by: Kiara, say: "junie it's you roll on the on the board on the", gap: 3, does: [{turn: Junie}]}
  - {by: Calvin, say: "it's under the chair", gap: 9, does: []}
  - {by: Junie, say: "one two three four five seven eight i'm in the plant one", gap: 2, does: [{move: true}, {enter: conservatory}]}
  - {by: Tasha, say: "close enough now pick a person", gap: 3, does: []}
  - {by: Junie, say: "um um the green man", gap: 2, does: [{part: true}]}
  - {by: Tasha, say: "and which point to it okay she says mayor green with the rope in the conservatory", gap: 3, does: [{suggest: [green, rope, conservatory], for: Junie}]}
  - {by: Dre, say: "uh uh", gap: 2, does: [{pass: Dre}]}
  - {by: Mawmaw, say: "i don't wait is that a no that's a no i don't", gap: 2, does: [{pass: Mawmaw}]}
  - {by: Calvin, say: "come see come around by pawpaw don't tell nobody", gap: 7, does: [{show: Calvin}]}
  - {by: Renee, say: "aw do that again i had my thumb on the", gap: 4, does: []}
  - {by: Dre, say: "four man i can't even that's it that's my whole turn", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Mawmaw, say: "is it did somebody turn the fire off under the", gap: 0.5, does: []}
  - {by: Tasha, say: "it's off mama it's your go", gap: 6, does: [{turn: Mawmaw}]}
  - {by: Mawmaw, say: "nine well put me in the i can't reach put me in the ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Mawmaw, say: "i accuse myself", gap: 1, does: [{part: true}]}
  - {by: Kiara, say: "you don't say accuse that's for the", gap: 0.5, does: []}
  - {by: Dre, say: "let her she's just asking", gap: 1, does: []}
  - {by: Mawmaw, say: "with the pistol no with the what's this here the pipe", gap: 3, does: [{suggest: [white, pipe, ballroom]}]}
  - {by: Calvin, say: "i been knowing it but no i got none", gap: 2, does: [{pass: Calvin}]}
  - {by: Kiara, say: "okay look mawmaw no don't take it just look", gap: 3, does: [{show: Kiara}]}
  - {by: Mawmaw, say: "and i mark the where do i", gap: 6, does: []}
  - {by: Calvin, say: "now i was in the they moved me so i'm gonna go on and stay conservatory", gap: 3, does: [{enter: conservatory}]}
  - {by: Calvin, say: "miss scar no professor", gap: 1, does: [{part: true}]}
  - {by: Junie, say: "can i have a satsuma", gap: 1, does: []}
  - {by: Calvin, say: "professor plum and the wrench", gap: 2, does: [{suggest: [plum, wrench, conservatory]}]}
  - {by: Tasha, say: "yes go ahead", gap: 1, does: []}
  - {by: Calvin, say: "yes you got one", gap: 0.5, does: [{ask: Tasha}]}
  - {by: Tasha, say: "no that was to her i don't i don't have any", gap: 1, does: [{pass: Tasha}]}
  - {by: Kiara, say: "i'm before you but me neither", gap: 3, does: [{pass: Kiara}]}
  - {by: Renee, say: "junie's got one hang on that one show pawpaw that one", gap: 7, does: [{show: Junie}]}
  - {by: Kiara, say: "okay so i'm tunnel i'm taking the tunnel to the lounge and it's uh", gap: 2, does: [{move: true}, {enter: lounge}]}
  - {by: Kiara, say: "solic solicitor is that how you peacock with the rope", gap: 6, does: [{suggest: [peacock, rope, lounge]}]}
  - {by: Kiara, say: "mm kay thank you", gap: 3, does: [{show: Tasha}]}
  - {by: Dre, say: "wait who showed i wasn't", gap: 1, does: []}
  - {by: Kiara, say: "tasha did", gap: 3, does: []}
  - {by: Renee, say: "it says ten percent does anybody have a", gap: 1, does: []}
  - {by: Dre, say: "i got one in the kitchen by the", gap: 16, does: []}
  - {by: Tasha, say: "three so nothing go junie bug", gap: 8, does: [{move: true}, {end_turn: true}, {turn: Junie}]}
  - {by: Junie, say: "i got two ones", gap: 2, does: [{move: true}]}
  - {by: Tasha, say: "that's okay you're just in the hallway now it's dre dre", gap: 6, does: [{turn: Dre}]}
  - {by: Dre, say: "i'm coming i'm here seven dining room let me get uh let me get", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Dre, say: "chef white candlestick", gap: 3, does: [{suggest: [white, candlestick, dining-room]}]}
  - {by: Mawmaw, say: "the who with the", gap: 1, does: []}
  - {by: Calvin, say: "you with the candlestick in the dining", gap: 3, does: [{repeat: true}]}
  - {by: Mawmaw, say: "oh no baby and he don't either i can see his", gap: 1, does: [{pass: Mawmaw}, {pass: Calvin}]}
  - {by: Calvin, say: "woman", gap: 2, does: []}
  - {by: Kiara, say: "it's me again why's it always here", gap: 6, does: [{show: Kiara}]}
  - {by: Mawmaw, say: "now i want to go in my kitchen what do i need a six well that's eight i'm in", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Mawmaw, say: "the red girl", gap: 1, does: [{part: true}]}
  - {by: Renee, say: "get down get somebody get the dog he's got the", gap: 0.5, does: []}
  - {by: Dre, say: "drop it drop it", gap: 5, does: []}
  - {by: Mawmaw, say: "with the wrench i said", gap: 4, does: [{suggest: [scarlet, wrench, kitchen]}]}
  - {by: Tasha, say: "so daddy no kiara no i'm a no so junie", gap: 3, does: [{pass: Calvin}, {pass: Kiara}, {pass: Tasha}, {ask: Junie}]}
  - {by: Junie, say: "i can do it by myself look mawmaw", gap: 3, does: [{show: Junie}]}
  - {by: Mawmaw, say: "it's all sticky", gap: 21, does: []}
  - {by: Kiara, say: "did you go you went okay my turn um", gap: 4, does: [{turn: Kiara}]}
  - {by: Kiara, say: "six hall it's white in the hall with the with the revol", gap: 1, does: [{move: true}, {enter: hall}, {part: true}]}
  - {by: Kiara, say: "actually no sorry sorry wrench", gap: 3, does: [{suggest: [white, wrench, hall]}]}
  - {by: Tasha, say: "no and she's a no", gap: 2, does: [{pass: Tasha}, {pass: Junie}]}
  - {by: Dre, say: "nothing", gap: 4, does: [{pass: Dre}]}
  - {by: Kiara, say: "oh my oh wait is it", gap: 1, does: []}
  - {by: Mawmaw, say: "hold on they're stuck together i do i do have", gap: 5, does: [{show: Mawmaw}]}
  - {by: Kiara, say: "ugh i thought i", gap: 4, does: []}
  - {by: Tasha, say: "how'd i get in the oh well passage study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Tasha, say: "i choose peacock and the", gap: 1, does: [{part: true}]}
  - {by: Junie, say: "that's me that's mine don't move", gap: 1, does: []}
  - {by: Tasha, say: "i'll put her back and the wrench", gap: 4, does: [{suggest: [peacock, wrench, study]}]}
  - {by: Renee, say: "nothing over here", gap: 5, does: [{pass: Junie}]}
  - {by: Calvin, say: "y'all both no then that's that's me there you go", gap: 6, does: [{pass: Dre}, {pass: Mawmaw}, {show: Calvin}]}
  - {by: Junie, say: "i'm staying in this one i pick mawmaw", gap: 2, does: [{enter: study}, {part: true}]}
  - {by: Tasha, say: "chef white okay with", gap: 2, does: [{repeat: true}]}
  - {by: Junie, say: "the the candle", gap: 3, does: [{suggest: [white, candlestick, study]}]}
  - {by: Dre, say: "no ma'am", gap: 1.5, does: [{pass: Dre}]}
  - {by: Mawmaw, say: "why everybody keeps no", gap: 0.5, does: [{pass: Mawmaw}]}
  - {by: Calvin, say: "not me", gap: 0.5, does: [{pass: Calvin}]}
  - {by: Kiara, say: "wait i don't either tasha do you", gap: 2, does: [{pass: Kiara}, {ask: Tasha}]}
  - {by: Tasha, say: "i don't so that's nobody nobody's got", gap: 1, does: [{pass: Tasha}, {nobody: true}]}
  - {by: Dre, say: "hold up did the baby just", gap: 0.5, does: []}
  - {by: Junie, say: "i picked it cause it's on my", gap: 0.5, does: []}
  - {by: Renee, say: "shh shh shh", gap: 5, does: []}
  - {by: Dre, say: "okay is it it's me right five i don't get in but", gap: 4, does: [{turn: Dre}, {move: true}]}
  - {by: Dre, say: "i could nah nah i'm not gonna go ahead mawmaw", gap: 5, does: [{end_turn: true}, {turn: Mawmaw}]}
  - {by: Mawmaw, say: "well i want to do the the big one where you win", gap: 1, does: [{will_accuse: true}]}
  - {by: Kiara, say: "like the real like if you're wrong you're", gap: 0.5, does: []}
  - {by: Mawmaw, say: "the real one my final accusation i know what it is it was me the chef", gap: 2, does: [{will_accuse: true}, {part: true}]}
  - {by: Renee, say: "wait wait let me come around the okay go", gap: 2, does: []}
  - {by: Mawmaw, say: "in the lib in the study with the wrench", gap: 2, does: [{accuse: [white, wrench, study]}]}
  - {by: Mawmaw, say: "now how do you where's my glasses let me open the envelope", gap: 8, does: [{open: true}]}
  - {by: Mawmaw, say: "that's one that's two and ha look at that", gap: 0.5, does: []}
  - {by: Dre, say: "no way she was looking at everybody's", gap: 0.5, does: []}
  - {by: Junie, say: "did i win", gap: 1, does: []}
  - {by: Renee, say: "hold them up hold them oh it's about to", gap: 2, does: []}
