"""Dials at a table with no map, through real sockets."""

import json
import re

import pytest


def life(socket, figure="barbarian"):
    (card,) = (html for html in socket.catch_up().parts.values() if f'figure="{figure}"' in html)
    return int(re.search(r'aria-label="LP (\d+)/', card)[1])


@pytest.fixture
def cast(seat_cast):
    return seat_cast(None).begin()


@pytest.mark.rule("T25")
def test_a_phone_and_the_warlock_turn_the_same_dial_at_once(cast):
    full = life(cast.tv)
    # Both are sent before either screen has heard of the other's.
    down = json.dumps(cast.ana.command("dial:lp", "barbarian", value=-1))
    for socket in (cast.ana, cast.ew):
        socket.connection.send(down)
    cast.tv.until(lambda tv: tv.log.count("turned by") == 2)
    assert [life(socket) for socket in cast.sockets] == [full - 2] * 4
    assert "turned by their player" in cast.ben.log
    assert "turned by the Warlock" in cast.ben.log

    cast.ew.undo()
    assert [life(socket) for socket in cast.sockets] == [full - 1] * 4
    assert cast.ben.log.count("turned by") == 1

    assert cast.ben.attempt("dial:lp", "barbarian", value=-1)["code"] == "not-offered"
    assert cast.tv.attempt("dial:lp", "barbarian", value=-1)["code"] == "read-only"
    assert life(cast.ana) == full - 1


def test_the_warlock_can_stop_phones_from_turning_their_dials(cast):
    assert "Turn dials and act" in cast.ew.parts["options"]
    assert "dial:lp" in cast.ana.parts["own-0"]
    cast.ew.do("options", phones_act=False)
    assert cast.ana.attempt("dial:lp", "barbarian", value=-1)["code"] == "watch-only"
    assert "dial:lp" not in cast.ana.parts["own-0"]


def test_the_app_is_offered_no_seat_and_takes_none(cast):
    assert "automation" not in cast.ew.parts
    assert "The app" not in cast.ew.parts["seats"]
    assert cast.ew.ask({"do": "chair", "automatic": True})
    assert cast.ew.ask({"do": "assign", "seat": "dwarf", "device": None, "bot": True})
