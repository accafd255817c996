"""Rolled movement (P1.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "rolled_movement",
    _("Rolled movement"),
    "P1.1",
    about=_("Monsters roll to move too, on dice that match their speed."),
)
