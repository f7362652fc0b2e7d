# What the synthetic voices say. make.py turns this into clips/ and games/.
# A clip that is `optional` may also be heard as no command.
clips:
  - {voice: "piper:en_US-john-medium", text: I suggest Colonel Mustard with the rope in the library.,
     intent: suggest, slots: {suspect: mustard, weapon: rope, room: library}}
  - {voice: "piper:en_GB-cori-high", text: "I accuse Dr Plum, in the billiard room, with the lead piping.",
     intent: accuse, slots: {suspect: plum, weapon: pipe, room: billiard-room}}
  - {voice: "flite:slt", text: "Okay, Bob suggests Mrs Peacock in the conservatory with the spanner.",
     intent: suggest, slots: {player: Bob, suspect: peacock, weapon: wrench, room: conservatory}}
  - {voice: "espeak:en-gb", text: I accuse Miss Scarlet with the candlestick in the dining room.,
     intent: accuse, slots: {suspect: scarlet, weapon: candlestick, room: dining-room}}
  - {voice: "flite:rms", text: "I suggest Reverend Green | with the revolver | in the kitchen.",
     intent: suggest, slots: {suspect: green, weapon: revolver, room: kitchen}}
  - {voice: "piper:en_US-ljspeech-medium", text: "I suggest Mrs White with the dagger in the hall, no, the study.",
     intent: suggest, slots: {suspect: white, weapon: knife, room: study}}
  - {voice: "piper:en_US-john-medium", text: I have none of those., intent: pass}
  - {voice: "flite:awb", text: I can show a card., intent: show}
  - {voice: "piper:en_GB-cori-high", text: Bob showed me a card., intent: showed, slots: {player: Bob}}
  - {voice: "piper:en_US-ljspeech-medium", text: Nobody showed a card., intent: nobody}
  - {voice: "flite:rms", text: End my turn., intent: end_turn}
  - {voice: "piper:en_GB-cori-high", text: Open the envelope., intent: open}
  - {voice: "piper:en_US-ljspeech-medium", text: "Yes.", intent: "yes"}
  - {voice: "flite:rms", text: "No.", intent: "no"}
  - {voice: "piper:en_US-john-medium", text: I suggest we order pizza.}
  - {voice: "piper:en_GB-cori-high", text: Last time it was Plum with the rope in the hall.}
  - {voice: "flite:rms", text: "Should I accuse Professor Plum with the rope in the hall?"}
  - {voice: "piper:en_US-ljspeech-medium", text: Don't open the envelope., intent: "no", optional: true}
  - {voice: "flite:slt", text: Hmm.}
  - {voice: "piper:en_US-john-medium", text: "Who wants another cup of tea? The kettle is in the kitchen."}

# A line is "Speaker: words", where | is a pause, or an expectation, or the `wait` after the line before.
# `pace` is the wait after every other line.
games:
  # A table that runs ahead of the host, which cannot tell its voices apart.
  demo:
    voices: {Ann: "piper:en_US-ljspeech-medium", Tom: "piper:en_US-john-medium", Lucy: "piper:en_GB-cori-high"}
    table:
      edition: classic
      players: [Ann=scarlet, Tom=green, Lucy=mustard]
      envelope: [plum, knife, hall]
      style: theatre
      seed: 4
    pace: 2.5
    script:
      - Ann: I'm in the library and I'll say Mrs Peacock.
      - Lucy: Who wants more tea?
      - Ann: With the revolver.
      - expect: {type: suggestion, player: Ann, suspect: peacock, weapon: revolver, room: library}
      - Tom: Peacock with the revolver? Yes, I've got one.
      - expect: {type: refuted, player: Tom}
      # Nobody says "your go". Tom takes his turn in silence, and Lucy does not wait to be called.
      - Ann: Is there any mustard in the kitchen?
      - wait: 10
      - Lucy: I rolled a six, so I'm in the hall. Professor Plum, with the rope.
      - expect: {type: suggestion, suspect: plum, weapon: rope, room: hall}
      - Tom: No it's Lucy.
      - Lucy: Sorry, I meant the knife.
      - expect: {type: suggestion, player: Lucy, suspect: plum, weapon: knife, room: hall}
      - Ann: I don't have any of them.
      - Tom: Sorry, I've got nothing.
      - expect: {type: unrefuted}
      - Lucy: Then I accuse Professor Plum, with the knife, in the hall.
      - Lucy: Open the envelope.
      - expect: {type: game_over, winner: Lucy}

  win-after-wrong-accusation:
    voices: {Ann: "piper:en_US-ljspeech-medium", Bob: "piper:en_US-john-medium", Cy: "piper:en_GB-cori-high"}
    table: {players: [Ann=scarlet, Bob=mustard, Cy=plum], envelope: [plum, knife, hall]}
    script:
      - Ann: I suggest Colonel Mustard with the rope in the library.
      - expect: {type: suggestion, player: Ann, suspect: mustard, weapon: rope, room: library, order: [Bob, Cy]}
      - Bob: I have none of those.
      - expect: {type: passed, player: Bob}
      - Cy: I can show a card.
      - expect: {type: refuted, player: Cy}
      - Bob: I accuse Mrs Peacock with the candlestick in the kitchen.
      - Bob: Open the envelope.
      - expect: {type: accusation, player: Bob, suspect: peacock, correct: false}
      - Cy: Was it Professor Plum in the hall?
      - Cy: With the dagger.
      - expect: {type: suggestion, player: Cy, suspect: plum, weapon: knife, room: hall, order: [Ann, Bob]}
      - Cy: Nobody showed a card.
      - expect: {type: unrefuted}
      - Cy: I accuse Professor Plum with the dagger in the hall.
      - Cy: Open the envelope.
      - expect: {type: game_over, winner: Cy}

  nobody-wins:
    voices: {Ann: "flite:slt", Bob: "espeak:en-gb", Cy: "flite:awb"}
    table: {players: [Ann=white, Bob=green, Cy=peacock], envelope: [scarlet, pipe, ballroom]}
    script:
      - Ann: I accuse Mr Green with the revolver in the study.
      - Ann: Open the envelope.
      - expect: {type: accusation, player: Ann, suspect: green, weapon: revolver, room: study, correct: false}
      - Bob: I suggest Miss Scarlet with the candlestick in the dining room.
      - expect: {type: suggestion, player: Bob, order: [Cy, Ann]}
      - Bob: Ann showed me a card.
      - expect: {type: refuted, player: Ann}
      - Cy: I accuse Miss Scarlet with the lead pipe in the lounge.
      - Cy: Open the envelope.
      - expect: {type: accusation, player: Cy, correct: false}
      - Bob: I accuse Miss Scarlet with the candlestick in the ballroom.
      - Bob: Open the envelope.
      - expect: {type: game_over, winner: null}

  chatty-table:
    voices: {Ann: "piper:en_GB-cori-high", Bob: "flite:rms", Lucy: "piper:en_US-john-medium",
             Dee: "piper:en_US-ljspeech-medium"}
    table: {players: [Ann=scarlet, Bob=mustard, Lucy=plum, Dee=green], envelope: [white, wrench, conservatory]}
    background: >
      We ought to book the holiday before the prices go up again. Your sister wanted to come along as well,
      and she says that the little place by the harbour still has two rooms free in the second week.
    script:
      - Dee: I suggest we order pizza.
      - Bob: Last time it was Plum with the rope in the hall.
      - Lucy: "That was a terrible roll. | Lucy suggests Mrs Peacock with the revolver in the library."
      - expect: {type: suggestion, player: Lucy, suspect: peacock, weapon: revolver, room: library}
      - Ann: Who wants another cup of tea?
      - Dee: "I suggest Mrs White | with the wrench in the kitchen."
      - expect: {type: suggestion, player: Dee, suspect: white, weapon: wrench, room: kitchen}
      - Dee: No, the conservatory.
      - expect: {type: suggestion, player: Dee, room: conservatory}
      - Bob: Should I accuse Mrs White with the wrench in the conservatory?
      - Ann: Next turn.
      - expect: {type: turn, player: Ann}
      - Bob: Bob accuses Mrs White with the wrench in the conservatory.
      - Bob: Open the envelope.
      - expect: {type: game_over, winner: Bob}

  six-players-check:
    voices: {Ann: "piper:en_US-ljspeech-medium", Bob: "piper:en_US-john-medium", Cy: "flite:awb",
             Dee: "piper:en_GB-cori-high", Eve: "flite:slt", Frank: "espeak:en-us"}
    table: {mode: check, players: [Ann, Bob, Cy, Dee, Eve, Frank], envelope: [green, candlestick, billiard-room]}
    script:
      - Frank: Frank accuses Colonel Mustard with the candlestick in the kitchen.
      - Frank: Open the envelope.
      - expect: {type: accusation, player: Frank, correct: false}
      - Bob: I accuse Reverend Green with the rope in the billiard room.
      - Bob: It's Bob.
      - Eve: Cancel that.
      - Ann: Open the envelope.
      - expect: {type: refused}
      - Dee: I accuse Reverend Green with the candlestick in the billiard room.
      - Dee: It's Dee.
      - Dee: Open the envelope.
      - expect: {type: game_over, winner: Dee}

  # In the one voice that the tiny Vosk model knows.
  one-voice-game:
    voices: {Ann: "flite:rms", Bob: "flite:rms", Cy: "flite:rms"}
    table: {players: [Ann=scarlet, Bob=mustard, Cy=plum], envelope: [peacock, revolver, study]}
    script:
      - Ann: I suggest Colonel Mustard with the rope in the library.
      - expect: {type: suggestion, player: Ann, suspect: mustard, weapon: rope, room: library}
      - Bob: I have none of those.
      - expect: {type: passed, player: Bob}
      - Cy: I can show a card.
      - expect: {type: refuted, player: Cy}
      - Bob: Bob is done.
      - expect: {type: turn, player: Cy}
      - Cy: I accuse Mrs Peacock with the revolver in the study.
      - Cy: Open the envelope.
      - expect: {type: game_over, winner: Cy}

  one-voice-check:
    voices: {Ann: "flite:rms", Bob: "flite:rms", Cy: "flite:rms"}
    table: {mode: check, players: [Ann, Bob, Cy], envelope: [scarlet, candlestick, kitchen]}
    script:
      - Ann: Ann accuses Professor Plum with the candlestick in the kitchen.
      - Ann: Open the envelope.
      - expect: {type: accusation, player: Ann, correct: false}
      - Bob: I accuse Miss Scarlet with the candlestick in the kitchen.
      - Bob: It's Bob.
      - Bob: Open the envelope.
      - expect: {type: game_over, winner: Bob}
