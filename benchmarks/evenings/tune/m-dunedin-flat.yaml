# Five students in a cold flat in Dunedin, avoiding revision. They wander off into flat business between answers.
edition: cluedo
players: ["Tess=scarlet", "Hamish=mustard", "Aroha=orchid", "Jun=green", "Flynn=plum"]
first: Tess
envelope: [peacock, pipe, kitchen]
face_up: [green, rope, ballroom]
held:
  Tess: [mustard, knife, library]
  Hamish: [orchid, lounge, study]
  Aroha: [revolver, wrench, hall]
  Jun: [scarlet, conservatory, dining-room]
  Flynn: [plum, candlestick, billiard-room]
lines:
  - {by: Aroha, say: "so green rope and ballroom are the leftovers everyone gets those for free", gap: 4, does: []}
  - {by: Flynn, say: "i can't feel my hands can we put the heat pump on", gap: 1, does: []}
  - {by: Hamish, say: "not till june we voted", gap: 4, does: []}
  - {by: Tess, say: "i'm starting eight sweet i'm in the hall", gap: 4, does: [{turn: Tess}, {move: true}, {enter: hall}]}
  - {by: Tess, say: "i reckon plum with the spanner", gap: 3, does: [{suggest: [plum, wrench, hall]}]}
  - {by: Hamish, say: "yeah nah", gap: 2, does: [{pass: Hamish}]}
  - {by: Jun, say: "is that a yes or a no", gap: 1, does: []}
  - {by: Hamish, say: "it's a no you've lived here two years", gap: 3, does: []}
  - {by: Aroha, say: "i've got you tess", gap: 6, does: [{show: Aroha}]}
  - {by: Hamish, say: "nine dining room", gap: 3, does: [{move: true}, {enter: dining-room}]}
  - {by: Hamish, say: "going with scarlett and the dagger", gap: 2, does: [{suggest: [scarlet, knife, dining-room]}]}
  - {by: Aroha, say: "oh did anyone see the email from the landlord", gap: 2, does: []}
  - {by: Flynn, say: "no", gap: 0.5, does: []}
  - {by: Tess, say: "nope", gap: 2, does: []}
  - {by: Aroha, say: "inspection on thursday at ten", gap: 2, does: []}
  - {by: Jun, say: "this thursday what about the hole in the lounge", gap: 2, does: []}
  - {by: Flynn, say: "we put a poster over it", gap: 2, does: []}
  - {by: Tess, say: "it's at ankle height flynn", gap: 2, does: []}
  - {by: Flynn, say: "has anyone got a pot plant", gap: 2, does: []}
  - {by: Jun, say: "i have one but it's dead", gap: 3, does: []}
  - {by: Hamish, say: "aroha cards", gap: 3, does: [{ask: Aroha}]}
  - {by: Aroha, say: "oh sorry no none of them", gap: 3, does: [{pass: Aroha}]}
  - {by: Jun, say: "okay i can show you something", gap: 25, does: [{show: Jun}]}
  - {by: Aroha, say: "that's me in the middle of nowhere go jun", gap: 4, does: [{end_turn: true}, {turn: Jun}]}
  - {by: Jun, say: "ten so i go into the conservatory", gap: 4, does: [{move: true}, {enter: conservatory}]}
  - {by: Jun, say: "i choose doctor orchid", gap: 2, does: [{part: true}]}
  - {by: Aroha, say: "at least one of us gets to be a doctor", gap: 2, does: []}
  - {by: Jun, say: "and for the weapon i choose the gun", gap: 3, does: [{suggest: [orchid, revolver, conservatory]}]}
  - {by: Flynn, say: "got nothing", gap: 2, does: [{pass: Flynn}]}
  - {by: Tess, say: "same here", gap: 7, does: [{pass: Tess}]}
  - {by: Jun, say: "thank you hamish", gap: 4, does: [{show: Hamish}]}
  - {by: Flynn, say: "right tess dragged me to the hall so i'm just gonna stay there", gap: 3, does: [{enter: hall}]}
  - {by: Flynn, say: "mustard with the um the lead pipe", gap: 3, does: [{suggest: [mustard, pipe, hall]}]}
  - {by: Tess, say: "yup don't breathe on it you've got a cold", gap: 6, does: [{show: Tess}]}
  - {by: Tess, say: "five and across to the study first time all week", gap: 4, does: [{move: true}, {enter: study}]}
  - {by: Tess, say: "i reckon peacock with the candlestick", gap: 2, does: [{suggest: [peacock, candlestick, study]}]}
  - {by: Jun, say: "hamish is your exam the morning one", gap: 2, does: []}
  - {by: Hamish, say: "yep", gap: 2, does: []}
  - {by: Jun, say: "have you got the notes from week nine", gap: 2, does: []}
  - {by: Hamish, say: "nah i've got nothing after week four that's when i stopped going", gap: 3, does: []}
  - {by: Aroha, say: "how are you this calm", gap: 2, does: []}
  - {by: Hamish, say: "i worked it out i only need thirty one percent to pass", gap: 2, does: []}
  - {by: Jun, say: "you worked it out with the maths you're failing", gap: 4, does: []}
  - {by: Tess, say: "was that yep for me", gap: 2, does: [{ask: Hamish}]}
  - {by: Hamish, say: "no what did you say", gap: 2, does: []}
  - {by: Tess, say: "peacock candlestick study", gap: 3, does: [{repeat: true}]}
  - {by: Hamish, say: "oh then yeah i do actually", gap: 6, does: [{show: Hamish}]}
  - {by: Hamish, say: "seven takes me to the kitchen", gap: 3, does: [{move: true}, {enter: kitchen}]}
  - {by: Hamish, say: "going with plum and the lead pipe", gap: 3, does: [{suggest: [plum, pipe, kitchen]}]}
  - {by: Flynn, say: "i've got one", gap: 0.5, does: [{show: Flynn}]}
  - {by: Aroha, say: "wait your turn oh well i haven't anyway", gap: 2, does: [{pass: Aroha}]}
  - {by: Jun, say: "me also no", gap: 6, does: [{pass: Jun}]}
  - {by: Aroha, say: "my go secret passage to the lounge", gap: 3, does: [{turn: Aroha}, {move: true}, {enter: lounge}]}
  - {by: Aroha, say: "it's the blue lady with the dagger", gap: 3, does: [{suggest: [peacock, knife, lounge]}]}
  - {by: Jun, say: "no", gap: 2, does: [{pass: Jun}]}
  - {by: Flynn, say: "nah", gap: 2, does: [{pass: Flynn}]}
  - {by: Tess, say: "hang on mum's ringing", gap: 5, does: []}
  - {by: Tess, say: "hi mum no no i'm at the library yeah all day can i ring you back", gap: 8, does: []}
  - {by: Flynn, say: "straight to hell", gap: 2, does: []}
  - {by: Tess, say: "she's sending a box with biscuits in it so be nice", gap: 2, does: []}
  - {by: Hamish, say: "the ginger ones", gap: 1, does: []}
  - {by: Tess, say: "yes", gap: 4, does: []}
  - {by: Tess, say: "anyway here's your card aroha", gap: 6, does: [{show: Tess}]}
  - {by: Jun, say: "three one two three finished", gap: 4, does: [{move: true}, {end_turn: true}]}
  - {by: Flynn, say: "why am i in the kitchen fine i'll stay in the kitchen", gap: 3, does: [{enter: kitchen}]}
  - {by: Flynn, say: "peacock with the spanner or no hang on", gap: 3, does: [{part: true}]}
  - {by: Flynn, say: "make it the revolver", gap: 3, does: [{suggest: [peacock, revolver, kitchen]}]}
  - {by: Tess, say: "no from me and no from hamish by the look of it", gap: 2, does: [{pass: Tess}, {pass: Hamish}]}
  - {by: Hamish, say: "correct", gap: 2, does: []}
  - {by: Aroha, say: "wouldn't have mattered there you go", gap: 2, does: [{show: Aroha}]}
  - {by: Jun, say: "that's so much information you just gave everybody", gap: 5, does: []}
  - {by: Tess, say: "passage and i'm in the kitchen too shove over", gap: 4, does: [{move: true}, {enter: kitchen}]}
  - {by: Tess, say: "i reckon peacock with the candlestick still", gap: 3, does: [{suggest: [peacock, candlestick, kitchen]}]}
  - {by: Hamish, say: "nah", gap: 2, does: [{pass: Hamish}]}
  - {by: Aroha, say: "no and speaking of the kitchen whose pot is that in the sink", gap: 2, does: [{pass: Aroha}]}
  - {by: Jun, say: "not mine", gap: 1, does: []}
  - {by: Hamish, say: "not me", gap: 2, does: []}
  - {by: Flynn, say: "it's soaking", gap: 1, does: []}
  - {by: Aroha, say: "since the ninth it's gone green flynn", gap: 2, does: []}
  - {by: Flynn, say: "i'll do it before thursday", gap: 3, does: []}
  - {by: Tess, say: "jun anything", gap: 2, does: [{ask: Jun}]}
  - {by: Jun, say: "not from me", gap: 12, does: [{pass: Jun}]}
  - {by: Aroha, say: "what happened did it go right round", gap: 2, does: []}
  - {by: Tess, say: "no flynn had one", gap: 4, does: [{show: Flynn}]}
  - {by: Hamish, say: "i'm not moving i'll stay in the kitchen oh wait i can't can i nobody moved me", gap: 3, does: []}
  - {by: Hamish, say: "fine tunnel to the study", gap: 3, does: [{move: true}, {enter: study}]}
  - {by: Hamish, say: "going with peacock and the lead pipe", gap: 3, does: [{suggest: [peacock, pipe, study]}]}
  - {by: Aroha, say: "nope", gap: 1, does: [{pass: Aroha}]}
  - {by: Jun, say: "nope", gap: 1, does: [{pass: Jun}]}
  - {by: Flynn, say: "nope", gap: 2, does: [{pass: Flynn}]}
  - {by: Tess, say: "and nope so no one's got any", gap: 2, does: [{pass: Tess}, {nobody: true}]}
  - {by: Flynn, say: "so it's the study", gap: 2, does: []}
  - {by: Tess, say: "sure flynn you write that down", gap: 22, does: []}
  - {by: Jun, say: "is aroha done okay six for me still in the corridor", gap: 5, does: [{move: true}, {end_turn: true}]}
  - {by: Flynn, say: "four are you joking go on tess", gap: 4, does: [{move: true}, {end_turn: true}, {turn: Tess}]}
  - {by: Tess, say: "come on come on twelve ten eleven twelve i'm in the middle", gap: 3, does: [{move: true}]}
  - {by: Tess, say: "locking it in this is the proper accusation", gap: 2, does: [{will_accuse: true}]}
  - {by: Tess, say: "missus peacock with the lead pipe", gap: 2, does: [{part: true}]}
  - {by: Hamish, say: "say study say study", gap: 2, does: []}
  - {by: Tess, say: "in the kitchen", gap: 3, does: [{accuse: [peacock, pipe, kitchen]}]}
  - {by: Tess, say: "okay i'm gonna open the envelope", gap: 6, does: [{open: true}]}
  - {by: Tess, say: "get in i'm not doing dishes all week", gap: 2, does: []}
  - {by: Aroha, say: "that was never the deal", gap: 3, does: []}
