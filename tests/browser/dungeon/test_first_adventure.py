"""The Stolen Bell from the first visit to its end, by tapping, with no override."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.dungeon import fight, move
from tests.support.browser.screens import Warlock

pytestmark = pytest.mark.slow

HITS = ("skull", "skull", "skull")


@pytest.mark.rule("17.6")
def test_an_evening_with_two_phones_and_a_tv(room, own_server):
    ew = room.screen(Warlock, own_server.url)
    ew.claim(own_server.welcome_path)
    ew.page.get_by_role("button", name="Quick game").click()
    ew.settle()
    ana, ben, tv = room.phone(ew, "Ana", "Barbarian"), room.phone(ew, "Ben", "Ranger"), room.tv(ew)
    expect(tv("#gathered li")).to_have_count(2)
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ew.act("begin")
    for screen in (ana, ben, tv):
        expect(screen("#prologue")).to_contain_text("The Stolen Bell")
    ew.act("proceed")
    expect(tv("#figures > g")).to_have_count(2)
    expect(ew("#figures > .unseen")).to_have_count(10)

    # Round 1: through the first door, and a rat each.
    move(ana, (5, 4), "3E1", (6, 1))
    fight(ana, ew, (7, 1), (*HITS, "kite"), ("skull",))
    expect(tv("#f-m1")).to_have_count(0)
    move(ben, (6, 3), (5, 1), (6, 2))
    ben.act("end_turn")
    ew.tap_square(7, 3)
    ew.tap_square(7, 2)
    fight(ew, ben, (6, 2), ("skull",), ("oval", "oval", "skull"))
    expect(ben("#vitals .lp")).to_have_attribute("aria-label", "LP 5/6")

    # Round 2: the Barbarian stamps into the larder and wakes the goblins.
    expect(tv("#turn")).to_contain_text("Round 2")
    move(ana, (4, 3), "7E1", (10, 1))
    expect(tv("#door-12E1")).to_have_class("open")
    expect(ana("#log")).to_contain_text("The snoring stops.")
    ana.tap_square(10, 2)
    ana.act("end_turn")
    fight(ben, ew, (7, 2), HITS, ("kite",))
    move(ben, ("crown",), (9, 2), verb="sneak")
    ben.act("end_turn")
    ew.act("end_turn")

    # Round 3: they leave the goblins behind.
    move(ana, ("crown", 1), "10S3", (10, 6), "8S6", (8, 7))
    ana.act("end_turn")
    move(ben, (6, 6), (10, 5), (9, 6))
    ben.act("end_turn")
    ew.tap_square(10, 8)
    ew.tap_square(9, 7)
    fight(ew, ana, (8, 7), ("skull", "crown", "oval"), ("kite", "skull"))
    ew.act("end_turn")
    ana.tab("sheet")
    expect(ana("#sheet-0 .lp")).to_have_attribute("aria-label", "LP 7/8")
    ana.tab("board")

    # Round 4: the orc falls, and the hall opens.
    fight(ana, ew, (9, 7), (*HITS, "skull"), ("oval", "skull"))
    move(ana, (6, 6), "11E8", (13, 8), (17, 9))
    expect(tv("#figures .antagonist")).to_have_count(1)
    move(ben, ("crown", 2), (8, 7), (11, 8), (15, 8))
    ew.tap('[data-verb="attack"]:has-text("Rat")')  # The EW acts for Ben, and answers for him.
    ew.roll(*HITS)
    ew.roll("skull")
    ew.tap_square(17, 8)
    fight(ew, ana, (17, 9), ("kite", "kite", "oval"), ("kite", "oval"))
    ew.act("end_turn")

    # Round 5: the bell-ringer, and the stairs.
    fight(ana, ew, (17, 8), (*HITS, "skull"), ("skull", "kite"))
    expect(ben("#log")).to_contain_text("Objective achieved")
    move(ana, (2, 2), (17, 6))
    ana.act("leave")
    expect(tv("#ending")).to_have_count(0)
    move(ben, (3, 3), (17, 6))
    ben.act("leave")
    for screen in (ew, ana, ben, tv):
        expect(screen("#ending")).to_contain_text("Mission accomplished")
    expect(ew("#log .ruling")).to_have_count(0)
    # Those who have left are listed one below the other, like everybody else.
    assert len({member.bounding_box()["y"] for member in ew("#party > *").all()}) == 2
    assert ew.page.evaluate("document.documentElement.scrollHeight") == 768
    assert ana.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_quick_game_is_playable_in_three_clicks(room, server):
    ew = room.warlock(server)
    ew.page.goto("/")
    for name in ("Quick game", "Begin the adventure", "To the board"):
        ew.page.get_by_role("button", name=name).click()
    expect(ew("#figures > .adventurer")).to_have_count(4)
    ew.act("move")
    expect(ew("#tray li").first.locator(".die")).to_have_count(2)
