"""Resistance to Magic (S32.3), The Mage Empties (S33.1) and the Primordial Spells."""

import pytest

from tests.support.dungeon.spells import SpellStage, cast, castable, spell
from tests.support.dungeon.stage import phone
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.engine.seats import GAME_MASTER, MASTER

HERO, FOE = (0, 0), (2, 0)


def bewitched(*skills, cost=2, tags=(), reflex="ask"):
    curse = spell(Wound(2), element="chaos", cost=cost, target="enemy", tags=tags)
    stage = SpellStage("H . v", {"curse": curse}, "training", skills=skills, hero={"mp": 6})
    stage.do("mp", "hero", value=3)
    if reflex != "ask":
        stage.do("reflex:resistance_to_magic", "hero", value=reflex)
    stage.skip_to(MASTER)
    cast(stage, "curse", HERO, "m1")
    return stage


@pytest.mark.rule("S32.3")
@pytest.mark.parametrize(
    ("faces", "lp"),
    [("kite kite skull", 8), ("crown skull fumble", 8), ("kite oval oval", 6)],
)
def test_a_die_for_each_mp_resists_with_as_many_kites_as_the_spell_cost(faces, lp):
    stage = bewitched("resistance_to_magic")
    assert stage.prompt.seat == "hero"
    stage.choose("yes")
    stage.roll(faces)
    assert (stage["hero"].lp, stage["hero"].mp, stage["m1"].mp) == (lp, 3, 7)


@pytest.mark.rule("S32.3")
@pytest.mark.parametrize("how", [{"cost": 0}, {"tags": ("missile",)}, {"reflex": "never"}])
def test_there_is_no_resisting_a_free_spell_or_a_missile_or_against_ones_will(how):
    stage = bewitched("resistance_to_magic", **how)
    assert (stage.prompt, stage["hero"].lp) == (None, 6)


@pytest.mark.rule("S32.3")
def test_resistance_takes_the_skill_and_may_be_set_to_always():
    assert bewitched()["hero"].lp == 6
    assert bewitched("resistance_to_magic", reflex="always").prompt.roll.count == 3


COMMON = {
    "bolt": spell(Wound(1), cost=5, target="enemy"),
    "ward": spell(Afflict("keen"), cost=2, rounds=1),
    "gust": spell(Wound(1), target="enemy"),
}
PRIMORDIAL = {
    "storm": spell(Wound(1), deck="primordial", target="enemy", name="Storm"),
    "gale": spell(Wound(1), Afflict("cursed"), deck="primordial", rounds=1, target="enemy"),
    "flame": spell(Wound(1), element="ignis", deck="primordial", target="enemy"),
}


def mage(*skills, spells=COMMON | PRIMORDIAL):
    foe = {"minion": {"lp": 9}}
    return SpellStage("H . m\nF . .", spells, "training", skills=skills, sheets=foe)


def holding_primordials(*skills):
    stage = mage("primordial_1", *skills)
    for id in ("bolt", "ward"):
        cast(stage, f"{id}:exchange")
    return stage


@pytest.mark.rule("S33.1")
def test_an_emptied_card_costs_the_action_and_no_mp_and_is_lost():
    assert "bolt:empty" not in castable(mage(), phone("hero"))
    stage = mage("mage_empties")
    cast(stage, "bolt:empty", FOE)
    assert (stage["m1"].lp, stage["hero"].mp, stage["hero"].ap) == (8, 3, 1)
    assert set(stage["hero"].hand) == {"ward", "gust"}


@pytest.mark.rule("S33.1")
@pytest.mark.parametrize("verb", ["ward", "ward:empty"])
def test_an_emptied_spell_lasts_as_long_and_then_does_not_return(verb):
    stage = mage("mage_empties")
    cast(stage, verb)
    stage.skip_to(MASTER)
    assert stage["hero"].conditions
    stage.skip_to("hero")
    assert ("ward" in stage["hero"].hand) == (verb == "ward")


@pytest.mark.rule("S33.2")
def test_up_to_two_spells_are_exchanged_unseen_for_primordials_of_their_element():
    assert castable(mage(), phone("hero")) == set(COMMON)
    stage = holding_primordials()
    assert castable(stage, phone("hero")) == {"gust", "storm", "gale"}
    assert stage["hero"].ap == 2
    assert not [line for line in stage.log(GAME_MASTER) if "Storm" in line or "Trick" in line]


@pytest.mark.rule("S33.2")
@pytest.mark.parametrize("play", [lambda s: s.move("hero", "1 1"), lambda s: s.skip_to("hero")])
def test_the_time_to_exchange_ends_as_play_begins(play):
    play(stage := mage("primordial_1"))
    assert castable(stage, phone("hero")) == set(COMMON)


@pytest.mark.rule("S33.2")
def test_a_primordial_spell_is_free_and_works_once():
    stage = holding_primordials()
    cast(stage, "storm", FOE)
    assert (stage["m1"].lp, stage["hero"].mp, stage["hero"].ap) == (8, 3, 1)
    assert "storm" not in stage["hero"].hand


@pytest.mark.rule("S33.4")
def test_one_primordial_spell_a_round_is_cast_out_of_turn_for_no_action():
    def sudden():
        return {verb for verb in castable(stage, phone("hero"), "@hero") if verb.endswith(":now")}

    stage = holding_primordials()
    stage.end_turn()
    assert sudden() == set()
    stage.teach("hero", "primordial_2")
    assert sudden() == {"storm:now", "gale:now"}
    stage.do("cast:storm:now", "@hero", square=FOE, by=phone("hero", acts=False))
    assert (stage["m1"].lp, stage.state.turn) == (8, "friend")
    stage.skip_to(MASTER)
    assert sudden() == set()
    stage.skip_to("hero")
    assert stage["hero"].ap == 2
    stage.skip_to(MASTER)
    assert sudden() == {"gale:now"}
    assert not castable(stage, GAME_MASTER, "@hero")


def sprung(*skills, lp=1):
    stage = mage(*skills, spells={"storm": PRIMORDIAL["storm"]})
    stage.skip_to(MASTER)
    stage.do("lp", "hero", value=lp + 1)
    stage.do("place", "m1", square=(1, 0))
    stage.attack("m1", "hero", "skull kite", "skull skull")
    return stage


@pytest.mark.rule("S33.5")
def test_a_spell_springs_forth_at_1_lp_and_keeps_for_two_turns():
    assert not sprung()["hero"].hand
    assert not sprung("magic_springs_forth", lp=2)["hero"].hand
    stage = sprung("magic_springs_forth")
    for _turn in range(2):
        stage.skip_to("hero")
        assert stage["hero"].hand == ["storm"]
    stage.end_turn()
    assert stage["hero"].hand == []


@pytest.mark.rule("S33.5")
def test_it_springs_forth_each_time_that_the_dial_gets_there():
    stage = sprung("magic_springs_forth")
    stage.skip_to("hero")
    cast(stage, "storm", (1, 0))
    stage.skip_to("hero")
    assert stage["hero"].hand == []
    for lp in (3, 1):
        stage.do("lp", "hero", value=lp)
    assert stage["hero"].hand == ["storm"]


@pytest.mark.rule("S33.6")
@pytest.mark.parametrize(
    ("boosts", "wounds", "rounds"),
    [("", 1, 1), ("stronger stronger", 3, 1), ("longer", 1, 3), ("longer stronger", 2, 3)],
)
def test_each_mp_buys_one_more_of_the_effect_or_two_more_turns(boosts, wounds, rounds):
    stage = holding_primordials("primordial_3")
    cast(stage, "gale", FOE, acts=False)
    for boost in (*boosts.split(), "enough"):
        stage.choose(boost, by=phone("hero", acts=False))
    assert (stage["m1"].lp, stage["hero"].mp) == (9 - wounds, 3 - len(boosts.split()))
    for _round in range(rounds):
        assert stage["m1"].conditions
        stage.skip_to("hero")
    assert not stage["m1"].conditions
    assert "gale" not in stage["hero"].hand


@pytest.mark.rule("S33.6")
def test_only_a_primordial_spell_is_reinforced_and_only_with_the_skill():
    for skills, id in ((["primordial_3"], "gust"), ([], "gale")):
        cast(stage := holding_primordials(*skills), id, FOE)
        assert (stage.prompt, stage["m1"].lp) == (None, 8)
