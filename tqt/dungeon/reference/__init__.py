"""The quick reference: the Basic Rules as this table reads them, in our own words."""

from tqt.dungeon.reference import combat, dungeon, magic, turns

CHAPTERS = (*turns.CHAPTERS, *combat.CHAPTERS, *magic.CHAPTERS, *dungeon.CHAPTERS)
