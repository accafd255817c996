"""Elven and Chaos scrolls (P7.2)."""

from collections.abc import Iterator

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.magic import Reading
from tqt.dungeon.rules.house.items import reading
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "foreign_scrolls",
    _("Elven and Chaos scrolls"),
    "P7.2",
    about=_("Reading one may fail, and may cost the scroll."),
    brings=(reading.rule,),
)

CHAOS = phrase("scroll.chaos", _("Chaos runes"))
ELVEN = phrase("scroll.elven", _("Elven script"))


@rule.on(hooks.magic.READING_HANDICAPS)
def foreign(scene: Scene, reading: Reading) -> Iterator[Reason]:
    figure, scroll = reading
    if scroll.formula.element == "chaos":
        yield Reason(CHAOS(), "P7.2")
    elif "elven" in scroll.tags and "elf" not in scene.sheet(figure).tags:
        yield Reason(ELVEN(), "P7.2")
