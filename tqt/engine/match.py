"""A game in progress. A command gives back a new match, or is refused."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from msgspec import Raw, msgpack
from msgspec.structs import replace

from tqt.engine import saves
from tqt.engine.commands import (
    ANSWER,
    CANCEL,
    NOT_A_CHOICE,
    REAIM,
    STRIKE,
    Command,
    Offer,
    Reason,
    Refusal,
    Value,
)
from tqt.engine.dice import Chance, DiceMode
from tqt.engine.events import Event
from tqt.engine.game import EXCUSE, Game, Memo
from tqt.engine.prompts import MASTER_ONLY, Prompt
from tqt.engine.runner import ANSWER_FIRST, Context, Script, ScriptMismatch
from tqt.engine.saves import Action, Pending, Save
from tqt.engine.seats import MASTER, Seat, Viewer
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

S = TypeVar("S")
V = TypeVar("V")

NOT_OFFERED = phrase("not-offered", _("That is not something that you can do now."))
STALE = phrase("stale", _("The game has moved on since that was offered."))
WATCH_ONLY = phrase("watch-only", _("At this table the phones watch: tell the game master."))
CANCELLED = phrase("cancelled", _("Cancelled: %(action)s."))
TOO_LATE = phrase("too-late", _("Play has gone on since that roll. Undo back to it first."))
STRUCK = phrase(
    "struck", _("The Warlock strikes out a die, and the action goes like this instead.")
)
REAIMED = phrase(
    "reaimed", _("The Warlock picks the target, and the attack goes like this instead.")
)
RESTARTED = phrase(
    "restarted", _("The rules have changed since this began, so it must start again: %(action)s.")
)


@dataclass(frozen=True)
class Step(Generic[S, V]):
    match: Match[S, V]
    events: tuple[Event, ...]
    label: Message
    apart: bool = False
    """It took no part in the game."""


@dataclass(frozen=True)
class Match(Generic[S, V]):
    game: Game[S, V]
    save: Save[S]
    memo: Memo = field(default_factory=dict, init=False, compare=False, repr=False)

    @classmethod
    def start(cls, game: Game[S, V], seed: bytes) -> Match[S, V]:
        return cls(game, Save(saves.FORMAT, game.version, game.setup(), Chance(seed)))

    @classmethod
    def load(cls, game: Game[S, V], blob: bytes) -> Match[S, V]:
        return cls(game, saves.load(game, blob))

    def dump(self) -> bytes:
        return saves.dump(self.save)

    @property
    def state(self) -> S:
        return self.save.state

    @property
    def prompt(self) -> Prompt | None:
        return self.save.pending.prompt if self.save.pending else None

    @cached_property
    def seats(self) -> list[Seat]:
        return self.game.seats(self.state)

    def stamp(self, seat: str) -> int:
        return self.save.stamps.get(seat, 0)

    def view(self, viewer: Viewer, selected: str = "") -> V:
        return self.game.view(self.state, viewer, selected, self.memo)

    def offers(self, viewer: Viewer, subject: str | None = None) -> list[Offer]:
        """What the viewer may do, with the reason on each offer that is barred."""
        return [
            self._bar(offer, viewer)
            for offer in self.game.offers(self.state, viewer, subject, self.memo)
            if viewer.speaks_for(offer.seat)
        ]

    def _bar(self, offer: Offer, viewer: Viewer) -> Offer:
        if not (viewer.acts or offer.personal):
            return replace(offer, barred=Reason(WATCH_ONLY()))
        if self.prompt and not offer.tool:
            return replace(offer, barred=Reason(ANSWER_FIRST()))
        return offer

    def submit(
        self, viewer: Viewer, command: Command, mode: DiceMode = "app", once: DiceMode | None = None
    ) -> Step[S, V]:
        """Carry out a command, or raise `Refusal`.

        `mode` is the table's way of rolling; `once` replaces it for the action that this starts.
        """
        if command.verb == ANSWER:
            return self._answer(viewer, command, mode)
        if command.verb == CANCEL:
            return self._cancel(viewer, command, mode)
        if command.verb in (STRIKE, REAIM):
            return self._amend(viewer, command, mode)
        offers = self.offers(viewer, command.subject)
        offer = next((offer for offer in offers if offer.verb == command.verb), None)
        if offer is None:
            raise Refusal(NOT_OFFERED())
        if not offer.tool and command.stamp != self.stamp(offer.seat):
            raise Refusal(STALE())
        offer.check(command)
        # It may be stored, so keep only what the offer has vouched for.
        command = replace(
            command, stamp=0, faces=None, by=MASTER if viewer.is_master else offer.seat
        )
        if offer.apart:
            return self._apart(command, offer.label)
        if pending := self.save.pending:
            overrides = [*pending.script.overrides, (pending.prompt.key, command)]
            script = replace(pending.script, overrides=overrides)
            step = self._resume(pending, script, mode, None, offer.label)
            return (
                step.match._without(command.subject, step, mode) if command.verb == EXCUSE else step
            )
        seat = None if offer.tool else offer.seat
        script = Script(command, once, personal=offer.seat if offer.personal else "")
        script.aims = tuple(offer.values or ()) if offer.aimed else ()
        return self._run(None, script, mode, seat, offer.label)

    def _apart(self, command: Command, label: Message) -> Step[S, V]:
        """Its dice follow from the whole moment. So Undo alone cannot change them, and a roll that
        was undone tells nothing of any that is made once play has gone on."""
        save, now = self.save, Raw(msgpack.encode(self.state))
        occasion = msgpack.encode((now, save.stamps, save.loose_count, command))

        def used_on(state: Raw) -> Context[S]:
            chance = save.chance.branch(occasion)
            context = Context(self.game, self._decode(state), chance, Script(command), "app")
            context.use(command)
            return context

        context, pending, last = used_on(now), save.pending, save.last
        if context.state != self.state:
            # These are run again from the state before them, which must not lose the change.
            if pending:
                before = used_on(Raw(msgpack.encode(pending.before))).state
                pending = replace(pending, before=before)
            if last:
                last = replace(last, before=Raw(msgpack.encode(used_on(last.before).state)))
        save = replace(save, state=context.state, pending=pending, last=last)
        if rolls := [event for event in context.events if event.tone == "roll"]:
            loose = (*_outlasting(save.loose, rolls), *rolls)
            save = replace(save, loose=loose, loose_count=save.loose_count + 1)
        return Step(Match(self.game, save), tuple(context.events), label, apart=True)

    def _without(self, seat: str, step: Step[S, V], mode: DiceMode) -> Step[S, V]:
        """Cancel an action that still waits for a player who has just left."""
        pending = self.save.pending
        if pending is None or pending.prompt.seat != seat:
            return step
        notice = Event(CANCELLED(action=pending.label), tone="ruling", audience=(MASTER, seat))
        after = self._abandon(pending, pending.script, mode, notice)
        return Step(after.match, (*step.events, *after.events), step.label)

    def _answer(self, viewer: Viewer, command: Command, mode: DiceMode) -> Step[S, V]:
        pending = self.save.pending
        if pending is None:
            raise Refusal(STALE())
        prompt = pending.prompt
        if not viewer.speaks_for(prompt.seat):
            raise Refusal(NOT_OFFERED())
        if not (viewer.acts or prompt.personal):
            raise Refusal(WATCH_ONLY())
        if (command.subject, command.stamp) != (prompt.key, self.stamp(prompt.seat)):
            raise Refusal(STALE())
        answers = {**pending.script.answers, prompt.key: prompt.read(command, viewer)}
        script = replace(pending.script, answers=answers)
        return self._resume(pending, script, mode, prompt.seat, prompt.text)

    def _cancel(self, viewer: Viewer, command: Command, mode: DiceMode) -> Step[S, V]:
        if not viewer.is_master:
            raise Refusal(MASTER_ONLY())
        pending = self.save.pending
        if pending is None or command.subject != pending.prompt.key:
            raise Refusal(STALE())
        notice = Event(CANCELLED(action=pending.label), tone="ruling")
        return self._abandon(pending, pending.script, mode, notice)

    @property
    def other_aims(self) -> tuple[Value, ...]:
        """The targets at which the action just rolled could still be turned."""
        action = self.save.pending or self.save.last
        script = action.script if action else None
        return tuple(aim for aim in script.aims if aim != script.command.value) if script else ()

    @property
    def strikable(self) -> dict[str, int]:
        """The tray's rolls that could still lose a die, by key, with how many dice each has."""
        action = self.save.pending or self.save.last
        thrown = action.script.thrown if action else {}
        return {event.roll: len(event.faces) for event in self.save.tray if event.roll in thrown}

    def _amend(self, viewer: Viewer, command: Command, mode: DiceMode) -> Step[S, V]:
        """Run the last action again with a die struck or another target, on the same dice."""
        if not viewer.is_master:
            raise Refusal(MASTER_ONLY())
        if command.stamp != self.stamp(MASTER):
            raise Refusal(STALE())
        action, key, value = self.save.pending or self.save.last, command.subject, command.value
        if action is None:
            raise Refusal(TOO_LATE())
        script, answers = action.script, list(action.script.answers.items())
        if command.verb == REAIM:
            if value not in self.other_aims:
                raise Refusal(NOT_A_CHOICE())
            script, answers = (
                replace(script, command=replace(script.command, value=value)),
                answers[:1],
            )
            notice, fewest = Event(REAIMED(), "19.2", "ruling"), 0
        else:
            if key not in script.answers or value not in range(self.strikable.get(key, 0)):
                raise Refusal(TOO_LATE())
            assert isinstance(value, int)
            script = replace(
                script, struck={**script.struck, key: [*script.struck.get(key, ()), value]}
            )
            notice, fewest = Event(STRUCK(), "19.4", "ruling"), list(script.answers).index(key) + 1
        # The later answers stand for as long as they still fit.
        for kept in range(len(answers), fewest - 1, -1):
            script = replace(script, answers=dict(answers[:kept]))
            with suppress(ScriptMismatch):
                step = self._run(action, script, mode, MASTER, notice.message)
                start = next(
                    (n for n, event in enumerate(step.events) if key and event.roll == key), 0
                )
                return Step(step.match, (notice, *step.events[start:]), notice.message)
        raise Refusal(TOO_LATE())

    def _resume(
        self, pending: Pending[S], script: Script, mode: DiceMode, seat: str | None, label: Message
    ) -> Step[S, V]:
        try:
            return self._run(pending, script, mode, seat, label, pending.logged)
        except ScriptMismatch:
            notice = Event(RESTARTED(action=pending.label), tone="ruling", audience=(MASTER,))
            return self._abandon(pending, script, mode, notice)

    def _run(
        self,
        pending: Action[S] | Action[Raw] | None,
        script: Script,
        mode: DiceMode,
        seat: str | None,
        label: Message,
        logged: int = 0,
    ) -> Step[S, V]:
        before = Raw(msgpack.encode(pending.before if pending else self.state))
        draws = pending.draws if pending else self.save.chance.draws
        script = replace(
            script,
            answers=dict(script.answers),
            struck=dict(script.struck),
            thrown=dict(script.thrown),
        )
        context = self._context(before, draws, script, mode)
        prompt = context.run()
        if not prompt:
            # An amended action may need fewer dice, and the rest have been seen.
            context.chance.draws = max(context.chance.draws, self.save.chance.draws)
        stamps = (
            self.save.stamps if seat is None else {**self.save.stamps, seat: self.stamp(seat) + 1}
        )
        action = pending.label if pending else label
        rolls = tuple(replace(e, tapped_from=()) for e in context.events if e.tone == "roll")
        events = context.events[logged:]
        save = replace(
            self.save,
            state=context.state,
            chance=context.chance,
            stamps=stamps,
            tray=rolls or (() if prompt and prompt.roll else self.save.tray),
            loose=_outlasting(self.save.loose, events),
            last=Action(before, draws, action, script) if rolls and not prompt else None,
            pending=prompt
            and Pending(self._decode(before), draws, action, script, prompt, len(context.events)),
        )
        return Step(Match(self.game, save), tuple(events), label)

    def _abandon(
        self, pending: Pending[S], script: Script, mode: DiceMode, notice: Event
    ) -> Step[S, V]:
        """Go back to before the action, keeping each override that still applies there."""
        state, chance = pending.before, Chance(self.save.chance.seed, pending.draws)
        for _key, tool in script.overrides:
            # Each on a copy, as one that fails may be half done.
            context = self._context(Raw(msgpack.encode(state)), chance.draws, script, mode)
            with suppress(Refusal, ScriptMismatch):
                context.interrupt(tool)
                state, chance = context.state, context.chance
        rewound = Match(self.game, replace(self.save, state=state, chance=chance, tray=()))
        step = rewound._run(None, Script(Command(CANCEL)), mode, None, notice.message)
        return Step(step.match, (notice, *step.events), notice.message)

    def _context(self, state: Raw, draws: int, script: Script, mode: DiceMode) -> Context[S]:
        chance = Chance(self.save.chance.seed, draws)
        return Context(self.game, self._decode(state), chance, script, mode)

    def _decode(self, state: Raw) -> S:
        return msgpack.decode(state, type=self.game.state_type)


def _outlasting(loose: tuple[Event, ...], news: list[Event]) -> tuple[Event, ...]:
    """A roll clears only those that have the same audience, unless everybody sees it."""
    audiences = loose and {event.audience for event in news if event.tone == "roll"}
    return tuple(roll for roll in loose if None not in audiences and roll.audience not in audiences)
