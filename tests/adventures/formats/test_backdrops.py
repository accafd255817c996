"""An adventure's picture goes wherever the adventure does."""

import json
from base64 import b64encode
from io import BytesIO

import pytest
from django.urls import reverse
from msgspec.structs import replace

from adventures import importers, library
from adventures.formats import backdrops, files
from adventures.formats.errors import BadFile
from adventures.models import Picture
from campaigns.transfer import checks, importing
from campaigns.transfer import files as exports
from campaigns.transfer.exporting import pack
from tests.support.adventures.maps import paint, two_rooms
from tests.support.backups import upload
from tests.support.clients import Visitor
from tests.support.saves.sample_campaign import play_sample
from tqt.accounts.models import Account
from tqt.dungeon.views import tiles


@pytest.fixture
def mill():
    return importers.read(two_rooms(), "Mill").adventure


@pytest.fixture
def owner(client, db, mill):
    account = Account.first()
    client.force_login(account)
    library.add(account, mill)
    return account


def picture(client, id):
    return client.get(reverse("adventure-picture", args=[id]))


def test_a_copy_outlives_the_original_and_the_picture_goes_with_the_last(client, owner, mill):
    client.post(reverse("adventure-new"), {"source": "mill"})
    client.post(reverse("adventure-delete", args=["mill"]))
    assert picture(client, "mill").status_code == 404
    assert picture(client, "mill-copy").content == tiles.redrawn(mill.picture)
    client.post(reverse("adventure-delete", args=["mill-copy"]))
    assert not Picture.objects.exists()


def test_an_exported_file_brings_the_picture_to_another_ew(client, owner, mill):
    file = client.get(reverse("adventure-export", args=["mill"])).content
    client.force_login(Account.objects.create_user("rival"))
    assert picture(client, "mill").status_code == 404
    report = client.post(reverse("import"), {"file": BytesIO(file)})
    assert b'<image href="/adventures/mill/picture.jpg"' in report.content
    assert picture(client, "mill").content == tiles.redrawn(mill.picture)


def test_an_exported_campaign_brings_the_picture_to_another_ew(client, transactional_db, mill):
    campaign, rival = play_sample(Account.first()), Account.objects.create_user("rival")
    last = campaign.chapters.last()
    campaign.chapters.filter(pk=last.pk).update(adventure=library.add(campaign.owner, mill).id)
    export = exports.read(exports.write(pack(campaign)))
    checks.check(export)
    importing.unpack(rival, export)
    client.force_login(rival)
    assert picture(client, "mill").content == tiles.redrawn(mill.picture)


def test_a_backup_restores_the_picture(own_server, tmp_path, mill):
    warlock, address = Visitor(own_server).claim(), "/adventures/mill/picture.jpg"
    warlock.upload(two_rooms(), "Mill.dd2vtt")
    assert own_server.run("backup", tmp_path / "all.tqt").returncode == 0
    warlock.post("/play/mill/delete/")
    assert warlock.get(address).status_code == 404
    assert "is restored" in upload(warlock, (tmp_path / "all.tqt").read_bytes())
    assert Visitor(own_server).sign_in().get(address).content == tiles.redrawn(mill.picture)


def test_a_picture_put_in_a_file_by_hand_is_encoded_again(mill):
    def read(**picture):
        document = json.loads(files.write(mill)) | {"picture": {"size": [12, 4], **picture}}
        return importers.read(json.dumps(document).encode(), "mill.json").adventure

    assert tiles.decode(read(data=b64encode(paint((12, 4))).decode()).picture)
    with pytest.raises(BadFile, match="picture is damaged"):
        read(data=b64encode(b"<svg/>").decode())


def test_a_file_that_only_names_its_picture_keeps_the_rest(mill):
    imported = importers.read(files.write(backdrops.bare(mill)).encode(), "mill.json")
    assert imported.adventure == replace(mill, picture=None)
    assert ["names its picture" in each.why for each in imported.dropped] == [True]
