# What the host says while it asks about the box and the players. The form is that of replies.yaml.

offer_resume: "There is an unfinished game with {players}. Shall we go on with it?"
same_table: "The same box and players as last time: {players}?"
same_box: The same box?
which_box: 'Who is in your box: Miss Peach, Dr Orchid, Chef White, or Mrs White? For any other box, say "none of those".'
is_chef: Is White a chef?
box_classic: Classic, with Mrs White
box_clue: Clue 2023, with Chef White
box_cluedo: Cluedo, with Dr Orchid
box_master-detective: Master Detective, with Miss Peach
if_a_garage: If your board has a garage, say "we have a garage".
who_plays: Who is playing? Go round to the left. Give names, characters, or both, as in "Ann is Scarlet".
who_plays_aloud: >
  Who is playing? Go round to the left, and each say who you are, as in "I'm Ann, and I'm Miss Scarlett".
  Or one of you can list everybody.
seated: "{players}."
seat_with_character: "{name} as {character}"
who_is_me: Who is "me"? Tell me your name.
me: you
no_name: that holds no name
me_is: 'I take "me" to be {player}.'
unplaced_computer: "{name} the {level} computer"
two_of_a_name: "two players are called {name!r}"
nobody_seated: Nobody is on the list yet.
no_box_yet: You have not told me the box yet.
box_is: "The box is {box}."
you_are: "You are {player}."
you_are_unknown: I do not know your name yet.
usual_rules: There are no house rules.
one_is_new: "{players} is new, so I will teach as we go."
some_are_new: "{players} are new, so I will teach as we go."
all_are_new: You are all new, so I will teach as we go.
nobody_is_new: Nobody needs teaching.
who_is_new: 'Who is new? Tell me by name, as in "Ann has never played".'
names_not_number: I need names, not a number.
who_else: Who else?
is_everyone: Is that everyone?
roll_call_of_all: 'So that I know your voices, each say who you are, as in "{sentence}". Or say "skip".'
roll_call_of_some: '{players}, I do not know your voice yet. Say who you are, as in "{sentence}". Or say "skip".'
introduction: "I'm {name}, and I'm {character}"
introduction_by_character: "I'm {character}, and I did not do it"
a_little_more: "A little more, {player}, for your voice. Say: \"I'm {player}, and {alibi}\"."
alibis: |
  I was asleep by the fire all evening
  I never heard a thing until the scream
  I was out walking the dog at the time
  I have never seen that body before
  I was only looking for my spectacles
  I resent these questions very much
voice_met: "Thank you, {player}."
and_you: "{player}?"
who_was_that: "Sorry, I did not catch the name. {player}?"
character_taken: "{holder} is {character}. {player}, who will you be?"
character_is_taken: "{holder} is {character}."
too_many_players: "this box takes at most {most} players"
bad_players: "Sorry: {problem}."
