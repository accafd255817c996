"""The backups that tqt keeps in the data folder."""

import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, get_args

from django.utils import timezone

from tqt import datadir
from tqt.backups import archive, retention, sqlite
from tqt.backups.errors import FAULTS

Occasion = Literal["start", "upgrade", "restore", "restored", "adventure", "asked"]

ROUTINE = ("start", "adventure")
"""These are skipped when nothing has changed, and only these push older backups out."""
_TIME = "%Y-%m-%d_%H-%M-%S-%f"
_NAME = re.compile(
    rf"(\d{{4}}-\d\d-\d\d_\d\d-\d\d-\d\d-\d{{6}})_({'|'.join(get_args(Occasion))})\.tqt"
)

lock = threading.RLock()
"""Held while a backup is made or restored."""


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    occasion: str
    size: int
    about: archive.About | None

    @property
    def moment(self) -> datetime:
        return self.about.moment if self.about else self.made


def folder() -> Path:
    return datadir.folder() / datadir.BACKUPS


def stamp() -> str:
    return f"{timezone.now():{_TIME}}"


def backups() -> list[Backup]:
    """The newest first, by the order in which they were made."""
    found = []
    for path in folder().glob("*.tqt"):
        # Another process may be thinning them.
        with suppress(FileNotFoundError, ValueError):
            if name := _NAME.fullmatch(path.name):
                made = datetime.strptime(name[1], _TIME).replace(tzinfo=UTC)
                found.append(Backup(path, made, name[2], path.stat().st_size, archive.about(path)))
    return sorted(found, key=lambda backup: backup.moment, reverse=True)


def find(name: str) -> Backup | None:
    return next((backup for backup in backups() if backup.path.name == name), None)


def make(occasion: Occasion) -> Path:
    """Returns the backup that holds the database as it is, which may be the one before."""
    with lock:
        folder().mkdir(mode=0o700, exist_ok=True)
        path, last = folder() / f"{stamp()}_{occasion}.tqt", next(iter(backups()), None)
        unless = last.path if last and occasion in ROUTINE else None
        moment = retention.moment_after(last, timezone.now()) if last else None
        if not archive.write(path, moment, unless):
            assert unless
            return unless
        if occasion in ROUTINE:
            for old in retention.surplus(backups()):
                old.path.unlink(missing_ok=True)
        return path


def last_sound() -> Backup | None:
    """Each is unpacked and checked, since a file can decay after it was made."""
    for backup in backups():
        with suppress(*FAULTS), backup.path.open("rb") as file, archive.unpacked(file) as held:
            if sqlite.is_sound(held):
                return backup
    return None
