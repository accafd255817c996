"""Exits, Rewards, winners and what is kept for the next game."""

import pytest

from tests.support.questcards.stage import PEBBLES, Stage, foe
from tqt.questcards.state import Veteran

REWARDS = ((3, 12), (5, 13), (10, 14))


@pytest.mark.rule("qc/exit")
def test_an_exit_needs_a_path_of_empty_spaces():
    stage = Stage("S w . .", "ann bob")
    stage.set("ann", space=(3, 0))
    with stage.refused("qc.no-exit"):
        stage.act("ann", "exit")
    stage.stay("ann")
    stage.slay("bob", (1, 0))
    stage.act("ann", "exit")
    stage.stay("bob", "bob")
    assert (stage["ann"].status, stage.state.phase) == ("exited", "playing")
    stage.act("bob", "exit")
    assert stage.state.phase == "ended"


@pytest.mark.rule("qc/rewards")
@pytest.mark.parametrize(("points", "value"), [(3, 12), (4, 12), (5, 13), (9, 13), (18, 14)])
def test_the_best_threshold_brings_one_chosen_item(points, value):
    stage = Stage("S f", rewards=REWARDS)
    stage.set("ann", quest_points=points)
    stage.act("ann", "exit", "...")
    assert stage.options == {f"{value}a", f"{value}b"}
    stage.play(f"ann reward {value}b")
    assert stage["ann"].items == [f"{value}b"]


@pytest.mark.rule("qc/rewards", "qc/item-limit")
def test_a_reward_must_be_earned_unclaimed_and_within_the_limit():
    holding = {"ann": ["13a"], "bob": PEBBLES[:6]}
    stage = Stage("S f", "ann bob", holding=holding, rewards=REWARDS)
    stage.set("ann", quest_points=2)
    stage.set("bob", quest_points=5)
    stage.act("ann", "exit")
    stage.act("bob", "exit", "reward 12a, limit pebble1")
    assert (stage["ann"].items, stage["bob"].items) == (["13a"], [*PEBBLES[1:6], "12a"])


@pytest.mark.rule("qc/mansion")
def test_the_most_points_among_those_who_got_out_wins_and_a_tie_is_shared():
    stage = Stage("S f", "ann bob cat dan")
    for seat, points in {"ann": 9, "bob": 3, "cat": 2, "dan": 3}.items():
        stage.set(seat, quest_points=points, health=1)
    stage.turn("ann", (1, 0), "ambush 3, defense 3")
    for seat in ("bob", "cat", "dan"):
        stage.act(seat, "exit")
    assert stage.state.winners == ["bob", "dan"]


@pytest.mark.rule("qc/mountain")
def test_the_first_back_from_the_far_side_wins_the_prize():
    stage = Stage("S . T", "ann bob cat", goal="return", prize=15)
    stage.walk("ann", (1, 0))
    stage.walk("bob", (2, 0))
    stage.walk("cat", (2, 0))
    stage.act("ann", "exit")
    stage.act("bob", "exit", "reward 15a")
    stage.act("cat", "exit")
    assert [stage[seat].items for seat in stage.state.party] == [[], ["15a"], []]
    assert stage.state.winners == ["bob"]


@pytest.mark.rule("qc/mountain")
def test_walking_back_to_the_start_wins_the_race_against_a_later_exit():
    stage = Stage("S . T", "ann bob", goal="return", prize=15)
    stage.walk("ann", (2, 0))
    stage.walk("bob", (2, 0))
    stage.walk("ann", (0, 0))
    stage.act("bob", "exit")
    stage.act("ann", "exit", "reward 15a")
    assert (stage.state.winners, stage["bob"].items) == (["ann"], [])


@pytest.mark.rule("qc/carry-over")
def test_whoever_exits_keeps_levels_and_items_but_not_wounds():
    first = Stage("S f", cards={"f": foe(morale=1, level=2)})
    first.turn("ann", (1, 0), "ambush 12")
    first.act("ann", "press", "treasure 10")
    first.set("ann", health=2)
    first.act("ann", "exit")
    (item,) = first["ann"].items
    survivors = first.game.survivors(first.state)
    assert survivors == {"ann": Veteran(2, items=(item,))}
    second = Stage("S f", veterans=survivors)
    assert (second["ann"].level, second["ann"].items, second["ann"].health) == (2, [item], 6)


@pytest.mark.rule("qc/co-operative")
@pytest.mark.parametrize(
    ("rules", "target", "winners"),
    [("cooperative", (2, 0), ["ann", "bob"]), ("cooperative", (0, 0), []), ("", (2, 0), ["ann"])],
)
def test_together_all_win_if_the_boss_is_dead_and_somebody_leaves(rules, target, winners):
    stage = Stage("w S B\n# f #", "ann bob", rules)
    stage.set("bob", health=1)
    stage.slay("ann", target)
    stage.turn("bob", (1, 1), "ambush 3, defense 3")
    stage.act("ann", "exit")
    assert (stage.state.phase, stage.state.winners) == ("ended", winners)


@pytest.mark.rule("qc/co-operative")
def test_together_all_lose_if_nobody_leaves():
    stage = Stage("S B f", rules="cooperative")
    stage.set("ann", health=1)
    stage.slay("ann", (1, 0))
    stage.turn("ann", (2, 0), "ambush 3, defense 3")
    assert (stage.state.phase, stage.state.winners) == ("ended", [])


@pytest.mark.rule("qc/co-operative")
@pytest.mark.parametrize(("space", "winners"), [((2, 0), ["ann", "bob"]), ((1, 0), [])])
def test_together_one_return_from_the_mountain_is_enough(space, winners):
    stage = Stage("S . T", "ann bob", "cooperative", goal="return")
    stage.walk("ann", space)
    stage.act("bob", "exit")
    stage.act("ann", "exit")
    assert stage.state.winners == winners
