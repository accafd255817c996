"""An ending that a special rule has called for, once the action in hand is over (17.6)."""

from tqt.dungeon.model.marks import Names
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.turns import end_adventure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import rule

ENDING = Names("ending")
"""The verdict, and then the name of the ending if there is one."""


@rule.on(hooks.turns.SETTLED)
async def end_now(referee: Referee, _nothing: None) -> None:
    if called := ENDING.pop(referee.state):
        won = None if called[0] == "objectives" else called[0] == "won"
        await end_adventure(referee, won=won, ending="".join(called[1:]))


@rule.on(hooks.adventure.ADVENTURE_ENDS)
async def forget_the_call(referee: Referee, _won: bool) -> None:
    """It is ending already, and must not end again if the EW plays on."""
    ENDING.pop(referee.state)
