"""Ill-Fated cards (H29)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "ill_fated",
    _("Ill-Fated cards"),
    "H29",
    about=_("Double fumbles give the Warlock cards to play against the party."),
)
