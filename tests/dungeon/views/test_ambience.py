"""The mood of the ambience, which must tell the party nothing that they cannot see."""

from tests.support.dungeon.stage import Stage
from tqt.dungeon.views.ambience import mood
from tqt.engine.seats import GAME_MASTER, SPECTATOR

ROOMS = "B . .+. . ."
CHIEF = {"kind": "orc", "at": [5, 0], "name": "Grukk", "lp": 3}


def heard(stage):
    (both,) = {mood(stage.view(viewer)) for viewer in (GAME_MASTER, SPECTATOR)}
    return both


def test_a_villain_behind_a_door_is_not_heard_until_it_is_seen():
    stage = Stage(ROOMS, monsters=[CHIEF])
    assert heard(stage) == "exploring"
    stage.do("reveal", square=(5, 0))
    assert heard(stage) == "villain"


def test_a_fight_is_heard_only_while_a_foe_is_near():
    stage = Stage("B" + " ." * 13, monsters=[{"kind": "orc", "at": [1, 0]}])
    assert heard(stage) == "fighting"
    stage.do("place", "barbarian", square=(13, 0))
    assert heard(stage) == "exploring"


def test_the_lobby_is_silent_and_each_ending_has_its_own_mood():
    assert heard(Stage(ROOMS, begin=False)) == ""
    for result in ("won", "lost"):
        stage = Stage("B . .")
        stage.do("finish", value=result)
        assert heard(stage) == result
