"""Retired stand-ins are offered nowhere, and whatever names one still plays."""

import pytest

from adventures import library
from adventures.compendium.categories import CATEGORIES
from adventures.content import store
from adventures.content.store import content_of
from adventures.lab import subjects
from adventures.models import OwnCard
from adventures.printing.cards import DECKS
from campaigns.lab import subject as campaign_lab
from campaigns.models import Campaign
from campaigns.services import departure, market, roster
from campaigns.services.prices import Prices
from tests.support.adventures.compendium import save, signed_in
from tests.support.adventures.own_box import adventurers, hand_over, retire, retire_all, table
from tests.support.campaigns.games import StoredStage
from tests.support.campaigns.playing import correct, deal, form_in, night, refused, set_out
from tests.support.campaigns.transfer import exported, upload
from tqt.dungeon.content import bundled
from tqt.engine.lab import games
from tqt.engine.seats import GAME_MASTER


def kinds(campaign):
    return set(campaign.adventurers.values_list("kind", flat=True))


def test_one_card_is_retired_and_brought_back_for_its_ew_alone(ew):
    retire(ew, "sheets/goblin")
    for page in ("?show=monsters", "?q=goblin", "?show=yours"):
        assert 'id="sheets-goblin"' not in ew.get(f"/compendium/{page}").text
    assert 'id="sheets-goblin"' in ew.get("/compendium/?show=retired").text
    assert content_of(signed_in("rival").account) == bundled()
    retire(ew, "sheets/goblin", bring_back="")
    assert not OwnCard.objects.exists()


def test_a_menu_has_a_retired_card_only_where_it_is_chosen(ew):
    axe = bundled().sheets["dwarf"].items[0]
    retire(ew, f"items/{axe}")
    assert f'value="{axe}"' not in ew.get("/compendium/sheets/wizard/").text
    save(ew, "sheets/dwarf", lp=9)
    assert axe in content_of(ew.account).sheets["dwarf"].items


def test_saving_a_retired_card_makes_it_real(ew):
    retire(ew, "sheets/goblin")
    save(ew, "sheets/goblin", lp=2)
    assert not content_of(ew.account).sheets["goblin"].retired


@pytest.mark.slow
def test_retiring_all_spares_what_is_real_and_what_a_rule_needs(ew):
    save(ew, "sheets/orc", lp=2)
    own = save(ew, "new/monster", name="Grue")
    retire_all(ew)
    content = content_of(ew.account)
    cards = store.every(content).items()
    left = {ref[1] for ref, card in cards if not card.retired and ref[0] not in store.FUMBLES}
    equilibrium = {id for id, spell in content.spells.items() if spell.deck == "equilibrium"}
    barbarians = {"onslaught", "firm", "clan_rivalry", "robust"}
    assert left == {"orc", own, "liquid_silver", "chest", "lever", *equilibrium, *barbarians}
    printed = {face.name for _name, faces in DECKS.values() for face in faces(content)}
    assert printed == {
        "Orc",
        "Grue",
        "Liquid Silver",
        *(content.spells[i].name for i in equilibrium),
    }
    ew.post("/compendium/retire/", {"bring_back": ""})
    assert set(OwnCard.objects.values_list("key", flat=True)) == {"orc", own}


def test_the_page_starts_with_props_and_conditions_unticked(ew):
    ticked = form_in(ew.get("/compendium/retire/"), "kind")["kind"]
    assert set(CATEGORIES) - set(ticked) == {"props", "conditions"}
    assert "Tick at least one." in ew.post("/compendium/retire/").text


def test_with_no_adventurer_every_way_to_a_table_says_why(ew):
    retire_all(ew, ["adventurers"])
    for path in (
        "play/0-a",
        "play/0-a/test",
        "book",
        "campaigns/new",
        "play/0-a/lab",
        "play/_campaign/lab",
    ):
        answer = ew.post(f"/{path}/")
        assert (answer.status_code, "since all are retired" in answer.text) == (409, True), path
    assert not ew.account.tables.exists()


@pytest.mark.slow
@pytest.mark.rule("18.6")
def test_an_owner_of_eight_adventurers_gets_just_those(ew):
    retire_all(ew)
    eight = adventurers(ew, 8)
    content = content_of(ew.account)
    assert {content.sheets[kind].art for kind in eight} == {""}

    assert "All Chaos spells are retired" in ew.get("/play/0-a/").text
    stage = table(ew)
    assert [seat.id for seat in stage.match.game.seats(stage.state)] == eight
    stage.do("begin")
    assert stage.state.party == table(ew, "/play/0-a/test/").state.party == eight[:4]
    assert stage.state.hidden_monsters
    assert stage.state.decks["chaos"] == []
    assert list(stage.offer("add", "cast").values) == eight[4:]
    assert [id for id, _name in stage.view(GAME_MASTER).book.items] == ["liquid_silver"]

    ew.post("/campaigns/new/", form_in(ew.get("/campaigns/new/"), "name") | {"name": "Ours"})
    campaign = Campaign.objects.get()
    assert list(campaign.adventurers.values_list("kind", "in_party")) == [
        (kind, kind in eight[:4]) for kind in eight
    ]
    assert list(Prices(campaign).wares) == ["liquid_silver"]

    assert list(campaign_lab.experiment(ew.account, "basic").party) == eight
    subject = subjects.find(ew.account, "0-a", content)
    assert (list(subject.members), list(subject.usual_party)) == (eight, eight[:4])
    assert games.play(subject.experiment("basic"), 1).verdict in ("won", "lost")
    assert len(library.playable(ew.account)) == len(library.bundled())


def test_the_usual_party_is_made_up_from_the_accounts_own_first(ew):
    [own] = adventurers(ew, 1)
    assert content_of(ew.account).default_party == bundled().usual_party
    retire(ew, "sheets/dwarf")
    assert content_of(ew.account).default_party == ("barbarian", "ranger", "wizard", own)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_campaign_keeps_the_retired_adventurers_that_it_has_used(ew):
    campaign = roster.found(ew.account, "Ours", ["dwarf", "wizard"], rules=["followers"])
    everybody = kinds(campaign)
    correct(campaign, "witch", gold=500)
    market.restock(campaign, {"dagger": {"price": 7}})
    retire_all(ew)
    campaign = Campaign.objects.get()
    assert kinds(campaign) == {"dwarf", "wizard", "witch"}
    assert "Linkboy" not in ew.get(f"/campaigns/{campaign.pk}/market/").text
    with refused("no such service"):
        deal(campaign, "witch", service="hire", subject="linkboy")
    roster.swap(campaign, leaves="wizard")
    assert kinds(campaign) == {"dwarf", "witch"}

    stage = StoredStage(set_out(campaign).table)
    stage.do("begin")
    stage.do("join", "witch")
    night(campaign)
    assert stage.state.party == ["dwarf", "witch"]
    friend = signed_in("friend")
    upload(friend, exported(campaign))
    assert list(Prices(friend.account.campaigns.get()).wares) == ["liquid_silver"]

    ew.post("/compendium/retire/", {"bring_back": ""})
    campaign = ew.account.campaigns.get()
    assert (kinds(campaign), Prices(campaign).wares["dagger"].price) == (everybody, 7)


@pytest.mark.parametrize("is_played", [True, False])
def test_the_reserve_stays_until_the_adventure_under_way_is_over(ew, is_played):
    outing = set_out(roster.found(ew.account, "Ours", ["dwarf"]))
    retire(ew, "sheets/witch")
    campaign = Campaign.objects.get()
    assert "witch" in kinds(campaign)
    if is_played:
        night(campaign)
    else:
        departure.call_off(campaign, outing.number)
    assert "witch" not in kinds(campaign)


@pytest.mark.slow
def test_a_file_keeps_its_decks_and_retires_nothing_of_the_readers(ew):
    retire(ew, "spells/spark")
    friend = signed_in("friend")
    id = hand_over(ew, "0-a", friend)
    stage = table(friend, f"/play/{id}/")
    assert stage.scenario.content.spells["spark"].retired
    page = friend.get(f"/adventures/{id}/cards/")
    assert [(name, ticked) for name, ticked, _cards in page.context["groups"]] == [
        ("Retired in the file", False)
    ]
    assert content_of(friend.account) == bundled()


@pytest.mark.slow
def test_cards_are_listed_as_a_dictionary_would_list_them(ew):
    retire_all(ew, ["adventurers"])
    names = ["ana", "Íñigo", "Iolanda", "Nuria", "Ñaki", "Orla", "Zoe"]
    for name in reversed(names):
        save(ew, "new/adventurer", name=name)
    [cards] = ew.get("/compendium/").context["groups"].values()
    assert [each.face.name for each in cards] == names
