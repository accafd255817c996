"""Quests that people wrote. They are not ours to ship, so these tests skip without them."""

import csv
import json
from functools import cache
from math import floor
from pathlib import Path

import pytest

from adventures import importers
from adventures.formats import files
from adventures.importers.heroscribe import pieces
from adventures.importers.report import COUNTED, place
from tests.support.adventures.quests import begin, play, quest
from tests.support.server import ROOT
from tqt.dungeon.model.grid import sides

FORMATS = ROOT.parent / "shared" / "formats"
if not FORMATS.is_dir():
    pytest.skip("../shared/formats is absent", allow_module_level=True)

EXPECTED = json.loads((FORMATS / "expected.json").read_bytes())["files"]
HEROSCRIBE, UVTT, ONE_PAGE = (
    [name for name in EXPECTED if name.startswith(folder)]
    for folder in ("heroscribe/", "uvtt/", "onepage/")
)


@cache
def read(name):
    return importers.read((FORMATS / name).read_bytes(), name)


def accounted(name, kind):
    return read(name).placed[kind] + sum(each.kind == kind for each in read(name).dropped)


@pytest.mark.parametrize("name", EXPECTED)
def test_title_and_size(name):
    adventure, facts = read(name).adventure, EXPECTED[name]
    assert adventure.title == (facts["title"] or Path(name).stem)
    assert (adventure.width, adventure.height) == (facts["width"], facts["height"])
    assert files.read(files.write(adventure)) == adventure


@pytest.mark.parametrize("name", EXPECTED)
def test_what_is_counted_as_placed_is_on_the_map(name):
    adventure, placed = read(name).adventure, read(name).placed
    secret = sum(door.state == "secret" for door in adventure.doors)
    assert secret == placed["secret_doors"]
    # A wide portal is several doors, a long pit several traps, and men-at-arms are in no count.
    # Stairs between two boards stand for a door at each end.
    assert len(adventure.doors) - secret + 2 * len(adventure.links) >= placed["doors"]
    assert len(adventure.traps) >= placed["traps"]
    assert len(adventure.monsters) >= placed["monsters"]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_full_party_starts_where_the_report_says_and_plays(name):
    imported = read(name)
    assert any(place(imported.adventure.starts[0]) in sentence for sentence in imported.changed)
    match = begin(imported.adventure)
    squares = {match.state.figures[id].square for id in match.state.party}
    assert squares == set(imported.adventure.starts)
    assert play(match, 8).state != match.state


@pytest.mark.parametrize("name", [HEROSCRIBE[0], UVTT[-1], ONE_PAGE[0]])
def test_one_file_of_each_format_plays_past_its_first_round(name):
    assert play(begin(read(name).adventure), 70).state.round > 1


@pytest.mark.parametrize("name", HEROSCRIBE)
def test_every_heroscribe_piece_is_placed_or_dropped(name):
    counts = {**EXPECTED[name], "props": EXPECTED[name]["furniture"]}
    assert {kind: accounted(name, kind) for kind in COUNTED} == {k: counts[k] for k in COUNTED}


@pytest.mark.parametrize("kind", COUNTED)
def test_nearly_all_heroscribe_pieces_are_placed(kind):
    placed = sum(read(name).placed[kind] for name in HEROSCRIBE)
    assert placed >= 0.95 * sum(accounted(name, kind) for name in HEROSCRIBE)


@pytest.mark.parametrize("name", UVTT)
def test_every_portal_is_accounted_for_and_the_closed_ones_on_the_grid_are_doors(name):
    assert accounted(name, "doors") == EXPECTED[name]["portals"]
    adventure, facts = read(name).adventure, EXPECTED[name]
    assert adventure.picture.size == (facts["width"], facts["height"])
    assert read(name).placed["doors"] >= min(facts["portals_closed"], facts["portals_in_map"])
    doors = {door.edge for door in adventure.doors if door.state == "closed"}
    for edges in closed_portals_on_the_grid(json.loads((FORMATS / name).read_bytes())):
        assert doors & edges


def closed_portals_on_the_grid(document):
    """For each, the edges that its middle touches."""
    origin, size = (document["resolution"][key] for key in ("map_origin", "map_size"))
    for portal in document["portals"]:
        xs, ys = ([end[axis] - origin[axis] for end in portal["bounds"]] for axis in "xy")
        x, y = sum(xs) / 2, sum(ys) / 2
        if portal["closed"] and 0 <= x <= size["x"] and 0 <= y <= size["y"]:
            if all(abs(each - round(x)) < 0.1 for each in xs):
                yield {(round(x) - 1, floor(y + nudge), "E") for nudge in (-0.1, 0.1)}
            elif all(abs(each - round(y)) < 0.1 for each in ys):
                yield {(floor(x + nudge), round(y) - 1, "S") for nudge in (-0.1, 0.1)}


@pytest.mark.parametrize("name", ONE_PAGE)
def test_a_one_page_dungeon_keeps_its_floor_rooms_notes_and_secret_doors(name):
    adventure, facts = read(name).adventure, EXPECTED[name]
    assert read(name).placed["secret_doors"] == accounted(name, "secret_doors")
    assert read(name).placed["secret_doors"] == facts["secret_doors"]
    marks = "".join(adventure.map).replace("#", "")
    assert (len(marks), len(set(marks) - {"."})) == (facts["floor_squares"], facts["rooms"])
    assert (
        sum(note.letter.isdigit() and bool(note.at) for note in adventure.notes) == facts["notes"]
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_it_has_a_goal_that_the_app_judges_and_the_report_names(name):
    [objective] = read(name).adventure.objectives
    assert objective.wins_by_itself
    assert objective.text in read(name).ruled[0]


@pytest.mark.parametrize(
    ("part", "goal"),
    [
        ("thetrial", "Defeat Verag."),
        ("sirragnar", "Get Sir Ragnar out alive."),
        ("baraktor", "Bring out: Star of the West."),
        ("xanonpass", "Find the way out."),
    ],
)
def test_the_goal_is_the_one_in_the_speech(part, goal):
    [name] = [name for name in HEROSCRIBE if part in name]
    assert read(name).adventure.objectives[0].text == goal


def test_the_bridges_of_four_boards_lead_to_every_monster():
    assert not any("No way" in each for each in read("heroscribe/thedarkcompany-eu.xml").changed)


def test_the_room_grid_is_the_printed_one():
    assert list(quest().adventure.map) == (FORMATS / "heroscribe-board.txt").read_text().split()


def test_every_standard_piece_is_known_by_kind_and_size():
    kinds = {"door": "doors", "monster": "monsters", "trap": "traps", "furniture": "props"}
    with (FORMATS / "heroscribe-objects.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            piece = pieces.look_up(row["id"])
            secret = row["secret_door"] == "true"
            assert piece.role != "unknown", piece
            assert piece.counted == ("secret_doors" if secret else kinds.get(row["kind"], "other"))
            if piece.role not in ("scenery", "monster"):
                assert piece.size == (int(row["width"]), int(row["height"])), piece


def test_a_start_too_small_for_four_does_not_split_them_with_a_shut_door():
    adventure = read("heroscribe/returnofthewitchlord-02-thecoldhalls-us.xml").adventure
    between = [door for door in adventure.doors if set(sides(door.edge)) <= {*adventure.starts[:4]}]
    assert [door.state for door in between] == ["open"]
    assert "The start has room for only 1" in adventure.instructions
