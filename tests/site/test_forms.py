import pytest

from tqt.accounts.models import Account
from tqt.site.forms import merge_edits


def test_only_what_a_page_changed_replaces_what_another_tab_stored():
    seen, typed, stored = {"a": 1, "b": 1}, {"a": 1, "b": 2, "c": 2}, {"a": 3, "b": 3, "c": 3}
    assert merge_edits(seen, typed, stored) == {"a": 3, "b": 2, "c": 2}


@pytest.mark.parametrize(
    ("path", "fields", "cause"),
    [
        ("/settings/", {"do": "polish"}, "polish is not one of the available choices"),
        ("/play/0-a/lab/", {"cancel": "all"}, "Cancel: Enter a whole number"),
        ("/adventures/import/", {"onward": "up"}, "up is not one of the available choices"),
        ("/campaigns/import/", {"existing": "both"}, "both is not one of the available choices"),
    ],
)
def test_a_value_that_no_button_sends_is_refused_by_name(db, client, path, fields, cause):
    client.force_login(Account.first())
    response = client.post(path, fields)
    assert (response.status_code, cause in response.text) == (400, True)
