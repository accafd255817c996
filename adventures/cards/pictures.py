"""The drawings that a board card may use."""

import re
from functools import cache

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from adventures import library

_SHEETS = ("mansion", "mountain", "items")
_TYPES = ("creature", "monster", "hazard", "trap", "quest", "dead_end")


@cache
def pictures() -> tuple[str, ...]:
    """Read from the art itself, so that a new drawing needs no list."""
    art = "".join(render_to_string(f"art/questcards/{sheet}.svg") for sheet in _SHEETS)
    return (*re.findall(r'<symbol id="qc-(\w+)"', art), *_TYPES)


def named_pictures() -> list[tuple[str, str]]:
    """Each is called after a bundled card that shows it, if one does."""
    quests = (entry.adventure for entry in library.bundled_quests())
    names = {card.art: _(card.name) for quest in quests for card in quest.cards.values()}
    return [(id, names.get(id) or _("Picture %s") % n) for n, id in enumerate(pictures(), 1)]
