edition: cluedo
players: [Ann+Bob=scarlet, Cy+Dee=plum]
envelope: [green, revolver, lounge]
script:
  - Bob suggests Reverend Green with the revolver in the library
  - I have none of those
  - I suggest Miss Scarlett with the rope in the hall
  - Ann showed me a card
  - I accuse Reverend Green with the revolver in the lounge
  - Open the envelope
  - expect: {type: game_over, winner: Ann+Bob}
