"""Neutralize (S32.2)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("neutralize", _("Neutralize"), "S32.2")
