# What the host says of a themed box. The form is that of replies.yaml.

# In a box with kinds of its own, each of these takes the place of the line without "_own_kinds".
right_own_kinds: "{suspect:the}, {weapon:the} and {room:the}."
it_accuses_own_kinds: "I accuse {suspect:the}, {weapon:the} and {room:the}."
solution_own_kinds: "It was {suspect:the}, {weapon:the} and {room:the}."
ask_suspect_own_kinds: "Which {suspect_kind}?"
ask_weapon_own_kinds: "Which {weapon_kind}?"
ask_room_own_kinds: "Which {room_kind}?"
weapons_rooms_own_kinds: Pawns go on their squares.
weapons_middle_own_kinds: Pawns go on their squares.
welcome_no_murder: "Which {suspect_kind}, {weapon_kind} and {room_kind} are in the envelope?"

# While its cards are read out
read_kinds: Read me your cards. Are they suspects, weapons and rooms? Say yes, or name your three kinds.
name_three_kinds: Name the three kinds, with the places on the board last, as in "planets, vehicles and rooms".
kinds_are: "Your kinds are {kinds}."
read_a_kind: 'Read me the {kinds}, one at a time. Say "done" after the last.'
names_heard: "{names}."
names_so_far: 'The {kinds} so far: {names}. Read on, or say "done".'
how_to_mend_a_name: Say "no, it's" and the right name, or "remove" and the wrong one.
already_read: "{name} is in another list already."
that_makes: "That makes {count} {kinds}."
two_at_least: I need at least two.
too_many_cards: "a box has at most {most} of a kind"
pawns: pawns
read_pawns: "Are the pawns that you move the {kinds}? Say yes, or read me the pawns."
name_the_pawns: Read me the pawns. Say "done" after the last.
read_victim: Who was murdered? If there is no murder, say "nobody".
victim_is: "The victim is {victim}."
no_murder: No murder, then.
read_name: What shall I call this box?
box_kept: "I will keep {box} for next time."
box_not_kept: I cannot keep this box for next time, as the disk may be full. We can still play with it.
is_it_your_own: "Is your box {boxes}? If not:"
