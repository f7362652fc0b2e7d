"""Fill in the words of the screens."""

from grammars.en.replies import fill, templates


def all_words() -> dict[str, str]:
    return templates("screens.yaml")


def words(name: str, /, **blanks: object) -> str:
    return fill(all_words()[name], blanks)
