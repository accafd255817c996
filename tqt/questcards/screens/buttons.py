"""Offers as things to tap."""

from collections.abc import Hashable, Iterator

from msgspec import Struct

from tqt.engine.commands import Offer, Value
from tqt.engine.screen import Fragment
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards.view import Held, Odds, Sheet, View

ITEM_LABELS = {
    "wield": phrase("qc.button.wield", _("Wield %(item)s")),
    "use": phrase("qc.button.use", _("Use %(item)s")),
    "tend": phrase("qc.button.tend", _("Heal %(who)s with their %(item)s")),
    "forfeit": phrase("qc.button.forfeit", _("Give up %(item)s")),
}
A_LEVEL = phrase("qc.button.level", _("Lose a Skill Level"))
WITH_WHOM = phrase("qc.button.whom", _("%(action)s: %(who)s"))


class Button(Struct, frozen=True):
    verb: str
    seat: str
    label: Message
    value: Value | None = None
    picture: str = ""
    hint: tuple[Message, ...] = ()
    odds: Odds | None = None
    barred: bool = False
    """It can still be tapped, and the refusal then gives the reason."""
    menu: str = ""
    """If set, it only opens that menu."""


def picture(held: Held) -> str:
    return f"qc-{held.item.art or held.item.slot}"


def item_buttons(offer: Offer, view: View, sheet: Sheet) -> Iterator[Button]:
    verb, _colon, patient = offer.verb.partition(":")
    owner = view.sheet(patient) if patient else sheet
    items, barred = {held.id: held for held in owner.items}, bool(offer.barred)
    for value in dict.fromkeys(offer.values or ()):
        if held := items.get(str(value)):
            label = ITEM_LABELS[verb](item=term(held.item.name), who=owner.name)
            yield Button(
                offer.verb, sheet.id, label, value, picture(held), held.effects, barred=barred
            )
        else:
            yield Button(offer.verb, sheet.id, A_LEVEL(), value, "i-down", barred=barred)


def people_buttons(offer: Offer, view: View) -> Iterator[Button]:
    for id in offer.values or ():
        label = WITH_WHOM(action=offer.label, who=view.sheet(str(id)).name)
        yield Button(offer.verb, offer.seat, label, id, f"t-{id}", barred=bool(offer.barred))


def panel(name: str, parent: str, data: Hashable, id: str = "") -> Fragment:
    return Fragment(id or name, parent, f"questcards/panels/{name}.html", data)
