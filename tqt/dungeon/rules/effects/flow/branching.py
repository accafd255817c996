"""Effects that happen only if something is so, or that happen to other figures."""

from typing import Annotated

from tqt.dungeon.model.effects import IN_RULES, Effect, Effects
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicates
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import Say, within
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.predicates.logic import all_pass
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.firing import run
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("Who, if and when")

Then = Annotated[Effects, about(_("Then"), place="same")]
Otherwise = Annotated[Effects, about(_("Otherwise"), place="same")]


class If(Effect, frozen=True):
    provided: Annotated[Predicates, about(_("If"))]
    then: Then = ()
    otherwise: Otherwise = ()

    label = _("If something is so")
    group = GROUP
    sentence = _("If %(provided)s: %(then)s")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        is_so = await all_pass(referee, self.provided, on)
        await run(referee, self.then if is_so else self.otherwise, on)

    def wording(self, say: Say) -> Message:
        said = say(self.sentence)
        return say(_("%(said)s Otherwise: %(otherwise)s"), said=said) if self.otherwise else said

    @property
    def is_empty(self) -> bool:
        return not (self.then or self.otherwise)


class For(Effect, frozen=True):
    """Its effects fall on other figures, one after another."""

    who: Annotated[Who, about(_("Who"))]
    then: Then = ()

    label = _("Do something to other figures")
    group = GROUP
    sentence = _("For %(who)s: %(then)s")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for figure in await selecting.pick_figures(referee, self.who, on):
            with referee.secret_if_unseen(figure):
                await run(referee, self.then, on.about(figure))

    def turns_to(self, field: str, say: Say) -> Message | None:
        return self.who.again(say.of(self.who)) if field == "then" else None

    def wording(self, say: Say) -> Message:
        only = self.then[0] if len(self.then) == 1 else None
        # "Each adventurer loses 1 LP" needs no "for".
        is_one = self.who.name(say) or self.who in (Who("actor"), Who("victim"), Who("bearer"))
        if only and "%(figure)s" in only.sentence and (is_one or not any(within(only))):
            return only.wording(say.of(only, about=say("%(who)s")))
        return say(self.sentence)

    @property
    def is_empty(self) -> bool:
        return not self.then
