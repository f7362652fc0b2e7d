# Six at a kitchen table in New Brunswick on a storm day, with the new box. Gil keeps calling things by
# their old names, Remi is 8, and Denise and Paul wager in loonies. A pass that is taken back carries no fact.
edition: clue
players: ["Denise=scarlet", "Gil=mustard", "Remi=white", "Carole=green", "Paul=peacock", "Tess=plum"]
first: Denise
envelope: [white, revolver, conservatory]
face_up: []
held:
  Denise: [green, rope, hall]
  Gil: [plum, kitchen, study]
  Remi: [mustard, wrench, library]
  Carole: [knife, lounge, ballroom]
  Paul: [scarlet, candlestick, billiard-room]
  Tess: [peacock, pipe, dining-room]
lines:
  - {by: Gil, say: "Since when is Mr. Green the mayor?", gap: 2, does: []}
  - {by: Tess, say: "Since they made a new box, Grampy.", gap: 3, does: []}
  - {by: Paul, say: "Loonie in the saucer before we start. I'm taking the Mayor, the rope and the library.", gap: 2, does: []}
  - {by: Denise, say: "I'll have Plum in the ballroom with the wrench. That's my bet, not my turn.", gap: 4, does: []}
  - {by: Denise, say: "Now it's my turn. Nine. Lounge.", gap: 4, does: [{turn: Denise}, {move: true}, {enter: lounge}]}
  - {by: Denise, say: "Was it Colonel Mustard with the dagger?", gap: 3, does: [{suggest: [mustard, knife, lounge]}]}
  - {by: Gil, say: "Not according to me.", gap: 2, does: [{pass: Gil}]}
  - {by: Remi, say: "Pass.", gap: 2, does: []}
  - {by: Carole, say: "Okay, so I...", gap: 0.5, does: []}
  - {by: Remi, say: "Wait, do people count? I thought it was only weapons. I have one!", gap: 4, does: [{show: Remi}]}
  - {by: Carole, say: "Everything counts, my love. I'll put mine back.", gap: 5, does: []}
  - {by: Gil, say: "I've been brought to the lounge, so I'll sit right here.", gap: 3, does: [{enter: lounge}]}
  - {by: Gil, say: "Mrs. Peacock with the candlestick. No, scratch that, the wrench.", gap: 3, does: [{suggest: [peacock, wrench, lounge]}]}
  - {by: Tess, say: "Solicitor Peacock, candlestick, lounge.", gap: 1, does: [{repeat: true}]}
  - {by: Gil, say: "Wrench, dear. I scratched it.", gap: 3, does: [{repeat: true}]}
  - {by: Remi, say: "I have one again!", gap: 6, does: [{show: Remi}]}
  - {by: Remi, say: "Five. One, two, three, four, five. I'm not anywhere.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Carole, say: "Eight, and I'm into the ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Carole, say: "Was it Miss Scarlett with the rope?", gap: 2, does: [{part: true}]}
  - {by: Gil, say: "Is that the plow?", gap: 2, does: []}
  - {by: Paul, say: "No, that's Armand's snowblower.", gap: 2, does: []}
  - {by: Carole, say: "Sorry, can I have Plum instead of Scarlett? Nobody's answered.", gap: 3, does: [{suggest: [plum, rope, ballroom]}]}
  - {by: Paul, say: "Well, now I can't help you.", gap: 2, does: [{pass: Paul}]}
  - {by: Tess, say: "Me either.", gap: 2, does: [{pass: Tess}]}
  - {by: Denise, say: "Coming across. Don't get it in the dip.", gap: 6, does: [{show: Denise}]}
  - {by: Tess, say: "Okay, Chef White in the study with the lead pipe.", gap: 1, does: []}
  - {by: Paul, say: "Excuse me, am I invisible? It's my go.", gap: 2, does: [{turn: Paul}]}
  - {by: Tess, say: "Oh my gosh, sorry, Dad. Never mind.", gap: 4, does: []}
  - {by: Paul, say: "Seven, out of the lounge and into the hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Paul, say: "The Mayor, in the hall, with the revolver.", gap: 3, does: [{suggest: [green, revolver, hall]}]}
  - {by: Tess, say: "No.", gap: 6, does: [{pass: Tess}]}
  - {by: Paul, say: "Thanks, Denise. Why are you smiling at my loonie?", gap: 5, does: [{show: Denise}]}
  - {by: Tess, say: "Oh, I'm in the ballroom, Mom moved me. Six. Kitchen, then.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Tess, say: "Chef White with the lead pipe, in the study. In the kitchen! Ugh.", gap: 3, does: [{suggest: [white, pipe, kitchen]}]}
  - {by: Denise, say: "Nothing.", gap: 2, does: [{pass: Denise}]}
  - {by: Gil, say: "Which did she land on, the study?", gap: 1, does: [{repeat: true}]}
  - {by: Carole, say: "Kitchen, Dad. White, pipe, kitchen.", gap: 3, does: [{repeat: true}]}
  - {by: Gil, say: "I've got something for that too.", gap: 7, does: [{show: Gil}]}
  - {by: Denise, say: "Three. Brutal. Go, Dad.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Gil}]}
  - {by: Gil, say: "Six gets me to the dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Gil, say: "The cook, whatever she's called now.", gap: 2, does: [{part: true}]}
  - {by: Remi, say: "That's me!", gap: 2, does: []}
  - {by: Gil, say: "With the gun.", gap: 3, does: [{suggest: [white, revolver, dining-room]}]}
  - {by: Remi, say: "No people, no weapons, no rooms.", gap: 2, does: [{pass: Remi}]}
  - {by: Tess, say: "I do, Grampy.", gap: 1, does: []}
  - {by: Carole, say: "Wait for us, Tess. I don't.", gap: 2, does: [{pass: Carole}]}
  - {by: Paul, say: "Nor I.", gap: 2, does: [{pass: Paul}]}
  - {by: Tess, say: "Okay, now here.", gap: 6, does: [{show: Tess}]}
  - {by: Remi, say: "Can I just stay in the dining room? I'm staying.", gap: 3, does: [{enter: dining-room}]}
  - {by: Remi, say: "Was it Grampy with the dagger?", gap: 2, does: [{part: true}]}
  - {by: Remi, say: "No, wait, I know it's not him. Was it Miss Scarlett?", gap: 3, does: [{suggest: [scarlet, knife, dining-room]}]}
  - {by: Carole, say: "Come see, under the table.", gap: 7, does: [{show: Carole}]}
  - {by: Denise, say: "If I could move my loonie I'd put it on White, revolver, billiard room.", gap: 2, does: []}
  - {by: Paul, say: "Costs another loonie.", gap: 4, does: []}
  - {by: Carole, say: "Ten. From the hall, that's the library.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Carole, say: "Chef White with the revolver.", gap: 3, does: [{suggest: [white, revolver, library]}]}
  - {by: Paul, say: "No.", gap: 1, does: [{pass: Paul}]}
  - {by: Tess, say: "No.", gap: 1, does: [{pass: Tess}]}
  - {by: Denise, say: "No, and Dad's shaking his head.", gap: 2, does: [{pass: Denise}, {pass: Gil}]}
  - {by: Remi, say: "Pass.", gap: 3, does: []}
  - {by: Paul, say: "Whoa. So that's White with the revolver in the library, and she's got it.", gap: 2, does: [{repeat: true}]}
  - {by: Tess, say: "Remi, you're holding two cards. Where's your other one?", gap: 5, does: []}
  - {by: Remi, say: "It's under my hot chocolate. Oh. Mom, I have to show you something.", gap: 4, does: [{show: Remi}]}
  - {by: Carole, say: "My heart was going and everything.", gap: 5, does: []}
  - {by: Paul, say: "Four. I'm in the corridor and I'm done.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Tess, say: "Secret passage to the study, for real this time.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Tess, say: "White with the candlestick, or, um, no, revolver.", gap: 3, does: [{suggest: [white, revolver, study]}]}
  - {by: Denise, say: "Still nothing.", gap: 2, does: [{pass: Denise}]}
  - {by: Gil, say: "You're keeping me busy. Here.", gap: 6, does: [{show: Gil}]}
  - {by: Denise, say: "Eleven! Billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Denise, say: "Was it the Chef, with the revolver?", gap: 3, does: [{suggest: [white, revolver, billiard-room]}]}
  - {by: Gil, say: "White, revolver, ballroom. No.", gap: 1, does: [{repeat: true}]}
  - {by: Denise, say: "Billiard room, Dad.", gap: 2, does: [{repeat: true}]}
  - {by: Gil, say: "Still no.", gap: 2, does: [{pass: Gil}]}
  - {by: Carole, say: "Remi, all three cards, please.", gap: 4, does: [{ask: Remi}]}
  - {by: Remi, say: "No, no and no.", gap: 2, does: [{pass: Remi}]}
  - {by: Carole, say: "None here.", gap: 2, does: [{pass: Carole}]}
  - {by: Paul, say: "Aren't you glad you saved your money? Look.", gap: 6, does: [{show: Paul}]}
  - {by: Gil, say: "Two. I'll stretch my legs in the corridor. Your turn, Remi.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Remi}]}
  - {by: Remi, say: "Three. That's nothing. Mom, go.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Carole}]}
  - {by: Carole, say: "Twelve, and there's the conservatory at last.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Carole, say: "Same two. Chef White, revolver.", gap: 3, does: [{suggest: [white, revolver, conservatory]}]}
  - {by: Paul, say: "I have nothing.", gap: 2, does: [{pass: Paul}]}
  - {by: Tess, say: "Nope.", gap: 1, does: [{pass: Tess}]}
  - {by: Denise, say: "Nope.", gap: 2, does: [{pass: Denise}]}
  - {by: Gil, say: "Not me.", gap: 2, does: [{pass: Gil}]}
  - {by: Remi, say: "I don't. I even lifted up my mug.", gap: 3, does: [{pass: Remi}]}
  - {by: Carole, say: "Then I'm making it official. Final accusation.", gap: 3, does: [{will_accuse: true}]}
  - {by: Carole, say: "Chef White, with the revolver, in the library, no, no, the conservatory!", gap: 3, does: [{accuse: [white, revolver, conservatory]}]}
  - {by: Carole, say: "Pass it down, I'm going to open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Carole, say: "That's it! And I'll take the saucer too.", gap: 2, does: []}
  - {by: Paul, say: "You didn't even bet.", gap: 3, does: []}
