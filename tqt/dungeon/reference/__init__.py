"""The quick reference: the rules as this table reads them, in our own words."""

from itertools import groupby

from msgspec.structs import replace

from tqt.dungeon.reference import (
    combat,
    dungeon,
    heroic,
    heroic_combat,
    heroic_fate,
    heroic_magic,
    heroic_movement,
    heroic_states,
    heroic_turns,
    house_actions,
    house_campaign,
    house_elements,
    house_items,
    house_movement,
    house_zero,
    magic,
    turns,
)
from tqt.dungeon.reference.entry import Chapter


def _in_order(*parts: tuple[Chapter, ...]) -> list[Chapter]:
    """The optional rules are written by subject, and read in the rulebook's order."""
    ordered = sorted((c for part in parts for c in part), key=lambda c: int(c.number[1:]))
    merged = []
    for _number, group in groupby(ordered, lambda chapter: chapter.number):
        pieces = list(group)
        entries = (entry for piece in pieces for entry in piece.entries)
        by_section = sorted(
            entries, key=lambda e: int(e.rules[0].split("·")[0].partition(".")[2] or 0)
        )
        merged.append(replace(pieces[0], entries=tuple(by_section)))
    return merged


CHAPTERS = (
    *turns.CHAPTERS,
    *combat.CHAPTERS,
    *magic.CHAPTERS,
    *dungeon.CHAPTERS,
    *_in_order(
        heroic.CHAPTERS,
        heroic_turns.CHAPTERS,
        heroic_movement.CHAPTERS,
        heroic_combat.CHAPTERS,
        heroic_magic.CHAPTERS,
        heroic_states.CHAPTERS,
        heroic_fate.CHAPTERS,
    ),
    *_in_order(
        house_actions.CHAPTERS,
        house_campaign.CHAPTERS,
        house_elements.CHAPTERS,
        house_items.CHAPTERS,
        house_movement.CHAPTERS,
        house_zero.CHAPTERS,
    ),
)
