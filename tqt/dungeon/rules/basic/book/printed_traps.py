"""Traps that the Book describes: sprung, found and deactivated by kind, on no square (16, 12.2)."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.geometry.places import OFF_BOARD
from tqt.dungeon.model.adventure import Trap, TrapKind
from tqt.dungeon.model.marks import Records, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.book import prepared
from tqt.dungeon.rules.basic.book.prepared import BOOK, GONE, PREPARE, PREPARED, Prepared
from tqt.dungeon.rules.basic.exploring import traps
from tqt.dungeon.rules.basic.improvising.entries import Entry, entries_of
from tqt.dungeon.rules.basic.improvising.filled_in import read
from tqt.dungeon.rules.basic.rounds.actions import objection
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import NOT_A_CHOICE, Command, Look, Offer, Refusal, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("book_traps", _("Playing from the Book"), "16.1")

MOST_KNOWN = 40


class Known(Struct, frozen=True):
    """A trap that the party has seen, and that is still armed (16.1·C, D)."""

    number: int
    trap: Trap

    @property
    def id(self) -> str:
        return f"k{self.number}"

    @property
    def name(self) -> Message:
        return NUMBERED(trap=name_of(self.trap), n=self.number)


KNOWN = Records("known_traps", Known)
EVER_KNOWN = Tally("ever_known_traps")

SPRING = phrase("book.spring", _("Spring a trap"))
SHOW = phrase("book.show-trap", _("Show a trap as found"))
REMOVE = phrase("book.remove-trap", _("Remove a known trap"))
REMOVED = phrase("book.trap-removed", _("The Warlock removes a trap: %(trap)s."))
NUMBERED = phrase("book.trap-numbered", _("%(trap)s (no. %(n)s)"))
NO_ELEMENT = phrase("book.pit-element", _("A pit has no element."))
NO_KIND = phrase("book.no-trap-kind", _("Choose a kind of trap."))
NO_VICTIM = phrase("book.no-victim", _("Choose who sets off the trap."))
TOO_MANY = phrase("book.too-many-traps", _("%(n)s traps are known already. Remove one first."))
IMMUNE = phrase("book.trap-immune", _("%(trap)s! It cannot harm %(who)s."))
DEACTIVATE = phrase("book.deactivate", _("Deactivate"))
WHERE = phrase("book.deactivate.hint", _("From beside the trap, with no enemy adjacent."))


def kinds(scene: Scene) -> list[TrapKind]:
    further = scene.rules.gather(hooks.exploring.FURTHER_TRAPS, scene, None)
    touched = (kind for kind in traps.TRAP_NAMES if Trap(kind, OFF_BOARD).by_touch)
    return [*touched, *(each.kind for each in further)]


def details(scene: Scene) -> list[Entry]:
    """What the Book may say of a trap besides its kind."""
    return entries_of(scene, Trap, ("damage", "complexity", "tags"))


def name_of(trap: Trap) -> Message:
    return term(traps.TRAP_NAMES[trap.kind])


@rule.on(hooks.actions.BOOK_TOOLS)
def offers(scene: Scene, _nothing: None) -> Iterator[Offer]:
    state, described = scene.state, ("kind", *(entry.name for entry in details(scene)))
    yield Offer(
        "prepare_trap", BOOK, MASTER, PREPARE(), tool=True, fields=(*described, "id", "title")
    )
    if state.phase != "playing":
        return
    yield Offer("spring_trap", BOOK, MASTER, SPRING(), tool=True, fields=(*described, "victim"))
    yield Offer("find_trap", BOOK, MASTER, SHOW(), tool=True, fields=described)
    hidden = [each.id for each in PREPARED[state] if each.trap]
    known = [each.id for each in KNOWN[state]]
    victims = [figure.id for figure in scene.on_board()]
    for id in (*hidden, *known):
        yield Offer(f"spring_listed:{id}", BOOK, MASTER, SPRING(), values=victims, tool=True)
    if hidden:
        yield Offer("show_trap", BOOK, MASTER, SHOW(), values=hidden, miss=GONE, tool=True)
    if known:
        yield Offer("remove_known_trap", BOOK, MASTER, REMOVE(), values=known, tool=True)


def _entered(scene: Scene, command: Command) -> Trap:
    kind = next((kind for kind in kinds(scene) if kind == command.field("kind")), None)
    if kind is None:
        raise Refusal(NO_KIND())
    trap = Trap(kind, OFF_BOARD, **read(scene, command, details(scene)))
    if trap.tags and kind in PITS:
        raise Refusal(NO_ELEMENT())
    return trap


@rule.on(hooks.verb("prepare_trap"))
async def prepare(referee: Referee, command: Command) -> None:
    trap = _entered(referee, command)
    prepared.keep(referee, command, Prepared(trap=trap), name_of(trap))


def _make_known(referee: Referee, trap: Trap) -> Known:
    """Its number counts only what the party has seen."""
    state = referee.state
    if len(KNOWN[state]) >= MOST_KNOWN:
        raise Refusal(TOO_MANY(n=MOST_KNOWN))
    EVER_KNOWN[state] += 1
    known = Known(EVER_KNOWN[state], trap)
    KNOWN[state] = [*KNOWN[state], known]
    return known


def _known(scene: Scene, id: Value | None) -> Known | None:
    return next((each for each in KNOWN[scene.state] if each.id == id), None)


def _forget(referee: Referee, known: Known) -> None:
    KNOWN[referee.state] = [each for each in KNOWN[referee.state] if each != known]


@rule.on(hooks.verb("find_trap"))
@rule.on(hooks.verb("show_trap"))
async def show(referee: Referee, command: Command) -> None:
    listed = prepared.take(referee, str(command.value)).trap if command.value else None
    known = _make_known(referee, listed or _entered(referee, command))
    section = "12.3" if known.trap.kind == "magic" else "7.3·A"
    referee.log(traps.FOUND(trap=known.name), section, "reveal")


@rule.on(hooks.verb("remove_known_trap"))
async def remove(referee: Referee, command: Command) -> None:
    known = _known(referee, command.value)
    assert known
    _forget(referee, known)
    referee.log(REMOVED(trap=known.name), "19.1", "ruling")


@rule.on(hooks.verb("spring_trap"))
async def spring_entered(referee: Referee, command: Command) -> None:
    trap, named = _entered(referee, command), command.entries("victim")
    victims = [figure for figure in referee.on_board() if figure.id in named]
    if len(victims) != len(named) or not victims:
        raise Refusal(NOT_A_CHOICE() if named else NO_VICTIM())
    await _spring(referee, trap, victims, None)


@rule.on(hooks.verb("spring_listed"))
async def spring_listed(referee: Referee, command: Command) -> None:
    id = command.verb.partition(":")[2]
    known = _known(referee, id)
    trap = known.trap if known else prepared.take(referee, id).trap
    assert trap
    await _spring(referee, trap, [referee.state.figures[str(command.value)]], known)


async def _spring(referee: Referee, trap: Trap, victims: list[Figure], known: Known | None) -> None:
    further = referee.rules.gather(hooks.exploring.FURTHER_TRAPS, referee, None)
    own_way = next((each for each in further if each.kind == trap.kind), None)
    stays_armed = not (own_way or trap.kind == "rock")
    if stays_armed and not known:
        _make_known(referee, trap)
    elif known and not stays_armed:
        _forget(referee, known)
    if own_way:
        await own_way.go_off(referee, trap, victims)
        return
    for victim in victims:
        if referee.is_immune(victim, "traps"):
            referee.log(IMMUNE(trap=name_of(trap), who=referee.name(victim)), "16.1")
        elif victim.on_board:
            await traps.set_off(
                referee, replace(trap, at=victim.square), victim, surprise=not known
            )


@rule.on(hooks.actions.ACTIONS)
def offer_deactivating(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if scene.has_map or not figure.is_adventurer or figure.in_pit:
        return
    known = (each for each in KNOWN[scene.state] if each.trap.kind not in PITS)
    names: dict[Value, Message] = {each.id: each.name for each in known}
    if names:
        yield Offer(
            "deactivate_known",
            figure.id,
            figure.seat,
            traps.DEACTIVATE(who=scene.name(figure)),
            values=names,
            barred=objection(scene, figure, "special", "deactivate"),
            look=Look(DEACTIVATE(), "wrench", "special", WHERE(), names),
        )


@rule.on(hooks.verb("deactivate_known"))
async def deactivate(referee: Referee, command: Command) -> None:
    known = _known(referee, command.value)
    assert known
    if await traps.try_to_deactivate(referee, referee.state.figures[command.subject], known.trap):
        _forget(referee, known)
