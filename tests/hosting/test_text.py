"""Text that SQLite takes and PostgreSQL does not. `storage.py` runs these on PostgreSQL."""

import pytest
from django.db import connection

from tqt.accounts.models import Account


@pytest.mark.parametrize(("path", "field"), [("/adventures/new/", "source"), ("/club/", "suspend")])
def test_a_nul_character_is_refused_by_name(db, client, path, field):
    client.force_login(Account.first())
    response = client.post(path, {field: "a\0"})
    if connection.vendor == "postgresql":
        assert (response.status_code, "NUL character" in response.text) == (400, True)
    else:
        assert response.status_code < 500
