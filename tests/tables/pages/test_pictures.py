"""The picture under a map reaches a player only for the squares that the party has found."""

import re
from io import BytesIO

import pytest
from PIL import Image

from tests.support.adventures.maps import colour, paint
from tests.support.clients import Visitor
from tests.support.tables.pictures import document, fetch, names
from tqt.dungeon.model.grid import rectangle
from tqt.dungeon.views.tiles import PATCH, TILE

FIRST_ROOM, EVERYTHING = set(rectangle((0, 0), (5, 4))), set(rectangle((0, 0), (12, 4)))


def squares_shown(cast, who):
    """Read from the pixels that the screen is sent."""
    shown = set()
    for name in names(cast, who):
        left, top = map(int, name.split("-")[:2])
        image = Image.open(BytesIO(fetch(cast, who, name).content)).convert("RGBA")
        assert image.size == (PATCH * TILE, PATCH * TILE)
        for x, y in rectangle((0, 0), (PATCH, PATCH)):
            tile = image.crop((x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE))
            if tile.getchannel("A").getbbox():
                expected = (*colour(left + x, top + y), 255)
                assert tile.getpixel((TILE // 2, TILE // 2)) == pytest.approx(expected, abs=12)
                shown.add((left + x, top + y))
    return shown


@pytest.mark.rule("T8")
def test_the_picture_follows_what_is_revealed_and_undone(seat_cast):
    cast = seat_cast(document()).begin()
    assert squares_shown(cast, "ew") == EVERYTHING
    assert squares_shown(cast, "ana") == squares_shown(cast, "tv") == FIRST_ROOM

    cast.ew.play("reveal", seat="ew", square=[9, 1])
    assert squares_shown(cast, "ana") == squares_shown(cast, "tv") == EVERYTHING
    before = names(cast, "ana")
    assert "no-store" in fetch(cast, "ana", before[0]).headers["Cache-Control"]

    cast.ew.undo()
    for who in ("ana", "tv"):
        assert squares_shown(cast, who) == FIRST_ROOM
        assert [fetch(cast, who, name).status_code for name in before] == [404, 404]


@pytest.mark.rule("T8")
def test_the_host_of_an_automatic_warlock_gets_only_the_partys_picture(seat_cast):
    cast = seat_cast(document()).begin()
    whole = names(cast, "ew")
    cast.ew.do("chair", automatic=True)
    assert squares_shown(cast, "ew") == FIRST_ROOM
    assert {fetch(cast, "ew", name).status_code for name in whole} == {404}


@pytest.mark.rule("T9")
def test_maps_that_differ_only_in_the_unseen_send_the_same_bytes(seat_cast):
    def other_colours(x, y):
        return colour(x, y) if x < 5 else (255, 0, 255)

    def sent(adventure):
        cast = seat_cast(adventure).begin()
        pieces = [fetch(cast, "ana", name).content for name in names(cast, "ana")]
        assert pieces
        tried = [
            fetch(cast, "ana", name)
            for name in ("0-0-20", "8-0-1", "16-0-1", "96-96-1", "0-0-0", "1-0-1", "nothing")
        ]
        assert {(each.status_code, each.content) for each in tried} == {(404, b"")}
        return pieces, [re.sub(f"{cast.key}|{cast.code}", "", text) for text in cast.ana.received]

    assert sent(document()) == sent(document((30, 4), image=paint((30, 4), other_colours)))


def test_the_ews_pictures_are_the_ews_alone(seat_cast, server):
    cast = seat_cast(document() | {"title": "Guarded Mill"}).begin()
    whole, own = "/adventures/guarded-mill/picture.jpg", names(cast, "ana")[0]
    for path in (whole, f"/t/{cast.key}/picture/{names(cast, 'ew')[0]}"):
        assert cast.visitors["ew"].http.get(path).headers["Content-Type"].startswith("image/")
        for visitor in (cast.visitors["ana"], cast.visitors["tv"], Visitor(server)):
            assert not visitor.http.get(path).headers["Content-Type"].startswith("image/")
    for screen in ("phone", "tv"):
        assert Visitor(server).http.get(f"/t/{cast.key}/{screen}/picture/{own}").status_code == 404


def test_a_game_keeps_its_picture_when_the_adventure_is_deleted(seat_cast, server):
    cast = seat_cast(document() | {"title": "Doomed Mill"}).begin()
    pieces = {name: fetch(cast, "ana", name).content for name in names(cast, "ana")}
    server.warlock.post("/play/doomed-mill/delete/")
    assert server.warlock.http.get("/adventures/doomed-mill/picture.jpg").status_code == 404
    assert squares_shown(cast, "ew") == EVERYTHING
    # With its last socket gone, the table is read from the database again.
    cast.close()
    assert {name: fetch(cast, "ana", name).content for name in pieces} == pieces
