# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml.
edition: clue
players: [Ann=white, Bob=green, Cy=peacock]
envelope: [scarlet, pipe, ballroom]
script:
  - audio: 01-i-accuse-mr-green-with.flac  # Ann: I accuse Mr Green with the revolver in the study.
  - audio: 02-open-the-envelope.flac  # Ann: Open the envelope.
  - expect: {type: accusation, player: Ann, suspect: green, weapon: revolver, room: study, correct: false}
  - audio: 04-i-suggest-miss-scarlet-with.flac  # Bob: I suggest Miss Scarlet with the candlestick in the dining room.
  - expect: {type: suggestion, player: Bob, order: [Cy, Ann]}
  - audio: 06-ann-showed-me-a-card.flac  # Bob: Ann showed me a card.
  - expect: {type: refuted, player: Ann}
  - audio: 08-i-accuse-miss-scarlet-with.flac  # Cy: I accuse Miss Scarlet with the lead pipe in the lounge.
  - audio: 09-open-the-envelope.flac  # Cy: Open the envelope.
  - expect: {type: accusation, player: Cy, correct: false}
  - audio: 11-i-accuse-miss-scarlet-with.flac  # Bob: I accuse Miss Scarlet with the candlestick in the ballroom.
  - audio: 12-open-the-envelope.flac  # Bob: Open the envelope.
  - expect: {type: game_over, winner: null}
