"""Restoring a backup without turning back who is let in.

A restore may take away an account, a player or a table. That is not shutting them out, so their
access is set aside in a file, and comes back if a later restore brings them back.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from django.contrib.sessions.models import Session
from django.db import DEFAULT_DB_ALIAS, DatabaseError, transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.restore import access_snapshot
from campaigns.restore.access_snapshot import Access
from tqt import datadir, disk
from tqt.accounts.models import Invitation
from tqt.backups import archive, own_connections, restoring, store
from tqt.tables.storage.copies import insert

SET_ASIDE = "access-set-aside.json"


def restore(database: Path) -> str:
    """Takes a database from `archive.unpacked`. Returns a warning, if access was not all kept."""
    left_over, warning = Access(), ""

    def amend(backup: Path) -> None:
        nonlocal left_over, warning
        live, warning = _today()
        known = live.over(_set_aside())
        passes = {model: _rows(model) for model in (Session, Invitation)}
        with own_connections.to_file(backup, DEFAULT_DB_ALIAS), transaction.atomic():
            held, _whole = access_snapshot.read()
            # What this install once had and now lacks was removed. Another install's is just new.
            ours = not known.logins.keys().isdisjoint(held.logins)
            access_snapshot.impose(known, shut_the_rest=ours)
            same_accounts = not live.logins.keys().isdisjoint(held.logins)
            _replace_all(Session, passes[Session] if same_accounts else [])
            if ours:
                _replace_all(Invitation, passes[Invitation] if same_accounts else [])
        left_over = known.without(held)

    restoring.replace_database(database, amend)
    _store(left_over)
    return warning


def is_of_this_install(database: Path) -> bool:
    known = access_snapshot.accounts().keys() | _set_aside().logins.keys()
    with own_connections.to_file(database, DEFAULT_DB_ALIAS):
        return not known.isdisjoint(access_snapshot.accounts())


def _today() -> tuple[Access, str]:
    live, whole = access_snapshot.read()
    if live.logins:
        unread = _("Part of who is let in was damaged. Some players need new links or codes.")
        return live, "" if whole else unread
    if (last := store.last_sound()) is None:
        return live, ""
    with last.path.open("rb") as file, archive.unpacked(file) as database:
        restoring.upgrade(database)
        with own_connections.to_file(database, DEFAULT_DB_ALIAS):
            then, _whole = access_snapshot.read()
    dated = _(
        "The database was lost, so links, codes and passwords are those of the last sound backup. "
        "Shut out again anybody whom you shut out after it."
    )
    return live.over(then), dated if then.logins else ""


def _rows(model: type[Model]) -> list[Any]:
    with suppress(DatabaseError):
        return list(model._default_manager.all())
    return []


def _replace_all(model: type[Model], rows: list[Any]) -> None:
    model._default_manager.all().delete()
    for row in rows:
        insert(row)


def _set_aside() -> Access:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode((datadir.folder() / SET_ASIDE).read_bytes(), type=Access)
    return Access()


def _store(access: Access) -> None:
    path = datadir.folder() / SET_ASIDE
    # The restore has happened. Without the file, those in it get new links and codes.
    path.unlink(missing_ok=True)
    with suppress(OSError):
        draft = path.with_suffix(".draft")
        draft.touch(mode=0o600)
        draft.write_bytes(msgspec.json.encode(access))
        disk.publish(draft, path)
