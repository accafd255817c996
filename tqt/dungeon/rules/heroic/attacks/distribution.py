"""Distribution of Attacks (H8.20)."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import melee
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "distribution",
    _("Distribution of Attacks"),
    "H8.20",
    about=_("Monsters must spread their blows among the adventurers beside them."),
)

TARGETED = Tally("targeted")

SPREAD = phrase("distribution", _("Somebody within reach has not been attacked yet: %(who)s."))
HAD_ONE = phrase(
    "badge.distribution",
    _("Attacked this round: monsters must first turn on anyone else in reach who has not been"),
)


def _note(source: Figure | None, target: Figure) -> None:
    # A trap's dice are rolled by a figure that is not on the board.
    if source and source.on_board and not source.friendly and target.is_adventurer:
        TARGETED[target] = 1


@rule.on(hooks.combat.DECLARED)
async def struck_at(referee: Referee, strike: Strike) -> None:
    _note(strike.attacker, strike.defender)


@rule.on(hooks.magic.PLAYED_ON)
async def cast_at(referee: Referee, cause: EffectContext) -> None:
    _note(cause.source, cause.figure)


@rule.on(hooks.combat.TARGET_OBJECTIONS)
def spread(scene: Scene, strike: Strike) -> Iterator[Reason]:
    """The EW is never made to strike somebody who lies helpless."""
    # Only people know who is within reach, and the badge tells them who has had a blow.
    if scene.miniatures:
        return
    near = [f for f in melee.within_reach(scene, strike.attacker) if f.is_adventurer]
    fresh = [figure for figure in near if not TARGETED[figure]]
    owed = tuple(scene.name(figure) for figure in fresh if not figure.helpless)
    if len(near) > 1 and owed and strike.defender not in fresh:
        yield Reason(SPREAD(who=owed), "H8.20")


@rule.on(hooks.turns.ROUND_BEGINS)
async def forget(referee: Referee, _round: int) -> None:
    for figure in referee.state.figures.values():
        TARGETED.pop(figure)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if TARGETED[figure]:
        yield Badge("check", HAD_ONE(), good=True, lifts=TARGETED.name)
