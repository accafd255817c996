"""Ranks and followers (P6.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "followers",
    _("Ranks and followers"),
    "P6.1",
    about=_("Adventurers rise in rank, and hire one to four followers to fight beside them."),
)
