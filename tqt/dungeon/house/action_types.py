"""Main, Bonus and Free actions (P2)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "action_types",
    _("Main, Bonus and Free actions"),
    "P2",
    about=_("A move, a Main and a Bonus action take the place of two action points."),
)
