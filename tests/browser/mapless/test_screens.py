"""The three screens of a table with no map."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import audit
from tests.support.browser.dungeon import roll
from tests.support.browser.mapless import attack, begin, bring, card, dial, send, sit_down, turn

pytestmark = pytest.mark.slow

DOZEN = ["orc"] * 3 + ["goblin"] * 4 + ["skeleton"] * 2 + ["zombie", "mummy", "gargoyle"]


@pytest.fixture
def ew(room, server):
    return sit_down(room.warlock(server), "barbarian")


def test_a_chip_ticked_on_a_phone_changes_the_shot(room, ew):
    ew.choose("Real dice")
    ana = room.phone(ew, "Ana", "Ranger")
    begin(ew)
    bring(ew, "orc")
    ana.tap('#actions [data-menu$="/shoot/"]')
    first, second = (ana('.chips [value^="cover:"]').nth(n) for n in (0, 1))
    first.check()
    second.check()
    expect(first).not_to_be_checked()
    # News from another screen leaves the chips as they are.
    turn(ew, "m1")
    expect(dial(ana, "m1")).to_have_text("1")
    ana.tap('#targets [data-value="m1"]')
    roll(ana, "shoots", rest="skull")
    roll(ew, "Orc 1 defends", rest="kite")
    expect(ew("#prompt h3")).to_contain_text("Orc 1 takes cover")
    expect(ew("#prompt [data-slot]")).to_have_count(2)


def test_a_monsters_spell_is_aimed_by_tapping_a_card(ew):
    begin(ew)
    bring(ew, "hexer")
    ew.tap(f"{card('m1')} .name")
    ew.tap('#actions [data-menu="magic"]')
    name = ew("#menus .spell[data-arm] b").first.text_content()
    ew.tap("#menus .spell[data-arm]")
    ew.tap(".target > :first-child")
    expect(ew("#log")).to_contain_text(name)


def test_a_hand_on_the_passed_device_is_cast_at_a_card(room, server):
    ew = sit_down(room.warlock(server), "wizard")
    begin(ew)
    bring(ew, "orc")
    ew.act("pass_device")
    ew.tap("#passed summary")
    name = ew("#passed .spell[data-arm] b").first.text_content()
    ew.tap("#passed .spell[data-arm]")
    ew.tap(".target > :first-child")
    expect(ew("#log")).to_contain_text(name)


def test_the_keys_attack_and_wound(ew):
    ew.choose("Outcome")
    begin(ew)
    bring(ew, "gargoyle")
    ew.keys("w", "a", "n", "3")
    expect(dial(ew, "barbarian")).to_have_text("7")
    expect(dial(ew, "m1")).to_have_text("3")


def test_a_full_table_fits_and_passes_the_audit_up_to_the_replay(room, server, cheat):
    ew = sit_down(room.warlock(server, cheat), "barbarian", "dwarf", "ranger", "knight")
    ana, tv, found = room.phone(ew, "Ana", "Wizard"), room.tv(ew), []

    def look(state, *screens):
        for screen in screens:
            found.extend(f"{state}, {screen.page.url}: {f}" for f in audit.faults(screen.page))

    look("lobby", ew)
    begin(ew)
    bring(ew, *DOZEN)
    attack(ew, "barbarian", "m12")
    for screen in (ew, tv):
        assert screen(".figures").evaluate("node => node.scrollHeight <= node.clientHeight")
    ew.act("slay")
    look("play", ew, ana, tv)
    ew.tap(f"{card('ranger')} .shoot")
    ana.tap('#actions [data-menu$="/attack/"]')
    look("aim", ew, ana)
    ew.tap('[data-open="book"]')
    ew.act("finish", "won")
    look("ending", ew)
    ew.page.get_by_role("link", name="Recap and replay").click()
    expect(ew("#recap")).to_contain_text("slew 1 monster")
    ew("#recap").get_by_role("button", name="Close").click()
    expect(ew("#friends .figure")).to_have_count(5)
    ew.page.keyboard.press("End")
    expect(ew("#foes .figure")).to_have_count(ana("#foes .figure").count())
    look("replay", ew)
    assert not found, "\n".join(found)


def test_ticks_outlast_an_arrival_and_a_phone_aims_by_tapping_a_card(room, ew):
    ew.choose("Real dice")
    ana = room.phone(ew, "Ana", "Ranger")
    begin(ew)
    bring(ew, "orc")
    send(ew, "grant", "ranger", value="fire_flask")
    ana.tap('#actions [data-menu="special"]')
    ana.tap('#menus [data-menu*="fire_flask"]')
    ana('.chips [value="area:m1"]').check()

    bring(ew, "goblin")
    expect(ana('.chips [value="area:m2"]')).not_to_be_checked()
    expect(ana('.chips [value="area:m1"]')).to_be_checked()
    expect(ana("#own .target")).to_have_count(0)
    ana(f"{card('m2')} .target > button").click()

    expect(ew("#log")).to_contain_text("uses Fire Flask")


def test_a_spell_aimed_out_of_turn_is_named_to_its_caster(room, ew):
    ana = room.phone(ew, "Ana", "Wizard")
    begin(ew)
    bring(ew, "orc")
    ana.tap('#actions [data-menu="magic"]')
    aimed = "#menus .spell:is([data-arm], [data-menu])"
    name = ana(f"{aimed} b").first.text_content()
    ana.tap(aimed)
    expect(ana(".aim header")).to_contain_text(f"casts {name}")


def test_one_tap_begins_the_next_round(ew):
    begin(ew)
    ew.act("next_round")
    expect(ew("#turn")).to_contain_text("Round 2")


def test_escape_closes_a_drawer_and_keeps_the_selection(ew):
    begin(ew)
    bring(ew, "orc")
    ew.tap(f"{card('m1')} .name")
    ew.page.get_by_role("button", name="Table", exact=True).click()
    ew.keys("Escape")
    expect(ew(".drawer.open")).to_have_count(0)
    expect(ew("#in_hand")).to_contain_text("Orc 1")
