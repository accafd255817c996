"""Diminished Movement (H6.19)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "diminished",
    _("Diminished Movement"),
    "H6.19",
    about=_("Each die of armor and shield costs a quick adventurer a square."),
)
