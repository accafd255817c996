from tqt.dungeon.reference.entry import Chapter

CHAPTERS: tuple[Chapter, ...] = ()
