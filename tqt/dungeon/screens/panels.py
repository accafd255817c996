"""Everything round the board: the turn, its controls, the dice, sheets and the EW's tools."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.state import Stance, Status
from tqt.dungeon.rules.hooks.sheets import Badge, Pip
from tqt.dungeon.rules.scene import WARLOCK
from tqt.dungeon.screens import controls, hints, odds
from tqt.dungeon.screens.buttons import Button, button, panel
from tqt.dungeon.views.hands import Draft, InPlay, SpellCard
from tqt.dungeon.views.scenery import TrapView
from tqt.dungeon.views.sheets import Card, SheetView
from tqt.dungeon.views.view import Book, Story, View
from tqt.engine.commands import Reason, Value
from tqt.engine.events import Event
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
    coming_rolls: tuple[Badge, ...]


class Darkness(Struct, frozen=True):
    """Shown in place of the board to a player who cannot see."""

    reason: Reason
    points: float | None


class Begin(Struct, frozen=True):
    story: Story | None
    nobody_chosen: bool
    overruled: tuple[tuple[Message, bool], ...]


class SpellDraft(Struct, frozen=True):
    draft: Draft
    choices: tuple[Value, ...]
    may_deal: bool


class LastingSpells(Struct, frozen=True):
    spells: tuple[InPlay, ...]
    may_end: bool


class Ending(Struct, frozen=True):
    story: Story
    won: bool | None
    party: tuple[tuple[str, Message, Status], ...]
    """The kind, the name and the status of each adventurer."""
    master: bool
    may_resume: bool
    next_page: str


class Prologue(Struct, frozen=True):
    story: Story
    may_proceed: bool


class Tray(Struct, frozen=True):
    rolls: tuple[Event, ...]
    may_strike: bool


class StoryPanel(Struct, frozen=True):
    story: Story
    book: Book | None
    playing: bool


class Member(Struct, frozen=True):
    id: str
    kind: str
    name: Message
    status: Status
    in_turn: bool
    lp: int
    max_lp: int
    mp: int | None
    max_mp: int
    zero_label: str


class PassedHand(Struct, frozen=True):
    """The hand of the player who is holding the EW's device."""

    seat: str
    name: Message | None
    spells: tuple[tuple[SpellCard, Button], ...]


class TrapPanel(Struct, frozen=True):
    trap: TrapView
    damage: int
    complexity: int


class OwnSheet(Struct, frozen=True):
    sheet: SheetView
    stance: Stance
    coming_rolls: tuple[Badge, ...]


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


def fragments(window: Window[View], view: View, selection: Selection) -> Iterator[Fragment]:
    master = window.viewer.is_master
    starts = master or window.viewer.hosts
    if view.phase == "gathering":
        if starts:
            nobody_chosen = not any(seat.playing for seat in window.seats)
            yield panel("begin", "send-off", Begin(view.story, nobody_chosen, view.overruled))
        return
    if view.phase == "drafting":
        if draft := view.draft:
            offers = [o for o in window.offers(draft.picker) if o.verb == "pick" and not o.barred]
            choices = tuple(offers[0].values or ()) if offers else ()
            yield panel("draft", "draft-slot", SpellDraft(draft, choices, starts))
        return
    assert view.story
    if view.spells:
        yield panel("lasting", "lasting-slot", LastingSpells(view.spells, bool(view.book)))
    if view.phase == "ended":
        yield panel("result", "turn-slot", None)
        sheets = tuple((sheet.kind, sheet.name, sheet.status) for sheet in view.party)
        may_resume = master and any(offer.verb == "resume" for offer in window.offers(""))
        next_page = (
            selection.role if view.in_campaign else "home" if selection.role == "master" else ""
        )
        ending = Ending(view.story, view.won, sheets, master, may_resume, next_page)
        yield panel("ending", "scrolls", ending)
    else:
        if view.prologue:
            yield panel("prologue", "scrolls", Prologue(view.story, starts))
        yield panel("turn", "turn-slot", _turn(window, view))
        if view.lineup.places:
            yield panel("lineup", "lineup-slot", view.lineup)
        yield panel("hint", "hint-slot", hints.hint(window, view))
    yield panel("tray", "tray-slot", Tray(window.tray, master and not view.passed))
    if selection.role == "tv":
        return
    screen_odds = odds.ScreenOdds(window, view)
    if view.phase == "playing":
        yield from controls.fragments(window, view, selection.menu, screen_odds)
    yield panel("story", "story-slot", StoryPanel(view.story, view.book, view.phase == "playing"))
    if selection.role == "master":
        yield from _master(window, view, selection)
    else:
        yield from _phone(window, view, selection)
    yield from screen_odds.panels(controls.actor(view), selection.selected)


def _turn(window: Window[View], view: View) -> Turn:
    seat = window.waiting_for
    names = {each.id: each.name for each in window.seats}
    # Between two turns, the panel names the one who is being asked.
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
        member = Member(
            sheet.id,
            sheet.kind,
            sheet.name,
            sheet.status,
            sheet.in_turn,
            sheet.lp,
            sheet.max_lp,
            sheet.mp,
            sheet.max_mp,
            sheet.zero_label,
        )
        yield panel("member", "party", member, f"member-{place}")
    door = next((door for door in view.doors if door.id == selection.selected), None)
    trap = next((trap for trap in view.traps if trap.id == selection.selected), None)
    names = {token.id: token.name for token in view.tokens}
    if not view.passed and (
        aims := tuple((id, names[str(id)]) for id in window.other_aims if id in names)
    ):
        yield panel("reaim", "reaim-slot", aims)
    if view.passed:
        spells = controls.spell_buttons(window, view, view.passed)
        yield panel(
            "passed", "passed-slot", PassedHand(view.passed, names.get(view.passed), spells)
        )
    elif door and view.book:
        yield panel("door", "inspector", door)
    elif trap and trap.values and view.book:
        yield panel("trap", "inspector", TrapPanel(trap, *trap.values))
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
        test = odds.coming_rolls(window, sheet.id)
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
        test = odds.coming_rolls(window, sheet.id)
        # The sheet does not show these, and they change with every action.
        still = replace(sheet, ap=0, in_turn=False, lingering=None)
        yield panel("sheet", "sheets", OwnSheet(still, stances[sheet.id], test), f"sheet-{place}")
        yield panel("cards", "hands", Cards(sheet.name, sheet.cards), f"cards-{place}")
    for place, hand in enumerate(view.hands):
        yield panel("hand", "spellbooks", hand, f"hand-{place}")
    if shown := next((sheet for sheet in mine if sheet.in_turn), mine[0] if mine else None):
        vitals = Vitals(
            shown.lp, shown.max_lp, shown.mp, shown.max_mp, shown.kind, shown.zero_label
        )
        yield panel("vitals", "vitals-slot", vitals)
    if view.survey and view.survey.sheet.id == selection.selected:
        yield panel("glance", "glance-slot", view.survey.sheet)
