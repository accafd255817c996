"""The Heroic Rules at a table with no map, by tapping."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.dungeon import assert_fits, enlist, roll
from tests.support.browser.mapless import begin, bring, card, dial

pytestmark = pytest.mark.slow


@pytest.fixture
def ew(room, server):
    ew = room.warlock(server)
    ew.page.goto("/book/")
    ew.page.get_by_role("button", name="Veteran").click()
    ew('button.primary[type="submit"]').click()
    ew.settle()
    enlist(ew, "barbarian")
    ew.choose("Real dice")
    return ew


def test_a_guard_takes_a_risky_shot_in_the_turn_of_the_warlock(room, ew):
    ana = room.phone(ew, "Ana", "Ranger")
    begin(ew)
    bring(ew, "orc", "goblin")
    ana.tap('#actions [data-menu="heroic"]')
    assert_fits(ana, "no-map-heroic")
    ana.act("on_guard")

    ana.tap('#actions [data-menu$="/shoot/"]')
    ana('.chips [value="risky_shot"]').check()
    assert_fits(ana, "no-map-risky")
    ana.tap('#targets [data-value="m1"]')
    roll(ana, "shoots", rest="skull")
    ew.tap('#prompt button:has-text("Goblin 1")')

    expect(ew("#log")).to_contain_text("Ranger has an action in hand")
    expect(ew("#log")).to_contain_text("The blow falls on Goblin 1 instead.")


def test_a_free_attack_on_a_runner_and_a_test_on_demand(ew):
    begin(ew)
    bring(ew, "orc")
    lp = int(dial(ew, "barbarian").text_content())
    ew.tap(f"{card('m1')} .name")
    ew.tap('#actions [data-menu="heroic"]')
    ew.tap('#menus button:has-text("Free attack")')
    ew('.chips [value="run"]').check()
    assert_fits(ew, "no-map-free-attack")
    ew.tap(f"{card('barbarian')} .target > :first-child")
    roll(ew, "Orc 1 attacks", "skull", rest="kite")
    expect(dial(ew, "barbarian")).to_have_text(str(lp - 1))

    ew.tap(f"{card('barbarian')} .name")
    ew('select[data-verb="addiction_test"]').select_option("-2")
    assert_fits(ew, "no-map-addiction")
    roll(ew, "Addiction Test of Barbarian", "2")

    expect(ew("#log")).to_contain_text("Barbarian is in withdrawal")
