"""Following miniatures: drags that are real moves, and what the EW is told to do."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import look
from tests.support.browser.dungeon import assert_fits, cast_any

pytestmark = pytest.mark.slow

CRYPT = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Crypt",
    "map": ["AAAAAABBBBB"] * 4 + ["..........."],
    "doors": [{"edge": [5, 1, "E"]}, {"edge": [9, 3, "S"]}],
    "starts": [[0, 1], [0, 3]],
    "props": [{"kind": "table", "at": [7, 2], "size": [2, 2]}, {"kind": "chest", "at": [10, 0]}],
    "traps": [{"kind": "pit", "at": [3, 0]}],
    "monsters": [
        {"kind": "orc", "at": [8, 0]},
        {"kind": "orc", "at": [9, 1]},
        {"kind": "goblin_archer", "at": [10, 2]},
    ],
}
COUNT = "addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1), true)"


def taps(screen):
    """How many taps and drags the page has felt since it was last asked."""
    return screen.page.evaluate("() => { const n = window.taps ?? 0; window.taps = 0; return n; }")


def lead(ew, first, *squares):
    """Pick a figure up and lead it through these squares, without letting go."""
    ew.page.mouse.move(*ew.point(first[0] + 0.5, first[1] + 0.5))
    ew.page.mouse.down()
    for x, y in squares:
        ew.page.mouse.move(*ew.point(x + 0.5, y + 0.5), steps=6)


def drag(ew, *squares):
    lead(ew, *squares)
    ew.page.mouse.up()
    ew.settle()


def attack(ew, attacker, square, wounds, verb="attack"):
    ew.tap(f'#strip [data-menu="aim/{attacker}/{verb}/"]')
    ew.tap_square(*square)
    ew.act("answer", wounds)


@pytest.fixture
def lobby(room, server, cheat):
    ew = room.warlock(server, cheat)
    ew.page.add_init_script(COUNT)
    ew.page.goto(f"/t/{cheat.open_table(CRYPT)}/")
    ew.settle()
    ew.act("following", "on")
    ew.choose("Outcome")
    for adventurer in ("barbarian", "dwarf"):
        ew.tap(f'[data-place="{adventurer}"] [data-verb="join"]')
    return ew


@pytest.fixture
def ew(lobby):
    look(lobby, "following-lobby")
    lobby.begin()
    taps(lobby)
    return lobby


@pytest.mark.rule("T27")
def test_a_drag_across_a_hidden_pit_stops_in_it_and_says_where_to_put_the_miniature(ew):
    lead(ew, (0, 1), (0, 0), (5, 0))
    route = "M0.5 1.5L0.5 0.5L1.5 0.5L2.5 0.5L3.5 0.5L4.5 0.5L5.5 0.5"
    expect(ew("#drag-route")).to_have_attribute("d", route)
    look(ew, "following-drag")
    ew.page.mouse.up()

    ew.sees("barbarian", 3, 0)
    expect(ew("#f-barbarian")).to_contain_class("sunk")
    expect(ew("#log")).to_contain_text("Barbarian loses 1 LP")
    expect(ew("#corrections b")).to_have_text(
        "Put Barbarian 3 squares east and 1 square north of where it started, in the pit."
    )
    expect(ew("#correction-marks .here")).to_have_attribute("cx", "3.5")
    assert taps(ew) == 1
    look(ew, "following-pit")


def test_a_move_is_one_drag_and_goes_the_way_that_the_pointer_went(ew):
    drag(ew, (0, 1), (0, 0), (2, 0), (2, 1), (4, 1), (4, 0), (5, 0))

    ew.sees("barbarian", 5, 0)
    assert taps(ew) == 1
    expect(ew("#log")).to_contain_text("Barbarian moves 8 squares")
    expect(ew("#corrections")).to_have_count(0)


def test_a_pointer_that_crosses_a_wall_gets_the_shortest_way(ew):
    lead(ew, (0, 3), (10, 3))
    expect(ew("#drag-route")).to_have_attribute("d", re.compile("L5.5 1.5L6.5 1.5.*L10.5 3.5$"))
    ew.page.mouse.up()

    ew.sees("dwarf", 5, 1)


def test_a_reveal_lists_what_to_place_until_it_is_put_away(ew):
    expect(ew("#to-place li")).to_have_count(3)
    drag(ew, (0, 1), (7, 1))
    ew.page.reload()

    expect(ew("#to-place li")).to_have_text(
        [
            "Goblin Archer E3",
            "2 × Orc C1 D2",
            "Chest E1",
            "Table B3–C4",
            "Closed door D4 south side",
        ],
        use_inner_text=True,
    )
    expect(ew("#place-marks rect")).to_have_count(6)
    assert ew.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    look(ew, "following-reveal")
    ew.tap("#preview")
    expect(ew("#to-place, #corrections, #strip-cards > *, #floor-plan")).to_have_count(0)
    ew.tap("#preview")
    ew.act("put_away", "pieces")
    expect(ew("#to-place, #place-marks")).to_have_count(0)


def test_four_rounds_with_seven_attacks_take_at_most_forty_taps_and_drags(ew):
    drag(ew, (0, 1), (4, 1))
    drag(ew, (0, 3), (4, 2))

    drag(ew, (4, 1), (7, 1))
    drag(ew, (5, 1), (8, 1))
    attack(ew, "barbarian", (9, 1), 1)
    drag(ew, (4, 2), (4, 1), (7, 1))
    attack(ew, "m1", (8, 1), 1)
    attack(ew, "m3", (7, 1), 1, "shoot")

    drag(ew, (8, 1), (9, 0))
    attack(ew, "barbarian", (8, 0), 1)
    drag(ew, (7, 1), (8, 1))
    attack(ew, "dwarf", (10, 2), 0)
    attack(ew, "m3", (9, 0), 1, "shoot")

    drag(ew, (9, 0), (10, 1))
    attack(ew, "barbarian", (10, 2), 1)
    drag(ew, (8, 1), (6, 1))

    ew.sees("dwarf", 6, 1)
    expect(ew("#turn")).to_contain_text("Round 4")
    expect(ew("#log")).to_contain_text("Goblin Archer 1 is eliminated")
    assert taps(ew) <= 40


def test_an_attack_from_afar_takes_three_taps_a_chip_one_more_and_a_wound_one(ew):
    drag(ew, (0, 1), (7, 1))
    taps(ew)

    attack(ew, "m2", (0, 3), 2)
    expect(ew("#log")).to_contain_text("Dwarf Delver loses 2 LP")
    assert taps(ew) == 3
    ew.tap('#strip [data-verb="dial:lp"][data-subject="dwarf"][data-number="-1"]')
    expect(ew("#log")).to_contain_text("LP 5 → 4")
    assert taps(ew) == 1

    ew.tap('#once [data-once="real"]')
    ew.tap('#strip [data-menu="aim/m3/shoot/"]')
    ew.tap('.chips :text("Cover +3")')
    look(ew, "following-aim")
    ew.tap_square(0, 3)
    while "cover" not in ew("#prompt h3").text_content():
        ew.roll(*["skull"] * ew("#prompt [data-slot]").count())
    expect(ew("#prompt [data-slot]")).to_have_count(3)


def test_two_taps_or_the_keys_make_the_same_move_and_place_overrules(ew):
    ew.tap('#strip [data-verb="drag"][data-subject="dwarf"]')
    ew.tap_square(4, 3)
    ew.sees("dwarf", 4, 3)
    assert taps(ew) == 2

    ew.tap('#party [data-select="barbarian"]')
    ew.tap('#inspect [data-verb="place"]')
    ew.tap_square(4, 0)
    expect(ew("#log")).to_contain_text("The Warlock puts Barbarian on another square")

    ew.keys("w", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowUp", "Enter")
    ew.sees("barbarian", 2, 0)
    expect(ew("#log")).to_contain_text("Barbarian moves 4 squares")


def test_a_sneaking_drag_makes_no_noise(ew):
    ew.tap("#sneaking")
    drag(ew, (0, 1), (2, 1))
    ew.tap("#sneaking")
    drag(ew, (0, 3), (2, 3))

    expect(ew("#log")).to_contain_text("Dwarf Delver makes noise")
    expect(ew("#log")).not_to_contain_text("Barbarian makes noise")


def test_a_phone_taps_a_lit_square_with_no_roll(room, lobby):
    lobby.choose("Play their turns")
    ana = room.phone(lobby, "Ana", "Barbarian")
    lobby.begin()

    ana("#ways").wait_for()
    look(ana, "following-phone")
    ana.tap_square(2, 1)

    lobby.sees("barbarian", 2, 1)
    expect(ana("#floor-plan, #to-place")).to_have_count(0)


def test_a_monster_casts_from_the_strip_in_a_bundled_adventure(room, server):
    ew = room.warlock(server)
    ew.quick_game()
    ew.act("following", "on")
    ew.begin()
    assert_fits(ew, "following-opening")
    x, y = map(int, re.findall(r"\d+", ew("#f-barbarian").get_attribute("transform")))
    ew.tap('header [data-open="casting"]')
    ew.tap('#cast [data-value="hexer"]')
    ew.tap_square(x + 1, y + 1)
    expect(ew("#to-place")).to_contain_text("Hexer")

    ew.tap('#strip [data-casts="m1"]')
    assert_fits(ew, "following-magic")
    spell = cast_any(ew, "#menus")
    if ew("#targets").count():
        ew.tap("#targets button")

    expect(ew("#log")).to_contain_text(spell)


def test_an_area_card_is_aimed_at_a_square_and_reaches_whom_the_chips_name(room, server, cheat):
    ew = room.warlock(server, cheat)
    ew.page.goto(f"/t/{cheat.open_table(CRYPT)}/")
    ew.settle()
    ew.act("following", "on")
    ew.tap('[data-place="barbarian"] [data-verb="join"]')
    ew.begin()
    drag(ew, (0, 1), (7, 1))
    ew.tap('#strip [data-select="barbarian"]')
    ew('#inspect [data-verb="grant"]').select_option("fire_flask")
    ew.settle()

    ew.tap('#actions [data-menu="special"]')
    ew.tap('#menus [data-menu^="aim/barbarian/use:fire_flask"]')
    ew.tap('.chips :text("Orc 2")')
    look(ew, "following-area")
    ew.tap("#targets [data-arm]")
    ew.tap_square(6, 0)

    expect(ew("#log")).to_contain_text("Orc 2 is eliminated")
    expect(ew("#f-m1")).to_have_attribute("data-lp", "2")


@pytest.mark.parametrize("width", [1366, 1024])
def test_the_drawer_hides_neither_the_map_nor_what_to_place(ew, width):
    drag(ew, (0, 1), (7, 1))
    ew.page.set_viewport_size({"width": width, "height": 768})
    expect(ew("#to-place")).to_be_in_viewport(ratio=1)
    expect(ew("#to-place p")).to_have_text("Way in: A2 west side")
    expect(ew("#corrections em")).to_have_text("That is 1 square west of the door.")

    ew.tap("#improvise-button")
    expect(ew("#improvise #to-place")).to_be_in_viewport()
    drawer, board = ew("#improvise").bounding_box(), ew(".stage").bounding_box()
    assert board["x"] >= drawer["width"]
    assert board["height"] > 768 / 2

    ew.tap("#improvise-close")
    expect(ew("aside.left #to-place")).to_be_visible()
