"""Whether an item, a harm or a treasure card counts as something. `Who` asks that of figures."""

from typing import Annotated

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import THE_FIGURE
from tqt.dungeon.rules.basic.cards.traits import traits_in_strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Draw
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.items import ItemEvent
from tqt.dungeon.rules.predicates import events, figures
from tqt.dungeon.rules.predicates.figures import Whom
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import gettext_noop as _


class CarriesTagged(Predicate, frozen=True):
    counts_as: Annotated[str, about(_("That counts as"), refers="item_tag")]
    who: Whom = THE_FIGURE

    label = _("Somebody has an item with a tag")
    group = figures.GROUP
    sentence = _("%(who)s has an item that counts as “%(counts_as)s”")
    order = 21

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        held = (id for each in selecting.figures(scene, self.who, on) for id in each.items)
        return any(self.counts_as in scene.content.items[id].tags for id in held)


class WithTagged(Predicate, frozen=True):
    """It reads a blow as "Harmed only by what counts as" does."""

    counts_as: Annotated[str, about(_("That counts as"), refers="weakness")]

    label = _("It is done with something that has a tag")
    group = events.GROUP
    sentence = _("it is done with something that counts as “%(counts_as)s”")
    moments = events.WithItem.moments
    order = 128

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        event = on.happening.event
        if isinstance(event, ItemEvent):
            return self.counts_as in scene.content.items[event.item].tags
        tags = {*event.cause.tags} if isinstance(event, Hurt) and event.cause else set()
        if strike := events.strike_of(on):
            tags |= {tag for trait in traits_in_strike(scene, strike) for tag in trait.tags}
            tags |= {"shots"} if strike.kind == "shot" else set()
        return self.counts_as in tags


class DrewTagged(Predicate, frozen=True):
    counts_as: Annotated[str, about(_("That counts as"), refers="treasure_tag")]

    label = _("The treasure card has a tag")
    group = events.GROUP
    sentence = _("the card counts as “%(counts_as)s”")
    moments = ("draws",)
    order = 129

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return isinstance(event := on.happening.event, Draw) and self.counts_as in event.card.tags
