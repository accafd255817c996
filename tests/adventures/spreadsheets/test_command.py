"""`tqt cards`."""

import csv
import json

import pytest
from django.core.management import CommandError, call_command

from adventures.models import OwnCard
from tests.support.adventures.spreadsheets import MONSTERS, as_csv
from tqt.accounts.models import Account

pytestmark = pytest.mark.django_db


@pytest.fixture
def cards(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tqt.backups.startup.prepare", lambda: None)
    (tmp_path / "monsters.xlsx").write_bytes(as_csv(*MONSTERS))

    def run(*arguments):
        call_command("cards", *arguments)
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in arguments else out

    return run


@pytest.mark.slow
def test_a_dry_run_reports_what_an_import_then_does(cards):
    report = {"added": ["Cave Newt", "Marsh King"], "changed": ["Goblin"], "refused": []}
    assert cards("import", "monsters.xlsx", "--dry-run", "--json") == report
    assert "Attack: 1 -> 2" in cards("import", "monsters.xlsx", "--dry-run")
    assert not Account.objects.exists()
    assert cards("import", "monsters.xlsx", "--json") == report
    listed = {card["name"]: card for card in cards("list", "--json")}
    for name, *values in MONSTERS[1:]:
        assert [listed[name][header.lower()] for header in MONSTERS[0][1:]] == values
    assert all(bool(card["id"]) != bool(card["roll"]) for card in listed.values())
    assert "antagonist" in next(line for line in cards("list").splitlines() if "Marsh King" in line)


@pytest.mark.slow
def test_kept_equipment_is_named_beside_the_json(cards, capsys):
    assert "Rusty Blade (Attack +1)" in cards("import", "monsters.xlsx", "--dry-run")
    call_command("cards", "import", "monsters.xlsx", "--json")
    out, err = capsys.readouterr()
    assert (json.loads(out)["changed"], "Rusty Blade (Attack +1)" in err) == (["Goblin"], True)


@pytest.mark.slow
def test_an_export_has_the_lists_keys_and_is_one_accounts(cards, tmp_path):
    for name in ("first", "second"):
        Account.objects.create_user(name)
    cards("import", "monsters.xlsx", "--account", "second")
    cards("export", "out.CSV", "--account", "second")
    with (tmp_path / "out.CSV").open(encoding="utf-8-sig") as file:
        assert [each.lower() for each in next(csv.reader(file))] == [*cards("list", "--json")[0]]
    assert cards("import", "out.CSV", "--json", "--dry-run")["added"] == ["Cave Newt", "Marsh King"]
    with pytest.raises(CommandError, match="must end in"):
        cards("export", "out.ods")


@pytest.mark.parametrize(
    ("file", "row", "why"),
    [("bad.csv", 5, "Row 5, column F (LP): Enter a whole"), ("none.csv", None, "cannot be read")],
)
def test_a_refusal_is_alone_on_stdout_and_stores_nothing(cards, capsys, tmp_path, file, row, why):
    (tmp_path / "bad.csv").write_bytes(as_csv(*MONSTERS, ["Orc", "henchman", 1, 1, 1, 0]))
    with pytest.raises(CommandError):
        cards("import", file, "--json")
    report = json.loads(capsys.readouterr().out)
    [refused] = report.pop("refused")
    assert (report, refused["row"]) == ({"added": [], "changed": []}, row)
    assert why in refused["why"]
    assert not OwnCard.objects.exists()
