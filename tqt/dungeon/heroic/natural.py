"""Natural Movement (H6.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "natural",
    _("Natural Movement"),
    "H6.1",
    about=_("With no enemy about, adventurers move their full distance without rolling."),
)
