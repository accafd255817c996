"""Offers as things to tap."""

from collections.abc import Hashable, Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.views.tokens import Token
from tqt.engine.commands import Offer, Value
from tqt.engine.screen import Fragment
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

WITH_VALUE = phrase("button.with-value", _("%(label)s: %(value)s"))


class Chances(Struct, frozen=True):
    """Percentages. The last two are empty where they cannot happen."""

    wound: str
    kill: str
    down: str
    fumble: str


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
    price: Message | None = None
    odds: Chances | None = None
    targets: tuple[tuple[Message, Chances], ...] = ()
    """For a spell: the nearest enemies that it could strike."""
    fit: str = ""
    """The classes that size it in a phone's row."""


def button(
    offer: Offer, value: Value | None = None, label: Message | None = None, icon: str = ""
) -> Button:
    """For an offer that needs a square, only where there is a label or a card to tap first."""
    aimed = (
        offer.look or offer.verb.startswith(("cast:", "use:", "operate:"))
    ) and not offer.barred
    squares = " ".join(f"{x},{y}" for x, y in offer.squares or ()) if aimed else ""
    sends = offer.verb, offer.subject, offer.seat, value
    return Button(*sends, label, icon, bool(offer.barred), squares, price=offer.price)


def by_look(offer: Offer, tokens: Mapping[str, Token]) -> Iterator[Button]:
    """One button, or one for each value. A value that is a figure's id goes by its name."""
    look = offer.look
    assert look
    for value in offer.values if offer.values and not offer.barred else [None]:
        token = tokens.get(str(value))
        name = None if value is None else look.names.get(value) or (token.name if token else None)
        label = WITH_VALUE(label=look.label, value=name) if name else look.label
        yield replace(button(offer, value, label, f"i-{look.icon}"), hint=look.hint)


def group_by_hint(buttons: Iterable[Button]) -> tuple[tuple[Button, ...], ...]:
    """A menu, with what can be done first. Buttons that share a hint stand together under it."""
    groups: list[list[Button]] = []
    for each in sorted(buttons, key=lambda each: each.barred):
        last = groups[-1][0] if groups else None
        if last and each.hint and (last.verb, last.hint) == (each.verb, each.hint):
            groups[-1].append(each)
        else:
            groups.append([each])
    return tuple(map(tuple, groups))


def panel(name: str, parent: str, data: Hashable, id: str = "") -> Fragment:
    return Fragment(id or name, parent, f"dungeon/panels/{name}.html", data)
