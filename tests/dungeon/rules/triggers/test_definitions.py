"""What every kind of trigger, and every condition, must have. A new one is taken up unasked."""

import sys

import pytest

from adventures.editor.schema import describe
from tests.support.adventures.documents import build
from tests.support.dungeon.definitions import (
    FIRST_TRIGGERS,
    NAMED,
    REFERRED,
    example_trigger,
    trigger_fields,
)
from tests.support.dungeon.stage import words
from tqt.dungeon.basic_rules import BASIC_RULES
from tqt.dungeon.checking import check
from tqt.dungeon.content import bundled
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.triggers import (
    TRIGGER_CONDITIONS,
    TRIGGER_KINDS,
    Trigger,
    TriggerCondition,
    trigger_kinds,
)
from tqt.dungeon.rules.switches import SWITCHES, rules_for
from tqt.dungeon.wording import Wording

BOO = {"do": "read", "text": "Boo!"}

every_kind = pytest.mark.parametrize("kind", TRIGGER_KINDS.all().values(), ids=TRIGGER_KINDS.all())


@pytest.fixture(scope="module")
def schema():
    return describe(bundled())


def adventure_with(kind, **fields):
    props = [{"kind": kind.prop or "chest", "at": REFERRED["square"]}]
    return build(props=props, triggers=[example_trigger(kind, BOO) | fields], **NAMED)


def printed(adventure):
    return words(Wording(adventure, bundled(), str).event(adventure.triggers[0]))


def test_the_first_kinds_keep_their_names_and_their_order():
    assert tuple(k.when for k in trigger_kinds() if k.when in FIRST_TRIGGERS) == FIRST_TRIGGERS


@every_kind
def test_its_module_sets_it_off(kind):
    module = vars(sys.modules[type(kind).__module__])
    rules = (*BASIC_RULES, *rules_for(SWITCHES))
    handlers = (handler for rule in rules for _hook, handler in rule.handlers)
    assert "fire" in module or any(handler.__globals__ is module for handler in handlers)


@every_kind
def test_an_adventure_can_hold_it_and_print_it(kind):
    adventure = adventure_with(kind)
    assert list(check.faults(adventure, bundled())) == []
    assert printed(adventure) and "%" not in printed(adventure)
    assert kind.affected


@pytest.mark.slow
@every_kind
def test_each_field_that_it_takes_is_printed(kind):
    full = printed(adventure_with(kind, **trigger_fields(*kind.takes)))
    for name in kind.takes:
        without = printed(adventure_with(kind, **trigger_fields(*{*kind.takes} - {name})))
        assert "%" not in full + without and without != full, name


@every_kind
def test_the_editor_offers_it_with_the_fields_that_it_reads(kind, schema):
    fields = {field["key"]: field for field in schema["structs"]["Trigger"]["fields"]}
    assert (kind.when, kind.label) in fields["when"]["options"]
    shown = {
        key for key, field in fields.items() if field["only"] and kind.when in field["only"][1]
    }
    assert shown == {*kind.needs, *kind.takes}
    assert schema["triggers"][kind.when]["affected"] == kind.affected


@pytest.mark.parametrize("name", TRIGGER_CONDITIONS.all())
def test_a_condition_has_a_field_words_and_a_procedure(name):
    condition, death = TRIGGER_CONDITIONS[name], TRIGGER_KINDS["death"]
    adventure = adventure_with(death, **trigger_fields(name))
    assert described(Trigger)[name].label
    assert type(condition).holds is not TriggerCondition.holds
    assert adventure.triggers[0].conditions == [condition]
    assert death.sentence in printed(adventure) != death.sentence
