"""A game in which every figure has cards with random rules, all of which the checks accept."""

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from adventures.content import checks
from adventures.fields.describe import Fields
from tests.support.dungeon.special.random_rules import MAP, Author
from tests.support.dungeon.stage import draw
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Ability
from tqt.dungeon.model.effects import Effect, may_hold
from tqt.dungeon.model.fields import OF_AN_ADVENTURE, described, suits_cards
from tqt.dungeon.model.figures.card_rules import CardRule, kinds_on_cards
from tqt.dungeon.model.triggers import kinds_with_field

KINDS = ("hero", "friend", "third", "minion", "villain")
COMMON = ("attack_rolled", "defense_rolled", "move_rolled", "attack_over", "turn", "dies")
"""Moments that are picked half the time, since a short game meets them."""


def random_cards(rng, *, has_map=True):
    scenario, party = draw(MAP, legend={"C": "chest", "L": "lever"})
    author, content = _CardAuthor(rng, scenario), scenario.content
    abilities = {f"own_{kind}": author.ability() for kind in KINDS}
    sheets = {kind: replace(content.sheets[kind], abilities=(f"own_{kind}",)) for kind in KINDS}
    content = replace(
        content, abilities=content.abilities | abilities, sheets=content.sheets | sheets
    )
    adventure = scenario.adventure if has_map else Adventure.from_the_book("A Trial")
    return replace(scenario, adventure=adventure, content=content), party


class _CardAuthor(Author):
    def __init__(self, rng, scenario):
        super().__init__(rng, scenario)
        self.fields = Fields(scenario.content)

    def ability(self):
        rules = [self._sound(lambda: {"rules": [self._rule()]}).rules[0] for _each in range(4)]
        used = self._sound(lambda: {"uses": 3, "use": {"effects": self._rule()["then"]}})
        # With no text, the sheet would name spells and monsters, as the test of secrets forbids.
        return replace(used, text="Odd.", rules=tuple(rules))

    def _sound(self, values):
        while True:
            card = msgspec.convert({"name": "Knack"} | values(), Ability)
            if not any(checks.of_card(self.fields, ("abilities", "own_knack"), card)):
                return card

    def _rule(self):
        is_common = self.rng.random() < 0.5
        kind = self.rng.choice([k for k in kinds_on_cards() if k.when in COMMON or not is_common])
        unread = kinds_with_field().keys() - {*kind.needs, *kind.takes}
        return self._struct(inspect.type_info(CardRule), 0, kind.needs, unread) | {
            "when": kind.when
        }

    def _struct(self, info, depth, needed=(), left_out=()):
        named = (name for name, a in described(info.cls).items() if a.refers in OF_AN_ADVENTURE)
        return super()._struct(info, depth, needed, {*left_out, *named})

    def _member(self, types, depth):
        return super()._member([each for each in types if _suits(each)], depth)


def _suits(kind):
    if not getattr(kind, "tag", None):
        return True
    return (
        may_hold("card_rule", kind.cls) if issubclass(kind.cls, Effect) else suits_cards(kind.cls)
    )
