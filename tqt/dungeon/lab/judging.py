"""The EW's ruling on objectives that nothing in an adventure ticks, which no bot can make.

They count as achieved once the party has explored and cleared all that it can walk to.
"""

from functools import cached_property

from msgspec.structs import replace

from tqt.dungeon.basic_rules import BASIC_RULES
from tqt.dungeon.checking.reachability import board_of, reachable
from tqt.dungeon.model.adventure import Adventure, Prop
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.figures.sides import is_monster
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure, State
from tqt.dungeon.rules.goals.objectives import standing
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.engine.hooks import Ruleset

Ruling = tuple[str, str]
"""One of the EW's verbs, and its value."""


class ObjectiveJudge:
    def __init__(self, adventure: Adventure, content: Content) -> None:
        self._adventure, self._content = adventure, content
        self._board = board_of(adventure, content)
        ticked = {effect.impact().achieves for effect in adventure.effects}
        self._needed = [each for each in adventure.objectives if not each.optional]
        left_to_the_ew = (each for each in self._needed if not each.wins_by_itself)
        self.objectives = [each.id for each in left_to_the_ew if each.id not in ticked]
        """The objectives that it must rule on."""

    @cached_property
    def _setting(self) -> Setting:
        return Setting(self._adventure, self._content, Ruleset(BASIC_RULES))

    @cached_property
    def _ground(self) -> set[Square]:
        """Every room and corridor that the party can get into before the ruling."""
        adventure = self._adventure
        triggers = tuple(each for each in adventure.triggers if each.after not in self.objectives)
        reached = reachable(replace(adventure, triggers=triggers), self._content)
        return reached.union(*map(self._board.area, reached))

    @cached_property
    def _areas(self) -> set[tuple[Square, ...]]:
        return set(map(self._board.area, self._ground))

    @cached_property
    def _has_exit(self) -> bool:
        return not reachable(self._adventure, self._content).isdisjoint(self._adventure.exits)

    @property
    def unreachable_monsters(self) -> int:
        return sum(monster.at not in self._ground for monster in self._adventure.monsters)

    def rulings(self, state: State, *, new_turn: bool) -> list[Ruling]:
        """What the EW does next. The way out takes long to trace, and so waits for a new turn."""
        if not self.objectives or state.phase != "playing":
            return []
        waiting = [id for id in self.objectives if standing(state, id) == "open"]
        if waiting and self._is_cleared(state) and self._is_explored(state):
            return [("score", id) for id in waiting]
        done = all(each.id in state.achieved for each in self._needed)
        if done and not self._has_exit:
            return [("finish", "won")]
        if new_turn and state.rocks and self._has_exit and self._is_shut_in(state):
            someone_left = any(figure.status == "left" for figure in _party(state))
            return [("finish", "won" if done and someone_left else "lost")]
        return []

    def is_won(self, state: State) -> bool:
        """A win that depends on its ruling counts only if an adventurer survives."""
        survivor = any(f.status == "left" or (f.on_board and not f.helpless) for f in _party(state))
        return state.won and (survivor or not self.objectives)

    def _is_cleared(self, state: State) -> bool:
        monsters = (*state.figures.values(), *state.hidden_monsters.values())
        standing = (each for each in monsters if each.on_board and is_monster(each))
        scene = Scene(self._setting, state)
        return not any(each.square in self._ground and scene.can_act(each) for each in standing)

    def _is_explored(self, state: State) -> bool:
        index = self._board.index
        return all(any(state.revealed[index(square)] for square in area) for area in self._areas)

    def _is_shut_in(self, state: State) -> bool:
        """Whether fallen rocks keep everybody from the exits."""
        adventure, party = self._adventure, [each for each in _party(state) if each.on_board]
        squares = {each.square for each in party}
        rocks = [Prop("fallen_rock", square) for square in state.rocks if square not in squares]
        now = replace(adventure, props=(*adventure.props, *rocks), starts=tuple(squares))
        return reachable(now, self._content).isdisjoint(adventure.exits)


def _party(state: State) -> list[Figure]:
    return [state.figures[id] for id in state.party]
