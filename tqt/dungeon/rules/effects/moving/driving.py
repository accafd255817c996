"""One figure pushes another back, and may step in after it (2)."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.cards.traits import shunning
from tqt.dungeon.rules.basic.moving.steps import enter, offer_push
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.engine.prompts import Option
from tqt.engine.words import Message, ngettext, phrase, term
from tqt.engine.words import gettext_noop as _

MOST_SQUARES = 24

ON_CARD = phrase("on-card", _("%(card)s: %(text)s"))
FOLLOW = phrase("follow", _("Does %(who)s follow?"))
STEP_IN = phrase("step-in", _("Step in"))
STEPS_IN = phrase("steps-in", _("%(who)s steps in."))
STAY = phrase("stay", _("Stay"))
FOLLOW_BY_HAND = phrase(
    "onslaught.by-hand",
    ngettext(
        "%(who)s may push %(target)s %(n)s square on the board, and step in after it.",
        "%(who)s may push %(target)s %(n)s squares on the board, stepping in each time.",
    ),
)
BY_HAND = phrase(
    "push-back.by-hand",
    ngettext(
        "%(who)s may push %(target)s %(n)s square on the board.",
        "%(who)s may push %(target)s %(n)s squares on the board.",
    ),
)


class PushBack(Effect, frozen=True):
    """The card's bearer pushes, or else the one who did it, and may stop after any square."""

    squares: Annotated[Number, about(_("Up to so many squares"))] = 1
    follow: Annotated[
        bool,
        about(
            _("The pusher may step in after it"),
            hint=_("The two must then be adjacent for each square."),
        ),
    ] = False

    label = _("They may be pushed back, and followed")
    group = headings.MOVING
    sentence = _("%(figure)s may be pushed back. Squares, at most: %(squares)s.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, pusher = on.figure, on.source or on.happening.actor
        count = min(await work_out(self.squares, referee, on), MOST_SQUARES)
        follower = pusher if self.follow and pusher is not figure else None
        if count < 1 or (follower and not follower.on_board):
            return
        if pusher and not referee.measures(follower or figure, figure):
            names = {"who": referee.name(pusher), "target": referee.name(figure)}
            line = (FOLLOW_BY_HAND if follower else BY_HAND)(n=count, **names)
            referee.tell(figure, _with_card(on, line), on.section, "reminder")
            return
        seat = pusher.seat if pusher and pusher is not figure else on.chooser
        for _square in range(count):
            if follower and not (follower.on_board and figure in referee.neighbours(follower)):
                return
            before = referee.squares(figure)
            if not await offer_push(referee, seat, figure, on.section):
                return
            if follower:
                await _follow(referee, follower, before, on)

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        return (
            say(_("%s The pusher may step in after it each time."), said) if self.follow else said
        )

    def impact(self) -> Impact:
        return Impact(moves=True, harm=0.1)


def _with_card(on: EffectContext, text: Message) -> Message:
    return ON_CARD(card=term(on.card), text=text) if on.card else text


async def _follow(
    referee: Referee, figure: Figure, left: tuple[Square, ...], on: EffectContext
) -> None:
    def options() -> list[Option]:
        able = figure.on_board and not (figure.sunk or figure.helpless)
        shunned = (gait.no_entry | gait.no_stop for gait in shunning(referee, figure))
        vacated = set(left).difference(*shunned)
        free = [at for at in referee.free(referee.around(figure)) if able and at in vacated]
        return [Option("yes", STEP_IN(), square=free[0]), Option("no", STAY())] if free else []

    text = _with_card(on, FOLLOW(who=referee.name(figure)))
    choice = await referee.choose("follow", figure.seat, text, options, on.section)
    if choice and choice.square:
        referee.tell(figure, STEPS_IN(who=referee.name(figure)), on.section)
        await enter(referee, figure, choice.square, "pushed")
