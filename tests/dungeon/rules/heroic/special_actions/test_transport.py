"""Transport (H12.8)."""

import pytest

from tests.support.dungeon.archery import archery, lost
from tests.support.dungeon.spells import SpellStage, cast, spell
from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.engine.seats import GAME_MASTER, MASTER

HALL = "F H . . . . . . . >"
GOLD = [{"at": [0, 0], "then": [{"do": "gold", "coins": 50}]}]


def carrying(picture=HALL, *switches, **drawing):
    stage = Stage(picture, switches=["transport", *switches], **drawing)
    stage.do("carry", "hero", value="friend")
    stage.choose("yes")
    return stage


def hauling(picture="c H . . >", **drawing):
    stage = Stage(picture, switches=["transport"], legend={"c": "chest"}, treasures=GOLD, **drawing)
    stage.do("haul", "hero", square=(0, 0))
    return stage


def chests(stage):
    return [prop.at for prop, _name in stage.view().props]


@pytest.mark.rule("H12.8")
def test_nobody_is_carried_in_the_basic_rules_or_from_afar():
    assert Stage(HALL).offer("carry", "hero") is None
    assert Stage("F . H", switches=["transport"]).offer("carry", "hero") is None


@pytest.mark.rule("H12.8")
@pytest.mark.parametrize(("face", "squares"), [("3", 3), ("crown", 7)])
def test_the_two_move_together_on_one_die(face, squares):
    stage = carrying()
    assert (stage["hero"].ap, stage["friend"].square) == (1, (1, 0))
    stage.move("hero", face)
    goal = (1 + squares, 0)
    assert max(stage.reach("hero")) == goal
    stage.step("hero", goal)
    assert stage.tokens() == {"hero": goal, "friend": goal}


@pytest.mark.rule("H12.8")
def test_a_fumble_is_only_no_movement():
    stage = carrying()
    stage.move("hero", "fumble")
    assert (stage.prompt, stage.state.move, stage["hero"].prone) == (None, None, False)


@pytest.mark.rule("H12.8")
def test_the_carrier_fights_with_half_the_dice_until_putting_the_friend_down_for_free():
    stage = carrying("F H m", sheets={"hero": {"attack": 5, "defense": 3}})
    sheet = stage.view().party[0]
    assert (sheet.attack.value, sheet.defense.value) == (2, 1)
    with stage.refused("set-down.no-space", "H12.8"):
        stage.do("set_down", "hero", square=(2, 0))
    stage.do("set_down", "hero", square=(0, 0))
    assert (stage["hero"].ap, stage["friend"].square) == (1, (0, 0))
    assert stage.view().party[0].attack.value == 5


@pytest.mark.rule("H12.8")
def test_a_friend_may_refuse_and_that_costs_nothing():
    stage = Stage(HALL, switches=["transport"])
    stage.do("carry", "hero", value="friend")
    assert stage.prompt.seat == "friend"
    stage.choose("no")
    assert (stage["hero"].ap, stage["friend"].square) == (2, (0, 0))


@pytest.mark.rule("H12.8")
def test_there_is_no_running_or_natural_move_with_a_load():
    stage = carrying(HALL, "running", "natural")
    stage.skip_to("hero")
    with stage.refused("carry.too-heavy", "H12.8"):
        stage.do("run", "hero")
    assert stage.reach("hero") == set()


def test_the_carried_must_get_down_to_move():
    stage = carrying()
    stage.end_turn()
    with stage.refused("carry.no-feet", "H12.8"):
        stage.do("move", "friend")
    stage.do("set_down", "friend", square=(2, 0))
    stage.move("friend", "1 1")
    assert (4, 0) in stage.reach("friend")


def test_a_carrier_who_falls_lets_go():
    stage = carrying(HALL, "training")
    stage.do("mp", "hero", value=-1, by=GAME_MASTER)
    assert (stage["friend"].carrier, stage["friend"].square) == ("", (0, 0))
    stage = carrying()
    stage.do("lp", "hero", value=0, by=GAME_MASTER)
    assert (stage["friend"].carrier, stage["friend"].square) == ("", (1, 0))


def test_the_ew_parts_them():
    stage = carrying()
    stage.do("place", "friend", square=(5, 0))
    assert (stage["friend"].carrier, stage["friend"].square) == ("", (5, 0))
    stage = carrying()
    stage.do("unload", "hero")
    assert stage.tokens() == {"hero": (1, 0), "friend": (0, 0)}


def test_a_potion_is_drunk_by_the_carrier_alone():
    stage = carrying(sheets={"hero": {"items": ("healing_draught",)}})
    for id in ("hero", "friend"):
        stage.do("lp", id, value=1)
    stage.do("use:healing_draught", "hero")
    assert (stage["hero"].lp, stage["friend"].lp) == (4, 1)


@pytest.mark.rule("H12.8")
def test_a_chest_goes_along_with_what_is_in_it():
    stage = hauling()
    assert chests(stage) == []
    stage.move("hero", "3")
    assert (0, 0) in stage.reach("hero")
    stage.step("hero", (2, 0))
    stage.do("set_down", "hero", square=(3, 0))
    assert (chests(stage), stage.reach("hero")) == ([(3, 0)], {(0, 0), (1, 0)})
    stage.skip_to("hero")
    stage.do("operate:chest", "hero", square=(3, 0))
    assert stage["hero"].gold == 50
    stage.do("haul", "hero", square=(3, 0))
    stage.do("set_down", "hero", square=(1, 0))
    assert (chests(stage), stage.offer("operate:chest", "hero")) == ([(1, 0)], None)


def test_a_chest_that_is_carried_out_is_emptied():
    stage = hauling()
    stage.move("hero", "3")
    stage.step("hero", (4, 0))
    stage.do("leave", "hero")
    assert (stage["hero"].gold, stage.state.phase) == (50, "ended")


def test_a_chest_does_not_take_the_hidden_treasure_on_which_it_stood():
    hidden = {"at": [2, 0], "then": [{"do": "gold", "coins": 7}]}
    stage = Stage(
        "c H . . >", switches=["transport"], legend={"c": "chest"}, treasures=[*GOLD, hidden]
    )
    stage.do("haul", "hero", square=(0, 0))
    stage.do("set_down", "hero", square=(2, 0))
    stage.skip_to("hero")
    stage.do("haul", "hero", square=(2, 0))
    stage.move("hero", "3")
    stage.step("hero", (4, 0))
    stage.do("leave", "hero")
    assert stage["hero"].gold == 50


def test_lifting_a_chest_sets_off_its_trap():
    stage = hauling(traps=[{"kind": "spear", "at": [0, 0]}])
    stage.roll("skull kite")
    assert (stage["hero"].lp, chests(stage)) == (7, [])
    stage.move("hero", "1")
    stage.step("hero", (0, 0))
    assert stage.prompt is None


@pytest.mark.rule("H12.8", "9.1")
def test_one_who_is_carried_can_shoot_and_be_shot():
    stage = archery("F H . . m", switches=["transport"])
    stage.do("carry", "hero", value="friend")
    stage.choose("yes")
    stage.end_turn()
    stage.shoot("friend", "m1", "crown oval oval", "skull skull")
    stage.end_turn()
    stage.shoot("m1", "friend", "crown oval oval", "skull skull")
    assert lost(stage, "m1", "friend", "hero") == (1, 1, 0)


@pytest.mark.rule("11.2")
@pytest.mark.parametrize("target", ["hero", "friend"])
def test_a_card_aimed_at_the_pair_reaches_the_one_that_its_caster_picks(target):
    spells = {"hex": spell(Wound(1), element="chaos", target="enemy")}
    stage = SpellStage("F H . v", spells, "transport", hero={"magic": 0})
    stage.do("carry", "hero", value="friend")
    stage.choose("yes")
    stage.skip_to(MASTER)
    cast(stage, "hex", (1, 0), "m1")
    stage.choose(target)
    assert [id for id in ("hero", "friend") if stage[id].lp < 8] == [target]


def carried_on_to(kind):
    stage = carrying(traps=[{"kind": kind, "at": (2, 0)}])
    stage.move("hero", "3")
    stage.step("hero", (2, 0))
    return stage


@pytest.mark.rule("16.2")
def test_rocks_fall_on_both_and_the_carrier_dodges_for_both():
    stage = carried_on_to("rock")
    stage.roll("4", "skull oval oval", "skull skull oval")
    stage.choose((1, 0))
    assert (stage["hero"].lp, stage["friend"].lp) == (7, 6)
    assert (stage.tokens(), stage["friend"].carrier) == ({"hero": (1, 0), "friend": (1, 0)}, "hero")


def test_a_carrier_who_falls_into_a_pit_leaves_the_load_at_its_edge():
    stage = carried_on_to("pit")
    friend = stage["friend"]
    assert (friend.square, friend.carrier, friend.sunk, friend.lp) == ((1, 0), "", "", 8)


@pytest.mark.rule("12.4")
def test_a_carrier_can_exchange_with_the_friend_in_its_arms():
    stage = Stage("H F .", switches=["transport"], sheets={"friend": {"items": ("dagger",)}})
    stage.do("carry", "hero", value="friend")
    stage.choose("yes")
    stage.do("exchange", "hero", value="friend")
    stage.choose("take:dagger")
    assert (stage["hero"].items, stage["friend"].items) == (["dagger"], [])
