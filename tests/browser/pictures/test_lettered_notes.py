import pytest
from playwright.sync_api import expect

from tests.support.browser.editor import EditorPage
from tests.support.browser.pictures import paste_text

pytestmark = pytest.mark.slow

THREE = {"A": "The chest is empty.", "B": "A goblin waits here.", "C": "Él duerme."}
BLOCKS = {
    "A. The chest is empty.\nB. A goblin waits here.\nC. Él duerme.": THREE,
    "(A) The chest is empty.\r\n\r\n(B) A goblin waits here.\r\n\r\n(C) Él duerme.\r\n": THREE,
    "a) The chest is empty.\nb) A goblin waits here.\nc) Él duerme.": THREE,
    "Note A: The chest is empty.\nNota B: A goblin waits here.\nC – Él duerme.": THREE,
    "A\nThe chest is\nemp-\nty.\nB\nA goblin waits here.\nC\nÉl duerme.": THREE,
    "A\tThe chest is empty.\nB\tA goblin waits here.\nC\tÉl duerme.": THREE,
    "A The chest is empty.\nB A goblin waits here.\nC Él duerme.": THREE,
    "A. The chest is empty. B. A goblin waits here. C. Él duerme.": THREE,
    "F. One.\n\nTwo.\nH. Three.": {"F": "One.\n\nTwo.", "H": "Three."},
    "A. See note\nD. It is\nA. Trap.": {"A": "See note", "D": "It is A. Trap."},
    "A goblin waits here.\nI think so.": {},
}


@pytest.fixture
def editor(room, server):
    return EditorPage(room.warlock(server)).start("Notes")


def test_notes_are_read_however_the_book_letters_them(editor):
    script = """async (blocks) => {
        const main = document.querySelector("script[src*='editor/main']").src;
        const { lettered } = await import(new URL("lettered.js", main));
        return blocks.map((block) => lettered(block).notes.map((note) => [note.letter, note.text]));
    }"""
    read = editor.page.evaluate(script, list(BLOCKS))
    assert dict(zip(BLOCKS, map(dict, read), strict=True)) == BLOCKS


def test_a_paste_fills_pins_that_wait_and_overwrites_nothing(editor):
    editor.put("note", 2, 2)
    paste_text(editor.page, "Find the key.\nA. First.\nB. Second.")
    editor.click(6, 2)
    paste_text(editor.page, "A. First.\nB. More.")
    stored = editor.stored()
    assert stored["instructions"] == "Find the key."
    assert stored["notes"] == [
        {"letter": "A", "at": [[2, 2]], "text": "First."},
        {"letter": "B", "at": [[6, 2]], "text": "Second.\n\nMore."},
    ]


def test_control_v_brings_whichever_was_copied_last(editor):
    editor.tab("story")
    editor("#lettered").fill("A. First.\nB. Second.")
    editor.press("Control+a", "Control+x", "Escape")
    editor.put("monster", 2, 2, kind="orc")
    editor.press("Control+v")
    assert len(editor.stored()["notes"]) == 2

    editor.tool("select")
    editor.click(2, 2)
    editor.press("Control+c", "Control+v")
    expect(editor("body")).to_have_attribute("data-mode", "paste")
    editor.click(6, 2)
    assert len(editor.stored()["monsters"]) == 2
