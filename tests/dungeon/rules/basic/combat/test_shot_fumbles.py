import pytest

from tests.support.dungeon.archery import BLANKS, MISS, archery, lost
from tqt.dungeon.rules import hooks
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER

ROWS = {"1", "2", "3", "4", "5", "6", "crown"}
HITS = "skull skull skull"


def shot_at(picture, *rolls, **fields):
    """The first monster shoots at the hero."""
    stage = archery(picture, **fields)
    stage.skip_to(MASTER)
    stage.shoot("m1", "hero", *rolls)
    return stage


def jammed():
    stage = archery()
    stage.shoot("hero", "m1", "skull oval fumble", "3", BLANKS)
    return stage


@pytest.mark.rule("9.11", "9.12")
@pytest.mark.parametrize(("shot", "rolls"), [("fumble oval oval", 1), ("fumble fumble fumble", 2)])
def test_each_fumble_of_a_shot_is_rolled_up_to_two(shot, rolls):
    stage = archery()
    stage.shoot("hero", "m1", shot, *["crown"] * rolls)
    assert stage.prompt.key == "defense"


@pytest.mark.rule("9.12/evil-laughter")
def test_the_target_picks_the_shooter_s_fumble():
    stage = archery()
    stage.shoot("hero", "m1", "skull skull fumble", "fumble")

    assert (stage.prompt.seat, stage.options) == (MASTER, ROWS)
    stage.choose("1")
    assert lost(stage, "hero", "m1") == (1, 0)


@pytest.mark.rule("9.12", "9.12/self-hit")
def test_a_self_hit_misses_even_with_a_crown_and_costs_1_lp():
    stage = archery()
    stage.shoot("hero", "m1", "skull crown fumble", "1")
    assert (stage.prompt, lost(stage, "hero", "m1")) == (None, (1, 0))


@pytest.mark.rule("9.12/self-hit")
def test_two_self_hits_add_up_and_can_kill():
    stage = archery("F H . m")
    stage.do("lp", "hero", value=2)
    stage.shoot("hero", "m1", "skull fumble fumble", "1", "1")
    assert (stage["hero"].status, stage.state.turn) == ("eliminated", "friend")


@pytest.mark.rule("9.12/weapon-useless")
def test_a_ruined_weapon_misses_and_never_shoots_again():
    stage = archery()
    stage.shoot("hero", "m1", "skull crown fumble", "2")
    assert (stage.prompt, lost(stage, "hero", "m1")) == (None, (0, 0))

    stage.skip_to("hero")
    assert stage.offer("repair", "hero") is None
    with stage.refused("no-weapon"):
        stage.shoot("hero", "m1")


@pytest.mark.rule("9.12/weapon-useless", "9.3")
def test_only_the_weapon_that_shot_is_ruined():
    stage = archery(hero={"items": ("bow", "darts")})
    stage.shoot("hero", "m1", "oval oval oval fumble", "2")
    stage.shoot("hero", "m1")
    assert stage.prompt.roll.count == 3


@pytest.mark.rule("9.12/weaponsmith")
def test_a_jammed_weapon_still_hits_and_then_needs_two_actions_across_turns():
    stage = jammed()
    assert lost(stage, "m1") == 1
    stage.do("repair", "hero")
    stage.skip_to("hero")
    with stage.refused("no-weapon"):
        stage.shoot("hero", "m1")

    stage.do("repair", "hero")

    stage.shoot("hero", "m1", MISS, BLANKS)
    assert stage.state.turn == MASTER


@pytest.mark.rule("9.12/weaponsmith")
def test_any_other_action_undoes_half_a_repair():
    stage = jammed()
    stage.do("repair", "hero")
    stage.skip_to("hero")
    stage.move("hero", "1 1")
    stage.do("repair", "hero")
    stage.skip_to("hero")

    with stage.refused("no-weapon"):
        stage.shoot("hero", "m1")


@pytest.mark.rule("9.12/oh-no")
def test_a_wild_shot_hits_a_friend_in_sight_who_defends_with_kites():
    stage = archery("T F . H . m")
    stage.shoot("hero", "m1", "skull skull fumble", "4")

    assert stage.prompt.seat == "friend"
    stage.roll("kite oval")
    assert lost(stage, "friend", "third", "m1") == (1, 0, 0)


@pytest.mark.rule("9.12/oh-no")
def test_with_no_friend_in_sight_a_wild_shot_flies_true():
    stage = archery("F I H . m")
    stage.shoot("hero", "m1", "skull skull fumble", "4", BLANKS)
    assert lost(stage, "friend", "m1") == (0, 2)


def test_a_wild_shot_passes_over_a_friend_in_a_pit():
    stage = archery("F . . H . m", traps=[{"kind": "pit", "at": [1, 0]}])
    stage.end_turn()
    stage.move("friend", "1 1")
    stage.step("friend", (1, 0))
    stage.skip_to("hero")
    stage.shoot("hero", "m1", "skull skull fumble", "4", BLANKS)
    assert lost(stage, "m1") == 2


def test_a_shot_that_misses_still_counts_as_an_attack_for_other_rules():
    rule, struck = Rule("witness", "Witness", "9"), []

    @rule.on(hooks.combat.STRUCK)
    async def witness(referee, strike):
        struck.append((strike.defender.id, strike.damage))

    archery(rules=[rule]).shoot("hero", "m1", "skull skull fumble", "2")
    assert struck == [("m1", 0)]


@pytest.mark.rule("9.12/ho-ho")
def test_a_harmless_shot_does_no_damage_even_with_a_crown():
    stage = archery()
    stage.shoot("hero", "m1", "skull crown fumble", "5", BLANKS)
    assert lost(stage, "m1") == 0


@pytest.mark.rule("9.12/ha")
@pytest.mark.parametrize(("shot", "damage"), [("skull skull fumble", 1), ("crown crown fumble", 3)])
def test_ha_takes_away_one_plain_skull(shot, damage):
    stage = archery()
    stage.shoot("hero", "m1", shot, "6", BLANKS)
    assert lost(stage, "m1") == damage


@pytest.mark.rule("9.13", "9.14")
def test_each_fumble_of_the_equipment_is_rolled_up_to_two():
    stage = archery(minion={"shot_defense": 1})
    stage.shoot("hero", "m1", HITS, "fumble fumble fumble", "crown", "crown")
    assert (stage.prompt, lost(stage, "m1")) == (None, 3)


@pytest.mark.rule("9.14/evil-laughter")
def test_the_shooter_picks_the_target_s_fumble():
    stage = archery()
    stage.shoot("hero", "m1", MISS, "fumble skull", "fumble")

    assert (stage.prompt.seat, stage.options) == ("hero", ROWS)
    stage.choose("1")
    assert lost(stage, "m1") == 3


@pytest.mark.rule("9.14", "9.14/impossible")
def test_impossible_turns_both_shields_into_skulls_that_can_be_blocked():
    assert lost(shot_at("H . m", "skull kite oval", "kite fumble", "1"), "hero") == 2


@pytest.mark.rule("9.14/no-cover")
def test_how_discards_the_cover_dice():
    assert lost(shot_at("H = m", HITS, "kite fumble", "crown", "2"), "hero") == 2


@pytest.mark.rule("9.14/no-items")
def test_surprise_discards_the_equipment_s_dice():
    assert lost(shot_at("H = m", HITS, "crown fumble", "kite", "3"), "hero") == 2


@pytest.mark.rule("9.14/no-items")
def test_a_second_fumble_is_still_rolled_after_its_die_is_discarded():
    assert lost(shot_at("H = m", HITS, "fumble fumble", "crown", "3", "2"), "hero") == 3


@pytest.mark.rule("9.14/oh-no")
def test_a_shot_glances_to_a_friend_within_3_who_defends_afresh_and_cannot_pass_it_on():
    stage = shot_at("F . . H . m", HITS, "crown fumble", "4")

    assert stage.prompt.seat == "friend"
    stage.roll("kite fumble", "4")
    assert (stage.prompt, lost(stage, "hero", "friend")) == (None, (0, 2))


@pytest.mark.rule("9.14/oh-no")
@pytest.mark.parametrize("picture", ["F . . . H . m", "F|H . m"])
def test_it_does_not_glance_to_one_farther_off_or_behind_a_wall(picture):
    stage = shot_at(picture, HITS, "kite fumble", "4")
    assert (stage.prompt, lost(stage, "hero", "friend")) == (None, (2, 0))


@pytest.mark.rule("9.14/grrr", "9.14/aaah")
@pytest.mark.parametrize(
    ("rows", "points"), [("6 crown", [1, 2]), ("5 crown", [0, 2]), ("5 6", [0, 1])]
)
def test_lost_action_points_come_out_of_the_next_turns(rows, points):
    stage = shot_at("F H . m", MISS, "fumble fumble", *rows.split())
    found = []
    for _round in points:
        stage.end_turn()
        found.append(stage["hero"].ap)
        stage.skip_to(MASTER)
    assert found == points


def test_a_table_may_spare_monsters_their_fumbles():
    readings = {"monsters_fumble": False}
    stage = shot_at("H . m", "skull fumble fumble", "fumble skull", readings=readings)
    assert (stage.prompt.seat, stage.prompt.key) == ("hero", "fumble-9.14")
    stage.roll("crown")

    stage.do("place", "m1", square=(1, 0))
    stage.attack("m1", "hero", "skull fumble", BLANKS)
    stage.attack("hero", "m1", "skull oval", "fumble fumble")
    assert (stage.prompt, lost(stage, "hero", "m1")) == (None, (2, 1))
