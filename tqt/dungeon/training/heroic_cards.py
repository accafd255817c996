"""Heroic Cards (S32.6)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("heroic_cards", _("Heroic Cards"), "S32.6")
