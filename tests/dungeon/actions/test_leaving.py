"""Leave asks first while an objective is open."""

import pytest

from tests.support.dungeon.screens import shown
from tests.support.dungeon.stage import Stage, phone
from tqt.engine.seats import GAME_MASTER

SLAY = {"id": "slay", "text": "Slay the ogre."}
HERO = phone("hero")
everybody = pytest.mark.parametrize("viewer", [HERO, GAME_MASTER], ids=["phone", "ew"])


def at_the_exit(*objectives, picture="H . .", **more):
    stage = Stage(picture, exits=[[0, 0]], objectives=objectives, **more)
    stage.move("hero", "3 4")
    return stage


def asks(stage, viewer=HERO):
    row = shown(stage, viewer, parent="actions")
    assert ('data-menu="leave"' in row) != ('data-verb="leave"' in row)
    return 'data-menu="leave"' in row


@pytest.mark.rule("T35")
@everybody
def test_it_names_what_is_open_and_only_its_answer_leaves(viewer):
    stage = at_the_exit(SLAY)
    assert 'data-verb="leave"' not in shown(stage, viewer)
    question = shown(stage, viewer, "leave", "menus")
    assert "Slay the ogre." in question
    assert 'data-verb="leave"' in question


def test_the_command_itself_asks_nothing_so_bots_play_as_ever():
    stage = at_the_exit(SLAY)
    stage.do("leave", "hero")
    assert (stage.prompt, stage["hero"].status) == (None, "left")


@everybody
@pytest.mark.parametrize(
    ("objectives", "expected"),
    [
        ((), False),
        (({**SLAY, "optional": True},), True),
        (({**SLAY, "secret": True},), False),
        (({"id": "live", "text": "Survive.", "at_end": True},), False),
        (({**SLAY, "achieved_if": [{"if": "exists", "who": {"side": "adventurers"}}]},), False),
    ],
    ids=["none", "optional", "secret", "met by leaving", "achieved"],
)
def test_which_objectives_make_it_ask(objectives, expected, viewer):
    assert asks(at_the_exit(*objectives), viewer) == expected


@everybody
def test_the_question_does_not_list_a_secret_objective(viewer):
    stage = at_the_exit(SLAY, {"id": "hidden", "text": "CANARY", "secret": True})
    assert "CANARY" not in shown(stage, viewer, "leave", "menus")


def test_it_asks_before_an_ally_who_must_get_out_is_left_behind():
    out = [{"if": "exists", "who": {"tag": "aunt", "standing": "left"}}]
    aunt = {"kind": "minion", "at": [2, 0], "tag": "aunt", "side": "ally"}
    assert asks(at_the_exit({**SLAY, "achieved_if": out}, monsters=[aunt]))
