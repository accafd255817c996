"""What earlier versions stored still opens, reads the same, and can be played on."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.support.clients import Visitor
from tests.support.saves.checks import assert_sample_is_whole, assert_sample_plays_on
from tests.support.saves.rows import rows
from tests.support.server import Server

VERSIONS = sorted(path.parent for path in Path(__file__).parent.glob("*/campaign.zip"))


def test_every_version_is_there():
    assert [folder.name for folder in VERSIONS] == ["v1", "v2"]


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
@pytest.mark.parametrize(
    "source",
    ["database", *(pytest.param(each, marks=pytest.mark.slow) for each in ("backup", "export"))],
)
def test_a_stored_campaign_opens_and_plays_on(folder, source, tmp_path):
    server = Server(tmp_path)
    if source == "database":
        server.data.mkdir()
        shutil.copy(folder / "tqt.sqlite3", server.data)
    elif source == "backup":
        server.run("restore", folder / "backup.tqt").check_returncode()
    with server:
        if source != "export":
            warlock = Visitor(server).sign_in()
        else:
            warlock = Visitor(server).claim()
            file = {"file": (folder / "campaign.zip").read_bytes()}
            assert warlock.post("/campaigns/import/", files=file).status_code == 200
        found = rows(server.data / "tqt.sqlite3")
        assert_sample_is_whole(found)
        assert "Friday nights" in warlock.get("/campaigns/1/").text
        assert_sample_plays_on(warlock, found["tables_table"][-1]["key"])
        if source != "export":
            assert "Giant Moth" in warlock.get("/compendium/?show=monsters").text
            assert "The Second Mansion" in warlock.get("/cards/").text
            play_cards_on(warlock, found["tables_table"][0]["key"])
        if source != "export" and folder.name != "v1":
            assert "Borrowed Goblin" in warlock.get("/adventures/borrowed/cards/").text
            assert "Borrowed Goblin" not in warlock.get("/compendium/?show=monsters").text
    assert "Traceback" not in server.output


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
@pytest.mark.parametrize(
    ("name", "exported_at"),
    [
        ("adventure.json", "/adventures/moth-eaten/file/"),
        ("quest.json", "/adventures/cards/the-second-mansion/file/"),
    ],
)
def test_a_stored_adventure_file_opens_whole(folder, name, exported_at, own_account):
    stored = (folder / name).read_bytes()
    assert re.search(r'action="/(cards/)?play/', own_account.upload(stored).text)
    then, now = json.loads(stored), own_account.get(exported_at).json()
    del then["version"]
    assert {key: now.get(key) for key in then} == then


def play_cards_on(warlock, key):
    host = warlock.socket(key, "master")
    lines = len(host.lines)
    host.roll(6, 5)
    assert "Duelist" in "".join(host.lines[lines:])
    host.close()
