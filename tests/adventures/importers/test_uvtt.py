import json
from io import BytesIO
from math import cos, sin, tau

import pytest
from PIL import Image

from adventures import importers
from adventures.formats import files
from adventures.importers import BadFile
from tests.support.adventures.maps import box, colour, paint, read, two_rooms, vtt
from tests.support.adventures.quests import begin, play
from tqt.dungeon.content import bundled
from tqt.dungeon.geometry.board import Board
from tqt.dungeon.model.grid import rectangle
from tqt.dungeon.views.tiles import TILE

HOUSE = [box(1, 1, 9, 5), [(5, 1), (5, 2)], [(5, 3), (5, 5)]]
DOOR = [(5, 2), (5, 3)]
PLAN = ("#" * 10, *["#AAAABBBB#"] * 4, "#" * 10)
BLANK = paint((10, 6), lambda x, y: (30, 30, 30))


def house(walls=HOUSE, doors=(DOOR,), **options):
    return read((10, 6), walls, doors, image=BLANK, **options)


def doors_of(imported):
    return {door.edge: door.state for door in imported.adventure.doors}


def test_walls_make_rooms_and_the_chosen_start_is_reported():
    imported = house()
    adventure = imported.adventure
    assert (adventure.title, adventure.map) == ("Old Mill", PLAN)
    assert doors_of(imported) == {(4, 2, "E"): "closed"}
    assert (adventure.starts[0], len(adventure.starts)) == ((1, 4), 8)
    assert "The file marks no start, so one was chosen at column 2, row 5." in imported.changed
    assert play(begin(adventure), 40).state.round > 1


def test_the_party_starts_inside_the_front_door():
    imported = house(doors=[DOOR, [(9, 3), (9, 4)]])
    assert imported.adventure.starts[0] == (8, 3)
    assert any("by the way in at column 9, row 4" in line for line in imported.changed)


def test_a_cropped_export_reads_as_the_uncropped_one_and_lists_what_lies_outside():
    cropped = house([*HOUSE, box(-9, -9, -2, -2)], [DOOR, [(-2, -5), (-2, -4)]], origin=(13, 12))
    assert cropped.adventure == house().adventure
    assert cropped.placed["doors"] == 1
    assert [(each.kind, "outside the picture" in each.why) for each in cropped.dropped] == [
        ("doors", True),
        ("other", True),
    ]


@pytest.mark.parametrize(
    "moved",
    [lambda x, y: (x + 0.3, y - 0.2), lambda x, y: (5 + (x - 5) * 1.17, 3 + (y - 3) * 1.17)],
    ids=["shifted", "leaning outward"],
)
def test_walls_off_the_grid_are_snapped(moved):
    pieces = [line[n : n + 2] for line in HOUSE for n in range(len(line) - 1)]
    walls, doors = ([[moved(*p) for p in line] for line in lines] for lines in (pieces, [DOOR]))
    assert house(walls, doors).adventure == house().adventure


def test_a_round_room_stays_closed():
    ring = [(6 + 4 * cos(n * tau / 90), 6 + 4 * sin(n * tau / 90)) for n in range(91)]
    adventure = read((12, 12), [ring], image=b"").adventure
    within = {
        (x, y) for x, y in rectangle((0, 0), (12, 12)) if (x - 5.5) ** 2 + (y - 5.5) ** 2 < 16
    }
    assert set(Board(adventure, bundled()).rooms[6, 6]) == within


def test_a_passage_without_doors_is_a_corridor_between_two_rooms():
    top = [(0, 0), (3, 0), (3, 1), (6, 1), (6, 0), (9, 0)]
    bottom = [(9, 3), (6, 3), (6, 2), (3, 2), (3, 3), (0, 3), (0, 0)]
    adventure = read((9, 3), [top + bottom], image=b"").adventure
    assert adventure.map == ("AAA###BBB", "AAA...BBB", "AAA###BBB")
    assert adventure.gaps == ((2, 1, "E"), (5, 1, "E"))


def test_a_window_never_opens_unless_it_is_the_only_way():
    beside = house(windows=[[(5, 4), (5, 5)]])
    bars = [door.edge for door in beside.adventure.doors if door.false and door.portcullis]
    assert (bars, len(beside.adventure.doors), beside.dropped) == ([(4, 4, "E")], 2, [])
    assert doors_of(house(doors=[], windows=[DOOR])) == {(4, 2, "E"): "open"}


def test_a_wide_door_counts_once_and_fills_its_width():
    imported = house(doors=[[(5, 2), (5, 4)]])
    assert (imported.placed["doors"], set(doors_of(imported))) == (1, {(4, 2, "E"), (4, 3, "E")})


def test_a_small_object_becomes_a_pillar():
    props = house(objects=[box(7.1, 3.1, 7.9, 3.9)]).adventure.props
    assert [(prop.kind, prop.at) for prop in props] == [("pillar", (7, 3))]


def test_a_map_with_neither_walls_nor_picture_is_open_ground():
    imported = read((4, 3), image=b"")
    assert (imported.adventure.map, imported.adventure.picture) == (("....",) * 3, None)
    assert any("no picture" in line for line in imported.changed)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_only_the_pixels_of_the_picture_are_kept(format):
    exif = Image.Exif()
    exif[270] = "CANARY"
    source = paint((12, 4), format=format, exif=exif)
    assert b"CANARY" in source
    picture = importers.read(two_rooms(image=source), "m").adventure.picture
    assert b"CANARY" not in picture.data
    image = Image.open(BytesIO(picture.data))
    for x, y in rectangle((0, 0), (12, 4)):
        middle = image.getpixel((x * TILE + TILE // 2, y * TILE + TILE // 2))
        assert middle == pytest.approx(colour(x, y), abs=20)


def test_the_adventure_file_carries_the_picture_unchanged():
    adventure = importers.read(two_rooms(), "m").adventure
    assert importers.read(files.write(adventure).encode(), "m.json").adventure == adventure


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_encoding_makes_no_difference(encoding):
    saved = two_rooms().decode().replace(", ", ",\r\n").encode(encoding)
    assert importers.read(saved, "m.UVTT") == importers.read(two_rooms(), "m.dd2vtt")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"resolution": {"map_size": {"x": 5000, "y": 4}}}, "5000×4 squares"),
        ({"resolution": {"map_size": {"x": 0, "y": 4}}}, "from 1 to"),
        ({"resolution": None}, "resolution"),
        ({"portals": [{"bounds": [{"x": 1, "y": 1}]}]}, r"portals\[0\].bounds"),
        ({"line_of_sight": [[{"x": "left", "y": 1}]]}, "line_of_sight"),
        ({"line_of_sight": [[{"x": 1e300, "y": 1}]]}, "line_of_sight"),
        ({"lights": [0] * 10_001}, "limit is 10000"),
        ({"line_of_sight": [[{"x": 1, "y": 1}] * 100_001]}, "limit is 100000"),
        ({"line_of_sight": [[{"x": 0, "y": 0}, {"x": 99, "y": 0}] * 7000]}, "limit of 200000"),
        ({"image": "bm8gcGljdHVyZQ=="}, "picture is damaged"),
        ({"image": "🐀"}, "not base64"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(change, cause):
    document = json.loads(vtt((12, 4))) | change
    with pytest.raises(BadFile, match=cause):
        importers.read(json.dumps(document).encode(), "m.dd2vtt")
