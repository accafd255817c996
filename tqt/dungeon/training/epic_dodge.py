"""Epic Dodge (S32.5)."""

from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _

rule = Rule("epic_dodge", _("Epic Dodge"), "S32.5")
