"""Elven and Chaos scrolls (P7.2)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "foreign_scrolls",
    _("Elven and Chaos scrolls"),
    "P7.2",
    about=_("Reading one may fail, and may cost the scroll."),
)
