import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from adventures.formats import files
from adventures.models import StoredAdventure
from tests.support.adventures.quests import CELLAR, FIRST, piece, xml

pytestmark = pytest.mark.django_db


def test_an_import_is_reported_as_json_and_then_listed(capsys, tmp_path):
    path = tmp_path / "quest"
    path.write_bytes(xml(piece("Fimir", 2, 2), piece("Orc", 30, 2)))
    call_command("import", path, "--json")
    out, err = capsys.readouterr()
    assert json.loads(out) == {
        "id": "test",
        "title": "Test",
        "width": 26,
        "height": 19,
        "placed": {"doors": 0, "secret_doors": 0, "monsters": 1, "traps": 0, "props": 0},
        "dropped": [
            {"kind": "monsters", "what": "Orc at column 30, row 2", "why": "It lies off the board."}
        ],
    }
    assert "Fimir becomes Bog Brute." in err
    call_command("adventures", "--json")
    listed = json.loads(capsys.readouterr().out)
    assert listed[0]["id"] == "0-a"
    assert listed[-1] == {"id": "test", "title": "Test", "game": "tseuquest"}


def test_the_report_lists_the_pieces_and_map_changes_them(capsys, tmp_path):
    call_command("import", CELLAR, "--map", "fimir=Ogre", "--map", "Goblin=none")
    out = capsys.readouterr().out
    assert "Fimir=monster:ogre (1)" in out
    assert "Goblin at column 5, row 2: You chose to leave it out." in out
    monsters = files.read(StoredAdventure.objects.get().source).monsters
    assert [monster.kind for monster in monsters] == ["ogre"]


def test_out_only_writes_the_file(capsys, tmp_path):
    out = tmp_path / "cellar.json"
    call_command("import", CELLAR, "--out", out, "--json")
    assert json.loads(capsys.readouterr().out)["id"] is None
    assert files.read(out.read_text(encoding="utf-8")).title == "The Damp Cellar"
    assert not StoredAdventure.objects.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.xml"], "cannot be read"),
        (["."], "cannot be read"),
        (["bad.xml"], "cut short"),
        (["bad.xml", "--out", "good.xml"], "cut short"),
        (["good.xml", "--out", "nowhere/out.json"], "cannot be written"),
        (["good.xml", "--map", "Fimir"], "PIECE=KIND"),
        (["good.xml", "--map", "Fimir=ogre"], "no “Fimir” to remap"),
        (["good.xml", "--out", "./good.xml"], "would be lost"),
    ],
)
def test_bad_input_changes_nothing(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.xml").write_bytes(xml())
    (tmp_path / "bad.xml").write_bytes(xml()[:-3])
    with pytest.raises(CommandError, match=cause):
        call_command("import", *arguments, "--json")
    assert capsys.readouterr().out == ""
    assert (tmp_path / "good.xml").read_bytes() == xml()
    assert not StoredAdventure.objects.exists()


def test_a_new_data_folder_and_a_terminal_that_cannot_show_the_title(tmp_path):
    path = tmp_path / "quest.xml"
    path.write_bytes(xml(header='name="Склеп II"'))
    env = os.environ | {"PYTHONIOENCODING": "ascii", "DJANGO_SETTINGS_MODULE": "tqt.settings"}
    for arguments in (["import", path], ["adventures"]):
        command = [sys.executable, FIRST.parents[2] / "manage.py", *arguments]
        done = subprocess.run([*command, "--data", tmp_path / "data"], env=env, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        assert b"????? II" in done.stdout
