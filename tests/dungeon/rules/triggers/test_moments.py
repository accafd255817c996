"""Each moment comes when it should, for whom it should, and some can be changed."""

import pytest

from tests.support.dungeon.special.rule_parts import (
    AMOUNT,
    COUNT,
    PREVENT,
    WOUND,
    RuleStage,
    always,
    area,
    keep,
)
from tests.support.dungeon.spells import cast, spell, with_spells
from tests.support.dungeon.stage import door, words
from tqt.dungeon.checking import ineffective
from tqt.dungeon.rules.effects.figures.points import Wound

ROOMS = "H ./, , ,"
RAT = {"side": "monsters"}


def said(text):
    return {"do": "read", "text": text}


def test_the_moments_of_a_round_come_in_order():
    whens = "start", "round", "turn", "turn_end", "warlock_turn", "round_end"
    stage = RuleStage("H .", *(always(when, said(f"<{when}")) for when in reversed(whens)))
    stage.end_turn()
    heard = [line[1:] for line in stage.log() if line.startswith("<")]
    assert heard == [*whens, "round", "turn"]


def test_a_turn_is_an_adventurers_unless_the_rule_says_whose():
    stage = RuleStage("H . m m", always("turn_end", WOUND, actor=RAT), always("turn_end"))
    stage.skip_to("hero")
    assert ([stage[id].lp for id in ("hero", "m1", "m2")], stage.n) == ([8, 2, 2], 1)


def test_an_ending_at_the_end_of_a_round_begins_no_other():
    stage = RuleStage("H .", always("round_end", {"do": "end", "won": False}, round=2))
    stage.end_turn()
    stage.end_turn()
    assert (stage.state.phase, stage.state.round) == ("ended", 2)


def test_the_last_rules_reach_those_who_have_left_and_count_for_the_verdict():
    last = always("end", {"do": "gold", "coins": 9}, {"do": "achieve", "objective": "out"})
    stage = RuleStage("H >", last, objectives=[{"id": "out", "text": "Get out."}])
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    stage.do("leave", "hero")
    assert (stage["hero"].gold, stage.state.won) == (9, True)


@pytest.mark.parametrize(
    ("when", "fields", "times"),
    [
        ("enter", {"at": [0, 0]}, 1),
        ("enter", {}, 1),
        ("enter", {"area": "far"}, 1),
        ("leave", {"at": [0, 0]}, 2),
        ("leave", {"area": "far"}, 1),
        ("step", {"area": "far"}, 3),
        ("step_off", {"at": [1, 0]}, 3),
        ("cross", {}, 3),
        ("cross", {"door": [1, 0, "E"], "at": [0, 0]}, 1),
        ("cross", {"actor": RAT}, 0),
    ],
)
def test_comings_and_goings(when, fields, times):
    stage = RuleStage(ROOMS, always(when, **fields), areas=[area("far", (3, 0), (4, 0))])
    stage.move("hero", "6 6")
    stage.step("hero", (4, 0), (0, 0), (2, 0))
    assert stage.n == times


def test_a_plain_rule_fires_at_the_first_step_inside_its_room():
    stage = RuleStage(ROOMS, {"when": "enter", "at": [0, 0], "then": [COUNT]})
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    assert stage.n == 1


def test_any_door_and_each_monster_that_it_shows():
    stage = RuleStage("H+m m+m", always("open"), always("appears", WOUND))
    stage.move("hero", "3 3")
    stage.open("hero", (0, 0), (1, 0))
    hidden = [each.lp for each in stage.state.hidden_monsters.values()]
    assert (stage.n, stage["m1"].lp, stage["m2"].lp, hidden) == (1, 2, 2, [3])


def test_a_spoiled_search_looks_like_any_that_finds_nothing():
    spoiled, bare = RuleStage("H .?.", always("search", PREVENT)), RuleStage("H .|.")
    for stage in spoiled, bare:
        stage.do("search", "hero", value="doors")
    assert spoiled.state.doors[door((1, 0), (2, 0))] == "secret"
    assert (spoiled.log(), spoiled.view()) == (bare.log(), bare.view())


def test_an_exit_can_be_refused():
    stage = RuleStage("H >", always("exit", PREVENT, times=1))
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    stage.do("leave", "hero")
    assert stage["hero"].on_board
    stage.do("leave", "hero")
    assert stage["hero"].status == "left"


def test_a_trap_can_be_replaced():
    trap = {"kind": "pit", "at": [1, 0]}
    stage = RuleStage("H . .", always("trap", PREVENT, COUNT, at=[1, 0]), traps=[trap])
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    assert (stage.n, stage["hero"].lp, stage["hero"].sunk) == (1, 8, "")


@pytest.mark.parametrize(
    ("when", "number", "value"),
    [
        ("attack", 7, 7),
        ("attack_rolled", {"number": "faces", "face": "crown"}, 1),
        ("defense_rolled", {"number": "faces", "face": "kite", "roll": "defense"}, 2),
        ("attack_over", AMOUNT, 2),
        ("wounding", AMOUNT, 2),
        ("wounded", {"number": "value", "what": "lp"}, 1),
    ],
)
def test_the_moments_of_an_attack(when, number, value):
    rule = always(when, keep(number), actor={"side": "adventurers"}, victim=RAT)
    stage = RuleStage("H m", rule, always(when, keep(99), actor=RAT))
    stage.attack("hero", "m1", "skull crown", "kite kite")
    assert stage.n == value


@pytest.mark.parametrize(
    ("when", "effect", "lp"),
    [
        ("attack", PREVENT, 3),
        ("defense_rolled", PREVENT, 3),
        ("wounding", PREVENT, 3),
        ("wounding", {"do": "change_loss"}, 2),
        ("wounded", PREVENT, 1),
    ],
)
def test_a_wound_can_be_lessened_until_it_is_dealt(when, effect, lp):
    stage = RuleStage("H m", always(when, effect))
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert stage["m1"].lp == lp


def test_a_rule_that_can_do_nothing_at_its_moment_is_remarked_on():
    scenario = RuleStage("H m", always("wounded", PREVENT)).scenario
    [remark] = map(words, ineffective.remarks(scenario.adventure, scenario.content))
    assert "means nothing at this rule's moment" in remark


def test_a_death_has_a_killer_and_a_place():
    near = {"do": "for", "who": {"within": 1, "others": True}, "then": [WOUND]}
    melee = {"if": "done_by", "means": "melee"}
    rules = always("dies", near, provided=[melee]), always("kills", {"do": "gold", "coins": 5})
    stage = RuleStage("H m m . F", *rules, sheets={"minion": {"lp": 1}})
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert [stage[id].lp for id in ("hero", "m2", "friend")] == [7, 0, 8]
    assert (stage["hero"].gold, stage["friend"].gold) == (5, 0)


def test_a_figure_that_a_last_wound_heals_lives():
    stage = RuleStage(
        "H m", always("wounded", {"do": "heal", "lp": 2}), sheets={"minion": {"lp": 2}}
    )
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert stage["m1"].on_board


def test_an_item_that_is_given_handed_on_or_used():
    rules = (
        always(
            "start",
            {"do": "for", "who": {"kind": "hero"}, "then": [{"do": "give", "item": "bandages"}]},
        ),
        always("gains", item="bandages"),
        always("gains", keep(99), item="dagger"),
        always(
            "uses", {"do": "gold", "coins": 3}, provided=[{"if": "with_item", "item": "bandages"}]
        ),
    )
    stage = RuleStage("H F", *rules)
    stage.do("exchange", "hero", value="friend")
    stage.choose("give:bandages")
    stage.choose("done")
    stage.skip_to("friend")
    stage.do(
        "use:bandages", "friend", square=stage.offer("use:bandages", "friend").squares and (0, 0)
    )
    assert (stage.n, stage["friend"].gold) == (2, 3)


@pytest.mark.parametrize(("element", "lp"), [("aer", 3), ("aqua", 2)])
def test_the_spells_of_one_element_can_be_stopped(element, lp):
    rule = always("casts", PREVENT, victim=RAT, provided=[{"if": "with_spell", "element": element}])
    stage = with_spells("H m", {"zap": spell(Wound(1), target="enemy")}, triggers=[rule])
    cast(stage, "zap", (1, 0))
    assert stage["m1"].lp == lp
