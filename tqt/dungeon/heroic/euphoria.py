"""Euphoria (H26)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "euphoria",
    _("Euphoria"),
    "H26",
    about=_("Two crowns in an attack draw a Heroic card, to be played at once."),
)
