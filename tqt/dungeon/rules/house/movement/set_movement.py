"""Set movement (P1.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving import movement
from tqt.dungeon.rules.hooks.movement import Speed
from tqt.dungeon.rules.house.movement.paces import SQUARES_A_DIE
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part, Sum, total
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase

rule = Rule(
    "set_movement",
    _("Set movement"),
    "P1.1",
    excludes=("rolled_movement",),
    about=_("Nobody rolls to move: two dice become 8 squares."),
)

FOR_DICE = phrase("set.for-dice", ngettext("for %(n)s die", "for %(n)s dice"))
LONGEST = phrase("set.longest", _("the longest move"))
SETS_OUT = phrase("set.sets-out", _("%(who)s has a set move: %(sum)s."))
SQUARES = phrase("set.squares", ngettext("square, with no roll", "squares, with no roll"))


def _squares(scene: Scene, figure: Figure, dice: int) -> Sum:
    """What counts on a roll counts here: nothing is added to one die, and the limit holds."""
    parts = scene.rules.gather(hooks.movement.MOVE_BONUS, scene, figure) if dice > 1 else ()
    cap = Part("cap", LONGEST(), movement.max_move(scene, figure))
    return total(Part("base", FOR_DICE(n=dice), dice * SQUARES_A_DIE), (*parts, cap))


def _tense(scene: Scene, figure: Figure) -> Sum:
    return _squares(scene, figure, movement.move_dice(scene, figure).value)


def _announce(referee: Referee, figure: Figure, squares: Sum) -> Move:
    referee.tell(figure, SETS_OUT(who=referee.name(figure), sum=squares.working), "P1.1")
    return Move(figure.id, squares.value)


@rule.on(hooks.movement.MOVEMENT_ROLL)
async def move(referee: Referee, figure: Figure) -> Move:
    return _announce(referee, figure, _tense(referee, figure))


@rule.on(hooks.movement.SNEAKING)
async def sneak(referee: Referee, figure: Figure) -> Move:
    return _announce(referee, figure, _squares(referee, figure, 1))


@rule.on(hooks.movement.UNROLLED_MOVES)
def at_a_tap(scene: Scene, figure: Figure) -> Iterator[Move]:
    """An adventurer must first choose between moving and sneaking."""
    if not figure.is_adventurer:
        yield Move(figure.id, _tense(scene, figure).value)


@rule.on(hooks.movement.SPEEDS)
def speed(scene: Scene, figure: Figure) -> Iterator[Speed]:
    if scene.sheet(figure).move_dice:
        squares = _tense(scene, figure).value
        yield Speed(squares, SQUARES(n=squares), squares)
