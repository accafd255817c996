"""Store one of each file as this version writes it: `python -m tests.saves.make NAME`.

A folder that a release has been made with is never made again. Add another beside it.
"""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from tests.support.clients import PASSWORD


def make(folder):
    django.setup()
    from django.db import connection

    from campaigns.transfer import exporting, files
    from tests.support.saves import sample_library
    from tests.support.saves.sample_campaign import play_sample
    from tqt.accounts.models import Account
    from tqt.backups import archive, sqlite, startup

    startup.prepare()
    owner = Account.objects.create_user("warlock", password=PASSWORD)
    folder.mkdir(exist_ok=True)
    (folder / "adventure.json").write_text(sample_library.adventure_file(owner), encoding="utf-8")
    (folder / "quest.json").write_text(sample_library.quest_file(owner), encoding="utf-8")
    sample_library.add_a_friends_adventure(owner)
    campaign = play_sample(owner)
    (folder / "campaign.zip").write_bytes(files.write(exporting.pack(campaign)).read())
    connection.close()
    database = folder / archive.DATABASE
    database.unlink(missing_ok=True)
    sqlite.copy_pages(sqlite.live_path(), database)
    with closing(sqlite3.connect(database)) as copy:
        copy.executescript("PRAGMA journal_mode=DELETE; PRAGMA page_size=512; VACUUM")
    archive.write(folder / "backup.tqt")


if __name__ == "__main__":
    with TemporaryDirectory() as data:
        os.environ |= {"TQT_DATA": data, "DJANGO_SETTINGS_MODULE": "tqt.settings"}
        make(Path(__file__).parent / sys.argv[1])
