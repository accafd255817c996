"""The pages that an adventure keeps, from the editor and from a phone."""

import json
import time
from io import BytesIO
from os import urandom
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from msgspec.structs import replace
from PIL import Image

from adventures import library
from adventures.editor.boards import classic
from adventures.formats import backdrops
from adventures.models import Photo, Picture
from adventures.photos import store
from tests.support.adventures.compendium import signed_in
from tests.support.adventures.pages import clean_map
from tests.support.clients import Visitor, new_account

PAGES = "/adventures/ours/pages/"
WHOLE = [[0, 0], [1, 0], [1, 1], [0, 1]]


@pytest.fixture
def ew(db):
    client = signed_in("ew")
    library.add_draft(client.account, classic("Ours"))
    return client


def quarters(top_left="red"):
    image = Image.new("RGB", (40, 40), "blue")
    image.paste(top_left, (0, 0, 20, 20))
    image.save(out := BytesIO(), "PNG")
    return out.getvalue()


def send(client, data, path=PAGES):
    return client.post(path, {"file": SimpleUploadedFile("page.png", data)})


def cut(client, digest, corners=WHOLE, size=(2, 2)):
    body = json.dumps({"corners": corners, "size": size})
    return client.post(f"{PAGES}{digest}/", body, content_type="application/json")


def camera_of(client):
    return urlsplit(client.get("/adventures/ours/camera/").json()["address"]).path


def test_the_map_is_cut_at_the_corners_and_only_its_owner_gets_it(ew):
    digest = send(ew, quarters()).json()["added"]
    upside_down = WHOLE[2:] + WHOLE[:2]
    answer = cut(ew, digest, upside_down).json()
    assert answer["photos"][0]["grid"] == {"corners": upside_down, "size": [2, 2]}
    picture = f"/adventures/ours/picture.jpg?digest={answer['picture']['digest']}"
    image = Image.open(BytesIO(ew.get(picture).content))
    assert image.getpixel((96, 96)) == pytest.approx((255, 0, 0), abs=12)
    assert image.getpixel((32, 32)) == pytest.approx((0, 0, 255), abs=12)

    rival = signed_in("rival")
    library.add_draft(rival.account, classic("Ours"))
    outline = f"/adventures/ours/outline/{answer['picture']['digest']}/"
    for path in (picture, f"{PAGES}{digest}/", outline):
        statuses = [client.get(path).status_code for client in (ew, rival, Client())]
        assert [status == 200 for status in statuses] == [True, False, False]


@pytest.mark.parametrize(
    ("corners", "size"),
    [
        (WHOLE[::-1], (2, 2)),
        ([[0, 0]] * 4, (2, 2)),
        ([[-9, 0], *WHOLE[1:]], (2, 2)),
        (WHOLE, (101, 2)),
    ],
)
def test_corners_that_make_no_map_are_refused_and_not_kept(ew, corners, size):
    sent = send(ew, quarters()).json()
    assert cut(ew, sent["added"], corners, size).status_code == 400
    assert ew.get(PAGES).json()["photos"] == sent["photos"]
    assert not Picture.objects.exists()


def test_a_page_is_kept_once_and_only_so_many_are_kept(ew, monkeypatch):
    monkeypatch.setattr(store, "MOST_PHOTOS", 1)
    assert send(ew, quarters()).json() == send(ew, quarters()).json()
    assert "at most 1 pages" in send(ew, quarters("green")).json()["error"]
    assert Photo.objects.count() == 1


def test_deleting_a_page_or_its_adventure_leaves_only_the_pictures_in_use(ew):
    first, second = (send(ew, quarters(colour)).json()["added"] for colour in ("red", "green"))
    cut(ew, first, size=(1, 1))
    used = backdrops.load(ew.account, cut(ew, first).json()["picture"]["digest"])
    library.change(ew.account, "ours", replace(classic("Ours"), tracing=used), 0)
    ew.delete(f"{PAGES}{first}/")
    assert [picture.digest for picture in Picture.objects.all()] == [used.digest]
    cut(ew, second)
    library.remove(ew.account, library.find(ew.account, "ours"))
    assert (Picture.objects.count(), Photo.objects.count()) == (0, 0)


def test_a_phone_with_the_code_sends_a_page_and_is_shown_none(ew):
    camera, phone = camera_of(ew), Client()
    assert "is no JPEG" in send(phone, b"words", camera).text
    shown = phone.get(send(phone, quarters(), camera).url).text
    assert "It has arrived" in shown
    [photo] = ew.get(PAGES).json()["photos"]
    assert photo["digest"] not in shown
    assert "<img" not in shown


@pytest.mark.parametrize("cause", ["old", "altered", "deleted", "suspended"])
def test_a_code_stops_working(ew, monkeypatch, cause):
    camera, later = camera_of(ew), time.time() + 31 * 60
    if cause == "old":
        monkeypatch.setattr(time, "time", lambda: later)
    elif cause == "altered":
        camera = camera.replace("/camera/", "/camera/1")
    elif cause == "deleted":
        library.remove(ew.account, library.find(ew.account, "ours"))
    else:
        type(ew.account).objects.update(is_active=False)
    answer = send(Client(), quarters(), camera)
    assert (answer.status_code, Photo.objects.count()) == (404, 0)
    assert "no longer works" in answer.text


@pytest.mark.slow
def test_only_a_phone_with_the_code_may_send_a_photograph_of_several_megabytes(server):
    ew, phone = new_account(server), Visitor(server)
    ew.post("/adventures/new/", {"title": "Ours"})
    camera, file = camera_of(ew), {"file": ("page.png", clean_map() + urandom(4_000_000))}
    phone.get(camera)
    assert "It has arrived" in phone.post(camera, files=file).text
    refused = phone.post(camera.replace("/camera/", "/camera/1"), files=file)
    assert "next=" in str(refused.url)
