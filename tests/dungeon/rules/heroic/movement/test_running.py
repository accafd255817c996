import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER

LANE = "H" + " ." * 22 + "\nF"


def running(faces, picture=LANE, switches=(), **drawing):
    stage = Stage(picture, switches=["running", *switches], **drawing)
    stage.do("run", "hero")
    stage.roll(faces)
    return stage


@pytest.mark.rule("H6.18")
def test_a_run_costs_both_points_and_goes_the_noisy_sum_of_three_dice():
    alarm = [{"when": "noise", "then": [{"do": "read", "text": "Halt!"}]}]
    stage = running("6 5 4", switches=["natural"], triggers=alarm)
    assert (max(stage.reach("hero")), stage["hero"].ap) == ((15, 0), 0)
    assert "Halt!" in stage.log()


@pytest.mark.rule("H6.18")
def test_no_run_on_one_point_or_with_the_switch_off():
    assert Stage(LANE).offer("run", "hero") is None
    stage = Stage(LANE, switches=["running"])
    stage.do("waste", "hero")
    with stage.refused("too-few-points"):
        stage.do("run", "hero")


def test_no_run_out_of_a_pit():
    stage = running("1 1 1", traps=[{"kind": "pit", "at": (1, 0)}])
    stage.step("hero", (1, 0))
    stage.skip_to("hero")
    with stage.refused("run.from-a-pit"):
        stage.do("run", "hero")


def test_the_warlock_may_give_the_distance():
    stage = Stage(LANE, switches=["running"], mode="outcome")
    stage.do("run", "hero")
    stage.answer(21, by=GAME_MASTER)
    assert max(stage.reach("hero")) == (21, 0)


@pytest.mark.rule("H6.18A")
def test_one_fumble_reads_the_highest_number():
    stage = running("2 fumble 4")
    assert (max(stage.reach("hero")), stage["hero"].bans) == ((4, 0), ["special"])


@pytest.mark.rule("H6.18A")
def test_two_fumbles_fall_only_after_the_third_die_is_walked():
    stage = running("fumble 3 fumble")
    stage.step("hero", (2, 0))
    assert not stage["hero"].prone
    stage.step("hero", (3, 0))
    assert (stage["hero"].square, stage["hero"].prone) == ((3, 0), True)


def test_ending_the_turn_early_does_not_escape_the_fall_but_the_warlock_can_lift_it():
    stage, spared = running("fumble 3 fumble"), running("fumble 3 fumble")
    spared.do("unmark", "hero", value="tripping")
    stage.end_turn()
    spared.end_turn()
    assert (stage["hero"].prone, spared["hero"].prone) == (True, False)


@pytest.mark.rule("H6.18A")
def test_three_fumbles_fall_on_the_spot():
    stage = running("fumble fumble fumble")
    assert (stage["hero"].square, stage["hero"].prone, stage.state.turn) == ((0, 0), True, "friend")


@pytest.mark.rule("H6.18B")
def test_a_pit_hurts_a_runner_twice_as_much_as_a_walker():
    pit = [{"kind": "pit", "at": (2, 0), "damage": 2}]
    runner, walker = running("1 2 3", traps=pit), Stage(LANE, switches=["running"], traps=pit)
    walker.move("hero", "3 3")
    for stage in (runner, walker):
        stage.step("hero", (4, 0))
    assert (runner["hero"].lp, walker["hero"].lp) == (4, 6)


@pytest.mark.rule("H6.18B")
def test_the_doubling_comes_after_the_defense():
    stage = Stage(LANE, switches=["running"], traps=[{"kind": "spear", "at": (1, 0)}])
    stage.do("trap", stage.scenario.adventure.traps[0].id, value="known")
    stage.do("run", "hero")
    stage.roll("1 2 3")
    stage.step("hero", (1, 0))
    stage.roll("skull skull", "kite oval")
    assert stage["hero"].lp == 6


def test_a_trap_on_a_later_turn_does_its_usual_damage():
    stage = running("1 1 1", traps=[{"kind": "pit", "at": (4, 0)}])
    stage.step("hero", (3, 0))
    stage.skip_to("hero")
    stage.move("hero", "1 1")
    stage.step("hero", (4, 0))
    assert stage["hero"].lp == 7
