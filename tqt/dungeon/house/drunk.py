"""Drunk (P4.10)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "drunk",
    _("Drunk"),
    "P4.10",
    about=_("Strong drink gives 2 LP, and spoils aim, balance and reading."),
)
