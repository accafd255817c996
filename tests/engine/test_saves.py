import zlib

import pytest
from msgspec import Struct, msgpack

from tests.support.engine.toy import ANN, Toy, answer, at_the_choice, start
from tqt.engine.commands import Command
from tqt.engine.match import Match
from tqt.engine.saves import UnreadableSave
from tqt.engine.seats import GAME_MASTER


class Vault(Struct):
    coins: int
    history: list[int]


class ThirdEdition(Toy):
    version = 3
    state_type = Vault

    def upgrade(self, state, version):
        if version < 1:
            raise ValueError("there was no such version")
        return state | {"history": [*state.get("history", []), version]}


def packed(data):
    return zlib.compress(msgpack.encode(data))


def tampered(**changes):
    return packed(msgpack.decode(zlib.decompress(start().dump())) | changes)


def test_a_half_finished_action_is_stored_whole():
    match = at_the_choice()
    loaded = Match.load(Toy(), match.dump())
    assert (loaded.save, loaded.prompt.key) == (match.save, "sign")


def test_an_old_save_is_upgraded_a_version_at_a_time_along_with_its_pending_action():
    old = at_the_choice().submit(GAME_MASTER, Command("give", value=5)).match

    match = Match.load(ThirdEdition(), old.dump())
    assert (match.save.version, match.state) == (3, Vault(5, [1, 2]))
    match = match.submit(ANN, answer(match, "plus"), "real").match
    match = match.submit(ANN, answer(match, faces=("1",)), "real").match

    assert Match.load(ThirdEdition(), match.dump()).state == Vault(10, [1, 2])


@pytest.mark.parametrize("changes", [{"version": 2}, {"format": 99}])
def test_a_save_from_a_newer_version_is_refused_as_such(changes):
    with pytest.raises(UnreadableSave, match="newer"):
        Match.load(Toy(), tampered(**changes))


DAMAGED = {
    "empty": b"",
    "not compressed": b"once upon a time",
    "cut off": start().dump()[:-5],
    "not msgpack": zlib.compress(b"\xc1"),
    "not a mapping": packed([1, 2]),
    "no fields": packed({}),
    "a word for a version": tampered(version="one"),
    "a version that never was": tampered(version=0),
    "a bad state": tampered(version=3, state={"coins": "many"}),
}


@pytest.mark.parametrize("blob", DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_save_is_refused_as_such(blob):
    with pytest.raises(UnreadableSave, match="damaged"):
        Match.load(ThirdEdition(), blob)
