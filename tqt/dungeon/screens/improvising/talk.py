"""Whom the EW can whisper to. The field for the line is not drawn here, so no update clears it."""

from collections.abc import Iterator

from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window


def _fragments(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    party = tuple((sheet.id, sheet.kind, sheet.name) for sheet in window.view().party)
    yield Fragment("hearers", "hearers-slot", "dungeon/improvising/hearers.html", party)


REGION = Region.of_fragments("talk", _fragments)
