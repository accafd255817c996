"""Effects that change a figure, its belongings and the decks."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.special.figures import (
    HALL,
    at_the_start,
    ruling,
    sheet,
    to_the_minion,
    with_minion,
)
from tests.support.dungeon.spells import cast
from tests.support.dungeon.stage import Stage, draw, phone, words
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.model.party import Carryover, Recruit
from tqt.engine.seats import GAME_MASTER

FLASK = {"disguises": [{"name": "A flask", "item": "fire_flask"}]}
DRAW = {"do": "draw_treasure"}
KIT = "sabre", "iron_cap", "antidote"


def on_campaign(*effects, **fields):
    scenario, _party = draw(HALL, triggers=[{"when": "start", "then": list(effects)}], **fields)
    labels = "sabre+enchanted", *KIT[1:]
    hero = Recruit(
        kind="hero", lp=8, mp=3, gold=70, items=KIT, labels=labels,
        carryover=Carryover(broken=("iron_cap",)),
    )  # fmt: skip
    return Stage(replace(scenario, party=(hero,)))


def home(stage):
    return aftermath(stage.scenario, stage.state).party["hero"]


def test_a_value_changes_within_its_limits_and_wounds_stay():
    more = {"do": "change_value", "what": "lp", "value": {"number": "count", "who": {}}}
    none = {"do": "change_value", "what": "attack", "how": "subtract", "value": 9}
    changed = sheet(at_the_start(to_the_minion({"do": "wound", "lp": 1}, more, none)), "m1")
    assert (changed.lp, changed.max_lp, changed.attack.value) == (5, 6, 0)


@pytest.mark.parametrize(("wounded", "lp"), [(False, 2), (True, 1)])
def test_a_monster_turns_into_another_kind_and_keeps_what_it_also_carried(wounded, lp):
    change = {"do": "transform", "kind": "orc", "wounded": wounded}
    rule = {"when": "start", "then": [to_the_minion({"do": "wound", "lp": 1}, change)]}
    orc = with_minion(staging={"triggers": [rule]}, items=["sling"])["m1"]
    assert (orc.kind, orc.lp, orc.items, orc.tag) == ("orc", lp, ["cleaver", "sling"], "minion")


def test_a_monster_gets_another_name_and_group():
    stage = at_the_start(to_the_minion({"do": "rename", "name": "Bob"}, {"do": "regroup"}))
    assert (words(sheet(stage, "m1").name), stage["m1"].tag) == ("Bob", "")


def test_the_warlocks_change_of_a_monster_keeps_its_own_abilities():
    stage = with_minion(abilities=["venom"], lp=5)
    stage.do("change_monster", "m1", attack=4, by=GAME_MASTER)
    changed = sheet(stage, "m1")
    assert (changed.max_lp, changed.attack.value, changed.cards[0].id) == (5, 4, "venom")


def test_a_lent_spell_is_free_runs_out_and_joins_no_deck():
    stage = at_the_start({"do": "give_spell", "spell": "ember"})
    decks = dict(stage.state.decks)
    cast(stage, "ember", (2, 0))
    while stage.prompt:
        stage.roll(" ".join(["kite"] * stage.prompt.roll.count))
    assert (stage["hero"].hand, stage["hero"].mp, stage.state.decks) == ([], 3, decks)


def test_only_its_player_learns_that_a_certain_spell_was_taken():
    stage = at_the_start(*({"do": do, "spell": "ember"} for do in ("give_spell", "take_spell")))
    assert stage["hero"].hand == []
    assert "Hero loses a spell." in set(stage.log(phone("hero"))) - set(stage.log(GAME_MASTER))


def test_one_condition_ends():
    gains = ({"do": "afflict", "condition": id, "turns": 5} for id in ("keen", "swift"))
    stage = at_the_start(*gains, {"do": "end_condition", "condition": "keen"})
    assert [each.condition for each in stage["hero"].conditions] == ["swift"]


@pytest.mark.parametrize(
    ("taken", "items", "gold"),
    [
        ({"what": ["weapon", "gold"]}, ["iron_cap", "antidote"], 0),
        ({"item": "antidote"}, ["sabre", "iron_cap"], 70),
        ({}, [], 0),
    ],
)
def test_a_rule_takes_what_it_names(taken, items, gold):
    hero = on_campaign({"do": "take_gear", **taken})["hero"]
    assert (hero.items, hero.gold) == (items, gold)


@pytest.mark.parametrize(
    ("until", "returned", "is_kept"),
    [
        ("end", False, True),
        ("end", True, True),
        ("given_back", True, True),
        ("given_back", False, False),
        ("for_good", True, False),
    ],
)
def test_what_goes_home_of_gear_that_was_taken(until, returned, is_kept):
    stage = on_campaign({"do": "take_gear", "until": until}, *[{"do": "return_gear"}] * returned)
    back = home(stage)
    kept = (("sabre+enchanted", *KIT[1:]), 70, ("iron_cap",)) if is_kept else ((), 0, ())
    assert (back.labels, back.gold, back.carryover.broken) == kept


def test_nothing_that_was_only_lent_or_disguised_goes_home():
    stage = on_campaign(
        {"do": "give_disguised", "disguise": "A flask"},
        {"do": "give_spell", "spell": "ember"},
        {"do": "change_value", "what": "lp", "value": 3},
        **FLASK,
    )
    back = home(stage)
    assert (back.items[-1], back.carryover.hand, back.lp) == ("fire_flask", (), 8)


def test_trying_what_must_be_aimed_only_shows_what_it_is():
    stage = at_the_start({"do": "give_disguised", "disguise": "A flask"}, **FLASK)
    stage.do(f"use:{stage['hero'].items[0]}", "hero")
    assert (stage["hero"].items, stage["hero"].ap, stage.prompt) == (["fire_flask"], 1, None)
    assert stage["friend"].items != ["fire_flask"]


def test_a_rule_identifies_an_item():
    gift = {"do": "give_disguised", "disguise": "A flask"}
    assert at_the_start(gift, gift, {"do": "identify"}, **FLASK)["hero"].items == ["fire_flask"] * 2


def test_an_element_is_left_out_of_the_draft():
    stage = Stage(HALL, sheets={"hero": {"magic": 3}}, barred_elements=["aer", "ignis", "aqua"])
    spells = stage.scenario.content.spells
    assert {spells[id].element for id in stage["hero"].hand} == {"terra"}


def test_the_treasure_deck_holds_what_a_rule_says():
    one = {"do": "change_deck", "card": "gold_tooth", "copies": 1}
    stage = at_the_start({"do": "change_deck"}, DRAW, one, *[DRAW] * 3)
    draws = [line for line in stage.log() if line.startswith("Treasure card")]
    assert (len(draws), len(set(draws))) == (6, 1)


def test_a_monster_that_is_hidden_again_keeps_what_is_its_own():
    own = {"items": ["sling"], "side": "neutral", "spells": [{"spell": "hex", "casts": 2}]}
    stage = with_minion("H+. m", **own)
    stage.move("hero", "1 2")
    stage.open("hero", (0, 0), (1, 0))
    ruling(stage, "conceal", "", square=(2, 0))
    [hidden] = stage.state.hidden_monsters.values()
    assert (hidden.items, hidden.hand, hidden.lists["side"]) == (["sling"], ["hex"], ("neutral",))
