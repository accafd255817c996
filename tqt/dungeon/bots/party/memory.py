"""The little that a bot remembers. Losing it costs a few rounds, and nothing else."""

from collections.abc import Container, Hashable

from tqt.dungeon.bots.party.second_search import SecondSearch
from tqt.dungeon.bots.party.situation import Situation
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.rules.basic.exploring.searching import RADIUS
from tqt.dungeon.views.things import Things

STANDSTILL_ROUNDS = 3
"""After so many rounds in which nobody has moved, it may be the one who is in the way."""
WAITING_ROUNDS = 12
"""After so many rounds with nothing new, it waits for nobody."""
AMBUSH_ROUNDS = 3
"""For so many quiet rounds, it lets the enemy come to it."""
GIVE_UP_ROUNDS = 30
"""After so many rounds with nothing new, it gives up and makes for the exit."""


class Memory:
    def __init__(self) -> None:
        self.visited: set[Square] = set()
        self._detected_at: list[Square] = []
        self._seen: set[Hashable] = set()
        self._places: list[Square] = []
        self._round = self._since = self._last_moved = self._lp = 0
        self._last_stir: int | None = None
        """The round of the last news, or of the last wound to the party."""
        self._hurried = False
        self.second_search = SecondSearch()
        self._events: Hashable = None
        self.last_event = 0
        """The last round in which something happened for which a lock may have been waiting."""
        self.partner = ""
        """The friend with whom it has begun an exchange."""

    def note(self, now: Situation) -> None:
        view = now.view
        now.searched_again = self.second_search.covered
        if view.round < self._round:
            self._seen.clear()
        self._round, self._hurried = view.round, now.mission.is_urgent
        self.visited.update(s for token in now.party for s in (token.square, *token.trail))
        if (places := [token.square for token in now.party]) != self._places:
            self._places, self._last_moved = places, view.round
        wounds = tuple((token.id, token.lp) for token in now.enemies)
        escorted = tuple(token.square for token in now.allies)
        searched = view.searched, self.second_search.covered
        terrain = len(now.map.floor), view.doors, view.props, view.traps, searched
        lying = view.things.lying if view.things else ()
        if view.things:
            self._note_events(now, view.things)
        news = terrain, lying, now.mission.progress, view.pulled, wounds, escorted, len(now.party)
        lp = sum(token.lp for token in now.party)
        if self._seen and (lp < self._lp or news not in self._seen or now.mission.must_stay):
            self._last_stir = view.round
        self._lp = lp
        if news not in self._seen or now.mission.must_stay:
            self._seen.add(news)
            self._since = view.round

    def _note_events(self, now: Situation, things: Things) -> None:
        view, taken = now.view, {(each.verb, bool(each.taken)) for each in things.openings}
        found = len(now.map.floor), len(now.enemies), view.props, view.pulled, view.found
        events = found, now.mission.progress, things.lying, frozenset(taken)
        if events != self._events:
            self._events, self.last_event = events, view.round

    @property
    def patience(self) -> float:
        """From 1 down to 0. A bot that has just sat down cannot tell how long all have waited."""
        if self._last_stir is None:
            return 0
        quiet = max(0, self._round - self._last_stir - 1)
        return max(0, (0.6 if self._hurried else 1) - quiet / AMBUSH_ROUNDS)

    def cleared(self, now: Situation) -> Container[Square] | None:
        """None if a search is not to be waited for."""
        watched = any(distance(now.here, enemy.square) <= RADIUS + 1 for enemy in now.enemies)
        pressed = now.threats or now.peril or now.mission.is_timed or self.restless
        if watched or pressed or now.me.rank != "adventurer":
            return None
        return self.tried(now)

    def tried(self, now: Situation) -> Container[Square]:
        """The ground that can hold no surprise, unless by magic."""
        return self.visited | now.searched("traps") | now.routes.trap_on.keys()

    @property
    def restless(self) -> bool:
        return self.impatient or self._round - self._last_moved >= STANDSTILL_ROUNDS

    @property
    def impatient(self) -> bool:
        return self._hurried or self.stalled

    @property
    def stalled(self) -> bool:
        return self._round - self._since >= WAITING_ROUNDS

    @property
    def given_up(self) -> bool:
        return self._round - self._since >= GIVE_UP_ROUNDS

    def is_new_ground(self, square: Square) -> bool:
        """True once for each area, since the view does not show where magic has been detected."""
        if any(distance(square, other) <= RADIUS for other in self._detected_at):
            return False
        self._detected_at.append(square)
        return True
