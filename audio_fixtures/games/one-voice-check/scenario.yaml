# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml.
edition: clue
mode: check
players: [Ann, Bob, Cy]
envelope: [scarlet, candlestick, kitchen]
script:
  - audio: 01-ann-accuses-professor-plum-with.flac  # Ann: Ann accuses Professor Plum with the candlestick in the kitchen.
  - audio: 02-open-the-envelope.flac  # Ann: Open the envelope.
  - expect: {type: accusation, player: Ann, correct: false}
  - audio: 04-i-accuse-miss-scarlet-with.flac  # Bob: I accuse Miss Scarlet with the candlestick in the kitchen.
  - audio: 05-its-bob.flac  # Bob: It's Bob.
  - audio: 06-open-the-envelope.flac  # Bob: Open the envelope.
  - expect: {type: game_over, winner: Bob}
