"""Spells as they are shown: a hand to its holder, and the draft and the board to everybody."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.cards import Spell
from tqt.dungeon.model.changes import CASTS_LEFT
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.setup import draft
from tqt.dungeon.rules.basic.spells import casting, decks, magic
from tqt.dungeon.rules.hooks.magic import Way
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.seats import Viewer
from tqt.engine.words import Message, term


class SpellCard(Struct, frozen=True):
    id: str
    """What follows "cast:" in its verb."""
    spell: Spell
    cost: int
    fatal: bool
    """It would take the caster's last MP or LP (11.7)."""
    held: bool = True
    """False for a further way to play the card before it."""
    note: Message | None = None
    casts: int = 0
    """How many are left of a spell that came from no deck."""


class Hand(Struct, frozen=True):
    figure: str
    name: Message
    cards: tuple[SpellCard, ...]


class InPlay(Struct, frozen=True):
    id: str
    name: Message
    element: str
    caster: str
    caster_name: Message
    rounds: int
    upheld: bool = True
    """False for an elemental that is yet to be controlled in this turn (12.6·A)."""


class Draft(Struct, frozen=True):
    picker: str
    cards: int
    """How many this pick draws."""
    casters: tuple[tuple[str, Message, tuple[str, ...]], ...]
    """Each with the elements picked so far."""
    decks: tuple[tuple[str, Message, int], ...]


def hands(scene: Scene, viewer: Viewer) -> tuple[Hand, ...]:
    return tuple(_hand(scene, f) for f in _holders(scene) if magic.may_see_hand(scene, viewer, f))


@once_per_state
def _holders(scene: Scene) -> list[Figure]:
    return [figure for figure in scene.on_board() if figure.hand]


@once_per_state
def _hand(scene: Scene, figure: Figure) -> Hand:
    cards = (card for id in figure.hand or () for card in _cards(scene, figure, id))
    return Hand(figure.id, scene.name(figure), tuple(cards))


def _cards(scene: Scene, figure: Figure, id: str) -> Iterator[SpellCard]:
    ways = {id: Way("", casting.as_held(scene, figure, id))}
    for name, way in (ways | casting.ways(scene, figure, id)).items():
        spell = way.spell
        fatal = 0 < spell.cost == figure.mp or 0 < spell.lp == figure.lp
        yield SpellCard(
            name, spell, spell.cost, fatal, name == id, way.note, CASTS_LEFT[figure].count(id)
        )


def in_play(scene: Scene, *, secrets: bool) -> tuple[InPlay, ...]:
    found = []
    for lasting in scene.state.spells:
        spell, caster = scene.content.spells[lasting.spell], scene.state.figures[lasting.caster]
        if secrets or scene.is_seen(caster):
            name, by = term(spell.name), scene.name(caster)
            rounds, upheld = lasting.rounds, lasting.upheld
            found.append(InPlay(lasting.spell, name, spell.element, caster.id, by, rounds, upheld))
    return tuple(found)


def draft_so_far(scene: Scene) -> Draft | None:
    picker = draft.picker(scene)
    if picker is None:
        return None
    casters = [figure for figure in scene.adventurers() if draft.takes_part(scene, figure)]
    return Draft(
        picker.id,
        draft.CARDS_BY_ROUND[len(draft.picked(scene, picker))],
        tuple((f.id, scene.name(f), tuple(draft.picked(scene, f))) for f in casters),
        tuple((id, name(), decks.left(scene, id)) for id, name in decks.ELEMENTS.items()),
    )
