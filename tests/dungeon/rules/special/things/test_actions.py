"""Actions of the author's making, and shops."""

import pytest

from tests.support.dungeon.party_stage import PartyStage
from tests.support.dungeon.stage import Stage, draw, phone, words
from tqt.dungeon.checking import check
from tqt.dungeon.rules.special.things.actions import code_of
from tqt.engine.seats import GAME_MASTER

HALL = """
    H . . . .+.
    F m . . >|.
"""
PRAY = f"act:{code_of('Pray')}"
BOO = {"do": "read", "text": "Boo!"}
ALARM = {
    "if": "compare",
    "this": {"number": "variable", "variable": "alarm"},
    "relation": "=",
    "that": 1,
}
DELIVERED_BY = {"number": "objects", "that_are": "delivered", "who": {}}


def pray(**fields):
    return {"when": "action", "label": "Pray", "then": [BOO]} | fields


def staged(*triggers, **fields):
    return Stage(HALL, triggers=triggers, variables=[{"name": "alarm"}], **fields)


def test_it_takes_a_special_action_and_is_offered_as_often_as_it_says():
    stage = staged(pray(times=2))
    stage.do(PRAY, "hero")
    assert (stage["hero"].ap, stage.log()[-2:]) == (1, ["Hero: Pray", "Boo!"])
    with stage.refused("once-a-turn"):
        stage.do(PRAY, "hero")
    stage.end_turn()
    stage.do(PRAY, "friend")
    assert stage.offer(PRAY, "hero") is None


def test_one_square_of_a_piece_of_furniture_stands_for_all_of_it():
    table = {"kind": "table", "at": [1, 0], "size": [3, 1]}
    stage = staged(pray(place={"at": [3, 0]}), props=[table])
    assert stage.offer(PRAY, "friend") is None
    stage.do(PRAY, "hero")
    assert stage.log()[-1] == "Boo!"


def test_a_free_one_leaves_the_move_open_but_waits_for_the_turn():
    stage = staged(pray(free=True, times=0))
    stage.move("hero", "2 2")
    stage.do(PRAY, "hero")
    assert (stage["hero"].ap, stage.state.move.points) == (1, 4)
    with stage.refused("out-of-turn"):
        stage.do(PRAY, "friend")


@pytest.mark.parametrize(
    ("fields", "offered"),
    [
        ({"place": {"at": [1, 0]}}, ["hero"]),
        ({"place": {"at": [0, 0]}}, ["hero", "friend"]),
        ({"place": {"at": [0, 0]}, "on_it": True}, ["hero"]),
        ({"actor": {"kind": "friend"}}, ["friend"]),
        ({"actor": {"side": "monsters"}}, ["m1"]),
        ({"provided": [ALARM]}, []),
    ],
)
def test_who_is_offered_it(fields, offered):
    stage = staged(pray(**fields))
    assert [id for id in ("hero", "friend", "m1") if stage.offer(PRAY, id)] == offered


def test_one_that_is_not_offered_leaves_no_trace_on_a_phone():
    hidden = pray(provided=[ALARM]), pray(place={"at": [5, 0]})
    with_them, without = staged(*hidden), staged()
    assert with_them.view(phone("hero")) == without.view(phone("hero"))
    assert with_them.match.offers(phone("hero")) == without.match.offers(phone("hero"))


def test_it_can_be_done_to_a_figure_beside():
    stab = {"do": "for", "who": {"pick": "victim"}, "then": [{"do": "wound", "lp": 1}]}
    stage = staged(pray(victim={"kind": "minion"}, then=[stab]))
    assert stage.offer(f"{PRAY}:m1", "hero") is None
    stage.end_turn()
    stage.do(f"{PRAY}:m1", "friend")
    assert stage["m1"].lp == 2


def test_it_costs_its_gold():
    stage = staged(pray(gold=50))
    with stage.refused("shop.too-dear"):
        stage.do(PRAY, "hero")
    stage.do("gold", "hero", value=70, by=GAME_MASTER)
    stage.do(PRAY, "hero")
    assert stage["hero"].gold == 20


@pytest.mark.parametrize(("face", "line"), [("5", "Boo!"), ("2", "Nothing comes of it.")])
def test_a_condition_that_needs_a_roll_is_rolled_once_it_is_paid_for(face, line):
    lucky = {"if": "compare", "this": {"number": "roll"}, "relation": ">=", "that": 4}
    stage = staged(pray(provided=[lucky]))
    stage.do(PRAY, "hero")
    stage.roll(face)
    assert (stage["hero"].ap, stage.log()[-1]) == (1, line)


def test_a_shop_opened_by_an_effect_sells_a_service_at_the_table_s_coinage():
    ware = {"name": "A blessing", "price": 50, "stock": 2, "then": [BOO]}
    shops = [{"name": "Shrine", "wares": [ware]}]
    stage = staged(
        pray(then=[{"do": "open_shop", "shop": "Shrine"}]), shops=shops, switches=["small_gold"]
    )
    stage.do("gold", "hero", value=120, by=GAME_MASTER)
    stage.do(PRAY, "hero")
    assert words(stage.prompt.options[0].label) == "A blessing: 10 gold (2 left)"
    stage.choose("0:50:")
    stage.choose("0:50:")
    assert (stage["hero"].gold, stage.log().count("Boo!"), stage.prompt) == (20, 2, None)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"triggers": [pray(on_it=True)]}, "check.on-nothing"),
        ({"triggers": [pray(provided=[ALARM | {"this": DELIVERED_BY}])]}, "check.not-narrowed"),
        ({"shops": [{"name": "Stall", "wares": [{"price": 5}]}]}, "check.no-ware"),
    ],
)
def test_what_would_be_ignored_is_a_fault(fields, fault):
    scenario, _party = draw(HALL, **fields)
    assert [each.key for each in check.faults(scenario.adventure, scenario.content)] == [fault]


def test_the_bots_turn_a_crank_until_it_works():
    thrice = ALARM | {"that": 3}
    crank = pray(
        place={"at": [4, 0]}, times=0, then=[{"do": "set", "variable": "alarm", "how": "add"}]
    )
    done = [{"id": "done", "text": "Turn it.", "achieved_if": [thrice]}]
    stage = PartyStage(
        "H . . . .\nF . . . >", triggers=[crank], objectives=done, variables=[{"name": "alarm"}]
    )
    assert stage.play(rounds=12).escaped


def test_the_bots_bring_an_object_to_where_a_rule_waits_for_it():
    win = {"when": "put_down", "place": {"at": [4, 0]}, "then": [{"do": "end", "won": True}]}
    objects = [{"name": "idol", "squares": [[0, 2]], "heavy": True}]
    stage = PartyStage("H . . . .\nF . . . >\n. . . . .", triggers=[win], objects=objects)
    assert stage.play(rounds=12).verbs[-1] == "put_down_object"
