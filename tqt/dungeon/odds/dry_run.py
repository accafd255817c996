"""Runs a piece of the real procedures on a copy of the state, for each way its dice can fall."""

import weakref
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any, NoReturn, TypeVar

from msgspec import msgpack
from msgspec.structs import replace

from tqt.dungeon.model.state import Figure, State
from tqt.dungeon.odds.counting import spread
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.magic import CardPlay, Exposure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.dungeon.rules.setting import Setting
from tqt.engine.dice import Chance
from tqt.engine.hooks import Notice, Reaction, Ruleset
from tqt.engine.prompts import Option, Roll
from tqt.engine.runner import Context
from tqt.engine.words import Message

C = TypeVar("C")
Q = TypeVar("Q")

MOST_RUNS = 300

_SKIPPED = (
    hooks.harm.ELIMINATED,
    hooks.movement.NOISE,
    hooks.movement.CROSSING,
    hooks.movement.ARRIVED,
    hooks.dice.ROLLED,
)
"""A dry run skips these hooks, which would give away triggers, traps and cards in hands."""
_DECODER = msgpack.Decoder(State)


class Incalculable(Exception):
    """The action involves more than one roll against another, so no odds are shown."""


class _Stop(Exception):
    """The dry run has come to the attacker's dice, or to a roll that its script lacks."""


class DryRun(Context[State]):
    """Everybody declines what can be declined, and the dice follow a script."""

    def __init__(
        self, setting: Setting, state: State, target: str, script: Iterable[tuple[str, ...]]
    ) -> None:
        # Not the table's seed, or the odds could tell of a draw to come.
        self.state, self.chance = state, Chance(b"")
        self.events, self.interrupting, self.audience = [], False, None
        # Weakly, so that each copy of the state is freed at once, and not by the collector.
        self.referee = Referee(setting, weakref.proxy(self))
        self.referee.fires_rules = False
        self.referee.rules = _ObservedRules(setting.rules, weakref.proxy(self))
        self.target = self.state.figures[target]
        self.strike: Strike | None = None
        self.exposed = self.wounded = False
        self.awaited: Roll | None = None
        self.pool: int | None = None
        """The attacker's dice, if it has stopped there."""
        self._rolls = iter(script)

    def play(self, procedure: Awaitable[object]) -> None:
        with suppress(_Stop):
            next(procedure.__await__(), None)

    async def choose(
        self,
        key: str,
        seat: str,
        text: Message,
        options: Callable[[], Iterable[Option]],
        rule: str,
        *,
        personal: bool = False,
    ) -> Option | None:
        choices = list(options())
        wanted = self.target.id if key == "which-one" else "no"
        return next((o for o in choices if o.id == wanted), choices[-1] if choices else None)

    async def roll(
        self, key: str, seat: str, text: Message, dice: Callable[[], Roll], rule: str
    ) -> tuple[str, ...] | int:
        roll = dice()
        if self.strike and key in ("attack", "shot", "blast"):
            self.pool = roll.count
            raise _Stop
        if (faces := next(self._rolls, None) if roll.count else ()) is None:
            self.awaited = roll
            raise _Stop
        return faces

    async def ask(self, *_question: Any, **_named: Any) -> NoReturn:
        raise Incalculable

    async def roll_or(self, *_question: Any, **_named: Any) -> NoReturn:
        raise Incalculable


class _ObservedRules(Ruleset):
    def __init__(self, rules: Ruleset, dry_run: DryRun) -> None:
        vars(self).update(vars(rules))
        self._dry_run = dry_run

    async def react(self, hook: Reaction[C, Q], context: C, about: Q) -> None:
        dry_run = self._dry_run
        if hook in _SKIPPED:
            return
        if isinstance(about, Exposure):
            # A card strikes each figure with dice of its own, so the others can be left out.
            if about.cause.figure is not dry_run.target:
                about.immune = True
                return
            dry_run.exposed = True
        if isinstance(about, Strike) and hook is hooks.combat.DECLARED:
            if dry_run.strike:
                raise Incalculable
            dry_run.strike = about
        await super().react(hook, context, about)
        if isinstance(about, CardPlay) and about.times != 1:
            raise Incalculable

    def notify(self, hook: Notice[C, Q], context: C, about: Q) -> None:
        if isinstance(about, Hurt) and hook is hooks.harm.POINTS_LOST:
            lost = about.figure is self._dry_run.target and (about.lp or about.mp)
            self._dry_run.wounded |= bool(lost)
        super().notify(hook, context, about)


class DryRuns:
    """Repeated runs on a throwaway state. Only the actor and the target are copied for each."""

    def __init__(self, setting: Setting, state: State, actor: str, target: str) -> None:
        self._setting, self._state, self._target = setting, state, target
        pair = {id: state.figures[id] for id in (actor, target)}
        self._stored = msgpack.encode(replace(state, figures=pair, hidden_monsters={}))

    def every_way(
        self, procedure: Callable[[DryRun], Awaitable[None]]
    ) -> Iterator[tuple[Fraction, DryRun]]:
        """Each way in which the procedure can end, with its chance."""
        scripts: list[tuple[Fraction, tuple[tuple[str, ...], ...]]] = [(Fraction(1), ())]
        for chance, script in scripts:
            if len(scripts) > MOST_RUNS:
                raise Incalculable
            state = _DECODER.decode(self._stored)
            state.figures, state.hidden_monsters = (
                self._state.figures | state.figures,
                self._state.hidden_monsters,
            )
            dry_run = DryRun(self._setting, state, self._target, script)
            dry_run.play(procedure(dry_run))
            if dry_run.awaited:
                ways = _ways(dry_run.awaited)
                scripts += ((chance * share, (*script, faces)) for share, faces in ways)
            else:
                yield chance, dry_run


def _ways(roll: Roll) -> Iterator[tuple[Fraction, tuple[str, ...]]]:
    total = sum(roll.die.weights) ** roll.count
    for hand, ways in spread(roll.die.weights, roll.count).items():
        faces = (face for face, n in zip(roll.die.faces, hand, strict=True) for _die in range(n))
        yield Fraction(ways, total), tuple(faces)


def as_known_to(scene: Scene, actor: Figure) -> State:
    """A copy without the others' hands and, for the party, without what is in the dark."""
    known = replace(scene.state, hidden_monsters={}) if actor.friendly else scene.state
    state = _DECODER.decode(msgpack.encode(known))
    for figure in state.figures.values():
        if figure.hand and figure.id != actor.id:
            figure.hand = []
        scene.rules.notify(hooks.odds.COPIED, scene, figure)
        if actor.friendly and figure.on_board and not figure.friendly:
            if not scene.is_seen(figure):
                figure.status = "concealed"
            elif figure.lists:
                lay(figure, *scene.shown(figure, secrets=False))
    return state
