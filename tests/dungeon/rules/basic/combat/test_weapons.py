"""Choosing a weapon, or bare hands. The hero has 2 attack dice of its own."""

import pytest

from tests.support.dungeon.archery import archery
from tests.support.dungeon.screens import HERO, quoted, screen
from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import GAME_MASTER, MASTER


def armed(*items, picture="H m", **fields):
    sheets = {"hero": {"items": items or ("battle_axe", "morning_star")}, "minion": {"lp": 9}}
    return Stage(picture, sheets=sheets, **fields)


def dice(stage, verb="attack", by="hero", at="m1"):
    stage.do(verb, by, value=at)
    count = stage.prompt.roll.count
    stage.cancel()
    return count


@pytest.mark.rule("8.3")
def test_the_best_is_used_until_another_is_chosen_and_choosing_is_free():
    stage = armed()
    assert dice(stage) == 4
    for choice, count in (("morning_star", 3), ("@hands", 2), ("@best", 4)):
        stage.do("wield", "hero", value=choice)
        assert (dice(stage), stage["hero"].ap) == (count, 2)


@pytest.mark.rule("8.3")
def test_each_attack_can_have_its_own_weapon_which_alone_works_on_a_hit():
    stage = armed()
    stage.attack("hero", "m1", "skull oval oval oval", "skull skull")
    assert stage["m1"].debt == 0
    stage.do("wield", "hero", value="morning_star")
    stage.attack("hero", "m1", "skull oval oval", "skull skull")
    assert (stage.state.turn, stage["m1"].ap) == (MASTER, 1)


def test_the_next_turn_begins_with_the_best_again():
    stage = armed()
    stage.do("wield", "hero", value="@hands")
    stage.skip_to("hero")
    assert dice(stage) == 4


@pytest.mark.rule("H8.16")
def test_one_who_is_armed_can_choose_to_punch():
    stage = armed(picture="H v", switches=("bare_handed",))
    stage.do("wield", "hero", value="@hands")
    stage.attack("hero", "m1", "skull skull", "skull skull")
    assert (stage["m1"].lp, stage["m1"].mp) == (4, 2)


@pytest.mark.rule("8.12")
@pytest.mark.parametrize(
    ("choice", "faces", "dropped"),
    [("morning_star", "fumble oval oval", ["morning_star"]), ("@hands", "fumble oval", [])],
)
def test_disarmed_takes_the_weapon_that_was_chosen(choice, faces, dropped):
    stage = armed()
    stage.do("wield", "hero", value=choice)
    stage.attack("hero", "m1", faces, "2", "skull skull")
    assert (stage["hero"].dropped, dice(stage)) == (dropped, 4 if dropped else 2)


@pytest.mark.rule("8.3")
def test_a_weapon_that_did_not_strike_does_nothing_when_the_other_is_dropped():
    stage = armed()
    stage.attack("hero", "m1", "fumble skull oval oval", "2", "skull skull")
    assert (stage["m1"].lp, stage["m1"].debt) == (8, 0)


@pytest.mark.rule("9.3")
def test_a_chosen_ranged_weapon_brings_its_own_dice_and_range():
    stage = archery("m . H . . . . m", hero={"items": ("bow", "darts")})
    assert (dice(stage, "shoot"), dice(stage, "shoot", at="m2")) == (4, 3)
    stage.do("wield", "hero", value="bow")
    assert dice(stage, "shoot") == 3
    stage.do("wield", "hero", value="darts")
    with stage.refused("out-of-range", "9.2"):
        stage.shoot("hero", "m2")


@pytest.mark.rule("9.12")
@pytest.mark.parametrize(("face", "rolls"), [("2", ()), ("3", ("skull skull",))])
def test_the_twin_of_a_useless_or_jammed_bow_still_shoots(face, rolls):
    stage = archery(hero={"items": ("bow", "bow")})
    stage.shoot("hero", "m1", "oval oval fumble", face, *rolls)
    assert dice(stage, "shoot") == 3
    assert [bool(card.fault) for card in stage.view().party[0].cards] == [True, False]


def test_the_weapon_cannot_be_changed_once_the_attack_is_declared_or_by_another_seat():
    stage = armed(picture="F H m")
    with stage.refused("not-offered"):
        stage.do("wield", "hero", value="@hands", by=phone("friend"))
    stage.attack("hero", "m1", "skull skull skull skull")
    with stage.refused("answer-first"):
        stage.do("wield", "hero", value="@hands")


@pytest.mark.parametrize(
    ("picture", "items"), [("H . m", ("dagger", "sling")), ("H m", ("sling", "longbow"))]
)
def test_with_nothing_to_choose_between_there_is_no_button(picture, items):
    assert armed(*items, picture=picture).offer("wield", "hero") is None


def breaking_away(*choices):
    """The monster is leaving the hero, whose free attack is to be rolled."""
    stage = armed(picture="H m . .", switches=("combat_areas",))
    for choice in choices:
        stage.do("reflex:parting", "hero", value=choice)
    stage.end_turn()
    stage.step("m1", (3, 0))
    return stage


@pytest.mark.rule("8.3", "H6.20A")
@pytest.mark.parametrize(
    ("choices", "count"),
    [((), 4), (("morning_star",), 3), (("morning_star", "@hands"), 2), (("@hands", "@best"), 4)],
)
def test_a_free_attack_is_made_with_the_weapon_set_for_it(choices, count):
    assert breaking_away(*choices).prompt.roll.count == count


def test_the_weapon_of_a_free_attack_can_be_changed_until_its_dice_are_rolled():
    stage = breaking_away()
    stage.do("reflex:parting", "hero", value="morning_star")
    stage.roll("skull oval oval", "skull skull")
    assert (stage["m1"].lp, stage["m1"].ap) == (8, 0)


def test_the_weapon_set_for_free_attacks_is_not_that_of_other_attacks():
    stage = armed(switches=("combat_areas",))
    stage.do("reflex:parting", "hero", value="@hands")
    assert dice(stage) == 4


def test_a_free_attack_goes_back_to_the_best_when_its_weapon_is_gone():
    stage = breaking_away("morning_star")
    stage.do("seize", "hero", value="morning_star")
    assert stage.prompt.roll.count == 4


def test_the_ew_sets_the_weapon_of_a_monsters_free_attack():
    stage = Stage(". H m", sheets={"minion": {"items": ("cleaver",)}}, switches=("combat_areas",))
    with stage.refused():
        stage.do("reflex:parting", "m1", value="@hands", by=phone("hero"))
    stage.do("reflex:parting", "m1", value="@hands")
    stage.move("hero", "1 1")
    stage.step("hero", (0, 0))
    assert stage.prompt.roll.count == 2


def test_the_ew_chooses_for_a_monster():
    stage = Stage("H m", sheets={"minion": {"items": ("cleaver",)}})
    stage.end_turn()
    stage.do("wield", "m1", value="@hands")
    assert dice(stage, by="m1", at="hero") == 2


@pytest.mark.parametrize("viewer", [HERO, GAME_MASTER])
def test_the_menu_names_the_choice_and_the_odds_follow_it(viewer):
    stage, unarmed = armed(), Stage("H m", sheets={"minion": {"lp": 9}})
    best = list(quoted(stage, viewer).values())
    assert "Best weapon" in screen(stage, viewer).values()
    menu = screen(stage, viewer, menu="weapon")["menu-weapon"]
    assert all(name in menu for name in ("Battle Axe", "Morning Star", "Bare hands"))
    stage.do("wield", "hero", value="@hands", by=viewer)
    assert "Bare hands" in screen(stage, viewer).values()
    assert best != list(quoted(stage, viewer).values()) == list(quoted(unarmed, viewer).values())
