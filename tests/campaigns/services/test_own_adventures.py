"""A campaign drawn from the EW's own library."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from adventures import library
from campaigns.models import Campaign
from campaigns.services import departure, diagram, preparation
from tests.support.adventures.documents import build
from tests.support.campaigns.playing import form_in, refused, set_out
from tqt.accounts.models import Account
from tqt.dungeon.game import TseuQuesT


@pytest.fixture
def own(ew):
    """An empty diagram, given two adventures through its pages."""
    home = ew.post("/campaigns/new/", {"name": "Ours", "party": "dwarf", "own_diagram": "on"}).url
    campaign = Campaign.objects.get(name="Ours")
    assert "Add an adventure" in ew.get(home).text
    for title in ("Cellar", "Attic"):
        id = library.add(campaign.owner, build(title=title)).id
        address, after = (
            reverse("campaign-chapter-new", args=[campaign.pk]),
            campaign.chapters.all(),
        )
        fields = form_in(ew.get(address), "adventure")
        ew.post(address, fields | {"adventure": id, "after": [each.pk for each in after]})
    return campaign


def test_a_diagram_of_own_adventures_is_played_in_its_order(own):
    places = [(place.chapter.title, place.progress) for place in diagram.survey(own)]
    assert places == [("Cellar", "next"), ("Attic", "locked")]
    game = TseuQuesT.load(bytes(set_out(own).table.scenario))
    assert game.scenario.adventure == build(title="Cellar")


def test_the_party_cannot_set_out_on_a_draft(own):
    library.change(own.owner, "cellar", build(title="Cellar", starts=[]), 0)
    preparation.approve(own)
    with refused("“Cellar” is still a draft. The adventure has no square to start on."):
        departure.set_out(own)


@pytest.mark.django_db(transaction=True)
def test_an_export_with_a_draft_in_its_diagram_can_be_imported(ew, own):
    draft = build(title="Attic", starts=[])
    library.change(own.owner, "attic", draft, 0)
    exported = ew.get(reverse("campaign-export", args=[own.pk]))
    file = SimpleUploadedFile("ours.zip", exported.getvalue())
    friend = Account.objects.create_user("friend")
    ew.force_login(friend)
    response = ew.post(reverse("campaign-import"), {"file": file})
    assert response.status_code == 302, response.context["refusal"]
    chapter = friend.campaigns.get().chapters.get(title="Attic")
    assert library.find(friend, chapter.adventure).adventure == draft


def test_a_map_is_not_deleted_from_under_a_campaign(ew, own):
    assert "A campaign needs this map" in ew.post("/play/attic/delete/").text
    assert library.find(own.owner, "attic")
    diagram.remove(own, own.chapters.get(title="Attic").pk)
    ew.post("/play/attic/delete/")
    assert library.find(own.owner, "attic") is None
