import pytest

from adventures.models import LabRun
from tests.support.adventures.compendium import save
from tests.support.adventures.lab import wait_for_runs
from tests.support.campaigns.lab import WIN, room, tell
from tqt.accounts.models import Account
from tqt.engine.lab import workers

pytestmark = pytest.mark.django_db(transaction=True)

ADDRESS = "/play/_campaign/lab/"
RUN = {"party": ["dwarf"], "rules": "basic", "games": 2, "seed": 1}


@pytest.fixture(autouse=True)
def signed_in(client):
    client.force_login(Account.first())


def test_a_run_ends_in_a_report_that_knows_when_it_is_out_of_date(client, monkeypatch):
    assert ADDRESS in client.get("/play/0-a/lab/").text
    tell(monkeypatch, {"a": room(WIN), "b": room({"do": "end"})})
    monkeypatch.setattr(workers, "in_workers", lambda *work: workers.in_this_process(*work[:2]))
    assert client.post(ADDRESS, RUN).url == ADDRESS
    wait_for_runs()
    page = client.get(ADDRESS).text
    assert "reach the finale: 2 of 2" in page and "The finale is won in 0%" in page
    assert "out of date" not in page
    save(client, "sheets/dwarf", {"lp": "9"})
    assert "out of date" in client.get(ADDRESS).text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"party": []}, "Choose at least one"),
        ({"party": ["dwarf", "dwarf"]}, "only once"),
        ({"games": 101}, "less than or equal to 100"),
    ],
)
def test_bad_choices_are_refused_with_the_cause(client, change, message):
    page = client.post(ADDRESS, RUN | change)
    assert page.status_code == 400 and message in page.text
    assert not LabRun.objects.exists()
