"""The lobby's gentler dice, and weights taken from the faces that a table has tapped in."""

import pytest

from campaigns.hall.settings_form import values_of
from campaigns.hall.tapped_dice import tapped_faces
from campaigns.services.preferences import content_for
from tests.support.campaigns.games import StoredStage
from tests.support.dungeon.stage import Stage, draw
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.dungeon.recap import recap
from tqt.engine.seats import GAME_MASTER
from tqt.tables.storage import history


def test_the_gentler_dice_are_rolled_and_measured_against():
    stage = Stage("H m", begin=False)
    stage.do("dice_weights", value="gentle", by=GAME_MASTER)
    stage.do("begin")
    stage.move("hero")
    assert stage.prompt.roll.die.weights == (3, 3, 3, 3, 3, 3, 1, 1)
    stage.roll("1 1")
    stage.attack("hero", "m1")
    assert stage.prompt.roll.die.weights == (9, 6, 3, 1, 1)
    assert recap(stage.match.game, stage.state).block == (6 + 2) / 20
    assert stage.offer("dice_weights") is None


@pytest.mark.parametrize(("fumble", "offered"), [(5, True), (1, False), (0, False)])
def test_they_are_offered_only_where_they_are_gentler(fumble, offered):
    die = {"faces": bundled().combat_die.faces, "weights": (9, 6, 3, 1, fumble)}
    stage = Stage("H m", begin=False, content={"combat_die": die})
    assert bool(stage.offer("dice_weights")) == offered


def playing(account, mode="real"):
    scenario, _party = draw("H m", sheets={"hero": {"attack": 10}, "minion": {"lp": 99}})
    stage = StoredStage(history.open_table(account, "tseuquest", "", scenario))
    stage.mode = mode
    stage.do("join", "hero")
    stage.do("begin")
    return stage


@pytest.fixture
def account(db):
    return Account.objects.create_user("ew")


def test_only_standing_faces_of_real_dice_count_and_each_once(account):
    playing(account, "app").move("hero")
    playing(Account.objects.create_user("rival")).move("hero", "6 6")
    stage = playing(account)
    stage.move("hero", "2 3")
    stage.attack("hero", "m1", "skull " * 10)
    stage.strike("attack", 0)
    stage.roll("oval oval")
    history.undo(history.latest(stage.table))
    assert tapped_faces(account) == {"combat": {"skull": 10}, "movement": {"2": 1, "3": 1}}


def test_settings_take_the_weights_of_a_die_that_was_rolled_often_enough(account, client):
    stage = playing(account)
    for _turn in range(5):
        for _action in range(2):
            stage.attack("hero", "m1", "skull " * 6 + "kite " * 3 + "crown", "oval oval")
        stage.skip_to("hero")
    client.force_login(account)
    page = client.post("/settings/", values_of(bundled()) | {"do": "tapped"})
    filled = page.context["form"].content()
    assert filled.combat_die.weights == (50, 25, 17, 8, 1)
    assert filled.movement_die == bundled().movement_die
    assert "Combat die: weights from the 120 faces" in page.text
    assert "Movement die: unchanged. It needs 100 faces tapped in, and has 0." in page.text
    assert content_for(account) == bundled()
