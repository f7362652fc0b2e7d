# A Gujarati family in Leicester after Sunday lunch: Mum (Meena), Dad (Raj), Priya, 19, Nikhil, 12, and Ba (Kanta).
# Dad is an accountant and keeps elaborate notes; Nikhil speaks for Ba when she wants him to.
edition: cluedo
players: ["Priya=scarlet", "Raj=plum", "Kanta=peacock", "Nikhil=green", "Meena=orchid"]
first: Priya
envelope: [green, revolver, conservatory]
face_up: [scarlet, pipe, billiard-room]
held:
  Priya: [orchid, candlestick, study]
  Raj: [peacock, kitchen, ballroom]
  Kanta: [knife, rope, library]
  Nikhil: [mustard, lounge, hall]
  Meena: [plum, wrench, dining-room]
lines:
  - {by: Raj, say: "Please note, Scarlett, lead piping and billiard room are on the table.", gap: 3, does: []}
  - {by: Priya, say: "Dad, have you ruled extra columns?", gap: 2, does: []}
  - {by: Raj, say: "It is called a system.", gap: 2, does: []}
  - {by: Meena, say: "Chalo, start, Priya, Masi's coming at five.", gap: 6, does: [{turn: Priya}]}
  - {by: Priya, say: "Eight, so I'm in the lounge. I think it was Mrs Peacock with the rope.", gap: 9, does: [{move: true}, {enter: lounge}, {suggest: [peacock, rope, lounge]}]}
  - {by: Priya, say: "Thanks, Dad. You don't have to cover it with both hands.", gap: 7, does: [{show: Raj}]}
  - {by: Raj, say: "Four plus three. I am entering the study.", gap: 5, does: [{move: true}, {enter: study}]}
  - {by: Raj, say: "My query is as follows. Suspect, Colonel Mustard.", gap: 2, does: [{part: true}]}
  - {by: Nikhil, say: "Just say it normally.", gap: 1.5, does: []}
  - {by: Raj, say: "Weapon, spanner. Location, as stated.", gap: 4, does: [{suggest: [mustard, wrench, study]}]}
  - {by: Meena, say: "Ba, tamari paase che? Do you have one?", gap: 5, does: [{ask: Kanta}]}
  - {by: Kanta, say: "Nathi. Nothing.", gap: 2, does: [{pass: Kanta}]}
  - {by: Nikhil, say: "I do. Here.", gap: 8, does: [{show: Nikhil}]}
  - {by: Nikhil, say: "Ba, your turn. Priya put you in the lounge, you can just ask from there.", gap: 10, does: [{turn: Kanta}]}
  - {by: Nikhil, say: "Okay, Ba's saying Dr Orchid, with the candlestick, in the lounge.", gap: 3, does: [{suggest: [orchid, candlestick, lounge], for: Kanta}]}
  - {by: Nikhil, say: "And I've got to show her one myself. Look, Ba.", gap: 8, does: [{show: Nikhil}]}
  - {by: Nikhil, say: "Me. Six, seven, ballroom.", gap: 3, does: [{turn: Nikhil}, {move: true}, {enter: ballroom}]}
  - {by: Nikhil, say: "It was Dad, with the dagger.", gap: 2, does: [{suggest: [plum, knife, ballroom]}]}
  - {by: Priya, say: "Killed him with his garba.", gap: 2, does: []}
  - {by: Meena, say: "Come, beta, I'll show you.", gap: 22, does: [{show: Meena}]}
  - {by: Meena, say: "Only four. I'm not reaching anywhere. Who wants chai?", gap: 2, does: [{move: true}, {end_turn: true}]}
  - {by: Raj, say: "Yes, half a cup.", gap: 1, does: []}
  - {by: Priya, say: "Not me, I'm fine.", gap: 5, does: []}
  - {by: Priya, say: "I'm taking the passage. Conservatory.", gap: 3, does: [{move: true}, {enter: conservatory}]}
  - {by: Raj, say: "The Mistrys paid thirty thousand for their conservatory, and it leaks.", gap: 3, does: []}
  - {by: Priya, say: "Reverend Green, in here, with the spanner.", gap: 4, does: [{suggest: [green, wrench, conservatory]}]}
  - {by: Raj, say: "Nil return.", gap: 4, does: [{pass: Raj}]}
  - {by: Nikhil, say: "Ba hasn't, and I haven't.", gap: 2, does: [{pass: Kanta}, {pass: Nikhil}]}
  - {by: Priya, say: "Mum! Green, spanner, conservatory!", gap: 4, does: [{ask: Meena}, {repeat: true}]}
  - {by: Meena, say: "I'm only at the kettle, don't shout. Wait. This one.", gap: 9, does: [{show: Meena}]}
  - {by: Raj, say: "Since I have been placed in the ballroom, I shall remain.", gap: 4, does: [{enter: ballroom}]}
  - {by: Raj, say: "Mrs Peacock, with the revolver.", gap: 2, does: [{part: true}]}
  - {by: Raj, say: "One amendment. For revolver, read rope.", gap: 5, does: [{suggest: [peacock, rope, ballroom]}]}
  - {by: Kanta, say: "Calling his own mother a murderer. Le, jo.", gap: 7, does: [{show: Kanta}]}
  - {by: Kanta, say: "Give me the dice. Ek, be, tran, char, paanch, chha. Kitchen.", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Kanta, say: "The yellow one. Rai.", gap: 2, does: [{part: true}]}
  - {by: Priya, say: "Mustard. She means Mustard.", gap: 2, does: [{repeat: true}]}
  - {by: Kanta, say: "With the pistol.", gap: 12, does: [{suggest: [mustard, revolver, kitchen]}]}
  - {by: Kanta, say: "Good boy. Saras.", gap: 6, does: [{show: Nikhil}]}
  - {by: Nikhil, say: "Why does everyone get my cards? I'm staying in the conservatory.", gap: 3, does: [{enter: conservatory}]}
  - {by: Nikhil, say: "Orchid with the gun.", gap: 3, does: [{suggest: [orchid, revolver, conservatory]}]}
  - {by: Meena, say: "Have you finished your maths?", gap: 1.5, does: []}
  - {by: Nikhil, say: "Yes. Have you got any?", gap: 2, does: [{ask: Meena}]}
  - {by: Meena, say: "No. All of it?", gap: 2, does: [{pass: Meena}]}
  - {by: Nikhil, say: "No.", gap: 2, does: []}
  - {by: Priya, say: "Quick, look at this before she takes you away.", gap: 7, does: [{show: Priya}]}
  - {by: Raj, say: "Meena, it's you. You are in the conservatory also.", gap: 6, does: [{turn: Meena}]}
  - {by: Meena, say: "I don't want it, it leaks. Nine. Library.", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Meena, say: "I'll say that priest, with the candle thing.", gap: 8, does: [{suggest: [green, candlestick, library]}]}
  - {by: Meena, say: "Achha. Okay. Thank you, Priya.", gap: 27, does: [{show: Priya}]}
  - {by: Priya, say: "Three, and I'm out in the corridor. Go, Dad.", gap: 7, does: [{move: true}, {end_turn: true}, {turn: Raj}]}
  - {by: Raj, say: "Now, if Nikhil showed Ba the Colonel, then the revolver is still outstanding.", gap: 3, does: []}
  - {by: Priya, say: "Inside your head, Dad.", gap: 4, does: []}
  - {by: Raj, say: "Ten. Dining room. Suspect, Green. Weapon, revolver.", gap: 5, does: [{move: true}, {enter: dining-room}, {suggest: [green, revolver, dining-room]}]}
  - {by: Kanta, say: "Na.", gap: 2, does: [{pass: Kanta}]}
  - {by: Nikhil, say: "For once, no.", gap: 13, does: [{pass: Nikhil}]}
  - {by: Priya, say: "What happened? Did Mum have one?", gap: 2, does: []}
  - {by: Raj, say: "Your mother has made a disclosure, yes.", gap: 5, does: [{show: Meena}]}
  - {by: Kanta, say: "Nikhil, have you eaten? You had only two rotli.", gap: 2, does: []}
  - {by: Nikhil, say: "I had five, Ba.", gap: 2, does: []}
  - {by: Meena, say: "Did anyone put the dal back in the kitchen?", gap: 1.5, does: []}
  - {by: Priya, say: "Yes, I did. It's in the ice cream tub.", gap: 2, does: []}
  - {by: Raj, say: "Everything is in an ice cream tub. Whose turn is it?", gap: 4, does: []}
  - {by: Kanta, say: "I am going from here to here. Study.", gap: 6, does: [{move: true}, {enter: study}]}
  - {by: Nikhil, say: "She wants Professor Plum with the dagger.", gap: 3, does: [{suggest: [plum, knife, study], for: Kanta}]}
  - {by: Nikhil, say: "Which I don't have.", gap: 15, does: [{pass: Nikhil}]}
  - {by: Nikhil, say: "Is it me now? Five. That's so unfair, I'm one away from the hall.", gap: 5, does: [{turn: Nikhil}, {move: true}, {end_turn: true}]}
  - {by: Meena, say: "Seven. Okay, fine, conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Meena, say: "The priest again.", gap: 0.5, does: [{part: true}]}
  - {by: Kanta, say: "Meena, there is no sugar in this.", gap: 1.5, does: []}
  - {by: Meena, say: "Doctor said no sugar, Ba. With the revolver.", gap: 4, does: [{suggest: [green, revolver, conservatory]}]}
  - {by: Priya, say: "Ooh. I can't.", gap: 3, does: [{pass: Priya}]}
  - {by: Raj, say: "Green, revolver, conservatory. Regrettably, no.", gap: 4, does: [{repeat: true}, {pass: Raj}]}
  - {by: Nikhil, say: "Ba's doing the head wobble. Is that yes or no, Ba?", gap: 2, does: [{ask: Kanta}]}
  - {by: Kanta, say: "It is no.", gap: 2, does: [{pass: Kanta}]}
  - {by: Nikhil, say: "And no from me. So nobody's got anything!", gap: 3, does: [{pass: Nikhil}, {nobody: true}]}
  - {by: Meena, say: "So I've won?", gap: 2, does: []}
  - {by: Priya, say: "You have to get to the middle first, next go. My turn.", gap: 6, does: [{turn: Priya}]}
  - {by: Priya, say: "Double one. You're joking. That's me done.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Raj, say: "She may be bluffing. I will verify. Six, the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Raj, say: "Same gentleman, Green, and the revolver.", gap: 4, does: [{suggest: [green, revolver, lounge]}]}
  - {by: Kanta, say: "How many times? No.", gap: 2, does: [{pass: Kanta}]}
  - {by: Nikhil, say: "Yep. You've wasted your go, Dad.", gap: 30, does: [{show: Nikhil}]}
  - {by: Priya, say: "Ba's in the corridor. Nik?", gap: 8, does: [{turn: Nikhil}]}
  - {by: Nikhil, say: "Three. Whatever. Go on, Mum.", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Meena}]}
  - {by: Meena, say: "Eleven. Nine, ten, eleven, middle. Now I'm telling you the final answer.", gap: 3, does: [{move: true}, {will_accuse: true}]}
  - {by: Raj, say: "You have not written one thing down.", gap: 2, does: []}
  - {by: Meena, say: "Reverend Green did it, in the conservatory, with the revolver. Bas.", gap: 3, does: [{accuse: [green, revolver, conservatory]}]}
  - {by: Meena, say: "Pass my glasses and I'll open the envelope.", gap: 9, does: [{open: true}]}
  - {by: Meena, say: "See? And I made the tea.", gap: 2, does: []}
  - {by: Raj, say: "The system was one turn away.", gap: 2, does: []}
  - {by: Priya, say: "That's Masi's car. Hide the good biscuits.", gap: 3, does: []}
