players: [Ann=scarlet, Bob=mustard, Cy=plum]
envelope: [plum, knife, hall]
script:
  - I suggest Colonel Mustard with the rope in the library.
  - Cy showed me a card.
  - Was it Plum in the hall?
  - The dagger.
  - No, it's Cy.
  - I have none of those.
  - I have none of those.
  - I accuse Professor Plum with the dagger in the hall.
  - Open the envelope.
  - expect: {type: game_over, winner: Cy}
  - Butler, what happened?
