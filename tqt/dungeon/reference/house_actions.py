"""The house-rule pack's actions."""

from tqt.dungeon.reference.entry import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
