"""What every effect must have. A new one is taken up unasked."""

import msgspec
import pytest

from adventures.editor.schema import describe
from adventures.fields.describe import Fields
from tests.support.adventures.documents import build
from tests.support.dungeon.definitions import NAMED, example
from tests.support.dungeon.stage import words
from tqt.dungeon.checking import check
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Power, Trait, TreasureCard
from tqt.dungeon.model.effects import ANYWHERE, EFFECTS, Effect, effects_for, may_hold
from tqt.dungeon.model.fields import described
from tqt.dungeon.rules.switches import SWITCHES, rules_for
from tqt.dungeon.wording import Wording

ON_THE_MAP = {"square": "at", "door": "door", "objective": "objective"}
"""The editor's scripts follow a moved or deleted piece through the fields with these names."""
LISTS_ON_CARDS = {
    "power": (Power, "effects"),
    "treasure_card": (TreasureCard, "effects"),
    "on_hit": (Trait, "on_hit"),
    "each_turn": (Trait, "each_turn"),
}

every_effect = pytest.mark.parametrize("kind", EFFECTS.all().values(), ids=EFFECTS.all())


@pytest.fixture(scope="module")
def in_editor():
    return describe(bundled())["structs"]


@pytest.fixture(scope="module")
def on_cards():
    return Fields(bundled())


@every_effect
def test_it_has_a_label_a_place_and_a_procedure(kind):
    assert kind.label
    assert kind.places and set(kind.places) <= set(ANYWHERE)
    assert kind.carry_out is not Effect.carry_out
    assert kind.requires in {"", *(rule.id for rule in rules_for(SWITCHES))}
    assert kind.strength in ("", *kind.__struct_fields__)


@every_effect
def test_each_of_its_fields_is_described(kind):
    fields = described(kind)
    assert set(fields) == set(kind.__struct_fields__), "annotate each field with about()"
    for name, about in fields.items():
        assert about.label
        if about.refers in ON_THE_MAP:
            assert (name, kind.places) == (ON_THE_MAP[about.refers], ("adventure",))


@every_effect
def test_it_reads_back_as_it_was_written(kind):
    [effect] = msgspec.convert({"effects": [example(kind)]}, Power).effects
    assert type(effect) is kind
    assert msgspec.json.decode(msgspec.json.encode(effect)) == example(kind)


@pytest.mark.parametrize("kind", effects_for("adventure"))
def test_an_adventure_can_hold_it_and_print_it(kind):
    adventure = build(
        triggers=[{"when": "death", "name": "the rule", "then": [example(kind)]}], **NAMED
    )
    assert list(check.faults(adventure, bundled())) == []
    printed = words(Wording(adventure, bundled(), str).outcome(adventure.triggers[0].then))
    assert printed and "%" not in printed


@every_effect
def test_the_editor_has_a_form_for_it_if_an_adventure_may_hold_it(kind, in_editor):
    form = in_editor.get(f"do:{example(kind)['do']}")
    assert bool(form) == ("adventure" in kind.places)
    if form:
        controls = [field["key"] for field in form["fields"] if field["type"] != "kept"]
        assert (form["label"], controls) == (kind.label, list(kind.__struct_fields__))


@every_effect
def test_the_compendium_has_a_form_for_it_wherever_a_card_may_hold_it(kind, on_cards):
    for place, (struct, name) in LISTS_ON_CARDS.items():
        [field] = [each for each in on_cards.of(struct) if each.name == name]
        assert (kind in field.parts.values()) == may_hold(place, kind)
    if may_hold("card_rule", kind) or may_hold("power", kind):
        assert "hidden" not in [field.kind for field in on_cards.of(kind)]


def test_a_name_cannot_be_taken_twice():
    with pytest.raises(TypeError, match="'wound' is defined twice"):
        type("Wound", (Effect,), {})


def test_one_that_files_could_never_hold_is_refused():
    with pytest.raises(TypeError, match="'latecomer' is defined too late"):
        type("Latecomer", (Effect,), {})
