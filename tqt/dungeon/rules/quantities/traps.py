"""How many traps are hidden, have been found or are done with."""

from typing import Annotated, Literal

from tqt.dungeon.model import headings
from tqt.dungeon.model.adventure import Trap
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.predicates import Quantity
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Springing
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.firing import rule
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

SPRUNG = Names("sprung_traps")
"""Kept only in a game whose rules ask."""

_STATES = {
    "found": _("Found, and not yet set off or deactivated"),
    "hidden": _("Still hidden"),
    "sprung": _("Set off by somebody"),
    "spent": _("Deactivated or used up"),
}
_SENTENCES = {
    "found": _("the count of traps that are found and still waiting"),
    "hidden": _("the count of hidden traps"),
    "sprung": _("the count of traps that were set off"),
    "spent": _("the count of traps that are deactivated or used up"),
}


class Traps(Quantity, frozen=True):
    that_are: Annotated[
        Literal["found", "hidden", "sprung", "spent"], about(_("That are"), names=_STATES)
    ] = "found"
    where: Annotated[Where | None, about(_("Only those at"), pure=True)] = None

    label = _("How many traps")
    group = headings.MAP
    order = 210

    def read(self, scene: Scene, on: EffectContext) -> int:
        there = set(selecting.squares(scene, self.where, on) if self.where else scene.board.marks)
        traps = (trap for trap in scene.adventure.traps if not there.isdisjoint(trap.squares))
        if on.seen_only:
            traps = (trap for trap in traps if _is_shown(scene, trap))
        return sum(self.that_are in _states(scene, trap.id) for trap in traps)

    def wording(self, say: Say) -> Message:
        said = say(_SENTENCES[self.that_are])
        return say(_("%(count)s, at %(where)s"), count=said) if self.where else said


def _is_shown(scene: Scene, trap: Trap) -> bool:
    return trap.id in scene.state.traps and any(map(scene.is_revealed, trap.squares))


def _states(scene: Scene, trap: str) -> set[str]:
    state = scene.state.traps.get(trap, "hidden")
    if trap in SPRUNG[scene.state] and state != "hidden":
        return {"sprung", state}
    return {"found" if state == "known" else state}


@rule.on(hooks.exploring.SPRUNG)
async def note(referee: Referee, springing: Springing) -> None:
    trap = springing.trap.id
    if Traps in referee.setting.terms_used and trap not in SPRUNG[referee.state]:
        SPRUNG.add(referee.state, trap)
