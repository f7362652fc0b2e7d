# A rained-out Saturday at the cabin north of Brainerd: Gary and Barb, their daughter Kirsten and her husband Nate, with
# the big old box that lives there. Tidy, and apologetic whether they have a card or not.
edition: master-detective
players: ["Barb=peach", "Gary=gray", "Kirsten=rose", "Nate=green"]
first: Barb
envelope: [brunette, horseshoe, gazebo]
face_up: []
held:
  Barb: [scarlet, gray, plum, knife, kitchen, fountain, library]
  Gary: [mustard, rose, poison, wrench, courtyard, studio, dining-room]
  Kirsten: [white, peach, rope, candlestick, carriage-house, conservatory, trophy-room]
  Nate: [green, peacock, pipe, revolver, billiard-room, drawing-room]
lines:
  - {by: Gary, say: "Well, that's not letting up. We needed it, though.", gap: 3, does: []}
  - {by: Barb, say: "Now, Nate, in this one everybody shows if they've got one. It doesn't stop at the first person.", gap: 2, does: []}
  - {by: Kirsten, say: "And the paper clip is the wrench. It went down the vent in ninety-six.", gap: 4, does: []}
  - {by: Barb, say: "I'll just go ahead and start, then. Seven, and I'm in the courtyard.", gap: 4, does: [{turn: Barb}, {move: true}, {enter: courtyard}]}
  - {by: Barb, say: "I'm wondering about Miss Peach, with the lead pipe.", gap: 4, does: [{suggest: [peach, pipe, courtyard]}]}
  - {by: Gary, say: "You bet. There you go.", gap: 4, does: [{show: Gary}]}
  - {by: Kirsten, say: "Me too, Mom.", gap: 4, does: [{show: Kirsten}]}
  - {by: Nate, say: "So I go too? Okay, here's mine.", gap: 3, does: [{show: Nate}]}
  - {by: Barb, say: "Oh, for heaven's sake, all three.", gap: 7, does: []}
  - {by: Gary, say: "Nine. Just gonna sneak past ya there. Trophy room.", gap: 4, does: [{move: true}, {enter: trophy-room}]}
  - {by: Gary, say: "A guy could say Sergeant Gray.", gap: 2, does: [{part: true}]}
  - {by: Kirsten, say: "Is a guy saying it?", gap: 1.5, does: []}
  - {by: Gary, say: "He is. With the horseshoe.", gap: 5, does: [{suggest: [gray, horseshoe, trophy-room]}]}
  - {by: Kirsten, say: "Yep, one sec.", gap: 4, does: [{show: Kirsten}]}
  - {by: Nate, say: "None for me, sorry.", gap: 7, does: [{pass: Nate}]}
  - {by: Gary, say: "And one from your mother. Okey doke.", gap: 7, does: [{show: Barb}]}
  - {by: Kirsten, say: "Four. Uff da. That's it for me, I guess.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Nate, say: "Eight, so, six, seven, eight. I'm at the fountain.", gap: 4, does: [{move: true}, {enter: fountain}]}
  - {by: Nate, say: "Madame Rose, with the poison?", gap: 3, does: [{suggest: [rose, poison, fountain]}]}
  - {by: Barb, say: "Oh, I do, I'm sorry. Here, dear.", gap: 8, does: [{show: Barb}]}
  - {by: Nate, say: "Thanks, Gary. Kirst?", gap: 2, does: [{show: Gary}, {ask: Kirsten}]}
  - {by: Kirsten, say: "Yeah, no.", gap: 1.5, does: [{pass: Kirsten}]}
  - {by: Nate, say: "Eight years and I still have to think about which one that is.", gap: 5, does: []}
  - {by: Barb, say: "There's bars in the kitchen, if anybody wants. Six. Oh, I can get in the studio.", gap: 4, does: [{move: true}, {enter: studio}]}
  - {by: Barb, say: "How about the Frenchman, Mr. Brunette, and the rope.", gap: 2, does: [{suggest: [brunette, rope, studio]}]}
  - {by: Gary, say: "Say, Nate, did you get that back rope on the pontoon?", gap: 1.5, does: []}
  - {by: Nate, say: "Yep, I got it.", gap: 2, does: []}
  - {by: Barb, say: "Gary. Cards.", gap: 3, does: [{ask: Gary}]}
  - {by: Gary, say: "Oh, sure. Got one right here.", gap: 4, does: [{show: Gary}]}
  - {by: Kirsten, say: "So do I.", gap: 4, does: [{show: Kirsten}]}
  - {by: Nate, say: "I don't.", gap: 26, does: [{pass: Nate}]}
  - {by: Gary, say: "Well, that was a nice walk, anyhow. You're up, kiddo.", gap: 5, does: [{end_turn: true}, {turn: Kirsten}]}
  - {by: Kirsten, say: "Nate left me at the fountain, so I'll stay there.", gap: 3, does: [{enter: fountain}]}
  - {by: Kirsten, say: "Colonel Mustard with the knife.", gap: 1.5, does: [{part: true}]}
  - {by: Kirsten, say: "Ope, no, I meant the revolver. Sorry.", gap: 4, does: [{suggest: [mustard, revolver, fountain]}]}
  - {by: Nate, say: "Well, now I have one.", gap: 12, does: [{show: Nate}]}
  - {by: Kirsten, say: "And Mom's, and Dad's. Okay, that's a lot of writing.", gap: 6, does: [{show: Barb}, {show: Gary}]}
  - {by: Barb, say: "Listen. Is that the loon?", gap: 3, does: []}
  - {by: Gary, say: "That's the sump pump.", gap: 5, does: []}
  - {by: Barb, say: "Well, did you shut the windows on the porch?", gap: 1.5, does: []}
  - {by: Gary, say: "Most of them.", gap: 3, does: []}
  - {by: Kirsten, say: "Nate, you can go, I was done.", gap: 5, does: [{end_turn: true}, {turn: Nate}]}
  - {by: Nate, say: "Ten. I'll head into the carriage house.", gap: 4, does: [{move: true}, {enter: carriage-house}]}
  - {by: Nate, say: "Professor Plum, horseshoe. Seems like the place for it.", gap: 5, does: [{suggest: [plum, horseshoe, carriage-house]}]}
  - {by: Barb, say: "It does, doesn't it? But here.", gap: 4, does: [{show: Barb}]}
  - {by: Gary, say: "Skunked.", gap: 14, does: [{pass: Gary}]}
  - {by: Barb, say: "Is it back to me already? Five. Oh, shoot, not quite. Go ahead, Gary.", gap: 7, does: [{turn: Barb}, {move: true}, {end_turn: true}, {turn: Gary}]}
  - {by: Gary, say: "Three, four, five. Drawing room.", gap: 3, does: [{move: true}, {enter: drawing-room}]}
  - {by: Gary, say: "Let's run that Brunette by again, with the candlestick.", gap: 3, does: [{suggest: [brunette, candlestick, drawing-room]}]}
  - {by: Nate, say: "Was that dining or drawing?", gap: 1.5, does: []}
  - {by: Gary, say: "Drawing room. Brunette, candlestick.", gap: 3, does: [{repeat: true}]}
  - {by: Nate, say: "Then yes.", gap: 3, does: [{show: Nate}]}
  - {by: Kirsten, say: "You skipped me, but I've got one also.", gap: 4, does: [{show: Kirsten}]}
  - {by: Barb, say: "I wish I could help you.", gap: 7, does: [{pass: Barb}]}
  - {by: Kirsten, say: "Eleven. Library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Kirsten, say: "I'm wondering about Mrs. Peacock.", gap: 1, does: [{part: true}]}
  - {by: Barb, say: "She looks just like Joyce Halvorson from church.", gap: 2, does: []}
  - {by: Gary, say: "Joyce'd use poison.", gap: 2, does: []}
  - {by: Kirsten, say: "With the horseshoe.", gap: 9, does: [{suggest: [peacock, horseshoe, library]}]}
  - {by: Kirsten, say: "Thank you, hon. Thank you, Mom. Dad, anything?", gap: 3, does: [{show: Nate}, {show: Barb}, {ask: Gary}]}
  - {by: Gary, say: "Not a nibble.", gap: 22, does: [{pass: Gary}]}
  - {by: Barb, say: "Somebody take that last bar, now.", gap: 2, does: []}
  - {by: Nate, say: "I'll cut it in half. Do we have a knife? I'm between rooms anyway, I'm done.", gap: 8, does: [{end_turn: true}]}
  - {by: Barb, say: "Six, and here I am in the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Barb, say: "Mr. Brunette with the paper clip.", gap: 2, does: [{suggest: [brunette, wrench, conservatory]}]}
  - {by: Kirsten, say: "Wrench.", gap: 3, does: [{repeat: true}]}
  - {by: Gary, say: "Oh, I suppose.", gap: 7, does: [{show: Gary}]}
  - {by: Barb, say: "And Kirsten's got one, and nothing from Nate. Well, that's different.", gap: 7, does: [{show: Kirsten}, {pass: Nate}]}
  - {by: Gary, say: "Think I'll stay put in the drawing room. Oh, can't do that, can I. Eight, then. Billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Gary, say: "Miss Scarlet and the horseshoe.", gap: 3, does: [{suggest: [scarlet, horseshoe, billiard-room]}]}
  - {by: Kirsten, say: "No, sorry.", gap: 2, does: [{pass: Kirsten}]}
  - {by: Nate, say: "Coming across.", gap: 4, does: [{show: Nate}]}
  - {by: Barb, say: "No, yeah, I do too.", gap: 8, does: [{show: Barb}]}
  - {by: Kirsten, say: "Seven. Kitchen. Brunette, horseshoe.", gap: 3, does: [{move: true}, {enter: kitchen}, {suggest: [brunette, horseshoe, kitchen]}]}
  - {by: Nate, say: "Nope.", gap: 1, does: [{pass: Nate}]}
  - {by: Gary, say: "Nope here too.", gap: 2, does: [{pass: Gary}]}
  - {by: Barb, say: "Oh, I feel just awful. You were doing so well.", gap: 6, does: [{show: Barb}]}
  - {by: Kirsten, say: "It's fine. It's fine. Nate's turn.", gap: 6, does: [{end_turn: true}, {turn: Nate}]}
  - {by: Nate, say: "Nine. Has anybody been out to the gazebo? I'm going in the gazebo.", gap: 4, does: [{move: true}, {enter: gazebo}]}
  - {by: Nate, say: "Monsieur Brunette, out here, with the horseshoe.", gap: 5, does: [{suggest: [brunette, horseshoe, gazebo]}]}
  - {by: Barb, say: "Gazebo, gazebo. No, I sure don't.", gap: 2, does: [{repeat: true}, {pass: Barb}]}
  - {by: Gary, say: "Can't say as I do.", gap: 6, does: [{pass: Gary}]}
  - {by: Barb, say: "Kirsten's shaking her head. Well, then, not a one of us.", gap: 3, does: [{pass: Kirsten}, {nobody: true}]}
  - {by: Nate, say: "Is it rude if I win?", gap: 2, does: []}
  - {by: Gary, say: "Little bit.", gap: 2, does: []}
  - {by: Nate, say: "Okay, well, I'm sorry, but I'm going to make the real accusation.", gap: 3, does: [{will_accuse: true}]}
  - {by: Nate, say: "Brunette, with the horseshoe, in the gazebo.", gap: 2, does: [{accuse: [brunette, horseshoe, gazebo]}]}
  - {by: Barb, say: "Careful with it, it's mostly tape.", gap: 2, does: []}
  - {by: Nate, say: "I will open the envelope very gently.", gap: 7, does: [{open: true}]}
  - {by: Nate, say: "That's all three.", gap: 2, does: []}
  - {by: Barb, say: "Oh, good for you! Write it inside the lid, with the date.", gap: 3, does: []}
  - {by: Gary, say: "Welp. I s'pose somebody should go bail the boat.", gap: 3, does: []}
