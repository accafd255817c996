"""The words on the screens, where they depend on how the game stands."""

import pytest
from django.template.loader import render_to_string

from tests.support.dungeon.stage import phone
from tests.support.questcards.stage import Stage
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.questcards.screens import present

REWARDS = ((3, 12), (5, 13))


def screen(stage, viewer=GAME_MASTER, role="master"):
    fragments = present(Window(stage.match, viewer), Selection(role)).fragments
    panels = (each for each in fragments if "/panels/" in each.template)
    return " ".join(render_to_string(f.template, {"it": f.data, "id": f.id}) for f in panels)


@pytest.mark.parametrize(
    ("viewer", "role"), [(GAME_MASTER, "master"), (phone("bob"), "phone"), (SPECTATOR, "tv")]
)
def test_the_game_is_not_over_while_somebody_chooses_a_reward(viewer, role):
    stage = Stage("S f", "ann bob", rewards=REWARDS)
    stage.set("ann", quest_points=3)
    stage.act("ann", "exit", "...")
    shown = screen(stage, viewer, role)
    assert "Game over" not in shown and "<b>Ann</b>" in shown
    stage.play("reward 12a")
    stage.act("bob", "exit")
    assert "Game over" in screen(stage, viewer, role)


def test_leaving_with_nothing_is_no_victory():
    stage = Stage("S f", "ann bob")
    stage.act("ann", "exit")
    stage.act("bob", "exit")
    assert stage.state.winners == ["ann", "bob"]
    shown = screen(stage)
    assert "Out alive, with no Quest Points" in shown
    assert not any(word in shown for word in ("Victory", "qc-crown", "Nobody has won"))
    assert stage.log()[-1] == "The game is over. Out alive, with no Quest Points: Ann, Bob."


def test_one_quest_point_is_a_victory():
    stage = Stage("S f", "ann bob")
    stage.set("bob", quest_points=1)
    stage.act("ann", "exit")
    stage.act("bob", "exit")
    assert "Victory: Bob" in screen(stage) and screen(stage).count("#qc-crown") == 1


def test_a_sheet_promises_only_a_reward_that_is_left():
    stage = Stage("S f", "ann bob", holding={"bob": ["13a"]}, rewards=REWARDS)
    stage.set("ann", quest_points=5)
    assert "Exit for an Item worth 12." in screen(stage)


def test_only_somebody_who_can_still_win_has_only_to_get_out():
    stage = Stage("S . T", "ann bob", goal="return")
    stage.walk("ann", (2, 0))
    stage.walk("bob", (2, 0))
    assert screen(stage).count("Has only to get out") == 2
    stage.act("ann", "exit")
    assert "Has only to get out" not in screen(stage)


@pytest.mark.parametrize(
    ("picture", "hint"),
    [
        ("S f", "Tap a glowing card to turn it."),
        ("S .", "Tap a dashed space to walk."),
        ("S . f", "Tap a glowing card to turn it, or a dashed space to walk."),
    ],
)
def test_the_hint_names_only_what_is_lit(picture, hint):
    assert f">{hint}<" in screen(Stage(picture))
