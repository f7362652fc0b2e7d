# Clue Master Detective.
extends: classic
suspects: [scarlet, mustard, white, green, peacock, plum, peach, brunette, rose, gray]
weapons: [candlestick, knife, lead pipe, revolver, rope, wrench, poison, horseshoe]
rooms: [billiard room, carriage house, conservatory, courtyard, dining room, drawing room, fountain, gazebo,
        kitchen, library, studio, trophy room]
passages: []
board: master-detective
max_players: 10
starts: highest-roll
everyone_shows: yes
