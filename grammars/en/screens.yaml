# The words of the screens: the table screen, the phones, the recap page and the terminal. What the host says is in
# replies.yaml, and the buttons that stand for a sentence are in taps.yaml.

# On many screens
locale: en-GB
back: Back
done: Done
skip: Skip
answer_yes: "Yes"
say: Say
nobody: Nobody
someone: Someone
quoted: “{phrase}”
face_up: "Face up: {cards}"
cleared: "Cleared: {cards}"
addresses: "Phones: {url}   TV: {url}table"

# Headlines
who_killed: Who killed {victim}?
what_is_hidden: What is in the envelope?
murder_announced: A murder is announced
paused: Paused
envelope_opens: The envelope opens
envelope_sealed: The envelope is sealed
wins: "{player} wins"
share_the_win: "{player} share the win"
last_round: Last round
round_of: Round {round} of {rounds}
minutes_left: "{minutes} min left"
answers: "{player} answers"
picks_a_card: "{player} picks a card"
whose_turn: "{player}’s turn"

# The table screen
seat_turn: ▶ Turn
seat_winner: ★ Winner
seat_chosen: ✓ Has chosen
seat_out: ✕ Out
seat_plays_again: Plays twice
seat_misses: Misses a turn
seat_left: Has left
seat_answering: "? Answers"
seat_passed: – Has none
seat_showing: … Picking
seat_showed: ✓ Showed one
seat_to_answer: No. {place} to answer
seat_computer: Computer, {level}
phone_is_listening: This phone is listening
spoke_last: Spoke last
spoke: "{player} spoke"
wrong_speaker: Wrong? Tap who it was.
it_was_who_spoke: It was {player} who spoke
suggests: "{player} suggests"
suggested: "{player} suggested"
accuses: "{player} accuses"
nobody_can_answer: Nobody can answer
showed_a_card: "{players} showed a card"
showed_cards: "{players} showed cards"
accusation_was: The accusation was
wrong_and_out: Wrong! {player} is out
envelope_holds: The envelope holds
envelope_held: The envelope held
read_the_recap: Read the recap
laptop_not_listening: The laptop is not listening, so use the buttons.
join_code: Join code
scan_for_a_seat: Scan to take a seat
try_another_address: No luck? Try
phones: Phones
let_phones_join: Let phones join
stop_phones: Stop serving phones
allow_the_firewall: Phones must be on this laptop’s Wi-Fi. If the firewall asks, allow it.
last_round_how: One last accusation each

# Passing the laptop
only_may_look: Only {player} may look
hold_to_see_how: Turn the laptop away from the others. Hold the button, or the space bar, to see.
hold_or_keep_open: Turn the laptop away from the others. Hold the button to see, or keep the page open while you work.
hold_to_see: Hold to see
keep_open: Keep it open
hide: Hide it
not_now: Not now
private_page_of: "{player}’s private page"

# Private views
for_only: For {player} only
ticked: "{count} ticked."
tick_more: "{count} ticked: tick {gap} more."
tick_fewer: "{count} ticked: untick {gap}."
choose_one: Choose one.
wrong_card: Wrong card

# The set-up
players_name: A player’s name
add: Add
change: Change
change_seat: Change {player}
name: Name
rename: Rename
clockwise: "Clockwise: {players}"
sit_earlier: Sit one place earlier
sit_later: Sit one place later
remove: Remove {player}
remove_a_player: Remove a player…
step_back: Go back a step
how_well: How well {player} plays…
level_easy: Easy
level_fair: Fair
level_sharp: Sharp
the_box: The box
the_deal: The deal
deal_draw: Draw the envelope
deal_draw_how: Real cards. Two of you fill it, as the screen says.
deal_hands: Deal as usual
deal_hands_how: Real cards. Each then ticks their own, in private.
deal_digital: Play without cards
deal_digital_how: The host deals. It is the quickest.

# The case book
case_book: Case book
tap_to_mend: Tap anything that is wrong.
turn: Turn {number}
who: Who?
which_card: "{kind}?"
who_showed: Who showed?
did_they_pass: Did {players} pass?
passed: "{players} passed"
showed: "{players} showed"
nobody_could: Nobody could answer
being_answered: being answered…
is_playing: is playing…
no_suggestion: no suggestion
accused_rightly: "★ {player} accused {cards}: right"
accused_wrongly: "✕ {player} accused {cards}: wrong"
cleared_by_a_witness: "A witness cleared: {cards}"
last_accused: "Last round, {player}: {cards}"
last_accused_right: "Last round, {player}: {cards} ({right} right)"
these_clash: "These turns cannot all be right:"
clash_with_notes: "What you hold or have seen clashes with turn:"
add_missed_turn: Add a missed turn
where_missed: Where does the missed turn go?
before_turn: Before turn {number} ({player})
missed_before: A missed turn, before turn {number}
who_suggested: Who suggested
answer_of: "{player}’s answer"
had_none: Had none
showed_one: Showed
not_known: Not known
choose_who: Choose who
save: Save
strike: Strike out…
sure_strike: Was no suggestion made in turn {number}?
strike_it: Strike it out
turn_has_changed: That turn has changed since you opened it.
open_again: Open it again
fixed_by_a_computer: A computer played this turn, so its cards are right.
fixed_as_told: The host has told everyone who could answer these cards, so they stay, even if others were meant.
fixed_but_add: >
  The host has told everyone who could answer these cards, so they stay. If the table played other cards, go back and add
  those as a missed turn.
about_a_verdict: A verdict stands, unless the paper envelope says otherwise, or it was another player’s accusation.
say_about_a_verdict: To change it, say “the envelope says {player} was right”, or “wrong”, or use the laptop.
fixed_to_come: This turn is still being played. Say its suggestion, or use the button for it.
fixed_in_a_digital_deal: The host holds the cards, so no suggestion was answered without it.

# Moves
open_suggest: Suggest…
open_accuse: Accuse…
open_suggest_for: "{player} suggests…"
open_accuse_for: "{player} accuses…"
read_out_for: "Read out {player}’s paper…"
i_suggest: I suggest…
i_accuse: I accuse…
i_correct: I meant…
choose: Choose {cards}.
ready: Ready.
say_it: Say it
correct_mine: Correct my suggestion
cancel_mine: Cancel my suggestion
correct_it: Change its cards…
cancel_it: Cancel the suggestion
has_none: "{player} has none"
shows_a_card: "{player} shows a card"
another_showed: Someone else showed…
end_turn_of: End {player}’s turn
i_enter: I enter a room with a hidden card…
enters: "{player} looks at a hidden card…"
see_my_cards: See my cards…
my_accusation: That was my accusation
accusation_was_by: That accusation was made by…
what_happened: What happened?

# More
play: Play
hand: Hand
notebook: Notebook
more: More
log: Log
what_was_said: What the host has said
type_anything: Type anything that you could say
who_may_undo: "{players} can take the last move back by phone. Anyone can say “take that back”."
out_of_turn: Out of turn
my_turn: It is my turn
anothers_turn: It is another player’s turn…
put_right: Put something right
none_after_all: I had none after all
someone_ticked_wrongly: Someone ticked a wrong card…
lies_face_up: A card lies face up…
not_face_up: A card is not face up after all…
deal_began_with: The deal began with…
put_me_back: Put me back in
put_someone_back: Put a player back in…
someone_was_right: The envelope says someone was right…
ask_the_host: Ask the host
type_the_cards: Type the cards instead
box_kind_suspect: The first kind of card
box_kind_weapon: The second kind
box_kind_room: The third kind, which are the places on the board
box_cards: Its cards, one on each line
box_name: What to call this box
box_victim: Who was murdered? Leave it empty if nobody was.
box_pawns: The pawns, if they are not the first kind of card
box_unfinished: Give the box a name, and each kind its name and its cards.
keep_the_box: Keep this box
the_rules: Rules
search_the_rules: Search the rules
no_such_rule: No rule has those words. Try others, or ask the host.
learn_the_game: Learn the game
hint_for: A hint for…
someone_is_new: Someone is new…
i_am_new: I'm new to this
lesson_step: "Step {number} of {of}: {title}"
step_board: the board
step_pawns: the pawns
step_cards: the cards
step_sheets: the sheets
step_aim: the aim
example_sheet: An example. Cards that you hold or see are crossed off.
the_evening: The evening
is_revealed: A card is revealed…
speak_louder: Louder
speak_quieter: Quieter
speak_slower: Slower
speak_faster: Faster
someone_leaves: Someone is leaving…
computer_takes_over: A computer takes over for…
new_game: Start a new game
save_and_stop: Save and stop
witnesses_and_time: Time, witnesses, teams
call_a_witness: Call a witness
set_a_limit: Set a time limit…
add_time: Add more time…
head_start_for: A head start for…
play_as_a_team: Play as one team, against computers…
house_rules: House rules
house_rules_are: "House rules: {rules}"
gets_another_turn: Someone gets another turn…
misses_a_turn: Someone misses a turn…
our_rule_is: Our rule is that…
must_be_revealed: A card says that whoever has this one must reveal it…
leave_shared: Yes, and share the cards out
leave_face_up: Yes, and turn the cards face up
anothers_phone: Another player's phone
phone_has_died: A phone has died…
on_the_wrong_phone: A seat is on the wrong phone…

# A phone's seat
you_are: You are
which_seat: Which seat is yours?
taken: taken
are_you: Are you {player}?
will_show_cards: This phone will show {player}’s cards.
i_am: I am {player}
i_am_not: I am not {player}
another_phone_has: Another phone has {player}’s seat
if_you_are: If you are {player}, what happened?
taken_by_mistake: Someone took my seat by mistake
my_own_phone: That is my own phone, and I cannot use it
asking_for_seat: Asking for {player}’s seat
wait_for_consent: Wait until the host asks about {player}. Then say “yes” to the laptop, or answer there.
or_by_that_phone: The phone that has the seat can also answer.
this_phone_has: This phone has {player}’s seat
will_use_another: I will use the laptop, or another phone
notes_were_left: An earlier phone left notes in {player}’s seat
notes_may_be_anothers: If they are someone else’s, they would give away that player’s cards.
keep_notes: "They are mine: keep them"
wipe_notes: "They are not mine: wipe them"

# A phone's hand
tick_your_cards: "Tick your cards: {count} of {size}"
nobody_is_told: Nobody else is told.
hand_is_full: You hold {count} cards, so untick one first.
hand_is_full_or_dealt_more: You hold {count} cards, so untick one first. If you were dealt more, say who the deal began with.
cards_to_come: Your cards will be here once you have ticked them.
your_head_start: "Your head start, not in the envelope: {cards}"
cards_seen: Cards that you have seen
seen: "{card} ({where})"
card_change: "{card}: change"
note_it: Note it
take_it_off: Take it off
saw_another: I saw another card…
where_seen: Where was it?

# A phone's notebook
help_off: No help
help_facts: Record facts
help_deductions: Mark what follows
envelope: Envelope
square: "{card}, {holder}: {mark}"
mark_no: "no"
mark_maybe: maybe
mark_yes: "yes"
mark_blank: blank
mark_with: Mark with {mark}
a_tap_marks: A tap marks
hint: Hint
no_hint: There is no hint just now.
shaded_squares: Shaded squares are the host’s. Tap one for its reason.
deck_too_large: This deck is too large to count, so the probabilities are left out.
cards_were_shared: A leaver’s cards have changed hands, so the probabilities are left out.
notes_conflict: >
  These cannot all be true: {facts}. Tap here to change a card that you ticked or noted. For the rest, see the case book.

# A phone as a microphone
use_as_microphone: Use as my microphone
browser_will_warn: Your browser will warn you
browser_will_warn_why: >
  It lends its microphone only to an encrypted page, and the laptop vouches for that page itself, so the browser says that
  the connection is not private. Tap “Advanced” and “Proceed”, or “Show Details” and “visit this website”. It may ask
  again another time. You keep your seat.
go_encrypted: Go to the encrypted page
sound_goes_where: Sound goes only to the laptop on this table, and only while this page is in front.
hands_free: "Hands-free: it lies in front of me"
hold_to_talk: Hold to talk
stop_microphone: Stop using it
listening: Listening
does_not_arrive: Sending, but it does not arrive
tap_to_wake: "Not listening: tap to wake it"
not_listening: Not listening
muted: Muted
mute: Mute
unmute: Unmute
sound_level: Level
heard_text: "Heard: {text}"
sound_not_taken: The host stopped taking this phone’s sound, so the microphone is off.
microphone_refused: The browser was refused the microphone. Allow it in this site’s settings.
microphone_fails: This phone’s microphone cannot be opened.
microphone_in_another_tab: Another tab has taken the microphone.

# What a screen is told when its request is not carried out
looking_for_the_host: Looking for the host… This page goes on by itself when cluehost is running.
unreachable: The host cannot be reached.
may_be_lost: The host is back, but that tap may have been lost. Please look again.
moved_on: The game moved on before your tap arrived. Please look again.
no_seat: This phone has no seat. It can watch, and ask for one.
no_such_seat: There is no such seat.
a_computers_seat: A computer plays that seat.
has_a_seat: This phone already has a seat.
phones_not_served: First click “Let phones join” on the laptop.
asking_whose_phone: The host is asking whether this is {player}'s phone.
no_such_command: There is no such command.
not_of_this_game: That is not part of this game.
players_are_set: Players can be added or changed only while the list is open.
no_such_turn: There is no such turn.
still_their_turn: This turn is still being played, so only {player} or the laptop can change it.
nobody_speaks_for_it: Nobody speaks for that seat.
said_too_long_ago: Too much has been said since then.
only_the_laptop: Only the laptop's own browser may do that.
nothing_to_see: There is no private page for that seat.
whose_notes_first: First say whose the notes in this seat are.
no_such_square: The notebook has no such square.
no_hand_to_tick: There is no hand to tick.
choose_up_to: Choose up to {count} of this game's cards.
no_recap_yet: The recap is here once a game is over, until the next is set up.
no_network: This laptop is on no network that phones could reach. Join the Wi-Fi, and try again.
no_such_address: That is not an address of this host.
link_is_spent: That link has been used, or is too old.
host_not_listening: The host is not listening.
fallen_behind: The host has fallen behind.
bad_sound: Sound is 16-bit mono PCM, at a rate of {least} to {most}.
sound_too_fast: Sound may not be sent faster than it is spoken.
too_many_screens: Too many screens are connected. Close one.
too_many_requests: Too many requests. Wait a moment.
request_too_large: A request may hold at most {most} bytes.
request_too_slow: The request was not finished in time.
bad_request: The request is not of the expected form.
wrong_address: Use the address that the host shows.
other_site: Requests from other sites are refused.
scan_the_code: Scan the join code on the host's screen.

# The recap page
recap_back: Back to the game
recap_date: "{started.day} {started:%B %Y, %H:%M}"
recap_won: "{player} won"
recap_unfinished: An unfinished game
recap_later: "Later: {players}."
recap_sure_after: "{player} after turn {turn}"
recap_chart: Envelopes that fitted the public answers
recap_chart_described: Envelopes that fit the public answers, by turn. The list below gives the figures.
recap_axis: turn
recap_in_order: As it happened
recap_turn: "Turn {turn}: {player}"
recap_suggested: Suggested {cards}.
recap_passed: "{players} passed."
recap_showed: "{players} showed one."
recap_no_answer: No answer was reported.
recap_right: "Accused {cards}: right."
recap_wrong: "Accused {cards}: wrong."
recap_was_right: The paper envelope showed that {player} was right.
recap_was_wrong: The paper envelope showed that {player} was wrong.
recap_back_in: "{player} was put back in."
recap_taken_over: A computer took over from {player}.
recap_head_start: "{player} had a head start of {cards}."
recap_reticked: "{player} changed a tick."
recap_left: "{player} left."
recap_left_cards: "{player} left, and turned up {cards}."
recap_shared: "{player}’s cards were shared out among {players}."
recap_extra_turn: "{player} got an extra turn."
recap_miss_turn: "{player} had to miss a turn."
recap_house_rule: "From here on, {rule}."
recap_not_held: "Called for: {cards}. No computer held it."
recap_revealed: "Revealed: {cards}."
recap_envelopes_left: "Envelopes left: {count}"
recap_nothing: No suggestion or accusation was made.

# The terminal
clue: Clue
accuse: Accuse
setting_up: Setting up
turn_of: "{player}'s turn"
answers_in_the_turn_of: "{player} answers, in {other}'s turn"
marked_turn: ▶ {player}
marked_winner: ★ {player}
marked_chosen: "✓ {player}"
marked_out: "{player} (out)"
marked_left: "{player} (left)"
marked_passed: "{player}: none"
marked_showing: "{player}: is showing"
marked_showed: "{player}: showed one"
marked_answering: "{player}: ANSWERS NOW"
butler: Butler
note: Note
phone: Phone
heard: Heard
no_microphone: no microphone
meter: mic {bar}
scan_to_join: Scan to join
type_or_quit: Type anything that you could say. Ctrl+C saves and quits.
press_enter_alone: "{player}: when only you can see the screen, press Enter."
type_any_picks: Type their numbers or names, and press Enter.
type_picks: Type {count} by number or name, then Enter.
press_enter_when_done: Press Enter when done.
type_back: Type "back" to go back.
choose_from_the_list: "{word!r} is not in the list."
wrong_number: That is {count}, not {wanted}.
