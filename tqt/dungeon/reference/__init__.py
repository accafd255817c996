"""The quick reference: the rules as this table reads them, in our own words."""

from collections.abc import Iterable
from itertools import chain, groupby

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
from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _


def _in_order(chapters: Iterable[Chapter]) -> list[Chapter]:
    """The optional rules are written by subject, and read in the rulebook's order."""
    ordered = sorted(chapters, key=lambda c: int(c.number[1:]))
    merged = []
    for _number, group in groupby(ordered, lambda chapter: chapter.number):
        pieces = list(group)
        entries = (entry for piece in pieces for entry in piece.entries)
        by_section = sorted(
            entries, key=lambda e: int(e.rules[0].split("·")[0].partition(".")[2] or 0)
        )
        merged.append(replace(pieces[0], entries=tuple(by_section)))
    return merged


def with_defaults(written: tuple[Chapter, ...], rules: Iterable[Rule]) -> tuple[Chapter, ...]:
    """Give each rule whose number leads nowhere an entry, made of its name and its `about`."""
    covered = {c.number for c in written} | {r for c in written for e in c.entries for r in e.rules}
    defaults = (
        Chapter(
            rule.section.partition(".")[0],
            _("More optional rules"),
            (Entry(rule.section, rule.name, rule.about),),
        )
        for rule in rules
        if rule.section not in covered
    )
    return (*written, *defaults)


def _book(letters: str, *parts: tuple[Chapter, ...]) -> list[Chapter]:
    """The chapters whose numbers begin with one of these letters."""
    rules = (rule for rule in SWITCHES.values() if rule.section.startswith(tuple(letters)))
    return _in_order(with_defaults(tuple(chain(*parts)), rules))


CHAPTERS = (
    *turns.CHAPTERS,
    *combat.CHAPTERS,
    *magic.CHAPTERS,
    *dungeon.CHAPTERS,
    *_book(
        "HS",
        heroic.CHAPTERS,
        heroic_turns.CHAPTERS,
        heroic_movement.CHAPTERS,
        heroic_combat.CHAPTERS,
        heroic_magic.CHAPTERS,
        heroic_states.CHAPTERS,
        heroic_fate.CHAPTERS,
    ),
    *_book(
        "P",
        house_actions.CHAPTERS,
        house_campaign.CHAPTERS,
        house_elements.CHAPTERS,
        house_items.CHAPTERS,
        house_movement.CHAPTERS,
        house_zero.CHAPTERS,
    ),
)
