# What the host says of witnesses, head starts, the time limit and a team. The form is that of replies.yaml.

# Witnesses
witness_suspect: "A witness clears {card}."
witness_weapon: "A witness clears {card}."
witness_room: "A witness clears {card}."
what_a_witness_means: So it is not in the envelope. Everyone, cross it off.
confirm_witness: Shall I call a witness, who clears one card for everyone? Yes or no.
hint_witness: If you want one, say "Butler, call a witness".
witnesses_said: "The witnesses have cleared {cards}."
no_witness_yet: No witness has been called.
refuse_one_witness_a_turn: "One witness a turn. The last one cleared {card}."
refuse_one_witness_at_a_time: "The next witness needs a minute. The last one cleared {card}."
refuse_no_more_witnesses: There are no more witnesses. The rest is up to you.
refuse_witness_stands: A witness cannot be taken back. To undo the move before, say that again.
refuse_head_start_stands: A head start cannot be taken back. To undo the move before, say that again.
witnesses_in_the_game: Once the game has begun, say "Butler, call a witness".
no_witnesses: I will call no witnesses, unless you ask.
fact_witness: "a witness cleared {cards}"
fact_head_start: "your head start cleared {cards}"
when_cleared: "the witnesses' evidence, in turn {turn}"

# Head starts
who_gets_a_head_start: Who gets the head start?
confirm_head_start: "Shall I clear {cards} in private, for {player} alone? Yes or no."
offer_head_start: "Shall I give {players} a head start, with some cards cleared in private?"
offer_to_the_unlucky: "{players} could do with a win. Shall I give them a head start, with some cards cleared in private?"
offer_dropped: 'For a head start, say "give {player} a head start".'
offer_declined: Very good.
head_start_given: "{player} has a head start of {cards}, to look at in private."
one_card: one card
some_cards: "{count} cards"
view_head_start: Your head start
view_head_start_how: Cross these off. They are not in the envelope.
seen_head_start: your head start
refuse_has_a_head_start: "{player} has had a head start."
refuse_too_late_for_a_head_start: A head start comes in the first two rounds. You can ask for a hint, or call a witness.
refuse_head_start_too_large: "A head start can be at most {count} cards at this table."

# The time limit
one_minute: one minute
some_minutes: "{count} minutes"
how_long: How long do you have?
how_much: By how many minutes?
limit_set: "We have {time}."
limit_set_first: "We have {time}. I will call witnesses to keep us to it."
limit_dropped: There is no time limit now.
play_resumed: Then we play on, and the last accusations do not count.
time_left: "{time} left."
time_left_until: "{time} left, until {clock}."
rounds_left: "This is round {round} of {rounds}."
offer_limit: "Shall I end the game in {time}?"
offer_more_time: "Shall I add {time}?"
offer_no_limit: Shall I drop the time limit?
confirm_last_round: Shall we stop here, and each make a last accusation? Yes or no.
time_has_passed: "It is past {clock}, or that is too far off, so I have set no time limit."
refuse_limit_too_long: "That time has passed, or is too far off. A limit can be at most {hours} hours."
refuse_no_limit: There is no time limit. To set one, say "we have half an hour".

# The last round
time_is_up: Time is up.
stopping_early: This is the last round.
rounds_are_up: Your rounds are up.
last_round_how: >
  Each of you makes one last accusation, and most cards right wins. Choose in private, on a screen or on paper. When all
  have chosen, read the papers out, {player} first.
last_round_alone: "{player}, make your last accusation, aloud or on the screen. Most cards right wins."
last_round_of_a_team: Make one last accusation, aloud or on the screen. You win if all three cards are right.
last_read_back: "{player}: {suspect}, {weapon}, {room}."
has_chosen: "{player} has chosen."
last_struck: "Struck out: {player}'s."
still_to_accuse: "Still to accuse: {players}."
all_have_accused: If all is as I read it, say "open the envelope".
whose_last_accusation: Whose is that?
confirm_open_early: "I have nothing from {players}. Open the envelope all the same? Yes or no."
scores: "Cards right: {scores}."
score: "{player} {count}"
no_cards: none
share_the_win: "{players} share the win!"
have_won: "{players} have won."
paper_has_the_last_word: If the paper envelope differs, go by that.
view_last_card: "Your last accusation: which {kind}?"
view_last_sure: Is this your last accusation?
can_say_last_round: "I accuse ...\nOpen the envelope\nGive us ten more minutes"
refuse_last_round: This is the last round. Make your last accusations, or say "give us ten more minutes".
refuse_not_last_round: That is for the last round.
refuse_rounds_are_up: The team's rounds are up. Make your last accusation.
refuse_accused_in_private: "{player} has already chosen, in private."
refuse_last_round_stands: I cannot judge the last round again. If the paper envelope differs, go by that.

# A team against the computers
team_name: Team
team_opening: "You have {rounds} rounds to solve it, before {rivals} do."
team_round: "Round {round} of {rounds}."
team_is: "Then it is you against two computers. You have one pawn and one hand. The level is {level}."
too_few: Say "add a computer player", or "I play solo", or "we play as one team".
team_levels: For another level, say "make it easy", or "sharp".
no_team: Then everyone plays for themselves.
same_team: "The same as last time: {players}, against the computers?"
deal_to_the_team: The rest are your hand. Look at them together.
no_draw_alone: The draw takes two people, so I will deal. If you like, take your own cards out of the box.
refuse_team_at_the_start: A team is formed while we set up. Say "change the players", and then "we play as one team".

# At the set-up
limit_from_the_start: "We will have {time}, from the first turn."
limit_until: "We will finish by {clock}."
head_start_to_come: "{player} gets a head start."
head_start_to_offer: "I will offer {player} a head start."
no_head_starts: Nobody gets a head start.
head_start_by_name: 'For a head start, give the name, as in "give Ann a head start".'
