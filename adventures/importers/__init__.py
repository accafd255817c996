"""Turning somebody's file into an adventure. The format is told from the content."""

from adventures.errors import BadFile
from adventures.importers.report import Dropped, Imported

__all__ = ["MAX_BYTES", "BadFile", "Dropped", "Imported", "read"]

MAX_BYTES = 5_000_000


def read(data: bytes, name: str) -> Imported:
    """Import a file, or raise `BadFile`. `name` only serves as the title where there is none."""
    raise NotImplementedError
