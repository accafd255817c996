"""A stage on which everybody carries a bow of 3 dice, and mail worth 2 against shots."""

from tests.support.dungeon.stage import Stage
from tqt.dungeon.model.cards import Item

LP = 12
ITEMS = {
    "bow": Item("Bow", slot="weapon", shot=3),
    "darts": Item("Darts", slot="weapon", shot=4, range=3),
    "mail": Item("Mail", slot="armor", shot_defense=2),
    "sword": Item("Sword", slot="weapon", attack=2),
    "pad": Item("Pad", slot="helmet", defense=3),
}
MISS = "oval oval oval"
BLANKS = "skull skull"
"""A defense that does nothing, for either side."""


def archery(picture="H . . m", *, readings=None, hero=None, minion=None, **fields):
    sheet = {"lp": LP, "items": ("bow", "mail")}
    sheets = dict.fromkeys(("friend", "third", "villain"), sheet)
    return Stage(
        picture,
        sheets=sheets | {"hero": sheet | (hero or {}), "minion": sheet | (minion or {})},
        content={"items": ITEMS, "readings": readings or {}},
        **fields,
    )


def lost(stage, *figures):
    """The LP that a figure has lost, or that each of several has."""
    losses = tuple(LP - stage[figure].lp for figure in figures)
    return losses if len(figures) > 1 else losses[0]
