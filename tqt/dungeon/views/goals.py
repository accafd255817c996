"""The story as one side knows it: its objectives, the variables on show, and how it ended."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.figures.sides import is_monster
from tqt.dungeon.model.goals import Objective
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.predicates import Number, read
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import within
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.goals import endings, objectives, rewards
from tqt.dungeon.rules.goals.objectives import NOBODY, Standing
from tqt.dungeon.rules.predicates.objects import AllDelivered
from tqt.dungeon.rules.quantities.objects import Objects
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting, variables
from tqt.dungeon.rules.special.things.objects import CARRIED
from tqt.engine.words import Message, term

_SEEN = NOBODY._replace(seen_only=True)


class Aim(Struct, frozen=True):
    """What a player would make of an open objective's words, for the bots."""

    leave: bool = False
    """Getting out is all that it takes."""
    wait: bool = False
    squares: tuple[Square, ...] = ()
    """Where somebody must stand, as far as that has been seen."""
    quarry: tuple[str, ...] = ()
    """The monsters in sight that it names."""
    led: tuple[str, ...] = ()
    """The friends who must leave for it."""


class Goal(Struct, frozen=True):
    text: Message
    standing: Standing
    optional: bool = False
    progress: int | None = None
    total: int | None = None
    left: int | None = None
    rounds: int | None = None
    """Left on its countdown, with this one."""
    aim: Aim | None = None
    id: str = ""
    """This and the rest are for the EW alone."""
    secret: bool = False
    overruled: bool = False
    can_fail: bool = False
    on_course: bool = False
    """It would count as achieved if the adventure ended now."""

    @property
    def has_numbers(self) -> bool:
        return any(each is not None for each in (self.progress, self.total, self.left, self.rounds))


class Gauge(Struct, frozen=True):
    """A variable that every screen shows."""

    name: Message
    value: int
    whose: Message | None = None


class Portion(Struct, frozen=True):
    kind: str
    name: Message
    gold: str
    items: tuple[Message, ...]


class Payment(Struct, frozen=True):
    text: Message
    portions: tuple[Portion, ...]
    number: int | None = None
    """For the EW, who also sees the rewards that nobody has earned."""


class Close(Struct, frozen=True):
    """How the adventure ended."""

    ending: Message | None
    epilogue: Message | None
    payments: tuple[Payment, ...]


class Story(Struct, frozen=True):
    title: Message
    intro: Message
    objectives: tuple[Goal, ...]
    gauges: tuple[Gauge, ...] = ()
    close: Close | None = None
    endings: tuple[tuple[str, bool], ...] = ()
    """For the EW: the name of each that it has not come to, and whether that is a win."""
    get_out: bool = False
    """As far as the party knows, leaving is all that is left to do."""
    unfinished: tuple[Goal, ...] = ()
    """The objectives that the party knows of, and that leaving now would not achieve."""


def story(scene: Scene, *, secrets: bool) -> Story:
    adventure, state = scene.adventure, scene.state
    known = [each for each in adventure.objectives if secrets or objectives.is_known(state, each)]
    goals = tuple(_goal(scene, each, secrets=secrets) for each in known)
    # A secret objective is left out even if a win needs it, or the silence would give it away.
    told = [pair for pair in zip(known, goals, strict=True) if not pair[1].secret]
    unfinished = tuple(goal for each, goal in told if not _needs_only_leaving(scene, each, goal))
    others = (each for each in adventure.endings if each.name not in endings.REACHED[state])
    return Story(
        term(adventure.title),
        term(adventure.intro),
        goals,
        tuple(_gauges(scene)),
        _close(scene, secrets=secrets) if state.phase == "ended" else None,
        tuple((each.name, each.won) for each in others) if secrets else (),
        state.phase == "playing"
        and not all(goal.optional for _each, goal in told)
        and all(goal.optional for goal in unfinished),
        unfinished,
    )


def _needs_only_leaving(scene: Scene, objective: Objective, goal: Goal) -> bool:
    if goal.standing != "open":
        return True
    if not goal.aim or goal.aim.wait:
        return False
    conditions = objective.achieved_if
    return goal.aim.leave or (
        bool(conditions)
        and all(
            isinstance(each, AllDelivered) and _is_in_hand(scene, objective, each.object)
            for each in conditions
        )
    )


def _is_in_hand(scene: Scene, objective: Objective, name: str) -> bool:
    """Of several, that the last has been found is told only where the author shows their count."""
    held = sum(CARRIED[each].count(name) for each in scene.on_board() if each.friendly)
    there = Objects(name).read(scene, NOBODY)
    return 0 < held == there and (there == 1 or objective.count_unseen)


def _goal(scene: Scene, objective: Objective, *, secrets: bool) -> Goal:
    state, id = scene.state, objective.id
    goal = Goal(term(objective.text), objectives.standing(state, id), objective.optional)
    if state.phase in ("playing", "ended") and goal.standing == "open":
        goal = _with_numbers(scene, objective, goal)
    if not secrets:
        return goal
    return replace(
        goal,
        id=id,
        secret=not objectives.is_known(state, objective),
        overruled=objective.is_judged and objectives.is_overruled(state, id),
        can_fail=objective.is_judged or objective.failure_ends or objective.optional,
        on_course=objectives.due(scene, objective, at_end=True) == "achieved",
    )


def _with_numbers(scene: Scene, objective: Objective, goal: Goal) -> Goal:
    on = NOBODY if objective.count_unseen else _SEEN

    def shown(number: Number | None) -> int | None:
        return None if number is None else max(0, read(number, scene, on))

    is_running = scene.state.phase == "playing"
    return replace(
        goal,
        progress=shown(objective.progress),
        total=shown(objective.total),
        left=shown(objective.left),
        rounds=objectives.rounds_left(scene, objective) if is_running else None,
        aim=_aim(scene, objective) if objective.wins_by_itself else None,
    )


def _aim(scene: Scene, objective: Objective) -> Aim:
    named = [
        each
        for place, each in within(objective)
        if isinstance(each, Who) and place.startswith("achieved_if")
    ]
    ours = [who for who in named if who.side in ("adventurers", "party", "friends")]
    theirs = [replace(who, standing="in_play") for who in named if who not in ours]
    places = (square for who in ours for square in selecting.area(scene, who.area))
    found = [figure for who in theirs for figure in selecting.figures(scene, who, _SEEN)]
    # Somebody who is to be led out must first be found and freed.
    is_led = not theirs or (bool(found) and all(each.friendly for each in found))
    by_leaving = bool(named) and is_led and all(who.standing == "left" for who in named)
    return Aim(
        leave=by_leaving or (objective.at_end and not objective.achieved_if),
        wait=objective.hold_out,
        squares=tuple(filter(scene.is_revealed, places)),
        quarry=tuple(each.id for each in found if scene.is_seen(each) and is_monster(each)),
        led=tuple(each.id for each in found) if by_leaving else (),
    )


def _gauges(scene: Scene) -> Iterator[Gauge]:
    for variable in scene.adventure.variables:
        if variable.shown and not variable.each:
            yield Gauge(term(variable.name), variables.value(scene, variable.name))
        elif variable.shown:
            for figure in filter(scene.is_seen, scene.on_board()):
                value = variables.value(scene, variable.name, figure)
                if figure.is_adventurer or value != variable.start:
                    yield Gauge(term(variable.name), value, scene.name(figure))


def _close(scene: Scene, *, secrets: bool) -> Close:
    adventure, state = scene.adventure, scene.state
    ending, epilogue = endings.reached(adventure, state), endings.epilogue(adventure, state)
    paid = {
        number: tuple(_portion(scene, share) for share in shares)
        for number, shares in groupby(rewards.SHARES[state], attrgetter("reward"))
    }
    payments = (
        Payment(term(reward.text), paid.get(number, ()), number if secrets else None)
        for number, reward in enumerate(adventure.rewards)
        if number in paid or (secrets and objectives.survivors(state))
    )
    return Close(
        term(ending.name) if ending else None,
        term(epilogue) if epilogue else None,
        tuple(payments),
    )


def _portion(scene: Scene, share: rewards.Share) -> Portion:
    figure = scene.state.figures[share.adventurer]
    return Portion(
        figure.kind,
        scene.name(figure),
        coins.shown(share.gold, coins.unit(scene)) if share.gold else "",
        tuple(term(scene.content.items[id].name) for id in share.items),
    )
