"""Primordial Chaos Spells (H27) and Blood Spells (H28)."""

import pytest

from tests.support.dungeon.spells import SpellStage, cast, spell
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.engine.seats import GAME_MASTER, MASTER

CHAOS = {
    "spite": spell(Wound(1), element="chaos", cost=1, target="enemy"),
    "malice": spell(Wound(1), element="chaos", cost=1, target="enemy"),
    "ruin": spell(Wound(3), element="chaos", deck="primordial", target="enemy", name="Ruin"),
}
BLOOD = {
    "spark": spell(Wound(1), target="enemy"),
    "gore": spell(Wound(2), deck="blood", cost=1, lp=2, target="enemy", name="Gore"),
}


@pytest.mark.rule("H27.1")
@pytest.mark.parametrize("on", [True, False])
def test_only_an_antagonist_draws_primordial_chaos(on):
    minion = {"minion": {"magic": 1, "mp": 5}}
    stage = SpellStage("H . m v", CHAOS, *["primordial_chaos"] * on, sheets=minion)
    stage.skip_to(MASTER)
    assert ["ruin" in stage[id].hand for id in ("m1", "m2")] == [False, on]
    assert [bool(stage.offer("deal_chaos", id)) for id in ("m1", "m2")] == [False, on]
    assert not [line for line in stage.log() if "Primordial" in line]


@pytest.mark.rule("H27.1")
def test_primordial_chaos_is_free_and_gone_until_the_warlock_deals_it_again():
    stage = SpellStage("H . v", CHAOS, "primordial_chaos")
    stage.skip_to(MASTER)
    cast(stage, "ruin", (0, 0), "m1")
    stage.skip_to(MASTER)
    assert (stage["hero"].lp, stage["m1"].mp, "ruin" in stage["m1"].hand) == (5, 9, False)
    stage.do("deal_chaos", "m1")
    assert "ruin" in stage["m1"].hand


def bloodied(lp):
    stage = SpellStage("H . m\nF . .", BLOOD, "blood_spells")
    stage.do("deal_blood", "hero", value="aer")
    stage.do("lp", "hero", value=lp)
    return stage


@pytest.mark.rule("H28")
def test_a_blood_spell_is_dealt_unseen_costs_both_dials_and_stays_in_the_hand():
    stage = bloodied(8)
    assert not [line for line in stage.log(GAME_MASTER) if "Gore" in line]
    cast(stage, "gore", (2, 0))
    assert (stage["hero"].lp, stage["hero"].mp, stage["m1"].lp) == (6, 2, 1)
    assert stage["hero"].hand == ["spark", "gore"]


@pytest.mark.rule("H28")
def test_the_last_lp_may_be_paid_but_no_more():
    with (stage := bloodied(1)).refused("too-dear-lp"):
        cast(stage, "gore", (2, 0))
    cast(stage := bloodied(2), "gore", (2, 0))
    assert (stage["m1"].lp, stage["hero"].status) == (1, "eliminated")


@pytest.mark.rule("H28")
@pytest.mark.parametrize("on", [True, False])
def test_an_adventure_deals_blood_spells_and_the_draft_does_not(on):
    triggers = [{"when": "noise", "then": [{"do": "learn"}]}]
    stage = SpellStage("H . .", BLOOD, *["blood_spells"] * on, triggers=triggers)
    assert stage["hero"].hand == ["spark"]
    stage.move("hero", "1 1")
    assert stage["hero"].hand == ["spark", *["gore"] * on]
    assert bool(stage.offer("deal_blood", "hero")) == on
