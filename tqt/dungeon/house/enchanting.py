"""Enchanting (P6.4)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "enchanting",
    _("Enchanting"),
    "P6.4",
    about=_("For half its price, a weapon or armor is made magical."),
)
