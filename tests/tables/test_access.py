"""Everybody tries every door."""

import json
import re
import sqlite3
import typing
from contextlib import closing
from itertools import cycle

import pytest
from django.urls import URLResolver, get_resolver, reverse
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.campaigns.kit import form_in
from tests.clients import PASSWORD, Visitor
from tqt.tables import protocol

EVERYBODY = {"ew", "rival", "ana", "tv", "stranger"}
ACCOUNTS = {"ew", "rival"}

# Who gets the thing itself, and not a refusal, the sign-in page or the join form.
# Deleting comes last.
ROUTES = {
    "healthz": ("get", EVERYBODY),
    "login": ("get", EVERYBODY),
    "language": ("post", EVERYBODY),
    "enter-code": ("get", EVERYBODY),
    "join": ("get", EVERYBODY),
    "rules": ("get", EVERYBODY),
    "welcome": ("get", set()),
    # Nobody was given this link. test_club.py tries one that was.
    "invitation": ("get", set()),
    "account": ("get", ACCOUNTS),
    "club": ("get", {"ew"}),
    "home": ("get", ACCOUNTS),
    "import": ("get", ACCOUNTS),
    "compendium": ("get", ACCOUNTS),
    "compendium-deck": ("get", ACCOUNTS),
    "compendium-edit": ("get", ACCOUNTS),
    "compendium-copy": ("get", ACCOUNTS),
    "compendium-remove": ("post", ACCOUNTS),
    # No portrait has this name. test_own_cards.py tries one that exists.
    "portrait": ("get", set()),
    "print-cards": ("get", ACCOUNTS),
    "adventure-print": ("get", {"ew"}),
    "library": ("get", ACCOUNTS),
    "adventure-new": ("post", ACCOUNTS),
    "adventure-edit": ("get", {"ew"}),
    "adventure-export": ("get", {"ew"}),
    "adventure-playtest": ("post", {"ew"}),
    "lab": ("get", {"ew"}),
    # It wants a body. test_workshop.py tries it with one.
    "adventure-look": ("post", set()),
    "settings": ("get", ACCOUNTS),
    "backups": ("get", {"ew"}),
    "backup-file": ("get", {"ew"}),
    "play": ("post", {"ew"}),
    "cards": ("get", ACCOUNTS),
    "cards-play": ("post", {"ew"}),
    "cards-afresh": ("post", ACCOUNTS),
    "quest-new": ("post", ACCOUNTS),
    "quest-edit": ("get", {"ew"}),
    "quest-write": ("get", {"ew"}),
    "quest-card": ("get", {"ew"}),
    "quest-export": ("get", {"ew"}),
    "table": ("get", {"ew"}),
    "table-phone": ("get", {"ana"}),
    "table-tv": ("get", {"ew", "ana", "tv"}),
    "table-qr": ("get", {"ew", "ana", "tv"}),
    # This adventure has no picture. test_pictures.py tries these with one that has.
    "table-picture": ("get", set()),
    "phone-picture": ("get", set()),
    "tv-picture": ("get", set()),
    "adventure-picture": ("get", set()),
    # These games have not ended. test_replay.py tries these with ones that have.
    **{
        f"{side}-replay{part}": ("get", set())
        for side in ("table", "phone", "tv", "player")
        for part in ("", "-picture")
    },
    "table-after": ("get", {"ew"}),
    "campaign-new": ("get", ACCOUNTS),
    "campaign-import": ("get", ACCOUNTS),
    "campaign": ("get", {"ew"}),
    "campaign-muster": ("get", {"ew"}),
    "campaign-rules": ("get", {"ew"}),
    "campaign-options": ("get", {"ew"}),
    "campaign-summary": ("get", {"ew"}),
    "campaign-chapter-new": ("get", {"ew"}),
    "campaign-chapter": ("get", {"ew"}),
    "campaign-sheet": ("get", {"ew"}),
    "campaign-correct": ("get", {"ew"}),
    "campaign-print": ("get", {"ew"}),
    "campaign-market": ("get", {"ew"}),
    "campaign-barter": ("get", {"ew"}),
    "campaign-stock": ("get", {"ew"}),
    "campaign-players": ("get", {"ew"}),
    "campaign-chronicle": ("get", {"ew"}),
    "campaign-story": ("get", {"ew"}),
    "campaign-outing": ("get", {"ew"}),
    "campaign-export": ("get", {"ew"}),
    # The link is the key, whoever holds it.
    "player": ("get", EVERYBODY),
    "player-print": ("get", EVERYBODY),
    "player-market": ("get", EVERYBODY),
    "player-barter": ("get", EVERYBODY),
    "player-chronicle": ("get", EVERYBODY),
    "player-story": ("get", EVERYBODY),
    "campaign-discard": ("post", {"ew"}),
    "quest-delete": ("post", {"ew"}),
    "adventure-delete": ("post", {"ew"}),
    "table-delete": ("post", {"ew"}),
}
LEADS_TO = {
    "language": "/.*",
    "compendium-remove": "/compendium/",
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


def campaign_values(warlock):
    """A campaign with a player, and one adventure settled, which had a table."""
    home = warlock.post("/campaigns/new/", {"name": "Ours", "party": "dwarf"}).url.path
    page = warlock.post(f"{home}players/", {"deed": "add_player", "name": "Ben", "who": "dwarf"})
    warlock.post(home, form_in(warlock.get(f"{home}next/"), "seen"))
    key = warlock.post(home, {"deed": "set_out"}).url.path.split("/")[2]
    summary = form_in(warlock.get(f"{home}summary/"), "number")
    warlock.post(f"{home}summary/", summary)
    token = re.search(r"/p/([\w-]+)/", page.text)[1]
    values = {"pk": home.split("/")[2], "key": key, "token": token, "kind": "dwarf"}
    return values | {"name": "0-0-1", "number": 1, "chapter": summary["chapter"][0]}


def routes(resolver=None, outer=()):
    """Each route's name, with those of its arguments."""
    for route in (resolver or get_resolver()).url_patterns:
        names = (*outer, *route.pattern.converters)
        yield from routes(route, names) if isinstance(route, URLResolver) else [(route.name, names)]


@pytest.fixture
def paths(server, cast, first_adventure):
    """An address for every route, which names things that the EW has."""
    arguments = dict(routes())
    assert arguments.keys() == {*ROUTES, "logout"}
    server.warlock.upload(json.dumps(first_adventure | {"title": "Private"}))
    token = server.welcome_path.split("/")[2]
    values = {"key": cast.key, "code": cast.code, "token": token, "adventure": "private"}
    values["name"] = re.search(r'value="([^"]+\.tqt)"', server.warlock.post("/backups/").text)[1]
    values |= {"section": "sheets", "card": "goblin", "deck": "spells", "portrait": "p0"}
    of_campaign = campaign_values(server.warlock)
    quest = server.warlock.post("/adventures/cards/", {"source": "mansion"}).url.path.split("/")[3]
    of_cards = {"adventure": quest, "quest": quest, "key": "0", "character": "seer"}
    found = {}
    for name in arguments:
        given = of_campaign if name.startswith(("campaign", "player", "table-after")) else values
        given = of_cards if name.startswith(("cards", "quest")) else given
        found[name] = reverse(name, kwargs={k: given[k] for k in arguments[name]})
    return found


def stored(server):
    with closing(sqlite3.connect(server.data / "tqt.sqlite3")) as database:
        return set(database.iterdump()), sorted((server.data / "backups").iterdir())


def check_nothing_changes_without_a_token(server, paths):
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
        {"do": "options", "dice": "app"},
        {"do": "recode"},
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
    assert {request["do"] for request in requests} == every_kind - {"ping", "look", "menu"}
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
