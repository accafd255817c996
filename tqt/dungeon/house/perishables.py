"""Perishable supplies (P6.5)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "perishables",
    _("Perishable supplies"),
    "P6.5",
    about=_("Potions may spoil at the end of each adventure."),
)
