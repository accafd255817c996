"""A Quest Cards adventure as its author wrote it. docs/quest-cards.md describes the file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tqt.questcards.cards import Card

VERSION = 1
CARD, GAP, START, FAR_SIDE = ".", "#", "S", "T"

Goal = Literal["points", "return", "boss"]
"""Leave with the most Quest Points; be first back from the far side; or slay a boss and leave."""

ItemValue = Annotated[int, Meta(ge=12, le=15)]


class Quest(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    format: Literal["tqt-questcards"]
    version: int
    title: str
    intro: str = ""
    back: Literal["brick", "forest", "cave", "sand"] = "brick"
    map: tuple[str, ...]
    """A character for each place. Starts that touch are one space, and so are far sides.

    Every Start is also an Exit, and is adjacent to every other.
    """
    goal: Goal
    rewards: tuple[tuple[Annotated[int, Meta(ge=1, le=999)], ItemValue], ...] = ()
    """Quest Points, and the value of the Item that they earn."""
    prize: ItemValue | None = None
    """For the first to leave with the goal met, unless that goal is `points`."""
    cards: dict[str, Card]
    deck: tuple[str, ...]
    """A card's id for each place on the map. They are shuffled."""

    @property
    def has_boss(self) -> bool:
        return any(self.cards[id].boss for id in self.deck)
