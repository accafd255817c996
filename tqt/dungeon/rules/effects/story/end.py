"""The adventure ends once the action in hand is over (17.6)."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.ending import ENDING
from tqt.engine.words import Message, pgettext_noop
from tqt.engine.words import gettext_noop as _

_VERDICTS = {True: "won", False: "lost", None: "objectives"}
_NAMES = {True: pgettext_noop("the party", "Wins"), False: _("Loses")}
_IN_PRINT = {True: _("The adventure ends, won."), False: _("The adventure ends, lost.")}


class End(Effect, frozen=True):
    won: Annotated[
        bool | None,
        about(_("The party"), unset=_("Wins if the objectives are ticked"), names=_NAMES),
    ] = None
    ending: Annotated[
        str,
        about(
            _("Ending"),
            hint=_("A named ending says for itself whether the party wins."),
            refers="ending",
            unset=_("Whichever fits"),
            in_play=False,
        ),
    ] = ""

    label = _("End the adventure")
    group = headings.STORY
    sentence = _("The adventure ends.")
    order = 9, 38
    places = ("adventure",)
    needs_target = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        ENDING[referee.state] = [_VERDICTS[self.won], *filter(None, [self.ending])]

    def impact(self) -> Impact:
        return Impact(ends=True)

    def wording(self, say: Say) -> Message:
        if self.ending:
            return say(_("The adventure ends: “%(ending)s”."))
        return say(self.sentence if self.won is None else _IN_PRINT[self.won])
