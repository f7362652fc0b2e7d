# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml.
edition: clue
mode: check
players: [Ann, Bob, Cy, Dee, Eve, Frank]
envelope: [green, candlestick, billiard-room]
script:
  - audio: 01-frank-accuses-colonel-mustard-with.flac  # Frank: Frank accuses Colonel Mustard with the candlestick in the kitchen.
  - audio: 02-open-the-envelope.flac  # Frank: Open the envelope.
  - expect: {type: accusation, player: Frank, correct: false}
  - audio: 04-i-accuse-reverend-green-with.flac  # Bob: I accuse Reverend Green with the rope in the billiard room.
  - audio: 05-its-bob.flac  # Bob: It's Bob.
  - audio: 06-cancel-that.flac  # Eve: Cancel that.
  - audio: 07-open-the-envelope.flac  # Ann: Open the envelope.
  - expect: {type: refused}
  - audio: 09-i-accuse-reverend-green-with.flac  # Dee: I accuse Reverend Green with the candlestick in the billiard room.
  - audio: 10-its-dee.flac  # Dee: It's Dee.
  - audio: 11-open-the-envelope.flac  # Dee: Open the envelope.
  - expect: {type: game_over, winner: Dee}
