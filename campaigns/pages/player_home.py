"""A player's own page, and the way back from a table."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.models import Outing, Vote
from campaigns.pages.access import page
from campaigns.pages.market import open_deals
from campaigns.pages.sheets import profiles
from campaigns.pages.viewer import Viewer, remembered
from campaigns.services import players


@page
def home(viewer: Viewer) -> HttpResponse:
    """Of the adventures to come, the page shows only the teasers on offer (3.2, 18.5)."""
    campaign = viewer.campaign
    offered = list(campaign.chapters.filter(offered=True).values_list("pk", "teaser"))
    votes = Vote.objects.filter(player=viewer.player).values_list("chapter_id", flat=True)
    return viewer.render(
        "player",
        profiles=profiles(viewer, viewer.mine),
        offered=offered,
        voted=votes.first(),
        decided=bool(offered) and campaign.chapters.filter(chosen=True).exists(),
        deals=open_deals(viewer),
    )


@login_not_required
@never_cache
def after(request: HttpRequest, key: str) -> HttpResponse:
    outing = Outing.objects.filter(table__key=key, campaign__discarded=False).first()
    if outing and outing.campaign.owner_id == request.user.pk:
        return redirect("campaign" if outing.settled else "campaign-summary", outing.campaign_id)
    if request.user.is_authenticated:
        return redirect("home")
    if player := remembered(request):
        return redirect(players.link(player))
    return render(request, "campaigns/pages/link_revoked.html", {"never_had": True})
