"""Selling (P6.3)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "selling",
    _("Selling"),
    "P6.3",
    about=_("Equipment sells for half its price, and a used item for a fifth."),
)
