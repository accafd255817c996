"""Downed (P4.4)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "downed",
    _("Downed"),
    "P4.4",
    excludes=("training",),
    about=_("The undead get up again from exactly 0 LP."),
)
