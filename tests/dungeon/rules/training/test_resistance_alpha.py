"""Resistance Alpha's extra steps on the dials, and what the red A costs (S30.1, S30.2)."""

import pytest

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.resistance import (
    ALPHA,
    FIGHT,
    badges,
    dial,
    maul,
    sheet,
    trained,
)
from tests.support.dungeon.spells import SpellStage, cast, spell
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.conditions import Afflict


@pytest.mark.rule("S30.1")
@pytest.mark.parametrize(("switches", "status"), [(["training"], "on_board"), ([], "eliminated")])
def test_the_last_lp_is_the_end_only_without_training(switches, status):
    stage = Stage(FIGHT, switches=switches)
    dial(stage, "lp", 1)
    maul(stage, "skull kite", "oval oval")
    assert (stage["hero"].lp, stage["hero"].status) == (0, status)


@pytest.mark.rule("S30.1")
def test_monsters_and_the_untrained_have_no_extra_steps():
    stage = CampaignStage(FIGHT, recruit(lp=1), recruit("friend"), switches=("training",))
    with stage.refused("off-the-dial"):
        dial(stage, "lp", -1)
    maul(stage, "skull skull", "oval oval")
    dial(stage, "lp", 0, "m1")
    assert (stage["hero"].lp, stage["hero"].status) == (0, "eliminated")
    assert stage["m1"].status == "eliminated"


@pytest.mark.rule("S30.1")
def test_damage_runs_through_the_steps_and_stops_at_the_last():
    stage = trained(sheets={"minion": {"attack": 4}})
    dial(stage, "lp", 1)
    maul(stage, "skull skull skull skull", "oval oval", "3")
    assert (stage["hero"].lp, stage["hero"].status) == (-1, "on_board")
    with stage.refused("off-the-steps"):
        dial(stage, "lp", -2)


@pytest.mark.rule("S30.2")
def test_red_a_leaves_one_action_point_and_half_the_dice():
    stage = trained(sheets={"hero": {"attack": 5, "defense": 3}})
    dial(stage, "lp", 0)
    stage.skip_to("hero")
    assert (stage["hero"].ap, sheet(stage).attack.value, sheet(stage).defense.value) == (1, 2, 1)
    assert "halved: red A" in words(sheet(stage).attack.working)
    stage.do("move", "hero")
    assert stage.prompt.roll.count == 1
    stage.cancel()
    dial(stage, "lp", 1)
    stage.skip_to("hero")
    assert (stage["hero"].ap, sheet(stage).attack.value, badges(stage)) == (2, 5, "")


@pytest.mark.parametrize(
    ("verb", "steps"), [("lp", "red A → red skull"), ("mp", "teal A → teal swirl")]
)
def test_the_log_of_an_override_calls_the_extra_steps_by_their_names(verb, steps):
    stage = trained("B F")
    dial(stage, verb, 0, "barbarian")
    dial(stage, verb, -1, "barbarian")
    assert f"The Warlock corrects the {verb.upper()} of Barbarian: {steps}." in stage.log()


@pytest.mark.parametrize(("switches", "lp"), [(("training",), 0), ((), 1)])
def test_setting_out_unrested_from_step_a(switches, lp):
    stage = CampaignStage("H .", recruit(lp=0, skills=ALPHA), switches=switches)
    assert (stage["hero"].lp, stage["hero"].status) == (lp, "on_board")


@pytest.mark.rule("S30.2")
def test_red_a_halves_the_dice_of_a_spell():
    stage = SpellStage("H . . m", {"zap": spell(Blast(4), target="enemy")}, "training")
    dial(stage, "lp", 0)
    cast(stage, "zap", (3, 0))
    assert stage.prompt.roll.count == 2


def test_red_a_does_not_halve_the_dice_of_a_fire_that_burns_it():
    kindle = spell(Afflict("burning"), element="chaos", target="enemy")
    stage = SpellStage("H . . v", {"kindle": kindle}, "training")
    dial(stage, "lp", 0)
    stage.end_turn()
    cast(stage, "kindle", (0, 0), "m1")
    stage.end_turn()
    assert stage.prompt.roll.count == 1
