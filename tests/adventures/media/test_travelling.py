"""An adventure's handouts and sounds in the editor, and wherever the adventure goes."""

import json
from io import BytesIO

import msgspec
import pytest
from msgspec.structs import replace

from adventures import library
from adventures.content.store import content_of
from adventures.formats import files, media
from adventures.formats.errors import BadFile
from adventures.library.findings import findings
from campaigns.services import roster
from campaigns.services.scenarios import give_files
from tests.support.adventures import media as samples
from tests.support.adventures.media import DIRGE, GROWL, MAP, digest, with_media
from tests.support.campaigns import packs, transfer
from tests.support.campaigns.playing import set_out
from tests.support.saves.sample_campaign import play_sample
from tqt.accounts.models import Account
from tqt.dungeon.model.named import Sound
from tqt.engine.media import MOST_FILES
from tqt.tables.media import files as table_files

ALL = {MAP, GROWL, DIRGE}


@pytest.fixture
def owner(db):
    return Account.objects.create_user("warlock")


@pytest.fixture
def rival(db):
    return Account.objects.create_user("rival")


def add(owner, document=None):
    return library.add(owner, files.read(json.dumps(document or with_media())))


def stored(owner):
    return {bytes(each.data) for each in owner.pictures.all()}


def upload(owner, data, to, **fields):
    fields |= {"file": BytesIO(data), "for": to}
    return transfer.browser(owner).post("/adventures/with-media/media/", fields).json()


def save(owner, adventure):
    assert library.change(owner, "with-media", adventure, owner.adventures.get().edition)


@pytest.mark.slow
def test_a_file_carries_them_and_a_copy_outlives_its_original(owner, rival):
    entry = add(owner)
    assert '"data"' not in owner.adventures.get().source
    text = library.export(owner, entry.adventure)
    transfer.upload(transfer.browser(rival), text.encode(), "/adventures/import/")
    assert (library.find(rival, entry.id).adventure, stored(rival)) == (entry.adventure, ALL)

    transfer.browser(owner).post("/adventures/new/", {"source": entry.id})
    library.remove(owner, entry)
    assert stored(owner) == ALL
    library.remove(owner, library.entries(owner)[-1])
    assert stored(owner) == set()


def test_a_file_is_judged_by_its_contents_and_not_by_what_it_claims(owner):
    document = with_media()
    document["sounds"][0]["file"] = samples.file("audio/wav", samples.mp3()) | {"size": 1}
    document["handouts"][0]["file"] = samples.file("image/webp", MAP + b"<script>")
    adventure = add(owner, document).adventure
    assert adventure.sounds[0].file.type == "audio/mpeg"
    assert adventure.sounds[0].file.size == len(samples.mp3())
    assert not any(b"<script>" in each for each in stored(owner))

    cover = b"ID3\3\0\0\0\x10\0\0" + bytes(range(256)) * 1024
    assert media.of_sound(cover + bytes(9) + samples.mp3()).type == "audio/mpeg"

    document["sounds"][0]["file"] = samples.file("audio/wav", b"<script>")
    with pytest.raises(BadFile, match="is no MP3"):
        add(owner, document)
    document["sounds"][0]["file"] = samples.file("image/webp", MAP)
    with pytest.raises(BadFile, match="a sound needs a sound file"):
        add(owner, document)


def test_the_checker_tells_of_what_is_missing(owner):
    entry = add(owner)
    adventure = replace(entry.adventure, handouts=(), sounds=(Sound("ogre-growl", "Grr"),))
    found = {each.text: each.blocks for each in findings(adventure, content_of(owner))}
    assert [blocks for text, blocks in found.items() if "smugglers-chart" in text] == [True]
    assert [blocks for text, blocks in found.items() if "has no file" in text] == [False]


def test_the_editor_takes_files_within_the_limits_for_their_owner_alone(owner, rival):
    adventure = add(owner).adventure
    file = upload(owner, samples.picture(size=(2400, 120)), "handouts")["file"]
    path = f"/adventures/with-media/media/{file['digest']}/?type="
    shown = transfer.browser(owner).get(path + "image/webp")
    assert media.pictures.opened(shown.content, ("WEBP",)).size == (2000, 100)
    assert transfer.browser(owner).get(path + "text/html").status_code == 404
    assert transfer.browser(rival).get(path + "image/webp").status_code == 404
    assert "That is a sound" in upload(owner, GROWL, "handouts")["error"]
    assert "That is a picture" in upload(owner, MAP, "sounds")["error"]

    growl = adventure.sounds[0]
    many = tuple(replace(growl, name=str(n)) for n in range(MOST_FILES - 1))
    save(owner, replace(adventure, sounds=many))
    assert "limit is 40" in upload(owner, samples.mp3(), "sounds")["error"]
    assert "file" in upload(owner, samples.mp3(), "sounds", instead=digest(GROWL))
    with pytest.raises(BadFile, match="limit of 40 files"):
        save(owner, replace(adventure, sounds=(*many, growl)))
    large = replace(growl, file=replace(growl.file, size=14_995_000))
    save(owner, replace(adventure, sounds=(large, replace(large, name="twin"))))
    assert "30 MB in all" in upload(owner, samples.mp3(), "sounds")["error"]


def test_a_removed_file_waits_for_undo_but_not_for_ever(owner, monkeypatch):
    monkeypatch.setattr(library, "MOST_SPARE", 2)
    adventure = add(owner).adventure
    save(owner, replace(adventure, sounds=adventure.sounds[:1]))
    assert stored(owner) == ALL
    for frames in (30, 31):
        upload(owner, samples.mp3(frames), "sounds")
    assert stored(owner) == {MAP, GROWL, samples.mp3(30), samples.mp3(31)}
    library.remove(owner, library.find(owner, "with-media"))
    assert stored(owner) == set()


@pytest.mark.slow
def test_a_pack_carries_them_and_takes_them_away_again(owner, rival):
    entry = add(owner)
    file = packs.packed(owner)
    assert packs.unzipped(file)[f"media/{digest(GROWL)}.wav"] == GROWL
    packs.install(rival, file)
    assert (library.find(rival, entry.id).adventure, stored(rival)) == (entry.adventure, ALL)
    packs.uninstall(rival)
    assert stored(rival) == set()


@pytest.mark.parametrize("from_book", [False, True])
def test_a_campaigns_table_gets_copies_of_its_own(owner, from_book):
    campaign = roster.found(owner, "Ours", ["dwarf"])
    campaign.chapters.update(adventure=add(owner).id)
    table = set_out(campaign, from_book=from_book).table
    assert {each.data for each in table_files.load_all(table)} == ALL
    assert b"A slow dirge" in table.scenario and DIRGE not in table.scenario


@pytest.mark.slow
def test_a_campaigns_export_carries_those_of_its_adventures_and_its_tables(transactional_db):
    owner, rival = map(Account.objects.create_user, ("warlock", "rival"))
    campaign, entry = play_sample(owner), add(owner)
    campaign.chapters.filter(title="The Second Cellar").update(adventure=entry.id)
    table, jig = transfer.live_table(campaign), media.of_sound(samples.mp3())
    give_files(table, entry.adventure)
    table_files.set_added(
        table, [table_files.Added("music", "A jig", jig, "0" * 16)], map(digest, ALL)
    )
    type(table).objects.filter(pk=table.pk).update(shown='{"away":[-1]}')

    arrived = transfer.live_table(transfer.take_in(rival, transfer.exported(campaign)).campaign)
    assert stored(rival) >= ALL
    assert {each.data for each in table_files.load_all(arrived)} == {*ALL, jig.data}
    assert table_files.added_in(arrived.added)[0].caption == "A jig"
    assert arrived.shown == '{"away":[-1]}'

    damaged = transfer.document(campaign)
    damaged["tables"][-1]["files"][0]["data"] = msgspec.to_builtins(b"<script>")
    with pytest.raises(BadFile, match="handouts or sounds are damaged"):
        transfer.read(damaged)
