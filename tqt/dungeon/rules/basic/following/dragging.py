"""A drag copies a miniature's move: a real one, with no dice and no allowance (6, 14.4, 16.1)."""

import re
from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure, Move
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring.placing import by_hand, opens_doors
from tqt.dungeon.rules.basic.following import instructions, routes
from tqt.dungeon.rules.basic.following.instructions import START, Start
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.basic.moving import walking
from tqt.dungeon.rules.basic.moving.steps import edges_crossed
from tqt.dungeon.rules.basic.rounds.actions import objection
from tqt.dungeon.rules.hooks.routes import Step
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Chip, Command, Offer, Reason, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("dragging", _("Miniatures on the table"), "6")

LONGEST_PATH = 400
"""Squares. With more, the command might not fit in a socket's message."""
_SQUARE = re.compile(r"([0-9]{1,3}),([0-9]{1,3})")

SNEAKING = phrase("chip.sneak", _("Sneaking"))
NO_WAY = phrase(
    "following.no-way",
    _("%(who)s cannot walk there: it is taken, or no way leads to it. Place overrules this."),
)
NO_OPEN_WAY = phrase(
    "following.no-open-way",
    _("%(who)s cannot walk there, and opens no doors. Place overrules this."),
)
BAD_PATH = phrase("following.bad-path", _("A path is a list of at most %(n)s squares."))


@rule.on(hooks.actions.ACTIONS)
def offer_drag(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """It is the EW's alone, since where it can lead tells of the dark."""
    if not scene.following:
        return
    who, begun = scene.name(figure), scene.open_move(figure)
    yield Offer(
        "drag",
        figure.id,
        MASTER,
        walking.STEP(who=who),
        routes.Destinations(scene, figure),
        miss=Reason((NO_WAY if opens_doors(figure) else NO_OPEN_WAY)(who=who), "6.7"),
        barred=None if begun else objection(scene, figure, "movement"),
        chips=(Chip("sneak", SNEAKING()),) if figure.is_adventurer else (),
        fields=("via",),
    )


@rule.on(hooks.verb("drag"))
async def drag(referee: Referee, command: Command) -> None:
    figure, goal, via = referee.state.figures[command.subject], command.square, _path(command)
    assert goal
    start, began = figure.square, len(referee.context.events)
    route = routes.plan(referee, figure, goal, via)
    _figure, move = await walking.moving(referee, command, quietly=chips.ticked(referee, "sneak"))
    # The noise of setting out can have consequences of its own.
    going = referee.state.move is move and figure.square == start
    arrived = going and await _follow(referee, figure, move, route)
    if figure.on_board and (figure.sunk or not arrived):
        START[figure] = [Start(start, next(_news(referee, began), None))]
        # A monster may have started in the dark.
        message = instructions.where_to_put(referee, figure, start)
        referee.log(message, tone="reminder", public=figure.is_adventurer)
    else:
        START[figure] = ()
    if move.lost:
        walking.close_if_spent(referee, figure, move)


def _path(command: Command) -> list[Square]:
    found = [_SQUARE.fullmatch(pair) for pair in command.field("via").split()]
    if len(found) > LONGEST_PATH or not all(found):
        raise Refusal(BAD_PATH(n=LONGEST_PATH))
    return [(int(match[1]), int(match[2])) for match in found if match]


async def _follow(referee: Referee, figure: Figure, move: Move, route: list[Step]) -> bool:
    """Walk from door to door, and say whether the figure came to the end of its route."""
    start, last, trail = figure.square, route[-1], [figure.square]
    board = referee.board
    while route:
        START[figure], logged = [Start(start)], len(referee.context.events)
        here, ahead = figure.square, _as_far_as_a_door(referee, figure, route)
        if ahead:
            going = await _walk(referee, figure, move, ahead)
            trail, spent = [*trail, *figure.trail[1:]], ahead[-1].cost
            route = [step._replace(cost=step.cost - spent) for step in route[len(ahead) :]]
        elif by_hand(referee, door := _shut(referee, referee.squares(figure), route[0])[0]):
            await walking.open_on_the_way(referee, figure, move, door)
            opened = referee.state.doors.get(door) == "open"
            going = opened and referee.state.move is move and figure.square == here
        else:
            break
        if not going or referee.board is not board or any(_news(referee, logged)):
            break
    if trail[-1] == figure.square:
        figure.trail = trail
    return figure.square == last.square


async def _walk(referee: Referee, figure: Figure, move: Move, steps: list[Step]) -> bool:
    logged, board = len(referee.context.events), referee.board

    def goes_on(rest: list[Step]) -> bool:
        """The table hears of whatever happens, and may then want to go another way."""
        clear = referee.board is board and referee.impassable.isdisjoint(s.square for s in rest)
        whole = _as_far_as_a_door(referee, figure, rest) == rest
        return clear and whole and not any(_news(referee, logged))

    arrived = await walking.walk(referee, figure, move, steps, steps[-1].square, goes_on)
    return arrived and figure.square == steps[-1].square


def _shut(scene: Scene, body: tuple[Square, ...], step: Step) -> list[str]:
    doors = map(scene.board.door_at.get, edges_crossed(scene, body, step.square, step.tail))
    return [door for door in doors if door and scene.state.doors[door] != "open"]


def _as_far_as_a_door(scene: Scene, figure: Figure, route: list[Step]) -> list[Step]:
    body = scene.squares(figure)
    for taken, step in enumerate(route):
        if _shut(scene, body, step):
            return route[:taken]
        body = (step.square, step.tail) if step.tail else (step.square,)
    return route


def _news(referee: Referee, since: int) -> Iterator[Message]:
    """What the party has learned since then, apart from the move itself and any dice."""
    routine = walking.WALKED().key, walking.OPENED().key
    for event in referee.context.events[since:]:
        if event.audience is None and event.tone != "roll" and event.message.key not in routine:
            yield event.message
