"""The twists about goals. W17 and W30 need a campaign, and are tested with its services."""

import pytest

from tests.support.dungeon.special.cookbook import cookbook
from tests.support.dungeon.stage import phone
from tqt.engine.seats import GAME_MASTER, SPECTATOR

PARTY = "dwarf", "barbarian"
SCREENS = GAME_MASTER, phone("dwarf"), SPECTATOR


def on_every_screen(stage, place, name):
    [value] = {getattr(stage.view(viewer).story.objectives[place], name) for viewer in SCREENS}
    return value


def slay(stage, monster):
    stage.do("attack", "dwarf", value=monster)
    while stage.prompt:
        face = "kite" if stage.prompt.seat != "dwarf" else "skull"
        stage.roll(" ".join([face] * stage.prompt.roll.count))
    assert stage[monster].status == "eliminated"


@pytest.mark.rule("W28")
def test_the_party_sees_how_many_known_monsters_are_left_and_must_kill_the_rest_too():
    stage = cookbook("W28", PARTY)
    assert on_every_screen(stage, 0, "left") == 1
    slay(stage, "m1")
    assert (on_every_screen(stage, 0, "left"), stage.state.achieved) == (0, [])
    stage.move("dwarf", "4 4")
    stage.step("dwarf", (3, 1))
    stage.open("dwarf", (3, 1), (4, 1))
    assert on_every_screen(stage, 0, "left") == 2
    stage.step("dwarf", (5, 0))
    stage.skip_to("dwarf")
    slay(stage, "m2")
    assert (on_every_screen(stage, 0, "left"), stage.state.phase) == (1, "playing")
    stage.skip_to("dwarf")
    slay(stage, "m3")
    assert (stage.state.phase, stage.state.won) == ("ended", True)


@pytest.mark.rule("W29")
def test_every_screen_counts_down_and_the_roof_falls_after_round_12():
    stage = cookbook("W29", PARTY)
    for left in range(12, 0, -1):
        assert (stage.state.phase, on_every_screen(stage, 1, "rounds")) == ("playing", left)
        assert stage.state.round == 13 - left
        while stage.state.round == 13 - left:
            stage.end_turn()
    assert (stage.state.phase, stage.state.won) == ("ended", False)
    assert {stage[id].status for id in stage.state.party} == {"eliminated"}
    assert "The roof falls." in stage.log()


@pytest.mark.rule("W29")
def test_a_party_that_is_out_in_round_12_has_escaped_the_roof():
    stage = cookbook("W29", party=["dwarf"])
    stage.move("dwarf", "4 4")
    stage.step("dwarf", (2, 1))
    stage.open("dwarf", (2, 1), (3, 1))
    stage.step("dwarf", (4, 1))
    stage.open("dwarf", (4, 1), (5, 1))
    stage.step("dwarf", (6, 1))
    stage.do("operate:chest", "dwarf", square=(7, 1))
    while stage.state.round < 12:
        stage.end_turn()
    stage.move("dwarf", "4 4")
    stage.step("dwarf", (0, 1))
    stage.do("leave", "dwarf")
    assert (stage.state.phase, stage.state.won, stage.state.round) == ("ended", True, 12)
