"""The turns of figures that cannot act."""

from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules import hooks
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import term


def swooning(who, *, wakes=None):
    """That adventurer is helpless from the start, and comes round in the round `wakes`."""
    rule = Rule("swooning", "Swooning", "")

    @rule.on(hooks.adventure.ADVENTURE_BEGINS)
    async def swoon(referee, _nothing):
        referee.state.figures[who].helpless = True

    @rule.on(hooks.turns.TURN_BEGINS)
    async def begins(referee, figure):
        referee.log(term(f"{figure.id} begins"))
        figure.helpless &= referee.state.round != wakes

    @rule.on(hooks.turns.TURN_ENDS)
    async def ends(referee, figure):
        referee.log(term(f"{figure.id} ends"))

    return rule


def test_a_helpless_figures_turn_begins_and_ends_with_no_action():
    stage = Stage("H F", rules=[swooning("hero")])
    news = [line for line in stage.log() if line.endswith(("begins", "ends"))]
    assert news == ["hero begins", "hero ends", "friend begins"]


def test_not_even_points_from_the_warlock_let_it_act():
    stage = Stage("H F", rules=[swooning("friend")])
    stage.do("ap", "friend", value=3)
    stage.end_turn()
    assert (stage.state.round, stage.state.turn) == (2, "hero")


def test_whoever_comes_round_as_the_turn_begins_has_it():
    stage = Stage("H", rules=[swooning("hero", wakes=3)])
    assert (stage.state.round, stage["hero"].ap, stage["hero"].prone) == (3, 2, False)


def test_when_nobody_can_act_the_turn_comes_to_rest_with_the_warlock():
    stage = Stage("H .", rules=[swooning("hero", wakes=15)])
    assert (stage.state.round, stage.state.turn) == (10, MASTER)
    stage.do("lp", "hero", value=5)
    assert stage.state.round == 10
    stage.end_turn()
    assert (stage.state.round, stage.state.turn) == (15, "hero")
