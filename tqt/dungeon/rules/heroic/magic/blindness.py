"""Playing with one's back to the board (H11.12·C). Part of Incantamentum."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import STEPS, Square
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.moving import walking
from tqt.dungeon.rules.basic.moving.steps import DIRECTIONS
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("blindness", _("Blindness"), "H11.12·C")

BLIND = Tally("blind")
"""Its turns that are still to end in the dark."""
DAZZLED = Tally("dazzled")
"""It was blinded in this turn, which is not one of them."""

FOR_TURNS = phrase(
    "blind.turns",
    ngettext(
        "%(who)s is blinded by a botched formula, for %(n)s more turn of their own.",
        "%(who)s is blinded by a botched formula, for %(n)s more turns of their own.",
    ),
)
LAST_TURN = phrase("blind.last", _("%(who)s is blinded by a botched formula until this turn ends."))
SEES = phrase("blind.over", _("%(who)s can see again."))
GROPE = phrase("grope", _("%(who)s feels the way"))
BUMPS = phrase("grope.bumps", _("%(who)s finds no way to the %(way)s."))
TURN_AWAY = phrase("by-hand.blind", _("The player of %(who)s turns their back to the board."))
BLIND_PLAYER = phrase("blind.badge", _("%(why)s No shots, searches or aimed cards."))


def blind(referee: Referee, figure: Figure, turns: int) -> None:
    BLIND[figure], DAZZLED[figure] = turns, interlude.is_own_turn(referee.state, figure)
    referee.tell(figure, _how_long(referee, figure), "H11.12·C", "fumble")
    if referee.miniatures:
        referee.tell(figure, TURN_AWAY(who=referee.name(figure)), "H11.12·C", "reminder")


def _how_long(scene: Scene, figure: Figure) -> Message:
    under_way = interlude.is_own_turn(scene.state, figure) and not DAZZLED[figure]
    who, more = scene.name(figure), BLIND[figure] - under_way
    return FOR_TURNS(who=who, n=more) if more else LAST_TURN(who=who)


@rule.on(hooks.magic.BLINDNESS)
def is_blind(scene: Scene, figure: Figure) -> Iterator[Reason]:
    if BLIND[figure]:
        yield Reason(_how_long(scene, figure), "H11.12·C")


@rule.on(hooks.actions.OBJECTIONS)
def needs_eyes(scene: Scene, intent: Intent) -> Iterator[Reason]:
    if intent.kind in ("projectile", "search"):
        yield from is_blind(scene, intent.figure)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if BLIND[figure]:
        yield Badge("eye-off", BLIND_PLAYER(why=_how_long(scene, figure)), lifts=BLIND.name)


@rule.on(hooks.turns.TURN_ENDS)
async def recover(referee: Referee, figure: Figure) -> None:
    if not DAZZLED.pop(figure) and BLIND[figure]:
        BLIND[figure] -= 1
        if not BLIND[figure]:
            referee.tell(figure, SEES(who=referee.name(figure)), "H11.12·C", "heal")


def _stops(scene: Scene, figure: Figure) -> list[Square]:
    """Where its player could walk it now."""
    step = next((each for each in walking.offer_steps(scene, figure) if each.verb == "step"), None)
    return [] if not step or step.barred or step.seat == MASTER else list(step.squares or ())


@rule.on(hooks.actions.ACTIONS)
def offer_groping(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """All four ways, always, since the buttons would otherwise be a map."""
    player = scene.state.figures.get(figure.seat)
    if player and BLIND[player] and _stops(scene, figure):
        label = GROPE(who=scene.name(figure))
        for way, name in DIRECTIONS.items():
            yield Offer(f"grope:{way}", figure.id, figure.seat, label, look=Look(name(), "move"))


@rule.on(hooks.verb("grope"))
async def grope(referee: Referee, command: Command) -> None:
    """One square, or to the far side of those who let it pass."""
    figure, way = referee.state.figures[command.subject], command.verb.partition(":")[2]
    dx, dy = next(step for side, step in STEPS.items() if side == way)
    stops, taken, square = _stops(referee, figure), referee.taken(), figure.square
    while (ahead := (square[0] + dx, square[1] + dy)) in referee.beside(square):
        if ahead in stops:
            await walking.step(referee, Command("step", figure.id, square=ahead))
            return
        if ahead not in taken:
            break
        square = ahead
    referee.tell(figure, BUMPS(who=referee.name(figure), way=DIRECTIONS[way]()), "H11.12·C")
