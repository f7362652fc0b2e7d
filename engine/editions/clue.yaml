# Clue, 2023.
victim: Boddy Black
suspects: [Miss Scarlett, Colonel Mustard, Chef White, Mayor Green, Solicitor Peacock, Professor Plum]
weapons: [candlestick, dagger, lead pipe, revolver, rope, wrench]
rooms: [kitchen, ballroom, conservatory, dining room, billiard room, library, lounge, hall, study]
passages: [[kitchen, study], [lounge, conservatory]]
board: clue
min_players: 2
max_players: 6
starts: highest-roll
weapons_start: rooms
leftovers: dealt
accuse_from: any-room
accuse_after_suggesting: yes
suggest_when_called: yes
everyone_shows: no
two_players: rooms
extra_deck: clue
extra_cards: yes
