"""What an import made of a file."""

from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from django.utils.translation import gettext as _

from adventures.importers.swaps import Swap
from adventures.photos.store import NewPhoto
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.grid import Square
from tqt.questcards.quest import Quest

A = TypeVar("A", Adventure, Quest)

Kind = Literal["doors", "secret_doors", "monsters", "traps", "props", "other"]
COUNTED = ("doors", "secret_doors", "monsters", "traps", "props")


@dataclass(frozen=True)
class Dropped:
    """One piece of the file that is not in the adventure."""

    kind: Kind
    what: str
    why: str


@dataclass(frozen=True)
class Imported(Generic[A]):
    adventure: A
    placed: dict[str, int]
    """How many of the file's own pieces are in the adventure, for each kind but "other"."""
    dropped: list[Dropped]
    changed: list[str]
    """Sentences on what was swapped, moved or chosen."""
    ruled: list[str] = field(default_factory=list, kw_only=True)
    """Sentences on the goal, and on what became terrain, links, locks and rules."""
    swaps: list[Swap] = field(default_factory=list, kw_only=True)
    """The pieces that the EW may remap."""
    remarks: list[str] = field(default_factory=list, kw_only=True)
    """The checker's sentences on what will not do what it says."""
    photo: NewPhoto | None = field(default=None, kw_only=True)
    """The whole page, if the file was a picture."""

    @property
    def reasons(self) -> dict[str, list[str]]:
        """What was dropped, under why."""
        found: dict[str, list[str]] = {}
        for each in self.dropped:
            found.setdefault(each.why, []).append(each.what)
        return found


AnyImport = Imported[Adventure] | Imported[Quest]


@dataclass
class Report:
    """The running account that an importer keeps."""

    placed: dict[str, int] = field(default_factory=lambda: dict.fromkeys(COUNTED, 0))
    dropped: list[Dropped] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    ruled: list[str] = field(default_factory=list)

    def count(self, kind: Kind) -> None:
        if kind != "other":
            self.placed[kind] += 1

    def drop(self, kind: Kind, what: str, why: str) -> None:
        self.dropped.append(Dropped(kind, what, why))

    def change(self, sentence: str) -> None:
        self.changed.append(sentence)

    def rule(self, sentence: str) -> None:
        self.ruled.append(sentence)

    def close(self, adventure: Adventure) -> Imported[Adventure]:
        changed, ruled = list(dict.fromkeys(self.changed)), list(dict.fromkeys(self.ruled))
        return Imported(adventure, self.placed, self.dropped, changed, ruled=ruled)


def place(square: Square) -> str:
    """A square as a person counts it, from 1."""
    return _("column %(x)s, row %(y)s") % {"x": square[0] + 1, "y": square[1] + 1}


def only_named() -> str:
    return _("The file names its picture and does not hold it, so the floor is plain stone.")
