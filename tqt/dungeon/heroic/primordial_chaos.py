"""Primordial Chaos Spells (H27)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "primordial_chaos",
    _("Primordial Chaos Spells"),
    "H27",
    about=_("Some antagonists hold spells that are free, and cast only once."),
)
