edition: cluedo
players: [Ann=orchid, Bob=green, Cy=plum, Dee=peacock]
first: Cy
envelope: [orchid, spanner, study]
face_up: [rope, hall]
script:
  - I suggest Dr Orchid with the spanner in the study
  - Nobody showed a card
  - Cy accuses Dr Orchid with the spanner in the study
  - expect: {type: refused}
  - Butler, how do I accuse?
  - I accuse Dr Orchid with the spanner in the lounge
  - Open the envelope
  - I suggest Mrs Peacock with the pistol in here
  - Dee showed me a card
  - Bob is done
  - I accuse Dr Orchid with the wrench in the study
  - Open the envelope
  - expect: {type: game_over, winner: Cy}
