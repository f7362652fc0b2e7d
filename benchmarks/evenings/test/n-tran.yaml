# Houston, six cousins from 7 to 24 on the floor at a family party. Fast and chaotic; they go by colours as often as names.
# Linh helps Benny, the youngest. An aunt looks in.
edition: clue
players: ["Vivian=scarlet", "Kevin=mustard", "Linh=white", "Benny=green", "Andy=plum", "Mai=peacock"]
first: Vivian
envelope: [plum, knife, kitchen]
held:
  Vivian: [mustard, rope, ballroom]
  Kevin: [white, pipe, lounge]
  Linh: [scarlet, library, conservatory]
  Benny: [revolver, hall, dining-room]
  Andy: [green, candlestick, study]
  Mai: [peacock, wrench, billiard-room]
lines:
  - {by: Andy, say: "shut the door they started karaoke", gap: 3, does: []}
  - {by: Kevin, say: "three cards that's it how am i supposed to work with this", gap: 2, does: []}
  - {by: Vivian, say: "red starts so me", gap: 4, does: [{turn: Vivian}]}
  - {by: Vivian, say: "nine lounge", gap: 3, does: [{move: true}, {enter: lounge}]}
  - {by: Vivian, say: "i pick mayor green with the wrench", gap: 2, does: [{suggest: [green, wrench, lounge]}]}
  - {by: Benny, say: "why me", gap: 1.5, does: []}
  - {by: Kevin, say: "i gotchu", gap: 6, does: [{show: Kevin}]}
  - {by: Kevin, say: "eight let's go dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Kevin, say: "it's giving peacock", gap: 1, does: [{part: true}]}
  - {by: Mai, say: "please never say that again", gap: 1.5, does: []}
  - {by: Kevin, say: "with the rope", gap: 3, does: [{suggest: [peacock, rope, dining-room]}]}
  - {by: Linh, say: "i don't benny look at yours the blue lady the rope or the room with the big table", gap: 6, does: [{pass: Linh}, {ask: Benny}, {repeat: true}]}
  - {by: Linh, say: "he has one only show kevin only kevin", gap: 7, does: [{show: Benny}]}
  - {by: Linh, say: "and i got a four so nothing benny roll", gap: 7, does: [{move: true}, {end_turn: true}, {turn: Benny}]}
  - {by: Benny, say: "i wanna go in the tunnel", gap: 3, does: [{move: true}]}
  - {by: Linh, say: "okay that's the conservatory who do you think did it", gap: 3, does: []}
  - {by: Benny, say: "kevin", gap: 1.5, does: [{part: true}]}
  - {by: Linh, say: "with what", gap: 4, does: []}
  - {by: Benny, say: "the little sword", gap: 2, does: [{suggest: [mustard, knife, conservatory]}]}
  - {by: Linh, say: "so mustard dagger conservatory", gap: 2, does: [{repeat: true}]}
  - {by: Andy, say: "nah", gap: 1, does: [{pass: Andy}]}
  - {by: Mai, say: "no", gap: 2, does: [{pass: Mai}]}
  - {by: Vivian, say: "c'mere benny don't say it out loud", gap: 8, does: [{show: Vivian}]}
  - {by: Andy, say: "ten library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Andy, say: "chef with the gun", gap: 2, does: [{suggest: [white, revolver, library]}]}
  - {by: Auntie, say: "anybody take my white charger", gap: 1, does: []}
  - {by: Mai, say: "no", gap: 0.5, does: []}
  - {by: Vivian, say: "i don't have it", gap: 3, does: []}
  - {by: Andy, say: "okay was that for her or for me", gap: 1.5, does: [{ask: anyone}]}
  - {by: Mai, say: "her but also you", gap: 1, does: [{pass: Mai}]}
  - {by: Vivian, say: "yeah none for you either", gap: 6, does: [{pass: Vivian}]}
  - {by: Andy, say: "bet thanks kev", gap: 5, does: [{show: Kevin}]}
  - {by: Mai, say: "seven i'm in the kitchen", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Mai, say: "scarlett with the candlestick", gap: 3, does: [{suggest: [scarlet, candlestick, kitchen]}]}
  - {by: Andy, say: "ooh i do", gap: 0.5, does: []}
  - {by: Vivian, say: "it goes this way andy it's been going this way the whole time i have nothing", gap: 2, does: [{pass: Vivian}]}
  - {by: Kevin, say: "nada", gap: 2, does: [{pass: Kevin}]}
  - {by: Linh, say: "stops at me", gap: 6, does: [{show: Linh}]}
  - {by: Vivian, say: "passage to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Vivian, say: "i pick purple with the pipe no wait with the dagger", gap: 3, does: [{suggest: [plum, knife, study]}]}
  - {by: Kevin, say: "no", gap: 1, does: [{pass: Kevin}]}
  - {by: Linh, say: "no and lemme see benny's a no", gap: 3, does: [{pass: Linh}, {pass: Benny}]}
  - {by: Andy, say: "now can i", gap: 4, does: []}
  - {by: Vivian, say: "yes okay saw it", gap: 5, does: [{show: Andy}]}
  - {by: Kevin, say: "six ballroom", gap: 3, does: [{move: true}, {enter: ballroom}]}
  - {by: Kevin, say: "plum dagger i'm just copying viv", gap: 12, does: [{suggest: [plum, knife, ballroom]}]}
  - {by: Kevin, say: "no no no and no wow okay vivian", gap: 3, does: [{pass: Linh}, {pass: Benny}, {pass: Andy}, {pass: Mai}, {ask: Vivian}]}
  - {by: Vivian, say: "calm down here", gap: 23, does: [{show: Vivian}]}
  - {by: Mai, say: "are there any egg rolls left or did uncle get to them", gap: 3, does: []}
  - {by: Andy, say: "there's a secret tray in the garage", gap: 4, does: []}
  - {by: Benny, say: "is it my turn i got eleven", gap: 9, does: [{turn: Benny}, {move: true}]}
  - {by: Linh, say: "whisper it to me okay he says the chef with the wrench in the billiard room", gap: 4, does: [{suggest: [white, wrench, billiard-room], for: Benny}]}
  - {by: Andy, say: "nope", gap: 8, does: [{pass: Andy}]}
  - {by: Benny, say: "mai showed me the", gap: 0.5, does: [{show: Mai}]}
  - {by: Mai, say: "benny no shh", gap: 5, does: []}
  - {by: Andy, say: "okay you know what i'm solving it for real for real", gap: 1.5, does: [{will_accuse: true}]}
  - {by: Vivian, say: "you've had one turn", gap: 1.5, does: []}
  - {by: Andy, say: "i listen it's plum with the dagger", gap: 3, does: [{part: true}]}
  - {by: Andy, say: "in the hall because nobody's been there", gap: 2, does: [{accuse: [plum, knife, hall]}]}
  - {by: Benny, say: "hee hee", gap: 2, does: []}
  - {by: Andy, say: "why's he laughing whatever open the envelope", gap: 8, does: [{open: true}]}
  - {by: Andy, say: "so i'm gonna go get those egg rolls", gap: 2, does: []}
  - {by: Kevin, say: "sit down we need your cards", gap: 2, does: []}
  - {by: Vivian, say: "mai go", gap: 5, does: [{turn: Mai}]}
  - {by: Mai, say: "five ugh hallway", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Vivian, say: "eight into the library", gap: 3, does: [{move: true}, {enter: library}]}
  - {by: Vivian, say: "i pick plum and the dagger again", gap: 3, does: [{suggest: [plum, knife, library]}]}
  - {by: Kevin, say: "still no", gap: 2, does: [{pass: Kevin}]}
  - {by: Linh, say: "sorry girl", gap: 1, does: []}
  - {by: Vivian, say: "sorry you do or sorry you don't", gap: 1.5, does: [{ask: Linh}]}
  - {by: Linh, say: "do look", gap: 21, does: [{show: Linh}]}
  - {by: Kevin, say: "these dice hate me i'm one away go linh", gap: 5, does: [{end_turn: true}, {turn: Linh}]}
  - {by: Linh, say: "twelve oh my god i can get to the kitchen", gap: 5, does: [{move: true}, {enter: kitchen}]}
  - {by: Kevin, say: "that's where i was going", gap: 2, does: []}
  - {by: Linh, say: "professor plum", gap: 1, does: [{part: true}]}
  - {by: Mai, say: "is that your mom singing", gap: 1, does: []}
  - {by: Vivian, say: "unfortunately yes", gap: 1.5, does: []}
  - {by: Linh, say: "with the knife thing", gap: 5, does: [{suggest: [plum, knife, kitchen]}]}
  - {by: Benny, say: "i don't have it i checked by myself", gap: 2, does: [{pass: Benny}]}
  - {by: Andy, say: "from beyond the grave no", gap: 2, does: [{pass: Andy}]}
  - {by: Mai, say: "mm mm", gap: 4, does: [{pass: Mai}]}
  - {by: Linh, say: "viv kevin", gap: 2, does: [{ask: Vivian}, {ask: Kevin}]}
  - {by: Kevin, say: "neither of us has anything just end it", gap: 3, does: [{pass: Vivian}, {pass: Kevin}]}
  - {by: Linh, say: "okay locking it in final accusation plum dagger kitchen", gap: 2, does: [{accuse: [plum, knife, kitchen]}]}
  - {by: Mai, say: "she's been looking at benny's cards all game", gap: 1.5, does: []}
  - {by: Linh, say: "that's called childcare let me open the envelope", gap: 6, does: [{open: true}]}
  - {by: Linh, say: "yes benny we won", gap: 2, does: []}
  - {by: Benny, say: "do we get money", gap: 2, does: []}
  - {by: Andy, say: "i had two out of three that's a passing grade somewhere", gap: 3, does: []}
  - {by: Auntie, say: "everybody come out we're cutting the cake", gap: 3, does: []}
