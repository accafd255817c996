"""High (P4.11)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "high",
    _("High"),
    "P4.11",
    about=_("Strange herbs give 2 MP and doubled spells, and a wandering mind."),
)
