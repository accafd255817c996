"""The Whole Hog, Charge, Numerical Inferiority and Distribution of Attacks."""

import pytest

from tests.support.dungeon.archery import ITEMS, MISS, archery
from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.rules.switches import HOUSE_IDS, SWITCHES
from tqt.engine.seats import GAME_MASTER, MASTER

NO_HITS, NO_BLOCKS = "oval oval", "skull skull"


def brawl(picture, *switches, hero=None, minion=None, **options):
    sheets = {"hero": hero or {}, "minion": {"lp": 9} | (minion or {})}
    return Stage(picture, switches=switches, sheets=sheets, **options)


def defense_against(stage, attacker, target):
    """Play a blow that misses, and count the dice that met it."""
    stage.attack(attacker, target, NO_HITS)
    count = stage.prompt.roll.count if stage.prompt else 0
    if count:
        stage.roll("skull " * count)
    return count


def test_with_every_heroic_rule_a_plain_attack_is_still_a_tap_and_two_rolls():
    heroic = [id for id in SWITCHES if id not in HOUSE_IDS]
    stage = brawl("H m", *heroic, hero={"items": ("arming_sword",)})
    while stage.prompt:
        stage.choose("no")
    stage.do("attack", "hero", value="m1")
    stage.roll("skull " * stage.prompt.roll.count, NO_HITS)
    assert stage.prompt is None
    assert stage["m1"].lp < 9


def hog(faces, *switches, **options):
    stage = brawl("H m", "whole_hog", *switches, hero={"attack": 4, "defense": 3}, **options)
    stage.do("whole_hog", "hero", value="m1")
    stage.roll(faces)
    return stage


@pytest.mark.rule("H8.17")
def test_the_whole_hog_takes_the_turn_and_its_rerolls_come_off_one_defense():
    stage = hog("oval skull kite skull")
    stage.choose("kite+oval")
    stage.roll("skull crown", NO_BLOCKS)
    assert (stage["m1"].lp, stage.state.turn) == (5, MASTER)
    assert [defense_against(stage, "m1", "hero") for _blow in range(2)] == [1, 3]


@pytest.mark.rule("H8.17")
def test_any_die_but_a_fumble_may_be_rerolled_once_and_a_new_fumble_counts():
    stage = hog("crown fumble skull oval")
    assert stage.options == {"oval", "oval+skull", "oval+skull+crown", "no"}
    stage.choose("oval")
    stage.roll("fumble", "crown")
    assert stage.prompt.key == "fumble-8.12#2"


@pytest.mark.rule("H8.17")
def test_keeping_the_dice_costs_no_defense():
    stage = hog("skull skull oval oval")
    stage.choose("no")
    stage.roll(NO_BLOCKS)
    assert (stage["m1"].lp, defense_against(stage, "m1", "hero")) == (7, 3)


@pytest.mark.rule("H8.17")
def test_a_defense_that_the_penalty_empties_pays_it_but_a_declined_one_does_not():
    stage = hog("oval oval oval oval")
    stage.choose("oval+oval+oval+oval")
    stage.roll("oval oval oval oval", NO_BLOCKS)
    assert [defense_against(stage, "m1", "hero") for _blow in range(2)] == [0, 3]

    stage = hog("oval oval oval oval")
    stage.choose("oval")
    stage.roll("oval", NO_BLOCKS)
    stage.do("stance", "hero", value="ask")
    stage.attack("m1", "hero", NO_HITS)
    stage.choose("no")
    stage.do("stance", "hero", value="always")
    assert defense_against(stage, "m1", "hero") == 2


@pytest.mark.rule("H8.17")
def test_when_the_ew_gives_outcomes_the_player_says_how_many_were_rerolled():
    stage = brawl("H m", "whole_hog", mode="outcome")
    stage.do("whole_hog", "hero", value="m1")
    stage.answer(2, by=GAME_MASTER)
    stage.choose("1")
    assert stage.offer("unmark", "hero").values == ["overreach"]
    stage.do("attack", "m1", value="hero")
    stage.answer(0, by=GAME_MASTER)
    assert stage.offer("unmark", "hero") is None


@pytest.mark.rule("H8.17")
def test_the_whole_hog_needs_its_switch_an_adventurer_and_two_points():
    assert brawl("H m").offer("whole_hog", "hero") is None
    stage = brawl("H m", "whole_hog")
    assert stage.offer("whole_hog", "m1") is None
    stage.attack("hero", "m1", NO_HITS, NO_BLOCKS)
    with stage.refused("too-few-points"):
        stage.do("whole_hog", "hero", value="m1")


def run_up(*waypoints, switches=("charge",), points=2):
    """Half of the hero's 7 is 4."""
    stage = brawl("H . . . . m\n. . . . . .", *switches, hero={"max_move": 7})
    stage.do("ap", "hero", value=points)
    stage.move("hero", "3 4")
    stage.step("hero", *waypoints)
    return stage


@pytest.mark.rule("H8.18")
def test_a_charge_adds_a_die_and_weakens_one_defense():
    stage = run_up((4, 0))
    stage.do("charge", "hero", value="m1")
    stage.roll("skull skull skull", NO_BLOCKS)
    assert stage["m1"].lp == 6
    assert [defense_against(stage, "m1", "hero") for _blow in range(2)] == [1, 2]


@pytest.mark.rule("H8.18")
def test_the_price_of_a_charge_lapses_at_the_chargers_next_turn():
    stage = run_up((4, 0))
    stage.do("charge", "hero", value="m1")
    stage.roll(MISS, NO_BLOCKS)
    stage.end_turn()
    with stage.refused(rule="H8.18"):
        stage.do("charge", "hero", value="m1")
    stage.attack("hero", "m1", NO_HITS, NO_BLOCKS)
    stage.end_turn()
    assert defense_against(stage, "m1", "hero") == 2


@pytest.mark.rule("H8.18")
def test_nobody_has_to_charge_and_without_the_switch_nobody_can():
    stage = run_up((4, 0))
    stage.attack("hero", "m1", NO_HITS, NO_BLOCKS)
    assert defense_against(stage, "m1", "hero") == 2
    assert run_up((4, 0), switches=()).offer("charge", "hero") is None


@pytest.mark.rule("H8.18")
def test_no_charge_after_a_short_move_or_one_that_repeats_a_square():
    short = brawl("H . . . m", "charge", hero={"max_move": 7})
    short.move("hero", "3 4")
    short.step("hero", (3, 0))
    for stage in (short, run_up((1, 0), (0, 0), (4, 0))):
        with stage.refused(rule="H8.18"):
            stage.do("charge", "hero", value="m1")
    assert not run_up((0, 1), (4, 1), (4, 0)).offer("charge", "hero").barred


@pytest.mark.rule("H8.18")
def test_only_the_attack_straight_after_the_move_can_be_a_charge():
    stage = run_up((4, 0), points=3)
    stage.attack("hero", "m1", NO_HITS, NO_BLOCKS)
    with stage.refused(rule="H8.18"):
        stage.do("charge", "hero", value="m1")


@pytest.mark.rule("H8.17", "H8.18")
def test_with_three_points_the_whole_hog_can_be_a_charge():
    stage = run_up((4, 0), switches=("charge", "whole_hog"), points=3)
    stage.do("whole_hog", "hero", value="m1")
    stage.choose("yes")
    assert stage.prompt.roll.count == 3


MOB = """
    . m .
    m H m
"""


@pytest.mark.rule("H8.19")
@pytest.mark.parametrize(("switches", "dice"), [(["inferiority"], [3, 3, 2, 2, 1]), ([], [3] * 5)])
def test_each_new_attacker_of_a_round_takes_another_die(switches, dice):
    stage = brawl(MOB, *switches, hero={"defense": 3})
    stage.end_turn()
    assert [defense_against(stage, m, "hero") for m in ("m1", "m1", "m2", "m2", "m3")] == dice
    stage.skip_to(MASTER)
    assert defense_against(stage, "m3", "hero") == 3


@pytest.mark.rule("H8.19")
def test_monsters_are_outnumbered_too_but_not_by_shots():
    stage = archery("F m T\n. . .\n. H .", switches=["inferiority"])
    stage.shoot("hero", "m1", MISS, NO_BLOCKS)
    stage.end_turn()
    assert defense_against(stage, "friend", "m1") == 2
    stage.end_turn()
    assert defense_against(stage, "third", "m1") == 1


@pytest.mark.rule("H8.20")
def test_a_monster_spreads_its_blows_until_everyone_in_reach_has_had_one():
    stage = brawl("H m F\n. . m", "distribution")
    stage.skip_to(MASTER)
    defense_against(stage, "m2", "friend")
    defense_against(stage, "m2", "friend")
    with stage.refused(rule="H8.20"):
        stage.attack("m1", "friend")
    defense_against(stage, "m1", "hero")
    assert set(stage.offer("attack", "m1").values) == {"hero", "friend"}
    stage.skip_to(MASTER)
    defense_against(stage, "m1", "friend")
    assert stage.offer("attack", "m1").values == ["hero"]


@pytest.mark.rule("H8.20")
@pytest.mark.parametrize(("switches", "free"), [(["distribution"], False), ([], True)])
def test_a_shot_counts_as_an_attack_and_the_ew_can_overrule_it(switches, free):
    stage = archery("v . H m F", switches=switches)
    stage.skip_to(MASTER)
    stage.shoot("m1", "hero", MISS, NO_BLOCKS)
    assert ("hero" in stage.offer("attack", "m2").values) == free
    if not free:
        assert "Friend" in words(stage.offer("attack", "m2").misses["hero"].message)
        stage.do("unmark", "hero", value="targeted")
        assert "hero" in stage.offer("attack", "m2").values


@pytest.mark.rule("H8.20")
def test_an_enemys_card_counts_as_an_attack():
    power = {"range": 9, "target": "enemy", "effects": [{"do": "hinder"}]}
    curse = {"name": "Curse", "slot": "trinket", "use": power}
    sheets = {"villain": {"items": ("curse",)}}
    content = {"items": ITEMS | {"curse": curse}}
    stage = Stage("v . H m F", switches=["distribution"], sheets=sheets, content=content)
    stage.skip_to(MASTER)
    stage.do("use:curse", "m1", square=(2, 0))
    assert stage.offer("attack", "m2").values == ["friend"]


def test_adventurers_need_not_spread_their_blows():
    stage = brawl("m H m", "distribution")
    assert [defense_against(stage, "hero", "m1") for _blow in range(2)] == [2, 2]


@pytest.mark.rule("H8.18")
@pytest.mark.parametrize(("picture", "goal"), [("H . . . . = . m", 6), ("H . . . = . m", 5)])
def test_a_square_that_is_jumped_counts_once_towards_a_charge(picture, goal):
    stage = Stage(picture, switches=["charge"])
    stage.move("hero", "4 4")
    stage.step("hero", (goal, 0))
    assert (stage.offer("charge", "hero").barred is None) == (goal == 6)
