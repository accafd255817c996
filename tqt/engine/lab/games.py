"""One seeded game, from its set-up to its outcome."""

import traceback
from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2b
from pathlib import Path
from typing import Any, Literal, Protocol

from msgspec import Struct

from tqt.engine import bots
from tqt.engine.commands import Command, Square
from tqt.engine.match import Match, Step
from tqt.engine.seats import GAME_MASTER, MASTER

MOST_ROUNDS = 150
MOST_COMMANDS = 20_000
LARGEST_SEED = 2**32 - 1

Verdict = Literal["won", "lost", "stalled", "error"]


class Wound(Struct, frozen=True):
    who: str
    amount: int
    source: str
    """The name of the enemy or card that dealt it, or nothing for any other cause."""
    square: Square | None = None


class Outcome(Struct, frozen=True):
    seed: int
    verdict: Verdict
    rounds: int = 0
    dead: tuple[str, ...] = ()
    wounds: tuple[Wound, ...] = ()
    why: str = ""
    """For a stall, "rounds", "commands" or "stuck". For an error, what was raised and where."""


class Judging(Struct, frozen=True):
    """What counts as a win."""

    by: Literal["objectives", "exploring"] = "objectives"
    """With "exploring", what only the game master can judge is met by exploring and clearing."""
    unreachable_monsters: int = 0
    """Those that such a win leaves out."""


class Experiment(Protocol):
    """A game with its rules and party. It is pickled for the workers."""

    @property
    def party(self) -> Mapping[str, str]:
        """The name of each seat that is reported on."""

    @property
    def judging(self) -> Judging: ...

    def play(self, seed: int) -> Outcome: ...


def seeds(seed: int, games: int) -> list[int]:
    """The first is the run's own, so any game can be played again as a run of one."""
    digests = (blake2b(f"{seed}/{n}".encode(), digest_size=4).digest() for n in range(1, games))
    return [seed, *map(int.from_bytes, digests)]


def play(experiment: Experiment, seed: int) -> Outcome:
    """Whatever goes wrong is an outcome too, so that one bad game does not end a run."""
    try:
        return experiment.play(seed)
    except Exception as error:
        return failure(seed, error)


def failure(seed: int, error: Exception) -> Outcome:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(frame.filename).name}:{frame.lineno}"
    what = " ".join([f"{type(error).__name__}:", str(error), *getattr(error, "__notes__", ())])
    return Outcome(seed, "error", why=f"{what} ({where})")


def set_up(match: Match[Any, Any], commands: Iterable[tuple[str, str]]) -> Match[Any, Any]:
    """The game master's commands, each a verb and its subject."""
    for verb, subject in commands:
        match = match.submit(GAME_MASTER, Command(verb, subject, match.stamp(MASTER))).match
    return match


def play_out(
    match: Match[Any, Any],
    players: Mapping[str, bots.Bot],
    most_rounds: int,
    watch: Callable[[Step[Any, Any]], Match[Any, Any]] = lambda step: step.match,
) -> tuple[Match[Any, Any], str]:
    """The last position, and why it stalled if it did. A state needs a `phase` and a `round`.

    `watch` sees each step, and returns the match to go on from.
    """
    seat = ""
    for _command in range(MOST_COMMANDS):
        if match.state.phase == "ended" and not match.prompt:
            return match, ""
        if match.state.round > most_rounds:
            return match, "rounds"
        choice = bots.next_command(match, players, seat)
        if choice is None:
            return match, "stuck"
        seat, command = choice
        try:
            step = match.submit(bots.window_of(match, seat).viewer, command)
        except Exception as error:
            error.add_note(f"[round {match.state.round}, {seat}: {command.verb} {command.subject}]")
            raise
        # A game master with no turn of its own still gets a word in, once in each round.
        seat = seat if step.match.state.round == match.state.round else MASTER
        match = watch(step)
        # The game master may have something to do out of turn, such as placing what was found.
        if any(event.tone in ("reveal", "round") for event in step.events):
            seat = MASTER
    return match, "commands"
