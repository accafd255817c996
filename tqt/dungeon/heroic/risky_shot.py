"""Risky Shot (H9.17)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "risky_shot",
    _("Risky Shot"),
    "H9.17",
    about=_("Shoot past others, and hit the first of them unless you roll a crown."),
)
