"""Initiative Turn (H4.7)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "initiative",
    _("Initiative Turn"),
    "H4.7",
    about=_("Once each, a player may have a round played in order of MP and a die."),
)
