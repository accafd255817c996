"""Gaining a condition, and shedding the harmful ones."""

from typing import Annotated

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import Amount, Effect, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.state import Affliction
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.hooks.effects import EffectContext, Onset
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

AFFLICTED = phrase("afflicted", _("%(who)s: %(condition)s. %(text)s"))
IS_IMMUNE = phrase("useless.immune", _("%(who)s is immune"))


class Afflict(Effect, frozen=True):
    """A condition, good or bad. A lasting spell's goes with the spell, whatever `turns` says."""

    condition: Annotated[str, about(_("Condition"), refers="condition")]
    turns: Annotated[Amount, about(_("For how many turns"), on_cards=About(_("Turns")))] = 1
    """How many of the bearer's turns end before it does."""

    label = _("They get a condition")
    group = headings.STATES
    card_label = _("Gain a condition")
    sentence = _("%(figure)s gets the condition %(condition)s (turns: %(turns)s).")
    order = 23, 13
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        """The same condition twice does not add up: the newer takes its place."""
        figure, condition = on.figure, referee.content.conditions[self.condition]
        who, onset = referee.name(figure), Onset(self.condition, on)
        referee.rules.notify(hooks.effects.AFFLICTING, referee, onset)
        if onset.replaced:
            return
        if referee.is_immune(figure, *condition.tags):
            referee.tell(figure, traits.IMMUNE(who=who))
            return
        figure.conditions = [each for each in figure.conditions if each.condition != self.condition]
        turns = 0 if on.spell else self._turns(referee, on)
        figure.conditions.append(Affliction(self.condition, turns, on.spell))
        message = AFFLICTED(who=who, condition=term(condition.name), text=term(condition.text))
        referee.tell(figure, message, tone="magic")

    def _turns(self, scene: Scene, on: EffectContext) -> int:
        """A card counts on being used on oneself in one's turn, and on an enemy outside theirs."""
        state, figure, condition = scene.state, on.figure, scene.content.conditions[self.condition]
        own_turn = interlude.is_own_turn(state, figure)
        if on.source is figure and not on.square:
            return self.turns if own_turn else max(1, self.turns - 1)
        # What works as a turn begins has come too late for this one.
        too_late = own_turn and bool(condition.ap or condition.each_turn)
        spared = too_late or interlude.is_active_or_done(state, figure)
        if on.ruled:
            spent = interlude.is_spent_turn(scene, figure, at_its_start=too_late)
            return self.turns + (spent or (condition.harmful and bool(own_turn and figure.done)))
        return self.turns + (on.played and condition.harmful and spared)

    def why_useless(self, scene: Scene, on: EffectContext) -> Message | None:
        is_immune = scene.is_immune(on.figure, *scene.content.conditions[self.condition].tags)
        return IS_IMMUNE(who=scene.name(on.figure)) if is_immune else None

    def impact(self) -> Impact:
        return Impact(condition=self.condition, turns=self.turns)


class Cure(Effect, frozen=True):
    label = _("Their harmful conditions end")
    group = headings.STATES
    card_label = _("Shed harmful conditions")
    sentence = _("%(figure)s is rid of all harmful conditions.")
    order = 24, 14

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        conditions, figure = referee.content.conditions, on.figure
        harmful = [each for each in figure.conditions if conditions[each.condition].harmful]
        traits.lift(referee, figure, harmful)
        referee.rules.notify(hooks.effects.CURED, referee, figure)

    def impact(self) -> Impact:
        return Impact(cures=True)
