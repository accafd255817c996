"""The shape of the quick reference. Its text is English, translated when shown."""

from typing import Literal

from msgspec import Struct

Table = Literal[
    "", "props", "movement_fumbles", "attack_fumbles", "defense_fumbles",
    "shot_fumbles", "shot_defense_fumbles",
]  # fmt: skip


class Entry(Struct, frozen=True):
    covers: str
    """The rule numbers that lead here, in order and separated by spaces."""
    title: str
    text: str
    points: tuple[tuple[str, str], ...] = ()
    """A list under the text: a name, and what it means."""
    table: Table = ""
    """The field of `Content` to print under the text."""

    @property
    def rules(self) -> list[str]:
        return self.covers.split()


class Chapter(Struct, frozen=True):
    number: str
    title: str
    entries: tuple[Entry, ...]
