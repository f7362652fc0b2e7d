# What players say. docs/grammar-files.md describes the format.
# The table supplies the lists suspect, weapon, room, card, number, minutes, clock, choice, name (players' own names)
# and player (names and characters). A sentence that is also everyday talk begins with "butler".
wake_words: [butler]
fillers: [um, umm, uh, uhh, er, erm, ah, oh, hmm, hm, mm, okay, so, well, right, alright, all right, now, then,
          and, please, hey, yeah, you know, let's see, let me see, let me think, thanks, thank you]
corrections: ["no", nope, sorry, oops, i mean, i meant, i said, actually, wait, hang on, hold on, make that, make it,
              rather, or rather, scratch that]
negations: [not, not the, not in the, not with the, instead of, instead of the]
hedges: [if, unless, when, whenever, once, until, as soon as, after, before, suppose, imagine, pretend, maybe, perhaps,
         otherwise, should, might, bet, later, earlier, yesterday, tomorrow, next time, next turn, next go, last time,
         last turn, last go, last game, say, says, said, saying, told, it goes, is like, was like, example, instance,
         kidding, joking, joke, except, apart from, other than, or what, or not, don't want, nearly, almost]
decoys: [should, shall, if, did, when, not, don't, do not, should I, shall I, can we, who]
retractions: [never mind, forget it, forget that, scratch that, just kidding, only kidding, I'm kidding, just joking,
              only joking, I'm joking, not really]
small_words: [a, an, the, of, me, to, in, with]
never_stray: [i, we, you, they, them, your, my, our, us, not, never, "no", last, if, should, would, could, will,
              do, did, because, but, again, before, earlier, yesterday, later, next, maybe, time, is, are, put,
              move, go, get, keep, take, leave, have, has, had, out, back, from, away, goes, for, like, about, nope]
sounds_like:
  i: [eye, aye]
  accuse: [accuses, acuse, a cuse]
  accuses: [accuse]
  suggests: [suggest]
  none: [nun, non]
  showed: [shows, show, shown, sowed, should]
  card: [cards, cart, car, cod, guard, chord]
  done: [dun]
  end: [and]
  turn: [term, tern]
  those: [these, though, dose]
  right: [write]
  hall: [haul, hole, whole, hull, hal, hool]
  rope: [robe, roap, ropes]
  knife: [night, life]
  plum: [plumb, plump, plom, plume]
  wrench: [ranch, rench, french, branch, trench]
  white: [wight, whyte, wide]
  lounge: [lunch, launch]

lists:
  suspect:
    me: [me, myself]
  room:
    here: [here, this room, this very room]
  topic:
    move: [move]
    passage: [use (a|the) secret passage]
    suggest: [suggest, make a suggestion]
    accuse: [accuse, make an accusation]
    win: [win, win the game]
  level:
    easy: [easy, beginner, simple]
    fair: [fair, medium, normal]
    sharp: [sharp, hard, clever, difficult]
  deal:
    draw: [We use the draw, (let's|we'll) use the draw, use the draw]
    hands: [We tick our own cards, (we'll|let's) tick our (own cards|cards|hands), (we|we'll|let's) deal as usual]
    digital: [We play without cards, we have no cards, the (laptop|computer) deals, let the (laptop|computer) deal]
  variant:
    garage: [We have a garage, (ours has|it has|there's|we've got) a garage, (there's|we have) no billiard room]
    billiard-room: [We have a billiard room, (ours has|it has|there's|we've got) a billiard room]
    centre: [We accuse from the centre, we accuse (from|in) the (center|middle), we accuse in the centre]
    any-room: [We accuse from any room, we accuse (in any room|anywhere)]
    extra-cards: [We play with the extra cards, we (play with|use) the (clue|bonus) cards]
    no-extra-cards: [We play without the extra cards, we (play without|don't use) the (clue|bonus) cards,
                     no (clue|bonus|extra) cards]
    one-die: [We play with one die, we (play with|use|roll|only have) one (die|dice)]
    two-dice: [We play with two dice, we (use|roll) two dice]
    everyone-shows: [Everyone who can shows a card, everybody who can shows a card, (everyone|everybody) shows a card,
                     we all show a card]
    first-shows: [Only the first player shows a card]
    spare-face-down: [Spare cards stay face down, the spare (card stays|cards stay) face down,
                      (the spare card is|the spare cards are) face down, "we (leave|left) the spare (card|cards) face down"]
    spare-face-up: [Spare cards lie face up, the spare (card lies|cards lie) face up]
    spare-dealt: [We deal every card, we deal all the cards]
    leavers-shared: [We share out a leaver's cards, "[yes|we|let's] share (out their cards|their cards out|them out)",
                     "[yes|we|let's] share out (his|her|my|the) cards", "[no|yes|we|let's] share (his|her|my|the) cards out [instead]"]
    leavers-face-up: [We turn a leaver's cards face up, turn (them|their cards) face up]
intents:
  suggest:
    strong: [I suggest, (I'd like|I want) to suggest, I'm suggesting, my suggestion is, "{player} suggests"]
    say:
      - (I'd like|I want|I'm going) to (suggest|make a suggestion)
      - I'll suggest
      - "{player} is suggesting"
    weak: [was it]
    slots: [suspect, weapon, room]
    required: [suspect, weapon, room]
    glue: &glue [with, the, a, in, using, used, by, that, it was, it's, was, did it, or, of, at, inside, who,
                 the murder was committed by, the crime was committed by, committed the murder, killed him,
                 of the murder, of doing it]
  accuse:
    strong: [I accuse, (I'd like|I want|I'm ready) to accuse, I'm accusing, my accusation is, "{player} accuses"]
    say:
      - (I'd like|I want|I'm going|I'm ready) to (accuse|make an accusation)
      - I'll accuse
      - "(I accuse|{player} accuses) the same [three|ones]"
      - "{player} (is accusing|wants to accuse)"
    slots: [suspect, weapon, room]
    required: [suspect, weapon, room]
    glue: *glue
  claim:
    on_request: yes
    say: []
    weak: ["[I think|I know] it was"]
    slots: [suspect, weapon, room]
    required: [suspect, weapon, room]
    glue: *glue
  correct_player:
    say: ["(no|nope|sorry|actually) [no] (it's|it was|that was|this is) {player:name}", "no it's {player}'s (turn|go)"]
  its_me:
    on_request: yes
    say: ["no (it's|it was|that was) (me|my turn)", "[it's|that's] mine"]
  correct:
    on_request: yes
    say:
      - (no|nope|sorry|actually|wait|oops|hang on|hold on|scratch that) [no] [I said|I meant|I mean]
      - I (said|meant|mean)
      - "[no] make (that|it)"
      - change (that|the suspect|the weapon|the room) to
      - "[no] not [the] {second:card}"
      - "{suspect} (instead|not {second:suspect})"
      - "[the] {weapon} (instead|not the {second:weapon})"
      - "[the] {room} (instead|not the {second:room})"
    slots: [suspect, weapon, room]
    glue: [with, the, a, in, it's, it was]
  other_name:
    on_request: yes
    say: ["no [I'm] {player:name}", "not {second:name} {player:name}"]
  name:
    on_request: yes
    say:
      - "{player}"
      - (I'm|this is) {player}
      - (it|that) was {player:name}
      - "{player} (did|is|does|starts|goes first|(rolled|got) [the] (highest|lowest))"
  fragment:
    on_request: yes
    say: [""]
    slots: [suspect, weapon, room]
    glue: [with, the, a, in, using, it's, it was, i said]

  pass:
    statement: yes
    strong: [(I have none|I've got none|I don't have any) of those, I can't show a card, I have nothing to show]
    say:
      - "[sorry|no|nope] (I have|I've got) none [of (those|them)] [cards] [either|sorry]"
      - "[sorry|no] I (don't have|haven't got) any [of (those|them)] [cards] [either|sorry]"
      - "[sorry|no] I can't (show (a card|one|you anything|anything)|disprove (that|it)) [sorry]"
      - "[sorry|no] (I have nothing to show|I've got nothing) [sorry]"
      - none of those [sorry]
      - butler [I] pass
      - "{player} (has none|has got none|doesn't have any) [of (those|them)]"
      - "{player} (can't show a card|passes)"
  show:
    statement: yes
    strong: ["I can show [you] a card", I can disprove that]
    say:
      - "[yes] I can (show [you] (a card|one)|disprove (that|it))"
      - "[yes] (I have|I've got) one (of (those|them)|to show)"
      - I'm showing a card
      - "{player} (can show (a card|one)|has one of those)"
  showed:
    statement: yes
    strong: ["{player} showed me a card"]
    say:
      - "{player} [has|just] showed [me] (a card|one)"
      - (sorry|no|yes) {player:name} showed me a card
      - "{player} showed {asker:name} a card"
      - "{player} (showed|disproved it)"
      - "{player} and {second:player} [both|each] showed [me] (a card|one)"
      - "{player} {second:player} and {third:player} [all|each] showed [me] (a card|one)"
  nobody:
    statement: yes
    strong: [(nobody|no one) showed a card]
    say:
      - (nobody|no one) [else] (showed|can show|could show) [me] (a card|one)
      - (sorry|no) nobody showed a card
      - (nobody|no one) [else] (showed|has any [of those]|can answer|can disprove (that|it))
  end_turn:
    statement: yes
    strong: ["[I] end my turn", "{player} is done"]
    say:
      - "[I] (end|skip) my turn"
      - (I'll|I want to) end my turn
      - my turn is (over|done)
      - I'm done with my turn
      - (next|end) turn
      - butler I'm done
      - "{player} is (done|finished)"
      - end {player}'s turn
  next:
    say: [butler (next|next player)]
  turn_of:
    statement: yes
    say: ["it's {player:name}", "it's {player}'s (turn|go)"]

  open:
    guarded: yes
    say: ["[yes|please] open the envelope"]
  cancel:
    statement: yes
    retracts: yes
    strong: [cancel (that|my accusation|my suggestion)]
    say: ["[no|wait] cancel (that|it|(my|the) (accusation|suggestion))", butler (cancel|never mind)]
  hold_on:
    retracts: yes
    on_request: yes
    say: [never mind, forget it, abort, "[no] (wait|stop|not yet)", "[no] don't open (it|the envelope)", cancel,
          "[no] that's (wrong|not right)", "(I|I've) changed my mind", I take it back]
  only_a_guess:
    on_request: yes
    say: ["[no] I meant to suggest", "[no] (that|it) (was|is) [just|only] a (suggestion|guess)"]
  was_right:
    say: ["the [paper] envelope says (I|{player}) was right"]
  was_wrong:
    say: ["the [paper] envelope says (I|{player}) was wrong"]
  "yes":
    on_request: yes
    alone: yes
    exact: yes
    say: ["(yes|yeah|yep|yup|correct|that's right) [yes]", "yes (it is|she is|he is|it does|we do|there is|that's right)"]
  "no":
    on_request: yes
    alone: yes
    exact: yes
    say: ["(no|nope) [no]", "no (it isn't|she isn't|he isn't|it doesn't|we don't|there isn't)"]

  undo:
    statement: yes
    retracts: yes
    say: ["[no|sorry|wait|oops|actually|hang on|hold on] [I] take that back", undo that, butler (undo|go back|take it back)]
  had_one:
    statement: yes
    say:
      - "[wait|sorry|actually|no] {player} (does|did) have (one|a card) [in turn {number}]"
      - "[wait|sorry|actually|no] {player} had one in turn {number}"
      - "[wait|sorry|actually|no] I do have one"
  had_none:
    statement: yes
    say: ["[wait|sorry|actually|no] {player} (had none|didn't have one) in turn {number}"]
  reassign:
    statement: yes
    say: ["[no|sorry] that was {player:name}'s (suggestion|guess)", "turn {number} was {player:name}'s [suggestion|guess]"]
  revise:
    statement: yes
    say: ["turn {number} was {suspect}", "turn {number} was [with] the {weapon}", "turn {number} was [in] the {room}",
          "turn {number} was {suspect} [with] [the] {weapon} [in] [the] {room}"]
  missed:
    statement: yes
    say: ["you missed {player}'s (turn|go|suggestion)"]
  missed_cards:
    statement: yes
    say: ["you missed {player}'s (turn|go|suggestion)"]
    slots: [suspect, weapon, room]
    glue: *glue
  strike:
    statement: yes
    say: ["strike [out] turn {number}"]
  reveal:
    statement: yes
    say: ["[the] {card} (is|was|has been) revealed"]
  face_up:
    statement: yes
    say: ["[the] {card} (is|was|has been) face up"]
  unreveal:
    statement: yes
    say: ["[the] {card} (isn't|wasn't) (revealed|face up)"]
  leave:
    statement: yes
    say: ["{player} (is leaving|leaves|has left|has to leave) the game", "butler {player} (is leaving|leaves|has left)",
          "{player:name} (is leaving|has to leave)", I'm leaving the game]
  take_over:
    say: ["(let|have) (a|an|the) [{level}] computer [player] (take over|play) (for|from) (me|{player})",
          "(let|have) (a|an|the) [{level}] computer [player] take (over|my seat|{player}'s seat|my place|{player}'s place)",
          "(a|the) computer [can] (takes|take) over [(for|from) (me|{player})]"]
  skip_to_end:
    say: ["[let's] skip to the end"]
  how_knew:
    say: ["how did (you|it|the computer|{player}) (know|work it out|figure it out)", "{player:name} how did you know"]
  reinstate:
    say: ["(put|let|bring) {player} back [in|into] [the game]", "give {player:name} another chance",
          "let {player:name} stay in [the game]", "{player:name} is back in [the game]"]
  enter:
    statement: yes
    strong: ["I enter the {room}"]
    say: ["I (enter|have entered|am entering) the {room}", "{player} enters the {room}",
          "butler I'm in the {room}"]
  extra_turn:
    statement: yes
    strong: ["{player} gets (another|an extra) (turn|go)"]
    say: ["[the card says] (I get|I have|I take|{player} gets|{player} has|{player} takes) (another|an extra) (turn|go)",
          "[the card says] (I go|{player} goes) again", "the card says take (another|an extra) (turn|go)"]
  miss_turn:
    statement: yes
    strong: ["{player} misses a (turn|go)"]
    say: ["[the card says] (I miss|I lose|{player} misses|{player} loses) (a|my|his|her|their|its) (turn|go)",
          "the card says (miss|lose) a (turn|go)"]
  miss_next_turn:
    statement: yes
    strong: ["{player} misses (his|her|their) next (turn|go)"]
    say: ["[the card says] (I miss|I lose|{player} misses|{player} loses) (my|his|her|their|its|the) next (turn|go)",
          "the card says (miss|lose) your next (turn|go)"]
  call_for:
    statement: yes
    say: ["[the card says] whoever (has|holds) [the] {card} (must reveal|reveals|must show|shows) it"]
  glass:
    say: ["I rolled (a|the) magnifying glass"]
  roll:
    say: ["roll the dice [for me]", butler roll]
  my_hand:
    say: ["show (me my|my|{player}'s) (hand|cards|head start) [again]", "show {player} (their|his|her) (hand|cards)"]
  retick:
    statement: yes
    say: ["(I|{player}) ticked (a|the) wrong card"]
  correcting:
    say: [let me correct my suggestion]
  as_it_was:
    say: [my suggestion stands]
  holds:
    statement: yes
    say: ["{player} (has|holds|was dealt) {number} cards"]
  dealt_from:
    statement: yes
    say: ["we dealt from {player}", "the deal (began|started) with {player}"]
  free_seat:
    say: ["free [up] {player}'s seat"]
  wrong_phone:
    statement: yes
    say: ["the wrong phone has {player}'s seat", "(someone|somebody) [else] (took|has taken|has) {player}'s seat",
          "{second:name} (took|has taken) {player}'s seat"]
  stand_in:
    statement: yes
    say: ["use the laptop for {player}", "{player}'s (phone|battery) (is dead|is flat|died|has died|isn't working)"]
  change_players:
    say: [change the players, add (a|another) player]

  witness:
    say: ["[please|can you|can we|could you|let's] call (a|another|the next) witness", can (I|we) have (a witness|witnesses)]
  no_witnesses:
    statement: yes
    say: ["(no [more]|stop [calling] [the]|don't call any [more]) witnesses"]
  witnesses_said:
    say: [what (have|did) the witnesses (said|say), which cards (are|have been) cleared]
  time_limit:
    statement: yes
    say: ["(we have|we've got|we only have|we've only got) [about] [a] {minutes} [to play|left]",
          "[let's|we must|we need to|we have to] finish (by {clock}|in {minutes})",
          "set a time limit [of {minutes}]", "butler [{player:name}'s] bedtime is [at] {clock}"]
  time_given:
    on_request: yes
    alone: yes
    say: ["[about] {minutes}", "[by|until] {clock}", "{number} [more]"]
  more_time:
    say: ["(give us|we need|add) [another] {minutes}", "(give us|we need) more time", "butler {number} more minutes"]
  less_time:
    say: ["take {minutes} off [the clock]"]
  no_limit:
    statement: yes
    say: [no time limit, (forget|cancel|drop) the time limit]
  time_left:
    say: ["how (much time|long) (is left|have we got|do we have) [left]", how many rounds are left,
          (what|which) round is it]
  last_round:
    say: ["[let's] (start|go to) the last round", butler time's up,
          "butler [it's bedtime] [let's] finish now"]
  head_start:
    say: ["give (me|{player:name}) (a [small|little] head start|{number} [private] witnesses)", "can (I|{player:name}) have a head start",
          "give (me|{player:name}) a head start of {number} [cards|witnesses]"]

  whose_turn:
    say: ["whose (turn|go) is it [now]", "butler (whose turn|who's next|where are we)"]
  repeat:
    say: ["[can you|could you] say that again", "[can you|could you] repeat that", butler (repeat|what did you say)]
  last_suggestion:
    say: [what was the last suggestion]
  who_is_in:
    say: ["who's still (in|playing) [the game]", butler who's out]
  help:
    say: [what can (I|we) say, butler help]
  rule:
    say: ["how (do|can) (I|we|you) {topic}"]
  pause:
    strong: [pause the game]
    say: [butler (pause|stop listening)]
  resume:
    say: [(resume|continue) the game, butler (resume|continue|carry on)]
  louder:
    say: [(speak|talk) louder, louder please, butler (louder|speak up)]
  quieter:
    say: [(speak|talk) (quieter|more quietly), quieter please, butler quieter]
  slower:
    say: [(speak|talk) (slower|more slowly), slower please, butler (slower|slow down)]
  faster:
    say: [(speak|talk) faster, faster please, butler faster]
  plain_style:
    say: ["[butler] just the facts", butler (be plain|no more jokes|keep it short)]
  theatre_style:
    say: [butler (be dramatic|be yourself|tell it with style)]
  guide:
    say: ["guide (us|me) through the first round", butler (guide us|guide me)]
  teach:
    say: ["(we've|I've|{player:name} has|{player:name}'s) never played [this] [before]",
          "teach (us|me|{player:name}) [the game|to play|how to play]"]
  stop_teaching:
    say: [no more tips, butler stop explaining]
  what_now:
    say: ["what do (I|we) do (now|next)", "what does {player:name} do (now|next)", "butler what (now|next|do I do|do we do)"]
  hint:
    say: ["give (me|{player:name}) a hint", "can (I|{player:name}) have a hint", "butler [a] hint"]
  my_piece:
    say: ["which (pawn|piece) is (mine|{player:name}'s)"]
  step_done:
    on_request: yes
    alone: yes
    say: ["(we've|I've) done (that|it)", next step, "that's done"]
  step_back:
    on_request: yes
    say: ["go back [a step|one]", (previous|back a) step]
  call_the_roll:
    say: ["[can we|let's] do the roll call [again]", "call the roll [again]", butler roll call]
  forget_voices:
    say: ["(forget|delete) (our|the|all our) voices", "(forget|delete) my voice"]
  skip:
    on_request: yes
    alone: yes
    say: ["skip [it|that|this]", skip the (intro|introduction|opening|story|roll call|lesson), get on with it]
  recap:
    say: [butler (what happened|tell us the story), what happened butler]
  play_again:
    statement: yes
    say: ["[let's] play again", start a new game, butler new game]
  quit:
    strong: [(goodbye|good night) butler]
    say: [butler (quit|goodbye|good night), save the game and (stop|quit)]

  # Only while a game is set up.
  choice:
    on_request: yes
    say: ["[it's|we have|we've got|we're playing] [the] {choice} [one|box]"]
  everyone:
    on_request: yes
    statement: yes
    say: ["[yes|yep|yup] that's (everyone|everybody|all|all of us|it)", "(nobody|no one) else", "(that's the lot|no more)", "[we're] all here",
          "[we're|we're all|all|I'm] (ready|dealt)", (we've|I've) (dealt|finished), (we're|all) done,
          "[let's] (start|begin)", "let's (go|play)", done, sure]
  add_computer:
    on_request: yes
    say: ["(add|we want|we need) (a|an|another|one more) [{level}] computer [player]", "add [{level}] computer player"]
  set_level:
    on_request: yes
    say: ["make (it|the computer|{player:name}) {level}", "{player:name} is {level}"]
  unseat:
    on_request: yes
    say: ["(remove|without) {player:name}", "{player:name} isn't playing"]
  read_cards:
    on_request: yes
    say: ["(let me|I'll|can I) read [you|out] (our|my|the) cards", "read (me|us) your cards", "it's none of (those|them|these)",
          "(we have|we've got|it's|ours is) a themed (box|one|edition)", we have our own (box|cards), another box]
  no_murder:
    on_request: yes
    alone: yes
    say: ["[there's] no (murder|victim)", "(nobody|no one) [was murdered|dies|died]"]
  other_box:
    on_request: yes
    say: [change the box, "[that's the] wrong box", we have (another|a different) box]
  variant:
    on_request: yes
    say: ["[no] {variant}"]
  use_deal:
    on_request: yes
    say: ["{deal}"]
  team:
    on_request: yes
    say: ["(we|let's|we'll) play as one team [on {level}]", "(we|let's|we'll) play together against the (computer|computers)",
          "(I|let me|I'll) play solo [on {level}]", I'm playing (alone|on my own|by myself)]
  no_team:
    on_request: yes
    say: [everyone plays for themselves, no team]
  no_head_start:
    on_request: yes
    say: [no head (start|starts)]
  ask_table:
    on_request: yes
    say: [what have we got so far]
  ask_players:
    on_request: yes
    say: [who is playing, who have you got]
  ask_box:
    on_request: yes
    say: [which box (did we say|is it)]
  ask_me:
    on_request: yes
    say: [who am I]
  ask_rules:
    on_request: yes
    say: [what are our house rules, what (rules|house rules) are we playing with, (list|tell us) our house rules]
  ask_deal:
    on_request: yes
    say: [which deal did we say]
  ask_beginners:
    on_request: yes
    say: [who is new]
  start_over:
    on_request: yes
    say: [start (again|over)]
