"""Organizing, treasure, trading and sharing."""

import pytest

from tests.support.dungeon.stage import words
from tests.support.questcards.stage import PEBBLES, Stage, charm, foe
from tqt.questcards.cards import Aid

CARD = (1, 0)


@pytest.mark.rule("qc/organize")
@pytest.mark.parametrize(("wielded", "result"), [("sword", "tie"), ("axe", "success")])
def test_only_one_implement_and_one_adornment_help(wielded, result):
    stage = Stage("S f", holding={"ann": ["axe", "sword", "ring"]})
    stage.act("ann", "wield", value="sword")
    if wielded == "axe":
        stage.act("ann", "wield", value="axe")
    stage.turn("ann", CARD, "ambush 5, defense 8")
    assert stage["ann"].health == 6
    assert stage.verbs("ann") == {"attack", "retreat"}
    stage.act("ann", "attack", "attack 6" + "..." * (result == "tie"))
    assert stage.result == result


@pytest.mark.rule("qc/organize")
def test_one_utility_item_a_turn_is_used_up():
    stage = Stage("S f", holding={"ann": ["salve", "potion"]})
    stage.set("ann", health=1)
    stage.act("ann", "use", value="salve")
    assert (stage["ann"].health, stage["ann"].items) == (3, ["potion"])
    with stage.refused("qc.one-a-turn"):
        stage.act("ann", "use", value="potion")
    stage.stay("ann")
    stage.act("ann", "use", value="potion")
    assert (stage["ann"].health, stage["ann"].items) == (6, [])


@pytest.mark.rule("qc/organize")
def test_a_utility_bonus_lasts_for_the_turn():
    stage = Stage("S f", holding={"ann": ["tonic"]})
    stage.act("ann", "use", value="tonic")
    stage.turn("ann", CARD, "ambush 3")
    stage.act("ann", "retreat", "retreat 4")
    stage.turn("ann", CARD, "ambush 6")
    assert stage.result == "tie"


@pytest.mark.rule("qc/treasure")
@pytest.mark.parametrize(
    ("total", "level", "found"),
    [(10, 1, []), (11, 1, ["12"]), (10, 3, ["13"]), (12, 2, ["14"]), (12, 5, ["15"])],
)
def test_treasure_is_the_dice_plus_the_level_and_nothing_else(total, level, found):
    stage = Stage("S f", cards={"f": foe(morale=1, level=level)}, holding={"ann": ["tonic"]})
    stage.set("ann", health=3)
    stage.act("ann", "use", value="tonic")
    stage.slay("ann", CARD, f"treasure {total}")
    assert [item[:2] for item in stage["ann"].items] == found
    assert (stage["ann"].health, stage["ann"].level) == (3, 1)


@pytest.mark.rule("qc/treasure")
@pytest.mark.parametrize(("taken", "found"), [(["13b"], ["12"]), (["13b", "12a"], [])])
def test_a_card_whose_other_side_is_held_cannot_be_found(taken, found):
    stage = Stage("S w", "ann bob", holding={"bob": taken})
    stage.slay("ann", CARD, "treasure 12")
    assert [item[:2] for item in stage["ann"].items] == found
    assert ("13, but every Item worth that or less is taken." in stage.log()) == (not found)


@pytest.mark.rule("qc/treasure")
def test_a_find_shows_either_side():
    found = set()
    for length in range(1, 13):
        # Dealing a longer board draws more from the same seed.
        stage = Stage("S" + " w" * length)
        stage.slay("ann", CARD, "treasure 11")
        found.update(stage["ann"].items)
    assert found == {"12a", "12b"}


@pytest.mark.rule("qc/item-limit")
@pytest.mark.parametrize("held", [5, 6])
def test_a_seventh_item_makes_its_owner_discard_one(held):
    stage = Stage("S w", holding={"ann": PEBBLES[:held]})
    stage.slay("ann", CARD, "treasure 11" + ", ann limit pebble2" * (held == 6))
    assert len(stage["ann"].items) == 6
    assert ("pebble2" in stage["ann"].items) == (held == 5)


@pytest.mark.rule("qc/trading")
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_trade_needs_consent(answer):
    stage = Stage("S f", "ann bob", "trading", holding={"ann": ["sword"], "bob": ["axe"]})
    terms = "ann terms give:sword, terms take:axe, terms done"
    stage.act("ann", "trade", f"{terms}, bob consent {answer}", value="bob")
    ann, bob = (["axe"], ["sword"]) if answer == "yes" else (["sword"], ["axe"])
    assert (stage["ann"].items, stage["ann"].wielded, stage["bob"].items) == (ann, ann, bob)
    assert stage.band == "ann"


@pytest.mark.rule("qc/trading")
@pytest.mark.parametrize(("rules", "space"), [("trading", CARD), ("", (0, 0))])
def test_a_trade_needs_the_switch_and_a_shared_space(rules, space):
    stage = Stage("S . f", "ann bob", rules, holding={"ann": ["sword"]})
    stage.set("bob", space=space)
    assert "trade" not in stage.verbs("ann")


@pytest.mark.rule("qc/item-limit")
def test_the_limit_covers_a_trade():
    stage = Stage("S f", "ann bob", "trading", holding={"ann": ["axe"], "bob": PEBBLES[:6]})
    script = "terms give:axe, terms done, bob consent yes, bob limit pebble1"
    stage.act("ann", "trade", script, value="bob")
    assert stage["bob"].items == [*PEBBLES[1:6], "axe"]


def wounded(rules, item):
    stage = Stage("S . f", "ann bob cat dan", rules, holding={"ann": [item]})
    for seat in stage.state.party:
        stage.set(seat, health=1)
    stage.set("dan", space=CARD)
    return stage


@pytest.mark.rule("qc/sharing")
def test_each_share_costs_a_point_as_in_the_rulebook():
    stage = wounded("sharing", "potion")
    stage.act("ann", "use", "ann share 2...", value="potion")
    assert stage.options == {"0", "1", "2"}
    stage.play("share 1")
    assert [sheet.health for sheet in stage.view().sheets] == [2, 3, 2, 1]


@pytest.mark.rule("qc/sharing")
def test_a_bonus_is_shared_within_a_group():
    stage = Stage("S f", "ann bob", "sharing groups", holding={"ann": ["tonic"]})
    stage.gather("ann", "bob")
    stage.act("ann", "use", "share 1", value="tonic")
    stage.turn("ann", (1, 0), "ann ambush 5, bob ambush 5")
    assert [event.tone for event in stage.events].count("tie") == 2


def test_without_sharing_a_potion_is_its_owners():
    stage = wounded("", "potion")
    stage.act("ann", "use", value="potion")
    assert [sheet.health for sheet in stage.view().sheets] == [6, 1, 1, 1]


def test_a_trade_opens_with_a_question_and_says_what_each_item_does():
    both = charm(Aid(("attack",), bonus=1), Aid(("defense",), bonus=2))
    stage = Stage("S f", "ann bob", "trading", items={"both": both}, holding={"ann": ["both"]})
    stage.act("ann", "trade", "...", value="bob")
    assert words(stage.prompt.text) == "What does Ann give to Bob, or take?"
    assert words(stage.prompt.options[0].hint) == "Attack: +1. Defense: +2."
