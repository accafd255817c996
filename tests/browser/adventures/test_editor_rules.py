import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import faults
from tests.support.browser.campaign import look
from tests.support.browser.editor import EditorPage
from tqt.dungeon.model.fields import OWN_LISTS

pytestmark = pytest.mark.slow

UNWORDED = re.compile(r"undefined|\[object|%\(|triggers\[")
DOOR, ORC = (4, 2, "E"), (8, 3)


@pytest.fixture
def editor(room, server):
    return EditorPage(room.warlock(server)).two_rooms_and_an_orc("Clockwork", DOOR, ORC)


def offered(menu):
    return menu.locator("option").evaluate_all("all => all.map(o => o.value).filter(Boolean)")


def test_every_moment_and_every_term_has_a_form_that_saves_and_reads_as_words(editor):
    editor.rule("step")
    when, rule = editor.field("triggers.0.when"), editor.panel.locator(".clauses")
    for kind in offered(when):
        when.select_option(kind)
        assert editor.stored()["triggers"][0]["when"] == kind
    editor.only_if("compare")
    for quantity in offered(editor.field("triggers.0.provided.0.this")):
        editor.field("triggers.0.provided.0.this").select_option(quantity)
        editor.saved()
    for key in ("provided", "then"):
        names = offered(editor.field(f"triggers.0.{key}"))
        for start in range(0, len(names), 10):
            batch = names[start : start + 10]
            for name in batch:
                editor.field(f"triggers.0.{key}").select_option(name)
            stored = editor.stored()["triggers"][0][key][-len(batch) :]
            assert [":".join(next(iter(each.items()))) for each in stored] == batch
            expect(editor("#sentence")).not_to_have_class("stale")
            expect(editor.panel).not_to_contain_text(UNWORDED)
            for _name in stored:
                editor("#undo").click()
    expect(rule.locator("li")).to_have_count(1)


def test_each_of_the_adventures_lists_gets_an_entry_that_saves(editor):
    editor.overview()
    lists = editor.panel.locator("[id^=add-]").evaluate_all("all => all.map(b => b.id.slice(4))")
    assert set(lists) >= set(OWN_LISTS.values()) - {"levels"}
    for field in lists:
        editor.overview()
        editor(f"#add-{field}").click()
        assert len(editor.stored()[field]) == 1
        expect(editor.panel).not_to_contain_text(UNWORDED)
    editor.tab("check")
    expect(editor.panel).not_to_contain_text(UNWORDED)


def counting_rule(editor):
    """If "alarm" is 1: for the orc's group, change "alarm" and open the door."""
    editor.rule("round")
    editor.only_if("compare")
    editor.choose("triggers.0.provided.0.this", "A variable")
    editor.choose("triggers.0.provided.0.this.variable", "New…")
    editor.page.keyboard.type("alarm")
    editor.then("for")
    editor.choose("triggers.0.then.0.who", "Pick a monster on the map…")
    editor.click(*ORC)
    editor.field("triggers.0.then.0.then").select_option("do:set")
    editor.field("triggers.0.then.0.then.0.value.plain").fill("-2")
    editor.field("triggers.0.then.0.then").select_option("do:open")
    editor.click(*DOOR)


def test_names_and_doors_are_followed_into_nested_terms(editor):
    counting_rule(editor)
    editor.overview()
    editor("#variables-0").click()
    editor.field("variables.0.name").fill("noise")
    editor.click(*ORC)
    editor.panel.get_by_label("Group, for rules").fill("guards")
    editor.drag(DOOR, (4, 4, "E"))
    [rule] = editor.stored()["triggers"]
    assert rule["provided"][0]["this"] == {"number": "variable", "variable": "noise"}
    inner = [{"do": "set", "variable": "noise", "value": -2}, {"do": "open", "door": [4, 4, "E"]}]
    assert rule["then"] == [{"do": "for", "who": {"tag": "guards"}, "then": inner}]
    editor.press("Delete")
    expect(editor("#toast")).to_contain_text("It was named by: Rule 1.")


def test_what_is_in_use_is_deleted_after_a_warning_and_the_check_leads_to_the_menu(editor):
    counting_rule(editor)
    editor.overview()
    editor('[data-path="f-variables-0"]').get_by_label("Delete").click()
    expect(editor.panel.get_by_role("alert")).to_contain_text("Rule 1")
    assert editor.stored()["variables"] == [{"name": "alarm"}]
    editor.button("Delete it anyway")
    editor.saved()
    editor.tab("check")
    editor.button("Rule 1, “Change a variable”: It names “alarm”")
    menu = editor.field("triggers.0.then.0.then.0.variable")
    expect(menu).to_be_focused()
    expect(menu).to_be_in_viewport()
    note = editor('[data-path="f-triggers-0-then-0-then-0-variable"] > .note')
    expect(note).to_have_text("It names “alarm”, which the adventure does not have.")


def test_menus_offer_no_roll_where_none_can_be_made_and_no_figure_that_the_moment_lacks(editor):
    def labels(path):
        return set(editor.field(path).locator("option").all_text_contents())

    roles = {"The figure that it affects", "The one who did it", "The one it was done to"}
    editor.rule("round")
    editor.then("for")
    assert labels("triggers.0.then.0.who") & roles == set()
    assert "An adventurer at random" in labels("triggers.0.then.0.who")
    editor.field("triggers.0.when").select_option("kills")
    assert labels("triggers.0.then.0.who") >= roles
    assert labels("triggers.0.victim") & {*roles, "The nearest monster"} == set()
    editor.only_if("exists")
    assert "An adventurer at random" not in labels("triggers.0.provided.0.who")
    editor.only_if("compare")
    assert "number:roll" in offered(editor.field("triggers.0.provided.1.this"))
    editor.overview()
    editor("#add-objectives").click()
    assert "number:roll" not in offered(editor.field("objectives.0.last_round"))


def test_rules_are_duplicated_reordered_and_light_their_places(editor):
    counting_rule(editor)
    editor.rule("start")
    editor.then("switch_rule")
    editor.choose("triggers.1.then.0.rule", "Rule 1")
    editor.overview()
    editor("#trigger-0").hover()
    expect(editor("#lit .beam")).to_have_count(1)
    expect(editor("#lit .shade path").first).to_have_attribute("d", "M8 3h1v1h-1z")
    editor('[data-path="f-triggers-0"]').get_by_label("Duplicate").click()
    editor('[data-path="f-triggers-2"]').get_by_label("Move up").click()
    editor("#trigger-0").click()
    editor.field("triggers.0.name").fill("Bell")
    first, switch, copy = editor.stored()["triggers"]
    assert (first["name"], switch["then"][0]["rule"]) == ("Bell", "Bell")
    assert copy == first | {"name": "Rule 1 (copy)"}


def test_a_deep_rule_fits_the_laptop_and_can_be_read_out(editor):
    counting_rule(editor)
    editor.field("triggers.0.then.0.who.details").click()
    editor.saved()
    assert editor.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert faults(editor.page) == []
    editor.overview()
    assert faults(editor.page) == []
    editor.button("Ready-made twists")
    look(editor.ew, "editor-gallery")
    assert faults(editor.page) == []
