"""One description of a struct's fields, and the two forms that are built from it."""

from typing import Annotated, Literal

import pytest
from django.http import QueryDict
from django.utils.translation import trans_real
from msgspec import Meta, Struct

from adventures.compendium.form import Submission
from adventures.content import store
from adventures.editor import schema
from adventures.fields import choices, describe
from adventures.fields.describe import Fields
from adventures.fields.form_fields import error_in
from tqt.dungeon.content import bundled
from tqt.dungeon.model.effects import effects_for
from tqt.dungeon.model.fields import About, about, described
from tqt.dungeon.model.triggers import Trigger


class Bribe(Struct):
    """A struct that no form has been told about."""

    coins: Annotated[int, Meta(ge=5, le=50), about("Coins offered", on_cards=About("Bribe"))]
    gift: Annotated[str, about("Gift", refers="item", initial="dagger")]
    manner: Annotated[Literal["bold", "sly"], about("Manner", names={"sly": "Sly", "bold": "Bold"})]
    last_words: str = ""
    accepted: bool | None = None


def fields_of(struct, **options):
    return {field.name: field for field in Fields(bundled(), **options).of(struct)}


def test_a_field_is_described_by_its_type_and_its_annotation():
    coins, gift, manner, last_words, _accepted = fields_of(Bribe, on_cards=False).values()
    assert (coins.kind, coins.label, coins.low, coins.high) == ("number", "Coins offered", 5, 50)
    assert (gift.section, gift.initial, gift.choices["dagger"]) == ("items", "dagger", "Dagger")
    assert list(manner.choices) == ["sly", "bold"]
    assert (last_words.kind, last_words.label) == ("line", "Last words")
    assert fields_of(Bribe)["coins"].label == "Bribe"


def test_what_is_posted_is_converted_and_a_mistake_is_kept_as_it_was_typed():
    fields = Fields(bundled())
    posted = QueryDict("coins=51&gift=dagger&manner=sly&last_words=+Psst+&accepted=False")
    submission = Submission(fields, posted)
    assert submission.read(fields.of(Bribe)) == {
        "coins": "51",
        "gift": "dagger",
        "manner": "sly",
        "last_words": "Psst",
        "accepted": False,
    }
    assert submission.errors == {"coins": "Enter a whole number from 5 to 50."}


@pytest.mark.parametrize("text", ["Psst\r\nHere", "Psst\n", "Psst" + " " * 40])
def test_a_text_from_a_file_is_judged_as_it_is(text):
    assert error_in(fields_of(Bribe)["last_words"], text)


def test_the_editor_has_a_control_for_each_field_of_each_effect():
    structs = schema.describe(bundled())["structs"]
    for effect in effects_for("adventure"):
        shown = structs[f"do:{effect.__struct_config__.tag}"]["fields"]
        labels = [each["label"] for each in shown if each["type"] != "kept"]
        assert labels == [each.label for each in described(effect).values()]


@pytest.mark.parametrize("on_cards", [True, False])
def test_every_label_and_choice_of_every_form_has_its_spanish(monkeypatch, on_cards):
    asked = set()
    for module in (choices, describe):
        monkeypatch.setattr(module, "gettext", lambda text: asked.add(text) or text)
    fields, structs = Fields(bundled(), on_cards=on_cards), [*store.TYPES.values()]
    if not on_cards:
        structs = [Trigger]
    for struct in structs:
        parts = {part for field in fields.of(struct) for part in field.parts.values()}
        structs += parts.difference(structs)
    spanish = trans_real.translation("es")._catalog
    assert len(asked) > 50
    assert sorted(text for text in asked if text and text not in spanish) == []
