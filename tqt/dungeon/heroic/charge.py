"""Charge (H8.18)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "charge",
    _("Charge"),
    "H8.18",
    about=_("A long move into an attack adds a die to it, and takes one from defense."),
)
