"""The flags of the commands that train on sound."""

import argparse
import os
from pathlib import Path

import platformdirs


def options_for(command: str, description: str | None, *, clips: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=command, description=description)
    parser.add_argument("--speech", type=Path, required=True, help="the folder of real recordings")
    if clips:
        work = platformdirs.user_cache_path("cluehost-training")
        parser.add_argument("--work", type=Path, default=work, help="for clips and checkpoints")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="the number of cores to use")
    return parser
