"""A plan that is shown first, and then carried out."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.spells import spell
from tests.support.dungeon.stage import draw, words
from tests.support.dungeon.warlock_stage import ARCHER, WarlockStage
from tqt.dungeon.bots.warlock.plan_executor import PlanExecutor
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.points import Heal
from tqt.engine.seats import GAME_MASTER, MASTER

DOORWAY = """
    . . .|# # #
    . H ./m m m
    . . .|# # #
"""


def ready(picture, **drawing):
    stage = WarlockStage(picture, **drawing)
    stage.skip_to(MASTER)
    return stage


def test_a_proposal_says_where_and_what_and_changes_nothing():
    stage = ready("H . . m")
    view = stage.view(GAME_MASTER)
    [order] = stage.propose().orders
    assert (order.path, order.targets) == (((3, 0), (2, 0), (1, 0)), ((0, 0),))
    assert list(map(words, order.descriptions)) == ["moves 2 squares", "attacks Hero"]
    assert stage.view(GAME_MASTER) == view


def test_there_is_nothing_to_propose_in_a_player_s_turn():
    proposal = WarlockStage("H . . m").propose()
    assert (proposal.orders, proposal.ends_turn) == ((), False)


@pytest.mark.parametrize("minion", [{"max_move": 6}, ARCHER])
def test_the_deputy_does_what_was_shown_and_ends_the_turn(minion):
    stage = ready(DOORWAY, minion=minion)
    proposal = stage.propose()
    deputy = PlanExecutor(stage.primer, proposal)
    done = stage.play(deputy)
    assert [(who, verb) for who, verb, _aim in done] == [
        (order.figure, act.verb) for order in proposal.orders for act in order.acts
    ]
    assert all(stage[order.figure].square == order.path[-1] for order in proposal.orders)
    assert (len(proposal.orders), stage.state.turn) == (3, "hero")
    stage.skip_to(MASTER)
    assert deputy.decide(stage.window) is None


def test_one_activation_leaves_the_rest_of_the_turn_to_the_warlock():
    stage = ready("m . H . m")
    done = stage.play(PlanExecutor(stage.primer, stage.propose("m2")))
    assert done == [("m2", "step", (3, 0)), ("m2", "attack", "hero")]
    assert (stage.state.turn, stage["m1"].ap) == (MASTER, 2)


def test_a_command_that_was_never_sent_is_given_again():
    stage = ready("H m")
    deputy = PlanExecutor(stage.primer, stage.propose())
    assert deputy.decide(stage.window) == deputy.decide(stage.window)
    assert stage.play(deputy) == [("m1", "attack", "hero")] * 2


def test_a_blow_meant_for_the_dead_falls_on_somebody_else():
    stage = WarlockStage("H m F")
    stage.do("lp", "hero", value=1, by=GAME_MASTER)
    stage.skip_to(MASTER)
    deputy = PlanExecutor(stage.primer, stage.propose())
    assert stage.obey(deputy).value == "hero"
    stage.roll("skull skull", "oval oval")
    assert stage.play(deputy) == [("m1", "attack", "friend")]


def test_a_square_that_is_taken_is_changed_for_another_beside_the_target():
    stage = ready("H . . m\n. . . .\n. . . F", minion={"max_move": 5})
    proposal = stage.propose()
    assert proposal.orders[0].path[-1] == (3, 1)
    stage.do("place", "hero", square=(3, 1), by=GAME_MASTER)
    done = stage.play(PlanExecutor(stage.primer, proposal))
    assert done == [("m1", "step", (2, 2)), ("m1", "attack", "friend")]


def test_a_short_roll_takes_an_antagonist_as_far_as_it_goes():
    stage = ready("H . . . . . v")
    done = stage.play(PlanExecutor(stage.primer, stage.propose()), pips="1")
    assert done == [("m1", "move", None), ("m1", "step", (4, 0))]


@pytest.mark.parametrize("how", ["closed", "open", "passed"])
def test_a_player_s_hand_makes_no_difference(how):
    """The twins differ in which of two casters holds the deadly spell."""
    spells = {"bolt": spell(Blast(6), target="enemy"), "balm": spell(Heal(1), element="aqua")}
    casters = {"hero": {"magic": 1}, "friend": {"magic": 1}}
    casters["minion"] = {"temperament": "mage_hunter"}
    readings = {"readings": {"open_hands": how == "open"}}
    scenario, party = draw("H . m . F", sheets=casters, content=readings)
    scenario = replace(scenario, content=replace(scenario.content, spells=spells))
    games, hands = [], []
    for picks in (("aer", "aqua"), ("aqua", "aer")):
        stage = WarlockStage(scenario, party=party)
        for seat, element in zip(party, picks, strict=True):
            if stage.state.phase == "drafting":
                stage.do("pick", seat, value=element)
        stage.skip_to(MASTER)
        if how == "passed":
            stage.do("pass_device", "hero", by=GAME_MASTER)
        assert bool(stage.view(GAME_MASTER).hands) == (how != "closed")
        hands.append(stage["hero"].hand)
        games.append((stage.propose(), stage.play()))
    assert hands == [["bolt"], ["balm"]]
    assert games[0] == games[1]
    assert games[0][1][-1][1] == "attack"
