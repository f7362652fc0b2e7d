# The older boxes, with Mrs White and Mr Green.
victim: Mr Boddy
suspects: [Miss Scarlet, Colonel Mustard, Mrs White, Mr Green, Mrs Peacock, Professor Plum]
weapons: [candlestick, knife, lead pipe, revolver, rope, wrench]
rooms: [kitchen, ballroom, conservatory, dining room, billiard room, library, lounge, hall, study]
passages: [[kitchen, study], [lounge, conservatory]]
distances: [[kitchen, ballroom, 7], [ballroom, conservatory, 4], [conservatory, billiard room, 7],
            [billiard room, library, 4], [library, study, 7], [study, hall, 4], [hall, lounge, 8],
            [lounge, dining room, 4], [dining room, kitchen, 11], [ballroom, dining room, 7],
            [ballroom, billiard room, 6], [hall, library, 7], [hall, dining room, 8]]
start_rooms: {scarlet: lounge, mustard: dining room, white: ballroom, green: ballroom, peacock: conservatory, plum: study}
board: classic
min_players: 3
max_players: 6
starts: first-character
weapons_start: rooms
leftovers: dealt
accuse_from: anywhere
accuse_after_suggesting: yes
suggest_when_called: yes
everyone_shows: no
two_players: none
extra_deck: none
extra_cards: no
