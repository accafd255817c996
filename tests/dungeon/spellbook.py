"""Small spells, and a stage whose decks hold nothing else."""

from msgspec.structs import replace

from tests.dungeon.stage import Stage, draw, phone
from tqt.dungeon.content import Power, Spell
from tqt.engine.commands import Command


def spell(*effects, element="aer", cost=0, rounds=0, name="Trick", **aim):
    power = Power(effects, **aim)
    return Spell(name, element=element, cost=cost, text="It works.", power=power, rounds=rounds)


def with_spells(picture, spells, *, sheets=None, **drawing):
    """The hero has one round of the draft, so up to three spells of one element are its hand."""
    sheets = {"hero": {"magic": 1}} | (sheets or {})
    scenario, party = draw(picture, sheets=sheets, **drawing)
    content = replace(scenario.content, spells=spells)
    return Stage(replace(scenario, content=content), party=party)


def castable(stage, viewer, figure="hero"):
    """The spells that a viewer's offers give away."""
    verbs = (offer.verb for offer in stage.match.offers(viewer, figure))
    return {verb.removeprefix("cast:") for verb in verbs if verb.startswith("cast:")}


def cast(stage, id, square=None, caster="hero", *, acts=True):
    """From the caster's own phone, as the Warlock's screen does not hold the offer."""
    seat = stage[caster].seat
    command = Command(f"cast:{id}", caster, stage.match.stamp(seat), square)
    stage.send(phone(seat, acts=acts), command)
