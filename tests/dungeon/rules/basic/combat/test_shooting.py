import pytest

from tests.support.dungeon.archery import BLANKS, LP, MISS, archery, lost
from tests.support.dungeon.stage import Stage
from tqt.dungeon.model.cards import Item, Power
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.engine.seats import GAME_MASTER, MASTER


@pytest.mark.rule("5.3D")
def test_a_shot_costs_a_point_and_a_turn_has_two_at_most():
    stage = archery()
    stage.do("ap", "hero", value=3)
    stage.shoot("hero", "m1", MISS, BLANKS)
    stage.shoot("hero", "m1", MISS, BLANKS)

    assert stage["hero"].ap == 1
    with stage.refused("twice-a-turn", "5.3·D"):
        stage.shoot("hero", "m1")
    stage.skip_to("hero")
    stage.shoot("hero", "m1")


@pytest.mark.rule("9.1")
@pytest.mark.parametrize("target", ["m1", "m2"])
def test_nobody_shoots_with_an_enemy_adjacent(target):
    stage = archery("m H . . m")
    with stage.refused("engaged", "9.1"):
        stage.shoot("hero", target)


@pytest.mark.rule("9.1")
def test_a_diagonal_neighbour_can_be_shot_and_one_behind_a_wall_does_not_hinder():
    stage = archery("m|H .\n# . m")
    stage.do("reveal", square=(0, 0))
    stage.shoot("hero", "m1", "skull oval oval", BLANKS)
    assert (stage["m1"].square, lost(stage, "m1")) == ((2, 1), 1)


def test_a_friend_is_no_target():
    stage = archery("m . H . F")
    with stage.refused("not-in-sight"):
        stage.shoot("hero", "friend")


@pytest.mark.rule("9.2")
def test_it_takes_a_ranged_weapon():
    stage = archery(hero={"items": ("sword",)})
    with stage.refused("not-offered"):
        stage.shoot("hero", "m1")


@pytest.mark.rule("9.2", "9.5")
def test_the_weapon_s_dice_replace_the_attack_value():
    stage = archery(hero={"attack": 5, "items": ("sword", "bow")})
    stage.shoot("hero", "m1")
    assert stage.prompt.roll.count == 3


@pytest.mark.rule("9.3")
@pytest.mark.parametrize(("picture", "dice"), [("H . . m", 4), ("H . . . m", 3)])
def test_one_weapon_shoots_the_best_that_reaches(picture, dice):
    stage = archery(picture, hero={"items": ("bow", "darts")})
    stage.shoot("hero", "m1")
    assert stage.prompt.roll.count == dice


@pytest.mark.parametrize(
    ("metric", "reached"),
    [
        ("manhattan", {(3, 0)}),
        ("euclidean", {(3, 0), (2, 2)}),
        ("chebyshev", {(3, 0), (2, 2), (1, 3)}),
    ],
)
def test_the_table_s_metric_measures_a_weapon_s_range(metric, reached):
    picture = """
        H . . m .
        . . . . .
        . . m . m
        . m . . .
    """
    stage = archery(picture, hero={"items": ("darts",)}, readings={"metric": metric})

    assert {stage[id].square for id in stage.offer("shoot", "hero").values} == reached
    with stage.refused("out-of-range", "9.2"):
        stage.shoot("hero", "m3")


@pytest.mark.rule("9.4")
def test_the_shooter_rolls_and_then_the_target():
    stage = archery()
    stage.shoot("hero", "m1")
    assert stage.prompt.seat == "hero"
    stage.roll("skull skull skull")
    assert (stage.prompt.seat, lost(stage, "m1")) == (MASTER, 0)
    stage.roll(BLANKS)
    assert (stage.prompt, lost(stage, "m1")) == (None, 3)


@pytest.mark.rule("9.5", "9.7", "9.9")
@pytest.mark.parametrize(
    ("shot", "defense", "damage"),
    [
        ("skull kite oval", "skull skull", 1),
        ("skull skull skull", "oval skull", 2),
        ("skull skull skull", "oval oval", 1),
        ("skull kite kite", "oval oval", 0),
    ],
)
def test_each_unblocked_skull_takes_a_life_point(shot, defense, damage):
    stage = archery()
    stage.shoot("hero", "m1", shot, defense)
    assert lost(stage, "m1", "hero") == (damage, 0)


@pytest.mark.rule("9.6")
def test_only_equipment_made_for_it_defends_against_a_shot():
    stage = archery(hero={"defense": 5, "items": ("mail", "pad")})
    stage.skip_to(MASTER)
    stage.shoot("m1", "hero", MISS)
    assert stage.prompt.roll.count == 2


@pytest.mark.rule("9.6")
def test_a_target_with_no_such_equipment_has_no_roll():
    stage = archery(minion={"items": ("pad",)})
    stage.shoot("hero", "m1", "skull skull oval")
    assert (stage.prompt, lost(stage, "m1")) == (None, 2)


def test_lying_down_halves_the_target_s_own_dice_but_not_its_cover():
    stage = archery("H = = m", minion={"shot_defense": 1})
    stage.do("posture", "m1", value=1)
    stage.shoot("hero", "m1", "skull skull skull", "oval", "oval oval")
    assert (stage.prompt, lost(stage, "m1")) == (None, 0)


@pytest.mark.rule("9.8")
@pytest.mark.parametrize(("face", "losses"), [("kite", (1, 3)), ("oval", (3, 1))])
@pytest.mark.parametrize("monster", "mv")
def test_adventurers_block_with_kites_and_monsters_with_ovals(face, losses, monster):
    stage = archery(f"H . {monster}")
    stage.shoot("hero", "m1", "skull skull skull", f"{face} {face}")
    stage.skip_to(MASTER)
    stage.shoot("m1", "hero", "skull skull skull", f"{face} {face}")
    assert lost(stage, "hero", "m1") == losses


@pytest.mark.rule("9.9", "9.10")
def test_a_target_falls_at_0_and_the_excess_is_lost():
    stage = archery("H . m m")
    stage.do("lp", "m1", value=1)
    stage.shoot("hero", "m1", "skull skull skull", BLANKS)

    assert (stage["m1"].lp, stage["m1"].status) == (0, "eliminated")
    assert (set(stage.tokens()), stage["m2"].lp) == ({"hero", "m2"}, LP)


@pytest.mark.parametrize("switches", [(), ("training",), ("unconscious",)])
@pytest.mark.parametrize(("verb", "rule"), [("shoot", "9.10"), ("attack", "8.10")])
def test_an_elimination_cites_the_chapter_of_what_struck(verb, rule, switches):
    stage = archery("H . m" if verb == "shoot" else "H m", switches=switches)
    stage.do("lp", "m1", value=1)
    stage.do(verb, "hero", value="m1")
    stage.roll("skull " * stage.prompt.roll.count, BLANKS)
    assert [event.rule for event in stage.events if event.tone == "death"] == [rule]


@pytest.mark.rule("9.11")
@pytest.mark.parametrize(
    ("shot", "damage"), [("crown oval oval", 1), ("crown crown skull", 3), ("crown crown crown", 5)]
)
def test_crowns_cannot_be_blocked_and_each_after_the_first_deals_two(shot, damage):
    stage = archery()
    stage.shoot("hero", "m1", shot, "crown oval")
    assert lost(stage, "m1") == damage


@pytest.mark.parametrize(("shot", "damage"), [(MISS, 0), ("crown crown crown", 7)])
def test_a_table_may_read_the_crowns_as_doubling_each_time(shot, damage):
    stage = archery(readings={"shot_crowns": "doubling"})
    stage.shoot("hero", "m1", shot, BLANKS)
    assert lost(stage, "m1") == damage


@pytest.mark.rule("9.13")
def test_a_defender_s_crown_blocks_two_skulls_on_equipment_or_on_cover():
    stage = archery("H = m")
    stage.shoot("hero", "m1", "skull skull skull", "crown skull", "skull")
    stage.shoot("hero", "m1", "skull skull skull", BLANKS, "crown")
    assert lost(stage, "m1") == 2


@pytest.mark.rule("9.15")
@pytest.mark.parametrize("stance", ["ask", "when_hit"])
def test_the_target_must_roll_even_against_a_miss(stance):
    stage = archery()
    stage.do("stance", MASTER, value=stance)
    stage.shoot("hero", "m1", MISS)
    assert (stage.prompt.key, stage.prompt.roll.count) == ("defense", 2)


@pytest.mark.rule("10.1")
@pytest.mark.parametrize(
    ("picture", "rule"),
    [
        ("H F . m", "10.3·A"),
        ("H .|. m", "10.3·B"),
        ("H .+. m", "10.3·B"),
        ("H I . m", "10.3·C"),
        ("H I .\n. . .\n. . m", "10.3·D"),
    ],
)
def test_a_target_out_of_sight_is_refused_with_the_rule_that_hides_it(picture, rule):
    stage = archery(picture)
    stage.do("reveal", square=(2, 0))
    with stage.refused(rule=rule):
        stage.shoot("hero", "m1")


@pytest.mark.rule("10.4")
def test_an_empty_square_needs_line_of_sight_too():
    power = Power((Wound(1),), target="square", area=1)
    stage = Stage(
        ". F H . I . m",
        sheets={"hero": {"items": ("bomb",)}},
        content={"items": {"bomb": Item("Bomb", slot="pack", use=power)}},
    )
    for square in ((0, 0), (5, 0)):
        with stage.refused("bad-target"):
            stage.do("use:bomb", "hero", square=square)
    stage.do("use:bomb", "hero", square=(3, 0))


@pytest.mark.rule("10.5", "9.6", "15.10")
@pytest.mark.parametrize(
    ("picture", "dice"), [("H = . m", 1), ("H = = m", 2), ("H . m =", 0), ("H =\n= m", 0)]
)
def test_each_partial_obstacle_that_the_line_crosses_gives_a_die(picture, dice):
    stage = archery(picture)
    stage.shoot("hero", "m1", MISS, BLANKS)
    assert (stage.prompt.roll.count if stage.prompt else 0) == dice


@pytest.mark.rule("10.5")
def test_a_long_prop_covers_once_and_its_die_blocks():
    stage = archery(props=[{"kind": "table", "at": [1, 0], "size": [2, 1]}])
    stage.shoot("hero", "m1", "skull skull oval", BLANKS, "oval")
    assert lost(stage, "m1") == 1


@pytest.mark.rule("10.5", "9.13")
def test_a_fumble_on_a_cover_die_is_a_blank():
    stage = archery("H = m")
    stage.shoot("hero", "m1", "skull oval oval", BLANKS, "fumble")
    assert (stage.prompt, lost(stage, "m1")) == (None, 1)


def test_a_shot_makes_noise():
    stage = archery()
    stage.shoot("hero", "m1", MISS, BLANKS)
    assert "Hero makes noise." in stage.log(GAME_MASTER)


def test_the_warlock_may_give_the_outcome_of_a_shot():
    stage = archery(mode="outcome")
    stage.shoot("hero", "m1")
    stage.answer(4, by=GAME_MASTER)
    assert (stage.prompt, lost(stage, "m1")) == (None, 4)
