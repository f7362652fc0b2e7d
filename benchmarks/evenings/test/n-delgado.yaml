# Tucson: four nurses who share a house, playing at eight in the morning after a night shift. Tired, clipped and quick.
# They "go with" their cards and often leave the room unsaid.
edition: clue
players: ["Marisol=scarlet", "Devon=green", "Priya=peacock", "Josh=mustard"]
first: Marisol
envelope: [plum, revolver, conservatory]
held:
  Marisol: [green, rope, pipe, hall, kitchen]
  Devon: [scarlet, white, candlestick, library, dining-room]
  Priya: [mustard, wrench, lounge, billiard-room]
  Josh: [peacock, knife, ballroom, study]
lines:
  - {by: Priya, say: "one game and then i'm unconscious until four", gap: 3, does: []}
  - {by: Josh, say: "has anyone actually assessed this man is he even dead", gap: 3, does: []}
  - {by: Marisol, say: "he's dead i'm going", gap: 4, does: [{turn: Marisol}]}
  - {by: Marisol, say: "seven lounge i'll go with mustard and the dagger", gap: 3, does: [{move: true}, {enter: lounge}, {suggest: [mustard, knife, lounge]}]}
  - {by: Devon, say: "clear", gap: 2, does: [{pass: Devon}]}
  - {by: Priya, say: "yup", gap: 7, does: [{show: Priya}]}
  - {by: Devon, say: "eight ballroom", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Devon, say: "going with the lawyer lady and um", gap: 5, does: [{part: true}]}
  - {by: Devon, say: "what's the word the thing the string", gap: 1, does: []}
  - {by: Marisol, say: "rope", gap: 1, does: []}
  - {by: Devon, say: "rope wow", gap: 3, does: [{suggest: [peacock, rope, ballroom]}]}
  - {by: Priya, say: "i've got nothing", gap: 8, does: [{pass: Priya}]}
  - {by: Devon, say: "cool thanks josh", gap: 5, does: [{show: Josh}]}
  - {by: Priya, say: "staying in the ballroom because rolling is effort", gap: 3, does: [{enter: ballroom}]}
  - {by: Priya, say: "chef and the pipe", gap: 9, does: [{suggest: [white, pipe, ballroom]}]}
  - {by: Priya, say: "mm", gap: 5, does: []}
  - {by: Josh, say: "me six dining room", gap: 4, does: [{turn: Josh}, {move: true}, {enter: dining-room}]}
  - {by: Josh, say: "i'll go with plum and the wrench", gap: 2, does: [{suggest: [plum, wrench, dining-room]}]}
  - {by: Priya, say: "did you ever chart that last blood sugar", gap: 1.5, does: []}
  - {by: Marisol, say: "yes", gap: 2, does: []}
  - {by: Josh, say: "yes you have one", gap: 1.5, does: [{ask: Marisol}]}
  - {by: Marisol, say: "no yes i charted it no i don't have one", gap: 3, does: [{pass: Marisol}]}
  - {by: Devon, say: "i do here", gap: 6, does: [{show: Devon}]}
  - {by: Marisol, say: "shortcut to the conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Marisol, say: "me with the gun", gap: 4, does: [{suggest: [scarlet, revolver, conservatory]}]}
  - {by: Devon, say: "positive result", gap: 22, does: [{show: Devon}]}
  - {by: Josh, say: "dev did you go", gap: 2, does: []}
  - {by: Devon, say: "yeah i'm in the hallway i live in hallways priya's up", gap: 5, does: [{end_turn: true}, {turn: Priya}]}
  - {by: Priya, say: "fine nine kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Priya, say: "green candlestick", gap: 1, does: [{part: true}]}
  - {by: Priya, say: "scratch that plum candlestick", gap: 3, does: [{suggest: [plum, candlestick, kitchen]}]}
  - {by: Josh, say: "reading back plum candlestick kitchen", gap: 1.5, does: [{repeat: true}]}
  - {by: Priya, say: "correct", gap: 1.5, does: []}
  - {by: Josh, say: "negative", gap: 3, does: [{pass: Josh}]}
  - {by: Marisol, say: "got you mija", gap: 6, does: [{show: Marisol}]}
  - {by: Devon, say: "whose burrito is this with the green sauce", gap: 2, does: []}
  - {by: Josh, say: "mine don't", gap: 4, does: []}
  - {by: Josh, say: "ten seven eight nine hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Josh, say: "the mayor with the revolver", gap: 10, does: [{suggest: [green, revolver, hall]}]}
  - {by: Devon, say: "wait is it on me", gap: 1.5, does: []}
  - {by: Josh, say: "no mari had one", gap: 5, does: [{show: Marisol}]}
  - {by: Marisol, say: "seven that's the billiard room", gap: 4, does: [{move: true}, {enter: billiard-room}]}
  - {by: Marisol, say: "going with the professor", gap: 1, does: [{part: true}]}
  - {by: Priya, say: "he looks like that one cardiologist", gap: 1, does: []}
  - {by: Devon, say: "oh it's a hundred percent him then", gap: 2, does: []}
  - {by: Marisol, say: "and the gun", gap: 3, does: [{suggest: [plum, revolver, billiard-room]}]}
  - {by: Devon, say: "nothing", gap: 6, does: [{pass: Devon}]}
  - {by: Marisol, say: "priya open your eyes", gap: 3, does: [{ask: Priya}]}
  - {by: Priya, say: "i'm awake say it again", gap: 1.5, does: []}
  - {by: Marisol, say: "plum gun billiards", gap: 4, does: [{repeat: true}]}
  - {by: Priya, say: "this one", gap: 6, does: [{show: Priya}]}
  - {by: Devon, say: "somebody parked me in the hall so five gets me the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Devon, say: "plum with the wrench", gap: 8, does: [{suggest: [plum, wrench, study]}]}
  - {by: Devon, say: "seen thank you go back to sleep", gap: 3, does: [{show: Priya}]}
  - {by: Priya, say: "can't it's my turn three nothing done", gap: 5, does: [{turn: Priya}, {move: true}, {end_turn: true}]}
  - {by: Josh, say: "eight library", gap: 4, does: [{move: true}, {enter: library}]}
  - {by: Josh, say: "the cardiologist with the revolver", gap: 3, does: [{suggest: [plum, revolver, library]}]}
  - {by: Marisol, say: "nope", gap: 3, does: [{pass: Marisol}]}
  - {by: Devon, say: "hate to do this to you", gap: 3, does: [{show: Devon}]}
  - {by: Josh, say: "so everybody's got the guy and the gun and no one's got the room", gap: 3, does: []}
  - {by: Priya, say: "speak for yourself i have a drawing of a cactus", gap: 5, does: []}
  - {by: Marisol, say: "four ugh i needed seven", gap: 3, does: [{move: true}]}
  - {by: Josh, say: "wanna just send it", gap: 3, does: []}
  - {by: Marisol, say: "not on a one in four i pass", gap: 5, does: [{end_turn: true}]}
  - {by: Devon, say: "tunnel kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Devon, say: "same guy same gun", gap: 4, does: [{suggest: [plum, revolver, kitchen]}]}
  - {by: Priya, say: "no", gap: 1, does: [{pass: Priya}]}
  - {by: Josh, say: "no", gap: 3, does: [{pass: Josh}]}
  - {by: Marisol, say: "you got excited didn't you look", gap: 25, does: [{show: Marisol}]}
  - {by: Priya, say: "that's my phone it's staffing nobody move", gap: 3, does: []}
  - {by: Josh, say: "they can't hear you if you don't pick up", gap: 6, does: []}
  - {by: Priya, say: "okay it stopped i moved already josh go", gap: 5, does: [{end_turn: true}, {turn: Josh}]}
  - {by: Josh, say: "eleven come on yes conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Josh, say: "plum revolver right here", gap: 9, does: [{suggest: [plum, revolver, conservatory]}]}
  - {by: Josh, say: "anybody", gap: 2, does: [{ask: anyone}]}
  - {by: Devon, say: "that's three heads shaking nobody has it", gap: 3, does: [{pass: Marisol}, {pass: Devon}, {pass: Priya}, {nobody: true}]}
  - {by: Josh, say: "then i'm calling it official accusation time of death eight forty", gap: 2, does: [{will_accuse: true}]}
  - {by: Josh, say: "professor plum in the conservatory with the revolver", gap: 2, does: [{accuse: [plum, revolver, conservatory]}]}
  - {by: Marisol, say: "i literally said that room on my second turn", gap: 2, does: []}
  - {by: Josh, say: "i need a witness while i open the envelope", gap: 6, does: [{open: true}]}
  - {by: Devon, say: "yeah he's right", gap: 2, does: []}
  - {by: Priya, say: "congratulations good night", gap: 2, does: []}
  - {by: Marisol, say: "who's on tonight", gap: 2, does: []}
  - {by: Devon, say: "all of us", gap: 3, does: []}
  - {by: Josh, say: "hey where's the rest of my burrito", gap: 2, does: []}
  - {by: Devon, say: "i'd say it was me in the kitchen", gap: 2, does: []}
  - {by: Marisol, say: "leave the board out i want a rematch tomorrow", gap: 3, does: []}
  - {by: Priya, say: "if the landscapers show up there's going to be a real one", gap: 2, does: []}
  - {by: Josh, say: "earplugs are in the junk drawer", gap: 2, does: []}
  - {by: Marisol, say: "somebody get the blinds", gap: 3, does: []}
