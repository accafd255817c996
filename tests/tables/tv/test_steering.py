"""What steering a TV tells it, and what is stored of that."""

import html
import json
import re
from urllib.parse import quote

import pytest

GEOMETRY = {
    "screen": [1280, 720],
    "window": [1280, 720],
    "offset": [0, 0],
    "board": [980, 500],
    "strip": 94,
}
ID = "0123456789abcdef"
FLAT = {"is": "calibrate", "by": "diagonal", "length": 32, "unit": "in"}
SMALL = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "Two Rooms",
    "map": ["A" * 30 + "BB"] * 4,
    "doors": [{"edge": [29, 1, "E"]}],
    "starts": [[1, 1], [1, 2]],
    "monsters": [{"kind": "orc", "at": [3, 3]}, {"kind": "orc", "at": [31, 1]}],
}
LARGE = SMALL | {"map": ["A" * 30 + "B" * 20] * 4 + ["#" * 30 + "B" * 20] * 20}


def plug_in(cast, id=ID, **report):
    text = json.dumps({"id": id, "geometry": GEOMETRY} | report)
    return cast.visitors["tv"].socket(cast.key, "tv", f"?tv={quote(text)}").catch_up()


def steer(cast, change, socket=None):
    refusal = (socket or cast.ew).ask({"do": "steer", "tv": ID, "change": change})
    return refusal and refusal["code"]


def orders(tv):
    text = re.search('data-orders="(.*?)"', tv.catch_up().parts["orders"])[1]
    return json.loads(html.unescape(text))


@pytest.mark.parametrize("first", [{"is": "aim", "at": "whole"}, FLAT], ids=["upright", "flat"])
def test_the_tv_is_told_the_same_whatever_lies_in_the_dark(seat_cast, first):
    heard = []
    for adventure, dark in ((SMALL, [30, 0, 2, 4]), (LARGE, [35, 5, 15, 19])):
        cast = seat_cast(adventure).begin()
        tv = plug_in(cast)
        assert steer(cast, first) is None
        told = [orders(tv)]
        before = len(tv.received)
        assert steer(cast, {"is": "show", "box": dark}) == "tv.dark"
        assert len(tv.catch_up().received) == before
        far = [dark[0] + dark[2], dark[1] + dark[3]]
        for change in (
            {"is": "show", "box": [20, 0, far[0] - 20, far[1]]},
            {"is": "centre", "at": far},
            *[{"is": "pan", "by": [5, 0]}] * 4,
            {"is": "zoom", "closer": False},
        ):
            told.append((steer(cast, change), orders(tv)))
        assert told[-2][0] == "tv.edge"
        assert told[1][1] != told[0]
        heard.append(told)
        tv.close()
    assert heard[0] == heard[1]


def test_steering_is_no_step_and_the_laptop_hears_when_the_action_is_out_of_view(seat_cast):
    cast = seat_cast(SMALL).begin()
    tv, undo = plug_in(cast), cast.ew.catch_up().parts["undo"]
    assert steer(cast, FLAT) is None
    assert steer(cast, {"is": "aim", "at": "follow"}) is None
    assert cast.ew.parts["undo"] == undo
    assert "tv-missed-1" not in cast.ew.parts
    flat = orders(tv)
    cast.ew.play("place", "barbarian", square=[29, 1])
    assert "Barbarian is out of the TV's view" in cast.ew.parts["tv-missed-1"]
    assert orders(tv) == flat
    assert steer(cast, {"is": "aim", "at": "follow"}) is None
    assert "tv-missed-1" not in cast.ew.parts
    moved = orders(tv)
    assert moved["flat"]["pinned"][0] - flat["flat"]["pinned"][0] == 28
    cast.ew.undo()
    assert orders(tv) == moved
    assert not [id for id in cast.ana.catch_up().parts if id.startswith(("tv-", "orders"))]
    tv.close()


def test_single_figures_are_left_out_or_kept_and_hidden_ones_are_never_named(seat_cast):
    cast = seat_cast(SMALL).begin()
    tv = plug_in(cast)
    assert steer(cast, {"is": "side", "side": "party", "left_out": True}) == "tv.not-flat"
    steer(cast, FLAT)
    for side in ("party", "monsters"):
        assert steer(cast, {"is": "side", "side": side, "left_out": True}) is None
    assert steer(cast, {"is": "figure", "id": "dwarf", "left_out": False}) is None
    assert sorted(orders(tv)["flat"]["left_out"]) == ["barbarian", "m1"]
    for hidden in ("h1", "h2", "m2"):
        assert steer(cast, {"is": "figure", "id": hidden, "left_out": False}) == "tv.no-such-figure"
    tv.close()


def test_what_cannot_be_done_is_refused_with_its_cause(cast):
    assert steer(cast, FLAT) == "tv.gone"
    tv = plug_in(cast)
    for change, code in (
        ({"is": "pan", "by": [1, 0]}, "tv.no-map-yet"),
        ({"is": "lay", "flat": True}, "tv.not-calibrated"),
        (FLAT | {"length": 0}, "tv.no-such-size"),
        (FLAT | {"length": 32, "unit": "mm"}, "tv.no-such-size"),
        (FLAT, None),
        ({"is": "size", "length": 25, "unit": "in"}, "tv.no-such-square"),
        ({"is": "zoom", "closer": True}, "tv.holds-still"),
        ({"is": "turn", "to": 4}, "malformed"),
    ):
        assert steer(cast, change) == code
    # Before the start, not even the party's first square is told.
    assert orders(tv)["flat"]["pinned"] is None
    assert steer(cast, FLAT, cast.ana) == "master-only"
    garbled = plug_in(cast, "f" * 16, geometry="large")
    assert "phase" in garbled.parts and "orders" not in garbled.parts
    for socket in (tv, garbled):
        socket.close()


def test_a_tv_brings_its_newer_measurement_back_to_an_older_table(cast):
    plug_in(cast).close()
    calibration = {"density": 40, "screen": [1280, 720]}
    tv = plug_in(cast, setup={"calibration": calibration, "flat": True, "square": 50.8})
    assert steer(cast, {"is": "lay", "flat": True}) is None
    assert orders(tv)["flat"]["square"] == 80
    tv.close()


def test_the_host_steers_while_the_app_is_the_warlock(seat_cast):
    cast = seat_cast(SMALL).begin()
    cast.ew.do("chair", automatic=True)
    tv = plug_in(cast)
    automatic = orders(tv)["box"]
    assert steer(cast, {"is": "aim", "at": "follow"}) is None
    assert orders(tv)["box"]["height"] < automatic["height"]
    tv.close()


def test_moving_the_tv_to_a_monster_keeps_the_active_figure_in_view(seat_cast):
    cast = seat_cast(SMALL | {"monsters": [{"kind": "orc", "at": [9, 1]}]}).begin()
    tv = plug_in(cast)
    assert steer(cast, {"is": "show", "box": [0, 0, 3, 3]}) is None
    notice = html.unescape(cast.ew.parts["tv-missed-1"])
    assert steer(cast, json.loads(re.search(r"{.*}", notice)[0])["change"]) is None
    assert "tv-missed-1" not in cast.ew.parts
    tv.close()
