"""Temporary Damage (H21), Bare Handed (H8.16) and Recover Vital Energy (S32.4)."""

import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER, MASTER

THINKER = {"minion": {"lp": 6, "mp": 6}, "hero": {"attack": 4}}


def dials(stage, figure="hero"):
    return stage[figure].lp, stage[figure].mp


def winded(lp, mp, *switches, temporary=True, picture="H F . m"):
    """The hero is hurt by a card of their own, and the friend's turn follows."""
    hurts = [{"do": "wound", "lp": lp}] * bool(lp) + [{"do": "drain", "mp": mp}] * bool(mp)
    effects = [each | {"temporary": temporary} for each in hurts]
    stage = Stage(
        picture,
        switches=switches,
        sheets={"hero": {"mp": 7, "items": ("fumes", "healing_draught")}},
        content={
            "items": {"fumes": {"name": "Fumes", "slot": "pack", "use": {"effects": effects}}}
        },
    )
    stage.do("use:fumes", "hero")
    return stage


@pytest.mark.rule("H21.1")
def test_a_point_of_each_comes_back_and_two_after_a_quiet_turn():
    stage = winded(6, 4, "temporary")
    seen = []
    for _round in range(5):
        stage.skip_to("hero")
        seen.append(dials(stage))
    assert seen == [(3, 4), (5, 6), (7, 7), (8, 7), (8, 7)]


@pytest.mark.rule("H21.1")
def test_acting_or_being_attacked_is_no_rest():
    stage = winded(6, 0, "temporary", picture="m H F .")
    stage.skip_to("hero")
    stage.move("hero", "1 2")
    stage.skip_to("hero")
    assert stage["hero"].lp == 4
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "kite kite", "kite kite")
    stage.skip_to("hero")
    assert stage["hero"].lp == 5


@pytest.mark.rule("H21.1")
def test_healing_goes_to_lasting_wounds_first():
    stage = winded(2, 0, "temporary")
    stage.do("lp", "hero", value=2, by=GAME_MASTER)
    stage.skip_to("hero")
    stage.do("use:healing_draught", "hero")
    for _round in range(3):
        stage.skip_to("hero")
    assert stage["hero"].lp == 7


@pytest.mark.rule("H21.2")
@pytest.mark.parametrize(("switches", "temporary"), [(["temporary"], False), ([], True)])
def test_it_takes_both_the_rule_and_a_card_that_says_so(switches, temporary):
    stage = winded(2, 2, *switches, temporary=temporary)
    stage.skip_to("hero")
    assert dials(stage) == (6, 5)


def test_the_ew_makes_it_lasting():
    stage = winded(2, 2, "temporary")
    stage.do("unmark", "hero", value="passing_lp")
    stage.skip_to("hero")
    assert dials(stage) == (6, 6)


@pytest.mark.rule("H21.3")
def test_the_unconscious_come_round_a_point_a_turn():
    stage = winded(0, 20, "temporary", "training", picture="H F")
    assert (stage["hero"].mp, stage.state.turn) == (-1, "friend")
    stage.end_turn()
    assert (stage["hero"].mp, stage.state.turn) == (0, "friend")
    stage.end_turn()
    hero = stage["hero"]
    assert (hero.mp, stage.state.turn, hero.ap, hero.prone) == (1, "hero", 2, False)


@pytest.mark.rule("H21.3")
def test_a_lone_adventurer_who_will_come_round_is_not_lost():
    stage = winded(0, 20, "temporary", "training", picture="H .")
    assert (stage.state.phase, stage.state.round, stage["hero"].mp) == ("playing", 3, 1)


@pytest.mark.rule("H21.3")
def test_without_training_it_eliminates_like_any_other():
    assert winded(0, 20, "temporary")["hero"].status == "eliminated"


@pytest.mark.rule("H21.4")
def test_the_dying_do_not_mend():
    stage = winded(20, 0, "temporary", "training", picture="H F")
    stage.roll("3")
    stage.skip_to("friend")
    stage.skip_to("friend")
    assert (stage["hero"].lp, stage["hero"].status) == (-1, "on_board")
    stage.end_turn()
    assert stage["hero"].status == "eliminated"


@pytest.mark.rule("H8.16")
@pytest.mark.parametrize(
    ("faces", "hurt", "rested"),
    [
        ("skull kite kite kite", (6, 5), (6, 6)),
        ("skull skull skull kite", (5, 4), (6, 6)),
        ("crown skull skull kite", (5, 4), (6, 5)),
        ("crown crown crown skull", (4, 4), (5, 4)),
    ],
)
def test_fists_split_the_damage_and_only_crowns_last(faces, hurt, rested):
    stage = Stage("H m", switches=["bare_handed"], sheets=THINKER)
    stage.attack("hero", "m1", faces, "kite kite")
    assert dials(stage, "m1") == hurt
    for _round in range(3):
        stage.skip_to(MASTER)
    assert dials(stage, "m1") == rested


@pytest.mark.rule("H8.16")
@pytest.mark.parametrize(("switches", "items"), [([], ()), (["bare_handed"], ("dagger",))])
def test_a_weapon_or_the_basic_rules_take_only_life(switches, items):
    sheets = THINKER | {"hero": {"attack": 4 - len(items), "items": items}}
    stage = Stage("H m", switches=switches, sheets=sheets)
    stage.attack("hero", "m1", "skull skull skull kite", "kite kite")
    stage.skip_to(MASTER)
    assert dials(stage, "m1") == (3, 6)


@pytest.mark.rule("H8.16")
def test_the_mindless_lose_only_life_and_claws_are_no_fists():
    stage = Stage("H m", switches=["bare_handed"])
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert dials(stage, "m1") == (1, None)
    stage.skip_to(MASTER)
    assert stage["m1"].lp == 2
    stage.attack("m1", "hero", "skull skull", "oval oval")
    assert dials(stage) == (6, 3)


def weary(picture="H . . . . m", **drawing):
    stage = Stage(picture, switches=["training"], **drawing)
    stage.teach("hero", "recover_vital_energy")
    stage.do("lp", "hero", value=4)
    stage.do("mp", "hero", value=1)
    return stage


@pytest.mark.rule("S32.4")
@pytest.mark.parametrize(("face", "after"), [("1", (5, 2)), ("crown", (5, 2)), ("fumble", (4, 1))])
def test_vital_energy_takes_the_turn_and_is_spent_whatever_the_die_says(face, after):
    stage = weary()
    stage.do("vital_energy", "hero")
    stage.roll(face)
    assert (dials(stage), stage.state.turn) == (after, MASTER)
    stage.end_turn()
    with stage.refused("vital.spent", "S32.4"):
        stage.do("vital_energy", "hero")


@pytest.mark.rule("S32.4")
def test_vital_energy_costs_one_point_with_magic():
    stage = Stage("H .", switches=["training"], sheets={"hero": {"magic": 1}}, begin=False)
    stage.do("begin")
    while stage.state.phase == "drafting":
        stage.do("pick", "hero", value=next(iter(stage.offer("pick", "hero").values)))
    stage.teach("hero", "recover_vital_energy")
    stage.do("lp", "hero", value=4)
    stage.do("vital_energy", "hero")
    stage.roll("2")
    assert (stage["hero"].lp, stage["hero"].ap) == (5, 1)


@pytest.mark.rule("S32.4")
def test_vital_energy_needs_the_skill_and_no_enemy_within_four_squares():
    stage = weary("H . . . m F")
    assert stage.offer("vital_energy", "friend") is None
    with stage.refused("vital.too-near", "S32.4"):
        stage.do("vital_energy", "hero")


def test_an_undiscovered_enemy_does_not_bar_vital_energy():
    assert weary("H .+m").offer("vital_energy", "hero").barred is None
