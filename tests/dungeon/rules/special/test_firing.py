"""How often a special rule fires, on what conditions, and on whom."""

import pytest

from tests.support.dungeon.special.hall import N, on_step, staged, tread
from tests.support.dungeon.special.rule_parts import COUNT, WOUND
from tests.support.dungeon.stage import words
from tqt.dungeon.checking import check
from tqt.dungeon.rules.special import history, variables
from tqt.dungeon.wording import Wording
from tqt.engine.seats import GAME_MASTER


@pytest.mark.parametrize(("times", "fired"), [(1, 1), (2, 2), (0, 3)])
def test_a_rule_fires_as_often_as_it_says(times, fired):
    stage = staged(on_step(WOUND, times=times))
    tread(stage, 3)
    assert stage["hero"].lp == 8 - fired


def test_times_can_be_counted_for_each_figure():
    stage = staged(on_step(WOUND, per_figure=True))
    tread(stage, 2)
    stage.end_turn()
    stage.move("friend", "5 5")
    stage.step("friend", (1, 0))
    assert (stage["hero"].lp, stage["friend"].lp) == (7, 7)


def test_a_rule_that_is_held_back_fires_later_and_says_why():
    twice = {"if": "compare", "this": N, "relation": ">=", "that": 2}
    stage = staged(on_step(COUNT, times=0), on_step(WOUND, provided=[twice]))
    tread(stage, 1)
    assert (stage["hero"].lp, history.VERDICTS[stage.state][1].outcome) == (8, "unmet")
    stage.step("hero", (1, 0))
    assert stage["hero"].lp == 7


def test_what_befalls_a_hidden_monster_is_kept_from_the_party():
    stage = staged(on_step({"do": "for", "who": {"side": "monsters"}, "then": [WOUND]}))
    tread(stage, 1)
    assert [each.lp for each in (stage["m1"], *stage.state.hidden_monsters.values())] == [2, 2]
    told = [
        sum("loses 1 LP" in line for line in log) for log in (stage.log(), stage.log(GAME_MASTER))
    ]
    assert told == [1, 2]


def test_the_player_who_set_it_off_chooses_among_the_seen():
    stage = staged(
        on_step({"do": "for", "who": {"pick": "chosen", "others": True}, "then": [WOUND]})
    )
    stage.move("hero", "5 5")
    stage.step("hero", (1, 0))
    assert (stage.prompt.seat, stage.options) == ("hero", {(0, 1), (3, 0)})
    stage.choose("m1")
    assert stage["m1"].lp == 2


@pytest.mark.parametrize("branches", [1, 3])
def test_a_loop_is_stopped_and_the_warlock_alone_is_told_which(branches):
    again = {
        "when": "changed",
        "variable": "n",
        "times": 0,
        "name": "Echo",
        "then": [COUNT] * branches,
    }
    stage = staged(on_step(COUNT), again)
    tread(stage, 1)
    told = [line for line in stage.log(GAME_MASTER) if "loop" in line]
    assert len(told) == 1 and told[0].startswith("Rule 2 (Echo)")
    assert told[0] not in stage.log()
    assert variables.OFFSETS[stage.state, "n"] > 1


def test_a_rule_reads_as_a_sentence():
    armed = {"if": "carries", "item": "dagger", "who": {"side": "adventurers"}}
    each = {"do": "for", "who": {"pick": "nearest", "kind": "minion"}, "then": [WOUND]}
    scenario = staged(on_step(COUNT, each, provided=[armed], times=0)).scenario
    wording, [rule] = Wording(scenario.adventure, scenario.content), scenario.adventure.triggers
    assert words(wording.event(rule)) == (
        "An adventurer steps on column 2, row 1, if any adventurer has: Dagger (every time)"
    )
    assert words(wording.consequence(rule)) == ("Add 1 to “n”. The nearest Minion loses 1 LP.")


def test_the_checker_looks_inside_every_term():
    lost = {"if": "exists", "who": {"pick": "random", "area": "nowhere"}}
    scenario = staged(on_step({"do": "if", "provided": [lost], "then": [WOUND]})).scenario
    faults = [words(each) for each in check.faults(scenario.adventure, scenario.content)]
    where = "triggers[0].then[0].provided[0].who"
    assert faults == [
        f"{where}.area names “nowhere”, which the adventure does not have.",
        f"{where} needs a roll or a choice, and none can be made there.",
    ]
