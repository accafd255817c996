"""Large figures (H6.8)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "large",
    _("Large figures"),
    "H6.8",
    about=_("Big monsters cover two squares, pivot, and block all sight."),
)
