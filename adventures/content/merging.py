"""The cards for one adventure in a campaign, when the two do not come from the same owner."""

from collections.abc import Iterable

from adventures.content import store
from adventures.content.references import is_dealt, named_by, played_with, reached
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import MONSTERS, Card, FateCard, Sheet, Spell, printed
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fumbles import FumbleRow


def with_missing_cards(campaign: Content, adventure: Adventure, source: Content) -> Content:
    """The campaign's cards, plus those that the adventure names and only `source` has."""
    needed = reached(source, named_by(adventure))
    return store.laid_over(campaign, store.lacking(campaign, needed))


def merged(
    campaign: Content, adventure: Adventure, its_own: Content, carried: Iterable[str] = ()
) -> Content:
    """The party's sheets, spells, gear and fumbles are the campaign's, the rest the adventure's."""
    spare = {
        ref: card
        for ref, card in store.changed(campaign).items()
        if store.is_own(ref[1]) and not is_dealt(card)
    }
    dungeon = (
        ref for ref, card in played_with(its_own, adventure).items() if not _is_the_partys(card)
    )
    party = [ref for ref, card in store.every(campaign).items() if _is_the_partys(card)]
    party += [("items", printed(item)) for item in carried]
    cards = spare | reached(its_own, dungeon) | reached(campaign, party)
    return store.laid_over(store.with_cards_of(campaign, bundled()), cards)


def _is_the_partys(card: Card) -> bool:
    match card:
        case Sheet():
            return card.rank not in MONSTERS
        case Spell():
            return card.element != "chaos"
        case FateCard():
            return card.deck == "heroic"
        case FumbleRow():
            return True
    return False
