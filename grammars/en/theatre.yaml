# Butler in character. Each name has several wordings, which are said in a shuffled round.
# A name that is also in replies.yaml takes that line's place, with the same blanks and its facts in the same order.
# What is said every turn must be about as short as the plain line. Nothing may hint at a deduction.

lines:
  opening:
    - "Good evening. {victim} has been murdered, and just before pudding."
    - "Do come in. {victim} is dead, the bridge is down, and nobody is leaving."
    - "The clock has struck midnight, and somebody has struck {victim}."
    - "A dark and stormy night. {victim} will not be joining us. Ever."
    - "I regret to announce that {victim} is dead. Worse, dinner is cold."
    - "Welcome. {victim} invited you all, and has since had cause to regret it."
  greeting:
    - "{player}, you look pale."
    - "{player}, what muddy shoes."
    - "{player}, is that a torn sleeve?"
    - "{player}, you seem out of breath."
    - "{player}, such an innocent face."
    - "{player}, do stop trembling."
  greeting_as: ["{player}, as {character}: {aside}"]
  greeting_by_character: ["{character}: {aside}"]
  aside: [such an innocent face., so oddly calm., a little out of breath., with no alibi at all., looking rather pale.]
  guests: ["Our guests: {players}.", "Under suspicion: {players}."]
  guest_as: ["{player} as {character}"]

  your_turn:
    - "{player}, your turn."
    - "{player}, proceed."
    - "{player}, your move."
    - "{player}, dazzle us."
    - "{player}, if you please."
    - "{player}, onward."
    - "{player}, your go."
    - "{player}, investigate."
    - "{player}, do your worst."
    - "{player}, the dice."
    - "{player}, go snooping."
    - "{player}, you're next."
    - "{player}, carry on."
    - "{player}, continue."
    - "{player}, we're agog."
  its_turn: ["{player}'s turn.", "Now {player}.", "{player} is next.", "{player} stirs.", "Over to {player}."]
  called: ["You're {room:in}.", "Summoned to {room:the}.", "Called to {room:the}."]
  read_back:
    - "{player}: {suspect}, {weapon}, {room}."
    - "{player} asks: {suspect}, {weapon}, {room}."
    - "{player} suggests: {suspect}, {weapon}, {room}."
  order: ["{player}, then {others}.", "First {player}, then {others}.", "{player} before {others}."]
  order_one: ["{player}?", "Well, {player}?", "{player} answers."]
  next_answer: ["{player}?", "And {player}?", "{player}, anything?"]
  showed: ["{players} showed one.", "{players} had one.", "{players} produced one.", "{players} found one.", "{players} obliged."]
  unrefuted: [Nobody can answer., Nobody has any., Not a single card., No answer. How awkward.]
  accuse_or_end: ["{player}, accuse, or end your turn?", "{player}, accuse, or move on?", "{player}, dare you accuse?"]
  it_suggests: ["I suggest {suspect}, {weapon}, {room}.", "Let me try {suspect}, {weapon}, {room}.", "Perhaps {suspect}, {weapon}, {room}."]

  # Remarks, each on something that the whole table has heard.
  picked_on: ["{suspect} again. Poor soul.", "Everyone picks on {suspect}.", "{suspect} is growing nervous.", "Do let {suspect} sit down."]
  same_weapon: ["Such interest in {weapon:the}.", "I had just polished {weapon:the}."]
  same_room: ["A third visit. Tea, {player}?", "Back again, {player}?", "Do unpack, {player}."]
  unrefuted_again: [This is becoming a habit., The plot thickens., You could hear a pin drop.]

  # Witnesses. Each names the card that is cleared, and no other card of any box.
  witness_suspect:
    - "The gardener saw {card} asleep in a deckchair all evening."
    - "The housemaid swears that {card} was stuck in the lift."
    - "The chauffeur drove {card} round the village, and got lost."
    - "The old nanny never took her eyes off {card}."
    - "The postman shook hands with {card} at the very moment."
  witness_weapon:
    - "The cook swears that {card} never left the shed."
    - "The footman had {card} locked away, and the key in his sock."
    - "The housekeeper found {card} under an inch of dust."
    - "The stable boy had borrowed {card}, and is very sorry."
    - "The doctor rules out {card}, and sends his bill."
  witness_room:
    - "The housemaid had just polished {card}, and found not one footprint."
    - "The cook's cat had {card} to itself all night."
    - "The window cleaner was watching {card}, and saw nobody."
    - "The housekeeper had locked up {card} at teatime."
    - "The piano tuner never left {card}, and heard only himself."

  # The verdict. Up to the pause, a right one and a wrong one are the same.
  unsealing: [I break the seal., Let us see., "The envelope, then.", Nobody move.]
  wrong:
    - "Alas, that is wrong. {player} is out, but still answers suggestions."
    - "Beautifully argued, and wrong. {player} is out, but still answers suggestions."
    - "Oh dear. That is wrong. {player} is out, but still answers suggestions."
    - "So bold, and so wrong. {player} is out, but still answers suggestions."
  reveal_room: ["The scene of the crime: {room:the}.", "The place: {room:the}."]
  reveal_weapon: ["The weapon: {weapon:the}.", "The means: {weapon:the}."]
  reveal_suspect:
    - "And the murderer: {suspect}, who has gone very pale."
    - "And the culprit: {suspect}. Do step away from the window."
    - "And the guilty party: {suspect}. I shall fetch your coat."
  confession: ["{suspect}: {words}"]
  motive:
    - "Yes, it was I! {victim} knew my secret, and was going to tell."
    - "Very well! {victim} was cutting me out of the will."
    - "I admit it! {victim} always took the last biscuit."
  means: ["I looked about me, and there it was: {weapon:the}.", "I had my plan, and I had {weapon:the}."]
  place: ["I thought that nobody would see us {room:in}.", "I only had to wait {room:in}."]
  wins: ["{player} wins! Most impressive.", "{player} wins! I never doubted it.", "{player} wins! The police will be so jealous."]
  nobody_wins: [Nobody wins. The murderer sends warm thanks., "Nobody wins, and somebody is getting away with it."]

  # The ending
  awards: [A few honours., Now the prizes., Some small distinctions.]
  award_bluff: ["Boldest bluff: {player}, who asked about {card} while holding that very card."]
  award_nearest_miss: ["Nearest miss: {player}, with {count} of the three."]
  award_let_it_slip: ["Nearest miss: {player}, who named all three, and let it slip."]
  award_grudge: ["Longest grudge: {player}, who named {card} {count} times."]
  award_obliging: ["Most obliging: {player}, who showed {count} cards."]
  award_travelled: ["Best travelled: {player}, with {count} rooms."]

# In a box with no murder, or with kinds of its own, these take the place of the lines above. Nobody confesses.
without_a_crime:
  opening:
    - Good evening. Three cards are missing, and nobody leaves until they are found.
    - Do come in. I have a sealed envelope, and you have a mystery.
    - Welcome. I know the answer, and I am not telling.
  guests: ["Our detectives: {players}."]
  picked_on: ["{suspect} again.", "Everyone asks about {suspect:the}."]
  same_weapon: ["Such interest in {weapon:the}."]
  witness_suspect: &innocent
    - "The postman swears that {card} had nothing to do with it."
    - "A nosy neighbour rules out {card}."
    - "The night watchman can vouch for {card}."
  witness_weapon: *innocent
  witness_room: *innocent
  reveal_room: ["The {room_kind}: {room:the}."]
  reveal_weapon: ["The {weapon_kind}: {weapon:the}."]
  reveal_suspect: ["And the {suspect_kind}: {suspect}."]
  wins: ["{player} wins! Most impressive.", "{player} wins! I never doubted it."]
  nobody_wins: [Nobody wins. The envelope keeps its secret.]
  award_travelled: ["Best travelled: {player}, with {count} {rooms}."]

# By card. A suspect has an aside for the greeting, and each card a part of the confession.
asides:
  scarlet: [fashionably late., not a hair out of place.]
  mustard: [medals freshly polished., loud as ever.]
  white: [who hears everything., with spotless hands.]
  orchid: [smelling of nightshade., with a small green bottle.]
  green: [smiling far too much., with bulging pockets.]
  peacock: [one feather short., counting the silver.]
  plum: [forgetful when it suits., with ink on one cuff.]
  peach: [sweet as you please., whom nobody invited.]
  brunette: [with a suspicious moustache., pricing the paintings.]
  rose: [who saw this coming., rattling with bangles.]
  gray: [off duty tonight., first on the scene.]
confessions:
  scarlet:
    - "Oh, very well, darlings. {victim} slept through my finest performance."
    - "Yes, it was me. {victim} was going to tell the papers my real age."
  mustard:
    - "Confound it, yes! {victim} found out that I bought my medals at a jumble sale."
    - "I surrender! {victim} interrupted my best story, for the third time."
  white:
    - "Twenty years of cooking, and {victim} asked for ketchup!"
    - "Yes, I did it. {victim} never once wiped those boots."
  orchid:
    - "It was only logical. {victim} watered my rarest cactus. Daily."
    - "Correct. {victim} called my life's work a weed."
  green:
    - "Forgive me! {victim} had noticed where the roof fund went."
    - "All right, all right. {victim} wanted the money back. All of it!"
  peacock:
    - "Naturally it was I. {victim} sat on my best hat, and laughed."
    - "One had no choice. {victim} seated me next to the door."
  plum:
    - "Dear me, so I did. {victim} had found a mistake in my book. On page one."
    - "Full marks. {victim} knew that I copied all my exams."
  peach:
    - "Well, bless my heart. {victim} worked out that I am nobody's niece."
    - "Little old me? Yes. {victim} said that my pie was dry."
  brunette:
    - "Alas, it is true. {victim} noticed that the old master was still wet."
    - "I am undone! {victim} hung my masterpiece upside down."
  rose:
    - "I foretold an early end for {victim}, and I do hate to be wrong."
    - "The spirits told me to. Also, {victim} had found the wires under my table."
  gray:
    - "It's a fair cop. {victim} knew that I had never solved a case."
    - "I arrest myself. {victim} parked on my begonias."
  candlestick: ["I blew out the candle first, as I am not careless.", "The lights went out, and I happened to be holding {weapon:the}."]
  knife: ["I had only picked up {weapon:the} to cut the cake.", "I borrowed {weapon:the} to open a letter, and one thing led to another."]
  pipe: ["I found {weapon:the} under the sink, which explains the flood.", "I carried {weapon:the} up my sleeve all through dinner."]
  revolver: ["I waited for the thunder, so that nobody would hear {weapon:the}.", "I told you all that the bang was a cork."]
  rope: ["I cut {weapon:the} from the dinner bell, which is why we ate late.", "I always was good at knots."]
  wrench: ["I said that {weapon:the} was for a dripping tap.", "I took {weapon:the} from the car, and even put it back."]
  poison: ["One lump or two, I asked. It was not sugar.", "I stirred {weapon:the} into the cocoa."]
  horseshoe: ["They say that a horseshoe is lucky. It was, for me.", "I took {weapon:the} from over the door."]
  kitchen: ["And I stayed {room:in} to do the washing-up.", "Nobody heard a thing {room:in}, over the kettle."]
  ballroom: ["It was our last waltz {room:in}.", "The band {room:in} never missed a note."]
  conservatory: ["Only the ferns {room:in} saw me.", "I hid behind a very small palm {room:in}."]
  dining-room: ["It was over before the soup, {room:in}.", "Then I sat down {room:in}, and finished the trifle."]
  billiard-room: ["And {room:in} I was losing by ninety points.", "I even finished our game, {room:in}."]
  library: ["I was very quiet about it, as one must be {room:in}.", "I got the idea from a book {room:in}."]
  lounge: ["Then I plumped up all the cushions {room:in}.", "I hid behind the sofa {room:in} for two hours."]
  hall: ["I waited among the coats {room:in}.", "I stood {room:in}, dressed in the suit of armour."]
  study: ["I hid under the desk {room:in}, and got cramp.", "Then I burned the letters {room:in}."]
  bathroom: ["Only the rubber duck {room:in} saw me."]
  bedroom: ["I hid in the wardrobe {room:in}."]
  courtyard: ["I hoped that the rain {room:in} would wash away my footprints."]
  game-room: ["And {room:in} I was losing at everything."]
  garage: ["I hid among the paint tins {room:in}."]
  living-room: ["I turned up the television {room:in}."]
  office: ["Then I shredded the evidence {room:in}."]
  carriage-house: ["I bribed the horse {room:in} with an apple."]
  drawing-room: ["I waited behind the curtains {room:in}."]
  fountain: ["The splashing of {room:the} covered everything, including me."]
  gazebo: ["It was such a lovely evening {room:in}, too."]
  studio: ["I stood {room:in}, pretending to be a statue."]
  trophy-room: ["The stuffed moose {room:in} saw it all."]
