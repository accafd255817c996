"""Incantamentum (H11.12)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "incantamentum",
    _("Incantamentum"),
    "H11.12",
    about=_("Anyone may read a scroll, and be blinded by a fumble."),
)
