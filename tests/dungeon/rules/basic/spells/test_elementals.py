import pytest

from tests.support.dungeon.elementals import GUST, SHEETS, SLING, controlled, summoned
from tests.support.dungeon.spells import SpellStage, cast, castable, spell, with_spells
from tests.support.dungeon.stage import door, phone
from tqt.dungeon.rules.effects.figures.actions import Slow
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.dungeon.rules.effects.figures.push import Push
from tqt.dungeon.rules.effects.magic.summon import Summon
from tqt.engine.seats import MASTER


def hex_(*effects):
    return spell(*effects, element="chaos", target="enemy")


def is_gone(stage):
    return GUST not in stage.tokens() and castable(stage, phone("hero")) == {"call"}


def test_an_elemental_appears_beside_its_summoner_and_waits_for_control():
    stage = summoned()
    assert (stage.tokens()[GUST], castable(stage, phone("hero"))) == ((1, 0), set())
    stage.skip_to("hero")
    assert (stage[GUST].seat, stage.reach(GUST)) == ("hero", set())


def test_a_summons_needs_a_free_square():
    stage = with_spells("H F", {"call": spell(Summon("gust"))}, sheets={"gust": SHEETS["gust"]})
    with stage.refused("no-space"):
        cast(stage, "call")


@pytest.mark.rule("12.6A")
def test_two_points_of_control_buy_the_elemental_two_actions():
    stage = controlled()
    assert (stage["hero"].ap, stage.state.turn) == (0, "hero")
    stage.step(GUST, (4, 0))
    stage.attack(GUST, "m1", "skull", "kite kite")
    assert (stage["m1"].lp, stage.state.turn, stage[GUST].seat) == (2, MASTER, "hero")


@pytest.mark.rule("12.6A")
def test_one_point_is_too_little_for_control():
    stage = summoned()
    with stage.refused("too-few-points"):
        stage.do(f"control:{GUST}", "hero")


@pytest.mark.rule("12.6A")
def test_an_elemental_only_moves_and_attacks():
    stage = controlled()
    with stage.refused("moves-and-attacks", "12.6·A"):
        stage.do("shoot", GUST, value="m1")


@pytest.mark.rule("12.6A")
def test_one_point_releases_the_elemental_and_returns_its_card():
    stage = summoned()
    stage.skip_to("hero")
    stage.do(f"release:{GUST}", "hero")
    assert is_gone(stage)
    assert stage["hero"].ap == 1


@pytest.mark.rule("12.6A")
@pytest.mark.rule("12.6B")
def test_a_turn_without_control_gives_the_warlock_the_elemental_for_one_activation():
    stage = controlled()
    stage.skip_to("hero")
    stage.end_turn()
    assert stage[GUST].seat == MASTER
    stage.attack(GUST, "hero", "skull", "oval oval")
    assert (stage["hero"].lp, stage[GUST].ap) == (7, 1)
    stage.end_turn()
    assert is_gone(stage)


@pytest.mark.rule("12.6B")
@pytest.mark.parametrize("rolls", [["oval"], ["fumble", "1"]], ids=["harmless", "gone-wide"])
def test_any_shot_at_the_summoner_breaks_the_bond(rolls):
    stage = summoned("m . H .")
    stage.skip_to(MASTER)
    stage.do("shoot", "m1", value="hero")
    stage.roll(*rolls)
    assert (stage[GUST].seat, stage[GUST].ap) == (MASTER, 2)
    stage.end_turn()
    assert is_gone(stage)


@pytest.mark.rule("12.6B")
def test_an_enemys_spell_at_the_summoner_is_an_attack_even_without_dice():
    stage = summoned("m . H .", hex_(Wound(1)))
    stage.skip_to(MASTER)
    cast(stage, "hex", (2, 0), "m1")
    assert stage[GUST].seat == MASTER


@pytest.mark.rule("12.6B")
def test_a_summoner_who_is_moved_loses_the_bond():
    spells = {"call": spell(Summon("gust")), "jolt": spell(Push())}
    stage = with_spells(". H .", spells, sheets={"gust": SHEETS["gust"]})
    stage.do("ap", "hero", value=3)
    cast(stage, "call")
    stage.choose("E")
    cast(stage, "jolt")
    stage.choose("W")
    assert stage[GUST].seat == MASTER


@pytest.mark.rule("12.6B")
def test_a_summoner_who_walks_of_its_own_accord_keeps_the_bond():
    stage = summoned(". . H .")
    stage.move("hero", "1 1")
    stage.step("hero", (0, 0))
    assert stage[GUST].seat == "hero"


@pytest.mark.rule("12.6B")
def test_an_enemy_beside_the_summoner_breaks_the_bond():
    stage = summoned("m . . H .")
    stage.skip_to(MASTER)
    stage.step("m1", (1, 0))
    assert stage[GUST].seat == "hero"
    stage.step("m1", (2, 0))
    assert stage[GUST].seat == MASTER


CORNER = "H . . . .\n. I . m ."


@pytest.mark.rule("12.6B")
def test_an_elemental_may_pass_out_of_sight_during_its_move():
    stage = controlled(CORNER)
    stage.step(GUST, (2, 1), (3, 0))
    stage.attack(GUST, "m1", "skull", "kite kite")
    assert stage[GUST].seat == "hero"


@pytest.mark.rule("12.6B")
def test_an_elemental_whose_move_ends_out_of_sight_is_lost_before_it_can_attack():
    stage = controlled(CORNER)
    stage.step(GUST, (2, 1))
    with stage.refused(rule="12.6·B"):
        stage.attack(GUST, "m1")
    stage.end_turn()
    assert (stage[GUST].seat, stage[GUST].ap) == (MASTER, 2)


def test_points_that_an_elemental_has_lost_come_out_of_its_next_control():
    stage = summoned("H . . . m", hex_(Slow(1)))
    stage.skip_to(MASTER)
    cast(stage, "hex", (1, 0), "m1")
    stage.end_turn()
    stage.do(f"control:{GUST}", "hero")
    assert stage[GUST].ap == 1


@pytest.mark.rule("11.8")
def test_an_elemental_goes_at_once_with_a_summoner_who_is_killed():
    stage = summoned("m . H . F")
    stage.do("lp", "hero", value=1)
    stage.skip_to(MASTER)
    stage.do("shoot", "m1", value="hero")
    stage.roll("skull")
    assert GUST not in stage.tokens()
    assert not [line for line in stage.log() if "breaks loose" in line]


@pytest.mark.rule("11.4")
def test_a_slain_elemental_can_be_called_again_whole():
    stage = summoned("H .")
    stage.do("lp", GUST, value=0)
    assert is_gone(stage)
    cast(stage, "call")
    assert (stage.tokens()[GUST], stage[GUST].lp) == ((1, 0), 3)


def test_another_phone_cannot_move_the_elemental():
    stage = controlled("H . . F")
    with stage.refused("not-offered"):
        stage.do("step", GUST, square=(2, 0), by=phone("friend"))


@pytest.mark.rule("14.5")
def test_an_elemental_opens_a_door_while_it_is_controlled_and_shows_the_room():
    stage = controlled("H . .+. .\n# # #|. m")
    stage.open(GUST, (2, 0), (3, 0))
    assert stage.state.doors[door((2, 0), (3, 0))] == "open"
    assert "m1" in stage.tokens()


@pytest.mark.rule("14.5")
def test_one_that_has_broken_loose_opens_no_door():
    stage = summoned("H . .+. .")
    stage.skip_to("hero")
    stage.end_turn()
    with stage.refused("no-hands", "14.5"):
        stage.open(GUST, (2, 0), (3, 0))


def with_caster(picture, *switches, spells=None, **drawing):
    spells = {"call": spell(Summon("gust"))} | (spells or {})
    sheets = {"gust": SHEETS["gust"]}
    content = {"items": {"toy_sling": SLING}} | drawing.pop("content", {})
    return SpellStage(picture, spells, *switches, sheets=sheets, content=content, **drawing)


@pytest.mark.rule("16.7")
def test_control_gives_it_nothing_in_the_turn_that_a_deep_pit_costs():
    stage = with_caster("H . . F", traps=[{"kind": "deep_pit", "at": (2, 0)}])
    cast(stage, "call")
    stage.skip_to("hero")
    stage.do(f"control:{GUST}", "hero")
    stage.step(GUST, (2, 0))
    stage.skip_to("hero")
    stage.do(f"control:{GUST}", "hero")
    assert stage.state.turn == "friend"
    stage.skip_to("hero")
    stage.do(f"control:{GUST}", "hero")
    assert stage.reach(GUST) == {(1, 0)}


@pytest.mark.rule("16.7")
def test_a_deep_pit_costs_the_warlock_the_activation_of_one_that_breaks_loose():
    stage = with_caster("H . .\n. # .\n. . m", traps=[{"kind": "deep_pit", "at": (1, 0)}])
    cast(stage, "call")
    stage.choose("E")
    assert stage[GUST].sunk == "deep_pit"
    stage.end_turn()
    stage.step("m1", (0, 1))
    assert (stage[GUST].fading, stage[GUST].ap) == (True, 0)


def test_a_condition_that_takes_an_action_point_takes_one_from_a_controlled_elemental():
    stage = with_caster(
        "H . . .",
        spells={"clog": spell(Afflict("clogged", 3), target="friend")},
        content={"conditions": {"clogged": {"name": "Clogged", "icon": "ban", "ap": -1}}},
    )
    cast(stage, "call")
    cast(stage, "clog", (1, 0))
    stage.do(f"control:{GUST}", "hero")
    assert stage[GUST].ap == 1


@pytest.mark.rule("12.6A")
def test_one_summoned_out_of_turn_must_be_controlled_in_the_very_next_turn():
    stage = with_caster("H . . . . . . . m", "on_guard")
    stage.do("on_guard", "hero")
    stage.step("m1", (7, 0))
    stage.choose("yes")
    cast(stage, "call")
    stage.skip_to("hero")
    stage.end_turn()
    assert stage[GUST].fading


@pytest.mark.parametrize("back", [{"verb": "lp", "value": 2}, {"verb": "place", "square": (1, 0)}])
def test_one_that_the_ew_brings_back_obeys_its_summoner_and_holds_its_card(back):
    stage = summoned()
    stage.do("lp", GUST, value=0)
    assert is_gone(stage)
    stage.do(subject=GUST, **back)
    assert castable(stage, phone("hero")) == set()
    stage.skip_to("hero")
    stage.do(f"control:{GUST}", "hero")
    assert stage.reach(GUST)


def test_a_loose_one_that_the_ew_brings_back_still_has_only_one_turn():
    stage = summoned()
    stage.skip_to("hero")
    stage.end_turn()
    stage.do("lp", GUST, value=0)
    stage.do("lp", GUST, value=2)
    stage.end_turn()
    assert is_gone(stage)
