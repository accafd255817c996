"""The campaign diagram, the vote and the choice."""

import pytest

from campaigns.models import Vote
from campaigns.services import choosing, diagram, settling
from campaigns.services.summary import Part
from tests.support.campaigns.playing import add_chapter, night, refused, set_out


@pytest.fixture
def blank(campaign):
    campaign.chapters.all().delete()
    return campaign


def progress(campaign):
    return {p.chapter.code or p.chapter.title: p.progress for p in diagram.survey(campaign)}


def pk(campaign, code):
    return campaign.chapters.get(code=code).pk


@pytest.mark.rule("17.1")
def test_the_first_four_open_in_their_order(campaign):
    campaign.chapters.exclude(code__startswith="0-").delete()
    assert progress(campaign) == {"0-a": "next", "0-b": "locked", "0-c": "locked", "0-d": "locked"}
    with refused("does not lead there"):
        choosing.choose(campaign, pk(campaign, "0-d"))
    night(campaign, chapter=pk(campaign, "0-a"))
    night(campaign, chapter=pk(campaign, "0-c"))
    assert progress(campaign) == {"0-a": "done", "0-b": "next", "0-c": "done", "0-d": "locked"}
    night(campaign, chapter=pk(campaign, "0-b"))
    assert progress(campaign)["0-d"] == "next"
    settling.reverse(campaign, 3)
    assert progress(campaign)["0-d"] == "locked"


@pytest.mark.rule("17.1")
def test_a_forced_adventure_goes_before_an_independent_one(blank):
    first = add_chapter(blank, "first", onward="forced")
    second, aside = add_chapter(blank, "second", [first]), add_chapter(blank, "aside")
    night(blank, chapter=first.pk)
    assert progress(blank) == {"first": "done", "second": "next", "aside": "later"}
    with refused("does not lead there"):
        choosing.choose(blank, aside.pk)
    night(blank, chapter=second.pk)
    assert progress(blank)["aside"] == "next"


@pytest.mark.rule("17.1")
def test_taking_one_branch_closes_the_other(blank):
    fork = add_chapter(blank, "fork", onward="one")
    left, right = (add_chapter(blank, title, [fork]) for title in ("left", "right"))
    add_chapter(blank, "beyond", [right])
    add_chapter(blank, "end", [left, right], needs_all=True)
    night(blank, chapter=fork.pk)
    night(blank, chapter=left.pk)
    assert [progress(blank)[t] for t in ("right", "beyond", "end")] == ["closed", "closed", "next"]


def test_a_lost_adventure_stays_next_unless_the_story_moves_on(campaign):
    night(campaign, chapter=pk(campaign, "0-a"), won=False)
    assert progress(campaign)["0-a"] == "next"
    night(campaign, chapter=pk(campaign, "0-a"), won=False, moves_on=True)
    assert progress(campaign)["0-a"] == "done"


@pytest.mark.rule("roster/rescued")
def test_a_rescue_opens_whenever_there_is_a_captive(blank):
    rescue = add_chapter(blank, "rescue", rescue=True)
    for kind in ("dwarf", "wizard"):
        assert progress(blank)["rescue"] != "next"
        night(blank, **{kind: Part(fate="captured")})
        assert progress(blank)["rescue"] == "next"
        night(blank, chapter=rescue.pk)


def test_a_circle_is_refused(blank):
    first = add_chapter(blank, "first")
    second = add_chapter(blank, "second", [first])
    with refused("circle"):
        diagram.store(first, [second], ["title"])


def test_the_ew_can_overrule_the_diagram(campaign):
    choosing.choose(campaign, pk(campaign, "0-d"), overrule=True)
    assert set_out(campaign).chapter.code == "0-d"


@pytest.mark.rule("18.5")
def test_each_player_has_one_vote_among_the_options_until_the_ew_chooses(campaign, ana):
    night(campaign, chapter=pk(campaign, "0-a"))
    town, hills = pk(campaign, "0-b"), pk(campaign, "0-c")
    choosing.offer(campaign, [town, hills])
    with refused("not on offer"):
        choosing.vote(ana, pk(campaign, "0-d"))
    choosing.vote(ana, town)
    choosing.vote(ana, hills)
    assert [vote.chapter_id for vote in Vote.objects.all()] == [hills]
    choosing.choose(campaign, town)
    with refused("chosen already"):
        choosing.vote(ana, town)
    assert set_out(campaign, on_paper=True).chapter_id == town
    assert not Vote.objects.exists()
