"""The folder that holds the database, the backups and this install's secret key."""

import json
import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from tqt import disk

ENV = "TQT_DATA"
DATABASE, BACKUPS, SECRET_KEY = "tqt.sqlite3", "backups", "secret-key"
COMPRESSED = "compressed"
SHORTEST_KEY = 20

_COST_OF_A_NEW_KEY = "Warlocks must then sign in again, and players need new links."


def folder() -> Path:
    return (
        Path(os.environ.get(ENV) or user_data_path("tqt", appauthor=False)).expanduser().resolve()
    )


def holds_install() -> bool:
    files = [*folder().glob(DATABASE), *(folder() / BACKUPS).glob("*.tqt")]
    return any(path.stat().st_size for path in files)


def make_private() -> None:
    """The folder may be one that others can read, so each secret in it is closed by itself."""
    for path in [*folder().glob(f"*{DATABASE}*"), folder() / SECRET_KEY, folder() / BACKUPS]:
        # It may be missing, or on a drive that has no permissions.
        with suppress(OSError):
            path.chmod(0o700 if path.is_dir() else 0o600)


def secret_key() -> str:
    """Machines that serve one site must share it, so it can be given instead."""
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    if given := os.environ.get("TQT_SECRET_KEY"):
        return given
    path = folder() / SECRET_KEY
    if not path.exists():
        _make_key(path)
    stored = path.read_bytes()
    key = stored.decode(json.detect_encoding(stored), errors="replace").strip()
    if len(key) < SHORTEST_KEY or not key.isprintable() or "\N{REPLACEMENT CHARACTER}" in key:
        raise ImproperlyConfigured(
            f"The secret key in {path} is empty or damaged. Put a copy of that file back, "
            f"or delete it to have a new key made. {_COST_OF_A_NEW_KEY}"
        )
    return key


def _make_key(path: Path) -> None:
    draft = path.with_suffix(f".{os.getpid()}")
    try:
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(50))
        disk.publish(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    if holds_install():
        sys.stderr.write(f"{path} was missing, so a new key was made. {_COST_OF_A_NEW_KEY}\n")
