"""A region is built, rendered and encoded once for all the screens that share it."""

import json
from collections import Counter

import pytest

from tests.support.clients import Mirror
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.screens import present
from tqt.engine.screen import EVERYBODY, MASTER_ALONE, Region, Selection
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.tables.publishing.page import Page
from tqt.tables.publishing.publisher import Publisher
from tqt.tables.sockets.protocol import Update, write

SCREENS = {
    "ew": (GAME_MASTER, Selection("master")),
    "tv": (SPECTATOR, Selection("tv")),
    **{seat: (phone(seat), Selection("phone")) for seat in ("hero", "friend", "third")},
}


@pytest.fixture
def stage():
    return Stage("H F T . . .+m")


def publish(stage, pages, watch=lambda region: region):
    publisher, updates, watched = Publisher(stage.match, present), {}, {}
    for name, page in pages.items():
        screen = publisher.screen(*SCREENS[name])
        layout = [(watched.setdefault(each, watch(each)), who) for each, who in screen.regions]
        screen = screen._replace(regions=layout)
        page.advance(updates.setdefault(name, Update()), publisher, screen, [])
    return updates


def test_the_party_share_the_map_and_only_the_player_in_turn_has_marks_of_their_own(stage):
    publisher = Publisher(stage.match, present)
    audiences = {
        name: {region.name: audience for region, audience in publisher.screen(*who).regions}
        for name, who in SCREENS.items()
    }
    assert stage.state.turn == "hero"
    for region in ("ground", "doors", "figures"):
        assert [each[region] for each in audiences.values()] == [MASTER_ALONE, *[EVERYBODY] * 4]
    own_marks = [name for name, each in audiences.items() if each["marks"] != EVERYBODY]
    assert own_marks == ["ew", "hero"]


def test_a_changed_figure_is_drawn_once_for_each_side_and_all_phones_get_the_same_bytes(stage):
    pages, listed, drawn = {name: Page("en") for name in SCREENS}, Counter(), Counter()

    def counting(region):
        def contents(window, selection):
            listed[region.name] += 1
            return region.contents(window, selection)

        def draw(thing):
            drawn[region.name] += 1
            return region.draw(thing)

        return Region(region.name, contents, draw)

    publish(stage, pages)
    stage.do("place", "third", square=(4, 0))
    updates = publish(stage, pages, counting)
    assert (listed["figures"], drawn["figures"]) == (2, 2)
    assert (listed["ground"], drawn["ground"]) == (2, 0)
    [moved] = [each for each in updates["tv"].edit if b'"f-third"' in bytes(each)]
    for seat in ("hero", "friend", "third"):
        assert any(each is moved for each in updates[seat].edit)


def test_nothing_is_sent_when_nothing_has_changed(stage):
    pages = {name: Page("en") for name in SCREENS}
    assert all(update.set for update in publish(stage, pages).values())
    assert list(publish(stage, pages).values()) == [Update()] * len(SCREENS)


def test_screens_prepared_for_a_command_that_was_never_stored_leave_no_trace(stage):
    pages, mirror, stored = {"tv": Page("en")}, Mirror(), stage.match
    mirror.apply(json.loads(write(publish(stage, pages)["tv"])))
    stage.do("place", "third", square=(4, 0))
    lost = Publisher(stage.match, present)
    pages["tv"].prepare(lost, lost.screen(*SCREENS["tv"]))

    stage.match = stored
    stage.do("place", "third", square=(3, 0))
    mirror.apply(json.loads(write(publish(stage, pages)["tv"])))
    assert 'transform="translate(3 0)"' in mirror.parts["f-third"]
