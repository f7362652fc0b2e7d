edition: clue
players: [Ann=scarlet, Bob=mustard]
envelope: [white, candlestick, hall]
script:
  - I enter the kitchen
  - I suggest Chef White with the rope in the kitchen
  - I can show a card
  - I suggest Chef White with the candlestick in the hall
  - I have none of those
  - I accuse Chef White with the candlestick in the hall
  - Open the envelope
  - expect: {type: game_over, winner: Bob}
