import json
import multiprocessing
from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from adventures import library
from adventures.formats import files
from adventures.lab import runs
from adventures.models import LabRun
from campaigns.services import preferences
from tests.support.adventures.compendium import remove, save
from tests.support.adventures.lab import wait_for_runs
from tests.support.engine.experiments import DUEL
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.engine.dice import Die

pytestmark = pytest.mark.django_db(transaction=True)

QUEST = {"party": ["seer", "friar"], "kit": "level-2", "rules": "heroic", "games": 2, "seed": 3}
DELVE = {"party": ["wizard"], "kit": "start", "rules": "basic", "games": 3, "seed": 1}


@pytest.fixture
def account(client):
    account = Account.first()
    client.force_login(account)
    yield account
    LabRun.objects.all().delete()
    wait_for_runs()


def add_to_library(account, **changes):
    return library.add_draft(account, files.read(json.dumps(DUEL | changes)))


def test_a_run_ends_in_a_report_whose_map_goes_when_the_adventure_changes(client, account):
    ogres = [{"kind": "ogre", "at": [x, 0]} for x in range(3)]
    entry = add_to_library(account, title="<b>Duel</b>", monsters=ogres)
    address = f"/play/{entry.id}/lab/"
    assert client.post(address, DELVE).url == address
    wait_for_runs()
    assert client.get(f"{address}?watch")["HX-Redirect"] == address
    page, report = client.get(address).text, runs.report_of(LabRun.objects.get())
    assert f"Won: {report.won}. Lost: {report.lost}. Stalled: 0. Errors: 0." in page
    assert page.count('<g class="shade-') == len(report.heat) > 0
    assert "<b>Duel" not in page
    library.change(account, entry.id, replace(entry.adventure, title="Rematch"), 0)
    page = client.get(address).text
    assert "has changed since this run" in page and 'class="heat"' not in page
    library.remove(account, entry)
    assert not LabRun.objects.exists()


def test_one_run_at_a_time_which_only_its_owner_can_cancel(client, account):
    client.post("/play/mansion/lab/", QUEST | {"games": 1000})
    run = LabRun.objects.get()
    assert 'max="1000"' in client.get("/play/mansion/lab/?watch").text
    second = client.post("/play/0-a/lab/", DELVE)
    assert second.status_code == 400 and "busy with another run" in second.text
    client.force_login(Account.objects.create_user("rival"))
    assert "busy" not in client.post("/play/mansion/lab/", {"cancel": run.pk}, follow=True).text
    assert LabRun.objects.get().status == "running"
    client.force_login(account)
    assert (
        "was cancelled" in client.post("/play/mansion/lab/", {"cancel": run.pk}, follow=True).text
    )
    wait_for_runs()
    assert multiprocessing.active_children() == []
    assert (LabRun.objects.get().status, LabRun.objects.get().report) == ("cancelled", "")


def test_a_run_whose_server_stopped_does_not_bar_the_next(client, account):
    heard = timezone.now() - runs.SILENCE - timedelta(seconds=1)
    account.lab_runs.create(adventure="mansion", seed=1, games=9, heard=heard)
    assert "was cut short" in client.get("/play/mansion/lab/").text
    client.post("/play/mansion/lab/", QUEST)
    wait_for_runs()
    page = client.get("/play/mansion/lab/").text
    assert "Advanced rules · Skill Level 2 · Seed 3" in page
    assert (LabRun.objects.get().played, LabRun.objects.get().party) == (2, "seer friar")


def test_a_draft_and_bad_choices_are_refused_with_the_cause(client, account):
    add_to_library(account, starts=[])
    page = client.post("/play/duel/lab/", DELVE)
    assert page.status_code == 409 and "no square to start on" in page.text
    for change, message in (
        ({"party": []}, "Choose at least one"),
        ({"party": ["orc"]}, "orc is not one of"),
        ({"party": ["dwarf", "dwarf"]}, "only once"),
        ({"games": 1001}, "less than or equal to 1000"),
        ({"seed": "x"}, "whole number"),
    ):
        page = client.post("/play/0-a/lab/", DELVE | change)
        assert page.status_code == 400 and message in page.text
    assert client.get("/play/nowhere/lab/").status_code == 404
    assert not LabRun.objects.exists()


def test_a_report_is_out_of_date_once_anything_that_it_played_with_changes(client, account):
    address = f"/play/{add_to_library(account).id}/lab/"
    client.post(address, DELVE | {"games": 1})
    wait_for_runs()

    def is_stale():
        return "This report is out of date" in client.get(address).text

    assert "Only the EW can tick an objective" in client.get(address).text
    for bystander in ("sheets/ogre", "sheets/dwarf"):
        save(client, bystander, {"lp": "3"})
    assert not is_stale()
    for card, change in (
        ("sheets/orc", {"lp": "9"}),
        ("sheets/wizard", {"lp": "9"}),
        ("items/staff", {"attack": "3"}),
        ("spells/spark", {"cost": "3"}),
    ):
        save(client, card, change)
        assert is_stale(), card
        remove(client, card)
        assert not is_stale(), card
    cards = bundled()
    loaded = Die(cards.combat_die.faces, (1,) * len(cards.combat_die.faces))
    dice = preferences.dice_of(cards) | {"combat": loaded}
    preferences.store(account, preferences.customised(cards.readings, dice))
    assert is_stale()
