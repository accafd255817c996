import pytest

from tests.support.dungeon.house import pips
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.spells import casting
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.house.turns import action_prices, action_types, limits
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine import words as phrases
from tqt.engine.commands import Command
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER

DUEL = "H m . . . . F"
HALL = """
    H . . . . . .
    . . . . . . .
    . . . . . . F
"""
MISS = "kite kite", "skull skull"
POTION = "use:healing_draught"


def table(picture, *switches, items=(), **more):
    stage = Stage(picture, switches=["action_types", *switches], **more)
    for item in items:
        stage.do("grant", "hero", value=item)
    return stage


def price(stage, verb, subject="hero"):
    return words(stage.offer(verb, subject).price)


@pytest.mark.rule("house/main-action")
def test_one_main_action_and_one_move_in_either_order():
    stage = table(DUEL)
    assert pips(stage) == [1, 1, 1]
    stage.attack("hero", "m1", *MISS)
    assert pips(stage) == [1, 0, 1]
    with stage.refused("no-main", "P2.1"):
        stage.do("attack", "hero", value="m1")
    stage.sneak("hero", "2")
    assert stage.state.move.points == 2


@pytest.mark.rule("house/main-action")
def test_monsters_attack_once_too_and_twice_with_the_rule_off():
    for switches, again in ((["action_types"], False), ([], True)):
        stage = Stage(DUEL, switches=switches)
        stage.skip_to(MASTER)
        stage.attack("m1", "hero", "oval oval", "skull skull")
        assert (not stage.offer("attack", "m1").barred) == again


@pytest.mark.rule("house/main-action")
def test_a_two_point_action_takes_the_move_and_the_main_action():
    stage = table(HALL, "running", items=["healing_draught"])
    assert price(stage, "run") == "Move + Main"
    assert "point" not in words(stage.offer("run", "hero").look.hint)
    stage.do("run", "hero")
    stage.roll("1 2 3")
    assert stage.offer("search", "hero").barred.code == "no-main"
    assert not stage.offer(POTION, "hero").barred

    stage = table(DUEL, "whole_hog")
    stage.sneak("hero", "1")
    with stage.refused("needs-both", "P2.1"):
        stage.do("whole_hog", "hero", value="m1")


@pytest.mark.rule("house/main-action")
def test_one_point_is_the_move_or_the_main_action_and_a_third_is_another_main():
    stage = table(DUEL, items=["healing_draught"])
    stage.do("ap", "hero", value=1)
    stage.attack("hero", "m1", *MISS)
    assert stage.offer("move", "hero").barred.code == "no-move"

    stage = table(DUEL)
    stage.do("ap", "hero", value=3)
    assert pips(stage) == [1, 2, 1]
    stage.attack("hero", "m1", *MISS)
    stage.attack("hero", "m1", *MISS)
    assert pips(stage) == [1, 0, 1]


@pytest.mark.rule("house/bonus-action")
def test_an_item_is_used_in_the_middle_of_a_move_once_a_turn():
    stage = table(HALL, items=["healing_draught"] * 2)
    stage.do("lp", "hero", value=2)
    stage.move("hero", "2 3")
    stage.step("hero", (2, 0))
    assert price(stage, POTION) == "Bonus"
    stage.do(POTION, "hero")
    assert (stage["hero"].lp, stage.state.move.points, pips(stage)) == (5, 3, [1, 1, 0])
    with stage.refused("no-bonus", "P2.2"):
        stage.do(POTION, "hero")
    stage.do("bonus", "hero")
    assert not stage.offer(POTION, "hero").barred
    stage.do("bonus", "hero")
    stage.skip_to("hero")
    assert not stage.offer(POTION, "hero").barred


@pytest.mark.rule("house/bonus-action")
def test_the_turn_waits_only_for_a_bonus_action_that_can_be_used():
    for items, turn in (([], "friend"), (["healing_draught"], "hero")):
        stage = table(HALL, items=items)
        stage.sneak("hero", "1")
        stage.step("hero", (1, 0))
        stage.do("search", "hero", value="traps")
        assert stage.state.turn == turn
    assert "Bonus action is left" in words(stage.view().party[0].lingering)
    stage.do(POTION, "hero")
    assert stage.state.turn == "friend"


@pytest.mark.rule("house/bonus-action")
def test_one_item_is_passed_across_a_corner():
    corner = "H . .\n. F ."
    assert (
        Stage(corner, sheets={"hero": {"items": ("antidote",)}}).offer("exchange", "hero") is None
    )
    stage = table(corner, items=["healing_draught", "antidote"])
    stage.do("exchange", "hero", value="friend")
    stage.choose("give:antidote")
    assert (stage.prompt, stage["friend"].items, pips(stage)) == (None, ["antidote"], [1, 1, 0])


@pytest.mark.rule("house/bonus-action")
def test_no_exchange_through_a_wall_or_beside_an_enemy():
    assert table("H|.\n.|F", items=["antidote"]).offer("exchange", "hero") is None
    stage = table("H . .\n. F m", items=["antidote"])
    with stage.refused("exchange-engaged"):
        stage.do("exchange", "hero", value="friend")


@pytest.mark.rule("house/bonus-action")
def test_a_scroll_takes_the_bonus_and_the_main_action_and_ends_the_move():
    power = {"effects": [{"do": "heal", "lp": 1}]}
    formula = {"element": "aqua", "mp": 1, "hits": 1, "power": power}
    note = {"name": "Note", "slot": "pack", "deck": "scroll", "formula": formula}
    more = {"content": {"items": {"note": note}}, "items": ["note", "healing_draught"]}
    stage = table(HALL, "incantamentum", **more)
    assert price(stage, "read:note") == "Bonus + Main"
    stage.do("ap", "hero", value=3)
    stage.sneak("hero", "3")
    stage.do("read:note", "hero")
    stage.roll("skull " * stage.prompt.roll.count)
    assert (stage.state.move, pips(stage)) == (None, [0, 1, 0])

    stage = table(HALL, "incantamentum", **more)
    stage.do(POTION, "hero")
    with stage.refused("no-bonus"):
        stage.do("read:note", "hero")


@pytest.mark.rule("house/bonus-action")
def test_a_missed_turn_has_no_bonus_action():
    stage = table(HALL, items=["healing_draught"])
    stage.end_turn()
    stage.do("ap", "hero", value=0)
    stage.end_turn()
    assert (stage.state.round, stage.state.turn) == (2, "friend")

    nap = Rule("nap", "Nap", "X")

    @nap.on(hooks.turns.TURN_BEGINS)
    async def doze(referee, figure):
        if figure.id == "hero" and referee.state.round == 2:
            limits.miss_turn(referee, figure, "X")

    stage = table(HALL, items=["healing_draught"], rules=[nap])
    stage.end_turn()
    stage.end_turn()
    assert (stage.state.round, stage.state.turn) == (2, "friend")


@pytest.mark.rule("house/bonus-action")
def test_going_on_guard_takes_the_bonus_action_too():
    stage = table(HALL, "on_guard", items=["healing_draught"] * 2)
    stage.do("on_guard", "hero")
    assert stage.state.turn == "friend"
    stage.skip_to("hero")
    stage.do(POTION, "hero")
    with stage.refused("needs-whole-turn"):
        stage.do("on_guard", "hero")


@pytest.mark.rule("house/bonus-action")
def test_a_house_run_leaves_no_room_for_a_bonus_action_before_or_after():
    stage = table(HALL, "kindred_running", items=["healing_draught"] * 2)
    assert price(stage, "run") == "Whole turn"
    stage.do(POTION, "hero")
    with stage.refused("needs-whole-turn"):
        stage.do("run", "hero")
    stage.skip_to("hero")
    stage.do("run", "hero")
    stage.roll("1 2", "1 2")
    assert stage.offer(POTION, "hero").barred.code == "no-bonus"


@pytest.mark.rule("house/free-action")
def test_doors_take_no_action_but_a_square_each():
    stage = table("H+.+. . F")
    stage.move("hero", "2 3")
    assert price(stage, "open") == "Free"
    stage.open("hero", (0, 0), (1, 0))
    stage.open("hero", (1, 0), (2, 0))
    assert (stage.state.move.points, pips(stage)) == (2, [1, 1, 1])


@pytest.mark.rule("house/reaction")
@pytest.mark.parametrize("on", [True, False])
def test_a_spell_out_of_turn_spends_the_next_main_action(on):
    power = {"effects": [{"do": "heal", "lp": 1}]}
    spell = {"name": "Mend", "element": "aqua", "cost": 0, "text": "", "deck": "primordial"}
    stage = Stage(
        DUEL,
        switches=["training", *["action_types"] * on],
        content={"spells": {"mend": spell | {"power": power}}},
    )
    stage["hero"].hand, KNOWN[stage["hero"]] = ["mend"], ["primordial_2"]
    stage.end_turn()
    stage.send(phone("hero"), Command("cast:mend:now", "@hero", stage.match.stamp("hero")))
    assert pips(stage) == ([1, 0, 1] if on else [])
    stage.skip_to("hero")
    assert bool(stage.offer("attack", "hero").barred) == on
    assert not stage.offer("move", "hero").barred
    stage.skip_to("hero")
    assert not stage.offer("attack", "hero").barred


@pytest.mark.rule("house/reaction")
def test_no_second_reaction_until_the_first_is_paid_for():
    stage = table(DUEL, "training")
    stage.end_turn()
    hero, scene = stage["hero"], Scene(stage.match.game._setting, stage.state)
    assert casting.unable(scene, hero) is None
    action_types.MAIN_OWED[hero] = 1
    assert casting.unable(scene, hero).code == "has-reacted"


@pytest.mark.parametrize("holds", [True, False])
def test_the_turn_waits_for_a_heroic_card_that_gives_a_point(holds):
    stage = Stage(DUEL, switches=["euphoria"])
    fates = stage.scenario.content.fates
    card = next(id for id, card in fates.items() if card.text == "Gain an action point.")
    other = next(id for id, card in fates.items() if card.power and card.power.area)
    fate.HEROIC.add(stage["hero"], str(fate.Held(card if holds else other)))
    stage.do("ap", "hero", value=1)
    stage.attack("hero", "m1", *MISS)
    assert stage.state.turn == ("hero" if holds else "friend")


def test_every_reworded_phrase_exists_and_the_log_uses_the_new_words():
    assert set(action_prices.REWORDED) <= set(phrases._WORDINGS)
    stage = table(HALL)
    stage.do("waste", "hero")
    stage.do("ap", "hero", value=2)
    assert "Hero wastes an action" in stage.log()
    assert not [line for line in stage.log() if "point" in line]


@pytest.mark.rule("house/bonus-action")
def test_an_item_is_passed_across_the_corner_of_a_pit():
    stage = Stage(
        "H . .\n. . F",
        switches=["action_types"],
        sheets={"hero": {"items": ("antidote",)}},
        traps=[{"kind": "pit", "at": (1, 0)}],
    )
    stage.move("hero", "1 1")
    stage.step("hero", (1, 0))
    assert stage.offer("exchange", "hero").values == ["friend"]


@pytest.mark.parametrize(("side", "seat"), [("enemy", "ew"), ("ally", "friend")])
def test_a_figure_with_no_seat_of_its_own_casts_a_reaction(side, seat):
    power = {"effects": [{"do": "wound", "lp": 1}], "target": "self"}
    spell = {"name": "Sting", "element": "chaos", "cost": 0, "text": "", "reaction": True}
    stage = Stage(
        "H . F .",
        monsters=[{"kind": "minion", "at": [3, 0], "side": side}],
        switches=["action_types"],
        content={"spells": {"sting": spell | {"power": power}}},
    )
    stage["m1"].hand = ["sting"]
    stage.send(phone(seat), Command("cast:sting:now", f"@{seat}", stage.match.stamp(seat)))
    assert [stage[id].lp for id in ("hero", "friend", "m1")] == [8, 8, 2]
