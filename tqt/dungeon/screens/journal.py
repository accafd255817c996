"""The journal: all that has been read, picked out of one viewer's log."""

from collections.abc import Iterable

from msgspec import Struct

from tqt.dungeon.rules.basic.rounds.turns import LOST, ROUND, WON
from tqt.dungeon.rules.basic.setup.draft import BEGINS
from tqt.dungeon.rules.effects.story.tell import IN_PRIVATE
from tqt.dungeon.rules.goals.objectives import LINES, NEW
from tqt.dungeon.views.view import View
from tqt.engine.events import WHISPER, Event, OnCard
from tqt.engine.screen import Fragment, Window
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

# A campaign writes these into a log. They are here so that any process which shows one knows them.
SO_FAR = phrase("so-far", _("The story so far"))
ONCE_WON = phrase("so-far.won", _("The party prevailed in “%(title)s”."))
ONCE_LOST = phrase("so-far.lost", _("The party was beaten in “%(title)s”."))

_TEXTS = {"term", "verbatim", "with-blanks"}
_TOLD = _TEXTS | {each().key for each in (IN_PRIVATE, NEW, WON, LOST, *LINES.values())}
"""The keys of what was read without a card, as everything was in the first release."""


class Page(Struct, frozen=True):
    round: Message | None
    lines: tuple[Event, ...]


def journal(window: Window[View], log: Iterable[Event]) -> Fragment:
    story = window.view().story
    pages: list[tuple[Message | None, list[Event]]] = [(None, [])]
    for line in log:
        key = line.message.key
        if key == ROUND().key:
            pages.append((line.message, []))
        elif key == BEGINS().key and story:
            pages[-1][1].append(Event(story.intro, card=OnCard("text", story.title)))
        elif line.card or line.tone in ("said", WHISPER) or (line.tone == "story" and key in _TOLD):
            pages[-1][1].append(line)
    written = tuple(Page(round, tuple(lines)) for round, lines in pages if lines)
    return Fragment("journal-pages", "", "dungeon/journal/pages.html", written)
