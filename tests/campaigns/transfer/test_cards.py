"""A file from a friend plays as it did for them, and changes nothing else."""

import json
from io import BytesIO

import pytest
from msgspec import msgpack

from adventures import library
from adventures.content import store
from adventures.content.store import content_of
from adventures.formats import files
from adventures.lab import subjects
from campaigns.models import Campaign, Chapter, Entry
from campaigns.services import choosing, roster
from tests.support.adventures.compendium import photo, remove, save, signed_in
from tests.support.campaigns.playing import (
    add_chapter,
    correct,
    form_in,
    night,
    owned,
    set_out,
    who,
)
from tests.support.campaigns.transfer import exported, read, upload
from tests.support.server import ROOT
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario

RELEASED = ROOT / "tests/saves/v1"
CHAOS = next(id for id, spell in bundled().spells.items() if spell.element == "chaos")

pytestmark = pytest.mark.slow


@pytest.fixture
def friend(transactional_db):
    return signed_in("friend")


@pytest.fixture
def me(transactional_db):
    return signed_in("me")


def write(client, adventure, **changes):
    text = json.dumps(adventure | {"title": "Lair"} | changes)
    return library.add(client.account, files.read(text)).id


def hand_over(sender, id, receiver):
    file = sender.get(f"/adventures/{id}/file/").content
    return receiver.post("/adventures/import/", {"file": BytesIO(file)}).context["entry"].id


def hand_over_campaign(campaign, receiver):
    upload(receiver, exported(campaign))
    return Campaign.objects.get(owner=receiver.account, uid=campaign.uid)


def cards_at(table):
    table.refresh_from_db()
    return msgpack.decode(table.scenario, type=Scenario).content


def played(client, id, how=""):
    key = client.post(f"/play/{id}/{how}").url.split("/")[2]
    return cards_at(client.account.tables.get(key=key))


def played_in(campaign, id):
    chapter = add_chapter(campaign, "Away", adventure=id)
    choosing.choose(campaign, chapter.pk)
    return cards_at(set_out(campaign).table)


def adopt(client, path, **more):
    return client.post(path, form_in(client.get(path), "stamp") | more, follow=True).text


@pytest.fixture
def gift(friend, first_adventure):
    """The friend's adventure, with every kind of change to the cards."""
    save(friend, "sheets/goblin", lp=3, upload=photo())
    save(friend, "sheets/barbarian", lp=2)
    save(friend, f"spells/{CHAOS}/copy", name="Mothstorm")
    decks = "/compendium/decks/spells/"
    friend.post(decks, form_in(friend.get(decks), "spark.was") | {"spark.copies": []})
    friend.shiv = save(friend, "items/dagger/copy", name="Shiv", price=5)
    friend.boss = save(friend, "sheets/orc/copy", name="Boss", items=[friend.shiv])
    first_adventure["monsters"][0]["kind"] = friend.boss
    return write(friend, first_adventure)


def test_an_adventure_plays_as_it_did_for_its_author_and_changes_no_other(friend, me, gift):
    save(me, "sheets/orc", lp=9)
    save(me, f"spells/{CHAOS}/copy", name="Jinx")
    mine = content_of(me.account)
    id = hand_over(friend, gift, me)
    assert played(me, id) == played(me, id, "test/") == content_of(friend.account)
    assert (content_of(me.account), played(me, "0-a")) == (mine, mine)


def test_an_adventure_with_no_edits_does_not_take_on_the_receivers(friend, me):
    save(me, "sheets/goblin", lp=9)
    assert played(me, hand_over(friend, "0-a", me)) == bundled()


def test_a_file_that_lists_no_cards_plays_with_the_compendium(me, first_adventure):
    save(me, "sheets/goblin", lp=9)
    assert played(me, write(me, first_adventure)).sheets["goblin"].lp == 9


def test_an_adventures_cards_stay_with_it_through_the_workshop(friend, me, gift):
    id, portrait = hand_over(friend, gift, me), content_of(friend.account).sheets["goblin"].portrait
    editor = me.get(f"/adventures/{id}/edit/")
    work = json.dumps(editor.context["data"]["adventure"])
    saved = me.post(f"/adventures/{id}/edit/?edition=0", work, content_type="application/json")
    assert (
        saved.json()["findings"]
        == friend.get(f"/adventures/{gift}/edit/").context["data"]["findings"]
    )
    for page in (editor, me.get(f"/adventures/{id}/print/")):
        assert "Boss" in page.text
        assert portrait in page.text
    assert "Mothstorm" in me.get(f"/adventures/{id}/cards/print/?deck=chaos").text
    assert "Mothstorm" not in me.get("/adventures/print/cards/?deck=chaos").text
    assert subjects.find(me.account, id, content_of(me.account)).faults == []
    assert f"/adventures/{id}/cards/" in me.get("/adventures/").text
    assert f"/adventures/{id}/cards/" in me.get("/compendium/").text
    copy = me.post("/adventures/new/", {"source": id}).url.split("/")[2]
    third = signed_in("third")
    assert played(third, hand_over(me, copy, third)) == content_of(friend.account)
    assert me.get(f"/compendium/portraits/{portrait}.webp").status_code == 200


def test_the_new_owner_can_place_a_monster_of_their_own(friend, me, gift):
    id, imp = hand_over(friend, gift, me), save(me, "sheets/rat/copy", name="Imp")
    adventure = me.get(f"/adventures/{id}/edit/").context["data"]["adventure"]
    adventure["monsters"][1]["kind"] = imp
    library.change(me.account, id, files.read(json.dumps(adventure)), 0)
    assert {imp, friend.boss} <= played(friend, hand_over(me, id, friend)).sheets.keys()
    assert "used by: the adventure" in remove(me, f"sheets/{imp}")


def test_the_same_file_is_one_adventure_and_one_with_other_cards_is_another(friend, me, gift):
    assert hand_over(friend, gift, friend) == gift
    first = hand_over(friend, gift, me)
    assert hand_over(friend, gift, me) == first
    save(friend, "sheets/goblin", lp=4)
    second = hand_over(friend, gift, me)
    assert [played(me, id).sheets["goblin"].lp for id in (first, second)] == [3, 4]


def test_in_my_campaign_the_party_is_mine_and_the_dungeon_is_the_authors(friend, me, gift):
    weapon = bundled().sheets["barbarian"].items[0]
    save(friend, f"items/{weapon}", attack=5)
    save(me, "sheets/orc", lp=9)
    jinx = save(me, f"spells/{CHAOS}/copy", name="Jinx")
    campaign = roster.found(me.account, "Mine", ["barbarian"])
    cards = played_in(campaign, hand_over(friend, gift, me))
    assert [cards.sheets[kind].lp for kind in ("barbarian", "goblin")] == [8, 3]
    assert (cards.items[weapon], cards.sheets["orc"]) == (
        bundled().items[weapon],
        bundled().sheets["orc"],
    )
    assert cards.spells["spark"].copies == 1
    assert "Mothstorm" in [spell.name for spell in cards.spells.values()]
    assert jinx not in cards.spells


def test_loot_from_a_friends_adventure_outlasts_it(friend, me, gift):
    campaign, id = roster.found(me.account, "Mine", ["dwarf"]), hand_over(friend, gift, me)
    played_in(campaign, id)
    night(campaign)
    correct(campaign, "dwarf", give=[friend.shiv])
    Chapter.objects.filter(adventure=id).delete()
    me.post(f"/play/{id}/delete/")
    assert "Shiv" in me.get(f"/campaigns/{campaign.pk}/adventurers/dwarf/").text
    assert friend.shiv in owned(hand_over_campaign(campaign, signed_in("third")), "dwarf")
    assert content_of(me.account) == bundled()
    save(me, "sheets/dwarf", lp=12)
    assert who(campaign, "dwarf").lp == 12


@pytest.fixture
def fridays(friend, gift):
    campaign = roster.found(friend.account, "Fridays", ["barbarian"])
    add_chapter(campaign, "The lair", adventure=gift)
    return campaign


def test_a_campaign_changes_no_other_and_ignores_later_edits(friend, me, fridays):
    mine = roster.found(me.account, "Mine", ["barbarian"])
    theirs = hand_over_campaign(fridays, me)
    assert (who(mine, "barbarian").lp, content_of(me.account)) == (8, bundled())
    assert not mine.wares.filter(item=friend.shiv).exists()
    assert "Shiv" in me.get(f"/campaigns/{theirs.pk}/market/").text
    assert "Mothstorm" in me.get(f"/campaigns/{theirs.pk}/cards/print/?deck=chaos").text
    save(me, "sheets/barbarian", lp=12)
    save(me, "sheets/dwarf/copy", name="Nun")
    assert (who(theirs, "barbarian").lp, who(mine, "barbarian").lp) == (2, 12)
    assert theirs.adventurers.count() == fridays.adventurers.count()
    choosing.choose(theirs, theirs.chapters.get(title="The lair").pk)
    assert cards_at(set_out(theirs).table) == content_of(friend.account)
    assert hand_over_campaign(theirs, signed_in("third")).content == content_of(friend.account)


def test_my_adventure_in_a_friends_campaign_keeps_its_own_monster(friend, me, fridays):
    imp = save(me, "sheets/rat/copy", name="Imp")
    source = json.loads(files.write(library.find(me.account, "0-b").adventure))
    source["monsters"][0]["kind"] = imp
    theirs = hand_over_campaign(fridays, me)
    cards = played_in(theirs, write(me, source, title="Den"))
    assert (cards.sheets[imp].name, cards.sheets["goblin"].lp) == ("Imp", 3)
    third = signed_in("third")
    hand_over_campaign(theirs, third)
    assert played(third, "den").sheets[imp].name == "Imp"


def test_a_campaign_carries_an_adventure_that_has_other_cards(friend, me, gift):
    campaign, third = roster.found(me.account, "Mine", ["barbarian"]), signed_in("third")
    add_chapter(campaign, "The lair", adventure=hand_over(friend, gift, me))
    arrived = hand_over_campaign(campaign, third)
    cards = played_in(arrived, "lair")
    assert (cards.sheets["goblin"].lp, arrived.content.sheets["goblin"].lp) == (3, 1)


def test_going_back_to_my_own_file_goes_on_following_my_edits(friend, fridays):
    upload(friend, exported(fridays))
    save(friend, "sheets/barbarian", lp=5)
    assert (who(fridays, "barbarian").lp, friend.account.adventures.count()) == (5, 1)


def test_going_back_brings_back_the_files_cards_for_that_campaign_alone(friend, gift, fridays):
    file = exported(fridays)
    save(friend, "sheets/goblin", lp=6)
    assert "See Cards" in upload(friend, file).text
    fridays.refresh_from_db()
    assert friend.account.adventures.count() == 1
    assert played_in(fridays, gift).sheets["goblin"].lp == 3
    assert played(friend, gift).sheets["goblin"].lp == 6


def test_adopting_changes_my_campaigns_and_their_chronicles_say_so(friend, me, fridays):
    mine, theirs = roster.found(me.account, "Mine", ["barbarian"]), hand_over_campaign(fridays, me)
    path = f"/campaigns/{theirs.pk}/cards/"
    assert path in me.get(f"/campaigns/{theirs.pk}/").text
    assert "8 → 2" in me.get(path).text
    assert "6 cards are adopted" in adopt(me, path)
    assert content_of(me.account) == content_of(friend.account)
    chronicle = me.get(f"/campaigns/{mine.pk}/chronicle/").text
    assert "Changed cards" in chronicle
    assert "LP 8 → 2" in chronicle
    assert read(exported(mine)).entries[0].reason == Entry.Reason.CARDS
    save(me, "sheets/goblin", lp=7)
    assert played_in(theirs, "lair").sheets["goblin"].lp == 7


def test_an_adopted_adventurer_is_chronicled_as_joining_the_reserve(friend, me):
    nun = save(friend, "sheets/dwarf/copy", name="Nun")
    mine = roster.found(me.account, "Mine", ["barbarian"])
    adopt(me, f"/adventures/{hand_over(friend, '0-a', me)}/cards/")
    assert who(mine, nun).in_reserve
    assert "joins the reserve" in me.get(f"/campaigns/{mine.pk}/chronicle/").text


def test_adopting_spares_my_own_values_and_takes_what_a_card_needs(friend, me, gift):
    save(me, "sheets/goblin", lp=9)
    path = f"/adventures/{hand_over(friend, gift, me)}/cards/"
    form = form_in(me.get(path), "stamp")
    assert "sheets.barbarian" in form["card"]
    assert "sheets.goblin" not in form["card"]
    assert "Tick the cards" in adopt(me, path, card=[])
    adopt(me, path, card=[f"sheets.{friend.boss}"])
    adopted = {key for _section, key in store.changed(content_of(me.account))}
    assert adopted == {"goblin", friend.boss, friend.shiv}
    assert "have changed since" in me.post(path, form, follow=True).text
    assert played(me, "lair") == content_of(friend.account)


def test_a_campaign_can_be_played_with_my_compendium_instead(friend, me, fridays):
    save(me, "sheets/goblin", lp=9)
    correct(fridays, "barbarian", give=[friend.shiv])
    theirs = hand_over_campaign(fridays, me)
    adopt(me, f"/campaigns/{theirs.pk}/cards/", give_up="1")
    assert "LP 2 → 8" in me.get(f"/campaigns/{theirs.pk}/chronicle/").text
    for cards in (played_in(theirs, "lair"), played(me, "lair")):
        assert (cards.sheets["goblin"].lp, cards.sheets[friend.boss].items) == (9, (friend.shiv,))
        assert cards.spells == bundled().spells
    assert friend.boss not in content_of(me.account).sheets


def test_files_of_the_first_version_keep_their_cards_to_themselves(me):
    save(me, "sheets/goblin", lp=9)
    mine = content_of(me.account)
    upload(me, (RELEASED / "campaign.zip").read_bytes())
    me.post("/adventures/import/", {"file": BytesIO((RELEASED / "adventure.json").read_bytes())})
    for cards in (me.account.campaigns.get().content, played(me, "moth-eaten")):
        assert (cards.sheets["own_moth"].lp, cards.sheets["goblin"].lp) == (3, 1)
    assert content_of(me.account) == mine
