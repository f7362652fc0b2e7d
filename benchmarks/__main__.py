"""Run any of the measures, for either recogniser. See docs/benchmarks.md."""

import argparse
import os
import platform
from pathlib import Path

from benchmarks import (
    accuracy,
    aloud,
    beginners,
    deduction,
    detectives,
    endings,
    endurance,
    evening,
    families,
    free_talk,
    latency,
    phones,
    requests,
    rules,
    set_ups,
    short_games,
    stress,
    table,
    voices,
    whole_games,
)
from benchmarks.scenes import Scenes
from host.hearing.recognizers.registry import RECOGNIZERS

SPEED = ("latency", "evening", "deduction", "phones", "stress")
GAMES = ("detectives", "families", "short-games")
LEARNING = ("rules", "set-ups", "beginners", "requests")


def main() -> None:
    names = [
        *accuracy.Measures(Scenes(Path()), "report").all,
        "endings",
        "endurance",
        *whole_games.MEASURES,
        *table.MEASURES,
        *voices.MEASURES,
        *aloud.MEASURES,
        *free_talk.MEASURES,
        *LEARNING,
        *GAMES,
        *SPEED,
    ]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"default: all of {', '.join(names)}")
    parser.add_argument("--speech", type=Path, help="the folder of real recordings")
    parser.add_argument("--talk", type=Path, help="the folder of real talk")
    parser.add_argument("--recognizer", choices=RECOGNIZERS, default="whisper")
    parser.add_argument("--vosk-model", type=Path, metavar="DIR")
    parser.add_argument("--split", choices=("report", "tune"), default="report")
    parser.add_argument("--clips", type=int, metavar="N", help="in place of each measure's usual number")
    parser.add_argument("--hours", type=float, default=3, help="of sound, in evening and endurance")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes for the accuracy measures"
    )
    parser.add_argument("--verbose", action="store_true", help="print each clip that went wrong")
    options = parser.parse_args()
    wanted = options.measures or names
    if unknown := set(wanted) - set(names):
        parser.error(f"no such measure: {', '.join(unknown)}")
    need_speech = set(wanted) - {
        "latency",
        "deduction",
        "phones",
        "stress",
        *LEARNING,
        *GAMES,
        *whole_games.MEASURES,
        *set(free_talk.MEASURES) - {"talk-table", "talk-chatter"},
    }
    if need_speech and not (options.speech and options.speech.is_dir()):
        parser.error("these measures need --speech; docs/benchmarks.md says what the folder holds")
    if "real-talk" in wanted and not (options.talk and options.talk.is_dir()):
        parser.error("real-talk needs --talk; docs/benchmarks.md says what the folder holds")
    print(
        f"{platform.platform()}, {os.cpu_count()} cores, {options.recognizer}, {options.split} set",
        flush=True,
    )
    flags = [
        "--recognizer",
        options.recognizer,
        *(["--vosk-model", str(options.vosk_model)] * bool(options.vosk_model)),
    ]
    threads = os.environ["OPENBLAS_NUM_THREADS"]
    for name in wanted:
        os.environ["OPENBLAS_NUM_THREADS"] = threads if name in SPEED else "1"  # each job has one core
        match name:
            case "latency":
                chatter = Scenes(options.speech).chatter if options.speech else None
                report = latency.measure(flags, options.clips or 30, chatter)
            case "endings":
                report = endings.measure(options)
            case "endurance":
                report = endurance.measure(options)
            case "evening":
                report = evening.measure(flags, Scenes(options.speech), options.hours)
            case "deduction":
                report = deduction.measure(options.clips or 100)
            case "phones":
                report = phones.measure(options.clips or 60)
            case "stress":
                report = stress.measure()
            case "rules":
                report = rules.measure(options.split, verbose=options.verbose)
            case "requests":
                report = requests.measure()
            case "set-ups":
                report = set_ups.measure(options)
            case "beginners":
                report = beginners.measure(options)
            case "detectives":
                report = detectives.measure(options.clips or 1000, options.jobs)
            case "short-games":
                report = short_games.measure(options.clips or 1000, options.jobs, options.split)
            case "families":
                report = families.measure(options.clips or 1000, options.jobs, options.split)
            case _ if name in whole_games.MEASURES:
                report = whole_games.measure(name, options)
            case _ if name in table.MEASURES:
                report = table.measure(name, options)
            case _ if name in voices.MEASURES:
                report = voices.measure(name, options)
            case _ if name in aloud.MEASURES:
                report = aloud.measure(name, options)
            case _ if name in free_talk.MEASURES:
                report = free_talk.measure(name, options)
            case _:
                report = accuracy.measure(name, options)
        print(f"{name}: {report}", flush=True)


if __name__ == "__main__":
    main()
