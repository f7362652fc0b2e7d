# Two households in Sunderland after a birthday tea: Lisa and Mick, Lisa's sister Donna, their dad Ron,
# and the cousins Amy (15) and Jack (10). They talk across each other a good deal.
edition: cluedo
players: ["Amy=scarlet", "Mick=mustard", "Donna=orchid", "Ron=green", "Lisa=peacock", "Jack=plum"]
first: Amy
envelope: [scarlet, candlestick, conservatory]
face_up: []
held:
  Amy: [plum, wrench, ballroom]
  Mick: [orchid, rope, library]
  Donna: [knife, lounge, study]
  Ron: [mustard, kitchen, hall]
  Lisa: [green, revolver, dining-room]
  Jack: [peacock, pipe, billiard-room]
lines:
  - {by: Lisa, say: "shift them plates so we can get the board flat", gap: 6, does: []}
  - {by: Ron, say: "what happened to mrs white", gap: 2, does: []}
  - {by: Amy, say: "she's not in it any more grandad", gap: 3, does: []}
  - {by: Donna, say: "go on amy you start", gap: 5, does: [{turn: Amy}]}
  - {by: Amy, say: "nine i'm in the lounge", gap: 4, does: [{move: true}, {enter: lounge}]}
  - {by: Amy, say: "i think mustard with the dagger", gap: 4, does: [{suggest: [mustard, knife, lounge]}]}
  - {by: Mick, say: "nowt", gap: 3, does: [{pass: Mick}]}
  - {by: Donna, say: "i have pet here", gap: 8, does: [{show: Donna}]}
  - {by: Mick, say: "six dining room", gap: 4, does: [{move: true}, {enter: dining-room}]}
  - {by: Mick, say: "i'm blaming the professor", gap: 1, does: [{part: true}]}
  - {by: Jack, say: "that's me", gap: 1, does: []}
  - {by: Mick, say: "with the gun", gap: 4, does: [{suggest: [plum, revolver, dining-room]}]}
  - {by: Donna, say: "no", gap: 2, does: [{pass: Donna}]}
  - {by: Ron, say: "no not me", gap: 3, does: [{pass: Ron}]}
  - {by: Lisa, say: "there you are", gap: 8, does: [{show: Lisa}]}
  - {by: Donna, say: "four well i'm not getting in dad it's you", gap: 6, does: [{move: true}, {end_turn: true}, {turn: Ron}]}
  - {by: Ron, say: "eight six seven eight what's this one the ballroom", gap: 5, does: [{move: true}, {enter: ballroom}]}
  - {by: Ron, say: "mrs white with the rope", gap: 2, does: [{part: true}]}
  - {by: Lisa, say: "there's no mrs white dad", gap: 2, does: []}
  - {by: Ron, say: "well mrs peacock then", gap: 4, does: [{suggest: [peacock, rope, ballroom]}]}
  - {by: Lisa, say: "i've got none of them jack have you", gap: 4, does: [{pass: Lisa}, {ask: Jack}]}
  - {by: Jack, say: "yeah look grandad", gap: 9, does: [{show: Jack}]}
  - {by: Lisa, say: "seven i'll go in the kitchen", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Donna, say: "put the kettle on while you're there", gap: 2, does: []}
  - {by: Lisa, say: "in a minute doctor orchid with the spanner", gap: 4, does: [{suggest: [orchid, wrench, kitchen]}]}
  - {by: Jack, say: "no", gap: 6, does: [{pass: Jack}]}
  - {by: Lisa, say: "thanks amy", gap: 5, does: [{show: Amy}]}
  - {by: Jack, say: "my go i got eleven", gap: 7, does: [{turn: Jack}, {move: true}]}
  - {by: Jack, say: "library reverend green with the candlestick", gap: 4, does: [{enter: library}, {suggest: [green, candlestick, library]}]}
  - {by: Amy, say: "haven't got any", gap: 3, does: [{pass: Amy}]}
  - {by: Mick, say: "howay here then", gap: 7, does: [{show: Mick}]}
  - {by: Amy, say: "i'm doing the passage to the conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Amy, say: "i think green with the candlestick", gap: 3, does: [{suggest: [green, candlestick, conservatory]}]}
  - {by: Mick, say: "nope", gap: 1.5, does: [{pass: Mick}]}
  - {by: Donna, say: "no are you still getting your conservatory roof done", gap: 2, does: [{pass: Donna}]}
  - {by: Lisa, say: "no he wanted four grand", gap: 2, does: []}
  - {by: Amy, say: "grandad", gap: 3, does: [{ask: Ron}]}
  - {by: Ron, say: "i've nothing pet", gap: 3, does: [{pass: Ron}]}
  - {by: Lisa, say: "oh is it me i've got one", gap: 25, does: [{show: Lisa}]}
  - {by: Mick, say: "that's me done donna", gap: 4, does: [{end_turn: true}, {turn: Donna}]}
  - {by: Donna, say: "how did i end up in the kitchen oh well i'll stay in it", gap: 4, does: [{enter: kitchen}]}
  - {by: Donna, say: "miss scarlett and the lead piping", gap: 8, does: [{suggest: [scarlet, pipe, kitchen]}]}
  - {by: Donna, say: "just to me dad not the whole table right ta", gap: 7, does: [{show: Ron}]}
  - {by: Ron, say: "five into the billiard room", gap: 5, does: [{move: true}, {enter: billiard-room}]}
  - {by: Ron, say: "the red one with the dagger", gap: 3, does: [{suggest: [scarlet, knife, billiard-room]}]}
  - {by: Mick, say: "scarlett dagger billiard room", gap: 3, does: [{repeat: true}]}
  - {by: Lisa, say: "no", gap: 2, does: [{pass: Lisa}]}
  - {by: Jack, say: "i've got one again", gap: 8, does: [{show: Jack}]}
  - {by: Lisa, say: "i'll go through to the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Lisa, say: "scarlett with the candlestick", gap: 4, does: [{suggest: [scarlet, candlestick, study]}]}
  - {by: Jack, say: "no", gap: 1, does: [{pass: Jack}]}
  - {by: Amy, say: "no", gap: 1, does: [{pass: Amy}]}
  - {by: Mick, say: "nowt again", gap: 3, does: [{pass: Mick}]}
  - {by: Donna, say: "i can show you one", gap: 7, does: [{show: Donna}]}
  - {by: Jack, say: "three that's not fair", gap: 3, does: [{move: true}]}
  - {by: Donna, say: "it's just what you rolled give amy the dice", gap: 5, does: [{turn: Amy}]}
  - {by: Amy, say: "six hall", gap: 3, does: [{move: true}, {enter: hall}]}
  - {by: Amy, say: "i think me with the spanner", gap: 4, does: [{suggest: [scarlet, wrench, hall]}]}
  - {by: Donna, say: "me and mick haven't", gap: 4, does: [{pass: Mick}, {pass: Donna}]}
  - {by: Ron, say: "aye i've got that", gap: 8, does: [{show: Ron}]}
  - {by: Mick, say: "ten ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Mick, say: "i'm blaming scarlett with the candlestick", gap: 4, does: [{suggest: [scarlet, candlestick, ballroom]}]}
  - {by: Mick, say: "anybody", gap: 2, does: [{ask: anyone}]}
  - {by: Donna, say: "not me", gap: 2, does: [{pass: Donna}]}
  - {by: Lisa, say: "dad's not got any and i haven't", gap: 2, does: [{pass: Ron}, {pass: Lisa}]}
  - {by: Jack, say: "i haven't", gap: 2, does: [{pass: Jack}]}
  - {by: Amy, say: "i have", gap: 4, does: [{show: Amy}]}
  - {by: Mick, say: "ah man", gap: 24, does: []}
  - {by: Ron, say: "is it my turn", gap: 2, does: []}
  - {by: Donna, say: "yeah i've been it's your turn", gap: 6, does: [{end_turn: true}, {turn: Ron}]}
  - {by: Ron, say: "two and two i'll just stand there", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Lisa, say: "twelve that gets me right up to the conservatory", gap: 5, does: [{move: true}, {enter: conservatory}]}
  - {by: Lisa, say: "scarlett and the candlestick again", gap: 4, does: [{suggest: [scarlet, candlestick, conservatory]}]}
  - {by: Jack, say: "no", gap: 1.5, does: [{pass: Jack}]}
  - {by: Amy, say: "no", gap: 1.5, does: [{pass: Amy}]}
  - {by: Mick, say: "no", gap: 2, does: [{pass: Mick}]}
  - {by: Donna, say: "no and dad's shaking his head", gap: 2, does: [{pass: Donna}, {pass: Ron}]}
  - {by: Mick, say: "none of us then", gap: 3, does: [{nobody: true}]}
  - {by: Lisa, say: "right go on jack", gap: 5, does: [{end_turn: true}, {turn: Jack}]}
  - {by: Jack, say: "seven i'm in the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Jack, say: "colonel mustard with the rope", gap: 4, does: [{suggest: [mustard, rope, study]}]}
  - {by: Amy, say: "no hurry up", gap: 3, does: [{pass: Amy}]}
  - {by: Mick, say: "there son", gap: 6, does: [{show: Mick}]}
  - {by: Amy, say: "eleven yes nine ten i'm in the middle", gap: 3, does: [{move: true}]}
  - {by: Amy, say: "i know who did it i'm doing the big one the one where you win", gap: 2, does: [{will_accuse: true}]}
  - {by: Lisa, say: "she's pinched mine", gap: 1.5, does: []}
  - {by: Amy, say: "candlestick in the conservatory", gap: 1.5, does: [{part: true}]}
  - {by: Ron, say: "who though", gap: 1.5, does: []}
  - {by: Amy, say: "by miss scarlett", gap: 2, does: [{accuse: [scarlet, candlestick, conservatory]}]}
  - {by: Amy, say: "jack get off i get to open the envelope", gap: 6, does: [{open: true}]}
  - {by: Amy, say: "told you", gap: 2, does: []}
  - {by: Donna, say: "well done pet now can we have that tea", gap: 3, does: []}
