# Cluedo, the UK Classic Mystery Game of 2016.
victim: Dr Black
suspects: [Miss Scarlett, Colonel Mustard, Dr Orchid, Reverend Green, Mrs Peacock, Professor Plum]
weapons: [candlestick, dagger, lead pipe, revolver, rope, spanner]
rooms: [kitchen, ballroom, conservatory, dining room, billiard room, library, lounge, hall, study]
passages: [[kitchen, study], [lounge, conservatory]]
start_rooms: {orchid: ballroom}
board: cluedo
min_players: 2
max_players: 6
starts: highest-roll
weapons_start: middle
leftovers: face-up
accuse_from: centre
accuse_after_suggesting: no
suggest_when_called: yes
everyone_shows: no
two_players: beside
extra_deck: bonus
extra_cards: no
