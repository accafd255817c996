"""Who is looking at a campaign: its EW, or a player by their link."""

from dataclasses import dataclass
from functools import cached_property

from django.db import DatabaseError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse

from campaigns.models import Adventurer, Campaign, Outing, Player, Variable
from campaigns.services import departure, latecomers, players, preconditions, resending
from campaigns.services.goals import variables
from tqt.tables.personas import Names
from tqt.tables.publishing import own_names
from tqt.tables.replay import recording

LINK_COOKIE = "tqt-link"


@dataclass
class Viewer:
    request: HttpRequest
    campaign: Campaign
    player: Player | None = None

    @property
    def data(self) -> QueryDict:
        """The posted fields, or else the query string."""
        return self.request.POST if self.request.method == "POST" else self.request.GET

    @cached_property
    def nonce(self) -> str:
        """The nonce of this page's form. A form that is shown again keeps the one it had."""
        return resending.nonce_in(self.data) or resending.new_nonce()

    @cached_property
    def roster(self) -> list[Adventurer]:
        adventurers = self.campaign.adventurers.select_related("player")
        return list(adventurers.prefetch_related("belongings", "picks", "followers"))

    @cached_property
    def party(self) -> list[Adventurer]:
        """With those who have joined the game under way."""
        try:
            late = latecomers.of(self.under_way)
        except DatabaseError:
            # A damaged game must not close the pages from which the campaign is rescued.
            late = []
        return [each for each in self.roster if each.in_party or each in late]

    @property
    def reserve(self) -> list[Adventurer]:
        return [each for each in self.roster if each.in_reserve and each not in self.party]

    @property
    def mine(self) -> list[Adventurer]:
        """The adventurers whom the viewer may act for, the party first."""
        held = (a for a in self.roster if not self.player or a.player_id == self.player.pk)
        return sorted(held, key=lambda adventurer: adventurer not in self.party)

    @cached_property
    def under_way(self) -> Outing | None:
        return preconditions.under_way(self.campaign)

    @cached_property
    def replayable(self) -> set[int]:
        """The campaign's tables whose games have ended."""
        return recording.finished(self.campaign.outings.values_list("table_id", flat=True))

    @cached_property
    def variables(self) -> QuerySet[Variable]:
        return variables.known(self.campaign, to_a_player=self.player is not None)

    @cached_property
    def sees_odds(self) -> bool:
        return not (self.player and departure.hides_odds(self.campaign))

    def url(self, page: str = "", *args: object) -> str:
        side, key = (
            ("player", players.token(self.player))
            if self.player
            else ("campaign", self.campaign.pk)
        )
        return reverse(f"{side}-{page}" if page else side, args=[key, *args])

    def render(self, template: str, **context: object) -> HttpResponse:
        context |= {"viewer": self, "campaign": self.campaign, "player": self.player}
        with own_names.using(self._names):
            return render(self.request, f"campaigns/pages/{template}.html", context)

    @property
    def _names(self) -> Names:
        given = (each for each in self.roster if "name" in each.persona)
        return (
            tuple((each.sheet.name, str(each)) for each in given) if self.campaign.personas else ()
        )


def remembered(request: HttpRequest) -> Player | None:
    """The player whose link this browser opened last, if that link still works."""
    return players.recognise(request.COOKIES.get(LINK_COOKIE, ""))
