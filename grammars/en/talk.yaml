# What talk gives away besides its commands. Each pattern is a regular expression, looked for in the plain words:
# lower case, one space apart, with no punctuation, and with contractions spelt out.

# Those that the conversation is told of. host/messages.py says what each means.
cues:
  protest:
    - ^(\w+ ){,2}(no|nope|not|wait|stop|sorry|oops|actually|change|hang|hold|meant)
    - misheard|wrong|mistake|cancel|undo
  hesitation: [no|nope|not|wait|stop|sorry|oops|actually|change|hang|hold|meant]
  # The next player may well begin with "actually" or "sorry", but not with these.
  contradiction: ['^(\w+ ){,2}(no|nope|said|meant)']
  refusal: ['^(?!yes\b)(\w+ ){,3}(no|nope|nah|not|never|stay|stays|staying)']
  yes_or_no: [^(no|nope|nah|yes|yep)]
  the_phrase: [open the envelope$]
  envelope: [envelope]
  suggestion: [suggestion]
  accuser: [accuses|accusing|accusation|turn|not]
  past: [was]
  speaker: [i|this]
  turn: [turn|go]
  done: ['(i am|all) (\w+ )?(done|finished)', that is (me|it|all|my)]
  same: ['same|(accuse|accusing)( with)? (that|those|them)$|those three|i (just )?(said|suggested|asked)$']
  arrival: ['(i am (\w+ )?(in|into)|(go|going|get|gets|takes)( me)? (in|into|in to)) the']
  lack: [not|none|nothing|passed|passes]
  next: ['^(butler )?next( player)?$']
  first: [highest|lowest|starts|first]
  face_up: [face]

other:
  # Vosk writes no question marks, and Whisper forgets some.
  question: [^(was|is|did|could) it]
  turnabout: [no|nah|not|but|although|unless|wait|actually|kidding|joking]
  introduction: [am|here|this]
  page_back: [^(b|back|no|n|nope|wrong)]
  page_on: [^(y|yes|ok|okay|done|next)]
  start_again: [^start (again|over)$]
  joiner: [^and$]

shorthand: {y: "yes", n: "no"}
# Whisper can make a curse of a garbled "okay", and children read the screen. This is looked for in the text as it is.
curses: \w*fuck\w*|(bull)?shit(s|ty)?|bitch\w*|cunts?|assholes?
