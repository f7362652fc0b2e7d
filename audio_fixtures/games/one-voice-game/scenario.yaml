# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml.
edition: clue
players: [Ann=scarlet, Bob=mustard, Cy=plum]
envelope: [peacock, revolver, study]
script:
  - audio: 01-i-suggest-colonel-mustard-with.flac  # Ann: I suggest Colonel Mustard with the rope in the library.
  - expect: {type: suggestion, player: Ann, suspect: mustard, weapon: rope, room: library}
  - audio: 03-i-have-none-of-those.flac  # Bob: I have none of those.
  - expect: {type: passed, player: Bob}
  - audio: 05-i-can-show-a-card.flac  # Cy: I can show a card.
  - expect: {type: refuted, player: Cy}
  - audio: 07-bob-is-done.flac  # Bob: Bob is done.
  - expect: {type: turn, player: Cy}
  - audio: 09-i-accuse-mrs-peacock-with.flac  # Cy: I accuse Mrs Peacock with the revolver in the study.
  - audio: 10-open-the-envelope.flac  # Cy: Open the envelope.
  - expect: {type: game_over, winner: Cy}
