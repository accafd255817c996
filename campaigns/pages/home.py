"""A campaign's home, and the checklist before an adventure."""

from django.http import HttpResponse
from django.shortcuts import redirect

from campaigns.models import Status, Vote
from campaigns.pages import chart, history, rules
from campaigns.pages.access import page
from campaigns.pages.market import open_deals
from campaigns.pages.viewer import Viewer
from campaigns.services import choosing, diagram, preparation, training


@page
def home(viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    tiers = training.completed_tiers(campaign)
    places = diagram.survey(campaign)
    return viewer.render(
        "home",
        absent=[each for each in viewer.roster if each.status != Status.FIT],
        lost=all(each.status == Status.DEAD for each in viewer.roster),
        learners=[
            each
            for each in viewer.party
            if any(level.picks_left for level in training.levels(each, tiers))
        ],
        chart=chart.draw(places),
        options=choosing.options(places),
        latest=next(iter(history.recaps(viewer)[:1]), None),
        deals=open_deals(viewer),
        has_players=campaign.players.exists(),
    )


@page
def next_adventure(viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    if viewer.under_way:
        return redirect(viewer.url())
    places = diagram.survey(campaign)
    votes = list(Vote.objects.filter(player__campaign=campaign).select_related("player"))
    options = choosing.options(places)
    checklist = preparation.checklist(viewer.roster)
    return viewer.render(
        "preparation",
        options=[
            (each, [vote for vote in votes if vote.chapter_id == each.pk]) for each in options
        ],
        forced=any(place.forced for place in places),
        voting=any(chapter.offered for chapter in options),
        votes=len(votes),
        voters=campaign.players.count(),
        next_up=choosing.next_up(places),
        checklist=checklist,
        chores=[chore for checks in checklist for chore in checks.outstanding],
        unapproved=any(not (c.adventurer.gear_approved or c.excess) for c in checklist),
        faces=preparation.faces(campaign),
        deals=open_deals(viewer),
        **rules.in_brief(viewer),
    )
