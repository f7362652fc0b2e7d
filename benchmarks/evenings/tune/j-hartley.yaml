# A Nottingham family after Sunday tea: Karen and Steve, Ellie (16) and Josh (11). The washing is on.
edition: cluedo
players: ["Karen=scarlet", "Steve=mustard", "Ellie=orchid", "Josh=green"]
first: Karen
envelope: [plum, wrench, library]
face_up: [candlestick, hall]
held:
  Karen: [mustard, rope, kitchen, study]
  Steve: [scarlet, knife, ballroom, lounge]
  Ellie: [green, peacock, pipe, conservatory]
  Josh: [orchid, revolver, dining-room, billiard-room]
lines:
  - {by: Karen, say: "Those two are spare, so everyone cross off the candlestick and the hall.", gap: 6, does: []}
  - {by: Josh, say: "This pen doesn't work.", gap: 2, does: []}
  - {by: Steve, say: "Have mine, I'll use the pencil.", gap: 7, does: []}
  - {by: Karen, say: "Right, I'm first. Eight.", gap: 6, does: [{turn: Karen}, {move: true}]}
  - {by: Karen, say: "That's me in the lounge.", gap: 4, does: [{enter: lounge}]}
  - {by: Karen, say: "I'll say Mrs Peacock, with the dagger.", gap: 4, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Steve, say: "Do I just show you the one?", gap: 2, does: [{show: Steve}]}
  - {by: Karen, say: "Just the one. Ta.", gap: 8, does: []}
  - {by: Steve, say: "Four. No, that's not enough for anything.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Ellie, say: "Nine. Ballroom.", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Ellie, say: "Colonel Mustard with the, um.", gap: 2, does: [{part: true}]}
  - {by: Karen, say: "Josh, have you put your PE kit in?", gap: 1.5, does: []}
  - {by: Josh, say: "No.", gap: 1.5, does: []}
  - {by: Ellie, say: "With the spanner.", gap: 4, does: [{suggest: [mustard, wrench, ballroom]}]}
  - {by: Josh, say: "I haven't got any of them.", gap: 2, does: [{pass: Josh}]}
  - {by: Karen, say: "I have. There you go, duck.", gap: 6, does: [{show: Karen}]}
  - {by: Karen, say: "Well, it won't be dry for tomorrow now. Go on, it's your go.", gap: 5, does: [{turn: Josh}]}
  - {by: Josh, say: "Ten. One, two, three, four, five, six, seven, I'm in the conservatory.", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Josh, say: "I think it's Miss Scarlett with the rope in the conservatory.", gap: 5, does: [{suggest: [scarlet, rope, conservatory]}]}
  - {by: Karen, say: "Me again. Come round here, then.", gap: 12, does: [{show: Karen}]}
  - {by: Karen, say: "Well, seeing as you've moved me, I'll stop in the conservatory.", gap: 4, does: [{enter: conservatory}]}
  - {by: Karen, say: "Reverend Green and the revolver.", gap: 4, does: [{suggest: [green, revolver, conservatory]}]}
  - {by: Steve, say: "No, none of them.", gap: 4, does: [{pass: Steve}]}
  - {by: Karen, say: "Ellie?", gap: 6, does: [{ask: Ellie}]}
  - {by: Karen, say: "Okay, thank you.", gap: 7, does: [{show: Ellie}]}
  - {by: Steve, say: "Where's my man gone?", gap: 2, does: []}
  - {by: Ellie, say: "I put you in the ballroom.", gap: 5, does: []}
  - {by: Steve, say: "Oh, right. Seven. I'll go next door in the kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Steve, say: "Professor Plum, kitchen, lead piping.", gap: 3, does: [{suggest: [plum, pipe, kitchen]}]}
  - {by: Ellie, say: "Yeah, that one.", gap: 24, does: [{show: Ellie}]}
  - {by: Ellie, say: "Josh, I've been. I only got three.", gap: 5, does: [{end_turn: true}]}
  - {by: Josh, say: "Eight. I'm going in the billiard room.", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Josh, say: "Mrs Peacock with the candlestick.", gap: 2, does: [{part: true}]}
  - {by: Steve, say: "That's on the table, mate.", gap: 2, does: []}
  - {by: Josh, say: "Oh. With the dagger, then.", gap: 4, does: [{suggest: [peacock, knife, billiard-room]}]}
  - {by: Karen, say: "Not me.", gap: 3, does: [{pass: Karen}]}
  - {by: Steve, say: "Here. Don't read it out.", gap: 6, does: [{show: Steve}]}
  - {by: Karen, say: "Is that the machine beeping?", gap: 2, does: []}
  - {by: Steve, say: "Yeah. I'll get it in a minute.", gap: 6, does: []}
  - {by: Karen, say: "Eleven. Nine, ten, library.", gap: 5, does: [{move: true}, {enter: library}]}
  - {by: Karen, say: "Dr Orchid, in here, with the spanner.", gap: 3, does: [{suggest: [orchid, wrench, library]}]}
  - {by: Steve, say: "Who's Dr Orchid?", gap: 2, does: []}
  - {by: Ellie, say: "The pink one. Me. I've got nothing, anyway.", gap: 3, does: [{pass: Ellie}]}
  - {by: Steve, say: "No, nor have I.", gap: 3, does: [{pass: Steve}]}
  - {by: Josh, say: "I've got one.", gap: 9, does: [{show: Josh}]}
  - {by: Steve, say: "I'll take the passage down to the study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Steve, say: "And I'll try Plum again, with the spanner.", gap: 4, does: [{suggest: [plum, wrench, study]}]}
  - {by: Ellie, say: "No.", gap: 2, does: [{pass: Ellie}]}
  - {by: Josh, say: "No.", gap: 3, does: [{pass: Josh}]}
  - {by: Karen, say: "Sorry, what did you say? I was writing.", gap: 2, does: []}
  - {by: Steve, say: "Plum, spanner, study.", gap: 4, does: [{repeat: true}]}
  - {by: Karen, say: "Oh, yes. Here.", gap: 8, does: [{show: Karen}]}
  - {by: Ellie, say: "I'm staying in the library. Miss Scarlett with the gun.", gap: 9, does: [{enter: library}, {suggest: [scarlet, revolver, library]}]}
  - {by: Josh, say: "Is it me now? I showed her one.", gap: 2, does: [{show: Josh}]}
  - {by: Steve, say: "Yeah, your go.", gap: 5, does: [{turn: Josh}]}
  - {by: Josh, say: "Five. I can't get there.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Josh, say: "Is there any crumble left?", gap: 2, does: []}
  - {by: Karen, say: "There's a bit in the kitchen, but it's your dad's.", gap: 6, does: []}
  - {by: Karen, say: "Six. Billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Karen, say: "Professor Plum with the rope.", gap: 5, does: [{suggest: [plum, rope, billiard-room]}]}
  - {by: Karen, say: "No from your dad. No from Ellie. Josh?", gap: 4, does: [{pass: Steve}, {pass: Ellie}, {ask: Josh}]}
  - {by: Josh, say: "Yeah, hang on.", gap: 10, does: [{show: Josh}]}
  - {by: Steve, say: "Ten. That gets me to the middle. I'm going to do my proper accusation.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Karen, say: "Already? You've only had four goes.", gap: 2, does: []}
  - {by: Steve, say: "I know. It's Professor Plum, with the spanner,", gap: 3, does: [{part: true}]}
  - {by: Steve, say: "in the dining room.", gap: 3, does: [{accuse: [plum, wrench, dining-room]}]}
  - {by: Steve, say: "Pass it here and I'll open the envelope.", gap: 8, does: [{open: true}]}
  - {by: Steve, say: "Oh. No, it's not.", gap: 2, does: []}
  - {by: Josh, say: "Is Dad out?", gap: 2, does: []}
  - {by: Karen, say: "Yes, but he's still got to show his cards. Put them back in, Steve.", gap: 7, does: []}
  - {by: Ellie, say: "My go. Seven, study.", gap: 5, does: [{turn: Ellie}, {move: true}, {enter: study}]}
  - {by: Ellie, say: "Scarlett and the spanner.", gap: 4, does: [{suggest: [scarlet, wrench, study]}]}
  - {by: Josh, say: "Haven't got them.", gap: 3, does: [{pass: Josh}]}
  - {by: Karen, say: "There.", gap: 8, does: [{show: Karen}]}
  - {by: Josh, say: "Six. I'm in the library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Josh, say: "Reverend Green with the lead pipe.", gap: 4, does: [{suggest: [green, pipe, library]}]}
  - {by: Karen, say: "No, love. Steve, you've still got to look.", gap: 4, does: [{pass: Karen}, {ask: Steve}]}
  - {by: Steve, say: "I am looking. No.", gap: 3, does: [{pass: Steve}]}
  - {by: Ellie, say: "Here.", gap: 9, does: [{show: Ellie}]}
  - {by: Karen, say: "Eight. Back in the library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Karen, say: "I'll ask for Plum and the spanner.", gap: 4, does: [{suggest: [plum, wrench, library]}]}
  - {by: Steve, say: "No.", gap: 2, does: [{pass: Steve}]}
  - {by: Ellie, say: "Nope.", gap: 3, does: [{pass: Ellie}]}
  - {by: Josh, say: "I haven't either.", gap: 2, does: [{pass: Josh}]}
  - {by: Karen, say: "So nobody's got any. Right. That's me done.", gap: 6, does: [{nobody: true}, {end_turn: true}]}
  - {by: Ellie, say: "I need a seven. Four.", gap: 4, does: [{move: true}]}
  - {by: Ellie, say: "Go on, Josh.", gap: 22, does: [{end_turn: true}, {turn: Josh}]}
  - {by: Josh, say: "I'm one short. Mum, it's you.", gap: 5, does: [{end_turn: true}, {turn: Karen}]}
  - {by: Karen, say: "Nine. Five, six, and I'm in the centre.", gap: 3, does: [{move: true}]}
  - {by: Karen, say: "This is my final answer, then. Professor Plum did it in the library with the spanner.", gap: 3, does: [{accuse: [plum, wrench, library]}]}
  - {by: Ellie, say: "That's what I had.", gap: 2, does: []}
  - {by: Karen, say: "Let me open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Karen, say: "Yes, all three.", gap: 2, does: []}
  - {by: Steve, say: "Who had the dining room?", gap: 2, does: []}
  - {by: Josh, say: "Me.", gap: 2, does: []}
  - {by: Karen, say: "Right, go and fetch that kit down.", gap: 3, does: []}
