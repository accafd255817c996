"""Everything round the board: the turn, its controls, the dice, sheets and the EW's tools."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.rules.hooks import Pip
from tqt.dungeon.rules.scene import WARLOCK
from tqt.dungeon.screens import controls, hints, odds
from tqt.dungeon.screens.buttons import button, panel
from tqt.dungeon.views.hands import SpellCard
from tqt.dungeon.views.sheets import SheetView
from tqt.dungeon.views.view import View
from tqt.engine.commands import Value
from tqt.engine.screen import Fragment, Selection, Window
from tqt.engine.seats import MASTER
from tqt.engine.words import Message


class Turn(Struct, frozen=True):
    round: int
    token: str
    name: Message | None
    mine: bool
    ap: int | None
    waiting_for: Message | None
    pips: tuple[Pip, ...]


class Ruling(Struct, frozen=True):
    """A tool that an optional rule gives the EW."""

    verb: str
    title: Message
    label: Message
    icon: str
    choices: tuple[tuple[Value, Message], ...]
    squares: str

    @property
    def numeric(self) -> bool:
        return all(isinstance(value, int) for value, _name in self.choices)


class Inspector(Struct, frozen=True):
    sheet: SheetView
    tools: frozenset[str]
    selected: bool
    items: tuple[tuple[str, Message], ...]
    spells: tuple[SpellCard, ...]
    rulings: tuple[Ruling, ...]
    test_odds: str


def fragments(window: Window[View], view: View, selection: Selection) -> Iterator[Fragment]:
    master = window.viewer.is_master
    starts = master or window.viewer.hosts
    if view.phase == "gathering":
        if starts:
            staying_home = not any(seat.playing for seat in window.seats)
            yield panel("begin", "send-off", (view.story, staying_home, view.overruled))
        return
    if view.phase == "drafting":
        if draft := view.draft:
            offers = [o for o in window.offers(draft.picker) if o.verb == "pick" and not o.barred]
            choices = tuple(offers[0].values or ()) if offers else ()
            yield panel("draft", "draft-slot", (draft, choices, starts))
        return
    assert view.story
    if view.spells:
        yield panel("lasting", "lasting-slot", (view.spells, bool(view.book)))
    if view.phase == "ended":
        yield panel("result", "turn-slot", None)
        sheets = tuple((sheet.kind, sheet.name, sheet.status) for sheet in view.party)
        may_resume = master and any(offer.verb == "resume" for offer in window.offers(""))
        onward = (
            selection.role if view.in_campaign else "hall" if selection.role == "master" else ""
        )
        yield panel("ending", "scrolls", (view.story, view.won, sheets, master, may_resume, onward))
    else:
        if view.prologue:
            yield panel("prologue", "scrolls", (view.story, starts))
        yield panel("turn", "turn-slot", _turn(window, view))
        if view.lineup.places:
            yield panel("lineup", "lineup-slot", view.lineup)
        yield panel("hint", "hint-slot", hints.hint(window, view))
    yield panel("tray", "tray-slot", (window.tray, master and not view.passed))
    if selection.role == "tv":
        return
    quotes = odds.Quotes(window, view)
    if view.phase == "playing":
        yield from controls.fragments(window, view, selection.menu, quotes)
    yield panel(
        "story", "story-slot", (view.story, view.book, bool(view.book), view.phase == "playing")
    )
    if selection.role == "master":
        yield from _master(window, view, selection)
    else:
        yield from _phone(window, view, selection)
    yield from quotes.panels(controls.actor(view), selection.selected)


def _turn(window: Window[View], view: View) -> Turn:
    seat = window.waiting_for
    names = {each.id: each.name for each in window.seats}
    # Between two turns, the one who is being asked stands in the place of honour.
    turn = view.turn or seat
    sheet = view.companion or next((sheet for sheet in view.party if sheet.id == turn), None)
    return Turn(
        view.round,
        sheet.kind if sheet else "warlock",
        sheet.name if sheet else view.turn_name or WARLOCK(),
        view.turn in window.viewer.seats,
        sheet.ap if sheet and view.turn else None,
        names.get(seat, WARLOCK()) if seat and seat not in window.viewer.seats else None,
        sheet.pips if sheet and view.turn else (),
    )


def _master(window: Window[View], view: View, selection: Selection) -> Iterator[Fragment]:
    assert view.story
    yield panel("title", "title-slot", view.story.title)
    for place, sheet in enumerate(view.party):
        row = (
            sheet.id,
            sheet.kind,
            sheet.name,
            sheet.status,
            sheet.in_turn,
            sheet.lp,
            sheet.max_lp,
        )
        yield panel(
            "member", "party", (*row, sheet.mp, sheet.max_mp, sheet.step_a), f"member-{place}"
        )
    door = next((door for door in view.doors if door.id == selection.selected), None)
    trap = next((trap for trap in view.traps if trap.id == selection.selected), None)
    names = {token.id: token.name for token in view.tokens}
    if not view.passed and (
        aims := tuple((id, names[str(id)]) for id in window.other_aims if id in names)
    ):
        yield panel("reaim", "reaim-slot", aims)
    if view.passed:
        spells = controls.spell_buttons(window, view, view.passed)
        yield panel("passed", "passed-slot", (view.passed, names.get(view.passed), spells))
    elif door and view.book:
        yield panel("door", "inspector", door)
    elif trap and view.book:
        yield panel("trap", "inspector", trap)
    elif view.survey:
        sheet = view.survey.sheet
        tools = frozenset(offer.verb for offer in window.offers(sheet.id) if offer.tool)
        selected = sheet.id == selection.selected
        items = view.book.items if view.book and selected and "grant" in tools else ()
        cards = tuple(
            c for hand in view.hands if selected and hand.figure == sheet.id for c in hand.cards
        )
        rulings = tuple(
            Ruling(
                o.verb, o.label, look.label, look.icon, tuple(look.names.items()), button(o).squares
            )
            for o in window.offers(sheet.id)
            if o.tool and (look := o.look) and selected
        )
        test = odds.addiction_test(window, view, sheet.id)
        yield panel(
            "inspect", "inspector", Inspector(sheet, tools, selected, items, cards, rulings, test)
        )
    if view.book:
        fallen = tuple((token.id, token.kind, token.name) for token in view.fallen)
        yield panel("cast", "cast-slot", view.book.cast)
        yield panel("fallen", "fallen-slot", fallen)
    if view.stances and not view.passed:
        names = {MASTER: WARLOCK(), **{sheet.id: sheet.name for sheet in view.party}}
        stances = tuple((seat, names[seat], stance) for seat, stance in view.stances)
        yield panel("stances", "stance-slot", stances)
        yield from odds.switch(window)


def _phone(window: Window[View], view: View, selection: Selection) -> Iterator[Fragment]:
    mine = [sheet for sheet in view.party if sheet.id in window.viewer.seats]
    stances = dict(view.stances)
    for place, sheet in enumerate(mine):
        test = odds.addiction_test(window, view, sheet.id)
        # The sheet does not show these, and they change with every action.
        still = replace(sheet, ap=0, in_turn=False, lingering=None)
        yield panel("sheet", "sheets", (still, stances[sheet.id], test), f"sheet-{place}")
        yield panel("cards", "hands", (sheet.name, sheet.cards), f"cards-{place}")
    for place, hand in enumerate(view.hands):
        yield panel("hand", "spellbooks", hand, f"hand-{place}")
    if shown := next((sheet for sheet in mine if sheet.in_turn), mine[0] if mine else None):
        vitals = (shown.lp, shown.max_lp, shown.mp, shown.max_mp, shown.kind, shown.step_a)
        yield panel("vitals", "vitals-slot", vitals)
    if view.survey and view.survey.sheet.id == selection.selected:
        yield panel("glance", "glance-slot", view.survey.sheet)
