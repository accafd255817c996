"""What is entered from the printed Book at a table with no map, by tapping."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import audit, mapless
from tests.support.browser.dungeon import enlist

pytestmark = pytest.mark.slow


@pytest.fixture
def ew(room, server):
    """In the lobby."""
    ew = room.warlock(server)
    ew.play_from_the_book()
    ew.choose("Real dice")
    ew.choose("Turn dials and act")
    return ew


def count_taps(screen):
    """Returns a function that gives the number of taps since."""
    screen.page.evaluate(
        "() => { window.taps = 0; addEventListener('pointerdown', () => window.taps++, true); }"
    )
    return lambda: screen.page.evaluate("window.taps")


def test_three_orcs_are_two_taps_and_one_undo(ew):
    mapless.begin(ew)
    taps = count_taps(ew)
    ew.tap('button:has-text("Add monsters")')
    ew.tap('[aria-label="3 × Orc"]')
    expect(ew("#foes .name b")).to_have_text(["Orc 1", "Orc 2", "Orc 3"])
    assert taps() == 2
    expect(ew(".popup")).to_have_count(0)

    ew.tap("#undo")
    expect(ew("#foes .figure")).to_have_count(0)


def test_a_group_is_prepared_in_the_lobby_edited_and_shown(ew):
    ew.tap('button:has-text("Prepare monsters and traps")')
    for kind in ("orc", "orc", "goblin"):
        ew.tap(f'li:has([name="count:{kind}"]) button')
    ew('[name="title"]').fill("Room B")
    ew.tap('button:has-text("Keep for later")')
    expect(ew("#waiting-in-lobby")).to_be_hidden()
    ew.tap(".reading-ahead summary")
    expect(ew("#waiting-in-lobby")).to_contain_text("1 × Goblin, 2 × Orc")
    mapless.begin(ew)

    ew.tap('#waiting [aria-label="Edit"]')
    expect(ew('[name="title"]')).to_have_value("Room B")
    ew('[name="count:orc"]').fill("1")
    ew.tap('button:has-text("Keep for later")')
    ew.act("show_monsters")
    expect(ew("#foes .name b")).to_have_text(["Goblin 1", "Orc 1"])
    expect(ew("#waiting")).to_have_count(0)


def test_traps_are_sprung_prepared_found_and_deactivated(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian")
    mapless.begin(ew)
    ew.tap('[data-menu="traps"]')
    ew.tap('label:has([value="pit"])')
    ew.tap('label:has([value="barbarian"])')
    ew.tap('button:has-text("Spring it")')
    expect(ana("#log")).to_contain_text("Barbarian loses 1 LP.")
    ana.act("get_out")
    expect(ew("#log")).to_contain_text("Barbarian is out of the pit.")

    ew.tap('[data-menu="prepare-monsters"]')
    ew.tap('[data-popup="prepare-trap"]')
    ew.tap('label:has([value="spear"])')
    ew.tap('button:has-text("Keep for later")')
    ew.act("show_trap")
    ana.tap('[data-menu="special"]')
    ana.act("deactivate_known")
    ana.roll("5")
    expect(ew("#log")).to_contain_text("The Spear Trap is harmless now.")

    ew("#waiting select").select_option("barbarian")
    expect(ew("#log li:has-text('falls to the bottom')")).to_have_count(2)


def test_a_player_enters_finds_and_hands_a_vial_over_in_two_taps(room, ew):
    ana, ben = room.phone(ew, "Ana", "Barbarian"), room.phone(ew, "Ben", "Dwarf")
    mapless.begin(ew)
    ana.tap('[data-menu="finds"]')
    ana('[name="amount"]').fill("25")
    # Another player's move leaves what is being typed alone.
    mapless.turn(ben, "dwarf")
    expect(ana("#log")).to_contain_text("turned by")
    ana.tap('.amount [type="submit"]')
    ana.tap('[data-menu="finds"]')
    ana("[data-filters]").fill("silver liq")
    expect(ana(".findable button:visible")).to_have_text(["Liquid Silver"])
    ana.act("find_item", "liquid_silver")

    taps = count_taps(ana)
    ana.tap('[data-menu="pack"]')
    ana.act("hand_item:dwarf", "liquid_silver")
    assert taps() == 2
    ana.tap('[data-menu="pack"]')
    ana('[name="amount"]').fill("10")
    ana.tap('[data-submits="hand_gold:dwarf"]')

    expect(ben("#log")).to_contain_text("Barbarian hands Liquid Silver to Dwarf Delver.")
    ew.tap('[data-menu="pack"]')
    expect(ew(".amount")).to_contain_text("has 15")
    ew.tap('[data-popup="pack/dwarf"]')
    expect(ew(".amount")).to_contain_text("has 10")
    expect(ew('[data-item="liquid_silver"]')).to_be_visible()

    for screen, cards in ((ew, 1), (ana, 2)):
        screen.tap('[data-menu="finds"]')
        screen.act("draw_treasure")
        expect(ben("#log li:has-text('Treasure card:')")).to_have_count(cards)


def assert_looks_up_a_fumble_in_two_taps(screen):
    taps = count_taps(screen)
    screen.tap('[data-menu="fumbles"]')
    screen.tap('[role="group"][aria-label="Attack"] [aria-label="2"]')
    expect(screen(".looked-up")).to_contain_text("Disarmed!")
    expect(screen(".looked-up")).to_be_in_viewport(ratio=1)
    assert taps() == 2
    screen.act("roll_fumble", "9.14")
    expect(screen("#log")).to_contain_text("rolls for a fumble: Shot defense")


@pytest.mark.parametrize("following", [False, True])
def test_a_fumble_is_looked_up_in_two_taps(room, ew, following):
    if following:
        ew.quick_game()
        ew.tap('#options [data-send*="true"]')
        ew.act("following")
    ana = room.phone(ew, "Ana", "Barbarian")
    mapless.begin(ew)
    for screen in (ew, ana):
        assert_looks_up_a_fumble_in_two_taps(screen)


def test_each_menu_passes_the_audit(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian")
    enlist(ew, "dwarf", "ranger", "wizard", "knight")
    mapless.begin(ew)
    mapless.send(ew, "prepare_monsters", "book", fields=[["count:orc", "2"], ["title", "W" * 40]])
    mapless.send(ew, "prepare_trap", "book", fields=[["kind", "deep_pit"]])
    faults = audit.faults(ew.page)
    menus = {
        ew: ("monsters", "traps", "prepare-monsters", "pack"),
        ana: ("finds", "pack", "fumbles"),
    }
    for screen, names in menus.items():
        for name in names:
            screen.tap(f'[data-menu="{name}"]')
            faults += [f"{name}: {fault}" for fault in audit.faults(screen.page)]
            screen.keys("Escape")
    assert not faults, "\n".join(faults)
