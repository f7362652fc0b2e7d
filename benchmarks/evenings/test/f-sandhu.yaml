# Three generations in Wolverhampton after Sunday lunch: Mum (Harpreet), Jeevan (6, helped by her), Dad (Raj),
# Simran (13, keeper of the rules) and Raj's father, whom everyone calls Baba. Bibi is in and out with tea.
edition: cluedo
players: ["Simran=scarlet", "Raj=green", "Jeevan=mustard", "Harpreet=peacock", "Gurdev=plum"]
first: Simran
envelope: [orchid, rope, lounge]
face_up: [mustard, pipe, ballroom]
held:
  Simran: [green, candlestick, study]
  Raj: [scarlet, kitchen, library]
  Jeevan: [revolver, plum, hall]
  Harpreet: [knife, conservatory, dining-room]
  Gurdev: [peacock, wrench, billiard-room]
lines:
  - {by: Simran, say: "Colonel Mustard, lead piping and ballroom are face up, so it's none of those. Baba, are you writing?", gap: 4, does: []}
  - {by: Gurdev, say: "Thirty-one years I drove the buses, I don't need to write.", gap: 3, does: []}
  - {by: Jeevan, say: "I'm yellow. Does that mean I'm not the baddie?", gap: 2, does: []}
  - {by: Harpreet, say: "You're completely innocent. Sit on your bottom.", gap: 3, does: []}
  - {by: Simran, say: "Me first. Eight. Hall.", gap: 4, does: [{turn: Simran}, {move: true}, {enter: hall}]}
  - {by: Simran, say: "I pick Mrs Peacock, with the dagger, in the hall.", gap: 3, does: [{suggest: [peacock, knife, hall]}]}
  - {by: Raj, say: "Nothing, bab.", gap: 2, does: [{pass: Raj}]}
  - {by: Harpreet, say: "Jeevan, have you got any of them? Let Mummy see.", gap: 6, does: [{ask: Jeevan}]}
  - {by: Harpreet, say: "Yes, he has. That one, give it to your sister.", gap: 2, does: [{show: Jeevan}]}
  - {by: Simran, say: "Mum, now you know all his cards!", gap: 2, does: []}
  - {by: Harpreet, say: "I can't remember what I went upstairs for, you're safe.", gap: 6, does: []}
  - {by: Raj, say: "Six, and that's the conservatory. Always wanted one.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Raj, say: "Dr Orchid with the spanner.", gap: 6, does: [{suggest: [orchid, wrench, conservatory]}]}
  - {by: Harpreet, say: "He's got none, but I've got one.", gap: 7, does: [{pass: Jeevan}, {show: Harpreet}]}
  - {by: Raj, say: "Your go, little man. On the table this time.", gap: 6, does: [{turn: Jeevan}]}
  - {by: Jeevan, say: "One, two, three, four, five, six, seven, eight, nine!", gap: 3, does: [{move: true}]}
  - {by: Jeevan, say: "I'm in the dinner room.", gap: 3, does: [{enter: dining-room}]}
  - {by: Harpreet, say: "So who do you think did it? You can whisper.", gap: 7, does: []}
  - {by: Harpreet, say: "He says Miss Scarlett with the gun, in the dining room.", gap: 1.5, does: [{suggest: [scarlet, revolver, dining-room], for: Jeevan}]}
  - {by: Jeevan, say: "Because it's Simran.", gap: 3, does: []}
  - {by: Harpreet, say: "And it's me first, and look, I've got this. Do a cross just there.", gap: 25, does: [{show: Harpreet}]}
  - {by: Harpreet, say: "I only got four, I'm not in anywhere. Daddy-ji, it's you.", gap: 7, does: [{move: true}, {end_turn: true}, {turn: Gurdev}]}
  - {by: Gurdev, say: "Seven. Chalo, study.", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Gurdev, say: "I accuse this green fellow.", gap: 1, does: [{part: true}]}
  - {by: Raj, say: "Your own son.", gap: 1, does: []}
  - {by: Simran, say: "You need a weapon as well, Baba.", gap: 3, does: []}
  - {by: Gurdev, say: "Rope. First time he's been in a study in his life.", gap: 8, does: [{suggest: [green, rope, study]}]}
  - {by: Gurdev, say: "Achha. Thank you, putt.", gap: 6, does: [{show: Simran}]}
  - {by: Simran, say: "Okay, I got moved to the dining room, so I'm allowed to stay.", gap: 3, does: [{enter: dining-room}]}
  - {by: Simran, say: "I pick Professor Plum and the candlestick.", gap: 2, does: [{suggest: [plum, candlestick, dining-room]}]}
  - {by: Bibi, say: "Raj, you want cha?", gap: 1, does: []}
  - {by: Raj, say: "Yeah, go on then.", gap: 1.5, does: []}
  - {by: Simran, say: "Yeah you've got one, or yeah tea?", gap: 1.5, does: [{ask: Raj}]}
  - {by: Raj, say: "Yeah tea. No cards.", gap: 3, does: [{pass: Raj}]}
  - {by: Jeevan, say: "I've got one! I did it by myself!", gap: 7, does: [{show: Jeevan}]}
  - {by: Raj, say: "Right, out the study, through the secret passage, pop up in the kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Raj, say: "Mrs Peacock with the dagger.", gap: 0.5, does: [{part: true}]}
  - {by: Raj, say: "Actually, no, scrap that. Mrs Peacock with the candlestick.", gap: 7, does: [{suggest: [peacock, candlestick, kitchen]}]}
  - {by: Harpreet, say: "That's a no from both of us.", gap: 4, does: [{pass: Jeevan}, {pass: Harpreet}]}
  - {by: Raj, say: "Dad?", gap: 2, does: [{ask: Gurdev}]}
  - {by: Gurdev, say: "Say again.", gap: 1.5, does: []}
  - {by: Simran, say: "Peacock, candlestick, kitchen. The blue lady.", gap: 5, does: [{repeat: true}]}
  - {by: Gurdev, say: "Haan, come this side, I'll show.", gap: 9, does: [{show: Gurdev}]}
  - {by: Jeevan, say: "I got a one and a two.", gap: 4, does: [{move: true}]}
  - {by: Harpreet, say: "Never mind, you'll get in next time. Mummy's turn.", gap: 4, does: [{turn: Harpreet}]}
  - {by: Harpreet, say: "Your dad's put me in the kitchen, what a surprise, so I'll stop here.", gap: 3, does: [{enter: kitchen}]}
  - {by: Harpreet, say: "Dr Orchid with the rope.", gap: 2, does: [{suggest: [orchid, rope, kitchen]}]}
  - {by: Raj, say: "That reminds me, your sister's orchid's dead.", gap: 1.5, does: []}
  - {by: Harpreet, say: "It's resting. Anybody?", gap: 3, does: [{ask: anyone}]}
  - {by: Gurdev, say: "Nahin.", gap: 1.5, does: [{pass: Gurdev}]}
  - {by: Simran, say: "Not me.", gap: 3, does: [{pass: Simran}]}
  - {by: Raj, say: "For you, my love, anything. Have a look at that.", gap: 7, does: [{show: Raj}]}
  - {by: Gurdev, say: "Now me. Ten. Eight, nine, ten, library.", gap: 2, does: [{turn: Gurdev}, {move: true}, {enter: library}]}
  - {by: Simran, say: "That was diagonal, but fine.", gap: 3, does: []}
  - {by: Gurdev, say: "Red girl, with the pistol, in the library.", gap: 7, does: [{suggest: [scarlet, revolver, library]}]}
  - {by: Raj, say: "Is that a no, Sim? Use your words. Right, it's me again. Here, Dad.", gap: 6, does: [{pass: Simran}, {show: Raj}]}
  - {by: Bibi, say: "There's saag left, and nobody has touched the makki di roti.", gap: 2, does: []}
  - {by: Jeevan, say: "I don't like the green.", gap: 7, does: []}
  - {by: Simran, say: "Five. Billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Simran, say: "I pick Dr Orchid, rope, in here.", gap: 2, does: [{suggest: [orchid, rope, billiard-room]}]}
  - {by: Raj, say: "Nope.", gap: 4, does: [{pass: Raj}]}
  - {by: Harpreet, say: "Jeevan hasn't. I haven't.", gap: 14, does: [{pass: Jeevan}, {pass: Harpreet}]}
  - {by: Raj, say: "Hang on, did the old man have one?", gap: 1.5, does: []}
  - {by: Simran, say: "Yes, he showed me, you were looking at the Wolves score.", gap: 22, does: [{show: Gurdev}]}
  - {by: Raj, say: "Two-nil down, and I've rolled a three. I'm done.", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Jeevan, say: "Is it me now? I want to go in the one with the sofa.", gap: 8, does: [{turn: Jeevan}]}
  - {by: Jeevan, say: "Four, five, six. I'm in the sofa one!", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Jeevan, say: "I think it's Baba.", gap: 2, does: [{part: true}]}
  - {by: Harpreet, say: "That's Professor Plum. And what did he use?", gap: 3, does: [{repeat: true}]}
  - {by: Jeevan, say: "The thing for the tap. That. The spanner.", gap: 4, does: [{suggest: [plum, wrench, lounge]}]}
  - {by: Harpreet, say: "Plum, spanner, lounge. Not from me, sweetheart.", gap: 4, does: [{repeat: true}, {pass: Harpreet}]}
  - {by: Gurdev, say: "Come, my lion. Look, but don't shout.", gap: 5, does: [{show: Gurdev}]}
  - {by: Jeevan, say: "I won't. I'm not even saying it.", gap: 28, does: []}
  - {by: Simran, say: "Mum's been. Baba, your turn.", gap: 4, does: [{turn: Gurdev}]}
  - {by: Gurdev, say: "The boy has brought me to the lounge, I'll sit in the lounge.", gap: 4, does: [{enter: lounge}]}
  - {by: Gurdev, say: "Lady doctor, with the knife.", gap: 3, does: [{suggest: [orchid, knife, lounge]}]}
  - {by: Simran, say: "No.", gap: 1, does: [{pass: Simran}]}
  - {by: Harpreet, say: "I've got one when it gets to me.", gap: 1, does: [{show: Harpreet}]}
  - {by: Simran, say: "Mum! It's Dad and then Jeevan!", gap: 2, does: [{ask: Raj}]}
  - {by: Raj, say: "Well, I ain't, and he's shaking his head, so crack on.", gap: 9, does: [{pass: Raj}, {pass: Jeevan}]}
  - {by: Simran, say: "Six into the conservatory.", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Simran, say: "Orchid and rope again.", gap: 2, does: [{suggest: [orchid, rope, conservatory]}]}
  - {by: Raj, say: "Still no. I bet it's that doctor, you know, she keeps coming up.", gap: 4, does: [{pass: Raj}]}
  - {by: Jeevan, say: "No, no and no.", gap: 7, does: [{pass: Jeevan}]}
  - {by: Simran, say: "Oh, for... thanks, Mum.", gap: 40, does: [{show: Harpreet}]}
  - {by: Raj, say: "Me and him are both stuck on the landing. You, Preet.", gap: 6, does: [{turn: Harpreet}]}
  - {by: Harpreet, say: "Eleven, and I make it to the lounge.", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Harpreet, say: "I'll say the Reverend, and the rope.", gap: 4, does: [{suggest: [green, rope, lounge]}]}
  - {by: Gurdev, say: "I have nothing.", gap: 3, does: [{pass: Gurdev}]}
  - {by: Simran, say: "Under the table, he's peeking. Got it?", gap: 8, does: [{show: Simran}]}
  - {by: Gurdev, say: "Nine. I go to the centre. Now is my last and final answer.", gap: 2, does: [{move: true}, {will_accuse: true}]}
  - {by: Simran, say: "What? You haven't written anything! If it's wrong you're out.", gap: 3, does: []}
  - {by: Gurdev, say: "Dr Orchid.", gap: 2, does: [{part: true}]}
  - {by: Gurdev, say: "With the rope.", gap: 1, does: [{part: true}]}
  - {by: Simran, say: "No, no, no, I was about to...", gap: 0.5, does: []}
  - {by: Gurdev, say: "In the lounge.", gap: 3, does: [{accuse: [orchid, rope, lounge]}]}
  - {by: Gurdev, say: "Jeevan, come, help Baba open the envelope.", gap: 9, does: [{open: true}]}
  - {by: Jeevan, say: "It's the pink lady! And the string! And the sofa!", gap: 2, does: []}
  - {by: Raj, say: "How's he done that?", gap: 2, does: []}
  - {by: Gurdev, say: "You all talk too much. Where is my tea?", gap: 3, does: []}
