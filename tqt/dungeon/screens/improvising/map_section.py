"""The Map section: what can be added, and where the pieces are that can be moved or removed."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from tqt.dungeon.checking.check import KINDS_WITH
from tqt.dungeon.map_editing.map_tools import SUBJECT
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.views.view import View
from tqt.engine.commands import Value
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message


class TrapChoice(Struct, frozen=True):
    kind: Value
    name: Message
    fits_edges: bool
    has_complexity: bool


class Whereabouts(Struct, frozen=True):
    """The squares that light up while the EW picks a piece."""

    prop: str
    trap: str
    treasure: str
    note: str


def _fragments(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    view = window.view()
    kinds = {offer.verb: offer.look.names for offer in window.offers(SUBJECT) if offer.look}
    if not (kinds and view.book):
        return
    traps = tuple(
        TrapChoice(kind, name, kind in KINDS_WITH["side"], kind not in PITS)
        for kind, name in kinds["add_piece:trap"].items()
    )
    yield _part("props", tuple(kinds["add_piece:prop"].items()))
    yield _part("traps", traps)
    if view.book.terrains:
        yield _part("terrains", view.book.terrains)
    yield _part("items", view.book.items)
    props = [prop for prop, _name in view.props if prop.kind != "pile"]
    chests = [square for prop in props if prop.kind == "chest" for square in prop.squares]
    whereabouts = Whereabouts(
        _listed(square for prop in props for square in prop.squares),
        _listed(square for trap in view.traps if not trap.edge for square in trap.squares),
        _listed([*view.book.treasures, *chests]),
        _listed(square for note in view.book.notes for square in note.at),
    )
    yield _part("whereabouts", whereabouts)


def _part(name: str, data: tuple[object, ...] | Whereabouts) -> Fragment:
    return Fragment(f"map-{name}", f"map-{name}-slot", f"dungeon/improvising/map/{name}.html", data)


def _listed(squares: Iterable[Square]) -> str:
    return " ".join(f"{x},{y}" for x, y in dict.fromkeys(squares))


REGION = Region.of_fragments("map section", _fragments)
