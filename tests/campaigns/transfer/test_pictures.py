"""The EW's own pictures travel with a campaign: a tracing, and a picture at a table with no map."""

import json
from base64 import b64encode

import msgspec
import pytest

from adventures import library
from adventures.formats import backdrops, files
from adventures.formats.errors import BadFile
from campaigns.services import choosing, roster
from tests.support.adventures.maps import paint
from tests.support.campaigns.playing import add_chapter, set_out
from tests.support.campaigns.transfer import document, exported, live_table, read, take_in
from tests.support.tables.secret_pictures import SIZE, assert_is_the_picture, traced
from tqt.accounts.models import Account
from tqt.dungeon.game import TseuQuesT
from tqt.tables.storage import attachments, copies


@pytest.fixture
def campaign(owner):
    return roster.found(owner, "Fridays", ["dwarf"])


@pytest.fixture
def book(campaign):
    table = set_out(campaign, from_book=True).table
    attachments.store(table, paint(SIZE, format="WEBP"))
    table.refresh_from_db()
    return table


def test_a_tracing_arrives_at_its_table_and_in_the_library(campaign):
    entry = library.add(campaign.owner, files.read(json.dumps(traced())))
    choosing.choose(campaign, add_chapter(campaign, "Cellar", adventure=entry.id).pk)
    table = set_out(campaign).table
    tracing = TseuQuesT.load(bytes(table.scenario)).scenario.adventure.tracing
    assert len(table.revisions.get().snapshot) < len(tracing.data) / 4

    friend = Account.objects.create_user("friend")
    arrived = live_table(take_in(friend, exported(campaign)).campaign)
    assert TseuQuesT.load(bytes(arrived.scenario)).scenario.adventure.tracing == tracing
    assert backdrops.whole(friend, library.find(friend, entry.id).adventure).tracing == tracing


def test_an_attached_picture_arrives_and_going_back_brings_it_back(campaign, book):
    file = exported(campaign)
    arrived = live_table(take_in(Account.objects.create_user("friend"), file).campaign)
    assert_is_the_picture(attachments.load(arrived))

    attachments.store(book, None)
    assert "attachment" not in document(campaign)["tables"][0]
    again = live_table(take_in(campaign.owner, file).campaign)
    assert attachments.name_of(again) == attachments.name_of(book)
    assert_is_the_picture(attachments.load(again))


def test_an_export_whose_attached_picture_is_none_is_refused(campaign, book):
    changed = document(campaign)
    [table] = changed["tables"]
    table["attachment"] = b64encode(b"<html>").decode()
    with pytest.raises(BadFile, match="checksum"):
        read(changed)
    table["digest"] = copies.digest(msgspec.convert(table, copies.TableCopy))
    with pytest.raises(BadFile, match="attached picture is damaged"):
        read(changed)
