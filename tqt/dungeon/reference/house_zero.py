"""The house-rule pack's rules for running out of LP or MP."""

from tqt.dungeon.reference.entry import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
