"""Secondary Skills, and accusations of fishing for double sixes."""

import pytest

from tests.support.questcards.stage import Stage, engaged, foe
from tqt.questcards.cards import Aid
from tqt.questcards.state import Veteran

CARD = (1, 0)
TOUGH = foe(morale=6, level=4)


@pytest.mark.rule("qc/secondary-skills")
def test_a_second_skill_may_be_learnt_and_its_bonus_adds():
    skills = {"ann": [Aid(("attack",), bonus=1)] * 2, "bob": [Aid(("attack",), bonus=2)] * 2}
    stage = engaged(TOUGH, rules="secondary_skills", skills=skills)
    stage.act("ann", "attack", "attack 12...")
    assert stage.options == {"ann", "bob", "cat", "dan"}
    stage.play("skill bob")
    stage.act("ann", "attack", "attack 5")
    stage.act("ann", "attack", "attack 12")
    assert (stage["ann"].level, stage["ann"].secondary_level, stage.morale) == (1, 1, 3)


@pytest.mark.rule("qc/secondary-skills")
@pytest.mark.parametrize(
    ("levels", "card_level", "after"),
    [((1, 1), 4, (2, 1)), ((2, 1), 2, (2, 2)), ((2, 1), 1, (2, 1))],
)
def test_the_secondary_passes_neither_the_primary_nor_the_card(levels, card_level, after):
    veterans = {"ann": Veteran(levels[0], "bob", levels[1])}
    stage = engaged(foe(level=card_level), rules="secondary_skills", veterans=veterans)
    stage.act("ann", "attack", "attack 12")
    assert (stage["ann"].level, stage["ann"].secondary_level) == after


def test_with_the_switch_off_a_secondary_skill_sleeps():
    skills, veterans = {"bob": [Aid(("attack",), bonus=2)]}, {"ann": Veteran(2, "bob", 1)}
    stage = engaged(TOUGH, skills=skills, veterans=veterans)
    stage.act("ann", "attack", "attack 6, defense 9")
    stage.act("ann", "attack", "attack 12")
    assert (stage["ann"].level, stage["ann"].secondary_level, stage.morale) == (3, 1, 5)


def back_again(rules, how="retreat"):
    stage = Stage("S f", "ann bob", rules, cards={"f": TOUGH})
    stage.set("ann", health=3)
    if how == "retreat":
        stage.turn("ann", CARD, "ambush 6")
        stage.act("ann", "retreat", "retreat 7")
    elif how == "bypass":
        stage.turn("ann", CARD, "ambush 7")
        stage.act("ann", "bypass")
        stage.stay("bob")
        stage.walk("ann", (0, 0))
    else:
        stage.stay("ann")
    stage.stay("bob")
    return stage


@pytest.mark.rule("qc/accuse")
@pytest.mark.parametrize("how", ["retreat", "bypass"])
def test_an_accusation_denies_the_perks_but_not_the_success(how):
    stage = back_again("accusation", how)
    stage.turn("ann", CARD, "ambush 12")
    assert (stage["ann"].health, stage["ann"].level) == (4, 2)
    assert "accuse" not in stage.verbs("ann")
    stage.act("bob", "accuse", value="ann")
    assert (stage["ann"].health, stage["ann"].level) == (3, 1)
    assert "accuse" not in stage.verbs("bob")
    stage.act("ann", "press", "attack 12")
    assert (stage["ann"].health, stage["ann"].level) == (4, 2)


@pytest.mark.rule("qc/accuse")
@pytest.mark.parametrize(("rules", "how"), [("accusation", "stay"), ("", "retreat")])
def test_an_accusation_needs_the_switch_and_a_card_dodged_before(rules, how):
    stage = back_again(rules, how)
    stage.turn("ann", CARD, "ambush 12")
    assert stage.verbs("bob") == set()


def test_an_accusation_unlearns_a_secondary_skill():
    stage = back_again("accusation secondary_skills")
    stage.turn("ann", CARD, "ambush 12, skill cat")
    stage.act("bob", "accuse", value="ann")
    assert (stage["ann"].level, stage["ann"].secondary, stage["ann"].secondary_level) == (1, "", 0)


@pytest.mark.rule("qc/accuse")
def test_sixes_that_end_a_groups_turn_can_be_challenged_until_it_moves_again():
    stage = back_again("accusation groups")
    stage.gather("ann", "bob")
    stage.turn("ann", CARD, "ambush 6, ambush 6")
    stage.act("ann", "retreat_all", "retreat 12, retreat 7")
    assert "accuse" in stage.verbs("bob")
    stage.stay("ann")
    assert "accuse" not in stage.verbs("bob")
