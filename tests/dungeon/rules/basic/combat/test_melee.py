import pytest

from tests.support.dungeon.stage import Stage, words
from tqt.engine.seats import GAME_MASTER, MASTER


def duel(attack, defense, *, attacker="hero"):
    """The LP that the defender loses to these two rolls."""
    sheet = {"attack": len(attack.split()), "defense": len(defense.split()), "lp": 9}
    stage = Stage("H m", sheets={"hero": sheet, "minion": sheet})
    defender = "m1" if attacker == "hero" else "hero"
    if attacker == "m1":
        stage.skip_to(MASTER)
    stage.attack(attacker, defender, attack, defense)
    assert stage[attacker].lp == 9
    return 9 - stage[defender].lp


@pytest.mark.rule("8.1")
def test_only_an_orthogonally_adjacent_enemy_can_be_attacked():
    stage = Stage("""
        m m . .
        F H|m .
        . . . .
        . m . .
    """)
    for target in ("m1", "m3", "m4", "friend", "hero"):
        with stage.refused("not-adjacent", "8.1"):
            stage.attack("hero", target)
    stage.attack("hero", "m2")


@pytest.mark.rule("8.1")
def test_a_blow_passes_through_an_open_door_only():
    stage = Stage("H+m")
    stage.do("reveal", square=(1, 0))
    with stage.refused("nobody-near", "8.1"):
        stage.attack("hero", "m1")

    stage.move("hero", "1 1")
    stage.open("hero", (0, 0), (1, 0))
    stage.attack("hero", "m1")


@pytest.mark.rule("8.2", "8.4", "8.7")
def test_the_attacker_rolls_its_attack_and_then_the_defender_its_defense():
    stage = Stage("H m", sheets={"hero": {"attack": 3}, "minion": {"defense": 4}})

    stage.attack("hero", "m1")
    assert (stage.prompt.seat, stage.prompt.roll.count) == ("hero", 3)
    stage.roll("skull skull skull")
    assert (stage.prompt.seat, stage.prompt.roll.count) == (MASTER, 4)
    assert stage["m1"].lp == 3


@pytest.mark.rule("8.3")
@pytest.mark.parametrize("items", [("claymore",), ("dagger", "claymore")])
def test_one_weapon_adds_its_dice(items):
    stage = Stage("H m", sheets={"hero": {"items": items}})
    stage.attack("hero", "m1")

    assert stage.prompt.roll.count == 4
    assert words(stage.prompt.roll.detail) == "2 Attack + 2 Smiling Devil Claymore"


def test_every_piece_of_protection_adds_to_the_defense():
    stage = Stage("H m", sheets={"minion": {"items": ("iron_cap", "heater_shield")}})
    stage.attack("hero", "m1", "skull skull")
    assert stage.prompt.roll.count == 4


@pytest.mark.rule("8.5")
def test_skulls_and_crowns_hit_and_the_attacker_s_shields_do_nothing():
    assert duel("skull skull crown kite oval", "kite") == 3


@pytest.mark.rule("8.7")
def test_each_shield_cancels_a_skull_and_the_defender_s_skulls_do_nothing():
    assert duel("skull skull skull", "oval oval skull") == 1
    assert duel("skull", "oval oval oval") == 0


@pytest.mark.rule("8.8")
def test_adventurers_block_with_the_kite_and_monsters_with_the_oval():
    assert duel("skull skull skull", "kite kite oval", attacker="m1") == 1
    assert duel("skull skull skull", "kite kite oval", attacker="hero") == 2


@pytest.mark.rule("8.8")
def test_antagonists_block_with_the_oval_too():
    stage = Stage("H v")
    stage.attack("hero", "m1", "skull skull", "oval oval")
    assert stage["m1"].lp == 5


@pytest.mark.rule("8.11")
def test_nothing_blocks_a_crown():
    assert duel("crown crown", "oval oval crown") == 2


@pytest.mark.rule("8.13")
def test_a_crown_in_defense_blocks_two_skulls():
    assert duel("skull skull skull", "crown") == 1
    assert duel("skull skull skull", "crown", attacker="m1") == 1


@pytest.mark.rule("8.9")
def test_impacts_beyond_the_last_life_point_are_lost():
    stage = Stage("m H m", sheets={"minion": {"lp": 1}})
    stage.attack("hero", "m1", "skull skull", "kite kite")

    assert (stage["m1"].lp, stage["m2"].lp) == (0, 1)
    assert "Minion 1 loses 1 LP." in stage.log()


@pytest.mark.rule("8.10")
def test_a_figure_leaves_the_board_at_zero_life_points_and_not_before():
    stage = Stage("H m .")
    stage.do("ap", "hero", value=3)

    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert "m1" in stage.tokens()
    stage.attack("hero", "m1", "skull kite", "kite kite")
    assert "m1" not in stage.tokens()
    stage.move("hero", "1 1")
    assert stage.reach("hero") == {(1, 0), (2, 0)}


@pytest.mark.rule("8.10")
def test_an_eliminated_adventurer_has_no_more_turns():
    stage = Stage("H m F", sheets={"hero": {"lp": 1}})
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "crown kite", "kite kite")
    stage.end_turn()
    assert stage.state.turn == "friend"


@pytest.mark.rule("8.15")
def test_even_a_miss_makes_noise():
    stage = Stage("H m")
    stage.attack("hero", "m1", "kite kite", "kite kite")
    assert "Hero makes noise." in stage.log(GAME_MASTER)


@pytest.mark.rule("8.6")
@pytest.mark.parametrize(("choice", "lp"), [("no", 6), ("yes", 8)])
def test_a_defender_who_asks_to_may_decline_after_seeing_the_attack(choice, lp):
    stage = Stage("H m")
    stage.do("stance", "hero", value="ask")
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "skull skull")

    assert (stage.prompt.seat, stage.options) == ("hero", {"yes", "no"})
    assert stage.match.save.tray[-1].faces == ("skull", "skull")
    stage.choose(choice)
    if choice == "yes":
        stage.roll("kite kite")

    assert (stage["hero"].lp, stage.prompt) == (lp, None)


@pytest.mark.parametrize(
    ("stance", "rolls", "defends"),
    [
        ("always", ["kite kite"], True),
        ("when_hit", ["kite kite"], False),
        ("when_hit", ["crown kite"], False),
        ("when_hit", ["skull fumble", "6"], False),
        ("when_hit", ["skull kite"], True),
        ("when_hit", ["kite fumble", "1"], True),
    ],
)
def test_a_stance_decides_without_a_question(stance, rolls, defends):
    stage = Stage("H m")
    stage.do("stance", MASTER, value=stance)
    stage.attack("hero", "m1", *rolls)
    assert stage.prompt.roll if defends else stage.prompt is None


def test_changing_stance_settles_the_question_that_is_waiting():
    stage = Stage("H m")
    stage.do("stance", MASTER, value="ask")
    stage.attack("hero", "m1", "skull skull")

    stage.do("stance", MASTER, value="always")

    assert stage.prompt.roll.count == 2


def test_a_defender_with_no_dice_is_asked_nothing():
    stage = Stage("H m", sheets={"minion": {"defense": 0}})
    stage.do("stance", MASTER, value="ask")
    stage.attack("hero", "m1", "skull skull")
    assert (stage["m1"].lp, stage.prompt) == (1, None)
