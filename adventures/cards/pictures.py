"""The drawings that a board card may use."""

import re
from functools import cache

from django.template.loader import render_to_string

_SHEETS = ("mansion", "mountain", "items")
_TYPES = ("creature", "monster", "hazard", "trap", "quest", "dead_end")


@cache
def pictures() -> tuple[str, ...]:
    """Read from the art itself, so that a new drawing needs no list."""
    art = "".join(render_to_string(f"art/questcards/{sheet}.svg") for sheet in _SHEETS)
    return (*re.findall(r'<symbol id="qc-(\w+)"', art), *_TYPES)
