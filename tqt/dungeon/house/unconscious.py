"""Unconscious and Dead (P4.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "unconscious",
    _("Unconscious and Dead"),
    "P4.1",
    excludes=("training",),
    about=_("Exactly 0 LP knocks an adventurer or antagonist out, and less kills."),
)
