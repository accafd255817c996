"""Objectives, countdowns, endings and rewards on every screen, and in a campaign."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look, press
from tests.support.browser.dungeon import BRAWL
from tests.support.browser.editor import EditorPage

pytestmark = pytest.mark.slow

MONSTERS = {"number": "count", "who": {"side": "monsters"}}
STORY = {
    "objectives": [
        {"id": "a", "text": "Kill every monster in the tavern.", "left": MONSTERS},
        {"id": "b", "text": "Get out before the watch arrives.", "at_end": True, "last_round": 3},
        {"id": "c", "text": "Keep the mirror whole.", "optional": True},
        {"id": "d", "text": "Unmask the barman.", "secret": True, "optional": True},
    ],
    "variables": [
        {"name": "Broken chairs", "start": 2, "shown": True, "lasts": True},
        {"name": "grudge", "start": 1, "lasts": True},
    ],
    "endings": [
        {"name": "Last orders", "epilogue": "The watch finds an empty room, and a bill."},
        {"name": "A night in the cells", "won": False},
    ],
    "rewards": [
        {"text": "The landlord's thanks", "gold": 240, "items": ["sling"], "shared": True},
        {"text": "Hush money", "gold": 5, "given": "lost"},
    ],
}
SECRETS = re.compile("barman|grudge|cells|Hush")


@pytest.fixture
def story(tmp_path):
    path = tmp_path / "story.json"
    path.write_text(json.dumps(BRAWL | STORY))
    return path


def test_every_screen_shows_the_goals_and_the_ending(room, server, story):
    ew = room.warlock(server)
    ew.play_upload(story)
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()
    screens = {"ew": ew, "phone": ana, "tv": tv}
    for name, screen in screens.items():
        for text in ("3 left", "3 rounds left", "Broken chairs"):
            expect(screen("#goals").get_by_text(text)).to_be_visible()
        look(screen, f"goals-{name}")
    assert ew.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    ew.tap('[data-open="book"]')
    ew.act("score", "a")
    look(ew, "goals-book")
    ew.act("choose_ending", "Last orders")
    for name, screen in screens.items():
        expect(screen("#ending")).to_contain_text("an empty room, and a bill")
        expect(screen("#ending .rewards")).to_contain_text("Barbarian: 240 gold, Sling")
        look(screen, f"goals-ending-{name}")
    assert not SECRETS.search(ana.page.content() + tv.page.content())
    ew.tap('#ending [data-open="book"]')
    ew.act("grant_reward")
    expect(ana("#ending .rewards")).to_contain_text("Hush money")
    look(ew, "goals-rewards")
    ana("#ending .replay-link").click()
    expect(ana("#recap")).to_contain_text("The landlord's thanks")
    look(ana, "goals-recap")
    ana("#recap").get_by_role("button", name="See the board").click()
    ana("#slider").fill("2")
    expect(ana("#goals")).to_contain_text("3 rounds left")
    look(ana, "goals-replay")
    assert "barman" not in ana.page.content()


def test_a_campaign_branches_on_an_ending(room, server, story):
    ew = room.warlock(server)
    ew.upload(story)
    expect(ew.page.get_by_role("button", name="Play it")).to_be_visible()
    ew.page.goto("/")
    press(ew, "New campaign")
    ew.page.get_by_label("Name of the campaign").fill("Pub crawl")
    press(ew, "Begin the campaign")
    press(ew, "Add an adventure")
    ew.page.get_by_label("Map").select_option(label="The Brawl")
    press(ew, "Save")
    press(ew, "Add an adventure")
    ew.page.get_by_label("Title").fill("The morning after")
    ew.page.get_by_label("The Brawl").check()
    ew.page.get_by_label("only after this ending").select_option("Last orders")
    ew.page.get_by_label("only if this variable").select_option("grudge")
    look(ew, "goals-chapter")
    press(ew, "Save")
    press(ew, "The Brawl")
    press(ew, "Play this next")
    press(ew, "Approve all gear")
    press(ew, "Set out")
    ew.settle()
    ew.act("begin")
    if ew('[data-verb="deal"]').count():
        ew.act("deal")
    ew.act("proceed")
    expect(ew("#prologue")).to_have_count(0)
    ew('[data-open="book"]').click()
    ew.act("choose_ending", "Last orders")
    press(ew, "On to the summary")
    expect(ew(".earned")).to_contain_text("The landlord's thanks")
    look(ew, "goals-summary")
    press(ew, "Settle the adventure")
    expect(ew('.stop:has-text("The morning after")')).to_have_class("stop next")
    look(ew, "goals-home")
    ew('#variables li:has-text("grudge") [name=value]').fill("0")
    press(ew, "Save", '#variables li:has-text("grudge")')
    expect(ew('.stop:has-text("The morning after")')).to_have_class("stop closed")
    press(ew, "Chronicle")
    expect(ew("main")).to_contain_text("grudge: 1 → 0")
    look(ew, "goals-chronicle")


def test_the_editor_keeps_the_goals_and_the_book_prints_them(room, server):
    ew = room.warlock(server)
    editor = EditorPage(ew).load(BRAWL | STORY)
    editor.tab("story")
    editor.panel.locator(".chips button").nth(1).click()
    editor.field("objectives.1.failure_ends").check()
    look(ew, "goals-editor")
    editor.overview()
    look(ew, "goals-lists")
    stored = editor.stored()
    assert stored["objectives"][1]["failure_ends"]
    assert (stored["endings"], stored["rewards"]) == (STORY["endings"], STORY["rewards"])
    ew.page.goto(ew.page.url.replace("/edit/", "/print/"))
    expect(ew("main")).to_contain_text("Failed after round 3. Failing it ends the adventure.")
    expect(ew("main")).to_contain_text("On a win, the survivors share 240 gold, Sling.")
    look(ew, "goals-print")
