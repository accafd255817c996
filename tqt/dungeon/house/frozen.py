"""Frozen (P4.7)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "frozen",
    _("Frozen"),
    "P4.7",
    requires=("elements",),
    about=_("Ice may cost a figure its next turn."),
)
