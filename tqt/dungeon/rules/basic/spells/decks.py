"""The spell cards that nobody holds. An element's decks share one list in the state."""

from collections.abc import Collection

from tqt.dungeon.model.cards import Deck, unretired
from tqt.dungeon.model.changes import CASTS_LEFT, OWN_SPELLS
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

ELEMENTS = {
    "aer": phrase("element.aer", _("Aer")),
    "ignis": phrase("element.ignis", _("Ignis")),
    "terra": phrase("element.terra", _("Terra")),
    "aqua": phrase("element.aqua", _("Aqua")),
}


def full(scene: Scene, element: str) -> list[str]:
    """An element's cards before any is drawn."""
    if element in scene.adventure.barred_elements:
        return []
    spells = ((id, s) for id, s in unretired(scene.content.spells).items() if s.element == element)
    return [id for id, s in spells if s.copies and scene.is_in_force(s.switch)]


def pile(scene: Scene, elements: Collection[str], *decks: Deck) -> list[str]:
    cards = (id for element in elements for id in scene.state.decks[element])
    return [id for id in cards if scene.content.spells[id].deck in decks]


def left(scene: Scene, element: str) -> int:
    """The size of a common deck, counted so as not to tell which decks the drawn cards are of."""
    others = sum(scene.content.spells[id].deck != "common" for id in full(scene, element))
    return max(0, len(scene.state.decks[element]) - others)


def draw(referee: Referee, figure: Figure, cards: list[str], count: int = 1) -> list[str]:
    """At random from these cards, for as long as they last."""
    drawn = [
        cards.pop(referee.context.chance.below(len(cards))) for _n in range(min(count, len(cards)))
    ]
    for id in drawn:
        referee.state.decks[referee.content.spells[id].element].remove(id)
    figure.hand = [*(figure.hand or ()), *drawn]
    return drawn


def discard(referee: Referee, figure: Figure, id: str) -> None:
    """From the hand back to its deck (11.5). A special rule may have taken it while it was cast."""
    figure = referee.hidden_as.get(figure.id, figure)
    if not figure.hand or id not in figure.hand:
        return
    figure.hand.remove(id)
    if id in OWN_SPELLS[figure]:
        OWN_SPELLS.discard(figure, id)
        CASTS_LEFT[figure] = (each for each in CASTS_LEFT[figure] if each != id)
    else:
        referee.state.decks[referee.content.spells[id].element].append(id)


def held(scene: Scene, figure: Figure, deck: Deck) -> list[str]:
    return [id for id in figure.hand or () if scene.content.spells[id].deck == deck]
