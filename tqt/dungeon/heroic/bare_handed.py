"""Bare Handed (H8.16)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "bare_handed",
    _("Bare Handed"),
    "H8.16",
    about=_("Fists split their damage between MP and LP, and it wears off."),
)
