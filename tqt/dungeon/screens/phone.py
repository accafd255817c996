"""The panels of a player's phone: sheets, cards and spells."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.state import Stance
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.screens import odds
from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.screens.dials import Dial, dials_of
from tqt.dungeon.views.sheets import Card, SheetView
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.words import Message


class OwnSheet(Struct, frozen=True):
    sheet: SheetView
    stance: Stance
    coming_rolls: tuple[Badge, ...]
    dials: tuple[Dial, ...]
    """Only where they are turned by hand."""


class Cards(Struct, frozen=True):
    owner: Message
    cards: tuple[Card, ...]


class Vitals(Struct, frozen=True):
    lp: int
    max_lp: int
    mp: int | None
    max_mp: int
    kind: str
    zero_label: str


def _fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view = window.view(selection.selected)
    mine = [sheet for sheet in view.party if sheet.id in window.viewer.seats]
    stances = dict(view.stances)
    for place, sheet in enumerate(mine):
        rolls = odds.coming_rolls(window, sheet.id)
        # The sheet does not show these, and they change with every action.
        still = replace(sheet, ap=0, in_turn=False, lingering=None)
        own = OwnSheet(
            still, stances[sheet.id], rolls, dials_of(window, sheet) if view.miniatures else ()
        )
        yield panel("sheet", "sheets", own, f"sheet-{place}")
        yield panel("cards", "hands", Cards(sheet.name, sheet.cards), f"cards-{place}")
    for place, hand in enumerate(view.hands):
        yield panel("hand", "spellbooks", hand, f"hand-{place}")
    if shown := next((sheet for sheet in mine if sheet.in_turn), mine[0] if mine else None):
        vitals = Vitals(
            shown.lp, shown.max_lp, shown.mp, shown.max_mp, shown.kind, shown.zero_label
        )
        yield panel("vitals", "vitals-slot", vitals)
    # With no map a phone's own figure is selected in order to act, and has a card that says more.
    if (
        view.survey
        and view.survey.sheet.id == selection.selected
        and (not view.miniatures or not window.offers(selection.selected))
    ):
        yield panel("glance", "glance-slot", view.survey.sheet)


REGION = Region.of_fragments("phone", _fragments)
