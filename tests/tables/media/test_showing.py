"""Handouts, cards, close-ups and sounds on the screens of a real table."""

import random
import re

import pytest

from tests.support.adventures import media
from tests.support.adventures.media import GROWL, LARDER, MAP, SECRETS, digest, with_media
from tests.support.clients import Cast, Visitor

PLAYERS = {"ana": "phone/", "ben": "phone/", "tv": "tv/"}


def fetch(cast, who, data, screen=None, **headers):
    screen = PLAYERS.get(who, "") if screen is None else screen
    path = f"/t/{cast.key}/{screen}media/{data if isinstance(data, str) else digest(data)}"
    return cast.visitors[who].http.get(path, headers=headers)


def parts(socket, marker):
    return [
        html for id, html in socket.catch_up().parts.items() if "media-" in id and marker in html
    ]


def up(socket):
    """The words of what lies over its screen."""
    return "".join(parts(socket, "data-up"))


def on_show(cast):
    return re.findall(r'"id": "(\w+)"', "".join(parts(cast.ew, "on-show")))


def add(cast, data, caption="Our own", **fields):
    path, fields = f"/t/{cast.key}/show/files/", {"caption": caption, **fields}
    return cast.visitors["ew"].post(path, fields, files={"file": ("x.mp3", data, "audio/mpeg")})


def listed(cast, section):
    return re.findall(rf'data-show="({section}:[^"]+)"', pane(cast))


def pane(cast):
    return cast.visitors["ew"].get(f"/t/{cast.key}/show/").text


def find_larder(cast):
    cast.ew.play("reveal", square=LARDER)


@pytest.mark.rule("T33")
def test_what_belongs_to_a_room_reaches_nobody_until_it_is_found(seat_cast):
    cast = seat_cast(with_media()).begin()
    for who, screen in PLAYERS.items():
        visitor = cast.visitors[who]
        visitor.get(f"/t/{cast.key}/{screen}")
        visitor.get(f"/t/{cast.key}/show/")
        sent = "".join([*getattr(cast, who).received, *visitor.pages])
        assert [secret for secret in SECRETS if secret in sent] == []
        nothing = fetch(cast, who, "0" * 64)
        for data in (MAP, GROWL):
            for tried in (fetch(cast, who, data, each) for each in ("", "phone/", "tv/")):
                assert (tried.status_code, tried.content) == (404, nothing.content)
    assert fetch(cast, "ew", MAP).content == MAP
    assert fetch(cast, "ew", MAP, "tv/").status_code == 404

    find_larder(cast)
    for who in PLAYERS:
        socket = getattr(cast, who)
        assert "A chart of the cellars" in up(socket)
        assert digest(GROWL) in "".join(parts(socket, "Something growls"))
        assert (fetch(cast, who, MAP).content, fetch(cast, who, GROWL).content) == (MAP, GROWL)
        # Their names are the author's own, and the room's music was not played.
        assert not re.search("smugglers-chart|ogre-growl|dirge", "".join(socket.received))
        assert fetch(cast, who, media.DIRGE).status_code == 404

    cast.ew.undo()
    assert (parts(cast.tv, ""), fetch(cast, "tv", MAP).status_code) == ([], 404)


def test_what_is_shown_to_one_phone_is_for_that_phone_alone(seat_cast):
    cast = seat_cast(with_media()).begin()
    heard = len(cast.ben.received), len(cast.tv.received)
    cast.ew.do("show", ref="handouts:smugglers-chart", to="seat:barbarian")
    assert "For your eyes only" in up(cast.ana)
    assert (len(cast.ben.catch_up().received), len(cast.tv.catch_up().received)) == heard
    assert [fetch(cast, who, MAP).status_code for who in PLAYERS] == [200, 404, 404]
    assert fetch(cast, "ana", MAP, "tv/").status_code == 404

    [id] = on_show(cast)
    cast.ew.do("take-away", id=id)
    assert (up(cast.ana), len(parts(cast.ana, "A chart"))) == ("", 1)
    assert fetch(cast, "ana", MAP).status_code == 200
    cast.ew.do("take-away", id=id, withdraw=True)
    assert (parts(cast.ana, ""), fetch(cast, "ana", MAP).status_code) == ([], 404)


def test_each_screen_has_the_latest_and_showing_is_no_move(seat_cast):
    cast = seat_cast(with_media()).begin()
    undo = cast.ew.parts["undo"]
    cast.ew.do("show", ref="items:dagger")
    cast.ew.do("show", ref="sheets:goblin:", to="tv")
    assert "Dagger" in up(cast.ana)
    assert "#t-goblin" in up(cast.tv) and "Dagger" not in up(cast.tv)
    assert parts(cast.ana, "Goblin") == []
    assert cast.ew.parts["undo"] == undo
    cast.ew.do("take-away", id=on_show(cast)[-1])
    assert up(cast.tv) == "" and "Dagger" in up(cast.ana)

    # What was taken away is shown again if its move is undone and repeated.
    for _time in range(2):
        find_larder(cast)
        assert "A chart" in up(cast.tv)
        cast.ew.do("take-away", id=on_show(cast)[-1])
        assert up(cast.tv) == ""
        cast.ew.undo()
    assert "Dagger" in up(cast.ana)

    assert cast.ana.ask({"do": "show", "ref": "items:dagger"})["code"] == "master-only"
    assert cast.ana.ask({"do": "take-away", "id": on_show(cast)[0]})["code"] == "master-only"
    assert cast.ew.ask({"do": "show", "ref": "items:nothing"})["code"] == "nothing-to-show"
    gone = {"do": "show", "ref": "items:dagger", "to": "seat:elf"}
    assert cast.ew.ask(gone)["code"] == "no-phone-to-show"


def test_music_lasts_until_it_is_stopped_or_replaced_and_is_served_in_ranges(seat_cast):
    cast = seat_cast(with_media({"do": "stop_music"})).begin()
    add(cast, media.mp3(), "A jig", music="on")
    cast.ew.do("show", ref=listed(cast, "added")[0])
    assert fetch(cast, "tv", media.mp3()).headers["Content-Type"] == "audio/mpeg"
    cast.ew.do("show", ref="sounds:dirge")
    cast.ew.do("show", ref="sounds:ogre-growl")
    [music] = parts(cast.tv, 'data-kind="music"')
    assert "A slow dirge" in music
    find_larder(cast)
    assert parts(cast.tv, 'data-kind="music"') == []
    cast.ew.undo()
    assert (parts(cast.tv, 'data-kind="music"'), parts(cast.tv, "growls")) == ([music], [])
    cast.ew.do("show", ref="")
    assert parts(cast.tv, 'data-kind="music"') == []

    assert "No screen is playing" not in pane(cast)
    cast.tv.close()
    cast.ew.until(lambda _ew: "No screen is playing" in pane(cast))

    size = len(GROWL)
    for asked, first, last in (("0-1", 0, 1), ("9-", 9, size - 1), ("-4", size - 4, size - 1)):
        part = fetch(cast, "tv", GROWL, Range=f"bytes={asked}")
        assert (part.status_code, part.content) == (206, GROWL[first : last + 1])
        assert part.headers["Content-Range"] == f"bytes {first}-{last}/{size}"
    assert fetch(cast, "tv", GROWL, Range=f"bytes={size}-").status_code == 416


@pytest.mark.slow
def test_files_are_added_on_the_spot_at_a_table_with_no_map(seat_cast):
    cast = seat_cast(None)
    refused = {
        "is no MP3": add(cast, b"<html><script>alert(1)</script>"),
        "WAV or FLAC": add(cast, media.mp3(1) + random.Random(1).randbytes(90_000)),
        "holds no sound": add(cast, media.wav(seconds=0)),
        "Save it as an MP3": add(cast, media.aiff()),
        "15 MB at most": add(cast, media.mp3(36_000)),
        "The file is empty": add(cast, b""),
        "Caption": add(cast, media.wav(), caption=" "),
    }
    assert [why for why, answer in refused.items() if why not in answer.json()["error"]] == []
    assert listed(cast, "added") == []

    assert add(cast, media.picture(), "<b>A rune</b>").json() == {}
    [ref] = listed(cast, "added")
    assert parts(cast.tv, "") == []
    cast.ew.do("show", ref="items:dagger")
    cast.ew.do("show", ref=ref)
    assert "&lt;b&gt;A rune" in up(cast.tv)
    name = re.search(r'src="media/(\w+)"', up(cast.tv))[1]
    assert fetch(cast, "tv", name).headers["Content-Type"] == "image/webp"

    cast.visitors["ew"].post(f"/t/{cast.key}/show/files/", {"remove": ref})
    assert (parts(cast.tv, ""), fetch(cast, "ew", name).status_code) == ([], 404)
    # Neither what it replaced comes back, nor the file itself when it is added again.
    add(cast, media.picture())
    assert (up(cast.ana), parts(cast.tv, "")) == ("", [])


@pytest.mark.slow
def test_the_host_of_an_automatic_warlock_is_kept_from_the_adventures_secrets(seat_cast):
    cast = seat_cast(with_media())
    assert len(listed(cast, "handouts")) == 2 and listed(cast, "sheets")
    cast.ew.do("chair", automatic=True)
    assert [secret for secret in SECRETS if secret in pane(cast)] == []
    assert listed(cast, "sheets") == []
    assert fetch(cast, "ew", MAP).status_code == 404
    assert cast.ew.ask({"do": "show", "ref": "handouts:letter"})["code"] == "nothing-to-show"

    cast.ew.do("show", ref="items:dagger")
    cast.ana.do("take-away", id=re.search(r'"id": "(\w+)"', up(cast.ana))[1])
    assert up(cast.tv) == ""


@pytest.mark.slow
def test_a_game_keeps_its_files_through_a_deletion_and_a_restart(own_server):
    warlock = Visitor(own_server).claim()
    cast = Cast(warlock, with_media()).begin()
    cast.ew.do("show", ref="sounds:dirge")
    cast.ew.do("show", ref="handouts:letter")
    warlock.post("/play/with-media/delete/")
    assert warlock.get("/adventures/with-media/file/").status_code == 404
    cast.close()
    own_server.kill()
    own_server.start()

    cast.ew = warlock.socket(cast.key, "master")
    cast.tv = cast.visitors["tv"].socket(cast.key, "tv")
    assert "Trust nobody" in up(cast.tv) and parts(cast.tv, "A slow dirge")
    find_larder(cast)
    assert fetch(cast, "tv", MAP).content == MAP
    cast.close()
