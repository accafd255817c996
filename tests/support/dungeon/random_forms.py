"""Fills in a form whose entries are described, with values that are within its limits."""

from tqt.dungeon.rules import coins
from tqt.dungeon.rules.basic.improvising.entries import Form

EXCUSES = (
    "effect.useless",
    "ew-bonus.no-amount",
    "ew-bonus.too-many",
    "monster.as-before",
    "entry.none-ticked",
    "entry.no-floor",
)
"""Why such a form may still be refused."""


def filled(rng, offer):
    return tuple(_fields(rng, offer.fields.entries)) if isinstance(offer.fields, Form) else ()


def _fields(rng, entries):
    for entry in entries:
        if not entry.required and rng.random() < 0.4:
            continue
        if entry.choices:
            most = 1 if entry.kind == "choice" else min(3, len(entry.choices))
            for choice in rng.sample(entry.choices, rng.randint(1, most)):
                yield entry.name, choice.id
                yield from _fields(rng, choice.entries)
        elif entry.kind == "number":
            number = rng.randint(max(entry.low, -2), min(entry.high, 4))
            yield entry.name, coins.shown(number, entry.unit)
        elif entry.kind == "square":
            yield entry.name, f"{rng.randrange(8)},{rng.randrange(4)}"
        elif entry.kind in ("tick", "text"):
            yield entry.name, "on" if entry.kind == "tick" else f"<i>Zug {rng.randrange(10**9)}"
