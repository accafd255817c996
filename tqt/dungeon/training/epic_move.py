"""Epic Move (S32.1)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("epic_move", _("Epic Move"), "S32.1")
