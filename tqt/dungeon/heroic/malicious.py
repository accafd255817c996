"""Malicious Turn (H4.8)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "malicious",
    _("Malicious Turn"),
    "H4.8",
    about=_("Once, the Warlock may force such a round, and the slow lose their action points."),
)
