"""Run every check, on any system: `python -m tests`. With arguments, run only pytest with them."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
PYTEST = (sys.executable, "-m", "pytest")


def start(*command, gently=False, **options):
    lower = {"preexec_fn": lambda: os.nice(19)} if gently and hasattr(os, "nice") else {}
    return subprocess.Popen(command, cwd=ROOT, **lower, **options)


def main(arguments):
    os.environ["PATH"] = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))
    os.environ["PYTHONUTF8"] = "1"  # the tests' own files and pipes, on Windows
    if arguments:
        return start(*PYTEST, *arguments).wait()
    for command in (("ruff", "check", "."), ("ruff", "format", "--check", "."), ("lint-imports",)):
        if start(*command).wait():
            return 1
    # The live tests run in real time and mostly wait, so all else gets what those leave of the processor.
    types = start("mypy", "--platform", "linux", gently=True)
    if start("cluehost", "models", "whisper", stdout=sys.stderr).wait():
        return 1
    os.environ["OMP_WAIT_POLICY"] = "passive"  # or the recogniser's idle threads would spin
    with tempfile.TemporaryFile("w+") as log:
        live = start(*PYTEST, "-q", "-m", "live", "-rfE", stdout=log, stderr=log)
        rest = start(*PYTEST, "-q", "-n", "3", "--dist", "worksteal", "-m", "not live", gently=True)
        checks = {"the tests": rest, "the live tests": live, "mypy": types}
        failed = [name for name, process in checks.items() if process.wait()]
        log.seek(0)
        print(log.read())
    # Their outputs are mixed, so a failure is easily lost above another's success.
    print(f"FAILED: {', '.join(failed)}" if failed else "Every check passed.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
