"""What one special rule can do to another, and know of it. They are called by name."""

from typing import Annotated, Literal

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Quantity
from tqt.dungeon.model.terms import Say
from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerKind
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import history
from tqt.dungeon.rules.special.firing import fire
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("Other rules")

RuleName = Annotated[str, about(_("Which rule"), refers="rule")]


class Called(TriggerKind):
    label = sentence = _("Another rule sets it off")
    affected = _("It affects the same figure as that rule does.")
    on_cards = False
    group = GROUP
    order = 300

    def wording(self, trigger: Trigger, say: Say) -> Message:
        return say(_("Another rule sets off “%(name)s”") if trigger.name else self.sentence)

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        return FireRule(trigger.name) in party.adventure.effects


class FireRule(Effect, frozen=True):
    """That rule's own conditions and its number of times still count."""

    rule: RuleName

    label = _("Set off another rule")
    group = GROUP
    sentence = _("Set off the rule “%(rule)s”.")
    places = IN_RULES
    needs_target = False
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        rules = history.named(referee, self.rule)
        for kind in dict.fromkeys(type(live.trigger.definition) for live in rules):
            await fire(referee, kind, lambda each: each.name == self.rule, on.target, on.happening)


class SwitchRule(Effect, frozen=True):
    rule: RuleName
    to: Annotated[
        Literal["on", "off"],
        about(_("Switch it"), names={"on": _("On from now"), "off": _("Off from now")}),
    ] = "on"

    label = _("Switch another rule on or off")
    group = GROUP
    places = IN_RULES
    needs_target = False
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for live in history.named(referee, self.rule):
            history.switch(referee, live, on=self.to == "on")

    def wording(self, say: Say) -> Message:
        is_on = self.to == "on"
        return say(
            _("Switch on the rule “%(rule)s”.") if is_on else _("Switch off the rule “%(rule)s”.")
        )


class TimesFired(Quantity, frozen=True):
    rule: RuleName

    label = _("How often a rule has fired")
    sentence = _("the times that “%(rule)s” has fired")
    order = 60

    def read(self, scene: Scene, on: EffectContext) -> int:
        rules = history.named(scene, self.rule)
        return sum(history.times_fired(scene, live, on.target) for live in rules)
