"""The flags of the commands that work on the ear's clips."""

import argparse
import os
from pathlib import Path

import platformdirs


def options_for(command: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=command, description=description)
    parser.add_argument("--speech", type=Path, required=True, help="the folder of real recordings")
    parser.add_argument(
        "--work",
        type=Path,
        default=platformdirs.user_cache_path("cluehost-training"),
        help="for clips and checkpoints",
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="the number of cores to use")
    return parser
