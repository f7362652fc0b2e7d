# Decatur, Georgia: four retired schoolteachers who meet on Wednesdays. Slow, tidy and dry.
# They say "I put it to you", and knock on the table or say "pass" as they do at cards.
edition: classic
players: ["Loretta=peacock", "Odessa=white", "Harold=plum", "June=scarlet"]
first: Loretta
envelope: [mustard, revolver, ballroom]
held:
  Loretta: [green, candlestick, wrench, study, dining-room]
  Odessa: [scarlet, peacock, rope, library, hall]
  Harold: [white, knife, conservatory, lounge]
  June: [plum, pipe, kitchen, billiard-room]
lines:
  - {by: Loretta, say: "Has everybody marked off their own? Harold, use a coaster.", gap: 6, does: []}
  - {by: Harold, say: "Thirty-one years a principal, and still being supervised.", gap: 4, does: []}
  - {by: Odessa, say: "It's your house, Loretta. You lead off.", gap: 8, does: [{turn: Loretta}]}
  - {by: Loretta, say: "Seven. I shall step into the conservatory.", gap: 8, does: [{move: true}, {enter: conservatory}]}
  - {by: Loretta, say: "I put it to you that it was Miss Scarlet, with the knife.", gap: 7, does: [{suggest: [scarlet, knife, conservatory]}]}
  - {by: Odessa, say: "I can speak to that.", gap: 10, does: [{show: Odessa}]}
  - {by: Odessa, say: "Now let's see. Five. That leaves me standing in the corridor without a pass.", gap: 9, does: [{move: true}, {end_turn: true}]}
  - {by: Harold, say: "Six, seven, eight. The study.", gap: 7, does: [{move: true}, {enter: study}]}
  - {by: Harold, say: "I put it to you ladies that Mr. Green", gap: 3, does: [{part: true}]}
  - {by: June, say: "We had a Mr. Green at Fernbank. Taught shop.", gap: 3, does: []}
  - {by: Odessa, say: "That was Mr. Gray.", gap: 3, does: []}
  - {by: Harold, say: "did the deed with a rope.", gap: 6, does: [{suggest: [green, rope, study]}]}
  - {by: June, say: "Pass.", gap: 4, does: [{pass: June}]}
  - {by: Loretta, say: "I have something for you, Harold.", gap: 11, does: [{show: Loretta}]}
  - {by: June, say: "Well, y'all carried me to the conservatory, so I believe I'll just sit here a while.", gap: 6, does: [{enter: conservatory}]}
  - {by: June, say: "Mrs. White, with the wrench.", gap: 15, does: [{suggest: [white, wrench, conservatory]}]}
  - {by: June, say: "Thank you, Loretta.", gap: 9, does: [{show: Loretta}]}
  - {by: Loretta, say: "I'm going under the house to the lounge.", gap: 7, does: [{move: true}, {enter: lounge}]}
  - {by: Loretta, say: "Professor Plum, in the lounge, with the revolver.", gap: 7, does: [{suggest: [plum, revolver, lounge]}]}
  - {by: Harold, say: "Was that a knock, Odessa?", gap: 2, does: [{ask: Odessa}]}
  - {by: Odessa, say: "That was a knock.", gap: 4, does: [{pass: Odessa}]}
  - {by: Harold, say: "Then allow me.", gap: 9, does: [{show: Harold}]}
  - {by: June, say: "Is this your plum jelly on these crackers?", gap: 3, does: []}
  - {by: Loretta, say: "No, that's pepper jelly. The tree didn't do a thing this year.", gap: 7, does: []}
  - {by: Odessa, say: "If I may have my turn. Nine, and I'm in the kitchen.", gap: 8, does: [{turn: Odessa}, {move: true}, {enter: kitchen}]}
  - {by: Odessa, say: "I put it to you, Colonel Mustard, with the lead pipe.", gap: 6, does: [{suggest: [mustard, pipe, kitchen]}]}
  - {by: Harold, say: "Pass.", gap: 5, does: [{pass: Harold}]}
  - {by: June, say: "Oh, is it to me? Say it again, I was chewing.", gap: 2, does: []}
  - {by: Odessa, say: "The Colonel. The pipe. The kitchen.", gap: 7, does: [{repeat: true}]}
  - {by: June, say: "Yes, I do. Lean over.", gap: 32, does: [{show: June}]}
  - {by: Harold, say: "I have gone as far as I can go. June.", gap: 8, does: [{end_turn: true}, {turn: June}]}
  - {by: June, say: "Two threes. Will that get me in the ballroom? It will.", gap: 7, does: [{move: true}, {enter: ballroom}]}
  - {by: June, say: "Mrs. Peacock with the candlestick.", gap: 2, does: [{part: true}]}
  - {by: June, say: "No, I take that back, I want the pistol.", gap: 6, does: [{suggest: [peacock, revolver, ballroom]}]}
  - {by: Loretta, say: "Pass, and I resent it.", gap: 12, does: [{pass: Loretta}]}
  - {by: June, say: "Mm-hm. All right.", gap: 10, does: []}
  - {by: Loretta, say: "Eight. I'm leaving the ballroom for the billiard room.", gap: 7, does: [{move: true}, {enter: billiard-room}]}
  - {by: Loretta, say: "I put it to you that Mrs. White used the revolver.", gap: 5, does: [{suggest: [white, revolver, billiard-room]}]}
  - {by: Odessa, say: "Pass.", gap: 3, does: [{pass: Odessa}]}
  - {by: June, say: "Harold, did you ever hear back about your knee?", gap: 2, does: []}
  - {by: Harold, say: "No, not a thing.", gap: 3, does: []}
  - {by: Loretta, say: "Is that the knee or the cards?", gap: 2, does: [{ask: Harold}]}
  - {by: Harold, say: "The knee. I do have a card. Here it comes.", gap: 11, does: [{show: Harold}]}
  - {by: Odessa, say: "I'll remain in the billiard room, since I was sent for.", gap: 7, does: [{enter: billiard-room}]}
  - {by: Odessa, say: "Mr. Green, with the candlestick.", gap: 13, does: [{suggest: [green, candlestick, billiard-room]}]}
  - {by: Odessa, say: "Nothing from Harold, and June has obliged.", gap: 9, does: [{pass: Harold}, {show: June}]}
  - {by: Harold, say: "Ten. The dining room, at long last.", gap: 8, does: [{move: true}, {enter: dining-room}]}
  - {by: Harold, say: "I put it to you it was the Colonel, right here, with his own service revolver.", gap: 6, does: [{suggest: [mustard, revolver, dining-room]}]}
  - {by: June, say: "Pass.", gap: 4, does: [{pass: June}]}
  - {by: Loretta, say: "It's a lovely theory. Look at this.", gap: 5, does: [{show: Loretta}]}
  - {by: Harold, say: "Well, shoot.", gap: 28, does: []}
  - {by: Odessa, say: "June, have you gone?", gap: 2, does: []}
  - {by: June, say: "I went. It didn't amount to anything.", gap: 8, does: [{end_turn: true}]}
  - {by: Loretta, say: "Six will take me to the library.", gap: 7, does: [{move: true}, {enter: library}]}
  - {by: Loretta, say: "Colonel Mustard again.", gap: 5, does: [{part: true}]}
  - {by: Harold, say: "That poor man served his country.", gap: 3, does: []}
  - {by: Loretta, say: "And the revolver again.", gap: 6, does: [{suggest: [mustard, revolver, library]}]}
  - {by: Odessa, say: "I was librarian twenty-six years and nobody was shot. There.", gap: 10, does: [{show: Odessa}]}
  - {by: June, say: "I've got the hall and the ballroom both blank, and something here I can't read.", gap: 4, does: []}
  - {by: Loretta, say: "Use your inside voice, June. Odessa, it's your roll.", gap: 8, does: [{turn: Odessa}]}
  - {by: Odessa, say: "One, two, three, four, five, six. Ballroom.", gap: 8, does: [{move: true}, {enter: ballroom}]}
  - {by: Odessa, say: "I put it to you, Colonel Mustard, with the rope.", gap: 6, does: [{suggest: [mustard, rope, ballroom]}]}
  - {by: Harold, say: "Pass.", gap: 3, does: [{pass: Harold}]}
  - {by: June, say: "I pass too.", gap: 4, does: [{pass: June}]}
  - {by: Loretta, say: "And so do I.", gap: 3, does: [{pass: Loretta}]}
  - {by: Harold, say: "Clear around the table and not a card.", gap: 7, does: [{nobody: true}]}
  - {by: June, say: "Aren't you going to accuse him?", gap: 3, does: []}
  - {by: Odessa, say: "I don't turn in work I haven't checked. That's all for me.", gap: 9, does: [{end_turn: true}]}
  - {by: Harold, say: "Three. Oh, for pity's sake.", gap: 6, does: [{move: true}]}
  - {by: Harold, say: "I could guess. I won't. Go ahead, June.", gap: 8, does: [{end_turn: true}, {turn: June}]}
  - {by: June, say: "Nine, and here I am in the hall.", gap: 7, does: [{move: true}, {enter: hall}]}
  - {by: June, say: "The Colonel with the knife.", gap: 6, does: [{suggest: [mustard, knife, hall]}]}
  - {by: Loretta, say: "Pass.", gap: 4, does: [{pass: Loretta}]}
  - {by: Odessa, say: "Here, honey.", gap: 12, does: [{show: Odessa}]}
  - {by: Loretta, say: "Now. I won't be needing the dice.", gap: 3, does: []}
  - {by: Harold, say: "Here it comes.", gap: 2, does: []}
  - {by: Loretta, say: "I am ready to make my formal and final accusation.", gap: 4, does: [{will_accuse: true}]}
  - {by: Loretta, say: "It was Colonel Mustard.", gap: 3, does: [{part: true}]}
  - {by: Loretta, say: "It was in the ballroom.", gap: 2, does: [{part: true}]}
  - {by: June, say: "She's going to say the rope.", gap: 2, does: []}
  - {by: Loretta, say: "And it was the revolver, because Odessa has been sitting on that rope since two o'clock.", gap: 4, does: [{accuse: [mustard, revolver, ballroom]}]}
  - {by: Odessa, say: "I don't know what you mean.", gap: 3, does: []}
  - {by: Loretta, say: "I will now open the envelope.", gap: 10, does: [{open: true}]}
  - {by: Loretta, say: "One, two and three. Thank you all for coming.", gap: 4, does: []}
  - {by: Harold, say: "That's three Wednesdays running.", gap: 3, does: []}
  - {by: Odessa, say: "Next week is at my house, and it's dominoes.", gap: 4, does: []}
  - {by: June, say: "Who's driving? I don't like Ponce after four.", gap: 3, does: []}
  - {by: Harold, say: "I am. Wrap me up some of those crackers.", gap: 3, does: []}
  - {by: Loretta, say: "Leave the pencils, please. I counted them.", gap: 3, does: []}
  - {by: Odessa, say: "She did, too.", gap: 3, does: []}
