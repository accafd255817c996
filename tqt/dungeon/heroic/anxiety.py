"""Anxiety Checks (H22)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "anxiety",
    _("Anxiety Checks"),
    "H22",
    about=_("An adventure or the Warlock may test the party's nerve."),
)
