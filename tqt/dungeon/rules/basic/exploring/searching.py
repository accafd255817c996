"""The Search action (7), and detecting magic traps (12.3)."""

from collections.abc import Iterator

from tqt.dungeon.geometry.sight import field_of_view
from tqt.dungeon.model.adventure import Trap
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring import treasure
from tqt.dungeon.rules.basic.exploring.placing import open_door
from tqt.dungeon.rules.basic.exploring.traps import TRAP_NAMES, expose
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.hooks.exploring import Attempt
from tqt.dungeon.rules.lines_of_fire import in_sight, sees
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.things import locks
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("searching", _("Search action"), "7")

RADIUS = 4
KINDS = ("traps", "treasure", "doors")
"""In the order of their bits in `State.searched`."""

SEARCH = phrase("search", _("%(who)s searches"))
SEARCHES = {
    "traps": phrase("searches.traps", _("%(who)s searches for traps.")),
    "treasure": phrase("searches.treasure", _("%(who)s searches for treasure.")),
    "doors": phrase("searches.doors", _("%(who)s searches for secret doors.")),
}
ONE_KIND = phrase("one-kind", _("A search is for one thing: traps, treasure or secret doors."))
WATCHED = phrase("watched", _("%(enemy)s is within the area."))
NOTHING = phrase("found-nothing", _("Nothing is found."))
ASK_THE_BOOK = phrase("ask-the-book", _("The Warlock looks in the Book, and says what is found."))
WHICH_TRAP = phrase("which-trap", _("These are equally near. Which does %(who)s find?"))
FOUND_SHUT = phrase("found-shut-door", _("A secret door is found, and stays shut."))
FOUND_DOOR = phrase("found-door", _("A secret door swings open."))
DETECT = phrase("detect", _("%(who)s feels for magic traps"))


def is_searched(scene: Scene, square: Square, kind: str) -> bool:
    searched = scene.state.searched
    return bool(searched and searched[scene.board.index(square)] & 1 << KINDS.index(kind))


def radius(scene: Scene, figure: Figure) -> int:
    return RADIUS + sum(trait.search for trait in scene.traits(figure))


def area(scene: Scene, figure: Figure) -> set[Square]:
    """In range and in sight, which other adventurers do not block (7.2, 7.6)."""
    seen = in_sight(scene, figure.square, radius(scene, figure), secrets=False, past_party=True)
    if not (board := scene.board).portcullises:
        return seen
    # Nothing is found through the bars.
    return seen & field_of_view(figure.square, board.shut_edges(scene.state.doors), (), board.marks)


def _near(scene: Scene, figure: Figure, most: int) -> list[Figure]:
    return [m for m in scene.monsters() if scene.can_act(m) and scene.gap(figure, m) <= most]


@rule.on(hooks.actions.ACTIONS)
def offer_searches(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not figure.is_adventurer:
        return
    who, barred = scene.name(figure), objection(scene, figure, "search")
    for enemy in () if barred else _near(scene, figure, radius(scene, figure)):
        here, squares = figure.square, scene.squares(enemy)
        if any(sees(scene, here, s, secrets=False, past_party=True) for s in squares):
            barred = Reason(WATCHED(enemy=scene.name(enemy)), "7.5")
            break
    miss = Reason(ONE_KIND(), "7.7")
    yield Offer("search", figure.id, figure.seat, SEARCH(who=who), None, KINDS, miss, barred)
    if scene.sheet(figure).magic:
        barred = objection(scene, figure, "special", "detect")
        if not barred and (seen := list(filter(scene.is_seen, _near(scene, figure, RADIUS)))):
            barred = Reason(WATCHED(enemy=scene.name(seen[0])), "12.3")
        yield Offer("detect", figure.id, figure.seat, DETECT(who=who), barred=barred)


@rule.on(hooks.verb("search"))
async def search(referee: Referee, command: Command) -> None:
    state, figure, kind = referee.state, referee.state.figures[command.subject], str(command.value)
    begin_action(referee, figure, "search")
    referee.log(SEARCHES[kind](who=referee.name(figure)), "7.2")
    attempt = Attempt(figure, kind=kind)
    await referee.rules.react(hooks.exploring.SEARCHING, referee, attempt)
    if figure.on_board and not attempt.failed:
        await referee.rules.react(hooks.exploring.SEARCH_MADE, referee, attempt)
    if attempt.failed or not figure.on_board:
        return
    if not referee.has_map:
        referee.log(ASK_THE_BOOK(), "7.3", "reminder")
        return
    squares = area(referee, figure)
    state.swept = sorted(squares)
    if attempt.spoiled:
        found = False
    elif kind == "traps":
        trap = await _nearest_trap(referee, figure, squares)
        found = trap is not None
        if trap:
            expose(referee, trap, "7.3·A")
            # Only one is told, so nothing is known of the squares from there on.
            far = _how_far(referee, figure, trap, squares)
            squares = {s for s in squares if referee.distance(figure.square, s) < far}
    elif kind == "treasure":
        found = await treasure.search(referee, figure, squares)
    else:
        found = await open_secret_doors(referee, figure, squares)
    if not (found or attempt.answered):
        referee.log(NOTHING())
    state.searched = state.searched or bytearray(len(state.revealed))
    for square in squares:
        state.searched[referee.board.index(square)] |= 1 << KINDS.index(kind)


def hidden_traps(scene: Scene) -> list[Trap]:
    hidden = [trap for trap in scene.adventure.traps if trap.id not in scene.state.traps]
    return sorted(hidden, key=lambda trap: trap.id)


def _how_far(scene: Scene, figure: Figure, trap: Trap, squares: set[Square]) -> float:
    return min(scene.distance(figure.square, s) for s in squares.intersection(trap.squares))


async def _nearest_trap(referee: Referee, figure: Figure, squares: set[Square]) -> Trap | None:
    def options() -> list[Option]:
        traps = [
            t
            for t in hidden_traps(referee)
            if t.kind != "magic" and squares.intersection(t.squares)
        ]
        distances = [_how_far(referee, figure, trap, squares) for trap in traps]
        nearest = [t for t, far in zip(traps, distances, strict=True) if far == min(distances)]
        return [Option(trap.id, term(TRAP_NAMES[trap.kind]), square=trap.at) for trap in nearest]

    text = WHICH_TRAP(who=referee.name(figure))
    choice = await referee.choose("which-trap", MASTER, text, options, "7.3·A")
    return referee.board.traps[choice.id] if choice else None


async def open_secret_doors(referee: Referee, figure: Figure, squares: set[Square]) -> bool:
    doors = [
        door
        for door, state in sorted(referee.state.doors.items())
        if state == "secret" and squares.intersection(sides(referee.board.doors[door]))
        if not referee.board.written_doors[door].unsearchable
    ]
    for door in doors:
        if referee.state.doors.get(door) != "secret":
            continue
        side = next((s for s in sides(referee.board.doors[door]) if s in squares), None)
        if locks.lock_of(referee, door, side):
            referee.log(FOUND_SHUT(), "7.3·C", "reveal")
            referee.state.doors[door] = "closed"
        else:
            referee.log(FOUND_DOOR(), "7.3·C", "reveal")
            await open_door(referee, door, figure)
    return bool(doors)


@rule.on(hooks.verb("detect"))
async def detect(referee: Referee, command: Command) -> None:
    """Through walls. An enemy near by spoils it, even one that the party cannot see."""
    figure = referee.state.figures[command.subject]
    begin_action(referee, figure, "special", "detect")
    referee.log(DETECT(who=referee.name(figure)), "12.3")
    if not referee.has_map:
        referee.log(ASK_THE_BOOK(), "12.3", "reminder")
        return
    traps = [
        trap
        for trap in hidden_traps(referee)
        if trap.kind == "magic" and referee.within(figure.square, trap.at, RADIUS)
    ]
    if not traps or _near(referee, figure, RADIUS):
        referee.log(NOTHING())
        return
    for trap in traps:
        expose(referee, trap, "12.3")
