"""Exporting and importing campaigns."""

import io
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from django.test import Client

from campaigns.transfer import checks, files, importing
from campaigns.transfer.exporting import pack
from tests.support.clients import Visitor
from tests.support.saves.rows import rows
from tqt.backups import postgres, sqlite

IMPORT = "/campaigns/import/"
NASTY = "=<script>\"'{{ 7 }}\\ 🐉 שלום"


def browser(account):
    client = Client()
    client.force_login(account)
    return client


def exported(campaign):
    with files.write(pack(campaign)) as file:
        return file.read()


def document(campaign):
    return json.loads(ZipFile(io.BytesIO(exported(campaign))).read(files.DOCUMENT))


def read(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    export = files.read(io.BytesIO(content))
    checks.check(export)
    return export


def take_in(owner, content, **options):
    return importing.unpack(owner, read(content), **options)


def upload(client, content, path=IMPORT, **fields):
    return client.post(path, {"file": io.BytesIO(content), **fields}, follow=True)


def stored():
    if not postgres.in_use():
        return rows(sqlite.live_path())
    with TemporaryDirectory() as folder:
        postgres.dump(copy := Path(folder, "copy"))
        return rows(copy)


def live_table(campaign):
    return campaign.outings.last().table


def sample_on(server):
    """The sample campaign on a real server: its EW, and the key and code of its open table."""
    warlock = Visitor(server).claim()
    script = "from tests.support.saves.sample_campaign import play_sample"
    done = server.run("shell", "-c", f"{script}; play_sample(Account.first())")
    assert done.returncode == 0, done.stderr
    table = rows(server.data / "tqt.sqlite3")["tables_table"][-1]
    return warlock, table["key"], table["code"]
