"""What an import made of a file."""

from dataclasses import dataclass
from typing import Literal

from tqt.dungeon.adventure import Adventure

Kind = Literal["doors", "secret_doors", "monsters", "traps", "props", "other"]


@dataclass(frozen=True)
class Dropped:
    """One piece of the file that is not in the adventure."""

    kind: Kind
    what: str
    why: str


@dataclass(frozen=True)
class Imported:
    adventure: Adventure
    placed: dict[str, int]
    """How many of the file's own pieces are in the adventure, for each kind but "other"."""
    dropped: list[Dropped]
    changed: list[str]
    """Sentences on what was swapped, moved or chosen."""
