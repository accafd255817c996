"""Standing rules, and the traits that they can give."""

import pytest

from tests.support.dungeon.special.figures import (
    HALL,
    at_the_start,
    ruling,
    sheet,
    to_the_minion,
    while_always,
)
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.checking.ineffective import EMPTY, IGNORED, remarks
from tqt.dungeon.wording import Wording
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

ALARMED = {"if": "compare", "this": {"number": "variable", "variable": "alarm"}, "that": 1}


def alarmed(start):
    rule = {"name": "Roused", "who": {}, "provided": [ALARMED], "have": {"defense": 1, "move": 2}}
    return Stage(HALL, standing=[rule], variables=[{"name": "alarm", "start": start}])


def odds(stage, viewer):
    return stage.match.game.odds(stage.state, viewer, {}).of("hero", "attack", "m1")


def test_a_secret_rule_shows_players_nothing_of_its_variable_until_dice_are_rolled():
    calm, roused = alarmed(0), alarmed(1)
    for viewer in (SPECTATOR, phone("hero")):
        assert calm.view(viewer, "m1") == roused.view(viewer, "m1")
    assert odds(calm, phone("hero")) is odds(roused, phone("hero")) is None
    assert sheet(roused, "m1", GAME_MASTER).defense.value == 3
    roused.attack("hero", "m1", "skull skull")
    assert words(roused.prompt.roll.detail) == "2 Defense + 1 special rule"


def test_a_shown_rule_is_on_the_sheet_and_in_the_odds():
    stage = while_always("minion", defense=1, immune=["fire"])
    [card] = sheet(stage, "m1").cards
    assert (words(card.name), words(card.text)) == ("Twist", "defense dice +1; immune to: fire")
    assert odds(stage, phone("hero")).odds != odds(Stage(HALL), phone("hero")).odds


def test_a_rule_reads_as_a_sentence():
    scenario = alarmed(0).scenario
    said = Wording(scenario.adventure, scenario.content).of(scenario.adventure.standing[0])
    assert words(said) == (
        "For each figure, while “alarm” is 1: defense dice +1; squares of movement +2."
    )


def test_a_number_follows_the_game():
    stage = while_always("minion", attack={"number": "count", "who": {"side": "adventurers"}})
    assert sheet(stage, "m1").attack.value == 4
    ruling(stage, "remove", "friend")
    assert sheet(stage, "m1").attack.value == 3


def test_the_warlock_lifts_a_rule_from_one_figure_and_restores_it_unseen():
    stage = while_always("minion", shown=False, defense=1)
    defenses = []
    for _toggle in range(2):
        ruling(stage, "trait", "m1", "Twist")
        defenses.append(sheet(stage, "m1", GAME_MASTER).defense.value)
    assert defenses == [2, 3]
    assert not any("Twist" in line for line in stage.log())


def test_a_given_trait_lasts_its_turns():
    gift = {"do": "give_trait", "name": "Rage", "have": {"attack": 2}, "turns": 2, "shown": True}
    stage, attacks = at_the_start(gift), []
    for _turn in range(3):
        attacks.append(sheet(stage, "hero").attack.value)
        stage.skip_to("hero")
    assert attacks == [4, 4, 2]


def test_a_trait_is_taken_away_by_name():
    gifts = ({"do": "give_trait", "name": n, "have": {"attack": 1}, "shown": True} for n in "AB")
    stage = at_the_start(to_the_minion(*gifts, {"do": "take_trait", "name": "A"}))
    assert [words(card.name) for card in sheet(stage, "m1").cards] == ["B"]


def test_a_lent_ability_works():
    stage = while_always("minion", abilities=["venom", "spinneret"])
    stage.skip_to(MASTER)
    assert not stage.offer("use:spinneret", "m1").barred
    stage.attack("m1", "hero", "skull skull", "skull skull")
    assert [each.condition for each in stage["hero"].conditions] == ["poisoned"]


@pytest.mark.parametrize("switch", [(), ("set_movement",), ("rolled_movement",)])
def test_fixed_movement_dice_are_rolled_under_any_way_of_moving(switch):
    stage = while_always("minion", move_dice=1, staging={"switches": switch})
    stage.skip_to(MASTER)
    assert stage.offer("step", "m1").barred
    stage.move("m1", "3")
    assert stage.state.move.points == 3


def test_extra_blows_follow_in_one_action():
    stage = while_always("hero", blows=1)
    assert odds(stage, phone("hero")) is None
    stage.attack("hero", "m1", *["skull kite", "skull skull"] * 2)
    assert (stage["m1"].lp, stage["hero"].ap) == (1, 1)


@pytest.mark.parametrize(
    ("way", "picture"),
    [("figures", "H m ."), ("furniture", "H = ."), ("walls", "H|. .\n.|. .\n. . .")],
)
def test_a_figure_passes_through_what_its_trait_names(way, picture):
    through, plain = while_always("hero", picture, passes=[way]), Stage(picture)
    for stage in (through, plain):
        stage.move("hero", "1 1")
    assert (2, 0) in through.reach("hero") - plain.reach("hero")
    assert ((1, 0) in through.reach("hero")) == (way == "walls")
    through.step("hero", (2, 0))
    assert through["hero"].square == (2, 0)


def test_an_untouchable_monster_is_no_target():
    assert while_always("minion", untouchable=True).offer("attack", "hero").barred


def test_only_the_warlocks_ruling_harms_the_invulnerable():
    rule = {"name": "Safe", "who": {"tag": "minion"}, "have": {"invulnerable": True}, "shown": True}
    stage = at_the_start(to_the_minion({"do": "wound", "lp": 1}), standing=[rule])
    assert stage["m1"].lp == 3
    forecast = odds(stage, phone("hero"))
    assert forecast is None or not forecast.odds.wound
    stage.do("attack", "hero", value="m1")
    stage.answer(2, by=GAME_MASTER)
    assert stage["m1"].lp == 1


def test_a_weapon_with_the_right_tag_gets_through():
    stage = while_always("minion", harmed_by_tags=["heavy"])
    stage.attack("hero", "m1", "skull kite", "skull skull")
    assert stage["m1"].lp == 3
    ruling(stage, "grant", "hero", "maul")
    stage.do("attack", "hero", value="m1")
    stage.roll(" ".join(["skull"] + ["kite"] * (stage.prompt.roll.count - 1)), "skull skull")
    assert stage["m1"].lp == 2


def test_a_monster_that_wakes_in_the_warlocks_turn_acts_at_once():
    sleep = to_the_minion({"do": "afflict", "condition": "entranced", "turns": 9})
    stage = at_the_start(sleep, picture="H m v")
    stage.skip_to(MASTER)
    assert stage.offer("attack", "m1").barred.code == "dormant"
    ruling(stage, "unmark", "m1", "condition:entranced")
    assert not stage.offer("attack", "m1").barred


def test_a_ghostly_figure_walks_through_a_wall_but_never_into_the_dark():
    stage = at_the_start({"do": "afflict", "condition": "ghostly"}, picture="H|.|.\n. .|.")
    stage.move("hero", "1 2")
    assert stage.view(phone("hero")).survey.reach.path((1, 0)) == [(1, 0)]
    assert (2, 0) not in stage.reach("hero")


def test_the_checker_tells_of_what_a_standing_rule_would_ignore():
    rule = {"name": "Idle", "who": {"pick": "nearest"}, "have": {}}
    scenario = at_the_start({"do": "take_trait", "name": "Rage"}, standing=[rule]).scenario
    found = [each.key for each in remarks(scenario.adventure, scenario.content)]
    assert found == [
        EMPTY(where="").key,
        IGNORED(where="", field="").key,
        "ineffective.never-given",
    ]
