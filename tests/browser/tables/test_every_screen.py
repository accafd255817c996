"""The tables of both games, in their busiest states, pass the audit at every size."""

import pytest

from tests.support.browser import audit
from tests.support.browser.dungeon import move
from tests.support.browser.questcards import start, turn_a_card

pytestmark = pytest.mark.slow


class Findings(list):
    def look(self, state, *screens):
        for screen in screens:
            role = screen.page.url.rstrip("/").rpartition("/")[2]
            self += [f"{state}, {role}: {fault}" for fault in audit.faults(screen.page)]


def test_the_dungeon_from_the_lobby_to_the_replay(room, ew):
    found = Findings()
    ana, tv = room.phone(ew, "Ana", "Wizard"), room.tv(ew)
    ew.tap('[data-place="barbarian"] [data-verb="join"]')
    found.look("lobby", ew, ana, tv)
    ew.act("begin")
    found.look("draft", ew, ana)
    ew.act("deal")
    found.look("prologue", ana)
    ew.act("proceed")
    move(ana, (5, 4), "3E1", (6, 1))
    ana.tap('[data-menu="magic"]')
    found.look("spells", ana)
    ana.tap('[data-menu="magic"]')
    ana.tap_square(7, 1)
    found.look("roll", ew, ana, tv)
    for tab in ("sheet", "cards", "log"):
        ana.tab(tab)
        found.look(tab, ana)
    for key in ("?", "r", "b"):
        ew.keys("Escape", key)
        found.look(f"key {key}", ew)
    ew.act("finish", "won")
    found.look("ending", ew, tv)
    ew.page.get_by_role("link", name="Recap and replay").click()
    ew("#tale-wizard").wait_for()
    found.look("recap", ew)
    ew.page.get_by_role("button", name="See the board").click()
    found.look("replay", ew)
    assert not found, "\n".join(found)


def test_quest_cards_from_the_lobby_to_a_roll(room, server):
    found, host = Findings(), room.warlock(server)
    start(host, "mansion")
    ana, tv = room.phone(host, "Ana", "Duelist"), room.tv(host)
    found.look("lobby", host, ana, tv)
    host.act("begin")
    turn_a_card(ana)
    found.look("card", host, ana, tv)
    ana.tab("sheet")
    host.keys("r")
    found.look("sheet and rules", ana, host)
    assert not found, "\n".join(found)
