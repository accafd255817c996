"""Dynamic turn order (P3)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "dynamic_order",
    _("Dynamic turn order"),
    "P3",
    about=_("A die before each turn decides when the Warlock plays. Anyone may delay."),
)
