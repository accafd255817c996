"""Whose Journal it is. It has the same parts at a table as by a player's link."""

from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Campaign, Outing, Player
from campaigns.services.journal.notes import Home
from tqt.dungeon.model.content import Content
from tqt.tables.access import Access
from tqt.tables.live.table import LiveTable


@dataclass
class Reader:
    """It has one of `access` and `player`."""

    request: HttpRequest
    access: Access | None = None
    player: Player | None = None

    @cached_property
    def outing(self) -> Outing | None:
        """The campaign's adventure that this table plays."""
        return Outing.objects.filter(table=self.access.table).first() if self.access else None

    @property
    def campaign(self) -> Campaign | None:
        if self.player:
            return self.player.campaign
        return self.outing.campaign if self.outing else None

    @property
    def home(self) -> Home:
        home = self.campaign or (self.access and self.access.table)
        assert home
        return home

    @cached_property
    def seats(self) -> list[str]:
        """The adventurers that are the reader's own."""
        if self.player:
            theirs = self.player.adventurers.order_by("-in_party", "pk")
            return list(theirs.values_list("kind", flat=True))
        assert self.access
        device = self.access.device.pk if self.access.device else None
        held = self._live.viewer_as(self.access.role, device).seats
        return [seat.id for seat in self._live.match.seats if seat.playing and seat.id in held]

    @property
    def content(self) -> Content:
        if self.player:
            return self.player.campaign.content
        content: Content = self._live.match.game.scenario.content  # type: ignore[attr-defined]
        return content

    @cached_property
    def _live(self) -> LiveTable:
        assert self.access
        return LiveTable(self.access.table)

    def render(self, template: str, **context: object) -> HttpResponse:
        return render(self.request, f"player/{template}.html", context | {"reader": self})
