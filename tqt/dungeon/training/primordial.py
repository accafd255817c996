"""Primordial Spells (S33.2)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("primordial", _("Primordial Spells"), "S33.2")
