# What talk gives away besides its commands. Each pattern is a regular expression, looked for in the plain words:
# lower case, one space apart, with no punctuation, and with contractions spelt out.

# Those that the conversation is told of. host/messages.py says what each means.
cues:
  objects: [no|nope|not|wait|stop|sorry|oops|actually|change|hang|hold|meant|misheard|wrong|mistake|cancel|undo]
  refuses: ['^(?!yes\b)(\w+ ){,3}(no|nope|nah|not|never|stay|stays|staying)']
  instead: ['not \w+$|instead|not \w+ (who|that)']
  yes_or_no: [^(no|nope|nah|yes|yep)]
  bare: ['^((oh|um|erm|er|sorry) )?((no|nope|nah|yes|yep|yeah|yup) ?)+(sorry)?$']
  # Vosk writes no question marks, and Whisper forgets some.
  question:
    - ^(was|is|are|am|do|does|did|can|could|shall|should|will|would|has|have) (i|you|we|it|he|she|they|th\w+|any\w*)
    - ^(who|what|where|when|why|how|which|anyone|anybody)
  envelope: [envelope]
  past: [was|done|finished]
  turn: [turn|go|highest|lowest|starts|first]
  mine: ['i (ask|asked|say|said|suggest|suggested|guess|guessed)', 'my (\w+ )?(go|turn|guess|suggestion|question)']
  speaker: [i|this]
  roll: [rolled|threw|thrown|doubles?|six|sixes|dice]
  alone: ['^(?!.*\b(we|us|our|nobody|none|all)\b).*\b(i|me|my)']

other:
  # The next player may well begin with "actually" or "sorry", but not with these.
  contradiction: ['^(\w+ ){,2}(no|nope|said|meant)']
  turnabout: [no|nah|not|but|although|unless|wait|actually|kidding|joking]
  # Cards that are named so may be a suggestion, but never surely enough for an answer from the hands.
  musing: [wonder|wondering|maybe|perhaps|probably|could|might|bet|imagine|if|should|would, hang on|hold on|(no|wait)$]
  anothers_opinion: [thinks|reckons|believes]
  opinion: [think|reckon|believe]
  lack: [not|none|nothing]
  same: ['same|(accuse|accusing)( with)? (that|those|them)$|those three',
         '(?<!not )(what|ones|cards|three|as|like) i (just )?(said|suggested|asked)$']
  # From the accuser's own mouth, the phrase may stand among other words, but not among these.
  the_phrase: [open the envelope]
  wavering:
    - not|never|wait|if|unless|before|when|after|should|would|could|maybe|might|say|says|said|kidding|joking|later
    - (can|may|do|shall|will) (i|we)
  page_back: [^(b|back|no|n|nope|wrong)]
  page_on: [^(y|yes|ok|okay|done|next)]
  start_again: [^start (again|over)$]
  joiner: [^and$]
  one_other: [he|she|him|her]
  openers: [we|let|it|give|can|and|the|butler]
  as_a_team: [team|together|co ?op\w*|solo]
  alone: [alone|on my own|by myself]
  small: [(small|little|tiny|slight) head start]
  computers: [computers?|laptop|machine|butler|you]
  no_others: [just|only]

# How speakers give their own names, and how a name that nobody has is found.
introductions: ["i am {}", "this is {}", "{} here"]
subject: (?:^|[.,!?] )(?!(?:he|she|it|that|this|who|which|nobody|everyone|somebody|someone) )(\w+) (?:suggests|accuses)\b
turn_number: turn (?:number )?((?:\w+ty )?\w+)
count: (\w+) (?:\w+ )?(?:cards?|witness|witnesses|clues?)\b
pronoun: she
clause_break: '(?<=[.,;!?])(?=\s)|(?<![.,;!?])(?=\s(?:and|but|so) (?:we|i|let|give|she|he|it|finish|can)\b)'
# Which of the suggestions is meant: the first, second and third, and then the second and third from the end.
from_the_first:
  - first (round|turn|go|suggestion|guess|question|one|time)|(ask|asked|say|said|suggest|suggested) first
  - second (round|turn|go|suggestion|guess|question)
  - third (round|turn|go|suggestion|guess|question)
from_the_last:
  - before last|two (turns|goes|suggestions|guesses|questions) (ago|back)
  - three (turns|goes|suggestions|guesses|questions) (ago|back)

shorthand: {y: "yes", n: "no"}
# Whisper can make a curse of a garbled "okay", and children read the screen. This is looked for in the text as it is.
curses: \w*fuck\w*|(bull)?shit(s|ty)?|bitch\w*|cunts?|assholes?
