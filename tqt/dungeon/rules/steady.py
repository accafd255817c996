"""Answers that outlast a command. Most commands change one figure, and leave the rest as it was."""

from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from typing import Any, ParamSpec, TypeVar, cast

from tqt.dungeon.model.state import Figure, State
from tqt.dungeon.rules.scene import Scene

P = ParamSpec("P")
T = TypeVar("T")


class _Reading:
    """Stands in for a state, and notes each part of it that is read."""

    __slots__ = ("__dict__", "_state")

    def __init__(self, state: State) -> None:
        self._state = state

    def __getattr__(self, name: str) -> Any:
        value = self.__dict__[name] = getattr(self._state, name)
        return value


def steady(question: Callable[P, T]) -> Callable[P, T]:
    """Keeps the last answer while its arguments, and what it read of the state, are equal.

    It pays only if the question leaves `State.figures` alone, or is asked again of an equal state.
    Nobody may change the answer.
    """

    @wraps(question)
    def recall(scene: Scene, *args: Any, **options: Any) -> T:
        about = args[0].id if args and type(args[0]) is Figure else None
        key = question, about, *options.values()
        if kept := scene.setting.kept.get(key):
            given, parts, read, answer = kept
            if given == args and parts(scene.state) == read:
                return cast(T, answer)
        ask: Callable[..., T] = question
        if scene.answers is None:
            # This state may still change, and what was read of it would change too.
            return ask(scene, *args, **options)
        reading = cast(State, _Reading(scene.state))
        answer = ask(Scene(scene.setting, reading, at_rest=True), *args, **options)
        parts = attrgetter(*vars(reading))
        if "figures" in vars(reading):
            # It holds on to a whole state, so only the question's latest such answer is kept.
            scene.setting.kept.pop(scene.setting.kept.get(question), None)
            scene.setting.kept[question] = key
        scene.setting.kept[key] = args, parts, parts(scene.state), answer
        return answer

    return cast(Callable[P, T], recall)
