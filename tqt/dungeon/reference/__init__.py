"""The quick reference: the rules as this table reads them, in our own words."""

from tqt.dungeon.reference import combat, dungeon, heroic, magic, turns

CHAPTERS = (*turns.CHAPTERS, *combat.CHAPTERS, *magic.CHAPTERS, *dungeon.CHAPTERS, *heroic.CHAPTERS)
