"""Numbers that explain themselves: "3 + 2 claymore, halved: lying down"."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

Stage = Literal["base", "add", "halve", "cap", "only"]
"""An "only" takes the place of the base and of every bonus. Penalties still count."""

BASE = phrase("sum.base", _("%(n)s %(why)s"))
PLUS = phrase("sum.plus", _("%(sum)s + %(n)s %(why)s"))
MINUS = phrase("sum.minus", _("%(sum)s − %(n)s %(why)s"))
HALVED = phrase("sum.halved", _("%(sum)s, halved: %(why)s"))
CAPPED = phrase("sum.capped", _("%(sum)s, at most %(n)s: %(why)s"))


class Part(Struct, frozen=True):
    stage: Stage
    why: Message
    amount: int = 0


class Sum(Struct, frozen=True):
    value: int
    working: Message


def total(base: Part, parts: Iterable[Part]) -> Sum:
    """The last base, plus and minus, halved once however many ask for it, capped, at least 0."""
    if not (parts := list(parts)):
        return Sum(max(base.amount, 0), BASE(n=base.amount, why=base.why))
    staged: dict[Stage, list[Part]] = {"base": [], "add": [], "halve": [], "cap": [], "only": []}
    for part in (base, *parts):
        staged[part.stage].append(part)
    base = (staged["only"] or staged["base"])[-1]
    if staged["only"]:
        staged["add"] = [part for part in staged["add"] if part.amount < 0]
    value, working = base.amount, BASE(n=base.amount, why=base.why)
    for part in staged["add"]:
        value += part.amount
        sign = PLUS if part.amount >= 0 else MINUS
        working = sign(sum=working, n=abs(part.amount), why=part.why)
    if staged["halve"]:
        value //= 2
        working = HALVED(sum=working, why=tuple(part.why for part in staged["halve"]))
    for part in staged["cap"]:
        if part.amount < value:
            value, working = part.amount, CAPPED(sum=working, n=part.amount, why=part.why)
    return Sum(max(value, 0), working)
