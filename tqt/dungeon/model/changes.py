"""What the EW has changed of one figure in play: the values of its sheet, and bonuses (19.1)."""

from functools import lru_cache
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from tqt.dungeon.model.cards import Sheet, Trait
from tqt.dungeon.model.marks import Names, Records, Tally
from tqt.dungeon.model.state import Figure


class Bonus(Struct, frozen=True, omit_defaults=True):
    label: str
    amounts: tuple[tuple[str, int], ...]
    """What it adds, by the names of `Trait`'s fields."""
    turns: int = 0
    """How many of the bearer's turns end before it does. With 0 it lasts until it is lifted."""

    @property
    def helps(self) -> bool:
        return sum(amount for _field, amount in self.amounts) >= 0


class BonusTrait(Trait, frozen=True, kw_only=True):
    """A bonus among its bearer's traits. Its name is the EW's own, and is never translated."""


BONUSES = Records("bonuses", Bonus)
VALUES = Names("changed_values")
"""Each value that differs from its sheet's, such as "attack=4" or "mp=null"."""
RENAMED = Tally("renamed")
"""Its name is the EW's own, and is never translated."""


def as_trait(bonus: Bonus) -> Trait:
    amounts: dict[str, Any] = dict(bonus.amounts)
    return BonusTrait(bonus.label, **amounts)


def set_values(figure: Figure, printed: Sheet, values: dict[str, int | None]) -> None:
    differing = ((name, value) for name, value in values.items() if value != getattr(printed, name))
    VALUES[figure] = (f"{name}={json.encode(value).decode()}" for name, value in differing)


@lru_cache(maxsize=256)
def changed_sheet(printed: Sheet, values: tuple[str, ...]) -> Sheet:
    pairs = (each.split("=") for each in values)
    return replace(printed, **{name: json.decode(value) for name, value in pairs})


def copy_changes(original: Figure, copy: Figure) -> None:
    VALUES[copy], RENAMED[copy] = VALUES[original], RENAMED[original]
    BONUSES[copy] = BONUSES[original]
