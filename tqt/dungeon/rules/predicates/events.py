"""Details of the very thing that has set a rule off."""

from typing import Annotated, Literal

from tqt.dungeon.model.cards import Element
from tqt.dungeon.model.effects import flattened
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.terms import Say
from tqt.dungeon.model.triggers import SEARCH_NAMES, SearchKind
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Attempt, Draw
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.items import ItemEvent
from tqt.dungeon.rules.hooks.magic import Casting
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.scene import Scene
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("What is happening")

ATTACKS = ("attack", "attack_rolled", "defense_rolled", "attack_over")
HARM = ("wounding", "wounded", "dies", "kills", "death", "eliminated")

_MEANS = {
    "melee": _("a melee attack"),
    "shot": _("a shot"),
    "spell": _("a spell"),
    "trap": _("a trap"),
}
_ELEMENTS = {
    "aer": _("Aer"),
    "ignis": _("Ignis"),
    "terra": _("Terra"),
    "aqua": _("Aqua"),
    "chaos": _("Chaos"),
}
_PASSAGES = {"walked": _("on foot"), "pushed": _("by a push"), "teleported": _("by teleport")}


def strike_of(on: EffectContext) -> Strike | None:
    event = on.happening.event
    strike = event.strike if isinstance(event, Hurt | Throw) else event
    return strike if isinstance(strike, Strike) else on.strike


def _cause(on: EffectContext) -> EffectContext | None:
    """The card or trap behind a wound."""
    return event.cause if isinstance(event := on.happening.event, Hurt) else None


class DoneBy(Predicate, frozen=True):
    means: Annotated[Literal["melee", "shot", "spell", "trap"], about(_("By"), names=_MEANS)]

    label = _("It is a melee attack, a shot, a spell or a trap")
    group = GROUP
    sentence = _("it is by %(means)s")
    moments = (*ATTACKS, *HARM)
    order = 120

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        event, strike, cause = on.happening.event, strike_of(on), _cause(on)
        if self.means == "trap":
            return isinstance(event, Hurt) and event.section.startswith("16.")
        if self.means == "spell":
            return cause is not None and "spell" in cause.tags
        return strike is not None and strike.kind == self.means


class WithItem(Predicate, frozen=True):
    item: Annotated[str, about(_("Item"), refers="item")]

    label = _("It is done with a certain weapon or item")
    group = GROUP
    sentence = _("it is done with: %(item)s")
    moments = (*ATTACKS, *HARM, "gains", "uses")
    order = 121

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        item, strike, cause = scene.content.items[self.item], strike_of(on), _cause(on)
        if isinstance(event := on.happening.event, ItemEvent):
            return event.item == self.item
        if strike and strike.weapon:
            return strike.weapon.name == item.name
        return cause is not None and cause.card == item.name


class WithSpell(Predicate, frozen=True):
    spell: Annotated[str, about(_("Spell"), refers="spell", unset=_("Any spell"))] = ""
    element: Annotated[
        Element | None, about(_("Element"), unset=_("Any element"), names=_ELEMENTS)
    ] = None

    label = _("It is done with a certain spell or element")
    group = GROUP
    moments = (*HARM, "casts")
    order = 122

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        if isinstance(event := on.happening.event, Casting):
            return self._is(scene, event.spell.name, ("spell", event.spell.element))
        cause = _cause(on)
        return cause is not None and self._is(scene, cause.card, cause.tags)

    def _is(self, scene: Scene, name: str, tags: tuple[str, ...]) -> bool:
        is_named = not self.spell or scene.content.spells[self.spell].name == name
        return is_named and "spell" in tags and (self.element or "spell") in tags

    def wording(self, say: Say) -> Message:
        said = say(_("it is the spell %(spell)s") if self.spell else _("it is by a spell"))
        return say(_("%(said)s, of the element %(element)s"), said=said) if self.element else said


class SearchIs(Predicate, frozen=True):
    search: Annotated[SearchKind, about(_("Searching for"), names=SEARCH_NAMES)]

    label = _("It is a certain kind of search")
    group = GROUP
    sentence = _("the search is for %(search)s")
    moments = ("search",)
    order = 123

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return isinstance(event := on.happening.event, Attempt) and event.kind == self.search


class Came(Predicate, frozen=True):
    how: Annotated[Literal["walked", "pushed", "teleported"], about(_("How"), names=_PASSAGES)]

    label = _("The figure walked, was pushed or was teleported")
    group = GROUP
    sentence = _("it came %(how)s")
    moments = ("enter", "leave", "step", "step_off", "cross")
    order = 124

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return isinstance(event := on.happening.event, Arrival) and event.how == self.how


class CardIs(Predicate, frozen=True):
    card: Annotated[str, about(_("Card"), refers="treasure_card")]

    label = _("The treasure card is a certain one")
    group = GROUP
    sentence = _("the card is %(card)s")
    moments = ("draws",)

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        draw = on.happening.event
        return isinstance(draw, Draw) and draw.card == scene.content.treasure[self.card]


class CardBringsMonster(Predicate, frozen=True):
    label = _("The treasure card brings a monster")
    group = GROUP
    sentence = _("the card brings a monster")
    moments = ("draws",)

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        effects = draw.card.effects if isinstance(draw := on.happening.event, Draw) else ()
        return any(effect.impact().monster for effect in flattened(effects))
