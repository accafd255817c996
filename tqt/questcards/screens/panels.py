"""Everything round the board: the turn, the card in play, the dice, the sheets and the ending."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.engine.screen import Fragment, Role, Selection, Window
from tqt.engine.words import Message
from tqt.questcards.cards import Card
from tqt.questcards.quest import Goal
from tqt.questcards.screens.buttons import Button, item_buttons, panel
from tqt.questcards.state import HEALTH, MOST_ITEMS
from tqt.questcards.view import Held, Sheet, Story, View


class OpenSheet(Struct, frozen=True):
    sheet: Sheet
    story: Story
    items: tuple[tuple[Held, Button | None], ...]
    correctable: bool
    most_health: int = HEALTH
    most_items: int = MOST_ITEMS


class Begin(Struct, frozen=True):
    label: Message
    seat: str
    barred: bool


class Turn(Struct, frozen=True):
    tokens: tuple[str, ...]
    names: tuple[Message, ...]
    round: int
    mine: bool
    title: Message


class Member(Struct, frozen=True):
    sheet: Sheet
    active: bool
    goal: Goal


class Vitals(Struct, frozen=True):
    token: str
    health: int
    quest_points: int


class Ending(Struct, frozen=True):
    sheets: tuple[Sheet, ...]
    crowned: tuple[str, ...]
    """The winners' ids, unless they won with no Quest Points."""
    winners: tuple[Message, ...]
    role: Role
    story: Story


class Engaged(Struct, frozen=True):
    card: Card
    morale: int


def fragments(window: Window[View], view: View, selection: Selection) -> Iterator[Fragment]:
    yield panel("story", "story-slot", view.story)
    if view.phase == "gathering":
        yield panel("story", "prologue-slot", view.story, "prologue")
        for offer in window.offers(""):
            if offer.verb == "begin":
                yield panel(
                    "begin", "begin-slot", Begin(offer.label, offer.seat, bool(offer.barred))
                )
        return
    # Whoever has just left is out of the turn, and may yet have a Reward to choose.
    active = view.band or ((window.waiting_for,) if window.waiting_for else ())
    band = [view.sheet(id) for id in active]
    mine = [sheet for sheet in (*band, *view.sheets) if sheet.id in window.viewer.seats]
    my_turn = any(sheet in band for sheet in mine)
    names = tuple(sheet.name for sheet in band)
    yield panel("turn", "turn-slot", Turn(active, names, view.round, my_turn, view.story.title))
    yield panel("goal", "goal-slot", view.story)
    yield panel("tray", "tray-slot", window.tray)
    for place, sheet in enumerate(view.sheets):
        member = Member(sheet, sheet.id in active, view.story.goal)
        yield panel("member", "party", member, f"member-{place}")
    own = (*mine, *band, *view.sheets)[0]
    if mine or window.viewer.is_master:
        yield panel("vitals", "vitals-slot", Vitals(own.id, own.health, own.quest_points))
    shown = next((sheet for sheet in view.sheets if sheet.id == selection.selected), own)
    yield panel("sheet", "sheet-slot", _open(window, view, shown))
    if view.phase == "ended":
        sheets = tuple(sorted(view.sheets, key=lambda sheet: sheet.id not in view.winners))
        winners = tuple(view.sheet(id).name for id in view.winners)
        crowned = () if view.empty_handed else view.winners
        ending = Ending(sheets, crowned, winners, selection.role, view.story)
        yield panel("ending", "ending-slot", ending)
    elif view.fight:
        yield panel("engaged", "card-slot", Engaged(view.fight.card, view.fight.morale))
    elif view.last_seen:
        yield panel("seen", "card-slot", view.last_seen)


def _open(window: Window[View], view: View, sheet: Sheet) -> OpenSheet:
    offers = {offer.verb: offer for offer in window.offers(sheet.id) if not offer.barred}
    buttons = {
        button.value: button
        for verb in offers.keys() & {"wield", "use"}
        for button in item_buttons(offers[verb], view, sheet)
    }
    items = tuple((held, buttons.get(held.id)) for held in sheet.items)
    return OpenSheet(sheet, view.story, items, "health" in offers)
