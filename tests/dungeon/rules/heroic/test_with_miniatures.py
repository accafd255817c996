import pytest

from tests.support.dungeon.campaign import recruit
from tests.support.dungeon.miniatures import ARCHER, MISS, MiniatureStage, at_both_tables
from tests.support.dungeon.stage import Stage
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.model.cards import Item
from tqt.dungeon.rules.switches import PRESETS
from tqt.engine.seats import GAME_MASTER, MASTER

BOW = {
    "sheets": {"hero": {"items": ("bow",)}},
    "content": {"items": {"bow": Item("Bow", slot="weapon", shot=2)}},
}


def into_round_two(stage):
    stage.attack("hero", "m1", *MISS)
    stage.attack("m1", "hero", *MISS)


@pytest.mark.rule("H4.7C")
@at_both_tables
def test_an_action_that_begins_an_initiative_round_waits_for_its_place(has_map):
    stage = MiniatureStage("hero friend", "minion", "initiative", has_map=has_map)
    into_round_two(stage)
    stage.do("initiative", "@hero")

    stage.do("attack", "hero", value="m1")
    stage.roll("1", "6", "3")

    assert (stage.moment, stage.prompt, stage["hero"].done) == ((2, "friend"), None, [])
    assert "The order of this round has been rolled for, and Hero must wait." in stage.log()


def test_whoever_wins_the_initiative_goes_on_with_the_action():
    stage = MiniatureStage("hero friend", "minion", "initiative")
    into_round_two(stage)
    stage.do("initiative", "@hero")

    stage.do("attack", "hero", value="m1")
    stage.roll("6", "1", "3")

    assert (stage.moment, stage.prompt.key) == ((2, "hero"), "attack")


@pytest.mark.rule("H4.8B")
@at_both_tables
def test_one_who_is_beaten_in_a_malicious_turn_loses_the_action(has_map):
    stage = MiniatureStage("hero friend", "minion", "malicious", has_map=has_map)
    stage.do("malicious", f"@{MASTER}")
    stage.roll("6", "1", "6")
    assert stage.moment == (1, "friend")

    stage.do("attack", "hero", value="m1")

    assert (stage.prompt, stage["m1"].lp, "hero" in stage.state.played) == (None, 3, True)


@at_both_tables
def test_natural_movement_is_on_the_sheet_while_it_is_allowed(has_map):
    stage = MiniatureStage("hero", "minion", "natural", has_map=has_map)
    assert "Natural Movement" not in stage.badges("hero")

    stage.do("slay", "m1")

    assert "up to 12 with no roll, and unheard up to 6" in stage.badges("hero")


@at_both_tables
def test_a_large_figure_says_what_it_covers(has_map):
    sheets = {"minion": {"tags": ("large",)}}
    stage = MiniatureStage("hero", "minion", "large", sheets=sheets, has_map=has_map)

    assert "covers two squares" in stage.badges("m1")


@pytest.mark.parametrize(
    ("switch", "rolls"), [("running", ["3 4 5"]), ("kindred_running", ["3 4", "2 3"])]
)
def test_with_no_map_a_run_lasts_until_somebody_acts(switch, rolls):
    stage = MiniatureStage("hero friend", "minion", switch)
    stage.do("run", "hero")
    stage.roll(*rolls)
    assert "Hero may move 12 squares." in stage.log()
    assert (stage.state.turn, "double damage" in stage.badges("hero")) == ("friend", True)

    stage.attack("friend", "m1", *MISS)

    assert "double damage" not in stage.badges("hero")


@pytest.mark.rule("H6.18A")
def test_with_no_map_a_runner_with_two_fumbles_falls():
    stage = MiniatureStage("hero friend", "minion", "running")

    stage.do("run", "hero")
    stage.roll("fumble fumble 4")

    assert stage["hero"].prone


@pytest.mark.rule("H6.20A")
@at_both_tables
def test_a_free_attack_takes_neither_the_turn_nor_a_point(has_map):
    stage = MiniatureStage("hero", "minion", "combat_areas", has_map=has_map)

    stage.do("free_attack", "m1", value="hero")
    stage.roll("skull skull", "kite skull")

    assert (stage.moment, stage["hero"].ap, stage["hero"].lp) == ((1, "hero"), 2, 7)
    assert stage.reminders.count("a move ends beside an enemy") == 1


@pytest.mark.rule("H6.20C")
def test_one_who_runs_past_has_no_defense():
    stage = MiniatureStage("hero", "minion", "combat_areas", "running", "charge")
    assert stage.chips("free_attack", "hero") == ["run"]

    stage.do("free_attack", "m1", value="hero", chips=["run"])
    stage.roll("skull skull")

    assert (stage.prompt, stage["hero"].lp) == (None, 6)


def test_one_who_is_down_makes_no_free_attack_and_a_table_on_screen_offers_none():
    stage = MiniatureStage("hero", "minion", "combat_areas")
    stage.do("posture", "m1", value=1)

    with stage.refused("area.none"):
        stage.do("free_attack", "m1", value="hero")
    assert not Stage("H m", switches=["combat_areas"]).offer("free_attack", "m1")


@pytest.mark.rule("H8.17", "H8.18")
@at_both_tables
def test_the_whole_hog_can_be_a_charge_and_takes_the_turn(has_map):
    stage = MiniatureStage("hero friend", "minion", "whole_hog", "charge", has_map=has_map)

    stage.do("whole_hog", "friend", value="m1", chips=["charge"])

    assert (stage.state.turn, stage.prompt.roll.count) == ("friend", 3)


def test_chips_still_count_when_the_warlock_picks_another_target():
    stage = MiniatureStage("hero", "minion minion", "difficult_shot", **BOW)
    stage.do("shoot", "hero", value="m1", chips=["cover:2", "range:10"])
    stage.roll("skull skull")

    stage.reaim("m2")

    assert (stage.prompt.key, stage.prompt.roll.count) == ("cover", 3)


@pytest.mark.rule("H8.19")
@at_both_tables
def test_a_second_attacker_in_a_round_takes_a_die(has_map):
    stage = MiniatureStage("hero", "minion minion", "inferiority", has_map=has_map)
    stage.attack("m1", "hero", *MISS)

    stage.attack("m2", "hero", "skull skull")

    assert stage.prompt.roll.count == 1


@at_both_tables
def test_spreading_attacks_is_a_badge_and_no_bar(has_map):
    stage = MiniatureStage("hero friend", "minion", "distribution", has_map=has_map)

    stage.attack("m1", "hero", *MISS)

    assert list(stage.offer("attack", "m1").values) == ["hero", "friend"]
    assert "Attacked this round" in stage.badges("hero")


@pytest.mark.rule("H9.17")
@at_both_tables
def test_a_risky_shot_with_no_crown_hits_whoever_is_named_and_not_the_cover(has_map):
    stage = MiniatureStage("hero friend third", "minion", "risky_shot", has_map=has_map, **BOW)
    stage.do("shoot", "hero", value="m1", chips=["risky_shot", "cover:2"])
    stage.roll("skull skull")
    assert {option.id for option in stage.prompt.options} == {"friend", "third"}

    stage.choose("third")

    assert (stage.prompt, stage["third"].lp, stage["m1"].lp) == (None, 6, 3)


@pytest.mark.rule("H9.17")
def test_a_risky_shot_with_a_crown_flies_true():
    stage = MiniatureStage("hero friend", "minion", "risky_shot", **BOW)

    stage.do("shoot", "hero", value="m1", chips=["risky_shot"])
    stage.roll("crown skull")

    assert (stage.prompt, stage["friend"].lp, stage["m1"].lp) == (None, 8, 1)


def test_given_only_the_outcome_of_a_risky_shot_the_warlock_says_who_is_hit():
    stage = MiniatureStage("hero friend", "minion", "risky_shot", **BOW)
    stage.do("shoot", "hero", value="m1", chips=["risky_shot"])
    stage.answer(2, by=GAME_MASTER)

    stage.choose("m1")

    assert (stage["friend"].lp, stage["m1"].lp) == (8, 1)


def test_with_nobody_to_shoot_past_no_shot_is_risky():
    stage = MiniatureStage("hero", "minion", "risky_shot", **BOW)

    assert "risky_shot" not in stage.chips("shoot", "hero")


@pytest.mark.rule("H12.7", "H9.18")
@at_both_tables
def test_aim_takes_the_turn_and_the_chips_of_a_shot(has_map):
    stage = MiniatureStage("hero", "minion", "aim", "disabling_shot", has_map=has_map, **BOW)
    into_round_two(stage)

    stage.do("aim", "hero", value="m1", chips=["cover:1"])
    assert stage.moment == (2, "hero")
    stage.roll("skull kite")
    stage.choose("kite")
    stage.roll("skull", "oval")

    assert (stage["m1"].lp, stage["m1"].ap) == (2, 1)


@pytest.mark.rule("H11.12C")
@at_both_tables
def test_a_blinded_player_turns_away_and_can_still_strike(has_map):
    sheets = {"hero": {"items": ("scroll_of_harsh_words", "sling"), "mp": 9}}
    stage = MiniatureStage("hero", "minion", "incantamentum", sheets=sheets, has_map=has_map)
    stage.do("read:scroll_of_harsh_words", "hero", square=stage["m1"].square)

    stage.roll("fumble " + "kite " * (stage.prompt.roll.count - 1))

    assert "turns their back to the board" in stage.reminders
    assert stage.offer("shoot", "hero").barred.rule == "H11.12·C"
    assert not stage.offer("attack", "hero").barred


@pytest.mark.rule("H12.8")
def test_with_no_map_any_friend_can_be_carried_and_put_down_at_any_moment():
    stage = MiniatureStage("hero friend third", "minion", "transport")
    stage.do("carry", "hero", value="third")
    stage.choose("yes")
    stage.attack("m1", "hero", "kite kite")
    assert stage.prompt.roll.count == 1
    stage.roll("skull")

    stage.do("set_down", "hero")

    assert (stage["third"].carrier, stage.moment) == ("", (1, MASTER))
    assert stage["third"].square != stage["hero"].square


@pytest.mark.rule("H12.8")
def test_with_no_map_a_chest_slows_its_bearer_until_it_is_put_down():
    stage = MiniatureStage("hero", "", "transport")
    stage.do("haul", "hero")
    stage.do("move", "hero")
    assert (stage.prompt.roll.count, "Carrying a chest" in stage.badges("hero")) == (1, True)
    stage.roll("3")

    stage.do("set_down", "hero")
    stage.do("move", "hero")

    assert stage.prompt.roll.count == 2


@pytest.mark.rule("H12.9A")
@at_both_tables
def test_a_guard_who_acts_interrupts_the_warlock_once(has_map):
    stage = MiniatureStage("hero friend", "minion", "on_guard", has_map=has_map)
    stage.do("on_guard", "hero")
    stage.attack("friend", "m1", *MISS)

    stage.attack("hero", "m1", "skull kite", "kite kite")
    assert (stage.moment, stage["m1"].lp, stage["m1"].ap) == ((1, MASTER), 2, 2)
    stage.attack("hero", "m1", *MISS)

    assert stage.moment == (2, "hero")
    assert "may act at once" in stage.reminders


@pytest.mark.parametrize(("verb", "value"), [("on_guard", None), ("whole_hog", "m1")])
def test_what_one_point_cannot_buy_begins_the_next_turn_of_a_guard(verb, value):
    stage = MiniatureStage("hero", "minion", "on_guard", "whole_hog")
    stage.do("on_guard", "hero")

    stage.do(verb, "hero", value=value)

    assert stage.state.round == 2


@pytest.mark.rule("H12.9A")
@at_both_tables
def test_a_guard_who_is_shot_at_is_asked(has_map):
    sheets = {"minion": ARCHER["hero"]}
    stage = MiniatureStage("hero", "minion", "on_guard", sheets=sheets, has_map=has_map)
    stage.do("on_guard", "hero")
    stage.do("shoot", "m1", value="hero")
    stage.roll("kite " * stage.prompt.roll.count)

    stage.choose("yes")

    assert (stage.moment, stage["hero"].ap) == ((1, "hero"), 1)


@pytest.mark.rule("H20")
@pytest.mark.parametrize(("chips", "tired"), [([], True), (["moved"], False), (["charge"], False)])
def test_a_move_that_is_ticked_ends_a_run_of_attacks(chips, tired):
    stage = MiniatureStage("hero", "minion", "exhaustion", "charge")
    for _attack in range(4):
        stage.attack("hero", "m1", *MISS)

    stage.do("attack", "hero", value="m1", chips=chips)
    stage.roll("kite " * stage.prompt.roll.count, "skull skull")

    assert ("Hero is exhausted: 1 action point, and half dice." in stage.log()) == tired


@pytest.mark.rule("H22.2")
@at_both_tables
def test_the_warlock_calls_an_anxiety_check_on_the_dial_as_it_stands(has_map):
    stage = MiniatureStage("hero friend", "minion", "anxiety", has_map=has_map)
    stage.do("dial:mp", "friend", value=-1)

    stage.do("anxiety:one", "friend", value="fear-2")
    stage.roll("skull kite")

    assert "Friend fails the Anxiety Check: 1 against 2." in stage.log()
    assert stage.moment == (1, "hero")


@pytest.mark.rule("H23")
@at_both_tables
def test_a_death_by_the_dial_costs_the_others_a_point(has_map):
    sheets = {"third": {"lp": 1}}
    stage = MiniatureStage("hero friend third", "minion", "losses", sheets=sheets, has_map=has_map)

    stage.do("dial:lp", "third", value=-1)
    stage.end_turn()

    assert (stage.state.turn, stage["friend"].ap) == ("friend", 1)


@pytest.mark.rule("H24")
@at_both_tables
def test_the_player_names_a_captor_among_those_who_take_prisoners(has_map):
    sheets = {"villain": {"tags": ("beast",)}}
    stage = MiniatureStage(
        "hero friend", "villain minion", "surrender", sheets=sheets, has_map=has_map
    )
    stage.do("surrender", "friend")
    assert stage.options == {"no", "m2"}

    stage.choose("m2")

    assert stage["friend"].status == "captured"


@pytest.mark.rule("H25.2")
@at_both_tables
def test_every_addiction_test_is_taken_though_no_turn_is_ever_ended(has_map):
    party = recruit(), recruit("friend", craving=-1), recruit("third", craving=1)
    stage = MiniatureStage(
        "hero friend third", "", "liquid_silver", recruits=party, has_map=has_map
    )

    stage.roll("2", "1")

    assert ["withdrawal" in stage.badges(id) for id in ("friend", "third")] == [True, False]
    assert (stage.prompt, stage.moment) == (None, (1, "hero"))


@pytest.mark.rule("H25.2")
@pytest.mark.parametrize(("face", "attack"), [("3", 0), ("4", 2)])
def test_the_warlock_calls_for_an_addiction_test_that_no_campaign_records(face, attack):
    stage = MiniatureStage("hero", "minion", "liquid_silver", recruits=(recruit(),))

    stage.do("addiction_test", "hero", value="-2")
    stage.roll(face)

    assert stage.view().party[0].attack.value == attack
    assert aftermath(stage.scenario, stage.state).party["hero"].face == ""


@at_both_tables
def test_a_card_can_be_played_whatever_turn_is_shown(has_map):
    stage = MiniatureStage(
        "hero friend", "minion", "training", fates=["only_a_scratch"], has_map=has_map
    )
    stage.teach("friend", "heroic_cards")
    stage.do("lp", "friend", value=4)
    assert stage.offer("fate:only_a_scratch", "@friend").look.hint.key == "fate.beyond"

    stage.do("fate:only_a_scratch", "@friend")

    assert (stage["friend"].lp > 4, stage.moment) == (True, (1, "hero"))


def test_a_table_that_only_turns_dials_is_asked_nothing_under_all_the_heroic_rules():
    stage = MiniatureStage("hero friend", "minion minion", *PRESETS["Veteran"])

    for figure in ("hero", "m1", "friend", "m1", "m1", "hero"):
        stage.do("dial:lp", figure, value=-1)
        assert not stage.prompt

    assert (stage.moment, stage["m1"].status) == ((1, "hero"), "eliminated")


@pytest.mark.rule("H6.18B")
@at_both_tables
def test_a_trap_hurts_a_runner_double(has_map):
    pit = {"traps": [{"kind": "pit", "at": [0, 1]}]} if has_map else {}
    stage = MiniatureStage("hero friend", "", "running", has_map=has_map, **pit)
    stage.do("run", "hero")
    stage.roll("3 4 5")

    if has_map:
        stage.do("drag", "hero", square=(0, 1))
    else:
        stage.do("spring_trap", "book", kind="pit", victim="hero")

    assert stage["hero"].lp == 6


@pytest.mark.rule("H12.9A")
def test_a_guard_is_asked_when_a_monster_is_dragged():
    stage = MiniatureStage("hero", "minion", "on_guard", has_map=True)
    stage.do("on_guard", "hero")
    stage.do("drag", "m1", square=(3, 3))

    stage.choose("yes")

    assert (stage.moment, stage["hero"].ap) == ((1, "hero"), 1)


def test_the_token_of_a_monster_holds_up_no_move():
    stage = MiniatureStage("hero", "minion", "combat_areas", has_map=True)

    stage.do("drag", "hero", square=(2, 2), via="0,1 0,2 1,2")

    assert (stage["hero"].square, stage.prompt) == ((2, 2), None)


@pytest.mark.rule("H12.8")
def test_on_a_map_the_carried_go_with_a_drag_and_only_a_neighbour_is_lifted():
    stage = MiniatureStage("hero friend third", "", "transport", has_map=True)
    assert list(stage.offer("carry", "hero").values) == ["friend"]
    stage.do("carry", "hero", value="friend")
    stage.choose("yes")

    stage.do("drag", "hero", square=(0, 2))

    assert stage["friend"].square == (0, 2)


@pytest.mark.rule("S30.3A")
def test_with_no_map_the_dying_are_carried_out():
    stage = MiniatureStage("hero friend third", "minion", "transport", "training")
    stage.do("lp", "third", value=-1)
    stage.roll("3")
    stage.do("carry", "hero", value="third")

    stage.do("leave_dungeon", "hero")

    assert stage["third"].status == "left"


@pytest.mark.rule("H26.1")
@pytest.mark.parametrize("who", ["hero", "friend"])
def test_two_crowns_that_the_app_did_not_see_draw_a_card_that_runs_out(who):
    stage = MiniatureStage("hero friend", "minion", "euphoria", fates=["only_a_scratch"])

    stage.do("euphoria", who)
    stage.do("next_round")
    assert "Heroic card" in stage.badges(who)
    stage.do("next_round")

    assert "Heroic card" not in stage.badges(who)
