# What the synthetic voices say, besides the sorter's examples. Model-written.
# (a|b) is a choice, [a] is optional, and {x} is one of the list x. {s}, {w} and {r} are cards.
# The benchmarks' names, near phrases and themed box are not here, so that they stay unheard.

cards:
  - "{s} with (the|the|the|a) {w} in the {r}"
  - "{s} in the {r} with (the|the|the|a) {w}"
  - "{s}, with the {w}, in the {r}"
  - "{s}, in the {r}, (with|using) the {w}"
  - "{s}, {w}, {r}"
  - "{s}, {r}, {w}"
  - "the {r}, the {w} and {s}"
  - "{s}, the {r} and the {w}"
  - "it was {s} (with the {w} in the {r}|in the {r} with the {w})"
  - "{s} (with the {w}|in the {r})"
  - "in the {r}, {s} with the {w}"
moves:
  - "I (suggest|accuse) {cards}."
  - "I (suggest|accuse) {cards}."
  - "{filler}, I (suggest|accuse) {cards}."
  - "{name} (suggests|accuses) {cards}."
  - "{name} (suggests|accuses) {cards}."
  - "(I'd like to|I want to|I'm going to|I'll) (suggest|accuse|guess|say) {cards}."
  - "(I think|I'm saying|Let's say|Let's try|Final answer,|My guess is|I'm accusing|I reckon|I'll go with) {cards}."
  - "(Was it|How about|What about|Is it) {s} (with the {w} in the {r}|in the {r} with the {w})?"
  - "{cards}."
  - "I'm in the {r}, (so|and I suggest|let's say) {s} with the {w}."
  - "(No|Sorry|No, I said|I meant|Make that), (the {r}|the {w}|{s})."
  - "(No|Sorry), (the {r}, not the {r}|the {w}, not the {w}|{s}, not {s})."
  - "(In the {r}|The {r}|With the {w}|The {w}|{s}|It was {s})."
hedged:
  - "(Should I|Shall I|Can I|Do I|Did I|Did you|Would you|Dare I|Why not|Did {name}) (accuse|suggest) {cards}?"
  - "(If I|When I|Suppose I|Before I|I won't|I don't|I can't|I might|I'd never|Don't|I nearly) (accuse|suggest) {cards}."
  - "(I|You|She|He|{name}) (accused|suggested|said|never said) {cards}[ last time| before| earlier]."
  - "(Last time|Yesterday|Maybe|I bet|I doubt) it was {s} (with the {w}|in the {r})."
  - "I (suggest|accuse) {cards}, (just kidding|no, wait|maybe|or not)."
  - "I suggest (we have some tea|you sit down|we start again|a snack|you think harder|we get a move on)."
answers:
  - "(I have|I've got|{name} has|Sorry, I have|I've) (none|one) of (those|those|them|these)."
  - "I (can|can't) (show a card|show a card|show you a card|show you one|show one|disprove that|help)."
  - "I (do|don't) have (any of those|one of those|any|one|anything)."
  - "{name} (showed|showed|didn't show|never showed|has shown) (me a card|me a card|a card|one|me one)."
  - "(Nobody|No one|Somebody|Nobody else) (showed|showed|can show) (a card|me a card|one)."
  - "{name} (can|can't) show a card."
  - "(She|He|They|You|Who) (showed me a card|showed one|can't show a card)."
  - "(End my turn|I end my turn|That's my turn|Next turn|I'm done|It's not my turn|It's still my turn)."
  - "{name} (is done|is done|isn't done|is finished|passes|has none)."
  - "[No, ]it's {name}['s turn|'s go]."
  - "(Your turn|Your go|Over to you|Go on|Come on), {name}."
  - "{name}(?|.)"
  - "(Nope|Nothing|Me neither|Not me|Pass|Here you go|I've got one|Nothing here|Got nothing|I do|I don't)."
  - "(Cancel that|Take that back|Say that again|Undo that|Never mind|Wait|Stop|Hang on|Not yet)."
  - "[Butler, ](whose turn is it|what was the last suggestion|who's still in|what can I say)?"
words:
  - "(Yes|No)."
  - "(Yes|No)."
  - "(Yeah|Yep|Nope|Nah|Okay|Ready|Correct|That's right|That's everyone|Yes, please|No, thanks)."
  - "(Go|So|Oh, no|Now|Nine|Know what|Snow|Low|Guess|Less|Yet|Mess|Six|Left|Down|Off|On|Up|Two|Four|Five|Eight|Dog|Wow)."
envelope:
  - "Open the envelope."
  - "Open the envelope."
  - "Open the envelope."
  - "(Yes|Okay|Butler|Please|Go on|Right), open the envelope."
  - "Open the envelope, (please|Butler|then)."
not_the_envelope:
  - "(Don't|Don't|No, don't|Please don't|Never|I won't|You can't|Let's not|We'll|I might) open the envelope[ yet]."
  - "(Should I|Shall we|Can I|Did you|Do I|Will he|Why) open the envelope?"
  - "(If you|When we|Before I|You have to say|Then you|Just say) open the envelope."
  - "(Close|Drop|Get|Take|Find|Touch|Show me|Look in|It's in|Not|I opened|He opens|Over|Under|Hoping) the envelope."
  - "Open the (door|box|oven|crisps|engine|entrance|album|curtains|elephant|ending|ember|inventory|cantaloupe)."
  - "(Hope|Oh, and|Only|Over|Rope and) the (antelope|elephant|telescope|other rope|end of it)."
  - "Open the envelope(, not yet|, no, wait| later| in a minute)."
seating:
  - "{name}, {name} and {name}."
  - "{name}, {name}, {name} and {name}."
  - "{name} is {s}[, and {name} is {s}]."
  - "(I'm|This is|My name is|Add|Remove) {name}."
  - "(I'm|My name is|Hello, I'm) {name}, and (I'm|I'm|I'll be|I'm playing) {s}."
grunts: [Hmm., Mm., Er., Erm., Uh., Ah., Oh., Ha ha ha., Oof., Argh., Eh., Hee hee., Ho ho., Phew., Ahem.]
host:
  - "{name}: {s}, {w}, {r}. {name}?"
  - "{name}, your turn."
  - "If that is final, say open the envelope."
  - "{name} accuses {s}, {w}, {r}."
  - "{name} showed one. {name}, what now?"
  - "Nobody can answer. {name}, do you dare accuse?"
filler: [Okay, Right, So, Well, Um, All right, Butler, My turn, Now, Let's see, Hmm]

s: [Miss Scarlett, Scarlett, Colonel Mustard, Colonel Mustard, Mustard, Mrs. White, Mrs. White, White, Chef White,
    Mr. Green, Reverend Green, Mayor Green, Green, Mrs. Peacock, Solicitor Peacock, Peacock, Professor Plum,
    Professor Plum, Plum, Dr. Orchid, Orchid, Miss Scarlett]
w: [candlestick, candlestick, knife, dagger, lead pipe, lead piping, pipe, revolver, pistol, gun, rope, rope, wrench, spanner]
r: [kitchen, ballroom, conservatory, dining room, billiard room, library, lounge, hall, hall, study]
rarer_s: [Miss Peach, Monsieur Brunette, Madame Rose, Sergeant Gray]
rarer_w: [poison, horseshoe]
rarer_r: [bathroom, bedroom, courtyard, game room, garage, living room, office, carriage house, drawing room, fountain,
          gazebo, studio, trophy room, pool room, billiards room]

name: >
  Tom Sarah Maya Leo Jack Emma Mum Mom Dad Grandma Grandpa Nana Gran Oliver Sophie Ben Lucy Sam Kate Josh Dan Amy Mia Noah
  Grace Harry Luke Ella Mike Jess Carlos Fiona George Ruby Max Abby Adam Aisha Alan Alex Alice Amara Ana Andy Angus Anil
  Arjun Asha Ava Barb Becky Beth Bill Blake Brad Bree Bruce Cara Carl Chad Chen Chris Claire Cole Connor Craig Dai Daisy
  Dave Dean Deb Dev Diego Dom Don Dot Doug Drew Dylan Eli Ellie Elsa Eric Erin Ethan Evan Ezra Faye Felix Femi Finn Fran
  Fred Freya Gabe Gary Gemma Gil Gina Glen Greg Gus Guy Gwen Hal Hannah Hassan Hattie Heidi Helen Henry Hiro Holly Hugo
  Ida Imran Ines Iris Isaac Isla Ivan Ivy Jade Jake James Jan Jas Jean Jen Jill Jim Jin Joan Joe Jorge Joy Juan Judy June
  Kara Karl Keith Ken Kev Kim Kit Kofi Kwame Kyle Lana Lars Laura Len Lewis Liam Lily Lin Liz Lola Luca Luis Lynn Mae
  Malik Mandy Maria Mark Mary Matt Meg Mel Milo Min Molly Nadia Nat Ned Nell Nick Nico Nina Noor Nora Olga Ola Oscar Otto
  Owen Pam Pat Paul Pedro Penny Pete Phil Pia Pip Poppy Quinn Rachel Rafa Ravi Ray Rex Rick Rita Rob Ron Rosa Ross Roy Ruth
  Ryan Sal Sara Sasha Scott Seb Seth Sid Simon Sky Sofia Stan Steve Sunil Suki Tam Tara Ted Tess Theo Tia Tim Tina Toby
  Todd Tony Tori Uma Val Vera Vic Vik Viv Wendy Will Xander Yara Yusuf Zac Zane Zara Zed Si Sy Kye Bri Fi Tye Cee Jojo
  Auntie Uncle Papa Daddy Mummy Granny Nan Pops Bubba Ziggy Boo Tiger Bean Midge Dodger Anya Bodhi Cormac Dara Eamon Farid
  Goran Hana Ilya Jonas Kenji Leila Mateo Nkechi Orla Pavel Rohan Shira Tomas Ulla Vikram Wanda Ximena Yosef Zoltan

# Themed boxes are made up of these.
titles: [Captain, Lady, Lord, Sir, Dr., Mr., Mrs., Miss, Professor, Agent, Princess, Uncle, Count, Officer, Nurse, Baron]
surnames: >
  Blackwood Thistle Vance Okoro Fitch Marlowe Grimsby Nakamura Pepper Quill Ashby Tolliver Zorn Bramble Castellan Drake
  Everhart Frost Gadget Hawthorne Ingram Jinx Kettle Lovelace Moss Nettle Orlov Pickles Ravenna Slate Tumble Umber Vesper
  Wren Yardley Zephyr Indigo Crimson Olive Saffron Teal Maroon Lavender Cobalt Amber Bumble Snodgrass Twig Mordant Krull
things: >
  golden trophy, frying pan, laser, crossbow, rolling pin, magic wand, slingshot, rubber chicken, ice pick, umbrella, shovel,
  baseball bat, hammer, garden gnome, skateboard, guitar, saxophone, flamethrower, scissors, stapler, cursed ring, axe,
  spear, boomerang, chainsaw, toaster, banana peel, crystal ball, sleeping potion, net, whip, shield, bowling ball, dart,
  syringe, necklace, broom, lantern, torch, catapult, anvil, spatula, cactus, dumbbell, walking stick, snow globe, ray gun,
  fishing rod, trumpet, pillow, brick, ladder, scarf, teapot, sword, chain, bow tie, cheese grater, mallet, vase
places: >
  attic, cellar, greenhouse, dungeon, throne room, laboratory, tower, stables, boathouse, cafeteria, gym, chapel, armoury,
  observatory, nursery, pantry, workshop, theatre, great hall, music room, engine room, forest, tree house, swamp, arcade,
  diner, museum, barn, vault, balcony, patio, spa, guest house, laundry, classroom, hangar, cockpit, tavern, market, crypt,
  lighthouse, bakery, rooftop, basement, playground, cinema, casino, garden shed, maze, reception, break room, cave

# Coffee orders, as in benchmarks/coffee.yaml.
openers: [Brew, Can I get, Can I have, I want, Get me, Give me, I'd like, Make me, May I have]
