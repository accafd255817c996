"""A database's campaigns and tables as plain rows, read without any of tqt's own code."""

import sqlite3
from contextlib import closing

APPS = ("campaigns_", "tables_", "adventures_")


def rows(database):
    """Each id is replaced by its row's rank, so that two installs can be compared."""
    with closing(sqlite3.connect(database)) as connection:
        connection.row_factory = sqlite3.Row
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        found = {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name} ORDER BY id")]
            for [name] in names.fetchall()
            if name.startswith(APPS)
        }
        ranks = {name: {row.pop("id"): n for n, row in enumerate(found[name])} for name in found}
        for name, table in found.items():
            for link in connection.execute(f"PRAGMA foreign_key_list({name})"):
                for row in table:
                    row[link["from"]] = ranks.get(link["table"], {}).get(row[link["from"]])
    return found


def carried(database):
    """Less what an export leaves behind."""
    found = rows(database)
    for player in found["campaigns_player"]:
        del player["key"]
    for table in found["tables_table"]:
        del table["edition"]
        table.pop("next_code", None)
    for adventure in found["adventures_storedadventure"]:
        del adventure["created"]
    # A table's link to the library it was opened from means nothing on another install.
    found.get("campaigns_tablesource", []).clear()
    found["tables_claim"].sort(key=lambda claim: (claim["table_id"], claim["seat"]))
    return found
