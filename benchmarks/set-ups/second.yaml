# Model-written set-ups that nothing was tuned on. They are by the writer of the examples.
- name: half-term
  spoken: true
  lines:
    - "Okay, the board's out. It's Joanne, Martin, Freddie and Freddie's mate Kofi."
    - "It's the one with Dr Orchid instead of Mrs White."
    - "Kofi hasn't played Cluedo before."
    - "Boys, feet off the sofa, please."
    - "That's all of us, let's get started."
  table: {box: cluedo, players: [Joanne, Martin, Freddie, Kofi], beginners: [Kofi]}
- name: thanksgiving
  spoken: true
  lines:
    - "So this is Mom's Clue from the seventies."
    - "We've got Aunt Deb, Uncle Rich, Kelsey, and me."
    - "Oh, I'm Tanner."
    - "Is there any pie left?"
    - "Kelsey wants Miss Scarlet."
    - "Yep, that's everybody."
  table: {box: classic, players: [Aunt Deb, Uncle Rich, Kelsey=scarlet, Tanner]}
- name: text-speak
  spoken: false
  lines:
    - "new clue"
    - "its me liv and bea and cam"
    - "actually cam cant play, put dee instead"
    - "we only use 1 die"
    - "ok go"
  table: {box: clue, players: [Liv, Bea, Dee], rules: [one-die]}
- name: first-game
  spoken: true
  lines:
    - "This is our very first time, none of us has a clue."
    - "Ours has got Chef White."
    - "The players are Hiroshi, Emi and Sora."
    - "Sora would like the purple piece."
    - "No one else, just us."
  table: {box: clue, players: [Hiroshi, Emi, Sora=plum], beginners: [Hiroshi, Emi, Sora]}
- name: book-club
  spoken: true
  lines:
    - "Master Detective, with Maureen, Sheila, Dilys and Pam."
    - "Pam, have you brought the wine?"
    - "Oh, Dilys is just going to watch, she says."
    - "And Brenda's arrived, so add her."
    - "That's the lot of us, I believe."
  table: {box: master-detective, players: [Maureen, Sheila, Pam, Brenda]}
- name: father-son
  spoken: true
  lines:
    - "It's just Tom and Oscar, so we'll need a computer player."
    - "The old box with Mrs White."
    - "Oscar's six and he's never played."
    - "Make the computer easy, please."
    - "Okay, we're all set."
  table: {box: classic, players: [Tom, Oscar], computers: 1, beginners: [Oscar]}
- name: written-out
  spoken: false
  lines:
    - "Edition: Cluedo with Dr Orchid"
    - "Players in order: Nasreen, Yusuf, Layla, Idris"
    - "House rule: accusations can be made from any room"
    - "Idris is a beginner"
    - "That is everyone."
  table: {box: cluedo, players: [Nasreen, Yusuf, Layla, Idris], beginners: [Idris], rules: [any-room]}
- name: second-thoughts
  spoken: true
  lines:
    - "Carla, Pete, and Simon, and it's the new one."
    - "Sorry, I said Simon, I meant Simone."
    - "Hang on, there's no chef in here, it's Dr Orchid."
    - "Who have we got?"
    - "Right, that's everyone."
  table: {box: cluedo, players: [Carla, Pete, Simone]}
- name: musical-chairs
  spoken: true
  lines:
    - "We've got the classic."
    - "Dad, Mum, Ella and Josh."
    - "Ella and Dad have swapped seats."
    - "Josh, stop rattling the dice."
    - "Mum's Mrs Peacock and Josh is Green."
    - "That's it, everybody's in."
  table: {box: classic, players: [Ella, Mum=peacock, Dad, Josh=green]}
- name: on-phones
  spoken: false
  lines:
    - "can you deal for us on our phones? we have no cards"
    - "chef white"
    - "Ash, Blair, Casey, Drew"
    - "thats all of us"
  table: {box: clue, players: [Ash, Blair, Casey, Drew], deal: digital}
- name: one-go
  spoken: true
  lines:
    - "It's me, Grandma and Theo, I'm Alice, we've got the Orchid one, and Grandma's never played."
    - "Theo, sit down, darling."
    - "That's everyone."
  table: {box: cluedo, players: [Alice, Grandma, Theo], beginners: [Grandma]}
- name: family-rules
  spoken: true
  lines:
    - "We play a bit differently. Everybody who can show a card does."
    - "Also any cards left over after the deal stay face down."
    - "It's an old one, Mrs White."
    - "Lindiwe, Sipho, Thandi and Bongani."
    - "We are all here."
  table: {box: classic, players: [Lindiwe, Sipho, Thandi, Bongani], rules: [everyone-shows, spare-face-down]}
- name: spellings
  spoken: true
  lines:
    - "Sean, Hayley and Rachael. Doctor Orchid."
    - "Shaun's never played before."
    - "Hailey's going to be Scarlet."
    - "That's us done."
  table: {box: cluedo, players: [Sean, Hayley=scarlet, Rachael], beginners: [Sean]}
- name: late-again
  spoken: true
  lines:
    - "The 2023 Clue. Darnell, Simone, Tariq."
    - "That's everyone."
    - "Oh wait, no, Jada wants to play too."
    - "She hasn't played before."
    - "Okay, now that's really everyone."
  table: {box: clue, players: [Darnell, Simone, Tariq, Jada], beginners: [Jada]}
- name: computers-two
  spoken: false
  lines:
    - "Me and Priya against two computers"
    - "I'm Anil"
    - "Original Cluedo"
    - "Priya will be Mrs White"
    - "Start the game"
  table: {box: classic, players: [Anil, Priya=white], computers: 2}
- name: caravan
  spoken: true
  lines:
    - "Is this thing listening? Good. Gareth, Sian, Mali and Nain."
    - "Listen to that rain on the roof."
    - "There's a Doctor Orchid in this one."
    - "We've lost a dice so we just use the one."
    - "Nain needs the rules explaining."
    - "And that's everybody."
  table: {box: cluedo, players: [Gareth, Sian, Mali, Nain], beginners: [Nain], rules: [one-die]}
- name: each-in-turn
  spoken: true
  lines:
    - "Mrs White."
    - "I'm Barbara, I'll be Peacock."
    - "I'm Keith and I'm Colonel Mustard."
    - "My name is Olly and I want to be Professor Plum."
    - "Who am I again?"
    - "That's the three of us, go ahead."
  table: {box: classic, players: [Barbara=peacock, Keith=mustard, Olly=plum]}
- name: no-clue-cards
  spoken: true
  lines:
    - "We're using the newest Clue, but without those extra clue cards."
    - "Mateo, Valentina, Santi, and Abuelo."
    - "Santi and Abuelo are on one team."
    - "Did somebody feed the dog?"
    - "Okay, that's all the players."
  table: {box: clue, players: [Mateo, Valentina, Santi+Abuelo], rules: [no-extra-cards]}
- name: bed-rule
  spoken: false
  lines:
    - "Orchid box"
    - "Ros, Ian, Tilly, Hugo"
    - "if the kids go to bed early we share out their cards"
    - "Hugo and Tilly are new"
    - "done"
  table: {box: cluedo, players: [Ros, Ian, Tilly, Hugo], beginners: [Tilly, Hugo], rules: [leavers-shared]}
- name: questions
  spoken: true
  lines:
    - "Which one is ours? Oh, it's got Miss Peach."
    - "Nikos, Eleni, Yiayia and Stavros."
    - "How many cards does everyone get?"
    - "Stavros is Sergeant Gray."
    - "Yiayia's changed her mind, she's not playing."
    - "We're ready."
  table: {box: master-detective, players: [Nikos, Eleni, Stavros=gray]}
- name: lower-case
  spoken: true
  lines:
    - "we have the old one with mrs white"
    - "it's jack and jill and humphrey"
    - "jill is going to be miss scarlet"
    - "humphrey has never played"
    - "that's all of us"
  table: {box: classic, players: [Jack, Jill=scarlet, Humphrey], beginners: [Humphrey]}
- name: garage-too
  spoken: true
  lines:
    - "It's got Chef White and there's a garage on the board."
    - "Going clockwise: Fatima, Omar, Huda."
    - "Oh, Zain's joining, he'll go after Omar."
    - "That's the whole family."
  table: {box: clue+modern, players: [Fatima, Omar, Zain, Huda]}
- name: not-all-new
  spoken: true
  lines:
    - "Old Clue. Lou, Marge, Hank and Dottie."
    - "Everybody's played before apart from Dottie."
    - "Hank, your hearing aid's whistling."
    - "We'll deal them out ourselves and tell you our cards."
    - "That about does it."
  table: {box: classic, players: [Lou, Marge, Hank, Dottie], beginners: [Dottie], deal: hands}
- name: swap-characters
  spoken: false
  lines:
    - "Dr Orchid"
    - "Ana is Scarlet, Ben is Plum, Cleo is Orchid"
    - "Ben wants Mustard instead"
    - "what are the house rules?"
    - "yes thats everyone"
  table: {box: cluedo, players: [Ana=scarlet, Ben=mustard, Cleo=orchid]}
- name: flat
  spoken: true
  lines:
    - "Alright, so, um, there's Niall, Orla, and, uh, Cormac, and we've the new Cluedo."
    - "Cormac's a complete novice."
    - "Would you ever turn that music down?"
    - "We don't bother with the middle, you just accuse wherever you are."
    - "Grand, that's us."
  table: {box: cluedo, players: [Niall, Orla, Cormac], beginners: [Cormac], rules: [any-room]}
- name: tiny
  spoken: false
  lines:
    - "classic, mum dad and me, im zoe"
    - "add a computer"
    - "thats it"
  table: {box: classic, players: [Mum, Dad, Zoe], computers: 1}
- name: wrong-person
  spoken: true
  lines:
    - "The Chef White one, with Ingrid, Paolo and Wen."
    - "Paolo's never played."
    - "Sorry, no, Paolo has played, it's Wen who hasn't."
    - "Can we have the cards dealt on the screen?"
    - "Nobody else is coming."
  table: {box: clue, players: [Ingrid, Paolo, Wen], beginners: [Wen], deal: digital}
- name: birthday
  spoken: true
  lines:
    - "It's Poppy's birthday, so she picks first. Poppy's Miss Scarlett."
    - "Then there's Imogen, Asha, and me, Dad."
    - "Who wants more cake?"
    - "It's the Dr Orchid box."
    - "That's everyone, girls, sit down."
  table: {box: cluedo, players: [Poppy=scarlet, Imogen, Asha, Dad]}
- name: drop-computer
  spoken: true
  lines:
    - "Classic Clue, for Vince and Rita and a computer."
    - "Oh, hello, Sal! You want to play? Sal's playing."
    - "So we can lose the computer."
    - "That's all of us now."
  table: {box: classic, players: [Vince, Rita, Sal]}
- name: centre
  spoken: true
  lines:
    - "Kenji, Mia, Noah, Liam."
    - "We've got the brand new Clue box."
    - "In our house you've got to get back to the middle of the board before you can accuse."
    - "Liam should come before Noah."
    - "All right, that's the final list."
  table: {box: clue, players: [Kenji, Mia, Liam, Noah], rules: [centre]}
