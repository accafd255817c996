"""The house-rule pack's movement and turn order."""

from tqt.dungeon.reference.entry import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
