"""A campaign's adventures at a table with no map."""

import pytest
from msgspec.structs import replace

from adventures import library
from campaigns.models import Campaign
from campaigns.services import choosing, departure, diagram, preparation
from tests.support.campaigns.games import StoredStage, add_empty_room, settle_as_filled_in
from tests.support.campaigns.playing import add_chapter, correct, form_in, refused, set_out, who
from tests.support.dungeon.stage import draw
from tqt.tables.models import Table


def from_the_book(campaign, chapter=None):
    if chapter:
        choosing.choose(campaign, chapter.pk)
    return StoredStage(set_out(campaign, from_book=True).table)


def begun(stage):
    stage.do("begin")
    if stage.state.phase == "drafting":
        stage.do("deal")
    return stage


@pytest.mark.parametrize("kind", ["mapped", "draft", "unmapped"])
def test_any_adventure_of_the_diagram_is_played_with_the_campaigns_party_and_rules(campaign, kind):
    draft = replace(draw("H . >")[0].adventure, starts=())
    ids = {"mapped": "0-a", "draft": library.add_draft(campaign.owner, draft).id, "unmapped": ""}
    correct(campaign, "dwarf", gold=35, give=["lantern"])
    stage = begun(from_the_book(campaign, add_chapter(campaign, "The Maze", adventure=ids[kind])))
    assert not stage.view().has_map
    assert stage.scenario.adventure.title == "The Maze"
    assert set(stage.scenario.switches) == {"liquid_silver", "training"}
    assert stage.state.party == ["barbarian", "dwarf", "wizard"]
    assert (stage["dwarf"].gold, "lantern" in stage["dwarf"].items) == (35, True)
    assert stage.table.phones_act


def test_an_adventure_of_the_library_still_sets_its_own_rules(campaign):
    chapter = add_chapter(campaign, "Dread", adventure=add_empty_room(campaign, "anxiety"))
    assert from_the_book(campaign, chapter).scenario.overruled == ("anxiety",)


def test_the_app_cannot_be_the_warlock_with_no_map(campaign):
    Campaign.objects.update(automatic=True)
    preparation.approve(campaign)
    with refused("cannot be the Warlock without a map"):
        departure.set_out(campaign, from_book=True)
    assert not Table.objects.exists()


def test_wounds_and_hands_carry_into_an_adventure_that_follows_with_no_rest(campaign, ew):
    first = begun(from_the_book(campaign, add_chapter(campaign, "Down", no_rest=True)))
    first.do("lp", "dwarf", value=2)
    first.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    second = begun(from_the_book(campaign, add_chapter(campaign, "Further down")))
    assert second["dwarf"].lp == 2
    assert sorted(second["wizard"].hand) == sorted(first["wizard"].hand)


def test_phones_act_with_no_map_unless_the_last_such_table_had_that_off(campaign, ew):
    acting = []
    for from_book, switch_off in ((False, False), (True, True), (True, False)):
        table = set_out(campaign, from_book=from_book).table
        acting.append(table.phones_act)
        if switch_off:
            Table.objects.filter(pk=table.pk).update(phones_act=False)
        settle_as_filled_in(ew, campaign)
    assert acting == [False, True, False]


def test_a_campaign_for_the_printed_book_needs_only_each_adventures_title(ew):
    home = ew.post("/campaigns/new/", {"name": "Box", "party": "dwarf", "own_diagram": "on"}).url
    campaign = Campaign.objects.get(name="Box")
    for title in ("The Trial", "The Maze"):
        assert f'href="{home}next/"' in ew.get(home).text
        ew.post(f"{home}next/", form_in(ew.get(f"{home}next/"), "title") | {"title": title})
        preparation.approve(campaign)
        ew.post(f"{home}next/", {"deed": "set_out", "book": "1"})
        begun(StoredStage(campaign.outings.last().table)).do("finish", value="won")
        settle_as_filled_in(ew, campaign)
    places = diagram.survey(campaign)
    assert [(each.name, each.done) for each in places] == [("The Trial", True), ("The Maze", True)]
    assert places[1].sources == places[:1]


@pytest.mark.parametrize("title", [" ", "m" * 201])
def test_an_adventure_needs_a_title_of_a_sensible_length(campaign, title):
    chapters = campaign.chapters.count()
    with refused("at most 200 letters"):
        choosing.add_and_choose(campaign, title)
    assert campaign.chapters.count() == chapters


def test_a_party_that_set_out_on_paper_can_still_open_a_table_once(campaign, ew):
    set_out(campaign, on_paper=True)
    home = f"/campaigns/{campaign.pk}/"
    form = form_in(ew.get(home), "deed", deed="open_table")
    opened = ew.post(home, form).url
    assert ew.post(home, {"deed": "open_table", "number": 1}).url == opened
    assert opened == f"/t/{Table.objects.get().key}/"


def test_those_on_the_board_at_the_end_come_home_and_only_the_dead_count_as_slain(campaign, ew):
    stage = begun(from_the_book(campaign))
    for _orc in range(3):
        stage.do("add", "cast", value="orc")
    stage.do("lp", "m1", value=0)
    stage.do("remove", "m2")
    stage.do("finish", value="lost")
    settle_as_filled_in(ew, campaign)
    outing = campaign.outings.get()
    assert (outing.won, outing.slain) == (False, 1)
    assert {who(campaign, kind).status for kind in stage.state.party} == {"fit"}
    replay = ew.get(f"/t/{stage.table.key}/replay/")
    assert (replay.status_code, "Barbarian" in replay.text) == (200, True)
