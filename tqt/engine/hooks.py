"""Typed places where rules plug into a game's procedures, and the set of rules in force."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from tqt.engine.sums import Part, Sum, total
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

F = TypeVar("F", bound=Callable[..., Any])
C = TypeVar("C")
Q = TypeVar("Q")
R = TypeVar("R")

REQUIRES = phrase("rules.requires", _("%(rule)s needs %(other)s."))
EXCLUDES = phrase("rules.excludes", _("%(rule)s cannot be played with %(other)s."))


@dataclass(frozen=True, eq=False)
class Hook(Generic[F]):
    name: str = ""
    """Only for a hook that is looked up by name, as the slot of a verb is."""


class Query(Hook[Callable[[C, Q], Iterable[R]]], Generic[C, Q, R]):
    """Pure. Collects what every rule has to add, such as offers or objections."""


class Modifier(Query[C, Q, Part]):
    """Pure. Collects the labelled parts of a number."""


class Reaction(Hook[Callable[[C, Q], Awaitable[None]]], Generic[C, Q]):
    """Runs every rule's handler in the ruleset's order. Handlers may change the state and ask."""


class Notice(Hook[Callable[[C, Q], None]], Generic[C, Q]):
    """Like a reaction, at a point where nobody can be asked anything."""


class Slot(Hook[F]):
    """A procedure that at most one rule replaces."""


@dataclass(eq=False)
class Rule:
    """A rule's name, number and handlers. Switches, abilities and basic chapters are all rules."""

    id: str
    name: str
    section: str
    requires: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    about: str = ""
    """For a switch: a line on what it does."""
    warning: str = ""
    """For a switch: what a table should know before turning it on."""
    brings: tuple[Rule, ...] = ()
    """For a switch: the rules that come on with it."""
    reads: tuple[str, ...] = ()
    """For a switch: the fields of an adventure's file that do nothing without it."""
    rewordings: Mapping[str, Callable[..., Message]] = field(default_factory=dict)
    """Phrases to say in place of other rules' while this one is in force, by the key of each."""
    handlers: list[tuple[Hook[Any], Any]] = field(default_factory=list)

    def on(self, hook: Hook[F]) -> Callable[[F], F]:
        def register(handler: F) -> F:
            self.handlers.append((hook, handler))
            return handler

        return register


class RulesClash(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Ruleset:
    def __init__(self, rules: Sequence[Rule]) -> None:
        by_id = {rule.id: rule for rule in rules}
        self._ids = by_id.keys()
        self._handlers: dict[Hook[Any], list[Any]] = {}
        self._rewordings = {key: say for rule in rules for key, say in rule.rewordings.items()}
        providers: dict[Hook[Any], Rule] = {}
        for rule in rules:
            if missing := [other for other in rule.requires if other not in by_id]:
                raise RulesClash(REQUIRES(rule=term(rule.name), other=missing[0]))
            rivals = [by_id[other] for other in rule.excludes if other in by_id]
            for hook, handler in rule.handlers:
                if isinstance(hook, Slot) and providers.setdefault(hook, rule) is not rule:
                    rivals.append(providers[hook])
                self._handlers.setdefault(hook, []).append(handler)
            if rivals:
                raise RulesClash(EXCLUDES(rule=term(rule.name), other=term(rivals[0].name)))

    def gather(self, hook: Query[C, Q, R], context: C, about: Q) -> Iterator[R]:
        for handler in self._handlers.get(hook, ()):
            yield from handler(context, about)

    def total(self, hook: Modifier[C, Q], context: C, about: Q, base: Part) -> Sum:
        return total(base, self.gather(hook, context, about))

    async def react(self, hook: Reaction[C, Q], context: C, about: Q) -> None:
        for handler in self._handlers.get(hook, ()):
            await handler(context, about)

    def notify(self, hook: Notice[C, Q], context: C, about: Q) -> None:
        for handler in self._handlers.get(hook, ()):
            handler(context, about)

    def reword(self, message: Message) -> Message:
        """The message in the terms of the rules in force."""
        if not self._rewordings:
            return message
        params = {k: self.reword(p) if isinstance(p, Message) else p for k, p in message.params}
        if say := self._rewordings.get(message.key):
            return say(**params)
        return Message(message.key, tuple(params.items()))

    def provides(self, slot: Slot[F]) -> bool:
        return slot in self._handlers

    def __contains__(self, id: object) -> bool:
        return id in self._ids

    def provider(self, slot: Slot[F], default: F | None = None) -> F:
        handlers: list[F] = self._handlers.get(slot) or ([default] if default else [])
        return handlers[0]
