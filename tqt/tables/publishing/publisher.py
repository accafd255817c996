"""Showing one state: each region is built, rendered and encoded once for its audience."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from msgspec import Raw, Struct, json

from tqt.engine.match import Match
from tqt.engine.screen import Audience, Region, Screen, Selection, Window
from tqt.engine.seats import Viewer
from tqt.tables.personas import Names
from tqt.tables.publishing import edits
from tqt.tables.publishing.rendering import Element, element


@dataclass(eq=False, slots=True)
class Drawing:
    """The elements of one thing in a region. It is kept for as long as the thing is unchanged."""

    elements: tuple[Element, ...]


@dataclass(eq=False, slots=True)
class Rendered:
    """A region as some sockets have it. They all hold this one object, and none changes it."""

    contents: list[Hashable]
    drawings: list[Drawing]
    """One for each thing in `contents`."""


EMPTY = Rendered([], [])


@dataclass(eq=False, slots=True)
class Shown:
    """The regions that one page has, by name."""

    language: str
    names: Names
    regions: dict[str, Rendered]


Layout = Iterable[tuple[Region[Any, Any], Audience]]


class Patch(Struct):
    """What turns one rendering into another, as parts of an `Update`."""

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
        self._regions: dict[tuple[Region[Any, Any], Audience, str, Names], Rendered] = {}
        self._prepared: dict[tuple[Shown, Viewer, Selection], tuple[Shown, Patch]] = {}
        self._patches: dict[tuple[Rendered, Rendered], Patch] = {}

    def window(self, viewer: Viewer) -> Window[Any]:
        if viewer not in self._windows:
            self._windows[viewer] = Window(self.match, viewer)
        return self._windows[viewer]

    def screen(self, viewer: Viewer, selection: Selection) -> Screen:
        if (viewer, selection) not in self._screens:
            self._screens[viewer, selection] = self._present(self.window(viewer), selection)
        return self._screens[viewer, selection]

    def advance(self, shown: Shown, layout: Layout) -> tuple[Shown, Patch]:
        """What a page will have once it is shown these regions, and what it must be sent."""
        language, names, regions, patch = shown.language, shown.names, {}, Patch([], [], [])
        for region, audience in layout:
            before = shown.regions.get(region.name, EMPTY)
            after = self._regions.get(key := (region, audience, language, names))
            if after is None:
                contents = region.contents(self.window(audience.viewer), audience.selection)
                after = self._regions[key] = _rendered(region, list(contents), shown, before)
            regions[region.name] = after
            if after is not before:
                self._add(patch, before, after)
        for name, before in shown.regions.items():
            if name not in regions:
                self._add(patch, before, EMPTY)
        return Shown(language, names, regions), patch

    def prepare(self, shown: Shown, screen: Screen) -> tuple[Shown, Patch]:
        """`advance` for a game's screen. It can be done early, as no page is changed by it."""
        key = shown, screen.window.viewer, screen.selection
        if key not in self._prepared:
            self._prepared[key] = self.advance(shown, screen.regions)
        return self._prepared[key]

    def _add(self, patch: Patch, before: Rendered, after: Rendered) -> None:
        if (before, after) not in self._patches:
            self._patches[before, after] = _patch(before, after)
        part = self._patches[before, after]
        patch.drop.extend(part.drop)
        patch.set.extend(part.set)
        patch.edit.extend(part.edit)


def _rendered(
    region: Region[Any, Any], contents: list[Hashable], page: Shown, before: Rendered
) -> Rendered:
    """It is `before` itself if nothing has changed, and reuses what it can of that if not."""
    if contents == before.contents:
        return before

    def draw(thing: Hashable) -> Drawing:
        fragments = region.draw(thing)
        return Drawing(tuple([element(each, page.language, page.names) for each in fragments]))

    if len(contents) == len(before.contents):
        # Things seldom change places, and comparing is quicker than hashing.
        pairs = zip(contents, before.contents, before.drawings, strict=True)
        return Rendered(contents, [kept if new == old else draw(new) for new, old, kept in pairs])
    known = dict(zip(before.contents, before.drawings, strict=True))
    return Rendered(contents, [known.get(each) or draw(each) for each in contents])


def _patch(before: Rendered, after: Rendered) -> Patch:
    patch, old = Patch([], [], []), {each.id: each.html for each in _only_in(before, after)}
    for new in _only_in(after, before):
        if (sent := old.pop(new.id, "")) == new.html:
            continue
        if edit := sent and edits.between(sent, new.html):
            patch.edit.append(Raw(json.encode((new.id, *edit))))
        else:
            patch.set.append(Raw(json.encode((new.parent, new.html))))
    patch.drop.extend(old)
    return patch


def _only_in(one: Rendered, other: Rendered) -> list[Element]:
    shared = set(other.drawings)
    return [each for drawing in one.drawings if drawing not in shared for each in drawing.elements]
