"""The EW's switch that keeps the odds from the players."""

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.referee import Referee
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("odds", _("Odds"), "19.1")

HIDDEN = Tally("odds_hidden")

SET = phrase("odds.set", _("Change who sees the odds"))
NOW_HIDDEN = phrase("odds.hidden", _("The Warlock hides the odds."))
NOW_SHOWN = phrase("odds.shown", _("The Warlock shows the odds."))


def offer() -> Offer:
    return Offer("odds", "", MASTER, SET(), values=("shown", "hidden"), tool=True)


@rule.on(hooks.verb("odds"))
async def set_odds(referee: Referee, command: Command) -> None:
    hidden = command.value == "hidden"
    if hidden != bool(HIDDEN[referee.state]):
        HIDDEN[referee.state] = hidden
        referee.log(NOW_HIDDEN() if hidden else NOW_SHOWN(), tone="ruling")
