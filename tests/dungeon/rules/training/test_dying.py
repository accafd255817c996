"""The dying, their rescue and their convalescence (S30.3)."""

import pytest

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.resistance import (
    ALPHA,
    QUIET,
    badges,
    dial,
    in_campaign,
    maul,
    trained,
)


@pytest.mark.rule("S30.3")
def test_the_dying_last_as_many_of_their_own_turns_as_the_die_shows():
    stage = trained(QUIET)
    stage.end_turn()
    dial(stage, "lp", -1, "hero", "2")
    assert (stage["hero"].helpless, stage["hero"].prone) == (True, True)
    assert "2 turns left" in badges(stage)
    stage.end_turn()
    assert (stage.state.turn, stage["hero"].status) == ("friend", "on_board")
    assert "1 turn left" in badges(stage)
    stage.end_turn()
    assert stage["hero"].status == "eliminated"


@pytest.mark.rule("S30.3")
@pytest.mark.parametrize(
    ("face", "lp", "status"), [("crown", 0, "on_board"), ("fumble", -1, "eliminated")]
)
def test_a_crown_rallies_and_a_fumble_kills(face, lp, status):
    stage = trained()
    dial(stage, "lp", -1, "hero", face)
    assert (stage["hero"].lp, stage["hero"].status, stage["hero"].helpless) == (lp, status, False)


@pytest.mark.rule("S30.3")
def test_another_wound_kills_the_dying_but_a_miss_does_not():
    stage = trained()
    dial(stage, "lp", -1, "hero", "6")
    maul(stage, "kite kite")
    assert stage["hero"].status == "on_board"
    stage.attack("m1", "hero", "skull kite")
    assert stage["hero"].status == "eliminated"


@pytest.mark.rule("S30.3")
@pytest.mark.parametrize("owner", ["hero", "friend"])
def test_a_friend_pours_a_potion_from_either_pack(owner):
    stage = trained(QUIET, sheets={owner: {"items": ("healing_draught",)}})
    dial(stage, "lp", -1, "hero", "2")
    stage.do("dose:healing_draught", "friend", value="hero")
    assert (stage["hero"].lp, stage["friend"].ap, stage[owner].items) == (2, 1, [])
    for _round in range(3):
        stage.skip_to("hero")
    assert (stage["hero"].ap, stage["hero"].prone) == (2, False)


@pytest.mark.rule("S30.3")
@pytest.mark.parametrize(("face", "rest"), [("crown", 0), ("4", 4), ("fumble", 7)])
def test_whoever_was_dying_rolls_for_convalescence_as_the_ew_ends_the_adventure(face, rest):
    stage = in_campaign()
    dial(stage, "lp", -1, "hero", "crown")
    stage.do("finish", value="won")
    assert stage.prompt.seat == "hero"
    stage.roll(face)
    party = stage.aftermath.party
    assert stage.state.phase == "ended"
    assert (party["hero"].convalescence, party["friend"].convalescence) == (rest, 0)
    stage.do("finish", value="lost")
    assert (stage.prompt, stage.aftermath.party["hero"].convalescence) == (None, rest)


@pytest.mark.rule("S30.3")
def test_one_who_is_carried_out_dying_lives_and_convalesces():
    party = recruit(skills=ALPHA), recruit("friend")
    stage = CampaignStage(QUIET, *party, switches=("training", "transport"))
    dial(stage, "lp", -1, "hero", "2")
    stage.do("carry", "friend", value="hero")
    stage.move("friend", "3")
    stage.step("friend", (2, 0))
    stage.do("leave", "friend")
    stage.roll("5")
    hero = stage.aftermath.party["hero"]
    assert (hero.status, hero.lp, hero.convalescence) == ("left", 0, 5)
    assert stage.state.phase == "ended"


def test_the_app_rolls_the_convalescence_if_the_ew_ends_it_all_in_mid_question():
    stage = in_campaign()
    dial(stage, "lp", -1, "hero", "6")
    unfinished = stage.aftermath.party["hero"].convalescence
    assert unfinished
    assert str(unfinished) not in badges(stage).replace("5 turns", "")
    stage.do("move", "friend")
    stage.do("finish", value="won")
    assert stage.aftermath.party["hero"].convalescence == unfinished
    assert f"Hero must rest for {unfinished} adventure" in " ".join(stage.log())


def test_the_dead_do_not_convalesce():
    stage = in_campaign()
    dial(stage, "lp", -1, "hero", "fumble")
    stage.do("finish", value="won")
    hero = stage.aftermath.party["hero"]
    assert (stage.prompt, hero.status, hero.lp, hero.convalescence) == (None, "eliminated", 0, 0)


def test_the_ew_overrules_the_countdown_and_the_convalescence():
    stage = in_campaign()
    dial(stage, "lp", -1, "hero", "2")
    stage.do("countdown", "hero", value=5)
    assert "5 turns left" in badges(stage)
    dial(stage, "lp", 3)
    assert not stage["hero"].helpless
    stage.do("convalesce", "hero", value=1)
    stage.do("finish", value="won")
    assert (stage.prompt, stage.aftermath.party["hero"].convalescence) == (None, 1)


def test_a_dial_turned_in_mid_question_has_its_roll_afterwards():
    stage = trained()
    stage.do("move", "hero")
    dial(stage, "lp", -1, "friend")
    assert stage["friend"].helpless
    stage.roll("3 3")
    assert (stage.prompt.seat, stage.prompt.rule) == ("friend", "S30.3")
    dial(stage, "lp", 2, "friend")
    assert (stage.prompt, stage["friend"].helpless) == (None, False)


def test_the_ew_brings_back_one_who_bled_to_death():
    stage = trained()
    dial(stage, "lp", -1, "hero", "fumble")
    stage.do("place", "hero", square=(1, 1))
    assert (stage["hero"].lp, stage["hero"].helpless, stage.prompt) == (1, False, None)


@pytest.mark.rule("S30.3")
def test_the_turn_of_the_fall_is_not_counted():
    stage = trained("H . .\nF . .", traps=[{"kind": "pit", "at": (1, 0), "damage": 9}])
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    stage.roll("2")
    assert (stage.state.turn, "2 turns left" in badges(stage)) == ("friend", True)
    stage.skip_to("friend")
    assert "1 turn left" in badges(stage)
    stage.skip_to("friend")
    assert stage["hero"].status == "eliminated"


@pytest.mark.rule("S30.3")
@pytest.mark.parametrize("fall", ["own turn", "the Warlock's turn"])
def test_on_a_roll_of_one_every_friend_has_a_turn_in_which_to_help(fall):
    stage = trained("m H F T", sheets={"hero": {"lp": 1}})
    if fall == "own turn":
        dial(stage, "lp", -1, "hero", "1")
    else:
        maul(stage, "skull skull", "oval oval", "1")
        stage.end_turn()
    for seat in ("friend", "third"):
        assert (stage.state.turn, stage["hero"].status) == (seat, "on_board")
        stage.end_turn()
    stage.end_turn()
    assert (stage.state.turn, stage["hero"].status) == ("friend", "eliminated")


def test_the_ew_turns_the_dial_of_one_whom_a_rule_has_knocked_out_to_the_skull():
    out = {"do": "for", "who": {"kind": "hero"}, "then": [{"do": "knock_out"}]}
    stage = trained(triggers=[{"when": "turn_end", "then": [out]}])
    stage.do("end_turn", "hero")
    assert "Knocked out" in badges(stage)
    dial(stage, "lp", -1, "hero", "3")
    assert "3 turns left" in badges(stage)
