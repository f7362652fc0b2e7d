# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml.
edition: clue
players: [Ann=scarlet, Bob=mustard, Lucy=plum, Dee=green]
envelope: [white, wrench, conservatory]
script:
  - audio: 01-i-suggest-we-order-pizza.flac  # Dee: I suggest we order pizza.
  - audio: 02-last-time-it-was-plum.flac  # Bob: Last time it was Plum with the rope in the hall.
  - audio: 03-that-was-a-terrible-roll.flac  # Lucy: That was a terrible roll. | Lucy suggests Mrs Peacock with the revolver in the library.
  - expect: {type: suggestion, player: Lucy, suspect: peacock, weapon: revolver, room: library}
  - audio: 05-who-wants-another-cup-of.flac  # Ann: Who wants another cup of tea?
  - audio: 06-i-suggest-mrs-white-with.flac  # Dee: I suggest Mrs White | with the wrench in the kitchen.
  - expect: {type: suggestion, player: Dee, suspect: white, weapon: wrench, room: kitchen}
  - audio: 08-no-the-conservatory.flac  # Dee: No, the conservatory.
  - expect: {type: suggestion, player: Dee, room: conservatory}
  - audio: 10-should-i-accuse-mrs-white.flac  # Bob: Should I accuse Mrs White with the wrench in the conservatory?
  - audio: 11-next-turn.flac  # Ann: Next turn.
  - expect: {type: turn, player: Ann}
  - audio: 13-bob-accuses-mrs-white-with.flac  # Bob: Bob accuses Mrs White with the wrench in the conservatory.
  - audio: 14-open-the-envelope.flac  # Bob: Open the envelope.
  - expect: {type: game_over, winner: Bob}
