"""The story, and what comes before and after play: the party, the draft and the ending."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.state import Status
from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.views.goals import Story
from tqt.dungeon.views.hands import Draft
from tqt.dungeon.views.view import Book, View
from tqt.engine.commands import Value
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message


class Begin(Struct, frozen=True):
    story: Story | None
    nobody_chosen: bool
    overruled: tuple[tuple[Message, bool], ...]


class SpellDraft(Struct, frozen=True):
    draft: Draft
    choices: tuple[Value, ...]
    may_deal: bool
    may_excuse: bool
    may_release: bool


class Ending(Struct, frozen=True):
    story: Story
    won: bool | None
    party: tuple[tuple[str, Message, Status], ...]
    """The kind, the name and the status of each adventurer."""
    master: bool
    may_resume: bool
    next_page: str
    has_map: bool
    map_edited: bool


class Prologue(Struct, frozen=True):
    story: Story
    may_proceed: bool


class StoryPanel(Struct, frozen=True):
    story: Story
    book: Book | None
    playing: bool


def _opening_or_ending(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view = window.view(selection.selected)
    master = window.viewer.is_master
    starts = master or window.viewer.hosts
    if view.phase == "gathering":
        if starts:
            nobody_chosen = not any(seat.playing for seat in window.seats)
            yield panel("begin", "begin-slot", Begin(view.story, nobody_chosen, view.overruled))
        return
    if view.phase == "drafting":
        if draft := view.draft:
            offers = [o for o in window.offers(draft.picker) if o.verb == "pick" and not o.barred]
            choices = tuple(offers[0].values or ()) if offers else ()
            may_excuse = starts and selection.role == "master"
            may_release = selection.role == "phone" and draft.picker in window.viewer.seats
            shown = SpellDraft(draft, choices, starts, may_excuse, may_release)
            yield panel("draft", "draft-slot", shown)
        return
    assert view.story
    if view.phase == "ended":
        yield panel("result", "turn-slot", None)
        sheets = tuple((sheet.kind, sheet.name, sheet.status) for sheet in view.party)
        may_resume = master and any(offer.verb == "resume" for offer in window.offers(""))
        next_page = (
            selection.role if view.in_campaign else "home" if selection.role == "master" else ""
        )
        ending = Ending(
            view.story,
            view.won,
            sheets,
            master,
            may_resume,
            next_page,
            view.has_map,
            view.map_edited,
        )
        yield panel("ending", "scrolls", ending)
    elif view.prologue:
        yield panel("prologue", "scrolls", Prologue(view.story, starts))


def _story(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    view = window.view()
    assert view.story
    yield panel("story", "story-slot", StoryPanel(view.story, view.book, view.phase == "playing"))


OPENING_OR_ENDING = Region.of_fragments("opening or ending", _opening_or_ending)
STORY = Region.of_fragments("story", _story)
