"""What one socket's page has been sent, and so what it must be sent next."""

from collections.abc import Iterable
from typing import Any

from tqt.engine.screen import Audience, Region
from tqt.tables.publishing.publisher import EMPTY, Publisher, Rendered
from tqt.tables.sockets.protocol import Update

Layout = Iterable[tuple[Region[Any, Any], Audience]]


class Page:
    def __init__(self, language: str) -> None:
        self.language = language
        self._regions: dict[str, Rendered] = {}
        self._stamps: dict[str, int] = {}

    def render(self, publisher: Publisher, layout: Layout) -> dict[str, Rendered]:
        """The page's next regions, by name. This changes nothing here."""
        shown, language = self._regions, self.language
        return {
            region.name: publisher.region(region, audience, language, shown.get(region.name, EMPTY))
            for region, audience in layout
        }

    def advance(
        self, update: Update, publisher: Publisher, layout: Layout, stamps: dict[str, int]
    ) -> None:
        """Fill in the update with what differs, and take it as sent."""
        regions = self.render(publisher, layout)
        if update.reset:
            self._regions, self._stamps = {}, {}
        for name in regions | self._regions:
            before, after = self._regions.get(name, EMPTY), regions.get(name, EMPTY)
            if before is not after:
                patch = publisher.patch(before, after)
                update.drop += patch.drop
                update.set += patch.set
                update.edit += patch.edit
        stamps = dict.fromkeys(self._stamps, 0) | stamps
        update.stamps = {seat: n for seat, n in stamps.items() if self._stamps.get(seat, 0) != n}
        self._regions, self._stamps = regions, stamps
