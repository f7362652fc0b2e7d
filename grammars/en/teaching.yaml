# What the host says to those who are new to the game. The form is that of replies.yaml.

teach_free_talk: Talk as you always do. If I miss something, use these.
teach_sentences: Three things to say.
teach: >
  "I suggest", with {a_suspect}, {a_weapon} and {a_room}. Then, "{player} showed me a card".
  And when you are sure, "I accuse".
teach_known: >
  "I suggest", with {a_suspect}, {a_weapon} and {a_room}. With no suggestion, "end my turn".
  And when you are sure, "I accuse".
offer_guide: New here? Shall I guide you through the first round?
guide_declined: Very good.

# The lesson
lesson_board: Open the board in the middle of the table.
lesson_weapons_rooms: Put each weapon in a different room, any that you like.
lesson_weapons_middle: Put the weapons in the middle of the board.
lesson_deck_clue: Shuffle the Clue cards, and leave them face down beside it.
lesson_deck_bonus: Shuffle the Bonus cards, and leave them face down beside it.
lesson_dice_1: Take out one die.
lesson_dice_2: Take out two dice.
lesson_pawns: Put every pawn on its own starting square, even those that nobody plays.
lesson_pawns_cloakroom: Put every pawn in the cloakroom, even those that nobody plays.
lesson_pawns_cast: "{pawns}."
lesson_pawn_of: "{player} moves {character}"
lesson_pawns_choose: If you have no pawn yet, choose any that is free.
lesson_cards_to_deal_real: >
  Sort the cards into three piles: {suspects}, {weapons} and {rooms}. Soon one of each goes in the envelope, unseen, and we
  deal the rest.
lesson_cards_to_deal_digital: >
  Leave the cards in the box, as I deal. I will hide {a_suspect}, {a_weapon} and {a_room} in my envelope, and share out the rest.
lesson_cards_dealing_real: The envelope gets {a_suspect}, {a_weapon} and {a_room}, and we deal the rest. Keep your own cards secret.
lesson_cards_dealing_digital: I hide {a_suspect}, {a_weapon} and {a_room} in my envelope, and deal the rest. Keep your own cards secret.
lesson_cards_dealt_real: >
  The envelope holds {a_suspect}, {a_weapon} and {a_room}. Look at your own cards, and keep them secret.
lesson_cards_dealt_digital: >
  My envelope holds {a_suspect}, {a_weapon} and {a_room}. Your own cards are on your private page. Keep them secret.
lesson_sheets: Each take a sheet and a pencil, and keep it hidden. A card that you hold or see is not in the envelope.
lesson_sheets_to_deal: You will cross those off.
lesson_sheets_dealt: So cross off your own cards now, and any that lie face up.
lesson_aim_murder: "The three cards in the envelope say who killed {victim}, with what, and where."
lesson_aim: The three cards in the envelope are the answer to the mystery.
lesson_aim_how: >
  You go from room to room, and ask about cards, until only three are left on your sheet. The first to name them wins.
  I will explain the rest as we play.
lesson_say_done: Say "done" when you have, or "skip the lesson".
lesson_done: Then say "done".
lesson_say_ready: Say "ready" to begin.
lesson_over: That is all that you need to begin.
lesson_over_for_the_deal: Now for the cards.
depends_on_the_box: That depends on your box.
lesson_skipped: Very good. Ask me "what do I do now?" at any time.
check_teach: Shall I teach the game?
check_hint: Would you like a hint?
which_one_is_new: Who is new?
welcome_a_beginner: >
  Welcome, {player}. The envelope holds {a_suspect}, {a_weapon} and {a_room}, and the first to name them wins. Cross off your
  own cards on your sheet. I will explain the rest when you need it.
no_more_tips: No more tips, then. You can still ask me.
any_pawn: Nobody has told me your pawn. Take any that is free, and move that one all game.

# Each is said once, when a beginner first needs it, and again in answer to "what do I do now?"
dice_1: the die
dice_2: both dice
tip_own_cards: Cross off your own cards on your sheet, and any that lie face up.
tip_move: >
  {player}, roll {dice}, and move your pawn up to that many squares, never diagonally. If you reach a room, tell me which.
  If not, say "end my turn".
tip_suggest: >
  {player}, now ask about three cards. Say "I suggest", with {a_suspect}, {a_weapon} and {room:the}, where you are.
  A wrong suggestion costs nothing.
tip_suggest_anywhere: >
  When you enter a room, {player}, say "I suggest", with {a_suspect}, {a_weapon} and that room. A wrong suggestion costs nothing.
tip_tokens: Bring that pawn and that weapon to your room.
tip_called: >
  {player}, a suggestion moved your pawn to {room:the}. You may suggest there without moving: say "I suggest", with {a_suspect}
  and {a_weapon}. Or roll {dice}, and leave.
tip_called_must_move: "{player}, a suggestion moved your pawn to {room:the}. Roll {dice}, and go on from there."
tip_answer: >
  {player}, if you hold {cards}, show just one of them to {asker} alone, and say "I can show a card". If not, say "I have none".
tip_answer_on_screen: >
  {player}, if you hold {cards}, say "I can show a card", and pick it on your private page. If not, say "I have none".
tip_get_ready: "{player}, see whether you hold {cards}, in case it comes round to you."
tip_show: "{player}, show just one of those cards, and let only {asker} see it."
tip_show_on_screen: "{player}, pick one of those cards on your private page. Only {asker} will see it."
tip_cross_off: "{player}, cross the card that you were shown off your sheet, in secret. It is not in the envelope."
tip_unrefuted: "{player}, nobody else holds {cards}. Any that is not in your hand or on the table is in the envelope."
tip_accuse_or_end: If you are sure of all three, say "I accuse". If not, say "end my turn".
tip_accuse: >
  {player}, once only {a_suspect}, {a_weapon} and {a_room} are left on your sheet, {where}. Take care: you get one
  try, and a wrong one puts you out.
tip_accuse_from_anywhere: say "I accuse"
tip_accuse_from_any-room: go to any room and say "I accuse"
tip_accuse_from_centre: go to the centre and say "I accuse"
tip_danger: You get one try, and a wrong one puts you out. To think again, say "cancel that".
tip_checking: Play your turns on the board. When you are sure, say "I accuse", with {a_suspect}, {a_weapon} and {a_room}.
now_wait: "Nothing yet, {player}. Listen to what the others ask."
now_if_theirs: 'If it has come round to you, say "it''s {player}''s turn".'
now_out: "{player}, you take no more turns. Keep your cards secret, and show one when you are asked."
now_out_of_a_check: "{player}, you have had your try. Keep your cards secret, and show one when you are asked."
now_await_an_answer: "{player}, wait for {other}, who will show you a card or say that they have none."
now_host_answers: One moment. I will say who shows a card.
now_over: The game is over. Say "Butler, what happened?" for the story, or "play again".

# Hints
private_hint: "You have not ruled out {cards}. Ask about that next."
private_hint_pass: "{player} passed on {card}, so it may be in the envelope. Try asking about it again."
private_hint_passes: "{player} passed on {card}, and so did {others}. Try asking about it again."
private_hint_solved: "By your notes and the answers, the envelope holds {cards}."
private_hint_rooms: "Head for {places}, which you have not ruled out."
private_hint_solved_room: Any room will do for that.
private_hint_any_room: "You still have {count} {rooms} to rule out: try one that you have not seen."
private_hint_sure: "If your notes are right, only {suspect}, {weapon:the} and {room:the} are left. You could accuse."
private_hint_tick: First tick your own cards, under Hand. Then tick each card that you are shown.
open_hint: Ask about {a_suspect} and {a_weapon} that are not crossed off on your sheet, in a room that is not either.
hint_aloud: With no private screen, I can only give a hint that all may hear.
whose_hint: Who is the hint for?
hint_on_the_phone: "{player}, your hint is on your phone."
hint_on_the_laptop: "{player}, take the laptop for your hint. Everyone else, look away."
view_hint: Your hint
view_sheet: Tick every card that is crossed off on your sheet
view_sheet_how: Tick your own cards, and each that you have been shown. Your hint comes next.
