"""Adding, moving and removing the EW's notes on the map."""

from string import ascii_uppercase

from msgspec.structs import replace

from tqt.dungeon.checking.texts import UNPRINTABLE
from tqt.dungeon.map_editing import entries
from tqt.dungeon.map_editing.change import MapChange
from tqt.dungeon.model.adventure import Note
from tqt.dungeon.model.grid import Square
from tqt.engine.commands import Command, Refusal
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

MOST_TEXT = 1000
MOST_LETTERS = 4

ADDED = phrase("map.note-added", _("You add note %(letter)s."))
MOVED = phrase("map.note-moved", _("You move note %(letter)s."))
REMOVED = phrase("map.note-removed", _("You remove note %(letter)s."))
NO_NOTE = phrase("map.no-note", _("There is no note on that square."))
HAS_NOTE = phrase("map.has-note", _("Note %(letter)s is on that square already."))
BAD_TEXT = phrase("map.bad-note", _("A note needs a text of at most %(most)s characters."))
BAD_LETTER = phrase("map.bad-letter", _("A note's letter has at most %(most)s characters."))
LETTER_TAKEN = phrase("map.letter-taken", _("There is a note %(letter)s already."))
NOT_TEXT = phrase("map.not-text", _("The note holds a character that cannot be printed."))


def add(change: MapChange, command: Command) -> None:
    text, letter = command.field("text").replace("\r\n", "\n"), command.field("letter")
    taken = {note.letter for note in change.adventure.notes}
    if not 0 < len(text) <= MOST_TEXT:
        raise Refusal(BAD_TEXT(most=MOST_TEXT))
    if len(letter) > MOST_LETTERS:
        raise Refusal(BAD_LETTER(most=MOST_LETTERS))
    if UNPRINTABLE.search(text) or not letter.isprintable():
        raise Refusal(NOT_TEXT())
    if letter and letter in taken:
        raise Refusal(LETTER_TAKEN(letter=letter))
    usual = (*ascii_uppercase, *map(str, range(1, len(taken) + 2)))
    letter = letter or next(each for each in usual if each not in taken)
    change.add("notes", Note(text, letter, (_free_square(change, command),)))
    change.news.append(ADDED(letter=letter))


def move(change: MapChange, command: Command) -> None:
    note, others = _take_out(change, command)
    change.add("notes", replace(note, at=(*others, _free_square(change, command))))
    change.news.append(MOVED(letter=note.letter))


def remove(change: MapChange, command: Command) -> None:
    """A note that is pinned to several squares stays on the others."""
    note, others = _take_out(change, command)
    if others:
        change.add("notes", replace(note, at=others))
    change.news.append(REMOVED(letter=note.letter))


def _note_at(change: MapChange, square: Square) -> Note | None:
    return next((note for note in change.referee.adventure.notes if square in note.at), None)


def _free_square(change: MapChange, command: Command) -> Square:
    square = entries.target(command).square
    if note := _note_at(change, square):
        raise Refusal(HAS_NOTE(letter=note.letter))
    return square


def _take_out(change: MapChange, command: Command) -> tuple[Note, tuple[Square, ...]]:
    """The note, and its other squares."""
    square = entries.origin(command).square
    if not (note := _note_at(change, square)):
        raise Refusal(NO_NOTE())
    change.drop("notes", note)
    return note, tuple(at for at in note.at if at != square)
