"""Quest Cards adventures: their faults, their file, and importing it."""

import json
import re

import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from adventures import importers, library
from adventures.cards import mixing, shapes
from adventures.cards.summary import Summary
from adventures.formats import quest_files
from adventures.library import quests
from adventures.models import StoredAdventure
from tests.support.server import ROOT
from tqt.accounts.models import Account
from tqt.questcards.quest import Quest

MANUAL = (ROOT / "docs/quest-cards.md").read_text(encoding="utf-8")
PANTRY = json.loads(re.search(r"```json(.*?)```", MANUAL, re.S)[1])
MANSION = ROOT / "adventures/bundled/cards/mansion.json"


def pantry(**fields):
    return msgspec.convert(PANTRY | fields, Quest)


def mouse(**fields):
    return {"cards": PANTRY["cards"] | {"mouse": PANTRY["cards"]["mouse"] | fields}}


def ability(stat="prowess", on=(3, 4), effects=("F",)):
    return {"stat": stat, "on": on, "effects": effects}


def test_the_manuals_example_can_be_played():
    assert quest_files.lacks(pantry()) == []


def test_the_bundled_adventures_have_the_rulebooks_challenge_ratings():
    ratings = {entry.id: Summary(entry.adventure).rating for entry in quests.bundled()}
    assert ratings == pytest.approx({"mansion": 1.5, "mountain": 3.0}, abs=0.05)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"deck": ["cook"]}, "Cards: 1. Places: 4."),
        ({"deck": ["cook", "mouse", "mouse", "cat"]}, "names “cat”"),
        ({"map": ["..", ".."]}, "no Start"),
        ({"map": ["S"]}, "no place"),
        ({"map": []}, "no place"),
        ({"map": ["S..#.", "#.###"]}, "from a Start to column 5, row 1"),
        ({"map": ["S....#T"], "goal": "return"}, "from a Start to column 7, row 1"),
        ({"map": ["SS.", "S..", "##."]}, "column 1, row 1 is not a rectangle"),
        ({"map": ["TS...."], "goal": "return"}, "far side touches a Start"),
        ({"map": ["S" + "." * 10]}, "span 10×1, and the limit is 9×9"),
        ({"map": ["S"] * 12}, "1×12, and the limit is 11×11"),
        ({"map": ["S..", ".."]}, "Row 2 of the map is not as long"),
        ({"map": ["S....?"]}, "holds “?”"),
        ({"goal": "return"}, "needs a far side"),
        ({"deck": ["mouse"] * 4}, "needs a boss"),
        ({"goal": "points", "prize": None}, "needs a card with Quest Points"),
        ({"goal": "points", **mouse(quest_points=1)}, "has no prize"),
        ({"rewards": [[n, 12] for n in range(1, 6)]}, "5 rewards"),
        ({"title": " "}, "title is empty"),
        ({"title": "x" * 101}, "101 characters"),
        ({"title": "two\nlines"}, "U+000A"),
        ({"intro": "\x1b[2J"}, "U+001B"),
        ({"cards": {"a b": PANTRY["cards"]["cook"]}}, "The id “a b”"),
        ({"cards": {str(n): PANTRY["cards"]["cook"] for n in range(201)}}, "201 different"),
        (mouse(type="dead_end"), "Too many Dead Ends: 3"),
        (mouse(type="dead_end", boss=True), "“Mouse” is a Dead End"),
        (mouse(art="unicorn"), "the picture “unicorn”"),
        (mouse(abilities=[ability("lethality")]), "on Lethality, a symbol that it lacks"),
        (mouse(type="quest", abilities=[ability("lethality")]), "a symbol that it lacks"),
        (mouse(abilities=[ability(on=(9, 4))]), "backward, from 9 to 4"),
        (mouse(abilities=[ability(effects=())]), "no effect"),
        (mouse(abilities=[ability()] * 4), "4 abilities"),
    ],
)
def test_each_fault_is_named(change, cause):
    assert cause in " ".join(quest_files.lacks(pantry(**change)))


@pytest.mark.parametrize("shape", shapes.SHAPES)
@pytest.mark.parametrize("goal", ["points", "return", "boss"])
def test_filling_makes_every_shape_playable_as_it_grows_and_shrinks(shape, goal):
    quest = pantry(goal=goal, prize=None, cards={}, deck=[])
    box = [entry.adventure for entry in quests.bundled()]
    for size in (*range(3, 10), 3):
        rows = shapes.draw(shape, size, far_side=goal == "return")
        quest = msgspec.structs.replace(quest, map=rows)
        quest = mixing.filled(quest, mixing.catalogue(quest, box))
        assert quest_files.lacks(quest) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_told_by_its_content_in_any_encoding(encoding):
    quest = pantry(title="Crème “brûlée”")
    data = quest_files.write(quest).replace("\n", "\r\n").encode(encoding)
    assert importers.read(data, "quest.xml").adventure == quest


@pytest.mark.django_db
def test_an_import_is_reported_as_json_and_listed_under_its_game(capsys, tmp_path):
    call_command("import", MANSION, "--out", tmp_path / "copy.json")
    assert "Foes: 12. Obstacles: 7. Other cards: 6." in capsys.readouterr().out
    call_command("import", tmp_path / "copy.json", "--json")
    assert json.loads(capsys.readouterr().out) == {
        "id": "moxs-mansion",
        "title": "Mox's Mansion",
        "width": 5,
        "height": 7,
        "placed": {"doors": 0, "secret_doors": 0, "monsters": 12, "traps": 7, "props": 6},
        "dropped": [],
    }
    call_command("adventures", "--json")
    listed = [e["id"] for e in json.loads(capsys.readouterr().out) if e["game"] == "questcards"]
    assert listed == ["mansion", "mountain", "moxs-mansion"]
    mansion, _mountain, copy = quests.entries(Account.first())
    assert copy.adventure == mansion.adventure


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("change", "cause"),
    [({"deck": []}, "Cards: 0"), ({"version": 2}, "upgrade tqt"), (mouse(morale=7), "morale")],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, change, cause):
    (tmp_path / "bad").write_text(json.dumps(PANTRY | change))
    with pytest.raises(CommandError, match=cause):
        call_command("import", tmp_path / "bad")
    assert not StoredAdventure.objects.exists()


def test_an_upload_joins_only_the_quest_cards_library_and_only_once(db, client):
    owner = Account.first()
    client.force_login(owner)
    for _ in range(2):
        file = SimpleUploadedFile("q", json.dumps(PANTRY | {"title": "0-A"}).encode())
        page = client.post("/adventures/import/", {"file": file})
        assert 'action="/cards/play/0-a-2/"' in page.text
    assert library.entries(owner) == list(library.bundled())
    for id in ("0-a-2", "mansion"):
        assert client.post(f"/play/{id}/").status_code == 404
    assert client.post("/cards/play/0-a/").status_code == 404
