"""Undo, redo and storage."""

import sqlite3
from contextlib import closing

import pytest


def fresh(cast, who, role):
    socket = cast.visitors[who].socket(cast.key, role)
    socket.close()
    return socket


def test_undo_and_redo_name_what_they_would_do(cast):
    cast.begin().ew.play("lp", "dwarf", value=3)
    cast.ana.play("end_turn", "barbarian")
    assert "End the turn of Barbarian" in cast.ew.catch_up().parts["undo"]
    cast.ew.undo()
    assert "Set the LP of Dwarf Delver" in cast.ew.parts["undo"]
    assert "End the turn of Barbarian" in cast.ew.parts["redo"]


def test_undoing_everything_and_redoing_it_passes_through_the_same_screens(cast):
    cast.begin()
    steps = [
        lambda: cast.ana.play("move", "barbarian"),
        lambda: cast.ana.roll(4, 4),
        lambda: cast.ana.play("open", "barbarian", value="3E1"),
        lambda: cast.ew.play("lp", "m1", value=0),
        lambda: cast.ana.play("end_turn", "barbarian"),
    ]

    def screen():
        return dict(cast.ana.catch_up().parts), list(cast.ana.lines)

    seen = [screen()]
    for step in steps:
        step()
        seen.append(screen())
    for earlier in reversed(seen[:-1]):
        cast.ew.undo()
        assert screen() == earlier
    for later in seen[1:]:
        cast.ew.redo()
        assert screen() == later
    assert cast.ew.ask({"do": "redo", "at": cast.ew.revision})["code"] == "nothing-there"


def test_a_new_command_after_undo_ends_the_redo_and_its_log(cast):
    cast.begin().ew.play("lp", "dwarf", value=3)
    cast.ew.undo()
    cast.ew.play("lp", "dwarf", value=5)
    assert "disabled" in cast.ew.parts["redo"]
    reloaded = fresh(cast, "ana", "phone")
    assert "7 → 5" in reloaded.log
    assert "7 → 3" not in reloaded.log
    assert reloaded.lines == cast.ana.catch_up().lines


@pytest.mark.rule("T4")
def test_an_undone_roll_of_the_apps_dice_comes_again(seat_cast):
    cast = seat_cast(dice="app").begin()
    for seat in ("barbarian", "dwarf") * 3:
        cast.ew.play("sneak", seat)
        first = cast.ew.parts["tray"]
        cast.ew.undo()
        cast.ew.play("sneak", seat)
        assert cast.ew.parts["tray"] == first
        cast.ew.play("end_turn", seat)


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE tables_table SET scenario = x'81a776657273696f6e63' WHERE key = ?", "newer"),
        ("UPDATE tables_table SET scenario = x'00' WHERE key = ?", "damaged"),
    ],
)
def test_a_game_that_cannot_be_read_says_why(server, change, cause):
    key = server.warlock.open_table()
    with closing(sqlite3.connect(server.data / "tqt.sqlite3")) as database, database:
        database.execute(change, [key])
    assert cause in server.warlock.get(f"/t/{key}/").text
