edition: classic
players: [Ann=scarlet, Hal=mustard, Cy=plum]
computers: {Hal: fair}
envelope: [green, rope, study]
hands: {Hal: [white, peacock, knife, wrench, kitchen, hall]}
style: theatre
seed: 1
script:
  - I suggest White with the rope in the library
  - I accuse Green with the knife in the study
  - Open the envelope
  - I suggest Green with the rope in the study
  - I have none of those
  - I accuse Green with the rope in the study
  - Open the envelope
