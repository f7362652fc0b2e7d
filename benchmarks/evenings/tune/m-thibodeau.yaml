# Two couples and a widowed neighbour in Moncton, friends for thirty years, with the big box on a snowy night.
# They take their time, and the answers come in whenever the talk allows.
edition: master-detective
players: ["Lise=rose", "Walt=gray", "Noreen=peach", "Gerry=mustard", "Anil=plum"]
first: Lise
envelope: [brunette, horseshoe, gazebo]
face_up: []
held:
  Lise: [scarlet, gray, knife, kitchen, fountain, library]
  Walt: [mustard, peach, poison, rope, studio, courtyard]
  Noreen: [white, plum, revolver, conservatory, trophy-room]
  Gerry: [green, candlestick, wrench, carriage-house, dining-room]
  Anil: [peacock, rose, pipe, billiard-room, drawing-room]
lines:
  - {by: Walt, say: "Remember, with this one it doesn't stop at the first person. If you've got something, you show it.", gap: 3, does: []}
  - {by: Noreen, say: "You tell us that every winter, Walt.", gap: 2, does: []}
  - {by: Walt, say: "And every winter somebody sits on a card.", gap: 4, does: []}
  - {by: Lise, say: "I had the high roll, so away I go. Eight. I'm in the drawing room.", gap: 4, does: [{turn: Lise}, {move: true}, {enter: drawing-room}]}
  - {by: Lise, say: "Let's try Miss Peach, with the revolver.", gap: 4, does: [{suggest: [peach, revolver, drawing-room]}]}
  - {by: Walt, say: "One from me.", gap: 3, does: [{show: Walt}]}
  - {by: Noreen, say: "And one from me, dear.", gap: 3, does: [{show: Noreen}]}
  - {by: Gerry, say: "I'm dry.", gap: 2, does: [{pass: Gerry}]}
  - {by: Lise, say: "Your cards or your glass?", gap: 1, does: []}
  - {by: Gerry, say: "Both, now you mention it.", gap: 3, does: []}
  - {by: Anil, say: "Here's a third. What a start.", gap: 8, does: [{show: Anil}]}
  - {by: Walt, say: "Six. Four, five, six, carriage house.", gap: 4, does: [{move: true}, {enter: carriage-house}]}
  - {by: Walt, say: "I put it to you that it was Madame Rose, with the poison.", gap: 3, does: [{suggest: [rose, poison, carriage-house]}]}
  - {by: Noreen, say: "Not a thing. Anil, did you ever hear back about your knee?", gap: 2, does: [{pass: Noreen}]}
  - {by: Anil, say: "Yes, I did. The fourteenth of March.", gap: 2, does: []}
  - {by: Lise, say: "Oh, good. Have you got somebody to drive you?", gap: 2, does: []}
  - {by: Anil, say: "No, nobody. I thought I'd take a taxi.", gap: 2, does: []}
  - {by: Noreen, say: "You will not. Gerry will take you.", gap: 2, does: []}
  - {by: Gerry, say: "I can do that. What time?", gap: 2, does: []}
  - {by: Anil, say: "I have to be there at half past five.", gap: 2, does: []}
  - {by: Gerry, say: "Walt will take you.", gap: 4, does: []}
  - {by: Walt, say: "I'll take him if somebody answers me. Rose, poison, carriage house.", gap: 4, does: [{ask: anyone}, {repeat: true}]}
  - {by: Gerry, say: "Keep your shirt on. There.", gap: 3, does: [{show: Gerry}]}
  - {by: Anil, say: "I have something too.", gap: 3, does: [{show: Anil}]}
  - {by: Lise, say: "I haven't.", gap: 24, does: [{pass: Lise}]}
  - {by: Noreen, say: "Well, I'm out on the lawn somewhere. Your go, Gerry.", gap: 5, does: [{end_turn: true}, {turn: Gerry}]}
  - {by: Gerry, say: "Nine. Into the trophy room, where I belong.", gap: 3, does: [{move: true}, {enter: trophy-room}]}
  - {by: Gerry, say: "I want the cop. What's his name?", gap: 2, does: [{part: true}]}
  - {by: Lise, say: "Sergeant Gray.", gap: 2, does: []}
  - {by: Gerry, say: "Him, with the horseshoe.", gap: 4, does: [{suggest: [gray, horseshoe, trophy-room]}]}
  - {by: Anil, say: "I'm afraid not.", gap: 6, does: [{pass: Anil}]}
  - {by: Gerry, say: "Merci, Lise. Nothing from Walt. And my own wife?", gap: 3, does: [{show: Lise}, {pass: Walt}, {ask: Noreen}]}
  - {by: Noreen, say: "Put your glasses on, I'm only holding it up once.", gap: 7, does: [{show: Noreen}]}
  - {by: Anil, say: "Seven. That brings me to the fountain.", gap: 4, does: [{move: true}, {enter: fountain}]}
  - {by: Anil, say: "Might it be Monsieur Brunette, with the rope?", gap: 3, does: [{suggest: [brunette, rope, fountain]}]}
  - {by: Lise, say: "Is that the plow?", gap: 2, does: []}
  - {by: Walt, say: "Yes, and he's just filled in the end of the driveway.", gap: 2, does: []}
  - {by: Noreen, say: "Are we parked on the street?", gap: 2, does: []}
  - {by: Gerry, say: "No. We walked, Noreen.", gap: 2, does: []}
  - {by: Noreen, say: "So we did.", gap: 2, does: []}
  - {by: Walt, say: "Last year he took the mailbox right off. We found it in April, in the rose bushes.", gap: 3, does: []}
  - {by: Lise, say: "With the gas bill still in it. Sorry, Anil, this is for you.", gap: 4, does: [{show: Lise}]}
  - {by: Walt, say: "As is this.", gap: 3, does: [{show: Walt}]}
  - {by: Noreen, say: "Nothing from me.", gap: 1, does: [{pass: Noreen}]}
  - {by: Gerry, say: "Or me.", gap: 6, does: [{pass: Gerry}]}
  - {by: Lise, say: "Walt pulled me over to the carriage house, so I'll stay there.", gap: 3, does: [{enter: carriage-house}]}
  - {by: Lise, say: "Let's try Mrs. White with the wrench. No, the pipe. No.", gap: 3, does: [{part: true}]}
  - {by: Lise, say: "Yes, the pipe.", gap: 3, does: [{suggest: [white, pipe, carriage-house]}]}
  - {by: Walt, say: "After all that, no.", gap: 14, does: [{pass: Walt}]}
  - {by: Lise, say: "One from Noreen, one from Gerry, one from Anil. I can't write fast enough.", gap: 7, does: [{show: Noreen}, {show: Gerry}, {show: Anil}]}
  - {by: Walt, say: "Four. Which leaves me standing outside like a fool. Noreen.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Noreen}]}
  - {by: Noreen, say: "Who put me in the drawing room? Never mind. Ten, and I'm going to the gazebo.", gap: 4, does: [{move: true}, {enter: gazebo}]}
  - {by: Noreen, say: "Mr. Green, out here, with the knife.", gap: 3, does: [{suggest: [green, knife, gazebo]}]}
  - {by: Gerry, say: "She's wanted a gazebo since 1994.", gap: 2, does: []}
  - {by: Noreen, say: "And do I have one?", gap: 2, does: []}
  - {by: Gerry, say: "You have the lumber.", gap: 2, does: []}
  - {by: Anil, say: "Is that what's under the tarp?", gap: 2, does: []}
  - {by: Noreen, say: "Yes. That and a family of skunks.", gap: 3, does: []}
  - {by: Gerry, say: "It needs to season. Here, look at a card and be happy.", gap: 4, does: [{show: Gerry}]}
  - {by: Anil, say: "None of the three.", gap: 2, does: [{pass: Anil}]}
  - {by: Lise, say: "I've got one for you.", gap: 3, does: [{show: Lise}]}
  - {by: Walt, say: "Pass.", gap: 6, does: [{pass: Walt}]}
  - {by: Gerry, say: "Five and three. Studio.", gap: 3, does: [{move: true}, {enter: studio}]}
  - {by: Gerry, say: "The Frenchman with the horseshoe.", gap: 3, does: [{suggest: [brunette, horseshoe, studio]}]}
  - {by: Anil, say: "No.", gap: 2, does: [{pass: Anil}]}
  - {by: Lise, say: "No. Does anyone want that last square?", gap: 2, does: [{pass: Lise}]}
  - {by: Noreen, say: "I couldn't.", gap: 1, does: []}
  - {by: Anil, say: "I'll have it, if no one else will. Is it peach?", gap: 2, does: []}
  - {by: Lise, say: "Apricot. It's my sister's jam, we've got forty jars.", gap: 5, does: []}
  - {by: Walt, say: "Gerald. Eyes over here.", gap: 4, does: [{show: Walt}]}
  - {by: Gerry, say: "Noreen, you're awfully quiet.", gap: 2, does: [{ask: Noreen}]}
  - {by: Noreen, say: "Because I don't have any.", gap: 6, does: [{pass: Noreen}]}
  - {by: Anil, say: "My turn? Eleven. The library, then.", gap: 4, does: [{turn: Anil}, {move: true}, {enter: library}]}
  - {by: Anil, say: "Might it be Monsieur Brunette, with the candlestick?", gap: 9, does: [{suggest: [brunette, candlestick, library]}]}
  - {by: Anil, say: "Thank you, Lise.", gap: 2, does: [{show: Lise}]}
  - {by: Walt, say: "No.", gap: 1, does: [{pass: Walt}]}
  - {by: Noreen, say: "No.", gap: 2, does: [{pass: Noreen}]}
  - {by: Gerry, say: "No. Oh, hold on, they were stuck together. Yes.", gap: 3, does: [{show: Gerry}]}
  - {by: Walt, say: "Every winter.", gap: 26, does: []}
  - {by: Lise, say: "Nowhere for me. Go, Walt.", gap: 4, does: [{end_turn: true}, {turn: Walt}]}
  - {by: Walt, say: "Five. Conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Walt, say: "I put it to you: Brunette, and the horseshoe.", gap: 3, does: [{suggest: [brunette, horseshoe, conservatory]}]}
  - {by: Noreen, say: "You can see this one.", gap: 3, does: [{show: Noreen}]}
  - {by: Walt, say: "Anyone else?", gap: 3, does: [{ask: anyone}]}
  - {by: Walt, say: "Three heads shaking. Gerry no, Anil no, Lise no.", gap: 6, does: [{pass: Gerry}, {pass: Anil}, {pass: Lise}]}
  - {by: Noreen, say: "I'll just go out and, no, I can't come back in, can I? Three. That's me done.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Gerry, say: "Twelve! All the way to the gazebo.", gap: 3, does: [{move: true}, {enter: gazebo}]}
  - {by: Noreen, say: "So that's what one looks like.", gap: 2, does: []}
  - {by: Gerry, say: "Frenchman, horseshoe, right here.", gap: 3, does: [{suggest: [brunette, horseshoe, gazebo]}]}
  - {by: Anil, say: "I have nothing.", gap: 2, does: [{pass: Anil}]}
  - {by: Lise, say: "Me neither.", gap: 2, does: [{pass: Lise}]}
  - {by: Walt, say: "No, darn it.", gap: 2, does: [{pass: Walt}]}
  - {by: Noreen, say: "Nor me. Not one card from the whole table.", gap: 3, does: [{pass: Noreen}, {nobody: true}]}
  - {by: Gerry, say: "Then I'm making the big one. Official accusation.", gap: 2, does: [{will_accuse: true}]}
  - {by: Gerry, say: "Monsieur Brunette, in the gazebo, with the horseshoe.", gap: 3, does: [{accuse: [brunette, horseshoe, gazebo]}]}
  - {by: Gerry, say: "Do I get to open the envelope myself? I do.", gap: 7, does: [{open: true}]}
  - {by: Gerry, say: "Read them and weep.", gap: 2, does: []}
  - {by: Walt, say: "Good. Winner drives to the hospital.", gap: 3, does: []}
