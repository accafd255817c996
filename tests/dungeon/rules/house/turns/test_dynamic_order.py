import pytest

from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import MASTER

ROOM = "H . F . T . . m"


def table(*switches, **more):
    return Stage(ROOM, switches=["dynamic_order", *switches], **more)


def order(stage):
    return [place.token for place in stage.view().lineup.places]


def play_out(stage):
    """The turns that follow with nobody being asked anything."""
    turns = []
    while not stage.prompt:
        turns.append(stage.state.turn)
        stage.end_turn()
    return turns


@pytest.mark.rule("house/turn-order")
def test_on_a_skull_the_roller_plays_and_the_next_rolls():
    stage = table()
    for seat, turns in (("hero", []), ("friend", []), ("third", [MASTER])):
        assert (stage.prompt.seat, stage.prompt.roll.die.weights) == (seat, (3, 2, 1))
        stage.roll("skull")
        assert play_out(stage) == [seat, *turns]
    assert stage.state.round == 2


@pytest.mark.rule("house/turn-order")
def test_on_a_white_shield_the_whole_party_plays_first():
    stage = table()
    stage.roll("kite")
    assert play_out(stage) == ["hero", "friend", "third", MASTER]


@pytest.mark.rule("house/turn-order")
def test_on_a_black_shield_the_warlock_cuts_in_and_plays_only_once():
    stage = table()
    stage.roll("skull")
    stage.end_turn()
    stage.roll("oval")
    assert stage.prompt.seat == MASTER
    stage.choose("now")
    assert order(stage) == ["hero", "warlock", "friend", "third"]
    assert [place.face for place in stage.view().lineup.places] == ["skull", "", "oval", ""]
    assert play_out(stage) == [MASTER, "friend", "third"]
    assert (stage.state.round, order(stage)) == (2, ["hero", "friend", "third", "warlock"])


@pytest.mark.rule("house/delay")
def test_each_may_delay_once_and_goes_behind_those_who_did_so_before():
    stage = table()
    stage.choose("delay")
    stage.choose("delay")
    assert order(stage) == ["third", "hero", "friend", "warlock"]
    stage.roll("skull")
    assert play_out(stage) == ["third"]
    assert (stage.prompt.seat, stage.options) == ("hero", set())
    with stage.refused("not-a-choice"):
        stage.answer("delay")
    stage.roll("kite")
    assert play_out(stage) == ["hero", "friend", MASTER]
    assert (stage.prompt.seat, stage.options) == ("hero", {"delay"})


@pytest.mark.rule("house/delay")
def test_the_warlock_may_delay_the_whole_turn():
    stage = table()
    stage.roll("oval")
    stage.choose("delay")
    assert play_out(stage) == ["hero", "friend", "third", MASTER]


@pytest.mark.rule("house/delay")
def test_with_the_apps_dice_one_answer_rolls_or_delays_and_only_its_seat_gives_it():
    stage = table(mode="app")
    assert (stage.prompt.mode, stage.options) == ("app", {"delay"})
    with stage.refused():
        stage.answer("delay", by=phone("friend"))
    stage.answer("app")
    assert stage.view().lineup.places[0].face
    assert stage.state.turn == "hero" or stage.prompt.key == "cut_in"


@pytest.mark.rule("house/turn-order")
def test_foresight_sets_the_queue_and_a_black_shield_still_comes_first():
    stage = table()
    stage.roll("kite")
    stage.state.foresight.append(("third", True))
    play_out(stage)
    assert stage.prompt.seat == "third"
    stage.roll("oval")
    stage.choose("now")
    assert play_out(stage) == [MASTER, "third", "hero", "friend"]


@pytest.mark.rule("house/turn-order")
def test_an_initiative_turn_replaces_the_rolls():
    stage = table("initiative")
    stage.roll("kite")
    stage.end_turn()
    stage.do("initiative", "@hero")
    play_out(stage)
    stage.roll("1", "6", "2", "6")
    assert play_out(stage) == ["friend", MASTER, "third", "hero"]
    assert stage.prompt.key == "order-hero"


def test_the_warlock_can_remove_the_roller_while_the_die_waits():
    stage = table()
    stage.do("remove", "hero")
    assert stage.prompt.seat == "friend"


def test_with_the_rule_off_nobody_rolls():
    stage = Stage(ROOM)
    assert (stage.prompt, stage.state.turn, order(stage)) == (None, "hero", [])
