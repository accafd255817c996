import pytest

from tests.support.dungeon.stage import Stage
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Sheet
from tqt.engine.seats import GAME_MASTER, MASTER

BOW = {"name": "Bow", "slot": "weapon", "shot": 1}
HALL = """
    H . . . . . .
    . . . . . . .
    . . . L . . .
    . . . . . . .
    . . . . . . .
"""


def with_large(picture, tail=None, *, points=3, switches=("large",), **drawing):
    """The giant is m1, and has been turned so that it also covers `tail`."""
    giant = Sheet(
        "Giant", rank="henchman", attack=2, defense=2, max_move=points, lp=5, tags=("large",)
    )
    stage = Stage(
        picture,
        switches=switches,
        legend={"L": "giant"},
        sheets={"giant": giant, "hero": {"items": ("toy_bow",)}},
        content={"items": {"toy_bow": BOW}},
        **drawing,
    )
    if tail and tail not in body(stage):
        stage.do("swing", "m1", square=tail)
    return stage


def prowling(*args, **options):
    stage = with_large(*args, **options)
    stage.skip_to(MASTER)
    return stage


def body(stage, viewer=GAME_MASTER):
    return {s for token in stage.view(viewer).tokens if token.id == "m1" for s in token.squares}


def test_the_gargoyle_and_the_mole_troll_are_large():
    assert all("large" in bundled().sheets[kind].tags for kind in ("gargoyle", "mole_troll"))


@pytest.mark.rule("H6.8A")
def test_it_covers_two_squares_only_with_the_switch_on():
    assert body(with_large("H . L .|.", (3, 0))) == {(2, 0), (3, 0)}
    plain = prowling(HALL, points=1, switches=())
    assert body(plain) == {(3, 2)}
    assert plain.reach("m1") == {(3, 1), (2, 2), (4, 2), (3, 3)}
    assert plain.offer("pivot", "m1") is None


def test_with_no_room_it_takes_one_square_until_there_is():
    stage = with_large("H L|.")
    assert body(stage) == {(1, 0)}
    stage.do("place", "hero", square=(2, 0))
    assert body(stage) == {(0, 0), (1, 0)}


@pytest.mark.rule("H6.8A")
def test_a_step_takes_both_squares_along():
    stage = prowling(HALL, (4, 2))
    stage.step("m1", (4, 3))
    assert (body(stage), stage.state.move.points) == ({(3, 3), (4, 3)}, 2)
    stage.step("m1", (6, 3))
    assert (body(stage), stage.state.move) == ({(5, 3), (6, 3)}, None)


@pytest.mark.rule("H6.8A")
def test_one_step_of_each_move_may_be_diagonal():
    stage = prowling(HALL, (4, 2), points=2)
    assert (6, 4) not in stage.reach("m1")
    stage.step("m1", (5, 3))
    assert (body(stage), stage.state.move.points) == ({(4, 3), (5, 3)}, 1)
    assert (6, 4) not in stage.reach("m1")
    stage.skip_to(MASTER)
    stage.step("m1", (6, 4))
    assert stage.state.move.points == 1


def test_a_diagonal_cuts_no_corner():
    assert (4, 1) in prowling("H . L . .\n. . . . .", (3, 0), points=1).reach("m1")
    assert (4, 1) not in prowling("H . L . #\n. . . . .", (3, 0), points=1).reach("m1")


@pytest.mark.rule("H6.8A")
def test_it_pivots_on_either_square_for_a_point():
    stage = prowling(HALL, (4, 2))
    assert set(stage.offer("pivot", "m1").squares) == {(3, 1), (3, 3), (4, 1), (4, 3)}
    stage.do("pivot", "m1", square=(4, 3))
    assert (body(stage), stage.state.move.points, stage["m1"].ap) == ({(4, 2), (4, 3)}, 2, 1)
    with stage.refused(rule="H6.8·A"):
        stage.do("pivot", "m1", square=(4, 4))


def test_one_tap_takes_it_round_a_corner():
    stage = prowling("H . L . .\n# # # # .\n# # # # .", (3, 0))
    stage.step("m1", (4, 2))
    assert body(stage) == {(4, 1), (4, 2)}


@pytest.mark.rule("H6.8A")
def test_not_even_a_friend_passes_through_it_nor_it_through_a_friend():
    picture = "H . . L . m . ."
    stage, plain = prowling(picture, (4, 0)), prowling(picture, switches=())
    assert (stage.reach("m2"), stage.reach("m1")) == ({(6, 0), (7, 0)}, {(1, 0), (2, 0)})
    assert (2, 0) in plain.reach("m2")


@pytest.mark.rule("H6.8A")
def test_it_fights_and_is_fought_from_either_square():
    stage = with_large("L . H", (1, 0))
    stage.attack("hero", "m1", "skull skull", "kite kite")
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "skull oval", "oval oval")
    assert (stage["m1"].lp, stage["hero"].lp) == (3, 7)


@pytest.mark.rule("H6.8A")
def test_either_square_blocks_sight_even_lying_down():
    stage = with_large(". . L . .\nH . . . m", (2, 1))
    stage.do("posture", "m1", value=1)
    with stage.refused(rule="10.3·A"):
        stage.do("shoot", "hero", value="m2")
    assert "m2" in with_large(". . L . .\nH . . . m", switches=()).offer("shoot", "hero").values


@pytest.mark.rule("H6.8A")
def test_it_is_shot_at_whichever_square_is_in_sight():
    stage = with_large("H . . . .\n. . . I L", (4, 0))
    assert "m1" in stage.offer("shoot", "hero").values


def test_it_holds_an_area_round_both_squares_and_is_stopped_by_either():
    stage = with_large(HALL, (4, 2), switches=("large", "combat_areas"))
    around = {(2, 2), (5, 2), (3, 1), (4, 1), (3, 3), (4, 3)}
    assert stage.view().survey.reach.gait.threats == around
    stage.do("place", "hero", square=(3, 4))
    stage.skip_to(MASTER)
    stage.step("m1", (4, 3))
    assert (body(stage), stage.state.move) == ({(3, 3), (4, 3)}, None)


def test_either_square_springs_a_known_trap_and_in_a_pit_it_is_curled_up():
    stage = with_large(HALL, (4, 2), traps=[{"kind": "pit", "at": (4, 3)}])
    stage.do("trap", stage.scenario.adventure.traps[0].id, value="known")
    stage.skip_to(MASTER)
    stage.step("m1", (4, 3))
    assert (body(stage), stage["m1"].sunk, stage["m1"].lp) == ({(4, 3)}, "pit", 4)


def test_a_push_moves_all_of_it():
    trap = {"kind": "magic", "at": (5, 2), "then": [{"do": "push"}]}
    stage = with_large(HALL, (4, 2), traps=[trap])
    stage.do("trap", stage.scenario.adventure.traps[0].id, value="known")
    stage.skip_to(MASTER)
    stage.step("m1", (5, 2))
    stage.choose("N")
    assert body(stage) == {(4, 1), (5, 1)}


def test_the_warlock_puts_it_elsewhere_with_its_bearing_and_nobody_on_top_of_it():
    stage = with_large(HALL, (4, 2))
    with stage.refused("not-free"):
        stage.do("place", "hero", square=(4, 2))
    stage.do("place", "m1", square=(1, 4))
    assert body(stage) == {(1, 4), (2, 4)}
    stage.do("place", "m1", square=(6, 0))
    assert body(stage) == {(6, 0), (5, 0)}


def test_the_party_sees_only_the_half_that_is_in_the_light():
    stage = prowling("H . L ./. . .", (3, 0))
    stage.do("conceal", square=(5, 0))
    stage.step("m1", (4, 0))
    party = next(token for token in stage.view().tokens if token.id == "m1")
    assert (body(stage), party.squares) == ({(3, 0), (4, 0)}, ((3, 0),))
    assert (4, 0) not in stage.view().survey.reach.steps


@pytest.mark.rule("16.2")
@pytest.mark.parametrize(("picture", "tail"), [("H . L . .", (3, 0)), ("H . . L .", (2, 0))])
@pytest.mark.parametrize(("face", "squares"), [("3", {(3, 0), (4, 0)}), ("fumble", {(2, 0)})])
def test_rocks_catch_it_by_either_square(picture, tail, face, squares):
    stage = with_large(picture, tail, traps=[{"kind": "rock", "at": (1, 0), "also": [(2, 0)]}])
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    stage.roll("crown", face, "skull oval oval")
    assert (body(stage), stage["m1"].lp) == (squares, 4)


@pytest.mark.rule("16.1")
def test_a_push_sideways_springs_a_trap_under_either_square():
    stage = struck_by_the_barbarian(". . . .\nB L . .", traps=[{"kind": "pit", "at": (2, 0)}])
    stage.do("trap", stage.scenario.adventure.traps[0].id, value="known")
    stage.choose("N")
    assert (body(stage), stage["m1"].sunk) == ({(2, 0)}, "pit")


def struck_by_the_barbarian(picture, **drawing):
    """It lies to the east of him, in the second row."""
    stage = with_large(picture, (2, 1), **drawing)
    stage.do("attack", "barbarian", value="m1")
    stage.roll("crown" + " oval" * (stage.prompt.roll.count - 1), "skull skull")
    return stage


@pytest.mark.rule("barbarian/onslaught")
def test_onslaught_pushes_it_only_where_both_its_squares_have_room():
    stage = struck_by_the_barbarian(". . I .\nB L . .\n. . . .")
    assert {option.id for option in stage.prompt.options} == {"E", "S", "no"}
    stage.choose("S")
    stage.choose("yes")
    assert (body(stage), stage["barbarian"].square) == ({(1, 2), (2, 2)}, (1, 1))
    assert struck_by_the_barbarian(". . I\nB L .").prompt is None
