"""A special rule changes the board between an action's offer and its doing."""

import pytest

from tests.support.dungeon.following_stage import FollowingStage
from tests.support.dungeon.stage import Stage
from tqt.engine.seats import GAME_MASTER

DEATH = {"do": "wound", "lp": 99}
DOOR = [2, 0, "E"]


def noisy(picture, *effects, **fields):
    """With miniatures a move needs no roll, so its noise comes as the figure sets out."""
    return FollowingStage(picture, triggers=[{"when": "noise", "then": list(effects)}], **fields)


def test_the_noise_of_setting_out_opens_the_door_that_was_to_be_opened():
    stage = noisy("H . .+. .", {"do": "open", "door": DOOR})
    stage.do("open", "hero", value="2E0")
    assert (stage.state.doors["2E0"], stage["hero"].square) == ("open", (0, 0))


def test_the_noise_of_setting_out_shuts_the_way():
    stage = noisy("H . ./. .", {"do": "shut", "door": DOOR})
    stage.do("step", "hero", square=(4, 0))
    assert (stage.state.doors["2E0"], stage["hero"].square) == ("closed", (0, 0))


@pytest.mark.parametrize(
    ("verb", "aim"), [("step", {"square": (2, 0)}), ("open", {"value": "2E0"}), ("leave", {})]
)
def test_one_whom_the_noise_of_setting_out_kills_goes_nowhere(verb, aim):
    stage = noisy("H F .+. .", DEATH, exits=[[0, 0]])
    stage.do(verb, "hero", **aim)
    assert (stage["hero"].status, stage["hero"].square) == ("eliminated", (0, 0))
    assert stage.state.doors["2E0"] == "closed"


def test_a_monster_that_is_found_in_the_warlocks_turn_reveals_more_as_it_wakes():
    wakes = {"when": "turn", "actor": {"kind": "minion"}, "then": [{"do": "reveal", "at": [5, 0]}]}
    stage = Stage("H v+m m|. m", triggers=[wakes])
    stage.do("end_turn", "hero")
    stage.do("door", "1E0", value="open", by=GAME_MASTER)
    assert sorted(stage.tokens().values()) == [(0, 0), (1, 0), (2, 0), (3, 0), (5, 0)]


def test_an_ally_lands_beside_a_monster_that_its_own_coming_has_put_on_its_square():
    away = {"do": "teleport_to", "to": {"at": [3, 0]}}
    triggers = [
        {"when": "turn_end", "then": [{"do": "for", "who": {"kind": "minion"}, "then": [away]}]},
        {
            "when": "reveal",
            "at": [3, 0],
            "then": [{"do": "spawn", "kind": "villain", "at": [3, 0]}],
        },
    ]
    ally = {"kind": "minion", "at": [1, 0], "side": "ally"}
    stage = Stage("H .|# . .", monsters=[ally], triggers=triggers)
    for _figure in ("hero", "m1"):
        stage.do("end_turn", "hero")
    assert stage.tokens() == {"hero": (0, 0), "m1": (4, 0), "m2": (3, 0)}
