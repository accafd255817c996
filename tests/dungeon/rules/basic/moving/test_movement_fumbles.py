import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import GAME_MASTER, MASTER

LANE = "H" + " ." * 14
GAUNTLET = """
    H . . . . . .
    # F # T # B #
    # . # . # . #
"""


def farthest(stage):
    return max(x for x, _y in stage.reach("hero"))


@pytest.mark.rule("6.13", "6.14")
@pytest.mark.parametrize(
    ("faces", "name", "squares"),
    [
        ("fumble 2", "Wake up!", 2),
        ("3 fumble", "Concentrate!", 3),
        ("fumble 4", "Come on!", 4),
        ("5 fumble", "Be more careful!", 5),
        ("fumble 6", "Shhh!", 6),
        ("crown fumble", "Shhh!", 12),
    ],
)
def test_the_die_beside_a_fumble_picks_the_row_and_the_distance(faces, name, squares):
    stage = Stage(LANE)
    stage.move("hero", faces)

    assert any(line.startswith(name) for line in stage.log())
    assert farthest(stage) == squares


@pytest.mark.rule("6.14/wake-up")
def test_wake_up_forbids_attacking_for_this_turn_only():
    stage = Stage("H . m")
    stage.move("hero", "fumble 2")
    stage.step("hero", (1, 0))

    with stage.refused("banned", "6.14"):
        stage.attack("hero", "m1")
    stage.skip_to("hero")
    stage.attack("hero", "m1")


@pytest.mark.parametrize(("face", "ban"), [("3", "search"), ("4", "special")])
def test_the_other_bans_leave_the_attack_alone(face, ban):
    stage = Stage("H m")
    stage.move("hero", f"fumble {face}")

    assert stage["hero"].bans == [ban]
    stage.attack("hero", "m1")


@pytest.mark.rule("6.15")
def test_a_stumble_lays_the_figure_down_and_costs_the_whole_turn():
    stage = Stage("H . F")
    stage.move("hero", "fumble fumble")
    assert (stage["hero"].prone, stage["hero"].square) == (True, (0, 0))
    assert stage.state.turn == "friend"


@pytest.mark.rule("6.15")
@pytest.mark.parametrize(("defense", "half"), [(4, 2), (3, 1)])
def test_lying_down_halves_the_defense_rounding_down(defense, half):
    stage = Stage("H m", sheets={"hero": {"defense": defense}})
    stage.move("hero", "fumble fumble")
    stage.attack("m1", "hero", "skull skull")
    assert stage.prompt.roll.count == half


@pytest.mark.rule("6.15")
def test_getting_up_next_turn_is_free():
    stage = Stage("H . F")
    stage.move("hero", "fumble fumble")
    stage.skip_to("hero")
    assert (stage["hero"].prone, stage["hero"].ap) == (False, 2)


@pytest.mark.rule("6.14/lost")
def test_the_warlock_rolls_for_a_lost_adventurer_and_leads_it():
    stage = Stage(LANE)
    stage.move("hero", "fumble 1")
    assert (stage.prompt.seat, stage.prompt.roll.count) == (MASTER, 2)
    stage.roll("5 3")

    with stage.refused("not-offered"):
        stage.do("step", "hero", square=(1, 0), by=phone("hero"))
    with stage.refused("being-led", "6.14"):
        stage.end_turn()
    assert farthest(stage) == 8
    stage.step("hero", (8, 0))

    assert (stage["hero"].square, stage["hero"].ap) == ((8, 0), 1)
    stage.end_turn()


@pytest.mark.rule("6.14/lost")
@pytest.mark.parametrize(
    ("faces", "squares"), [("crown 2", 2), ("4 fumble", 4), ("crown fumble", 0)]
)
def test_only_numbers_count_on_the_warlock_s_roll(faces, squares):
    stage = Stage(LANE)
    stage.move("hero", "fumble 1", faces)
    assert len(stage.reach("hero")) == squares


@pytest.mark.rule("6.14/lost")
def test_the_warlock_may_stop_short_but_opens_no_doors():
    stage = Stage("H .+.")
    stage.move("hero", "fumble 1", "6 6")

    with stage.refused():
        stage.open("hero", (1, 0), (2, 0))
    stage.step("hero", (1, 0))
    stage.do("stop", "hero")

    assert not stage.reach("hero")
    stage.end_turn()


def test_the_warlock_steers_an_antagonist_that_is_lost():
    stage = Stage("v . . . H")
    stage.skip_to(MASTER)
    stage.move("m1", "1 fumble", "1 1")
    assert stage.reach("m1") == {(1, 0), (2, 0)}


@pytest.mark.rule("6.14/be-more-careful", "6.16")
def test_be_more_careful_gives_the_warlock_one_shove():
    stage = Stage(GAUNTLET)
    stage.move("hero", "fumble 5")
    stage.step("hero", (5, 0))

    assert (stage.prompt.seat, stage.options) == (MASTER, {(1, 2), "no"})
    stage.choose((1, 2))

    assert stage.prompt is None
    assert (stage["hero"].square, stage["friend"].square) == ((5, 0), (1, 2))


@pytest.mark.rule("6.14/shhh", "6.16")
@pytest.mark.parametrize("face", ["6", "crown"])
def test_shhh_gives_two_shoves_and_is_heard(face):
    stage = Stage(GAUNTLET)
    stage.move("hero", f"fumble {face}")
    stage.step("hero", (6, 0))

    stage.choose((1, 2))
    stage.choose((3, 2))

    assert stage.prompt is None
    assert stage.tokens() == {
        "hero": (6, 0),
        "friend": (1, 2),
        "third": (3, 2),
        "barbarian": (5, 1),
    }
    assert "Hero makes noise." in stage.log(GAME_MASTER)


@pytest.mark.rule("6.16")
def test_a_shove_that_is_declined_can_be_used_on_the_next_friend():
    stage = Stage(GAUNTLET)
    stage.move("hero", "fumble 5")
    stage.step("hero", (4, 0))

    stage.choose("no")
    stage.choose((3, 2))

    assert (stage["friend"].square, stage["third"].square) == ((1, 1), (3, 2))


@pytest.mark.rule("6.16")
def test_between_two_friends_the_warlock_picks_whom_to_shove():
    stage = Stage("""
        # F .
        H . .
        # T .
    """)
    stage.move("hero", "fumble 5")
    stage.step("hero", (1, 1))

    assert (stage.prompt.seat, stage.options) == (MASTER, {(1, 0), (1, 2)})
    stage.choose("third")
    stage.choose((2, 2))

    assert (stage["friend"].square, stage["third"].square, stage.prompt) == ((1, 0), (2, 2), None)


@pytest.mark.rule("6.16")
def test_enemies_and_friends_behind_a_wall_are_not_shoved():
    stage = Stage("""
        H . . .
          -
        # F m .
    """)
    stage.move("hero", "fumble 6")
    stage.step("hero", (3, 0))
    assert stage.prompt is None


def test_a_friend_shoved_on_to_the_destination_stops_the_walk_with_its_points_kept():
    stage = Stage("H . F . .")
    stage.move("hero", "fumble 5")
    stage.step("hero", (3, 0))

    stage.choose((3, 0))

    assert (stage["hero"].square, stage.view().points) == ((1, 0), 4)


@pytest.mark.rule("6.14/concentrate")
def test_concentrate_moves_3_and_forbids_searching_for_this_turn():
    stage = Stage(LANE, sheets={"hero": {"items": ("healing_draught",)}})
    stage.move("hero", "fumble 3")

    assert farthest(stage) == 3
    assert not stage.offer("use:healing_draught", "hero").barred
    with stage.refused("banned", "6.14"):
        stage.do("search", "hero", value="traps")
    stage.skip_to("hero")
    stage.do("search", "hero", value="traps")


@pytest.mark.rule("6.14/come-on")
def test_come_on_moves_4_and_forbids_special_actions_for_this_turn():
    stage = Stage(LANE, sheets={"hero": {"items": ("healing_draught",)}})
    stage.move("hero", "4 fumble")

    assert farthest(stage) == 4
    assert not stage.offer("search", "hero").barred
    with stage.refused("banned", "6.14"):
        stage.do("use:healing_draught", "hero")
    stage.skip_to("hero")
    stage.do("use:healing_draught", "hero")


@pytest.mark.rule("6.16")
def test_a_friend_whom_the_warlock_declined_to_shove_is_not_offered_again():
    stage = Stage(". . F .\nH . . .\n. . T .")
    stage.move("hero", "fumble 6")
    stage.step("hero", (2, 1))
    for choice in ("friend", "no", "no"):
        stage.choose(choice)
    assert stage.prompt is None
