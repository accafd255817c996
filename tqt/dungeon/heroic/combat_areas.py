"""Melee Combat Areas (H6.20)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "combat_areas",
    _("Melee Combat Areas"),
    "H6.20",
    about=_("Coming beside an enemy ends a move, and leaving gives it a free attack."),
)
