"""The sign-in page: names, suspensions, and the way out of a forgotten password."""

import html
import re
import subprocess

import pytest
from django.core.cache import caches
from django.test import Client

from tests.support.clients import PASSWORD, Visitor
from tests.support.server import clean_environment, quick_server
from tqt.accounts import administration, invitations
from tqt.accounts.models import Account
from tqt.site.guards import rates
from tqt.site.guards.signing_in import FOR_NAME


@pytest.fixture
def keeper(db, monkeypatch):
    monkeypatch.setattr(rates, "time", lambda: 0)
    yield Account.objects.create_user("Ángela", password=PASSWORD)
    caches["local"].clear()


def attempt(name, password=PASSWORD, browser=None):
    return (browser or Client()).post("/login/", {"username": name, "password": password})


def signed_in_as(name, password=PASSWORD, browser=None):
    user = attempt(name, password, browser).wsgi_request.user
    return user if user.is_authenticated else None


@pytest.mark.parametrize("typed", ["Ángela", "ángela", "ÁNGELA", " A\u0301ngela "])
def test_a_name_signs_in_whatever_its_letter_case(keeper, typed):
    assert signed_in_as(typed) == keeper
    assert signed_in_as(typed, PASSWORD.upper()) is None


def test_the_terminal_finds_a_name_whatever_its_letter_case(keeper):
    assert administration.named("ángela") == keeper


def test_stored_names_that_differ_only_by_case_each_keep_their_account(keeper):
    twin = Account.objects.create_user("ángela", password=PASSWORD)
    assert [signed_in_as(name) for name in ("Ángela", "ángela", "ÁNGELA")] == [keeper, twin, None]


def test_a_guest_cannot_take_a_name_in_another_case(keeper):
    page = Client().post(
        invitations.invite("", 1), {"username": "ángela", "new_password": PASSWORD}
    )
    assert "has that name already" in page.text


def test_changing_the_case_gives_no_more_guesses_and_does_not_bar_a_known_browser(keeper):
    laptop = Client()
    attempt("ángela", browser=laptop)
    for n in range(FOR_NAME.most):
        attempt(("Ángela", "ÁNGELA")[n % 2], "wrong", Client(REMOTE_ADDR=f"192.0.2.{n + 1}"))
    assert attempt("ángeLA").status_code == 429
    assert attempt("ÁNGELA", browser=laptop).status_code == 302


def test_a_suspension_is_told_only_after_the_right_password(keeper):
    administration.suspend(Account.objects.create_user("Ben", password=PASSWORD))
    assert "This account is suspended" in attempt("ben").text
    assert signed_in_as("ben") is None
    errors = [attempt(name, "wrong").context["form"].errors for name in ("ben", "Ángela", "nobody")]
    assert errors == [{"__all__": ["That name and password do not match an account."]}] * 3


def test_the_advice_for_a_forgotten_password_works_as_it_is_shown(tmp_path):
    (folder := tmp_path / "Ana's games").mkdir()
    (tmp_path / "tqt").mkdir()
    with quick_server(folder) as server:
        Visitor(server).claim()
        page = Visitor(server).get("/login/").text
        # Without a terminal of its own, it reads the password from standard input.
        reset = subprocess.run(
            ["/bin/sh", "-c", html.unescape(re.search(r"<code[^>]*>(.*?)</code>", page)[1])],
            input=b"another long secret\n" * 2,
            env=clean_environment() | server.env | {"PATH": "", "HOME": str(tmp_path)},
            cwd=tmp_path,
            capture_output=True,
            start_new_session=True,
        )
        assert reset.returncode == 0, reset.stderr
        form = {"username": "warlock", "password": "another long secret"}
        assert Visitor(server).post("/login/", form).url.path == "/"


@pytest.mark.parametrize(
    ("visitor", "shown"), [("127.0.0.1", True), ("192.0.2.1", True), ("192.0.2.7", False)]
)
def test_only_the_laptop_itself_is_told_where_the_files_are(keeper, visitor, shown):
    page = Client(SERVER_NAME="192.0.2.1", REMOTE_ADDR=visitor).get("/login/").text
    assert ("--data" in page, "Forgotten password?" in page) == (shown, True)
