"""What a figure stands in, and on which level."""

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


class OnLevel(Predicate, frozen=True):
    level: Annotated[str, about(_("Level"), refers="level")]
    who: Whom = THE_FIGURE

    label = _("Somebody is on a level")
    group = GROUP
    sentence = _("%(who)s is on the level “%(level)s”")

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        found = selecting.figures(scene, self.who, on)
        return any(scene.board.levels.get(figure.square) == self.level for figure in found)
