# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml.
edition: classic
players: [Ann=scarlet, Tom=green, Lucy=mustard]
envelope: [plum, knife, hall]
style: theatre
seed: 4
script:
  - audio: 01-im-in-the-library-and.flac  # Ann: I'm in the library and I'll say Mrs Peacock.
    wait: 2.5
  - audio: 02-who-wants-more-tea.flac  # Lucy: Who wants more tea?
    wait: 2.5
  - audio: 03-with-the-revolver.flac  # Ann: With the revolver.
    wait: 2.5
  - expect: {type: suggestion, player: Ann, suspect: peacock, weapon: revolver, room: library}
  - audio: 05-peacock-with-the-revolver-yes.flac  # Tom: Peacock with the revolver? Yes, I've got one.
    wait: 2.5
  - expect: {type: refuted, player: Tom}
  - audio: 07-is-there-any-mustard-in.flac  # Ann: Is there any mustard in the kitchen?
    wait: 10
  - audio: 09-i-rolled-a-six-so.flac  # Lucy: I rolled a six, so I'm in the hall. Professor Plum, with the rope.
    wait: 2.5
  - expect: {type: suggestion, suspect: plum, weapon: rope, room: hall}
  - audio: 11-no-its-lucy.flac  # Tom: No it's Lucy.
    wait: 2.5
  - audio: 12-sorry-i-meant-the-knife.flac  # Lucy: Sorry, I meant the knife.
    wait: 2.5
  - expect: {type: suggestion, player: Lucy, suspect: plum, weapon: knife, room: hall}
  - audio: 14-i-dont-have-any-of.flac  # Ann: I don't have any of them.
    wait: 2.5
  - audio: 15-sorry-ive-got-nothing.flac  # Tom: Sorry, I've got nothing.
    wait: 2.5
  - expect: {type: unrefuted}
  - audio: 17-then-i-accuse-professor-plum.flac  # Lucy: Then I accuse Professor Plum, with the knife, in the hall.
    wait: 2.5
  - audio: 18-open-the-envelope.flac  # Lucy: Open the envelope.
    wait: 2.5
  - expect: {type: game_over, winner: Lucy}
