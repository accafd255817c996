"""The Whole Hog (H8.17)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "whole_hog",
    _("The Whole Hog"),
    "H8.17",
    about=_("A two-point attack with a reroll, paid for on the next defense."),
)
