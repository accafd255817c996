"""Saving a map as a side, starting an adventure from it, and changing one's boards."""

import re

import pytest

from adventures import library
from adventures.boards import format, store
from adventures.boards.format import Board, Side
from tqt.accounts.models import Account

pytestmark = pytest.mark.django_db

FRONT, BACK, OTHER = (format.side_of(entry.adventure) for entry in library.bundled()[:3])


@pytest.fixture
def owner(client):
    client.force_login(Account.first())
    return Account.first()


@pytest.fixture
def box(owner):
    return store.add(owner, Board(name="Box", sides=(FRONT, BACK))).id


def boards(owner):
    return {entry.board.name: entry.board.sides for entry in store.entries(owner)}


def seen(page):
    return re.search(r'name="seen" value="(\w+)"', page.text)[1]


def test_two_maps_become_the_sides_of_a_board_and_adventures_start_from_them(client, owner):
    for _twice in range(2):
        assert client.post("/boards/from/0-a/", {"name": " The  box "}).url == "/adventures/"
    id = store.entries(owner)[0].id
    for _twice in range(2):
        assert client.post("/boards/from/0-b/", {"place": f"{id}-B"}).url == "/adventures/"
    assert boards(owner) == {"The box": (FRONT, BACK)}

    client.post("/adventures/new/", {"board": f"{id}-B", "title": "Crypt"})
    started, source = (library.find(owner, each).adventure for each in ("crypt", "0-b"))
    assert (started.map, started.floors) == (source.map, source.floors)
    assert list(source.pieces())
    assert not (list(started.pieces()) or started.starts or started.intro)


def test_a_side_is_replaced_only_after_it_has_been_shown(client, owner, box):
    place = {"place": f"{box}-A"}
    asked = client.post("/boards/from/0-c/", place)
    assert boards(owner) == {"Box": (FRONT, BACK)}

    store.change(owner, box, Board(name="Box", sides=(BACK, BACK)))
    asked_again = client.post("/boards/from/0-c/", place | {"seen": seen(asked)})
    assert boards(owner) == {"Box": (BACK, BACK)}

    client.post("/boards/from/0-c/", place | {"seen": seen(asked_again)})
    assert boards(owner) == {"Box": (OTHER, BACK)}


def test_a_side_and_then_the_board_are_deleted_after_asking(client, owner, box):
    whole = f"/boards/{box}/delete/"
    client.post("/adventures/new/", {"board": f"{box}-A", "title": "Crypt"})
    earlier, asked = client.get(whole), client.get(f"{whole}?side=A")
    assert boards(owner) == {"Box": (FRONT, BACK)}
    for _twice in range(2):
        client.post(f"{whole}?side=A", {"seen": seen(asked)})
    assert boards(owner) == {"Box": (BACK,)}

    asked = client.post(whole, {"seen": seen(earlier)})
    assert "nothing was deleted" in asked.text
    client.post(whole, {"seen": seen(asked)})
    assert boards(owner) == {}
    assert library.find(owner, "crypt").adventure.map == FRONT.map


@pytest.mark.parametrize(
    ("name", "cause"),
    [("BOX", "already have a board called “Box”"), ("", "required"), ("n" * 61, "at most 60")],
)
def test_a_bad_name_is_refused_and_stays_in_its_box(client, owner, box, name, cause):
    spare = store.add(owner, Board(name="Spare", sides=(OTHER,))).id
    for path, more in (("/boards/from/0-a/", {}), ("/boards/", {"place": f"{spare}-A"})):
        page = client.post(path, {"name": name, **more}).text
        assert cause in page
        assert f'value="{name}"' in page
    assert list(boards(owner)) == ["Box", "Spare"]


def test_a_new_name_stays_text(client, owner, box):
    page = client.post("/boards/", {"place": f"{box}-A", "name": "<b>%s"}, follow=True).text
    assert boards(owner) == {"<b>%s": (FRONT, BACK)}
    for each in (page, client.get("/adventures/").text, client.get("/boards/from/0-a/").text):
        assert "&lt;b&gt;%s" in each
        assert "<b>%s" not in each


def test_a_map_of_rock_and_one_board_too_many_are_refused(client, owner):
    client.post("/adventures/new/", {"board": "blank", "title": "Rock"})
    assert "all rock" in client.post("/boards/from/rock/", {"name": "Rock"}).text
    for number in range(store.MAX_BOARDS):
        store.add(owner, Board(name=str(number), sides=(Side(("A",)),)))
    assert "can keep 30 boards" in client.post("/boards/from/0-a/", {"name": "More"}).text
    assert len(boards(owner)) == store.MAX_BOARDS


def test_another_accounts_board_is_as_good_as_deleted(client, owner, box):
    rival = Account.objects.create_user("rival")
    client.force_login(rival)
    for path in ("/adventures/new/", "/boards/", "/boards/from/0-c/"):
        page = client.post(path, {"board": f"{box}-A", "place": f"{box}-A", "name": "Mine"})
        assert "has been deleted meanwhile" in page.text
    assert client.post(f"/boards/{box}/delete/").status_code == 404
    assert boards(owner) == {"Box": (FRONT, BACK)}
    assert library.entries(rival) == list(library.bundled())
