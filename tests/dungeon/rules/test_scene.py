"""The answers that are kept for one state."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.engine.commands import Command, Refusal
from tqt.engine.hooks import Ruleset


def armed():
    return Stage("H . m", sheets={"hero": {"items": ("claymore",)}})


def test_a_copy_of_a_figure_is_not_given_the_answer_for_the_figure_itself():
    stage = armed()
    setting = Setting(stage.scenario.adventure, stage.scenario.content, Ruleset([]))
    scene, hero = Scene(setting, stage.state, {}), stage["hero"]
    assert list(scene.equipped(hero)) == ["claymore"]
    assert scene.equipped(replace(hero, items=[])) == {}
    assert scene.equipped(hero) is scene.equipped(hero)


def test_made_up_subjects_are_not_remembered():
    match = armed().match
    match.view(phone("hero"))
    kept = set(match.memo)
    for number in range(50):
        match.view(phone("hero"), f"nobody-{number}")
        with pytest.raises(Refusal):
            match.submit(phone("hero"), Command("move", f"nobody-{number}"))
    assert kept
    assert set(match.memo) == kept
