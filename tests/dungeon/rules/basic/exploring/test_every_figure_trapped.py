"""Each kind of figure, brought on to each kind of trap in each way that it can be moved."""

from itertools import product

import pytest

from tests.support.dungeon.trap_stage import (
    BEYOND,
    START,
    TRAP,
    WALKERS,
    TrapStage,
)

SECTIONS = {
    "pit": "16.6", "deep_pit": "16.7", "rock": "16.2", "spear": "16.3", "axe": "16.4",
    "arrow": "16.5", "magic": "16.1",
}  # fmt: skip


CELLS = [
    *product(WALKERS, ["walked"]),
    *product(("adventurer", "latecomer"), ["ran", "led"]),
    *product((*WALKERS, "helpless", "passenger"), ["pushed"]),
    *product(("adventurer", "helpless", "carrier", "follower"), ["shoved"]),
    ("caster", "teleported"),
]


@pytest.mark.rule("16.1")
@pytest.mark.parametrize("trap", SECTIONS)
@pytest.mark.parametrize(("kind", "way"), CELLS)
def test_a_trap_does_the_same_to_whoever_comes_on_to_it(kind, way, trap):
    stage = TrapStage(kind, trap)
    getattr(stage, way)()
    stage.suffer()
    figure, wounds = stage.figure, [event for event in stage.events if event.tone == "wound"]
    buried = (kind, trap) == ("helpless", "rock")
    assert figure.lp == 8 - (2 if way == "ran" else 1)
    assert wounds[-1].rule == SECTIONS[trap]
    ends = {"axe": TRAP if way == "teleported" else START, "rock": TRAP if buried else BEYOND}
    assert figure.square == ends.get(trap, TRAP)
    assert figure.sunk == ("buried" if buried else trap if "pit" in trap else "")
    assert figure.prone == (kind == "helpless")


@pytest.mark.rule("16.6")
@pytest.mark.parametrize("kind", WALKERS)
def test_anybody_climbs_out_of_a_pit_in_their_next_turn_on_one_die_or_at_half_speed(kind):
    stage = TrapStage(kind, "pit")
    stage.walked()
    assert not stage.reach(stage.id)
    stage.give_it_the_turn()
    if stage.offer("move", stage.id):
        stage.move(stage.id, "2")
    assert max(stage.reach(stage.id)) == (5, 1)


@pytest.mark.rule("16.7")
@pytest.mark.parametrize("kind", ["adventurer", "latecomer", "follower", "elemental", "large"])
def test_a_deep_pit_costs_anybody_a_turn(kind):
    stage = TrapStage(kind, "deep_pit")
    stage.walked()
    fell, points = stage.state.round, {}
    while stage.state.round < fell + 3:
        if stage.figure.summoner and stage.state.turn == "hero" and stage["hero"].ap == 2:
            stage.do(f"control:{stage.id}", "hero")
        points[stage.state.round] = max(stage.figure.ap, points.get(stage.state.round, 0))
        if not stage.figure.summoner or stage.state.turn != "hero" or stage.figure.ap:
            stage.end_turn()
    assert (points.get(fell + 1, 0), points[fell + 2]) == (0, 2)
