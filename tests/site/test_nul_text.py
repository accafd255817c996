"""Text that SQLite takes and PostgreSQL does not. `tests/on_postgres.py` runs these there."""

import pytest
from django.db import connection

from campaigns.services import roster
from campaigns.transfer import exporting, files
from tests.support.campaigns.transfer import upload
from tqt.accounts.models import Account


def test_a_nul_character_is_refused_by_name(db, client):
    client.force_login(Account.first())
    response = client.post("/adventures/new/", {"source": "a\0"})
    if connection.vendor == "postgresql":
        assert (response.status_code, "NUL character" in response.text) == (400, True)
    else:
        assert response.status_code < 500


def test_a_nul_character_names_no_account(db, client):
    client.force_login(Account.first())
    response = client.post("/club/", {"suspend": "a\0"}, follow=True)
    assert "There is no account called" in response.text


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/adventures/cards/", {"source": "a\0"}),
        ("/adventures/import/", {"receipt": "a\0"}),
        ("/cards/play/mansion/", {"switches": "a\0"}),
        ("/settings/", {"seen": "a\0"}),
        ("/login/", {"username": "a\0", "password": "a\0"}),
        ("/club/", {"note": "a\0", "days": 7}),
        ("/campaigns/new/", {"name": "a\0", "party": "dwarf"}),
        ("/campaigns/{}/players/", {"deed": "add_player", "name": "a\0"}),
        ("/campaigns/{}/market/", {"deed": "deal", "who": "dwarf", "gets": "a\0", "gold": 1}),
    ],
)
def test_a_form_refuses_a_nul_character(db, client, path, fields):
    client.force_login(Account.first())
    campaign = roster.found(Account.first(), "Ours", ["dwarf"], own_diagram=True)
    response = client.post(path.format(campaign.pk), fields, follow=True)
    assert "Null characters are not allowed" in response.text
    assert not campaign.players.exists()


@pytest.mark.parametrize("cookie", ["tqt-link", "tqt_session"])
def test_a_nul_character_in_a_cookie_names_nobody(db, client, cookie):
    client.cookies[cookie] = "long-enough\0"
    assert client.get("/").url == "/join/"


def test_a_nul_character_in_an_export_is_stored_or_refused_by_name(transactional_db, client):
    client.force_login(owner := Account.first())
    export = exporting.pack(roster.found(owner, "Ours", ["dwarf"], own_diagram=True))
    export.campaign.name = "a\0"
    with files.write(export) as file:
        response = upload(client, file.read(), existing="copy")
    if connection.vendor == "postgresql":
        assert (response.status_code, "NUL" in response.text) == (400, True)
    assert owner.campaigns.count() == (1 if connection.vendor == "postgresql" else 2)
