"""`python -m host` is `cluehost`."""

from host.cli import run

run()
