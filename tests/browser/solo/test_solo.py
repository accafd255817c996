"""A whole game on the owner's phone, against the automatic Warlock."""

import pytest
from playwright.sync_api import expect

from tests.support.adventures import media
from tests.support.browser.audit import faults
from tests.support.browser.dungeon import enlist
from tests.support.browser.solo import solo_lobby, square_size
from tests.support.browser.sound import VOICES

pytestmark = pytest.mark.slow

SIZES = [(360, 740), (740, 360)]
LONG_HALL = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Long Hall",
    "map": ["A" * 24] * 4,
    "starts": [[0, 0], [0, 1], [0, 2], [0, 3]],
    "exits": [[0, 0]],
    "props": [{"kind": "chest", "at": [1, 0]}],
    "treasures": [{"at": [1, 0], "then": [{"do": "achieve", "objective": "loot"}]}],
    "objectives": [{"id": "loot", "text": "Loot the chest."}],
    "notes": [{"text": "CANARY", "at": [[2, 0]], "hint": "Try the chest."}],
}


def begin(phone):
    phone.act("begin")
    phone.act("proceed")


@pytest.mark.rule("T35")
def test_leaving_asks_until_the_last_objective_is_met_and_then_the_screen_says_to(room, server):
    phone = solo_lobby(room, server, LONG_HALL, reads=True)
    expect(phone("#invitation")).to_be_hidden()
    assert faults(phone.page, SIZES) == []
    enlist(phone, "barbarian")
    begin(phone)
    expect(phone("#goals")).to_contain_text("Loot the chest.")

    phone.act("move")
    phone.tap('#actions :text("Leave")')
    expect(phone("#menu-leave")).to_contain_text("Loot the chest.")
    assert faults(phone.page, SIZES) == []
    phone.tap('#menu-leave :text("Stay")')
    phone.sees("barbarian", 0, 0)
    phone.tap('#actions :text("Leave")')
    phone.tap('#menu-leave :text("Leave anyway")')
    expect(phone("#ending")).to_contain_text("The Warlock prevails")
    phone.tap("#undo")
    phone.tap("#undo")

    phone.tap("#clue_button")
    expect(phone("#menus")).to_contain_text("Try the chest.")
    assert faults(phone.page, SIZES) == []
    assert "CANARY" not in phone.page.content()
    phone.act("operate:chest")
    expect(phone(".story-card")).to_contain_text("Loot the chest.")
    phone.tap(".story-card .primary")
    expect(phone('#goals :text("get out")')).to_be_in_viewport()
    phone.act("move")
    phone.tap('#actions :text("Leave")')
    expect(phone("#ending")).to_contain_text("Mission accomplished")
    phone.page.get_by_role("link", name="Back to the hall").click()
    expect(phone(".hall")).to_be_visible()


def test_the_camera_stays_close_and_the_host_keeps_its_tools(room, server):
    far_off = {**LONG_HALL, "monsters": [{"kind": "zombie", "at": [23, 3]}]}
    phone = solo_lobby(room, server, far_off)
    begin(phone)
    expect(phone("#party .dial")).to_have_count(8)
    phone.tap('#bots :text("Pause")')
    for _adventurer in range(4):
        assert square_size(phone) >= 35.9
        phone.act("end_turn")
    expect(phone("#turn")).to_contain_text("Warlock")
    assert square_size(phone) >= 35.9
    phone.tap("#undo")
    expect(phone("#party .active")).to_contain_text("Wizard")
    phone.tap("#redo")
    phone.tap('#bots :text("Go on")')
    expect(phone("#turn")).to_contain_text("round 2")

    phone.tap('header [data-open="lobby"]')
    phone.tap('#options :text("Real dice")')
    phone.tap("#inviting summary")
    expect(phone("#invitation img")).to_be_visible()
    assert faults(phone.page, SIZES) == []

    laptop = room.warlock(server)
    laptop.page.goto(phone.page.url)
    expect(laptop("body.master #options")).to_have_attribute("data-mode", "real")

    phone.tap("#automation summary")
    phone.page.get_by_role("button", name="Take the chair").click()
    expect(phone("body.master #preview")).to_be_attached()
    phone.tap('[data-open="lobby"]')
    phone.page.get_by_role("button", name="Hand the chair to the app").click()
    expect(phone("body.solo #party .member")).to_have_count(4)


def test_a_rules_handout_reaches_the_solo_player(room, server):
    shown = [{"do": "show_handout", "handout": "smugglers-chart"}]
    adventure = {**LONG_HALL, "handouts": media.with_media()["handouts"]}
    adventure["treasures"] = [{"at": [1, 0], "then": shown}]
    phone = solo_lobby(room, server, adventure)
    begin(phone)
    phone.act("operate:chest")
    phone.page.wait_for_function("() => document.querySelector('.exhibit img')?.naturalWidth > 1")
    expect(phone("dialog.exhibit")).to_be_visible()


def test_the_prologue_can_be_heard_and_no_caption_covers_a_card(room, server):
    phone = solo_lobby(room, server, {**LONG_HALL, "intro": "Down you go."}, reads=True)
    phone.page.add_init_script(VOICES)
    phone.page.reload()
    phone.page.get_by_role("button", name="Voice and screens").tap()
    phone("#sound-screen").select_option(label="This screen")
    phone.tap("#screens [data-close]")
    phone.act("begin")
    phone.page.wait_for_function("() => said.some(([words]) => words.includes('Long Hall'))")
    phone.act("proceed")
    phone.act("operate:chest")
    expect(phone("#captions")).to_contain_text("A voice reads")
    on_top = """caption => {
        caption.style.pointerEvents = "auto";
        const { x, y, width, height } = caption.getBoundingClientRect();
        return caption.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    assert not phone("#captions > *").last.evaluate(on_top)


def test_a_tap_opens_the_chest_and_undo_leaves_the_board_clear(room, server):
    phone = solo_lobby(room, server, LONG_HALL, reads=True)
    enlist(phone, "barbarian")
    begin(phone)
    phone.tap_square(1, 0)
    expect(phone(".story-card")).to_contain_text("Objective achieved")
    phone.tap("#undo")
    expect(phone("#bots.undone")).to_be_attached()
    expect(phone("#bots")).to_be_hidden()

    phone.page.goto("/")
    expect(phone.page.get_by_role("link", name="Continue a game")).to_be_in_viewport()


def test_the_camera_leans_towards_a_monster_across_the_room(room, server):
    across = {"starts": [[10, 1]], "monsters": [{"kind": "zombie", "at": [16, 1]}]}
    phone = solo_lobby(room, server, LONG_HALL | across)
    enlist(phone, "barbarian")
    begin(phone)
    assert 0 < phone.point(10, 1)[0] < phone.point(17, 1)[0] < 360
