"""Spells as they are shown: a hand to its holder, and the draft and the board to everybody."""

from msgspec import Struct

from tqt.dungeon.basic import draft, magic
from tqt.dungeon.content import Spell
from tqt.dungeon.scene import Scene
from tqt.dungeon.state import Figure
from tqt.engine.seats import Viewer
from tqt.engine.words import Message, term


class SpellCard(Struct, frozen=True):
    id: str
    spell: Spell
    cost: int
    fatal: bool
    """It would take the caster's last MP (11.7)."""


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


class Draft(Struct, frozen=True):
    picker: str
    cards: int
    """How many this pick draws."""
    casters: tuple[tuple[str, Message, tuple[str, ...]], ...]
    """Each with the elements picked so far."""
    decks: tuple[tuple[str, Message, int], ...]


def hands(scene: Scene, viewer: Viewer) -> tuple[Hand, ...]:
    holders = [f for f in scene.on_board() if f.hand and magic.may_see_hand(scene, viewer, f)]
    return tuple(
        Hand(f.id, scene.name(f), tuple(_card(scene, f, id) for id in f.hand or ()))
        for f in holders
    )


def _card(scene: Scene, figure: Figure, id: str) -> SpellCard:
    spell = scene.content.spells[id]
    cost = magic.cost(scene, figure, spell)
    return SpellCard(id, spell, cost, cost == figure.mp)


def in_play(scene: Scene, *, secrets: bool) -> tuple[InPlay, ...]:
    found = []
    for lasting in scene.state.spells:
        spell, caster = scene.content.spells[lasting.spell], scene.state.figures[lasting.caster]
        if secrets or scene.is_seen(caster):
            name, by = term(spell.name), scene.name(caster)
            found.append(InPlay(lasting.spell, name, spell.element, caster.id, by, lasting.rounds))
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
        tuple((id, name(), len(scene.state.decks[id])) for id, name in draft.ELEMENTS.items()),
    )
