# What the host says to those who are new to the game. The form is that of replies.yaml.

teach_free_talk: Talk as you always do. If I miss something, use these.
teach_sentences: Three things to say.
teach: >
  "I suggest", with a suspect, a weapon and a room. Then, "{player} showed me a card".
  And when you are sure, "I accuse".
teach_known: >
  "I suggest", with a suspect, a weapon and a room. With no suggestion, "end my turn".
  And when you are sure, "I accuse".
offer_guide: New here? Shall I guide you through the first round?
guide_declined: Very good.
guide_suggest: 'Roll, and move. In a room, tell me your guess: "I suggest", a suspect, a weapon and that room.'
guide_end_turn: If you reach no room, say "end my turn".
guide_answer: If you hold one of those, show it secretly, and say "I can show a card". If not, say "I have none".
guide_cross_off: "{player}, cross that card off your list."
guide_accuse: When you are sure of all three, say "I accuse". You get one try.
private_hint: "Ask about {suspect} and {weapon}. You have not ruled them out. {rooms}"
private_hint_rooms: "Head for {rooms}."
private_hint_any_room: "You still have {count} rooms to rule out: try one that you have not seen."
private_hint_sure: "If your notes are right, only {suspect}, {weapon:the} and {room:the} are left. You could accuse."
private_hint_tick: First tick your own cards, under Hand. Then tick each card that you are shown.
