"""An ending that a special rule has called for, once the action in hand is over (17.6)."""

from tqt.dungeon.model.marks import Names
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.turns import end_adventure
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.firing import rule

ENDING = Names("ending")


@rule.on(hooks.turns.SETTLED)
async def end_now(referee: Referee, _nothing: None) -> None:
    for verdict in ENDING.pop(referee.state):
        done = all(each.id in referee.state.achieved for each in referee.adventure.objectives)
        await end_adventure(referee, won=done if verdict == "objectives" else verdict == "won")
