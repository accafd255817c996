"""Everybody tries every door."""

import re
import sqlite3
import typing
from contextlib import closing
from itertools import cycle

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.clients import PASSWORD, Visitor
from tests.support.routes import ROUTES
from tqt.tables.sockets import protocol

LEADS_TO = {
    "pack-delete": "/packs/",
    "language": "/.*",
    "compendium-remove": "/compendium/",
    "compendium-retire": "/compendium/",
    "compendium-reset-table": "/compendium/",
    "play": "/t/.*",
    "adventure-new": "/adventures/.+/edit/",
    "adventure-playtest": "/t/.*",
    "adventure-delete": "/adventures/",
    "cards-play": "/t/.*",
    "cards-afresh": "/cards/",
    "quest-new": "/adventures/cards/.+",
    "quest-delete": "/cards/",
    "table-delete": "/",
    "join": "/[jt]/.*",
    "table-after": "/campaigns/.*",
    "campaign-discard": "/",
    "campaign-purge": "/",
}


@pytest.fixture(scope="module")
def rival(server):
    script = f"Account.objects.create_user('rival', password={PASSWORD!r})"
    assert server.run("shell", "-c", script).returncode == 0
    return Visitor(server).sign_in("rival")


@pytest.fixture
def people(server, cast, rival):
    known = {name: cast.visitors[name] for name in ("ana", "tv", "ew")}
    return {"rival": rival, "stranger": Visitor(server), **known}


def stored(server):
    with closing(sqlite3.connect(server.data / "tqt.sqlite3")) as database:
        # The automatic ones come when they are ready.
        return set(database.iterdump()), sorted((server.data / "backups").glob("*_asked.tqt"))


def check_nothing_changes_without_a_token(server, paths):
    # Looking at this page reads the Quest Cards games that other tests have left.
    server.warlock.get(paths["cards"])
    ew, before = server.warlock, stored(server)
    for (name, path), other in zip(paths.items(), cycle(["PUT", "PATCH", "DELETE"])):
        assert ew.http.get(path, follow_redirects=False).status_code < 500
        for method in ("POST", other):
            assert ew.http.request(method, path).status_code == 403, (method, name)
    assert stored(server) == before


def check_outsiders_cannot_post(server, paths, people):
    before = stored(server)
    deed = {"deed": "add_player", "name": "Intruder"}
    for name, (_method, allowed) in ROUTES.items():
        # The TV and the stranger have nothing that Ana lacks.
        for who in {"rival", "ana"} - allowed:
            assert people[who].post(paths[name], deed, follow_redirects=False).status_code < 500
    assert stored(server) == before


@pytest.mark.rule("T14")
@pytest.mark.slow
def test_each_route_serves_only_those_who_may_have_it(server, paths, people):
    check_nothing_changes_without_a_token(server, paths)
    check_outsiders_cannot_post(server, paths, people)
    for name, (method, allowed) in ROUTES.items():
        path, served = paths[name], set()
        for who, visitor in people.items():
            response = getattr(visitor, method)(path)
            assert response.status_code < 500
            arrived = re.fullmatch(LEADS_TO.get(name, path), response.url.path)
            if response.status_code == 200 and arrived:
                served.add(who)
        assert served == allowed, name


@pytest.mark.rule("T14")
def test_another_ew_sees_nothing_of_this_ones_tables_or_library(cast, rival, first_adventure):
    cast.visitors["ew"].open_table(first_adventure | {"title": "Mine alone"})
    home = rival.get("/").text
    assert "Sign out rival" in home
    assert cast.key not in home
    assert "Mine alone" not in home


@pytest.mark.rule("T14")
def test_each_socket_opens_only_for_those_who_may_have_it(cast, people):
    for role, allowed in {"master": {"ew"}, "phone": {"ana"}, "tv": {"ew", "ana", "tv"}}.items():
        for who, visitor in people.items():
            if who in allowed:
                visitor.socket(cast.key, role).close()
                continue
            with pytest.raises(ConnectionClosed) as closed:
                visitor.socket(cast.key, role)
            assert closed.value.rcvd.code == protocol.TURNED_AWAY


def test_a_seat_at_one_table_opens_no_other(cast, seat_cast):
    other, ana = seat_cast(), cast.visitors["ana"]
    ana.http.cookies.set(f"tqt_{other.key}", ana.http.cookies[f"tqt_{cast.key}"])
    assert ana.get(f"/t/{other.key}/phone/").status_code == 404


def test_a_page_of_another_site_cannot_open_the_socket(server, cast):
    for origin in ("http://elsewhere.test", "http://127.0.0.1", "null", "http://["):
        with pytest.raises(InvalidStatus):
            cast.visitors["ew"].socket(cast.key, "master", origin=origin)
    cast.visitors["ew"].socket(cast.key, "master", origin=server.url).close()


@pytest.mark.rule("T14")
def test_the_tv_and_another_player_are_refused_every_request_that_is_not_theirs(cast):
    cast.begin()
    cast.ana.play("move", "barbarian")
    revision, command = cast.ew.catch_up().revision, cast.ana.command
    requests = [
        {"do": "preview", "on": False},
        {"do": "undo", "at": revision},
        {"do": "redo", "at": revision},
        {"do": "take", "seat": "barbarian"},
        {"do": "release", "seat": "barbarian"},
        {"do": "assign", "seat": "barbarian", "device": None},
        {"do": "expel", "device": 1},
        {"do": "decline", "seat": "barbarian", "device": 1},
        {"do": "options", "dice": "app"},
        {"do": "recode"},
        {"do": "show", "ref": "items:dagger"},
        {"do": "take-away", "id": "0"},
        {"do": "steer", "tv": "0" * 16, "change": {"is": "aim", "at": "whole"}},
        {"do": "sound", "volume": 100},
        {"do": "chair", "automatic": True},
        {"do": "pause", "on": True},
        {"do": "suggest"},
        {"do": "accept"},
        {"do": "dismiss"},
        command("answer", "move", "barbarian", faces=["6", "6"]),
        command("cancel", "move"),
        command("stance", "barbarian", value="ask"),
        command("stance", "ew", value="ask"),
        command("lp", "dwarf", value=50),
        command("place", "dwarf", square=[0, 3]),
        command("reseat", "dwarf", value=0),
        command("add", "cast", value="orc", square=[0, 3]),
        command("door", "3E1", value="open"),
        command("reveal", square=[14, 8]),
        command("tell", value=0),
        command("finish", value="won"),
    ]
    every_kind = {kind.__struct_config__.tag for kind in typing.get_args(protocol.Request)}
    assert {request["do"] for request in requests} == every_kind - {
        "ping",
        "point",
        "put_away",
        "earlier",
        "journal",
        "look",
        "menu",
        "section",
    }
    heard = len(cast.ew.received)
    for socket in (cast.ben, cast.tv):
        for request in requests:
            assert socket.ask(request), request
    assert cast.tv.ask({"do": "look", "selected": "dwarf"})["code"] == "read-only"
    assert len(cast.ew.catch_up().received) == heard
    assert "prompt" not in cast.ben.parts


def test_a_phone_cannot_choose_its_own_dice_or_outcome(seat_cast):
    cast = seat_cast(dice="app").begin()
    with_real_dice = cast.ana.command("move", "barbarian") | {"dice": "real"}
    assert cast.ana.ask(with_real_dice)["code"] == "master-only"
    assert cast.ew.ask(with_real_dice) is None
    assert cast.ana.attempt("answer", "move", "barbarian", value=12)["code"] == "master-only"
