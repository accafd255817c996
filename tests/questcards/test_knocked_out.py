"""Being Knocked Out, looted, dragged and rescued."""

import pytest

from tests.support.questcards.stage import Stage, charm
from tqt.questcards.cards import Aid
from tqt.questcards.state import Veteran

BODY, NEXT = (1, 0), (2, 0)


def fallen(party="ann bob", rules="", **options):
    """Ann lies on a Foe of Morale 1, and it is Bob's turn."""
    stage = Stage("S w . f", party, f"knocked_out {rules}", **options)
    stage.set("ann", health=1)
    stage.turn("ann", BODY, "ambush 3, defense 3")
    return stage


def dragging(*arguments, **options):
    stage = fallen(*arguments, **options)
    stage.slay("bob", BODY, "treasure 5, bob rescue yes")
    return stage


@pytest.mark.rule("qc/knocked-out")
def test_the_fallen_lie_on_the_card_and_lose_something_each_turn():
    stage = fallen(veterans={"ann": Veteran(2, items=("sword",))})
    ann = stage["ann"]
    assert (ann.status, ann.space, ann.level) == ("knocked_out", BODY, 1)
    assert stage.lies(BODY) == "face_down"
    stage.stay("bob")
    assert stage.verbs("ann") == {"forfeit"}
    stage.act("ann", "forfeit", value="sword")
    assert (stage["ann"].level, stage["ann"].items) == (1, [])
    stage.stay("bob")
    assert (stage["ann"].level, stage["ann"].status) == (0, "knocked_out")
    stage.stay("bob")
    assert stage["ann"].status == "eliminated"


@pytest.mark.rule("qc/knocked-out")
@pytest.mark.parametrize(("before", "after"), [((2, 2), (2, 1)), ((3, 1), (2, 1))])
def test_the_secondary_goes_first_when_the_levels_are_equal(before, after):
    veterans = {"ann": Veteran(before[0], "bob", before[1])}
    stage = fallen(rules="secondary_skills", veterans=veterans)
    assert (stage["ann"].level, stage["ann"].secondary_level) == after


@pytest.mark.rule("qc/knocked-out")
def test_with_nobody_to_come_the_fallen_are_eliminated():
    assert fallen("ann", holding={"ann": ["potion"]})["ann"].status == "eliminated"
    stage = fallen(holding={"ann": ["potion"]})
    stage.act("bob", "exit")
    assert (stage["ann"].status, stage.state.phase) == ("eliminated", "ended")


@pytest.mark.rule("qc/rescue")
def test_a_card_under_a_body_cannot_be_bypassed():
    stage = fallen()
    stage.turn("bob", BODY, "ambush 7")
    with stage.refused("qc.body-there"):
        stage.act("bob", "bypass")


@pytest.mark.rule("qc/rescue")
def test_a_rescuer_stops_the_losses_until_letting_go():
    stage = dragging(holding={"ann": ["sword"]})
    stage.walk("bob", NEXT)
    assert (stage["ann"].space, stage["ann"].items, stage.band) == (NEXT, ["sword"], "bob")
    stage.act("bob", "drop", value="ann")
    stage.walk("bob", BODY)
    assert (stage["ann"].space, stage["ann"].items) == (NEXT, [])


@pytest.mark.rule("qc/rescue")
def test_each_body_costs_one_on_rolls_and_rerolls():
    items = {"charm": charm(Aid(("attack",), rerolls=(3, 3)))}
    stage = fallen("ann bob cat", items=items, holding={"cat": ["charm"]})
    stage.set("bob", health=1)
    stage.turn("bob", BODY, "ambush 3, defense 3")
    stage.slay("cat", BODY, "treasure 5, rescue yes, rescue yes")
    stage.turn("cat", (3, 0), "ambush 8")
    assert stage.result == "tie"
    stage.act("cat", "attack", "attack 3, reroll? reroll, reroll 9...")
    assert stage.result == "tie"


@pytest.mark.rule("qc/rescue")
@pytest.mark.parametrize(
    ("owner", "verb", "script", "health"),
    [("ann", "tend:ann", "", 2), ("bob", "use", "share 1", 1)],
)
def test_healing_ends_a_rescue_and_only_anothers_item_costs_a_point(owner, verb, script, health):
    stage = dragging(holding={owner: ["salve", "potion"]})
    stage.act("bob", verb, script, value="salve")
    assert (stage["ann"].status, stage["ann"].health) == ("playing", health)
    assert "use" not in stage.verbs("bob")
    stage.walk("bob", NEXT)
    assert (stage["ann"].space, stage.band) == (BODY, "ann")


def test_a_bonus_is_not_offered_to_a_body():
    stage = dragging(holding={"bob": ["tonic"]})
    stage.act("bob", "use", value="tonic")
    assert stage["bob"].boosts == [("tonic", 3)]


@pytest.mark.rule("qc/rescue")
def test_an_exit_saves_both():
    stage = dragging(holding={"ann": ["sword"]})
    stage.act("bob", "exit")
    survivors = stage.game.survivors(stage.state)
    assert survivors == {"ann": Veteran(items=("sword",)), "bob": Veteran()}


@pytest.mark.rule("qc/trading")
@pytest.mark.parametrize(
    ("rescue", "advocate", "loot"),
    [("no", "", ["axe"]), ("yes", ", bob consent no", []), ("yes", ", bob consent yes", ["axe"])],
)
def test_a_body_is_looted_freely_unless_a_rescuer_objects(rescue, advocate, loot):
    stage = fallen("ann bob cat", "trading", holding={"ann": ["axe"]})
    stage.slay("bob", BODY, f"treasure 5, rescue {rescue}")
    stage.set("cat", space=BODY)
    stage.act("cat", "trade", f"terms take:axe, terms done{advocate}", value="ann")
    assert stage["cat"].items == loot


def test_nothing_can_be_done_for_a_body_on_a_live_card():
    stage = fallen(rules="trading", holding={"ann": ["axe"]})
    stage.set("bob", space=BODY)
    assert not stage.verbs("bob") & {"trade", "rescue"}
