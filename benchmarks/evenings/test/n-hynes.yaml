# A cabin outside Gander, Newfoundland, with the power out: three couples in their fifties who have known each other since school.
# All talk, a few drinks in. Suggestions start with "I blames" or "I'd say".
edition: classic
players: ["Gerry=mustard", "Bernice=white", "Wince=green", "Trudy=scarlet", "Des=plum", "Marg=peacock"]
first: Gerry
envelope: [white, pipe, lounge]
held:
  Gerry: [scarlet, knife, library]
  Bernice: [plum, rope, dining-room]
  Wince: [candlestick, hall, kitchen]
  Trudy: [mustard, wrench, conservatory]
  Des: [peacock, ballroom, study]
  Marg: [green, revolver, billiard-room]
lines:
  - {by: Marg, say: "Shove that candle over, I can't tell the green from the blue.", gap: 4, does: []}
  - {by: Des, say: "Hydro says eleven o'clock. They never said what day.", gap: 3, does: []}
  - {by: Bernice, say: "Go on, Gerry, you got the dice in your hand.", gap: 5, does: [{turn: Gerry}]}
  - {by: Gerry, say: "Eight. In the dining room, first shot.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Gerry, say: "I blames Professor Plum, with the wrench.", gap: 3, does: [{suggest: [plum, wrench, dining-room]}]}
  - {by: Trudy, say: "Des never had a wrench in his hand in his life.", gap: 3, does: []}
  - {by: Bernice, say: "Here, my love. Tip it to the light.", gap: 8, does: [{show: Bernice}]}
  - {by: Bernice, say: "Four. Well, I'm going nowhere fast.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Wince, say: "Six, seven, eight, ballroom. Who's for a scuff?", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Wince, say: "I'd say Miss Scarlet,", gap: 1, does: [{part: true}]}
  - {by: Trudy, say: "Watch yourself.", gap: 1.5, does: []}
  - {by: Wince, say: "my beautiful wife, with the rope.", gap: 3, does: [{suggest: [scarlet, rope, ballroom]}]}
  - {by: Trudy, say: "Neither one.", gap: 3, does: [{pass: Trudy}]}
  - {by: Des, say: "Yes, b'y, I got one.", gap: 8, does: [{show: Des}]}
  - {by: Trudy, say: "I'm not stopping in there with him. Seven, kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Trudy, say: "Mr. Green with the knife.", gap: 3, does: [{suggest: [green, knife, kitchen]}]}
  - {by: Gerry, say: "Is there any wood left in the porch?", gap: 1.5, does: []}
  - {by: Des, say: "No, not a junk.", gap: 3, does: []}
  - {by: Trudy, say: "And what about your cards?", gap: 2, does: [{ask: Des}]}
  - {by: Des, say: "Same thing.", gap: 7, does: [{pass: Des}]}
  - {by: Trudy, say: "Thanks, Marg.", gap: 6, does: [{show: Marg}]}
  - {by: Des, say: "Five, and that's me into the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Marg, say: "Where else.", gap: 2, does: []}
  - {by: Des, say: "I blames the Colonel, with the gun.", gap: 4, does: [{suggest: [mustard, revolver, lounge]}]}
  - {by: Marg, say: "Look here, and don't breathe on the candle.", gap: 8, does: [{show: Marg}]}
  - {by: Marg, say: "Nine. Conservatory, whatever that is when it's home.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Marg, say: "Mrs. White, with the candlestick.", gap: 3, does: [{suggest: [white, candlestick, conservatory]}]}
  - {by: Gerry, say: "Not a thing.", gap: 1.5, does: [{pass: Gerry}]}
  - {by: Trudy, say: "I got one.", gap: 0.5, does: []}
  - {by: Bernice, say: "Hold on, maid, there's two of us before you. I haven't.", gap: 3, does: [{pass: Bernice}]}
  - {by: Wince, say: "Put it away, Trude, I'm showing her.", gap: 8, does: [{show: Wince}]}
  - {by: Gerry, say: "My go, is it? Six. The hall.", gap: 4, does: [{turn: Gerry}, {move: true}, {enter: hall}]}
  - {by: Bernice, say: "That reminds me, there's bingo at the hall Thursday.", gap: 3, does: []}
  - {by: Gerry, say: "I blames Peacock with the rope.", gap: 1.5, does: [{part: true}]}
  - {by: Gerry, say: "No, I tells a lie. The pipe.", gap: 4, does: [{suggest: [peacock, pipe, hall]}]}
  - {by: Bernice, say: "If you'd stuck with the first one. No.", gap: 9, does: [{pass: Bernice}]}
  - {by: Gerry, say: "Good man, Wince.", gap: 6, does: [{show: Wince}]}
  - {by: Bernice, say: "I'll take the hatch over to the lounge.", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Bernice, say: "I'd say I did it myself, with the wrench.", gap: 3, does: [{suggest: [white, wrench, lounge]}]}
  - {by: Wince, say: "Can't do nothing for you.", gap: 3, does: [{pass: Wince}]}
  - {by: Trudy, say: "Am I allowed now? There.", gap: 25, does: [{show: Trudy}]}
  - {by: Wince, say: "Dice went under the daybed. It was a three anyway. Go on, Trudy.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Trudy}]}
  - {by: Trudy, say: "Through the passage and up in the study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Trudy, say: "Bernice, with the lead pipe.", gap: 11, does: [{suggest: [white, pipe, study]}]}
  - {by: Marg, say: "What's after happening? Did he have one?", gap: 2, does: []}
  - {by: Trudy, say: "He did, yes.", gap: 5, does: [{show: Des}]}
  - {by: Des, say: "Right. I'm not rolling. I got it solved, and this is for keeps.", gap: 2, does: [{will_accuse: true}]}
  - {by: Marg, say: "Desmond, you got four things marked on that sheet.", gap: 2, does: []}
  - {by: Des, say: "Mrs. White. In the library.", gap: 2, does: [{part: true}]}
  - {by: Gerry, say: "Oh, my son.", gap: 2, does: []}
  - {by: Des, say: "With the lead pipe.", gap: 3, does: [{accuse: [white, pipe, library]}]}
  - {by: Des, say: "Give us the flashlight till I open the envelope.", gap: 10, does: [{open: true}]}
  - {by: Des, say: "Well, I'll go get the wood, I suppose.", gap: 3, does: []}
  - {by: Bernice, say: "After. We needs your cards.", gap: 6, does: []}
  - {by: Marg, say: "Ten. I can make the library, and I'm going to see what he was on about.", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Marg, say: "Plum with the pipe.", gap: 4, does: [{suggest: [plum, pipe, library]}]}
  - {by: Gerry, say: "That's what he was on about. Have a gander.", gap: 24, does: [{show: Gerry}]}
  - {by: Trudy, say: "Who brought the mustard pickles? They're some good.", gap: 2, does: []}
  - {by: Bernice, say: "I did. That's Mom's last bottle.", gap: 3, does: []}
  - {by: Gerry, say: "I'm after going, by the way. Never got in. Bernice.", gap: 5, does: [{end_turn: true}, {turn: Bernice}]}
  - {by: Bernice, say: "How did I get in the study? Two. Lord thundering. That's me finished.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Wince, say: "Twelve! Billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Wince, say: "I'd say White with the pipe.", gap: 3, does: [{suggest: [white, pipe, billiard-room]}]}
  - {by: Trudy, say: "No.", gap: 2, does: [{pass: Trudy}]}
  - {by: Des, say: "Who and the what?", gap: 1.5, does: []}
  - {by: Marg, say: "White, pipe, billiard room. Pay attention.", gap: 3, does: [{repeat: true}]}
  - {by: Des, say: "No, then.", gap: 2, does: [{pass: Des}]}
  - {by: Marg, say: "Well, I have.", gap: 8, does: [{show: Marg}]}
  - {by: Trudy, say: "Nine, ten, eleven, and I'm in the lounge.", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Trudy, say: "Same two as he said. White and the pipe.", gap: 3, does: [{suggest: [white, pipe, lounge]}]}
  - {by: Des, say: "I knows for a fact I don't.", gap: 2, does: [{pass: Des}]}
  - {by: Marg, say: "Nor me.", gap: 1.5, does: [{pass: Marg}]}
  - {by: Gerry, say: "Nope.", gap: 4, does: [{pass: Gerry}]}
  - {by: Trudy, say: "Bernice? Wince?", gap: 2, does: [{ask: Bernice}, {ask: Wince}]}
  - {by: Bernice, say: "No, my ducky.", gap: 2, does: [{pass: Bernice}]}
  - {by: Wince, say: "Not me. That's the whole crowd of us with nothing.", gap: 4, does: [{pass: Wince}, {nobody: true}]}
  - {by: Trudy, say: "Then I'm accusing her, the real way, no take-backs.", gap: 3, does: [{will_accuse: true}]}
  - {by: Trudy, say: "Mrs. White, in the lounge, with the lead pipe.", gap: 2, does: [{accuse: [white, pipe, lounge]}]}
  - {by: Bernice, say: "Forty years I've been your friend.", gap: 2, does: []}
  - {by: Trudy, say: "Hold the light steady and I'll open the envelope.", gap: 7, does: [{open: true}]}
  - {by: Trudy, say: "There she is! Guilty as sin.", gap: 3, does: []}
  - {by: Des, say: "I knew it started with an L.", gap: 3, does: []}
  - {by: Gerry, say: "Was that the fridge?", gap: 2, does: []}
  - {by: Marg, say: "That's the power back!", gap: 3, does: []}
  - {by: Wince, say: "Turn them off again, you all looked better.", gap: 3, does: []}
  - {by: Bernice, say: "Put the kettle on quick before it goes.", gap: 3, does: []}
  - {by: Des, say: "Do I still have to get the wood?", gap: 1, does: []}
  - {by: Marg, say: "Yes.", gap: 3, does: []}
  - {by: Gerry, say: "Deal them out again while he's gone.", gap: 2, does: []}
  - {by: Trudy, say: "No, sir, I'm retiring champion.", gap: 3, does: []}
