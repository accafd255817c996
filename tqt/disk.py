"""Putting a file in place so that a power cut leaves either all of it or none."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def publish(draft: Path, path: Path) -> None:
    """Rename a finished file, once its bytes are on the disk. The new name is flushed too."""
    _flush(draft, os.O_RDWR)
    draft.replace(path)
    # Windows and some network drives cannot flush a folder.
    with suppress(OSError):
        _flush(path.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's cache. Not every file system can go further.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
