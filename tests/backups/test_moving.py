"""Backups between SQLite and a real PostgreSQL."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.adventures.compendium import photo
from tests.support.backups import awaited, back_up, kept, repacked, restore, upload
from tests.support.campaigns.playing import form_in
from tests.support.clients import Cast, Visitor
from tests.support.routes import campaign_values
from tests.support.saves.checks import assert_sample_is_whole, assert_sample_plays_on
from tests.support.saves.rows import rows
from tests.support.server import QUICK, ROOT, Server
from tests.support.services import sql
from tqt.backups import archive

pytestmark = pytest.mark.slow


@pytest.fixture
def site(tmp_path_factory, database_url):
    site = Server(tmp_path_factory.mktemp("site"), env=QUICK | {"DATABASE_URL": database_url})
    site.database = database_url
    return site


def succeed(install, *arguments):
    result = install.run(*arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def database_in(backup):
    with zipfile.ZipFile(backup) as file:
        return file.extract(archive.DATABASE, f"{backup}.unpacked")


def contents(backup):
    """Every cell of every table, read without any of tqt's own code."""
    with closing(sqlite3.connect(database_in(backup))) as connection:
        connection.row_factory = sqlite3.Row
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name} ORDER BY 1")]
            for [name] in tables.fetchall()
            if name not in ("sqlite_sequence", "django_migrations")
        }


def test_a_paused_game_moves_to_postgresql_and_back(own_server, site, tmp_path_factory):
    warlock = Visitor(own_server).claim()
    campaign_values(warlock)
    goblin = "/compendium/sheets/goblin/"
    warlock.post(goblin, form_in(warlock.get(goblin), "stamp"), files={"upload": photo()})
    warlock.post("/club/", {"note": "Zoë 🎲", "days": 2})
    cast = Cast(warlock).begin()
    cast.ana.play("move", "barbarian")
    cast.close()
    first = Path(succeed(own_server, "backup"))

    succeed(site, "restore", first)
    with site:
        [there] = kept(site, "restored")
        assert contents(there) == contents(first)
        assert contents(there)["adventures_picture"]
        assert not (site.data / "tqt.sqlite3").exists()
        keeper = Visitor(site).sign_in()
        ew = keeper.socket(cast.key, "master")
        ew.roll(3, 4)
        assert "Barbarian may move 7 squares" in ew.log
        # New rows of most kinds, none of which may be given a restored row's id.
        campaign_values(keeper)
        assert len(awaited(site, "adventure")) == 1
        ew.play("end_turn", "barbarian")
        ew.play("move", "dwarf")
        ew.close()
        second = succeed(site, "backup")
    assert "Traceback" not in site.output

    laptop = Server(tmp_path_factory.mktemp("laptop"), env=QUICK)
    succeed(laptop, "restore", second)
    with laptop:
        keeper = Visitor(laptop).sign_in()
        ew = keeper.socket(cast.key, "master")
        ew.roll(1, 2)
        assert "Dwarf Delver may move 3 squares" in ew.log
        ew.close()
        assert campaign_values(keeper)["pk"] == "3"


def test_the_backups_page_restores_all_or_nothing(site, tmp_path):
    with site:
        warlock = Visitor(site).claim()
        cast = Cast(warlock).begin()
        name = back_up(warlock)
        good = tmp_path / "good.tqt"
        good.write_bytes(warlock.get(f"/backups/{name}").content)
        cast.ew.play("lp", "barbarian", value=1)
        history = "SELECT * FROM tables_revision ORDER BY id"
        before = sql(site.database, history)

        too_long = "UPDATE tables_table SET game = game || hex(zeroblob(99))"
        for file, cause in [
            (good.read_bytes()[:-40], "cut off"),
            (repacked(good, change=too_long), "cannot take a row of tables_table"),
            (repacked(good, change="DELETE FROM tables_table"), "foreign key"),
        ]:
            page = upload(warlock, file)
            assert cause in page
            assert sql(site.database, history) == before
        ew = warlock.socket(cast.key, "master")
        ew.play("lp", "barbarian", value=2)

        another_machine = Server(tmp_path, env=site.env)
        assert "Stop it first" in another_machine.run("restore", good).stderr

        assert "is restored" in restore(warlock, name)
        with pytest.raises(ConnectionClosed):
            ew.attempt("end_turn", "barbarian")
        ana = cast.visitors["ana"].socket(cast.key, "phone")
        assert "LP 8/8" in ana.parts["vitals"]
        ana.play("end_turn", "barbarian")
        ana.close()
        cast.close()
        assert len(contents(kept(site, "restore")[-1])["tables_revision"]) == len(before) + 1
    assert "Traceback" not in site.output


def test_an_older_backup_is_upgraded_and_an_older_database_is_backed_up(site, tmp_path):
    old = tmp_path / "old.tqt"
    with zipfile.ZipFile(old, "w") as file:
        file.writestr(archive.MANIFEST, '{"format": "tqt-backup", "version": 1}')
        file.write(ROOT / "tests/saves/v1/tqt.sqlite3", archive.DATABASE)
    succeed(site, "restore", old)
    succeed(site, "migrate", "tables", "0001")
    with site:
        [before_upgrade] = kept(site, "upgrade")
        found = rows(database_in(before_upgrade))
        assert_sample_is_whole(found)
        assert "bots" not in found["tables_table"][0]
        warlock = Visitor(site).sign_in()
        assert "is restored" in restore(warlock, before_upgrade.name)
        assert_sample_plays_on(warlock.sign_in(), found["tables_table"][-1]["key"])

        later = "INSERT INTO django_migrations (app, name, applied) VALUES ('tables', '999', now())"
        sql(site.database, later)
        assert "newer version" in warlock.post("/backups/").text
