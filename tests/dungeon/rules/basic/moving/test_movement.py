import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER, MASTER

LANE = "H" + " ." * 14


def farthest(stage, figure="hero"):
    return max((x for x, _y in stage.reach(figure)), default=0)


def was_heard(stage):
    return any(event.tone == "noise" for event in stage.events)


@pytest.mark.rule("6.1")
@pytest.mark.parametrize("dice", [1, 2, 3])
def test_a_tense_move_rolls_the_dice_on_the_sheet(dice):
    stage = Stage(LANE, sheets={"hero": {"move_dice": dice}})
    with stage.refused("roll-first", "6.1"):
        stage.step("hero", (1, 0))

    stage.move("hero")

    assert stage.prompt.roll.count == dice
    assert set(stage.prompt.roll.die.faces) == {*"123456", "crown", "fumble"}


@pytest.mark.rule("6.2")
def test_the_sum_of_the_dice_is_how_far_it_may_go():
    stage = Stage(LANE)
    stage.move("hero", "3 4")

    with stage.refused("out-of-reach"):
        stage.step("hero", (8, 0))
    stage.step("hero", (7, 0))

    assert stage["hero"].square == (7, 0)


def test_a_sum_never_exceeds_the_sheet_s_maximum():
    stage = Stage(LANE, sheets={"hero": {"max_move": 8}})
    stage.move("hero", "6 5")
    assert farthest(stage) == 8


@pytest.mark.rule("6.10")
@pytest.mark.parametrize("faces", ["crown 1", "6 crown", "crown crown"])
def test_a_crown_gives_the_sheet_s_maximum_whatever_is_beside_it(faces):
    stage = Stage(LANE, sheets={"hero": {"max_move": 9}})
    stage.move("hero", faces)
    if faces == "crown crown":
        stage.choose("charge")
    assert farthest(stage) == 9


@pytest.mark.rule("6.3")
def test_a_move_may_be_used_in_part_and_the_rest_is_lost():
    stage = Stage(LANE)
    stage.move("hero", "6 6")
    stage.step("hero", (1, 0))

    stage.skip_to("hero")
    assert not stage.reach("hero")
    stage.move("hero", "1 1")

    assert farthest(stage) == 3


@pytest.mark.rule("6.3")
def test_a_route_through_waypoints_pays_for_every_step():
    stage = Stage(LANE)
    stage.move("hero", "3 3")
    stage.step("hero", (3, 0), (1, 0))
    assert stage.reach("hero") == {(0, 0), (2, 0)}


@pytest.mark.rule("6.4")
def test_there_are_no_diagonal_steps():
    stage = Stage("""
        . . .
        . H .
        . . .
    """)
    stage.sneak("hero", "1")
    assert stage.reach("hero") == {(1, 0), (0, 1), (2, 1), (1, 2)}


@pytest.mark.rule("6.5")
def test_another_action_ends_the_move():
    stage = Stage("H . m")
    stage.do("ap", "hero", value=3)
    stage.move("hero", "6 6")
    stage.step("hero", (1, 0))
    stage.attack("hero", "m1", "kite kite", "kite kite")

    with stage.refused("already-moved"):
        stage.step("hero", (0, 0))


@pytest.mark.rule("6.6", "13.5")
def test_a_henchman_walks_its_fixed_distance_without_a_roll():
    stage = Stage("m . . . . . . H")
    stage.skip_to(MASTER)

    assert stage.offer("move", "m1") is None
    assert farthest(stage, "m1") == 4
    stage.step("m1", (3, 0))
    assert (farthest(stage, "m1"), stage["m1"].ap) == (4, 1)


@pytest.mark.rule("6.6", "13.5")
@pytest.mark.parametrize(("dice", "squares"), [(2, 5), (0, 7)])
def test_an_antagonist_moves_as_its_sheet_says(dice, squares):
    stage = Stage("v . . . . . . . . H", sheets={"villain": {"move_dice": dice, "max_move": 7}})
    stage.skip_to(MASTER)
    if dice:
        stage.move("m1", "2 3")
    assert farthest(stage, "m1") == squares


@pytest.mark.rule("6.7")
@pytest.mark.parametrize("obstacle", [" m ", " = ", " I ", "|. ", "+. ", "?. ", " # "])
def test_enemies_props_walls_and_shut_doors_bar_the_way(obstacle):
    stage = Stage(f"H .{obstacle}.")
    stage.do("reveal", square=(3, 0))
    # One point short of a jump over the table.
    stage.move("hero", "2 2")
    assert stage.reach("hero") == {(1, 0)}


@pytest.mark.rule("6.7")
def test_the_way_around_a_wall_costs_its_squares():
    stage = Stage("""
        H|. .
        . . .
    """)
    stage.move("hero", "1 2")
    assert stage.reach("hero") == {(0, 1), (1, 1), (2, 1), (1, 0)}


@pytest.mark.rule("6.7")
def test_a_passable_prop_is_no_obstacle():
    stage = Stage("H @ .")
    stage.move("hero", "1 1")
    assert stage.reach("hero") == {(1, 0), (2, 0)}


def test_a_chimney_s_square_can_be_entered_but_not_left_through_its_back():
    stage = Stage(". . H", props=[{"kind": "chimney", "at": [1, 0], "facing": "E"}])
    stage.move("hero", "3 3")
    assert stage.reach("hero") == {(1, 0)}


@pytest.mark.rule("6.8")
def test_a_friend_s_square_can_be_crossed_but_not_stopped_on():
    stage = Stage("H F . .")
    stage.move("hero", "1 1")

    assert stage.reach("hero") == {(2, 0)}
    stage.step("hero", (2, 0))
    assert stage.tokens() == {"hero": (2, 0), "friend": (1, 0)}


@pytest.mark.rule("6.8")
@pytest.mark.parametrize(("between", "reach"), [(" ", set()), ("-", {(2, 0)})])
def test_a_friend_in_contact_with_an_enemy_lets_nobody_through(between, reach):
    stage = Stage(f"""
        H F .
        - {between} -
        # m #
    """)
    stage.do("reveal", square=(1, 1))
    stage.move("hero", "3 3")
    assert stage.reach("hero") == reach


@pytest.mark.rule("6.7", "6.8")
def test_monsters_pass_each_other_and_not_the_party():
    stage = Stage("m m . H .")
    stage.skip_to(MASTER)
    assert stage.reach("m1") == {(2, 0)}


@pytest.mark.rule("6.17")
@pytest.mark.parametrize(("face", "squares"), [("1", 1), ("6", 6), ("crown", 7), ("fumble", 0)])
def test_sneaking_is_one_die_and_silent(face, squares):
    stage = Stage(LANE, sheets={"hero": {"max_move": 6}})

    stage.sneak("hero", face)

    assert farthest(stage) == squares
    assert (stage["hero"].ap, stage["hero"].prone, stage.prompt) == (1, False, None)
    assert not was_heard(stage)


@pytest.mark.rule("6.17")
def test_a_tense_move_makes_noise_which_only_the_warlock_s_log_notes():
    stage = Stage(LANE)
    stage.move("hero", "1 2")
    assert "Hero makes noise." in set(stage.log(GAME_MASTER)) - set(stage.log())
