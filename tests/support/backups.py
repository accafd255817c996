"""Looking into backups, and spoiling databases as a failing disk would."""

import io
import json
import re
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

from tests.support.waiting import eventually
from tqt.backups import archive

QUEST = "tests/support/adventures/samples/the-damp-cellar.xml"


def titles(install):
    return [entry["title"] for entry in json.loads(install.run("adventures", "--json").stdout)]


def kept(install, occasion):
    return sorted((install.data / "backups").glob(f"*_{occasion}.tqt"))


def awaited(install, occasion):
    """The backups of a kind that is made in the background, once there is one."""
    eventually(lambda: kept(install, occasion))
    return kept(install, occasion)


def back_up(warlock):
    """Returns the new backup's name."""
    page = warlock.post("/backups/").text
    return re.search(r'/backups/([^"/]+_asked\.tqt)"', page)[1]


def restore(warlock, name):
    return warlock.post("/backups/", {"restore": name}).text


def upload(warlock, content):
    """Sends a file, and says yes if asked. Returns the last page."""
    page = warlock.post("/backups/", files={"file": ("b.tqt", content)}).text
    asked = re.search(r'name="restore" value="([^"]+)"', page)
    return restore(warlock, asked[1]) if asked else page


def database_bytes(backup):
    with zipfile.ZipFile(backup) as file:
        return file.read(archive.DATABASE)


def repacked(path, manifest=None, change=None):
    """With only the two entries that a backup needs."""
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
    database.unlink()
    return file.getvalue()


def zero_a_page(database, table="tables_revision", kind="leaf", place=0):
    """Blank one page of a table, in a database that nobody has open."""
    pages = "SELECT pageno, pgsize FROM dbstat WHERE name = ? AND pagetype = ? ORDER BY path"
    with closing(sqlite3.connect(database)) as connection:
        number, size = connection.execute(pages, [table, kind]).fetchall()[place]
    with database.open("r+b") as file:
        file.seek((number - 1) * size)
        file.write(bytes(size))
