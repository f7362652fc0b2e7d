edition: classic
players: [Ann=scarlet, Bob=mustard, Cy=plum]
envelope: [plum, knife, library]
style: theatre
time: "19:45"
head_start: {Cy: 5}
script:
  - Finish by eight
  - Butler, call a witness
  - "Yes"
  - expect: {type: cleared}
  - I suggest Mustard with the rope in the kitchen
  - {say: Bob showed me a card, wait: 900}
  - expect: {type: last_round}
  - Plum, rope, library
  - Green, knife, hall
  - I had Plum with the knife in the study
  - Open the envelope
  - expect: {type: game_over, winner: Ann}
