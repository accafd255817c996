"""Rolled movement (P1.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving import movement
from tqt.dungeon.rules.hooks.movement import Speed
from tqt.dungeon.rules.house.movement.paces import in_dice
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "rolled_movement",
    _("Rolled movement"),
    "P1.1",
    about=_("Monsters roll to move too, on dice that match their speed."),
)

ROLLS = phrase("rolled.rolls", _("%(who)s rolls to move: %(dice)s"))
AS_DICE = phrase("rolled.as-dice", _("rolled as %(dice)s"))


@rule.on(hooks.movement.MOVEMENT_ROLL)
async def move(referee: Referee, figure: Figure) -> Move:
    """Whatever slows a monster, armor included, picks a lower row of the table."""
    if referee.sheet(figure).move_dice:
        return await movement.tense_roll(referee, figure)
    pace = in_dice(movement.max_move(referee, figure))
    text = ROLLS(who=referee.name(figure), dice=pace.words)
    return Move(figure.id, await pace.roll(referee, "move", figure, text, "P1.1"))


@rule.on(hooks.movement.SPEEDS)
def speed(scene: Scene, figure: Figure) -> Iterator[Speed]:
    if not scene.sheet(figure).move_dice:
        squares = movement.max_move(scene, figure)
        pace = in_dice(squares)
        yield Speed(squares, AS_DICE(dice=pace.words), pace.most, rolled=True)
