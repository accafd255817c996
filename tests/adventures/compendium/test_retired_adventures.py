"""Retired bundled adventures are listed nowhere, and whatever names one still plays."""

import pytest

from adventures import library
from adventures.library import both_games
from campaigns.services import roster
from tests.support.adventures.compendium import signed_in
from tests.support.adventures.documents import build
from tests.support.adventures.own_box import retire_all
from tests.support.campaigns.playing import form_in

RETIRE = "/compendium/retire/"


def retire_adventures(client):
    assert client.post(RETIRE, {"adventures": "on"}).status_code == 302


def maps_for(client, campaign):
    form = client.get(f"/campaigns/{campaign.pk}/diagram/new/").context["form"]
    return {id for id, _title in form.fields["adventure"].choices}


@pytest.mark.parametrize("which", ["adventures", ""])
@pytest.mark.slow
def test_they_leave_the_lists_of_that_account_and_come_back(ew, which):
    assert "adventures" in form_in(ew.get(RETIRE), "kind")
    retire_adventures(ew)
    assert not any("/play/0-" in ew.get(path).text for path in ("/", "/adventures/"))
    assert {entry.game for entry in both_games.entries(ew.account)} == {library.QUEST_CARDS}
    assert "/play/0-a/" in signed_in("rival").get("/").text
    assert "Bring back the bundled adventures" in ew.get("/compendium/?show=retired").text
    ew.post(RETIRE, {"bring_back": which})
    assert all("/play/0-a/" in ew.get(path).text for path in ("/", "/adventures/"))


def test_a_quick_game_is_of_the_first_adventure_of_your_own(ew):
    retire_adventures(ew)
    assert "Quick game" not in ew.get("/").text
    library.add(ew.account, build(title="Lair"))
    assert "Play “Lair”, with its map" in (hall := ew.get("/")).text
    assert hall.context["first"] == "lair"


@pytest.mark.slow
def test_what_names_one_goes_on_and_a_new_campaign_starts_empty(ew):
    old = roster.found(ew.account, "Fridays", ["dwarf"])
    retire_adventures(ew)
    assert ew.post("/play/0-a/").url.startswith("/t/")
    assert "0-a" in maps_for(ew, old)
    ew.post("/campaigns/new/", form_in(ew.get("/campaigns/new/"), "name") | {"name": "Sundays"})
    new = ew.account.campaigns.get(name="Sundays")
    assert not new.chapters.exists()
    assert maps_for(ew, new) == {""}


@pytest.mark.slow
def test_the_compendium_speaks_of_stand_ins_only_where_it_has_some(ew):
    retire_all(ew, ["monsters"])
    assert "Edit a stand-in" not in ew.get("/compendium/?show=monsters").text
    assert "Edit a stand-in" in ew.get("/compendium/?show=items").text
    assert not library.has_retired_bundled(ew.account)
