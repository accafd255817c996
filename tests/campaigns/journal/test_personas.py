"""A player's own name and portrait for their adventurer."""

import re
from io import BytesIO

import pytest
from django.http import HttpResponse
from django.utils.html import escape
from PIL import Image

from adventures.formats.errors import BadFile
from adventures.models import Picture
from campaigns.services import seats
from tests.support.adventures.compendium import photo
from tests.support.campaigns.journal import Phone
from tests.support.campaigns.playing import night, set_out
from tests.support.campaigns.transfer import document, read, take_in
from tests.support.clients import Visitor
from tqt.accounts.models import Account

PORTRAIT = re.compile(r'<symbol id="t-barbarian".*?href="([^"]+)"', re.DOTALL)


def choose(cast, who="ana", seat="barbarian", files=None, **fields):
    path = f"/t/{cast.key}/phone/own/persona/"
    return cast.visitors[who].post(path, {"seat": seat, **fields}, files=files)


def shown(socket):
    return "".join(socket.parts.values()) + socket.log


def test_a_name_reaches_every_screen_outlasts_undo_and_a_veto_takes_it_off_old_lines(cast):
    cast.begin().ew.play("lp", "barbarian", "ew", value=3)
    cast.ew.play("lp", "barbarian", "ew", value=2)
    choose(cast, name=" <Ragnar>\u202e  Red ")
    cast.ew.undo()
    for socket in cast.catch_up().sockets:
        assert "&lt;Ragnar&gt; Red" in socket.parts["f-barbarian"]
        assert ("&lt;Ragnar&gt; Red" in socket.log, "Barbarian" in socket.log) == (True, False)
    assert "Veto the name" in cast.ew.parts["personas"]

    cast.visitors["ew"].post(f"/t/{cast.key}/veto/", {"name": "barbarian"})
    assert not any("Ragnar" in shown(socket) for socket in cast.catch_up().sockets)
    assert ["vetoes" in socket.parts for socket in cast.sockets] == [False, True, False, False]
    choose(cast, seen="")
    assert "vetoes" not in cast.ana.catch_up().parts


@pytest.mark.slow
def test_a_phones_large_photo_is_shown_without_its_metadata_until_it_is_vetoed(server, cast):
    file, exif = BytesIO(), Image.Exif()
    exif[0x010E] = "Taken at home"
    Image.effect_noise((2400, 1800), 90).save(file, "JPEG", quality=98, exif=exif)
    assert file.tell() > 2_500_000
    assert choose(cast, files={"photo": file.getvalue()}).status_code == 200
    [address] = {PORTRAIT.search(s.parts["own-portraits"])[1] for s in cast.catch_up().sockets}
    served = cast.visitors["tv"].get(address).content
    assert (Image.open(BytesIO(served)).size, b"at home" in served) == ((256, 256), False)

    cast.visitors["ew"].post(f"/t/{cast.key}/veto/", {"portrait": "barbarian"})
    assert "own-portraits" not in cast.tv.catch_up().parts
    assert "vetoed the portrait" in cast.ana.catch_up().parts["vetoes"]
    assert Visitor(server).get(address).status_code == 404


@pytest.mark.slow
def test_a_replay_and_a_table_with_no_map_have_them_too(seat_cast):
    cast = seat_cast(None).begin()
    choose(cast, name="Ragnar")
    choose(cast, files={"photo": photo()})
    assert all("Ragnar" in shown(socket) for socket in cast.catch_up().sockets)
    cast.ew.play("finish", seat="ew", value="won")
    replay = f"/t/{cast.key}/phone/replay/"
    page, steps = (cast.visitors["ben"].get(replay + query).text for query in ("", "?steps"))
    assert ("Ragnar" in page, "Ragnar" in steps, "/portrait" in steps) == (True, True, True)

    cast.visitors["ew"].post(f"/t/{cast.key}/veto/", {"name": "barbarian"})
    assert "Ragnar" not in cast.visitors["ben"].get(f"{replay}?steps").text


@pytest.mark.slow
def test_the_host_names_their_own_only_while_the_app_is_the_warlock(cast):
    def name(seat):
        path = f"/t/{cast.key}/own/persona/"
        return cast.visitors["ew"].post(path, {"seat": seat, "name": "Solo"}).status_code

    cast.ana.do("release", seat="barbarian")
    cast.ew.play("join", "barbarian", "ew")
    assert name("barbarian") == 404
    cast.ew.do("chair", automatic=True)
    assert (name("dwarf"), name("barbarian")) == (400, 200)
    assert "Solo" in cast.ben.catch_up().parts["picker"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seat": "dwarf", "name": "Thief"}, "not yours"),
        ({"name": "R" * 21}, "20 letters"),
        ({"name": "GIMLI"}, "Somebody else"),
        ({"name": "Enano minero"}, "Somebody else"),
        ({"photo": BytesIO(b"no picture")}, "damaged"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(campaign, ana, ben, fields, cause):
    Phone(ben).post("persona", seat="dwarf", name="Gimli")
    assert cause in Phone(ana).post("persona", **{"seat": "barbarian"} | fields).json()["error"]
    campaign.refresh_from_db()
    assert campaign.personas == {"dwarf": {"name": "Gimli"}}


def test_a_name_stays_text(campaign, ana, ew):
    phone, name = Phone(ana), '<b x="{{7}}">%s&'
    phone.post("persona", seat="barbarian", name=name)
    pages = [phone.get("persona"), phone.get("deeds"), phone.client.get(phone.link)]
    for page in (*pages, ew.get(f"/campaigns/{campaign.pk}/players/")):
        assert (escape(name) in page.text, name in page.text) == (True, False)


def test_they_last_through_a_campaign_and_the_ew_vetoes_from_its_pages(campaign, ana, ew):
    phone = Phone(ana)
    phone.post("persona", seat="barbarian", photo=photo())
    set_out(campaign)
    phone.sit_down().post("persona", seat="barbarian", name="Ragnar")
    table = night(campaign).table
    seats.sit_down(table, ana, {}, rejoined := HttpResponse())
    phone.client.cookies.update(rejoined.cookies)
    assert "is over" in phone.post("persona", seat="barbarian", name="Late").json()["error"]
    home = f"/campaigns/{campaign.pk}/"
    for path in ("", "story/", "adventurers/barbarian/print/"):
        page = ew.get(home + path).text
        assert ("Ragnar" in page, "/portrait" in PORTRAIT.search(page)[1]) == (True, True)
    campaign.outings.update(rewards="For the bell (Barbarian: 5 gold)")
    assert "(Ragnar: 5 gold)" in ew.get(f"{home}story/").text
    assert set_out(campaign).table.personas["barbarian"].keys() == {"name", "portrait"}

    veto = {"deed": "veto", "who": "barbarian", "part": "name"}
    phone.client.post(phone.link, veto)
    assert "Ragnar" in ew.get(home).text
    ew.post(home, veto)
    page = phone.client.get(phone.link).text
    assert ("Ragnar" in page, "has vetoed the name" in page) == (False, True)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_they_travel_in_an_export(campaign, ana):
    Phone(ana).post("persona", seat="barbarian", photo=photo())
    Phone(ana).post("persona", seat="barbarian", name="Ragnar")
    set_out(campaign)
    file, rival = document(campaign), Account.objects.create_user("rival")
    there = take_in(rival, file).campaign
    assert there.personas == there.outings.get().table.personas == campaign.personas != {}
    assert Picture.objects.get(owner=rival).digest == there.personas["barbarian"]["portrait"]

    for portraits in ([], ["AAAA"]):
        with pytest.raises(BadFile, match="damaged"):
            read(file | {"portraits": portraits})
