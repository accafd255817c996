"""Each kind of figure, put on another square by the EW."""

import pytest

from tests.support.dungeon.trap_stage import START, TRAP, WALKERS, TrapStage

KINDS = (*WALKERS, "helpless", "passenger")
AFAR = (6, 3)


@pytest.mark.rule("19.1")
@pytest.mark.parametrize("goal", [AFAR, TRAP])
@pytest.mark.parametrize("kind", KINDS)
def test_it_arrives_as_it_was_and_springs_no_trap(kind, goal):
    stage = TrapStage(kind, "spear")
    stage.do("place", stage.id, square=goal)
    figure, token = stage.figure, next(t for t in stage.view().tokens if t.id == stage.id)
    assert (stage.prompt, figure.square, figure.lp) == (None, goal, 8)
    assert (figure.prone, len(token.squares)) == (kind == "helpless", 1 + (kind == "large"))


@pytest.mark.parametrize(("kind", "carrier"), [("carrier", AFAR), ("passenger", START)])
def test_a_load_goes_with_its_carrier_but_not_the_other_way_round(kind, carrier):
    stage = TrapStage(kind, "pit")
    stage.do("place", stage.id, square=AFAR)
    assert (stage["third"].square, stage["friend"].square) == (carrier, AFAR)


@pytest.mark.parametrize("trap", ["pit", "deep_pit"])
@pytest.mark.parametrize("kind", KINDS)
def test_it_can_be_lifted_out_of_a_pit(kind, trap):
    stage = TrapStage(kind, trap)
    stage.pushed()
    stage.do("place", stage.id, square=AFAR)
    assert (stage.figure.square, stage.figure.sunk) == (AFAR, "")


@pytest.mark.parametrize("kind", WALKERS)
def test_one_that_is_moved_while_a_traps_dice_are_awaited_stays_where_it_was_put(kind):
    stage = TrapStage(kind, "spear")
    stage.walked()
    stage.do("place", stage.id, square=AFAR)
    stage.suffer()
    assert (stage.figure.square, stage.figure.lp) == (AFAR, 7)


@pytest.mark.parametrize("kind", [*WALKERS, "helpless"])
def test_one_that_was_removed_and_is_put_back_can_act_again(kind):
    stage = TrapStage(kind, "pit")
    stage.do("remove", stage.id)
    stage.do("place", stage.id, square=AFAR)
    stage.give_it_the_turn()
    assert (stage.figure.square, stage.figure.ap) == (AFAR, 2)
