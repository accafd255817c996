"""Resistance to Magic (S32.3)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("magic_resistance", _("Resistance to Magic"), "S32.3")
