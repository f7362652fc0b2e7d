# Model-written set-ups that the models and the code were tuned on. Each has only the family's lines.
- name: one-breath
  spoken: true
  lines:
    - "It's me, Dad and Priya, the old Cluedo, and Priya's never played."
    - "I'm Sam."
    - "That's everyone."
  table: {box: classic, players: [Sam, Dad, Priya], beginners: [Priya]}
- name: leeds
  spoken: true
  lines:
    - "Right, is it listening? Okay. We've got the one with Dr Orchid in it."
    - "So there's Karen, that's me, then Phil, then our Jess and her boyfriend Tariq."
    - "Phil, move your pint off the board."
    - "Tariq's not played before so go gentle."
    - "And that's your lot."
  table: {box: cluedo, players: [Karen, Phil, Jess, Tariq], beginners: [Tariq]}
- name: lazy-typist
  spoken: false
  lines:
    - "clue, the new one"
    - "me and my brother josh and mom"
    - "im kayla"
    - "josh wants plum and ill be scarlet"
    - "ok thats it"
  table: {box: clue, players: [Kayla=scarlet, Josh=plum, Mom]}
- name: mended
  spoken: true
  lines:
    - "Ann, Bob and Cy are playing."
    - "Sorry, not Cy, Di."
    - "It's the classic one."
    - "Actually it's the Orchid one, I just found her card."
    - "Yep, that's all of us."
  table: {box: cluedo, players: [Ann, Bob, Di]}
- name: swapped
  spoken: true
  lines:
    - "Mum, Tom, Gran and Ellie."
    - "Oh, the box? Mrs White. It's ancient."
    - "Swap Tom and Mum, they've moved."
    - "Who's playing again?"
    - "Great, let's get going."
  table: {box: classic, players: [Tom, Mum, Gran, Ellie]}
- name: all-new
  spoken: true
  lines:
    - "Hello! None of us have ever played this, so you'll have to walk us through it."
    - "The card says Chef White."
    - "Players are Wei, Hannah and Luis."
    - "Oh, Noor just got here, put her in too."
    - "Nobody else, we're good."
  table: {box: clue, players: [Wei, Hannah, Luis, Noor], beginners: [Wei, Hannah, Luis, Noor]}
- name: two-and-a-bot
  spoken: false
  lines:
    - "Just me and Grandpa tonight, so we'd like a computer player as well."
    - "My name is Oliver"
    - "We have the original from the 70s"
    - "We only have one die, the other's long gone"
    - "Done"
  table: {box: classic, players: [Oliver, Grandpa], computers: 1, rules: [one-die]}
- name: spelt
  spoken: true
  lines:
    - "Catherine, Sara and Jon, with Master Detective."
    - "Sarah wants to be Miss Peach."
    - "Kathryn's never played it."
    - "John is Colonel Mustard."
    - "That's the whole crew."
  table: {box: master-detective, players: [Catherine, Sara=peach, Jon=mustard], beginners: [Catherine]}
- name: house-rules
  spoken: true
  lines:
    - "We're playing Cluedo, the newer one with Orchid."
    - "In our house you can accuse from any room, none of that walking to the middle."
    - "And any leftover cards stay face down."
    - "It's Niamh, Declan, Aoife and Granny."
    - "Declan, stop eating the candlestick."
    - "That is everybody."
  table: {box: cluedo, players: [Niamh, Declan, Aoife, Granny], rules: [any-room, spare-face-down]}
- name: no-cards
  spoken: false
  lines:
    - "We lost half the cards so can you deal?"
    - "Old Clue. Players: Marcus, Tasha, Dre, Lil Mike"
    - "Dre is Green, Tasha is Peacock"
    - "all set"
  table: {box: classic, players: [Marcus, Tasha=peacock, Dre=green, Lil Mike], deal: digital}
- name: round-the-table
  spoken: true
  lines:
    - "Doctor Orchid."
    - "I'm Fiona and I'm Mrs Peacock."
    - "I'm Alastair, and I'll be the Colonel."
    - "I'm Wee Jock and I want to be Plum, and I've never played."
    - "That's us."
  table: {box: cluedo, players: [Fiona=peacock, Alastair=mustard, Wee Jock=plum], beginners: [Wee Jock]}
- name: bedtime
  spoken: true
  lines:
    - "Okay so tonight it's Dad, Maya, Ben, Zoe and Grandma."
    - "Does anybody want popcorn?"
    - "It's the brand new Clue we got at Christmas."
    - "Hang on, Ben's going to bed, so take him out."
    - "And we don't use those clue cards."
    - "Okay, that's everybody."
  table: {box: clue, players: [Dad, Maya, Zoe, Grandma], rules: [no-extra-cards]}
- name: team
  spoken: true
  lines:
    - "We've got the classic box."
    - "Rachel, Steve, Nana and Poppy."
    - "Poppy's only five so she's on a team with Nana."
    - "Steve's always Mustard."
    - "We're ready."
  table: {box: classic, players: [Rachel, Steve=mustard, Nana+Poppy]}
- name: garage
  spoken: false
  lines:
    - "It's the one with Dr Orchid and there's a garage on the board"
    - "Imran, Sana, Bilal"
    - "Which box did we say?"
    - "Add two easy computers"
    - "That's all"
  table: {box: cluedo+modern, players: [Imran, Sana, Bilal], computers: 2}
- name: between
  spoken: true
  lines:
    - "Mrs White's in ours."
    - "Pete, Linda and Carol."
    - "Oh, and Raj is playing, he's sitting between Pete and Linda."
    - "He hasn't played before."
    - "Has anyone seen my reading glasses?"
    - "No more, that's it."
  table: {box: classic, players: [Pete, Raj, Linda, Carol], beginners: [Raj]}
- name: everyone-shows
  spoken: true
  lines:
    - "Hi Butler, four of us tonight: Ingrid, Lars, Sofia and me, Erik."
    - "We play it so everybody who's got a card has to show one."
    - "And if someone has to leave, we split their cards between the rest of us."
    - "The box is the 2023 edition."
    - "Go ahead and deal."
  table: {box: clue, players: [Ingrid, Lars, Sofia, Erik], rules: [everyone-shows, leavers-shared]}
- name: changed-mind
  spoken: false
  lines:
    - "chef white"
    - "tom, lily, sam"
    - "one dice"
    - "no wait we found the other one, two dice"
    - "lily is new"
    - "actually lily has played before, its sam whos new"
    - "yep thats everyone"
  table: {box: clue, players: [Tom, Lily, Sam], beginners: [Sam]}
- name: pronouns
  spoken: true
  lines:
    - "It's Grandad's old set from the eighties."
    - "There's Grandad, Auntie Jo, and me."
    - "Oh, I'm Freddie."
    - "Auntie Jo hasn't played since she was little, she doesn't remember the rules."
    - "She wants to be Miss Scarlett."
    - "Bagsy Professor Plum."
    - "That's the lot of us."
  table: {box: classic, players: [Grandad, Auntie Jo=scarlet, Freddie=plum], beginners: [Auntie Jo]}
- name: replaced
  spoken: true
  lines:
    - "Amir, Beth, Colin and Dana, and it's the one with Miss Peach."
    - "Colin's had to go, Eve's taking his place."
    - "How do you win this thing anyway?"
    - "We'll deal the cards ourselves and tick them off on our phones."
    - "Okay, all here."
  table: {box: master-detective, players: [Amir, Beth, Eve, Dana], deal: hands}
- name: alone
  spoken: false
  lines:
    - "Just me, Harriet, against two computers"
    - "the new clue"
    - "make them hard"
    - "start"
  table: {box: clue, players: [Harriet], computers: 2, deal: digital}
- name: all-but-one
  spoken: true
  lines:
    - "So it's the Orchid box, and it's Kofi, Ama, Yaw and Mum."
    - "Only Mum has played before."
    - "Yaw, sit properly please."
    - "Ama's Scarlet, Kofi's Green."
    - "I think that's everyone."
  table: {box: cluedo, players: [Kofi=green, Ama=scarlet, Yaw, Mum], beginners: [Kofi, Ama, Yaw]}
- name: no-marks
  spoken: true
  lines:
    - "okay it's me and dave and helen and we've got the old one"
    - "my name's trish"
    - "dave has never played before"
    - "that's everyone"
  table: {box: classic, players: [Trish, Dave, Helen], beginners: [Dave]}
- name: computer-dropped
  spoken: true
  lines:
    - "Nadia and Theo, plus a computer."
    - "Mayor Green, Chef White, that lot."
    - "Oh wait, Mum says she'll play, so we don't need the computer."
    - "Right, we're all set."
  table: {box: clue, players: [Nadia, Theo, Mum]}
- name: order
  spoken: false
  lines:
    - "Classic. Jim, Pam, Dwight, Angela."
    - "Wrong order, it goes Pam, Jim, Angela, Dwight"
    - "Angela's Mrs. Peacock, obviously"
    - "Accusations only from the centre of the board"
    - "That's everyone, thanks"
  table: {box: classic, players: [Pam, Jim, Angela=peacock, Dwight], rules: [centre]}
- name: okonkwo
  spoken: true
  lines:
    - "Good evening, Butler. We are the Okonkwos: Chinedu, Adaeze, Obi and little Nneka."
    - "Nneka is seven and this is her very first game."
    - "Obi, those are not for eating."
    - "Our box has the doctor, Orchid, the one in pink."
    - "We are complete. Please begin."
  table: {box: cluedo, players: [Chinedu, Adaeze, Obi, Nneka], beginners: [Nneka]}
- name: dorm
  spoken: false
  lines:
    - "yo its me jake, tyler, and brianna"
    - "we got the 2023 one"
    - "tyler called mustard"
    - "none of the clue cards theyre dumb"
    - "k thats everybody"
  table: {box: clue, players: [Jake, Tyler=mustard, Brianna], rules: [no-extra-cards]}
- name: retired
  spoken: true
  lines:
    - "Now then. It's the Waddingtons one we've had since 1974."
    - "There's myself, Margaret, and Harold, and Joyce from next door."
    - "Harold likes to be the Colonel, don't you, Harold?"
    - "Joyce, would you like a sherry?"
    - "And that's all of us, dear."
  table: {box: classic, players: [Margaret, Harold=mustard, Joyce]}
- name: late-twins
  spoken: true
  lines:
    - "Dad, Mom, Hunter and Paige."
    - "It's got Chef White."
    - "Oh hold on, the twins want to play too, Mason and Mia."
    - "Neither of them has played."
    - "Hunter's got practice so he's out."
    - "Alright, that's the final lineup."
  table: {box: clue, players: [Dad, Mom, Paige, Mason, Mia], beginners: [Mason, Mia]}
- name: rules-first
  spoken: true
  lines:
    - "Before I forget, we only play with one dice."
    - "And whoever's got a card shows it, everybody, not just the first."
    - "It's old Cluedo."
    - "Gethin, Cerys, Rhodri."
    - "That's everyone, ta."
  table: {box: classic, players: [Gethin, Cerys, Rhodri], rules: [one-die, everyone-shows]}
- name: characters-first
  spoken: true
  lines:
    - "I want to be Miss Scarlet!"
    - "That's Poppy. Poppy is Scarlet, Daddy is Plum and Mummy is Peacock."
    - "We have Mrs White in ours."
    - "Poppy hasn't ever played."
    - "Okay, we're ready now."
  table: {box: classic, players: [Poppy=scarlet, Daddy=plum, Mummy=peacock], beginners: [Poppy]}
- name: office
  spoken: false
  lines:
    - "Master Detective edition"
    - "Players are Anita, Bruno, Carla, Dmitri, Esther, Farid and Gus"
    - "Gus had a meeting, remove him"
    - "Esther and Farid have never played"
    - "Who do you have so far?"
    - "Looks good, start the game"
  table: {box: master-detective, players: [Anita, Bruno, Carla, Dmitri, Esther, Farid], beginners: [Esther, Farid]}
- name: two-of-us
  spoken: true
  lines:
    - "It's only the two of us, Hamish and Morag."
    - "Could you give us a computer to play against, a clever one?"
    - "The box is the Doctor Orchid one."
    - "We'll use the bonus cards."
    - "Aye, that's us."
  table: {box: cluedo, players: [Hamish, Morag], computers: 1, rules: [extra-cards]}
- name: misheard
  spoken: true
  lines:
    - "We've got the new Clue."
    - "Tina, Marcus and Joel."
    - "No, no, Gina. Not Tina. Gina."
    - "Gina's going to be Peacock."
    - "Yes, that's everyone."
  table: {box: clue, players: [Gina=peacock, Marcus, Joel]}
- name: box-twice
  spoken: true
  lines:
    - "It's the new one, I think."
    - "Playing tonight we've got Arjun, Meera, Dadi and Rohan."
    - "Oh wait, no, I'm looking at the cards and it's Mrs White, so it's the old one."
    - "Dadi's never played this."
    - "Which one have you got down now?"
    - "Good. That's all of us."
  table: {box: classic, players: [Arjun, Meera, Dadi, Rohan], beginners: [Dadi]}
- name: phones
  spoken: false
  lines:
    - "we dont have the cards anymore so do it on our phones"
    - "classic"
    - "Lena, Max, Oma, Opa"
    - "Oma and Opa are beginners"
    - "thats it go"
  table: {box: classic, players: [Lena, Max, Oma, Opa], beginners: [Oma, Opa], deal: digital}
- name: seat-shuffle
  spoken: true
  lines:
    - "Chef White version."
    - "Going round it's Bea, Cal, Dot and Ed."
    - "Cal and Dot have just switched chairs."
    - "Who's turned the heating up?"
    - "And Flo's come in, she'll sit at the end."
    - "That's definitely everybody now."
  table: {box: clue, players: [Bea, Dot, Cal, Ed, Flo]}
- name: teach-us
  spoken: true
  lines:
    - "We just got this for Christmas and we have no idea how to play."
    - "It says Dr. Orchid on one of the cards."
    - "I'm Nicole, and there's my husband Greg and our son Wyatt."
    - "Wyatt wants the green one."
    - "Yep, just the three of us."
  table: {box: cluedo, players: [Nicole, Greg, Wyatt=green], beginners: [Nicole, Greg, Wyatt]}
- name: colour-squabble
  spoken: true
  lines:
    - "Original Clue. Emma, Olivia, Noah and Dad."
    - "Emma's Scarlet."
    - "No, I wanted Scarlet!"
    - "Fine. Olivia's Scarlet and Emma's Peacock."
    - "Noah, you're Green."
    - "That's everybody, let's go before they fight."
  table: {box: classic, players: [Emma=peacock, Olivia=scarlet, Noah=green, Dad]}
- name: leaver-rule
  spoken: true
  lines:
    - "Sanjay, Deepa, Kiran, and Anjali, on the Orchid version."
    - "Kiran might have to go to bed halfway, so if somebody leaves we'll share their cards out."
    - "Is there any chai left?"
    - "Spare cards we keep face down."
    - "Okay, done, that's all."
  table: {box: cluedo, players: [Sanjay, Deepa, Kiran, Anjali], rules: [leavers-shared, spare-face-down]}
- name: who-am-i
  spoken: false
  lines:
    - "I'm Rosa"
    - "also playing: Miguel and Abuela"
    - "we have the one with Miss Peach"
    - "I'll be Madame Rose"
    - "who am I?"
    - "that's all of us"
  table: {box: master-detective, players: [Rosa=rose, Miguel, Abuela]}
- name: steven
  spoken: true
  lines:
    - "Stephen, Claire and Geoff."
    - "Mrs White one."
    - "Steven's never played before."
    - "Jeff will be Plum."
    - "Clare's going to be Mrs White."
    - "That's the lot."
  table: {box: classic, players: [Stephen, Claire=white, Geoff=plum], beginners: [Stephen]}
- name: bots
  spoken: false
  lines:
    - "Me (Dan) and Lucy vs 2 computers"
    - "New Clue"
    - "actually just one computer"
    - "Lucy is new to this"
    - "ready"
  table: {box: clue, players: [Dan, Lucy], computers: 1, beginners: [Lucy]}
- name: modern
  spoken: true
  lines:
    - "Ours has Chef White, and the rooms are different, there's a garage and a games room."
    - "It's Tess, Will and Grace."
    - "Will, will you stop that?"
    - "Grace doesn't know the rules."
    - "Nobody else."
  table: {box: clue+modern, players: [Tess, Will, Grace], beginners: [Grace]}
- name: grandad-out
  spoken: true
  lines:
    - "So, Nan, Grandad, Lewis, Chloe, and me, Becky."
    - "Grandad says he'll just watch."
    - "It's the really old box."
    - "Lewis and Chloe haven't played it before."
    - "Shall I put the kettle on first?"
    - "Right, that's us lot, off we go."
  table: {box: classic, players: [Nan, Lewis, Chloe, Becky], beginners: [Lewis, Chloe]}
- name: all-in-one
  spoken: true
  lines:
    - "Hi, it's Yuki, Ken and Mari, we've got the Orchid box, we use one die, Mari's new, and that's everyone."
  table: {box: cluedo, players: [Yuki, Ken, Mari], beginners: [Mari], rules: [one-die]}
- name: rule-withdrawn
  spoken: true
  lines:
    - "Mrs White. Paul, Ruth and Simon."
    - "Let's have everyone show a card if they can."
    - "Hmm, no, on second thoughts just the first person shows, like normal."
    - "But you do have to get to the middle to accuse."
    - "We're all here."
  table: {box: classic, players: [Paul, Ruth, Simon], rules: [centre]}
- name: irish
  spoken: true
  lines:
    - "Howya. There's Saoirse, Oisín, Mam and Da."
    - "The box is the one with the Reverend Green and Doctor Orchid."
    - "Da's only after sitting down, he's never played it in his life."
    - "Oisín is Plum."
    - "That's the whole lot of us now."
  table: {box: cluedo, players: [Saoirse, Oisín=plum, Mam, Da], beginners: [Da]}
- name: tick
  spoken: false
  lines:
    - "2023 Clue"
    - "Aisha, Bilal, Zara, Hamza"
    - "we'll deal normally and enter our own cards"
    - "swap Bilal and Hamza"
    - "whats the order now"
    - "perfect thats everyone"
  table: {box: clue, players: [Aisha, Hamza, Zara, Bilal], deal: hands}
- name: dog
  spoken: true
  lines:
    - "Okay, Rufus, down! Sorry. It's me, Kate and Joe."
    - "Alex. I'm Alex."
    - "We've got the classic."
    - "Rufus is the dog, he's not playing."
    - "Joe's a first-timer."
    - "All done."
  table: {box: classic, players: [Alex, Kate, Joe], beginners: [Joe]}
- name: instead
  spoken: true
  lines:
    - "We're playing the Peach one, with Ian, Judy, Karl and Lou."
    - "Actually Moira's playing instead of Karl."
    - "She's new to it."
    - "Judy will take Sergeant Gray."
    - "No one else, thanks."
  table: {box: master-detective, players: [Ian, Judy=gray, Moira, Lou], beginners: [Moira]}
- name: one-by-one
  spoken: true
  lines:
    - "The old one."
    - "Mum."
    - "Then Dad."
    - "Then Archie."
    - "And Isla."
    - "Isla's only little, she'll need teaching."
    - "That's it."
  table: {box: classic, players: [Mum, Dad, Archie, Isla], beginners: [Isla]}
- name: question
  spoken: true
  lines:
    - "Cluedo with Orchid. Ben, Amy, Raj."
    - "Can you play with only three?"
    - "What do we do with the little weapons?"
    - "Amy's never played and neither has Raj."
    - "Okay, I think we're good to go."
  table: {box: cluedo, players: [Ben, Amy, Raj], beginners: [Amy, Raj]}
- name: no-marks-2
  spoken: true
  lines:
    - "we've got the one with chef white"
    - "there's maria and jose and carmen"
    - "carmen wants to be scarlet"
    - "oh and we play with one die"
    - "that's everybody"
  table: {box: clue, players: [Maria, Jose, Carmen=scarlet], rules: [one-die]}
- name: not-new
  spoken: true
  lines:
    - "Orchid edition, for Liam, Freya and Otto."
    - "We're all new to this."
    - "Well, Otto's played before, actually."
    - "Could we have a computer player too?"
    - "Right then, deal us in."
  table: {box: cluedo, players: [Liam, Freya, Otto], beginners: [Liam, Freya], computers: 1}
- name: assorted-a
  spoken: true
  lines:
    - "Okay, so, um, we've got, let me see, it's the one with Dr. Orchid, and it's going to be me, Hannah, plus Greg and Tilly."
    - "Tilly, sweetheart, not in your mouth."
    - "Greg's never actually played Cluedo, can you believe it?"
    - "I think that's all of us, yeah."
  table: {box: cluedo, players: [Hannah, Greg, Tilly], beginners: [Greg]}
- name: assorted-b
  spoken: false
  lines:
    - "Hi! We have the vintage 1972 Clue."
    - "There are 4 players: Bob, Linda, Tina and Gene."
    - "Louise wants in as well."
    - "Tina will be Miss Scarlet and Gene wants Colonel Mustard."
    - "That is the complete list."
  table: {box: classic, players: [Bob, Linda, Tina=scarlet, Gene=mustard, Louise]}
- name: assorted-c
  spoken: true
  lines:
    - "Abuela, Mateo, Lucia and Papi."
    - "Mateo, ya, sit down."
    - "It's the new box with the chef lady."
    - "Abuela needs you to teach her."
    - "Oh, and we play that everybody shows a card if they have one."
    - "Okay, nobody else. Vamos."
  table: {box: clue, players: [Abuela, Mateo, Lucia, Papi], beginners: [Abuela], rules: [everyone-shows]}
- name: assorted-d
  spoken: true
  lines:
    - "Righto. Bruce, Sheila, Kylie, and Jase."
    - "We've only got the one die, the dog got the other."
    - "It's an oldie, got Mrs White in it."
    - "Jase has nicked off to the servo, so count him out."
    - "That's us, mate."
  table: {box: classic, players: [Bruce, Sheila, Kylie], rules: [one-die]}
- name: assorted-e
  spoken: true
  lines:
    - "I'm Priyanka and I'll take Mrs Peacock."
    - "I'm Tom. Green, please."
    - "Hello, I'm Grandad, and I don't mind who I am."
    - "It's the Orchid version."
    - "And Tom's new to this."
    - "That's everyone here."
  table: {box: cluedo, players: [Priyanka=peacock, Tom=green, Grandad], beginners: [Tom]}
- name: assorted-f
  spoken: false
  lines:
    - "master detective"
    - "nate, jo, kim, lee, sam, pat"
    - "pat and kim are noobs"
    - "can we get a computer too"
    - "thats everyone lets go"
  table: {box: master-detective, players: [Nate, Jo, Kim, Lee, Sam, Pat], computers: 1, beginners: [Pat, Kim]}
- name: assorted-g
  spoken: true
  lines:
    - "So the players are Alice, Bernard and Cynthia."
    - "Hang on, Bernard's name is actually Bernie, he hates Bernard."
    - "We're on the twenty twenty-three Clue."
    - "We won't be using the Clue cards."
    - "Who have you got playing?"
    - "Perfect, that's all."
  table: {box: clue, players: [Alice, Bernie, Cynthia], rules: [no-extra-cards]}
- name: assorted-h
  spoken: true
  lines:
    - "Is this on? Right. Old Cluedo, three of us, Fran, Ollie and Kit."
    - "Spare cards, if there are any, go face up."
    - "Ollie wants to be the purple one."
    - "Fran's Peacock."
    - "Ooh, is that the doorbell?"
    - "Never mind, it's next door. That's everybody."
  table: {box: classic, players: [Fran=peacock, Ollie=plum, Kit], rules: [spare-face-up]}
- name: assorted-i
  spoken: true
  lines:
    - "We're all first-timers here, so go slow."
    - "It's Jamal, Keisha, and their cousin Dre."
    - "The box has Chef White on it."
    - "Auntie Monique's going to jump in too."
    - "Cool, that's the squad."
  table: {box: clue, players: [Jamal, Keisha, Dre, Auntie Monique], beginners: [Jamal, Keisha, Dre, Auntie Monique]}
- name: assorted-j
  spoken: false
  lines:
    - "Players: Ingrid, Bjorn, Astrid"
    - "Box: the one with Mrs White"
    - "Actually sorry it's Dr Orchid not Mrs White"
    - "We'd like the app to deal the cards"
    - "Finished"
  table: {box: cluedo, players: [Ingrid, Bjorn, Astrid], deal: digital}
- name: assorted-k
  spoken: true
  lines:
    - "Just Dad and me tonight. I'm Evie."
    - "Can the computer be the third player?"
    - "It's Mum's old one from when she was little."
    - "I want to be Scarlet, and Dad can be Mustard."
    - "Go!"
  table: {box: classic, players: [Dad=mustard, Evie=scarlet], computers: 1}
- name: assorted-l
  spoken: true
  lines:
    - "Marc, Sophie, Leigh and Jon. The Orchid one."
    - "Mark's going to be Plum."
    - "Lee hasn't played before."
    - "Oh, Sofie and John have swapped places."
    - "Yep, all present."
  table: {box: cluedo, players: [Marc=plum, Jon, Leigh, Sophie], beginners: [Leigh]}
- name: assorted-m
  spoken: true
  lines:
    - "We've got a house rule that you can accuse from anywhere."
    - "Doctor Orchid's in ours."
    - "It's Rhys, Carys, Mam and Taid."
    - "Has Taid got his hearing aid in?"
    - "Rhys is sitting next to Mam now, after her."
    - "There we are, that's everyone."
  table: {box: cluedo, players: [Carys, Mam, Rhys, Taid], rules: [any-room]}
- name: assorted-n
  spoken: false
  lines:
    - "hey its ravi, im playing with my wife anu and our daughter diya"
    - "diya is 8 and has never played"
    - "we have clue 2023"
    - "no thats it"
  table: {box: clue, players: [Ravi, Anu, Diya], beginners: [Diya]}
- name: assorted-o
  spoken: true
  lines:
    - "Ted, Barney, Robin, Lily, and Marshall."
    - "Classic edition."
    - "Barney's out, he's got a date."
    - "Actually no, Barney's back in."
    - "Nobody's new, we've all played."
    - "Let's get this started."
  table: {box: classic, players: [Ted, Robin, Lily, Marshall, Barney]}
- name: assorted-p
  spoken: true
  lines:
    - "It's the big one, Master Detective."
    - "There's Gran, Grandpa, Mum, Dad, Isla, and Finn."
    - "Isla and Finn will play as a team."
    - "Grandpa fancies being Monsieur Brunette."
    - "Does anyone need the toilet before we start?"
    - "Okay, that's the lot of us."
  table: {box: master-detective, players: [Gran, Grandpa=brunette, Mum, Dad, Isla+Finn]}
- name: assorted-q
  spoken: true
  lines:
    - "Chef White. And we do have a garage."
    - "Me, Nora and Theo. Me being Claudia."
    - "If one of us has to leave, just share out the cards."
    - "Done and dusted."
  table: {box: clue+modern, players: [Claudia, Nora, Theo], rules: [leavers-shared]}
- name: assorted-r
  spoken: false
  lines:
    - "the old one"
    - "Mum, Dad, Zac, Bella"
    - "Bella's never played and Zac's only played once so teach them both"
    - "two dice is fine"
    - "we're all here"
  table: {box: classic, players: [Mum, Dad, Zac, Bella], beginners: [Bella, Zac]}
- name: assorted-s
  spoken: true
  lines:
    - "Right, so there's Pauline, Derek, and Maureen."
    - "No, not Maureen, sorry, Doreen."
    - "Derek, you'll be Reverend Green as usual?"
    - "We've got the newer Cluedo, with that Orchid woman."
    - "We like to deal them ourselves and then tell you what we've got."
    - "That'll be all, thank you."
  table: {box: cluedo, players: [Pauline, Derek=green, Doreen], deal: hands}
- name: assorted-t
  spoken: true
  lines:
    - "Hey Butler, set up a game for Chris, Dana and Eli."
    - "Put in two computer players, make them easy."
    - "It's the latest version."
    - "Actually, one computer's plenty."
    - "That's it for players."
  table: {box: clue, players: [Chris, Dana, Eli], computers: 1}
- name: assorted-u
  spoken: true
  lines:
    - "Ours has got Mrs White."
    - "Kwame's playing."
    - "Efua's playing."
    - "And me, I'm Kojo."
    - "Efua, have you played before? No? Okay, Efua's never played."
    - "We're set."
  table: {box: classic, players: [Kwame, Efua, Kojo], beginners: [Efua]}
- name: assorted-v
  spoken: false
  lines:
    - "Sam, Alex, Jordan & Taylor"
    - "Orchid"
    - "Jordan goes before Alex"
    - "leftover cards face down pls"
    - "that's all, thanks!"
  table: {box: cluedo, players: [Sam, Jordan, Alex, Taylor], rules: [spare-face-down]}
- name: assorted-w
  spoken: true
  lines:
    - "We found this in the cupboard of the holiday cottage, it looks about forty years old."
    - "Playing are Neil, Sue, Amy and Amy's friend Holly."
    - "Holly's never seen it before."
    - "It's still raining, isn't it?"
    - "That's everybody that's playing."
  table: {box: classic, players: [Neil, Sue, Amy, Holly], beginners: [Holly]}
- name: assorted-x
  spoken: true
  lines:
    - "New Clue. Mom, Dad, Aiden."
    - "Aidan's Green. Mom's Scarlet."
    - "Wait, Mom wants White instead."
    - "What color is Dad?"
    - "Dad'll be Plum."
    - "Alright, we're ready to roll."
  table: {box: clue, players: [Mom=white, Dad=plum, Aiden=green]}
- name: sunday-roast
  spoken: true
  lines:
    - "Right, plates away. It's Gillian, Trevor, our Sophie and Sophie's fella, Kamal."
    - "Kamal's not come across it before, have you, love?"
    - "The box? Hang on. Mrs White, it says."
    - "Trevor, don't pick at the chicken."
    - "I think that's everybody, so crack on."
  table: {box: classic, players: [Gillian, Trevor, Sophie, Kamal], beginners: [Kamal]}
- name: roommates
  spoken: false
  lines:
    - "ok we have the dr orchid version"
    - "priya, dev, marcus, and me (jen)"
    - "marcus is mustard"
    - "dev has no idea how to play"
    - "thats everybody"
  table: {box: cluedo, players: [Priya, Dev, Marcus=mustard, Jen], beginners: [Dev]}
- name: snow-day
  spoken: true
  lines:
    - "School's cancelled, so it's me and the boys, Owen and Caleb."
    - "I'm Heather."
    - "We have the Clue that came out in 2023."
    - "We always take the Clue cards out."
    - "Caleb wants to be Professor Plum."
    - "That's all three of us."
  table: {box: clue, players: [Heather, Owen, Caleb=plum], rules: [no-extra-cards]}
- name: big-table
  spoken: true
  lines:
    - "It's Master Detective tonight, since there's seven of us."
    - "Ana, Boris, Carmen, Dinesh, Elke, Felipe and Greta."
    - "Could someone open another bottle?"
    - "Boris and Elke have traded places."
    - "Felipe is playing for the first time."
    - "That's the full house."
  table: {box: master-detective, players: [Ana, Elke, Carmen, Dinesh, Boris, Felipe, Greta], beginners: [Felipe]}
- name: grandparents
  spoken: true
  lines:
    - "Hello, dear. There's Nanna, Pop and Matilda."
    - "None of us knows how to play, I'm afraid."
    - "The lady on the box is called Doctor Orchid."
    - "Matilda would like to be the red one."
    - "Yes, that's all of us."
  table: {box: cluedo, players: [Nanna, Pop, Matilda=scarlet], beginners: [Nanna, Pop, Matilda]}
- name: couple
  spoken: false
  lines:
    - "It's just Theo and Mina, plus one computer player please"
    - "Chef White"
    - "We'd like to use only one die"
    - "All good, begin"
  table: {box: clue, players: [Theo, Mina], computers: 1, rules: [one-die]}
- name: wrong-name
  spoken: true
  lines:
    - "Old Cluedo. Hamza, Ellen and Rory."
    - "Did you say Alan? It's Ellen. Oh, you got it."
    - "Sorry, it's not Rory, it's Ruaridh's brother, Angus."
    - "Angus is Reverend Green."
    - "We're all here now."
  table: {box: classic, players: [Hamza, Ellen, Angus=green]}
- name: change-box
  spoken: true
  lines:
    - "We've got the original one."
    - "The players are Dad, Nia and Zuri."
    - "Wait, that's the wrong box, this one's got Chef White."
    - "Zuri's a beginner."
    - "Mom's going to play too."
    - "Okay, now that's everyone."
  table: {box: clue, players: [Dad, Nia, Zuri, Mom], beginners: [Zuri]}
- name: quick
  spoken: false
  lines:
    - "orchid; tom, dick, harry; one die; go"
  table: {box: cluedo, players: [Tom, Dick, Harry], rules: [one-die]}
- name: cabin
  spoken: true
  lines:
    - "So we've got Erik, Kirsten, and their two, Lars and Annika."
    - "Somebody put another log on."
    - "It's a really old set, Mrs White and Mr Green."
    - "Our rule is that everyone who has a card has to show it."
    - "Annika's off to bed, so just the three."
    - "Yep, that's it."
  table: {box: classic, players: [Erik, Kirsten, Lars], rules: [everyone-shows]}
- name: spelling
  spoken: true
  lines:
    - "The Orchid one. It's Katherine, Jon, and Steph."
    - "Catherine's never played."
    - "John's going to be Colonel Mustard."
    - "Who's playing, again?"
    - "Lovely, that's everyone."
  table: {box: cluedo, players: [Katherine, Jon=mustard, Steph], beginners: [Katherine]}
- name: screen-cards
  spoken: true
  lines:
    - "The cards went missing years ago, so you'll have to deal on the screen."
    - "It's the classic game."
    - "Me, Dad and Aunt Viv."
    - "My name's Callum."
    - "That's all of us, deal away."
  table: {box: classic, players: [Callum, Dad, Aunt Viv], deal: digital}
- name: order-fix
  spoken: false
  lines:
    - "New Clue"
    - "Amy, Ben, Cara, Dylan"
    - "Cara should be before Ben"
    - "Dylan = Green"
    - "Nobody else"
  table: {box: clue, players: [Amy, Cara, Ben, Dylan=green]}
- name: teams
  spoken: true
  lines:
    - "Mum and Rosie are playing together as one team."
    - "Then there's Dad and Jack."
    - "We've got Doctor Orchid."
    - "Jack, put the lid down."
    - "That's us all."
  table: {box: cluedo, players: [Mum+Rosie, Dad, Jack]}
- name: leave-rule
  spoken: true
  lines:
    - "Wanjiru, Otieno, Akinyi, Baraka."
    - "The one with the chef."
    - "If anyone drops out, we divide their cards among the others."
    - "And the odd cards go face down."
    - "What rules have you got so far?"
    - "Good, we can begin."
  table: {box: clue, players: [Wanjiru, Otieno, Akinyi, Baraka], rules: [leavers-shared, spare-face-down]}
- name: no-computer
  spoken: false
  lines:
    - "Me and Sam and a bot"
    - "I'm Jo"
    - "the old one"
    - "oh Lee just showed up so drop the bot and add Lee"
    - "all set"
  table: {box: classic, players: [Jo, Sam, Lee]}
- name: party
  spoken: true
  lines:
    - "Okay everybody, quiet! Butler, it's Tiffany, Brandon, Keisha, Mike and Big Mike."
    - "Who brought the guac?"
    - "Ours is the brand new one."
    - "Tiffany and Brandon haven't ever played."
    - "Keisha's calling Peacock."
    - "That's the whole crew, let's do it."
  table: {box: clue, players: [Tiffany, Brandon, Keisha=peacock, Mike, Big Mike], beginners: [Tiffany, Brandon]}
- name: rethink
  spoken: true
  lines:
    - "Cluedo, the 2016 one. Ewan, Isobel, Moira."
    - "Ewan's Plum and Isobel's Scarlet."
    - "No, swap that, Ewan's Scarlet and Isobel's Plum."
    - "We don't make people go to the centre to accuse."
    - "That'll do us."
  table: {box: cluedo, players: [Ewan=scarlet, Isobel=plum, Moira], rules: [any-room]}
- name: first-person
  spoken: true
  lines:
    - "I've never played this before."
    - "I'm Gus. I'm with Hattie and Ned, and they've both played."
    - "It's the one with Mrs White."
    - "That's the three of us."
  table: {box: classic, players: [Gus, Hattie, Ned], beginners: [Gus]}
- name: vosk
  spoken: true
  lines:
    - "it's the one with doctor orchid"
    - "peter susan edmund and lucy"
    - "lucy has never played before"
    - "edmund isn't playing after all"
    - "that's everyone"
  table: {box: cluedo, players: [Peter, Susan, Lucy], beginners: [Lucy]}
- name: modern-orchid
  spoken: true
  lines:
    - "It's Orchid, but with the modern house, the one with the garage."
    - "Reza, Shirin, Darius."
    - "Is it my turn to pick the music?"
    - "Put Shirin first."
    - "We're ready to start."
  table: {box: cluedo+modern, players: [Shirin, Reza, Darius]}
- name: how-to-win
  spoken: false
  lines:
    - "we've got miss peach in ours"
    - "Lola, Ivy, Max, Ren"
    - "how do you win?"
    - "Ivy and Ren are first timers"
    - "that's the list"
  table: {box: master-detective, players: [Lola, Ivy, Max, Ren], beginners: [Ivy, Ren]}
- name: two-dice
  spoken: true
  lines:
    - "Tonight it's Bill, Sue and Grace, with the nineteen eighties box."
    - "We'll only use one die."
    - "Oh, here's the other one, it was under the board. Two dice then."
    - "Bill always has to be Mustard."
    - "Nobody else is playing."
  table: {box: classic, players: [Bill=mustard, Sue, Grace]}
- name: neighbour
  spoken: true
  lines:
    - "Chef White edition. There's Joao, Ines and Tiago."
    - "Oh, that's the door. Come in, Marta!"
    - "Marta from next door is going to play as well, and she's never played."
    - "She'll sit between Ines and Tiago."
    - "Right, now we're complete."
  table: {box: clue, players: [Joao, Ines, Marta, Tiago], beginners: [Marta]}
- name: tick-hands
  spoken: false
  lines:
    - "Classic"
    - "Olu, Femi, Bisi"
    - "We've already dealt the cards, we'll tick our hands on the phones"
    - "Which box did I say?"
    - "Yes that's everybody"
  table: {box: classic, players: [Olu, Femi, Bisi], deal: hands}
- name: sulk
  spoken: true
  lines:
    - "It's Ruby, Alfie, Mum and Nan, and we've got the Dr Orchid one."
    - "I don't want to play if Ruby's Scarlet."
    - "Fine, Alfie's not playing."
    - "Ruby's Scarlet."
    - "Oh, now he wants to. Put Alfie back in."
    - "That's everyone, finally."
  table: {box: cluedo, players: [Ruby=scarlet, Mum, Nan, Alfie]}
- name: solo
  spoken: true
  lines:
    - "Only me tonight, Dorothy."
    - "I'd like two computers to play against, not too clever."
    - "I have the old Waddingtons box."
    - "That's all, thank you."
  table: {box: classic, players: [Dorothy], computers: 2, deal: digital}
- name: bonus
  spoken: false
  lines:
    - "Players: Kit, Noor, Sasha"
    - "It's the UK Cluedo with Orchid"
    - "We play with the bonus cards"
    - "Teach Noor"
    - "Done"
  table: {box: cluedo, players: [Kit, Noor, Sasha], beginners: [Noor], rules: [extra-cards]}
- name: intros
  spoken: true
  lines:
    - "It's the new Clue."
    - "Hi, I'm Wendell, and I'll be Mayor Green."
    - "I'm Charlene and I'm Solicitor Peacock."
    - "And I'm Junior, I'm the yellow one, and this is my first time."
    - "That's everybody."
  table: {box: clue, players: [Wendell=green, Charlene=peacock, Junior=mustard], beginners: [Junior]}
- name: everyone-but
  spoken: true
  lines:
    - "Mrs White's in it. Frank, Edna, Roy and Pat."
    - "We've all played except Roy."
    - "Is there any more of that shortbread?"
    - "And you must be in the middle to accuse."
    - "That is the lot."
  table: {box: classic, players: [Frank, Edna, Roy, Pat], beginners: [Roy], rules: [centre]}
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
- name: okafor-3
  spoken: true
  lines: ["Ours has Mrs White in it.", "It's myself, Chidi, with Ngozi and Emeka.", "That's the whole gang."]
  table:
    box: classic
    players: [Chidi, Ngozi, Emeka]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: late-gran-3
  spoken: true
  lines: ["Dr Orchid, the pink one.", "Rhys, Carys and Mam.", "Hang on, Nain fancies a go as well, she's never played.", "That's all of us now."]
  table:
    box: cluedo
    players: [Rhys, Carys, Mam, Nain]
    computers: 0
    beginners: [Nain]
    rules: []
    deal: draw
- name: all-at-once-3
  spoken: false
  lines: ["chef white. tyler is plum, madison is scarlet and dad doesnt care who he is", "what do you have so far", "yep thats everybody"]
  table:
    box: clue
    players: [Tyler=plum, Madison=scarlet, Dad]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: peach-six-3
  spoken: true
  lines: ["We've got Miss Peach, it's the big old Master Detective one.", "Walt, June, Hank, Dottie and Earl.", "Hank wants Sergeant Gray and Dottie will take Madame Rose.", "We're all set."]
  table:
    box: master-detective
    players: [Walt, June, Hank=gray, Dottie=rose, Earl]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: name-fix-3
  spoken: true
  lines: ["Mrs White.", "Kristen, Lars and Freja are playing.", "No, it's Kirsten, not Kristen.", "Yes, that's all of us."]
  table:
    box: classic
    players: [Kirsten, Lars, Freja]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: drop-one-3
  spoken: true
  lines: ["Doctor Orchid is there.", "Aarav, Diya, Mummy and Papa will be playing.", "Mummy has to take a call, so leave her out.", "That's all, we can start."]
  table:
    box: cluedo
    players: [Aarav, Diya, Papa]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: swap-3
  spoken: false
  lines: ["mrs white", "ines, tiago and rui", "ines is peacock and tiago is green", "actually ines and tiago want to swap", "ok ready"]
  table:
    box: classic
    players: [Ines=green, Tiago=peacock, Rui]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: no-cards-3
  spoken: true
  lines: ["It's the old one with Mrs White, but the cards have gone walkabout.", "Can you do the dealing for us?", "Bev, Trevor and Shaz.", "Yeah, that's the lot, mate."]
  table:
    box: classic
    players: [Bev, Trevor, Shaz]
    computers: 0
    beginners: []
    rules: []
    deal: digital
- name: robot-3
  spoken: true
  lines: ["Chef White.", "Just two of us, Hannah and Eli.", "Could we get a computer player to make it three?", "Great, we're good to go."]
  table:
    box: clue
    players: [Hannah, Eli]
    computers: 1
    beginners: []
    rules: []
    deal: draw
- name: one-die-3
  spoken: false
  lines: ["the one with mrs white", "we only have one die btw", "Pierre, Amelie, Luc", "that is everyone"]
  table:
    box: classic
    players: [Pierre, Amelie, Luc]
    computers: 0
    beginners: []
    rules: [one-die]
    deal: draw
- name: all-new-3
  spoken: true
  lines: ["I can see a Dr Orchid here.", "Wei, Mei Ling and Jun. None of us has ever played this before.", "Okay, nobody else, let's begin."]
  table:
    box: cluedo
    players: [Wei, Mei Ling, Jun]
    computers: 0
    beginners: [Wei, Mei Ling, Jun]
    rules: []
    deal: draw
- name: me-next-3
  spoken: true
  lines: ["Mrs White, I think. Yes, Mrs White.", "Me, Callum and Isla.", "Oh, sorry, I'm Fiona.", "Aye, that's everybody."]
  table:
    box: classic
    players: [Fiona, Callum, Isla]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: aside-3
  spoken: true
  lines: ["Ours says Chef White.", "Honey, can you get the dog off the table?", "Okay so it's Marcus, Tanya and Jada.", "Who ate all the pretzels?", "That's it, that's everyone."]
  table:
    box: clue
    players: [Marcus, Tanya, Jada]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: box-change-3
  spoken: false
  lines: ["mrs white", "oh wait no its dr orchid sorry", "ollie poppy and mum", "thats us"]
  table:
    box: cluedo
    players: [Ollie, Poppy, Mum]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: show-all-3
  spoken: true
  lines: ["We have Mrs White.", "Sipho, Thandi, Lerato and Gogo.", "In our house everybody who has a card has to show one, not just the first person.", "Sharp, we're ready."]
  table:
    box: classic
    players: [Sipho, Thandi, Lerato, Gogo]
    computers: 0
    beginners: []
    rules: [everyone-shows]
    deal: draw
- name: players-first-3
  spoken: true
  lines: ["So there's Niamh, Cian and Aoife playing tonight.", "Oh, the box, it's Dr Orchid.", "Grand, that's all of us."]
  table:
    box: cluedo
    players: [Niamh, Cian, Aoife]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: spare-3
  spoken: false
  lines: ["Orchid", "Anke, Joost, Femke and Bram", "We keep the leftover cards face down", "Nobody else, go ahead"]
  table:
    box: cluedo
    players: [Anke, Joost, Femke, Bram]
    computers: 0
    beginners: []
    rules: [spare-face-down]
    deal: draw
- name: leavers-3
  spoken: true
  lines: ["The one with Mrs White.", "Rosa, Miguel, Abuela and Nico.", "Nico might go to bed early. If somebody leaves we share their cards out among the rest.", "Okay, that's everybody."]
  table:
    box: classic
    players: [Rosa, Miguel, Abuela, Nico]
    computers: 0
    beginners: []
    rules: [leavers-shared]
    deal: draw
- name: change-char-3
  spoken: true
  lines: ["It's the new one, with Chef White.", "Zoe, Ben and Mom.", "Zoe wants to be Scarlett and Ben's going to be Colonel Mustard.", "Actually Zoe's changed her mind, she'd rather be Peacock.", "Ready when you are."]
  table:
    box: clue
    players: [Zoe=peacock, Ben=mustard, Mom]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: intro-round-3
  spoken: true
  lines: ["Mrs White is in ours.", "I'm Yusuf and I'll be Mr Green.", "Hi, my name's Leyla.", "Deniz here, I'll have Professor Plum.", "There's no one else."]
  table:
    box: classic
    players: [Yusuf=green, Leyla, Deniz=plum]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: two-bots-3
  spoken: false
  lines: ["classic clue, mrs white", "just me, greg, against two computers", "you deal the cards", "lets go"]
  table:
    box: classic
    players: [Greg]
    computers: 2
    beginners: []
    rules: []
    deal: digital
- name: replace-3
  spoken: true
  lines: ["We've got the Orchid one.", "Harriet, George and Grandad.", "Grandad's nodded off, so Uncle Pete's playing instead.", "Right, that's everyone."]
  table:
    box: cluedo
    players: [Harriet, George, Uncle Pete]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: peach-new-3
  spoken: false
  lines: ["miss peach is in it", "kenji, yuki, haruto, sakura", "yuki wants to be miss peach", "its harutos first time", "all here"]
  table:
    box: master-detective
    players: [Kenji, Yuki=peach, Haruto, Sakura]
    computers: 0
    beginners: [Haruto]
    rules: []
    deal: draw
- name: readback-3
  spoken: true
  lines: ["Chef White's in this one.", "Andre, Simone and Kayla.", "Who have you got down so far?", "Put Darius down too.", "That's everybody, let's play."]
  table:
    box: clue
    players: [Andre, Simone, Kayla, Darius]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: colours-3
  spoken: true
  lines: ["Mrs White, the housekeeper.", "Matteo takes the yellow one, Giulia the red one, and Nonna the blue.", "We are all here."]
  table:
    box: classic
    players: [Matteo=mustard, Giulia=scarlet, Nonna=peacock]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: bot-off-3
  spoken: false
  lines: ["dr orchid", "sanna and mikko plus one computer", "aino just got home so add her and forget the computer", "ok thats all"]
  table:
    box: cluedo
    players: [Sanna, Mikko, Aino]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: long-breath-3
  spoken: true
  lines: ["We have the Mrs White version, and it's Dana, Avi and Noa, and Noa's never played.", "Dana is going to be Mrs White. And we play with a single die.", "Yes, that's everyone."]
  table:
    box: classic
    players: [Dana=white, Avi, Noa]
    computers: 0
    beginners: [Noa]
    rules: [one-die]
    deal: draw
- name: kiwi-3
  spoken: true
  lines: ["Yeah nah, no Mrs White, we've got Dr Orchid.", "There's Aroha, Tama, Wiremu and Nan.", "Shove over, I can't reach the board.", "Sweet as, that's all of us."]
  table:
    box: cluedo
    players: [Aroha, Tama, Wiremu, Nan]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: spelling-3
  spoken: false
  lines: ["chef white", "john, sara, mike", "its jon not john", "thats everyone thanks"]
  table:
    box: clue
    players: [Jon, Sara, Mike]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: two-new-3
  spoken: true
  lines: ["In our box there is Mrs White.", "We are four: Olga, Dmitri, Katya and Misha.", "Katya and Misha don't know the rules, it's their first game.", "That is all, we are ready."]
  table:
    box: classic
    players: [Olga, Dmitri, Katya, Misha]
    computers: 0
    beginners: [Katya, Misha]
    rules: []
    deal: draw
- name: phones-3
  spoken: true
  lines: ["We have the chef.", "Brooke, Chase and Logan.", "We lost half the cards so just deal them to our phones.", "Yup, that's all of us."]
  table:
    box: clue
    players: [Brooke, Chase, Logan]
    computers: 0
    beginners: []
    rules: []
    deal: digital
- name: back-in-3
  spoken: true
  lines: ["It's Mrs White we have.", "Paddy, Maeve, Sean and Orla.", "Orla's not playing after all.", "Ah no, wait, she is, put Orla back in.", "That's the lot of us."]
  table:
    box: classic
    players: [Paddy, Maeve, Sean, Orla]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: two-rules-3
  spoken: false
  lines: ["Mrs. White", "Lucas, Camila and Bia", "house rules: one die, and everyone shows a card if they can", "we're ready to start"]
  table:
    box: classic
    players: [Lucas, Camila, Bia]
    computers: 0
    beginners: []
    rules: [one-die, everyone-shows]
    deal: draw
- name: kids-and-me-3
  spoken: true
  lines: ["It's got Doctor Orchid in.", "I'm Farah, and I'm playing with my two kids, Zain and Hiba.", "Zain, stop chewing the rope.", "No one else, just us three."]
  table:
    box: cluedo
    players: [Farah, Zain, Hiba]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: peach-die-3
  spoken: true
  lines: ["There's a Miss Peach.", "Claude, Odile and Remy, and one computer player please.", "Claude would like Monsieur Brunette.", "And we only roll one die.", "Voila, that's everyone."]
  table:
    box: master-detective
    players: [Claude=brunette, Odile, Remy]
    computers: 1
    beginners: []
    rules: [one-die]
    deal: draw
- name: terse-3
  spoken: false
  lines: ["chef", "al, bo, cy", "done"]
  table:
    box: clue
    players: [Al, Bo, Cy]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: bagsy-3
  spoken: true
  lines: ["Dr Orchid.", "Alfie, Evie and Dad.", "Evie bagsies Dr Orchid, Alfie's Plum, and Dad can have Reverend Green.", "That's us, crack on."]
  table:
    box: cluedo
    players: [Alfie=plum, Evie=orchid, Dad=green]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: rule-undo-3
  spoken: true
  lines: ["Mrs White, please.", "Kofi, Ama and Kwame. We'll use one die.", "Oh, we found the other die, so two dice after all.", "We are ready now."]
  table:
    box: classic
    players: [Kofi, Ama, Kwame]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: spare-new-3
  spoken: false
  lines: ["we have dr orchid and the players are marta, piotr, kasia and tomek", "tomek is new to the game", "extra cards stay face down, nobody sees them", "yes thats everybody"]
  table:
    box: cluedo
    players: [Marta, Piotr, Kasia, Tomek]
    computers: 0
    beginners: [Tomek]
    rules: [spare-face-down]
    deal: draw
- name: one-by-one-3
  spoken: true
  lines: ["Ours is from the eighties, it has Mrs White.", "Well, there's Linda.", "And Bob.", "Carol and Steve too.", "Is the oven still on?", "That's all there is."]
  table:
    box: classic
    players: [Linda, Bob, Carol, Steve]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: except-3
  spoken: true
  lines: ["The Chef White one.", "Mateo, Sofia and Tia Carmen.", "We've all played before except Tia Carmen.", "All right, we're ready to roll."]
  table:
    box: clue
    players: [Mateo, Sofia, Tia Carmen]
    computers: 0
    beginners: [Tia Carmen]
    rules: []
    deal: draw
- name: leaver-typed-3
  spoken: false
  lines: ["Chef White is in our box", "Nadia, Omar, Samir, Lina", "if anyone quits their cards get dealt out to the others", "can you read that back", "perfect, thats all"]
  table:
    box: clue
    players: [Nadia, Omar, Samir, Lina]
    computers: 0
    beginners: []
    rules: [leavers-shared]
    deal: draw
- name: trade-3
  spoken: true
  lines: ["We've got good old Mrs White.", "Jess is Miss Scarlet, Tom is Colonel Mustard, and Nana's playing too.", "Hang on, swap Jess and Tom's characters round.", "Lovely, that's everyone."]
  table:
    box: classic
    players: [Jess=mustard, Tom=scarlet, Nana]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: lah-3
  spoken: true
  lines: ["Ours got Dr Orchid.", "Jia Hui, Darren and Ah Ma playing.", "We play that everyone shows a card when they have one.", "Can start already, that's everyone."]
  table:
    box: cluedo
    players: [Jia Hui, Darren, Ah Ma]
    computers: 0
    beginners: []
    rules: [everyone-shows]
    deal: draw
- name: peach-digital-3
  spoken: false
  lines: ["master detective", "we have the board but no cards", "ruth, abe, miriam and saul", "nobody else is coming"]
  table:
    box: master-detective
    players: [Ruth, Abe, Miriam, Saul]
    computers: 0
    beginners: []
    rules: []
    deal: digital
- name: call-me-3
  spoken: true
  lines: ["Mrs White for us.", "Elizabeth, Martin and Joanne.", "Actually, can you call Elizabeth Liz?", "Yes, you've got everyone."]
  table:
    box: classic
    players: [Liz, Martin, Joanne]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: sit-out-3
  spoken: true
  lines: ["It says Chef White on the card.", "Minjun, Seoyeon, Umma and Appa.", "Umma's just going to watch. And Appa hasn't played before.", "Any spare cards go face down.", "Okay, we're all ready."]
  table:
    box: clue
    players: [Minjun, Seoyeon, Appa]
    computers: 0
    beginners: [Appa]
    rules: [spare-face-down]
    deal: draw
- name: count-in-3
  spoken: false
  lines: ["its the mrs white edition", "nikos, eleni and yiayia", "count stavros in too, as professor plum", "no more players"]
  table:
    box: classic
    players: [Nikos, Eleni, Yiayia, Stavros=plum]
    computers: 0
    beginners: []
    rules: []
    deal: draw
- name: bots-change-3
  spoken: true
  lines: ["We have the one with Doctor Orchid.", "Ingrid and Sven, and two computer players.", "Hmm, make that just one computer.", "We like to play with one die only.", "Then we are ready."]
  table:
    box: cluedo
    players: [Ingrid, Sven]
    computers: 1
    beginners: []
    rules: [one-die]
    deal: draw
- name: wrong-person-3
  spoken: true
  lines: ["Is Mrs White we have here.", "Devon, Keisha and Auntie Joy, and Keisha always plays Mrs Peacock.", "Devon's a total beginner, so go easy on him.", "Turn the music down a bit, somebody.", "Everybody's here, let's get going."]
  table:
    box: classic
    players: [Devon, Keisha=peacock, Auntie Joy]
    computers: 0
    beginners: [Devon]
    rules: []
    deal: draw
