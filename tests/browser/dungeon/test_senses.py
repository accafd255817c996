"""What is seen, heard and felt when something happens."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.dungeon import fight, move
from tests.support.browser.screens import Player

pytestmark = pytest.mark.slow

SPY = """
    window.felt = [];
    navigator.vibrate = () => felt.push("buzz");
    const { start } = OscillatorNode.prototype, { animate } = Element.prototype;
    OscillatorNode.prototype.start = function (at) { felt.push("note"); start.call(this, at); };
    Element.prototype.animate = function (...how) {
        felt.push(this.id === "flash" ? `flash-${this.className}` : this.getAttribute("href"));
        return animate.apply(this, how);
    };
"""


def felt(screen):
    return set(screen.page.evaluate("felt.splice(0)")) - {None}


def spied_on(room, ew, name, adventurer, **options):
    phone = room.screen(Player, ew.site, **options)
    phone.page.add_init_script(SPY)
    phone.join(ew.code, name)
    phone.take(adventurer)
    return phone


def test_blows_are_seen_sound_is_optional_and_a_phone_calls_its_owner(room, ew):
    ana = spied_on(room, ew, "Ana", "Barbarian")
    ben = spied_on(room, ew, "Ben", "Dwarf", reduced_motion="no-preference")
    ben.page.get_by_role("button", name="Sound").tap()
    ew.begin()
    expect(ana.page).to_have_title("▶ Your turn")
    assert felt(ana) == {"buzz"}
    assert "buzz" not in felt(ben)

    move(ana, (5, 4), "3E1", (6, 1))
    ben.sees("barbarian", 6, 1)
    assert felt(ben) == {"flash-reveal", "#burst-reveal", "note"}

    fight(ana, ew, (7, 1), ("skull", "skull", "kite", "kite"), ("skull",))
    expect(ben("#f-m1")).to_have_count(0)
    expect(ben.page).to_have_title("▶ Your turn")
    expect(ben("#reader")).to_contain_text("Your turn: Dwarf Delver")
    assert felt(ben) == {"flash-death", "#burst-death", "buzz", "note"}

    move(ben, (2, "fumble"))
    assert felt(ben) >= {"flash-fumble", "#burst-fumble"}
    ew.tap('#party [data-select="dwarf"]')
    ew.act("lp", 6)
    expect(ben("#vitals .lp")).to_have_attribute("aria-label", "LP 6/7")
    assert felt(ben) >= {"flash-wound", "#burst-hit", "buzz"}

    # Ana asked for less motion, and never turned the sound on.
    expect(ana.page).not_to_have_title("▶ Your turn")
    assert felt(ana) == set()
