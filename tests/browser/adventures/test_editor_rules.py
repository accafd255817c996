import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.editor import EditorPage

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
