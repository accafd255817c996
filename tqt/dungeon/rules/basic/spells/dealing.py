"""Dealing one more spell, of a deck that an optional rule has brought in (3.6·E, 19.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import Deck
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.setup import draft
from tqt.dungeon.rules.basic.spells import decks
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Look, Offer, Value
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

ANY = "any"

DEAL_TO = phrase("deal-to", _("%(deal)s to %(who)s"))
ANY_ELEMENT = phrase("element.any", _("Any element"))
DRAWS = phrase("draws-spell", _("%(who)s draws %(what)s."))
NONE_LEFT = phrase("deck-empty", _("%(who)s would draw %(what)s, but none is left."))


def tool(
    scene: Scene, figure: Figure, verb: str, label: Message, *, by_element: bool = True
) -> Iterator[Offer]:
    """For a figure with magic ability (11.1). The EW never learns which card it was (3.6·F)."""
    if figure.id in scene.state.figures and figure.on_board and scene.sheet(figure).magic:
        names: dict[Value, Message] = {}
        if by_element:
            names = {id: say() for id, say in ({ANY: ANY_ELEMENT} | decks.ELEMENTS).items()}
        title, look = DEAL_TO(deal=label, who=scene.name(figure)), Look(label, "cards", names=names)
        yield Offer(verb, figure.id, MASTER, title, values=names or None, tool=True, look=look)


def deal(
    referee: Referee, figure: Figure, deck: Deck, element: str, what: Message, section: str
) -> str | None:
    draft.fill_hand(referee, figure)
    cards = decks.pile(referee, decks.ELEMENTS if element == ANY else [element], deck)
    drawn = decks.draw(referee, figure, cards)
    message = (DRAWS if drawn else NONE_LEFT)(who=referee.name(figure), what=what)
    referee.log(message, section, "magic", public=figure.is_adventurer)
    return drawn[0] if drawn else None
