"""The house-rule pack's campaign rules."""

from tqt.dungeon.reference.entry import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
