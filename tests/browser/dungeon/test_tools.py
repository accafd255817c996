"""The EW's tools and the players' lenses, each reached by tapping."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


@pytest.mark.rule("3.5")
def test_the_ew_sets_the_seat_order_and_moves_an_adventurer_to_another_phone(room, ew):
    ana, ben = room.phone(ew, "Ana", "Barbarian"), room.phone(ew, "Ben", "Dwarf")
    ew.tap('[data-place="dwarf"] [aria-label="Earlier in the round"]')
    ew.begin()
    expect(ana("#turn")).to_contain_text("Dwarf Delver")
    ew.tap('[data-open="lobby"]')
    ew.page.get_by_label("Phone of Dwarf Delver").select_option(label="Ana")
    expect(ana("#turn")).to_contain_text("Your turn")
    ew.page.once("dialog", lambda dialog: dialog.accept())
    ew.page.get_by_label("Remove Ben").click()
    expect(ben("h1")).to_have_text("You are not at this table")


def test_one_roll_can_use_other_dice_than_the_table(ew):
    ew.choose("App dice")
    ew.begin()
    ew.tap('[data-once="outcome"]')
    ew.act("move")
    ew.act("answer", 3)
    expect(ew("#hint")).to_contain_text("3 squares left")
    ew.act("end_turn")
    ew.act("sneak")
    expect(ew("#prompt")).to_have_count(0)
    expect(ew("#tray .die")).to_have_count(1)


def test_a_mistapped_die_can_be_taken_back_and_an_action_cancelled(ew):
    ew.begin()
    ew.act("move")
    ew.act("cancel")
    expect(ew("#turn .points i")).to_have_count(2)
    ew.act("move")
    ew.roll(6)
    ew.tap('[data-slot="6"]')
    ew.roll(2, 3)
    expect(ew("#hint")).to_contain_text("5 squares left")


def test_revealing_hiding_and_previewing(room, ew):
    tv = room.tv(ew)
    ew.begin()
    ew.act("reveal")
    ew.tap_square(15, 10)
    expect(tv("#figures .antagonist")).to_have_count(1)
    ew.act("conceal")
    ew.tap_square(15, 10)
    expect(tv("#figures .antagonist")).to_have_count(0)
    expect(ew("#figures > .unseen")).to_have_count(10)
    ew.tap("#preview")
    expect(ew("#figures > g")).to_have_count(4)
    expect(ew("#pins")).to_have_count(0)
    ew.page.reload()
    expect(ew("#figures > g")).to_have_count(4)
    ew.tap("#preview")
    expect(ew("#figures > .unseen")).to_have_count(10)


def test_a_revealed_monster_is_shifted_removed_and_brought_back(room, ew):
    tv = room.tv(ew)
    ew.begin()
    ew.act("reveal")
    ew.tap_square(3, 8)
    ew.tap_square(3, 7)
    ew.tap_square(4, 8)
    tv.sees("m1", 4, 8)
    ew.act("remove")
    expect(tv("#f-m1")).to_have_count(0)
    ew.tap('[data-open="casting"]')
    ew.tap("#fallen button")
    ew.tap_square(0, 3)
    tv.sees("m1", 0, 3)


def test_the_ew_leads_a_lost_adventurer_and_shoves_from_the_board(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian", "Dwarf")
    ew.begin()
    ana.act("move")
    ana.roll("fumble", 1)
    ew.roll(2, 3)
    ew.tap_square(3, 0)
    ew.act("stop")
    ana.act("end_turn")
    ana.act("move")
    ana.roll("fumble", 5)
    ana.tap_square(3, 1)
    ew.tap_square(2, 0)
    ana.sees("barbarian", 2, 0)
    expect(ana("#f-dwarf")).to_have_attribute("transform", "translate(3 1)")


def test_a_player_selects_a_figure_to_see_its_reach_and_sight(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian", "Dwarf")
    ew.begin()
    expect(ana("#prologue")).to_have_count(0)
    expect(ana("#ways")).to_have_count(0)
    ana.tap_square(1, 2)
    expect(ana("#glance")).to_contain_text("Dwarf Delver")
    expect(ana("#ways")).to_be_visible()
    expect(ana("#sight")).to_be_hidden()
    ana.tap("#show-sight")
    expect(ana("#sight")).to_be_visible()


def test_a_pinched_and_dragged_board_follows_the_fingers_and_takes_taps(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian", "Dwarf")
    ew.begin()
    expect(ana("#prologue")).to_have_count(0)
    expect(ana("#f-dwarf")).to_be_visible()
    cdp = ana.page.context.new_cdp_session(ana.page)
    x, y = ana.point(1.5, 2.5)
    square = ana.point(2.5, 2.5)[0] - x

    def touch(kind, *points):
        fingers = [{"x": x + dx, "y": y + dy} for dx, dy in points]
        cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    touch("touchStart", (0, 0))
    touch("touchMove", (20, 60))
    touch("touchEnd")
    assert ana.point(1.5, 2.5) == pytest.approx([x + 20, y + 60], abs=1)
    touch("touchStart", (20, 20), (20, 100))
    touch("touchMove", (20, 10), (20, 110))
    touch("touchEnd")
    # Once it rests, the board is drawn again at its new size and is no longer stretched.
    expect(ana("#mount")).to_have_css("transform", re.compile(r"matrix\(1, 0, 0, 1,"))
    assert ana.point(2.5, 2.5)[0] - ana.point(1.5, 2.5)[0] == pytest.approx(1.25 * square, abs=1)
    ana.tap_square(1, 2)
    expect(ana("#glance")).to_contain_text("Dwarf Delver")


def test_a_barred_button_gives_its_reason_and_rule(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    ana.act("attack")
    expect(ana("#toast")).to_have_text("No enemy is adjacent to Barbarian.8.1")


def test_the_ew_ends_the_adventure_and_plays_on(ew):
    ew.begin()
    ew.tap('[data-open="book"]:visible')
    ew.act("finish", "lost")
    expect(ew("#ending")).to_contain_text("The Warlock prevails")
    ew.act("resume")
    expect(ew("#turn")).to_contain_text("Barbarian")


def test_with_motion_the_board_ends_up_the_same(room, server):
    ew = room.warlock(server, reduced_motion="no-preference")
    ew.quick_game()
    ew.choose("Outcome")
    ew.begin()
    ew.act("move")
    ew.act("answer", 9)
    ew.tap_door("3E1")
    ew.tap_square(6, 1)
    ew.act("attack", "m1")
    ew.act("answer", 1)
    ew.sees("barbarian", 6, 1)
    expect(ew("#log")).to_contain_text("Giant Rat 1 is eliminated")
    expect(ew("#sparks > *, #floors > :not([id]), #dark > :not([id])")).to_have_count(0)


def test_a_table_is_deleted_from_the_hall(ew):
    code = ew.code
    ew.page.goto("/")
    ew.page.on("dialog", lambda dialog: dialog.accept())
    row = ew(f'.tables li:has-text("{code}")')
    row.get_by_label("Delete this game").click()
    expect(row).to_have_count(0)
    ew.page.reload()
    expect(row).to_have_count(0)
