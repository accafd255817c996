"""Epic Move (S32.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.movement import combat_areas
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("epic_move", _("Epic Move"), "S32.1")

EPIC = Tally("epic_move")

SLIPS_BY = phrase("epic-move", _("Epic Move! No enemy can hold up %(who)s."))
UNHINDERED = phrase("badge.epic-move", _("Epic Move: ignores combat areas until this move ends"))


@rule.on(hooks.movement.DOUBLE_CROWN)
def take_flight(referee: Referee, figure: Figure) -> None:
    if rule.id in KNOWN[figure] and combat_areas.rule.id in referee.rules:
        EPIC[figure] = 1
        referee.tell(figure, SLIPS_BY(who=referee.name(figure)), "S32.1", "heal")


@rule.on(hooks.routes.IGNORES_COMBAT_AREAS)
def unhindered(scene: Scene, figure: Figure) -> Iterator[bool]:
    yield bool(EPIC[figure])


@rule.on(hooks.turns.SETTLED)
async def land(referee: Referee, _nothing: None) -> None:
    for figure in referee.state.figures.values():
        if not referee.open_move(figure):
            EPIC.pop(figure)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if EPIC[figure]:
        yield Badge("move", UNHINDERED(), good=True, lifts=EPIC.name)
