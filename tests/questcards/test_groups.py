"""Adventuring Groups. The Foe's numbers are 6, 8 and 7."""

import pytest

from tests.support.questcards.stage import Stage, foe

START, CARD = (0, 0), (1, 0)


def grouped(rules="", morale=3):
    """Ann leads Bob and Cat. Dan plays alone."""
    stage = Stage("S f .", "ann bob cat dan", f"groups {rules}", cards={"f": foe(morale=morale)})
    stage.gather("ann", "bob", "cat")
    return stage


def fighting(**options):
    stage = grouped(**options)
    stage.turn("ann", CARD, "ann ambush 6, bob ambush 6, cat ambush 6")
    return stage


def healths(stage):
    return [stage[seat].health for seat in ("ann", "bob", "cat")]


@pytest.mark.rule("qc/groups")
def test_a_group_moves_together_on_one_turn_in_each_round():
    stage = Stage("S . f", "ann bob cat", "groups")
    stage.act("ann", "invite", "bob invitation no", value="bob")
    stage.gather("ann", "cat")
    stage.walk("cat", (1, 0))
    assert [stage[seat].space for seat in stage.state.party] == [(1, 0), START, (1, 0)]
    stage.stay("bob")
    assert (stage.state.round, stage.band) == (2, "ann cat")


@pytest.mark.rule("qc/groups")
def test_a_guest_must_share_the_space_and_have_a_turn_left():
    stage = Stage("S . f", "ann bob cat dan", "groups")
    stage.set("cat", space=(1, 0))
    stage.stay("ann")
    assert list(stage.offer("invite", "bob").values) == ["dan"]


def test_without_the_switch_nobody_is_invited():
    assert "invite" not in Stage("S f", "ann bob").verbs("ann")


@pytest.mark.rule("qc/groups")
def test_whoever_leaves_plays_straight_after_the_group():
    stage = Stage("S . f", "ann bob cat dan", "groups")
    stage.gather("ann", "cat", "dan")
    stage.act("dan", "split")
    stage.walk("ann", (1, 0))
    assert (stage.band, stage["dan"].space) == ("dan", START)
    stage.stay("dan", "bob")
    assert stage.band == "ann cat"


def test_leaving_a_group_brings_no_second_utility_item():
    stage = Stage("S f", "ann bob", "groups", holding={"bob": ["salve", "potion"]})
    stage.gather("ann", "bob")
    stage.act("bob", "use", value="salve")
    stage.act("bob", "split")
    stage.stay("ann")
    with stage.refused("qc.one-a-turn"):
        stage.act("bob", "use", value="potion")


@pytest.mark.rule("qc/groups")
def test_the_leader_shares_out_the_points_and_the_one_treasure():
    stage = Stage("S B", "ann bob", "groups")
    stage.gather("ann", "bob")
    stage.turn("bob", CARD, "ambush 7, ambush 7")
    stage.act("ann", "press", "ann points bob, ann treasure 11, ann find bob")
    assert (stage["bob"].quest_points, len(stage["bob"].items), stage["ann"].items) == (5, 1, [])
    assert stage["ann"].space == stage["bob"].space == CARD


@pytest.mark.rule("qc/group-ambush")
def test_a_warning_turns_a_tie_into_a_group_success():
    stage = grouped()
    stage.turn("ann", CARD, "ambush 7, ambush 6, ambush 7")
    stage.act("ann", "bypass")
    assert [stage[seat].space for seat in stage.state.party] == [CARD, CARD, CARD, START]


@pytest.mark.rule("qc/group-ambush")
def test_nobody_is_warned_twice():
    stage = grouped()
    stage.turn("ann", CARD, "ambush 7, ambush 7, ambush 5")
    assert (healths(stage), stage.morale) == ([6, 6, 6], 3)
    assert stage.verbs("ann") == {"attack", "retreat", "retreat_all"}


@pytest.mark.rule("qc/group-ambush")
def test_the_warned_do_not_warn_and_whoever_still_fails_defends():
    stage = grouped()
    stage.turn("ann", CARD, "ambush 7, ambush 6, ambush 5, ann warn bob, cat defense 3")
    assert healths(stage) == [6, 6, 5]
    assert "bypass" not in stage.verbs("ann")


@pytest.mark.rule("qc/group-attack")
def test_a_pass_goes_in_any_order_until_a_success_or_the_last_member():
    stage = fighting(morale=4)
    stage.act("cat", "attack", "cat attack 7, cat defense 3")
    assert (stage.verbs("cat"), stage.verbs("ann")) == (set(), {"attack", "retreat"})
    stage.act("ann", "attack", "attack 8")
    assert stage.morale == 2
    for seat in ("cat", "bob", "ann"):
        stage.act(seat, "attack", f"attack 6, {seat} defense 3")
    assert healths(stage) == [5, 5, 4]
    assert all("attack" in stage.verbs(seat) for seat in ("ann", "bob", "cat"))


@pytest.mark.rule("qc/group-attack")
def test_a_member_who_retreats_leaves_the_group_and_morale_stays_down():
    stage = fighting(morale=2)
    stage.act("ann", "attack", "attack 8")
    stage.act("cat", "retreat", "retreat 5, defense 9")
    stage.act("bob", "retreat", "retreat 6, defense 9")
    assert (stage.band, stage.morale) == ("ann cat", 1)
    stage.act("ann", "attack", "attack 8, treasure 5")
    assert [stage[seat].space for seat in stage.state.party] == [CARD, START, CARD, START]
    stage.stay("dan", "ann")
    assert stage.band == "bob"


def test_a_member_who_retreats_leaves_the_group_even_as_the_card_ends_the_turn():
    stage = Stage("S f", "ann bob", "groups", cards={"f": foe(("vigilance", 9, 9, "E"))})
    stage.gather("ann", "bob")
    stage.turn("ann", CARD, "ambush 6, ambush 6")
    stage.act("bob", "retreat", "retreat 9")
    assert (stage.state.round, stage.band) == (2, "ann")


@pytest.mark.rule("qc/group-retreat")
def test_a_group_that_gets_away_stays_a_group():
    stage = fighting()
    stage.act("ann", "retreat_all", "retreat 7, retreat 5, retreat 6, ann warn bob...")
    stage.play("bob defense 3, cat defense 9")
    assert (healths(stage), stage.lies(CARD)) == ([6, 5, 6], "face_down")
    stage.stay("dan")
    assert stage.band == "ann bob cat"


@pytest.mark.rule("qc/group-retreat")
def test_whoever_fails_is_still_engaged_and_the_others_may_stay():
    stage = fighting()
    stage.act("ann", "retreat_all", "retreat 7, retreat 6, retreat 5, ann warn bob...")
    stage.play("cat defense 3, ann stay no, bob stay yes")
    assert (stage.band, stage.lies(CARD), healths(stage)) == ("bob cat", "face_up", [6, 6, 5])
    assert "retreat_all" in stage.verbs("bob")


def test_a_member_knocked_out_is_picked_up_after_the_fight():
    stage = fighting(rules="knocked_out", morale=1)
    stage.set("ann", health=1)
    stage.act("ann", "attack", "attack 3, defense 3")
    stage.act("cat", "attack", "attack 8, bob treasure 5, bob rescue no, cat rescue yes")
    assert (stage["ann"].rescuer, stage.band) == ("cat", "dan")


def test_each_member_keeps_their_own_second_pair():
    stage = grouped("simultaneous")
    stage.turn("ann", CARD, "ambush 5 9, ambush 5 3, ambush 6 3")
    assert healths(stage) == [6, 5, 6]
