"""Burning (P4.5)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "burning",
    _("Burning"),
    "P4.5",
    requires=("elements",),
    about=_("Fire may set a figure alight, for 1 LP a turn until it is put out."),
)
