"""What one socket's page has been sent, and so what it must be sent next."""

from tqt.engine.screen import Audience, Fragment, Region, Screen
from tqt.tables.personas import Names
from tqt.tables.publishing.publisher import Publisher, Shown
from tqt.tables.sockets.protocol import Update


class Page:
    def __init__(self, language: str) -> None:
        self.language = language
        self.names: Names = ()
        """They take effect with the next whole screen."""
        self._forget()

    def _forget(self) -> None:
        self._game = self._table = Shown(self.language, self.names, {})
        self._stamps: dict[str, int] = {}

    def prepare(self, publisher: Publisher, screen: Screen) -> None:
        """Have the publisher do most of the work of `advance`. The page stays as it is."""
        publisher.prepare(self._game, screen)

    def advance(
        self, update: Update, publisher: Publisher, screen: Screen, panels: list[Fragment]
    ) -> None:
        """Fill in the update with what differs, and take it as sent.

        `panels` are the table's own parts of the page, which it shares with no other.
        """
        if update.reset:
            self._forget()
        own: Region[object, Fragment] = Region.of_fragments("table", lambda *_: panels)
        layout = [(own, Audience(screen.window.viewer, screen.selection))]
        self._game, game = publisher.prepare(self._game, screen)
        self._table, table = publisher.advance(self._table, layout)
        update.drop = game.drop + table.drop
        update.set = game.set + table.set
        update.edit = game.edit + table.edit
        stamps = dict.fromkeys(self._stamps, 0) | screen.window.stamps
        update.stamps = {seat: n for seat, n in stamps.items() if self._stamps.get(seat, 0) != n}
        self._stamps = stamps
