"""Effects that happen some rounds later, or several times."""

from typing import Annotated

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Number, work_out
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.effects.flow.branching import GROUP, Then
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import limits, waiting
from tqt.dungeon.rules.special.firing import run
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

_PARTS = {"start": _("As that round begins"), "end": _("As that round ends")}
_SENTENCES = {
    ("end", 0): _("As this round ends: %(then)s"),
    ("start", 1): _("As the next round begins: %(then)s"),
    ("end", 1): _("As the next round ends: %(then)s"),
    ("end", None): _("%(rounds)s rounds later, as the round ends: %(then)s"),
    ("start", None): _("%(rounds)s rounds later, as the round begins: %(then)s"),
}


class Later(Effect, frozen=True):
    rounds: Annotated[Number, about(_("Rounds later"), hint=_("0 for the end of this round."))] = 1
    part: Annotated[waiting.PartOfRound, about(_("At what point"), names=_PARTS)] = "start"
    then: Then = ()

    label = _("Some rounds later")
    group = GROUP
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        rounds = max(0, await work_out(self.rounds, referee, on))
        waiting.put_off(referee, self.then, on, rounds, self.part if rounds else "end")

    def wording(self, say: Say) -> Message:
        rounds = self.rounds if isinstance(self.rounds, int) and self.rounds < 2 else None
        if rounds is not None and rounds <= 0:
            return say(_SENTENCES["end", 0])
        return say(_SENTENCES[self.part, rounds])

    @property
    def is_empty(self) -> bool:
        return not self.then


class Repeat(Effect, frozen=True):
    times: Annotated[Number, about(_("How many times"), initial=2)]
    then: Then = ()

    label = _("Do something several times")
    group = GROUP
    sentence = _("%(times)s times over: %(then)s")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for _time in range(min(await work_out(self.times, referee, on), limits.MOST_RUNS + 1)):
            await run(referee, self.then, on)

    @property
    def is_empty(self) -> bool:
        return not self.then
