"""Fill in the words of the screens."""

from functools import cache
from pathlib import Path

from engine import yamlfile
from grammars.en.replies import fill


@cache
def all_words() -> dict[str, str]:
    pairs = yamlfile.read(Path(__file__).with_name("screens.yaml")).pairs()
    return {name.text(): text.text() for name, text in pairs}


def words(name: str, /, **blanks: object) -> str:
    return fill(all_words()[name], blanks)
