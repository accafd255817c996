"""The library page and what the editor asks of the server."""

import json
import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from msgspec.structs import replace
from PIL import Image

from adventures import library
from adventures.content import store
from adventures.formats import backdrops, files
from adventures.models import Picture, StoredAdventure
from tests.support.adventures.documents import SOUND, build
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.tables.models import Table


@pytest.fixture
def owner(db):
    return Account.first()


@pytest.fixture
def ew(owner, client):
    client.force_login(owner)
    return client


@pytest.fixture
def mine(owner):
    return library.add(owner, build()).id


def save(ew, id, edition=0, **changes):
    address = f"/adventures/{id}/edit/?edition={edition}"
    return ew.post(address, json.dumps(SOUND | changes), content_type="application/json")


def new(ew, owner, **fields):
    address = ew.post("/adventures/new/", fields).url
    return library.find(owner, address.split("/")[2]).adventure


def picture():
    png = BytesIO()
    Image.new("RGB", (60, 30), "teal").save(png, "PNG")
    return backdrops.make(png.getvalue(), (6, 3))


def carry(ew, id):
    """Export it, and import the file as another EW."""
    file = ew.get(f"/adventures/{id}/file/").content
    friend = Account.objects.create_user("friend")
    ew.force_login(friend)
    report = ew.post("/adventures/import/", {"file": SimpleUploadedFile("gift.json", file)})
    assert re.findall(r'class="error"[^>]*>(.*?)<', report.text) == []
    assert ew.get(f"/adventures/{id}/file/").content == file
    return friend


def test_the_classic_board_has_its_size_and_rooms(ew, owner):
    made = new(ew, owner, board="classic", title="Mine")
    assert (made.title, made.width, made.height) == ("Mine", 26, 19)
    assert len(set("".join(made.map)) - {"."}) == 22


def test_a_blank_board_goes_up_to_a_hundred_squares(ew, owner):
    assert new(ew, owner, board="blank", width=100, height=100).map == ("#" * 100,) * 100
    page = ew.post("/adventures/new/", {"board": "blank", "width": 101, "title": "Vast"}).text
    assert "less than or equal to 100" in page
    assert 'value="Vast"' in page
    assert StoredAdventure.objects.count() == 1


def test_a_bundled_adventure_is_changed_only_as_a_copy(ew, owner):
    original = library.find(owner, "0-a").adventure
    assert save(ew, "0-a").status_code == ew.post("/play/0-a/delete/").status_code == 404
    assert new(ew, owner, source="0-a") == replace(original, title=f"{original.title} (copy)")


@pytest.mark.parametrize("title", ["Cards", "Print", "Compendium", "New", "Import", "鐘"])
def test_no_title_makes_an_address_that_belongs_to_another_page(ew, title):
    address = ew.post("/adventures/new/", {"title": title}).url
    assert json.loads(ew.get(address.replace("edit", "file")).content)["title"] == title


def test_a_save_from_a_stale_tab_is_refused_and_can_become_a_copy(ew, owner, mine):
    assert save(ew, mine, intro="First").json()["edition"] == 1
    assert save(ew, mine, intro="Second").status_code == 409
    assert library.find(owner, mine).adventure.intro == "First"
    work = SimpleUploadedFile("blob", json.dumps(SOUND | {"intro": "Second"}).encode())
    assert new(ew, owner, work=work).intro == "Second"


def test_a_deleted_adventures_pages_cannot_reach_a_new_one_of_its_name(ew, owner, mine):
    key = ew.get(f"/adventures/{mine}/edit/").context["data"]["key"]
    assert f"?key={key}" in ew.get(f"/play/{mine}/delete/").text
    ew.post(f"/play/{mine}/delete/")
    assert library.add(owner, build()).id == mine
    assert save(ew, mine, f"0&key={key}", intro="Stale").status_code == 404
    assert ew.post(f"/play/{mine}/delete/?key={key}").status_code == 404
    assert library.find(owner, mine).adventure == build()


def test_a_save_and_the_players_view_take_ten_megabytes_and_no_more(ew, owner, mine):
    notes = [{"text": "x" * 19_950}] * 500
    assert save(ew, mine, notes=notes).status_code == 200
    assert len(library.find(owner, mine).adventure.notes) == 500
    look = {"adventure": SOUND | {"notes": notes}, "lookouts": [], "opened": [], "revealed": []}
    assert ew.post("/adventures/look/", look, content_type="application/json").status_code == 200
    assert "limit of 10 MB" in save(ew, mine, 1, notes=notes + notes[:2]).json()["error"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"map": ["." * 101]}, "from 1 to 100"), ({"x": 1}, "`x`"), ({"edition": "z"}, "edition")],
)
def test_a_bad_save_names_its_cause_and_changes_nothing(ew, owner, mine, changes, cause):
    assert cause in save(ew, mine, **changes).json()["error"]
    assert library.find(owner, mine).adventure == build()


def test_a_draft_is_kept_and_says_why_it_cannot_start(ew, owner, mine):
    rats = [{"kind": "rat", "at": [3, 1]}] * 2
    reason = "It overlaps another piece."
    [fault] = [each for each in save(ew, mine, monsters=rats).json()["findings"] if each["blocks"]]
    assert (fault["field"], fault["index"], fault["squares"]) == ("monsters", 1, [[3, 1]])
    assert len(library.find(owner, mine).adventure.monsters) == 2
    assert reason in ew.get("/adventures/").text
    for address in (f"/play/{mine}/", f"/play/{mine}/test/"):
        assert reason in ew.post(address).text
    assert f"/play/{mine}/" not in ew.get("/").text
    assert not Table.objects.exists()
    save(ew, mine, 1)
    assert ew.post(f"/play/{mine}/").url.startswith("/t/")


@pytest.mark.parametrize(
    "changes",
    [
        {"title": "Half \ud83d and \x00"},
        {"map": ["###"]},
        {"map": ["AAAAAA", "A", ""]},
        {"props": [{"kind": "piano", "at": [0, 0]}, {"kind": "table", "at": [-5, 10**9]}]},
        {"doors": [{"edge": [50, 50, "E"], "lever": [70, 70]}], "walls": [[-9, -9, "S"]]},
        {"monsters": [{"kind": "nobody", "at": [99, 99]}], "exits": [[99, 99]]},
        {"triggers": [{"when": "open", "then": [{"do": "spawn", "kind": "", "at": [9, 9]}]}]},
    ],
)
def test_no_draft_closes_the_library(ew, mine, changes):
    assert any(each["blocks"] for each in save(ew, mine, **changes).json()["findings"])
    for address in ("/", "/adventures/", f"/adventures/{mine}/file/"):
        assert ew.get(address).status_code == 200
    assert ew.post(f"/play/{mine}/test/").status_code == 409
    assert ew.post(f"/play/{mine}/delete/", follow=True).status_code == 200


def test_a_title_stays_text(ew, mine):
    save(ew, mine, title='<b id="x">"Boo"')
    assert '<b id="x">' not in ew.get("/adventures/").text
    header = ew.get(f"/adventures/{mine}/file/")["Content-Disposition"]
    assert header == 'attachment; filename="b-idxboo.json"'


def test_the_preview_lights_a_room_once_its_door_is_open(ew):
    def sees(opened):
        look = {"adventure": SOUND, "lookouts": [[2, 1]], "opened": opened, "revealed": []}
        return ew.post("/adventures/look/", look, content_type="application/json")

    assert [4, 0] not in sees([]).json()["revealed"]
    assert [4, 0] in sees([[2, 1, "E"]]).json()["revealed"]
    ew.logout()
    assert sees([]).url.startswith("/login/")


def test_a_file_carries_its_picture_and_its_own_monster(ew, owner):
    ref = "sheets", "own_king"
    store.put(owner, ref, replace(bundled().sheets["rat"], name="Rat King", art="rat", lp=7))
    adventure = replace(build(monsters=[{"kind": "own_king", "at": [3, 1]}]), picture=picture())
    id = library.add(owner, adventure).id
    friend = carry(ew, id)
    assert backdrops.whole(friend, library.find(friend, id).adventure) == adventure
    assert library.find(friend, id).file_cards.cards[ref].lp == 7
    assert ew.post(f"/play/{id}/test/").url.startswith("/t/")


def test_a_draft_travels_as_a_draft(ew, mine):
    changes = {"starts": [], "props": [{"kind": "piano", "at": [0, 0]}]}
    save(ew, mine, **changes)
    assert library.find(carry(ew, mine), mine).adventure == build(**changes)


@pytest.mark.parametrize(("changes", "is_draft"), [({}, False), ({"starts": []}, True)])
def test_rescued_work_is_called_a_draft_only_if_it_has_a_fault(ew, changes, is_draft):
    work = json.dumps(SOUND | changes | {"draft": True}).encode()
    report = ew.post("/adventures/import/", {"file": SimpleUploadedFile("work.json", work)}).text
    assert ("It is a draft" in report, "Play it" in report) == (is_draft, not is_draft)


def test_a_bundled_adventure_exports_as_the_file_that_it_is(ew):
    for entry in library.bundled():
        exported = files.read(ew.get(f"/adventures/{entry.id}/file/").text)
        assert exported == replace(entry.adventure, version=2, cards=())


def test_deleting_asks_first_and_leaves_a_copy_its_picture(ew, owner):
    ids = [library.add(owner, replace(build(), picture=picture())).id for _ in range(2)]
    for id, pictures in zip(ids, (1, 0), strict=True):
        assert "for good?" in ew.get(f"/play/{id}/delete/").text
        assert library.find(owner, id)
        ew.post(f"/play/{id}/delete/")
        assert (library.find(owner, id), Picture.objects.count()) == (None, pictures)
