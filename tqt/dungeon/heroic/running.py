"""Running (H6.18)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "running", _("Running"), "H6.18", about=_("Both action points buy a noisy move on three dice.")
)
