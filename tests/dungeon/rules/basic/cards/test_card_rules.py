"""Special rules on abilities, items and conditions, and the language on cards that are played."""

import pytest

from tests.support.dungeon.miniatures import MiniatureStage, at_both_tables
from tests.support.dungeon.special.cards import bearing
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.views.special_rules import SPECIAL_RULES
from tqt.engine.seats import GAME_MASTER, MASTER

WOUND = {"do": "wound", "lp": 1}
SAYS = {"do": "read", "text": "Clang!"}
BURSTS = {
    "when": "dies",
    "then": [{"do": "for", "who": {"within": 1, "others": True}, "then": [WOUND]}],
}
CHARGE = {"do": "set", "variable": "rage", "how": "add"}


def on_victim(*effects):
    return {"do": "for", "who": {"pick": "victim"}, "then": list(effects)}


def panel(stage):
    return stage.view(GAME_MASTER, SPECIAL_RULES).special_rules


def test_on_each_crown_it_pushes_the_target():
    crowns = {"number": "faces", "face": "crown"}
    pushes = {"do": "repeat", "times": crowns, "then": [on_victim({"do": "push"})]}
    stage = bearing("H m . . .", hero=[{"when": "attack_over", "then": [pushes]}])
    stage.attack("hero", "m1", "crown crown", "kite kite")
    assert stage.prompt.seat == "hero"
    stage.choose((2, 0))
    stage.choose((3, 0))
    assert (stage.tokens(), stage.prompt) == ({"hero": (0, 0), "m1": (3, 0)}, None)


def test_a_push_without_following_needs_no_adjacency_and_stops_when_declined():
    push = on_victim({"do": "push_back", "squares": 4})
    stage = bearing("H m . . . . .", hero=[{"when": "attack_over", "then": [push]}])
    stage.attack("hero", "m1", "skull kite", "kite kite")
    for choice in ((2, 0), (3, 0), "no"):
        stage.choose(choice)
    assert (stage.tokens(), stage.prompt) == ({"hero": (0, 0), "m1": (3, 0)}, None)


def test_when_it_dies_it_bursts_and_no_other_bearer_does():
    stage = bearing("H m F m", minion=[BURSTS], sheets={"minion": {"lp": 1}})
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert [stage[id].lp for id in ("hero", "friend", "m2")] == [7, 7, 1]


def test_one_burst_sets_off_the_next():
    stage = bearing("H m m F", minion=[BURSTS], sheets={"minion": {"lp": 1}})
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert (stage["m2"].status, stage["hero"].lp, stage["friend"].lp) == ("eliminated", 7, 7)


@pytest.mark.parametrize("section", ["items", "conditions"])
def test_an_item_or_a_condition_bursts_too(section):
    card = {"name": "Bomb", "rules": [BURSTS]}
    card |= {"slot": "pack"} if section == "items" else {"icon": "ban"}
    curse = {"when": "attack", "then": [on_victim({"do": "afflict", "condition": "bomb"})]}
    stage = Stage(
        "H m",
        content={section: {"bomb": card}},
        sheets={"minion": {"lp": 1, "items": ("bomb",) * (section == "items")}},
        triggers=[curse] * (section == "conditions"),
    )
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert stage["hero"].lp == 7


def test_a_rule_is_about_its_bearer_unless_it_says_who():
    thorns = {"when": "attack_over", "victim": {"pick": "bearer"}, "then": [WOUND]}
    own = {"when": "attack_over", "then": [SAYS]}
    stage = bearing("H m F v", minion=[thorns], friend=[own])
    stage.attack("hero", "m1", "kite kite", "kite kite")
    assert stage["hero"].lp == 7 and "Clang!" not in str(stage.log(GAME_MASTER))
    stage.skip_to("friend")
    stage.attack("friend", "m2", "kite kite", "kite kite")
    assert stage["friend"].lp == 8 and "Clang!" in str(stage.log(GAME_MASTER))


def test_a_moment_that_is_nobody_s_falls_on_each_living_bearer_every_time():
    stage = bearing("H m m", minion=[{"when": "round_end", "then": [WOUND]}])
    stage.do("remove", "m2")
    for _round in range(2):
        stage.skip_to(MASTER)
        stage.skip_to("hero")
    assert (stage["m1"].lp, stage["hero"].lp) == (1, 8)


def test_a_limited_rule_is_counted_for_each_bearer():
    once = {"when": "wounding", "times": 1, "then": [{"do": "prevent"}]}
    stage = bearing("m H m", minion=[once])
    for target in ("m1", "m2", "m1"):
        stage.attack("hero", target, "skull kite", "kite kite")
        stage.skip_to(MASTER)
        stage.skip_to("hero")
    assert (stage["m1"].lp, stage["m2"].lp) == (2, 3)


@pytest.mark.parametrize(("other", "lp"), [(1, 2), (3, 3)])
def test_a_weapon_s_rule_needs_a_blow_with_that_weapon(other, lp):
    sting = {"when": "attack_over", "then": [on_victim(WOUND)]}
    items = {
        "sting": {"name": "Sting", "slot": "weapon", "attack": 2, "rules": [sting]},
        "club": {"name": "Club", "slot": "weapon", "attack": other},
    }
    hero = {"attack": 0, "items": ("sting", "club")}
    stage = Stage("H m", content={"items": items}, sheets={"hero": hero})
    stage.attack("hero", "m1", "kite " * max(2, other), "kite kite")
    assert stage["m1"].lp == lp


def test_a_card_keeps_a_counter_on_its_bearer_which_the_warlock_can_set():
    full = {"if": "compare", "this": {"number": "variable", "variable": "rage"}, "that": 2}
    rules = [
        {"when": "attack_over", "then": [CHARGE]},
        {"when": "changed", "variable": "rage", "provided": [full], "then": [WOUND]},
    ]
    stage = bearing("H m F", hero=rules, friend=rules)
    stage.attack("hero", "m1", "kite kite", "kite kite")
    assert {each.figure: each.value for each in panel(stage).variables} == {
        "hero": 1, "friend": 0, "m1": 0,
    }  # fmt: skip
    stage.do("set_variable", "special", variable="rage", number=2, figure="hero")
    assert (stage["hero"].lp, stage["friend"].lp) == (7, 8)


def test_the_warlock_reads_mutes_and_fires_a_card_s_rule():
    stage = bearing("H m m", minion=[{"when": "wounded", "then": [{"do": "heal", "lp": 1}]}])
    [shown] = panel(stage).rules
    assert (shown.key, words(shown.title)) == ("abilities.minion.0", "Knack")
    assert words(shown.event) == "The card's bearer is wounded (every time)"
    stage.do("mute_rule", "special", value=shown.key)
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert stage["m1"].lp == 1
    stage.do("fire_rule", "special", rule=shown.key, figure="m1")
    assert stage["m1"].lp == 2


def test_a_card_with_no_text_shows_its_rules_on_the_sheet():
    stage = bearing("H m", hero=[{"when": "turn", "then": [{"do": "heal", "lp": 1}]}])
    [card] = stage.view(phone("hero")).party[0].cards
    assert words(card.text).startswith("The card's bearer begins a turn (every time): ")


def test_a_rule_that_loops_is_stopped_and_named():
    stage = bearing("H m", minion=[{"when": "wounding", "then": [WOUND]}])
    stage.attack("hero", "m1", "skull kite", "kite kite")
    assert any(
        line.startswith("Knack was going round in a loop") for line in stage.log(GAME_MASTER)
    )


def test_a_card_gives_its_bearer_an_action():
    stage = bearing("H F", hero=[{"when": "action", "label": "Bleed", "then": [WOUND]}])
    [verb] = {offer.verb for offer in stage.match.offers(GAME_MASTER) if "act:" in offer.verb}
    stage.do(verb, "hero")
    assert (stage["hero"].lp, stage["friend"].lp) == (7, 8)


@pytest.mark.parametrize(("face", "lp"), [("6", 5), ("1", 7)])
def test_a_potion_branches_on_a_roll(face, lp):
    high = {"if": "compare", "this": {"number": "roll"}, "relation": ">", "that": 3}
    gamble = {"do": "if", "provided": [high], "then": [WOUND | {"lp": 3}], "otherwise": [WOUND]}
    brew = {"name": "Brew", "slot": "pack", "deck": "potion", "use": {"effects": [gamble]}}
    stage = Stage("H", content={"items": {"brew": brew}}, sheets={"hero": {"items": ("brew",)}})
    stage.do("use:brew", "hero")
    stage.roll(face)
    assert stage["hero"].lp == lp


@at_both_tables
def test_with_miniatures_people_are_told_to_finish_a_burst(has_map):
    stage = MiniatureStage(
        has_map=has_map,
        sheets={"minion": {"lp": 1, "abilities": ("burst",)}},
        content={"abilities": {"burst": {"name": "Burst", "rules": [BURSTS]}}},
    )
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert "Burst (Minion 1) depends on where figures stand." in str(stage.log())


def test_the_ew_is_told_why_a_cards_rule_did_not_fire_whatever_others_do_afterwards():
    angry = {"if": "compare", "this": {"number": "variable", "variable": "rage"}, "that": 1}
    rules = [{"when": "attack_over", "provided": [angry], "then": [SAYS]}]
    stage = bearing("H m F", hero=rules)

    def why():
        return words(panel(stage).rules[0].why)

    assert why() == "What it waits for has not happened yet."
    stage.attack("hero", "m1", "kite kite", "kite kite")
    told = why()
    assert told.startswith("In round 1, for Hero, it did not fire, because this was not so:")
    assert "rage" in told
    stage.do("end_turn", "hero")
    stage.attack("friend", "m1", "kite kite", "kite kite")
    assert why() == told


def test_with_no_map_nobody_is_asked_for_a_square_and_people_are_told():
    where = {"of": {"pick": "all"}, "pick": "chosen"}
    calls = {"when": "attack_over", "then": [{"do": "reinforce", "kind": "minion", "where": where}]}
    stage = MiniatureStage(
        has_map=False,
        sheets={"hero": {"abilities": ("horn",)}},
        content={"abilities": {"horn": {"name": "Horn", "rules": [calls]}}},
    )
    stage.attack("hero", "m1", "kite kite", "kite kite")
    assert stage.prompt is None
    assert "Horn (Hero) depends on where figures stand." in str(stage.log())
