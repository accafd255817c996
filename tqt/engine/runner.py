"""Runs a procedure until it ends or needs an answer.

Procedures are coroutines driven by hand, with no event loop. A paused one is never kept:
it is run again from the state before it, and finds its earlier answers by their prompts' keys.
"""

from collections import Counter
from collections.abc import Callable, Coroutine, Generator, Iterable
from typing import Any, Generic, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from tqt.engine.commands import Command, Refusal, Value
from tqt.engine.dice import Chance, DiceMode
from tqt.engine.events import Audience, Event
from tqt.engine.game import Game
from tqt.engine.prompts import APP_ROLLS, Answer, Option, Prompt, Roll
from tqt.engine.seats import GAME_MASTER, MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

S = TypeVar("S")

ANSWER_FIRST = phrase("answer-first", _("A question is waiting. It must be answered first."))


class Throw(Struct, frozen=True):
    """A roll as it fell, before any die was struck from it."""

    text: Message
    faces: tuple[str, ...]


class Script(Struct, omit_defaults=True):
    """A command and everything that has been said since it began."""

    command: Command
    mode: DiceMode | None = None
    """Set when this one action departs from the table's way of rolling."""
    answers: dict[str, Answer] = field(default_factory=dict)
    overrides: list[tuple[str, Command]] = field(default_factory=list)
    """Tools used meanwhile, each with the key of the prompt that was waiting."""
    personal: str = ""
    """The seat that may answer this action's prompts even at a watch-only table."""
    aims: tuple[Value, ...] = ()
    """The targets that it could have had."""
    struck: dict[str, list[int]] = field(default_factory=dict)
    thrown: dict[str, Throw] = field(default_factory=dict)
    """An amended action finds its dice here, wherever it still calls for the same roll."""


class ScriptMismatch(Exception):
    """The rules no longer ask what a script answers, as can happen after an upgrade."""


class _Pause:
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt

    def __await__(self) -> Generator[Prompt, None, None]:
        yield self.prompt


def _drive(procedure: Coroutine[Any, Any, None]) -> Prompt | None:
    try:
        prompt: Prompt = procedure.send(None)
    except StopIteration:
        return None
    procedure.close()
    return prompt


class Context(Generic[S]):
    """A procedure's only way to the outside: the state, the dice, the log and the players."""

    def __init__(
        self, game: Game[S, Any], state: S, chance: Chance, script: Script, mode: DiceMode
    ) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Event] = []
        self.shown = 0
        """So many events may have reached the screens at a prompt, and can no longer be changed."""
        self.interrupting = False
        """True while a tool runs in the middle of another action."""
        self.audience: Audience = None
        """Who may learn of the rolls and events that follow, while a procedure narrows it."""
        self.after_tool: Callable[[], None] | None = None
        """Lets the interrupted procedure catch up with what a tool has changed."""
        self.answerer: Callable[[str], str] | None = None
        """Gives the seat that answers for a seat just now, where that can be another."""
        self._game = game
        self._script = script
        self._mode = script.mode or mode
        self._asked: Counter[str] = Counter()
        self._reached: set[str] = set()
        self._answered: set[str] = set()

    @property
    def has_answers(self) -> bool:
        """Whether the running command has had dice rolled or a question answered."""
        return bool(self._answered) and not self.interrupting

    def run(self) -> Prompt | None:
        """Run the script's command. Returns the prompt that it stopped at, if any."""
        prompt = _drive(self._game.run(self, self._script.command))
        # They refer back to this context, and a cycle would be left to the collector.
        self.after_tool = self.answerer = None
        overridden = {key for key, _tool in self._script.overrides}
        if self._script.answers.keys() - self._answered or overridden - self._reached:
            raise ScriptMismatch
        return prompt

    def interrupt(self, tool: Command) -> None:
        """Use a tool at this point, if it is still on offer."""
        offers = self._game.offers(self.state, GAME_MASTER, tool.subject, None)
        try:
            next(offer for offer in offers if offer.verb == tool.verb).check(tool)
        except (StopIteration, Refusal):
            raise ScriptMismatch from None
        self.use(tool)

    def use(self, tool: Command) -> None:
        """Run a tool that cannot ask, and that does not pass the turn on."""
        self.shown = len(self.events)
        self.interrupting, audience, self.audience = True, self.audience, None
        try:
            if _drive(self._game.run(self, tool)):
                raise Refusal(ANSWER_FIRST())
        finally:
            self.interrupting, self.audience = False, audience
        if self.after_tool:
            self.after_tool()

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
        """Have a seat pick an option. With one there is no question, and with none no answer.

        `options` is called after any override made at this point, which may have changed them.
        """
        key = self._reach_prompt(key)
        choices = tuple(options())
        if len(choices) < 2:
            return choices[0] if choices else None
        answer = await self._answer(Prompt(key, seat, text, rule, choices, personal=personal))
        return next(option for option in choices if option.id == answer.value)

    async def ask(self, key: str, question: Callable[[str], Prompt]) -> Answer:
        """Put a question even if it has only one option, or takes a typed answer.

        `question` is given its key, after any override made at this point.
        """
        return await self._answer(question(self._reach_prompt(key)))

    async def roll(
        self, key: str, seat: str, text: Message, dice: Callable[[], Roll], rule: str
    ) -> tuple[str, ...] | int:
        """Roll and log the faces, or return the outcome that the game master gave instead.

        `dice` is called after any override made at this point, which may have changed the pool.
        """
        key = self._reach_prompt(key)
        return await self._throw(key, seat, text, dice(), rule)

    async def roll_or(
        self,
        key: str,
        seat: str,
        text: Message,
        dice: Callable[[], Roll],
        instead: Callable[[], Iterable[Option]],
        rule: str,
    ) -> tuple[str, ...] | int | Option:
        """A roll that the seat may pass up for an option, in one question whoever rolls."""
        key = self._reach_prompt(key)
        roll, choices = dice(), tuple(instead())
        if roll.count and choices:
            mode: DiceMode = "app" if self._mode == "app" else "real"
            answer = await self._answer(Prompt(key, seat, text, rule, choices, roll, mode))
            if chosen := next((option for option in choices if option.id == answer.value), None):
                return chosen
        return await self._throw(key, seat, text, roll, rule)

    async def _throw(
        self, key: str, seat: str, text: Message, roll: Roll, rule: str
    ) -> tuple[str, ...] | int:
        if roll.count == 0:
            return ()
        script, earlier = self._script, self._earlier(key, text, roll)
        if self._mode == "app" or roll.by_app:
            # Written down, so that a change of mode cannot reopen this roll.
            script.answers.setdefault(key, Answer(APP_ROLLS))
        if earlier:
            script.answers.setdefault(key, Answer(faces=earlier))
        mode: DiceMode = "outcome" if self._mode == "outcome" and roll.outcome else "real"
        answer = await self._answer(Prompt(key, seat, text, rule, roll=roll, mode=mode))
        if isinstance(answer.value, int):
            return answer.value
        faces = answer.faces or tuple(self.chance.roll(roll.die) for _die in range(roll.count))
        faces = earlier or faces
        script.thrown[key] = Throw(text, faces)
        for position in script.struck.get(key, ()):
            faces = faces[:position] + faces[position + 1 :]
        # A pool can do without any die, but a roll on a table needs its one.
        spare = key if not roll.whole and (roll.detail or len(faces) > 1) else ""
        tapped = roll.die.faces if answer.faces and not earlier else ()
        self.events.append(
            Event(text, rule, "roll", self.audience, faces, roll.detail, spare, tapped_from=tapped)
        )
        return faces

    def _earlier(self, key: str, text: Message, roll: Roll) -> tuple[str, ...]:
        """The faces that this roll has already shown. Those of a different roll are forgotten."""
        script = self._script
        if throw := script.thrown.get(key):
            if len(throw.faces) == roll.count and (key in script.answers or throw.text == text):
                return throw.faces
            del script.thrown[key]
            script.struck.pop(key, None)
        return ()

    def _reach_prompt(self, name: str) -> str:
        if self.interrupting:
            raise Refusal(ANSWER_FIRST())
        self._asked[name] += 1
        key = name if self._asked[name] == 1 else f"{name}#{self._asked[name]}"
        self._reached.add(key)
        for waiting, tool in self._script.overrides:
            if waiting == key:
                self.interrupt(tool)
        return key

    async def _answer(self, prompt: Prompt) -> Answer:
        self.shown = len(self.events)
        if prompt.key not in self._script.answers:
            if prompt.roll and self.audience == (MASTER,):
                # To be asked for a secret roll would tell a player what it is for.
                prompt = replace(prompt, seat=MASTER)
            personal = prompt.personal or prompt.seat == self._script.personal
            seat = self.answerer(prompt.seat) if self.answerer else prompt.seat
            await _Pause(replace(prompt, seat=seat, personal=personal))
        answer = self._script.answers[prompt.key]
        if not prompt.fits(answer):
            raise ScriptMismatch
        self._answered.add(prompt.key)
        return answer
