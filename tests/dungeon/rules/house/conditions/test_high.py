import pytest

from tests.support.dungeon.card_stage import StackedStage
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.hooks import aside
from tqt.engine.seats import GAME_MASTER, MASTER

pytestmark = pytest.mark.rule("house/high")

PANTRY = """
    . . . C .
    H . . . .+,
    F . . . .
"""
CAKE = [{"at": [3, 0], "then": [{"do": "gold", "coins": 9}]}]


def high(picture, *switches, hero=None, kind=Stage, **fields):
    sheets, legend = {"hero": hero or {}}, {"C": "cupboard"}
    stage = kind(picture, switches=["high", *switches], sheets=sheets, legend=legend, **fields)
    stage.do("ail", "hero", value="high")
    return stage


def is_free(stage):
    return not stage.offer("end_turn", "hero").barred


@pytest.mark.parametrize(("lp", "during"), [(8, 7), (1, 1)])
def test_dreamleaf_shifts_the_dials_until_a_kite(lp, during):
    stage = Stage("H .", switches=["high"], sheets={"hero": {"items": ("dreamleaf",)}})
    stage.do("lp", "hero", value=lp)
    stage.do("use:dreamleaf", "hero")
    assert (stage["hero"].lp, stage["hero"].mp) == (during, 5)
    stage.end_turn()
    stage.roll("kite")
    assert (stage["hero"].lp, stage["hero"].mp) == (lp, 3)


@pytest.mark.parametrize(("face", "turn"), [("skull", "hero"), ("oval", "friend")])
def test_an_oval_costs_the_turn(face, turn):
    stage = high("H F")
    stage.end_turn()
    stage.end_turn()
    stage.roll(face)
    assert (stage.state.turn, stage["hero"].mp) == (turn, 5)


def test_a_spell_works_twice_for_one_cost():
    stage = high("H . v", hero={"magic": 1}, kind=StackedStage, spells=["fire_lance"])
    stage.do("cast:fire_lance", "hero", square=(2, 0))
    for _time in range(2):
        stage.roll("skull" + " kite" * (stage.prompt.roll.count - 1))
    assert (stage["m1"].lp, stage["hero"].mp, stage.prompt) == (3, 4, None)


def test_a_potion_works_once():
    stage = high("H .", hero={"items": ("healing_draught",)})
    stage.do("lp", "hero", value=1)
    stage.do("use:healing_draught", "hero")
    assert stage["hero"].lp == 4


def test_a_cupboard_comes_before_all_else_and_gives_up_trap_and_treasure():
    trap = {"kind": "magic", "at": [3, 0], "then": [{"do": "wound", "lp": 2}]}
    stage = high(PANTRY, treasures=CAKE, traps=[trap])
    with stage.refused("high.munchies", "P4.11"):
        stage.end_turn()
    with stage.refused("high.munchies"):
        stage.do("search", "hero", value="traps")
    stage.move("hero", "4 4")
    assert stage.reach("hero") == {(3, 1)}
    with stage.refused("high.munchies"):
        stage.step("hero", (4, 1))
    stage.step("hero", (3, 1))
    assert (stage["hero"].gold, stage["hero"].lp, is_free(stage)) == (9, 5, True)
    stage.end_turn()
    stage.end_turn()
    stage.roll("skull")
    assert stage["hero"].gold == 9
    with stage.refused("high.wanders"):
        stage.end_turn()


def test_a_short_roll_sets_the_adventurer_free():
    stage = high(PANTRY)
    stage.move("hero", "1 1")
    assert is_free(stage)
    assert (0, 0) in stage.reach("hero")


def test_a_cupboard_that_has_been_searched_is_no_lure():
    stage = Stage(PANTRY.replace("+", "|"), switches=["high"], legend={"C": "cupboard"})
    stage.do("search", "hero", value="treasure")
    stage.do("ail", "hero", value="high")
    assert is_free(stage)


def test_any_one_door_will_do():
    stage = high(",+. H . .+,")
    stage.move("hero", "3 3")
    assert stage.reach("hero") == {(1, 0), (4, 0)}
    stage.step("hero", (1, 0))
    with stage.refused("high.opens"):
        stage.end_turn()
    stage.open("hero", (1, 0), (0, 0))
    assert is_free(stage)


def test_the_dark_round_a_corner_must_be_looked_at():
    stage = high("H , , ,\n# # # ,\n# # # ,\n# # # ,")
    stage.move("hero", "3 3")
    assert (1, 0) not in stage.reach("hero")
    stage.step("hero", (3, 0))
    assert is_free(stage)


@pytest.mark.parametrize("picture", ["H . .?,", "H . .|C\n# # # .", "m . H .+,"])
def test_secrets_are_no_lure_and_an_enemy_holds_the_attention(picture):
    assert is_free(high(picture))


def test_an_enemy_in_the_dark_changes_nothing():
    assert not is_free(high("H . .+m"))


def test_no_urge_binds_one_who_cannot_move():
    stage = high(
        PANTRY,
        content={"abilities": {"stuck": {"name": "Stuck", "bans": ["movement"]}}},
        hero={"abilities": ("stuck",)},
    )
    assert is_free(stage)


def test_only_the_warlock_can_excuse_an_urge():
    stage = high(PANTRY)
    with stage.refused():
        stage.do("excuse", aside(MASTER), by=phone("hero"))
    stage.do("excuse", aside(MASTER), by=GAME_MASTER)
    stage.end_turn()
    assert stage.state.turn == "friend"


def test_natural_movement_needs_no_roll_to_be_bound():
    assert high(PANTRY, "natural").reach("hero") == {(3, 1)}


@pytest.mark.parametrize("card", ["ugly_brooch", "idols_eye"])
def test_something_shiny_costs_this_turn_and_the_next_with_no_die(card):
    stage = high("H F", kind=StackedStage, treasure=[card], hoards=[[0, 0]])
    stage.do("search", "hero", value="treasure")
    assert stage.state.turn == "friend"
    stage.end_turn()
    assert (stage.state.turn, stage.state.round, stage.prompt) == ("friend", 2, None)
    stage.end_turn()
    assert stage.prompt.key == "high"


def test_gold_is_not_shiny():
    stage = high("H F", kind=StackedStage, treasure=["orc_wages"], hoards=[[0, 0]])
    stage.do("search", "hero", value="treasure")
    assert (stage.state.turn, stage["hero"].gold) == ("hero", 40)
