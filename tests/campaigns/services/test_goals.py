"""Endings, rewards and lasting variables, from one adventure of a campaign to the next."""

import msgspec
import pytest
from msgspec.structs import replace

from adventures import library
from campaigns.services import choosing, diagram, players, settling
from campaigns.services.chronicle import Refused
from campaigns.services.goals import variables
from tests.support.campaigns.games import begin, settle_as_filled_in
from tests.support.campaigns.playing import (
    add_chapter,
    form_in,
    night,
    owned,
    refused,
    set_out,
    who,
)
from tests.support.campaigns.transfer import document, take_in
from tests.support.dungeon.special.cookbook import FOLDER
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.goals import Ending, Reward
from tqt.dungeon.model.grid import edge_id

SPARED = "captive spared"


def add(campaign, file, **changes):
    adventure = msgspec.json.decode((FOLDER / f"{file}.json").read_bytes(), type=Adventure)
    return library.add(campaign.owner, replace(adventure, **changes)).id


@pytest.fixture
def captive(campaign):
    campaign.chapters.all().delete()
    first = add_chapter(campaign, "The Captive", adventure=add(campaign, "w30-captive"))
    add_chapter(campaign, "Favour", [first], adventure=add(campaign, "w30b-favour-repaid"))
    add_chapter(campaign, "Revenge", [first], if_variable=SPARED, if_relation="=", if_value=0)
    add_chapter(campaign, "Alliance", [first], if_ending="Mercy")
    return first


def ahead(campaign):
    return [chapter.title for chapter in choosing.options(diagram.survey(campaign))]


def question(campaign, chapter, *, kill):
    stage = begin(campaign, chapter)
    stage.move("barbarian", "5 5")
    stage.step("barbarian", (2, 1))
    stage.open("barbarian", (2, 1), (3, 1))
    if kill:
        stage.step("barbarian", (3, 1))
        stage.do("attack", "barbarian", value="m1")
        while stage.prompt:
            stage.roll("skull " * stage.prompt.roll.count)
    stage.do("finish", value="won")
    return stage


@pytest.mark.rule("W30")
@pytest.mark.parametrize(
    ("kill", "ending", "branch", "door"),
    [(False, "Mercy", "Alliance", "open"), (True, "No witnesses", "Revenge", "secret")],
)
def test_the_campaign_remembers_the_captive(campaign, captive, ew, kill, ending, branch, door):
    question(campaign, captive, kill=kill)
    settle_as_filled_in(ew, campaign)
    assert (campaign.outings.last().ending, ahead(campaign)) == (ending, ["Favour", branch])
    later = begin(campaign, campaign.chapters.get(title="Favour"))
    assert later.state.doors[edge_id((2, 2, "E"))] == door


def test_taking_the_summary_back_forgets_but_keeps_a_later_correction(campaign, captive, ew):
    question(campaign, captive, kill=False)
    settle_as_filled_in(ew, campaign, **{"outcome-variable-0": 4})
    settling.reverse(campaign, 1)
    assert (variables.values(campaign), ahead(campaign)) == ({}, ["The Captive"])
    settle_as_filled_in(ew, campaign)
    assert variables.values(campaign) == {SPARED: 4}
    variables.correct(campaign, SPARED, 9, shown=False)
    settling.reverse(campaign, 1)
    assert variables.values(campaign) == {SPARED: 9}


def test_a_correction_during_a_game_outlasts_what_the_game_left_alone(campaign, captive, ew):
    question(campaign, captive, kill=False)
    variables.correct(campaign, SPARED, 0, shown=False)
    settle_as_filled_in(ew, campaign)
    assert "Revenge" in ahead(campaign)


def test_players_see_the_epilogue_but_only_shown_variables(campaign, captive, ew, ana):
    question(campaign, captive, kill=False)
    settle_as_filled_in(ew, campaign)

    def pages(home):
        return [ew.get(f"{home}{page}/").text for page in ("story", "chronicle")]

    assert all(SPARED in text for text in pages(f"/campaigns/{campaign.pk}/"))
    assert all("looks back" in text and SPARED not in text for text in pages(players.link(ana)))
    story = f"/campaigns/{campaign.pk}/story/"
    ew.post(story, form_in(ew.get(story), "name_of", name_of=SPARED) | {"shown": "on"})
    assert all(SPARED in text for text in pages(players.link(ana)))


def test_a_host_who_plays_against_the_app_is_a_player(campaign, captive, ew):
    question(campaign, captive, kill=False)
    campaign.automatic = True
    campaign.save()
    summary = ew.get(f"/campaigns/{campaign.pk}/summary/").text
    settle_as_filled_in(ew, campaign)
    pages = ("", "story/", "chronicle/", "diagram/new/")
    texts = [summary, *(ew.get(f"/campaigns/{campaign.pk}/{page}").text for page in pages)]
    assert [text for text in texts if SPARED in text or "No witnesses" in text] == []
    assert (variables.values(campaign), "Alliance" in ahead(campaign)) == ({SPARED: 1}, True)
    with refused("secrets"):
        variables.correct(campaign, SPARED, 0, shown=True)


def test_a_night_on_paper_is_asked_for_its_ending_and_variables(campaign, captive, ew):
    set_out(campaign, on_paper=True)
    entered = {"outcome-ending": "No witnesses", "outcome-variable-0": 0}
    settle_as_filled_in(ew, campaign, **entered)
    assert ahead(campaign) == ["Favour", "Revenge"]
    assert campaign.outings.last().epilogue.startswith("Nobody will warn")


def test_an_ending_must_agree_with_the_result(campaign, captive):
    set_out(campaign, on_paper=True)
    with refused("is a win"):
        night(campaign, won=False, ending="Mercy")
    with refused("no such ending"):
        night(campaign, ending="Lunch")
    assert night(campaign, ending="Mercy").settled


def test_a_loss_moves_on_where_the_diagram_has_a_branch_for_it(campaign):
    campaign.chapters.all().delete()
    id = add(campaign, "w30-captive", endings=(Ending("Caught", won=False),))
    first = add_chapter(campaign, "First", adventure=id)
    add_chapter(campaign, "The cells", [first], if_ending="Caught")
    begin(campaign, first).do("choose_ending", value="Caught")
    night(campaign)
    assert ahead(campaign) == ["The cells"]


def test_a_branch_cannot_wait_for_what_no_adventure_of_the_diagram_brings(campaign, ew):
    campaign.chapters.all().delete()
    id = add(campaign, "w30-captive")
    later = add_chapter(campaign, "Later")
    path = f"/campaigns/{campaign.pk}/diagram/{later.pk}/"
    assert not {"if_ending", "if_variable"} & form_in(ew.get(path), "title").keys()
    add_chapter(campaign, "First", adventure=id)
    add(campaign, "w30-captive", endings=(Ending("Elsewhere"),))
    for ending, stored in ("Elsewhere", ""), ("Mercy", "Mercy"):
        ew.post(path, form_in(ew.get(path), "title") | {"if_ending": ending})
        later.refresh_from_db()
        assert later.if_ending == stored


def test_an_adventure_cannot_wait_for_an_ending_that_only_comes_after_it(campaign, captive):
    alliance = campaign.chapters.get(title="Alliance")
    diagram.store(alliance, [], [])
    with pytest.raises(Refused, match="could never open"):
        diagram.store(captive, [alliance], [])
    captive.if_ending = "Mercy"
    with pytest.raises(Refused, match="could never open"):
        diagram.store(captive, [], ["if_ending"])
    assert ahead(campaign) == ["The Captive"]
    add_chapter(campaign, "Another way", adventure=captive.adventure)
    diagram.store(captive, [alliance], ["if_ending"])
    assert ahead(campaign) == ["Another way"]


def test_two_maps_with_one_title_are_told_apart(campaign, ew):
    ids = [add(campaign, "w30-captive", title="Twin") for _copy in range(2)]
    for id in ids:
        path = f"/campaigns/{campaign.pk}/diagram/{add_chapter(campaign, 'Later').pk}/"
        assert f">Twin ({id})<" in ew.get(path).text
        ew.post(path, form_in(ew.get(path), "title") | {"adventure": id, "title": ""})
    assert [campaign.chapters.get(adventure=id).title for id in ids] == ["Twin", "Twin (2)"]


def test_the_diagram_s_page_sets_a_condition(campaign, captive, ew):
    path = f"/campaigns/{campaign.pk}/diagram/{campaign.chapters.get(title='Favour').pk}/"
    condition = {"if_variable": SPARED, "if_relation": ">=", "if_value": ""}
    assert "Give the number" in ew.post(path, form_in(ew.get(path), "title") | condition).text
    ew.post(path, form_in(ew.get(path), "title") | condition | {"if_value": 2})
    assert form_in(ew.get(path), "title")["if_value"] == ["2"]
    night(campaign, chapter=captive.pk, variables={SPARED: 1})
    assert ahead(campaign) == []
    variables.correct(campaign, SPARED, 2, shown=False)
    assert ahead(campaign) == ["Favour"]


@pytest.mark.rule("W17")
@pytest.mark.parametrize(
    ("fallen", "won", "gains"),
    [
        ([], True, [180, 180, 180]),
        (["wizard"], True, [220, 220, 0]),
        (["m2"], True, [80, 80, 80]),
        ([], False, [0, 0, 0]),
    ],
)
def test_the_survivors_share_240_and_get_100_for_the_prisoner(campaign, ew, fallen, won, gains):
    kinds = "barbarian", "dwarf", "wizard"
    before = [who(campaign, kind).gold for kind in kinds]
    stage = begin(campaign, add_chapter(campaign, "Purse", adventure=add(campaign, "w17-reward")))
    stage.move("barbarian", "5 5")
    stage.open("barbarian", (2, 1), (3, 1))
    for figure in [*fallen, "m1"] if won else kinds:
        stage.do("lp", figure, value=0)
    summary = ew.get(f"/campaigns/{campaign.pk}/summary/").text
    shown = (
        "The town&#x27;s fee (Barbarian: " in summary,
        "The nephew lives (Barbarian: 100" in summary,
    )
    assert shown == (won, won and "m2" not in fallen)
    settle_as_filled_in(ew, campaign)
    assert [who(campaign, k).gold - gold for k, gold in zip(kinds, before, strict=True)] == gains


def test_a_reward_is_paid_once_however_often_the_adventure_ends(campaign, ew):
    fee = Reward("The fee", gold=90, items=("sling",), shared=True)
    chapter = add_chapter(campaign, "Paid", adventure=add(campaign, "w30-captive", rewards=(fee,)))
    gold, slings = who(campaign, "barbarian").gold, owned(campaign, "barbarian").count("sling")
    stage = question(campaign, chapter, kill=False)
    stage.do("resume")
    stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign)
    settling.reverse(campaign, 1)
    settle_as_filled_in(ew, campaign)
    assert who(campaign, "barbarian").gold == gold + 30
    assert owned(campaign, "barbarian").count("sling") == slings + 1
    assert "The fee (Barbarian: 30 gold, Sling;" in ew.get(f"/campaigns/{campaign.pk}/story/").text


@pytest.mark.django_db(transaction=True)
def test_an_export_carries_it_all_and_can_still_take_it_back(campaign, captive, ew):
    question(campaign, captive, kill=True)
    settle_as_filled_in(ew, campaign)
    copy = take_in(campaign.owner, document(campaign), as_copy=True).campaign
    assert (variables.values(copy), ahead(copy)) == ({SPARED: 0}, ["Favour", "Revenge"])
    assert copy.outings.last().ending == "No witnesses"
    settling.reverse(copy, 1)
    assert (variables.values(copy), variables.values(campaign)) == ({}, {SPARED: 0})


@pytest.mark.parametrize(
    ("name", "value", "why"), [(" ", 1, "a name"), ("x" * 41, 1, "a name"), ("x", 10**6, "from")]
)
def test_a_bad_variable_is_refused(campaign, name, value, why):
    with refused(why):
        variables.correct(campaign, name, value, shown=False)
    assert not campaign.variables.exists()
