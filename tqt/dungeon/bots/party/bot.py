"""An adventurer's decisions."""

from tqt.dungeon.bots import riddles
from tqt.dungeon.bots.party import (
    answers,
    errands,
    escort,
    exploring,
    fighting,
    plays,
    questions,
    servants,
)
from tqt.dungeon.bots.party.memory import Memory
from tqt.dungeon.bots.party.situation import Situation
from tqt.dungeon.bots.party.valuation import Valuer
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.views.view import View
from tqt.engine.bots import usable
from tqt.engine.commands import Command
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.screen import Window


class Adventurer:
    def __init__(self, primer: Primer, seat: str) -> None:
        self._primer, self._seat = primer, seat
        self._memory = Memory()
        self._questions = questions.Questions()

    def decide(self, window: Window[View]) -> Command | None:
        if window.waiting_for:
            return self._answer(window)
        view = window.view()
        if view.phase == "drafting":
            return self._draft(window)
        if view.phase != "playing" or view.turn != self._seat or view.prologue:
            return None
        if self._seat in view.controlled:
            return None
        self._memory.partner = ""
        now = self._situation(window, view, view.active or self._seat)
        command = now and (self._act(now) or _obey_urge(now))
        return command or self._end_turn(window)

    def _situation(self, window: Window[View], view: View, figure: str) -> Situation | None:
        me = next((token for token in view.tokens if token.id == figure), None)
        return Situation(self._primer, self._seat, window, view, me) if me else None

    def _answer(self, window: Window[View]) -> Command | None:
        if not (prompt := window.prompt):
            return None
        if prompt.roll:
            return window.answer(APP_ROLLS)
        if prompt.letters:
            return riddles.attempt(window, prompt)
        if prompt.key.startswith(questions.KEY):
            return window.answer(self._questions.answer(prompt))
        now = self._situation(window, window.view(), self._seat)
        return window.answer(answers.answer(prompt, self._primer.facts, now, self._memory.partner))

    def _draft(self, window: Window[View]) -> Command | None:
        for offer in filter(usable, window.offers(self._seat)):
            if offer.verb == "pick" and offer.values:
                return window.take_up(offer, value=answers.pick(self._primer.content, offer.values))
        return None

    def _act(self, now: Situation) -> Command | None:
        valuer = Valuer(now)
        if now.view.dark:
            play = plays.best(now, valuer)
            return play and play.command
        self._memory.note(now)
        now.cleared = self._memory.cleared(now)
        if _must_rest(now):
            return None
        if command := servants.control_elemental(now):
            return command
        if now.me in now.allies:
            return escort.as_ally(now, valuer, self._memory)
        if now.threats and not self._memory.given_up:
            return errands.at_hand(now) or fighting.fight(now, valuer, self._memory)
        if now.me.rank == "adventurer":
            command = exploring.explore(now, valuer, self._memory)
            self._memory.second_search.record(now, command)
            return command
        return servants.follow(now) if now.me.rank == "follower" else None

    def _end_turn(self, window: Window[View]) -> Command | None:
        offers = filter(usable, window.offers(self._seat))
        offer = next((offer for offer in offers if offer.verb == "end_turn"), None)
        return window.take_up(offer) if offer else None


def _must_rest(now: Situation) -> bool:
    exhausted = any(badge.text.key.startswith("badge.exhausted") for badge in now.me.badges)
    return exhausted and now.here not in now.peril


def _obey_urge(now: Situation) -> Command | None:
    """One who is High may do nothing else, or end the turn, until it has gone there (P4.11)."""
    if now.me.rank != "adventurer" or "end_turn" in now.offers:
        return None
    door, step = now.offers.get("open"), now.offers.get("step")
    if step and step.squares:
        return now.do("step", min(step.squares))
    return now.do("open", value=min(door.values)) if door and door.values else now.do("move")
