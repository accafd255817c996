"""Diagonal movement (P1.2)."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import DIAGONALS, Square
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.paths import Ground
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "diagonal",
    _("Diagonal movement"),
    "P1.2",
    about=_("A diagonal step costs a square and a half."),
)

BY_HAND = phrase(
    "by-hand.diagonal",
    _("A diagonal step costs a square and a half. It cuts no corner, nor between two enemies."),
)


@rule.on(hooks.positions.BY_HAND)
def reminder(scene: Scene, _nothing: None) -> Iterator[Reason]:
    yield Reason(BY_HAND(), rule.section)


@rule.on(hooks.routes.DIAGONAL_STEPS)
def slants(ground: Ground, square: Square) -> Iterator[Square]:
    """Both ways round the corner must be clear of walls, doors and props, and one of enemies."""
    scene, (x, y) = ground.scene, square
    ways = scene.board.ways
    for dx, dy in DIAGONALS:
        goal, flanks = (x + dx, y + dy), ((x + dx, y), (x, y + dy))
        if (
            goal not in ground.blocked
            and all((at, None) in ways[square] and (goal, None) in ways[at] for at in flanks)
            and ground.props.isdisjoint(flanks)
            and not ground.foes.issuperset(flanks)
            and (ground.secrets or all(map(scene.is_revealed, (goal, *flanks))))
        ):
            yield goal
