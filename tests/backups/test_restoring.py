"""Going back to a backup, from the page and from the terminal."""

import io
import shutil
import stat

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.backups import QUEST, awaited, back_up, kept, repacked, restore, titles, upload
from tests.support.clients import Cast, Visitor
from tests.support.server import QUICK, ROOT, Server
from tqt.backups import archive, store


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
    name = back_up(warlock)
    file = warlock.get(f"/backups/{name}").content
    cast.ew.play("lp", "barbarian", value=1)

    assert "cut off" in upload(warlock, file[:-40])
    assert "LP 1/8" in cast.ana.catch_up().parts["vitals"]

    assert "is restored" in restore(warlock, name)
    with pytest.raises(ConnectionClosed):
        cast.ana.attempt("end_turn", "barbarian")
    ana = cast.visitors["ana"].socket(cast.key, "phone")
    assert "LP 8/8" in ana.parts["vitals"]
    ana.play("end_turn", "barbarian")
    ana.close()
    assert len(kept(own_server, "restore")) == 1

    own_server.kill()
    own_server.start()
    assert len(awaited(own_server, "start")) == 1


@pytest.mark.slow
def test_a_ruined_database_is_set_aside_and_restored(tmp_path):
    install = Server(tmp_path)
    install.run("import", QUEST)
    backup = install.run("backup").stdout.strip()
    (install.data / "tqt.sqlite3").write_bytes(b"coffee" * 1000)
    refusal = install.run("adventures").stderr
    assert "cannot be opened" in refusal and f"restore {backup}" in refusal
    assert install.run("restore", backup).returncode == 0
    assert "The Damp Cellar" in titles(install)
    [aside] = install.data.glob("damaged_*.sqlite3")
    assert aside.read_bytes().startswith(b"coffee")
    assert stat.S_IMODE((install.data / "tqt.sqlite3").stat().st_mode) == 0o600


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


def test_a_file_that_will_not_do_is_refused_by_its_cause(folder):
    path = store.make("asked")
    good = path.read_bytes()
    later = "INSERT INTO django_migrations (app, name, applied) VALUES ('tables', '0999_x', '')"
    for content, cause in [
        (b"", "not a tqt backup"),
        (b"Dear diary", "not a tqt backup"),
        (repacked(path, '{"format": "other"}'), "not a tqt backup"),
        (good[: len(good) // 2], "cut off"),
        (good[:900] + bytes(200) + good[1100:], "damaged"),
        (repacked(path, "{"), "damaged"),
        (repacked(path, change=b"coffee" * 1000), "database in that backup is damaged"),
        (repacked(path, '{"format": "tqt-backup", "version": 2}'), "newer version"),
        (repacked(path, change=later), "newer version"),
    ]:
        with pytest.raises(archive.BadBackup, match=cause), archive.unpacked(io.BytesIO(content)):
            pass


def test_the_page_says_what_a_backup_holds_and_asks_before_it_restores(own_server):
    warlock = Visitor(own_server).claim()
    warlock.post("/campaigns/new/", {"name": "Fridays <3", "party": "dwarf"})
    warlock.open_table()
    name = back_up(warlock)
    file = repacked(own_server.data / "backups" / name)
    warlock.post("/campaigns/new/", {"name": "Sundays", "party": "dwarf"})

    listed = warlock.get("/backups/")
    assert 'name="restore"' not in listed.text
    asked = warlock.get(f"/backups/{name}/restore/")
    uploaded = warlock.post("/backups/", files={"file": ("b.tqt", file)})
    for page in (listed, asked, uploaded):
        assert "Fridays &lt;3</bdi>: 0 adventures played" in page.text
        assert "1 game." in page.text and "Sundays" not in page.text
        assert f'<time datetime="{name[:10]}' in page.text
    assert "Sundays" in warlock.get("/").text

    warlock.post("/backups/", {"keep": ""})
    assert not list((own_server.data / "backups").glob("upload*"))
    assert "no longer here" in restore(warlock, uploaded.url.path.split("/")[2])
    assert "is restored" in upload(warlock, file)
    assert "Sundays" not in warlock.get("/").text
    assert not list((own_server.data / "backups").glob("upload*"))


@pytest.mark.slow
def test_a_backup_restores_over_a_database_with_pages_of_another_size(tmp_path):
    install = Server(tmp_path, env=QUICK)
    install.data.mkdir()
    shutil.copy(ROOT / "tests/saves/v1/tqt.sqlite3", install.data)
    restored = install.run("restore", ROOT / "tests/saves/v1/backup.tqt")
    assert restored.returncode == 0, restored.stderr
