"""Shocked (P4.6)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "shocked",
    _("Shocked"),
    "P4.6",
    requires=("elements",),
    about=_("Lightning may cost as much MP as LP, and end its victim's spells."),
)
