"""Entering finds and handing things over, on a phone or on the EW's screen."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.screens.mapless.encounters import Named
from tqt.dungeon.views.lookups import LOOKUPS, ItemName
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

DECKS = {
    "potion": phrase("finds.potions", _("Potions")),
    "equipment": phrase("finds.equipment", _("Equipment")),
    "scroll": phrase("finds.scrolls", _("Scrolls")),
    "artifact": phrase("finds.artifacts", _("Artifacts")),
}


class Holder(Struct, frozen=True):
    id: str
    purse: str
    choices: tuple[Named, ...]
    """The adventurers for whom this screen can enter things."""


class Finds(Struct, frozen=True):
    holder: Holder
    verb: str
    decks: tuple[tuple[Message, tuple[ItemName, ...]], ...]


class Held(Struct, frozen=True):
    item: ItemName
    count: int
    tradeable: bool


class Pack(Struct, frozen=True):
    holder: Holder
    items: tuple[Held, ...]
    partners: tuple[Named, ...]


def _may_enter(window: Window[View], figure: str) -> bool:
    return any(each.verb == "find_gold" and not each.barred for each in window.offers(figure))


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    """The menus are "finds" and "pack", perhaps with an adventurer's id after a slash."""
    view = window.view()
    sheets = {each.id: each for each in view.party if _may_enter(window, each.id)}
    if not sheets or view.passed:
        return
    yield Fragment("belongings", "belongings-slot", "dungeon/mapless/book/buttons.html", None)
    menu, _slash, asked = selection.menu.partition("/")
    if menu not in ("finds", "pack") or not (lookups := window.view(LOOKUPS).lookups):
        return
    # Not the one in turn, which could change between a look and a tap.
    id = next(id for id in (asked, selection.selected, *sheets) if id in sheets)
    party = [Named(each.id, each.kind, each.name) for each in view.party]
    holder = Holder(id, sheets[id].purse, tuple(each for each in party if each.id in sheets))
    offers = {offer.verb: offer for offer in window.offers(id)}
    data: Finds | Pack
    if menu == "finds":
        verb = "find_any_item" if "find_any_item" in offers else "find_item"
        data = Finds(holder, verb, tuple(_by_deck(lookups.findable)))
    else:
        partners = tuple(each for each in party if f"hand_gold:{each.id}" in offers)
        handing = (offer for verb, offer in offers.items() if verb.startswith("hand_item:"))
        gifts = {label for offer in handing for label in offer.values or ()}
        counts = Counter(dict(lookups.packs)[id]).items()
        data = Pack(holder, tuple(Held(item, n, item.id in gifts) for item, n in counts), partners)
    yield Fragment(f"menu-{menu}", "popup-slot", f"dungeon/mapless/book/{menu}.html", data)


def _by_deck(items: tuple[ItemName, ...]) -> Iterator[tuple[Message, tuple[ItemName, ...]]]:
    for deck, title in DECKS.items():
        if cards := tuple(item for item in items if item.deck == deck):
            yield title(), cards


REGION = Region.of_fragments("belongings", _fragments)
