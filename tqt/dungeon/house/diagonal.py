"""Diagonal movement (P1.2)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "diagonal",
    _("Diagonal movement"),
    "P1.2",
    about=_("A diagonal step costs a square and a half."),
)
