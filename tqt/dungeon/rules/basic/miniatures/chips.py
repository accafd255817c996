"""Positions as people give them: the chips ticked for an action, and who stands beside whom."""

from collections.abc import Callable, Iterable, Iterator

from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import BESIDE, Scene
from tqt.engine.commands import Chip, Command
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("chips", _("Miniatures on the table"), "19.1")

TICKED = Names("ticked")
"""The chips of the action that is under way."""
AIMED_AT = Names("ticked_for")
"""The target of which they were said, if the action has one figure for its target."""

NEXT_TO = phrase("chip.beside", _("Beside %(who)s"))
NOBODY = phrase("nobody", _("Nobody"))


def for_attack(scene: Scene, attempted: Attempted) -> tuple[Chip, ...]:
    if not scene.miniatures:
        return ()
    return tuple(scene.rules.gather(hooks.positions.CHIPS, scene, attempted))


def ticked(scene: Scene, chip: str) -> bool:
    return chip in TICKED[scene.state]


def values(scene: Scene, name: str) -> list[str]:
    """What follows the colon in each ticked chip such as "cover:2"."""
    pairs = (chip.partition(":") for chip in TICKED[scene.state])
    return [value for chip, _colon, value in pairs if chip == name]


def number(scene: Scene, name: str) -> int:
    return sum(map(int, values(scene, name)))


def number_for(scene: Scene, name: str, target: Figure) -> int:
    """What was said of the target does not hold for a figure that is hit in its place."""
    return number(scene, name) if AIMED_AT[scene.state] in ((), (target.id,)) else 0


def note(scene: Scene, command: Command) -> None:
    TICKED[scene.state] = command.chips
    AIMED_AT[scene.state] = [str(command.value)] if command.chips and command.value else ()
    figures = scene.state.figures
    for friend in values(scene, "beside"):
        stand_beside(scene, figures[command.subject], figures[friend])


def forget(scene: Scene) -> None:
    """Miniatures move without the app's knowledge, so what was said holds for one action."""
    for mark in (TICKED, AIMED_AT, BESIDE):
        mark.pop(scene.state)


def stand_beside(scene: Scene, figure: Figure, other: Figure) -> None:
    if scene.miniatures:
        BESIDE.add(scene.state, f"{figure.id} {other.id}")
        BESIDE.add(scene.state, f"{other.id} {figure.id}")


def unmeasured_friends(scene: Scene, figure: Figure) -> list[Figure]:
    """Those of whom only people can tell how near they stand."""
    return [
        other
        for other in (scene.on_board() if scene.miniatures else ())
        if other is not figure and scene.are_friends(other, figure)
        if scene.is_seen(other) and not (other.carrier or scene.measures(figure, other))
    ]


def at_hand(scene: Scene, figure: Figure) -> list[Figure]:
    """All on its square or the next, and any friend who might be, for people to pick from."""
    near, unsure = {figure.square, *scene.beside(figure.square)}, unmeasured_friends(scene, figure)
    return [other for other in scene.on_board() if other.square in near or other in unsure]


@rule.on(hooks.positions.CHIPS)
def adjacent_friends(scene: Scene, attempted: Attempted) -> Iterator[Chip]:
    for friend in unmeasured_friends(scene, attempted.figure) if attempted.kind == "melee" else ():
        yield Chip(f"beside:{friend.id}", NEXT_TO(who=scene.name(friend)))


async def found_or_asked(
    referee: Referee,
    found: list[Figure],
    maybe: Callable[[], Iterable[Figure]],
    question: Message,
    section: str,
) -> list[Figure]:
    """Those whom a fumble can reach. If the board and the chips name none, the EW may name one."""
    if found or not referee.miniatures:
        return found

    def options() -> list[Option]:
        return [*(Option(each.id, referee.name(each)) for each in maybe()), Option("no", NOBODY())]

    choice = await referee.choose("who-is-near", MASTER, question, options, section)
    return [referee.state.figures[choice.id]] if choice and choice.id != "no" else []
