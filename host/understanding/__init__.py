"""From utterances, typed lines and taps to candidates: what may be meant, with its odds. Words stop here."""
