edition: modern
players: [Ann=white, Bob=green, Cy=peacock]
envelope: [scarlet, rope, garage]
script:
  - Butler, how do I move?
  - I suggest Mayor Green with the gun in the game room
  - I have none of those
  - I have none of those
  - Wait, Bob does have one
  - The rope is revealed
  - Take that back
  - I accuse Miss Scarlett with the rope in the office
  - Open the envelope
  - I accuse Miss Scarlett with the rope in the living room
  - Open the envelope
  - I accuse Miss Scarlett with the rope in the courtyard
  - Open the envelope
  - expect: {type: game_over, winner: null}
