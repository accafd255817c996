"""Screens that stay open through a game, as at a table, but with no server."""

import json
import random

from tests.support.clients import Mirror
from tqt.engine.match import Match
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR, Viewer
from tqt.tables.publishing.page import Page
from tqt.tables.publishing.publisher import Publisher
from tqt.tables.publishing.rendering import render
from tqt.tables.sockets.protocol import Update, write

LOOKS_ELSEWHERE = 0.1


class OpenScreens:
    """The host's screen, a TV and a phone for each seat. Now and then one selects something."""

    def __init__(self, present, seed):
        self._present, self._rng, self._open = present, random.Random(seed), {}

    def assert_patched_as_if_built_afresh(self, match, fresh_game, selectable, menus):
        """`fresh_game` is another copy of the game, so that the two share no memo or region."""
        publisher, afresh = Publisher(match, self._present), Match(fresh_game, match.save)
        for role, viewer, language in self._seats(match):
            page, mirror, selection = self._open.get((role, viewer)) or (
                Page(language),
                Mirror(),
                Selection(role),
            )
            if role != "tv" and self._rng.random() < LOOKS_ELSEWHERE:
                selection = Selection(role, self._perhaps(selectable), self._perhaps(menus))
            self._open[role, viewer] = page, mirror, selection
            screen, update = publisher.screen(viewer, selection), Update()
            page.prepare(publisher, screen)
            page.advance(update, publisher, screen, [])
            mirror.apply(json.loads(write(update)))
            fragments = self._present(Window(afresh, viewer), selection).fragments
            assert len(fragments) == len(mirror.parts), (viewer, selection)
            assert mirror.parts == {each.id: render(each, page.language) for each in fragments}

    def _perhaps(self, choices):
        return self._rng.choice(["", self._rng.choice(list(choices))])

    def _seats(self, match):
        yield "master", GAME_MASTER, "en"
        playing = sorted(seat.id for seat in match.game.seats(match.state) if seat.playing)
        for number, seat in enumerate(playing):
            # The second phone only watches, and the third is in Spanish.
            yield "phone", Viewer(frozenset({seat}), number != 1), "es" if number == 2 else "en"
        yield "tv", SPECTATOR, "en"
