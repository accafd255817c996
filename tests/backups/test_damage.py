"""A database that is damaged or lost is never taken for a sound one."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.backups import QUEST, back_up, kept, restore, titles, zero_a_page
from tests.support.clients import Cast, Visitor
from tests.support.server import QUICK, ROOT, Server, quick_server
from tests.support.waiting import eventually
from tqt.backups import sqlite

V1 = ROOT / "tests/saves/v1"


def test_damage_is_told_in_the_hall_with_a_way_back_to_the_last_sound_backup(own_server):
    warlock, backups = Visitor(own_server).claim(), own_server.data / "backups"
    with closing(Cast(warlock).begin()) as cast:
        sound = back_up(warlock)
    own_server.kill()
    database = own_server.data / "tqt.sqlite3"
    zero_a_page(database)
    # A later file that holds the damage, as one made without a check would.
    spoilt = backups / "2099-01-01_00-00-00-000000_start.tqt"
    spoilt.write_bytes((backups / sound).read_bytes()[:-40])
    before = set(backups.iterdir())

    own_server.start()
    eventually(lambda: "The database is damaged." in warlock.get("/").text)
    assert f"/backups/{sound}/restore/" in warlock.get("/").text
    assert "no backup of it could be restored" in warlock.post("/backups/").text
    refused = own_server.run("backup", own_server.data / "mine.tqt")
    assert (refused.returncode, "damaged" in refused.stderr) == (1, True)
    deleting = warlock.post(f"/t/{cast.key}/delete/")
    assert (deleting.status_code, "is damaged" in deleting.text) == (507, True)
    eventually(lambda: set(backups.iterdir()) == before)

    assert "is restored" in restore(warlock, sound)
    assert "damaged" not in warlock.get("/").text
    assert len(list(own_server.data.glob("damaged_*.sqlite3"))) == 1
    with closing(cast.visitors["ana"].socket(cast.key, "phone")) as ana:
        ana.play("end_turn", "barbarian")
    assert "made and checked" in warlock.post("/backups/").text


@pytest.mark.parametrize("table", ["campaigns_campaign", "adventures_storedadventure"])
def test_a_blank_end_of_the_cards_that_came_in_a_file_is_noticed(tmp_path, table):
    path = Path(shutil.copy(V1.with_name("v2") / "tqt.sqlite3", tmp_path))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"UPDATE {table} SET cards = ?", [f'"{"x" * 5000}"'])
    assert sqlite.is_sound(path)
    zero_a_page(path, table, "overflow", place=-1)
    assert not sqlite.is_sound(path)


def test_no_page_of_a_database_can_be_zeroed_unnoticed(tmp_path):
    whole, copy = tmp_path / "whole", tmp_path / "copy"
    shutil.copy(V1 / "tqt.sqlite3", whole)
    with closing(sqlite3.connect(whole)) as database:
        database.executescript("PRAGMA page_size=4096; VACUUM")
    content = whole.read_bytes()
    assert sqlite.is_sound(whole)
    for start in range(0, len(content), 4096):
        copy.write_bytes(content[:start] + bytes(4096) + content[start + 4096 :])
        assert not sqlite.is_sound(copy), start // 4096 + 1


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["leaf", "overflow"])
def test_a_damaged_database_of_an_earlier_version_still_starts_and_is_kept(tmp_path, kind):
    install = Server(tmp_path, env=QUICK)
    (install.data / "backups").mkdir(parents=True)
    shutil.copy(V1 / "tqt.sqlite3", install.data)
    sound = "2026-01-01_20-00-00-000000_start.tqt"
    shutil.copy(V1 / "backup.tqt", install.data / "backups" / sound)
    zero_a_page(install.data / "tqt.sqlite3", kind=kind, place=-1)
    with install:
        warlock = Visitor(install).sign_in()
        eventually(lambda: f"/backups/{sound}/restore/" in warlock.get("/").text)
        assert not kept(install, "upgrade") and list(install.data.glob("damaged_*"))
        rescued = warlock.get("/campaigns/1/export/").content
        assert "not the moves of the damaged games" in warlock.get("/campaigns/1/").text
        assert "is restored" in restore(warlock, sound)
        assert "Friday nights" in warlock.get("/").text
        imported = warlock.post("/campaigns/import/", files={"file": rescued})
        assert "back to the file" in imported.text


@pytest.mark.slow
@pytest.mark.parametrize("table", ["accounts_account", "django_session", "adventures_owncard"])
def test_damage_that_closes_the_hall_is_told_in_the_terminal(own_server, table):
    sound = back_up(Visitor(own_server).claim())
    own_server.kill()
    zero_a_page(own_server.data / "tqt.sqlite3", table)
    if table == "accounts_account":
        said = own_server.run("serve", "--no-browser", "--host", "127.0.0.1", "--port", 0).stderr
        assert sound in said and "Traceback" not in said
    else:
        own_server.start()
        eventually(lambda: sound in own_server.output)
        own_server.kill()
    assert own_server.run("restore", own_server.data / "backups" / sound).returncode == 0
    assert "Quick game" in Visitor(own_server.start()).sign_in().get("/").text


@pytest.mark.slow
@pytest.mark.parametrize("loss", ["emptied", "deleted"])
def test_a_lost_database_beside_backups_is_no_new_install(tmp_path, loss):
    install = quick_server(tmp_path)
    install.run("import", QUEST)
    install.run("backup")
    database = install.data / "tqt.sqlite3"
    database.write_bytes(b"") if loss == "emptied" else database.unlink()

    refused = install.run("serve", "--no-browser", "--host", "127.0.0.1", "--port", 0)
    assert (refused.returncode, "empty or missing" in refused.stderr) == (1, True)
    assert not database.exists() or database.stat().st_size == 0
    assert install.run("restore", re.search(r"restore (\S+)", refused.stderr)[1]).returncode == 0
    assert "The Damp Cellar" in titles(install)
