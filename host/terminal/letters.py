"""Block letters, five rows high, to be read from across the table."""

from anyascii import anyascii

# Each is its five rows, and a row is one hexadecimal number of five bits.
_SHAPES = {
    "A": "0e 11 1f 11 11", "B": "1e 11 1e 11 1e", "C": "0f 10 10 10 0f", "D": "1e 11 11 11 1e", "E": "1f 10 1e 10 1f",
    "F": "1f 10 1e 10 10", "G": "0f 10 13 11 0f", "H": "11 11 1f 11 11", "I": "0e 04 04 04 0e", "J": "01 01 01 11 0e",
    "K": "11 12 1c 12 11", "L": "10 10 10 10 1f", "M": "11 1b 15 11 11", "N": "11 19 15 13 11", "O": "0e 11 11 11 0e",
    "P": "1e 11 1e 10 10", "Q": "0e 11 11 12 0d", "R": "1e 11 1e 12 11", "S": "0f 10 0e 01 1e", "T": "1f 04 04 04 04",
    "U": "11 11 11 11 0e", "V": "11 11 11 0a 04", "W": "11 11 15 1b 11", "X": "11 0a 04 0a 11", "Y": "11 0a 04 04 04",
    "Z": "1f 02 04 08 1f", "?": "0e 11 06 00 04", "+": "00 04 0e 04 00", "-": "00 00 0e 00 00", ".": "00 00 00 00 04",
    "'": "04 04 00 00 00", " ": "00 00 00 00 00",
}  # fmt: skip
_BLANK = "\N{NO-BREAK SPACE}"
"""Centring trims ordinary spaces, and would shear the letters."""


def large(word: str, width: int) -> str:
    """As wide as fits. A word that does not, or that has other signs, is only put in capitals."""
    letters = anyascii(word).upper()
    scale = min(2, width // (6 * max(1, len(letters))))
    if scale < 1 or not set(letters) <= _SHAPES.keys():
        return word.upper()
    rows = zip(*(_SHAPES[letter].split() for letter in letters), strict=True)
    bits = ("0".join(f"{int(part, 16):05b}" for part in row) for row in rows)
    return "\n".join(row.replace("0", _BLANK * scale).replace("1", "█" * scale) for row in bits)
