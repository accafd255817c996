"""Terrain on the board, and its key."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.screens.shapes import outline, rim
from tqt.dungeon.views.terrain_key import TerrainView
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message


class KeyEntry(Struct, frozen=True):
    name: Message
    look: str
    about: Message


class TerrainShape(Struct, frozen=True):
    key: KeyEntry
    path: str
    rim: str


def _known(window: Window[View], _selection: Selection) -> list[tuple[TerrainView, ...]]:
    return [window.view().terrains]


def _fragments(terrains: tuple[TerrainView, ...]) -> Iterator[Fragment]:
    key = tuple(KeyEntry(each.name, each.look, each.about) for each in terrains)
    shapes = tuple(
        TerrainShape(entry, outline(each.squares), rim(each.squares))
        for entry, each in zip(key, terrains, strict=True)
    )
    yield Fragment("terrains", "terrain", "dungeon/board/terrain.html", shapes)
    yield Fragment("terrain-key", "key-slot", "dungeon/panels/terrain_key.html", key)


REGION = Region("terrain", _known, _fragments)
