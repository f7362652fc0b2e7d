edition: master-detective
players: [Ann=peach, Bob=brunette, Cy=rose, Dee=gray, Eve=mustard, Frank=plum, Grace=white]
first: Eve
envelope: [rose, horseshoe, gazebo]
script:
  - I suggest Sergeant Grey with the poison in the trophy room
  - I can show a card
  - I have none of those
  - Bob and Dee showed me a card
  - expect: {type: refuted, player: Dee}
  - Frank is leaving the game
  - "Yes"
  - I suggest Madame Rose with the horseshoe in the fountain
  - Cy showed me a card
  - Nobody else showed a card
  - I accuse Madame Rose with the horseshoe in the gazebo
  - Open the envelope
  - expect: {type: game_over, winner: Ann}
