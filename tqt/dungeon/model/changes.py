"""How one figure differs from its sheet, by the adventure's rules or the EW's (17.3, 19.1)."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from tqt.dungeon.model.cards import Sheet, Trait
from tqt.dungeon.model.figures.sides import SIDE
from tqt.dungeon.model.figures.standing import RuleTrait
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
GRANTED = Records("granted_traits", RuleTrait)
CASTS_LEFT = Names("own_casts")
"""An entry for each time that it may still cast a spell that came from no deck."""
OWN_SPELLS = Names("own_spells")
"""Those spells, until their last cast is over."""
VALUE_NAMES = ("attack", "defense", "shot_defense", "move_dice", "max_move", "lp", "mp")


def as_trait(bonus: Bonus) -> Trait:
    amounts: dict[str, Any] = dict(bonus.amounts)
    return BonusTrait(bonus.label, **amounts)


def set_values(figure: Figure, printed: Sheet, values: Mapping[str, object]) -> None:
    """Those that are not given stay as they are."""
    merged = {**_decoded(VALUES[figure]), **values}
    differing = ((name, value) for name, value in merged.items() if value != getattr(printed, name))
    VALUES[figure] = (f"{name}={json.encode(value).decode()}" for name, value in differing)


def _decoded(values: tuple[str, ...]) -> dict[str, Any]:
    pairs = ((name, json.decode(text)) for name, text in (each.split("=", 1) for each in values))
    return {name: tuple(value) if isinstance(value, list) else value for name, value in pairs}


@lru_cache(maxsize=256)
def changed_sheet(printed: Sheet, values: tuple[str, ...]) -> Sheet:
    return replace(printed, **_decoded(values))


def teach(figure: Figure, spell: str, casts: int) -> None:
    """A spell that it holds from a deck stays that card."""
    if spell not in (*OWN_SPELLS[figure], *(figure.hand or ())):
        OWN_SPELLS.add(figure, spell)
        figure.hand = [*(figure.hand or ()), spell]
    if spell in OWN_SPELLS[figure]:
        CASTS_LEFT[figure] = (*CASTS_LEFT[figure], *[spell] * casts)


def copy_changes(original: Figure, copy: Figure) -> None:
    VALUES[copy], RENAMED[copy] = VALUES[original], RENAMED[original]
    BONUSES[copy], GRANTED[copy] = BONUSES[original], GRANTED[original]
    SIDE[copy], copy.items = SIDE[original], list(original.items)
    for spell in OWN_SPELLS[original]:
        if casts := CASTS_LEFT[original].count(spell):
            teach(copy, spell, casts)
