"""A campaign's home, and the checklist before an adventure."""

from django.http import HttpResponse
from django.shortcuts import redirect

from campaigns.models import Status, Vote
from campaigns.pages import chart, past, rules
from campaigns.pages.access import page
from campaigns.pages.market import open_deals
from campaigns.pages.visits import Visit
from campaigns.services import choosing, diagram, training
from campaigns.services import muster as mustering


@page
def home(visit: Visit) -> HttpResponse:
    campaign = visit.campaign
    tiers = training.completed_tiers(campaign)
    places = diagram.survey(campaign)
    return visit.render(
        "home",
        absent=[each for each in visit.roster if each.status != Status.FIT],
        lost=all(each.status == Status.DEAD for each in visit.roster),
        learners=[
            each
            for each in visit.party
            if any(level.picks_left for level in training.levels(each, tiers))
        ],
        chart=chart.draw(places),
        options=choosing.options(places),
        latest=next(iter(past.recaps(visit)[:1]), None),
        deals=open_deals(visit),
        has_players=campaign.players.exists(),
    )


@page
def muster(visit: Visit) -> HttpResponse:
    campaign = visit.campaign
    if visit.under_way:
        return redirect(visit.url())
    places = diagram.survey(campaign)
    votes = list(Vote.objects.filter(player__campaign=campaign).select_related("player"))
    options = choosing.options(places)
    checklist = mustering.checklist(visit.roster)
    return visit.render(
        "muster",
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
        faces=mustering.faces(campaign),
        deals=open_deals(visit),
        **rules.in_brief(visit),
    )
