"""What a rule tells the bots, beyond what they can read in their offers and their view."""

from tqt.dungeon.model.primer import Facts
from tqt.engine.hooks import Notice

BRIEFING = Notice[Facts, None]()
"""Fired before bots play. Set each fact that your rule makes true (19.1)."""
