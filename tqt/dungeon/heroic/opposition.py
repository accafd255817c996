"""Elemental opposition (H11.11)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "opposition",
    _("Elemental opposition"),
    "H11.11",
    about=_("Elementals ignore their own element, and take double from its opposite."),
)
