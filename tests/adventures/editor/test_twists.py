"""The gallery's twists do what they promise. The browser's tests check that each can be added."""

import msgspec
import pytest

from adventures.editor.twists import TWISTS
from tests.support.dungeon.stage import Stage
from tqt.dungeon.checking.check import faults
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.seats import GAME_MASTER, MASTER

BY_ID = {twist.id: twist for twists in TWISTS.values() for twist in twists}
DOOR, SIDES, ORC = [3, 1, "E"], ((3, 1), (4, 1)), (2, 0)


def filled(template, values):
    if isinstance(template, dict):
        return {key: filled(each, values) for key, each in template.items()}
    if isinstance(template, list):
        return [filled(each, values) for each in template]
    if isinstance(template, int):
        return template
    return values[template[1:]] if str(template).startswith("$") else str(template)


def twisted(id, **answers):
    """A dwarf at (2, 1), beside an orc, in the first of two rooms."""
    twist = BY_ID[id]
    names = {key: name for key, (_list, name) in twist.names.items()}
    values = {"goal": "goal1", "monster": "orc1", "door": DOOR, **names, **answers}
    changes = filled(twist.changes, values)
    orc = {"kind": "orc", "at": ORC, "tag": "orc1", "lp": 3}
    file = {
        "format": "tqt-adventure", "version": 1, "title": id, "map": ["AAAABBBB"] * 3,
        "starts": [[2, 1]], "exits": [[0, 0]],
        "doors": [{"edge": DOOR} | changes.get("door", {})],
        "monsters": [orc | changes.get("monster", {})],
    }  # fmt: skip
    adventure = msgspec.convert(file | filled(twist.adds, values), Adventure)
    assert list(faults(adventure, bundled())) == []
    return Stage(Scenario(adventure, bundled()), party=("dwarf",))


def strike(stage, skulls):
    stage.do("attack", "dwarf", value="m1")
    stage.roll(" ".join(["skull"] * skulls + ["oval"] * (stage.prompt.roll.count - skulls)))
    stage.roll(" ".join(["skull"] * stage.prompt.roll.count))


def is_open(stage):
    return list(stage.state.doors.values()) == ["open"]


def test_the_villain_vanishes_only_once_it_is_low():
    stage = twisted("vanishing", at=[7, 2], lp=1)
    strike(stage, 1)
    assert stage["m1"].square == ORC
    stage.skip_to("dwarf")
    strike(stage, 1)
    assert "m1" not in stage.tokens()
    assert [each.square for each in stage.state.hidden_monsters.values()] == [(7, 2)]


@pytest.mark.parametrize("lp", [2, 5])
def test_a_monster_rises_once_with_fewer_or_more_life_points_than_it_had(lp):
    stage = twisted("rising", lp=lp)
    stage["m1"].lp = 1
    strike(stage, 2)
    assert (stage["m1"].on_board, stage["m1"].lp) == (True, lp)
    stage.skip_to("dwarf")
    stage["m1"].lp = 1
    strike(stage, 1)
    assert stage["m1"].status == "eliminated"


def test_reinforcements_come_from_their_round_and_stop():
    stage, counts = twisted("waves", at=[0, 2], kind="rat", count=2, round=2, times=2), []
    for _round in range(4):
        counts.append(sum(each.kind == "rat" for each in stage.state.figures.values()))
        stage.skip_to("dwarf")
    assert counts == [0, 2, 4, 4]


def test_the_informer_sells_its_news():
    stage = twisted("informer", question="Well?", news="Go east.", gold=50)
    stage["dwarf"].gold = 60
    stage.do("talk:m1", "dwarf")
    stage.choose(stage.prompt.options[0].id)
    assert stage["dwarf"].gold == 10
    assert any("Go east." in line for line in stage.log())


def test_the_riddle_wounds_until_it_opens_the_door():
    stage = twisted("riddle", at=[3, 1], question="What answers?", word="Echo")
    whole = stage["dwarf"].lp
    for word, opened in (("wind", False), ("ECHO", True)):
        offers = stage.match.offers(GAME_MASTER, "dwarf")
        stage.do(next(each.verb for each in offers if each.verb.startswith("act")), "dwarf")
        stage.type(word)
        assert (is_open(stage), stage["dwarf"].lp) == (opened, whole - 1)
        stage.skip_to("dwarf")


def test_the_alarm_opens_the_door_and_shows_the_far_room():
    stage = twisted("alarm", at=[1, 1])
    stage.move("dwarf", "2 2")
    stage.step("dwarf", (1, 1))
    assert is_open(stage) and (7, 2) in stage.shown()


def test_the_teleporter_sends_on_whoever_steps_on_it():
    stage = twisted("teleporter", at=[1, 1], to=[6, 2])
    stage.move("dwarf", "2 2")
    stage.step("dwarf", (1, 1))
    assert stage["dwarf"].square == (6, 2)


def test_stones_wound_on_a_high_roll():
    stage = twisted("stones", squares=[[1, 1], [0, 1]], roll=4)
    whole = stage["dwarf"].lp
    stage.move("dwarf", "2 2")
    for square, face, lost in (((1, 1), "3", 0), ((0, 1), "4", 1)):
        stage.step("dwarf", square)
        stage.roll(face)
        assert stage["dwarf"].lp == whole - lost


def test_the_ambush_waits_for_the_room_to_be_entered():
    stage = twisted("ambush", room=[6, 1], at=[7, 0], kind="rat", count=3)
    stage.move("dwarf", "3 3")
    stage.open("dwarf", *SIDES)
    assert len(stage.tokens()) == 2
    stage.step("dwarf", (4, 1))
    assert len(stage.tokens()) == 5


def test_the_passage_caves_in_behind_the_party():
    stage = twisted("cave_in", at=[6, 1], squares=[[3, 1]])
    stage.move("dwarf", "4 4")
    stage.open("dwarf", *SIDES)
    assert (2, 1) in stage.reach("dwarf")
    stage.step("dwarf", (4, 1))
    assert (5, 1) in stage.reach("dwarf") and (2, 1) not in stage.reach("dwarf")


def test_the_warlocks_button_opens_its_door():
    stage = twisted("button", label="Ring")
    stage.skip_to(MASTER)
    stage.do("press:0", f"@{MASTER}")
    assert is_open(stage)


def test_the_villains_death_achieves_the_objective():
    stage = twisted("slay", text="Kill the orc.")
    strike(stage, 2)
    assert stage.state.achieved == []
    stage.skip_to("dwarf")
    strike(stage, 1)
    assert stage.state.achieved == ["goal1"]
