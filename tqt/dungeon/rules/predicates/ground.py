"""What a figure stands in."""

from typing import Annotated

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import THE_FIGURE
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.predicates.figures import GROUP, Whom
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import gettext_noop as _


class InTerrain(Predicate, frozen=True):
    terrain: Annotated[str, about(_("Terrain"), refers="terrain")]
    who: Whom = THE_FIGURE

    label = _("Somebody stands in a terrain")
    group = GROUP
    sentence = _("%(who)s stands in “%(terrain)s”")

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return any(scene.is_in(f, self.terrain) for f in selecting.figures(scene, self.who, on))
