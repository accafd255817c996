"""The export as a file: saved again, of another kind, or cut off."""

import codecs
import io
import json
import random
import re
import zipfile

from adventures.formats.errors import BadFile
from campaigns.transfer import files
from campaigns.transfer.exporting import pack
from tests.support.campaigns.transfer import (
    IMPORT,
    NASTY,
    browser,
    document,
    exported,
    read,
    stored,
    upload,
)
from tests.support.saves.sample_campaign import play_sample
from tests.support.server import ROOT
from tqt.backups import archive


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def test_an_export_reads_the_same_however_it_was_saved_again(owner):
    export = pack(play_sample(owner, note=NASTY))
    export.tables = list(export.tables)
    text = zipfile.ZipFile(files.write(export)).read(files.DOCUMENT).decode()
    for content in [
        text.encode(),
        codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        text.encode("utf-16"),
        text.encode("utf-16-be"),
        json.dumps(json.loads(text), sort_keys=True).encode(),
        zipped({"A/": "", "A/campaign.json": text, "__MACOSX/A/._campaign.json": b"\0\5"}),
        zipped({"Renamed.JSON": text.encode("utf-16"), "notes.txt": "Ours"}),
    ]:
        assert read(content) == export


def test_a_file_of_another_kind_is_refused_by_its_cause(owner, campaign, tmp_path, monkeypatch):
    good, text = exported(campaign), json.dumps(document(campaign)).encode()
    archive.write(tmp_path / "all.tqt")
    client, before = browser(owner), stored()
    for content, cause in [
        (b"", "is empty"),
        (b"Dear diary", "not the export of a tqt campaign"),
        (bytes(range(256)), "not the export of a tqt campaign"),
        (b'{"format": "other"}', "not the export of a tqt campaign"),
        (zipped({"letter.txt": "Hello"}), "not the export of a tqt campaign"),
        (zipped({"a/campaign.json": text, "b/campaign.json": text}), "several files"),
        ((tmp_path / "all.tqt").read_bytes(), "on the Backups page"),
        ((ROOT / "adventures/bundled/0-a.json").read_bytes(), "adventure file"),
        (
            (ROOT / "tests/support/adventures/samples/the-damp-cellar.xml").read_bytes(),
            "adventure file",
        ),
        (good[:-1000], "cut off"),
        (good[:300] + bytes(200) + good[500:], "damaged"),
        (text[:-1000], "cut off"),
        (b'{"a":' * 100_000, "damaged"),
        (b'{"format": "tqt-campaign", "version": 3, "new": 1}', "newer version"),
        (b'{"format": "tqt-campaign"}', "which version"),
    ]:
        response = upload(client, content)
        assert (response.status_code, cause in response.text) == (400, True), cause
    assert "Choose a file" in client.post(IMPORT).text
    for content in (good, text):
        assert "export of one campaign" in upload(client, content, "/backups/").text

    monkeypatch.setattr(files, "MOST_BYTES", len(good) + 1)
    for content in (good, text):
        assert "larger than the limit" in upload(client, content).text
    assert "Use a backup" in client.get(f"/campaigns/{campaign.pk}/export/", follow=True).text
    assert stored() == before


def test_a_file_with_a_wrong_byte_is_refused_or_reads_the_same(campaign):
    export, chance = pack(campaign), random.Random(1)
    export.tables = list(export.tables)
    good = files.write(export).read()
    edges = [*range(60), *range(len(good) - 90, len(good))]
    for place in [*edges, *chance.sample(range(len(good)), 50)]:
        bad = bytearray(good)
        bad[place] ^= chance.randrange(1, 256)
        try:
            assert files.read(io.BytesIO(bad)) == export
        except BadFile as error:
            assert re.search("damaged|not the export|empty", str(error))
