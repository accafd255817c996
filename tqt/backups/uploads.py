"""A backup from elsewhere, kept for as long as the keeper is being asked whether to restore it."""

import re
import secrets
import shutil
from pathlib import Path
from typing import IO

from tqt.backups import store

_NAME = re.compile(r"upload-[0-9a-f]{16}")


def keep(file: IO[bytes]) -> Path:
    """It replaces the one before, under a new name, so that an old page cannot mean it."""
    discard()
    store.folder().mkdir(mode=0o700, exist_ok=True)
    path = store.folder() / f"upload-{secrets.token_hex(8)}"
    try:
        path.touch(mode=0o600)
        with path.open("wb") as copy:
            shutil.copyfileobj(file, copy)
    except OSError:
        discard()
        raise
    return path


def find(name: str) -> Path | None:
    path = store.folder() / name
    return path if _NAME.fullmatch(name) and path.exists() else None


def discard() -> None:
    for path in store.folder().glob("upload-*"):
        if _NAME.fullmatch(path.name):
            path.unlink(missing_ok=True)
