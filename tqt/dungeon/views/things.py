"""An adventure's objects, locks, actions and buttons, as one side of the table knows them."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.adventure import Door
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.objects import Drawing
from tqt.dungeon.rules.goals.objectives import NOBODY
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import history, selecting
from tqt.dungeon.rules.special.things import actions, buttons, doors, locks, objects
from tqt.dungeon.rules.special.things.actions import LAST_TAKEN, TAKEN
from tqt.dungeon.rules.special.things.carrying import counted
from tqt.dungeon.rules.special.things.destinations import Destination
from tqt.dungeon.rules.special.things.locks import TRIED, Change, Tried
from tqt.dungeon.rules.special.things.objects import CARRIED, DELIVERED, LYING
from tqt.dungeon.views.special_rules import squares_named
from tqt.dungeon.wording import Wording
from tqt.engine.words import Message, joined, term, worded
from tqt.engine.words import gettext_noop as _

MOST_MARKS = 4


class ObjectView(Struct, frozen=True):
    """All of one name on one square, or one that a figure carries."""

    name: str
    label: Message
    drawing: Drawing
    heavy: bool
    square: Square
    count: int = 1
    bearer: str = ""
    to_exit: bool = False
    to_squares: tuple[Square, ...] = ()
    """For the bots, who cannot read the story: where it is wanted, as far as that is revealed."""


class Stock(Struct, frozen=True):
    """For the EW: where all of one name are."""

    number: int
    name: str
    label: Message
    drawing: Drawing
    lying: tuple[Square, ...]
    carried: int
    delivered: int


class Opening(Struct, frozen=True):
    """For the bots: an action that a figure would be offered on these squares."""

    verb: str
    figure: str
    spots: tuple[Square, ...]
    gold: int
    sells: bool
    taken: int
    own: int
    """How many of those times were this figure's."""
    last_round: int


class ActionPlace(Struct, frozen=True):
    """Where the board marks an action that some adventurer could take."""

    label: Message
    square: Square


class ButtonView(Struct, frozen=True):
    """For the Warlock's bot: a button that is ready."""

    verb: str
    squares: tuple[Square, ...]
    """Those that its effects name."""
    last_round: int


class LockView(Struct, frozen=True):
    """For the EW: a door that is, or was, more than plain."""

    door: str
    words: Message
    change: Change
    tried: bool


class Things(Struct, frozen=True):
    lying: tuple[ObjectView, ...] = ()
    carried: tuple[ObjectView, ...] = ()
    tried: tuple[tuple[Tried, int], ...] = ()
    """Each with the hits that force it."""
    openings: tuple[Opening, ...] = ()
    stocks: tuple[Stock, ...] = ()
    buttons: tuple[ButtonView, ...] = ()
    locks: tuple[LockView, ...] = ()
    places: tuple[ActionPlace, ...] = ()


def things_of(scene: Scene, wanted: dict[str, Destination], *, secrets: bool) -> Things | None:
    if not scene.has_map:
        return None
    lying, carried = (
        _objects(scene, wanted, secrets=secrets) if scene.adventure.objects else ((), ())
    )
    has_actions = actions.has_any(scene)
    places = tuple(dict.fromkeys(_places(scene, secrets=secrets))) if has_actions else ()
    if secrets:
        own = tuple(_stocks(scene)), tuple(_buttons(scene)), tuple(_locks(scene)), places
        return Things(lying, carried, (), (), *own) if any(own) else None
    lit = (each for each in TRIED[scene.state] if scene.is_revealed(each.side))
    tried = tuple((each, doors.hits_to_force(scene, each.door)) for each in lit)
    openings = tuple(_openings(scene)) if has_actions else ()
    known = lying, carried, tried, openings
    return Things(*known, places=places) if any(known) or places else None


def _places(scene: Scene, *, secrets: bool) -> Iterator[ActionPlace]:
    """Only those that are fixed on the map. A large one is marked once."""
    for figure in scene.adventurers():
        for live, _other in actions.open_to(scene, figure, []):
            where = live and live.trigger.place
            if (
                live
                and where
                and (where.at or where.area)
                and (secrets or not live.trigger.unmarked)
            ):
                named = selecting.squares(scene, replace(where, of=None, pick="all"), NOBODY)
                known = [square for square in named if secrets or scene.is_revealed(square)]
                for square in known if len(known) <= MOST_MARKS else [known[len(known) // 2]]:
                    yield ActionPlace(term(live.trigger.label), square)


def _objects(
    scene: Scene, wanted: dict[str, Destination], *, secrets: bool
) -> tuple[tuple[ObjectView, ...], tuple[ObjectView, ...]]:
    def shown(name: str, square: Square, count: int = 1, bearer: str = "") -> ObjectView:
        kind, (to_exit, squares) = objects.declared(scene, name), wanted.get(name, Destination())
        goal = to_exit, tuple(filter(scene.is_revealed, squares))
        label = counted(name, count)
        return ObjectView(name, label, kind.drawing, kind.heavy, square, count, bearer, *goal)

    # By square, since the order in which they were laid would say something about the unseen.
    piles = sorted(Counter((each.square, each.name) for each in LYING[scene.state]).items())
    bearers = (each for each in objects.bearers(scene) if secrets or scene.is_seen(each))
    return (
        tuple(shown(name, at, n) for (at, name), n in piles if secrets or scene.is_revealed(at)),
        tuple(shown(name, f.square, bearer=f.id) for f in bearers for name in CARRIED[f]),
    )


def _stocks(scene: Scene) -> Iterator[Stock]:
    for number, kind in enumerate(scene.adventure.objects):
        name = kind.name
        lying = tuple(each.square for each in LYING[scene.state] if each.name == name)
        carried = sum(CARRIED[figure].count(name) for figure in objects.bearers(scene))
        delivered = DELIVERED[scene.state].count(name)
        yield Stock(number, name, term(name), kind.drawing, lying, carried, delivered)


def _openings(scene: Scene) -> Iterator[Opening]:
    seen, state = list(filter(scene.is_seen, scene.on_board())), scene.state
    for figure in scene.adventurers():
        for live, other in actions.open_to(scene, figure, [f for f in seen if f is not figure]):
            spots = actions.spots(scene, live, figure, other) if live else None
            if other:
                near = set(scene.around(other))
                spots = near if spots is None else near & spots
            known = sorted(filter(scene.is_revealed, [figure.square] if spots is None else spots))
            verb, gold = actions.verb_of(live, other), live.trigger.gold if live else 0
            taken = TAKEN[state, verb], TAKEN[figure, verb], LAST_TAKEN[state, verb]
            if known:
                yield Opening(verb, figure.id, tuple(known), gold, live is None, *taken)


def _buttons(scene: Scene) -> Iterator[ButtonView]:
    for live in buttons.ready(scene):
        last = next((each for each in history.VERDICTS[scene.state] if each.rule == live.key), None)
        squares = tuple(squares_named(scene, live))
        yield ButtonView(buttons.verb_of(live), squares, last.round if last else 0)


def _locks(scene: Scene) -> Iterator[LockView]:
    for door in sorted(locks.known(scene, secrets=True)):
        words = door_words(Wording(scene.adventure, scene.content), locks.written(scene, door))
        yield LockView(door, words, locks.change_of(scene, door), bool(locks.tried(scene, door)))


def door_words(wording: Wording, door: Door) -> Message:
    """What its author has said of its lock. Nothing for a plain one."""
    said = [
        worded(text, wording.field(door, name)) if name else term(text)
        for is_so, text, name in (
            (door.false, _("It is false, and never opens."), ""),
            (door.starts_locked, _("It is locked."), ""),
            (door.key, _("It opens for whoever carries “%s”."), "key"),
            (door.key_item, _("It opens for whoever has: %s."), "key_item"),
            (door.provided, _("It opens for a figure if %s."), "provided"),
            (door.opens_from, _("It opens from one side only: %s."), "opens_from"),
            (door.force, _("Hits that force it: %s."), "force"),
            (door.portcullis, _("It is a portcullis."), ""),
        )
        if is_so
    ]
    return joined(said)
