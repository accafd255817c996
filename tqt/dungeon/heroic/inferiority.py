"""Numerical Inferiority (H8.19)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "inferiority",
    _("Numerical Inferiority"),
    "H8.19",
    about=_("Each further attacker in a round takes a die from the defender."),
)
