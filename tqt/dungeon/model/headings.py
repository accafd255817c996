"""The headings under which menus list effects and conditions."""

from tqt.engine.words import gettext_noop as _

STORY = _("Story and goals")
MAP = _("Doors and rooms")
MONSTERS = _("Monsters")
POINTS = _("Life and mind")
STATES = _("Conditions and actions")
MOVING = _("Moving")
GEAR = _("Gold and gear")
MAGIC = _("Magic")
