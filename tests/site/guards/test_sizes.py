"""Bodies and messages that are too large, on the real server."""

import re
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import PATIENCE, Visitor


def begin_post(visitor, path, headers, body=b""):
    """The answer to a request whose body is never finished."""
    line = HTTPConnection("127.0.0.1", visitor.server.port, timeout=PATIENCE)
    line.request("POST", path, headers=visitor.cookie_header | headers)
    line.send(body)
    response = line.getresponse()
    text = response.read().decode()
    line.close()
    return response, text


@pytest.mark.parametrize(
    ("path", "megabytes"),
    [
        ("/login/", 2.5),
        ("/nowhere/", 2.5),
        ("/compendium/sheets/goblin/", 30),
        ("/adventures/mine/edit/", 10),
        ("/adventures/look/", 10),
        ("/adventures/import/", 60),
        ("/adventures/new/", 60),
        ("/campaigns/import/", 500),
        ("/backups/", 2000),
    ],
)
def test_a_body_is_refused_for_its_length_before_any_of_it_is_sent(server, path, megabytes):
    length = {"Content-Length": str(int((megabytes + 2) * 1_000_000))}
    response, text = begin_post(server.warlock, path, length)
    assert response.status == 413
    assert re.search(r"takes ([\d.]+) MB at most", text)[1] == str(megabytes)
    assert "default-src" in response.headers["Content-Security-Policy"]


def test_a_body_of_no_stated_length_is_cut_off_at_the_limit(server):
    chunk = b"%x\r\n%s\r\n" % (100_000, b"x" * 100_000)
    chunked = {"Transfer-Encoding": "chunked"}
    assert begin_post(Visitor(server), "/login/", chunked, chunk * 26)[0].status == 413


def test_a_stranger_cannot_even_begin_a_large_upload(server):
    response, _text = begin_post(Visitor(server), "/backups/", {"Content-Length": "3000000"})
    assert (response.status, response.headers["Location"]) == (302, "/login/?next=/backups/")


def test_a_sender_who_goes_on_to_the_end_is_still_told_why(server):
    page = server.warlock.post("/settings/", {"notes": "x" * 8_000_000})
    assert (page.status_code, "That is too large" in page.text) == (413, True)


def test_a_message_of_over_a_megabyte_closes_only_its_socket(cast):
    with pytest.raises(ConnectionClosed) as closed:
        cast.ben.ask("x" * 1_100_000)
    # The server may hang up before its reason has been read.
    assert closed.value.rcvd is None or closed.value.rcvd.code == 1009
    cast.ew.play("begin", seat="ew")


def test_the_editor_saves_more_than_an_ordinary_form_may_hold(own_account):
    editor = own_account.post("/adventures/new/", {"title": "Wordy"}).url.path
    adventure = own_account.get(editor.replace("edit", "file")).json()
    adventure["notes"] = [{"text": "x" * 20_000}] * 150
    assert own_account.post(f"{editor}?edition=0", json=adventure).json()["edition"] == 1
