"""Story cards, the journal and the whole log, on real screens."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import access_faults
from tests.support.browser.campaign import look
from tests.support.browser.screens import Player
from tests.support.browser.solo import solo_lobby
from tests.support.tables.bot_games import in_round
from tests.support.tables.story import read, story_adventure

pytestmark = pytest.mark.slow

CLUE = "Scratched under the table: the key is in the soup."
SMALL_TV = {"viewport": {"width": 1280, "height": 720}}


def gather(room, server, tmp_path, **fields):
    path = tmp_path / "story.json"
    path.write_text(json.dumps(story_adventure(**fields)))
    ew = room.warlock(server, reads=True)
    ew.play_upload(path)
    ana, tv = (room.screen(Player, ew.site, *each, reads=True) for each in ((), (SMALL_TV,)))
    ana.join(ew.code, "Ana")
    ana.take("Barbarian")
    tv.join(ew.code, button="TV")
    return ew, ana, tv


def socket_beside(ew, room, server):
    return closing(room.account(server).socket(ew.page.url.split("/")[4], "master"))


def test_a_villain_an_objective_and_the_ending(room, server, tmp_path):
    ew, ana, tv = gather(room, server, tmp_path)
    ew.begin()
    screens = {"ew": ew, "phone": ana, "tv": tv}
    with socket_beside(ew, room, server) as tools:
        tools.play("reveal", square=[8, 1])
        tools.play("score", value="boss")
        for name, screen in screens.items():
            expect(screen(".story-card")).to_contain_text("Grabbit")
            expect(screen(".story-card")).to_contain_text("1 more to read")
            look(screen, f"villain-{name}")
            assert not access_faults(screen.page)
        ew.tap('.story-card button:text("Put away for everybody")')
        for name, screen in screens.items():
            expect(screen(".story-card")).to_contain_text("Objective achieved")
            expect(screen("#goals .current")).to_contain_text("Now get out")
            look(screen, f"objective-{name}")
        tools.play("finish", value="won")
    expect(ana("#ending")).to_be_hidden()
    ew.tap('.story-card button:text("Put away for everybody")')
    for name, screen in screens.items():
        expect(screen("#ending")).to_be_visible()
        expect(screen("#ending")).not_to_contain_text("Silence the landlord")
        look(screen, f"ending-{name}")
    assert not access_faults(ana.page)
    ew.tap('.bar [data-open="book"]')
    ew.tap('[data-pane="journal-story"]')
    expect(ew("#journal-pages")).to_contain_text("The yard is quiet at last.")
    look(ew, "journal-ew")
    assert not access_faults(ew.page)


@pytest.mark.rule("T31")
def test_the_text_stays_while_the_monsters_move_and_can_be_read_five_rounds_later(
    room, server, tmp_path
):
    clue = {"when": "turn_end", "then": [read(CLUE)]}
    ew, ana, tv = gather(room, server, tmp_path, triggers=[clue])
    ew.begin()
    with socket_beside(ew, room, server) as tools:
        tools.play("lp", "barbarian", value=40)
        tools.play("end_turn", "barbarian")
        tools.play("step", "m1", seat="ew", square=[4, 0])
        tv.sees("m1", 4, 0)
        expect(tv(".story-card")).to_contain_text(CLUE)
        tools.play("end_turn", seat="ew")
        tools.do("chair", automatic=True)
        ana.act("end_turn")
        for screen in (ana, tv):
            expect(screen(".story-card")).to_contain_text(CLUE)
            expect(screen(".story-card")).to_contain_text("The app waits")
        ana.page.reload()
        expect(ana(".story-card")).to_contain_text(CLUE)
        look(ana, "waiting-phone")
        assert in_round(2)(tools.catch_up())
        ana.tap(".story-card .primary")
        expect(tv(".story-card")).to_have_count(0)
        tools.until(in_round(3), reads=False)
        tools.do("chair", automatic=False)
        for _round in range(4):
            tools.play("end_turn", "barbarian")
            for n in range(45):
                tools.play("lp", "barbarian", value=20 + n % 2)
            tools.play("end_turn", seat="ew")
        ana.page.reload()
        ana.settle()
        expect(ana(".story-card")).to_have_count(0)
        ana.tab("log")
        log = ana("#log")
        expect(log).not_to_contain_text(CLUE)
        log.evaluate("log => log.scrollTop = 0")
        expect(log).to_contain_text("The adventure begins")
        expect(log.get_by_text(CLUE)).to_have_count(1)
        log.get_by_text(CLUE).scroll_into_view_if_needed()
        place = log.get_by_text(CLUE).bounding_box()
        tools.play("lp", "barbarian", value=33)
        expect(log.locator("li").last).to_contain_text("33")
        look(ana, "log-phone")
        assert log.get_by_text(CLUE).bounding_box() == place
    ana.tap('[data-pane="journal-story"]')
    expect(ana("#journal-pages")).to_contain_text("FINCH")
    expect(ana("#journal-pages")).to_contain_text(CLUE)
    look(ana, "journal-phone")
    assert not access_faults(ana.page)


def test_a_solo_player_reads_the_prologue_and_then_the_cards(room, server):
    opening = {"when": "round", "round": 1, "then": [read("\n\n".join([CLUE * 3] * 6))]}
    goals = [
        {"id": id, "text": f"Find the {id} of the landlord's long-lost brother-in-law."}
        for id in ("hat", "coat")
    ]
    solo = solo_lobby(
        room, server, story_adventure(triggers=[opening], objectives=goals), reads=True
    )
    solo.act("join")
    solo.act("begin")
    expect(solo("#prologue")).to_be_visible()
    expect(solo(".story-card")).to_be_hidden()
    solo.act("proceed")
    expect(solo(".story-card")).to_be_visible()
    look(solo, "solo")
    solo.tap(".story-card .primary")
    expect(solo(".story-card")).to_have_count(0)
    solo.tap("#goals")
    expect(solo("#all-goals").get_by_text("coat")).to_be_visible()
    look(solo, "solo-goals")


def test_a_long_log_keeps_to_its_end_as_it_drops_its_first_lines(room, server, tmp_path):
    ew, _ana, _tv = gather(room, server, tmp_path)
    ew.begin()
    gap = """async () => {
        const main = document.querySelector("script[src*='dungeon/main']").src;
        const { apply } = await import(new URL("../table/page.js", main));
        const log = document.getElementById("log");
        for (const lines of [300, 5, 5, 5]) {
            apply({ log: Array(lines).fill("<li>A line</li>") });
            log.getBoundingClientRect();
            for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
        }
        return log.scrollHeight - log.scrollTop - log.clientHeight;
    }"""
    assert ew.page.evaluate(gap) < 2
