from typing import get_args

import numpy as np
import pytest
import soxr

from grammars.en.clue import clue_grammar
from host.audio import RATE
from host.hearing.microphones import Microphones
from host.messages import SoundCue
from host.scenarios.dry_run import listening_for
from host.speech import cues
from tests.support import acts_in, make_table, sorter


@pytest.mark.parametrize("name", get_args(SoundCue))
def test_a_cue_is_short_and_no_command_even_with_its_echo_uncancelled(name, whisper):
    sound, table = soxr.resample(cues.cue(name), cues.RATE, RATE), make_table()
    listening = listening_for(clue_grammar(table.edition, table.seats), "question", sorter())
    heard = Microphones(whisper, lambda: listening).hear_all({None: [np.pad(sound, RATE)]})
    assert acts_in(heard, listening) == []
    assert (len(sound) < 1.5 * RATE, 0.05 < np.abs(sound).max() < 0.6) == (True, True)
