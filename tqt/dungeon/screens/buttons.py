"""Offers as things to tap."""

from collections.abc import Hashable

from msgspec import Struct

from tqt.engine.commands import Offer, Value
from tqt.engine.screen import Fragment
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
    squares: str = ""
    """If set, it lights these squares and waits for a tap on one."""
    hint: Message | None = None
    menu: str = ""
    """If set, it only opens that menu."""


def button(
    offer: Offer, value: Value | None = None, label: Message | None = None, icon: str = ""
) -> Button:
    """For an offer that needs a square, only where there is a label or a card to tap first."""
    aimed = offer.verb.startswith(("cast:", "use:", "operate:")) and not offer.barred
    squares = " ".join(f"{x},{y}" for x, y in offer.squares or ()) if aimed else ""
    return Button(
        offer.verb, offer.subject, offer.seat, value, label, icon, bool(offer.barred), squares
    )


def panel(name: str, parent: str, data: Hashable, id: str = "") -> Fragment:
    return Fragment(id or name, parent, f"dungeon/panels/{name}.html", data)
