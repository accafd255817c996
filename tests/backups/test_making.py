"""A backup is checked, flushed and private, and the right ones are kept."""

import os
import sqlite3
import stat
import subprocess
import sys
import threading
from collections import namedtuple
from datetime import UTC, datetime, timedelta
from itertools import count, pairwise

import pytest
from django.db import connection

from tests.support.backups import database_bytes, repacked
from tests.support.clients import PASSWORD
from tests.support.server import ROOT
from tests.support.waiting import eventually
from tqt import disk
from tqt.accounts.models import Account
from tqt.backups import archive, automatic, retention, scratch, store
from tqt.backups.automatic import back_up_soon

MB = 1_000_000
Made = namedtuple("Made", "made moment occasion size")
_names = count()


def after_a_change(occasion):
    Account.objects.create(username=f"ew{next(_names)}")
    return store.make(occasion)


def kept_backups():
    return [backup.path for backup in store.backups()]


def test_a_routine_backup_is_skipped_while_nothing_has_changed(folder, client):
    owner = Account.objects.create_user("warlock", password=PASSWORD)
    first = store.make("adventure")
    client.force_login(owner)
    assert (store.make("start"), kept_backups()) == (first, [first])
    second = after_a_change("start")
    asked = store.make("asked")
    assert kept_backups() == [asked, second, first]


def test_a_backup_that_has_decayed_is_made_again_though_nothing_has_changed(folder):
    first = store.make("start")
    content = first.read_bytes()
    first.write_bytes(content[:2000] + bytes(100) + content[2100:])
    second = store.make("start")
    assert second != first and store.last_sound().path == second


def test_the_clock_going_back_pushes_no_new_backup_out(folder, clock, monkeypatch):
    monkeypatch.setattr(retention, "MOST_KEPT", 4)
    for occasion in ("start", "adventure", "start", "start"):
        clock.now += timedelta(days=7)
        after_a_change(occasion)
    clock.now -= timedelta(days=3650)
    way_back, earlier, latest = map(after_a_change, ("restore", "start", "adventure"))
    assert kept_backups()[:3] == [latest, earlier, way_back]
    assert len(kept_backups()) == 4 + 1


def test_backups_that_hold_no_description_count_as_older_than_any_that_do(folder, clock):
    old = store.make("asked")
    old.write_bytes(repacked(old))
    clock.now -= timedelta(days=400)
    assert [store.make("start"), old] == kept_backups()


def add(backups, made, occasion, size):
    moment = retention.moment_after(backups[0], made) if backups else made
    backups = [Made(made, moment, occasion, size), *backups]
    dropped = retention.surplus(backups)
    return [each for each in backups if each not in dropped]


def a_year(final_size):
    """Each of 50 weekly evenings starts tqt and settles an adventure. The database only grows."""
    backups, start = [], datetime(2030, 1, 1, 19, tzinfo=UTC)
    for week in range(50):
        for hours, occasion in ((0, "start"), (4, "adventure")):
            made = start + timedelta(weeks=week, hours=hours)
            backups = add(backups, made, occasion, final_size * (week + 1) // 50)
            yield backups


@pytest.mark.parametrize("size", [1 * MB, 65 * MB, 94 * MB])
def test_a_years_backups_stay_under_500_mb_and_reach_back_through_it(size):
    *_, last = states = list(a_year(size))
    assert max(sum(each.size for each in state) for state in states) < 500 * MB
    assert max(map(len, states)) <= retention.MOST_KEPT
    weeks = [(last[0].made - each.made).days // 7 for each in last]
    assert weeks[:2] == [0, 0] and weeks[-1] == 49
    assert any(1 <= age <= 8 for age in weeks) and any(9 <= age < 49 for age in weeks)


def test_old_backups_lie_further_apart_than_new_ones():
    *_, last = a_year(MB)
    gaps = [newer.made - older.made for newer, older in pairwise(last)]
    assert max(gaps[:5]) <= timedelta(weeks=1) and max(gaps[-5:]) >= timedelta(weeks=6)


@pytest.mark.parametrize("wrong", [{25: 10}, dict.fromkeys(range(25, 104), -10)])
def test_a_wrong_date_leaves_no_hole_in_what_is_kept(wrong):
    backups, start = [], datetime(2030, 1, 1, tzinfo=UTC)
    for week in range(104):
        made = start + timedelta(weeks=week + 52 * wrong.get(week, 0))
        backups = add(backups, made, "start", size=week)
    weeks = [each.size for each in backups]
    assert max(newer - older for newer, older in pairwise(weeks)) < 25


def test_many_restarts_push_out_neither_last_months_backup_nor_a_way_back():
    *_, backups = a_year(65 * MB)
    now, monthly = backups[0].made, [each for each in backups if each.made.month < 11]
    precious = [
        Made(now, now, occasion, 65 * MB) for occasion in ("restore",) * 5 + ("upgrade", "asked")
    ]
    backups = [*precious, *backups]
    for minute in range(1, 100):
        backups = add(backups, now + timedelta(minutes=minute), "start", 65 * MB)
    assert len(monthly) > 1 and {*precious, *monthly} <= set(backups)


def test_a_backup_holds_no_byte_of_any_sign_in(folder, client):
    owner, keys = Account.objects.create_user("warlock", password=PASSWORD), []
    for _device in range(60):
        client.cookies.clear()
        client.force_login(owner)
        keys.append(client.session.session_key.encode())
    backup = store.make("asked")
    held = database_bytes(backup)
    assert b"warlock" in held and not any(key in held for key in keys)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


def test_a_file_that_does_not_read_back_is_not_called_a_backup(folder, monkeypatch):
    class Forgetful(archive.ZipFile):
        def __exit__(self, *error):
            super().__exit__(*error)
            if self.mode == "w":
                with open(self.filename, "r+b") as file:  # noqa: PTH123
                    file.seek(2000)
                    file.write(bytes(100))

    monkeypatch.setattr(archive, "ZipFile", Forgetful)
    with pytest.raises(archive.BadBackup, match="did not give back"):
        automatic.back_up("start")
    assert list(store.folder().iterdir()) == []
    assert "did not give back" in automatic.trouble().cause
    monkeypatch.undo()
    monkeypatch.setenv("TQT_DATA", str(folder))
    automatic.back_up("asked")
    assert automatic.trouble() is None


def test_a_backup_is_flushed_before_it_gets_its_name_and_its_folder_after(folder, monkeypatch):
    flushes = []

    def fsync(descriptor):
        flushes.append((os.fstat(descriptor).st_ino, len(kept_backups())))

    monkeypatch.setattr(disk.os, "fsync", fsync)
    path = store.make("asked")
    assert flushes == [(path.stat().st_ino, 0), (path.parent.stat().st_ino, 1)]


@pytest.mark.sqlite
def test_commits_reach_the_platter_on_macos_too(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)


def test_what_a_killed_backup_left_is_cleared_but_not_one_that_is_under_way(folder):
    script = (
        "import os, pathlib, sys; from tqt.backups import scratch\n"
        "with scratch.folder_in(pathlib.Path(sys.argv[1])) as work:\n"
        "    (work / 'tqt.sqlite3').write_text('secrets'); os._exit(9)"
    )
    store.folder().mkdir()
    with scratch.folder_in(store.folder()) as busy:
        (busy / "tqt.sqlite3").touch()
        for parent in (folder, store.folder()):
            subprocess.run([sys.executable, "-c", script, parent], cwd=ROOT)
        (store.folder() / ".tqt-hidden00").mkdir()
        (store.folder() / ".tqt-hidden00" / "tqt.sqlite3").touch()
        assert len(list(folder.rglob("tqt.sqlite3"))) == 4
        automatic.back_up("start")
        assert list(folder.rglob("tqt.sqlite3")) == [busy / "tqt.sqlite3"]


def test_nobody_waits_for_a_backup_and_a_change_during_one_gets_its_own(folder, monkeypatch):
    begun, go, made = threading.Event(), threading.Event(), []

    def slow(occasion):
        begun.set()
        go.wait(30)
        made.append(occasion)
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(store, "make", slow)
    back_up_soon("start")
    assert begun.wait(30)
    back_up_soon("adventure")
    back_up_soon("adventure")
    assert made == []
    go.set()
    eventually(lambda: all(thread.name != "backup" for thread in threading.enumerate()))
    assert made == ["start", "adventure"]
    assert automatic.trouble().cause == "database or disk is full"
