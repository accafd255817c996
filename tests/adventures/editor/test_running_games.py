"""The library and running games, on the real server."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec import msgpack

from tests.support.adventures.documents import RAT_ROOM
from tests.support.clients import Visitor
from tqt.accounts.models import Account
from tqt.engine.words import term
from tqt.tables.models import Table


def add_to_library(warlock, title):
    warlock.upload(json.dumps(RAT_ROOM | {"title": title}))
    return title.lower()


def playtest(warlock, id):
    return warlock.post(f"/play/{id}/test/").url.path.split("/")[2]


def screen(warlock, key):
    socket = warlock.socket(key, "master")
    socket.close()
    return socket


@pytest.mark.rule("T15")
def test_play_leaves_the_library_alone_and_an_edit_leaves_the_game_alone(own_server):
    warlock = Visitor(own_server).claim()
    id = add_to_library(warlock, "Lair")
    file = warlock.get(f"/adventures/{id}/file/").text
    key = warlock.open_table(id)
    ew = warlock.socket(key, "master")
    ew.do("options", dice="real")
    ew.play("join", "barbarian")
    ew.play("begin", seat="ew")
    ew.play("trap", "spear-1-0", "ew", value="known")
    ew.play("deactivate", "barbarian", value="spear-1-0")
    ew.roll(3)
    ew.play("lp", "m1", "ew", value=0)
    ew.close()
    played = screen(warlock, key)
    assert "is harmless now" in played.log
    assert "Nibbles is eliminated" in " ".join(played.log.split())
    assert warlock.get(f"/adventures/{id}/file/").text == file

    ogre = {"kind": "ogre", "at": [7, 4], "name": "Grumble"}
    edit = RAT_ROOM | {"title": "Den", "map": ["BBBBBBBB"] * 5, "monsters": [ogre], "traps": []}
    assert warlock.post(f"/adventures/{id}/edit/?edition=0", json=edit).json()["edition"] == 1
    # So that the table is read from the disk, and not from memory.
    own_server.kill()
    own_server.start()
    assert screen(warlock, key).parts == played.parts
    assert "Grumble" in screen(warlock, playtest(warlock, id)).log

    warlock.post(f"/play/{id}/delete/")
    assert warlock.get(f"/adventures/{id}/file/").status_code == 404
    assert screen(warlock, key).parts == played.parts


def test_a_playtest_has_begun_and_leads_back_to_the_editor(server):
    id = add_to_library(server.warlock, "Begun")
    key = playtest(server.warlock, id)
    assert f'href="/adventures/{id}/edit/"' in server.warlock.get(f"/t/{key}/").text
    ew = server.warlock.socket(key, "master")
    ew.play("move", "barbarian")
    ew.close()


def test_a_playtest_replaces_the_last_one_but_no_game_that_people_play(server):
    warlock = server.warlock
    id = add_to_library(warlock, "Again")
    real, joined = warlock.open_table(id), playtest(warlock, id)
    Visitor(server).join(screen(warlock, joined).code, "Ana")
    keys = real, joined, playtest(warlock, id), playtest(warlock, id)
    assert [warlock.get(f"/t/{key}/").status_code for key in keys] == [200, 200, 404, 200]


def test_a_playtest_that_is_open_or_under_way_outlasts_the_next(server):
    warlock = server.warlock
    id = add_to_library(warlock, "Twice")
    watched = playtest(warlock, id)
    open_screen = warlock.socket(watched, "master")
    begun = playtest(warlock, id)
    ew = warlock.socket(begun, "master")
    ew.play("lp", "m1", "ew", value=0)
    ew.close()
    playtest(warlock, id)
    playtest(warlock, id)
    assert [warlock.get(f"/t/{key}/").status_code for key in (watched, begun)] == [200, 200]
    open_screen.close()


@pytest.mark.django_db(transaction=True)
def test_a_playtest_that_was_left_long_ago_is_replaced(client):
    client.force_login(Account.first())
    client.post("/play/0-a/test/")
    old = Table.objects.get()
    old.revisions.update(label=msgpack.encode(term("A move")))
    client.post("/play/0-a/test/")
    assert Table.objects.filter(pk=old.pk).exists()
    old.revisions.update(created=timezone.now() - timedelta(days=1))
    client.post("/play/0-a/test/")
    assert [table.pk == old.pk for table in Table.objects.all()] == [False]
