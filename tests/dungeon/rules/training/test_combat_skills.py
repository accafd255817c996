"""The combat skills, Neutralize and Epic Dodge."""

import pytest

from tests.support.dungeon.archery import BLANKS, archery, lost
from tests.support.dungeon.stage import Stage
from tqt.engine.seats import MASTER

LP = 12
DUEL = """
    . . . .
    . H m .
    . . . .
"""


def duel(*skills, picture=DUEL, hero=None, minion=None, switches=()):
    sheets = {"hero": {"lp": LP} | (hero or {}), "minion": {"lp": LP} | (minion or {})}
    stage = Stage(picture, switches=["training", *switches], sheets=sheets)
    stage.teach("hero", *skills)
    return stage


@pytest.mark.rule("S31.1", "S31.3")
@pytest.mark.parametrize(
    ("skills", "faces", "points"),
    [
        (["destabilize"], "crown crown", 1),
        (["destabilize"], "crown skull", 2),
        (["incapacitate"], "crown oval", 1),
        (["incapacitate"], "skull skull", 2),
        (["destabilize", "incapacitate"], "crown crown", 0),
        ([], "crown crown", 2),
    ],
)
def test_crowns_cost_the_foe_a_point_for_each_skill_on_its_next_turn_only(skills, faces, points):
    stage = duel(*skills, picture="H m . m")
    stage.attack("hero", "m1", faces, BLANKS)
    stage.attack("hero", "m1", faces, BLANKS)
    assert (stage.state.turn, stage["m1"].ap) == (MASTER, points)
    stage.skip_to(MASTER)
    assert stage["m1"].ap == 2


@pytest.mark.rule("S31.1", "S31.3", "S31.4", "S31.5")
def test_the_combat_skills_do_nothing_for_a_shot():
    stage = archery(switches=["training"])
    stage.teach("hero", "destabilize", "incapacitate", "perfect_attack", "progressive_damage")
    stage.shoot("hero", "m1", "crown crown crown", BLANKS)
    stage.end_turn()
    assert (lost(stage, "m1"), stage["m1"].ap) == (5, 2)


def parry(faces, skills=("perfect_defense",)):
    stage = duel(*skills, hero={"defense": len(faces.split())})
    stage.end_turn()
    stage.attack("m1", "hero", "skull crown", faces)
    return stage


@pytest.mark.rule("S31.2")
def test_a_perfect_defense_may_step_away_after_the_damage():
    stage = parry("kite crown kite")
    assert stage.options == {"check", (0, 1), (1, 0), (1, 2)}
    stage.choose((0, 1))
    assert (stage["hero"].square, stage["hero"].lp) == ((0, 1), LP - 1)


@pytest.mark.rule("S31.2")
def test_or_it_bars_an_attack_as_the_foes_next_action():
    stage = parry("kite crown crown")
    stage.choose("check")
    with stage.refused(rule="S31.2"):
        stage.attack("m1", "hero")
    stage.skip_to(MASTER)
    with stage.refused(rule="S31.2"):
        stage.attack("m1", "hero")
    stage.step("m1", (2, 0), (1, 0))
    assert not stage.offer("attack", "m1").barred


def test_a_checked_foe_that_waits_out_a_whole_turn_may_attack_again():
    stage = parry("kite crown crown")
    stage.choose("check")
    stage.skip_to(MASTER)
    stage.skip_to(MASTER)
    assert not stage.offer("attack", "m1").barred


@pytest.mark.rule("S31.2")
def test_a_defense_is_perfect_only_with_more_dice_all_blocks_a_crown_and_the_skill():
    for faces in ("kite crown", "kite kite kite", "kite crown oval", "kite crown skull"):
        assert parry(faces).prompt is None
    assert parry("kite crown kite", skills=()).prompt is None


@pytest.mark.rule("S31.4")
@pytest.mark.parametrize(
    ("skills", "faces", "defense", "dice"),
    [
        (["perfect_attack"], "skull crown", 2, 1),
        (["perfect_attack"], "skull crown", 3, 3),
        (["perfect_attack"], "skull skull", 2, 2),
        (["perfect_attack"], "crown oval", 2, 2),
        ([], "skull crown", 2, 2),
    ],
)
def test_a_perfect_attack_takes_a_die_from_a_foe_with_no_more(skills, faces, defense, dice):
    stage = duel(*skills, minion={"defense": defense})
    stage.attack("hero", "m1", faces)
    assert stage.prompt.roll.count == dice


@pytest.mark.rule("S31.5")
@pytest.mark.parametrize(("crowns", "damage"), [(1, 1), (2, 3), (3, 6), (4, 10)])
def test_each_further_crown_deals_one_more(crowns, damage):
    for skills, expected in ((["progressive_damage"], damage), ([], crowns)):
        stage = duel(*skills, hero={"attack": crowns})
        stage.attack("hero", "m1", "crown " * crowns, "oval oval")
        assert lost(stage, "m1") == expected


@pytest.mark.rule("S32.2")
def test_one_crown_cancels_one_fumble_once_a_roll():
    stage = duel("neutralize", hero={"attack": 4})
    stage.attack("hero", "m1", "crown crown fumble fumble")
    stage.choose("yes")
    stage.roll("crown", BLANKS)
    assert (stage.prompt, lost(stage, "m1")) == (None, 1)


@pytest.mark.rule("S32.2")
def test_neutralize_works_on_defense_and_can_be_set_beforehand():
    stage = duel("neutralize")
    stage.do("reflex:neutralize", "hero", value="always")
    stage.end_turn()
    stage.attack("m1", "hero", "skull skull", "crown fumble")
    assert (stage.prompt, lost(stage, "hero")) == (None, 2)
    stage.do("reflex:neutralize", "hero", value="never")
    stage.attack("m1", "hero", "skull skull", "crown fumble")
    assert stage.prompt.key == "fumble-8.14"


@pytest.mark.rule("S32.2")
def test_neutralize_needs_the_skill_and_a_crown():
    for skills, faces in (([], "crown fumble"), (["neutralize"], "skull fumble")):
        stage = duel(*skills)
        stage.attack("hero", "m1", faces)
        assert stage.prompt.key == "fumble-8.12"


@pytest.mark.rule("S31.4", "S32.2")
def test_neutralized_dice_spoil_a_perfect_attack():
    stage = duel("neutralize", "perfect_attack", hero={"attack": 4})
    stage.attack("hero", "m1", "crown crown skull fumble")
    stage.choose("yes")
    assert stage.prompt.roll.count == 2


def dodge(*rolls, **options):
    stage = duel("epic_dodge", minion={"attack": 3}, **options)
    stage.end_turn()
    stage.attack("m1", "hero")
    stage.choose("yes")
    stage.roll(*rolls)
    return stage


@pytest.mark.rule("S32.5")
@pytest.mark.parametrize(("faces", "damage"), [("crown crown skull", 1), ("oval kite oval", 0)])
def test_a_dodger_takes_one_hit_at_most_and_gives_its_square_to_the_attacker(faces, damage):
    stage = dodge(faces)
    assert stage.options == {(0, 1), (1, 0), (1, 2)}
    stage.choose((1, 0))
    assert (lost(stage, "hero"), stage.tokens()) == (damage, {"hero": (1, 0), "m1": (1, 1)})


@pytest.mark.rule("S32.5")
def test_the_attackers_fumbles_count_against_a_dodger():
    stage = dodge("skull fumble oval", "6", picture=". H m")
    assert (lost(stage, "hero"), stage.tokens()) == (0, {"hero": (0, 0), "m1": (1, 0)})


@pytest.mark.rule("S32.5")
def test_the_next_blow_is_defended_as_usual_when_there_is_no_room_left():
    stage = dodge("skull skull skull", picture=". H m")
    stage.attack("m1", "hero", "skull skull skull", BLANKS)
    assert lost(stage, "hero") == 4


@pytest.mark.rule("S32.5")
def test_no_dodge_without_the_skill_or_the_wish_nor_from_a_shot():
    unwilling = duel("epic_dodge")
    unwilling.do("reflex:epic_dodge", "hero", value="never")
    for stage in (duel(), unwilling):
        stage.end_turn()
        stage.attack("m1", "hero", "skull skull", BLANKS)
        assert lost(stage, "hero") == 2
    stage = archery(switches=["training"])
    stage.teach("hero", "epic_dodge")
    stage.end_turn()
    stage.shoot("m1", "hero", "skull skull skull", BLANKS)
    assert lost(stage, "hero") == 3
