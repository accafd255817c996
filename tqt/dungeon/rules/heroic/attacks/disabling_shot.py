"""Disabling Shot (H9.18)."""

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.actions import dock_point
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.referee import Referee
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "disabling_shot",
    _("Disabling Shot"),
    "H9.18",
    about=_("An adventurer's shot that wounds costs its target an action point."),
)


@rule.on(hooks.combat.STRUCK)
async def disable(referee: Referee, strike: Strike) -> None:
    if strike.kind == "shot" and strike.attacker.is_adventurer and strike.damage:
        dock_point(referee, strike.defender, rule.name, "H9.18")
