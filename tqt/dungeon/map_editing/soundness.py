"""Whether the changes in a state from elsewhere are such as the EW's commands could have made."""

from collections.abc import Iterator

from tqt.dungeon.checking import check
from tqt.dungeon.checking.references import NO_SUCH
from tqt.dungeon.geometry.edited_map import applied, edits_of
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.state import State
from tqt.engine.words import Message


def faults(adventure: Adventure, content: Content, state: State) -> Iterator[Message]:
    """Those that matter to a game under way."""
    edits = edits_of(state)
    for fault in check.faults(applied(adventure, edits), content) if edits else ():
        field = str(dict(fault.params).get("where")).rpartition(".")[2]
        # A trigger may have lost its door or its prop, and a prop may stand where a figure began.
        orphaned = fault.key == NO_SUCH().key and field in ("door", "at")
        if not (orphaned or fault.key in (check.IN_PROP().key, check.NO_ROOM().key)):
            yield fault
