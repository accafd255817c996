"""Losses (H23)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "losses", _("Losses"), "H23", about=_("A death costs everyone but the elves an action point.")
)
