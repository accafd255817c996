"""What people look up at a table with miniatures. It is worked out only for an open menu."""

from msgspec import Struct

from tqt.dungeon.model import copies
from tqt.dungeon.model.adventure import TrapKind
from tqt.dungeon.model.fumbles import FumbleRow
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.book import belongings, monsters, printed_traps
from tqt.dungeon.rules.basic.improvising.entries import Choice
from tqt.dungeon.rules.basic.miniatures import fumble_tables
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.words import Message

LOOKUPS = "?"
"""Selected in place of a figure, it gives a view with its `lookups`."""


class ItemName(Struct, frozen=True):
    id: str
    name: Message
    icon: str
    deck: str


class FumbleTable(Struct, frozen=True):
    section: str
    title: Message
    rows: tuple[tuple[str, FumbleRow], ...]
    """Each under its face."""


class Lookups(Struct, frozen=True):
    fumbles: tuple[FumbleTable, ...]
    findable: tuple[ItemName, ...]
    packs: tuple[tuple[str, tuple[ItemName, ...]], ...]
    """What each adventurer holds, with a copy's marks in its id and its name."""
    monsters: tuple[str, ...]
    traps: tuple[TrapKind, ...]
    """The kinds of each that the EW can bring into play."""
    trap_elements: tuple[Choice, ...]


@once_per_state
def lookups(scene: Scene, *, secrets: bool) -> Lookups:
    content = scene.content
    return Lookups(
        tuple(
            FumbleTable(section, title(), tuple(fumble_tables.rows(content, section).items()))
            for section, title in fumble_tables.TITLES.items()
        ),
        tuple(_named(scene, id) for id in belongings.findable(scene, secrets=secrets)),
        tuple((figure.id, _pack(scene, figure)) for figure in scene.adventurers()),
        tuple(monsters.kinds(content)) if secrets else (),
        tuple(printed_traps.kinds(scene)) if secrets else (),
        tuple(choice for entry in printed_traps.details(scene) for choice in entry.choices),
    )


def _pack(scene: Scene, figure: Figure) -> tuple[ItemName, ...]:
    return tuple(_named(scene, label) for label in copies.of(scene.state, figure))


def _named(scene: Scene, label: str) -> ItemName:
    item = scene.content.items[copies.card_of(label)]
    return ItemName(label, copies.name(scene.content, label), item.icon, item.deck)
