# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml.
edition: clue
players: [Ann=scarlet, Bob=mustard, Cy=plum]
envelope: [plum, knife, hall]
script:
  - audio: 01-i-suggest-colonel-mustard-with.flac  # Ann: I suggest Colonel Mustard with the rope in the library.
  - expect: {type: suggestion, player: Ann, suspect: mustard, weapon: rope, room: library, order: [Bob, Cy]}
  - audio: 03-i-have-none-of-those.flac  # Bob: I have none of those.
  - expect: {type: passed, player: Bob}
  - audio: 05-i-can-show-a-card.flac  # Cy: I can show a card.
  - expect: {type: refuted, player: Cy}
  - audio: 07-i-accuse-mrs-peacock-with.flac  # Bob: I accuse Mrs Peacock with the candlestick in the kitchen.
  - audio: 08-open-the-envelope.flac  # Bob: Open the envelope.
  - expect: {type: accusation, player: Bob, suspect: peacock, correct: false}
  - audio: 10-was-it-professor-plum-in.flac  # Cy: Was it Professor Plum in the hall?
  - audio: 11-with-the-dagger.flac  # Cy: With the dagger.
  - expect: {type: suggestion, player: Cy, suspect: plum, weapon: knife, room: hall, order: [Ann, Bob]}
  - audio: 13-nobody-showed-a-card.flac  # Cy: Nobody showed a card.
  - expect: {type: unrefuted}
  - audio: 15-i-accuse-professor-plum-with.flac  # Cy: I accuse Professor Plum with the dagger in the hall.
  - audio: 16-open-the-envelope.flac  # Cy: Open the envelope.
  - expect: {type: game_over, winner: Cy}
