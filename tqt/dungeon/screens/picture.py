"""What a screen may fetch of an adventure's pictures: pieces of the floor, or the tracing."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.views import tiles
from tqt.dungeon.views.terrain import Patch
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window

_NAME = re.compile(r"([0-9]{1,3})-([0-9]{1,3})-([0-9a-f]{1,16})")


def name_of(patch: Patch) -> str:
    """It says only which squares are wanted, which the viewer knows already."""
    return "{}-{}-{:x}".format(*patch.corner, patch.painted)


class _Size(NamedTuple):
    width: int
    height: int


def shows_tracing(view: View) -> bool:
    return bool(view.book and view.book.tracing)


def _tracing(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    book = window.view().book
    assert book and book.tracing
    yield Fragment("tracing", "tracing-layer", "dungeon/board/tracing.html", _Size(*book.tracing))
    yield Fragment("tracing-tools", "tracing-slot", "dungeon/panels/tracing.html", ())


TRACING = Region.of_fragments("tracing", _tracing)


def painter(game: TseuQuesT, view: View, name: str) -> Callable[[], bytes | None] | None:
    """None unless every square that the name asks for is in the view."""
    if name == "tracing":
        tracing = game.scenario.adventure.tracing
        return partial(tiles.whole, tracing) if tracing and shows_tracing(view) else None
    picture, asked = game.scenario.adventure.picture, _NAME.fullmatch(name)
    if picture is None or asked is None:
        return None
    corner, mask = (int(asked[1]), int(asked[2])), int(asked[3], 16)
    known = next((patch.painted for patch in view.patches if patch.corner == corner), 0)
    return partial(tiles.cut, picture, corner, mask) if mask and not mask & ~known else None
