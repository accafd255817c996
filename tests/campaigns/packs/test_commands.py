"""`tqt import PACK` and `tqt pack`."""

import json

import pytest
from django.core.management import CommandError, call_command

from campaigns.packs import reading
from tests.support.adventures.documents import SOUND
from tests.support.campaigns.packs import GOBLIN, card, document, edit, rows
from tqt.accounts.models import Account


@pytest.fixture
def file(box, tmp_path, db):
    (path := tmp_path / "download.bin").write_bytes(box)
    return path


def test_the_report_spoils_nothing(file, capsys):
    call_command("import", file)
    out = capsys.readouterr().out
    assert "Edition 1 of “Our box” is installed.\n  Monsters: 2\n" in out
    assert "Adventures: 2 (Side Trip…)" in out
    assert "Lair" not in out


def test_json_has_the_keys_of_any_import_and_what_was_installed(file, box, tmp_path, capsys):
    (quest := tmp_path / "quest.json").write_text(json.dumps(SOUND))
    call_command("import", quest, "--json")
    usual = json.loads(capsys.readouterr().out)
    edit(Account.first(), GOBLIN, lp=9)
    call_command("import", file, "--json")
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert report.keys() >= usual.keys()
    assert report["placed"].keys() == usual["placed"].keys()
    assert (report["id"], report["title"], report["edition"]) == (document(box)["id"], "Our box", 1)
    assert report["dropped"] == [{"kind": "other", "what": "Goblin", "why": "You have your own."}]
    cards = report["installed"].pop("cards")
    assert (len(cards), "Giant Newt" in cards, "Goblin" in cards) == (4, True, False)
    assert report["installed"] == {
        "boards": ["The Box"],
        "adventures": ["lair", "side-trip", "attic"],
        "settings": ["dice"],
        "diagram": True,
    }
    assert "--replace" in err
    assert card(Account.first(), GOBLIN).lp == 9
    call_command("import", file, "--json", "--replace")
    assert json.loads(capsys.readouterr().out)["replaced"] == ["Goblin"]
    assert card(Account.first(), GOBLIN).lp == 4


@pytest.mark.parametrize("flags", [["--out", "x.json"], ["--map", "Orc=goblin"]])
def test_a_flag_that_means_nothing_for_a_pack_is_refused(file, flags):
    with pytest.raises(CommandError, match="this is a pack"):
        call_command("import", file, *flags)
    assert not Account.objects.exists()


def test_replace_is_refused_for_any_other_file(file):
    file.write_text(json.dumps(SOUND))
    with pytest.raises(CommandError, match="--replace is for a pack"):
        call_command("import", file, "--replace")


def test_a_damaged_pack_does_not_even_make_the_first_account(file, box):
    file.write_bytes(box[:-40])
    with pytest.raises(CommandError, match="cut off or damaged"):
        call_command("import", file)
    assert not Account.objects.exists()


@pytest.mark.slow
def test_pack_writes_everything_and_then_the_next_edition(maker, tmp_path):
    path = tmp_path / "Box.tqt-pack"
    call_command("pack", path, "--campaign", "Fridays")
    call_command("pack", path)
    pack = reading.read(path.read_bytes())
    assert (pack.document.title, pack.document.edition, len(pack.document.diagram)) == ("Box", 2, 3)
    assert (len(pack.cards), len(pack.boards), len(pack.adventures)) == (5, 1, 3)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["notes.txt"], "is not a pack, and would be lost"),
        (["nowhere/box"], "cannot be written"),
        (["box", "--campaign", "Mondays"], "no campaign called “Mondays”"),
    ],
)
@pytest.mark.slow
def test_pack_counts_no_edition_when_it_is_refused(friend, tmp_path, monkeypatch, arguments, words):
    edit(friend, GOBLIN, lp=9)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Mine")
    before = rows()
    with pytest.raises(CommandError, match=words):
        call_command("pack", *arguments)
    assert (rows(), (tmp_path / "notes.txt").read_text()) == (before, "Mine")
