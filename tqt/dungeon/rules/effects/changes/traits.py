"""Giving a figure traits and spells, and taking them away."""

from typing import Annotated

from msgspec import Meta

from tqt.dungeon.model.cards import DRAFT_ELEMENTS, DraftElement
from tqt.dungeon.model.changes import GRANTED, teach
from tqt.dungeon.model.effects import IN_RULES, Amount, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.figures.standing import Qualities, Shown
from tqt.dungeon.model.named import MAX_NAME
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.basic.setup import draft
from tqt.dungeon.rules.basic.spells import decks, magic
from tqt.dungeon.rules.effects.changes.values import GROUP
from tqt.dungeon.rules.effects.magic.forget import FORGETS
from tqt.dungeon.rules.figures import standing
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

GAINS = phrase("trait.gains", _("%(who)s now has: %(trait)s."))
LEARNS = phrase("learns-spell", _("%(who)s gains a spell."))
DRAFTS_AGAIN = phrase("drafts-again", _("%(who)s gives back the drafted spells."))
NO_MAGIC = phrase("useless.no-magic", _("%(who)s has no magic ability"))
NOT_UNDER = phrase("useless.not-under", _("%(who)s does not have that condition"))


class GiveTrait(Effect, frozen=True):
    """One of the same name takes the place of the older."""

    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME), about(_("Name"))]
    have: Annotated[Qualities, about(_("Has"))]
    turns: Annotated[
        int,
        Meta(ge=0, le=99),
        about(_("For how many turns"), hint=_("0 for the rest of the adventure.")),
    ] = 0
    shown: Shown = False

    label = _("Give them a trait or an immunity")
    group = GROUP
    sentence = _("%(figure)s gains “%(name)s”: %(have)s.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, numbers = on.figure, standing.numbers(referee, self.have, on)
        trait = self.have.as_trait(self.name, shown=self.shown, turns=self.turns, **numbers)
        GRANTED[figure] = [*(each for each in GRANTED[figure] if each.title != self.name), trait]
        line = GAINS(who=referee.name(figure), trait=term(self.name))
        referee.log(line, on.section, "magic", public=self.shown and referee.is_seen(figure))

    def wording(self, say: Say) -> Message:
        lasting = _("%(figure)s gains “%(name)s”: %(have)s. Turns: %(turns)s.")
        return say(lasting if self.turns else self.sentence)

    @property
    def is_empty(self) -> bool:
        return self.have == Qualities()


class TakeTrait(Effect, frozen=True):
    name: Annotated[
        str,
        Meta(max_length=MAX_NAME),
        about(_("Name"), hint=_("Empty for all that it was given, and a monster's immunities.")),
    ] = ""

    label = _("Take away a trait that was given")
    group = GROUP
    sentence = _("%(figure)s loses “%(name)s”.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        ended = [each for each in GRANTED[on.figure] if self.name in ("", each.title)]
        standing.revoke(referee, on.figure, ended)

    def wording(self, say: Say) -> Message:
        return say(
            self.sentence if self.name else _("%(figure)s loses every trait that a rule gave.")
        )


class EndCondition(Effect, frozen=True):
    condition: Annotated[str, about(_("Condition"), refers="condition")]

    label = _("One of their conditions ends")
    group = GROUP
    sentence = _("%(figure)s is rid of the condition %(condition)s.")
    places = IN_RULES
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        ended = [each for each in on.figure.conditions if each.condition == self.condition]
        traits.lift(referee, on.figure, ended)

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        is_under = any(each.condition == self.condition for each in on.figure.conditions)
        return None if is_under else NOT_UNDER(who=scene.name(on.figure))


class GiveSpell(Effect, frozen=True):
    """It costs no MP, comes from no deck, and does not outlast the adventure."""

    spell: Annotated[str, about(_("Spell"), refers="spell")]
    casts: Annotated[Amount, about(_("Times that it can be cast"))] = 1

    label = _("Give them a spell")
    group = GROUP
    sentence = _("%(figure)s may cast %(spell)s, at no cost. Casts: %(casts)s.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        """The line is the same whatever it held, since its hand is a secret (3.6·F)."""
        figure = on.figure
        if figure.id in referee.state.figures:
            draft.fill_hand(referee, figure)
        teach(figure, self.spell, self.casts)
        referee.tell(figure, LEARNS(who=referee.name(figure)), on.section, "magic")


class TakeSpell(Effect, frozen=True):
    spell: Annotated[str, about(_("Spell"), refers="spell")]

    label = _("Take a certain spell from them")
    group = GROUP
    sentence = _("%(figure)s loses the spell %(spell)s.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        """Only its own seat learns whether it had the card (3.6·F)."""
        figure = on.figure
        if self.spell in (figure.hand or ()):
            decks.discard(referee, figure, self.spell)
            with referee.only_for(figure.seat):
                referee.log(FORGETS(who=referee.name(figure)), on.section, "magic")

    def impact(self) -> Impact:
        return Impact(spells_lost=1)


class DraftAgain(Effect, frozen=True):
    without: Annotated[
        tuple[DraftElement, ...],
        about(_("Elements left out of the draft"), names=DRAFT_ELEMENTS),
    ] = ()

    label = _("They draft their spells again")
    group = GROUP
    sentence = _("%(figure)s gives back the drafted spells, and drafts again.")
    places = IN_RULES
    for_adventurers = True
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure = on.figure
        if self.obstacle(referee, on):
            return
        # Their cards return to the hand, and would be more than a draft gives (11.4).
        magic.end_spells_of(referee, figure)
        referee.tell(figure, DRAFTS_AGAIN(who=referee.name(figure)), on.section, "magic")
        await draft.draft_again(referee, figure, self.without)

    def obstacle(self, scene: Scene, on: EffectContext) -> Message | None:
        can = on.figure.is_adventurer and scene.sheet(on.figure).magic
        return None if can else NO_MAGIC(who=scene.name(on.figure))

    def wording(self, say: Say) -> Message:
        fewer = _("%(figure)s gives back the drafted spells, and drafts again without %(without)s.")
        return say(fewer if self.without else self.sentence)
