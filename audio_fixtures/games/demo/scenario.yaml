# Synthetic speech, made by audio_fixtures/make.py from scripts.yaml.
edition: classic
players: [Ann=scarlet, Felix=green, Cy=mustard]
computers: {Felix: fair}
envelope: [plum, knife, hall]
hands: {Felix: [white, peacock, rope, wrench, kitchen, study]}
style: theatre
seed: 4
script:
  - audio: 01-okay-im-in-the-library.flac  # Ann: Okay, I'm in the library, so let's say Mrs Peacock with the revolver.
  - expect: {type: suggestion, player: Ann, suspect: peacock, weapon: revolver, room: library}
  - expect: {type: suggestion, player: Felix}
  - audio: 04-sorry-ive-got-nothing.flac  # Cy: Sorry, I've got nothing.
  - expect: {type: passed, player: Cy}
  - audio: 06-yes-ive-got-one.flac  # Ann: Yes, I've got one.
  - expect: {type: refuted, player: Ann}
  - show: ballroom
  - audio: 09-is-there-any-mustard-in.flac  # Ann: Is there any mustard in the kitchen?
  - audio: 10-right-ill-try-professor-plum.flac  # Cy: Right, I'll try Professor Plum, in the hall, with the knife.
  - expect: {type: suggestion, player: Cy, suspect: plum, weapon: knife, room: hall}
  - audio: 12-i-dont-have-any-of.flac  # Ann: I don't have any of them.
    wait: 2
  - expect: {type: unrefuted}
  - audio: 15-then-this-is-my-final.flac  # Cy: Then this is my final answer: Professor Plum, with the knife, in the hall.
  - audio: 16-open-the-envelope.flac  # Cy: Open the envelope.
  - expect: {type: game_over, winner: Cy}
