"""The EW's panels for the Book's monsters and traps: adding, preparing, showing and springing."""

from collections.abc import Hashable, Iterator

from msgspec import Struct

from tqt.dungeon.model.adventure import Trap, TrapKind
from tqt.dungeon.rules.basic.book.monsters import AT_A_TAP, MOST_OF_A_KIND
from tqt.dungeon.rules.basic.book.prepared import Prepared
from tqt.dungeon.rules.basic.exploring.traps import TRAP_NAMES, USUAL_DAMAGE
from tqt.dungeon.rules.basic.improvising.entries import LONGEST_LINE, Choice
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.views.lookups import LOOKUPS
from tqt.dungeon.views.view import Book, View
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message, term


class Named(Struct, frozen=True):
    id: str
    kind: str
    name: Message


class Count(Struct, frozen=True):
    kind: str
    name: Message
    count: int = 0


class Harm(Struct, frozen=True):
    kind: TrapKind
    name: Message
    damage: int
    in_lp: bool
    """Its damage is LP, and not dice."""


class Listed(Struct, frozen=True):
    """A prepared group, a prepared trap, or a trap that the party knows."""

    id: str
    title: str
    monsters: tuple[Count, ...] = ()
    trap: Harm | None = None
    known_as: Message | None = None


class Waiting(Struct, frozen=True):
    entries: tuple[Listed, ...]
    victims: tuple[Named, ...]
    playing: bool


class Bestiary(Struct, frozen=True):
    kinds: tuple[Count, ...]
    counts: range = AT_A_TAP


class GroupForm(Struct, frozen=True):
    edited: Prepared
    kinds: tuple[Count, ...]
    most: int = MOST_OF_A_KIND
    longest: int = LONGEST_LINE


class TrapForm(Struct, frozen=True):
    kinds: tuple[Harm, ...]
    elements: tuple[Choice, ...]
    victims: tuple[Named, ...] = ()
    edited: Prepared | None = None
    """None when the trap is for now, and not for later."""
    longest: int = LONGEST_LINE


def _fragment(id: str, parent: str, name: str, data: Hashable) -> Fragment:
    return Fragment(id, parent, f"dungeon/mapless/book/{name}.html", data)


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view = window.view()
    if not (book := view.book) or view.phase == "ended":
        return
    playing = view.phase == "playing"
    victims = tuple(Named(token.id, token.kind, token.name) for token in view.tokens)
    if entries := tuple(_entries(book)):
        id = "waiting" if playing else "waiting-in-lobby"
        aimed = victims if any(each.trap for each in entries) else ()
        yield _fragment(id, f"{id}-slot", "waiting", Waiting(entries, aimed, playing))
    if form := _open_form(window, book, selection.menu, victims):
        yield _fragment(f"menu-{selection.menu}", "popup-slot", *form)


def _harm(trap: Trap) -> Harm:
    damage = trap.damage or USUAL_DAMAGE[trap.kind]
    return Harm(trap.kind, term(TRAP_NAMES[trap.kind]), damage, trap.kind in PITS)


def _entries(book: Book) -> Iterator[Listed]:
    names = {kind: name for kind, name, _rank in book.cast} if book.prepared else {}
    for known in book.known_traps:
        yield Listed(known.id, "", trap=_harm(known.trap), known_as=known.name)
    for each in book.prepared:
        monsters = tuple(Count(kind, names[kind], count) for kind, count in each.monsters)
        yield Listed(each.id, each.title, monsters, _harm(each.trap) if each.trap else None)


def _open_form(
    window: Window[View], book: Book, menu: str, victims: tuple[Named, ...]
) -> tuple[str, Hashable] | None:
    """A menu that edits something prepared has its id after a slash."""
    name, _slash, id = menu.partition("/")
    if name not in ("monsters", "prepare-monsters", "traps", "prepare-trap"):
        return None
    lookups = window.view(LOOKUPS).lookups
    edited = next((each for each in book.prepared if each.id == id), None) if id else Prepared()
    if not (lookups and edited):
        return None
    counts = dict(edited.monsters)
    cast = (each for each in book.cast if each[0] in lookups.monsters)
    # The usual foes come first, and the antagonists after them.
    ranked = sorted(cast, key=lambda each: (each[2] != "henchman", each[2] != "antagonist"))
    monsters = tuple(Count(kind, title, counts.get(kind, 0)) for kind, title, _rank in ranked)
    traps = tuple(_harm(Trap(kind, (0, 0))) for kind in lookups.traps)
    return {
        "monsters": ("monsters", Bestiary(monsters)),
        "prepare-monsters": ("group", GroupForm(edited, monsters)),
        "traps": ("trap", TrapForm(traps, lookups.trap_elements, victims)),
        "prepare-trap": ("trap", TrapForm(traps, lookups.trap_elements, edited=edited)),
    }[name]


REGION = Region.of_fragments("encounters", _fragments)
