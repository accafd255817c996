"""The kinds of terrain that an adventure defines, such as water or gas."""

from typing import Annotated, Literal

from msgspec import Meta

from tqt.dungeon.model.effects import Effects, flattened
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.named import Named
from tqt.dungeon.model.selectors import Who
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import pgettext_noop

MOST_COST = 4

TerrainLook = Literal["water", "fog", "ice", "gas", "fire", "darkness", "mud"]
LOOK_NAMES = {
    "water": pgettext_noop("terrain", "Water"),
    "fog": pgettext_noop("terrain", "Fog"),
    "ice": pgettext_noop("terrain", "Ice"),
    "gas": pgettext_noop("terrain", "Gas"),
    "fire": pgettext_noop("terrain", "Fire"),
    "darkness": pgettext_noop("terrain", "Darkness"),
    "mud": pgettext_noop("terrain", "Mud"),
}


class Terrain(Named, frozen=True):
    """Players learn its name, and what it does, once they see a square of it."""

    look: Annotated[TerrainLook, about(_("It looks like"), names=LOOK_NAMES)] = "water"
    cost: Annotated[int, Meta(ge=1, le=MOST_COST), about(_("Movement points for a square"))] = 1
    stops_sight: Annotated[bool, about(_("Nobody sees through it"))] = False
    stops_feet: Annotated[bool, about(_("Nobody walks into it"))] = False
    spares: Annotated[
        Who | None, about(_("It neither slows nor harms"), unset=_("Nobody"), pure=True)
    ] = None
    entering: Annotated[Effects, about(_("On each square entered"), place="adventure")] = ()
    ending: Annotated[Effects, about(_("On ending a turn in it"), place="adventure")] = ()
    text: Annotated[str, Meta(max_length=200), about(_("What the key tells the players"))] = ""
    """In place of the wording of its effects."""
    squares: Annotated[
        tuple[Square, ...], about(_("Its squares at the start"), refers="square")
    ] = ()


def is_harmful(effects: Effects) -> bool:
    """Whether a figure had better avoid them."""
    impacts = (effect.impact() for effect in flattened(effects))
    return any(
        min(each.lp, each.mp, each.ap) < 0 or each.dice or each.harm or each.hampers or each.moves
        for each in impacts
    )
