"""What is deleted or replaced gives its room back, and a download takes none in memory."""

import os
import shutil
import sqlite3
from contextlib import closing

import psutil
import pytest

from adventures.models import Picture
from campaigns.models import Campaign
from campaigns.services import unused_portraits
from campaigns.transfer import exporting, files
from tests.support.adventures.compendium import photo, save, send, signed_in
from tests.support.campaigns.transfer import browser
from tests.support.clients import Visitor
from tests.support.saves.sample_campaign import play_sample
from tests.support.server import QUICK, ROOT, Server
from tqt.accounts.models import Account
from tqt.tables.models import Revision, Table

MB = 1_000_000


def on_disk(server):
    return sum(part.stat().st_size for part in server.data.glob("tqt.sqlite3*"))


@pytest.mark.slow
def test_deleting_a_game_shrinks_a_database_of_the_first_version(tmp_path):
    install = Server(tmp_path, env=QUICK)
    install.data.mkdir()
    shutil.copy(ROOT / "tests/saves/v1/tqt.sqlite3", install.data)
    with closing(sqlite3.connect(install.data / "tqt.sqlite3")) as database, database:
        first, key = database.execute("SELECT id, key FROM tables_table ORDER BY id").fetchone()
        longer = (
            "UPDATE tables_revision SET events = randomblob(?) WHERE table_id = ? AND number = 0"
        )
        database.execute(longer, [5 * MB, first])
    with install:
        warlock = Visitor(install).sign_in()
        assert on_disk(install) > 5 * MB
        warlock.post(f"/t/{key}/delete/")
        assert on_disk(install) < 2 * MB


def test_a_deleted_campaign_can_be_purged_with_its_games(transactional_db):
    owner = Account.objects.create_user("warlock")
    campaign, ew = play_sample(owner), browser(owner)
    purge = f"/campaigns/{campaign.pk}/purge/"
    games = list(Table.objects.filter(outing__campaign=campaign).values_list("pk", flat=True))
    others = Table.objects.count() - len(games)
    assert purge not in ew.get("/").text
    assert "so it stays" in ew.post(purge, follow=True).text

    assert purge in ew.post(f"/campaigns/{campaign.pk}/delete/", follow=True).text
    assert signed_in("rival").post(purge).status_code == 404
    assert "deleted for good" in ew.post(purge, follow=True).text
    assert games and not Revision.objects.filter(table__in=games).exists()
    assert (Campaign.objects.count(), Table.objects.count()) == (0, others)


def test_a_replaced_portrait_is_dropped_once_no_game_shows_it(transactional_db):
    def portraits():
        return set(Picture.objects.values_list("digest", flat=True))

    ew = signed_in("warlock")
    save(ew, "sheets/goblin", upload=photo("red"))
    red = portraits()
    save(ew, "sheets/goblin", upload=photo("green"))
    green = portraits()
    assert len(red) == len(green) == 1 and red != green

    stale = send(ew, "sheets/orc", portrait=min(red))
    assert "Choose it again" in stale.text

    table = ew.post("/play/0-a/").url
    save(ew, "sheets/goblin", upload=photo("blue"))
    assert len(portraits()) == 2 and green < portraits()
    ew.post(f"{table}delete/")
    assert len(portraits()) == 1 and portraits() != green


def test_purging_a_campaign_looks_for_unused_portraits_once(transactional_db, monkeypatch):
    owner, sweeps = Account.objects.create_user("warlock"), []
    home = f"/campaigns/{play_sample(owner).pk}/"
    games, ew = owner.tables.count(), browser(owner)
    monkeypatch.setattr(unused_portraits, "drop", sweeps.append)
    ew.post(f"{home}delete/")
    ew.post(f"{home}purge/")
    assert games - owner.tables.count() > 1 and sweeps == [owner.pk]


def test_an_export_reads_one_games_history_at_a_time(transactional_db, monkeypatch):
    campaign, steps = play_sample(Account.objects.create_user("warlock")), []
    copy_out, indented = exporting.copy_out, files._indented
    monkeypatch.setattr(
        exporting, "copy_out", lambda table: steps.append("read") or copy_out(table)
    )
    monkeypatch.setattr(files, "_indented", lambda part: steps.append("write") or indented(part))
    with files.write(exporting.pack(campaign)) as file:
        games = len(files.read(file).tables)
    assert games > 1 and steps == ["write", *["read", "write"] * games]


def test_a_download_is_not_read_into_memory(own_server):
    warlock, name = Visitor(own_server).claim(), "2026-01-01_20-00-00-000000_asked.tqt"
    (own_server.data / "backups").mkdir()
    (own_server.data / "backups" / name).touch()
    os.truncate(own_server.data / "backups" / name, 200 * MB)
    process = psutil.Process(own_server.pid)
    before, received, most = process.memory_info().rss, 0, 0
    with warlock.http.stream("GET", f"/backups/{name}") as response:
        for chunk in response.iter_bytes(10 * MB):
            received, most = received + len(chunk), max(most, process.memory_info().rss)
    assert received == int(response.headers["Content-Length"]) == 200 * MB
    assert most - before < 50 * MB
