"""What a database holds: in brief for people, and as a digest that tells whether it has changed."""

import sqlite3
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from msgspec import Struct, msgpack

from tqt.backups import sqlite

MOST_NAMED = 6

_KEEPERS_CAMPAIGNS = """
    SELECT name, (SELECT count(*) FROM campaigns_outing WHERE campaign_id = c.id AND settled)
    FROM campaigns_campaign c
    WHERE NOT discarded AND owner_id = (SELECT min(id) FROM accounts_account)
    ORDER BY id DESC
"""
_NOT_WORTH_A_BACKUP = {"sqlite_sequence", "django_session", "tables_lease", "last_login"}


class Contents(Struct, frozen=True):
    named: tuple[tuple[str, int], ...] = ()
    """The keeper's latest campaigns, each with its number of adventures played."""
    campaigns: int = 0
    games: int = 0
    adventures: int = 0
    last_played: datetime | None = None

    @property
    def unnamed(self) -> int:
        return self.campaigns - len(self.named)


def summarise(database: sqlite3.Connection) -> Contents:
    """Its schema may be an older one, which lacks some tables."""
    present = sqlite.tables(database)

    def ask(table: str, what: str, where: str = "1") -> Any:
        query = f"SELECT {what} FROM {table} WHERE {where}"
        return database.execute(query).fetchone()[0] if table in present else 0

    campaigns = ask("campaigns_campaign", "count(*)", "NOT discarded")
    named = database.execute(_KEEPERS_CAMPAIGNS).fetchmany(MOST_NAMED) if campaigns else []
    seconds = ask("tables_revision", "CAST(strftime('%s', max(created)) AS INTEGER)")
    return Contents(
        named=tuple(named),
        campaigns=campaigns,
        games=ask("tables_table", "count(*)"),
        adventures=ask("adventures_storedadventure", "count(*)"),
        last_played=datetime.fromtimestamp(seconds, UTC) if seconds else None,
    )


def digest(database: sqlite3.Connection) -> str:
    total = sha256()
    for table in sorted(sqlite.tables(database) - _NOT_WORTH_A_BACKUP):
        names = database.execute("SELECT name FROM pragma_table_info(?)", [table])
        columns = [sqlite.quoted(name) for [name] in names if name not in _NOT_WORTH_A_BACKUP]
        total.update(table.encode())
        query = f"SELECT {', '.join(columns)} FROM {sqlite.quoted(table)} ORDER BY rowid"
        for row in database.execute(query):
            total.update(msgpack.encode(row))
    return total.hexdigest()
