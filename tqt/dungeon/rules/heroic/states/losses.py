"""Losses (H23)."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.actions import dock_point
from tqt.dungeon.rules.referee import Referee
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "losses", _("Losses"), "H23", about=_("A death costs everyone but the elves an action point.")
)


@rule.on(hooks.harm.ELIMINATED)
async def mourn(referee: Referee, fallen: Figure) -> None:
    if fallen.is_adventurer:
        for figure in referee.adventurers():
            if "elf" not in referee.sheet(figure).tags:
                dock_point(referee, figure, _("a companion has died"), "H23")
