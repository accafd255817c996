"""Gold divided by five (P6.6)."""

from collections.abc import Iterator

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "small_gold",
    _("Gold divided by five"),
    "P6.6",
    about=_("Every sum of gold is shown at a fifth."),
)

UNIT = 5


@rule.on(hooks.items.COINS_PER_GOLD)
def fifths(scene: Scene, _nothing: None) -> Iterator[int]:
    yield UNIT
