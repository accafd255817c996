"""What backups cost after a year's play. docs/performance.md gives the method."""

import os
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from unittest.mock import patch

import django
import psutil

from tests.bench import ours
from tests.support.clients import PASSWORD, Visitor
from tests.support.server import ROOT, Server, clean_environment

WEEKS, MAPS, COMMANDS, MAP_BYTES = 50, 20, 390, 400_000
MB = 1e6


def live_through_it():
    """Each week adds a copy of the one stored game, and is backed up before and after."""
    django.setup()
    from django.utils import timezone

    from adventures.formats import pictures
    from tqt.accounts.models import Account
    from tqt.backups import store
    from tqt.tables.storage import copies

    owner, began = Account.first(), timezone.now() - timedelta(weeks=WEEKS)
    owner.set_password(PASSWORD)
    owner.save()
    game = copies.copy_out(owner.tables.get())
    for week in range(1, WEEKS):
        with patch.object(timezone, "now", lambda week=week: began + timedelta(weeks=week)):
            store.make("start")
            copies.copy_in(owner, game, anew=True)
            if week * MAPS // (WEEKS - 1) > owner.pictures.count():
                pictures.store(owner, os.urandom(MAP_BYTES))
            store.make("adventure")


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def measure():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        ours.prepare(server, [["year", "usual", COMMANDS, 0]])
        env = {"TQT_DATA": str(server.data), "DJANGO_SETTINGS_MODULE": "tqt.settings"}
        command = [sys.executable, "-m", __name__]
        subprocess.run(command, cwd=ROOT, env=clean_environment() | env, check=True)
        backups = sorted((server.data / "backups").glob("*.tqt"))
        figures = {
            "year_database_mb": (server.data / "tqt.sqlite3").stat().st_size / MB,
            "year_backups": len(backups),
            "year_backups_mb": sum(path.stat().st_size for path in backups) / MB,
            "year_start_s": timed(server.start),
        }
        try:
            return figures | _in_use(server)
        finally:
            server.kill()


def _in_use(server):
    # It imports the models, which the rest of the benchmark does without.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()
    from tests.support.campaigns.playing import form_in

    warlock = Visitor(server).sign_in()
    home = warlock.post("/campaigns/new/", {"name": "Ours", "party": "dwarf"}).url.path
    summary = form_in(warlock.get(f"{home}summary/"), "number")
    figures = {"year_settle_s": timed(lambda: warlock.post(f"{home}summary/", summary))}
    assert "written into the chronicle" in warlock.pages[-1]
    # The first waits its turn behind those of the start and the settlement.
    warlock.post("/backups/")
    figures["year_backup_s"] = timed(lambda: warlock.post("/backups/"))
    process, latest = psutil.Process(server.pid), max((server.data / "backups").glob("*.tqt"))
    before = process.memory_info().rss
    with warlock.http.stream("GET", f"/backups/{latest.name}") as download:
        peak = max(process.memory_info().rss for _chunk in download.iter_bytes(1 << 20))
    return figures | {"year_download_mb": max(0, peak - before) / MB}


if __name__ == "__main__":
    live_through_it()
