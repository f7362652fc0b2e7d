"""`python -m host` is `cluehost`."""

import sys

from host.cli import main

sys.exit(main())
