import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.mark.slow
def test_installed_from_a_wheel_and_from_git_the_demo_runs(tmp_path, program, whisper):
    def run(*command, cwd=tmp_path):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run([*map(str, command)], cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    source, git, bin_ = tmp_path / "source", program("git"), tmp_path / "venv" / "bin"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    run(git, "init", cwd=source)
    run(git, "add", ".", cwd=source)
    run(
        git,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "commit",
        "-m",
        "test",
        cwd=source,
    )
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, source)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pip, into = (
        (sys.executable, "-m", "uv", "pip"),
        ("--python", bin_ / "python"),
    )  # pip takes a minute longer
    for package in (next(tmp_path.glob("*.whl")), f"git+{source.as_uri()}"):
        run(*pip, "install", *into, package)
        shown = run(bin_ / "cluehost", "demo", "--recognizer", "whisper")
        talk_computer_and_reveal = ("(Is there any mustard", "Felix rolls", "Professor Plum: ", "Cy wins!")
        assert all(text in shown for text in talk_computer_and_reveal)
        run(
            bin_ / "python",
            "-c",
            "import host.web.screens, host.terminal.app, host.web.server as w; assert (w.STATIC / 'table.js').exists()",
        )
        run(*pip, "uninstall", *into, "cluehost")
