"""Exhaustion (H20)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "exhaustion",
    _("Exhaustion"),
    "H20",
    about=_("Three runs or five attacks in a row halve your dice until you rest."),
)
