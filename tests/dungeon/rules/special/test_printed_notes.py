"""Parts of the language that the notes of printed adventures ask for."""

import pytest

from tests.support.dungeon.stage import Stage, draw, words
from tqt.dungeon.checking import check, reachability
from tqt.dungeon.rules.special import variables
from tqt.dungeon.rules.special.history import VERDICTS
from tqt.engine.seats import GAME_MASTER, MASTER

HALL = """
    H . . . m
    F . . . >
"""
N = {"number": "variable", "variable": "n"}
COUNT = {"do": "set", "variable": "n", "how": "add"}
MIDDLE = {"name": "Middle", "squares": [[1, 0], [2, 0], [1, 1], [2, 1]]}
PREVENT = {"do": "prevent"}


def staged(*triggers, picture=HALL, **fields):
    fields = {"variables": [{"name": "n"}], "areas": [MIDDLE]} | fields
    stage = Stage(picture, triggers=triggers, **fields)
    assert list(check.faults(stage.scenario.adventure, stage.scenario.content)) == []
    return stage


def on_step(*then, **fields):
    return {"when": "step", "at": [1, 0], "then": then} | fields


def tread(stage):
    stage.move("hero", "5 5")
    stage.step("hero", (1, 0))


def for_all(who, *then):
    return {"do": "for", "who": who, "then": then}


def counted(stage):
    return variables.OFFSETS[stage.state, "n"]


def monsters(stage):
    return [each.kind for each in stage.state.figures.values() if not each.friendly]


@pytest.mark.parametrize("turns", [1, 2])
def test_a_figure_finishes_its_turn_and_then_misses_so_many(turns):
    stage = staged(on_step({"do": "miss_turns", "turns": turns}))
    tread(stage)
    assert (stage.state.turn, stage["hero"].ap) == (stage["hero"].seat, 1)
    for _round in range(1 + turns):
        stage.skip_to("friend")
    stage.skip_to("hero")
    assert stage.state.round == 2 + turns
    assert stage.log().count("Hero loses this turn.") == turns


def test_a_trap_that_a_search_can_find_may_have_effects_of_its_own():
    stage = staged(traps=[{"kind": "spear", "at": [1, 0], "then": [{"do": "wound", "lp": 3}]}])
    tread(stage)
    assert (stage.prompt, stage["hero"].lp) == (None, 5)


@pytest.mark.parametrize(
    ("condition", "card", "appears"),
    [
        ({"if": "card_brings_monster"}, "occupied", ["minion", "mummy"]),
        ({"if": "card_is", "card": "occupied"}, "occupied", ["minion", "mummy"]),
        ({"if": "card_is", "card": "occupied"}, "the_owner", ["minion", "orc"]),
    ],
)
def test_a_rule_can_take_the_place_of_a_treasure_card(condition, card, appears):
    instead = [PREVENT, {"do": "raise", "kind": "mummy"}]
    stage = staged(
        on_step({"do": "draw_treasure", "card": card}),
        {"when": "draws", "provided": [condition], "then": instead},
    )
    tread(stage)
    assert monsters(stage) == appears
    assert any("Treasure card" in line for line in stage.log()) == ("orc" in appears)


@pytest.mark.parametrize(
    ("to", "square"),
    [
        ({"area": "Middle", "nth": 4}, (2, 1)),
        ({"area": "Middle", "nth": {"number": "sum", "this": N, "how": "plus", "that": 2}}, (2, 0)),
        ({"area": "Middle", "nth": 0}, (1, 0)),
        ({"area": "Middle", "nth": -1}, (1, 0)),
        ({"area": "Middle", "nth": 5}, (1, 0)),
        ({"landmark": "exit"}, (4, 1)),
        ({"landmark": "start"}, (0, 0)),
    ],
)
def test_a_place_can_be_a_numbered_square_or_a_landmark(to, square):
    stage = staged(on_step({"do": "teleport_to", "to": to}))
    tread(stage)
    assert stage["hero"].square == square


@pytest.mark.parametrize(
    "effect",
    [
        for_all({"pick": "warlocks", "side": "adventurers"}, {"do": "wound", "lp": 1}),
        {"do": "teleport_to", "to": {"area": "Middle", "pick": "warlocks"}},
    ],
)
def test_the_warlock_can_make_the_choice_in_a_players_turn(effect):
    stage = staged(on_step(effect))
    tread(stage)
    assert stage.prompt.seat == MASTER


def test_a_search_can_wait_until_the_trap_that_was_found_has_been_set_off():
    waiting = {"if": "compare", "this": {"number": "traps"}, "relation": ">", "that": 0}
    stage = staged(
        {"when": "search", "times": 0, "provided": [waiting], "then": [PREVENT]},
        picture="H . . . . . . .",
        areas=[],
        traps=[{"kind": "spear", "at": [x, 0], "then": [COUNT]} for x in (1, 3)],
    )
    stage.do("search", "hero", value="traps")
    stage.do("search", "hero", value="traps")
    assert list(stage.state.traps) == ["spear-1-0"]
    stage.skip_to("hero")
    tread(stage)
    stage.do("search", "hero", value="traps")
    assert list(stage.state.traps) == ["spear-1-0", "spear-3-0"]


ALL_IN = {"if": "stands", "where": {"area": "Middle"}, "who": {"side": "adventurers"}, "all": True}


def as_soon_as(*provided, then=(COUNT,), **fields):
    return {"when": "as_soon_as", "provided": provided, "then": then} | fields


def test_a_rule_fires_as_soon_as_its_conditions_hold_whatever_made_them():
    stage = staged(as_soon_as(ALL_IN))
    tread(stage)
    assert (counted(stage), VERDICTS[stage.state][0].outcome) == (0, "unmet")
    stage.do("lp", "friend", value=0, by=GAME_MASTER)
    assert counted(stage) == 1


def test_it_fires_again_only_after_they_have_stopped_holding():
    stage = staged(as_soon_as(ALL_IN, times=0))
    stage.do("place", "friend", square=(1, 1), by=GAME_MASTER)
    tread(stage)
    stage.step("hero", (2, 0))
    assert counted(stage) == 1
    stage.step("hero", (3, 0), (2, 0))
    assert counted(stage) == 2


def test_one_such_rule_sets_off_another_and_two_cannot_loop():
    def turns(old, new):
        is_old = {"if": "compare", "this": N, "that": old}
        then = [{"do": "set", "variable": "n", "value": new}, {"do": "gold", "coins": 1}]
        return as_soon_as(is_old, then=then, times=0)

    stage = staged(turns(1, 2), turns(2, 1), on_step(COUNT))
    gold = stage["hero"].gold
    tread(stage)
    assert stage["hero"].gold == gold + 2


def test_such_a_rule_may_not_roll_in_its_conditions():
    rolls = {"if": "compare", "this": {"number": "roll"}, "that": 6}
    scenario, _party = draw(HALL, triggers=[as_soon_as(rolls)], variables=[{"name": "n"}])
    [fault] = check.faults(scenario.adventure, scenario.content)
    assert "triggers[0].provided[0]" in words(fault)


def standing(who, **have):
    return [{"name": "Bound", "who": who, "have": have}]


def test_a_figure_that_is_kept_in_may_enter_but_not_walk_through():
    stage = staged(standing=standing({"side": "adventurers"}, kept_in="Middle"))
    stage.move("hero", "5 5")
    stage.step("hero", (3, 0))
    assert stage["hero"].square == (2, 0)
    assert stage.reach("hero") <= {(1, 0), (1, 1), (2, 1)}
    stage.do("trait", "hero", value="Bound", by=GAME_MASTER)
    assert (3, 0) in stage.reach("hero")


def test_monsters_can_be_kept_out_of_an_area():
    stage = staged(standing=standing({"side": "monsters"}, kept_out="Middle"))
    stage.skip_to(MASTER)
    assert stage.reach("m1") == {(3, 0), (3, 1), (4, 1)}


def test_only_a_turncoat_can_be_attacked_by_its_own_side():
    stage = staged(standing=standing({"kind": "friend"}, turncoat=True))
    stage.attack("hero", "friend", "skull skull", "oval oval")
    assert stage["friend"].lp == 6
    stage.skip_to("friend")
    assert stage.offer("attack", "friend").barred


def test_a_rule_makes_a_monster_attack_in_an_adventurers_turn():
    stage = staged(on_step(for_all({"tag": "minion"}, {"do": "attack"}), at=[3, 0]))
    stage.move("hero", "5 5")
    stage.step("hero", (3, 0))
    stage.roll("skull skull", "oval kite")
    assert (stage["hero"].lp, stage.state.turn) == (7, "hero")


def test_such_an_attack_can_fall_on_a_friend_but_only_an_adjacent_one():
    whom = {"pick": "warlocks", "side": "adventurers"}
    stage = staged(on_step({"do": "attack", "whom": whom}, at=None, times=0))
    tread(stage)
    assert stage.prompt is None
    stage.step("hero", (1, 1))
    stage.roll("skull skull", "oval oval")
    assert stage["friend"].lp == 6


def test_the_warlocks_turn_can_be_brought_forward_but_not_repeated():
    stage = staged(on_step(for_all({"tag": "minion"}, {"do": "go_next"})))
    tread(stage)
    turns = []
    for _turn in range(4):
        stage.end_turn()
        turns.append((stage.state.round, stage.state.turn))
    assert turns == [(1, MASTER), (1, "friend"), (2, "hero"), (2, "friend")]


@pytest.mark.parametrize("switches", [(), ("training",), ("unconscious",)])
def test_a_figure_is_knocked_out_in_place_of_dying_and_wakes_when_healed(switches):
    is_out = {"if": "compare", "this": {"number": "value"}, "relation": "<=", "that": 0}
    wound = {"do": "wound", "lp": 20}
    stage = staged(
        on_step(wound, wound),
        {"when": "wounded", "provided": [is_out], "then": [{"do": "knock_out"}]},
        {"when": "round", "round": 5, "then": [{"do": "heal", "lp": 1}]},
        switches=switches,
    )
    tread(stage)
    while stage.state.round < 5:
        assert (stage["hero"].on_board, stage["hero"].lp, stage["hero"].helpless) == (True, 0, True)
        stage.end_turn()
    assert (stage["hero"].lp, stage["hero"].helpless, stage.state.turn) == (1, False, "hero")


def test_a_rule_can_take_just_the_weapon_that_strikes():
    breaks = {"do": "take_gear", "wielded": True, "until": "for_good"}
    stage = staged(
        {"when": "attack_over", "then": [breaks]},
        picture="H m . . .\n. . . . .",
        sheets={"hero": {"items": ("arming_sword", "sling", "buckler"), "attack": 0}},
    )
    stage.do("attack", "hero", value="m1")
    while stage.prompt:
        stage.roll("kite " * stage.prompt.roll.count)
    assert sorted(stage["hero"].items) == ["buckler", "sling"]


def test_a_monster_arrives_with_its_own_values_and_can_cast_though_proof_against_spells():
    own = {"lp": 9, "spells": [{"spell": "night_shift"}]}
    arrives = {"do": "reinforce", "kind": "villain", "where": {"at": [3, 1]}, "own": own}
    stage = staged(on_step(arrives), standing=standing({"kind": "villain"}, immune=["spell"]))
    tread(stage)
    assert stage["m2"].lp == 9
    assert [line for line in stage.log() if "Villain" in line] == [
        "Revealed: Villain.",
        "Enter Villain.",
    ]
    stage.skip_to(MASTER)
    stage.do("cast:night_shift", "m2")
    assert monsters(stage) == ["minion", "villain", "skeleton"]


def test_the_square_behind_a_false_door_raises_no_doubt():
    scenario, _party = draw("> H . . .+.", doors=[{"edge": [4, 0, "E"], "false": True}])
    assert list(reachability.doubts(scenario.adventure, scenario.content)) == []
