"""Large figures (H6.8). `large_paths.py` finds their way."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks, paths
from tqt.dungeon.rules.basic.moving import walking
from tqt.dungeon.rules.heroic.movement import large_paths
from tqt.dungeon.rules.hooks.movement import Passage, Stride
from tqt.dungeon.rules.hooks.routes import Reach, Step
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.paths import Ground
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "large",
    _("Large figures"),
    "H6.8",
    about=_("Big monsters cover two squares, pivot, and block all sight."),
)

CUT_A_CORNER = Tally("cut_a_corner")
"""Its latest move has had its one diagonal step."""

PIVOT_BUTTON = phrase("large.pivot-button", _("Pivot"))
PIVOT = phrase("large.pivot", _("%(who)s pivots"))
PIVOT_HINT = phrase("large.pivot-hint", _("1 point. Tap the square that it swings on to."))
NO_PIVOT = phrase("large.no-pivot", _("A pivot is a quarter turn on to a free square."))
TURN_BUTTON = phrase("large.turn-button", _("Turn"))
TURN = phrase("large.turn", _("Turn %(who)s"))
BY_HAND = phrase(
    "badge.large", _("Large: covers two squares, may pivot for 1 point, and blocks all sight")
)
TURNED = phrase("large.turned", _("The Warlock turns %(who)s."))


def _is_large(scene: Scene, figure: Figure) -> bool:
    """In a pit, under rocks or in someone's arms it is curled up on one square."""
    return "large" in scene.sheet(figure).tags and not (figure.sunk or figure.carrier)


def _room(scene: Scene, figure: Figure, head: Square) -> list[Square]:
    """The squares beside `head` that the rest of it could lie on."""
    others = (f for f in scene.in_play() if f is not figure)
    closed = scene.impassable.union(scene.board.barred, *map(scene.squares, others))
    return [square for square in scene.beside(head) if square not in closed]


@rule.on(hooks.routes.SECOND_SQUARE)
def fit(scene: Scene, figure: Figure, head: Square, how: Passage) -> Square | None:
    """It keeps its bearing if it can. With no safe room at all, it squeezes on to one square."""
    if not _is_large(scene, figure):
        return None
    own, lit = scene.squares(figure), scene.is_revealed(head)
    traps = {square for trap in scene.known_traps() if not trap.side for square in trap.squares}
    room = [s for s in _room(scene, figure, head) if s not in traps and scene.is_revealed(s) >= lit]
    near, far = sorted((own[0], own[-1]), key=lambda s: how == "pushed" and distance(s, head))
    parallel = head[0] + far[0] - near[0], head[1] + far[1] - near[1]
    area = scene.board.area(head)
    return min(room, key=lambda s: (s != parallel, s not in own, s not in area), default=None)


@rule.on(hooks.turns.SETTLED)
async def stretch_out(referee: Referee, _nothing: None) -> None:
    """For one just placed, or whose second square has been lost or has come free."""
    for figure in referee.on_board():
        head, *rest = referee.squares(figure)
        if not _is_large(referee, figure):
            if rest:
                lay(figure, head)
        elif not (rest and rest[0] in _room(referee, figure, head)):
            lay(figure, head, fit(referee, figure, head, "placed"))
        elif referee.is_revealed(rest[0]) and not referee.is_revealed(head):
            # The party sees a figure by its first square.
            lay(figure, rest[0], head)


@rule.on(hooks.routes.PATHFINDER)
def ways(ground: Ground, points: float) -> Reach:
    scene, figure = ground.scene, ground.figure
    body = frozenset(scene.shown(figure, secrets=ground.secrets))
    if len(body) == 1:
        return paths.on_one_square(ground, points)
    spent = scene.open_move(figure) and CUT_A_CORNER[figure]
    return large_paths.reach(ground, body, points, diagonal=not spent)


@rule.on(hooks.movement.MOVE_BEGINS)
def set_out(referee: Referee, move: Move) -> None:
    CUT_A_CORNER.pop(referee.state.figures[move.figure])


@rule.on(hooks.movement.STEPPED)
async def note_diagonal(referee: Referee, stride: Stride) -> None:
    if len(stride.left) == 2 and distance(min(stride.left), min(stride.entered)) == 2:
        CUT_A_CORNER[stride.figure] = 1


def _pivots(scene: Scene, figure: Figure) -> dict[Square, Step]:
    ground = Ground(scene, figure, secrets=not figure.friendly)
    body = frozenset(scene.squares(figure))
    poses = (pose for pose in large_paths.pivots(ground, body) if pose.isdisjoint(ground.no_stop))
    turns = (large_paths.step_to(ground, body, p, 1 + ground.toll(*p - body)) for p in poses)
    points = walking.points_in_hand(scene, figure)
    most = 1 if isinstance(points, Reason) else max(1, points)
    return {step.square: step for step in turns if step and step.cost <= most}


@rule.on(hooks.actions.ACTIONS)
def offer_pivot(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """A tap on the board pivots only where that is the shortest way."""
    if len(scene.squares(figure)) == 1:
        return
    points, squares = walking.points_in_hand(scene, figure), list(_pivots(scene, figure))
    miss = Reason(NO_PIVOT(), "H6.8·A")
    barred = points if isinstance(points, Reason) else None if points and squares else miss
    label, look = PIVOT(who=scene.name(figure)), Look(PIVOT_BUTTON(), "redo", hint=PIVOT_HINT())
    yield Offer("pivot", figure.id, figure.seat, label, squares, None, miss, barred, look=look)


@rule.on(hooks.verb("pivot"))
async def pivot(referee: Referee, command: Command) -> None:
    figure, move = await walking.moving(referee, command)
    assert command.square
    going = walking.is_under_way(referee, figure, move) and len(referee.squares(figure)) > 1
    if going and (step := _pivots(referee, figure).get(command.square)):
        await walking.walk(referee, figure, move, [step], command.square)
    walking.close_if_spent(referee, figure, move)


def _turns(scene: Scene, figure: Figure) -> dict[Square, Square]:
    """Each square that it could be turned on to, with the one that it would keep."""
    own = scene.squares(figure)
    return {s: kept for kept in own for s in _room(scene, figure, kept) if s not in own}


@rule.on(hooks.actions.TOOLS)
def offer_turn(scene: Scene, figure: Figure) -> Iterator[Offer]:
    placed = figure.on_board and figure.id in scene.state.figures
    if placed and _is_large(scene, figure) and (squares := list(_turns(scene, figure))):
        label, look = TURN(who=scene.name(figure)), Look(TURN_BUTTON(), "redo")
        yield Offer("swing", figure.id, MASTER, label, squares, tool=True, look=look)


@rule.on(hooks.verb("swing"))
async def turn(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    assert command.square
    lay(figure, _turns(referee, figure)[command.square], command.square)
    referee.tell(figure, TURNED(who=referee.name(figure)), "19.1", "ruling")


@rule.on(hooks.sheets.BADGES)
def reminder(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if scene.miniatures and _is_large(scene, figure):
        yield Badge("fit", BY_HAND(), good=True, sheet_only=True)
