"""Faults that other game-master tools are known to have."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.screens import OTHER_NAME, Warlock

pytestmark = pytest.mark.slow

STALL = "() => { for (const end = Date.now() + 1700; Date.now() < end; ); }"
NEXT_TICK = "() => new Promise((done) => setTimeout(done, 300))"
RETURN = "document.dispatchEvent(new Event('visibilitychange'))"


class Wifi:
    """Stands between a page and its socket, and can lose everything without closing it."""

    def __init__(self):
        self.up = True
        self._dead = set()
        self._sockets = []

    def plug_in(self, page):
        page.route_web_socket("**/ws/**", self._relay)

    def _relay(self, socket):
        self._sockets.append(socket)
        if not self.up:
            return
        server = socket.connect_to_server()
        socket.on_message(lambda message: socket in self._dead or server.send(message))
        server.on_message(lambda message: socket in self._dead or socket.send(message))

    def cut(self):
        self._dead.update(self._sockets)


def wound(ew, adventurer, times=1):
    ew.tap(f'.member[data-select="{adventurer}"]')
    for _time in range(times):
        ew.page.get_by_label("LP down").click()
        ew.settle()


def life(phone):
    return phone("#vitals .lp")


@pytest.mark.rule("T1")
def test_a_phone_that_slept_through_a_wound_wakes_with_its_seat_and_the_right_lp(room, ew):
    wifi = Wifi()
    ana = room.phone(ew, "Ana", "Barbarian", prepare=wifi.plug_in)
    ew.begin()
    expect(life(ana)).to_have_attribute("aria-label", "LP 8/8")
    # With its clock stopped, no heartbeat can come to the rescue: waking itself must.
    ana.page.evaluate("const now = Date.now(); Date.now = () => now")
    wifi.cut()
    wound(ew, "barbarian", 2)
    expect(life(ana)).to_have_attribute("aria-label", "LP 8/8")
    ana.page.evaluate(RETURN)
    expect(life(ana)).to_have_attribute("aria-label", "LP 6/8")
    ana.act("move")
    expect(ew("#prompt")).to_contain_text("Barbarian rolls to move")


@pytest.mark.rule("T1", "T2")
def test_a_phone_whose_socket_died_silently_says_so_and_catches_up_unaided(room, ew):
    wifi = Wifi()
    ana = room.phone(ew, "Ana", "Barbarian", prepare=wifi.plug_in)
    ew.begin()
    expect(ana("#offline")).to_be_hidden()
    wifi.up = False
    wifi.cut()
    ew.act("move")
    ew.roll(3, 4)
    ew.tap_door("3E1")
    expect(ana("#offline")).to_contain_text("Out of date")
    expect(ana("#offline")).to_be_visible()
    ana.sees("barbarian", 2, 1)
    wifi.up = True
    ana.sees("barbarian", 3, 1)
    expect(ana("#offline")).to_be_hidden()
    expect(ana("#log")).to_contain_text("Revealed: Giant Rat 1")


@pytest.mark.parametrize("pause", [STALL, RETURN], ids=["busy", "hidden"])
def test_a_page_that_was_busy_or_hidden_keeps_a_living_socket_and_what_was_open(ew, pause):
    ew.begin()
    ew.tap_door("3E1")
    sockets = []
    ew.page.on("websocket", lambda socket: sockets.append(socket))
    ew.page.evaluate(pause)
    ew.page.evaluate(NEXT_TICK)
    ew.settle()
    expect(ew("#door")).to_be_visible()
    assert sockets == []


@pytest.mark.rule("T3")
def test_end_turn_tapped_twice_passes_one_turn(room, ew):
    held = []

    def delay_commands(page):
        def relay(socket):
            server = socket.connect_to_server()
            socket.on_message(
                lambda text: (
                    held.append((server, text)) if "end_turn" in text else server.send(text)
                )
            )

        page.route_web_socket("**/ws/**", relay)

    # Alone in the dungeon, the Barbarian is offered the same button again at once.
    ana = room.phone(ew, "Ana", "Barbarian", prepare=delay_commands)
    ew.begin()
    ana('[data-verb="end_turn"]').tap()
    ew.act("end_turn")
    ((server, late),) = held
    server.send(late)
    expect(ana("#toast")).to_contain_text("moved on")
    expect(ew("#turn")).to_contain_text("Round 2")

    ew.page.wait_for_timeout(450)
    ew('[data-verb="end_turn"]').dblclick(delay=60)
    ew.settle()
    expect(ew("#turn")).to_contain_text("Round 3")
    expect(ew("#log .round")).to_have_count(3)


@pytest.mark.rule("T6")
def test_undoing_an_opened_door_takes_everything_back_on_every_screen(room, ew):
    ana, tv = room.phone(ew, "Ana", "Barbarian"), room.tv(ew)
    ew.begin()

    def everything():
        parts = "#floors, #wall-lines, #dark, #doors, #props, #figures, #turn, #hint, #log"
        script = "nodes => nodes.flatMap(node => [...node.childNodes].map(n => n.outerHTML))"
        return [sorted(filter(None, s(parts).evaluate_all(script))) for s in (ew, ana, tv)]

    def all_see(text):
        for screen in (ew, ana, tv):
            expect(screen("#hint")).to_contain_text(text)

    ana.act("move")
    ana.roll(3, 4)
    all_see("7 squares")
    before = everything()
    ana.tap_door("3E1")
    all_see("5 squares")
    expect(tv("#f-m1")).to_have_count(1)
    expect(ew("#undo")).to_contain_text("Barbarian opens a door")
    ew.tap("#undo")
    all_see("7 squares")
    assert everything() == before
    ew.tap("#undo")
    ew.tap("#undo")
    for screen in (ew, ana, tv):
        expect(screen("#turn .points i")).to_have_count(2)


@pytest.mark.rule("T10")
def test_a_fumble_choice_outlives_reloads_and_a_killed_server(room, own_server):
    ew = room.warlock(own_server)
    ew.quick_game()
    ew.choose("Real dice")
    ew.choose("Play their turns")
    ana, ben, tv = room.phone(ew, "Ana", "Barbarian"), room.phone(ew, "Ben", "Dwarf"), room.tv(ew)
    ew.begin()
    ew.tap('[data-open="casting"]')
    ew.act("add", "orc")
    ew.tap_square(3, 1)
    ana.act("attack")
    ana.roll("skull", "skull", "kite", "oval")
    ew.roll("fumble", "oval")
    ew.roll("fumble")

    def ana_is_asked():
        expect(ana("#prompt")).to_contain_text("Pick the fumble of Orc 1")
        for screen in (ben, tv):
            expect(screen("#turn")).to_contain_text("Waiting for Barbarian")
            expect(screen("#prompt")).to_have_count(0)
            expect(screen("#tray .die")).to_have_count(7)

    for screen in room.screens:
        screen.page.reload()
    ana_is_asked()
    own_server.kill()
    expect(ana("#offline")).to_be_visible()
    own_server.start()
    for screen in room.screens:
        expect(screen("#offline")).to_be_hidden()
    ana_is_asked()
    ana.act("answer", "6")
    expect(ben("#log")).to_contain_text("Orc 1 is eliminated")


@pytest.mark.rule("T11")
def test_the_ew_follows_real_miniatures_without_rolling(room, ew):
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    ew.drag((2, 1), (7, 2))
    ana.sees("barbarian", 7, 2)
    ew.tap_door("7E1")
    ew.act("door", "open")
    expect(ana("#prop-cupboard-9-0")).to_have_count(1)
    ew.drag((7, 1), (9, 2))
    ana.sees("m1", 9, 2)
    wound(ew, "barbarian")
    expect(life(ana)).to_have_attribute("aria-label", "LP 7/8")
    expect(ana("#turn .points i")).to_have_count(2)
    expect(ana("#log .roll")).to_have_count(0)
    expect(ana("#log .ruling")).to_contain_text(
        ["puts Barbarian", "a door", "Giant Rat 1", "8 → 7"]
    )


@pytest.mark.rule("T12")
def test_everything_works_under_another_name_over_plain_http(room, own_server):
    ew = room.screen(Warlock, f"http://{OTHER_NAME}:{own_server.port}")
    ew.claim(own_server.welcome_path)
    ew.quick_game()
    assert ew.page.evaluate("isSecureContext") is False
    expect(ew(".invite")).to_contain_text(ew.site)
    ew.page.wait_for_function("() => document.querySelector('#invitation img').naturalWidth > 0")
    ew.choose("Play their turns")
    ana = room.phone(ew, "Ana", "Barbarian")
    ew.begin()
    ana.act("sneak")
    expect(ew("#log")).to_contain_text("Barbarian rolls to sneak")


@pytest.mark.rule("T13")
def test_names_and_notes_stay_text(room, server, first_adventure, tmp_path):
    text = "=<script>x()</script>\"'{{ 7 }}%(n)s🐉שלום<img src=x onerror=x()>"
    name = "\"'><script>x()</script>{{ 7 }}🐉שלום"
    first_adventure |= {"title": text, "intro": text, "instructions": text}
    first_adventure["objectives"][0]["text"] = text
    first_adventure["notes"][0] |= {"text": text, "letter": "<b>"}
    first_adventure["monsters"][0] |= {"name": name, "at": [3, 1]}
    path = tmp_path / "odd.json"
    path.write_text(json.dumps(first_adventure))
    ew = room.warlock(server)
    ew.upload(path)
    expect(ew("h1")).to_have_text(text)
    ew.page.get_by_role("button", name="Play it").click()
    ana, tv = room.phone(ew, name, "Barbarian"), room.tv(ew)
    expect(ew("#devices bdi").first).to_have_text(name)
    expect(ew("#seats option:checked")).to_have_text(name)
    expect(tv("#gathered bdi")).to_have_text(name)
    ew.act("begin")
    expect(tv("#prologue h2")).to_have_text(text)
    ew.act("proceed")
    expect(ew("#pins title").first).to_have_text(text)
    expect(ew("#pins text").first).to_have_text("<b>")
    expect(tv("#f-m1 title")).to_have_text(name)
    expect(ew('button[data-verb="attack"]')).to_have_text(
        re.compile(rf"^\s*{re.escape(name)}\s*Wound \d+%Kill \d+%Fumble \d+%\s*$")
    )
    ew.tap('[data-open="book"]:visible')
    ew.act("tell", 0)
    expect(ana("#log li").last).to_have_text(text)
    ew.page.goto("/")
    expect(ew(".tables b").first).to_have_text(text)
    for screen in room.screens:
        expect(screen("body script:not([src^='/static/']), img[src=x]")).to_have_count(0)
