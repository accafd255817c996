"""Backtracking and Fireburst (P1.3)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "fireburst",
    _("Backtracking and Fireburst"),
    "P1.3",
    about=_("A Fireburst trap shows itself when a move ends in its room, and then explodes."),
)
