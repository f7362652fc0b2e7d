edition: classic
players: [Ann, Bob, Cy]
envelope: [plum, knife, library]
script:
  - I suggest Mustard with the rope in the hall
  - Was it Mustard with the rope in the hall?
  - {say: Cy showed me a card, wait: 10}
  - {say: I'm done, wait: 2}
  - {say: It's Bob's turn, wait: 20}
  - I suggest Plum with the knife in the study
  - {say: Ann showed me a card, wait: 12}
  - I accuse Plum with the knife in the library
  - {say: Pause the game, wait: 600}
  - Resume the game
  - Open the envelope
  - No, that was Bob
  - "Yes"
  - expect: {type: game_over, winner: Bob}
