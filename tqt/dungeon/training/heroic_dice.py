"""Heroic Dice (S31.6)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("heroic_dice", _("Heroic Dice"), "S31.6")
