import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.hooks import aside
from tqt.engine.seats import GAME_MASTER, MASTER

LANE = "H" + " ." * 14
ALARM = [{"when": "noise", "then": [{"do": "read", "text": "Who goes there?"}]}]


def calm(picture=LANE, **drawing):
    return Stage(picture, switches=["natural"], **drawing)


def heard(stage):
    return "Who goes there?" in stage.log()


@pytest.mark.rule("H6.1A")
def test_one_tap_moves_as_far_as_the_sheet_allows_for_one_action_point():
    stage = calm(sheets={"hero": {"max_move": 9}})
    assert max(stage.reach("hero")) == (9, 0)
    stage.step("hero", (9, 0))
    assert (stage["hero"].square, stage["hero"].ap, stage.prompt) == ((9, 0), 1, None)
    with stage.refused("already-moved"):
        stage.step("hero", (8, 0))


@pytest.mark.rule("H6.1A")
def test_with_the_switch_off_every_move_is_rolled():
    stage = Stage(LANE)
    with stage.refused("roll-first"):
        stage.step("hero", (1, 0))


def test_a_roll_is_still_allowed_and_then_binds():
    stage = calm()
    stage.move("hero", "1 2")
    assert max(stage.reach("hero")) == (3, 0)


@pytest.mark.rule("H6.1A")
def test_out_of_a_pit_it_is_the_best_of_one_die():
    stage = calm(traps=[{"kind": "pit", "at": (1, 0)}])
    stage.step("hero", (3, 0))
    stage.skip_to("hero")
    assert max(stage.reach("hero")) == (8, 0)


@pytest.mark.rule("H6.1B")
def test_an_enemy_makes_moves_tense_for_everyone_until_it_is_gone():
    stage = calm("F H . .+. m")
    stage.open("hero", (3, 0), (4, 0))
    stage.step("hero", (2, 0))  # A move that began as Natural stays so.
    stage.end_turn()
    with stage.refused("roll-first"):
        stage.step("friend", (1, 0))
    stage.do("remove", "m1")
    stage.step("friend", (1, 0))
    assert stage["friend"].square == (1, 0)


def test_a_monster_in_the_dark_does_not_show_in_how_the_party_moves():
    stage = calm("H . m|. .")
    stage.do("place", "m1", square=(4, 0))
    assert stage.reach("hero") == {(1, 0), (2, 0)}


@pytest.mark.rule("H6.1B")
def test_an_adventure_imposes_tense_movement_and_lifts_it():
    stage = calm(
        triggers=[
            {"when": "round", "round": 1, "then": [{"do": "tension"}]},
            {"when": "round", "round": 2, "then": [{"do": "tension", "on": False}]},
        ]
    )
    assert not stage.reach("hero")
    stage.skip_to("hero")
    assert max(stage.reach("hero")) == (12, 0)


def test_the_warlock_can_lift_the_tension_that_an_adventure_starts_with():
    stage = calm(tense=True)
    assert not stage.reach("hero")
    stage.do("tension:off", aside(MASTER), by=GAME_MASTER)
    assert stage.reach("hero")


def test_only_the_warlock_imposes_it_by_hand():
    stage = calm()
    with stage.refused():
        stage.do("tension:on", aside(MASTER), by=phone("hero"))
    stage.do("tension:on", aside(MASTER), by=GAME_MASTER)
    assert not stage.reach("hero")
    stage.do("tension:off", aside(MASTER), by=GAME_MASTER)
    assert stage.reach("hero")


@pytest.mark.rule("H6.1C")
@pytest.mark.parametrize(("most", "quiet"), [(12, 6), (9, 4)])
def test_spending_more_than_half_makes_noise(most, quiet):
    stage = calm(sheets={"hero": {"max_move": most}}, triggers=ALARM)
    assert stage.view().survey.reach.gait.quiet == quiet
    stage.step("hero", (2, 0), (quiet, 0))
    assert not heard(stage)
    stage.step("hero", (quiet - 1, 0))
    assert heard(stage)


@pytest.mark.rule("H6.1C")
def test_the_point_for_a_door_counts_toward_the_noise():
    stage = calm("H . . . . . .+.", triggers=ALARM)
    stage.open("hero", (6, 0), (7, 0))
    assert heard(stage)


@pytest.mark.rule("H6.1D")
@pytest.mark.parametrize(
    "trap",
    [
        {"kind": "pit", "at": (2, 0)},
        {"kind": "spear", "at": (2, 0)},
        {"kind": "axe", "at": (1, 0), "side": "E"},
    ],
)
def test_a_known_trap_is_neither_braved_nor_jumped_without_a_roll(trap):
    stage = calm(traps=[trap])
    assert max(stage.reach("hero")) == (12, 0)
    stage.do("trap", stage.scenario.adventure.traps[0].id, value="known")
    assert stage.reach("hero") == {(1, 0)}
    with stage.refused(rule="H6.1·D"):
        stage.step("hero", (3, 0))
    stage.move("hero", "4 4")
    assert (2, 0) in stage.reach("hero")
