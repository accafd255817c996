"""What anyone may read before playing: the cards and the rules in force, and not the map."""

from typing import NamedTuple

from tqt.dungeon.model.cards import Content


class Primer(NamedTuple):
    content: Content
    switches: frozenset[str]
