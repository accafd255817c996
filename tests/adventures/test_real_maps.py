"""Maps that people drew. They are not ours to ship, so these tests skip without them."""

import json
from functools import cache
from math import floor
from pathlib import Path

import pytest

from adventures import importers
from tests.adventures.kit import begin, play

FORMATS = Path(__file__).parents[3] / "shared" / "formats"
if not FORMATS.is_dir():
    pytest.skip("../shared/formats is absent", allow_module_level=True)

EXPECTED = json.loads((FORMATS / "expected.json").read_bytes())["files"]
each_map = pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("uvtt/")])


@cache
def read(name):
    return importers.read((FORMATS / name).read_bytes(), name)


def edges_under_closed_portals(name):
    """For each that lies along a grid line within the picture, the edges at its middle."""
    facts = EXPECTED[name]
    left, top = facts["map_origin"]
    for portal in json.loads((FORMATS / name).read_bytes())["portals"]:
        (ax, ay), (bx, by) = ((end["x"] - left, end["y"] - top) for end in portal["bounds"])
        x, y = (ax + bx) / 2, (ay + by) / 2
        if portal["closed"] and 0 <= x <= facts["width"] and 0 <= y <= facts["height"]:
            if max(abs(ax - round(x)), abs(bx - round(x))) < 0.1:
                yield {(round(x) - 1, floor(y + off), "E") for off in (-0.1, 0.1)}
            elif max(abs(ay - round(y)), abs(by - round(y))) < 0.1:
                yield {(floor(x + off), round(y) - 1, "S") for off in (-0.1, 0.1)}


@each_map
def test_every_portal_is_accounted_for(name):
    imported, facts = read(name), EXPECTED[name]
    adventure = imported.adventure
    assert (adventure.width, adventure.height) == (facts["width"], facts["height"])
    assert adventure.picture.size == (facts["width"], facts["height"])
    dropped = sum(each.kind == "doors" for each in imported.dropped)
    assert imported.placed["doors"] + dropped == facts["portals"]
    assert imported.placed["doors"] >= min(facts["portals_closed"], facts["portals_in_map"])
    closed = {door.edge for door in adventure.doors if door.state == "closed"}
    assert [edges for edges in edges_under_closed_portals(name) if not edges & closed] == []


@each_map
def test_a_full_party_starts_where_the_report_says_and_plays(name):
    imported = read(name)
    x, y = imported.adventure.starts[0]
    where = f"column {x + 1}, row {y + 1}."
    assert any("no start" in line and line.endswith(where) for line in imported.changed)
    assert play(begin(imported.adventure), 70).state.round > 1
