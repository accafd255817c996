"""An EW's own cards at tables, in campaigns and in files."""

import json
import re
from io import BytesIO

import pytest
from django.test import Client
from msgspec import msgpack

from adventures import library
from adventures.content.store import content_of
from adventures.formats import files
from campaigns.models import Campaign
from campaigns.services import players, roster
from campaigns.transfer import files as exports
from tests.support.adventures.compendium import photo, remove, save, signed_in
from tests.support.campaigns.playing import correct, deal, form_in, night, owned, set_out, who
from tests.support.clients import Cast
from tests.support.dungeon.stage import Stage
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario


@pytest.fixture
def ew(transactional_db):
    return signed_in("ew")


@pytest.fixture
def campaign(ew):
    return roster.found(ew.account, "Fridays", ["barbarian", "dwarf"])


def scenario_of(table):
    table.refresh_from_db()
    return msgpack.decode(table.scenario, type=Scenario)


def test_a_game_is_played_with_the_cards_that_it_began_with(ew):
    save(ew, "sheets/dwarf", lp=11)
    decks = "/compendium/decks/spells/"
    ew.post(decks, form_in(ew.get(decks), "spark.was") | {"spark.copies": []})
    ew.post("/play/0-a/")
    remove(ew, "sheets/dwarf")
    stage = Stage(scenario_of(ew.account.tables.get()), party=["dwarf"])
    assert stage["dwarf"].lp == 11
    assert "gust" in stage.state.decks["aer"]
    assert "spark" not in stage.state.decks["aer"]


def test_a_campaign_follows_an_edited_sheet_but_keeps_its_wounds(ew, campaign):
    correct(campaign, "barbarian", lp=2)
    before = owned(campaign, "barbarian")
    for kind in ("barbarian", "dwarf"):
        save(ew, f"sheets/{kind}", lp=12, items=["sabre"])
    assert (who(campaign, "dwarf").lp, owned(campaign, "dwarf")) == (12, ["sabre"])
    assert (who(campaign, "barbarian").lp, owned(campaign, "barbarian")) == (2, before)


def test_the_market_follows_prices_that_the_ew_has_not_set(ew, campaign):
    campaign.wares.filter(item="sabre").update(price=7)
    save(ew, "items/sabre", price=111)
    save(ew, "items/dagger", price=222)
    shiv = save(ew, "items/dagger/copy", name="Shiv", price=5)
    prices = dict(campaign.wares.values_list("item", "price"))
    assert [prices[id] for id in ("sabre", "dagger", shiv)] == [7, 222, 5]
    assert "Shiv" in ew.get(f"/campaigns/{campaign.pk}/market/").text
    correct(campaign, "dwarf", gold=5)
    deal(campaign, "dwarf", gets=(shiv,), gold=5)
    assert "used by: the campaign “Fridays”" in remove(ew, f"items/{shiv}")


def test_an_item_that_a_running_adventure_could_yield_is_not_deleted(ew, campaign):
    shiv = save(ew, "items/dagger/copy")
    set_out(campaign)
    assert "used by: the campaign" in remove(ew, f"items/{shiv}")
    night(campaign)
    assert "is deleted" in remove(ew, f"items/{shiv}")
    assert not campaign.wares.filter(item=shiv).exists()


def test_an_own_adventurer_waits_in_the_reserve_and_can_set_out(ew, campaign):
    idle, nun = (save(ew, "sheets/dwarf/copy", name=name) for name in ("Idler", "Nun"))
    assert "Nun" in ew.get("/campaigns/new/").text
    roster.swap(campaign, joins=nun, leaves="dwarf")
    assert "is deleted" in remove(ew, f"sheets/{idle}")
    assert "used by: the campaign" in remove(ew, f"sheets/{nun}")
    assert "Idler" not in ew.get(f"/campaigns/{campaign.pk}/").text
    stage = Stage(scenario_of(set_out(campaign).table))
    assert stage.state.party == ["barbarian", nun]


def test_a_players_page_has_the_adventurers_portraits_and_no_monsters(ew, campaign):
    save(ew, "sheets/dwarf", upload=photo("blue"))
    boss = save(ew, "sheets/orc/copy", upload=photo())
    sheets = content_of(ew.account).sheets
    page = Client().get(f"/p/{players.token(players.add(campaign, 'Ben', 'dwarf'))}/").text
    assert sheets["dwarf"].portrait in page
    assert sheets[boss].portrait not in page
    assert boss not in page


def test_a_campaign_takes_its_cards_to_another_ew(ew, campaign):
    shiv = save(ew, "items/dagger/copy", name="Shiv")
    nun = save(ew, "sheets/dwarf/copy", name="Nun", items=[shiv], upload=photo())
    save(ew, "sheets/goblin", attack=4)
    save(ew, "sheets/orc", attack=4)
    roster.swap(campaign, joins=nun, leaves="dwarf")
    set_out(campaign)
    file, rival = ew.get(f"/campaigns/{campaign.pk}/export/").getvalue(), signed_in("rival")
    save(rival, "sheets/orc", attack=6)
    rival.post("/campaigns/import/", {"file": BytesIO(file)})
    sheets = Campaign.objects.get(owner=rival.account).content.sheets
    assert sheets[nun] == content_of(ew.account).sheets[nun]
    assert (sheets["goblin"].attack, sheets["orc"].attack) == (4, 4)
    assert owned(Campaign.objects.get(owner=rival.account), nun) == [shiv]


def test_an_export_with_a_bad_card_adds_nothing(ew, campaign):
    save(ew, "sheets/goblin")
    export = exports.read(BytesIO(ew.get(f"/campaigns/{campaign.pk}/export/").getvalue()))
    export.cards[0].fields["lp"] = 0
    rival = signed_in("rival")
    page = rival.post("/campaigns/import/", {"file": exports.write(export)}).text
    assert "lp: Enter a whole number from 1 to 30." in page
    assert content_of(rival.account) == bundled()


def test_an_adventure_takes_the_own_cards_that_it_needs(ew, first_adventure):
    shiv = save(ew, "items/dagger/copy", name="Shiv")
    boss = save(ew, "sheets/orc/copy", name="Boss", items=[shiv], upload=photo())
    unused = save(ew, "sheets/rat/copy")
    first_adventure["monsters"][0]["kind"] = boss
    id = library.add(ew.account, files.read(json.dumps(first_adventure))).id
    assert "used by: the adventure" in remove(ew, f"sheets/{boss}")
    text = library.export(ew.account, library.find(ew.account, id).adventure)
    rival = signed_in("rival")
    rival.post("/adventures/import/", {"file": BytesIO(text.encode())})
    mine, theirs = content_of(ew.account), library.entries(rival.account)[-1].content(bundled())
    assert (theirs.sheets[boss], theirs.items[shiv]) == (mine.sheets[boss], mine.items[shiv])
    assert unused not in theirs.sheets


@pytest.mark.rule("T14")
def test_a_portrait_reaches_the_players_only_with_its_monster(own_account):
    path = "/compendium/sheets/goblin/"
    form = form_in(own_account.get(path), "stamp")
    page = own_account.post(path, form, files={"upload": photo()}).text
    address = re.search(r"/compendium/portraits/\w+\.webp", page)[0]
    cast = Cast(own_account)
    try:
        cast.begin()
        assert address in cast.ew.parts["t-goblin"]
        ana = cast.visitors["ana"]
        heard = [*cast.ana.received, *cast.tv.received, ana.get(f"/t/{cast.key}/phone/").text]
        heard.append(own_account.get(f"/t/{cast.key}/tv/").text)
        assert address not in "".join(heard)
        cast.ew.play("add", "cast", "ew", value="goblin", square=[3, 2])
        assert address in cast.ana.catch_up().parts["t-goblin"]
        assert ana.get(address).headers["Content-Type"] == "image/webp"
    finally:
        cast.close()
