"""An adventurer whom the EW adds in mid-game has what the others were given at the start."""

import pytest

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.random_play import _with_requirements
from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules.heroic.cards.fate import ILL_FATED
from tqt.dungeon.rules.switches import SWITCHES
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.seats import MASTER

ROOM = "H . . . >"


@pytest.mark.rule("S30.1")
def test_a_latecomer_has_resistance_alpha():
    stage = Stage(ROOM, switches=("training",))
    stage.do("add", "cast", square=(2, 0), value="friend")
    stage.do("lp", "friend", value=0)
    assert stage["friend"].status == "on_board"


@pytest.mark.parametrize("skills", [(), ("resistance_alpha",)])
def test_a_guest_in_a_campaign_has_it_if_the_party_has(skills):
    stage = CampaignStage(ROOM, recruit(skills=skills), switches=("training",))
    stage.do("add", "cast", square=(2, 0), value="friend")
    assert KNOWN[stage["friend"]] == KNOWN[stage["hero"]] == tuple(skills)


def _endowment(figure):
    return KNOWN[figure], figure.items, len(figure.hand), figure.tallies, figure.lists


@pytest.mark.parametrize("switch", SWITCHES)
def test_a_latecomer_is_given_the_same_under_every_switch(switch):
    switches = _with_requirements(switch)
    twins = {"sheets": {"friend": {"magic": 3, "lp": 1, "items": ("dagger",)}}, "mode": "app"}
    early = Stage("H . F . >", switches=switches, **twins)
    early.do("deal")
    late = Stage(ROOM, switches=switches, **twins)
    late.do("add", "cast", square=(2, 0), value="friend")
    assert _endowment(late["friend"]) == _endowment(early["friend"])


@pytest.mark.rule("H29")
def test_a_fifth_adventurer_gives_the_warlock_a_card_whenever_they_join():
    stage = Stage("H F T . . .", switches=("ill_fated",))
    for x, kind, cards in ((3, "dwarf", 0), (4, "knight", 1)):
        stage.do("add", "cast", square=(x, 0), value=kind)
        assert len(ILL_FATED[stage.state]) == cards


@pytest.mark.rule("4.6")
@pytest.mark.parametrize(
    ("during", "turns"),
    [("hero", ["friend", MASTER, "hero"]), (MASTER, ["hero", "friend", MASTER])],
)
def test_a_latecomer_has_one_turn_between_two_of_the_warlocks(during, turns):
    stage = Stage("H . . . m")
    if during == MASTER:
        stage.end_turn()
    stage.do("add", "cast", square=(2, 0), value="friend")
    for seat in turns:
        stage.end_turn()
        assert stage.state.turn == seat


@pytest.mark.rule("S30.3")
def test_a_latecomer_has_a_turn_in_which_to_help_the_dying():
    stage = Stage("H F . . m", switches=("training",))
    stage.skip_to(MASTER)
    stage.do("lp", "friend", value=-1)
    stage.roll("1")
    stage.do("add", "cast", square=(2, 0), value="third")
    stage.skip_to("third")
    assert stage["friend"].status == "on_board"
    stage.skip_to("third")
    assert stage["friend"].status == "eliminated"
