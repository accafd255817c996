"""The assistant in the browser: a solo round from a phone, and a suggested turn."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.tables.bot_games import bot_adventure

pytestmark = pytest.mark.slow


@pytest.fixture
def host(room, server, cheat):
    return room.warlock(server, cheat)


def test_a_solo_round_against_the_automatic_warlock_from_a_phone(room, host, cheat):
    page = cheat.upload(json.dumps(bot_adventure())).text
    host.page.goto(re.search(r'action="(/play/[\w-]+/)"', page)[1])
    host.page.get_by_label("The app plays the Warlock").check()
    host.page.get_by_role("button", name="Lay the table").click()
    host.settle()
    phone = room.phone(host, "Ana", "Barbarian", "Dwarf")
    phone.act("begin")
    phone.act("proceed")
    expect(phone("#bots")).to_contain_text("The app plays")
    phone.sees("m1", 5, 0)

    phone.act("end_turn")
    phone.act("end_turn")
    expect(phone("#turn")).to_contain_text("Your turn, round 2")
    expect(phone("#log")).to_contain_text("LINNET")
    expect(phone("#log .wound").first).to_be_attached()
    expect(host("#turn")).to_contain_text("Round 2")
    expect(host('[data-verb="reveal"]')).to_be_hidden()
    assert "CANARY" not in host.page.content() + phone.page.content()


def test_the_ew_has_a_turn_suggested_and_plays_it(host, tmp_path):
    (file := tmp_path / "yard.json").write_text(json.dumps(bot_adventure(6)))
    ew = host
    ew.play_upload(file)
    ew.begin()
    for _adventurer in range(4):
        ew.act("end_turn")
    ew.tap("#suggest button:text('whole turn')")
    expect(ew("#suggestion li")).to_have_count(6)
    expect(ew("#plans circle")).to_have_count(6)
    ew.tap("#suggestion .primary")
    expect(ew("#turn")).to_contain_text("ound 2")
    ew.tap("#undo")
    ew.sees("m1", 5, 0)
    expect(ew("#suggest")).to_be_visible()
