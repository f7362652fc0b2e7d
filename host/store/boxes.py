"""Keep each box that a family has read out, as an edition file that they can edit."""

from itertools import count
from pathlib import Path

from engine.edition import Edition
from engine.edition_file import BUNDLED, load_edition
from engine.errors import InputError
from engine.names import key
from engine.own_box import OwnBox
from host.store import home, private_folder, replace_file
from host.system.progress import note

MOST_OFFERED = 6


def _folder() -> Path:
    return home() / "boxes"


def keep(box: OwnBox) -> bool:
    """Returns whether it could. An earlier box of the same name stays, under another file name."""
    path, text = _folder() / f"{key(box.name)}.yaml", box.text.encode()
    try:
        private_folder(_folder())
        if path.exists() and path.read_bytes() != text:
            others = (path.with_name(f"{path.stem}.{number}.old") for number in count(1))
            path.rename(next(other for other in others if not other.exists()))
        replace_file(path, text)
    except OSError:
        return False
    return True


def kept() -> tuple[Edition, ...]:
    """The newest first."""
    found = []
    for path in sorted(_folder().glob("*.yaml"), key=lambda path: -path.lstat().st_mtime)[:MOST_OFFERED]:
        try:
            found.append(load_edition(str(path)))
        except InputError as error:
            note(f"{error}. That box is not offered until its file is mended.")
    return tuple(found)


def edition_called(name_or_file: str) -> Edition:
    """What `--edition` names. A bundled edition or a file comes before a box that was kept."""
    own = _folder() / f"{key(name_or_file)[:100]}.yaml"
    is_own = key(name_or_file) not in BUNDLED and own.is_file() and not Path(name_or_file).is_file()
    return load_edition(str(own) if is_own else name_or_file)
