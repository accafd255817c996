"""Unconscious henchmen (P4.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "unconscious_henchmen",
    _("Unconscious henchmen"),
    "P4.1",
    requires=("unconscious",),
    about=_("Henchmen are knocked out at exactly 0 LP too."),
)
