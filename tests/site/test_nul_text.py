"""Text that SQLite takes and PostgreSQL does not. `storage.py` runs these on PostgreSQL."""

from django.db import connection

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
