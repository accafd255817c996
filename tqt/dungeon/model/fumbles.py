"""The rows of the five fumble tables."""

from typing import Annotated, Literal

from msgspec import Meta

from tqt.dungeon.model.cards import Card, CardText
from tqt.dungeon.model.effects import Effects
from tqt.dungeon.model.fields import HIDDEN, about
from tqt.engine.words import gettext_noop as _

Twist = Literal[
    "", "choose", "counterattack", "redirect", "wreck", "lost",
    "miss", "break", "jam", "harmless", "no_cover", "no_items",
]  # fmt: skip

_TWISTS = {
    "": _("Nothing"),
    "lost": _("The Warlock rolls two dice and leads the figure"),
    "choose": _("The opponent picks another row"),
    "counterattack": _("Skulls in the defense wound the attacker"),
    "wreck": _("Shields in the attack become skulls"),
    "redirect": _("It goes to a friend at random"),
    "miss": _("The shot misses"),
    "break": _("The shot misses, and the weapon is ruined"),
    "jam": _("The weapon needs mending"),
    "harmless": _("The shot does no damage"),
    "no_cover": _("Only the dice from equipment count"),
    "no_items": _("The dice from equipment do not count"),
}
_TWIST = about(_("What else happens"), names=_TWISTS)
_Skulls = Annotated[int, about(_("Skulls that do not count"), limits=(0, 12))]
_Shields = Annotated[int, about(_("Shields that do not count"), limits=(0, 12))]
_Unused = Annotated[int, Meta(ge=0, le=0), HIDDEN]


class FumbleRow(Card, frozen=True):
    """Each table has a subclass, with only what the procedure that reads it can carry out."""

    text: CardText
    effects: Annotated[Effects, about(_("To the figure that fumbled"), place="fumble")] = ()
    negates: _Unused = 0
    """Skulls for an attacker, shields for a defender."""
    twist: Twist = ""
    shoves: _Unused = 0


class MovementFumble(FumbleRow, frozen=True):
    twist: Annotated[Literal["", "lost"], _TWIST] = ""
    shoves: Annotated[int, about(_("Friends that the Warlock may shove"), limits=(0, 6))] = 0


class AttackFumble(FumbleRow, frozen=True):
    negates: _Skulls = 0
    twist: Annotated[Literal["", "choose", "counterattack", "redirect"], _TWIST] = ""


class DefenseFumble(FumbleRow, frozen=True):
    negates: _Shields = 0
    twist: Annotated[Literal["", "choose", "wreck"], _TWIST] = ""


class ShotFumble(FumbleRow, frozen=True):
    negates: _Skulls = 0
    twist: Annotated[
        Literal["", "choose", "redirect", "miss", "break", "jam", "harmless"], _TWIST
    ] = ""


class ShotDefenseFumble(FumbleRow, frozen=True):
    negates: _Shields = 0
    twist: Annotated[Literal["", "choose", "wreck", "redirect", "no_cover", "no_items"], _TWIST] = (
        ""
    )
