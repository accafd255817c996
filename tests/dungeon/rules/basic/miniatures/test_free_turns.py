import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import phone
from tqt.engine.seats import MASTER

MISS = "kite kite", "kite kite"


def test_an_adventurer_who_acts_early_leaves_the_other_its_turn():
    stage = BookStage("hero friend", "minion")

    stage.attack("friend", "m1", *MISS)
    assert (stage.state.round, stage.state.turn) == (1, "friend")
    stage.attack("hero", "m1", *MISS)

    assert (stage.state.round, stage.state.turn, stage["hero"].ap) == (1, "hero", 1)


def test_rounds_are_counted_though_nobody_ends_a_turn():
    stage = BookStage("hero friend", "minion")

    for _round in range(3):
        for attacker, target in (("hero", "m1"), ("friend", "m1"), ("m1", "hero")):
            stage.attack(attacker, target, *MISS)

    assert (stage.state.round, stage.state.turn) == (3, MASTER)


def test_turns_that_are_passed_by_keep_time_for_conditions():
    curse = {"name": "Curse", "icon": "skull", "each_turn": [{"do": "wound", "lp": 1}]}
    dart = {"name": "Dart", "on_hit": [{"do": "afflict", "condition": "curse", "turns": 5}]}
    stage = BookStage(
        "hero friend",
        "minion",
        sheets={"hero": {"abilities": ("dart",)}},
        content={"conditions": {"curse": curse}, "abilities": {"dart": dart}},
    )
    stage.attack("hero", "m1", "skull kite", "kite kite")
    stage.attack("friend", "m1", *MISS)
    assert stage["m1"].lp == 2

    stage.attack("hero", "m1", *MISS)

    assert (stage.state.round, stage["m1"].lp) == (2, 1)


def test_an_action_that_the_start_of_the_turn_prevents_is_called_off():
    doom = {"name": "Doom", "each_turn": [{"do": "wound", "lp": 3}]}
    stage = BookStage(
        "hero",
        "minion",
        sheets={"minion": {"abilities": ("doom",)}},
        content={"abilities": {"doom": doom}},
    )

    stage.do("attack", "m1", value="hero")

    assert (stage["m1"].status, stage.prompt) == ("eliminated", None)
    assert any("is called off" in line for line in stage.log(phone(MASTER)))


def test_a_monster_out_of_points_still_attacks_and_owes_nothing():
    stage = BookStage("hero", "minion minion")

    for _attack in range(3):
        stage.attack("m1", "hero", "skull kite", "skull skull")

    assert (stage["hero"].lp, stage["m1"].ap, stage["m1"].debt) == (5, 0, 0)


@pytest.mark.parametrize("by", [phone("hero"), phone(MASTER)])
def test_nobody_ends_a_turn_that_is_not_theirs(by):
    stage = BookStage("hero friend")

    with stage.refused():
        stage.do("end_turn", "friend", by=by)

    assert stage.state.turn == "hero"


def test_a_potion_drunk_out_of_turn_leaves_the_turn_where_it_is():
    use = {"effects": [{"do": "heal", "lp": 2}]}
    tonic = {"name": "Tonic", "slot": "pack", "deck": "potion", "use": use}
    stage = BookStage(
        "hero friend", sheets={"friend": {"items": ("tonic",)}}, content={"items": {"tonic": tonic}}
    )
    stage.do("lp", "friend", value=3)

    stage.do("use:tonic", "friend")

    assert (stage["friend"].lp, stage["friend"].items, stage.state.turn) == (5, [], "hero")


@pytest.mark.rule("S30.3")
def test_each_next_round_takes_one_turn_off_a_countdown():
    stage = BookStage("hero friend", "minion", switches=["training"])
    stage.do("lp", "friend", value=-1)
    stage.roll("3")

    for round_, left in ((2, "2 turns"), (3, "1 turn")):
        stage.do("next_round")
        assert (stage.state.round, stage.state.turn) == (round_, "hero")
        assert [line for line in stage.log() if "to live" in line][-1].count(left)
    stage.do("next_round")

    assert stage["friend"].status == "eliminated"


@pytest.mark.parametrize("attacker, target", [("friend", "m1"), ("m1", "hero")])
def test_the_next_round_begins_from_any_turn(attacker, target):
    stage = BookStage("hero friend", "minion")
    stage.attack(attacker, target, *MISS)

    stage.do("next_round")

    assert (stage.state.round, stage.state.turn, stage["hero"].ap) == (2, "hero", 2)


def test_a_phone_cannot_begin_the_next_round():
    stage = BookStage("hero friend")
    with stage.refused():
        stage.do("next_round", by=phone("hero"))


def test_the_warlock_learns_why_an_adventurers_attack_was_called_off():
    doom = {"name": "Doom", "each_turn": [{"do": "wound", "lp": 9}]}
    sheets, content = {"friend": {"abilities": ("doom",)}}, {"abilities": {"doom": doom}}
    stage = BookStage("hero friend", "minion", sheets=sheets, content=content)

    stage.do("attack", "friend", value="m1")

    assert any("Friend is called off" in line for line in stage.log(phone(MASTER)))


def test_an_attack_by_its_outcome_names_the_attacker_and_notes_no_noise():
    stage = BookStage("hero", "minion")
    stage.do("attack", "m1", value="hero")

    stage.answer(2, by=phone(MASTER))

    assert stage.log(phone(MASTER))[-2:] == [
        "Minion 1 attacks Hero, and the Warlock gives the outcome.",
        "Hero loses 2 LP.",
    ]
