# Five students sharing a flat in Munich, from Poland, Brazil, Japan, Turkey and France, with an English box from a
# flea market. English is everyone's second language; they hunt for the cards' names and often settle for their own.
edition: classic
players: ["Kasia=scarlet", "Thiago=mustard", "Yuki=white", "Emre=green", "Camille=peacock"]
first: Kasia
envelope: [green, knife, ballroom]
face_up: []
held:
  Kasia: [peacock, wrench, library, hall]
  Thiago: [white, rope, kitchen, conservatory]
  Yuki: [plum, candlestick, lounge, study]
  Emre: [scarlet, pipe, dining-room]
  Camille: [mustard, revolver, billiard-room]
lines:
  - {by: Kasia, say: "so everybody understood the rules or i explain one more time", gap: 2, does: []}
  - {by: Thiago, say: "i know it in brazil we call detetive only the words are different what is wrench", gap: 3, does: []}
  - {by: Camille, say: "it's this one we say the english key", gap: 2, does: []}
  - {by: Emre, say: "we also english key only the english don't say it", gap: 3, does: []}
  - {by: Kasia, say: "okay red is beginning so it's me i have eight", gap: 6, does: [{turn: Kasia}, {move: true}]}
  - {by: Kasia, say: "i am entering to the lounge", gap: 4, does: [{enter: lounge}]}
  - {by: Kasia, say: "in my opinion it was professor plum and he used rope", gap: 4, does: [{suggest: [plum, rope, lounge]}]}
  - {by: Thiago, say: "rope is the corda this one yes", gap: 2, does: [{repeat: true}]}
  - {by: Kasia, say: "yes", gap: 2, does: []}
  - {by: Thiago, say: "so i have", gap: 7, does: [{show: Thiago}]}
  - {by: Thiago, say: "now is my time nine um dois três quatro cinco seis sete oito", gap: 3, does: [{turn: Thiago}, {move: true}]}
  - {by: Thiago, say: "i arrived in the dinner room", gap: 3, does: [{enter: dining-room}]}
  - {by: Thiago, say: "i think was the miss scarlet with the how do you say for put the candle", gap: 3, does: [{part: true}]}
  - {by: Yuki, say: "candle stand", gap: 1, does: []}
  - {by: Camille, say: "chandelier", gap: 1, does: []}
  - {by: Kasia, say: "here is written candlestick", gap: 2, does: []}
  - {by: Thiago, say: "with this the candlestick", gap: 5, does: [{suggest: [scarlet, candlestick, dining-room]}]}
  - {by: Yuki, say: "just a moment please ah here you are", gap: 8, does: [{show: Yuki}]}
  - {by: Yuki, say: "four i can't reach so i'm finished next person please", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Emre, say: "ten i am going inside the ball room it is for football", gap: 2, does: [{move: true}, {enter: ballroom}]}
  - {by: Camille, say: "no for dancing", gap: 3, does: []}
  - {by: Emre, say: "pity i am suspecting from missus white with pistol", gap: 4, does: [{suggest: [white, revolver, ballroom]}]}
  - {by: Camille, say: "yes i have one i make you see", gap: 7, does: [{show: Camille}]}
  - {by: Camille, say: "it's to me i did seven i go in the conservatory", gap: 4, does: [{turn: Camille}, {move: true}, {enter: conservatory}]}
  - {by: Camille, say: "i propose the colonel moutarde with the english key", gap: 4, does: [{suggest: [mustard, wrench, conservatory]}]}
  - {by: Kasia, say: "no", gap: 1, does: []}
  - {by: Kasia, say: "sorry no in polish means like well yes i have it look", gap: 3, does: [{show: Kasia}]}
  - {by: Emre, say: "this will be a long night", gap: 22, does: []}
  - {by: Kasia, say: "i am staying on the corridor thiago now you", gap: 4, does: [{end_turn: true}, {turn: Thiago}]}
  - {by: Thiago, say: "she brought me here so i can use the secret way no i go to the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Thiago, say: "the mister green with the knife", gap: 3, does: [{suggest: [green, knife, lounge]}]}
  - {by: Emre, say: "somebody wants tea yuki you want", gap: 1, does: []}
  - {by: Yuki, say: "no thank you", gap: 3, does: []}
  - {by: Yuki, say: "sorry which room lunch", gap: 1, does: []}
  - {by: Thiago, say: "lounge lounge with the sofa", gap: 4, does: [{repeat: true}]}
  - {by: Yuki, say: "ah okay then please look", gap: 7, does: [{show: Yuki}]}
  - {by: Yuki, say: "emre moved me so i stay in dancing room", gap: 4, does: [{enter: ballroom}]}
  - {by: Yuki, say: "maybe criminal is missus peacock", gap: 2, does: [{part: true}]}
  - {by: Emre, say: "what is peacock actually", gap: 2, does: []}
  - {by: Kasia, say: "big blue chicken with eyes on the tail", gap: 3, does: []}
  - {by: Yuki, say: "and she did it by knife", gap: 4, does: [{suggest: [peacock, knife, ballroom]}]}
  - {by: Emre, say: "there is not", gap: 2, does: [{pass: Emre}]}
  - {by: Camille, say: "me neither i have nothing", gap: 2, does: [{pass: Camille}]}
  - {by: Kasia, say: "i have something for you", gap: 7, does: [{show: Kasia}]}
  - {by: Emre, say: "the turn is mine five six seven i came to the billiard", gap: 4, does: [{turn: Emre}, {move: true}, {enter: billiard-room}]}
  - {by: Emre, say: "professor with the rope", gap: 1, does: [{part: true}]}
  - {by: Emre, say: "no pardon i change not rope the tube the metal tube", gap: 3, does: [{suggest: [plum, pipe, billiard-room]}]}
  - {by: Kasia, say: "lead pipe", gap: 6, does: [{repeat: true}]}
  - {by: Emre, say: "thank you camille very kind", gap: 6, does: [{show: Camille}]}
  - {by: Camille, say: "eleven so i go to the bookshop", gap: 1, does: [{move: true}, {enter: library}]}
  - {by: Kasia, say: "library", gap: 1, does: []}
  - {by: Camille, say: "yes library every time i do this mistake i propose mister green with the knife", gap: 6, does: [{suggest: [green, knife, library]}]}
  - {by: Thiago, say: "she showed or she didn't showed", gap: 1, does: []}
  - {by: Camille, say: "she showed me", gap: 4, does: [{show: Kasia}]}
  - {by: Kasia, say: "by the way who left the pan in the kitchen since monday", gap: 2, does: []}
  - {by: Thiago, say: "i think was emre in the kitchen with the eggs", gap: 2, does: []}
  - {by: Emre, say: "you have no proof", gap: 4, does: []}
  - {by: Kasia, say: "six and i am in the hall again mister green but with revolver", gap: 4, does: [{move: true}, {enter: hall}, {suggest: [green, revolver, hall]}]}
  - {by: Thiago, say: "i don't have nothing", gap: 3, does: [{pass: Thiago}]}
  - {by: Kasia, say: "yuki you also don't have", gap: 2, does: [{ask: Yuki}]}
  - {by: Yuki, say: "yes", gap: 2, does: [{pass: Yuki}]}
  - {by: Kasia, say: "yes you have or yes you don't have", gap: 2, does: [{ask: Yuki}]}
  - {by: Yuki, say: "yes i don't have", gap: 3, does: []}
  - {by: Camille, say: "emre made the thing with the eyebrows it means no so it's me voilà", gap: 8, does: [{pass: Emre}, {show: Camille}]}
  - {by: Thiago, say: "only three que droga i pass my time", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Yuki, say: "my turn eight kitchen", gap: 5, does: [{turn: Yuki}, {move: true}, {enter: kitchen}]}
  - {by: Yuki, say: "maybe green san by knife", gap: 4, does: [{suggest: [green, knife, kitchen]}]}
  - {by: Emre, say: "why always me i am innocent man but card i don't have", gap: 2, does: [{pass: Emre}]}
  - {by: Camille, say: "not at all", gap: 1, does: [{pass: Camille}]}
  - {by: Kasia, say: "me also not", gap: 3, does: [{pass: Kasia}]}
  - {by: Thiago, say: "calma calma i have one", gap: 7, does: [{show: Thiago}]}
  - {by: Emre, say: "from kitchen i am passing under the ground to the working room", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Emre, say: "i am blaming camille the blue chicken with knife in the study", gap: 3, does: [{suggest: [peacock, knife, study]}]}
  - {by: Camille, say: "can you repeat more slowly", gap: 2, does: []}
  - {by: Emre, say: "peacock knife study", gap: 3, does: [{repeat: true}]}
  - {by: Camille, say: "ah non", gap: 11, does: [{pass: Camille}]}
  - {by: Camille, say: "it's finished you two so i take the passage in the other sense and i am in the kitchen", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Camille, say: "madame white with the knife", gap: 3, does: [{suggest: [white, knife, kitchen]}]}
  - {by: Kasia, say: "nothing", gap: 2, does: [{pass: Kasia}]}
  - {by: Thiago, say: "this one i can help", gap: 27, does: [{show: Thiago}]}
  - {by: Kasia, say: "these dice hate me go thiago", gap: 21, does: [{end_turn: true}, {turn: Thiago}]}
  - {by: Thiago, say: "is missing one square for me one go yuki", gap: 5, does: [{end_turn: true}, {turn: Yuki}]}
  - {by: Yuki, say: "seven i go back to ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Yuki, say: "sorry emre one more time mister green and knife", gap: 3, does: [{suggest: [green, knife, ballroom]}]}
  - {by: Emre, say: "yok", gap: 2, does: [{pass: Emre}]}
  - {by: Camille, say: "always nothing", gap: 2, does: [{pass: Camille}]}
  - {by: Kasia, say: "no and this time it's english no", gap: 3, does: [{pass: Kasia}]}
  - {by: Thiago, say: "me too no so nobody has", gap: 5, does: [{pass: Thiago}, {nobody: true}]}
  - {by: Yuki, say: "can i say the answer now or i have to wait", gap: 2, does: []}
  - {by: Kasia, say: "you can but if it's wrong you are falling out from the game", gap: 4, does: []}
  - {by: Yuki, say: "okay this is not question this is my real last answer", gap: 3, does: [{will_accuse: true}]}
  - {by: Yuki, say: "criminal is mister green", gap: 3, does: [{part: true}]}
  - {by: Yuki, say: "place is ballroom and weapon is knife", gap: 3, does: [{accuse: [green, knife, ballroom]}]}
  - {by: Yuki, say: "may i open the envelope", gap: 7, does: [{open: true}]}
  - {by: Yuki, say: "yatta it's correct", gap: 2, does: []}
  - {by: Emre, say: "okay i confess and also the pan is mine", gap: 3, does: []}
