"""Rules that move figures, bring them and take them away."""

import pytest

from tests.support.dungeon.following_stage import FollowingStage
from tests.support.dungeon.special.rule_parts import WOUND, RuleStage, always, area
from tests.support.dungeon.stage import draw
from tqt.dungeon.checking import check, reachability
from tqt.dungeon.rules.basic.following.instructions import START
from tqt.engine.seats import GAME_MASTER


def send(x, y, **fields):
    return {"do": "teleport_to", "to": {"at": [x, y]}} | fields


def each(kind, *then):
    return {"do": "for", "who": {"kind": kind}, "then": then}


def at_start(picture, *then, **fields):
    return RuleStage(picture, always("start", *then), **fields)


@pytest.mark.parametrize(
    ("if_taken", "hero", "minion"),
    [("beside", 3, 4), ("stay", 0, 4), ("swap", 4, 0), ("displace", 4, 3)],
)
def test_a_taken_square(if_taken, hero, minion):
    stage = at_start("H . . . m", send(4, 0, if_taken=if_taken))
    assert (stage["hero"].square[0], stage["m1"].square[0]) == (hero, minion)


def test_an_adventurer_lights_up_the_dark_and_the_checker_knows():
    stage = at_start("H .|. m >", send(2, 0))
    assert stage.tokens() == {"hero": (2, 0), "m1": (3, 0)}
    assert not list(reachability.doubts(stage.scenario.adventure, stage.scenario.content))


def test_a_hidden_monster_that_is_sent_to_the_light_appears():
    assert at_start("H . .|m", each("minion", send(2, 0))).tokens()["m1"] == (2, 0)


def test_what_follows_its_vanishing_still_reaches_the_monster():
    stage = at_start("H m|.", each("minion", send(2, 0), WOUND))
    assert [(f.square, f.lp) for f in stage.state.hidden_monsters.values()] == [((2, 0), 2)]
    assert stage.log()[-3:-2] == ["Minion 1 vanishes."] and "loses" not in " ".join(stage.log())


def test_two_squares_can_teleport_to_one_another():
    pads = always("step", send(3, 0), at=[1, 0]), always("step", send(1, 0), at=[3, 0])
    stage = RuleStage("H .|. .", *pads)
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    assert stage["hero"].square == (3, 0)
    stage.step("hero", (2, 0), (3, 0))
    assert stage["hero"].square == (1, 0)


def test_two_traps_that_do_so_are_stopped():
    traps = [{"kind": "magic", "at": [x, 0], "then": [send(4 - x, 0)]} for x in (1, 3)]
    stage = RuleStage("H . . .", traps=traps)
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    assert any("has been stopped" in line for line in stage.log(GAME_MASTER))


@pytest.mark.parametrize(
    ("way", "where", "squares", "end"),
    [
        ("towards", {"of": {"side": "adventurers"}}, 9, (1, 0)),
        ("away", {"at": [0, 0]}, 9, (4, 1)),
        ("along", {"area": "beat"}, 2, (4, 1)),
        ("along", {"area": "beat"}, 5, (4, 0)),
        ("back", {"area": "beat"}, 1, (3, 1)),
    ],
)
def test_a_figure_is_moved_some_squares(way, where, squares, end):
    move = {"do": "move", "way": way, "where": where, "squares": squares}
    beat = area("beat", (3, 0), (4, 0), (4, 1), (3, 1))
    stage = at_start("H . . m .\n# # . . .", each("minion", move), areas=[beat])
    assert stage["m1"].square == end


def test_a_patrol_in_the_dark_tells_nothing():
    move = {"do": "move", "where": {"at": [3, 0]}, "squares": 2}
    stage = at_start("H|m . .", each("minion", move))
    assert [f.square for f in stage.state.hidden_monsters.values()] == [(3, 0)]
    assert stage.log() == RuleStage("H|m . .").log()


def test_a_turn_can_be_ended():
    stage = RuleStage("H . .\nF . .", always("step", {"do": "end_turn"}))
    stage.move("hero", "3 3")
    stage.step("hero", (2, 0))
    assert (stage["hero"].square, stage.state.turn) == ((1, 0), "friend")


def test_to_be_removed_is_not_to_die():
    rules = always("start", each("minion", {"do": "remove"})), always("dies")
    stage = RuleStage("H m|m", *rules)
    assert (stage.tokens(GAME_MASTER).keys(), stage.n) == ({"hero"}, 0)


def test_a_group_that_only_a_rule_brings_can_be_waited_for():
    bring = {"do": "reinforce", "kind": "minion", "where": {"at": [2, 0]}, "count": 2}
    rules = (
        always("start", bring | {"tag": "new", "then": [WOUND]}),
        always("eliminated", tag="new"),
    )
    stage = RuleStage("H . . . . . . . .", *rules)
    assert not list(check.faults(stage.scenario.adventure, stage.scenario.content))
    assert stage["m1"].lp == stage["m2"].lp == 2
    for monster, fired in ("m1", 0), ("m2", 1):
        stage.do("lp", monster, value=0)
        assert stage.n == fired


def test_a_game_has_only_so_many_monsters(monkeypatch):
    monkeypatch.setattr("tqt.dungeon.rules.effects.story.monsters.MAX_MONSTERS", 3)
    stage = at_start(
        "H m . . . . .", {"do": "reinforce", "kind": "minion", "where": {"at": [6, 0]}, "count": 9}
    )
    assert len(stage.tokens()) == 4
    assert sum("which is the limit" in line for line in stage.log(GAME_MASTER)) == 1


def test_doors_of_a_place_open_but_no_false_one():
    doors = [{"edge": [0, 0, "E"], "locked": True}, {"edge": [1, 0, "E"], "false": True}]
    doors += [{"edge": [2, 0, "E"]}]
    stage = at_start("H+.+.+.", {"do": "open_doors", "where": {"at": [1, 0]}}, doors=doors)
    assert list(stage.state.doors.values()) == ["open", "closed", "closed"]


def test_a_door_that_no_search_finds_is_no_way_in():
    doors = [{"edge": [1, 0, "E"], "state": "secret", "unsearchable": True}]
    scenario, _party = draw("H .?.", doors=doors)
    assert (2, 0) not in reachability.reachable(scenario.adventure, scenario.content)


@pytest.mark.parametrize(("kind", "rocks"), [("pit", []), ("rock", [(2, 0)])])
def test_a_trap_in_the_floor_or_roof_catches_only_those_on_it(kind, rocks):
    spring = each("hero", {"do": "spring_trap", "where": {"at": [2, 0]}})
    stage = at_start("H . .", spring, traps=[{"kind": kind, "at": [2, 0]}])
    assert (stage["hero"].lp, stage.state.rocks, len(stage.state.traps)) == (8, rocks, 1)


def test_a_table_that_follows_miniatures_is_told_where_to_put_the_figure():
    stage = FollowingStage("H . .|. .", triggers=[always("step", send(4, 0), at=[1, 0])])
    stage.drag("hero", (2, 0))
    assert stage["hero"].square == (4, 0)
    assert [figure.id for figure in stage.state.figures.values() if START[figure]] == ["hero"]
