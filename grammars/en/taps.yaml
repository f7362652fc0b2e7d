# The commands that a screen may send, each with the sentence that stands for it on a button, in a caption and in
# a recording. A tap gives exactly the slots of one of its sentences.
# In INTENT/NAME, the name is sent if it is an intent too.
suggest:
  - I suggest {suspect} with {weapon:the} {room:in}
  - "{player} suggests {suspect} with {weapon:the} {room:in}"
accuse:
  - I accuse {suspect} with {weapon:the} {room:in}
  - "{player} accuses {suspect} with {weapon:the} {room:in}"
correct: No, {suspect} with {weapon:the} {room:in}
correct_player: No, that was {player}
reassign: Turn {number} was {player}'s suggestion
name: "{player}"
fragment: ["{suspect}", "{weapon}", "{room}"]
pass: [I have none of those, "{player} has none"]
show: I can show a card
showed: "{player} showed me a card"
nobody: Nobody showed a card
end_turn: [End my turn, "End {player}'s turn"]
turn_of: It's {player}'s turn
open: Open the envelope
cancel: Cancel that
was_right: [The envelope says I was right, "The envelope says {player} was right"]
was_wrong: [The envelope says I was wrong, "The envelope says {player} was wrong"]
"yes": "Yes"
"no": "No"
undo: Take that back
had_one: Wait, I do have one
reveal: The {card} is revealed
reveal/face_up: The {card} is face up
unreveal: The {card} is not face up
had_none: "{player} had none in turn {number}"
retick: [I ticked a wrong card, "{player} ticked a wrong card"]
my_hand: Show {player}'s cards
correcting: Let me correct my suggestion
as_it_was: My suggestion stands
holds: "{player} has {number} cards"
dealt_from: We dealt from {player}
leave: [I'm leaving the game, "{player} is leaving the game"]
take_over: [Let a computer play for me, "Let a computer play for {player}"]
skip_to_end: Skip to the end
how_knew: How did {player} know?
reinstate: Put {player} back in
enter: ["I enter {room:the}", "{player} enters {room:the}"]
extra_turn: [I get another turn, "{player} gets another turn"]
miss_turn: [I miss a turn, "{player} misses a turn"]
call_for: Whoever has {card:the} must reveal it
witness: Butler, call a witness
head_start: Give {player} a head start
no_head_start: No head starts
time_limit: [Set a time limit, "We have {minutes}"]
time_given: "{minutes}"
more_time: Give us {minutes}
no_limit: No time limit
last_round: Start the last round
team: We play as one team on {level}
no_team: Everyone plays for themselves
glass: I rolled a magnifying glass
roll: Roll the dice
free_seat: Free {player}'s seat
wrong_phone: The wrong phone has {player}'s seat
stand_in: Use the laptop for {player}
whose_turn: Whose turn is it?
repeat: Say that again
last_suggestion: What was the last suggestion?
who_is_in: Who is still in?
rule: How do I {topic}?
pause: Pause the game
resume: Resume the game
louder: Speak louder
quieter: Speak more quietly
slower: Speak more slowly
faster: Speak faster
plain_style: Just the facts
theatre_style: Butler, be dramatic
recap: Butler, what happened?
play_again: Play again
change_players: Change the players
everyone: That's everyone
everyone/all: That's all
no_murder: There is no murder
read_cards: I'll read you our cards
everyone/ready: We are ready
add_computer: Add a computer player
set_level: Make {player} {level}
unseat: Remove {player}
other_box: Change the box
variant: "{variant}"
use_deal: "{deal}"
choice: "{choice}"
skip: Skip
skip/lesson: Skip the lesson
step_done: We've done that
step_back: Go back a step
teach: [We've never played, "Teach {player} the game"]
stop_teaching: No more tips
what_now: What do I do now?
hint: [Give me a hint, "Give {player} a hint"]
start_over: Start again
quit: Goodbye, Butler
