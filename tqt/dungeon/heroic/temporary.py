"""Temporary Damage (H21)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "temporary", _("Temporary Damage"), "H21", about=_("Some wounds wear off, a point each turn.")
)
