"""The bots at one table, and what they would do next. Nothing here is stored or shown."""

import logging
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import msgpack

from tqt.engine.bots import Bot, usable, window_of
from tqt.engine.commands import Command
from tqt.engine.dice import DiceMode
from tqt.engine.events import Event
from tqt.engine.match import Match, Step
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.screen import Window
from tqt.engine.seats import MASTER, SPECTATOR
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _
from tqt.tables.games import GameKind

logger = logging.getLogger(__name__)

MOST_REPEATS = 3
MOST_FAULTS = 5
MOST_COMMANDS = 2000
"""Each of the three is counted from the last thing that a person did."""

FAULT = phrase("bot-fault", _("The app could not decide for %(who)s, and plays it safe."))


class Stuck(Exception):
    """The bots cannot go on until a person steps in."""


class Move(NamedTuple):
    step: Step[Any, Any]
    noticed: bool
    """Whether there is something in it for people to follow."""


class BotRunner:
    """Runs in a thread, so it has its own copy of the game and shares no memo with the screens."""

    def __init__(self, kind: GameKind, scenario: bytes) -> None:
        self._kind = kind
        self.game = kind.load(scenario)
        self._bots: dict[str, Bot] = {}
        self._last = ""
        self._seen: Counter[int] = Counter()
        self._faults = 0

    def forget(self) -> None:
        """Drop the bots' memories, which may be of commands that have been undone."""
        self._bots.clear()
        self.reset_limits()

    def reset_limits(self) -> None:
        self._seen.clear()
        self._faults = 0

    def move(self, shown: Match[Any, Any], seats: Collection[str], dice: DiceMode) -> Move | None:
        """The next command of any of these seats, or None if the game waits for a person."""
        if self._seen.total() > MOST_COMMANDS:
            raise Stuck(f"more than {MOST_COMMANDS} commands")
        match = Match(self.game, shown.save)
        # Undo can lead back to such a game, and takes no seat away from the app.
        if seats and self._kind.bars_bots(window_of(match, MASTER)):
            raise Stuck("the game allows no bots")
        if match.prompt:
            asked = [match.prompt.seat] if match.prompt.seat in seats else []
        elif self._kind.opening(window_of(match, MASTER)):
            asked = []
        else:
            asked = sorted(seats, key=lambda seat: (seat != self._last, seat))
        for seat in asked:
            try:
                move = self._try(match, seat, dice)
            except Exception:
                logger.exception("The bot of the seat %s failed", seat)
                move = self._fall_back(match, seat, dice)
            if move:
                self._last = seat
                return move
        for seat in asked:
            if _harmless_command(window_of(match, seat), self._kind.passes):
                logger.error("The bot of the seat %s does nothing, and the game waits for it", seat)
                return self._fall_back(match, seat, dice)
        return None

    def execute(self, shown: Match[Any, Any], executor: Bot, dice: DiceMode) -> Move | None:
        """The executor's next command. It leaves real dice to the game master who asked for it."""
        match = Match(self.game, shown.save)
        prompt = match.prompt
        if prompt and (prompt.seat != MASTER or (prompt.roll and prompt.mode != "app")):
            return None
        window = window_of(match, MASTER)
        command = executor.decide(window)
        return self._run(match, window, command, dice) if command else None

    def _try(self, match: Match[Any, Any], seat: str, dice: DiceMode) -> Move | None:
        window, prompt = window_of(match, seat), match.prompt
        if prompt and not prompt.options:
            return self._run(match, window, window.answer(APP_ROLLS), dice)
        if seat not in self._bots:
            self._bots[seat] = self._kind.bot(self.game, seat)
        command = self._bots[seat].decide(window)
        if command is None or command.verb in self._kind.host_verbs:
            return None
        return self._run(match, window, command, dice)

    def _fall_back(self, match: Match[Any, Any], seat: str, dice: DiceMode) -> Move | None:
        self._bots.pop(seat, None)
        self._faults += 1
        if self._faults > MOST_FAULTS:
            raise Stuck(f"more than {MOST_FAULTS} faults")
        window = window_of(match, seat)
        if (command := _harmless_command(window, self._kind.passes)) is None:
            return None
        step = match.submit(window.viewer, command, dice)
        notice = Event(FAULT(who=name_of(self._kind, window, seat)), tone="ruling")
        return Move(replace(step, events=(notice, *step.events)), noticed=True)

    def _run(
        self, match: Match[Any, Any], window: Window[Any], command: Command, dice: DiceMode
    ) -> Move:
        step = match.submit(window.viewer, command, dice)
        prompt = step.match.prompt
        # Failing the same roll again is bad luck, and no circle.
        draws = step.match.save.chance.draws
        place = hash(msgpack.encode((step.match.state, prompt and prompt.key, draws)))
        self._seen[place] += 1
        if self._seen[place] > MOST_REPEATS:
            raise Stuck("going round in circles")
        public = any(event.audience is None for event in step.events)
        # A pause after a move in the dark would tell the party that there was one.
        return Move(step, public or (command.square is not None and _shows(match, step.match)))


def _shows(before: Match[Any, Any], after: Match[Any, Any]) -> bool:
    return bool(Window(before, SPECTATOR).view() != Window(after, SPECTATOR).view())


def name_of(kind: GameKind, window: Window[Any], seat: str) -> Message:
    return next((each.name for each in window.seats if each.id == seat), kind.host)


def _harmless_command(window: Window[Any], passes: Collection[str]) -> Command | None:
    """A harmless command that lets the game go on, if it waits for this window's seat."""
    if prompt := window.prompt:
        return window.answer(APP_ROLLS if prompt.roll else prompt.options[0].id)
    for offer in window.offers(None):
        if offer.verb in passes and offer.seat in window.viewer.seats and usable(offer):
            return window.take_up(offer)
    return None
