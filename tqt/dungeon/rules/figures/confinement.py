"""Figures that may not leave an area, or may not enter one (17.3). A teleport heeds neither."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.movement import Crossing
from tqt.dungeon.rules.hooks.routes import Footing
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("confinement", _("Adventure instructions"), "17.3")

HELD = phrase("confined", _("Something keeps %(who)s from going that way."))


def _barred(scene: Scene, figure: Figure) -> set[Square]:
    """One that is already where it may not go is free to walk out."""
    barred: set[Square] = set()
    for trait in scene.any_rule_traits(figure):
        inside, outside = (selecting.area(scene, each) for each in (trait.kept_in, trait.kept_out))
        if figure.square in inside:
            barred |= scene.board.marks.keys() - inside
        if figure.square not in outside:
            barred.update(outside)
    return barred


@rule.on(hooks.routes.FOOTINGS)
def footings(scene: Scene, figure: Figure) -> Iterator[Footing]:
    if barred := _barred(scene, figure):
        yield Footing(frozenset(barred), closed=True)


@rule.on(hooks.movement.CROSSING)
async def hold_back(referee: Referee, crossing: Crossing) -> None:
    """For a push, and for a route that was planned from outside the area."""
    figure = crossing.figure
    if not crossing.entering.isdisjoint(_barred(referee, figure)):
        crossing.stopped = True
        referee.tell(figure, HELD(who=referee.name(figure)), "17.3")
