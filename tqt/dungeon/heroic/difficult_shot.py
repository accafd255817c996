"""Difficult Shot (H9.16)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "difficult_shot",
    _("Difficult Shot"),
    "H9.16",
    about=_("A target gains a die for every ten squares of distance."),
)
