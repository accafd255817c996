"""What a figure keeps that counts on top of the dice in its row.

A printed sheet often counts the weapon in, and a stand-in's own weapon would then count twice.
"""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from adventures.content import store
from adventures.spreadsheets.columns import Column, Columns
from adventures.spreadsheets.matching import Match, place_of
from adventures.spreadsheets.tables import Row

_ADDED_BY = {
    "attack": "attack",
    "defense": "defense",
    "shot_defense": "shot_defense",
    "max_move": "move",
}
"""For a value of a sheet, that of an item or an ability which is added to it."""


def kept(columns: Columns, matches: Iterable[Match]) -> list[str]:
    """A sentence for each figure, and then how to take them off. `columns` has the new cards."""
    said, advice = [], dict[str, None]()
    for match in (each for each in matches if each.ref[0] == "sheets"):
        found = list(_bonuses(columns, match))
        if found:
            sentence = _(
                "%(name)s keeps %(cards)s. In play, that is added to the numbers in its row."
            )
            cards = ", ".join(text for _column, text in found)
            said.append(
                sentence % {"name": columns.spelling.names.shown(match.ref), "cards": cards}
            )
            advice |= dict.fromkeys(_advice(match.row, column) for column, _text in found)
    return [*said, *advice]


def _bonuses(columns: Columns, match: Match) -> Iterator[tuple[Column, str]]:
    row, spelling, every = match.row, columns.spelling, columns.of("sheets")
    given = [
        (column.header, added)
        for name, added in _ADDED_BY.items()
        if (at := place_of(columns, row, "sheets", (column := every[name,]).path)) is not None
        if at in row.cells or column.can_be_empty
    ]
    for section in ("items", "abilities"):
        if place_of(columns, row, "sheets", (section,)) is not None:
            continue
        for key in dict.fromkeys(getattr(match.card, section)):
            card = store.card_in(spelling.fields.content, (section, key))
            amounts = [f"{header} {n:+}" for header, added in given if (n := getattr(card, added))]
            if amounts:
                name = spelling.names.shown((section, key))
                yield every[section,], f"{name} ({', '.join(amounts)})"


def _advice(row: Row, column: Column) -> str:
    if row.ref:
        return _("To take that off, delete it from the “%s” cell.") % column.header
    return _("To take that off, add a column “%s” and leave its cell empty.") % column.header
