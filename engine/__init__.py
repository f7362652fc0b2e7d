"""The rules of Clue, with no sound, screen or clock. Only the names exported here are kept stable."""

from engine.edition import Card, Edition
from engine.edition_file import load_edition
from engine.errors import InputError

__all__ = ["Card", "Edition", "InputError", "load_edition"]
