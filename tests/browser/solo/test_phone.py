"""Any player's phone: its row of actions, and giving a seat back."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.campaign import lay_the_table
from tests.support.browser.screens import Player

pytestmark = pytest.mark.slow

ROWS = """buttons => {
    const boxes = buttons.map(button => button.getBoundingClientRect());
    return {
        rows: new Set(boxes.map(box => Math.round(box.top))).size,
        smallest: Math.min(...boxes.flatMap(box => [box.width, box.height])),
        cut: buttons.filter(b => b.scrollWidth > b.clientWidth).map(b => b.textContent),
    };
}"""


def surrounded(foes):
    return {
        "format": "tqt-adventure",
        "version": 1,
        "title": f"Beset by {foes}",
        "map": ["AAAAAAA"] * 5,
        "starts": [[1, 1]],
        "props": [{"kind": "chest", "at": [1, 2]}],
        "monsters": [
            {"kind": "skeleton", "at": at} for at in ([2, 1], [1, 0], [0, 1], [6, 4])[-foes - 1 :]
        ],
    }


@pytest.mark.parametrize(("foes", "locale"), [(2, "es"), (3, "en")])
def test_a_veterans_actions_take_two_rows(room, server, tmp_path, foes, locale):
    (path := tmp_path / "beset.json").write_text(json.dumps(surrounded(foes)))
    ew = room.warlock(server)
    ew.upload(path)
    ew.page.goto(ew('form:has-text("Play it")').get_attribute("action"))
    ew.page.get_by_role("button", name="Veteran").click()
    lay_the_table(ew)
    phone = room.screen(Player, ew.site, locale=locale)
    phone.page.goto(f"/j/{ew.code}/")
    phone('form:has([name="name"]) .primary').click()
    phone.tap('#picker [data-send*="spellblade"]')
    ew.choose("Play their turns")
    ew.act("begin")
    ew.act("deal")
    ew.act("proceed")
    for common in ('verb="move"', 'menu="magic"', 'verb="end_turn"'):
        expect(phone(f"#actions [data-{common}]")).to_be_visible()
    measured = phone("#actions button").evaluate_all(ROWS)
    assert (measured["rows"], measured["cut"]) == (2, [])
    assert measured["smallest"] >= 44
    if foes == 2:
        expect(phone('#actions [data-verb="attack"]')).to_have_count(2)
        phone.tap('#actions [data-menu="more"]')
        phone.tap('#menus [data-menu="heroic"]')
        expect(phone("#menu-heroic")).to_be_visible()
    else:
        phone.tap('#actions :text-is("Attack")')
        expect(phone('#menus [data-verb="attack"]')).to_have_count(3)


def test_a_seat_is_given_back_in_the_draft_and_in_play(room, ew):
    ana = room.phone(ew, "Ana", "Wizard", "Barbarian")
    ew.act("begin")
    ana.page.once("dialog", lambda question: question.accept())
    ana.tap('#draft :text("Give the seat back")')
    ew.act("deal")
    ew.act("proceed")
    expect(ana("#sheets h2")).to_have_text(["Barbarian"])
    expect(ana(".spell")).to_have_count(0)

    ana.tab("sheet")
    ana.take("Barbarian")
    expect(ana("#sheets h2")).to_have_count(1)
    ana.page.once("dialog", lambda question: question.accept())
    ana.take("Barbarian")
    expect(ana("#sheets h2")).to_have_count(0)
    ben = room.phone(ew, "Ben", "Barbarian")
    expect(ben("#sheets h2")).to_have_text(["Barbarian"])
