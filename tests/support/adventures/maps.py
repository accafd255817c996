"""Small Universal VTT maps, with a picture in which every square has a colour of its own."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image

from adventures import importers
from tqt.dungeon.model.grid import rectangle


def colour(x, y):
    return 20 + x * 47 % 220, 20 + y * 59 % 220, 40 + (x + y) % 2 * 170


def paint(size, colours=colour, format="PNG", pixels=20, **options):
    image = Image.new("RGB", size)
    for square in rectangle((0, 0), size):
        image.putpixel(square, colours(*square))
    out = BytesIO()
    large = image.resize((size[0] * pixels, size[1] * pixels), Image.Resampling.NEAREST)
    large.save(out, format, **options)
    return out.getvalue()


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def vtt(size, walls=(), doors=(), *, windows=(), objects=(), origin=(0, 0), image=None) -> bytes:
    """Points are given on the picture's own grid, and written as on the whole canvas."""

    def points(line):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in line]

    document = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": origin[0], "y": origin[1]},
            "map_size": {"x": size[0], "y": size[1]},
        },
        "line_of_sight": [*map(points, walls)],
        "objects_line_of_sight": [*map(points, objects)],
        "portals": [{"bounds": points(p), "closed": p in doors} for p in (*doors, *windows)],
        "image": b64encode(paint(size) if image is None else image).decode(),
    }
    return json.dumps(document).encode()


def read(*args, **options):
    return importers.read(vtt(*args, **options), "Old Mill.DD2VTT")


def two_rooms(size=(12, 4), **options) -> bytes:
    """The party starts in the five columns on the left. The door to the rest is 4E1."""
    walls = [box(0, 0, *size), [(5, 0), (5, 1)], [(5, 2), (5, size[1])]]
    return vtt(size, walls, [[(5, 1), (5, 2)], [(0, 1), (0, 2)]], **options)
