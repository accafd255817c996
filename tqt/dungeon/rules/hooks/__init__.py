"""Every moment and question of TseuQuesT that a rule can plug into, a module for each chapter.

    from tqt.dungeon.rules import hooks

    @rule.on(hooks.combat.ATTACK_DICE)
    def high_ground(scene: Scene, pool: Pool) -> Iterator[Part]: ...

A hook's kind says what its handlers look like. They run in the order of the rules in force.

    Query[Scene, About, Answer]   def handler(scene, about), which yields any number of answers
    Modifier[Scene, About]        the same, yielding the labelled `Part`s of a number
    Reaction[Referee, About]      async def handler(referee, about), which may roll and ask
    Notice[Referee, About]        def handler(referee, about), which may not roll or ask
    Slot[signature]               replaces a procedure, so only one rule in force may handle it

Handlers of queries and modifiers must change nothing: they also run to draw the screens.
"""

from collections.abc import Awaitable, Callable
from functools import cache

from tqt.dungeon.rules.hooks import (
    actions,
    adventure,
    bots,
    combat,
    dice,
    effects,
    exploring,
    harm,
    items,
    magic,
    movement,
    odds,
    positions,
    routes,
    sheets,
    turns,
)
from tqt.dungeon.rules.referee import Referee
from tqt.engine.commands import Command
from tqt.engine.hooks import Slot

__all__ = [
    "actions",
    "adventure",
    "aside",
    "bots",
    "combat",
    "dice",
    "effects",
    "exploring",
    "harm",
    "items",
    "magic",
    "movement",
    "odds",
    "positions",
    "routes",
    "sheets",
    "turns",
    "verb",
]


def aside(seat: str) -> str:
    """The subject of an offer that belongs to a seat, and not to one of its figures."""
    return f"@{seat}"


@cache
def verb(name: str) -> Slot[Callable[[Referee, Command], Awaitable[None]]]:
    """The procedure that carries out offers with this verb."""
    return Slot(name)
