# A family outside Omagh on a Saturday night: Marie and Sean, their grown children Ciara and Eoin,
# and Ciara's husband Paul. The baby is asleep upstairs.
edition: classic
players: ["Ciara=scarlet", "Paul=mustard", "Marie=white", "Sean=green", "Eoin=plum"]
first: Ciara
envelope: [mustard, wrench, hall]
held:
  Ciara: [peacock, revolver, kitchen, billiard-room]
  Paul: [white, candlestick, library, ballroom]
  Marie: [plum, rope, lounge, study]
  Sean: [scarlet, knife, conservatory]
  Eoin: [green, pipe, dining-room]
lines:
  - {by: Marie, say: "Is that monitor turned up?", gap: 2, does: []}
  - {by: Ciara, say: "It is, aye. She's sound asleep.", gap: 4, does: []}
  - {by: Paul, say: "Is there another pencil in the box?", gap: 2, does: []}
  - {by: Marie, say: "Try the drawer behind you.", gap: 9, does: []}
  - {by: Eoin, say: "Me and Daddy only have three cards.", gap: 2, does: []}
  - {by: Ciara, say: "That's just the way it dealt out.", gap: 4, does: []}
  - {by: Sean, say: "What way does it go round?", gap: 2, does: []}
  - {by: Eoin, say: "To the left. Ciara's first.", gap: 5, does: [{turn: Ciara}]}
  - {by: Ciara, say: "Seven. Just about. Lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Ciara, say: "What about Professor Plum with the dagger?", gap: 4, does: [{suggest: [plum, knife, lounge]}]}
  - {by: Paul, say: "I've nothing there.", gap: 3, does: [{pass: Paul}]}
  - {by: Marie, say: "Wait till I see. I have, yes.", gap: 9, does: [{show: Marie}]}
  - {by: Paul, say: "Eight takes me into the dining room.", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Paul, say: "I'll guess Mrs Peacock and the lead pipe.", gap: 4, does: [{suggest: [peacock, pipe, dining-room]}]}
  - {by: Marie, say: "No.", gap: 3, does: [{pass: Marie}]}
  - {by: Sean, say: "Nor me.", gap: 6, does: [{pass: Sean}]}
  - {by: Paul, say: "Good man, Eoin.", gap: 6, does: [{show: Eoin}]}
  - {by: Marie, say: "Five. Can I go sideways?", gap: 2, does: [{move: true}]}
  - {by: Eoin, say: "You can, just not diagonal.", gap: 4, does: []}
  - {by: Marie, say: "Well, I'm still not in. Away you go, Sean.", gap: 6, does: [{end_turn: true}, {turn: Sean}]}
  - {by: Sean, say: "Nine. The ballroom.", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Sean, say: "I'll put it on Mrs White.", gap: 2, does: [{part: true}]}
  - {by: Marie, say: "Sure I was nearly at the kitchen.", gap: 2, does: []}
  - {by: Sean, say: "With the revolver.", gap: 4, does: [{suggest: [white, revolver, ballroom]}]}
  - {by: Eoin, say: "None.", gap: 3, does: [{pass: Eoin}]}
  - {by: Ciara, say: "Here, Daddy.", gap: 8, does: [{show: Ciara}]}
  - {by: Eoin, say: "I'll take the short cut to the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Eoin, say: "Mustard, candlestick.", gap: 3, does: [{suggest: [mustard, candlestick, conservatory]}]}
  - {by: Paul, say: "Was that her?", gap: 2, does: []}
  - {by: Ciara, say: "No, it's the dog.", gap: 3, does: []}
  - {by: Ciara, say: "And I've none of those.", gap: 3, does: [{pass: Ciara}]}
  - {by: Paul, say: "I've one.", gap: 8, does: [{show: Paul}]}
  - {by: Ciara, say: "Six. Into the hall.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Ciara, say: "What about the Reverend, with the spanner?", gap: 4, does: [{suggest: [green, wrench, hall]}]}
  - {by: Paul, say: "No.", gap: 2, does: [{pass: Paul}]}
  - {by: Marie, say: "The Reverend and the what?", gap: 2, does: [{repeat: true}]}
  - {by: Ciara, say: "The spanner, in the hall.", gap: 4, does: [{repeat: true}]}
  - {by: Marie, say: "No, pet.", gap: 2, does: [{pass: Marie}]}
  - {by: Sean, say: "I haven't either.", gap: 3, does: [{pass: Sean}]}
  - {by: Eoin, say: "There.", gap: 8, does: [{show: Eoin}]}
  - {by: Paul, say: "Seven. Billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Paul, say: "I'll guess Scarlett with the rope.", gap: 9, does: [{suggest: [scarlet, rope, billiard-room]}]}
  - {by: Sean, say: "Are you wanting mine?", gap: 2, does: []}
  - {by: Paul, say: "No, you're all right, Marie showed me.", gap: 5, does: [{show: Marie}]}
  - {by: Marie, say: "Now, it's me. I may as well stay in the ballroom.", gap: 4, does: [{turn: Marie}, {enter: ballroom}]}
  - {by: Marie, say: "Miss Scarlett with the dagger.", gap: 2, does: [{part: true}]}
  - {by: Marie, say: "No, change that. The Colonel with the dagger.", gap: 5, does: [{suggest: [mustard, knife, ballroom]}]}
  - {by: Sean, say: "Can you see that?", gap: 2, does: [{show: Sean}]}
  - {by: Marie, say: "I can.", gap: 23, does: []}
  - {by: Sean, say: "No good. Eoin.", gap: 5, does: [{end_turn: true}, {turn: Eoin}]}
  - {by: Eoin, say: "Ten. Library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Eoin, say: "Peacock, spanner.", gap: 4, does: [{suggest: [peacock, wrench, library]}]}
  - {by: Ciara, say: "Yep, have a look.", gap: 6, does: [{show: Ciara}]}
  - {by: Marie, say: "What Mass are yous going to?", gap: 2, does: []}
  - {by: Ciara, say: "Half eleven, if we're up.", gap: 5, does: []}
  - {by: Ciara, say: "Nine. That's the study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Ciara, say: "What about Mustard with the spanner?", gap: 6, does: [{suggest: [mustard, wrench, study]}]}
  - {by: Ciara, say: "That's a no from Paul. Mammy?", gap: 4, does: [{pass: Paul}, {ask: Marie}]}
  - {by: Marie, say: "I've this one.", gap: 8, does: [{show: Marie}]}
  - {by: Paul, say: "You've me in the study now, so I'll go across to the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Paul, say: "I'll guess myself, with the spanner.", gap: 4, does: [{suggest: [mustard, wrench, kitchen]}]}
  - {by: Marie, say: "No.", gap: 2, does: [{pass: Marie}]}
  - {by: Sean, say: "Not a one.", gap: 2, does: [{pass: Sean}]}
  - {by: Eoin, say: "No.", gap: 3, does: [{pass: Eoin}]}
  - {by: Ciara, say: "Don't get excited. Here.", gap: 7, does: [{show: Ciara}]}
  - {by: Eoin, say: "It's the spanner, anyway.", gap: 2, does: []}
  - {by: Sean, say: "I've that crossed off, for some reason.", gap: 6, does: []}
  - {by: Marie, say: "Three. That's me finished.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Sean, say: "Six. I'm in the lounge.", gap: 5, does: [{move: true}, {enter: lounge}]}
  - {by: Sean, say: "I'll put it on Plum, with the lead pipe.", gap: 4, does: [{suggest: [plum, pipe, lounge]}]}
  - {by: Eoin, say: "Aye, there you are.", gap: 7, does: [{show: Eoin}]}
  - {by: Eoin, say: "Four. Can't reach a door.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Marie, say: "Will anybody take a wee bit of toast?", gap: 2, does: []}
  - {by: Paul, say: "I will, aye, when this is over.", gap: 5, does: []}
  - {by: Ciara, say: "Five. Hall again.", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Ciara, say: "Same two as last time. Mustard and the spanner.", gap: 4, does: [{suggest: [mustard, wrench, hall]}]}
  - {by: Paul, say: "No.", gap: 2, does: [{pass: Paul}]}
  - {by: Marie, say: "I've none.", gap: 4, does: [{pass: Marie}]}
  - {by: Ciara, say: "Daddy, look at the cards, not the sheet.", gap: 5, does: [{ask: Sean}]}
  - {by: Sean, say: "No. I've no spanner after all.", gap: 2, does: [{pass: Sean}]}
  - {by: Eoin, say: "Nothing.", gap: 2, does: [{pass: Eoin}]}
  - {by: Paul, say: "So no one has them.", gap: 4, does: [{nobody: true}]}
  - {by: Ciara, say: "Right, that'll do me. I'll make it official.", gap: 2, does: [{will_accuse: true}]}
  - {by: Marie, say: "Keep your voice down, you'll wake her.", gap: 2, does: []}
  - {by: Ciara, say: "My last word is Colonel Mustard, in the hall, using the spanner.", gap: 3, does: [{accuse: [mustard, wrench, hall]}]}
  - {by: Eoin, say: "It has to be.", gap: 2, does: []}
  - {by: Ciara, say: "I'm going to open the envelope, okay?", gap: 6, does: [{open: true}]}
  - {by: Ciara, say: "That's it. That's the three of them.", gap: 3, does: []}
  - {by: Sean, say: "I never got going at all.", gap: 3, does: []}
  - {by: Paul, say: "That is her this time. I'll go up.", gap: 3, does: []}
  - {by: Marie, say: "I'll put the toast on.", gap: 3, does: []}
