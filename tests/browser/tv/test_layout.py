"""What the TV shows round its board, and that none of it is cut off."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import access_faults
from tests.support.browser.dungeon import BRAWL, brawl, fight
from tests.support.browser.screens import TV, Player
from tests.support.browser.tv import SIZES, clipped, look
from tests.support.clients import Visitor

pytestmark = pytest.mark.slow

EVERYBODY = ["barbarian", "dwarf", "ranger", "wizard", "knight", "spellblade", "cutpurse", "witch"]
CONDITIONS = [
    "keen",
    "mighty",
    "stone_skin",
    "wind_ward",
    "poisoned",
    "chilled",
    "dazed",
    "hobbled",
    "cursed",
]
SMALLEST = SIZES[:1]
LONG = "Maximiliano Buenaventura de Todos Santos"
TALE = "The lamps gutter, and somebody has been at the ale again. "
CROWD = BRAWL | {
    "map": ["A" * 12] * 8,
    "starts": [[x, 0] for x in range(8)],
    "intro": TALE * 25,
    "monsters": [
        *({"kind": "prisoner", "at": [x, 2], "side": "ally", "name": LONG} for x in range(4)),
        {"kind": "orc", "at": [9, 6], "name": "W" * 40},
    ],
    "objectives": [{"id": f"o{n}", "text": TALE * 2} for n in range(4)],
    "endings": [{"name": LONG, "epilogue": TALE * 15}],
}


def spanish_tv(room, server, key, code):
    tv = room.screen(Player, server.url, {"viewport": {"width": 1280, "height": 720}}, locale="es")
    cookies = Visitor(server).join(code, tv=True).http.cookies
    cookie = {"name": f"tqt_{key}", "value": cookies[f"tqt_{key}"], "url": server.url}
    tv.page.context.add_cookies([cookie])
    tv.page.goto(f"/t/{key}/tv/")
    tv.settle()
    return tv


def test_the_tv_shows_the_party_the_order_and_a_throw_in_words(room, server, tmp_path):
    ew, ana = brawl(room, server, tmp_path)
    tv = room.screen(Player, server.url, TV, reduced_motion="no-preference")
    tv.join(ew.code, button="TV")
    expect(tv("#party [aria-current] b")).to_have_text("Barbarian")
    expect(tv("#party .lp")).to_have_attribute("aria-label", "LP 8/8")
    expect(tv("#order [aria-current] span")).to_have_attribute("aria-label", "Barbarian")
    tv.page.evaluate("""() => {
        const tumbling = (die) => die.getAnimations().length > 0;
        document.addEventListener("table-update", () => {
            const dice = [...document.querySelectorAll("#tray .die")];
            window.thrown = Math.max(window.thrown ?? 0, dice.filter(tumbling).length);
        });
    }""")
    ew.page.evaluate("document.querySelector('[data-dice=real]').click()")
    ew.settle()
    fight(ana, ew, (1, 0), ("skull", "skull", "kite", "oval"), ("oval", "skull"))
    expect(tv("#tray li b")).to_have_text(
        ["2 skulls, 1 kite shield, 1 oval shield", "1 skull, 1 oval shield"]
    )
    assert tv.page.evaluate("thrown") >= 4
    landed = "tray => Promise.all(tray.getAnimations({ subtree: true }).map((a) => a.finished))"
    tv("#tray").evaluate(landed)
    assert tv("#tray .die").first.bounding_box()["height"] > TV["viewport"]["height"] / 12
    look(tv, "throw")
    ana.act("end_turn")
    expect(tv("#order .played span")).to_have_attribute("aria-label", "Barbarian")
    assert access_faults(tv.page) == []


@pytest.mark.parametrize("adventure", [CROWD, None], ids=["map", "book"])
def test_nothing_is_clipped_at_the_fullest_table(room, server, adventure):
    warlock, name = room.account(server), "map" if adventure else "book"
    key = warlock.open_table(adventure)
    ew = warlock.socket(key, "master")
    for seat in EVERYBODY:
        phone = Visitor(server).join(ew.code, LONG).socket(key, "phone")
        phone.do("take", seat=seat)
        phone.close()
    tv = spanish_tv(room, server, key, ew.code)
    expect(tv("#gathered li")).to_have_count(8)
    faults = clipped(tv, f"{name}-lobby")
    ew.play("begin", seat="ew")
    if "draft" in ew.parts:
        expect(tv("#draft")).to_be_visible()
        faults += clipped(tv, f"{name}-draft", SMALLEST)
        ew.play("deal", seat="ew")
    if adventure:
        expect(tv("#prologue")).to_be_visible()
        faults += clipped(tv, f"{name}-prologue", SMALLEST)
        ew.play("proceed", seat="ew")
    else:
        for _monster in range(20):
            ew.play("add", "cast", value="dread_knight")
    while ew.catch_up().card:
        expect(tv(".story-card")).to_be_visible()
        faults += clipped(tv, f"{name}-card", SMALLEST)
        ew.put_away()
    figures = [["figures", each] for each in (*EVERYBODY, "m1")]
    for number, condition in enumerate(CONDITIONS):
        ew.play("effect:afflict", "effects", fields=[*figures, ["condition", condition]])
        if number == 0:
            expect(tv("#member-7 .badge, #friends-7 .badge").first).to_be_visible()
            faults += clipped(tv, f"{name}-crowd", SMALLEST)
    ew.play("loose:combat", "talk", value=20)
    expect(tv("#tray .die")).to_have_count(20)
    expect(tv("#party > li, #friends > *")).to_have_count(12 if adventure else 8)
    faults += clipped(tv, f"{name}-fullest", [*SIZES, (1280, 1024), (2560, 1080)])
    if adventure:
        id = tv.page.evaluate("localStorage.tv")
        flat = {"is": "calibrate", "by": "diagonal", "length": 40, "unit": "in"}
        for change in (flat, {"is": "turn", "to": 1}):
            ew.do("steer", tv=id, change=change)
            expect(tv(f'body.flat[data-turn="{change.get("to", 0)}"]')).to_be_attached()
            faults += clipped(tv, f"fullest-{change['is']}", SMALLEST)
        ew.do("steer", tv=id, change={"is": "lay", "flat": False})
    ew.play("finish", value="won")
    expect(tv("#ending")).to_be_visible()
    faults += clipped(tv, f"{name}-ending")
    assert "\n".join(faults + access_faults(tv.page)) == ""
    ew.close()
