"""Quests that people wrote. They are not ours to ship, so these tests skip without them."""

import csv
import json
from pathlib import Path

import pytest

from adventures import files, importers
from adventures.importers.heroscribe import pieces
from tests.adventures.kit import begin, play, quest
from tqt.dungeon.grid import sides

FORMATS = Path(__file__).parents[3] / "shared" / "formats"
if not FORMATS.is_dir():
    pytest.skip("../shared/formats is absent", allow_module_level=True)

EXPECTED = json.loads((FORMATS / "expected.json").read_bytes())["files"]
SINGLE = [name for name, facts in EXPECTED.items() if facts.get("boards") == 1]
SEVERAL = [name for name, facts in EXPECTED.items() if facts.get("boards", 0) > 1]


def read(name):
    return importers.read((FORMATS / name).read_bytes(), name)


@pytest.mark.parametrize("name", SINGLE)
def test_every_piece_is_placed(name):
    imported, facts = read(name), EXPECTED[name]
    adventure = imported.adventure
    assert adventure.title == (facts["title"] or Path(name).stem)
    assert (adventure.width, adventure.height) == (facts["width"], facts["height"])
    counts = {**facts, "props": facts["furniture"]}
    assert imported.placed == {kind: counts[kind] for kind in imported.placed}
    assert {each.kind for each in imported.dropped} <= {"other"}
    assert files.read(files.write(adventure)) == adventure


@pytest.mark.parametrize("name", SINGLE)
def test_a_full_party_starts_and_plays(name):
    adventure = read(name).adventure
    match = begin(adventure)
    assert {match.state.figures[id].square for id in match.state.party} == set(adventure.starts)
    assert play(match, 70).state.round > 1


@pytest.mark.parametrize("name", SEVERAL)
def test_several_boards_are_refused(name):
    with pytest.raises(importers.BadFile, match="only single-board"):
        read(name)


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
