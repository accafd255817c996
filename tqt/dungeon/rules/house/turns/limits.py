"""The pack's words for a short turn, which mean the same with action points or without."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.rounds.actions import cut_short, hold_to_one
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

MOVE_OR_MAIN = phrase("move-or-main", _("%(who)s can move or act this turn, but not both."))
MISSES_TURN = phrase("misses-turn", _("%(who)s misses this turn."))


def move_or_main(referee: Referee, figure: Figure, section: str) -> None:
    hold_to_one(referee, figure)
    referee.tell(figure, MOVE_OR_MAIN(who=referee.name(figure)), section)


def miss_turn(referee: Referee, figure: Figure, section: str) -> None:
    """Or what is left of it."""
    cut_short(referee, figure)
    referee.end_move(figure)
    referee.tell(figure, MISSES_TURN(who=referee.name(figure)), section)
