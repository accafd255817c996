"""Fills in an offer's form, with values that are within its limits."""

from tqt.dungeon.model.grid import STEPS
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.basic.book import printed_traps
from tqt.dungeon.rules.basic.improvising.entries import Form
from tqt.dungeon.rules.scene import Scene

EXCUSES = (
    "effect.useless",
    "ew-bonus.no-amount",
    "ew-bonus.too-many",
    "monster.as-before",
    "entry.none-ticked",
    "entry.no-floor",
    "book.too-poor",
    "book.table-full",
    "rule.whose",
    "rule.shared",
)
"""Why such a form may still be refused."""
PREPARED_TITLE = "Behind the arras"


def _amount(rng, _offer, _match):
    return {"amount": rng.choice([1, 5, 30])}


def _group(rng, offer, _match):
    counts = sorted(name for name in offer.fields if name.startswith("count:"))
    chosen = rng.sample(counts, min(2, len(counts)))
    return {"title": PREPARED_TITLE, **{name: rng.randint(1, 2) for name in chosen}}


def _trap(rng, offer, match):
    kinds = printed_traps.kinds(Scene(match.game._setting, match.state))
    present = [figure.id for figure in match.state.figures.values() if figure.on_board]
    sample = {"kind": rng.choice(kinds), "damage": rng.choice(["", 1, 3]), "title": PREPARED_TITLE}
    sample["victim"] = rng.choice(present or [""])
    return {name: text for name, text in sample.items() if name in offer.fields}


def _path(rng, offer, match):
    """As a pointer wanders, which need not be a way that the figure can go."""
    (x, y), squares = match.state.figures[offer.subject].square, []
    for _step in range(rng.choice([0, 0, 2, 5])):
        dx, dy = rng.choice(list(STEPS.values()))
        x, y = max(0, x + dx), max(0, y + dy)
        squares.append(f"{x},{y}")
    return {"via": " ".join(squares)}


SAMPLES = {
    "say": lambda rng, _offer, match: {"text": "Hark!", "to": rng.choice(["", *match.state.party])},
    "notepad_write": lambda rng, _offer, _match: {"text": f"Note {rng.random()}"},
    "prepare_monsters": _group,
    "drag": _path,
    **dict.fromkeys(("find_gold", "spend_gold", "hand_gold"), _amount),
    **dict.fromkeys(("prepare_trap", "spring_trap", "find_trap"), _trap),
}
"""What to enter, by verb, in the forms that do not describe their own entries."""


def filled(rng, offer, match):
    if isinstance(offer.fields, Form):
        return tuple(_fields(rng, offer.fields.entries))
    if not offer.fields:
        return ()
    sample = SAMPLES.get(offer.verb.partition(":")[0])
    assert sample, f"{offer.verb} has fields, and nothing in SAMPLES to fill them with"
    return tuple((name, str(text)) for name, text in sample(rng, offer, match).items())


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
