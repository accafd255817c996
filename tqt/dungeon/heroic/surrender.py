"""Surrender (H24)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "surrender", _("Surrender"), "H24", about=_("Give yourself up, and wait to be rescued.")
)
