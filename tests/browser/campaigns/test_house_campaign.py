"""The pack's campaign rules, from the market to the board and back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import end_as_won, found, look, press, set_out, start_playing
from tests.support.browser.dungeon import select

pytestmark = pytest.mark.slow

RULES = (
    "Ranks and followers", "Starting equipment", "Enchanting", "Perishable supplies",
    "Gold divided by five",
)  # fmt: skip


@pytest.mark.rule("house/mercenaries", "house/gold")
def test_a_follower_is_hired_and_led_from_a_phone(room, server):
    ew = room.warlock(server)
    [ana] = found(ew, room, Ana="barbarian")
    press(ew, "Rules")
    for rule in RULES:
        ew.page.get_by_role("checkbox", name=rule).first.check()
    press(ew, "Save")
    press(ew, "Barbarian", "#party")
    press(ew, "Correct")
    ew.page.get_by_label("Gold").fill("90.4")
    ew.page.get_by_label("Why").fill("An inheritance")
    press(ew, "Save the correction")
    press(ana, "Market")
    press(ana, "Hire Sellsword for 40 gold")
    ana("#aisle-enchanting summary").click()
    press(ana, "Enchant Smiling Devil Claymore for 45 gold")
    expect(ana(".shopper .purse")).to_have_text("5.4 gold")
    look(ana, "house-market-phone")
    press(ana, "Sheet")
    expect(ana("#sheet-barbarian")).to_contain_text("Sellsword")
    look(ana, "house-sheet")

    press(ew, "Party", "nav")
    press(ew, "Next adventure")
    set_out(ew)
    ew.choose("Play their turns")
    press(ana, "Go to the table")
    ana.settle()
    start_playing(ew)
    select(ew, "barbarian")
    ew('#inspector input[data-verb="gold"]').fill("7.6")
    ew.page.keyboard.press("Enter")
    expect(ana("#sheet-0")).to_contain_text("7.6 gold")
    look(ana, "house-hirer")
    ana.act("hand_on")
    expect(ana("#turn-slot")).to_contain_text("Sellsword")
    look(ana, "house-follower")
    look(ew, "house-board")
    end_as_won(ew)
    expect(ew("#part-barbarian").get_by_label("Gold gained")).to_have_value("2.2")
    ew("#part-barbarian").get_by_label("Sellsword").check()
    ew("#part-wizard").get_by_role("combobox", name="Liquid Silver").select_option("skull")
    look(ew, "house-summary")
    press(ew, "Settle the adventure")
    press(ew, "Chronicle")
    expect(ew("main")).to_contain_text("a follower dies: Sellsword")
    expect(ew("main")).to_contain_text("Liquid Silver (use it or lose it)")
