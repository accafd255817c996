"""The EW's saved notes. The field for a note is not drawn here, so no update clears it."""

from collections.abc import Iterator

from tqt.dungeon.rules.basic.improvising.notepad import key_of
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window


def _fragments(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    book = window.view().book
    notes = tuple((key_of(note), note) for note in book.notepad) if book else ()
    yield Fragment("notepad", "notepad-slot", "dungeon/improvising/notes.html", notes)


REGION = Region.of_fragments("notepad", _fragments)
