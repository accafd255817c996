"""What a player's link shows, and what it lets them do."""

import pytest
from django.test import Client
from msgspec.structs import replace

from adventures import library
from campaigns.pages.actions import ACTIONS
from campaigns.services import choosing, players, settling
from campaigns.services.summary import Part
from tests.support.campaigns.playing import add_chapter, correct, everything, night, set_out, who
from tqt.dungeon.rules.heroic.states.addiction import VIAL

PAGES = ("", "adventurers/barbarian/print/", "market/", "market/barter/", "chronicle/", "story/")
PLAYERS_ACTIONS = {
    *("swap", "pack", "dose", "test", "vote", "learn"),
    *("deal", "service", "answer", "sit_down", "accept_veto"),
}


def all_that_is_sent(player):
    phone, link = Client(), players.link(player)
    responses = [phone.get(link + page) for page in PAGES]
    assert {response.status_code for response in responses} == {200}
    responses.append(phone.get("/", follow=True))
    for chapter in player.campaign.chapters.all():
        responses.append(phone.post(link, {"deed": "vote", "chapter": chapter.pk}, follow=True))
    responses.append(phone.post(link, {"deed": "sit_down"}, follow=True))
    if (outing := player.campaign.outings.last()) and outing.table:
        responses.append(phone.get(f"/t/{outing.table.key}/after/", follow=True))
    return "".join(f"{r.headers}{getattr(r, 'redirect_chain', '')}{r.text}" for r in responses)


@pytest.mark.rule("3.2", "18.5")
def test_a_phone_learns_only_the_hint_until_the_adventure_is_settled(campaign, ana, ben):
    def secret():
        sent = all_that_is_sent(ana)
        assert ben.key not in sent
        return "canary" not in sent.lower()

    campaign.chapters.all().delete()
    correct(campaign, "barbarian", stage=2, give=[VIAL])
    bundled = library.find(campaign.owner, "0-a").adventure
    entry = library.add(campaign.owner, replace(bundled, title="CANARY map", intro="CANARY intro"))
    first = add_chapter(campaign, "CANARY one", code="CANARY", adventure=entry.id, teaser="Go west")
    add_chapter(campaign, "CANARY two", code="CANARY", teaser="CANARY, not on offer")
    assert secret()
    choosing.offer(campaign, [first.pk])
    assert "Go west" in all_that_is_sent(ana)
    assert secret()
    choosing.choose(campaign, first.pk)
    assert secret()
    phone = Client()
    phone.post(players.link(ana), {"deed": "dose", "who": "barbarian", "drinks": "1"})
    table = set_out(campaign).table
    assert secret()
    assert [claim.seat for claim in table.claims.all()] == ["barbarian"]
    night(campaign, barbarian=Part(gold=5, dosed=True), recap="CANARY recap")
    sent = all_that_is_sent(ana)
    assert "CANARY one" in sent
    assert "CANARY two" not in sent
    settling.reverse(campaign, 1)
    assert secret()


@pytest.mark.rule("T14")
def test_a_player_can_do_none_of_the_ews_actions(campaign, ana, ben, client):
    night(campaign)
    chapter = campaign.chapters.first().pk
    fields = {"who": "barbarian", "chapter": chapter, "number": 1, "whose": ben.pk, "name": "Cy"}
    before = everything()
    for name in ACTIONS.keys() - PLAYERS_ACTIONS:
        page = client.post(players.link(ana), {"deed": name, **fields}, follow=True)
        assert "not something that you can do here" in page.text, name
    assert everything() == before


@pytest.mark.rule("T14")
def test_a_player_cannot_act_for_anothers_adventurer(campaign, ana, ben, client):
    link = players.link(ana)
    correct(campaign, "dwarf", gold=777, note="For Ben alone")
    fields = {"who": "dwarf", "leaves": "dwarf", "joins": "witch", "gets": "sling", "gold": 70}
    before = everything()
    for name in ("swap", "pack", "dose", "test", "learn", "deal", "service"):
        page = client.post(link, {"deed": name, **fields}, follow=True)
        assert "Dwarf Delver is not your adventurer" in page.text, name
    client.post(f"{link}market/barter/?who=dwarf", {"gives": "mattock", "nonce": "n"})
    assert everything() == before
    assert client.get(f"{link}adventurers/dwarf/print/").status_code == 404
    assert "For Ben alone" not in client.get(f"{link}chronicle/?who=dwarf").text


def test_a_link_works_until_it_is_revoked_or_its_campaign_deleted(campaign, ana, ew):
    phone, old = Client(), players.link(ana)
    assert phone.get(old).status_code == 200
    assert phone.get(f"/p/{ana.key}-{'0' * 16}/").status_code == 404
    players.revoke(campaign, ana.pk)
    new = players.link(who(campaign, "barbarian").player)
    assert phone.get(old).status_code == 404
    assert phone.get("/")["Location"] == "/join/"
    ew.post(f"/campaigns/{campaign.pk}/delete/")
    assert phone.get(new).status_code == 404
    ew.post(f"/campaigns/{campaign.pk}/delete/", {"undo": ""})
    assert phone.get(new).status_code == 200
