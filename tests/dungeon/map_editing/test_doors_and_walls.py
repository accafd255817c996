import pytest

from tests.support.dungeon.following_stage import FollowingStage
from tests.support.dungeon.map_stage import MapStage
from tests.support.dungeon.stage import door, phone
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.geometry.edited_map import EDITS
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER

TWO_ROOMS = """
    H .|. m
    . .|. .
"""
BOO = [{"do": "read", "text": "Boo!"}]


def walls(stage):
    return {edge for patch in stage.view().patches for edge in patch.walls}


def test_a_new_door_in_a_wall_is_opened_by_the_rules():
    stage = MapStage(TWO_ROOMS)
    stage.add("door", "1 0 E")
    assert ((1, 0, "E") in walls(stage), stage.tokens()) == (False, {"hero": (0, 0)})
    stage.move("hero", "3 4")
    stage.open("hero", (1, 0), (2, 0))
    assert stage.tokens()["m1"] == (3, 0)
    assert (2, 1) in stage.reach("hero")


def test_an_open_door_shows_the_room_behind_it():
    stage = MapStage(TWO_ROOMS)
    stage.add("door", "2 1 W", state="open")
    assert len(stage.shown()) == 8
    assert stage.log()[-2:] == ["The Warlock changes the map.", "Revealed: Minion 1."]


def test_a_secret_door_looks_like_its_wall_until_it_is_found():
    stage = MapStage(TWO_ROOMS)
    before = stage.view(), stage.log()
    stage.add("door", "1 0 E", state="secret")
    assert (stage.view(), stage.log()) == before
    stage.shift("door", "1 0 E", "1 1 E")
    assert (stage.view(), stage.log()) == before
    stage.do("search", "hero", value="doors")
    assert [(d.edge, d.state) for d in stage.view().doors] == [((1, 1, "E"), "open")]


def test_a_secret_door_across_a_passage_cannot_be_told_from_a_new_wall():
    walled, hidden = MapStage("H , , ,"), MapStage("H , , ,")
    walled.add("wall", "1 0 E")
    hidden.add("door", "1 0 E", state="secret")
    assert (hidden.view(), hidden.log()) == (walled.view(), walled.log())
    hidden.remove("door", "1 0 E")
    assert (hidden.view(), hidden.log()) == (walled.view(), walled.log())


def test_a_new_wall_stops_feet_and_sight():
    stage = MapStage("H . . m", sheets={"hero": {"items": ("sling",)}})
    assert stage.offer("shoot", "hero").values
    stage.add("wall", "1 0 E")
    assert not stage.offer("shoot", "hero").values
    stage.move("hero", "3 4")
    assert (stage.reach("hero"), (1, 0, "E") in walls(stage)) == ({(1, 0)}, True)


@pytest.mark.parametrize("picture", ["H .|. m", "H .|, m"])
def test_removing_a_wall_reveals_what_comes_into_sight(picture):
    stage = MapStage(picture)
    stage.remove("wall", "1 0 E")
    assert stage.tokens()["m1"] == (3, 0)
    stage.move("hero", "3 4")
    assert (2, 0) in stage.reach("hero")


def test_a_wall_between_two_lettered_rooms_goes_and_comes_back():
    stage = MapStage("H . . m", map=["AABB"])
    stage.remove("wall", "2 0 W")
    assert stage.scene.adventure.gaps == ((1, 0, "E"),)
    stage.add("wall", "1 0 E")
    assert EDITS.name not in stage.state.lists
    assert stage.scene.board is stage.match.game._setting.board


def test_a_wall_is_moved_in_one_step():
    stage = MapStage("H .|. . m")
    stage.shift("wall", "1 0 E", "2 0 E")
    assert (stage.shown(), stage.scene.adventure.walls) == (
        {(0, 0), (1, 0), (2, 0)},
        ((2, 0, "E"),),
    )


def test_what_changes_in_the_dark_is_not_told():
    stage = MapStage("H .|. . .|. m")
    before = stage.view(), stage.log()
    stage.add("door", "2 0 E", state="open")
    stage.remove("wall", "4 0 E")
    stage.add("wall", "3 0 E")
    stage.add("prop", "3 0", kind="table")
    assert (stage.view(), stage.log()) == before
    assert len(stage.view(GAME_MASTER).doors) == 1


def test_a_removed_door_leaves_what_it_stood_in():
    stage = MapStage("H .+. .", map=["AABB"])
    stage.remove("door", "1 0 E")
    assert (stage.state.doors, (1, 0, "E") in walls(stage)) == ({}, True)
    passage = MapStage("H ,+, ,")
    passage.remove("door", "1 0 E")
    assert len(passage.shown()) == 4


def test_a_moved_door_keeps_its_lever_and_its_triggers():
    opens = {"when": "step", "at": [0, 1], "then": [{"do": "open", "door": [1, 0, "E"]}]}
    stage = MapStage(
        "H .|. .\n. L|. .",
        doors=[{"edge": [1, 0, "E"], "lever": [1, 1]}],
        triggers=[opens, {"when": "open", "door": [1, 0, "E"], "then": BOO}],
    )
    stage.shift("door", "1 0 E", "1 1 E")
    assert stage.scene.board.levers == {"1E1": (1, 1)}
    stage.move("hero", "3 4")
    stage.step("hero", (0, 1))
    assert (stage.state.doors, "Boo!" in stage.log()) == ({"1E1": "open"}, True)


def test_the_warlock_is_told_what_a_removed_door_was_needed_for():
    opens = {"when": "step", "at": [1, 0], "then": [{"do": "open", "door": [1, 0, "E"]}]}
    waits = {"when": "open", "door": [1, 0, "E"], "then": BOO}
    stage = MapStage("H .+. .", map=["AABB"], triggers=[opens, waits])
    stage.remove("door", "1 0 E")
    assert stage.told[-2:] == [
        "Rule 2 (A door opens) waits for it, and will no longer fire.",
        "A rule, trap or treasure was to open that door, and now will not.",
    ]
    assert stage.log()[-1] == "The Warlock changes the map."
    stage.move("hero", "3 4")
    stage.step("hero", (1, 0))
    assert (stage.state.fired, stage.state.doors) == ([0], {})


def test_doors_keep_their_own_states_when_one_is_taken_out_and_put_back():
    stage = MapStage("H ,/, ,+, m")
    stage.remove("door", "1 0 E")
    stage.add("door", "1 0 E")
    stage.do("door", "3E0", value="open")
    barriers = stage.scene.board.barriers(stage.state.doors)
    assert ((1, 0, "E") in barriers, (3, 0, "E") in barriers) == (True, False)


@pytest.mark.parametrize(
    ("action", "arguments", "code"),
    [
        ("add", ("door", "0 0 N"), "map.rock-behind"),
        ("add", ("door", "9 9 N"), "no-floor"),
        ("add", ("door", "0 0"), "map.no-edge"),
        ("add", ("door", "0 0 X"), "map.no-edge"),
        ("add", ("door", "3 0 E"), "map.has-door"),
        ("add", ("wall", "1 0 E"), "map.has-wall"),
        ("add", ("wall", "0 0 E"), "map.edge-trapped"),
        ("add", ("wall", "2 0 E"), "map.through-prop"),
        ("remove", ("wall", "0 0 W"), "map.rock-behind"),
        ("remove", ("wall", "0 0 E"), "map.no-wall"),
        ("remove", ("wall", "3 0 E"), "map.has-door"),
        ("remove", ("door", "1 0 E"), "map.no-door"),
        ("remove", ("door", "here"), "map.no-place"),
        ("shift", ("door", "3 0 E", "4 0 E"), "map.rock-behind"),
    ],
)
def test_a_bad_place_is_refused_with_its_reason(action, arguments, code):
    stage = MapStage(
        "H .|. .+.",
        props=[{"kind": "table", "at": [2, 0], "size": [2, 1]}],
        traps=[{"kind": "axe", "at": [0, 0], "side": "E"}],
    )
    before = stage.match.dump()
    with stage.refused(code):
        getattr(stage, action)(*arguments)
    assert stage.match.dump() == before


def test_only_the_warlock_changes_the_map():
    stage = MapStage(TWO_ROOMS)
    assert stage.match.offers(phone("hero"), "map") == []
    with stage.refused("not-offered"):
        stage.do("add_piece:wall", "map", square=(0, 0), side="E", by=phone("hero"))


def test_the_changes_survive_a_restart_and_build_their_board_once():
    stage = MapStage(TWO_ROOMS)
    stage.add("door", "1 0 E")
    stage.match = Match.load(TseuQuesT(stage.scenario), stage.match.dump())
    board = stage.scene.board
    stage.move("hero", "3 4")
    stage.open("hero", (1, 0), (2, 0))
    assert stage.state.doors == {door((1, 0), (2, 0)): "open"}
    assert stage.scene.board is board
    assert stage.scenario.adventure.doors == ()


@pytest.mark.parametrize("edit", [("wall", "2 0 E"), ("door", "2 0 E")])
def test_a_walk_that_waits_for_a_roll_stops_at_what_is_built_meanwhile(edit):
    stage = MapStage("H . . . .", traps=[{"kind": "spear", "at": [1, 0]}])
    stage.move("hero", "3 4")
    stage.step("hero", (4, 0))
    stage.add(*edit)
    stage.roll("oval oval")
    assert (stage["hero"].square, stage.reach("hero")) == ((1, 0), {(0, 0), (2, 0)})


def test_a_step_that_waits_for_a_roll_does_not_end_in_a_new_prop():
    stage = MapStage("H . .", traps=[{"kind": "spear", "at": [0, 0], "side": "E"}])
    stage.move("hero", "3 4")
    stage.step("hero", (2, 0))
    stage.add("prop", "1 0", kind="pillar")
    stage.roll("oval oval")
    assert stage["hero"].square == (0, 0)


def test_a_door_may_go_while_somebody_walks_up_to_open_it():
    stage = MapStage("H . .+. .", map=["AAABB"], traps=[{"kind": "spear", "at": [1, 0]}])
    stage.move("hero", "3 4")
    stage.open("hero", (2, 0), (3, 0))
    stage.remove("door", "2 0 E")
    stage.roll("oval oval")
    assert (stage["hero"].square, stage.state.doors, len(stage.shown())) == ((2, 0), {}, 3)


def test_a_dragged_miniature_opens_a_new_door():
    stage = FollowingStage("H .|. .")
    stage.do("add_piece:door", "map", square=(1, 0), side="E")
    stage.drag("hero", (2, 0))
    assert (stage.state.doors, len(stage.shown())) == ({"1E0": "open"}, 4)
