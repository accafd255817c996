"""Looking up a fumble that was rolled with real dice, with no attack entered."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.fumbles import FumbleRow
from tqt.dungeon.rules.hooks import aside
from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.views.lookups import LOOKUPS, FumbleTable
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message


class Found(Struct, frozen=True):
    section: str
    table: Message
    face: str
    row: FumbleRow


class Fumbles(Struct, frozen=True):
    tables: tuple[FumbleTable, ...]
    found: Found | None
    roller: str
    """The subject of the offer to roll, if this screen may."""


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    """The menu is "fumbles", or "fumbles/8.12/crown" once a face is tapped."""
    yield panel("fumbles_button", "fumbles-slot", None, "fumbles-button")
    menu, *asked = selection.menu.split("/")
    if menu != "fumbles" or not (lookups := window.view(LOOKUPS).lookups):
        return
    found = (
        Found(table.section, table.title, face, row)
        for table in lookups.fumbles
        for face, row in table.rows
        if asked == [table.section, face]
    )
    offers = (offer for seat in sorted(window.viewer.seats) for offer in window.offers(aside(seat)))
    rollers = (each.subject for each in offers if each.verb == "roll_fumble" and not each.barred)
    data = Fumbles(lookups.fumbles, next(found, None), next(rollers, ""))
    yield panel("fumbles", "popup-slot", data, "menu-fumbles")


REGION = Region.of_fragments("fumbles", _fragments)
