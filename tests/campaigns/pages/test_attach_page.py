"""A picture attached to a table with no map is the EW's alone, and is kept with the table."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.adventures.maps import paint
from tests.support.backups import back_up, restore
from tests.support.clients import Cast, Visitor, new_account
from tests.support.saves.rows import rows
from tests.support.server import ROOT
from tests.support.tables.pictures import fetch
from tests.support.tables.secret_pictures import (
    SIZE,
    assert_is_the_picture,
    attach,
    attached,
    pdf,
    shown_to_others,
)

PAGE, OTHER = paint(SIZE), paint((5, 7))


@pytest.fixture
def book(seat_cast):
    return seat_cast(None)


def send(cast, content, **fields):
    return attach(cast.visitors["ew"], cast.key, content, **fields)


def assert_shown(cast, size=SIZE):
    assert_is_the_picture(fetch(cast, "ew", attached(cast.ew)).content, size)


def test_it_is_attached_before_the_start_and_replaced_and_removed_in_play(book):
    assert attached(book.ew) is None
    assert send(book, PAGE).json() == {"pages": 1}
    assert_shown(book)
    first = attached(book.ew)
    book.begin().ew.play("add", "cast", value="orc")
    send(book, OTHER)
    book.ew.undo()
    assert_shown(book, (5, 7))
    assert fetch(book, "ew", first).status_code == 404

    second = attached(book.ew)
    book.visitors["ew"].post(f"/t/{book.key}/attach/", {"remove": "on"})
    assert attached(book.ew) is None
    assert fetch(book, "ew", second).status_code == 404
    book.ew.do("options", dice="app")


@pytest.mark.rule("T8")
def test_nobody_else_gets_it_or_can_change_it(book, server):
    book.ben.do("take", seat="wizard")
    send(book, PAGE)
    name = attached(book.ew)
    for visitor in (book.visitors["ana"], book.visitors["tv"], new_account(server)):
        attach(visitor, book.key, OTHER)
        visitor.post(f"/t/{book.key}/attach/", {"remove": "on"})
        for screen in ("", "phone/", "tv/"):
            assert visitor.http.get(f"/t/{book.key}/{screen}picture/{name}").status_code == 404
    assert_shown(book)

    book.begin().ew.play("deal", seat="ew")
    book.ew.do("preview", on=True)
    assert "attach" not in "".join(book.ew.parts.values()).lower()
    book.ew.do("preview", on=False)
    book.ew.play("pass_device", "wizard", seat="ew")
    assert "attach" not in "".join(book.ew.parts.values()).lower()
    assert fetch(book, "ew", name).status_code == 404


@pytest.mark.rule("T9")
@pytest.mark.slow
def test_nobody_else_can_tell_a_game_with_a_picture_from_one_without(seat_cast):
    sample = seat_cast(None)
    send(sample, PAGE)
    name = attached(sample.ew)

    def whole_game(change):
        cast = seat_cast(None)
        change(cast, PAGE)
        seen = [shown_to_others(cast, name)]
        cast.begin()
        change(cast, OTHER)
        change(cast, PAGE)
        seen.append(shown_to_others(cast, name))
        cast.ew.play("finish", seat="ew", value="won")
        seen.append(shown_to_others(cast, name))
        assert seen[2]["ana"]["phone/replay/?steps"][0] == 200
        return attached(cast.ew), seen

    (shown, seen), (none, plain) = whole_game(send), whole_game(lambda *_: None)
    assert (shown, none) == (name, None)
    assert seen == plain


@pytest.mark.parametrize(
    ("content", "fields", "cause"),
    [
        (b"", {}, "empty"),
        (b"Room B: two orcs", {}, "no JPEG, PNG"),
        (PAGE[:-200], {}, "damaged"),
        (PAGE, {"page": "2"}, "Only a PDF"),
        (PAGE, {"page": "0"}, "Page, if it is a PDF: "),
    ],
    ids=["empty", "text", "cut short", "page of a picture", "page 0"],
)
def test_a_bad_file_is_refused_and_the_picture_stays(server, content, fields, cause):
    ew = server.warlock
    key = ew.open_table(None)
    attach(ew, key, PAGE)
    refused = attach(ew, key, content, **fields)
    assert refused.status_code == 400
    assert cause in refused.json()["error"]
    socket = ew.socket(key, "master")
    assert_is_the_picture(ew.http.get(f"/t/{key}/picture/{attached(socket)}").content)
    socket.close()


def test_a_table_with_a_map_takes_none(server):
    refused = attach(server.warlock, server.warlock.open_table(), PAGE)
    assert "This table has a map" in refused.json()["error"]


@pytest.mark.slow
def test_a_page_of_a_pdf_and_a_turned_photograph(book):
    assert send(book, pdf(OTHER, PAGE), page="2").json() == {"pages": 2}
    assert_shown(book)
    assert "last page is 2" in send(book, pdf(OTHER, PAGE), page="3").json()["error"]

    exif, photograph = Image.Exif(), BytesIO()
    exif.update({274: 6, 315: "Taken at home"})
    on_its_side = Image.open(BytesIO(paint((5, 7), pixels=600))).rotate(90, expand=True)
    on_its_side.save(photograph, "JPEG", exif=exif)
    send(book, photograph.getvalue())
    assert_shown(book, (5, 7))
    served = fetch(book, "ew", attached(book.ew)).content
    assert Image.open(BytesIO(served)).height == 3200
    assert b"at home" not in served

    heic = ROOT / "tests/adventures/formats/pictures/on-its-side.heic"
    assert send(book, heic.read_bytes()).json() == {"pages": 1}
    assert fetch(book, "ew", attached(book.ew)).content not in (b"", served)


def test_it_outlasts_a_restart_goes_with_its_table_and_comes_back_with_a_backup(own_server):
    warlock = Visitor(own_server).claim()
    cast = Cast(warlock, None)
    send(cast, PAGE)
    name = attached(cast.ew)
    cast.close()
    own_server.kill()
    own_server.start()
    assert_is_the_picture(fetch(cast, "ew", name).content)
    backup = back_up(warlock)
    warlock.post(f"/t/{cast.key}/delete/")
    assert not rows(own_server.data / "tqt.sqlite3")["tables_attachment"]
    restore(warlock, backup)
    warlock.sign_in()
    assert_is_the_picture(fetch(cast, "ew", name).content)
