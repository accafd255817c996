"""The house-rule pack's items, and what comes of drink and herbs."""

from tqt.dungeon.reference.entry import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
