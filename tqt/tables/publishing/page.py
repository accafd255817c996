"""What one socket's page has been sent, and so what it must be sent next."""

from collections.abc import Iterable
from typing import Any

from tqt.engine.screen import Audience, Region
from tqt.tables.publishing.publisher import EMPTY, Patch, Publisher, Rendered
from tqt.tables.sockets.protocol import Update

Layout = Iterable[tuple[Region[Any, Any], Audience]]


class Page:
    def __init__(self, language: str) -> None:
        self.language = language
        self._regions: dict[str, Rendered] = {}
        self._stamps: dict[str, int] = {}

    def prepare(self, publisher: Publisher, layout: Layout) -> None:
        """Have the publisher do the work of `advance` beforehand. The page stays as it is."""
        for region, audience in layout:
            self._next(publisher, region, audience)

    def advance(
        self, update: Update, publisher: Publisher, layout: Layout, stamps: dict[str, int]
    ) -> None:
        """Fill in the update with what differs, and take it as sent."""
        if update.reset:
            self._regions, self._stamps = {}, {}
        regions, patches = {}, []
        for region, audience in layout:
            regions[region.name], patch = self._next(publisher, region, audience)
            patches.append(patch)
        gone = (old for name, old in self._regions.items() if name not in regions)
        for patch in filter(None, [*patches, *(publisher.patch(old, EMPTY) for old in gone)]):
            update.drop += patch.drop
            update.set += patch.set
            update.edit += patch.edit
        stamps = dict.fromkeys(self._stamps, 0) | stamps
        update.stamps = {seat: n for seat, n in stamps.items() if self._stamps.get(seat, 0) != n}
        self._regions, self._stamps = regions, stamps

    def _next(
        self, publisher: Publisher, region: Region[Any, Any], audience: Audience
    ) -> tuple[Rendered, Patch | None]:
        before = self._regions.get(region.name, EMPTY)
        after = publisher.region(region, audience, self.language, before)
        return after, None if after is before else publisher.patch(before, after)
