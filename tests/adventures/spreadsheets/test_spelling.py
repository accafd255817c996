"""Values, effects and rules as the text of a cell."""

import random
import re

import msgspec
import pytest
from django.utils import translation

from adventures.content import store
from adventures.spreadsheets.columns import ID, KIND, NAME, Columns
from adventures.spreadsheets.spelling import Spelling, is_nothing
from adventures.spreadsheets.words import Unreadable
from tests.support.dungeon.special.random_cards import random_cards
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Ability


@pytest.fixture(scope="module")
def columns():
    return Columns(Spelling(bundled()))


def read(columns, header, text):
    return columns.spelling.read(columns.headed("abilities", header).field, text)


def assert_reads_back(writer, reader, ref, card):
    """Each cell is read on its own, with no card to fall back on."""
    values = store.values_of(card)
    for column, text in writer.cells(ref, card).items():
        is_text = column.field.kind in ("line", "prose")
        if column.path in (NAME, KIND, ID) or is_text or is_nothing(column.value_in(values)):
            continue
        changed = holder = store.values_of(card)
        for name in column.path[:-1]:
            holder = holder[name]
        holder[column.path[-1]] = reader.spelling.read(reader.of(ref[0])[column.path].field, text)
        assert msgspec.convert(changed, type(card)) == card, (ref, text)
        # No JSON. A number in braces is a blank in what a rule tells.
        assert not re.search(r"\{(?!\d\})", text)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_bundled_card_is_read_back_from_its_cells(columns, language):
    with translation.override(language):
        writer = Columns(Spelling(bundled()))
        for ref, card in store.every(bundled()).items():
            assert_reads_back(writer, columns, ref, card)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_random_rules_are_read_back(language):
    for seed in range(8):
        content = random_cards(random.Random(seed))[0].content
        with translation.override(language):
            columns = Columns(Spelling(content))
            for key in filter(store.is_own, content.abilities):
                assert_reads_back(columns, columns, ("abilities", key), content.abilities[key])


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_field_has_a_column_that_its_header_finds(language):
    with translation.override(language):
        columns = Columns(Spelling(bundled()))
        for section, struct in store.TYPES.items():
            found = columns.of(section)
            assert {f.name for f in columns.spelling.of(struct)} - {p[0] for p in found} <= {"rank"}
            for each in found.values():
                assert columns.headed(section, each.header.upper()) is each
                assert columns.headed(section, each.key) is each


@pytest.mark.parametrize(
    "text",
    [
        "Lose LP (2); Gain a condition (Asleep; Turns: 3)",
        "lose lp 2\ngain a condition(condition:ASLEEP;turns:3);",
        "Lose LP: 2; Gain a condition: (Asleep; Turns: +3)",
        "Perder PV (2); afflict (Dormido; turns: 3)",
    ],
)
def test_effects_are_read_as_people_type_them(columns, text):
    assert read(columns, "on hit", text) == [
        {"do": "wound", "lp": 2},
        {"do": "afflict", "condition": "asleep", "turns": 3},
    ]


@pytest.mark.parametrize("text", ["1200", "1,200", "1.200", "1 200", "1200.00", "+1200"])
def test_a_price_is_read_as_spreadsheets_show_it(columns, text):
    assert columns.spelling.read(columns.headed("items", "price").field, text) == 1200


def test_a_text_inside_an_effect_keeps_its_signs(columns):
    field, said = columns.headed("abilities", "on hit").field, 'He says: "no; (never)"\nand leaves'
    text = columns.spelling.write(field, [{"do": "read", "text": said}])
    assert (
        msgspec.convert({"name": "", "on_hit": read(columns, "on hit", text)}, Ability)
        .on_hit[0]
        .text
        == said
    )
    assert read(columns, "on hit", "Read aloud (“Boo: who?”)")[0]["text"] == "Boo: who?"


@pytest.mark.parametrize(
    ("header", "text", "why"),
    [
        ("on hit", "Loose LP (2)", "Did you mean “Lose LP”?"),
        ("on hit", "Heal LP (2)", "Did you mean “Regain LP”? The Guide sheet"),
        ("on hit", "Recover LP (2)", "Did you mean “Regain LP”?"),
        ("on hit", "Restore MP (2)", "Did you mean “Regain MP”?"),
        ("on hit", "Curar PV (2)", "Did you mean “Regain LP”?"),
        ("use effects", "Remove trapz", "Did you mean “Remove traps”?"),
        ("on hit", "Explode", "is not known here. The Guide sheet"),
        ("rules", "At dawn (Then: Fall down)", "The Guide sheet"),
        ("on hit", "Lose LP", "Lose LP: It needs a value for “Life points”."),
        ("on hit", "Lose LP (two)", "Lose LP: Life points: “two” is not a whole number."),
        ("on hit", "Lose LP (500)", "Lose LP: Life points: Enter a whole number from"),
        ("on hit", "Lose LP (2", "A bracket is opened and never closed."),
        ("on hit", "Lose LP (2))", "A bracket is closed that was never opened."),
        ("on hit", "Lose LP (2) Fall down", "A semicolon is missing before “Fall down”"),
        ("on hit", "Lose LP (2; Colour: red)", "“Colour” is not one of: Life points; Temporary."),
        ("on hit", "Lose LP (2; Life points: 3)", "“Life points” is given twice."),
        ("on hit", "Gain a condition (Asleep, Turns: 2)", "Put semicolons between its values"),
        ("on hit", "Gain a condition (Asleep; 2)", "Say what “2” is for"),
        ("on hit", "Gain a condition (Aslep)", "Did you mean “Asleep”?"),
        ("on hit", "Fall down (3)", "It takes no values."),
        ("on hit", 'Read aloud ("Boo)', "never closed"),
        ("on hit", "(" * 5000, "too many brackets"),
        ("attack", "1.000", "not a whole number"),
        ("attack", "1.5", "not a whole number"),
        ("firm", "perhaps", "is not one of: Yes; No."),
        ("affinities", "Fire: Immunity, fire: Resistance", "given twice"),
    ],
)
def test_a_mistake_is_explained(columns, header, text, why):
    with pytest.raises(Unreadable) as refusal:
        read(columns, header, text)
    assert why in str(refusal.value)
