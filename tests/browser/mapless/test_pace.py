"""How many taps the usual things take at a table with no map."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.mapless import attack, begin, bring, card, dial, sit_down, turn
from tests.support.browser.taps import COUNT, taps

pytestmark = pytest.mark.slow


@pytest.fixture
def ew(room, server):
    ew = room.warlock(server)
    ew.page.add_init_script(COUNT)
    return sit_down(ew, "barbarian", "dwarf")


def meet(ew, *kinds):
    begin(ew)
    bring(ew, *kinds)
    taps(ew)


def test_a_wound_is_one_tap_and_so_is_a_kill(room, ew):
    ana = room.phone(ew, "Ana", "Dwarf", prepare=lambda page: page.add_init_script(COUNT))
    tv = room.tv(ew)
    meet(ew, "gargoyle")
    taps(ana)
    turn(ana, "dwarf")
    expect(dial(tv, "dwarf")).to_have_text("6")
    assert taps(ana) == 1
    turn(ew, "m1")
    expect(dial(ana, "m1")).to_have_text("4")
    assert taps(ew) == 1
    ew.act("slay")
    expect(tv(card("m1"))).to_have_count(0)
    expect(ew("#log")).to_contain_text("Gargoyle is eliminated")
    assert taps(ew) == 1


@pytest.mark.parametrize("mode", ["Outcome", "App dice", "Real dice"])
def test_an_attack_with_its_outcome_is_three_taps_however_the_table_rolls(ew, mode):
    ew.choose(mode)
    meet(ew, "orc")
    ew.tap(f"{card('m1')} .attack")
    ew.tap(f"{card('dwarf')} .target button:visible >> nth=-1")
    ew.act("answer", 2)
    expect(dial(ew, "dwarf")).to_have_text("5")
    assert taps(ew) == 3


def test_an_attack_with_the_apps_dice_is_two_taps(room, server, cheat):
    ew = room.warlock(server, cheat)
    ew.page.add_init_script(COUNT)
    meet(sit_down(ew, "barbarian", "dwarf"), "gargoyle")
    attack(ew, "dwarf", "m1")
    expect(dial(ew, "m1")).to_have_text("2")
    assert taps(ew) == 2


def test_four_rounds_with_seven_attacks_take_at_most_fifteen_taps_by_dials_alone(ew):
    meet(ew, "orc", "orc", "goblin")
    rounds = (
        [("m1", 1), ("barbarian", 2)],
        [("m1", 1), ("dwarf", 1)],
        [("m2", 2), ("dwarf", 2)],
        [("m3", 1)],
    )
    for target, wounds in (blow for blows in rounds for blow in blows):
        for _wound in range(wounds):
            turn(ew, target)
    expect(ew("#foes .figure")).to_have_count(0)
    expect(dial(ew, "barbarian")).to_have_text("6")
    expect(dial(ew, "dwarf")).to_have_text("4")
    assert taps(ew) <= 15


def test_quick_taps_add_up_and_one_too_many_spares_the_next_monster(ew):
    meet(ew, "orc", "orc")
    ew(f'{card("m1")} [data-number="-1"]').dblclick()
    expect(ew(card("m1"))).to_have_count(0)
    # The tap is dated back, so that it belongs to the same run on a machine of any speed.
    ew.page.evaluate("""() => {
        const tap = new MouseEvent("click", { bubbles: true });
        Object.defineProperty(tap, "timeStamp", { value: 0 });
        document.querySelector('#foes-0 [data-number="-1"]').dispatchEvent(tap);
    }""")
    turn(ew, "dwarf")
    expect(dial(ew, "dwarf")).to_have_text("6")
    expect(dial(ew, "m2")).to_have_text("2")
