# What the host says. Each line is only text with {blanks}; the dialogue chooses which to say.

# Pieces
and: and
or: or
the_card: "{card:the}"

# Starting
variant_garage: Then it is the modern house, with the garage.
variant_billiard-room: Then it is the old house, with the billiard room.
variant_centre: Then accusations are made in the centre.
variant_any-room: Then accusations are made in any room.
variant_extra-cards: Then we play with the extra cards.
variant_no-extra-cards: Then we play without the extra cards.
variant_one-die: Then we roll one die.
variant_two-dice: Then we roll two dice.
variant_everyone-shows: Then everyone who can shows a card.
variant_first-shows: Then only the first player who can shows a card.
variant_spare-face-down: Then hands are equal, and any spare card stays face down.
variant_spare-face-up: Then hands are equal, and any spare card lies face up.
variant_spare-dealt: Then every card is dealt.
variant_leavers-shared: Then a leaver's cards are shared out.
variant_leavers-face-up: Then a leaver's cards are turned face up.
box_unchanged: That changes nothing for this box.
roll_call_again: I will learn your voices afresh. Each say who you are, as in "I'm Ann, and I'm Miss Scarlett".
voices_forgotten: I have deleted everyone's voices, and will learn none until someone tells me who they are.
too_late_to_join: The cards are dealt. To deal someone in, say "change the players", and we start a new game.
voices_later: I will learn your voices as we play.
voices_alike: "{players} sound alike to me, so between them I will go by whose turn it is."
voices_lost: The saved voices cannot be read. I will learn them again as we play.
draw_lay: "{player} lays out the cards. Everyone else, look away from the table and the screen."
draw_take: "Now {player} fills the envelope. Everyone else, look away, and {other} most of all."
deal_again: We start the deal afresh.
confirm_start_again: Throw this deal away, and start again? Yes or no.
seen_by_another: "The wrong phone saw what was for {player} alone, so we start the deal afresh."
put_back: Put back any card that was taken, unseen.
deal_is_draw: Then we use the draw, with your cards.
deal_is_hands: Then you deal as usual, and each tick your own cards.
deal_is_digital: Then I deal. Leave the cards in the box.
say_butler_to_redeal: That would throw this deal away. If you mean it, say it again, and begin with "Butler".
tell_me_of_turns: 'Tell me each time that it happens, as in "I go again" or "I miss a turn".'
several_boxes: There are several boxes of that name.
retick_later: That can be changed as soon as this step is done.
retick_by_name: 'Say whose it was, as in "{player} ticked a wrong card".'
say_ready: Say "ready" when you have dealt.
lay_deck_clue: Shuffle the Clue cards, and put them face down by the board.
lay_deck_bonus: Shuffle the Bonus cards, and put them face down by the board.
no_more_face_up: This game has no more face-up cards.
face_up_owed: 'Face-up cards that I have not been told: {count}. Say each, as in "the rope is face up".'
dealt_from: "Noted: the deal began with {player}."
who_was_first: "Who was dealt the first card: {choices}"
envelope_ready: I have the envelope.
fill_envelope: Put {a_suspect}, {a_weapon} and {a_room} in the envelope, unseen.
deal_out: "Deal the rest, starting with {player}."
deal_equal: "Deal {count} cards each, starting with {player}, and lay the rest face up."
deal_and_spare: >
  Deal {count} cards each, starting with {player}, and leave the rest face down. Nobody looks at those, so an accusation
  may come down to a guess.
held_spare: "Spare cards that nobody will see: {count}. So an accusation may come down to a guess."
tell_face_up: 'Tell me each of those, as in "the rope is face up".'
all_have_seen: "So far: {cards}."
face_up_are: "Face up, for all to see: {cards}."
lay_in_rooms: >
  Before dealing, put one card face down in each of these: {rooms}. On entering one, look at its card, and then suggest.
lay_beside: "Before dealing, put {count} cards face down beside the board."
held_in_rooms: 'I hold a hidden card for each of these: {rooms}. To see one before you suggest, say "I enter", and the room.'
held_beside: "I hold {count} hidden cards. When nobody can answer, the asker looks at one."
weapons_rooms: Pawns go on their squares, and each weapon in a different room.
weapons_middle: Pawns go on their squares, and the weapons in the middle.
cannot_tick: With face-down cards, ticked hands would not tell me the envelope. We use the draw.
tick_face_up: "Then {player} ticks those."
tick_hands: When all are dealt, each of you ticks your own cards in private.
tick_counts_again: The hands are not of the sizes that a deal gives. Everyone, please count your cards and tick again.
or_the_face_up: If a face-up card was ticked wrongly, say "start again".
tick_again: "{players}, the same card was ticked twice. Please tick your cards again."
tick_all_again: The cards left over are not {a_suspect}, {a_weapon} and {a_room}. Everyone, please tick again.
wrong_count: "{player}, please tick {count} cards."
see_hands: I have dealt. Each of you, look at your cards in private.
your_look: "{player}, take the laptop."
who_rolled_highest-roll: Everyone roll. Who rolled highest?
who_rolled_lowest-roll: Everyone roll. Who rolled lowest?
welcome: "Who killed {victim}?"
checking: I hold the envelope. When you are sure, say "I accuse", with {a_suspect}, {a_weapon} and {a_room}.
deck_clue: When a die shows the magnifying glass, draw one Clue card after your suggestion.
deck_bonus: You may stop on a question mark and draw a Bonus card.
style_plain: Just the facts.
style_theatre: With pleasure.
accusation_not_judged: "{player}'s accusation had not been judged. If it stands, please make it again."
log_accusation: "{player} accused {cards}."
resumed: "Welcome back to the game begun on {begun:%A} {begun.day} {begun:%B}, at {begun:%H:%M}."

# Private views
view_lay: "Lay the {kinds} in a row, face up, from left to right"
view_recheck_rows: Check all three rows, then turn every card face down where it lies
view_take: "From the row of {kinds}, take card {place}, counting from the left"
view_take_how: Count from the side where the cards were laid. Do not look at it.
view_recheck_places: Check the gaps. Then put those three in the envelope, unseen, and shuffle the rest together
view_place: "{kinds}: card {place}"
view_tick: "Tick your {count} cards"
view_tick_other: "Or {count}, if you were dealt {count}."
view_tick_face_up: "Tick the {count} face-up cards"
view_lay_row: "Lay row {row}, face up, from left to right"
view_take_for_the_envelope: Take these, and put them in the envelope
view_take_for: "Take these for {player}, and put them aside"
view_take_mixed_how: Count from the left, on the side where the cards were laid, and count any gaps. Do not look at them.
view_row: "Row {row}: card {places}"
view_recheck_gaps: Check the gaps. Then shuffle the rest together
view_for_a_computer: A computer will play them. Put the cards aside, face down.
view_confirm: Are these the cards?
view_hand: Your cards
view_pick: "Which card will you show {player}?"
view_note: "Which card did {player} show you?"
view_picked: "Which card did you show {player} in turn {turn}?"
view_noted: "Which card did {player} show you in turn {turn}?"
view_only_ticked: These are the ones that you ticked as yours.
view_not_held: "{player} noted {card}, which you do not hold."
view_shown: "{player} shows you"
view_seen: "Seen: {card} ({where})"
view_all_seen: The cards that I have shown you
view_none_seen: None yet.
view_which_seen: "{where}: which card did you see?"
view_retick: Look carefully. I do not check these against the other hands, as that would give their cards away.
view_untrue: These answers of yours do not fit your cards now
view_untrue_turn: "Turn {turn}"
view_untrue_how: To mend one in the case book may tell the others which card you changed.
seen_shown: "From {player}, in turn {turn}"
seen_by_another_player: "You showed {player}, in turn {turn}"
seen_face_up: Face up since the deal
seen_revealed: "Revealed in turn {turn}"
seen_left: "Left face up by {player}"
seen_hidden: "The card {place}"
seen_in_a_room: "Face down {room:in}"
seen_beside: Face down beside the board
seen_beside_in: "Face down beside the board, in turn {turn}"
seen_in_a_hand: "In {player}'s hand"
view_pick_place: Which hidden card will you look at?
view_place_number: "hidden card {place}"
view_look: "The card {place}"
view_hidden_in: "hidden {room:in}"
view_hidden_at: "hidden in place {place}"

# Turns
your_turn: "{player}, your turn."
called: "You were called to {room:the}."
called_must_move: "You were called to {room:the}. Move before you suggest."
hint_end_turn: If you make no suggestion, say "end my turn".
hint_answer: Say "I have none of those", or "I can show a card".
hint_claim: To suggest, begin with "I suggest". To accuse, begin with "I accuse".
hint_echo: To suggest the same yourself, begin with "I suggest".
one_moment: One moment.
correcting: "One moment: {player} is correcting it."
read_back: "{player}: {suspect}, {weapon}, {room}."
order_one: "{player} answers."
order: "{player} first, then {others}."
next_answer: "{player}?"
has_none: "{players} has none."
have_none: "{players} have none."
showed: "{players} showed one."
show_now: "{players}, show {player} a card."
unrefuted: Nobody can answer.
accuse_or_end: "{player}, accuse, or end your turn?"
look_in_room: "{player}, look at the face-down card {room:in}."
look_first: "{player}, first look at the face-down card {room:in}. You may then change your suggestion."
look_first_digital: "{player}, first look at the hidden card. You may then change your suggestion."
look_beside: "{player}, look at one of the face-down cards, and put it back in its place."
look_digital: "{player}, you may look at a hidden card."
draw_clue_card: "{player}, draw a Clue card."
hint_clue_card: Rolled a magnifying glass? Draw a Clue card.
glass_noted: Draw a Clue card after your suggestion.
ask_suspect: Which suspect?
ask_weapon: With which weapon?
ask_room: In which room?
either: "{choices}?"
foreign_card: "This box has no {card}."
say_your_name: Who is that? Say "no, it's", and your name.
cancelled: Cancelled.
waiting_answer: "{player} to answer."
undone: Taken back.
mended_show: "Noted: {player} had one, for {suggester}'s suggestion of {cards}."
mended_pass: "Noted: {player} had none, for {suggester}'s suggestion of {cards}."
revised: "Noted: {player} suggested {cards}."
revised_earlier: "Noted, for turn {turn}: {player} suggested {cards}."
turn_mended: "Turn {turn} now reads: {entry}"
turn_added: "Added, as turn {turn}: {entry}"
unknown_card: "an unknown {kind}"
had_none: "{players} had none."
what_was_missed: "What did {player} suggest?"
if_skipped: 'If {player} has yet to play, say "it''s {player}''s turn".'
who_ticked: Whose cards?
tick_anew: "{player}, tick your cards again, in private."
reticked: "{player} has changed a tick, so my envelope may have changed too."
reticked_verdicts: >
  The verdicts stand, but may be wrong. {players}, check the paper envelope in private. If I erred, say
  "the envelope says I was right".
reticked_winner: 'The verdicts stand, but may be wrong. If the paper envelope differs, say "the envelope says {player} was wrong".'
reticked_answers: "The answers that I gave for {player} stay as they were told, and may be wrong."
struck: "Struck out: the suggestion of turn {turn}."
someone: someone
struck_out: "Struck out: {player}'s suggestion of {cards}."
say_the_mend: Tell me what it should be, as in "the last guess was the rope, not the dagger".
what_was_wrong: What was wrong? Give me the right card or name, or say "cancel that".
whose_suggestion: Whose was it?
whose_cards: "{cards}. {choices}"
revealed: "Noted: {card}."
unrevealed: "Struck out: {card}."

# Computer players
computer_names: Felix Greta Jasper Mabel Otto Nora Basil Doris Winston Tilda Percy Rupert
seat_of_a_computer: "{name} the {level} computer as {character}"
or_add_a_computer: Or say "add a computer player".
levels: 'To change how well it plays, say "make {player} easy", or "sharp".'
no_such_computer: Only a computer player has a level.
no_computers_to_check: A computer player needs me to run the turns, and in this game I only check accusations.
no_hands_for_computers: >
  Nobody could tick a computer's cards without seeing them. Shall we use the draw, in which I learn them unseen?
no_draw_for_one: The draw takes two people, so I will deal. Leave the cards in the box.
deal_to_people: "Deal only to {players}."
has_rolled: "{player} has rolled {roll}."
computer_says: "{player}: {words}"
stand_in_computer: "{player}'s computer"
its_turn: "{player}'s turn."
its_pawn: "{player}'s pawn"
the_centre: centre
it_arrives: "{player} rolls {roll}. Put {pawn} {place:in}."
it_walks: "{player} rolls {roll}. Move {pawn} toward {place:the}."
it_takes_a_passage: "{player} takes the passage. Put {pawn} {place:in}."
it_stays: "{player} stays {place:in}."
it_looks: "{player} looks at a hidden card."
it_suggests: "I suggest {suspect}, {weapon}, {room}."
it_accuses: "I accuse {suspect}, with {weapon:the}, {room:in}."
it_shows: "{players} shows {player} a card."
they_show: "{players} each show {player} a card."
show_on_screen: "{players}, show {player} your card on the screen."
computer_first: "{player}'s turn comes first."
check_its_win: 'Open the paper envelope. If it differs, say "the envelope says {player} was wrong".'
after_its_win: Ask "how did you know?", or say "play again".
or_a_computer: Or say "let a computer take over".
confirm_take_over: "Shall a computer play {player}'s cards for the rest of the game? Yes or no."
tick_to_leave: "{player}, tick your cards in private, and a computer will play them."
taken_over: "A computer now plays for {player}."
tell_their_cards: 'For the computer, tell me each, as in "the rope is revealed".'
offer_skip: Only computers are still in. Shall I skip to the end?
skipping: Some time later.
baffled: The computers give up, as they have been told something false.
knew_not: "I still had {count} {kinds} to choose from."
knew_by_passes: "{players} passed on {card}, and I did not hold it."
knew_by_the_rest: "Of the other {kinds} I {ways}, which left {card}."
knew_held: "held {count}"
knew_saw: "saw {count}"
knew_deduced: "worked out {count} from the answers"

# House rules
extra_turn: "Noted: {player} plays again after this turn."
extra_turn_later: "Noted: {player} will play twice when the turn comes round."
miss_turn: "Noted: {player} misses their next turn, but still answers."
plays_again: "{player} plays again."
is_skipped: "{players} misses this turn."
are_skipped: "{players} miss this turn."
rolled_one: "{first}."
rolled_a_glass: "{first}, which counts as 1."
if_everyone_shows: If your rule is that they all do, say "everyone who can shows a card".
confirm_leave_shared: "Is {player} leaving the game, and having their cards shared out? Yes or no."
confirm_team_leaves_shared: "Is the whole team of {player} leaving the game, and having its cards shared out? Yes or no."
or_leavers-shared: Or say "share their cards out".
or_leavers-face-up: Or say "turn their cards face up".
tick_to_share: "{player}, tick your cards in private, and I will share them out."
left_to_share: "{player} has left."
share_of: "{count} to {player}"
shared_blind: "Shuffle {player}'s cards, and deal them face down: {counts}. Earlier passes say nothing of those."
shared_as_told: >
  {player}, hand your cards round, face down, as your private page says: {counts}. Earlier passes say nothing of those.
shared_digital: >
  I have dealt {player}'s cards on: {counts}. Look at your new cards in private. Earlier passes say nothing of those.
view_to_share: I will then tell you who gets which.
view_hand_round: Hand your cards round, face down
view_give: "To {player}: {cards}"
view_put_aside: "Aside, for {player}: {cards}"
view_share: "Your share of {player}'s cards"
its_clue_card: "{player} rolled a magnifying glass. Draw a Clue card for it, and read it out."
its_clue_card_how: >
  Tell me what it says, as in "{player} gets another turn", or "whoever has {card} must reveal it". If it asks anything
  else of a computer, put it under the pile.
hint_call_for: If it calls for a card that a computer may hold, say "whoever has", the card, and "must reveal it".
confirm_call: "Does the card say that whoever has {card} must reveal it? That cannot be taken back. Yes or no."
it_reveals: "{player} reveals {card}."
it_reveals_nothing: "{player} does not hold {card}."
none_reveals: "{player} do not hold {card}."
reveal_it_yourselves: 'Whoever holds it, show everyone, and say "{card} is revealed".'
house_rule: a rule of yours differs
your_rules: "At this table, {rules}."
house_garage: the house has a garage
house_billiard-room: the house has a billiard room
house_centre: we accuse from the centre
house_any-room: we accuse from any room
house_extra-cards: we play with the extra cards
house_no-extra-cards: we play without the extra cards
house_one-die: we roll one die
house_two-dice: we roll two dice
house_everyone-shows: everyone who can shows a card
house_first-shows: only the first who can shows a card
house_spare-face-down: spare cards stay face down
house_spare-face-up: spare cards lie face up
house_spare-dealt: every card is dealt
house_leavers-shared: a leaver's cards are shared out
house_leavers-face-up: a leaver's cards are turned face up

# Was that talk a command? "Yes" answers each.
check_suggest: Is that a suggestion?
check_accuse: Is that an accusation?
check_correct: "Shall I change it to {cards}?"
check_correct_player: "Was that {player}?"
check_pass: "Is {player} passing?"
check_show: "Is {player} showing a card?"
check_showed: "Did {player} show a card?"
check_nobody: Did everyone pass?
check_had_one: "Did {player} have one after all?"
check_end_turn: "{player}, are you done?"
check_turn_of: "Is it {player}'s turn now?"
check_reassign: "Shall I put that suggestion down to {player}?"
check_revise: "Shall I change that suggestion to {cards}?"
check_strike: Shall I strike that suggestion out?
check_had_none: "Did {player} have none after all?"
check_extra_turn: Is that an extra turn?
check_miss_turn: Is that a turn to be missed?
check_variant: "Shall I note that {rule}?"
check_quit: Shall I save the game and stop?
check_undo: Shall I take that back?
check_pause: Shall I pause the game?
check_my_hand: Do you want to see your cards?
check_recap: Shall I tell what happened?
check_play_again: Shall we play again?
asking_again: Sorry, I had stopped waiting.
answered_late: That question has lapsed, so nothing has changed.
my_mistake: My mistake.

# Accusations
who_suggests: Who is suggesting?
who_accuses: Who is accusing?
who_is_done: Who is done?
who_leaves: Who is leaving?
go_ahead: "Go ahead, {player}."
accusation: "{player} accuses: {suspect}, {weapon}, {room}."
accuse_from_any-room: You must be in a room.
accuse_from_centre: You must be in the centre.
or_was_it: 'If it was {other}, say "no, it''s {other}".'
or_was_it_character: 'If it was {other}, say "no, I''m {other}".'
or_was_it_too_soon: 'If it was {other}, say "cancel that": nobody accuses in the turn of their suggestion.'
rule_not_after_suggesting: In this edition, nobody accuses in the turn of their suggestion.
if_it_was: 'If it was {other}, say "it''s {other}".'
if_final: If that is final, say "open the envelope".
phrase_alone: If that is final, say "open the envelope", and nothing else.
open_again: Quiet, please, as I must be sure. If that is final, say "open the envelope" again, or type it.
only_the_accuser: 'Only {player} may ask for the envelope. If it is your accusation, say "no, it''s me".'
not_the_accusers_voice: >
  That did not sound like {player}, who must ask for the envelope. If it is your accusation, say "no, it's" and your name.
if_you_mean_me: If that was for me, say "Butler, yes".
accusation_dropped: The accusation is dropped.
suggestion_dropped: The suggestion is dropped.
right: "{suspect}, with {weapon:the}, {room:in}."
wins: "{player} wins!"
named_it_first: >
  But {player} named the same cards first. If the paper envelope holds them, say "the envelope says {player} was right".
show_the_cards: Show everyone the cards. If they differ, say "the envelope says I was wrong".
wrong: "That is wrong. {player} is out, but still answers suggestions."
may_look: 'You may check the paper envelope in private. If I erred, say "the envelope says I was right".'
nobody_wins: Nobody wins.
after_the_game: Say "Butler, what happened?" or "play again".
confirm_right: "{player}, does the paper envelope hold {cards}? Yes or no."
confirm_wrong: "{player}, does the paper envelope differ from {cards}? That puts you out. Yes or no."
overturned_right: The paper envelope has the last word.
overturned_wrong: "Then {player} is out, and my envelope is mistaken. Check the paper one after each accusation."
verdict_restored: Then my verdict stands.
out_after_all: "{player} is out."
confirm_retrial: "Was that {player}'s accusation, and not {judged}'s? Yes or no."
retried: "Then the verdict is {player}'s."
retried_back_in: "Then {judged} is back in, and the verdict is {player}'s."
confirm_reinstate: "Put {player} back in the game? Yes or no."
reinstated: "{player} is back in the game."
confirm_leave: "Is {player} leaving the game, and turning their cards face up? Yes or no."
confirm_team_leaves: "Is the whole team of {player} leaving the game, and turning its cards face up? Yes or no."
left: "{player} has left. Turn their cards face up."
left_known: "{player} has left. Their cards are face up: {cards}."
unanswered: That question is dropped.
unchanged: Nothing changes.
confirm_new_players: This game is not over. Start a new one, with other players? Yes or no.
confirm_for_a_guest: A screen asks for a new game. Shall we play again? Yes or no.
confirm_new_game: This game is not over. Start a new one? Yes or no.

# Questions
you_are_next: "{player} is next."
whose_turn: "It is {player}'s turn."
last_suggestion: "{player} suggested {cards}."
no_suggestion_yet: Nobody has made a suggestion yet.
no_suggestion_from: "{player} has made no suggestion yet."
secret: I tell only what the whole table has heard.
still_in: "Still in: {players}."
nobody_in: Nobody is still in.
has_won: "{player} has won."
you_can_say: "You can say: {phrases}."
rolled: "{first} and {second}. That makes {total}."
a_glass: a magnifying glass
paused: Paused. Say "resume the game" when you are ready.
adjusted: Like this?
goodbye: Goodbye.
not_begun: This game had not begun, so the deal is not saved. I will remember who is playing.
not_understood: Sorry, I did not catch that.

# What the screens offer, a phrase a line
can_say_turn: "I suggest ...\nI accuse ...\nEnd my turn\nTake that back"
can_say_answering: "I have none of those\nI can show a card\n{player} showed me a card\nNobody showed a card\nTake that back"
can_say_refuting: "No, the ...\nTake that back"
can_say_unrefuted: "I accuse ...\nEnd my turn\nTake that back"
can_say_checking: "I accuse ...\nWho is still in?"
can_say_over: "Butler, what happened?\nPlay again\nGoodbye, Butler"
can_say_revealing: Skip
can_say_asking: Cancel that
can_say_paused: Resume the game
can_say_dealing: "Say that again\nTake that back\nAdd ...\nRemove ...\nStart again"
can_say_introduction: I'm Ann, and I'm Miss Scarlett
can_say_seating: Ann is Scarlet, Bob is Mustard, ...

# Phones
seat_claimed: "A phone has taken {player}'s seat."
confirm_free_seat: "Shall I free {player}'s seat? {player}, yes or no."
confirm_wrong_phone: "Is the wrong phone in {player}'s seat? Its notes would be wiped. {player}, yes or no."
confirm_claim: "A phone asks to see {player}'s cards. {player}, is it yours?"
confirm_claim_of_taken_seat: "A second phone asks for {player}'s seat, with its cards and notes. {player}, is it yours?"
confirm_claim_from_wrong_phone: >
  A second phone asks for {player}'s seat, and says that the first is not {player}'s. The first one's notes would be
  wiped. {player}, is that right?
two_claims: "Two phones ask for {player}'s seat, so neither gets it. {player} alone, please ask again."
claim_again: To ask again, tap the name.
not_the_asker: "{player} asks, so someone else must answer."
seat_stays: "{player}'s seat stays as it is."
seat_freed: "{player}'s seat is free."
seat_stand_in: "{player} can take it on any phone, or use the laptop."
seat_no_stand_in: "{player} can take it on any phone."
confirm_redeal: "The wrong phone may have seen {player}'s cards. Shall we deal again? Yes or no."
waiting_for: "Waiting for {players}."
on_a_phone: "{players}, by phone"
at_the_laptop: "{players}, at the laptop"
cannot_listen: "I cannot listen, as {cause}. We can go on by taps and keys."
recognizer_missing: my speech model would not load
recognizer_broken: my speech recogniser keeps failing
recognizer_failed: My speech recogniser failed, so I missed that. Please say it again.
with_no_screen: "{players}, who must take a seat on a phone"

# What a phone is asked before a costly move
sure_leave_seat: "Leave {player}'s seat? The notes stay in it."
sure_wrong_seat: >
  Leave {player}'s seat? Any notes that were begun on this phone are wiped. If you have seen {player}'s cards, a new deal
  may be needed.
sure_deal_again: Throw this deal away, and start again?
sure_clear_players: Clear the list of players, and start again?
sure_quit: Save the game, and stop the host?
sure_quit_the_set_up: Stop the host? The players are remembered, but not the deal.
sure_step_back: Take the whole table back a step?
sure_back_to_set_up: Go back to the set-up?
sure_play_again: Start a new game? Every notebook is wiped.
sure_other_players: Start a new game, with other players?
sure_tell_solution: Tell everyone the solution?
sure_suggest: "It is {player}'s turn. Suggest now all the same?"
sure_suggest_unanswered: "{player}'s suggestion has not been answered yet. Suggest now all the same?"
sure_accuse: "It is {player}'s turn. Accuse now all the same?"
sure_my_turn: "End {player}'s turn, and begin yours?"
sure_end_turn: End your turn with the suggestion unanswered?
sure_enter: "Is your pawn {room:in}? You get one look a turn."

# Deduction
conflict: "These cannot all be true: {facts}."
mend_sizes: >
  The deal may have begun with someone else. {player}, count your cards: if you have {count}, say "{player} has {count}
  cards". If not, an answer was mistaken.
mend_pass: 'If a card was overlooked, say "{player} had one in turn {turn}".'
mend_show: 'To mend it, say "{player} had none in turn {turn}".'
fact_pass: "{player} passed on {cards} in turn {turn}"
fact_show: "{player} showed one of {cards} in turn {turn}"
fact_saw: "{player} showed {cards} in turn {turn}"
fact_noted: "you saw {cards} in {player}'s hand"
fact_hand: "{player} holds {cards}"
fact_held: "{player} held {cards}"
fact_called: "{player} revealed {cards} in turn {turn}"
fact_not_held: "{player} could not reveal {cards} in turn {turn}"
fact_face_up: "{cards} lay face up"
fact_look: "{cards} lay face down"
fact_revealed: "{cards} was revealed in turn {turn}"
fact_accusation: "{player} wrongly accused {cards}"
fact_envelope: "the envelope holds {cards}"
and_more: "{count} more"
by_counting: "{facts}. {step}"
step_placed: "So {holder} holds {card}, and nobody else can."
step_in_envelope: "So {card} is in the envelope, and nobody can hold it."
step_nobody: "So nobody can hold {card}, and it is in the envelope."
step_last_of_its_kind: "So every other {kind} is ruled out, which leaves {card}."
step_one_of_a_kind: "So the envelope's one {kind} is {others}."
step_somewhere: "So {card} is in some hand or pile, and not in the envelope."
step_only_one_to_show: "So {card} is the only one of the three that {holder} could have shown."
step_fills_the_hand: "So only {count} cards are left that {holder} could hold, and {card} is one."
step_nowhere_else: "So {card} can be nowhere else: each hand has a set size, and the envelope only one {kind}."
step_hand_is_full: "So all {count} of {holder}'s cards are known, and {card} is not one."
step_no_room: "So, given how many cards each hand holds, {card} can only be with {places}."
the_envelope: the envelope
a_pile: the cards on the table
solution: "It was {suspect}, with {weapon:the}, {room:in}."
no_solution: My envelope was mistaken, so only the paper one can tell you who did it.
turning_point: "The turning point was {when}: {before} possible envelopes fell to {after}."
turning_odds: "The turning point was {when}: the odds on that went from 1 in {before} to 1 in {after}."
when_played: "{player}'s turn, number {turn}"
when_left: "when {players} left"
when_revealed: "the revealing of {cards}"
no_turning_point: The public answers never pointed to it.
first_sure: "{players} could first have been sure, after turn {turn}."
nobody_sure: Nobody had seen enough to be sure.
slip: "Someone slipped. With that envelope, this cannot all be true: {facts}."

# Trouble
no_sorter: >
  My language model is missing, so I follow only fixed phrases, such as "I suggest". To fetch it, run "cluehost models".
sorter_cannot_run: >
  My language model cannot run, so I follow only fixed phrases, such as "I suggest". {trouble}.
sound_check: This is Butler. Mrs Peacock, with the lead pipe.
unknown_cards: "This Vosk model cannot hear {names}. Type them, give them aliases in the edition file, or use Whisper."
unknown_players: "This Vosk model cannot hear {names}. Call them by their characters, or use Whisper."
alike_cards: "{first} and {second} sound alike. Listen to my read-back, or give one an alias in the edition file."
alike_players: "{first} and {second} sound alike. Call them by their characters, or by nicknames."
cannot_save: I cannot save the game. The disk may be full. We can play on.
saving_again: I am saving the game again.
loud_use_phones: It is loud here. I hear better through your phones. Tap "Use as my microphone".
loud_let_phones_join: It is loud here. Click "Let phones join", and I can listen through your phones.
loud_no_phones: It is loud here. Start me with the screen option, and I can listen through your phones.
microphone_lost: I have lost the microphone. You can type until it is back.
microphone_found: I have found a microphone.
microphone_denied: >
  I hear nothing at all. In System Settings, under Privacy and Security, then Microphone, allow your terminal.
  Then start me again. Until then, you can type.
microphone_blocked: >
  Windows will not let me use the microphone. In Settings, under Privacy, then Microphone, allow desktop apps.
  Or close any program that is using it. Until then, you can type.
microphone_mute: The microphone gives no sound at all. Check that it is not muted, and that this program may use it.
loudspeaker_lost: I have lost the loudspeaker. My words are on the screen.
loudspeaker_back: The loudspeaker is working.
microphone_back: The microphone is back.
no_private_screen: The deal needs a private screen. Run me in a terminal, or add the screen option for phones.

# Refusals
refuse_game_over: The game is over.
refuse_not_over: That must wait until the game is over.
refuse_only_checking: I am only checking accusations in this game.
refuse_no_suggestion: No suggestion is waiting for an answer.
refuse_no_accusation: There is no accusation to judge. Begin with "I accuse".
refuse_accusation_waiting: "{player} is accusing. Please wait."
refuse_is_out: "{player} is out, and only answers suggestions."
refuse_has_left: "{player} has left the game."
refuse_unknown_player: I don't know that player.
refuse_unknown_card: That card is not in this box.
refuse_too_late_to_correct: That suggestion has been answered for those cards, so they must stay as they are.
refuse_nothing_missed: I hold the cards, so no suggestion was answered without me.
refuse_no_turn_missed: "I have {player}'s last suggestion. You can add another turn in the case book."
refuse_nothing_ticked: No ticks decide my envelope in this game. Those in a phone's notebook are under Hand.
refuse_host_answers: I know the hands, so I give the answers.
refuse_not_told: Nobody has told me that it was.
refuse_hands_known: I know the hands, and their sizes.
refuse_no_such_deal: "No deal at this table gives {player} {count} cards."
refuse_hands_unknown: I don't know the hands.
refuse_own_suggestion: "It is {player}'s own suggestion."
refuse_out_of_turn: "{player} answers first."
refuse_not_your_turn: "It is {player}'s turn."
refuse_only_one_shows: >
  Only the first player who can shows a card. Who was it? If your rule is that they all do, say "everyone who can shows a
  card".
refuse_rule_in_force: That is the rule already.
refuse_no_extra_deck: This box has no extra cards.
refuse_other_box: The cards are dealt, so the rooms cannot change. For another box, say "change the players".
refuse_cards_are_dealt: The cards are dealt, and I know the hands, so that can change only in a new game.
refuse_hand_is_counted: "That cannot be how this game was dealt, as {player} was given {count} cards."
refuse_told_face_up: I have been told of a card that lies face up. If that was wrong, first tell me that it isn't face up.
refuse_nobody_has_left: Nobody has left the game.
refuse_already_shared: A leaver's cards have been shared out since, so the sizes of the hands must stand.
refuse_cannot_hand_round: "{player} is a computer, and cannot hand real cards round. They can only be turned face up."
refuse_nobody_to_share_with: Only computers are left to take those cards, and I do not know them. They can only be turned face up.
refuse_one_call_a_turn: One card has been called for in this turn already.
refuse_already_noted: I have that already.
refuse_no_such_suggestion: I have no such suggestion.
refuse_no_such_answer: "I have no such answer from {player}."
refuse_not_after_suggesting: >
  In this edition, nobody accuses in the turn of their suggestion. If the turn has come round again,
  first say "it's {player}'s turn".
refuse_no_paper_envelope: There is no paper envelope in this game.
refuse_already_won: "{player} has won."
refuse_no_such_verdict: "There is no such verdict on {player}."
refuse_no_verdict: There is no such verdict.
refuse_not_out: "{player} is not out."
refuse_nothing_to_show: No card is waiting to be shown.
refuse_cannot_show_that: That card cannot be shown.
refuse_no_card_there: No card lies there.
refuse_no_look: There is no look to take now.
refuse_nothing_to_undo: There is nothing to take back.
refuse_nothing_to_cancel: There is nothing to cancel. To undo a move, say "take that back".
refuse_verdict_stands: I cannot go back past a verdict.
refuse_already_revealed: I cannot take back what I have told you about the cards.
refuse_only_yourself: A phone can act only for its own seat.
refuse_not_your_seat: "Only {player} can say yes to that: on {player}'s phone, or at the laptop."
refuse_another_must_agree: Another player must say yes to that, or someone at the laptop.
refuse_no_phone: "{player} has no phone in the game."
refuse_no_clue_cards: This game has no Clue cards.
refuse_plays_itself: "{player} is a computer, and makes its own moves."
refuse_answers_itself: "{player} is a computer, and I give its answers."
refuse_its_own_cards: A computer shows its hand to nobody.
refuse_not_dealt_to: "{player}'s cards were set aside before the deal."
refuse_cannot_look: A computer could not look at the face-down cards, so it cannot take over in this game.
refuse_no_screen_to_tick: A computer must be told the hand, and there is no private screen to tick it on.
refuse_people_still_in: I can skip to the end once only computers are still in.
refuse_not_a_computer: I can only tell how a computer player knew.
refuse_too_long: That line is too long.
