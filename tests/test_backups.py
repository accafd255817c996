import io
import json
import re
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.clients import Cast, Visitor
from tests.server import Server
from tqt.backups import archive, shelf

QUEST = "tests/adventures/quests/the-damp-cellar.xml"


def titles(install):
    return [entry["title"] for entry in json.loads(install.run("adventures", "--json").stdout)]


def kept(install, occasion):
    return sorted((install.data / "backups").glob(f"*_{occasion}.tqt"))


def test_a_backup_carries_a_paused_game_to_another_install(own_server, tmp_path_factory):
    cast = Cast(Visitor(own_server).claim()).begin()
    cast.ana.play("move", "barbarian")
    folder = tmp_path_factory.mktemp("elsewhere")
    assert own_server.run("backup", folder / "all.tqt").returncode == 0
    cast.close()

    other = Server(folder, env=own_server.env)
    assert other.run("restore", folder / "all.tqt").returncode == 0
    with other:
        ew = Visitor(other).sign_in().socket(cast.key, "master")
        ew.roll(3, 4)
        assert "Barbarian may move 7 squares" in ew.log
        ew.close()
        refused = other.run("restore", folder / "all.tqt")
        assert (refused.returncode, "Stop it first" in refused.stderr) == (1, True)


def test_restoring_in_the_browser_sticks_with_phones_connected(own_server):
    warlock = Visitor(own_server).claim()
    cast = Cast(warlock).begin()
    name = re.search(r'name="restore" value="([^"]+)"', warlock.post("/backups/").text)[1]
    file = warlock.get(f"/backups/{name}").content
    cast.ew.play("lp", "barbarian", value=1)

    assert "cut off" in warlock.post("/backups/", files={"file": ("b.tqt", file[:-40])}).text
    assert "LP 1/8" in cast.ana.catch_up().parts["vitals"]

    assert "is restored" in warlock.post("/backups/", {"restore": name}).text
    with pytest.raises(ConnectionClosed):
        cast.ana.attempt("end_turn", "barbarian")
    ana = cast.visitors["ana"].socket(cast.key, "phone")
    assert "LP 8/8" in ana.parts["vitals"]
    ana.play("end_turn", "barbarian")
    ana.close()
    assert len(kept(own_server, "restore")) == 1

    own_server.kill()
    own_server.start()
    assert len(kept(own_server, "start")) == 1


def test_a_ruined_database_is_set_aside_and_restored(tmp_path):
    install = Server(tmp_path)
    install.run("import", QUEST)
    backup = install.run("backup").stdout.strip()
    (install.data / "tqt.sqlite3").write_bytes(b"coffee" * 1000)
    assert "cannot be opened" in install.run("adventures").stderr
    assert install.run("restore", backup).returncode == 0
    assert "The Damp Cellar" in titles(install)
    assert next(install.data.glob("damaged_*.sqlite3")).read_bytes().startswith(b"coffee")


@pytest.mark.slow
def test_an_upgrade_is_preceded_by_a_backup_which_restores_upgraded(tmp_path):
    install = Server(tmp_path)
    install.run("import", QUEST)
    assert not kept(install, "upgrade")
    assert install.run("migrate", "campaigns", "zero").returncode == 0
    assert "The Damp Cellar" in titles(install)
    [old] = kept(install, "upgrade")
    assert install.run("restore", old).returncode == 0
    assert install.run("migrate", "--check").returncode == 0


@pytest.fixture
def folder(transactional_db, tmp_path, monkeypatch):
    monkeypatch.setenv("TQT_DATA", str(tmp_path))
    return tmp_path


def repacked(path, manifest=None, change=None):
    with zipfile.ZipFile(path) as good:
        database = Path(good.extract(archive.DATABASE, path.parent))
        manifest = manifest or good.read(archive.MANIFEST)
    if isinstance(change, bytes):
        database.write_bytes(change)
    elif change:
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute(change)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as bad:
        bad.writestr(archive.MANIFEST, manifest)
        bad.write(database, archive.DATABASE)
    return file.getvalue()


def test_a_file_that_will_not_do_is_refused_by_its_cause(folder):
    path = shelf.make("asked")
    good = path.read_bytes()
    later = "INSERT INTO django_migrations (app, name, applied) VALUES ('tables', '0999_x', '')"
    for content, cause in [
        (b"", "not a tqt backup"),
        (b"Dear diary", "not a tqt backup"),
        (repacked(path, '{"format": "other"}'), "not a tqt backup"),
        (good[: len(good) // 2], "cut off"),
        (good[:300] + bytes(200) + good[500:], "damaged"),
        (repacked(path, "{"), "damaged"),
        (repacked(path, change=b"coffee" * 1000), "database in that backup is damaged"),
        (repacked(path, '{"format": "tqt-backup", "version": 2}'), "newer version"),
        (repacked(path, change=later), "newer version"),
    ]:
        with pytest.raises(archive.BadBackup, match=cause), archive.unpacked(io.BytesIO(content)):
            pass


def test_only_automatic_backups_rotate_and_each_kind_by_itself(folder):
    others = [shelf.make("upgrade"), *(shelf.make("asked") for _n in range(11))]
    starts = [shelf.make("start") for _n in range(12)]
    assert {backup.path for backup in shelf.backups()} == {*others, *starts[2:]}
