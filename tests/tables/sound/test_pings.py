"""Pings, over real sockets. The party stands in room A, and has not seen room B."""

import json
import re

import pytest

from tests.support.tables.bot_games import bot_adventure
from tqt.tables.sockets import pings

LIT, HIDDEN_ORC, HIDDEN_FLOOR, ROCK = [3, 2], [9, 0], [8, 2], [40, -7]


@pytest.fixture
def cast(seat_cast):
    return seat_cast(bot_adventure()).begin()


def news(cast, sender, square):
    """All that the EW, Ana, Ben and the TV are each sent."""
    before = [len(each.received) for each in cast.catch_up().sockets]
    sender.do("point", square=square)
    sent = (each.received[n:] for each, n in zip(cast.catch_up().sockets, before, strict=True))
    return [[json.loads(text) for text in texts] for texts in sent]


@pytest.mark.rule("T32")
def test_a_players_ping_is_on_every_screen_and_the_ews_in_the_dark_on_none_but_theirs(cast):
    cast.ew.do("options", phones_act=False)
    cast.ew.play("lp", "dwarf", value=3)
    undo = cast.ew.parts["undo"]
    for (update,) in news(cast, cast.ben, LIT):
        assert update.keys() <= {"ping", "done"}
        assert re.search(r'ping-1" data-square="3 2".*#t-dwarf.*<bdi>Ben<', update["ping"])
    for square in (HIDDEN_ORC, HIDDEN_FLOOR, ROCK):
        (own,), *others = news(cast, cast.ew, square)
        assert "Only you see this ping" in own["ping"]
        assert others == [[], [], []]
    assert all("The Warlock" in update["ping"] for (update,) in news(cast, cast.ew, LIT))
    assert cast.ew.parts["undo"] == undo
    lines = len(cast.ew.lines)
    cast.ew.undo()
    assert len(cast.ew.lines) < lines
    cast.ana.do("point", square=LIT)
    cast.ew.redo()
    assert len(cast.ew.lines) == lines


@pytest.mark.rule("T32")
def test_a_players_ping_is_the_same_whatever_lies_in_the_dark(cast):
    squares = LIT, HIDDEN_ORC, HIDDEN_FLOOR, ROCK
    sent = [str(news(cast, cast.ana, square)) for square in squares]
    assert len({re.sub(r'data-square="[^"]*"', "", each) for each in sent}) == 1
    assert sent[0].count("ping-0") == 4


def test_a_laptop_that_is_turned_to_the_players_is_not_shown_a_secret_ping(cast):
    turned = cast.visitors["ew"].socket(cast.key, "master", "?preview=1")
    heard = len(turned.catch_up().received)
    cast.ew.do("point", square=HIDDEN_ORC)
    assert len(turned.catch_up().received) == heard
    cast.ana.do("point", square=LIT)
    assert "Ana" in turned.catch_up().received[-1]
    turned.close()


def test_a_device_that_keeps_pinging_is_told_to_wait_and_holds_up_no_other(cast):
    answers = [cast.ana.ask({"do": "point", "square": LIT}) for _ping in range(40)]
    assert answers[: pings.BURST] == [None] * pings.BURST
    assert "too-many-pings" in {each["code"] for each in answers if each}
    assert sum('"ping"' in text for text in cast.tv.catch_up().received) == answers.count(None)
    assert cast.ben.ask({"do": "point", "square": LIT}) is None


def test_there_is_no_ping_from_a_tv_or_without_a_board(seat_cast):
    ping, cast = {"do": "point", "square": LIT}, seat_cast(None)
    assert cast.ana.ask(ping)["code"] == "not-offered"
    assert cast.begin().ew.ask(ping)["code"] == "not-offered"
    assert cast.tv.ask(ping)["code"] == "read-only"
    assert cast.ana.ask(ping | {"square": [10**9, 0]})["code"] == "malformed"
