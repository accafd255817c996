"""A TV that lies flat under miniatures, and one that stands upright, steered from the laptop."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import access_faults, faults
from tests.support.browser.dungeon import fight, move
from tests.support.browser.screens import Player
from tests.support.browser.tv import clipped, enter, grid, look, open_tv_pane, press, send
from tests.support.dungeon.special.cookbook import file_of

pytestmark = pytest.mark.slow

SMALL_TV = {"viewport": {"width": 1280, "height": 720}}
SQUARE = 46
"""An inch, on a screen of 32 inches and 1280 by 720 pixels."""

# Every place that the board has been drawn in, frame by frame, and through reloads.
WATCH = """const watch = () => {
    requestAnimationFrame(watch);
    if (!sessionStorage.places || !document.querySelector("#floors > *")) return;
    const { a, b, e, f } = board.getScreenCTM();
    const place = [a, b, e, f].map((each) => each.toFixed(2)).join();
    if (!sessionStorage.places.includes(place)) sessionStorage.places += ` ${place}`;
};
watch();"""


def table_with_tv(room, ew, **options):
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.screen(Player, ew.site, SMALL_TV, **options)
    tv.page.add_init_script(WATCH)
    tv.join(ew.code, button="TV")
    ew.begin()
    open_tv_pane(ew)
    return ana, tv


def lay_flat(ew, tv):
    press(ew, "Laid flat")
    enter(ew, "The screen's diagonal", "32")
    expect(tv("body.flat")).to_be_attached()


@pytest.mark.rule("T30")
def test_no_square_moves_unless_the_warlock_moves_the_view(room, own_server):
    ew = room.warlock(own_server, reads=True)
    ew.quick_game()
    ana, tv = table_with_tv(room, ew, reduced_motion="no-preference")
    lay_flat(ew, tv)
    press(ew, "The party")
    press(ew, "Monsters")
    x, y, *axes = start = grid(tv)
    assert axes == [SQUARE, 0, 0, SQUARE]
    tv.page.evaluate("sessionStorage.places = ' '")
    expect(tv("#f-barbarian > use")).to_be_hidden()

    # A reveal, whose monsters are shown for their miniatures to be put on.
    move(ana, (5, 4), "3E1", (6, 1))
    expect(tv("#f-m1 > use")).to_be_visible()
    look(tv, "flat-reveal")
    look(ew, "flat-laptop")
    # Prompts, dice, and a fumble, at which an upright TV's board would shake.
    fight(ana, ew, (7, 1), ("skull", "skull", "skull", "fumble"), ())
    ana.roll(1)
    expect(tv("#log .fumble").first).to_be_attached()
    # A story card, a ping and a handout, which keep to a side.
    send(ew, {"do": "play", "command": {"verb": "tell", "value": 0}})
    expect(tv(".story-card")).to_be_visible()
    look(tv, "flat-story")
    assert tv(".story-card").bounding_box()["width"] < 1280 * 0.35
    ew.tap(".story-card .primary")
    for request in ({"do": "point", "square": [6, 1]}, {"do": "show", "ref": "items:dagger"}):
        send(ew, request)
    expect(tv(".ping")).to_be_visible()
    expect(tv(".exhibit")).to_be_visible()
    look(tv, "flat-handout")
    assert tv(".exhibit").bounding_box()["width"] < 1280 * 0.35
    tv.page.reload()
    expect(tv("#f-m2 > use")).to_be_visible()
    # The last of its scripts has come.
    expect(tv("#captions")).to_be_attached()
    own_server.kill()
    expect(tv("#offline")).to_be_visible()
    own_server.start()
    for screen in room.screens:
        expect(screen("#offline")).to_be_hidden()
    tv.page.set_viewport_size({"width": 1100, "height": 640})
    assert grid(tv) == start
    tv.page.set_viewport_size(SMALL_TV["viewport"])
    ew.tap("#undo")
    ew.tap('[data-open="book"]')
    ew.act("finish", "won")
    expect(tv("#ending")).to_be_visible()
    look(tv, "flat-ending")
    assert grid(tv) == start
    assert len(tv.page.evaluate("sessionStorage.places").split()) == 1

    # Out of full screen, the page begins under the browser's bars.
    bars = "bars => { window.outerHeight = innerHeight + bars; dispatchEvent(new Event('resize')) }"
    tv.page.evaluate(bars, 80)
    assert grid(tv) == [x, y - 80, *axes]
    tv.page.evaluate(bars, 0)

    open_tv_pane(ew)
    press(ew, "Move the view right")
    press(ew, "Move the view up")
    assert grid(tv) == [x - SQUARE, y + SQUARE, *axes]


@pytest.mark.rule("T30")
def test_no_square_moves_while_bots_play_an_adventure_to_its_end(room, server):
    warlock = room.account(server)
    host = warlock.socket(warlock.open_table("0-a"), "master")
    tv = room.screen(Player, server.url, SMALL_TV, reduced_motion="no-preference")
    tv.page.add_init_script(WATCH)
    tv.join(host.code, button="TV")
    flat = {"is": "calibrate", "by": "diagonal", "length": 32, "unit": "in"}
    host.until(lambda host: "tv-1" in host.parts)
    host.do("steer", tv=tv.page.evaluate("localStorage.tv"), change=flat)
    tv.page.evaluate("sessionStorage.places = ' '")
    host.do("chair", automatic=True)
    for seat in ("barbarian", "dwarf"):
        host.play("join", seat)
        host.do("assign", seat=seat, device=None, bot=True)
    for verb in ("begin", "proceed"):
        host.play(verb, seat="ew")
    host.until(lambda host: "ending" in host.parts)
    expect(tv("#ending")).to_be_attached()
    assert host.log.count("Revealed") > 2
    assert grid(tv)[2:] == [SQUARE, 0, 0, SQUARE]
    assert len(tv.page.evaluate("sessionStorage.places").split()) == 1
    host.close()


def test_a_tv_is_measured_by_a_ruler_turned_and_known_at_the_next_table(room, server, tmp_path):
    path = tmp_path / "crypt.json"
    path.write_text(json.dumps(json.loads(file_of("W26").read_text())))
    ew = room.warlock(server)
    ew.play_upload(path)
    ana, tv = table_with_tv(room, ew)
    press(ew, "Laid flat")
    bar = tv("#ruler-bar").bounding_box()["width"]
    look(tv, "ruler")
    look(ew, "ruler-laptop")
    for wrong, cause in (("a foot", "Type a number"), ("0,5", "Check the number and its unit")):
        enter(ew, "by a ruler", wrong)
        expect(ew("#toast")).to_contain_text(cause)
    assert faults(ew.page, [(1366, 768)]) == []
    enter(ew, "by a ruler", f"{bar / 20:.1f}".replace(".", ","))
    press(ew, "30 mm")
    expect(tv("#ruler")).to_be_hidden()
    assert grid(tv)[2:] == [60, 0, 0, 60]

    # What the laptop frames is what the TV shows, whichever way it is turned.
    for turn, axes in (
        ("90°", [0, 60, -60, 0]),
        ("180°", [-60, 0, 0, -60]),
        ("270°", [0, -60, 60, 0]),
    ):
        press(ew, turn)
        assert grid(tv)[2:] == axes
        frame = ew(".tv-frame rect")
        corner = tv.point(*(float(frame.get_attribute(name)) for name in "xy"))
        expected = {"90°": [1280, 0], "180°": [1280, 720], "270°": [0, 720]}[turn]
        assert corner == pytest.approx(expected, abs=1)
    assert clipped(tv, "turned", [(1280, 720)]) + access_faults(tv.page) == []
    assert faults(ew.page, [(1366, 768)]) == []

    # The miniatures still stand in the chapel, so the TV stays there until it is sent on.
    before = grid(tv)
    move(ana, (3, 3), (4, 1))
    ana.act("climb")
    expect(ew("#tv-notices")).to_contain_text("Barbarian is out of the TV's view.")
    level = tv('#levels [aria-pressed="true"]')
    expect(level).to_have_text("Chapel")
    assert grid(tv) == before
    look(ew, "missed-laptop")
    ew.tap("#tv-notices button")
    expect(level).to_have_text("Crypt")
    assert [(now - then) % 60 for now, then in zip(grid(tv), before, strict=True)] == [0] * 6

    ew.quick_game()
    tv.page.goto(f"/j/{ew.code}/")
    tv.page.get_by_role("button", name="TV").click()
    ew.begin()
    expect(tv("body.flat #f-barbarian")).to_be_in_viewport()
    assert grid(tv)[2:] == before[2:]


def test_the_laptop_steers_an_upright_tv(room, server):
    ew = room.warlock(server)
    ew.quick_game()
    ana, tv = table_with_tv(room, ew)
    move(ana, (5, 4), "3E1", (6, 1))
    expect(tv("#f-m1")).to_be_visible()
    automatic = grid(tv)
    press(ew, "Zoom out")
    farther = grid(tv)
    assert farther[2] == pytest.approx(automatic[2] / 1.3, rel=0.02)
    press(ew, "Move the view right")
    assert grid(tv)[0] == pytest.approx(farther[0] - 2 * farther[2], abs=1)
    frame, pane = ew(".tv-frame rect"), tv("#pane").bounding_box()
    corner = tv.point(*(float(frame.get_attribute(name)) for name in "xy"))
    assert corner == pytest.approx([pane["x"], pane["y"]], abs=2)
    look(ew, "upright-laptop")
    look(tv, "upright")
    assert faults(ew.page, [(1366, 768)]) == []
    # The laptop shows the whole dungeon, and the TV all that is known of it.
    press(ew, "What my screen shows")
    expect(ew("#screens-tv")).to_contain_text("It stays where you have put it.")
    ew(".tv-plan").click(position={"x": 60, "y": 60})
    ew.settle()
    assert grid(tv) != automatic
    press(ew, "Automatic")
    assert grid(tv) == automatic
