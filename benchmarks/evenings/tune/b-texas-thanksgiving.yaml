# Thanksgiving evening outside Lubbock: Darlene and Wade, his mother, their two grown kids and Uncle Royce, who is
# half watching the football. Aunt Pam is putting up leftovers and does not play.
edition: classic
players: ["Darlene=scarlet", "Wade=mustard", "Meemaw=white", "Cody=green", "Shelby=peacock", "Royce=plum"]
first: Darlene
envelope: [green, wrench, library]
face_up: []
held:
  Darlene: [plum, rope, kitchen]
  Wade: [scarlet, knife, hall]
  Meemaw: [peacock, dining-room, study]
  Cody: [revolver, lounge, ballroom]
  Shelby: [mustard, candlestick, conservatory]
  Royce: [white, pipe, billiard-room]
lines:
  - {by: Darlene, say: "Somebody move those candlesticks before they end up in the gravy. Royce, turn your chair around.", gap: 3, does: []}
  - {by: Royce, say: "I can solve a murder and watch the Cowboys. It's about the same thing.", gap: 5, does: []}
  - {by: Darlene, say: "Well, I'm starting. Five and two is seven, and that puts me in the lounge.", gap: 4, does: [{turn: Darlene}, {move: true}, {enter: lounge}]}
  - {by: Darlene, say: "I'm gonna blame Colonel Mustard.", gap: 1, does: [{part: true}]}
  - {by: Wade, say: "Thirty-one years of this.", gap: 2, does: []}
  - {by: Darlene, say: "With the knife.", gap: 6, does: [{suggest: [mustard, knife, lounge]}]}
  - {by: Wade, say: "Lean over here, darlin', and I'll clear my name.", gap: 7, does: [{show: Wade}]}
  - {by: Wade, say: "Four. Well, that's all the farther I get. Mama, you're up.", gap: 9, does: [{move: true}, {end_turn: true}, {turn: Meemaw}]}
  - {by: Meemaw, say: "Is that a six and a three? Walk me into that ballroom, Cody, I can't reach.", gap: 6, does: [{move: true}, {enter: ballroom}]}
  - {by: Meemaw, say: "I accuse that Scarlet woman, with the rope. I never did care for her.", gap: 4, does: [{suggest: [scarlet, rope, ballroom]}]}
  - {by: Shelby, say: "You just mean regular, right, Meemaw? Not for keeps?", gap: 2, does: []}
  - {by: Meemaw, say: "I'm only asking, sugar.", gap: 3, does: []}
  - {by: Cody, say: "Yes ma'am, I've got you one. Put your glasses on.", gap: 24, does: [{show: Cody}]}
  - {by: Pam, say: "Does anybody want these green beans or am I throwing them out?", gap: 2, does: []}
  - {by: Darlene, say: "Put them in the Cool Whip tub.", gap: 5, does: []}
  - {by: Shelby, say: "Cody, are you done? Okay, me. Eight, conservatory.", gap: 4, does: [{turn: Shelby}, {move: true}, {enter: conservatory}]}
  - {by: Shelby, say: "Professor Plum, in here, with the pistol.", gap: 5, does: [{suggest: [plum, revolver, conservatory]}]}
  - {by: Shelby, say: "Uncle Royce, got anything?", gap: 1, does: [{ask: Royce}]}
  - {by: Royce, say: "No! No, no, no! Throw it away!", gap: 2, does: []}
  - {by: Wade, say: "That was at the television.", gap: 2, does: []}
  - {by: Shelby, say: "Plum, pistol, conservatory.", gap: 3, does: [{repeat: true}]}
  - {by: Royce, say: "Oh. Can't help you, hon.", gap: 2, does: [{pass: Royce}]}
  - {by: Darlene, say: "I can.", gap: 8, does: [{show: Darlene}]}
  - {by: Royce, say: "Long as she drug me to the conservatory I'll just stay. I say Peacock got him with the candlestick.", gap: 4, does: [{enter: conservatory}, {suggest: [peacock, candlestick, conservatory]}]}
  - {by: Darlene, say: "No sir.", gap: 1.5, does: [{pass: Darlene}]}
  - {by: Wade, say: "Dry hole.", gap: 11, does: [{pass: Wade}]}
  - {by: Royce, say: "Much obliged, Mama.", gap: 7, does: [{show: Meemaw}]}
  - {by: Darlene, say: "How'd I wind up way over here? Nine. Seven, eight, dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Darlene, say: "Mrs. White with the lead pipe.", gap: 2, does: [{suggest: [white, pipe, dining-room]}]}
  - {by: Pam, say: "Wade, did you unplug the fryer?", gap: 1, does: []}
  - {by: Wade, say: "Yep.", gap: 2, does: []}
  - {by: Darlene, say: "Yep you have one?", gap: 1.5, does: [{ask: Wade}]}
  - {by: Wade, say: "Yep the fryer. I don't have a thing for you.", gap: 3, does: [{pass: Wade}]}
  - {by: Meemaw, say: "Pass this down to Darlene, and don't y'all peek.", gap: 10, does: [{show: Meemaw}]}
  - {by: Wade, say: "Ten. Now we're cooking. Into the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Wade, say: "I reckon it was old Green, with the rope.", gap: 1.5, does: [{part: true}]}
  - {by: Wade, say: "Naw, scratch the rope. Give me the wrench.", gap: 4, does: [{suggest: [green, wrench, kitchen]}]}
  - {by: Meemaw, say: "I haven't got any of that.", gap: 2, does: [{pass: Meemaw}]}
  - {by: Cody, say: "No sir.", gap: 0.5, does: [{pass: Cody}]}
  - {by: Shelby, say: "Me either.", gap: 3, does: [{pass: Shelby}]}
  - {by: Wade, say: "Royce is shaking his head. Darlene?", gap: 3, does: [{pass: Royce}, {ask: Darlene}]}
  - {by: Darlene, say: "Don't get excited. Here.", gap: 8, does: [{show: Darlene}]}
  - {by: Meemaw, say: "Now who made the pecan pie? Because that is not my crust.", gap: 2, does: []}
  - {by: Shelby, say: "H-E-B made it. It's your turn, Meemaw.", gap: 7, does: [{turn: Meemaw}]}
  - {by: Meemaw, say: "Three. Oh, foot. Leave me out in the hall, then.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Cody, say: "Dad stuck me in the kitchen, so I'm taking the tunnel to the study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Cody, say: "Mrs. White.", gap: 1, does: [{part: true}]}
  - {by: Royce, say: "That's holding! Is he blind?", gap: 2, does: []}
  - {by: Cody, say: "Mrs. White, with the wrench.", gap: 3, does: [{suggest: [white, wrench, study]}]}
  - {by: Shelby, say: "Nuh-uh.", gap: 4, does: [{pass: Shelby}]}
  - {by: Royce, say: "Here, bud, take it, give it back at the commercial.", gap: 9, does: [{show: Royce}]}
  - {by: Shelby, say: "Seven. Pool room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Shelby, say: "Let's try Mr. Green and the candlestick.", gap: 13, does: [{suggest: [green, candlestick, billiard-room]}]}
  - {by: Darlene, say: "Are y'all waiting on me?", gap: 1.5, does: []}
  - {by: Shelby, say: "No, Mom, Uncle Royce already showed me.", gap: 6, does: [{show: Royce}]}
  - {by: Royce, say: "I'm cutting through to the lounge.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Royce, say: "Green again, poor fella, and we'll say he used the revolver.", gap: 3, does: [{suggest: [green, revolver, lounge]}]}
  - {by: Darlene, say: "Not me.", gap: 1, does: [{pass: Darlene}]}
  - {by: Wade, say: "Nope. Mama, how about you?", gap: 3, does: [{pass: Wade}, {ask: Meemaw}]}
  - {by: Meemaw, say: "Your daddy kept a revolver in the flour bin.", gap: 2, does: []}
  - {by: Wade, say: "I know he did. Do you have the card?", gap: 3, does: [{ask: Meemaw}]}
  - {by: Meemaw, say: "Oh, heavens, no, none of them.", gap: 2, does: [{pass: Meemaw}]}
  - {by: Cody, say: "Right here.", gap: 7, does: [{show: Cody}]}
  - {by: Royce, say: "All right, halftime's about over, so I'm fixing to end this. I'm going for the whole enchilada, for real.", gap: 2, does: [{will_accuse: true}]}
  - {by: Wade, say: "You've had two turns.", gap: 2, does: []}
  - {by: Royce, say: "It's Green, and it's the wrench,", gap: 3, does: [{part: true}]}
  - {by: Royce, say: "and he did it in the hall.", gap: 2, does: [{accuse: [green, wrench, hall]}]}
  - {by: Darlene, say: "Look at it by yourself, now.", gap: 2, does: []}
  - {by: Royce, say: "I know how to open the envelope, Darlene.", gap: 8, does: [{open: true}]}
  - {by: Royce, say: "Well, shoot fire.", gap: 2, does: []}
  - {by: Shelby, say: "You can't leave, you still have to show people.", gap: 6, does: []}
  - {by: Darlene, say: "Bless his heart. Five for me, and I'm not anywhere. Go on, Wade.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Wade}]}
  - {by: Wade, say: "Secret passage. Study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Wade, say: "Same fella, same wrench. Green.", gap: 7, does: [{suggest: [green, wrench, study]}]}
  - {by: Meemaw, say: "Was it this one I showed Darlene? Well, it doesn't matter. There you are, son.", gap: 9, does: [{show: Meemaw}]}
  - {by: Pam, say: "I'm making coffee. Show of hands.", gap: 1, does: []}
  - {by: Cody, say: "I'll pass.", gap: 4, does: []}
  - {by: Meemaw, say: "Cody put me in the study and I believe I'll sit a spell.", gap: 3, does: [{enter: study}]}
  - {by: Meemaw, say: "I accuse the Colonel, with the, what's that little gray doodad?", gap: 2, does: [{part: true}]}
  - {by: Shelby, say: "That's the pipe.", gap: 1.5, does: []}
  - {by: Meemaw, say: "With the pipe.", gap: 3, does: [{suggest: [mustard, pipe, study]}]}
  - {by: Shelby, say: "I've got one, if Cody doesn't.", gap: 1, does: [{show: Shelby}]}
  - {by: Cody, say: "I don't, go ahead.", gap: 26, does: [{pass: Cody}]}
  - {by: Darlene, say: "Cody didn't make it in. Shelby Ann, it's to you.", gap: 6, does: [{turn: Shelby}]}
  - {by: Shelby, say: "Six. Four, five, six, library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Shelby, say: "So it's not the, okay. Hang on. If Daddy didn't have it either.", gap: 4, does: []}
  - {by: Shelby, say: "Mr. Green, library, wrench.", gap: 3, does: [{suggest: [green, wrench, library]}]}
  - {by: Royce, say: "No, dang it.", gap: 2, does: [{pass: Royce}]}
  - {by: Darlene, say: "I don't, and your daddy's making that face, so he doesn't.", gap: 3, does: [{pass: Darlene}, {pass: Wade}]}
  - {by: Meemaw, say: "Green with the what?", gap: 1.5, does: [{repeat: true}]}
  - {by: Wade, say: "Wrench, Mama. In the library.", gap: 4, does: [{repeat: true}]}
  - {by: Meemaw, say: "No.", gap: 1.5, does: [{pass: Meemaw}]}
  - {by: Cody, say: "Nothing here. That's the whole table, nobody's got it.", gap: 3, does: [{pass: Cody}, {nobody: true}]}
  - {by: Shelby, say: "Then I'm calling it, y'all. Final answer.", gap: 2, does: [{will_accuse: true}]}
  - {by: Wade, say: "I was one turn off.", gap: 1, does: []}
  - {by: Shelby, say: "Mr. Green killed him in the library with the wrench.", gap: 3, does: [{accuse: [green, wrench, library]}]}
  - {by: Shelby, say: "Scoot the rolls over so I can open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Shelby, say: "Ha! Wreck 'em!", gap: 2, does: []}
  - {by: Royce, say: "Two out of three. I want that wrote down somewhere.", gap: 3, does: []}
