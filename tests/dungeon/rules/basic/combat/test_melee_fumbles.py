import pytest

from tests.support.dungeon.stage import Stage
from tqt.engine.seats import MASTER

ROWS_TO_PICK = {*"123456", "crown"}
NO_BLOCK = "skull skull"


def fight(picture="H m", *, hero=None, minion=None):
    """Hero has four attack dice, and the minions 9 LP."""
    sheets = {"hero": {"attack": 4} | (hero or {}), "minion": {"lp": 9} | (minion or {})}
    return Stage(picture, sheets=sheets)


def lost(stage, figure="m1"):
    assert stage.prompt is None
    return stage.scenario.content.sheets[stage[figure].kind].lp - stage[figure].lp


def pool(stage, figure, which):
    return getattr(stage.view(selected=figure).survey.sheet, which).value


@pytest.mark.rule("8.11", "8.12")
@pytest.mark.parametrize(
    ("faces", "rolls"),
    [
        ("skull kite kite fumble", 1),
        ("skull kite fumble fumble", 2),
        ("skull fumble fumble fumble", 2),
    ],
)
def test_each_attack_fumble_up_to_two_is_rolled_before_the_defense(faces, rolls):
    stage = fight()
    stage.attack("hero", "m1", faces)

    for _roll in range(rolls):
        assert (stage.prompt.seat, stage.prompt.roll.count) == ("hero", 1)
        stage.roll("crown")
    stage.roll(NO_BLOCK)

    assert lost(stage) == 1


@pytest.mark.rule("8.13", "8.14")
@pytest.mark.parametrize(
    ("faces", "rolls"),
    [
        ("oval kite kite fumble", 1),
        ("oval kite fumble fumble", 2),
        ("oval fumble fumble fumble", 2),
    ],
)
def test_each_defense_fumble_up_to_two_is_rolled(faces, rolls):
    stage = fight(minion={"defense": 4})
    stage.attack("hero", "m1", "skull skull kite kite", faces)

    for _roll in range(rolls):
        assert (stage.prompt.seat, stage.prompt.roll.count) == (MASTER, 1)
        stage.roll("crown")

    assert lost(stage) == 1


@pytest.mark.rule("8.12/evil-laughter")
def test_laughter_lets_the_defender_pick_the_attacker_s_fumble():
    stage = fight()
    stage.attack("hero", "m1", "skull skull skull fumble", "fumble")

    assert (stage.prompt.seat, stage.options) == (MASTER, ROWS_TO_PICK)
    stage.choose("5")
    stage.roll(NO_BLOCK)

    assert lost(stage) == 1


@pytest.mark.rule("8.12/counterattack")
def test_a_counterattack_lands_the_defender_s_plain_skulls_while_the_attack_goes_on():
    stage = fight(minion={"defense": 3})
    stage.attack("hero", "m1", "skull skull skull fumble", "1", "skull skull crown")
    assert (lost(stage, "hero"), lost(stage)) == (2, 1)


@pytest.mark.rule("8.12/counterattack")
def test_a_counterattack_can_fell_both():
    stage = fight("H m F", hero={"lp": 1}, minion={"lp": 1})
    stage.attack("hero", "m1", "skull kite kite fumble", "1", "skull kite")
    assert (list(stage.tokens()), stage.state.turn) == (["friend"], "friend")


@pytest.mark.rule("8.12/counterattack")
def test_two_counterattacks_are_one():
    stage = fight()
    stage.attack("hero", "m1", "kite kite fumble fumble", "1", "1", "skull kite")
    assert lost(stage, "hero") == 1


@pytest.mark.rule("8.12/disarmed")
def test_a_disarmed_attacker_keeps_this_roll_and_regains_the_weapon_out_of_contact():
    stage = fight(". H m", hero={"attack": 1, "items": ("claymore", "heater_shield")})
    stage.attack("hero", "m1", "skull skull fumble", "2", NO_BLOCK)
    assert (lost(stage), pool(stage, "hero", "attack"), pool(stage, "hero", "defense")) == (2, 1, 3)

    stage.skip_to("hero")
    stage.move("hero", "1 1")
    assert pool(stage, "hero", "attack") == 1
    stage.step("hero", (0, 0), (1, 0))
    stage.attack("hero", "m1")

    assert stage.prompt.roll.count == 3


@pytest.mark.rule("8.12/disarmed")
def test_the_weapon_comes_back_when_the_last_adjacent_enemy_falls():
    stage = fight(hero={"attack": 1, "items": ("claymore",)}, minion={"lp": 1})
    stage.attack("hero", "m1", "skull skull fumble", "2", NO_BLOCK)
    assert pool(stage, "hero", "attack") == 3


@pytest.mark.rule("8.12/agh")
def test_agh_forbids_another_attack_this_turn_but_not_a_move():
    stage = fight()
    stage.attack("hero", "m1", "skull kite kite fumble", "3", NO_BLOCK)

    with stage.refused("banned", "8.12"):
        stage.attack("hero", "m1")
    stage.move("hero", "1 1")
    stage.skip_to("hero")
    stage.attack("hero", "m1")


def test_agh_is_cited_even_after_a_movement_fumble_banned_something_else():
    stage = fight()
    stage.do("ap", "hero", value=3)
    stage.move("hero", "fumble 3")
    stage.attack("hero", "m1", "skull kite kite fumble", "3", NO_BLOCK)

    with stage.refused("banned", "8.12"):
        stage.attack("hero", "m1")


@pytest.mark.rule("8.12/oh-no")
def test_oh_no_turns_the_roll_on_the_attacker_s_neighbour_who_defends_with_kites():
    stage = fight("F H m T")
    stage.attack("hero", "m1", "skull skull skull fumble", "4")

    assert stage.prompt.seat == "friend"
    stage.roll("kite kite")

    assert (lost(stage, "friend"), lost(stage), lost(stage, "third")) == (1, 0, 0)


@pytest.mark.rule("8.12/oh-no")
def test_oh_no_picks_among_the_friends_by_chance():
    stage = fight("F H m\n. T .")
    struck = set()
    for _round in range(12):
        stage.attack("hero", "m1", "kite kite kite fumble", "4")
        struck.add(stage.prompt.seat)
        stage.roll(NO_BLOCK)
        stage.skip_to("hero")
    assert struck == {"friend", "third"}


@pytest.mark.rule("8.12/oh-no")
def test_oh_no_with_no_friend_in_contact_changes_nothing():
    stage = fight("F|H m")
    stage.attack("hero", "m1", "skull skull skull fumble", "4", NO_BLOCK)
    assert lost(stage) == 3


@pytest.mark.rule("8.12/hehehe", "8.12/ha")
@pytest.mark.parametrize(
    ("rolls", "damage"),
    [
        (["skull skull skull fumble", "5"], 1),
        (["skull skull skull fumble", "6"], 2),
        (["skull skull fumble fumble", "6", "6"], 0),
        (["skull crown crown fumble", "5"], 2),
    ],
)
def test_the_laughs_negate_plain_skulls_and_add_up(rolls, damage):
    stage = fight()
    stage.attack("hero", "m1", *rolls, NO_BLOCK)
    assert lost(stage) == damage


@pytest.mark.rule("8.14/evil-laughter")
def test_laughter_lets_the_attacker_pick_the_defender_s_fumble():
    stage = fight()
    stage.attack("hero", "m1", "skull skull kite kite", "oval fumble", "fumble")

    assert (stage.prompt.seat, stage.options) == ("hero", ROWS_TO_PICK)
    stage.choose("6")

    assert lost(stage) == 2


@pytest.mark.rule("8.14/get-wrecked")
def test_get_wrecked_turns_both_kinds_of_shield_into_skulls_that_can_be_blocked():
    stage = fight()
    stage.attack("hero", "m1", "skull kite kite oval", "oval fumble", "1")
    assert lost(stage) == 3


@pytest.mark.rule("8.14/disarmed")
@pytest.mark.parametrize(("item", "pools"), [("cleaver", (2, 4)), ("heater_shield", (3, 3))])
def test_the_attacker_picks_whether_the_defender_drops_weapon_or_shield(item, pools):
    stage = fight(". H m", minion={"items": ("cleaver", "heater_shield", "iron_cap")})
    stage.attack("hero", "m1", "kite kite kite kite", "kite kite kite fumble", "2")

    assert (stage.prompt.seat, stage.options) == ("hero", {"cleaver", "heater_shield"})
    stage.choose(item)
    assert (pool(stage, "m1", "attack"), pool(stage, "m1", "defense")) == pools

    stage.move("hero", "1 1")
    stage.step("hero", (0, 0))
    assert (pool(stage, "m1", "attack"), pool(stage, "m1", "defense")) == (3, 4)


@pytest.mark.rule("8.14/disarmed")
def test_disarmed_twice_in_one_attack_costs_one_item():
    stage = fight(minion={"items": ("cleaver", "heater_shield")})
    stage.attack("hero", "m1", "kite kite kite kite", "kite fumble fumble", "2", "2")
    stage.choose("cleaver")
    assert stage["m1"].dropped == ["cleaver"]


@pytest.mark.rule("8.14/oops")
def test_oops_lets_the_attacker_move_the_defender_to_a_free_square_after_the_damage():
    stage = fight("""
        . = .
        H m .
        . . .
    """)
    stage.attack("hero", "m1", "skull kite kite kite", "kite fumble", "3")

    assert (stage.prompt.seat, stage.options) == ("hero", {(2, 1), (1, 2), "no"})
    assert stage["m1"].lp == 8
    stage.choose((1, 2))

    assert stage["m1"].square == (1, 2)


@pytest.mark.parametrize("row", ["2", "3", "4"])
def test_a_fumble_that_cannot_apply_does_nothing(row):
    stage = fight()
    stage.attack("hero", "m1", "skull kite kite kite", "kite fumble", row)
    assert (lost(stage), stage["m1"].square) == (1, (1, 0))


@pytest.mark.rule("8.14/be-more-careful")
def test_the_attacker_picks_a_friend_of_the_defender_to_lose_a_point_next_turn():
    stage = fight("H m m m\n. m . .")
    stage.attack("hero", "m1", "kite kite kite kite", "kite fumble", "4")

    assert (stage.prompt.seat, stage.options) == ("hero", {(2, 0), (1, 1)})
    stage.choose("m4")

    stage.skip_to(MASTER)
    assert [stage[monster].ap for monster in ("m1", "m2", "m4")] == [2, 2, 1]
    stage.skip_to(MASTER)
    assert stage["m4"].ap == 2


@pytest.mark.rule("8.14/be-more-careful")
def test_points_owed_beyond_one_turn_s_are_paid_from_the_next():
    stage = fight("m H F")
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "kite kite", "fumble fumble", "4", "4")
    stage.attack("m1", "hero", "kite kite", "kite fumble", "4")

    stage.end_turn()
    assert stage.state.turn == MASTER
    stage.skip_to("friend")
    assert stage["friend"].ap == 1


@pytest.mark.rule("8.14/hehehe", "8.14/ha")
@pytest.mark.parametrize(
    ("rolls", "damage"),
    [
        (["oval oval oval fumble", "5"], 3),
        (["oval oval oval fumble", "6"], 2),
        (["oval oval fumble fumble", "6", "6"], 4),
        (["oval kite crown fumble", "5"], 2),
    ],
)
def test_the_laughs_negate_the_defender_s_own_shields_and_never_its_crowns(rolls, damage):
    stage = fight(minion={"defense": 4})
    stage.attack("hero", "m1", "skull skull skull skull", *rolls)
    assert lost(stage) == damage


@pytest.mark.rule("8.12/disarmed")
def test_an_attacker_with_two_weapons_drops_the_one_that_struck():
    stage = fight(hero={"attack": 1, "items": ("dagger", "claymore")})
    stage.attack("hero", "m1", "skull skull fumble", "2", NO_BLOCK)
    assert stage["hero"].dropped == ["claymore"]
