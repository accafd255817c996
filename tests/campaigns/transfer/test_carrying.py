"""What an export carries, and who may make and take one."""

import html
import json
import re

import msgspec
import pytest
from django.apps import apps
from django.db import OperationalError
from django.test import Client

from adventures import library
from adventures.models import Board, LabRun, Photo, RetiredBook
from campaigns.models import Campaign, Journal, PrivateNotes, SentForm, TableSource
from campaigns.transfer import importing, schema
from tests.support.adventures.compendium import photo
from tests.support.campaigns.playing import form_in
from tests.support.campaigns.transfer import (
    IMPORT,
    NASTY,
    browser,
    document,
    exported,
    live_table,
    read,
    sample_on,
    stored,
    take_in,
    upload,
)
from tests.support.clients import Visitor
from tests.support.saves.rows import carried
from tests.support.saves.sample_campaign import play_sample
from tests.support.server import quick_server
from tqt.accounts.models import Account
from tqt.tables.models import Attachment, Claim, Device, Lease, Revision, Table, TableFile
from tqt.tables.storage import copies

THE_ACCOUNTS_OWN = {
    model
    for model in apps.get_app_config("campaigns").get_models()
    if model.__module__.endswith((".preferences", ".cards", ".packs"))
}


def test_every_field_of_every_model_is_carried_or_left_out_on_purpose():
    records = {section.model: section.record for section in schema.SECTIONS} | {
        Campaign: schema.Campaign,
        Table: copies.TableCopy,
        Revision: copies.RevisionCopy,
        Device: copies.DeviceCopy,
    }
    implied = {"id", "owner", "campaign"}
    left_out = {"Campaign.discarded", "Player.key", "Revision.table", "Device.table"}
    left_out |= {"Table.playtest", "Table.halt", "Table.halt_at", "Table.edition"}
    left_out |= {"Device.link", "Device.asks"}
    # It suits the room and its screens, and not the campaign.
    left_out |= {"Table.tvs", "Table.sound"}
    # A table's are a copy of its campaign's, and a campaign's journal has no table.
    left_out |= {"Table.personas", "Journal.table", "Journal.writers"}
    # The export has a list of its own for these.
    left_out |= {"Campaign.cards"}
    # A table's copy holds the picture itself.
    left_out |= {
        "Table.attached",
        "Table.next_code",
        *(f"Attachment.{field.name}" for field in Attachment._meta.fields),
    }
    left_out |= {f"TableFile.{field.name}" for field in TableFile._meta.fields}
    as_seats = {f"{Claim.__name__}.{name}" for name in ("table", "seat", "device")}
    missing = {
        f"{model.__name__}.{field.name}"
        for app in ("campaigns", "tables")
        for model in apps.get_app_config(app).get_models()
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if model not in (*THE_ACCOUNTS_OWN, PrivateNotes, Lease, SentForm, TableSource)
        and field.name not in getattr(records.get(model), "__struct_fields__", ())
        and not (field.name in implied and (model in records or model is Claim))
    }
    assert missing == left_out | as_seats


def add_portrait(warlock):
    goblin = "/compendium/sheets/goblin/"
    warlock.post(goblin, form_in(warlock.get(goblin), "stamp"), files={"upload": photo()})


def test_an_install_with_the_same_cards_gets_an_equal_campaign_and_plays_on(
    own_server, tmp_path_factory
):
    warlock, key, code = sample_on(own_server)
    ben = Visitor(own_server).join(code, "Ben")
    socket = ben.socket(key, "phone")
    socket.do("take", seat="dwarf")
    socket.close()
    add_portrait(warlock)
    form = form_in(warlock.get("/campaigns/1/story/"), "name_of")
    # The record of a sent form is not carried.
    del form["nonce"]
    warlock.post("/campaigns/1/story/", form | {"name_of": "captive spared", "value": 1})
    file = warlock.get("/campaigns/1/export/").content
    before = carried(own_server.data / "tqt.sqlite3")
    empty = {name for name, table in before.items() if not table}
    # An attachment needs a table with no map, whose own tests carry one.
    left_out = (*THE_ACCOUNTS_OWN, Attachment, Lease, SentForm, TableSource)
    left_out += (TableFile, Board, LabRun, Photo, RetiredBook)
    # tests/campaigns/journal/ carries the one, and sees that the other stays behind.
    left_out += (Journal, PrivateNotes)
    assert empty == {model._meta.db_table for model in left_out}

    with quick_server(tmp_path_factory.mktemp("elsewhere")) as other:
        warlock = Visitor(other).claim()
        add_portrait(warlock)
        page = warlock.post(IMPORT, files={"file": file})
        assert (page.url.path, "is imported" in page.text) == ("/campaigns/1/", True)
        assert carried(other.data / "tqt.sqlite3") == before
        ben.server = other
        ew, phone = warlock.socket(key, "master"), ben.socket(key, "phone")
        ew.roll(3, 4)
        assert "Barbarian may move 7 squares" in phone.catch_up().log
        assert "#t-dwarf" in phone.parts["vitals"]
        ew.close()
        phone.close()
    assert "Traceback" not in other.output


@pytest.mark.parametrize("who", ["a copy", "another account"])
def test_a_second_import_on_one_install_leaves_the_first_alone(owner, campaign, who):
    before, table = stored(), live_table(campaign)
    taker = owner if who == "a copy" else Account.objects.create_user("rival")
    choice = "copy" if who == "a copy" else "back"
    assert upload(browser(taker), exported(campaign), existing=choice).status_code == 200

    after, second = stored(), Campaign.objects.latest("pk")
    assert {name: after[name][: len(before[name])] for name in before} == before
    assert (second.owner, live_table(second).owner) == (taker, taker)
    assert (second.uid == campaign.uid) == (who == "another account")
    assert second.name == ("Friday nights (copy)" if who == "a copy" else "Friday nights")
    assert live_table(second).revisions.count() == table.revisions.count()
    assert taker.adventures.count() == 1

    if who == "another account":
        key = live_table(second).key
        take_in(taker, exported(campaign))
        assert (live_table(second).key, live_table(campaign).key) == (key, table.key)


def test_a_chapter_finds_its_adventure_whatever_the_library_calls_it(owner, campaign):
    rival, mine = Account.objects.create_user("rival"), library.entries(owner)[-1]
    namesake = msgspec.structs.replace(
        library.find(owner, "0-b").adventure, title="The Second Cellar"
    )
    assert library.add(rival, namesake).id == mine.id
    chapter = take_in(rival, exported(campaign)).campaign.chapters.get(title="The Second Cellar")
    assert library.find(rival, chapter.adventure).adventure == mine.adventure

    owner.adventures.all().delete()
    assert read(exported(campaign)).chapters[len(library.bundled())].adventure == ""


def test_a_failure_halfway_changes_nothing(owner, campaign, monkeypatch):
    def full(*args):
        raise OperationalError("database or disk is full")

    file, before = exported(campaign), stored()
    monkeypatch.setattr(importing, "_fill", full)
    assert "disk is full. Nothing has changed." in upload(browser(owner), file).text
    assert stored() == before


def test_only_the_owner_exports_and_only_the_signed_in_import(campaign):
    path = f"/campaigns/{campaign.pk}/export/"
    assert browser(Account.objects.create_user("rival")).get(path).status_code == 404
    for response in (Client().get(path), Client().post(IMPORT)):
        assert response.url.startswith("/login/")


@pytest.mark.rule("T13")
def test_names_and_notes_stay_text(owner):
    campaign = play_sample(owner, name=NASTY + "\r\nX: y/../", note=NASTY, ben=NASTY)
    response = browser(owner).get(f"/campaigns/{campaign.pk}/export/")
    assert re.fullmatch(r'attachment; filename="[a-z0-9_.-]+"', response["Content-Disposition"])

    page = upload(browser(owner), response.getvalue()).text
    assert "<script>\"'" not in page
    assert f"bring back “{NASTY}" in html.unescape(page)
    assert Campaign.objects.get(discarded=False).name == campaign.name
    assert campaign.players.last().name == campaign.outings.first().recap == NASTY

    damaged = document(campaign)
    damaged["lots"][0]["item"] = "<script>{{ 7 }}"
    assert "“&lt;script&gt;{{ 7 }}”" in upload(browser(owner), json.dumps(damaged).encode()).text
