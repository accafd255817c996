"""What a special rule has taken from a figure, and may give back (17.3)."""

from msgspec import Struct

from tqt.dungeon.model import copies
from tqt.dungeon.model.marks import Records
from tqt.dungeon.model.state import Figure, State


class Taken(Struct, frozen=True, omit_defaults=True):
    labels: tuple[str, ...] = ()
    """Its items, as `copies` labels them."""
    broken: tuple[str, ...] = ()
    jammed: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    gold: int = 0
    spells: tuple[str, ...] = ()
    forfeit: bool = False
    """It does not go home with its owner unless it is given back in play."""

    @property
    def items(self) -> list[str]:
        return [copies.card_of(label) for label in self.labels]


TAKEN = Records("taken", Taken)


def put_back(state: State, figure: Figure, taken: Taken) -> None:
    copies.take_stock(state)
    if any(map(copies.marks_of, taken.labels)):
        copies.HELD[figure] = (*copies.of(state, figure), *taken.labels)
    figure.items += taken.items
    figure.broken += taken.broken
    figure.jammed += taken.jammed
    figure.used += taken.used
    figure.gold += taken.gold
    if taken.spells:
        figure.hand = [*(figure.hand or ()), *taken.spells]
