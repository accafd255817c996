"""A file of each kind that `tqt import` reads, at its usual size or some times that."""

import json
from io import BytesIO

from PIL import Image

from adventures import importers
from adventures.formats import files
from tests.support.adventures.maps import box, vtt
from tests.support.adventures.pages import clean_map, pdf
from tests.support.adventures.quests import piece
from tqt.dungeon.model.grid import rectangle


def _rooms(times):
    """The corners of twenty rooms for each time, five squares apart."""
    return [(5 * x, 5 * y) for x, y in rectangle((0, 0), {1: (5, 4), 10: (20, 10)}[times])]


def heroscribe(times):
    """A board for each time."""
    kinds = ["Orc", "Goblin", "PitTrap", "TreasureChest"] * 6
    pieces = "".join(piece(kind, 2 + n, 1) for n, kind in enumerate(kinds))
    doors = "".join(piece("Door", x, 1) for x in (3, 7, 11, 16, 19, 23))
    across, down = {1: (1, 1), 10: (2, 5)}[times]
    boards = f"<board>{pieces}{doors}</board>" * times
    return f'<quest name="Test" width="{across}" height="{down}">{boards}</quest>'.encode()


def one_page(times):
    rooms = _rooms(times)
    doors = [{"x": x - 1, "y": y + 1, "dir": {"x": 1, "y": 0}} for x, y in rooms if x]
    doors += [{"x": 1, "y": y - 1, "dir": {"x": 0, "y": 1}} for x, y in rooms if y and not x]
    rects = [{"x": x, "y": y, "w": 4, "h": 4} for x, y in rooms]
    rects += [{"x": door["x"], "y": door["y"], "w": 1, "h": 1} for door in doors]
    notes = [{"text": "Some coins.", "pos": {"x": x + 2, "y": y + 2}} for x, y in rooms]
    return json.dumps({"title": "Test", "rects": rects, "doors": doors, "notes": notes}).encode()


def universal_vtt(times):
    rooms = _rooms(times)
    doors = [[(x, y + 1), (x, y + 2)] for x, y in rooms]
    doors += [[(x + 1, y), (x + 2, y)] for x, y in rooms if y and not x]
    size = [side + 5 for side in rooms[-1]]
    return vtt(tuple(size), [box(x, y, x + 5, y + 5) for x, y in rooms], doors)


def adventure(times):
    return files.write(importers.read(one_page(times), "test").adventure).encode()


def photograph(times):
    """Of 4.8 megapixels, which at ten times is the most that a phone takes."""
    image = Image.open(BytesIO(clean_map()))
    scale = (times * 4_800_000 / (image.width * image.height)) ** 0.5
    image.resize([round(side * scale) for side in image.size]).save(out := BytesIO(), "JPEG")
    return out.getvalue()


def book(times):
    return pdf(*["A. The chest is empty."] * 40 * times)


SIZED = {
    make.__name__: make
    for make in (heroscribe, one_page, universal_vtt, adventure, photograph, book)
}
