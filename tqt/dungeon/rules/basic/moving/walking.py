"""Spending a move: steps, doors, shoves and leaving the board (6.3 to 6.8, 6.16, 14.2, 14.4)."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from tqt.dungeon.model.figures.sides import is_ally
from tqt.dungeon.model.grid import Square, king_steps
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.fumbles import UNSHOVED
from tqt.dungeon.rules.basic.combat.harm import take_off
from tqt.dungeon.rules.basic.exploring.placing import (
    by_hand,
    door_is_seen,
    look_around,
    open_door,
    opens_doors,
    reveal,
)
from tqt.dungeon.rules.basic.following import instructions
from tqt.dungeon.rules.basic.moving.movement import (
    adjusted,
    best_move,
    fixed_dice,
    max_move,
    rolls,
    start,
)
from tqt.dungeon.rules.basic.moving.steps import (
    arrive,
    bring_along,
    cross,
    make_noise,
    offer_push,
    pushes,
)
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, why_inactive
from tqt.dungeon.rules.hooks.exploring import Trial
from tqt.dungeon.rules.hooks.movement import Departure, Stride
from tqt.dungeon.rules.hooks.routes import Reach, Step
from tqt.dungeon.rules.paths import reach
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.dungeon.rules.special.things import locks
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase

rule = Rule("walking", _("Moving a figure"), "6")


STEP = phrase("step", _("%(who)s moves"))
OPEN = phrase("open", _("%(who)s opens a door"))
LEAVE = phrase("leave", _("%(who)s leaves the dungeon"))
STOP = phrase("stop", _("Stop leading %(who)s"))
WALKED = phrase("walked", ngettext("%(who)s moves %(n)s square.", "%(who)s moves %(n)s squares."))
STEPS_BACK = phrase("steps-back", _("%(who)s cannot stop there, and goes to a free square."))
OPENED = phrase("opened", _("%(who)s opens a door."))
LEFT = phrase("left", _("%(who)s leaves the dungeon."))
SHOVE_WHOM = phrase("shove-whom", _("Whom does %(who)s bump into?"))
ROLL_FIRST = phrase("roll-first", _("%(who)s must roll to move first."))
OUT_OF_REACH = phrase("out-of-reach", _("No free path of the squares left leads there."))
DOOR_TOO_FAR = phrase("door-too-far", _("A door is opened from the square before it, for 1 point."))
BY_LEVER = phrase("by-lever", _("That gate only moves by its lever."))
NO_HANDS = phrase("no-hands", _("Of the Warlock's figures, only antagonists can open doors."))


def points_in_hand(scene: Scene, figure: Figure) -> float | Reason:
    """How far it may walk now: what is left of its move, or all of a fixed one (6.6)."""
    if move := scene.open_move(figure):
        return move.points or _more_points(scene, figure)
    move = _unrolled(scene, figure)
    if reason := objection(scene, figure, "movement", way=move.way if move else ""):
        return reason
    return move.points if move else Reason(ROLL_FIRST(who=scene.name(figure)), "6.1")


def _unrolled(scene: Scene, figure: Figure) -> Move | None:
    if rolls(scene, figure):
        move = next(scene.rules.gather(hooks.movement.UNROLLED_MOVES, scene, figure), None)
        move = None if move and fixed_dice(scene, figure) else move
    else:
        move = Move(figure.id, max_move(scene, figure))
    if scene.following and not move:
        # It was rolled for on the real table, and so is a Tense Move.
        return Move(figure.id, _more_points(scene, figure), noisy=figure.is_adventurer)
    return adjusted(scene, figure, move) if move else None


def _more_points(scene: Scene, figure: Figure) -> int:
    """With miniatures, people see to it that nobody goes too far."""
    return max(1, best_move(scene, figure)) if scene.following else 0


def _reach(scene: Scene, figure: Figure, points: float) -> Reach:
    return reach(scene, figure, points, secrets=not figure.friendly)


def doors_in_reach(scene: Scene, figure: Figure, ways: Reach, points: float) -> dict[str, Square]:
    """The closed doors that it can walk to and open, each with the nearest square before it."""
    doors: dict[str, Square] = {}
    for square in (*scene.squares(figure), *(s for s in ways.stops if s not in ways.gait.halts)):
        for door in scene.board.doors_before.get(square, ()):
            in_reach = by_hand(scene, door) and ways.steps[square][0] + 1 <= points
            if in_reach and not locks.is_hopeless(scene, door, square):
                doors.setdefault(door, square)
    return doors


@rule.on(hooks.actions.ACTIONS)
def offer_steps(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not scene.has_map:
        return
    who, id, move = scene.name(figure), figure.id, scene.open_move(figure)
    points = points_in_hand(scene, figure)
    if isinstance(points, Reason):
        yield Offer("step", id, figure.seat, STEP(who=who), barred=points)
        yield Offer("open", id, figure.seat, OPEN(who=who), barred=points)
        return
    ways = _reach(scene, figure, points)
    too_far = ways.gait.miss or Reason(OUT_OF_REACH(), "6.7")
    if move and move.lost:
        yield Offer("step", id, MASTER, STEP(who=who), ways.stops, miss=too_far)
        yield Offer("stop", id, MASTER, STOP(who=who))
        return
    yield Offer("step", id, figure.seat, STEP(who=who), ways.stops, miss=too_far)
    shut = [door for door in scene.board.levers if scene.state.doors[door] == "closed"]
    gates = [door for door in shut if door_is_seen(scene, door)]
    yield Offer(
        "open",
        id,
        figure.seat,
        OPEN(who=who),
        values=list(doors_in_reach(scene, figure, ways, points)),
        miss=Reason(DOOR_TOO_FAR(), "14.4"),
        barred=None if opens_doors(figure) else Reason(NO_HANDS(), "14.5"),
        misses=dict.fromkeys(gates, Reason(BY_LEVER(), "15.8")),
    )
    if _at_exit(scene, figure) and (move or points):
        yield Offer("leave", id, figure.seat, LEAVE(who=who), barred=why_inactive(scene, figure))


@rule.on(hooks.verb("step"))
async def step(referee: Referee, command: Command) -> None:
    figure, move = await moving(referee, command)
    assert command.square
    if is_under_way(referee, figure, move):
        ways = _reach(referee, figure, move.points)
        if command.square in ways.stops:
            await walk(referee, figure, move, ways.route(command.square), command.square)
    close_if_spent(referee, figure, move)


@rule.on(hooks.verb("open"))
async def walk_and_open(referee: Referee, command: Command) -> None:
    figure, move = await moving(referee, command)
    if is_under_way(referee, figure, move):
        door, ways = str(command.value), _reach(referee, figure, move.points)
        front = doors_in_reach(referee, figure, ways, move.points).get(door)
        arrived = front and await walk(referee, figure, move, ways.route(front), front)
        if arrived and move.points and referee.state.doors.get(door) == "closed":
            await open_on_the_way(referee, figure, move, door)
    close_if_spent(referee, figure, move)


async def open_on_the_way(referee: Referee, figure: Figure, move: Move, door: str) -> None:
    move.keep(move.points - 1)
    trial = Trial(door, figure)
    await referee.rules.react(hooks.exploring.TRYING, referee, trial)
    if trial.stuck or referee.state.doors.get(door) != "closed":
        return
    referee.log(OPENED(who=referee.name(figure)), "14.4", public=door_is_seen(referee, door))
    await open_door(referee, door, figure)


@rule.on(hooks.verb("stop"))
async def stop(referee: Referee, command: Command) -> None:
    referee.state.move = None


@rule.on(hooks.verb("leave"))
async def leave(referee: Referee, command: Command) -> None:
    """It is a step like any other, which enters no square."""
    figure, move = await moving(referee, command)
    if is_under_way(referee, figure, move) and _at_exit(referee, figure):
        here = frozenset(referee.squares(figure))
        stride = Stride(figure, move, here, frozenset())
        await referee.rules.react(hooks.movement.STEPPING, referee, stride)
        if _still_open(referee, stride, here) and await may_depart(referee, figure):
            take_off(referee, figure, "left")
            referee.log(LEFT(who=referee.name(figure)), "17.6")
    close_if_spent(referee, figure, move)


async def may_depart(referee: Referee, figure: Figure) -> bool:
    departure, square = Departure(figure), figure.square
    await referee.rules.react(hooks.movement.DEPARTING, referee, departure)
    return figure.on_board and figure.square == square and not departure.stopped


async def moving(
    referee: Referee, command: Command, *, quietly: bool = False
) -> tuple[Figure, Move]:
    """The figure and its open move, or a new one that needs no roll.

    The noise of setting out may set off special rules, so what was offered must be checked again.
    """
    figure = referee.state.figures[command.subject]
    begun = referee.open_move(figure)
    move = begun or _unrolled(referee, figure)
    assert move
    referee.state.fresh, move.points = [], move.points or _more_points(referee, figure)
    if quietly:
        move.noisy, move.way = False, ""
    if not begun:
        # A miniature's move is paid for once, however often it is taken up again.
        if not (referee.following and figure.moved):
            begin_action(referee, figure, "movement", way=move.way)
        start(referee, figure, move)
        if move.noisy:
            await make_noise(referee, figure, "6.17")
    return figure, move


def is_under_way(scene: Scene, figure: Figure, move: Move) -> bool:
    return scene.state.move is move and figure.on_board


class _Progress:
    """Logs a walk as it goes. Steps share a line until something that the party sees parts them."""

    def __init__(self, referee: Referee, figure: Figure, *, public: bool) -> None:
        self._referee, self._figure, self._public = referee, figure, public
        self._line, self._far = -1, 0

    def add(self, squares: int) -> None:
        referee, context = self._referee, self._referee.context
        # A break for a line that only the EW sees would tell the party that there was one.
        since = context.events[self._line + 1 :]
        parted = any(not (self._public and event.audience) for event in since)
        if parted or self._line < context.shown:
            self._line, self._far = len(context.events), squares
            referee.log(WALKED(who=referee.name(self._figure), n=squares), public=self._public)
        else:
            self._far += squares
            longer = referee.rules.reword(WALKED(who=referee.name(self._figure), n=self._far))
            context.events[self._line] = replace(context.events[self._line], message=longer)


async def walk(
    referee: Referee,
    figure: Figure,
    move: Move,
    route: list[Step],
    goal: Square,
    goes_on: Callable[[list[Step]], bool] | None = None,
) -> bool:
    """Take the steps one by one, and say whether nothing cut the walk short.

    It pauses when a monster comes into view (14.2) or something changes the way ahead. The points
    left stay with the move, so the player can carry on or think again. After an eventful step
    the rest must still be the shortest way, unless `goes_on` is there to judge it.
    """
    if not route:
        return True
    path, points = [step.square for step in route], move.points
    costs = {figure.square: 0} | {step.square: step.cost for step in route}
    state = referee.state
    figure.trail = walked = [figure.square]
    instructions.note_start(referee, figure, figure.square)
    in_view = {monster.id for monster in referee.monsters() if referee.is_seen(monster)}
    seen = all(map(referee.is_revealed, (figure.square, *path)))
    progress, undisturbed = _Progress(referee, figure, public=seen), True
    for square, cost, feat, tail in route:
        logged, old = len(referee.context.events), frozenset(referee.squares(figure))
        new = frozenset((square, tail or square))
        stride = Stride(figure, move, old - new, new - old)
        await referee.rules.react(hooks.movement.STEPPING, referee, stride)
        if len(referee.context.events) > logged and not _still_open(referee, stride, old):
            undisturbed = False
            break
        move.keep(points - cost)
        if feat:
            move.keep(0 if figure.advantage == "luck" else move.points)
            figure.advantage = None
        walked = [*walked, square]
        if await cross(referee, figure, square, "walked", tail):
            eventful = len(referee.context.events) > logged
            single = tail or referee.board.is_by_link(figure.square, square)
            progress.add(1 if single else king_steps(figure.square, square))
            logged = logged if eventful else len(referee.context.events)
            await arrive(referee, figure, square, "walked", tail)
        if (current := referee.open_move(figure)) and figure.square == square:
            await referee.rules.react(
                hooks.movement.STEPPED, referee, stride._replace(move=current)
            )
        if move.noisy and figure.on_board:
            await referee.rules.react(hooks.movement.NOISE, referee, figure)
        await _shove(referee, figure, move)
        if state.move is not move or figure.square != square:
            undisturbed = False
        elif figure.friendly:
            undisturbed = all(f.id in in_view for f in referee.monsters() if referee.is_seen(f))
        # A shove, a trigger or an override that could block the way leaves a line in the log.
        if undisturbed and len(referee.context.events) > logged and goes_on:
            undisturbed = goes_on(route[len(walked) - 1 :])
        elif undisturbed and len(referee.context.events) > logged:
            rest = path[len(walked) - 1 :]
            ways = _reach(referee, figure, move.points)
            undisturbed = not rest or (goal in ways.stops and ways.path(goal) == rest)
        if not undisturbed:
            break
    if figure.square in walked[-2:-1]:
        walked = walked[:-1]
    if figure.on_board and figure.square == walked[-1] and not figure.sunk:
        stopped_at, walked = walked[-1], _step_back(referee, figure, walked)
        if walked[-1] != stopped_at and walked[-1] in costs:
            move.keep(points - costs[walked[-1]])
            while len(move.path) > 1 and move.path[-1] != walked[-1]:
                move.path.pop()
    if figure.square != square:
        await look_around(referee, figure)
        if figure.friendly and figure.on_board:
            # An ally does not look around, yet must not stand in the dark.
            await reveal(referee, [figure.square], figure)
    instructions.note_end(figure, route[-1].square)
    return undisturbed and state.move is move


def _still_open(referee: Referee, stride: Stride, squares: frozenset[Square]) -> bool:
    """Whether the step can be taken after all that came before it."""
    figure = stride.figure
    if referee.state.move is not stride.move or squares != set(referee.squares(figure)):
        return False
    return stride.entered <= _reach(referee, figure, stride.move.points).steps.keys()


def _step_back(referee: Referee, figure: Figure, walked: list[Square]) -> list[Square]:
    """A walk cut short on a friend's square goes back to the last free one, and is refunded."""
    everyone = (
        *filter(referee.tracks, referee.on_board()),
        *referee.state.hidden_monsters.values(),
    )
    others = {s for f in everyone if f is not figure and not f.carrier for s in referee.squares(f)}
    others.difference_update(referee.rules.gather(hooks.routes.SHARED_SQUARES, referee, figure))
    if any("furniture" in trait.passes for trait in referee.traits(figure)):
        others |= referee.impassable
    while len(walked) > 1 and walked[-1] in others:
        walked = walked[:-1]
    if walked[-1] in others:
        walked = [referee.nearest_free(walked[-1]) or walked[-1]]
    figure.trail = walked
    if figure.square != walked[-1]:
        lay(figure, walked[-1])
        referee.tell(figure, STEPS_BACK(who=referee.name(figure)), "6.8")
    bring_along(referee, figure)
    return walked


async def _shove(referee: Referee, figure: Figure, move: Move) -> None:
    """Offer the EW each friend that the mover has just come beside (6.16)."""

    def friends() -> list[Figure]:
        beside = referee.friends_beside(figure) if figure.on_board else []
        new = [friend for friend in beside if not (friend.sunk or friend.square in move.passed)]
        # Between friends who have no room to be shoved there is nothing to choose.
        return new if any(pushes(referee, MASTER, friend) for friend in new) else new[:1]

    while move.shoves and friends():
        text = SHOVE_WHOM(who=referee.name(figure))
        if friend := await referee.choose_figure("shove", MASTER, text, friends, "6.16"):
            move.passed.append(friend.square)
            if pushes(referee, MASTER, friend):
                UNSHOVED.pop(figure)
            move.shoves -= await offer_push(referee, MASTER, friend, "6.16")


def _at_exit(scene: Scene, figure: Figure) -> bool:
    return (figure.is_adventurer or is_ally(figure)) and figure.square in scene.adventure.exits


def close_if_spent(referee: Referee, figure: Figure, move: Move) -> None:
    # On an exit the move stays open, as leaving is part of it.
    if (
        referee.state.move is move
        and not move.points
        and (move.lost or not _at_exit(referee, figure))
    ):
        referee.state.move = None
