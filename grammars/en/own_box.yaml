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
