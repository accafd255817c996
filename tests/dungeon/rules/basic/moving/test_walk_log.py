"""A walk is logged as it happens."""

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER, SPECTATOR

HALL = "H . . . . ."


def walked(stage, goal, *rolls):
    stage.move("hero", "4 4")
    stage.events.clear()
    stage.step("hero", goal)
    stage.roll(*rolls)
    return stage


def test_a_walk_comes_before_the_pit_that_ends_it():
    stage = walked(Stage(HALL, traps=[{"kind": "pit", "at": (3, 0)}]), (5, 0))
    assert stage.log() == [
        "Hero moves 3 squares.",
        "Pit Trap! Hero sets it off.",
        "Hero falls to the bottom.",
        "Hero loses 1 LP.",
    ]


def test_a_walk_comes_before_the_monster_that_it_finds():
    stage = walked(Stage("H , ,\n# # ,\n# # ,\n# # m"), (2, 0))
    assert stage.log() == ["Hero moves 2 squares.", "Revealed: Minion 1."]


def test_the_steps_before_a_trap_are_on_screen_while_its_dice_are_awaited():
    stage = walked(Stage(HALL, traps=[{"kind": "spear", "at": (2, 0)}]), (5, 0))
    assert stage.log() == ["Hero moves 2 squares.", "Spear Trap! Hero sets it off."]
    stage.roll("skull oval")
    assert stage.log()[-2:] == ["Hero loses 1 LP.", "Hero moves 3 squares."]


def test_a_question_that_logs_nothing_loses_no_steps():
    stage = Stage("H . . . .\n# # F # #\n# # . # #")
    stage.move("hero", "fumble 5")
    stage.events.clear()
    stage.step("hero", (4, 0))
    stage.choose("no")
    assert stage.log() == ["Hero moves 2 squares.", "Hero moves 2 squares."]


def test_a_line_that_only_the_warlock_sees_leaves_no_gap_in_the_party_s_log():
    stage = Stage("H" + " ." * 9, switches=["natural"])
    stage.events.clear()
    stage.step("hero", (9, 0))
    assert stage.log(SPECTATOR) == ["Hero moves 9 squares."]
    assert stage.log(GAME_MASTER) == ["Hero moves 9 squares.", "Hero makes noise."]


def test_a_walk_cut_short_on_a_friend_s_square_says_that_it_falls_back():
    spawn = {"do": "spawn", "kind": "minion", "at": (5, 0)}
    stage = Stage("H . F . . .", triggers=[{"when": "step", "at": (2, 0), "then": [spawn]}])
    walked(stage, (3, 0))
    assert stage.log() == [
        "Hero moves 2 squares.",
        "Revealed: Minion 1.",
        "Hero cannot stop there, and goes to a free square.",
    ]
