"""Who is shown the odds, where, and at what cost."""

import pytest

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.odds import archers, odds, scene
from tests.support.dungeon.screens import HERO, quoted, screen
from tests.support.dungeon.spells import SpellStage, spell
from tests.support.dungeon.stage import phone
from tqt.dungeon.odds import viewer_odds
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.engine.screen import Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR


def duel(picture="H m"):
    return scene(picture, hero={"attack": 1}, foe={"defense": 0, "lp": 1})


@pytest.fixture
def reckonings(monkeypatch):
    calls, real = [], viewer_odds.odds_of
    monkeypatch.setattr(viewer_odds, "odds_of", lambda *args: calls.append(args) or real(*args))
    return calls


@pytest.mark.parametrize("viewer", [HERO, GAME_MASTER])
def test_the_attack_button_has_the_odds_and_the_key_has_the_assumptions(viewer):
    stage = duel()
    assert list(quoted(stage, viewer).values()) == ["Minion 1 Wound 50% Kill 50% Fumble 13%"]
    key = screen(stage, viewer)["odds_key"]
    assert all(part in key for part in ("rolls its defense", "Hehehe!", "Get Wrecked!", "No cards"))


def test_a_phone_that_only_watches_gets_them_by_inspecting():
    stage, watcher = duel(), phone("hero", acts=False)
    assert quoted(stage, watcher) == {}
    assert quoted(stage, watcher, "m1") == {
        "target_odds": "Hero against Minion 1 Attack Wound 50% Kill 50% Fumble 13%"
    }


def test_nothing_is_worked_out_until_it_is_shown_and_then_only_once(reckonings):
    stage = archers()
    for viewer in (HERO, GAME_MASTER, SPECTATOR):
        stage.view(viewer, "m1"), stage.match.offers(viewer), screen(stage, viewer)
    assert reckonings == []
    for viewer in (HERO, GAME_MASTER):
        assert list(quoted(stage, viewer, menu="shoot")) == ["menu-shoot"]
    assert len(reckonings) == 1


def test_the_warlock_can_keep_the_odds_to_himself():
    stage = duel()
    with stage.refused("not-offered"):
        stage.do("odds", value="hidden", by=HERO)
    stage.do("odds", value="hidden")
    for viewer in (HERO, SPECTATOR):
        assert quoted(stage, viewer, "m1") == {}
        assert "odds_key" not in screen(stage, viewer, "m1")
    assert quoted(stage, GAME_MASTER)
    stage.do("odds", value="shown")
    assert quoted(stage)


def test_a_spells_odds_go_only_to_its_holder():
    bolt = spell(Blast(1), target="enemy", name="Bolt")
    stage = SpellStage("H . m\nF . .", {"bolt": bolt})
    assert "Minion 1 Wound 50% Kill 0%" in quoted(stage, menu="magic")["menu-magic"]
    assert "Bolt Wound 50%" in quoted(stage, selected="m1")["target_odds"]
    for viewer in (GAME_MASTER, phone("friend")):
        assert Window(stage.match, viewer).odds().of("hero", "cast:bolt", "m1") is None
        assert quoted(stage, viewer, "m1", "magic") == {}
    stage.do("pass_device", "hero", by=GAME_MASTER)
    assert "odds_key" not in screen(stage, GAME_MASTER, "m1")


def test_a_hidden_pit_behind_the_target_does_not_show():
    """A crown lets the Barbarian push it there."""
    pusher, pit = {"abilities": ("onslaught",)}, {"kind": "pit", "at": (2, 0)}
    assert odds(scene("H m .", hero=pusher, traps=[pit])) == odds(scene("H m ."))


def test_a_monster_in_the_dark_is_no_bystander():
    def shot(picture, *dark):
        stage = archers(picture)
        for square in dark:
            stage.do("reveal", square=square)
            stage.do("conceal", square=square)
        return odds(stage, "shoot")

    assert shot("H . m|m", (3, 0)) == shot("H . m|.") != shot("H . m m")


def test_the_sheet_has_the_chance_of_a_test_that_is_to_come():
    """At −1, five of the eight faces pass (H25.2)."""
    stage = CampaignStage("H . . F", recruit("friend"), recruit(craving=-1))
    assert "Addiction Test is coming: 63% to pass" in quoted(stage)["sheet-0"]
    assert "63% to pass" in quoted(stage, GAME_MASTER, "hero")["inspect"]
    assert quoted(stage, phone("friend")) == {}
    stage.do("odds", value="hidden")
    assert quoted(stage) == {}
    stage.do("odds", value="shown")
    stage.end_turn()
    assert quoted(stage)
    stage.roll("3")
    assert quoted(stage) == {}
