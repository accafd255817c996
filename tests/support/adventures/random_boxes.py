"""Random games whose fumble tables are edited at random, and whose cards are retired."""

from msgspec import convert
from msgspec.structs import replace

from adventures.content import checks, store
from adventures.fields.describe import Fields


def with_random_fumbles(setting, rng):
    """Fumbles come up often, too."""
    scenario, party = setting(rng)
    content, fields = scenario.content, Fields(scenario.content)
    rows = {}
    for ref, row in store.every(content).items():
        while ref[0] in store.FUMBLES and ref not in rows:
            edited = convert(_random_values(fields, row, rng), type(row))
            if not any(checks.of_card(fields, ref, edited)):
                rows[ref] = edited
    dice = {name: _fumbling(getattr(content, name)) for name in ("combat_die", "movement_die")}
    return replace(scenario, content=replace(store.laid_over(content, rows), **dice)), party


def with_cards_retired(setting, rng):
    """All of them, or half, but for the adventurers."""
    scenario, party = setting(rng)
    share = rng.choice([0.5, 1, 1])
    retired = {
        ref: replace(card, retired=True)
        for ref, card in store.every(scenario.content).items()
        if ref[0] not in store.FUMBLES and getattr(card, "rank", "") != "adventurer"
        if rng.random() < share
    }
    return replace(scenario, content=store.laid_over(scenario.content, retired)), party


def _fumbling(die):
    return replace(die, weights=tuple(4 if face == "fumble" else 1 for face in die.faces))


def _random_values(fields, row, rng):
    values = {"name": row.name, "text": row.text}
    for field in fields.of(type(row)):
        if field.kind == "number":
            values[field.name] = rng.choice([0, 0, 1, 3])
        elif field.kind == "choice":
            values[field.name] = rng.choice(list(field.choices))
        elif field.kind == "effects":
            tags = rng.choices([*field.parts, "wound", "wound"], k=rng.randrange(3))
            values[field.name] = [_effect(fields, field, tag, rng) for tag in tags]
    return values


def _effect(fields, field, tag, rng):
    values = {"do": tag}
    for each in (each for each in fields.within(field, tag) if each.required):
        if each.kind in ("choice", "ticks"):
            choice = rng.choice(list(each.choices))
            values[each.name] = [choice] if each.kind == "ticks" else choice
        else:
            values[each.name] = rng.choice([1, 9]) if tag == "wound" else each.initial
    return values
