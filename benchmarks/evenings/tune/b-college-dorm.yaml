# Five sophomores on the floor of a dorm common room at one in the morning, with the new box from the front desk.
# They say "i'm feeling" for a suggestion and read the new names off the cards. Theo is waiting on his laundry.
edition: clue
players: ["Priya=scarlet", "Marcus=mustard", "Jules=white", "Tanner=green", "Mei=plum"]
first: Priya
envelope: [white, candlestick, billiard-room]
face_up: []
held:
  Priya: [green, pipe, lounge, library]
  Marcus: [peacock, rope, kitchen, conservatory]
  Jules: [scarlet, knife, hall, ballroom]
  Tanner: [plum, wrench, study]
  Mei: [mustard, revolver, dining-room]
lines:
  - {by: Tanner, say: "why is everybody in this game hot now", gap: 2, does: []}
  - {by: Mei, say: "they redid it mister green is like the mayor", gap: 2, does: []}
  - {by: Marcus, say: "i'm supposed to be in the library right now i have orgo at nine", gap: 3, does: []}
  - {by: Priya, say: "and yet okay i'm going eight", gap: 5, does: [{turn: Priya}, {move: true}]}
  - {by: Priya, say: "lounge i'm feeling solicitor peacock with the dagger", gap: 2, does: [{enter: lounge}, {suggest: [peacock, knife, lounge]}]}
  - {by: Tanner, say: "what's a solicitor is that like door to door", gap: 2, does: []}
  - {by: Jules, say: "lawyer", gap: 3, does: []}
  - {by: Marcus, say: "do i just flash it at you okay boom", gap: 8, does: [{show: Marcus}]}
  - {by: Marcus, say: "nine let's go dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Marcus, say: "i accuse myself", gap: 1, does: [{part: true}]}
  - {by: Jules, say: "accountability we love to see it", gap: 2, does: []}
  - {by: Marcus, say: "with the wrench", gap: 4, does: [{suggest: [mustard, wrench, dining-room]}]}
  - {by: Jules, say: "nah", gap: 2, does: [{pass: Jules}]}
  - {by: Tanner, say: "i got you bro", gap: 27, does: [{show: Tanner}]}
  - {by: Jules, say: "that was humiliating tanner go", gap: 5, does: [{end_turn: true}, {turn: Tanner}]}
  - {by: Tanner, say: "can you go diagonal", gap: 0.5, does: []}
  - {by: Priya, say: "no", gap: 4, does: []}
  - {by: Tanner, say: "six seven eight okay ballroom anyway", gap: 4, does: [{move: true}, {enter: ballroom}]}
  - {by: Tanner, say: "scarlett with the gun she looks like she'd have a gun", gap: 3, does: [{suggest: [scarlet, revolver, ballroom]}]}
  - {by: Theo, say: "does anybody have a tide pod", gap: 1, does: []}
  - {by: Priya, say: "i have one it's on my desk", gap: 1, does: []}
  - {by: Marcus, say: "i got nothing man", gap: 6, does: []}
  - {by: Tanner, say: "oh word thanks mei", gap: 7, does: [{show: Mei}]}
  - {by: Mei, say: "ten and i'm in the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Mei, say: "i'm feeling chef white and the rope", gap: 3, does: [{suggest: [white, rope, study]}]}
  - {by: Priya, say: "can't help", gap: 2, does: [{pass: Priya}]}
  - {by: Marcus, say: "why is it always me here", gap: 7, does: [{show: Marcus}]}
  - {by: Priya, say: "wait i got dragged to the ballroom can i just stay i'm staying", gap: 4, does: [{enter: ballroom}]}
  - {by: Priya, say: "plum with the pipe no that's dumb", gap: 2, does: [{part: true}]}
  - {by: Priya, say: "plum with the candlestick", gap: 3, does: [{suggest: [plum, candlestick, ballroom]}]}
  - {by: Tanner, say: "ooh ooh i have", gap: 0.5, does: []}
  - {by: Mei, say: "it goes in order tanner shut up marcus first", gap: 2, does: [{ask: Marcus}]}
  - {by: Marcus, say: "negative", gap: 2, does: [{pass: Marcus}]}
  - {by: Jules, say: "yeah it stops at me sorry tanner", gap: 5, does: [{show: Jules}]}
  - {by: Mei, say: "so tanner has one of those everybody write that down", gap: 6, does: []}
  - {by: Marcus, say: "four i'm just vibing in the hallway that's it for me", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Jules, say: "okay mei put me in the study so secret passage kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Jules, say: "the mayor", gap: 1, does: [{part: true}]}
  - {by: Marcus, say: "speaking of the kitchen whose pot has been soaking since october", gap: 2, does: []}
  - {by: Tanner, say: "it's a process", gap: 2, does: []}
  - {by: Jules, say: "with the lead pipe", gap: 4, does: [{suggest: [green, pipe, kitchen]}]}
  - {by: Tanner, say: "nope", gap: 1, does: [{pass: Tanner}]}
  - {by: Mei, say: "also nope", gap: 3, does: [{pass: Mei}]}
  - {by: Priya, say: "ugh which one did i okay look fast", gap: 8, does: [{show: Priya}]}
  - {by: Tanner, say: "so i'm in the kitchen now too cool i'll chill here", gap: 4, does: [{enter: kitchen}]}
  - {by: Tanner, say: "colonel mustard candlestick", gap: 9, does: [{suggest: [mustard, candlestick, kitchen]}]}
  - {by: Priya, say: "mei stop texting him do you have anything", gap: 2, does: [{ask: Mei}]}
  - {by: Mei, say: "i'm not texting him say it again", gap: 2, does: []}
  - {by: Jules, say: "mustard candlestick kitchen and yes you are", gap: 3, does: [{repeat: true}]}
  - {by: Mei, say: "oh yeah i do", gap: 7, does: [{show: Mei}]}
  - {by: Mei, say: "is it me seven library", gap: 4, does: [{turn: Mei}, {move: true}, {enter: library}]}
  - {by: Mei, say: "the chef again but candlestick this time", gap: 14, does: [{suggest: [white, candlestick, library]}]}
  - {by: Marcus, say: "wait did something happen", gap: 1.5, does: []}
  - {by: Mei, say: "priya showed me one keep up", gap: 23, does: [{show: Priya}]}
  - {by: Theo, say: "it's plum by the way it's always plum", gap: 2, does: []}
  - {by: Priya, say: "you're not even playing i'm stuck outside the door marcus it's you", gap: 6, does: [{end_turn: true}, {turn: Marcus}]}
  - {by: Marcus, say: "tunnel time kitchen to the study", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Marcus, say: "i'm feeling white i'm feeling dagger", gap: 3, does: [{suggest: [white, knife, study]}]}
  - {by: Jules, say: "and i'm feeling this card", gap: 6, does: [{show: Jules}]}
  - {by: Jules, say: "y'all keep teleporting me five one two three four hall", gap: 4, does: [{move: true}, {enter: hall}]}
  - {by: Jules, say: "peacock in here with the candlestick", gap: 5, does: [{suggest: [peacock, candlestick, hall]}]}
  - {by: Jules, say: "anyone", gap: 2, does: [{ask: anyone}]}
  - {by: Mei, say: "me and tanner are both no", gap: 2, does: [{pass: Tanner}, {pass: Mei}]}
  - {by: Tanner, say: "how do you know i'm no", gap: 1.5, does: []}
  - {by: Mei, say: "you shook your head", gap: 2, does: []}
  - {by: Priya, say: "same", gap: 3, does: [{pass: Priya}]}
  - {by: Marcus, say: "sliding it under the pizza box", gap: 8, does: [{show: Marcus}]}
  - {by: Tanner, say: "snake eyes i'm cooked next", gap: 6, does: [{move: true}, {end_turn: true}]}
  - {by: Mei, say: "three four five okay the pool table room", gap: 3, does: [{move: true}, {enter: billiard-room}]}
  - {by: Mei, say: "white with the revolver", gap: 3, does: [{suggest: [white, revolver, billiard-room]}]}
  - {by: Priya, say: "no", gap: 1, does: [{pass: Priya}]}
  - {by: Marcus, say: "white revolver billiards no", gap: 2, does: [{repeat: true}, {pass: Marcus}]}
  - {by: Jules, say: "mm mm", gap: 3, does: [{pass: Jules}]}
  - {by: Tanner, say: "wait i don't either", gap: 1, does: [{pass: Tanner}]}
  - {by: Marcus, say: "nobody oh my god", gap: 2, does: [{nobody: true}]}
  - {by: Jules, say: "are you gonna accuse", gap: 2, does: []}
  - {by: Mei, say: "not yet i'm good i'm done", gap: 2, does: [{end_turn: true}]}
  - {by: Jules, say: "she has the gun she a hundred percent has the gun", gap: 5, does: []}
  - {by: Priya, say: "my turn everybody be quiet four billiard room", gap: 4, does: [{turn: Priya}, {move: true}, {enter: billiard-room}]}
  - {by: Priya, say: "chef white with the wrench", gap: 1.5, does: [{part: true}]}
  - {by: Marcus, say: "didn't we already do", gap: 0.5, does: []}
  - {by: Priya, say: "sorry no the candlestick i read the wrong row", gap: 3, does: [{suggest: [white, candlestick, billiard-room]}]}
  - {by: Marcus, say: "still no", gap: 1.5, does: [{pass: Marcus}]}
  - {by: Jules, say: "i hate this no", gap: 5, does: [{pass: Jules}]}
  - {by: Priya, say: "that's a no from tanner mei", gap: 3, does: [{pass: Tanner}, {ask: Mei}]}
  - {by: Mei, say: "i should've just gone for it i don't have any", gap: 2, does: [{pass: Mei}]}
  - {by: Priya, say: "okay i'm locking it in like the actual accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Theo, say: "say plum", gap: 1, does: []}
  - {by: Priya, say: "chef white billiard room", gap: 1.5, does: [{part: true}]}
  - {by: Priya, say: "candlestick", gap: 2, does: [{accuse: [white, candlestick, billiard-room]}]}
  - {by: Tanner, say: "drumroll", gap: 2, does: []}
  - {by: Priya, say: "my hands are literally shaking i can't even open the envelope", gap: 6, does: [{open: true}]}
  - {by: Priya, say: "yes get wrecked all of you", gap: 2, does: []}
  - {by: Marcus, say: "run it back i'm failing either way", gap: 3, does: []}
