edition: classic
players: [White, Scarlet, Green]
envelope: [mustard, pipe, ballroom]
hands:
  White: [scarlet, white, candlestick, knife, kitchen, conservatory]
  Scarlet: [green, peacock, revolver, dining-room, billiard-room, library]
  Green: [plum, rope, wrench, lounge, hall, study]
script:
  - I suggest Mrs White with the lead piping in the ballroom
  - expect: {type: refuted, player: White}
  - Take that back
  - I accuse Colonel Mustard with the knife in the ballroom
  - Open the envelope
  - I suggest Colonel Mustard with the lead pipe in here
  - expect: {type: unrefuted}
  - I accuse Colonel Mustard with the lead pipe in the ballroom
  - Open the envelope
  - expect: {type: game_over, winner: White}
  - Butler, what happened?
