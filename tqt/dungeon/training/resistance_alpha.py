"""Resistance Alpha (S30)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("resistance_alpha", _("Resistance Alpha"), "S30")
