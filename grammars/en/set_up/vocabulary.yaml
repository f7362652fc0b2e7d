# The words that are looked for in a line of the set-up, before its clauses are sorted. docs/understanding-the-set-up.md
# describes the stages.

# The encoder reads these in place of each mask.
read_as: {person: john, character: sherlock, computer: robots}
# Suspects who tell the boxes apart. With each box, the phrases for each card.
telltales:
  classic: {white: [Mrs White, Miss White, Misses White]}
  clue: {white: [Chef White, chef], green: [Mayor Green], peacock: [Solicitor Peacock]}
  cluedo: {orchid: [Dr Orchid, Orchid]}
  master-detective: {peach: [Miss Peach, Peach], rose: [Madame Rose, Madam Rose], brunette: [Monsieur Brunette],
                     gray: [Sergeant Gray, Sergeant Grey]}
  white: {white: [White]}
# The sorter reads this in place of the name of a kept box. It is one word, so that no clause ends within it.
known_theme: Simpsons
# At either end of a kept box's name, they need not be said.
of_any_box: [the, a, our, ours, my, mine, clue, cluedo, box, one, edition, version, game, set, old, new, classic]
# With only these and everyday words, a clause names no theme.
no_theme: [is, have, has, got, just, only, play, playing, using, it, this, we, are]
# Once the box is known, a theme alone does not change it. One of these must be said too.
of_a_box: [clue, cluedo, box, one, edition, version, set, themed, cards]
# In a clause about a themed box, only the names before one of these are players.
before_a_box: [playing, play, using, "on", with]
# Just before its name, they rule a box out.
denials: [not, instead, than]
# "Everyone has played" and "nobody has" are the other way round for the names after these.
exceptions: [except, apart, but, bar, other, besides]
# With one of these, a swap is of seats.
of_seats: [seat, seats, seated, place, places, chair, chairs, spots, order, sit, sits, sitting, sat, where, way, round,
           around, over, moved, front, reversed]
# A player's name and a new one may follow these, with no word between them.
renames: [call, calls, rename]
speaker: [i, me, my, myself, meself]
one_other: [he, she, him, her, his, who]
others: [they, them, their]
# No new name follows these: "we are the Patels".
articles: [the, a, an]
computers: [computer, computers, bot, bots, robot, robots, ai, ais, cpu, cpus]
after_a_computer: [player, players, opponent, opponents]
counts: {a: 1, an: 1, another: 1, one: 1, one more: 1, an extra: 1, two: 2, two more: 2, a couple of: 2, couple of: 2,
         a couple: 2, a pair of: 2, both: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
# Besides those of sentences.yaml.
levels:
  easy: [easier, easiest, gentle, weak, dumb, rubbish, not too clever, not too hard, not too smart,
         nothing too clever, not very clever, too brainy, not so hard]
  fair: [average, middling, regular]
  sharp: [harder, hardest, smart, smarter, smartest, tough, toughest, expert, strong, cleverest, sharpest]
# Each is one person, whichever is said of them.
same_person:
  - [mum, mom, mam, mummy, mommy, mammy, mama, ma, mother]
  - [dad, daddy, papa, father]
  - [gran, granny, grandma, grandmother]
  - [nan, nana, nanna, nanny]
  - [grandad, granddad, grandpa, grampa, gramps, grandfather]
# Before a plain list, they make it count at any step.
adds: [add, please add, and add]
# In a plain list, they give a player a character.
plays: [is playing, will be, wants to be, wants, plays, is, as]
# A plain list holds none of these, nor any of the everyday words of sentences.yaml.
no_names: [stop, remove, add, "yes", yep, quiet, listen, look, everyone, everybody, anyone, anybody, someone, lovely, great,
           hi, hello, it, that, this, what, who, how, the, ready, pass, clue, cluedo, edition, version]
