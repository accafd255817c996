"""Offers as things to tap."""

from msgspec import Struct

from tqt.engine.commands import Offer, Value
from tqt.engine.words import Message


class Button(Struct, frozen=True):
    verb: str
    subject: str
    seat: str
    value: Value | None = None
    label: Message | None = None
    icon: str = ""
    barred: bool = False
    """It can still be tapped, and the refusal then gives the reason."""


def button(
    offer: Offer, value: Value | None = None, label: Message | None = None, icon: str = ""
) -> Button:
    return Button(offer.verb, offer.subject, offer.seat, value, label, icon, bool(offer.barred))
