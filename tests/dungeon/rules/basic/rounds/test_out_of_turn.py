"""What is done in another's turn, against all that lasts for "this turn" or "the next"."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.archery import archery
from tests.support.dungeon.spells import SpellStage, cast, spell
from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules.effects.figures.actions import Ban, Slow
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.fall import Fall
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.engine.seats import MASTER

ROOM = "H m . .\n. . . ."


def conditions(stage, figure="hero"):
    return [each.condition for each in stage[figure].conditions]


def spring(picture="H . . . m", goal=(3, 0), switches=(), **drawing):
    """The hero is on guard, and has just interrupted the monster's move."""
    stage = Stage(picture, switches=("on_guard", *switches), **drawing)
    stage.do("on_guard", "hero")
    stage.step("m1", goal)
    stage.choose("yes")
    assert (stage.state.turn, stage.state.round) == ("hero", 1)
    return stage


def bewitched(*effects, switches=(), **drawing):
    """The hero is on guard, and the villain has cast these on it."""
    curse = spell(*effects, element="chaos", target="enemy")
    stage = SpellStage("H . . v", {"curse": curse}, "on_guard", *switches, **drawing)
    stage.do("on_guard", "hero")
    cast(stage, "curse", (0, 0), "m1")
    return stage


# Parting blows


@pytest.mark.rule("8.12", "H6.20A")
def test_agh_on_a_heros_parting_blow_does_not_reach_its_turn():
    stage = Stage(ROOM, switches=("combat_areas",))
    stage.end_turn()
    stage.step("m1", (2, 0))
    stage.roll("fumble oval", "3", "skull skull")
    assert stage["hero"].bans == []
    stage.end_turn()
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    assert stage.offer("attack", "hero").barred is None


@pytest.mark.rule("8.12", "H6.20A")
def test_agh_on_a_monsters_parting_blow_does_not_reach_its_turn():
    stage = Stage(ROOM, switches=("combat_areas",))
    stage.move("hero", "1 2")
    stage.step("hero", (0, 1))
    stage.roll("fumble oval", "3", "skull skull")
    stage.end_turn()
    stage.step("m1", (1, 1))
    assert stage.offer("attack", "m1").barred is None


@pytest.mark.rule("8.12", "H12.9")
def test_agh_on_a_guards_parting_blow_binds_its_saved_action_and_not_its_next_turn():
    stage = Stage("H . m\n. . .", switches=("combat_areas", "on_guard"))
    stage.do("reflex:guard_afar", "hero", value="never")
    stage.do("on_guard", "hero")
    stage.do("place", "m1", square=(1, 0))
    stage.step("m1", (2, 0))
    stage.roll("fumble oval", "3", "skull skull")
    assert stage["hero"].bans == ["attack"]
    stage.end_turn()
    assert (stage.state.turn, stage["hero"].bans) == ("hero", [])


@pytest.mark.parametrize(("condition", "dials"), [("chilled", (7, 1)), ("poisoned", (6, 2))])
def test_what_a_parting_blow_leaves_for_the_next_turn_is_there_in_it(condition, dials):
    fang = {"name": "Fang", "slot": "weapon", "attack": 1}
    fang["on_hit"] = [{"do": "afflict", "condition": condition}]
    stage = Stage(
        ROOM,
        switches=("combat_areas",),
        sheets={"minion": {"items": ("fang",)}},
        content={"items": {"fang": fang}},
    )
    stage.move("hero", "1 2")
    stage.step("hero", (0, 1))
    stage.roll("skull oval oval", "skull skull")
    stage.skip_to("hero")
    assert (stage["hero"].lp, stage["hero"].ap) == dials
    stage.end_turn()
    assert conditions(stage) == []


# On Guard


@pytest.mark.rule("9.14", "H12.9")
@pytest.mark.parametrize(("face", "points"), [("6", 2), ("5", 1)])
def test_a_guard_who_loses_its_next_action_points_loses_the_saved_one_first(face, points):
    stage = archery("H . . m", switches=("on_guard",))
    stage.do("on_guard", "hero")
    stage.shoot("m1", "hero", "oval oval oval", "fumble skull", face)
    assert (stage.prompt, stage.state.turn) == (None, MASTER)
    stage.end_turn()
    assert stage["hero"].ap == points


@pytest.mark.parametrize("effect", [Fall(), Slow(1)])
def test_a_guard_who_is_felled_or_slowed_does_not_interrupt(effect):
    stage = bewitched(effect)
    stage.move("m1", "1 1")
    stage.step("m1", (2, 0))
    assert (stage.prompt, stage.state.turn) == (None, MASTER)


def test_a_cards_ban_binds_the_guard_and_still_its_next_turn():
    stage = bewitched(Ban(("search",)))
    stage.move("m1", "1 1")
    stage.step("m1", (2, 0))
    stage.choose("yes")
    stage.sneak("hero", "fumble")
    stage.skip_to("hero")
    with stage.refused("banned"):
        stage.do("search", "hero", value="traps")


@pytest.mark.rule("6.14", "H12.9")
def test_a_guards_own_fumble_ends_with_the_interruption():
    stage = spring()
    stage.move("hero", "fumble 2")
    stage.step("hero", (2, 0))
    stage.skip_to("hero")
    assert stage.offer("attack", "hero").barred is None


def test_a_monster_that_a_guard_chills_is_short_in_its_next_turn():
    stage = spring(sheets={"hero": {"items": ("winter_bow",)}})
    stage.shoot("hero", "m1", "skull oval oval oval")
    stage.skip_to(MASTER)
    assert stage["m1"].ap == 1
    stage.skip_to(MASTER)
    assert stage["m1"].ap == 2


def test_a_guards_potion_for_this_turn_and_the_next_lasts_one_turn_of_its_own():
    tonic = {"name": "Tonic", "slot": "pack", "deck": "potion"}
    tonic["use"] = {"effects": [{"do": "afflict", "condition": "mighty", "turns": 2}]}
    stage = spring(sheets={"hero": {"items": ("tonic",)}}, content={"items": {"tonic": tonic}})
    stage.do("use:tonic", "hero")
    stage.skip_to("hero")
    assert conditions(stage) == ["mighty"]
    stage.end_turn()
    assert conditions(stage) == []


def test_a_guards_choice_of_weapon_ends_with_the_interruption():
    stage = spring("H . m", (1, 0), sheets={"hero": {"items": ("battle_axe",)}})
    stage.do("wield", "hero", value="@hands")
    stage.attack("hero", "m1", "oval oval", "oval oval")
    stage.skip_to("hero")
    stage.attack("hero", "m1")
    assert stage.prompt.roll.count == 4


@pytest.mark.rule("S30.3")
def test_a_guard_who_falls_dying_has_not_fallen_in_a_turn_of_its_own():
    pit = [{"kind": "pit", "at": (1, 0), "damage": 9}]
    stage = Stage("H . . . m\nF . . . .", switches=("on_guard", "training"), traps=pit)
    stage.do("on_guard", "hero")
    stage.end_turn()
    stage.step("m1", (3, 0))
    stage.choose("yes")
    stage.move("hero", "1 2")
    stage.step("hero", (1, 0))
    stage.roll("2")
    stage.end_turn()
    assert stage.log()[-2:] == ["Hero has 1 turn to live.", "Friend"]


# Casting out of turn


def reaction(*effects, **others):
    quick = replace(spell(*effects, target="enemy"), reaction=True)
    stage = SpellStage("H . m v", {"quick": quick, **others}, "action_types")
    stage.end_turn()
    return stage


@pytest.mark.parametrize(("activated", "then"), [(False, []), (True, ["asleep"])])
def test_sleep_cast_in_the_warlocks_turn_costs_a_monster_one_whole_activation(activated, then):
    stage = reaction(Afflict("asleep"))
    if activated:
        stage.step("m1", (1, 0))
    cast(stage, "quick:now", stage["m1"].square)
    assert conditions(stage, "m1") == ["asleep"]
    stage.skip_to(MASTER)
    assert conditions(stage, "m1") == then


def test_a_ban_on_magic_stops_a_reaction():
    hush = spell(Ban(("magic",)), element="chaos", target="figure", area=9, affects="enemies")
    stage = reaction(Wound(1), hush=hush)
    cast(stage, "hush", (2, 0), "m2")
    with stage.refused("banned"):
        cast(stage, "quick:now", (2, 0))


@pytest.mark.rule("H20")
def test_exhaustion_halves_the_dice_of_a_spell_cast_out_of_turn():
    quick = replace(spell(Blast(4), target="enemy"), reaction=True)
    stage = SpellStage("H . m", {"quick": quick}, "action_types", "exhaustion")
    stage.do("exhaust", "hero")
    stage.sneak("hero", "fumble")
    cast(stage, "quick:now", (2, 0))
    assert stage.prompt.roll.count == 2
