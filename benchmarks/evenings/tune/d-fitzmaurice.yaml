# Six friends in Dublin at the Fitzmaurices', after dinner and five bottles, with a big old box brought back from Boston.
# Loud and wandering; they keep forgetting that everyone with a card must show.
edition: master-detective
players: ["Orla=scarlet", "Fergal=mustard", "Niamh=peach", "Declan=gray", "Sinead=rose", "Hugh=plum"]
first: Orla
envelope: [brunette, horseshoe, gazebo]
face_up: []
held:
  Orla: [mustard, rose, knife, kitchen, fountain]
  Fergal: [scarlet, gray, poison, library, courtyard]
  Niamh: [white, rope, wrench, studio, dining-room]
  Declan: [green, peach, candlestick, trophy-room]
  Sinead: [peacock, revolver, conservatory, carriage-house]
  Hugh: [plum, pipe, drawing-room, billiard-room]
lines:
  - {by: Fergal, say: "Who's red and who's white? I mean the wine, I mean the wine.", gap: 2, does: []}
  - {by: Sinead, say: "I'm Madame Rose and I'm on the rosé, so that's easy.", gap: 3, does: []}
  - {by: Orla, say: "Shush. In this one everybody shows. If you have it, you show it. I'm starting, it's my house.", gap: 4, does: [{turn: Orla}]}
  - {by: Orla, say: "Nine. La la la la, drawing room.", gap: 3, does: [{move: true}, {enter: drawing-room}]}
  - {by: Orla, say: "I accuse my husband.", gap: 1, does: [{part: true}]}
  - {by: Hugh, say: "Here we go. Will we leave?", gap: 2, does: []}
  - {by: Orla, say: "Colonel Mustard, with the poison, because I've had his risotto.", gap: 3, does: [{suggest: [mustard, poison, drawing-room]}]}
  - {by: Fergal, say: "You had seconds. Here, look at that and be ashamed.", gap: 3, does: [{show: Fergal}]}
  - {by: Niamh, say: "Not a sausage.", gap: 1, does: [{pass: Niamh}]}
  - {by: Orla, say: "Anyone else?", gap: 2, does: [{ask: anyone}]}
  - {by: Hugh, say: "Oh, me as well? I have a small something. Pass it down, don't look at it, Sinead.", gap: 7, does: [{show: Hugh}]}
  - {by: Fergal, say: "One's in the cheese. It's a four, it counts. Seven altogether, kitchen.", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Orla, say: "First time for everything.", gap: 2, does: []}
  - {by: Fergal, say: "I put it to you that it was Miss Peach with the rope.", gap: 3, does: [{suggest: [peach, rope, kitchen]}]}
  - {by: Niamh, say: "I never touched him! I do have one, though.", gap: 2, does: [{show: Niamh}]}
  - {by: Declan, say: "So have I.", gap: 1, does: [{show: Declan}]}
  - {by: Sinead, say: "Nothing. Is there peach in this, actually? It's very peachy.", gap: 2, does: [{pass: Sinead}]}
  - {by: Orla, say: "It was nine euro, there could be anything in it. Here, love, that's three cards you're after getting.", gap: 8, does: [{show: Orla}]}
  - {by: Niamh, say: "So anyway, she goes in to the solicitor, and who's sitting there only the brother.", gap: 2, does: []}
  - {by: Declan, say: "Niamh, it's you, pet.", gap: 3, does: [{turn: Niamh}]}
  - {by: Niamh, say: "Three. Useless. Go on, I'm finished. Only the brother, with a tan.", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Declan, say: "Sergeant Gray is proceeding in a northerly direction into the library.", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Declan, say: "Where he has reason to believe that Monsieur Brunette...", gap: 1, does: [{part: true}]}
  - {by: Sinead, say: "Do the accent!", gap: 2, does: []}
  - {by: Declan, say: "I will not. Did it with the revolver.", gap: 3, does: [{suggest: [brunette, revolver, library]}]}
  - {by: Sinead, say: "Oh, oh, me! Under the table. That's my knee, Declan. There.", gap: 4, does: [{show: Sinead}]}
  - {by: Hugh, say: "No from me and no from Orla, she's gone for the corkscrew and I've looked at hers.", gap: 2, does: [{pass: Hugh}, {pass: Orla}]}
  - {by: Orla, say: "I heard that!", gap: 5, does: []}
  - {by: Declan, say: "Thank you, Fergal, you've been most cooperative.", gap: 6, does: [{show: Fergal}]}
  - {by: Sinead, say: "Is it me? Eight. I'm getting into the fountain.", gap: 2, does: [{turn: Sinead}, {move: true}, {enter: fountain}]}
  - {by: Niamh, say: "Like Seville.", gap: 1, does: []}
  - {by: Sinead, say: "We don't talk about Seville. Mrs White with the candlestick.", gap: 1, does: [{part: true}]}
  - {by: Sinead, say: "No! No, the horseshoe, I didn't know there was a horseshoe, look how tiny it is.", gap: 4, does: [{suggest: [white, horseshoe, fountain]}]}
  - {by: Fergal, say: "Hugh, will you have a port?", gap: 1, does: []}
  - {by: Hugh, say: "I will, yes.", gap: 1, does: []}
  - {by: Sinead, say: "Yes you have one?", gap: 1, does: [{ask: Hugh}]}
  - {by: Hugh, say: "Yes to the port, no to you.", gap: 2, does: [{pass: Hugh}]}
  - {by: Orla, say: "I've one.", gap: 2, does: [{show: Orla}]}
  - {by: Niamh, say: "White, horseshoe, what? Fountain? Ah yeah, go on, here.", gap: 9, does: [{repeat: true}, {show: Niamh}]}
  - {by: Hugh, say: "Four, five, six, and seven for luck.", gap: 1, does: [{move: true}]}
  - {by: Fergal, say: "You rolled a six.", gap: 2, does: []}
  - {by: Hugh, say: "I'm a guest. I'm in the gazebo.", gap: 2, does: [{enter: gazebo}]}
  - {by: Niamh, say: "We got a quote for a gazebo. Eleven grand. You'd get a conservatory for that.", gap: 2, does: []}
  - {by: Declan, say: "You would not.", gap: 2, does: []}
  - {by: Hugh, say: "J'accuse Mr Green, with the horseshoe.", gap: 2, does: [{suggest: [green, horseshoe, gazebo]}]}
  - {by: Orla, say: "No.", gap: 0.5, does: [{pass: Orla}]}
  - {by: Sinead, say: "Nope.", gap: 0.5, does: [{pass: Sinead}]}
  - {by: Fergal, say: "Divil a one.", gap: 1, does: [{pass: Fergal}]}
  - {by: Niamh, say: "No. And that's before the base, Orla, the base is extra.", gap: 14, does: [{pass: Niamh}]}
  - {by: Orla, say: "My go. Ten. Studio. Mind the candle, Fergal, your sleeve!", gap: 5, does: [{turn: Orla}, {move: true}, {enter: studio}]}
  - {by: Fergal, say: "Death by candlestick in the dining room.", gap: 3, does: []}
  - {by: Orla, say: "I'm saying Peacock. Peacock with the spanner.", gap: 3, does: [{suggest: [peacock, wrench, studio]}]}
  - {by: Orla, say: "Hands up who has one. Niamh and Sinead. One at a time, girls.", gap: 9, does: [{ask: anyone}, {show: Niamh}, {show: Sinead}]}
  - {by: Fergal, say: "Two. I'll stand out here in the rain, so. Niamh.", gap: 5, does: [{move: true}, {end_turn: true}, {turn: Niamh}]}
  - {by: Niamh, say: "Where am I? Which one am I? Oh, grand. Six, trophy room.", gap: 4, does: [{move: true}, {enter: trophy-room}]}
  - {by: Niamh, say: "Your man. The French one. With the, oh, what do you call it, for the water.", gap: 2, does: [{part: true}]}
  - {by: Sinead, say: "The jug?", gap: 1, does: []}
  - {by: Declan, say: "She means Brunette with the lead pipe in the trophy room. Twenty-two years, I'm fluent.", gap: 3, does: [{suggest: [brunette, pipe, trophy-room], for: Niamh}]}
  - {by: Declan, say: "And here's mine, my darling.", gap: 3, does: [{show: Declan}]}
  - {by: Hugh, say: "Incoming. Sorry, it's a bit wet.", gap: 3, does: [{show: Hugh}]}
  - {by: Orla, say: "Myself and Fergal have nothing.", gap: 24, does: [{pass: Orla}, {pass: Fergal}]}
  - {by: Sinead, say: "Did Declan go? He did, he's in the hedge. Right. Five, courtyard.", gap: 3, does: [{move: true}, {enter: courtyard}]}
  - {by: Sinead, say: "I accuse myself. I've done terrible things. Madame Rose, out here, with a knife.", gap: 3, does: [{suggest: [rose, knife, courtyard]}]}
  - {by: Orla, say: "You haven't, you're lovely. Look.", gap: 3, does: [{show: Orla}]}
  - {by: Sinead, say: "You're lovely. Isn't she lovely?", gap: 1, does: []}
  - {by: Declan, say: "She is, yeah.", gap: 2, does: []}
  - {by: Fergal, say: "I have one too, if anybody's interested.", gap: 6, does: [{show: Fergal}]}
  - {by: Hugh, say: "My turn, and put down your glasses, because I'm going to end this. Full, formal, final accusation.", gap: 2, does: [{turn: Hugh}, {will_accuse: true}]}
  - {by: Orla, say: "Hugh, you've had one go.", gap: 1, does: []}
  - {by: Hugh, say: "One is all I needed. It was Mr Green.", gap: 2, does: [{part: true}]}
  - {by: Declan, say: "Ah, Hugh. Hugh, no.", gap: 1, does: []}
  - {by: Hugh, say: "In the gazebo, with the horseshoe!", gap: 2, does: [{accuse: [green, horseshoe, gazebo]}]}
  - {by: Hugh, say: "I shall now open the envelope. Drum roll.", gap: 8, does: [{open: true}]}
  - {by: Hugh, say: "Ah, feck.", gap: 2, does: []}
  - {by: Declan, say: "I held a card up in front of your face! You nodded!", gap: 2, does: []}
  - {by: Hugh, say: "I thought it was a coaster.", gap: 4, does: []}
  - {by: Orla, say: "You're out, but you still have to show. Seven for me, and I'm into the billiard room.", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Orla, say: "Miss Scarlet, horseshoe.", gap: 4, does: [{suggest: [scarlet, horseshoe, billiard-room]}]}
  - {by: Orla, say: "Ta, Fergal. Niamh? No. Declan, no. Sinead, no. Hugh, stop sulking.", gap: 3, does: [{show: Fergal}, {pass: Niamh}, {pass: Declan}, {pass: Sinead}, {ask: Hugh}]}
  - {by: Hugh, say: "From beyond the grave, I give you this.", gap: 7, does: [{show: Hugh}]}
  - {by: Fergal, say: "Eleven! Carriage house. I put it to you, Professor Plum, with the horseshoe.", gap: 3, does: [{move: true}, {enter: carriage-house}, {suggest: [plum, horseshoe, carriage-house]}]}
  - {by: Niamh, say: "Did anyone text the babysitter? Did you?", gap: 1, does: []}
  - {by: Declan, say: "No.", gap: 2, does: []}
  - {by: Niamh, say: "Oh God. Sorry, what was it?", gap: 1, does: []}
  - {by: Orla, say: "Plum, horseshoe, carriage house.", gap: 2, does: [{repeat: true}]}
  - {by: Niamh, say: "We haven't, neither of us. And skip me, I have to ring her.", gap: 5, does: [{pass: Niamh}, {pass: Declan}]}
  - {by: Fergal, say: "One from Sinead and one from the corpse. Thank you both.", gap: 8, does: [{show: Sinead}, {show: Hugh}]}
  - {by: Declan, say: "Me, then. Nine. The sergeant enters the gazebo.", gap: 3, does: [{turn: Declan}, {move: true}, {enter: gazebo}]}
  - {by: Declan, say: "Just a routine inquiry. Brunette, with the horseshoe.", gap: 3, does: [{suggest: [brunette, horseshoe, gazebo]}]}
  - {by: Sinead, say: "I can't see any more. No. No, I don't.", gap: 2, does: [{pass: Sinead}]}
  - {by: Hugh, say: "I have no cards of that nature and no comment.", gap: 2, does: [{pass: Hugh}]}
  - {by: Fergal, say: "Nor me.", gap: 3, does: [{pass: Fergal}]}
  - {by: Niamh, say: "No! Sorry, not you, Aoife, we're playing a game.", gap: 3, does: [{pass: Niamh}]}
  - {by: Orla, say: "And I haven't. That's nobody. Oh, he has it, look at the head on him.", gap: 3, does: [{pass: Orla}, {nobody: true}]}
  - {by: Declan, say: "I'm making an arrest. This is the real thing now, for the win.", gap: 2, does: [{will_accuse: true}]}
  - {by: Declan, say: "Monsieur Brunette, wiz ze horseshoe, in ze gazebo.", gap: 1, does: [{accuse: [brunette, horseshoe, gazebo]}]}
  - {by: Sinead, say: "He did the accent!", gap: 2, does: []}
  - {by: Declan, say: "Give it here, Hugh, till I open the envelope.", gap: 6, does: [{open: true}]}
  - {by: Declan, say: "Three out of three. Take him away.", gap: 2, does: []}
  - {by: Hugh, say: "I did the groundwork. Is there more of that port?", gap: 3, does: []}
