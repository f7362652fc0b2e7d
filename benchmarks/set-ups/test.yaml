- name: leeds-loft
  spoken: true
  lines:
    - "Mrs. White, it's the one out of the loft. There's me, I'm Gemma, and Grandad and Ollie."
    - "Watch your tea, it's right on the edge."
    - "Ollie's not played before, and Grandad always goes Colonel Mustard."
    - "Yep, that's the lot of us."
  table: {box: classic, players: [Gemma, Grandad=mustard, Ollie], computers: 0, beginners: [Ollie], rules: [], deal: draw}

- name: ohio-birthday
  spoken: true
  lines:
    - "Hi Butler, we've got Mom, Tyler, Hope and Mason here, and we just opened the new 2023 Clue."
    - "Hope wants Scarlett and Mason wants Professor Plum."
    - "Oh wait, Tyler's got practice, so he's not playing."
    - "Who do you have so far?"
    - "Perfect, we're ready to go."
  table: {box: clue, players: [Mom, Hope=scarlet, Mason=plum], computers: 0, beginners: [], rules: [], deal: draw}

- name: pune-cousins
  spoken: true
  lines:
    - "One second, let me check the cards. Dr. Orchid is there."
    - "Myself Anjali, then Rohan, Nani and Kabir."
    - "Nani is playing for the first time. Also one dice is lost, so we will play with only one."
    - "Beta, go and switch off the cooker."
    - "That's all, nobody else is coming."
  table: {box: cluedo, players: [Anjali, Rohan, Nani, Kabir], computers: 0, beginners: [Nani], rules: [one-die], deal: draw}

- name: wisconsin-cabin
  spoken: true
  lines:
    - "It's Master Detective, and there's a whole bunch of us."
    - "Going around the table, Chuck, Barb, Hunter, Aunt Deb, Kyle, Autumn and Grandma."
    - "Barb is Madame Rose, Hunter's Sergeant Gray, and Autumn's taking Miss Peach."
    - "Hang on, Wes just came in off the dock and he wants in too. He's never played."
    - "Okay, now you've got everybody."
  table: {box: master-detective, players: [Chuck, Barb=rose, Hunter=gray, Aunt Deb, Kyle, Autumn=peach, Grandma, Wes], computers: 0, beginners: [Wes], rules: [], deal: draw}

- name: cork-name-put-right
  spoken: true
  lines:
    - "We have the old Cluedo, and it's Mam, Cormac and Neve playing."
    - "It's not Neve, it's Maeve, with an M."
    - "Cormac will be Reverend Green, so."
    - "Grand, that's all of us now."
  table: {box: classic, players: [Mam, Cormac=green, Maeve], computers: 0, beginners: [], rules: [], deal: draw}

- name: toronto-couple
  spoken: true
  lines:
    - "Ours has Chef White. It's just me and Wei tonight."
    - "Oh, sorry, my name's Joanne."
    - "Could you throw in two computer players to make it more interesting?"
    - "I'll take Peacock."
    - "Sounds right, let's get started."
  table: {box: clue, players: [Joanne=peacock, Wei], computers: 2, beginners: [], rules: [], deal: draw}

- name: lagos-first-go
  spoken: true
  lines:
    - "Good evening. None of us has ever played this game before."
    - "The players are Daddy, Blessing, Chidi and Precious, and the box has Doctor Orchid inside."
    - "Who left the gate open?"
    - "Blessing says she wants to be the doctor, Orchid."
    - "Yes, we are complete. We can start."
  table: {box: cluedo, players: [Daddy, Blessing=orchid, Chidi, Precious], computers: 0, beginners: [Daddy, Blessing, Chidi, Precious], rules: [], deal: draw}

- name: perth-swap
  spoken: true
  lines:
    - "Mrs. White's in ours. Lachie's Mustard, Matilda's Plum, and Mum's Mrs. Peacock."
    - "Stop it, you two, or it's going back in the cupboard."
    - "Righto, Lachie and Matilda are swapping characters."
    - "Can you read that back to us?"
    - "Beauty, that's everyone."
  table: {box: classic, players: [Lachie=plum, Matilda=mustard, Mum=peacock], computers: 0, beginners: [], rules: [], deal: draw}

- name: san-antonio-no-cards
  spoken: true
  lines:
    - "So we have the board but the cards all got lost in the move. Can you deal for us?"
    - "It's the one with Chef White on it."
    - "Abuela, Mateo, Lucia and me, Angel. Abuela has never played."
    - "Mateo, put the dog outside, please."
    - "Yeah, it's only the four of us, we're good to go."
  table: {box: clue, players: [Abuela, Mateo, Lucia, Angel], computers: 0, beginners: [Abuela], rules: [], deal: digital}

- name: glasgow-house-rule
  spoken: true
  lines:
    - "Right, it's Isla, Fraser, Gran and Wee Rab, no, just put him down as Rab."
    - "Orchid, we've got."
    - "In this house, everybody who's got one of the cards has to show one, not just the first person."
    - "Gran fancies being Miss Scarlett."
    - "Aye, that's us all."
  table: {box: cluedo, players: [Isla, Fraser, Gran=scarlet, Rab], computers: 0, beginners: [], rules: [everyone-shows], deal: draw}

- name: durban-wrong-box
  spoken: true
  lines:
    - "I think it's Mrs. White. Thabo, Zanele, Gift and Gogo are playing."
    - "Is that the lid there? Pass it here."
    - "No, sorry, I was wrong, it's Chef White. It's the new one."
    - "Gift and Gogo are both new to the game."
    - "There's no one else. Let's play."
  table: {box: clue, players: [Thabo, Zanele, Gift, Gogo], computers: 0, beginners: [Gift, Gogo], rules: [], deal: draw}

- name: atlanta-early-leaver
  spoken: true
  lines:
    - "We got Miss Peach in this one."
    - "This is Denise. I'm playing, and so are Marcus, Junior, Faith and Pops."
    - "Pops might head home early, so if anybody leaves, we share their cards out among the rest of us."
    - "Marcus is Monsieur Brunette. No, hold on, he'd rather be Mr. Green."
    - "Alright, that's all of us, y'all sit down."
  table: {box: master-detective, players: [Denise, Marcus=green, Junior, Faith, Pops], computers: 0, beginners: [], rules: [leavers-shared], deal: draw}

- name: cardiff-two-wills
  spoken: true
  lines:
    - "Will, Carys, Rhys and May are playing, and it's the Cluedo with Dr. Orchid."
    - "Any cards left over stay face down, we don't like them showing."
    - "Will will be Plum, and May hasn't had a go at this before."
    - "Has anyone got a pencil that actually works?"
    - "Lovely, we're all set."
  table: {box: cluedo, players: [Will=plum, Carys, Rhys, May], computers: 0, beginners: [May], rules: [spare-face-down], deal: draw}

- name: auckland-substitute
  spoken: true
  lines:
    - "Kia ora, we're playing the classic one, with Mrs. White."
    - "We've got Aroha, Nikau, Sky and Dad."
    - "Dad's off to do the dishes, so take him out, and Koro's going to play."
    - "So who's on the list now?"
    - "Koro wants the Colonel."
    - "Sweet, that's the whole crew."
  table: {box: classic, players: [Aroha, Nikau, Sky, Koro=mustard], computers: 0, beginners: [], rules: [], deal: draw}

- name: manila-one-breath
  spoken: true
  lines:
    - "Hello, it's me, Lola, Paolo and Joy, we have the 2023 edition, and it's Paolo's first time."
    - "I'm Marisol, by the way, and I'd like to be Mayor Green."
    - "Yes, that's everybody, you may begin."
  table: {box: clue, players: [Marisol=green, Lola, Paolo, Joy], computers: 0, beginners: [Paolo], rules: [], deal: draw}

- name: vermont-grandpa-and-one
  spoken: true
  lines:
    - "Just Grandpa and Penny here, so we'll need a computer to be the third."
    - "It's my old Clue set from the seventies. Mrs. White, the maid."
    - "It only ever came with the one die, so that's what we roll."
    - "Careful with that little rope, sweetheart."
    - "Penny's going to be Miss Scarlet."
    - "I believe we're ready."
  table: {box: classic, players: [Grandpa, Penny=scarlet], computers: 1, beginners: [], rules: [one-die], deal: draw}

- name: birmingham-out-and-back
  spoken: true
  lines:
    - "Dr. Orchid. And the players are Yusuf, Amina, Bilal and Zara."
    - "Actually, Zara doesn't want to play."
    - "Come on, it's only an hour. You can have the comfy chair."
    - "Okay, she's changed her mind, put Zara back in. She's Mrs. Peacock."
    - "Everyone's played before except Bilal."
    - "That's definitely everyone this time."
  table: {box: cluedo, players: [Yusuf, Amina, Bilal, Zara=peacock], computers: 0, beginners: [Bilal], rules: [], deal: draw}

- name: portland-rose
  spoken: true
  lines:
    - "The box says Clue Master Detective."
    - "Rose, Dmitri, Sasha, Mark and Nana are in."
    - "Rose is playing as Mrs. Peacock and Sasha is playing as Madame Rose."
    - "Did the pizza guy call yet?"
    - "We'd like you to do the dealing instead of us using the paper cards."
    - "Nobody's missing, go ahead."
  table: {box: master-detective, players: [Rose=peacock, Dmitri, Sasha=rose, Mark, Nana], computers: 0, beginners: [], rules: [], deal: digital}

- name: kingston-full-table
  spoken: true
  lines:
    - "We have six playing tonight. Winston, Auntie Pearl, Devon, Cherry, Andre and Kim."
    - "White is a chef in this one. Chef White."
    - "Sorry, I said Kim but she goes by Kimmy. Change that please."
    - "Devon is the chef, and Cherry wants yellow, Colonel Mustard."
    - "Tell me what you have down."
    - "Yes man, all of us that. Ready when you are."
  table: {box: clue, players: [Winston, Auntie Pearl, Devon=white, Cherry=mustard, Andre, Kimmy], computers: 0, beginners: [], rules: [], deal: draw}

- name: singapore-not-new-after-all
  spoken: true
  lines:
    - "No Miss Peach, no chef. We have Mrs. White."
    - "I'm Jun, and I'm playing with Mei, Ah Ma and Darren. Mei and Darren have never played."
    - "Oh, Darren says he has played, at school. So only Mei is new."
    - "Turn the fan the other way, the papers are flying."
    - "Okay, can start already, everyone is here."
  table: {box: classic, players: [Jun, Mei, Ah Ma, Darren], computers: 0, beginners: [Mei], rules: [], deal: draw}

- name: typed-student-house
  spoken: false
  lines:
    - "orchid one"
    - "me (tash), ben, kofi + ellie"
    - "kofi's plum, im scarlett"
    - "ellie has no idea how to play, never done it"
    - "yep thats everyone"
  table: {box: cluedo, players: [Tash=scarlet, Ben, Kofi=plum, Ellie], computers: 0, beginners: [Ellie], rules: [], deal: draw}

- name: typed-typo
  spoken: false
  lines:
    - "mom, dad, jaocb and summer. new 2023 clue"
    - "oops jacob not jaocb"
    - "we just use 1 die"
    - "summer = peacock"
    - "all good, ready"
  table: {box: clue, players: [Mom, Dad, Jacob, Summer=peacock], computers: 0, beginners: [], rules: [one-die], deal: draw}

- name: typed-utrecht
  spoken: false
  lines:
    - "We have the old edition, with Mrs White."
    - "Players: Oma, Joost, Fleur, Bram, Sanne"
    - "Two house rules: the spare cards are kept face down, and when somebody quits, their cards are divided over the other players."
    - "Bram goes to bed, please remove him."
    - "The list is complete."
  table: {box: classic, players: [Oma, Joost, Fleur, Sanne], computers: 0, beginners: [], rules: [spare-face-down, leavers-shared], deal: draw}

- name: typed-reunion
  spoken: false
  lines:
    - "peach"
    - "tony, gina, nonna, sal, frank, mia, dom"
    - "also carla and rich"
    - "what have you got so far"
    - "nonna is mrs white, dom is brunette. first time for mia and rich"
    - "thats all 9 of us, lets go"
  table: {box: master-detective, players: [Tony, Gina, Nonna=white, Sal, Frank, Mia, Dom=brunette, Carla, Rich], computers: 0, beginners: [Mia, Rich], rules: [], deal: draw}

- name: typed-caravan
  spoken: false
  lines:
    - "its me and my sister dot, we forgot to pack the cards so you'll have to deal"
    - "i'm bill"
    - "box has dr orchid in"
    - "just us two, crack on"
  table: {box: cluedo, players: [Bill, Dot], computers: 0, beginners: [], rules: [], deal: digital}

- name: typed-montreal-bot
  spoken: false
  lines:
    - "chef white"
    - "Maman, Luc and Amelie, plus 2 bots please"
    - "hmm make that only one bot"
    - "Luc takes green, Amelie takes white"
    - "ok no more players, start"
  table: {box: clue, players: [Maman, Luc=green, Amelie=white], computers: 1, beginners: [], rules: [], deal: draw}

- name: typed-nairobi
  spoken: false
  lines:
    - "we are all first timers here. wanjiru, baraka and mercy"
    - "the old cluedo, borrowed from next door"
    - "add otieno, he just arrived and hasnt played either"
    - "no one else, we are ready"
  table: {box: classic, players: [Wanjiru, Baraka, Mercy, Otieno], computers: 0, beginners: [Wanjiru, Baraka, Mercy, Otieno], rules: [], deal: draw}

- name: typed-trade
  spoken: false
  lines:
    - "noa as scarlet, eli as mustard, bubbe as peacock, and ari"
    - "mrs white is in the box"
    - "sam can you bring the chips down"
    - "sorry wrong window. noa and bubbe want to trade characters"
    - "we play that anyone holding a named card shows one, it doesnt stop at the first"
    - "done, thats all of us"
  table: {box: classic, players: [Noa=peacock, Eli=mustard, Bubbe=scarlet, Ari], computers: 0, beginners: [], rules: [everyone-shows], deal: draw}

- name: typed-sao-paulo
  spoken: false
  lines:
    - "Hi! I am Bia. I play with Thiago, Papai and Sol"
    - "our box is master detective"
    - "I want Miss Peach"
    - "actually give Peach to Sol, I will be Professor Plum"
    - "Papai never played"
    - "Everybody is here, we can begin"
  table: {box: master-detective, players: [Bia=plum, Thiago, Papai, Sol=peach], computers: 0, beginners: [Papai], rules: [], deal: draw}

- name: typed-norwich
  spoken: false
  lines:
    - "mum dad poppy and archie, cluedo w/ dr orchid, archie's never played"
    - "dads out, hes asleep on the sofa lol"
    - "whos playing then?"
    - "nan's joining, she'll be the reverend"
    - "ok thats it, ready to play"
  table: {box: cluedo, players: [Mum, Poppy, Archie, Nan=green], computers: 0, beginners: [Archie], rules: [], deal: draw}
