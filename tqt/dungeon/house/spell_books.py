"""Spell books (P7.3)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "spell_books",
    _("Spell books"),
    "P7.3",
    about=_("Scrolls of one deck, bound together."),
)
