import pytest
from playwright.sync_api import expect

from adventures.editor.twists import TWISTS
from adventures.library.cookbook import examples
from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow

DOOR, ORC = (4, 2, "E"), (8, 3)
SQUARES = (3, 3), (7, 2)


@pytest.fixture
def editor(room, server):
    return EditorPage(room.warlock(server)).two_rooms_and_an_orc("Twisted", DOOR, ORC)


def open_twist(editor, id):
    editor.overview()
    editor.button("Ready-made twists")
    editor(f"#twist-{id}").click()


def answer(editor, twist):
    """With a click for each place that it asks for, in turn, and a word for each text."""
    squares = iter(SQUARES)
    for key in twist.asks:
        control = editor.field(f"twist.{key}")
        if control.evaluate("node => node.matches('input:not([type])')"):
            control.fill("Echo")
        elif control.get_attribute("aria-pressed") == "true":
            editor.click(*{"monster": ORC, "door": DOOR}.get(key) or next(squares))


def test_each_twist_leaves_no_fault_and_is_one_step_of_undo(editor):
    before = editor.stored()
    for twist in (each for twists in TWISTS.values() for each in twists):
        open_twist(editor, twist.id)
        answer(editor, twist)
        editor.button("Add this twist")
        expect(editor("#toast")).to_contain_text(f"Added: {twist.title}.")
        after = editor.stored()
        assert after != before and "$" not in str(after), twist.id
        assert not after.get("draft"), twist.id
        expect(editor.panel.locator(".note")).to_have_count(0)
        editor("#undo").click()
        assert editor.stored() == before, twist.id


def test_a_twist_waits_for_its_answers_and_takes_no_name_twice(editor):
    open_twist(editor, "statue")
    editor.click(3, 3)
    expect(editor("#toast")).to_have_text("No monster stands there.")
    editor.click(*ORC)
    editor.button("Add this twist")
    expect(editor("#toast")).to_have_text("Still to be answered: The door that wakes it")
    editor.click(*DOOR)
    editor.button("Add this twist")
    open_twist(editor, "statue")
    editor.click(*ORC)
    editor.click(*DOOR)
    editor.button("Add this twist")
    stored = editor.stored()
    assert stored["variables"] == [{"name": "Awake"}, {"name": "Awake 2"}]
    assert [each["then"][0]["variable"] for each in stored["triggers"]] == ["Awake", "Awake 2"]
    assert {each["who"]["tag"] for each in stored["standing"]} == {stored["monsters"][0]["tag"]}


def test_a_cookbook_example_opens_at_its_rules_with_its_explanation(room, server):
    editor, example = EditorPage(room.warlock(server)), examples()["w27-gas"]
    editor.page.goto("/adventures/")
    editor.page.get_by_role("link", name="Cookbook").click()
    editor("#w27-gas").get_by_role("button", name="Open a copy").click()
    expect(editor.ready().panel).to_contain_text(example.instructions)
    expect(editor("#trigger-0")).to_contain_text("fills one more room")
