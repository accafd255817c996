"""The assistant suggests what the monsters do, and plays it when the EW says so."""

import re

import pytest

from tests.support.tables.bot_games import bot_adventure, figures, has, in_round, toughen


@pytest.fixture
def monsters_turn(seat_cast, cheat):
    def seat(monsters, dice="app"):
        cast = seat_cast(bot_adventure(monsters), dice=dice, warlock=cheat).begin()
        cast.ew.play("proceed")
        toughen(cast.ew, "barbarian", "dwarf")
        cast.ana.play("end_turn", "barbarian")
        cast.ben.play("end_turn", "dwarf")
        return cast.catch_up()

    return seat


def stops(ew):
    return [(int(x), int(y)) for x, y in re.findall(r"translate\((\d+) (\d+)\)", ew.parts["plans"])]


def test_a_suggestion_is_shown_on_one_socket_and_changes_nothing(monsters_turn):
    cast = monsters_turn(6)
    second = cast.visitors["ew"].socket(cast.key, "master")
    others = (second, cast.ana, cast.tv)
    heard, before = [len(each.catch_up().received) for each in others], figures(cast.ew)
    cast.ew.do("suggest")
    assert cast.ew.parts["suggestion"].count("Orc") >= 6
    assert len(stops(cast.ew)) == 6
    assert [len(each.catch_up().received) for each in others] == heard
    assert second.ask({"do": "accept"})["code"] == "stale"
    cast.ew.do("dismiss")
    assert not {"plans", "suggestion"} & cast.ew.parts.keys()
    assert figures(cast.ew) == before
    second.close()


def test_the_whole_turn_is_played_in_one_tap_and_undone_in_another(monsters_turn):
    cast = monsters_turn(6)
    before, log = figures(cast.ew), cast.ew.log
    cast.ew.do("suggest")
    shown = stops(cast.ew)
    cast.ew.do("accept")
    after = figures(cast.ew.until(in_round(2)))
    assert {after[f"m{n}"] for n in range(1, 7)} == set(shown)
    assert after != before
    assert "Play the suggestion" in cast.ew.parts["undo"]
    cast.ew.undo()
    assert (figures(cast.ew), cast.ew.log) == (before, log)
    cast.ew.redo()
    assert figures(cast.ew) == after


def test_one_monster_goes_where_it_was_shown_and_the_turn_stays(monsters_turn):
    cast = monsters_turn(2)
    before = figures(cast.ew)
    cast.ew.do("look", selected="m2")
    assert '"figure":"m2"' in cast.ew.parts["suggest"]
    cast.ew.do("suggest", figure="m2")
    [stop] = stops(cast.ew)
    cast.ew.do("accept")
    cast.ew.until(has("suggest"))
    now = figures(cast.ew)
    assert now["m1"] == before["m1"]
    assert now["m2"] == stop != before["m2"]
    assert in_round(1)(cast.ew)


def test_a_suggestion_is_stale_once_the_game_has_moved_on(monsters_turn):
    cast = monsters_turn(1)
    cast.ew.do("suggest")
    cast.ana.play("stance", "barbarian", value="ask")
    assert cast.ew.ask({"do": "accept"})["code"] == "stale"
    assert "plans" not in cast.ew.parts


def test_it_waits_for_real_dice_and_for_the_players_and_then_goes_on(monsters_turn):
    cast = monsters_turn(1, dice="real")
    cast.ew.play("place", "m1", square=[2, 1])
    cast.ew.do("suggest")
    cast.ew.do("accept")
    for _attack in range(2):
        prompt = cast.ew.until(lambda ew: 'seat="ew"' in ew.parts.get("prompt", "")).parts["prompt"]
        cast.ew.roll(*["skull"] * prompt.count("data-slot"))
        prompt = cast.ana.until(has("prompt")).parts["prompt"]
        assert "Stop" in cast.ew.parts["bots"]
        cast.ana.roll(*["skull"] * prompt.count("data-slot"))
    cast.ew.until(in_round(2))


def test_the_ew_can_stop_it(monsters_turn):
    cast = monsters_turn(2, dice="real")
    cast.ew.play("place", "m1", square=[2, 1])
    cast.ew.play("place", "m2", square=[2, 2])
    cast.ew.do("suggest")
    cast.ew.do("accept")
    prompt = cast.ew.until(has("prompt")).parts["prompt"]
    cast.ew.do("dismiss")
    cast.ew.roll(*["oval"] * prompt.count("data-slot"))
    while "prompt" in cast.ew.catch_up().parts:
        cast.ew.roll(*["oval"] * cast.ew.parts["prompt"].count("data-slot"))
    assert "suggest" in cast.ew.catch_up().parts
    assert "bots" not in cast.ew.parts
    assert cast.ew.parts["ready"].count("data-select") == 2


def test_only_the_ew_may_ask_and_only_in_the_monsters_turn(seat_cast):
    cast = seat_cast(bot_adventure()).begin()
    assert cast.ew.ask({"do": "suggest"})["code"] == "not-offered"
    cast.ana.play("end_turn", "barbarian")
    cast.ben.play("end_turn", "dwarf")
    assert cast.ew.ask({"do": "suggest", "figure": "dwarf"})["code"] == "not-offered"
    assert cast.ana.ask({"do": "suggest"})["code"] == "master-only"
