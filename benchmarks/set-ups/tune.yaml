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
