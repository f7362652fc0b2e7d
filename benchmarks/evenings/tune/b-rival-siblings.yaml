# Four siblings in their thirties, back at their parents' place in New Jersey with the childhood set and a running
# score. Fast, clipped, and litigious about the rules.
edition: classic
players: ["Gina=scarlet", "Anthony=mustard", "Steph=peacock", "Paul=plum"]
first: Gina
envelope: [scarlet, revolver, study]
face_up: []
held:
  Gina: [mustard, knife, pipe, ballroom, hall]
  Anthony: [white, plum, rope, lounge, kitchen]
  Steph: [green, wrench, library, dining-room]
  Paul: [peacock, candlestick, conservatory, billiard-room]
lines:
  - {by: Anthony, say: "For the record, it's fourteen me, thirteen Gina, eleven Steph, and Paul is also here.", gap: 2, does: []}
  - {by: Gina, say: "Easter doesn't count. You saw my cards in the toaster.", gap: 2, does: []}
  - {by: Paul, say: "Did Steph bring her own paper? Is that graph paper?", gap: 4, does: []}
  - {by: Gina, say: "Seven. Lounge. Green, rope.", gap: 3, does: [{move: true}, {enter: lounge}, {suggest: [green, rope, lounge]}]}
  - {by: Anthony, say: "Showing.", gap: 6, does: [{show: Anthony}]}
  - {by: Anthony, say: "Eight. Dining room.", gap: 2, does: [{move: true}, {enter: dining-room}]}
  - {by: Anthony, say: "Give me Peacock with the knife.", gap: 3, does: [{suggest: [peacock, knife, dining-room]}]}
  - {by: Steph, say: "One second. You get a second, that's how long you get. Seen it?", gap: 2, does: [{show: Steph}]}
  - {by: Anthony, say: "Why is Gina writing? Nobody showed you anything.", gap: 2, does: []}
  - {by: Gina, say: "Grocery list.", gap: 4, does: []}
  - {by: Steph, say: "He moved me, so I'm staying in the dining room.", gap: 2, does: [{enter: dining-room}]}
  - {by: Steph, say: "Plum, wrench.", gap: 3, does: [{suggest: [plum, wrench, dining-room]}]}
  - {by: Paul, say: "I was one roll from the study! You did that on purpose.", gap: 1.5, does: []}
  - {by: Steph, say: "Do you have a card or don't you?", gap: 2, does: [{ask: Paul}]}
  - {by: Paul, say: "No.", gap: 1, does: [{pass: Paul}]}
  - {by: Gina, say: "Pass.", gap: 9, does: [{pass: Gina}]}
  - {by: Steph, say: "Mm-hm. That's what I thought you had, Anthony.", gap: 5, does: [{show: Anthony}]}
  - {by: Paul, say: "Fine. Nine. Seven, eight, nine, ballroom.", gap: 1, does: [{move: true}, {enter: ballroom}]}
  - {by: Gina, say: "Count it again.", gap: 4, does: []}
  - {by: Paul, say: "It's nine, Gina. I accuse Mrs. White.", gap: 0.5, does: [{part: true}]}
  - {by: Anthony, say: "He said accuse! He's out!", gap: 1, does: []}
  - {by: Paul, say: "Oh my God, lowercase. The normal kind. With the lead pipe.", gap: 4, does: [{suggest: [white, pipe, ballroom]}]}
  - {by: Gina, say: "Under the table. Don't bend it.", gap: 7, does: [{show: Gina}]}
  - {by: Gina, say: "Passage. Conservatory. Mustard, candlestick.", gap: 2, does: [{move: true}, {enter: conservatory}, {suggest: [mustard, candlestick, conservatory]}]}
  - {by: Anthony, say: "Pass.", gap: 0.5, does: [{pass: Anthony}]}
  - {by: Steph, say: "Pass.", gap: 3, does: [{pass: Steph}]}
  - {by: Ma, say: "Paulie, is that your car blocking your father?", gap: 1, does: []}
  - {by: Paul, say: "No, Ma!", gap: 1.5, does: []}
  - {by: Steph, say: "Which no was that? I'm marking it.", gap: 2, does: []}
  - {by: Paul, say: "That was the car. I have a card. Here.", gap: 7, does: [{show: Paul}]}
  - {by: Anthony, say: "Tunnel, lounge.", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Anthony, say: "Scarlet with the wrench. No, the gun.", gap: 0.5, does: [{suggest: [scarlet, revolver, lounge]}]}
  - {by: Steph, say: "You said wrench.", gap: 1, does: []}
  - {by: Anthony, say: "My hand was still on it. Scarlet, gun, lounge.", gap: 3, does: [{repeat: true}]}
  - {by: Steph, say: "Under protest, no.", gap: 2, does: [{pass: Steph}]}
  - {by: Paul, say: "Nothing.", gap: 4, does: [{pass: Paul}]}
  - {by: Anthony, say: "Regina?", gap: 3, does: [{ask: Gina}]}
  - {by: Gina, say: "No.", gap: 2, does: [{pass: Gina}]}
  - {by: Paul, say: "All the way around and nobody? On turn two?", gap: 2, does: [{nobody: true}]}
  - {by: Anthony, say: "I yield the floor.", gap: 2, does: [{end_turn: true}]}
  - {by: Steph, say: "He's got the lounge. Or he's got all three and he's being a jerk, like at the shore.", gap: 23, does: []}
  - {by: Steph, say: "Not a word. Paul, go.", gap: 5, does: [{end_turn: true}, {turn: Paul}]}
  - {by: Paul, say: "Seven, kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Paul, say: "Mr. Green, in here, with the revolver.", gap: 2, does: [{suggest: [green, revolver, kitchen]}]}
  - {by: Gina, say: "Pass.", gap: 12, does: [{pass: Gina}]}
  - {by: Steph, say: "Did he show you? I need it said out loud.", gap: 1.5, does: []}
  - {by: Paul, say: "Yes, Your Honor, Anthony showed me a card.", gap: 5, does: [{show: Anthony}]}
  - {by: Gina, say: "Six. Hall.", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Gina, say: "Myself.", gap: 1, does: [{part: true}]}
  - {by: Anthony, say: "Finally, a confession. Now do the dent in the Camry.", gap: 2, does: []}
  - {by: Gina, say: "Wrench.", gap: 2, does: [{suggest: [scarlet, wrench, hall]}]}
  - {by: Anthony, say: "Don't have it.", gap: 2, does: [{pass: Anthony}]}
  - {by: Steph, say: "Yep.", gap: 6, does: [{show: Steph}]}
  - {by: Anthony, say: "Four. Garbage. These are Paul's dice, they've got loser on them. Next.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Steph, say: "Five, six, billiard room.", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Steph, say: "Scarlet, revolver, and I'm watching all of your faces.", gap: 4, does: [{suggest: [scarlet, revolver, billiard-room]}]}
  - {by: Paul, say: "Watch this one.", gap: 7, does: [{show: Paul}]}
  - {by: Paul, say: "Three. I'm in the hallway. I live here now. Go.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Gina, say: "Steph dumped me in the billiard room, I'm leaving. Five. Library.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Gina, say: "White, revolver.", gap: 4, does: [{suggest: [white, revolver, library]}]}
  - {by: Anthony, say: "Hmm, let me see. Let me really look.", gap: 2, does: []}
  - {by: Gina, say: "You have five cards, Anthony. Yes or no.", gap: 2, does: [{ask: Anthony}]}
  - {by: Anthony, say: "Enjoy.", gap: 7, does: [{show: Anthony}]}
  - {by: Anthony, say: "Okay. She's close, I can smell it. I'm not rolling, I'm solving. Capital A.", gap: 2, does: [{will_accuse: true}]}
  - {by: Steph, say: "You don't have the room. There's no way you have the room.", gap: 2, does: []}
  - {by: Anthony, say: "Miss Scarlet. Revolver.", gap: 4, does: [{part: true}]}
  - {by: Paul, say: "He's sweating.", gap: 2, does: []}
  - {by: Anthony, say: "In the hall.", gap: 2, does: [{accuse: [scarlet, revolver, hall]}]}
  - {by: Anthony, say: "Get the trophy down while I open the envelope.", gap: 9, does: [{open: true}]}
  - {by: Anthony, say: "Who asks about their own room? What kind of sick person?", gap: 1, does: []}
  - {by: Gina, say: "You did it ten minutes ago! Put them back. Steph, you're up.", gap: 5, does: [{turn: Steph}]}
  - {by: Steph, say: "Six. Ballroom. Scarlet, revolver.", gap: 2, does: [{move: true}, {enter: ballroom}, {suggest: [scarlet, revolver, ballroom]}]}
  - {by: Paul, say: "Nope.", gap: 5, does: [{pass: Paul}]}
  - {by: Gina, say: "Aw. So close, sweetie.", gap: 3, does: [{show: Gina}]}
  - {by: Steph, say: "I hope your basement floods.", gap: 5, does: []}
  - {by: Paul, say: "My turn? Four, back in the kitchen.", gap: 3, does: [{turn: Paul}, {move: true}, {enter: kitchen}]}
  - {by: Paul, say: "Colonel Mustard with the rope.", gap: 1, does: [{suggest: [mustard, rope, kitchen]}]}
  - {by: Steph, say: "Mustard? Have you been listening at all?", gap: 5, does: []}
  - {by: Paul, say: "Thank you, Gina. I have a system.", gap: 6, does: [{show: Gina}]}
  - {by: Gina, say: "Five. One, two, three, four, five. Nowhere. Done.", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Steph, say: "Skip the corpse, it's me. Three. Oh, come on! Go.", gap: 5, does: [{turn: Steph}, {move: true}, {end_turn: true}]}
  - {by: Paul, say: "Hey, look at that, a secret passage. Study.", gap: 2, does: [{move: true}, {enter: study}]}
  - {by: Gina, say: "No. No, no, no.", gap: 2, does: []}
  - {by: Paul, say: "How about, I don't know, Miss Scarlet with the revolver?", gap: 5, does: [{suggest: [scarlet, revolver, study]}]}
  - {by: Gina, say: "Pass.", gap: 3, does: [{pass: Gina}]}
  - {by: Paul, say: "Anthony, dead people still answer.", gap: 2, does: [{ask: Anthony}]}
  - {by: Anthony, say: "You know I don't.", gap: 6, does: [{pass: Anthony}]}
  - {by: Paul, say: "And Steph just put her head on the table, so that's a no.", gap: 3, does: [{pass: Steph}]}
  - {by: Paul, say: "Ma, come in here, I want a witness! This is the uppercase one. Final accusation.", gap: 3, does: [{will_accuse: true}]}
  - {by: Paul, say: "It was Miss Scarlet, in the study, with the revolver.", gap: 2, does: [{accuse: [scarlet, revolver, study]}]}
  - {by: Anthony, say: "Just get it over with.", gap: 2, does: []}
  - {by: Paul, say: "I have waited nineteen years to open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Paul, say: "Fourteen, thirteen, eleven, one!", gap: 2, does: []}
  - {by: Steph, say: "Nobody stand up. We're going again.", gap: 3, does: []}
