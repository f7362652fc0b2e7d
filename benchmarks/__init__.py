"""Measurements of accuracy, speed and memory. Run `python -m benchmarks --help`."""

import host  # noqa: F401 (it sets what numpy reads when first imported)
