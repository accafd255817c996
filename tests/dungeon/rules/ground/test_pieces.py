import pytest

from tests.support.dungeon.stage import Stage
from tqt.dungeon.checking import reachability
from tqt.dungeon.geometry.edited_map import warlocks_edits
from tqt.dungeon.map_editing import soundness
from tqt.engine.seats import GAME_MASTER


def after(picture, *then, **fields):
    """Once a rule has done that, at the start of the second round."""
    stage = Stage(picture, triggers=[{"when": "round", "round": 2, "then": then}], **fields)
    stage.skip_to("hero")
    assert not list(soundness.faults(stage.scenario.adventure, stage.scenario.content, stage.state))
    return stage


def props(stage):
    return {prop.at: prop.kind for prop, _name in stage.view(GAME_MASTER).props}


def test_a_prop_appears_only_on_free_squares_and_the_warlock_is_told():
    stage = after(
        "H . =", {"do": "add_prop", "prop": "pillar", "where": {"at": [0, 0], "room": True}}
    )
    assert props(stage) == {(1, 0): "pillar", (2, 0): "table"}
    assert any("Hero is in the way" in line for line in stage.log(GAME_MASTER))
    assert not any("in the way" in line for line in stage.log())


def test_clearing_a_cave_in_shows_what_is_behind_it():
    stage = after("H , % , ,", {"do": "remove_prop", "where": {"at": [2, 0]}})
    assert (4, 0) in stage.shown()


def test_a_cave_in_crushes_furniture_and_throws_figures_clear():
    block = {"do": "block", "where": {"area": "roof"}, "caught": [{"do": "wound", "lp": 2}]}
    stage = after(". H = .", block, areas=[{"name": "roof", "squares": [[1, 0], [2, 0]]}])
    assert props(stage) == {(1, 0): "cave_in", (2, 0): "cave_in"}
    assert (stage["hero"].square, stage["hero"].lp) == ((0, 0), 6)


def test_a_cave_in_in_the_dark_tells_the_party_nothing():
    stage = after("H .+m .", {"do": "block", "where": {"at": [2, 0]}})
    assert stage.tokens(GAME_MASTER)["h1"] == (3, 0)
    assert not any("blocked" in line for line in stage.log())


@pytest.mark.parametrize(
    ("do", "picture", "far"), [("add_wall", "H . .", 1), ("remove_wall", "H .|.", 2)]
)
def test_walls_rise_and_fall(do, picture, far):
    stage = after(picture, {"do": do, "at": [2, 0], "side": "W"})
    stage.move("hero", "3 3")
    assert max(stage.reach("hero")) == (far, 0)


def test_a_rule_sets_one_trap_in_secret_and_removes_another():
    stage = after(
        "H . . .",
        {"do": "add_trap", "kind": "pit", "where": {"at": [2, 0]}, "damage": 3},
        {"do": "remove_trap", "where": {"at": [1, 0]}},
        traps=[{"kind": "pit", "at": [1, 0]}],
    )
    assert not any("trap" in line for line in stage.log())
    stage.move("hero", "3 3")
    stage.step("hero", (3, 0))
    assert (stage["hero"].square, stage["hero"].lp) == ((2, 0), 5)


@pytest.mark.parametrize(
    ("picture", "then"),
    [
        ("H I .", {"do": "remove_prop", "where": {"at": [1, 0]}}),
        ("H .|.", {"do": "remove_wall", "at": [1, 0], "side": "E"}),
    ],
)
def test_the_checker_knows_of_a_way_that_a_rule_clears(picture, then):
    for effects, reached in (([], False), ([then], True)):
        scenario = Stage(
            picture, triggers=[{"when": "round", "then": effects}], begin=False
        ).scenario
        assert ((2, 0) in reachability.reachable(scenario.adventure, scenario.content)) == reached


def test_only_the_warlocks_own_changes_are_saved_to_the_adventure():
    stage = after("H . . =", {"do": "block", "where": {"at": [3, 0]}})
    assert not stage.view(GAME_MASTER).map_edited
    stage.do("add_piece:prop", "map", square=(1, 0), kind="pillar")
    edits = warlocks_edits(stage.state)
    assert ([prop.kind for prop in edits.added.props], edits.removed.count) == (["pillar"], 0)


@pytest.mark.parametrize("do", ["remove_trap", "block"])
def test_a_trap_may_do_away_with_its_own_square(do):
    stage = Stage("H . . .", traps=[{"kind": "magic", "at": [2, 0], "then": [{"do": do}]}])
    stage.move("hero", "3 3")
    stage.step("hero", (3, 0))
    stage.skip_to("hero")
    assert stage.view().traps == ()
    assert stage["hero"].square not in props(stage)
