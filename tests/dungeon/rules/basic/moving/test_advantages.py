import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import MASTER

LEGEND = {"~": "abyss", "C": "cage"}


def crowned(picture, advantage, most=6, **fields):
    stage = Stage(picture, legend=LEGEND, sheets={"hero": {"max_move": most}}, **fields)
    for trap in stage.scenario.adventure.traps if advantage == "leap" else ():
        stage.do("trap", trap.id, value="known")
    stage.move("hero", "crown crown")
    stage.choose(advantage)
    return stage


def xs(stage):
    return {x for x, _y in stage.reach("hero")}


def order_of_a_round(stage):
    order = [stage.state.turn]
    while stage.state.turn != MASTER:
        stage.end_turn()
        order.append(stage.state.turn)
    stage.end_turn()
    return order


@pytest.mark.rule("6.11", "6.12")
def test_two_crowns_give_the_longest_move_and_one_of_six_advantages_picked_first():
    stage = Stage("H . . . . .", sheets={"hero": {"max_move": 4}})
    stage.move("hero", "crown crown")

    assert stage.prompt.seat == "hero"
    assert stage.options == {"reflexes", "jump", "leap", "charge", "foresight", "luck"}
    with stage.refused("answer-first"):
        stage.do("step", "hero", square=(1, 0), by=phone("hero"))
    stage.choose("charge")
    assert xs(stage) == {1, 2, 3, 4}


@pytest.mark.rule("6.11")
@pytest.mark.parametrize("faces", ["crown 6", "crown fumble"])
def test_one_crown_gives_no_advantage(faces):
    stage = Stage("H . .")
    stage.move("hero", faces)
    assert stage.prompt is None


@pytest.mark.rule("6.11")
def test_an_advantage_is_not_kept_for_a_later_move():
    stage = crowned("H . C .", "jump")
    stage.skip_to("hero")
    stage.move("hero", "6 6")
    assert xs(stage) == {1}


@pytest.mark.rule("6.12/reflexes")
@pytest.mark.parametrize("kind", ["spear", "axe", "arrow"])
@pytest.mark.parametrize("side", [None, "E"])
def test_reflexes_reveal_the_first_wall_trap_unsprung_but_not_the_second(kind, side):
    traps = [{"kind": kind, "at": [x, 0], "side": side} for x in (1, 4)]
    stage = crowned("H . . . . . .", "reflexes", traps=traps)

    stage.step("hero", (3, 0))
    assert (stage.prompt, stage["hero"].lp) == (None, 8)
    assert list(stage.state.traps.values()) == ["known"]

    stage.step("hero", (5, 0))
    assert stage.prompt.key == "blast"


@pytest.mark.rule("6.12/reflexes")
def test_reflexes_work_on_a_known_trap_and_not_on_the_floor():
    traps = [{"kind": "spear", "at": [1, 0]}, {"kind": "pit", "at": [0, 1]}]
    stage = crowned("H .\n. .", "reflexes", traps=traps)
    stage.do("trap", "spear-1-0", value="known")
    stage.step("hero", (1, 0))
    assert (stage.prompt, stage["hero"].square) == (None, (1, 0))

    stage = crowned("H .\n. .", "reflexes", traps=traps)
    stage.step("hero", (0, 1))
    assert stage["hero"].sunk == "pit"


@pytest.mark.rule("6.12/jump")
@pytest.mark.parametrize("obstacle", "=IC")
def test_jump_clears_any_obstacle_as_one_square(obstacle):
    stage = crowned(f"H {obstacle} . . . .", "jump", most=4)
    assert xs(stage) == {2, 3, 4}
    stage.step("hero", (2, 0))
    assert (stage["hero"].square, stage.view().points) == ((2, 0), 2)


@pytest.mark.rule("6.12/jump", "6.11")
def test_jump_is_used_once():
    stage = crowned("H C . C .", "jump")
    assert xs(stage) == {2}
    stage.step("hero", (2, 0))
    assert xs(stage) == set()


@pytest.mark.rule("6.12/jump")
@pytest.mark.parametrize("picture", ["H C C .", "H m .", "H ~ .", "H C|.", "H C m ."])
def test_jump_clears_neither_two_squares_a_figure_an_abyss_nor_a_wall(picture):
    assert xs(crowned(picture, "jump")) == set()


@pytest.mark.rule("6.12/leap")
@pytest.mark.parametrize("kind", ["pit", "deep_pit", "rock", "magic"])
def test_leap_clears_a_floor_trap_as_one_square(kind):
    stage = crowned("H . . . .", "leap", most=3, traps=[{"kind": kind, "at": [1, 0]}])
    stage.step("hero", (3, 0))
    assert (stage.prompt, stage["hero"].square, stage["hero"].lp) == (None, (3, 0), 8)


@pytest.mark.rule("6.12/leap")
def test_after_the_leap_a_pit_costs_the_usual_3_and_1():
    pits = [{"kind": "pit", "at": [x, 0]} for x in (1, 3)]
    assert max(xs(crowned("H . . . . .", "leap", traps=pits))) == 4


@pytest.mark.rule("6.12/charge")
def test_charge_adds_a_die_to_the_attack_that_follows_the_move_and_no_other():
    stage = crowned("H . m", "charge")
    stage.do("ap", "hero", value=2)
    stage.step("hero", (1, 0))

    stage.attack("hero", "m1")
    assert stage.prompt.roll.count == 3
    stage.roll("oval oval oval", "oval oval")
    stage.attack("hero", "m1")
    assert stage.prompt.roll.count == 2


@pytest.mark.rule("6.12/charge")
def test_no_other_advantage_adds_a_die():
    stage = crowned("H . m", "leap")
    stage.step("hero", (1, 0))
    stage.attack("hero", "m1")
    assert stage.prompt.roll.count == 2


@pytest.mark.rule("6.12/foresight")
@pytest.mark.parametrize(
    ("claims", "order"),
    [
        ({"friend": "first"}, ["friend", "hero", "third"]),
        ({"hero": "last"}, ["friend", "third", "hero"]),
        ({"friend": "first", "third": "first"}, ["third", "friend", "hero"]),
        ({"hero": "last", "friend": "last"}, ["third", "hero", "friend"]),
    ],
)
def test_foresight_reorders_the_next_round_only(claims, order):
    stage, usual = Stage("H F T . m"), ["hero", "friend", "third"]
    for seat in usual:
        assert stage.state.turn == seat
        if seat in claims:
            stage.move(seat, "crown crown")
            stage.choose("foresight")
            stage.choose(claims[seat])
        stage.end_turn()
    stage.end_turn()

    assert order_of_a_round(stage) == [*order, MASTER]
    assert order_of_a_round(stage) == [*usual, MASTER]


def test_an_antagonist_has_no_use_for_foresight():
    stage = Stage("H . v")
    stage.skip_to(MASTER)
    stage.move("m1", "crown crown")
    assert stage.options == {"reflexes", "jump", "leap", "charge", "luck"}


@pytest.mark.rule("6.12/luck")
@pytest.mark.parametrize(("picture", "landing"), [("H . ~ . . .", 3), ("H . ~ ~ . .", 4)])
def test_luck_crosses_an_abyss_and_ends_the_move(picture, landing):
    stage = crowned(picture, "luck")
    assert xs(stage) == {1, landing}
    stage.step("hero", (landing, 0))
    assert (stage["hero"].square, xs(stage), stage["hero"].ap) == ((landing, 0), set(), 1)


@pytest.mark.rule("6.12/luck")
@pytest.mark.parametrize(
    ("picture", "advantage"), [("H ~ ~ ~ .", "luck"), ("H C .", "luck"), ("H ~ .", "charge")]
)
def test_nothing_else_crosses_an_abyss_and_luck_nothing_else(picture, advantage):
    assert xs(crowned(picture, advantage)) == set()


@pytest.mark.rule("6.12/luck")
def test_luck_leaps_from_the_edge_even_where_there_is_a_way_round():
    stage = crowned("H ~ ~ .\n. . . .", "luck")
    stage.step("hero", (3, 0))
    assert stage["hero"].trail == [(0, 0), (3, 0)]
    assert stage.log()[-1] == "Hero moves 3 squares."
