"""Distribution of Attacks (H8.20)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "distribution",
    _("Distribution of Attacks"),
    "H8.20",
    about=_("Monsters must spread their blows among the adventurers beside them."),
)
