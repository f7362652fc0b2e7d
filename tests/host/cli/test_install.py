import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support import ROOT, SCENARIO

SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("platform", "python"),
    [
        ("x86_64-pc-windows-msvc", "3.13"), ("aarch64-apple-darwin", "3.13"), ("x86_64-apple-darwin", "3.13"),
        ("aarch64-manylinux_2_36", "3.11"), ("aarch64-manylinux_2_36", "3.13"), ("x86_64-pc-windows-msvc", "3.12"),
    ],
)  # fmt: skip
def test_every_dependency_is_pinned_and_has_a_wheel(platform, python):
    """But for Vosk's `srt`, which is one file of plain Python."""
    done = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra", "piper", "--extra", "test",
         "--python-platform", platform, "--python-version", python, "--only-binary", ":all:", "--no-binary", "srt",
         "--no-annotate", "--no-header", "--no-python-downloads"],
        cwd=ROOT, env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}, capture_output=True, text=True,
    )  # fmt: skip
    assert done.returncode == 0, done.stderr
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["uv"]["constraint-dependencies"]
    found = {
        line for line in done.stdout.split() if not line.startswith("pyobjc-framework")
    }  # pyobjc pins them
    assert len(found) > 50
    assert found <= {pin.split(";")[0] for pin in pins}


@pytest.mark.slow
def test_installed_from_a_wheel_and_from_git_it_plays(tmp_path, program, whisper):
    def run(*command, cwd=tmp_path):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run([*map(str, command)], cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    source, git, bin_ = tmp_path / "source", program("git"), tmp_path / "venv" / SCRIPTS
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
    (typed := tmp_path / "typed.yaml").write_text(f"{SCENARIO}script: ['Mustard, rope, kitchen']")
    for package, command, wanted in (
        (
            next(tmp_path.glob("*.whl")),
            ("demo", "--recognizer", "whisper"),
            ("(is there any mustard", "lucy wins!"),
        ),
        (f"git+{source.as_uri()}", ("replay", typed, "--record"), ("ann: mustard, rope, kitchen",)),
    ):
        run(*pip, "install", *into, package)
        shown = run(bin_ / "cluehost", *command)
        assert all(text in shown.lower() for text in wanted)
        run(
            bin_ / "python",
            "-c",
            "import host.web.screens, host.terminal.app, host.web.server as w; assert (w.STATIC / 'table.js').exists()",
        )
        run(*pip, "uninstall", *into, "cluehost")
