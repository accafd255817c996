"""Simultaneous Defense and Saving Rolls: the second pair is thrown with the first."""

from tqt.engine.events import Event
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.questcards import hooks
from tqt.questcards.basic import rolling
from tqt.questcards.hooks import Throw
from tqt.questcards.judging import Dice
from tqt.questcards.scene import Referee

rule = Rule("simultaneous", _("Simultaneous rolls"), "")

BOTH = phrase("qc.both-pairs", _("%(detail)s. The last two dice are the defense, if one is due"))


@rule.on(hooks.THROW)
async def two_pairs(referee: Referee, wanted: Throw) -> Dice:
    player, roll, text, detail = wanted
    if roll in ("defense", "saving"):
        dice = referee.spare.pop(player.id)
        faces = tuple(map(str, dice))
        referee.context.events.append(Event(text, tone="roll", faces=faces, detail=detail))
        return dice
    a, b, c, d = await rolling.throw(referee, roll, player, text, 4, BOTH(detail=detail))
    referee.spare[player.id] = c, d
    return a, b
