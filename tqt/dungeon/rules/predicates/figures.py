"""Whether there is a certain figure, and what it carries."""

from typing import Annotated

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import THE_FIGURE, Who
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import gettext_noop as _

GROUP = _("Figures")

Whom = Annotated[Who, about(_("Who"), pure=True, says="any")]
"""A test of these holds if it does of any one of them."""


class Exists(Predicate, frozen=True):
    who: Whom

    label = _("There is such a figure")
    group = GROUP
    sentence = _("there is %(who)s")
    order = 10

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return bool(selecting.figures(scene, self.who, on))


class Carries(Predicate, frozen=True):
    item: Annotated[str, about(_("Item"), refers="item")]
    who: Whom = THE_FIGURE

    label = _("Somebody has an item")
    group = GROUP
    sentence = _("%(who)s has: %(item)s")
    order = 20

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return any(self.item in each.items for each in selecting.figures(scene, self.who, on))
