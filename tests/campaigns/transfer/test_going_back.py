"""Importing an export over the campaign that it was made from."""

import json
import re

import pytest
from websockets.exceptions import ConnectionClosed

from campaigns.models import Campaign
from campaigns.services import departure, players, roster
from tests.support.campaigns.transfer import (
    IMPORT,
    document,
    exported,
    live_table,
    sample_on,
    take_in,
)
from tests.support.clients import Cast, Visitor
from tests.support.saves.rows import rows
from tqt.tables import devices
from tqt.tables.models import Table
from tqt.tables.sockets.protocol import TURNED_AWAY


def correct(campaign, kind, **values):
    roster.correct(campaign, kind, campaign.adventurers.get(kind=kind).edition, "Why", values)


@pytest.mark.rule("T18")
def test_going_back_sticks_with_phones_connected_and_a_cut_off_file_does_nothing(own_server):
    database = own_server.data / "tqt.sqlite3"
    warlock, key, code = sample_on(own_server)
    bystanders = Cast(warlock).begin()
    ew = warlock.socket(key, "master")
    ben, thrown_out = (Visitor(own_server).join(code, name) for name in ("Ben", "Eve"))
    phone = ben.socket(key, "phone")
    phone.do("take", seat="dwarf")
    file = warlock.get("/campaigns/1/export/").content

    ew.do("expel", device=len(rows(database)["tables_device"]))
    code = ew.code
    newcomer = Visitor(own_server).join(code, "Cleo")
    late = newcomer.socket(key, "phone")
    ew.do("assign", seat="barbarian", device=None)
    late.do("take", seat="barbarian")
    ew.roll(6, 6)
    ew.play("lp", "dwarf", value=1)
    assert "LP 1/" in phone.catch_up().parts["vitals"]

    assert warlock.post(IMPORT, files={"file": file}).url.path == "/campaigns/1/"
    for socket in (ew, phone, late):
        with pytest.raises(ConnectionClosed) as closed:
            socket.attempt("end_turn", "barbarian")
        assert closed.value.rcvd.code != TURNED_AWAY
    bystanders.ana.play("move", "barbarian")
    assert thrown_out.get(f"/t/{key}/phone/").status_code == 404
    ew = warlock.socket(key, "master")
    phone, late = ben.socket(key, "phone"), newcomer.socket(key, "phone")
    assert ew.code == code
    assert re.search(r"LP (\d+)/\1", phone.parts["vitals"])
    late.roll(1, 2)

    before = rows(database)
    refused = warlock.post(IMPORT, files={"file": file[:-200]})
    assert "cut off or damaged. Nothing has changed." in refused.text
    assert rows(database) == before
    assert "may move 3 squares" in phone.catch_up().log

    own_server.kill()
    own_server.start()
    again = warlock.socket(key, "master")
    assert ("may move 3 squares" in again.log, "may move 12" in again.log) == (True, False)
    for each in (again, ew, phone, late, bystanders):
        each.close()


def test_going_back_keeps_what_was_there_and_outdates_open_pages(owner, campaign):
    file, was = exported(campaign), document(campaign)
    for gold in (1, 2, 3):
        correct(campaign, "dwarf", gold=gold)
    now, seen = document(campaign), campaign.adventurers.get(kind="dwarf").edition

    imported = take_in(owner, file)

    back, aside = document(imported.campaign), document(imported.set_aside)
    assert imported.campaign.pk == campaign.pk
    assert back["campaign"].pop("edition") > now["campaign"]["edition"]
    for new, old in zip(back["adventurers"], now["adventurers"], strict=True):
        assert new.pop("edition") > old["edition"]
    for row in (was["campaign"], *was["adventurers"]):
        del row["edition"]
    assert back == was
    with pytest.raises(roster.StaleSheet):
        roster.correct(campaign, "dwarf", seen, "From an open tab", {"gold": 4})

    assert Campaign.objects.get(discarded=True) == imported.set_aside
    assert aside["campaign"].pop("name").startswith("Friday nights (before the import of ")
    assert aside["campaign"].pop("uid") != now["campaign"].pop("uid")
    del now["campaign"]["name"]
    for table in (*aside["tables"], *now["tables"]):
        del table["key"], table["code"], table["devices"]
    assert aside == now
    assert take_in(owner, file).set_aside.name != imported.set_aside.name


def test_going_back_revives_no_link_and_no_code(owner, campaign):
    file = exported(campaign)
    ana, ben = campaign.players.all()
    assert ana.key not in json.dumps(document(campaign))
    players.revoke(campaign, ana.pk)
    renewed = players.token(campaign.players.get(name="Ana"))
    players.remove(campaign, ben.pk)
    Table.objects.filter(pk=live_table(campaign).pk).update(code="ZZZZZ")

    take_in(owner, file)

    assert players.recognise(renewed) == campaign.players.get(name="Ana")
    assert [players.recognise(players.token(old)) for old in (ana, ben)] == [None, None]
    assert live_table(campaign).code == "ZZZZZ"


def test_a_table_that_was_called_off_returns_and_so_does_a_deleted_one(owner, campaign):
    file, key = exported(campaign), live_table(campaign).key
    departure.call_off(campaign, 7)
    take_in(owner, file)
    table = live_table(campaign)
    assert (table.key, list(devices.of_table(table).claims)) == (key, [])
    table.delete()
    take_in(owner, file)
    assert (live_table(campaign).key, live_table(campaign).devices.count()) == (key, 0)


def test_a_deleted_campaign_is_brought_back_by_its_export(owner, campaign):
    file = exported(campaign)
    Campaign.objects.update(discarded=True)
    take_in(owner, file)
    assert Campaign.objects.get(discarded=False) == campaign
