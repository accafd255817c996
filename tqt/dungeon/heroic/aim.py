"""Aim (H12.7)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("aim", _("Aim"), "H12.7", about=_("A two-point shot that may reroll one die."))
