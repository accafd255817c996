"""Poisoned (P4.8)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "poisoned",
    _("Poisoned"),
    "P4.8",
    requires=("elements",),
    about=_("Toxin may linger, with a roll each turn. Adds the Anti-Poison Quill."),
)
