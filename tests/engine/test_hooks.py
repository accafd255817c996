from gettext import NullTranslations

import pytest

from tqt.engine.hooks import Modifier, Reaction, Rule, RulesClash, Ruleset, Slot
from tqt.engine.sums import Part
from tqt.engine.words import speak, term

POOL, BELL, ORDER = Modifier("pool"), Reaction("bell"), Slot("order")


def rule(id, hook=None, handler=None, **relations):
    made = Rule(id, id.title(), "0", **relations)
    if hook:
        made.on(hook)(handler)
    return made


def pool(*parts):
    """3 dice, and a rule for each part."""

    def giving(stage, why, amount):
        return rule(why, POOL, lambda _scene, _about: [Part(stage, term(why), amount)])

    rules = [giving(*part) for part in parts]
    total = Ruleset(rules).total(POOL, None, None, Part("base", term("skill"), 3))
    return total.value, speak(total.working, NullTranslations())


def clash(*rules):
    with pytest.raises(RulesClash) as caught:
        Ruleset(rules)
    return speak(caught.value.message, NullTranslations())


def test_the_stages_go_base_add_halve_cap_whatever_the_order_of_the_rules():
    parts = [("cap", "fog", 4), ("halve", "mud", 0), ("add", "axe", 5), ("base", "rage", 6)]
    assert pool(*parts) == (4, "6 rage + 5 axe, halved: mud, at most 4: fog")


def test_two_halvings_halve_once_rounding_down():
    assert pool(("halve", "mud", 0), ("halve", "ale", 0)) == (1, "3 skill, halved: mud, ale")


def test_a_cap_that_does_not_bite_is_not_mentioned():
    assert pool(("cap", "fog", 3)) == (3, "3 skill")


def test_a_number_never_falls_below_zero():
    assert pool(("add", "curse", -5)) == (0, "3 skill − 5 curse")


def test_reactions_run_in_the_order_of_the_ruleset():
    def ringer(name):
        async def ring(heard, _about):
            heard.append(name)

        return rule(name, BELL, ring)

    heard = []
    with pytest.raises(StopIteration):
        Ruleset([ringer("dong"), ringer("ding")]).react(BELL, heard, None).send(None)
    assert heard == ["dong", "ding"]


def test_a_slot_gives_its_provider_or_else_the_default():
    assert Ruleset([rule("last", ORDER, max)]).provider(ORDER, min) is max
    assert Ruleset([]).provider(ORDER, min) is min


def test_two_rules_cannot_fill_one_slot():
    rules = rule("first", ORDER, min), rule("last", ORDER, max)
    assert clash(*rules) == "Last cannot be played with First."


def test_a_rule_needs_what_it_requires_anywhere_in_the_list():
    charge = rule("charge", requires=("running",))
    assert clash(charge) == "Charge needs running."
    Ruleset([charge, rule("running")])


def test_a_rule_refuses_what_it_excludes_in_either_order():
    rules = rule("night", excludes=("day",)), rule("day")
    assert clash(*rules) == clash(*reversed(rules)) == "Night cannot be played with Day."
