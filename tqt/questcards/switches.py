"""The rules that a table may turn on, each with a line on what it does."""

from typing import Literal, NamedTuple

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.questcards.advanced import (
    accusation,
    assault,
    cooperation,
    dynamic,
    groups,
    knockout,
    secondary,
    sharing,
    simultaneous,
    trading,
)


class Switch(NamedTuple):
    rule: Rule
    kind: Literal["mode", "advanced", "optional"]
    about: str


_ALL = (
    Switch(cooperation.rule, "mode", _("You all win or all lose.")),
    Switch(secondary.rule, "advanced", _("Double sixes may teach a second Skill.")),
    Switch(accusation.rule, "advanced", _("Anyone may deny sixes rolled at a card dodged before.")),
    Switch(
        knockout.rule, "advanced", _("At no Health you lie there until a friend drags you off.")
    ),
    Switch(trading.rule, "advanced", _("Swap Items in one space, or rob the Knocked Out.")),
    Switch(groups.rule, "advanced", _("Move and roll together, and warn each other.")),
    Switch(sharing.rule, "advanced", _("Split a potion, at a point for each friend.")),
    Switch(simultaneous.rule, "optional", _("Throw the defense pair along with each roll.")),
    Switch(dynamic.rule, "optional", _("A very poor Treasure Check lets you put a card back.")),
    Switch(assault.rule, "optional", _("Walk up to a rival to wound them or steal an Item.")),
)
SWITCHES = {switch.rule.id: switch for switch in _ALL}
