# How English is written, so that two ways to write the same words can be compared.
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
          sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
hundred: hundred
# The word that may stand between any two slots, and that "&" stands for.
conjunction: and
abbreviations: {mr: mister, mrs: missus, ms: miss, dr: doctor, prof: professor, col: colonel, rev: reverend,
                sgt: sergeant, oz: ounce}
spellings: {can't: can not, cant: can not, cannot: can not, won't: will not, dont: do not, didnt: did not,
            doesnt: does not, havent: have not, its: it is, thats: that is, whats: what is, whos: who is,
            whose: who is, im: i am, ive: i have, ok: okay, let's: let us, lets: let us, noone: no one,
            wanna: want to, gonna: going to, kernel: colonel, center: centre}
contractions: {n't: not, "'s": is, "'m": am, "'ve": have, "'d": would, "'ll": will, "'re": are}
