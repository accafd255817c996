"""What the rows of a spreadsheet do to a compendium."""

import csv
from io import BytesIO, StringIO

import pytest
from django.utils import translation
from msgspec.structs import replace
from openpyxl import load_workbook

from adventures.compendium import retiring
from adventures.content import store
from adventures.content.store import content_of
from adventures.models import OwnCard
from adventures.spreadsheets import exporting, importing
from campaigns.models import Entry
from campaigns.services import roster
from tests.support.adventures.compendium import photo, save, signed_in
from tests.support.adventures.spreadsheets import (
    MONSTERS,
    as_csv,
    attempt,
    bring_in,
    named,
    plan_of,
)
from tests.support.adventures.workbook import box_workbook, workbook
from tests.support.campaigns.playing import who
from tqt.dungeon.content import bundled

EXPORTS = [exporting.as_csv, exporting.as_workbook]


@pytest.fixture
def ew(db):
    return signed_in("ew")


@pytest.fixture
def owner(ew):
    return ew.account


def test_a_known_name_changes_its_card_and_a_new_one_adds_a_card(owner):
    plan = bring_in(owner, as_csv(*MONSTERS))
    assert [each.name for each in plan.added] == ["Cave Newt", "Marsh King"]
    goblin = replace(bundled().sheets["goblin"], attack=2, max_move=10, edited=True)
    assert [each.card for each in plan.changed] == [goblin] == [named(owner, "Goblin")[1]]
    newt, king = named(owner, "Cave Newt")[1], named(owner, "Marsh King")[1]
    assert (newt.rank, newt.attack, newt.max_move, newt.lp, newt.mp) == ("henchman", 1, 6, 2, None)
    assert (king.rank, king.mp, king.items, king.art) == ("antagonist", 3, (), "")
    assert not bring_in(owner, as_csv(*MONSTERS)).changes


@pytest.mark.parametrize("name", ["GOBLIN", " goblin ", "Rata gigante"])
def test_a_name_is_known_in_any_case_and_language(name):
    [change] = plan_of(bundled(), as_csv(["Name", "LP"], [name, 9])).changes
    was = store.card_in(bundled(), change.ref)
    assert change.card == replace(was, lp=9, edited=True)


def test_an_empty_cell_clears_a_value_unless_the_card_must_have_it():
    rows = ["Name", "LP", "MP", "Equipment", "Temperament"], ["Goblin"]
    [change] = plan_of(bundled(), as_csv(*rows)).changes
    assert change.card == replace(bundled().sheets["goblin"], mp=None, items=(), edited=True)


def test_clearing_an_items_effects_takes_its_use_away():
    [change] = plan_of(bundled(), as_csv(["Name", "Use effects"], ["Healing Draught"])).changes
    assert change.card.use is None


def test_a_retired_card_comes_back_when_it_is_typed_in(owner):
    retiring.mark(owner, [("sheets", "goblin"), ("sheets", "orc")], retired=True)
    bring_in(owner, as_csv(*MONSTERS))
    bring_in(owner, as_csv(["Name", "Retired"], ["Zombie", "yes"]))
    sheets = content_of(owner).sheets
    assert [sheets[key].retired for key in ("goblin", "orc", "zombie")] == [False, True, True]
    assert not sheets["zombie"].edited


@pytest.mark.slow
@pytest.mark.parametrize("export", EXPORTS)
def test_an_older_export_brings_back_nothing_that_was_retired_since(owner, export):
    data = export(content_of(owner))
    refs = [ref for ref in store.every(bundled()) if ref[0] not in store.FUMBLES]
    retiring.mark(owner, refs, retired=True)
    assert bring_in(owner, data).changes == []


def test_only_a_no_under_retired_brings_a_card_back():
    cards = {key: replace(bundled().sheets[key], retired=True) for key in ("goblin", "orc", "rat")}
    content = store.laid_over(bundled(), {("sheets", key): card for key, card in cards.items()})
    rows = (
        ["Name", "LP", "Retired"],
        ["Goblin", "", "no"],
        ["Orc", 9],
        ["Giant Rat"],
        ["Zombie", "", "yes"],
    )
    plan = plan_of(content, as_csv(*rows))
    changed = {each.name: each.card.retired for each in plan.changed}
    assert changed == {"Goblin": False, "Orc": True, "Zombie": True}
    assert importing.summary(plan) == (
        "New cards: 0. Changed: 1. The same as before: 1. "
        "Back from retirement, with no other change: 1 (Goblin). "
        "Retired, with no other change: 1 (Zombie)."
    )
    assert "still retired: 1 (Orc)" in next(importing.remarks(plan))


@pytest.mark.parametrize(
    ("rows", "kept"),
    [
        (
            MONSTERS,
            "Goblin keeps Rusty Blade (Attack +1). In play, that is added",
        ),
        ([["Name", "Attack"], ["Goblin", 1]], "Rusty Blade (Attack +1)"),
        ([["Name", "Attack"], ["Goblin", 2], ["Rusty Blade", 3]], "Rusty Blade (Attack +3)"),
        ([["Name", "Attack"], ["Goblin", 2], ["Rusty Blade", 0]], None),
        ([["Name", "Attack", "Equipment"], ["Goblin", 2]], None),
        ([["Name", "Attack", "Equipment"], ["Goblin", 2, "Rusty Blade"]], None),
        ([["Name", "Attack", "Defense"], ["Goblin", "", 3]], None),
    ],
)
def test_kept_equipment_that_adds_to_a_rows_dice_is_named(rows, kept):
    plan = plan_of(bundled(), as_csv(*rows))
    said = " ".join(importing.remarks(plan))
    assert not plan.faults
    assert (kept in said and "add a column “Equipment”" in said) if kept else not said


@pytest.mark.slow
def test_a_kept_ability_is_named_too(owner):
    header = ["Name", "Kind", "Defense", "Abilities"]
    bring_in(owner, as_csv(header, ["Scales", "ability", 2], ["Newt", "henchman", 1, "Scales"]))
    kept, advice = bring_in(owner, as_csv(["Name", "Defense"], ["Newt", 3])).bonuses
    assert ("Scales (Defense +2)" in kept, "“Abilities”" in advice) == (True, True)


def test_a_new_monster_never_becomes_an_adventurer(owner):
    bring_in(owner, as_csv(*MONSTERS))
    plan = attempt(owner, as_csv(["Name", "Kind"], ["Marsh King", "adventurer"]))
    assert "(Kind): Only a monster can change" in str(plan.faults[0])


@pytest.mark.slow
def test_a_box_is_imported_in_one_step_and_a_campaign_follows(owner):
    campaign = roster.found(owner, "Fridays", ["barbarian", "dwarf"])
    plan = bring_in(owner, box_workbook())
    assert len(plan.changes) + plan.unchanged == 140
    assert plan.new_tags == ["Swamp"]
    key, berserker = named(owner, "Berserker")
    axe = named(owner, "Bearded Axe", "items")[0]
    assert berserker.items == (axe,)
    assert named(owner, "Red Tonic", "items")[1].slot == "pack"
    assert who(campaign, key).lp == 8
    assert campaign.wares.get(item=axe).price == 250
    bring_in(owner, as_csv(["Name", "LP"], ["Dwarf Delver", 11]))
    assert who(campaign, "dwarf").lp == 11
    assert who(campaign, "dwarf").entries.filter(reason=Entry.Reason.CARDS).exists()


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (
            [["Name", "LP"], ["Goblin", 3], [], ["Orc", "lots"]],
            "Sheet “Box”, row 4, column B (LP): “lots” is not a whole number.",
        ),
        (
            [["Name", "Atack"], ["Goblin", 3]],
            "row 1, column B (Atack): No card has this column. Did",
        ),
        ([["Name", "LP"], ["Goblin", 3, 4]], "row 2, column C: This column has no header."),
        ([["Name", "LP"], [None, 3]], "column A (Name): Give it a name."),
        ([["Name", "Kind"], ["x" * 41, "prop"]], "column A (Name): Keep it to 40"),
        ([["Name", "Kind"], ["Newt", "reptile"]], "column B (Kind): “reptile” is not one of"),
        ([["Name", "Kind"], ["Goblin", "adventurer"]], "(Kind): Only a monster can change"),
        ([["Name", "Attack"], ["Newt", 1]], "Say what kind it is"),
        ([["Name"], ["Stone Skin"]], "Cards of several kinds have this name"),
        (
            [["Name", "Cost"], ["Goblin", 3]],
            "column B (Cost): A card of the kind “henchman” has no",
        ),
        ([["Name", "Price"], ["Goblin", 3]], "column B (Price): A card of the kind “henchman”"),
        ([["Name", "LP", "PV"], ["Goblin", 3, 4]], "column C (PV): The column “LP” holds the same"),
        ([["Name", "LP"], ["Goblin", 3], ["goblin", 4]], "row 3, column A (Name): This card is in"),
        ([["Name", "LP", "MP"], ["Newt", 3], ["newt", 4]], "row 3, column A (Name): This card is"),
        ([["Name", "MP"], ["Barbarian"]], "column B (MP): An adventurer needs mind points."),
        (
            [["Name", "Kind"], ["Zap", "spell"]],
            "missing column “Effects”: Add at least one effect.",
        ),
        ([["Name", "Target", "Range"], ["Gust", "self", 3]], "C (Range): A card that is aimed at"),
        ([["Name", "Deck"], ["Gust", "Equilibrium"]], "column B (Deck): That is not"),
        ([["Name", "Equipment"], ["Orc", "Cleaver, Dager"]], "Did you mean “Dagger”?"),
        ([["Name", "Kind"], ["Splat!", "attack fumble"]], "Say which row of the table it is"),
        ([["Nmae", "LP", "MP"], ["Orc", 1, 1]], "Sheet “Box”: No row of headers was found."),
    ],
)
@pytest.mark.slow
def test_a_bad_cell_is_named_and_nothing_is_stored(owner, rows, said):
    plan = attempt(owner, workbook({"Good": [["Name", "LP"], ["Zombie", 9]], "Box": rows}))
    assert [str(each) for each in plan.faults if said in str(each)], list(map(str, plan.faults))
    assert not plan.changes
    assert not OwnCard.objects.exists()


def test_what_the_compendium_refuses_is_refused(owner, monkeypatch):
    monkeypatch.setattr(store, "MOST_CARDS", 2)
    assert "2 changed cards at most" in attempt(owner, as_csv(*MONSTERS)).faults[0].why
    assert not OwnCard.objects.exists()


def test_notes_are_left_alone():
    sheets = {"# To do": [["Buy dice"]], "Cards": [["Name", "LP", "#Painted"], ["Orc", 5, "no"]]}
    plan = plan_of(bundled(), workbook(sheets | {"Read me": [["Our cards, at last"]]}))
    assert ([each.card.lp for each in plan.changes], plan.left_out) == ([5], ["Read me"])


def fill(ew):
    """Some of everything that an owner can do to their cards."""
    save(ew, "sheets/dwarf", name="Aunt Hilda", lp=11, upload=photo())
    twin = save(ew, "items/dagger/copy", name="Dagger", price=7)
    odd = save(ew, "items/dagger/copy", name='=Fork, "rusty" (old); #1', text="-1 die\n\n+2 gold")
    save(ew, "sheets/orc/copy", name="@Orc", items=[twin, "dagger", odd], about="'=1+1", **TAG)
    save(ew, "sheets/orc/copy", name="Rata gigante")
    save(ew, "props/table/copy", name="Pasted\u200b  name")
    save(ew, "treasure/old_sock/copy", name="+5", **{"effects.new": "give"})
    save(ew, "attack_fumbles/3", name="Oh no!", negates=2)
    retiring.mark(ew.account, [("sheets", "goblin"), ("items", "dagger")], retired=True)


TAG = {"tags.new": "Sea dog"}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_an_export_changes_nothing_here_and_makes_the_same_cards_elsewhere(ew, language):
    fill(ew)
    bring_in(ew.account, box_workbook())
    content = content_of(ew.account)

    def listed(content):
        cards = ({**card, "id": ""} for card in exporting.as_list(content))
        # A file does not say that Aunt Hilda was the Dwarf Delver.
        return sorted((card for card in cards if card["name"] != "Dwarf Delver"), key=str)

    for n, export in enumerate(EXPORTS):
        with translation.override(language):
            data = export(content)
        plan = bring_in(ew.account, data)
        assert (plan.changes, plan.unchanged) == ([], len(store.every(content)))
        friend = signed_in(f"friend{n}").account
        bring_in(friend, data)
        if language == "en":
            assert listed(content_of(friend)) == listed(content)
        assert named(friend, "@Orc")[1].tags == ("sea_dog",)
    assert content_of(ew.account) == content


@pytest.mark.slow
def test_an_edited_export_changes_only_what_was_edited(ew):
    fill(ew)
    before = content_of(ew.account)
    header, *rows = csv.reader(StringIO(exporting.as_csv(before).decode("utf-8-sig"), newline=""))
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+@"))]
    hilda, twin = (next(row for row in rows if row[0] == name) for name in ("Aunt Hilda", "Dagger"))
    hilda[header.index("LP")], twin[header.index("Price")] = "5", "8"
    plan = bring_in(ew.account, as_csv(header, *rows, ["Dirk", *twin[1:]]))
    assert [each.name for each in plan.changes] == ["Aunt Hilda", "Dagger", "Dirk"]
    after = content_of(ew.account)
    assert after.sheets["dwarf"] == replace(before.sheets["dwarf"], lp=5)
    assert after.sheets["dwarf"].portrait
    assert (after.items[twin[-1]].price, after.items["dagger"]) == (8, before.items["dagger"])


@pytest.mark.slow
def test_equal_names_need_their_id(ew):
    twin = save(ew, "items/dagger/copy", name="Dagger")
    for rows in ([["Name", "Price"], ["dagger", 1]], [["Name", "Equipment"], ["Orc", "Dagger"]]):
        assert twin in attempt(ew.account, as_csv(*rows)).faults[0].why
    bring_in(ew.account, as_csv(["Name", "Equipment"], ["Orc", f"Dagger #{twin}"]))
    assert content_of(ew.account).sheets["orc"].items == (twin,)


@pytest.mark.slow
def test_the_workbook_explains_every_column_and_holds_no_formula():
    text = "=HYPERLINK(1)"
    content = store.laid_over(
        bundled(), {("sheets", "orc"): replace(bundled().sheets["orc"], name=text)}
    )
    data = exporting.as_workbook(content)
    *sheets, guide = load_workbook(BytesIO(data), read_only=True)
    explained = {row[0]: row for row in guide.values if row}
    for sheet in sheets:
        header, *rows = sheet.rows
        assert all(explained[cell.value][2] for cell in header)
        assert "f" not in {cell.data_type for row in rows for cell in row}
    assert explained["Two effects"][2] == "Lose LP (2); Gain a condition (Asleep; Turns: 2)"
    assert "The weapon needs mending" in str(list(guide.values))
    assert "Life points*" in explained["Lose LP"][2]
    plan = plan_of(content, data)
    assert (plan.faults, plan.changes) == ([], [])
