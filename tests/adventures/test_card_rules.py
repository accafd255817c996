"""Special rules on cards: in the compendium's forms, in files and in print."""

import pytest

from adventures.content import card_export, store
from adventures.content.references import named_on
from adventures.fields.describe import Fields
from adventures.formats.errors import BadFile
from adventures.models import OwnCard
from adventures.printing.cards import face_of
from tests.support.adventures.compendium import save, send, signed_in
from tests.support.campaigns.playing import form_in
from tests.support.dungeon.definitions import example, example_trigger
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Packed
from tqt.dungeon.model.effects import effects_for
from tqt.dungeon.model.figures.card_rules import kinds_on_cards
from tqt.dungeon.model.predicates import PREDICATES, QUANTITIES

CARD, REF = "abilities/tinkerer", ("abilities", "tinkerer")
WOUND = {"do": "wound", "lp": 1}


@pytest.fixture
def ew(db):
    return signed_in("warlock")


def fill(ew, *steps):
    """The form, after each step has been typed and **Add it** pressed."""
    form = {}
    for step in steps:
        page = ew.post(f"/compendium/{CARD}/", (form or _opened(ew)) | step | {"more": ""})
        form = form_in(page, "stamp")
    return form, page


def _opened(ew):
    return form_in(ew.get(f"/compendium/{CARD}/"), "stamp")


def unpacked(*rules, **fields):
    packed = Packed("abilities", "own_knack", 1, {"name": "Knack", "rules": rules, **fields})
    return card_export.unpack([packed]).cards["abilities", "own_knack"]


def test_a_rule_is_built_up_from_menus_and_read_back_in_words(ew):
    form, page = fill(
        ew,
        {"rules.new": "attack_over"},
        {"rules.0.then.new": "repeat", "rules.0.provided.new": "done_by"},
        {"rules.0.then.0.times.kind": "faces", "rules.0.then.0.then.new": "for"},
        {
            "rules.0.then.0.times.face": "crown",
            "rules.0.then.0.then.0.who.pick": "victim",
            "rules.0.then.0.then.0.then.new": "push",
        },
    )
    assert "The crowns in the attack times over".casefold() in page.text.casefold()
    assert not OwnCard.objects.exists()
    save(ew, CARD, form)
    crowns = {"number": "faces", "face": "crown"}
    push = {"do": "for", "who": {"pick": "victim"}, "then": [{"do": "push"}]}
    assert store.values_of(store.card_in(store.content_of(ew.account), REF))["rules"] == [
        {
            "when": "attack_over",
            "provided": [{"if": "done_by", "means": "melee"}],
            "then": [{"do": "repeat", "times": crowns, "then": [push]}],
        }
    ]


def test_an_unfinished_rule_is_not_saved(ew):
    form, _page = fill(ew, {"rules.new": "attack_rolled"}, {"rules.0.then.new": "reroll"})
    assert "Enter a whole number" in send(ew, CARD, form | {"rules.0.then.0.dice": "few"}).text
    assert "Add at least one effect." in send(ew, CARD, form | {"rules.0.then": []}).text
    assert not OwnCard.objects.exists()


def test_the_menus_hold_nothing_of_an_adventure_or_of_another_moment(ew):
    _form, page = fill(ew, {"rules.new": "dies"})
    assert 'value="for"' in page.text
    for absent in ("lever", "open", "achieve", "door_is", "reroll"):
        assert f'<option value="{absent}"' not in page.text.replace('<option value="open"', "", 1)
    assert "rules.0.area" not in page.text and "rules.0.actor.tag" not in page.text


def test_every_term_on_offer_has_a_form(ew):
    effects = [kind.__struct_config__.tag for kind in effects_for("card_rule")]
    fields, form = Fields(bundled()), _opened(ew)
    [rules] = [each for each in fields.of(store.TYPES["abilities"]) if each.name == "rules"]
    [provided] = [each for each in fields.within(rules, "dies") if each.name == "provided"]
    assert {"compare", "is"} < {*provided.parts} < {*PREDICATES.all()}
    for name, tags in (("then", effects), ("provided", list(provided.parts))):
        for n in range(0, len(tags), 12):
            posted = {"rules": ["dies"], f"rules.0.{name}": tags[n : n + 12], "more": ""}
            page = ew.post(f"/compendium/{CARD}/", form | posted)
            assert form_in(page, "stamp")[f"rules.0.{name}"] == tags[n : n + 12]


@pytest.mark.parametrize("kind", kinds_on_cards(), ids=lambda kind: kind.when)
def test_a_file_s_card_can_wait_for_each_moment_on_offer_and_prints_it(kind):
    card = unpacked(example_trigger(kind, WOUND))
    content = store.laid_over(bundled(), {REF: card})
    text = face_of(content, *REF).text
    assert "(every time)" in text and "1 LP" in text and "%" not in text


def nested(depth):
    return {"do": "repeat", "times": 2, "then": [nested(depth - 1)]} if depth else WOUND


def rule(*then, when="dies", **more):
    return {"when": when, "then": then or [WOUND], **more}


ROLLED = {"if": "compare", "this": {"number": "roll"}, "that": 1}


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        (rule(when="lever"), "cannot be used on a card"),
        (rule(area="hall"), "rules.0.area: A card cannot name"),
        (rule({"do": "for", "who": {"tag": "x"}, "then": [WOUND]}), "then.0.who.tag: A card"),
        (rule({"do": "later", "then": [{"do": "achieve", "objective": "x"}]}), "cannot be used"),
        (rule({"do": "later", "then": [{"do": "give", "item": "x"}]}), "then.0.then.0.item"),
        (rule({"do": "gain", "value": example(QUANTITIES["objects"])}), "then.0.value"),
        (rule({"do": "reroll"}), "nothing at this moment"),
        (rule(actor={"provided": [ROLLED]}), "Nothing can be rolled"),
        (rule({"do": "for", "who": {"pick": "actor"}, "then": [WOUND]}, when="round"), "no such"),
        (rule(round=3), "rules.0.round: A rule for this moment does not use it"),
        (rule(when="action"), "rules.0.label: Fill this in"),
        (rule(nested(13)), "more than 12 deep"),
        (rule(*[{"do": "later", "then": [nested(3)] * 12}] * 12), "more than 300 parts"),
    ],
)
def test_a_wrong_rule_in_a_file_is_refused_with_its_cause(wrong, why):
    with pytest.raises(BadFile, match=why):
        unpacked(wrong)


def test_a_card_that_a_rule_names_travels_with_it():
    card = unpacked(rule({"do": "later", "then": [{"do": "give", "item": "dagger"}]}))
    assert ("items", "dagger") in named_on(Fields(bundled()), card)
