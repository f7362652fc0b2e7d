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
            j'accuse: i accuse, nothin: nothing, somethin: something, nevermind: never mind,
            hasnt: has not, isnt: is not, wasnt: was not, couldnt: could not, youre: you are,
            youve: you have, weve: we have, theres: there is, heres: here is, hes: he is, shes: she is,
            wanna: want to, gonna: going to, kernel: colonel, center: centre, goodnight: good night}
contractions: {n't: not, "'s": is, "'m": am, "'ve": have, "'d": would, "'ll": will, "'re": are}
# For a recogniser with a fixed vocabulary: commoner words that sound like a rare one, the nearest first.
by_ear: {missus: [misses], madame: [madam], monsieur: [miss your], scarlett: [scarlet], peacock: [pea cock],
         orchid: [or kid], brunette: [brew net], revolver: [revolve er, revolve her], spanner: [span er, span her],
         conservatory: [conserve a tory], billiard: [bill yard], billiards: [bill yards], bedroom: [bed room],
         gazebo: [guh zee bo, ga zee bo, go z bo, go see bow]}
# They stand where a name does, and are never taken for one.
pronouns: [he, she, it, they, you, who, me, him, her, his, mine, this, that, there]
# Patterns and their replacements, applied in turn to a word in lower case. What is left is the same for words that
# sound the same: Rae, Ray and Rey all give rA. Capitals are long vowels, and C, S, T and R are ch, sh, th and er.
sounds:
  # A letter alone is said by its name.
  - ['\b([bcdgptvz])\b', '\1ee']
  - ['\b([jk])\b', '\1ay']
  - ['\b([flmnsx])\b', 'e\1']
  - ['\b([qu])\b', '\1ue']
  - ['\br\b', are]
  - ['\bh\b', aitch]
  - ['\by\b', why]
  # Consonants.
  - ['\bsean\b', shawn]
  - ['\bgeo', je]
  - ['\b(?:[pt](?=s)|k(?=n)|w(?=r))', '']
  - ['ph', f]
  - ['ch(?=[lr])|ck|q(?!u)', k]
  - ['t?ch', C]
  - ['sh', S]
  - ['th', T]
  - ['c(?=[eiy])|\Bz', s]
  - ['\bx', z]
  - ['qu', kw]
  - ['c', k]
  - ['x', ks]
  - ['d?g(?=e\b|e[mnr]|ia)', j]
  - ['nd\b', n]
  # Vowels.
  - ['(?<=l)eigh\b', E]
  - ['eigh', A]
  - ['eah\b', Ea]
  - ['igh|\b[ae]ye\b', I]
  - ['ugh\b', U]
  - ['(?<=[gjkrw])h|(?<![eou])h(?![aeiouyAEIU])|(?<=o)h(?=\w)', '']
  - ['\b([^\WaeiouyAEIU]*)(?:ai|ie|i|ye|y|uy)(s?)\b', '\1I\2']
  - ['\b([^\WaeiouyAEIU]+)ey\b', '\1A']
  - ['\b([^\WaeiouyAEIU]+)e\b', '\1E']
  - ['a[iye]|ei', A]
  - ['e[ea]|ie|(?:ey|i|y)\b', E]
  - ['oo|ou|ew|ue|eu|u\b', U]
  - ['o[aeh]|ow?\b', O]
  - ['a[uw]|a(?=ll\b)', o]
  - ['y(?![aeiouAEOU])', i]
  # One consonant between two vowels leaves the first long: Kate, Amy, Pete, Mike.
  - ['\b([^\WaeiouAEIOU]*)a(?=[^\WaeiouAEIOUr][eiEO])', '\1A']
  - ['\b([^\WaeiouAEIOU]*)e(?=[^\WaeiouAEIOU]e\b)', '\1E']
  - ['\b([^\WaeiouAEIOU]*)i(?=[^\WaeiouAEIOU]e\b)', '\1I']
  - ['o(?=[^\WaeiouAEIOU]e\b)', O]
  - ['u(?=[^\WaeiouAEIOU]e\b)', U]
  - ['\Be\b', '']
  - ['[eiu]r(?![aeiouAEIOUr])', R]
  - ['(\w)\1', '\1']
  # After the first syllable, short vowels are all alike.
  - ['([aeiouAEIOUR][^\WaeiouAEIOUR]+)[aeiou]', '\1a']
