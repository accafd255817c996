"""A plan that is shown first, and then carried out."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.spellbook import spell
from tests.support.dungeon.stage import draw, words
from tests.support.dungeon.warlock_stage import ARCHER, Lair
from tqt.dungeon.bots.warlock.plan_executor import PlanExecutor
from tqt.dungeon.model.effects import Blast, Heal
from tqt.engine.seats import GAME_MASTER, MASTER

DOORWAY = """
    . . .|# # #
    . H ./m m m
    . . .|# # #
"""


def ready(picture, **drawing):
    lair = Lair(picture, **drawing)
    lair.skip_to(MASTER)
    return lair


def test_a_proposal_says_where_and_what_and_changes_nothing():
    lair = ready("H . . m")
    view = lair.view(GAME_MASTER)
    [order] = lair.propose().orders
    assert (order.path, order.targets) == (((3, 0), (2, 0), (1, 0)), ((0, 0),))
    assert list(map(words, order.descriptions)) == ["moves 2 squares", "attacks Hero"]
    assert lair.view(GAME_MASTER) == view


def test_there_is_nothing_to_propose_in_a_player_s_turn():
    proposal = Lair("H . . m").propose()
    assert (proposal.orders, proposal.ends_turn) == ((), False)


@pytest.mark.parametrize("minion", [{"max_move": 6}, ARCHER])
def test_the_deputy_does_what_was_shown_and_ends_the_turn(minion):
    lair = ready(DOORWAY, minion=minion)
    proposal = lair.propose()
    deputy = PlanExecutor(lair.primer, proposal)
    done = lair.play(deputy)
    assert [(who, verb) for who, verb, _aim in done] == [
        (order.figure, act.verb) for order in proposal.orders for act in order.acts
    ]
    assert all(lair[order.figure].square == order.path[-1] for order in proposal.orders)
    assert (len(proposal.orders), lair.state.turn) == (3, "hero")
    lair.skip_to(MASTER)
    assert deputy.decide(lair.window) is None


def test_one_activation_leaves_the_rest_of_the_turn_to_the_warlock():
    lair = ready("m . H . m")
    done = lair.play(PlanExecutor(lair.primer, lair.propose("m2")))
    assert done == [("m2", "step", (3, 0)), ("m2", "attack", "hero")]
    assert (lair.state.turn, lair["m1"].ap) == (MASTER, 2)


def test_a_command_that_was_never_sent_is_given_again():
    lair = ready("H m")
    deputy = PlanExecutor(lair.primer, lair.propose())
    assert deputy.decide(lair.window) == deputy.decide(lair.window)
    assert lair.play(deputy) == [("m1", "attack", "hero")] * 2


def test_a_blow_meant_for_the_dead_falls_on_somebody_else():
    lair = Lair("H m F")
    lair.do("lp", "hero", value=1, by=GAME_MASTER)
    lair.skip_to(MASTER)
    deputy = PlanExecutor(lair.primer, lair.propose())
    assert lair.obey(deputy).value == "hero"
    lair.roll("skull skull", "oval oval")
    assert lair.play(deputy) == [("m1", "attack", "friend")]


def test_a_square_that_is_taken_is_changed_for_another_beside_the_target():
    lair = ready("H . . m\n. . . .\n. . . F", minion={"max_move": 5})
    proposal = lair.propose()
    assert proposal.orders[0].path[-1] == (3, 1)
    lair.do("place", "hero", square=(3, 1), by=GAME_MASTER)
    done = lair.play(PlanExecutor(lair.primer, proposal))
    assert done == [("m1", "step", (2, 2)), ("m1", "attack", "friend")]


def test_a_short_roll_takes_an_antagonist_as_far_as_it_goes():
    lair = ready("H . . . . . v")
    done = lair.play(PlanExecutor(lair.primer, lair.propose()), pips="1")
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
        lair = Lair(scenario, party=party)
        for seat, element in zip(party, picks, strict=True):
            if lair.state.phase == "drafting":
                lair.do("pick", seat, value=element)
        lair.skip_to(MASTER)
        if how == "passed":
            lair.do("pass_device", "hero", by=GAME_MASTER)
        assert bool(lair.view(GAME_MASTER).hands) == (how != "closed")
        hands.append(lair["hero"].hand)
        games.append((lair.propose(), lair.play()))
    assert hands == [["bolt"], ["balm"]]
    assert games[0] == games[1]
    assert games[0][1][-1][1] == "attack"
