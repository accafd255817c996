"""Small spells, and a stage whose decks hold nothing else."""

from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, draw, phone
from tqt.dungeon.model.cards import Power, Spell
from tqt.engine.commands import Command
from tqt.engine.seats import MASTER


def spell(*effects, element="aer", cost=0, rounds=0, name="Trick", deck="common", lp=0, **aim):
    power = Power(effects, **aim)
    return Spell(
        name,
        element=element,
        cost=cost,
        text="It works.",
        power=power,
        rounds=rounds,
        deck=deck,
        lp=lp,
    )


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


class SpellStage(Stage):
    """Only these spells exist. The hero and the villain cast, and a hand is offered to its seat."""

    def __init__(self, picture, spells, *switches, hero=None, villain=None, skills=(), **drawing):
        sheets = {
            "hero": {"magic": 1} | (hero or {}),
            "villain": {"magic": 1, "mp": 9} | (villain or {}),
        }
        scenario, party = draw(picture, sheets=sheets | drawing.pop("sheets", {}), **drawing)
        content = replace(scenario.content, spells=spells)
        super().__init__(replace(scenario, content=content), party=party, switches=switches)
        self.teach("hero", *skills)

    def offer(self, verb, subject=""):
        offers = self.match.offers(phone(MASTER, *self.state.party), subject)
        return next((offer for offer in offers if offer.verb == verb), None)
