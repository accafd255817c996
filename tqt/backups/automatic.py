"""Making backups while play goes on, and remembering for the hall when one could not be made."""

import logging
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.utils.translation import gettext as _

from tqt import datadir
from tqt.backups import advice, scratch, store
from tqt.backups.errors import FAULTS, DamagedDatabase, cause_of

logger = logging.getLogger(__name__)

# A file's existence records the trouble, since an empty one can still be made on a full disk.
_DAMAGED, _FAILED = "database-damaged", "backup-failed"

_queued = threading.Lock()
"""Held by a backup that has not begun, and so will include whatever has just changed."""


@dataclass(frozen=True)
class Trouble:
    damaged: bool
    last_sound: store.Backup | None = None
    cause: str = ""


def back_up_soon(occasion: store.Occasion) -> None:
    if _queued.acquire(blocking=False):
        threading.Thread(target=_back_up, args=[occasion], name="backup", daemon=True).start()


def _back_up(occasion: store.Occasion) -> None:
    with store.lock:
        _queued.release()
        try:
            back_up(occasion)
        except FAULTS as error:
            logger.error(_("No backup could be made: %s"), cause_of(error))


def back_up(occasion: store.Occasion) -> Path:
    """As `store.make`, but `trouble` then tells how it went."""
    with store.lock:
        scratch.sweep(datadir.folder())
        try:
            path = store.make(occasion)
        except DamagedDatabase:
            sound = store.last_sound()
            _note(_DAMAGED, sound.path.name if sound else "")
            # The damage may be in the very tables that the hall needs.
            logger.error(advice.way_back(sound))
            raise
        except FAULTS as error:
            _note(_FAILED, cause_of(error))
            raise
        forget_trouble()
        return path


def notice_damage() -> None:
    """A page has met damage. The check that comes with a backup finds the way back from it."""
    if _noted(_DAMAGED) is None:
        back_up_soon("start")


def trouble() -> Trouble | None:
    if (name := _noted(_DAMAGED)) is not None:
        return Trouble(damaged=True, last_sound=store.find(name))
    if (cause := _noted(_FAILED)) is not None:
        return Trouble(damaged=False, cause=cause)
    return None


def forget_trouble() -> None:
    for name in (_DAMAGED, _FAILED):
        (datadir.folder() / name).unlink(missing_ok=True)


def _note(name: str, text: str) -> None:
    with suppress(OSError):
        (datadir.folder() / name).write_text(text, encoding="utf-8")


def _noted(name: str) -> str | None:
    with suppress(FileNotFoundError):
        return (datadir.folder() / name).read_text(encoding="utf-8", errors="replace")
    return None
