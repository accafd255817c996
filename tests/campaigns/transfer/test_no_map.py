"""A table with no map leaves in an export, and comes back as it was."""

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from adventures.formats.errors import BadFile
from campaigns.services import roster
from tests.support.campaigns.games import StoredStage
from tests.support.campaigns.playing import drafted, set_out
from tests.support.campaigns.transfer import exported, live_table, read, take_in
from tqt.accounts.models import Account


@pytest.fixture
def stage(owner):
    campaign = roster.found(owner, "Our box", ["barbarian", "dwarf"])
    stage = StoredStage(set_out(campaign, from_book=True).table)
    stage.do("begin")
    stage.do("add", "cast", value="orc")
    stage.do("dial:lp", "dwarf", value=-1)
    stage.do("join", "knight")
    stage.do("excuse_player", "barbarian")
    return stage


def test_the_game_goes_on_from_an_export_with_its_latecomer_and_its_leaver(stage):
    campaign = stage.table.outing.campaign
    newcomer = Account.objects.create_user("newcomer")
    take_in(newcomer, exported(campaign))
    copy = newcomer.campaigns.get()
    again = StoredStage(live_table(copy))
    assert (again.state, again.scenario) == (stage.state, stage.scenario)
    assert again.table.phones_act
    assert drafted(copy).summary.parts == drafted(campaign).summary.parts
    again.do("readmit", "barbarian")
    assert again["barbarian"].on_board


def test_pieces_with_no_map_to_stand_on_are_refused(stage):
    adventure = replace(stage.scenario.adventure, exits=((3, 3),))
    stage.table.scenario = msgpack.encode(replace(stage.scenario, adventure=adventure))
    stage.table.save()
    with pytest.raises(BadFile, match=r"tables\[0\]"):
        read(exported(stage.table.outing.campaign))
