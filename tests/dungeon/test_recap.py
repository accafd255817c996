"""The recap's counts, from scripted dice."""

import pytest

from tests.support.dungeon.elementals import GUST, controlled
from tests.support.dungeon.house import FIRST, hired
from tests.support.dungeon.spells import cast, spell, with_spells
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.recap import recap
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.engine.seats import GAME_MASTER


def tale(stage, who="hero"):
    return recap(stage.match.game, stage.state).tales[who]


def counts(stage, who="hero"):
    """Kills, wounds dealt, wounds taken and fumbles."""
    told = tale(stage, who)
    return told.kills, told.counts.dealt, told.counts.taken, told.counts.fumbles


def honours(stage, who):
    return {words(honour.reason) for honour in tale(stage, who).honours}


def test_a_fight_is_counted_for_those_who_fought_it():
    stage = Stage("H m F\n. m .")
    stage.attack("hero", "m1", "skull skull", "kite kite")
    stage.skip_to("friend")
    stage.attack("friend", "m1", "skull skull", "kite kite")
    # The excess of the last blow is lost (8.9).
    assert (counts(stage), counts(stage, "friend")) == ((0, 2, 0, 0), (1, 1, 0, 0))
    assert [(words(name), n) for _kind, name, n in tale(stage, "friend").slain] == [("Minion", 1)]
    stage.do("place", "m2", square=(0, 1), by=GAME_MASTER)
    stage.skip_to("ew")
    stage.attack("m2", "hero", "skull skull", "kite oval")
    assert counts(stage) == (0, 2, 1, 0)
    assert honours(stage, "hero") >= {"most wounds dealt", "most wounds taken"}
    assert "most kills" in honours(stage, "friend") - honours(stage, "hero")


def test_luck_sets_hits_and_blocks_against_the_dies_average():
    stage = Stage("H v F", sheets={"villain": {"lp": 9}})
    stage.attack("hero", "m1", "skull crown", "kite kite")
    stage.skip_to("friend")
    stage.attack("friend", "m1", "kite oval", "kite kite")
    stage.skip_to("ew")
    stage.attack("m1", "hero", "skull skull", "crown kite")
    # Of eight sides four hit, and two kites and a crown make four blocks: a half for each die.
    luck, worse = tale(stage).luck, tale(stage, "friend").luck
    assert (luck.dice, luck.score, luck.average, luck.surplus) == (4, 5, 2, 3)
    assert luck.spread == pytest.approx((2 * 0.25 + 2 * 0.5) ** 0.5)
    assert (luck.level, worse.level, worse.surplus) == (2, -1, -1)
    assert "the luckiest" in honours(stage, "hero")
    assert honours(stage, "friend") == {"the unluckiest"}


def test_luck_is_measured_by_the_tables_own_die():
    die = {"faces": ["skull", "kite", "oval", "crown", "fumble"], "weights": [7, 1, 1, 1, 0]}
    stage = Stage("H m", content={"combat_die": die})
    stage.attack("hero", "m1", "skull kite", "kite kite")
    assert tale(stage).luck.surplus == pytest.approx(1 - 2 * 0.8)


def test_an_entered_outcome_deals_wounds_but_is_no_luck():
    stage = Stage("H m", mode="outcome")
    stage.do("attack", "hero", value="m1")
    stage.answer(3, by=GAME_MASTER)
    assert (counts(stage), tale(stage).luck.dice) == ((1, 3, 0, 0), 0)


def test_what_everybody_shares_is_no_honour():
    stage = Stage("H v F")
    for who in ("hero", "friend"):
        stage.attack(who, "m1", "skull kite", "kite kite")
        stage.skip_to("friend")
    assert counts(stage) == counts(stage, "friend") == (0, 1, 0, 0)
    assert not honours(stage, "hero") | honours(stage, "friend")


def test_a_struck_die_takes_its_kill_and_its_luck_with_it():
    stage = Stage("H m m", sheets={"minion": {"lp": 2}})
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert counts(stage) == (1, 2, 0, 0)
    stage.strike("attack", 0)
    assert counts(stage) == (0, 1, 0, 0)
    assert (tale(stage).luck.dice, tale(stage).luck.score) == (1, 1)


def test_a_reaimed_attack_counts_once_and_for_its_new_target():
    stage = Stage("m H v", sheets={"minion": {"lp": 2}})
    stage.attack("hero", "m1", "skull skull", "kite kite")
    stage.reaim("m2")
    stage.roll("oval kite")
    assert (counts(stage), tale(stage).luck.dice) == ((0, 1, 0, 0), 2)


def test_a_cancelled_attack_leaves_nothing():
    stage = Stage("H m")
    stage.attack("hero", "m1", "skull fumble", "1")
    assert (counts(stage), tale(stage).luck.dice) == ((0, 0, 0, 1), 2)
    stage.cancel()
    assert (counts(stage), tale(stage).luck.dice) == ((0, 0, 0, 0), 0)


def test_a_movement_fumble_counts_but_is_no_combat_luck():
    stage = Stage("H . . m")
    stage.move("hero", "fumble 3")
    assert (tale(stage).counts.fumbles, tale(stage).luck.dice) == (1, 0)


def test_the_warlocks_corrections_are_nobodys_deed():
    stage = Stage("H m m")
    stage.attack("hero", "m1", "crown crown", "kite kite")
    stage.do("lp", "hero", value=5, by=GAME_MASTER)
    stage.do("lp", "m1", value=0, by=GAME_MASTER)
    assert (stage["m1"].status, counts(stage)) == ("eliminated", (0, 2, 0, 0))


def test_a_monster_that_is_brought_back_was_not_killed():
    stage = Stage("H m m", sheets={"minion": {"lp": 2}})
    stage.attack("hero", "m1", "skull skull", "kite kite")
    stage.do("lp", "m1", value=1, by=GAME_MASTER)
    assert tale(stage).kills == 0
    stage.do("lp", "m1", value=0, by=GAME_MASTER)
    assert tale(stage).kills == 0


def test_a_counterattack_is_the_defenders_deed():
    stage = Stage("H m m", content={"readings": {"monsters_fumble": True}})
    stage.skip_to("ew")
    stage.attack("m1", "hero", "fumble oval", "1", "skull skull")
    assert counts(stage) == (0, 2, 0, 0)


def test_a_blow_that_falls_on_a_friend_is_kept_apart():
    stage = Stage("F H m")
    stage.attack("hero", "m1", "skull fumble", "4", "oval oval")
    assert (counts(stage), counts(stage, "friend")) == ((0, 0, 0, 1), (0, 0, 1, 0))
    assert tale(stage).counts.stray == 1
    assert "most wounds to friends" in honours(stage, "hero")


@pytest.mark.parametrize(("effect", "rolls"), [(Wound(3), ()), (Blast(3), ("skull skull crown",))])
def test_a_spells_kill_is_its_casters(effect, rolls):
    spells = {"zap": spell(effect, target="enemy")}
    stage = with_spells("H . m m", spells, sheets={"minion": {"defense": 0}})
    cast(stage, "zap", (2, 0))
    stage.roll(*rolls)
    assert (counts(stage), tale(stage).luck.dice) == ((1, 3, 0, 0), 3 * len(rolls))


def test_a_traps_wounds_are_taken_and_its_dice_are_nobodys_luck():
    stage = Stage("H . . m", traps=[{"kind": "spear", "at": [1, 0], "damage": 3}])
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    stage.roll("skull skull kite")
    assert (counts(stage), tale(stage).luck.dice) == ((0, 0, 2, 0), 0)


def test_an_elemental_deals_for_its_summoner_and_suffers_for_itself():
    stage = controlled("H . m\n. m .")
    stage.do("lp", "m1", value=1, by=GAME_MASTER)
    stage.attack(GUST, "m1", "crown", "kite kite")
    stage.skip_to("ew")
    stage.attack("m2", GUST, "skull skull", "oval")
    assert (stage[GUST].lp, counts(stage)) == (1, (1, 1, 0, 0))
    assert (tale(stage).counts.by_servants, tale(stage).luck.dice) == (1, 0)


def test_a_follower_deals_for_its_hirer():
    stage = hired("sellsword", picture="H . m\n# . m")
    stage.do("hand_on", "hero")
    stage.attack(FIRST, "m1", "skull skull skull kite", "kite kite")
    assert (counts(stage), tale(stage).counts.by_servants) == ((1, 3, 0, 0), 3)
