"""Combat skills (S31)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("combat", _("Combat skills"), "S31")
