"""Say the training sentences in synthetic voices. None of them is one that the benchmarks report on."""

from collections.abc import Iterator
from random import Random

import soxr

from audio_fixtures.voices import synthesize
from benchmarks.kokoro import kokoro
from host.audio import RATE
from training.ear.clips import Clip, clip
from training.ear.sentences import Script

ENGLISH = """af_alloy af_bella af_heart af_kore af_nova af_sky am_adam am_echo am_fenrir am_onyx am_santa
bf_isabella bm_fable""".split()
ABROAD = "ef_dora em_alex ff_siwis hf_alpha hm_omega hm_psi if_sara im_nicola pf_dora pm_alex".split()
"""Blended in, for their accents."""
HELD_BACK = "af_sarah am_michael bf_emma bm_george".split()
"""Kokoro's other ten English voices are kept for judging the product. Neither train nor tune on them."""
_ESPEAK = [f"en-us+{variant}" for variant in "m1 m2 m3 m4 m7 f1 f2 f3 f4 f5 klatt".split()]


def spoken(maker: str, first: int, last: int) -> Iterator[Clip]:
    """`maker` is kokoro, piper, flite, espeak, or held-back for the Kokoro voices that are never trained on."""
    for number in range(first, last):
        rng = Random(f"{maker} {number}")
        line, words = Script(rng, all_topics=maker in ("piper", "flite", "espeak")).line()
        speed = rng.uniform(0.88, 1.25)
        if maker in ("kokoro", "held-back"):
            own = rng.choice(ENGLISH if maker == "kokoro" else HELD_BACK)
            other, share = rng.choice(ENGLISH + ABROAD) if maker == "kokoro" else own, rng.uniform(0, 0.6)
            voice = f"kokoro:{own}"
            audio = kokoro(words, [(own, 1 - share), (other, share)], speed)
        else:
            voice = rng.choice(
                {
                    "piper": ["piper:en_US-ljspeech-medium"],
                    "flite": ["flite:slt", "flite:awb", "flite:awb"],
                    "espeak": [f"espeak:{own}" for own in _ESPEAK],
                }[maker]
            )
            # Played faster or slower, one voice is a child's or a man's.
            size = rng.uniform(0.86, 1.25) if "awb" in voice or maker == "espeak" else rng.uniform(0.74, 1.2)
            audio = soxr.resample(synthesize(words, voice, speed / size), RATE * size, RATE)
        yield clip(line, voice, audio, held_back=maker == "held-back")
