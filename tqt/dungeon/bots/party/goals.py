"""What the objectives on the screen ask of the party."""

from tqt.dungeon.model.grid import Square
from tqt.dungeon.views.goals import Aim, Goal
from tqt.dungeon.views.view import View

HURRY_ROUNDS = 20
"""With no more than these on a countdown, there is no time for searches and chests."""


class Mission:
    def __init__(self, view: View) -> None:
        self._goals = view.story.objectives if view.story else ()
        self._needed = [goal for goal in self._goals if not goal.optional]
        self._open = [(g, g.aim or Aim()) for g in self._needed if g.standing == "open"]

    @property
    def is_over(self) -> bool:
        """Nothing is left to do but leave, be it won or lost."""
        if any(goal.standing == "failed" for goal in self._needed):
            return True
        return bool(self._needed) and all(aim.leave and not aim.wait for _goal, aim in self._open)

    @property
    def is_unfinished(self) -> bool:
        return bool(self._open) and not self.is_over

    @property
    def is_urgent(self) -> bool:
        return any(_is_running_out(goal) and not aim.wait for goal, aim in self._open)

    @property
    def is_timed(self) -> bool:
        return any(goal.rounds is not None and not aim.wait for goal, aim in self._open)

    @property
    def must_stay(self) -> bool:
        """To leave before its countdown has run out would be to lose."""
        return any(aim.wait and goal.rounds for goal, aim in self._open)

    @property
    def only_waits(self) -> bool:
        return self.must_stay and all(aim.wait or aim.leave for _goal, aim in self._open)

    @property
    def places(self) -> list[tuple[Square, ...]]:
        return [aim.squares for _goal, aim in self._open if aim.squares]

    @property
    def quarry(self) -> set[str]:
        return {id for _goal, aim in self._open for id in aim.quarry}

    @property
    def progress(self) -> tuple[object, ...]:
        """It changes when the party gets somewhere, and not as time passes."""
        return tuple((goal.standing, goal.progress, goal.left) for goal in self._goals)


def _is_running_out(goal: Goal) -> bool:
    return goal.rounds is not None and goal.rounds <= HURRY_ROUNDS
