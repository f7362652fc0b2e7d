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
