# A rainy afternoon at a lake cabin near Brainerd, Minnesota, with the 1988 box from the closet: a grandfather, his two
# grown daughters, a son-in-law and a girl of 12. Orderly; they "wonder about" things and count up who has shown.
edition: master-detective
players: ["Karin=peach", "Arne=gray", "Britt=rose", "Todd=brunette", "Elsa=peacock"]
first: Karin
envelope: [rose, horseshoe, fountain]
held:
  Karin: [scarlet, gray, knife, gazebo, library, courtyard]
  Arne: [mustard, peach, poison, kitchen, studio, carriage-house]
  Britt: [white, plum, rope, trophy-room, conservatory]
  Todd: [green, candlestick, wrench, drawing-room, billiard-room]
  Elsa: [peacock, brunette, pipe, revolver, dining-room]
lines:
  - {by: Elsa, say: "Why does this box smell like a life jacket?", gap: 3, does: []}
  - {by: Britt, say: "Everything up here does. Now remember, in this one it doesn't stop. Anybody who's got one has to show.", gap: 4, does: []}
  - {by: Arne, say: "Karin had the high roll, so she leads off.", gap: 6, does: [{turn: Karin}]}
  - {by: Karin, say: "Seven. I'll pop into the drawing room.", gap: 6, does: [{move: true}, {enter: drawing-room}]}
  - {by: Karin, say: "I'm wondering about Colonel Mustard, with the rope.", gap: 5, does: [{suggest: [mustard, rope, drawing-room]}]}
  - {by: Arne, say: "You bet, I've got one.", gap: 5, does: [{show: Arne}]}
  - {by: Britt, say: "So do I.", gap: 5, does: [{show: Britt}]}
  - {by: Todd, say: "And me.", gap: 3, does: [{show: Todd}]}
  - {by: Elsa, say: "I don't.", gap: 2, does: [{pass: Elsa}]}
  - {by: Karin, say: "Well, three for three. I couldn't have been more wrong.", gap: 9, does: []}
  - {by: Arne, say: "Six, seven, eight. Trophy room. I expect my walleye's in there.", gap: 5, does: [{move: true}, {enter: trophy-room}]}
  - {by: Arne, say: "How do you say this fella? Mon-sewer Brunette.", gap: 2, does: [{part: true}]}
  - {by: Elsa, say: "Monsieur, Grandpa.", gap: 2, does: []}
  - {by: Arne, say: "Him, with the horseshoe.", gap: 9, does: [{suggest: [brunette, horseshoe, trophy-room]}]}
  - {by: Arne, say: "Thank you, Britt. Todd?", gap: 3, does: [{show: Britt}, {ask: Todd}]}
  - {by: Todd, say: "No, sir.", gap: 3, does: [{pass: Todd}]}
  - {by: Elsa, say: "Here's mine.", gap: 4, does: [{show: Elsa}]}
  - {by: Karin, say: "Nothing from me, Dad.", gap: 22, does: [{pass: Karin}]}
  - {by: Britt, say: "Ope, one shy. That's my whole turn.", gap: 7, does: [{move: true}, {end_turn: true}]}
  - {by: Todd, say: "I got hauled into the trophy room, but I'm going to scoot. Nine. Kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Todd, say: "I wonder about Miss Peach, with the poison.", gap: 2, does: [{suggest: [peach, poison, kitchen]}]}
  - {by: Karin, say: "Is this about my hotdish?", gap: 2, does: []}
  - {by: Todd, say: "No! No. It was different, is all.", gap: 3, does: []}
  - {by: Elsa, say: "None.", gap: 2, does: [{pass: Elsa}]}
  - {by: Karin, say: "None for you, mister.", gap: 4, does: [{pass: Karin}]}
  - {by: Arne, say: "Do I show just the one, no matter what?", gap: 2, does: []}
  - {by: Britt, say: "Just one, Dad. And I'm a no.", gap: 6, does: [{pass: Britt}]}
  - {by: Todd, say: "Got it, thanks, Arne. Elsa, you're up.", gap: 7, does: [{show: Arne}, {turn: Elsa}]}
  - {by: Elsa, say: "Ten. Gazebo. Sergeant Gray, with the wrench.", gap: 16, does: [{move: true}, {enter: gazebo}, {suggest: [gray, wrench, gazebo]}]}
  - {by: Elsa, say: "Okay, so Aunt Karin showed, Grandpa no, Mom no, Dad showed.", gap: 5, does: [{show: Karin}, {pass: Arne}, {pass: Britt}, {show: Todd}]}
  - {by: Arne, say: "It's getting lighter over there. We might get a game of horseshoes in yet.", gap: 3, does: []}
  - {by: Britt, say: "That's just a different gray, Dad.", gap: 8, does: []}
  - {by: Karin, say: "Well, Todd parked me in the kitchen, so I'll stay.", gap: 5, does: [{enter: kitchen}]}
  - {by: Karin, say: "I'm wondering about Madame Rose, and the revolver.", gap: 2, does: [{part: true}]}
  - {by: Karin, say: "Oh, shoot, can I change? Lead pipe.", gap: 2, does: [{suggest: [rose, pipe, kitchen]}]}
  - {by: Todd, say: "Rose, pipe, kitchen.", gap: 4, does: [{repeat: true}]}
  - {by: Arne, say: "There you are, kiddo.", gap: 4, does: [{show: Arne}]}
  - {by: Britt, say: "Neither of us.", gap: 3, does: [{pass: Britt}, {pass: Todd}]}
  - {by: Elsa, say: "Pass this down, and don't peek, Dad.", gap: 26, does: [{show: Elsa}]}
  - {by: Arne, say: "I'm out on the lawn someplace. Go ahead, Britt.", gap: 6, does: [{end_turn: true}, {turn: Britt}]}
  - {by: Britt, say: "Eleven. Oh, good, I can make the studio.", gap: 5, does: [{move: true}, {enter: studio}]}
  - {by: Britt, say: "Mr. Green.", gap: 2, does: [{part: true}]}
  - {by: Karin, say: "Did anyone shut the car windows?", gap: 2, does: []}
  - {by: Todd, say: "Yep, I did.", gap: 2, does: []}
  - {by: Britt, say: "With the knife.", gap: 6, does: [{suggest: [green, knife, studio]}]}
  - {by: Todd, say: "For you, dear.", gap: 4, does: [{show: Todd}]}
  - {by: Elsa, say: "Nope.", gap: 12, does: [{pass: Elsa}]}
  - {by: Britt, say: "One from Karin and one from Dad. Uff da, let me write.", gap: 13, does: [{show: Karin}, {show: Arne}]}
  - {by: Todd, say: "Four, five, six. Out to the fountain.", gap: 5, does: [{move: true}, {enter: fountain}]}
  - {by: Todd, say: "Let's wonder about Mrs. White, and the candlestick.", gap: 4, does: [{suggest: [white, candlestick, fountain]}]}
  - {by: Elsa, say: "No.", gap: 2, does: [{pass: Elsa}]}
  - {by: Karin, say: "Sorry, no.", gap: 3, does: [{pass: Karin}]}
  - {by: Britt, say: "Dad, do you want the last bar?", gap: 2, does: []}
  - {by: Arne, say: "Oh, no. Cut it in half.", gap: 3, does: []}
  - {by: Todd, say: "And how about on the cards, Arne?", gap: 2, does: [{ask: Arne}]}
  - {by: Arne, say: "What were they, now?", gap: 2, does: []}
  - {by: Elsa, say: "White, candlestick, fountain.", gap: 5, does: [{repeat: true}]}
  - {by: Arne, say: "Can't say I do.", gap: 3, does: [{pass: Arne}]}
  - {by: Britt, say: "I can help you out.", gap: 8, does: [{show: Britt}]}
  - {by: Elsa, say: "Only one card. Hmm. Okay, eight, carriage house.", gap: 5, does: [{move: true}, {enter: carriage-house}]}
  - {by: Elsa, say: "Madame Rose with the horseshoe, because there'd be horses.", gap: 4, does: [{suggest: [rose, horseshoe, carriage-house]}]}
  - {by: Karin, say: "That's logical. I have none, though.", gap: 7, does: [{pass: Karin}]}
  - {by: Elsa, say: "Thanks, Grandpa. Anybody else?", gap: 3, does: [{show: Arne}, {ask: anyone}]}
  - {by: Todd, say: "Not here.", gap: 0.5, does: [{pass: Todd}]}
  - {by: Britt, say: "Huh-uh.", gap: 4, does: [{pass: Britt}]}
  - {by: Todd, say: "She's drawing little arrows. I don't like the little arrows.", gap: 21, does: []}
  - {by: Karin, say: "Three. I'm just out for a stroll. Your turn, Dad.", gap: 7, does: [{move: true}, {end_turn: true}, {turn: Arne}]}
  - {by: Arne, say: "Five'll do it. Library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Arne, say: "Your mother had a book out from the Nisswa library for eleven years.", gap: 3, does: []}
  - {by: Karin, say: "It's in the bathroom. I saw it this morning.", gap: 4, does: []}
  - {by: Arne, say: "I'll go with Professor Plum and the pistol.", gap: 6, does: [{suggest: [plum, revolver, library]}]}
  - {by: Britt, say: "Coming at you.", gap: 4, does: [{show: Britt}]}
  - {by: Todd, say: "Skunked again.", gap: 4, does: [{pass: Todd}]}
  - {by: Karin, say: "Elsa and I each have one. Hers first, then mine.", gap: 17, does: [{show: Elsa}, {show: Karin}]}
  - {by: Britt, say: "So I'm in the carriage house, thanks to my child, and I'll stay.", gap: 4, does: [{enter: carriage-house}]}
  - {by: Britt, say: "I'm wondering about Miss Scarlet with the horseshoe.", gap: 4, does: [{suggest: [scarlet, horseshoe, carriage-house]}]}
  - {by: Todd, say: "No.", gap: 2, does: [{pass: Todd}]}
  - {by: Elsa, say: "No. Can we go faster?", gap: 19, does: [{pass: Elsa}]}
  - {by: Britt, say: "All righty. I'm done.", gap: 7, does: [{end_turn: true}]}
  - {by: Todd, say: "Seven puts me in the courtyard. Mrs. Peacock, horseshoe.", gap: 4, does: [{move: true}, {enter: courtyard}, {suggest: [peacock, horseshoe, courtyard]}]}
  - {by: Elsa, say: "Dad! I was going somewhere! Fine, look.", gap: 5, does: [{show: Elsa}]}
  - {by: Karin, say: "And this one.", gap: 5, does: [{show: Karin}]}
  - {by: Todd, say: "Two head shakes on that side. Okey-doke.", gap: 6, does: [{pass: Arne}, {pass: Britt}]}
  - {by: Elsa, say: "Please be big, please be big. Eleven! Fountain!", gap: 4, does: [{move: true}, {enter: fountain}]}
  - {by: Elsa, say: "I wonder about Mom. I mean Madame Rose.", gap: 2, does: [{part: true}]}
  - {by: Todd, say: "We all do.", gap: 2, does: []}
  - {by: Elsa, say: "With the horseshoe.", gap: 4, does: [{suggest: [rose, horseshoe, fountain]}]}
  - {by: Karin, say: "Oh, jeez. No.", gap: 3, does: [{pass: Karin}]}
  - {by: Arne, say: "Not a nibble.", gap: 2, does: [{pass: Arne}]}
  - {by: Britt, say: "I don't, honey.", gap: 3, does: [{pass: Britt}]}
  - {by: Todd, say: "Me neither. That's a shutout, nobody's got one.", gap: 4, does: [{pass: Todd}, {nobody: true}]}
  - {by: Elsa, say: "Then I'm not wondering anymore. This is my official accusation.", gap: 3, does: [{will_accuse: true}]}
  - {by: Elsa, say: "Madame Rose, at the fountain, with the horseshoe.", gap: 2, does: [{accuse: [rose, horseshoe, fountain]}]}
  - {by: Elsa, say: "Can I open the envelope now?", gap: 2, does: [{open: true}]}
  - {by: Britt, say: "Gently, it's older than your dad's truck.", gap: 6, does: []}
  - {by: Elsa, say: "Yes! All three!", gap: 2, does: []}
  - {by: Arne, say: "Well, that's not too bad, then.", gap: 3, does: []}
