"""What is refused for its size, before any slow work is done. docs/packs.md lists them."""

from django.utils.translation import gettext as _

from adventures.boards.store import MAX_BOARDS
from adventures.content.store import MOST_CARDS
from adventures.formats.errors import BadFile
from adventures.importers.limits import MAX_BYTES
from campaigns.packs.schema import Document
from campaigns.services.diagram import MOST_CHAPTERS

MB = 1_000_000
MOST_BYTES = MAX_BYTES
"""The Import page takes a pack too."""
MOST_TEXT = 8 * MB
MOST_VALUES = 600_000
MOST_ENTRIES = 5000
MOST_ADVENTURES = 100
MOST_CARRIED_CARDS = 5000
"""Of those that are an adventure's own."""
MOST_MEDIA = 1000
"""Handouts and sounds, each of which is checked."""
MOST_SQUARES = 100_000
"""Under floors and tracings, each of which is decoded."""


def file_size(size: int) -> None:
    _at_most(size / MB, MOST_BYTES // MB, _("The pack is larger than the limit of %s MB."))


def text_size(size: int) -> None:
    _at_most(size / MB, MOST_TEXT // MB, _("The pack's text is larger than the limit of %s MB."))


def pictures_size(size: int) -> None:
    message = _("The pack's pictures and sounds are larger than the limit of %s MB.")
    _at_most(size / MB, MOST_BYTES // MB, message)


def entries(count: int) -> None:
    _at_most(count, MOST_ENTRIES, _("The pack has more than the limit of %s files."))


def values(count: int) -> None:
    _at_most(count, MOST_VALUES, _("The JSON has more than the limit of %s values."))


def counts(document: Document) -> None:
    d = document
    _at_most(len(d.cards), MOST_CARDS, _("The pack has more than the limit of %s cards."))
    _at_most(len(d.boards), MAX_BOARDS, _("The pack has more than the limit of %s boards."))
    message = _("The pack has more than the limit of %s adventures.")
    _at_most(len(d.adventures), MOST_ADVENTURES, message)
    _at_most(len(d.diagram), MOST_CHAPTERS, _("A diagram has room for %s adventures."))


def carried_cards(count: int) -> None:
    message = _("The pack's adventures have more than the limit of %s cards of their own.")
    _at_most(count, MOST_CARRIED_CARDS, message)


def media(count: int) -> None:
    _at_most(count, MOST_MEDIA, _("The pack has more than the limit of %s handouts and sounds."))


def squares(count: int) -> None:
    message = _("The pack's floors and tracings cover more than the limit of %s squares.")
    _at_most(count, MOST_SQUARES, message)


def _at_most(count: float, most: int, message: str) -> None:
    if count > most:
        raise BadFile(message % most)
