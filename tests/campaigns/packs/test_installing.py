"""Installing, updating and removing, and what each leaves alone."""

from io import BytesIO

import pytest
from msgspec.structs import replace

from adventures import library
from adventures.boards import store as boards
from adventures.compendium import changes
from adventures.content import store
from adventures.formats.errors import BadFile
from adventures.library import quests
from adventures.models import Photo
from campaigns.models import InstalledPart
from campaigns.packs import parts
from campaigns.services import roster
from tests.support.adventures.documents import build
from tests.support.campaigns.packs import (
    GOBLIN,
    HIDE,
    NEWT,
    board,
    card,
    edit,
    holdings,
    install,
    monster,
    packed,
    picture,
    portrait,
    rewrite,
    rows,
    skulls,
    uninstall,
    weigh,
)
from tests.support.campaigns.playing import add_chapter, correct
from tests.support.campaigns.transfer import browser
from tqt.dungeon.content import bundled


def have_own_work(owner):
    edit(owner, GOBLIN, lp=9, portrait=portrait(owner, "yellow"))
    boards.add(owner, board("THE BOX", "ZZZ"))
    weigh(owner, 5)
    library.add(owner, build(title="Lair"))


def delete_lair(owner):
    assert browser(owner).post("/play/lair/delete/").status_code == 302


def test_own_work_stays_unless_it_is_agreed(box, friend):
    have_own_work(friend)
    outcome = install(friend, box)
    assert [outcome.plan.name(step) for step in outcome.declined] == [
        "Goblin", "THE BOX", "The dice",
    ]  # fmt: skip
    assert (card(friend, GOBLIN).lp, skulls(friend)) == (9, 5)
    assert holdings(friend)["boards"] == [board("THE BOX", "ZZZ")]
    assert library.find(friend, "lair").adventure == build(title="Lair")
    assert library.find(friend, "lair-2").adventure.monsters[0].kind == NEWT[1]


@pytest.mark.parametrize("agreed", [False, True])
def test_removing_brings_back_what_was_there(box, friend, agreed):
    have_own_work(friend)
    before = holdings(friend)
    install(friend, box, replace=agreed)
    assert (card(friend, GOBLIN).lp, skulls(friend)) == ((4, 9) if agreed else (9, 5))
    assert uninstall(friend) == {}
    assert holdings(friend) == before
    assert not InstalledPart.objects.exists()


def test_installing_twice_changes_nothing(box, friend):
    install(friend, box)
    before = rows()
    assert install(friend, box).plan.changes_nothing
    assert rows() == before


@pytest.mark.slow
def test_its_maker_loses_nothing_by_installing_and_removing_it(maker):
    before = holdings(maker)
    install(maker, packed(maker))
    assert holdings(maker) == before
    uninstall(maker)
    assert holdings(maker) == before


@pytest.mark.slow
def test_an_update_changes_adds_and_takes_away(maker, friend):
    empty = holdings(friend)
    install(friend, packed(maker))
    edit(maker, NEWT, lp=6, portrait=portrait(maker, "black"))
    changes.reset(maker, GOBLIN)
    changes.save(maker, {("sheets", "own_toad"): monster("Toad")})
    old = library.find(maker, "lair").adventure.tracing.digest
    rewrite(maker, "lair", title="Deep Lair", tracing=picture("white"))
    maker.pictures.filter(digest=old).delete()
    maker.adventures.filter(slug="side-trip").delete()
    assert not install(friend, packed(maker)).declined
    assert holdings(friend) == holdings(maker)
    assert friend.adventures.get(slug="lair").edition == 1
    uninstall(friend)
    assert holdings(friend) == empty


@pytest.mark.slow
def test_an_update_asks_about_what_was_edited_or_deleted(maker, friend):
    install(friend, packed(maker))
    edit(friend, NEWT, lp=2)
    rewrite(friend, "lair", intro="Mine", tracing=picture("grey"))
    friend.adventures.filter(slug="attic").delete()
    edit(maker, NEWT, lp=6)
    edit(maker, GOBLIN, lp=5)
    outcome = install(friend, second := packed(maker))
    assert {outcome.plan.name(step): step.meets for step in outcome.declined} == {
        "Giant Newt": "edited", "Lair": "edited", "Attic": "deleted",
    }  # fmt: skip
    assert (card(friend, NEWT).lp, card(friend, GOBLIN).lp) == (2, 5)
    install(friend, second, replace=True)
    assert holdings(friend) == holdings(maker)
    uninstall(friend)
    lair = library.find(friend, "lair").adventure
    assert (card(friend, NEWT).lp, lair.intro) == (2, "Mine")
    assert holdings(friend)["pictures"][lair.tracing.digest] == picture("grey").data


@pytest.mark.slow
def test_a_deleted_card_returns_when_a_new_adventure_needs_it(maker, friend):
    install(friend, packed(maker, adventures=(), campaign=None))
    changes.delete(friend, NEWT)
    install(friend, packed(maker))
    assert "lair" in {entry.id for entry in library.playable(friend)}


@pytest.mark.slow
def test_an_id_that_is_used_again_for_the_other_game_is_another_adventure(maker, friend):
    install(friend, packed(maker))
    maker.adventures.filter(slug="side-trip").delete()
    quests.add(maker, replace(quests.bundled()[0].adventure, title="Side Trip"))
    install(friend, packed(maker))
    assert friend.adventures.get(title="Side Trip").game == library.QUEST_CARDS


@pytest.mark.slow
def test_an_adventure_that_took_a_deleted_ones_id_is_not_the_packs(box, friend):
    install(friend, box)
    delete_lair(friend)
    library.add(friend, build(title="Lair"))
    uninstall(friend)
    assert [row.slug for row in friend.adventures.all()] == ["lair"]


@pytest.mark.slow
def test_decks_keep_the_makers_order_whatever_came_first(maker, friend):
    one = next(iter(bundled().treasure.values()))
    refs = [("treasure", f"own_{name}") for name in "cab"]
    changes.save(maker, {ref: replace(one, name=ref[1], edited=True) for ref in refs})
    install(friend, packed(maker, cards=(refs[2],)))
    install(friend, packed(maker))
    assert list(store.content_of(friend).treasure) == list(store.content_of(maker).treasure)


def test_what_is_edited_or_in_use_is_kept_and_named(box, friend):
    install(friend, box)
    edit(friend, GOBLIN, lp=8)
    add_chapter(roster.found(friend, "Sundays", ["dwarf"], own_diagram=True), "1", adventure="lair")
    assert uninstall(friend) == {
        "Goblin": "You have edited it.",
        "Lair": "It is used by the campaign “Sundays”.",
        "Giant Newt": "It is used by the adventure “Lair”.",
        "Slimy Hide": "It is used by the card “Giant Newt”.",
    }
    assert set(store.changed(store.content_of(friend))) == {GOBLIN, NEWT, HIDE}
    assert [entry.id for entry in library.playable(friend) if not entry.bundled] == ["lair"]
    assert len(holdings(friend)["pictures"]) == 3


@pytest.mark.slow
def test_a_page_that_was_photographed_for_an_adventure_is_not_lost(box, friend):
    install(friend, box)
    Photo.objects.create(
        adventure=friend.adventures.get(slug="side-trip"), digest="0", data=b"1", has_grid=False
    )
    assert uninstall(friend) == {"Side Trip": "You have edited it."}


@pytest.mark.slow
def test_a_prop_stays_if_an_adventure_could_not_be_played_with_the_old_one(maker, friend):
    edit(maker, ("props", "table"), passable=True)
    install(friend, packed(maker))
    library.add(friend, build(title="Feast", props=[{"kind": "table", "at": [0, 0]}]))
    assert uninstall(friend) == {"Table": "It is used by the adventure “Feast”."}


@pytest.mark.slow
def test_campaigns_follow_a_pack_in_and_out_and_keep_what_they_use(maker, friend):
    content, campaign = bundled(), roster.found(friend, "Sundays", ["dwarf"], own_diagram=True)
    monk = replace(content.sheets["dwarf"], name="Monk", art="dwarf", edited=True)
    flail = replace(content.items["dagger"], name="Flail", edited=True)
    changes.save(maker, {("sheets", "own_monk"): monk, ("items", "own_flail"): flail})
    install(friend, packed(maker))
    assert campaign.adventurers.filter(kind="own_monk").exists()
    campaign.refresh_from_db()
    correct(campaign, "dwarf", give=["own_flail"])
    used = "It is used by the campaign “Sundays”."
    assert uninstall(friend) == {"Flail": used, "Monk": used}
    assert campaign.adventurers.filter(kind="own_monk", in_party=False).exists()


@pytest.mark.parametrize("agreed", [False, True])
@pytest.mark.slow
def test_retiring_a_stand_in_leaves_the_friends_real_card_alone(box, friend, agreed):
    edit(friend, orc := ("sheets", "orc"), lp=7)
    mine = card(friend, orc)
    outcome = install(friend, box, replace=agreed)
    assert not outcome.declined
    assert card(friend, orc) == mine
    assert install(friend, box).plan.changes_nothing
    assert (uninstall(friend), card(friend, orc)) == ({}, mine)


@pytest.mark.slow
def test_a_card_does_not_come_back_without_what_it_names(box, friend):
    spur = ("abilities", "own_spur")
    changes.save(friend, {spur: replace(bundled().abilities["robust"], name="Spur", edited=True)})
    edit(friend, GOBLIN, abilities=(spur[1],))
    install(friend, box, replace=True)
    changes.delete(friend, spur)
    assert list(uninstall(friend)) == ["Goblin"]
    assert card(friend, GOBLIN).lp == 4


@pytest.mark.parametrize("order", [("A", "B"), ("B", "A")])
@pytest.mark.slow
def test_two_packs_with_the_same_cards_leave_in_any_order(maker, friend, order):
    edit(friend, GOBLIN, lp=9, portrait=portrait(friend, "yellow"))
    before = holdings(friend)
    install(friend, packed(maker, "A"), replace=True)
    edit(maker, GOBLIN, lp=5)
    outcome = install(friend, other := packed(maker, "B"))
    assert [step.meets for step in outcome.declined] == ["another pack"]
    install(friend, other, replace=True)
    uninstall(friend, order[0])
    assert card(friend, GOBLIN).lp == {"A": 4, "B": 5}[order[1]]
    assert card(friend, NEWT)
    assert friend.adventures.count() == 3
    uninstall(friend, order[1])
    assert holdings(friend) == before


@pytest.mark.slow
def test_an_older_edition_needs_saying_so(maker, friend):
    first = packed(maker)
    edit(maker, GOBLIN, lp=5)
    install(friend, packed(maker))
    with pytest.raises(changes.Refused, match="This is edition 1, and you have edition 2"):
        install(friend, first)
    install(friend, first, replace=True)
    assert (card(friend, GOBLIN).lp, friend.packs.get().edition) == (4, 1)


def test_a_refusal_halfway_leaves_nothing(box, friend, monkeypatch):
    monkeypatch.setattr(store, "MOST_CARDS", 5)
    edit(friend, ("sheets", "rat"), lp=3)
    before = rows()
    with pytest.raises(changes.Refused, match="5 changed cards"):
        install(friend, box)
    monkeypatch.setattr(boards, "MAX_BOARDS", 0)
    with pytest.raises(BadFile, match="0 boards"):
        install(friend, box)
    assert rows() == before


@pytest.mark.slow
def test_a_failed_removal_leaves_the_pack_whole(box, friend, monkeypatch):
    install(friend, box)
    before = rows()
    monkeypatch.setattr(parts, "drop_unused_backdrops", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        uninstall(friend)
    assert rows() == before


@pytest.mark.slow
def test_an_account_takes_its_packs_with_it(box, friend, guest):
    install(friend, box)
    packed(friend, "Mine")
    guest.post("/packs/", {"file": BytesIO(box)})
    assert all(rows()[name] for name in ("MadePack", "PackUpload", "InstalledPart"))
    friend.delete()
    assert not any(rows().values())
