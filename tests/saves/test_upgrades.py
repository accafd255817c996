"""Snapshots that release 1 wrote open whole. `v1_snapshots` is never made again.

They are three moments of one game, in which every field that has since moved is in use:

    . . . . . .+. v     The hero has two skills, has failed the Addiction Test, and holds a chest
    . H . F m >         of 50 gold from (0, 1). The friend has passed, and attacks the minion.
    . . . f . .         The third has a follower and an elemental, and has moved a chest of 20
    . . c T e .         gold from (4, 3). The villain has not been found.
"""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import msgpack

from tests.support.dungeon.stage import Stage
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.model.state import Figure, State
from tqt.dungeon.rules.house.campaign.followers import hirer_of
from tqt.engine.match import Match
from tqt.engine.saves import UnreadableSave

HERE = Path(__file__).parent
GAME = TseuQuesT.load(zlib.decompress((HERE / "v1_snapshots" / "scenario.zlib").read_bytes()))


def stored(name):
    return (HERE / "v1_snapshots" / f"{name}.snapshot").read_bytes()


def unpacked(snapshot):
    return msgpack.decode(zlib.decompress(snapshot))


def opened(name):
    stage = Stage(GAME.scenario, begin=False)
    stage.match = Match.load(GAME, stored(name))
    return stage


def assert_whole(stage):
    view, home = stage.view(), aftermath(GAME.scenario, stage.state).party
    hero, friend, _third = view.party
    assert [card.id for card in hero.cards] == ["destabilize"]
    assert (hero.zero_label, friend.zero_label) == ("A", "")
    assert (home["hero"].face, home["friend"].face) == ("2", "5")
    assert (hero.defense.value, friend.defense.value) == (0, 2)
    assert [prop.at for prop, _name in view.props] == [(2, 3)]
    follower, elemental = stage["f-third-0"], stage["e-call"]
    assert (hirer_of(follower), follower.summoner, follower.seat) == ("third", "", "third")
    assert (hirer_of(elemental), elemental.summoner, elemental.seat) == ("", "third", "third")
    assert [figure.kind for figure in stage.state.hidden_monsters.values()] == ["villain"]
    assert stage.state.hidden_made == 2


@pytest.mark.parametrize("name", ["at_rest", "at_a_prompt", "after_a_roll"])
def test_each_opens_whole_and_is_stored_again_as_the_new_version(name):
    stage = opened(name)
    assert_whole(stage)
    again = stage.match.dump()
    assert (unpacked(stored(name))["version"], unpacked(again)["version"]) == (1, GAME.version)
    assert Match.load(GAME, again).save == stage.match.save


def test_the_chests_still_hold_their_gold():
    stage = opened("at_rest")
    stage.skip_to("third")
    stage.do("operate:chest", "third", square=(2, 3))
    stage.do("release:e-call", "third")
    stage.skip_to("hero")
    stage.do("place", "hero", square=(5, 1))
    stage.move("hero", "1")
    stage.do("leave", "hero")
    assert (stage["third"].gold, stage["hero"].gold) == (20, 50)


def test_a_waiting_roll_is_answered_and_keeps_the_override_made_meanwhile():
    stage = opened("at_a_prompt")
    stage.roll("kite kite")
    assert (stage["m1"].lp, stage["hero"].lp) == (1, 6)
    assert_whole(stage)


def test_the_last_action_can_still_be_amended():
    stage = opened("after_a_roll")
    assert stage.state.recap_counts["friend"].dealt == 2
    stage.strike("attack", 0)
    assert stage["m1"].lp == 2
    assert_whole(stage)


def test_no_row_of_a_stored_history_loses_a_field():
    """Decoding skips a key that it does not know. Undo and replays load these rows."""
    with closing(
        sqlite3.connect(f"{(HERE / 'v1/tqt.sqlite3').as_uri()}?immutable=1", uri=True)
    ) as db:
        rows = db.execute("SELECT snapshot FROM tables_revision").fetchall()
    saves = [save for [row] in rows if "lurkers" in (save := unpacked(row))["state"]]
    assert len(saves) == 7
    for save in saves:
        state = GAME.upgrade(save["state"], 1)
        assert state.keys() <= set(State.__struct_fields__)
        for figure in (*state.get("figures", {}).values(), *state["hidden_monsters"].values()):
            assert figure.keys() <= set(Figure.__struct_fields__)


@pytest.mark.parametrize(
    "damage", [{"figures": []}, {"addiction_tests": {"nobody": "3"}}, {"hauled": [7]}]
)
def test_a_damaged_old_snapshot_is_refused_as_such(damage):
    save = unpacked(stored("at_rest"))
    save["state"] |= damage
    with pytest.raises(UnreadableSave, match="damaged"):
        Match.load(GAME, zlib.compress(msgpack.encode(save)))
