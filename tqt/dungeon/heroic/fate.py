"""Heroic and Ill-Fated cards (H26)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("fate", _("Heroic and Ill-Fated cards"), "H26")
