# Three generations in Milton Keynes on Boxing Day: Comfort (Nana), her children Kwame and Abena, Abena's husband Phil,
# and the grandchildren Esi (14) and Kojo (6), who gets a lot of help. A wedding is being planned over the top of the game.
edition: cluedo
players: ["Esi=scarlet", "Kwame=mustard", "Comfort=orchid", "Phil=green", "Abena=peacock", "Kojo=plum"]
first: Esi
envelope: [scarlet, revolver, conservatory]
face_up: []
held:
  Esi: [green, rope, study]
  Kwame: [peacock, kitchen, hall]
  Comfort: [mustard, candlestick, ballroom]
  Phil: [knife, pipe, library]
  Abena: [orchid, lounge, billiard-room]
  Kojo: [plum, wrench, dining-room]
lines:
  - {by: Abena, say: "Kojo's sitting with me. I'll help him read, and I'll forget whatever I see.", gap: 2, does: []}
  - {by: Kwame, say: "You've never forgotten anything in your life.", gap: 4, does: []}
  - {by: Esi, say: "I'm going. Eight. Lounge.", gap: 3, does: [{turn: Esi}, {move: true}, {enter: lounge}]}
  - {by: Esi, say: "I think it's Colonel Mustard with the dagger.", gap: 3, does: [{suggest: [mustard, knife, lounge]}]}
  - {by: Kwame, say: "Innocent, and I've got no cards to prove it.", gap: 3, does: [{pass: Kwame}]}
  - {by: Comfort, say: "Kwame, have you and Joanne booked the hall?", gap: 2, does: []}
  - {by: Kwame, say: "Not yet, Mum.", gap: 2, does: []}
  - {by: Comfort, say: "It is in August. Do you have a caterer?", gap: 2, does: []}
  - {by: Kwame, say: "No.", gap: 2, does: []}
  - {by: Comfort, say: "Do you have a list?", gap: 2, does: []}
  - {by: Kwame, say: "Yes, I've got one. It's eighty people.", gap: 2, does: []}
  - {by: Comfort, say: "Eighty. And where will the others sit?", gap: 3, does: []}
  - {by: Esi, say: "Nana, it's you. Mustard, dagger, lounge.", gap: 5, does: [{ask: Comfort}, {repeat: true}]}
  - {by: Comfort, say: "Come, I will show you. Don't tell your uncle.", gap: 7, does: [{show: Comfort}]}
  - {by: Kwame, say: "Six. I'm leaving that lounge and going in the dining room.", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Kwame, say: "The vicar, with the spanner.", gap: 3, does: [{suggest: [green, wrench, dining-room]}]}
  - {by: Comfort, say: "A man of God. No, I don't have it.", gap: 2, does: [{pass: Comfort}]}
  - {by: Phil, say: "Not here, mate.", gap: 2, does: [{pass: Phil}]}
  - {by: Abena, say: "I haven't. Kojo has. Show Uncle that one, only Uncle.", gap: 5, does: [{pass: Abena}, {show: Kojo}]}
  - {by: Kojo, say: "I had two!", gap: 2, does: []}
  - {by: Phil, say: "Good secret keeping, pal.", gap: 4, does: []}
  - {by: Abena, say: "Your go, Mum.", gap: 5, does: [{turn: Comfort}]}
  - {by: Comfort, say: "Five. Somebody push my lady for me. There is fine, I have finished.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Phil, say: "Seven, and that's the kitchen.", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Phil, say: "I'll have a go at Mrs Peacock.", gap: 1, does: [{part: true}]}
  - {by: Abena, say: "Will you, now?", gap: 2, does: []}
  - {by: Phil, say: "Lovingly. With the candlestick.", gap: 3, does: [{suggest: [peacock, candlestick, kitchen]}]}
  - {by: Abena, say: "No, and he's got none either.", gap: 2, does: [{pass: Abena}, {pass: Kojo}]}
  - {by: Esi, say: "Nope.", gap: 6, does: [{pass: Esi}]}
  - {by: Phil, say: "Nice one, Kwame.", gap: 4, does: [{show: Kwame}]}
  - {by: Abena, say: "Well, I'm taking the passage out of there. Study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Abena, say: "Miss Scarlett with the lead piping.", gap: 3, does: [{suggest: [scarlet, pipe, study]}]}
  - {by: Kojo, say: "I haven't got that. Am I going to be in the wedding?", gap: 2, does: [{pass: Kojo}]}
  - {by: Kwame, say: "Yes, you're carrying the rings.", gap: 2, does: []}
  - {by: Esi, say: "Do I have to wear the green thing?", gap: 2, does: []}
  - {by: Kwame, say: "It's not green any more. She's changed it to plum.", gap: 2, does: []}
  - {by: Comfort, say: "Nobody told me. I have bought twelve yards.", gap: 2, does: []}
  - {by: Abena, say: "Have you still got the receipt?", gap: 2, does: []}
  - {by: Comfort, say: "No, I haven't. It came from Kumasi in Auntie Vida's suitcase.", gap: 3, does: []}
  - {by: Esi, say: "Can I see a picture?", gap: 2, does: []}
  - {by: Kwame, say: "Here, I'll show you. That one, but with sleeves.", gap: 6, does: []}
  - {by: Esi, say: "Oh. That's actually all right.", gap: 3, does: []}
  - {by: Abena, say: "Esi, I'm still waiting on you.", gap: 3, does: [{ask: Esi}]}
  - {by: Esi, say: "Oh, yeah, I've got one. There.", gap: 6, does: [{show: Esi}]}
  - {by: Phil, say: "Come on then, Kojo, your turn. On the table this time.", gap: 5, does: [{turn: Kojo}]}
  - {by: Kojo, say: "Nine! One, two, three, four, five, six, seven, eight, nine. The book room.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Abena, say: "Whisper it to me, then.", gap: 5, does: []}
  - {by: Abena, say: "He says Dr Orchid with the gun, in the library.", gap: 3, does: [{suggest: [orchid, revolver, library], for: Kojo}]}
  - {by: Esi, say: "No.", gap: 1, does: [{pass: Esi}]}
  - {by: Kwame, say: "Sorry, boss.", gap: 2, does: [{pass: Kwame}]}
  - {by: Comfort, say: "My own grandson. No.", gap: 2, does: [{pass: Comfort}]}
  - {by: Phil, say: "Daddy's got one. Look, and don't say it.", gap: 28, does: [{show: Phil}]}
  - {by: Esi, say: "I got a two, I'm nowhere. Uncle Kwame.", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Kwame}]}
  - {by: Kwame, say: "Nine. Ballroom.", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Kwame, say: "Scarlett, with the rope.", gap: 2, does: [{suggest: [scarlet, rope, ballroom]}]}
  - {by: Comfort, say: "The hotel by the station has a ballroom. It holds four hundred.", gap: 2, does: []}
  - {by: Kwame, say: "Mum, have you got a card?", gap: 2, does: [{ask: Comfort}]}
  - {by: Comfort, say: "I have the manager's card, yes. It is in my bag.", gap: 2, does: []}
  - {by: Phil, say: "You walked into that.", gap: 2, does: []}
  - {by: Kwame, say: "You've been to see it?", gap: 2, does: []}
  - {by: Comfort, say: "I was passing. Twice. And here is your other card, look quickly.", gap: 7, does: [{show: Comfort}]}
  - {by: Comfort, say: "Now me. The child brought me to the library, so I will sit there.", gap: 4, does: [{turn: Comfort}, {enter: library}]}
  - {by: Comfort, say: "I accuse the Professor, with the knife.", gap: 2, does: [{suggest: [plum, knife, library]}]}
  - {by: Esi, say: "She just means normal asking.", gap: 2, does: []}
  - {by: Phil, say: "I can help you there, Comfort.", gap: 7, does: [{show: Phil}]}
  - {by: Phil, say: "Passage for me. Study.", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Phil, say: "Scarlett with the rope. Hang on, we've just had the rope.", gap: 2, does: [{part: true}]}
  - {by: Phil, say: "Revolver.", gap: 3, does: [{suggest: [scarlet, revolver, study]}]}
  - {by: Abena, say: "Nothing. Where's he gone?", gap: 2, does: [{pass: Abena}]}
  - {by: Esi, say: "Under the table, with the chocolates.", gap: 2, does: []}
  - {by: Abena, say: "Kojo, have you got any in your mouth?", gap: 2, does: []}
  - {by: Kojo, say: "No.", gap: 2, does: []}
  - {by: Abena, say: "Show me.", gap: 4, does: []}
  - {by: Abena, say: "That's three at least. Up you come. He hasn't got your cards, Phil.", gap: 9, does: [{pass: Kojo}]}
  - {by: Phil, say: "Thanks, Es.", gap: 24, does: [{show: Esi}]}
  - {by: Kojo, say: "Is it me now? I got four.", gap: 3, does: [{move: true}]}
  - {by: Kojo, say: "I'm in the snooker room!", gap: 3, does: [{enter: billiard-room}]}
  - {by: Kojo, say: "The red lady and the gun.", gap: 3, does: [{suggest: [scarlet, revolver, billiard-room]}]}
  - {by: Kwame, say: "That's a no from Esi, no from me, no from Nana.", gap: 2, does: [{pass: Esi}, {pass: Kwame}, {pass: Comfort}]}
  - {by: Phil, say: "And me.", gap: 2, does: [{pass: Phil}]}
  - {by: Abena, say: "Mummy's got one. Don't touch it, you're sticky.", gap: 6, does: [{show: Abena}]}
  - {by: Esi, say: "Thank you for the lift, Kojo. Seven. Conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Esi, say: "I think it's me, with the revolver.", gap: 3, does: [{suggest: [scarlet, revolver, conservatory]}]}
  - {by: Kwame, say: "No.", gap: 2, does: [{pass: Kwame}]}
  - {by: Comfort, say: "Which one is she?", gap: 2, does: []}
  - {by: Phil, say: "Scarlett, revolver, conservatory. I haven't.", gap: 3, does: [{repeat: true}, {pass: Phil}]}
  - {by: Comfort, say: "Then I haven't also.", gap: 2, does: [{pass: Comfort}]}
  - {by: Abena, say: "Nor me, nor Kojo. Oh dear. Nobody.", gap: 3, does: [{pass: Abena}, {pass: Kojo}, {nobody: true}]}
  - {by: Esi, say: "I'm finished. Everyone act normal.", gap: 3, does: [{end_turn: true}]}
  - {by: Kwame, say: "Race to the middle. Three! Unbelievable. That's me.", gap: 45, does: [{move: true}, {end_turn: true}]}
  - {by: Abena, say: "None of us can roll. Kojo's had his, so it's you, Esi.", gap: 4, does: [{turn: Esi}]}
  - {by: Esi, say: "Double six! I'm in the centre.", gap: 3, does: [{move: true}]}
  - {by: Esi, say: "Final accusation. It was Miss Scarlett,", gap: 1, does: [{will_accuse: true}, {part: true}]}
  - {by: Comfort, say: "Confessing, at her age.", gap: 1, does: []}
  - {by: Esi, say: "in the conservatory, with the revolver.", gap: 3, does: [{accuse: [scarlet, revolver, conservatory]}]}
  - {by: Esi, say: "Kojo, get off, I get to open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Esi, say: "Yes! Guilty!", gap: 2, does: []}
  - {by: Comfort, say: "Well done. Now, Kwame, bring my bag.", gap: 3, does: []}
