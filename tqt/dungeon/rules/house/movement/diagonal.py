"""Diagonal movement (P1.2)."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import DIAGONALS, Square
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.paths import Ground
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "diagonal",
    _("Diagonal movement"),
    "P1.2",
    about=_("A diagonal step costs a square and a half."),
)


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
