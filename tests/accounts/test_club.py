"""Invitations, suspension and passwords."""

import io
import json
import re
import subprocess
import sys
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from tests.support.adventures.compendium import signed_in
from tests.support.clients import PASSWORD, PATIENCE, Cast, Visitor
from tests.support.server import clean_environment
from tqt.accounts import invitations
from tqt.accounts.models import Account, Invitation
from tqt.tables.sockets.protocol import TURNED_AWAY

NEW = "another long secret"
QUEST = "tests/support/adventures/samples/the-damp-cellar.xml"


@pytest.fixture
def keeper(db):
    return signed_in("keeper")


def tqt(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output, stderr=io.StringIO())
    return output.getvalue()


def link_in(page):
    return re.search(r"/invitation/[\w-]+/", page.text)[0]


def accept(link, name, client=None):
    return (client or Client()).post(link, {"username": name, "new_password": PASSWORD})


def names():
    return list(Account.objects.order_by("pk").values_list("username", flat=True))


def is_signed_in(client):
    return client.get("/settings/").status_code == 200


def test_an_invitation_makes_one_account_and_is_not_kept(keeper):
    link = link_in(keeper.post("/club/", {"note": "<b>Ana</b>", "days": 3}))
    page = keeper.get("/club/").text
    assert "&lt;b&gt;Ana" in page
    assert link.split("/")[2] not in page + str(Invitation.objects.values().get())

    ana = Client()
    assert ana.get(link).status_code == 200
    assert "has that name already" in accept(link, "KEEPER").text
    assert "too short" in ana.post(link, {"username": "ana", "new_password": "x"}).text
    assert accept(link, "ana", ana).url == "/"
    assert is_signed_in(ana)
    assert accept(link, "ben").status_code == 404
    assert names() == ["keeper", "ana"]


def test_of_two_who_accept_at_once_only_one_gets_in(keeper, monkeypatch):
    link = tqt("invite").strip()
    monkeypatch.setattr(invitations, "is_open", lambda token: True)
    assert [accept(link, name).status_code for name in ("ana", "ben")] == [302, 404]
    assert names() == ["keeper", "ana"]


def test_an_invitation_expires_and_can_be_revoked(keeper, monkeypatch):
    short, long, second, third = (tqt("invite", "--days", days).strip() for days in "1222")
    numbers = re.findall(r"Invitation (\d+)", tqt("accounts"))
    tqt("invite", "--revoke", numbers[2])
    assert "is revoked" in keeper.post("/club/", {"revoke": numbers[3]}, follow=True).text
    later = timezone.now() + timedelta(hours=25)
    monkeypatch.setattr(timezone, "now", lambda: later)
    for link in (short, second, third, "/invitation/guess/"):
        assert accept(link, "ana").status_code == 404
    assert accept(long, "ana").status_code == 302


def test_a_guest_who_comes_before_the_keeper_is_not_the_keeper(db):
    guest = Client()
    accept(tqt("invite").strip(), "ana", guest)
    assert is_signed_in(guest)
    assert guest.get("/club/").status_code == 404


def test_only_the_keeper_invites_suspends_or_backs_up(keeper):
    ana, _ben = signed_in("ana"), signed_in("ben")
    for path, form in [("/club/", {"days": 1}), ("/club/", {"suspend": "ben"}), ("/backups/", {})]:
        assert ana.post(path, form).status_code == 404
    assert not Invitation.objects.exists()
    assert not Account.objects.filter(is_active=False).exists()
    assert not re.search("/club/|/backups/", ana.get("/").text + ana.get("/account/").text)
    assert "/club/" in keeper.get("/account/").text


def test_a_suspension_ends_sessions_for_good(keeper):
    ana, ben = Client(), signed_in("ben")
    accept(tqt("invite").strip(), "ana", ana)
    form = {"username": "ana", "password": PASSWORD}
    keeper.post("/club/", {"suspend": "ana"})
    assert "ana  suspended" in tqt("accounts")
    assert Client().post("/login/", form).status_code == 200
    keeper.post("/club/", {"reinstate": "ana"})
    assert [is_signed_in(each) for each in (ana, ben, keeper)] == [False, True, True]
    assert ana.post("/login/", form).url == "/"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["invite", "--days", "0"], "days: .* 1"),
        (["invite", "--days", "soon"], "days: .*whole number"),
        (["invite", "x" * 81], "note: .*80"),
        (["invite", "--revoke", "9" * 30], "no invitation"),
        (["accounts", "--suspend", "keeper"], "keeper's account cannot"),
        (["accounts", "--reinstate", "no\0body"], "no account called"),
        (["changepassword", "nobody"], "no account called 'nobody'"),
        (["adventures", "--account", "nobody"], "no account called"),
        (["import", QUEST, "--account", "nobody"], "no account called"),
        (["simulate", "0-a", "--account", ""], "no account called"),
    ],
)
def test_a_bad_command_is_refused_by_its_cause(keeper, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        tqt(*arguments)


def test_commands_work_on_the_account_that_is_named(keeper):
    signed_in("ana")
    id = json.loads(tqt("import", QUEST, "--account", "ana", "--json"))["id"]
    assert id in tqt("adventures", "--account", "ana")
    assert id not in tqt("adventures")
    run = "simulate", id, "--games", "1", "--jobs", "1", "--json"
    assert json.loads(tqt(*run, "--account", "ana"))["games"] == 1
    with pytest.raises(CommandError, match="no adventure"):
        tqt(*run)


def test_changing_a_password_needs_the_present_one_and_signs_the_rest_out(keeper):
    here, there = Client(), Client()
    accept(tqt("invite").strip(), "ana", here)
    there.post("/login/", {"username": "ana", "password": PASSWORD})
    good = {"password": PASSWORD, "new_password": NEW, "again": NEW}
    for slip, cause in [
        ({"password": NEW}, "not your present password"),
        ({"again": PASSWORD}, "passwords differ"),
        ({"new_password": "x", "again": "x"}, "too short"),
    ]:
        assert cause in here.post("/account/", good | slip).text
    assert is_signed_in(there)
    assert "is changed" in here.post("/account/", good, follow=True).text
    assert [is_signed_in(each) for each in (here, there, keeper)] == [True, False, True]
    assert there.post("/login/", {"username": "ana", "password": NEW}).url == "/"


def test_the_present_password_cannot_be_guessed_without_end(keeper, monkeypatch):
    monkeypatch.setattr("tqt.site.guards.rates.time", lambda: 0)
    answers = [keeper.post("/account/", {"password": n}).status_code for n in range(16)]
    assert answers == [200] * 15 + [429]


def assert_turned_away(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.connection.recv(PATIENCE)
    assert closed.value.rcvd.code == TURNED_AWAY


def test_a_reset_and_a_suspension_each_close_the_warlocks_screens(server, cast):
    guest = Visitor(server)
    link = link_in(server.warlock.post("/club/", {"days": 1}))
    guest.post(link, {"username": "forgetful", "new_password": PASSWORD})
    theirs = Cast(guest)

    # Without a terminal of its own, it reads the password from standard input.
    reset = subprocess.run(
        [sys.executable, "-m", "tqt", "changepassword", "forgetful", "--data", server.data],
        input=f"{NEW}\n{NEW}\n".encode(),
        env=clean_environment() | server.env,
        capture_output=True,
        start_new_session=True,
    )
    assert reset.returncode == 0, reset.stderr
    assert_turned_away(theirs.ew)
    assert guest.get("/settings/").url.path == "/login/"
    assert guest.sign_in("forgetful").get("/settings/").url.path == "/login/"
    guest.post("/login/", {"username": "forgetful", "password": NEW})
    again = guest.socket(theirs.key, "master")

    server.warlock.post("/club/", {"suspend": "forgetful"})
    assert_turned_away(again)
    with pytest.raises(ConnectionClosed):
        guest.socket(theirs.key, "master")
    theirs.ana.catch_up()
    cast.ew.play("begin", seat="ew")
    theirs.close()
