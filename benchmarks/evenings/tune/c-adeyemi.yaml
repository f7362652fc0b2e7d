# Ibadan, Nigeria, with an old set brought from Houston: Grandpa (72, a retired magistrate), his daughter Funke (41), Tobi (17) and Sade (10).
# Every suggestion is a court case that opens "I accuse" and takes several lines; Blessing, a cousin, comes and goes.
edition: classic
players: ["Sade=scarlet", "Grandpa=plum", "Funke=peacock", "Tobi=mustard"]
first: Sade
envelope: [green, wrench, kitchen]
held:
  Sade: [mustard, knife, pipe, library, ballroom]
  Grandpa: [scarlet, white, rope, lounge, billiard-room]
  Funke: [plum, revolver, hall, conservatory]
  Tobi: [peacock, candlestick, study, dining-room]
lines:
  - {by: Grandpa, say: "This court is now in session. Tobi, remove that thing from your ear.", gap: 2, does: []}
  - {by: Tobi, say: "Yes, sir.", gap: 2, does: []}
  - {by: Funke, say: "Oya, Sade, you're first.", gap: 5, does: [{turn: Sade}]}
  - {by: Sade, say: "Five, six, seven, eight. I've entered the lounge.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Sade, say: "I accuse Mrs White.", gap: 1.5, does: [{part: true}]}
  - {by: Grandpa, say: "With what instrument?", gap: 2, does: []}
  - {by: Sade, say: "With the gun, sir.", gap: 4, does: [{suggest: [white, revolver, lounge]}]}
  - {by: Grandpa, say: "Approach the bench. Exhibit A.", gap: 8, does: [{show: Grandpa}]}
  - {by: Grandpa, say: "Nine. I proceed to the study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Grandpa, say: "I accuse one Colonel Mustard, of no fixed address,", gap: 1, does: [{part: true}]}
  - {by: Tobi, say: "Ah-ah, Grandpa!", gap: 1, does: []}
  - {by: Grandpa, say: "that he did, in the said study,", gap: 2, does: [{part: true}]}
  - {by: Funke, say: "Daddy, we will be here till morning.", gap: 1.5, does: []}
  - {by: Grandpa, say: "make unlawful use of a candlestick.", gap: 3, does: [{suggest: [mustard, candlestick, study]}]}
  - {by: Funke, say: "I don't have.", gap: 2, does: [{pass: Funke}]}
  - {by: Tobi, say: "I have, sir.", gap: 2, does: [{show: Tobi}]}
  - {by: Grandpa, say: "Not with your left hand.", gap: 7, does: []}
  - {by: Funke, say: "Three. Is this dice okay at all? I've finished.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Tobi, say: "Since they've arrested me, I'll remain in the study.", gap: 3, does: [{enter: study}]}
  - {by: Tobi, say: "I accuse Miss Scarlet.", gap: 1, does: [{part: true}]}
  - {by: Sade, say: "It's a lie!", gap: 1, does: []}
  - {by: Tobi, say: "With the spanner.", gap: 2, does: [{suggest: [scarlet, wrench, study]}]}
  - {by: Sade, say: "Which one is spanner?", gap: 1.5, does: []}
  - {by: Funke, say: "They wrote wrench there.", gap: 3, does: [{repeat: true}]}
  - {by: Sade, say: "Oh. No.", gap: 6, does: [{pass: Sade}]}
  - {by: Tobi, say: "Thank you, sir.", gap: 5, does: [{show: Grandpa}]}
  - {by: Sade, say: "I'm not staying with you people. Seven. Hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Sade, say: "I accuse Mummy.", gap: 1, does: [{part: true}]}
  - {by: Funke, say: "Me that is paying your school fees.", gap: 2, does: []}
  - {by: Sade, say: "Okay, not Mummy. Mr Green.", gap: 2, does: [{part: true}]}
  - {by: Sade, say: "With the knife.", gap: 3, does: [{suggest: [green, knife, hall]}]}
  - {by: Blessing, say: "Aunty, should I fry the plantain now?", gap: 1.5, does: []}
  - {by: Funke, say: "Yes. Not the green ones o.", gap: 3, does: []}
  - {by: Grandpa, say: "I have nothing to tender.", gap: 3, does: [{pass: Grandpa}]}
  - {by: Funke, say: "Come and see.", gap: 7, does: [{show: Funke}]}
  - {by: Grandpa, say: "I shall use the back door, and emerge in the kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Funke, say: "First time in your life.", gap: 2, does: []}
  - {by: Grandpa, say: "I accuse Madam Peacock, for contempt.", gap: 3, does: [{part: true}]}
  - {by: Grandpa, say: "The weapon being a lead pipe.", gap: 13, does: [{suggest: [peacock, pipe, kitchen]}]}
  - {by: Grandpa, say: "Let the record show that Funke had none and the boy has produced one.", gap: 5, does: [{pass: Funke}, {show: Tobi}]}
  - {by: Funke, say: "Good, you've given me a free ride. I'm staying in this kitchen.", gap: 3, does: [{enter: kitchen}]}
  - {by: Funke, say: "I accuse Mr Green.", gap: 1.5, does: [{part: true}]}
  - {by: Tobi, say: "That man looks like a politician, sha.", gap: 1.5, does: []}
  - {by: Funke, say: "With rope.", gap: 3, does: [{suggest: [green, rope, kitchen]}]}
  - {by: Tobi, say: "Nothing.", gap: 1.5, does: [{pass: Tobi}]}
  - {by: Sade, say: "Me too, nothing.", gap: 4, does: [{pass: Sade}]}
  - {by: Funke, say: "Daddy? Are you sleeping?", gap: 2, does: [{ask: Grandpa}]}
  - {by: Grandpa, say: "I was deliberating. Read the charge again.", gap: 2, does: []}
  - {by: Funke, say: "Green, rope, kitchen.", gap: 4, does: [{repeat: true}]}
  - {by: Grandpa, say: "Ehen. Take.", gap: 7, does: [{show: Grandpa}]}
  - {by: Tobi, say: "Ten. Library, sharp sharp.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Tobi, say: "I accuse Prof, with due respect, with the revolver.", gap: 10, does: [{suggest: [plum, revolver, library]}]}
  - {by: Tobi, say: "Hold it well, now, how will I see it? Okay.", gap: 4, does: [{show: Sade}]}
  - {by: Sade, say: "They've taken light!", gap: 2, does: []}
  - {by: Funke, say: "Wait, the inverter will pick. Nobody should touch anything.", gap: 8, does: []}
  - {by: Funke, say: "Ehen. Sade, play.", gap: 23, does: [{turn: Sade}]}
  - {by: Sade, say: "I didn't reach anywhere. Grandpa, it's you.", gap: 5, does: [{end_turn: true}, {turn: Grandpa}]}
  - {by: Grandpa, say: "Six. The billiard room. We had one at the Recreation Club.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Grandpa, say: "I accuse myself.", gap: 1.5, does: [{part: true}]}
  - {by: Sade, say: "Can a judge do that?", gap: 1.5, does: []}
  - {by: Grandpa, say: "Nobody is above the law. With the wrench.", gap: 3, does: [{suggest: [plum, wrench, billiard-room]}]}
  - {by: Funke, say: "Discharged and acquitted. Look.", gap: 7, does: [{show: Funke}]}
  - {by: Funke, say: "Eight. Six, seven, eight, ballroom. Owambe!", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Funke, say: "I accuse that same Green.", gap: 1.5, does: [{part: true}]}
  - {by: Blessing, say: "Aunty, where is the small knife?", gap: 1.5, does: []}
  - {by: Funke, say: "Check the dining table.", gap: 2, does: []}
  - {by: Funke, say: "Where was I? With the wrench.", gap: 2, does: [{suggest: [green, wrench, ballroom]}]}
  - {by: Grandpa, say: "Not I.", gap: 1, does: []}
  - {by: Tobi, say: "It hasn't reached you, sir. I don't have, sha.", gap: 2, does: [{pass: Tobi}]}
  - {by: Sade, say: "I have o.", gap: 7, does: [{show: Sade}]}
  - {by: Tobi, say: "Four. Chai. I'm in go-slow.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Sade, say: "Nine! Dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Sade, say: "I accuse Mr Green, with the candle thing.", gap: 3, does: [{suggest: [green, candlestick, dining-room]}]}
  - {by: Grandpa, say: "No case to answer.", gap: 2, does: [{pass: Grandpa}]}
  - {by: Sade, say: "Mummy, do you want my meat later?", gap: 1.5, does: []}
  - {by: Funke, say: "You can't bribe me. I don't have, anyway.", gap: 3, does: [{pass: Funke}]}
  - {by: Tobi, say: "Oya, come.", gap: 8, does: [{show: Tobi}]}
  - {by: Grandpa, say: "Two. The matter is adjourned. Funke.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Funke}]}
  - {by: Funke, say: "Seven. Back to my kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Funke, say: "I accuse Green.", gap: 1, does: [{part: true}]}
  - {by: Tobi, say: "Mummy, is it final final?", gap: 1, does: []}
  - {by: Funke, say: "I'm only asking. With the wrench.", gap: 3, does: [{suggest: [green, wrench, kitchen]}]}
  - {by: Tobi, say: "No.", gap: 1.5, does: [{pass: Tobi}]}
  - {by: Sade, say: "Mm-mm.", gap: 3, does: [{pass: Sade}]}
  - {by: Grandpa, say: "Nor I. It appears there is no witness for the defence.", gap: 3, does: [{pass: Grandpa}, {nobody: true}]}
  - {by: Funke, say: "Ehen! Now it is final final. I'm giving judgment.", gap: 2, does: [{will_accuse: true}]}
  - {by: Funke, say: "It is Mr Green.", gap: 1.5, does: [{part: true}]}
  - {by: Funke, say: "Inside the kitchen.", gap: 0.5, does: [{part: true}]}
  - {by: Sade, say: "I knew it!", gap: 1, does: []}
  - {by: Funke, say: "With the wrench.", gap: 2, does: [{accuse: [green, wrench, kitchen]}]}
  - {by: Funke, say: "Tobi, shift, let me open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Funke, say: "Guilty! All three! Whose daughter am I?", gap: 2, does: []}
  - {by: Grandpa, say: "I shall be appealing. After the plantain.", gap: 3, does: []}
