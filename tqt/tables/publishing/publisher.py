"""Showing one state: each region is built, rendered and encoded once for its audience."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import Raw, json

from tqt.engine.match import Match
from tqt.engine.screen import Audience, Region, Screen, Selection, Window
from tqt.engine.seats import Viewer
from tqt.tables.publishing import edits
from tqt.tables.publishing.rendering import Element, element


@dataclass(frozen=True, eq=False, slots=True)
class Drawing:
    """The elements of one thing in a region. It is kept for as long as the thing is unchanged."""

    elements: tuple[Element, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Rendered:
    """A region as some sockets have it. They all hold this one object."""

    contents: list[Hashable]
    drawings: list[Drawing]
    """One for each thing in `contents`."""


EMPTY = Rendered([], [])


class Patch(NamedTuple):
    """What turns one rendering of a region into another, as parts of an `Update`."""

    drop: list[str]
    set: list[Raw]
    edit: list[Raw]


class Publisher:
    """Works for one match, and is thrown away when every socket has been shown it."""

    def __init__(
        self, match: Match[Any, Any], present: Callable[[Window[Any], Selection], Screen]
    ) -> None:
        self.match, self._present = match, present
        self._screens: dict[tuple[Viewer, Selection], Screen] = {}
        self._windows: dict[Viewer, Window[Any]] = {}
        self._regions: dict[tuple[Region[Any, Any], Audience, str], Rendered] = {}
        self._patches: dict[tuple[Rendered, Rendered], Patch] = {}

    def window(self, viewer: Viewer) -> Window[Any]:
        if viewer not in self._windows:
            self._windows[viewer] = Window(self.match, viewer)
        return self._windows[viewer]

    def screen(self, viewer: Viewer, selection: Selection) -> Screen:
        if (viewer, selection) not in self._screens:
            self._screens[viewer, selection] = self._present(self.window(viewer), selection)
        return self._screens[viewer, selection]

    def region(
        self, region: Region[Any, Any], audience: Audience, language: str, before: Rendered
    ) -> Rendered:
        """It is `before` itself if nothing has changed, and reuses what it can of that if not."""
        rendered = self._regions.get(key := (region, audience, language))
        if rendered is None:
            contents = list(region.contents(self.window(audience.viewer), audience.selection))
            rendered = self._regions[key] = _rendered(region, contents, language, before)
        return rendered

    def patch(self, before: Rendered, after: Rendered) -> Patch:
        if (before, after) not in self._patches:
            self._patches[before, after] = _patch(before, after)
        return self._patches[before, after]


def _rendered(
    region: Region[Any, Any], contents: list[Hashable], language: str, before: Rendered
) -> Rendered:
    if contents == before.contents:
        return before

    def draw(thing: Hashable) -> Drawing:
        return Drawing(tuple([element(fragment, language) for fragment in region.draw(thing)]))

    if len(contents) == len(before.contents):
        # Things seldom change places, and comparing is quicker than hashing.
        pairs = zip(contents, before.contents, before.drawings, strict=True)
        return Rendered(contents, [kept if new == old else draw(new) for new, old, kept in pairs])
    known = dict(zip(before.contents, before.drawings, strict=True))
    return Rendered(contents, [known.get(each) or draw(each) for each in contents])


def _patch(before: Rendered, after: Rendered) -> Patch:
    patch, old = Patch([], [], []), {each.id: each.html for each in _only_in(before, after)}
    for id, parent, html in _only_in(after, before):
        if (sent := old.pop(id, "")) == html:
            continue
        if edit := sent and edits.between(sent, html):
            patch.edit.append(Raw(json.encode((id, *edit))))
        else:
            patch.set.append(Raw(json.encode((parent, html))))
    patch.drop.extend(old)
    return patch


def _only_in(one: Rendered, other: Rendered) -> list[Element]:
    shared = set(other.drawings)
    return [each for drawing in one.drawings if drawing not in shared for each in drawing.elements]
