"""What earlier versions stored still opens, reads the same, and can be played on."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.saves.rows import rows
from tests.saves.story import ANAS_TOKEN
from tests.support.clients import Visitor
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
        check_contents(found)
        assert "Friday nights" in warlock.get("/campaigns/1/").text
        play_on(warlock, found["tables_table"][-1]["key"])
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


def check_contents(found):
    def column(model, name):
        return [row[name] for row in found[f"campaigns_{model}"]]

    adventurers = {row["kind"]: row for row in found["campaigns_adventurer"]}
    barbarian, dwarf = adventurers["barbarian"], adventurers["dwarf"]
    assert (barbarian["gold"], dwarf["gold"]) == (900 - 20 + 5 - 60 - 10, 55 - 5)
    assert (barbarian["stage"], dwarf["stage"]) == (0, 2)
    assert column("entry", "what").count("dose") == 1
    assert column("player", "name") == ["Ana", "Ben"]
    assert column("outing", "settled") == [True] * 6 + [False]
    assert column("outing", "reopened") == [1] + [0] * 6
    assert column("outing", "recap")[0] == "Found under the sofa"
    assert column("deal", "state") == ["done"] * 4
    assert column("follower", "sheet") == ["linkboy"]
    assert (barbarian["adventures"], column("belonging", "enchanted").count(True)) == (5, 1)
    assert column("lot", "item") == ["dagger", "lantern"]
    assert column("pick", "skill") == ["epic_move"]
    assert {"muster", "adventure", "reversal", "buy", "trade"} < set(column("entry", "reason"))
    adventure = found["adventures_storedadventure"][-1]
    assert adventure["slug"] in column("chapter", "adventure")


def play_on(warlock, key):
    phone = Visitor(warlock.server)
    phone.http.cookies.set(f"tqt_{key}", ANAS_TOKEN)
    ew, ana = warlock.socket(key, "master"), phone.socket(key, "phone")
    ana.roll(3, 4)
    assert "Barbarian may move 7 squares" in ew.catch_up().log
    ew.undo()
    ew.undo()
    assert "may move" not in ew.log
    ana.play("end_turn", "barbarian")
    ew.close()
    ana.close()


def play_cards_on(warlock, key):
    host = warlock.socket(key, "master")
    lines = len(host.lines)
    host.roll(6, 5)
    assert "Duelist" in "".join(host.lines[lines:])
    host.close()
